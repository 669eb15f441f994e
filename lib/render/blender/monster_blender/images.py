"""A texture's files and texels."""

import math
import os
import struct
from typing import Any

import bpy
import numpy
from numpy.typing import NDArray

from . import limits
from .job import Refusal

Floats = NDArray[numpy.float32]
# More texels than this cannot show in a sprite, and would only swell the cache.
KEPT_SIDE = 1024
FIRST_TILE, TILES_IN_ROW = 1001, 10


def to_srgb(linear: Any) -> Any:
    linear = numpy.clip(linear, 0, 1)
    return numpy.where(linear <= 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)


def to_linear(srgb: Any) -> Any:
    return numpy.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def to_bytes(values: Any) -> NDArray[numpy.uint8]:
    rounded: NDArray[numpy.uint8] = (numpy.clip(values, 0, 1) * 255 + 0.5).astype(numpy.uint8)
    return rounded


def path_of(image: Any) -> str:
    return str(os.path.normpath(bpy.path.abspath(image.filepath, library=image.library)))


def tile_files(image: Any) -> dict[tuple[int, int], str]:
    """Of a UDIM texture, by column and row."""
    places = {tile.number: divmod(tile.number - FIRST_TILE, TILES_IN_ROW)
              for tile in image.tiles if image.source == "TILED"}
    return {(u, v): path_of(image).replace("<UDIM>", str(number))
            .replace("<UVTILE>", f"u{u + 1}_v{v + 1}") for number, (v, u) in places.items()}


def tile_counts(image: Any) -> tuple[int, int]:
    places = list(tile_files(image)) or [(0, 0)]
    return max(u for u, _ in places) + 1, max(v for _, v in places) + 1


def check_present(image: Any) -> None:
    """Blender would paint the model magenta and say nothing."""
    files = [path_of(image)] if image.source == "FILE" else tile_files(image).values()
    for file in files:
        if not (image.packed_file or os.path.exists(file)):
            raise Refusal(f"the texture {file} is missing",
                          "put it there, or pack the textures into the model")


def size_of(image: Any) -> tuple[int, int]:
    """A PNG's header spares decoding it."""
    start = image.packed_file.data[:24] if image.packed_file else b""
    if not start and image.source == "FILE":
        with open(path_of(image), "rb") as file:
            start = file.read(24)
    is_png = start.startswith(b"\x89PNG") and len(start) == 24
    width, height = struct.unpack(">II", start[16:]) if is_png else image.size
    return width, height


def resized(texels: Floats, height: int, width: int) -> Floats:
    rows, columns = (numpy.arange(new) * old // new
                     for new, old in zip((height, width), texels.shape))
    picked: Floats = texels[rows][:, columns]
    return picked


def plain_texels(image: Any) -> Floats:
    limits.check_texture(image.name, *size_of(image))
    if not all(image.size):
        raise Refusal(f"Blender cannot read the texture {image.name}", "save it again as a PNG")
    if max(image.size) > KEPT_SIDE:
        step = math.ceil(max(image.size) / KEPT_SIDE)
        image.scale(*(max(side // step, 1) for side in image.size))
    flat = numpy.empty(len(image.pixels), numpy.float32)
    image.pixels.foreach_get(flat)
    found = flat.reshape(image.size[1], image.size[0], image.channels)
    texels = numpy.ones((*found.shape[:2], 4), numpy.float32)
    texels[..., :4 if image.channels == 4 else 3] = found
    if image.is_float:
        texels[..., :3] = to_srgb(texels[..., :3])
    return texels


def tile_texels(image: Any, file: str) -> Floats:
    """Python can reach only the first tile's pixels, so each is opened as an image of its own."""
    tile = bpy.data.images.new(os.path.basename(file), 1, 1)
    for packed in image.packed_files:
        if os.path.basename(packed.filepath) == os.path.basename(file):
            tile.pack(data=packed.packed_file.data, data_len=packed.packed_file.size)
    tile.source, tile.filepath_raw = "FILE", file
    return plain_texels(tile)


def texels_of(image: Any) -> Floats:
    """In sRGB with straight alpha, by row from the bottom. UDIM tiles are joined."""
    check_present(image)
    if image.source != "TILED":
        return plain_texels(image)
    tiles = {place: tile_texels(image, file) for place, file in tile_files(image).items()}
    columns, rows = tile_counts(image)
    side = min(max(max(tile.shape[:2]) for tile in tiles.values()),
               4 * KEPT_SIDE // max(columns, rows))
    joined = numpy.ones((rows * side, columns * side, 4), numpy.float32)
    for (u, v), tile in tiles.items():
        joined[v * side:(v + 1) * side, u * side:(u + 1) * side] = resized(tile, side, side)
    return joined
