"""What must be known of a glTF file before Blender's importer is given it."""

import json
import os
import struct
from typing import Any
from urllib.parse import unquote

import bpy

from . import limits
from .job import Refusal

PACKED_WITH = {"KHR_draco_mesh_compression": "Draco", "EXT_meshopt_compression": "meshopt",
               "KHR_texture_basisu": "Basis Universal", "EXT_texture_webp": "WebP"}


def read_document(path: str) -> dict[str, Any]:
    """Empty if it is damaged, which the importer says better."""
    with open(path, "rb") as file:
        start = file.read(20)
        is_binary = start.startswith(b"glTF") and len(start) == 20
        text = (file.read(struct.unpack_from("<I", start, 12)[0]) if is_binary
                else start + file.read())
    try:
        document = json.loads(text)
    except ValueError:
        return {}
    return document if isinstance(document, dict) else {}


def count_triangles(document: dict[str, Any]) -> int:
    try:
        corners = [part.get("indices", part["attributes"]["POSITION"])
                   for node in document["nodes"] if "mesh" in node
                   for part in document["meshes"][node["mesh"]]["primitives"]]
        return sum(int(document["accessors"][index]["count"]) for index in corners) // 3
    except (LookupError, TypeError, ValueError, AttributeError):
        return 0


def stop_actions(*_: Any) -> None:
    for owner in (*bpy.data.objects, *bpy.data.shape_keys):
        if owner.animation_data and owner.animation_data.action:
            owner.animation_data.action = None


def load(path: str) -> list[str]:
    """Leaves the model in its rest pose, and returns the files that it names."""
    document = read_document(path)
    limits.check_triangles(count_triangles(document))
    # The importer starts the first action, which would overwrite the rest pose. That need not be
    # the bind pose, and is kept nowhere else.
    bpy.app.handlers.depsgraph_update_pre.append(stop_actions)
    try:
        bpy.ops.import_scene.gltf(filepath=path)
    except RuntimeError as failure:
        for name in document.get("extensionsRequired", []):
            if name in PACKED_WITH:
                raise Refusal(f"the model is compressed with {PACKED_WITH[name]}, which this "
                              "Blender cannot unpack", "export it without that compression"
                              + ", or use a Blender from blender.org" * ("draco" in name)
                              ) from failure
        raise
    finally:
        bpy.app.handlers.depsgraph_update_pre.remove(stop_actions)
    parts = document.get("buffers", []) + document.get("images", [])
    return [os.path.join(os.path.dirname(path), unquote(part["uri"])) for part in parts
            if not part.get("uri", "data:").startswith("data:")]
