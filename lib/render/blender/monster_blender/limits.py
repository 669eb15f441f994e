"""How large a model may be. Each is checked before the slow step that it guards."""

from .job import Refusal

MAX_TRIANGLES = 1_000_000
MAX_TEXTURE_SIDE = 8192
MAX_MATERIALS = 4096
MAX_POSE_BYTES = 1 << 30


def check_triangles(count: int) -> None:
    if count > MAX_TRIANGLES:
        raise Refusal(f"the model has {count:,} triangles, and the limit is {MAX_TRIANGLES:,}",
                      "decimate it, or subdivide it less; a sprite shows only a few thousand")


def check_texture(name: str, width: int, height: int) -> None:
    if max(width, height) > MAX_TEXTURE_SIDE:
        raise Refusal(f"the texture {name} is {width}x{height}, and the limit is "
                      f"{MAX_TEXTURE_SIDE} a side", "scale it down; 1024 is enough for a sprite")


def check_materials(count: int) -> None:
    if count > MAX_MATERIALS:
        raise Refusal(f"the model has more than {MAX_MATERIALS} materials", "merge some")


def check_pose_bytes(size: int) -> None:
    if size > MAX_POSE_BYTES:
        raise Refusal(f"the model's poses take more than the limit of {MAX_POSE_BYTES >> 20} MiB",
                      "decimate the model, or give its clips fewer frames")
