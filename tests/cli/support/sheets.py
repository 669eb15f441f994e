"""Clips, indexed [direction, frame, y, x, RGBA], to and from PNG files, by way of Pillow."""

import functools
import io

import numpy as np
from PIL import Image


def read_png(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGBA"))


@functools.cache
def encode_png(size, samples):
    file = io.BytesIO()
    Image.frombytes("RGBA", size, samples).save(file, "PNG", compress_level=1)
    return file.getvalue()


def write_png(path, pixels):
    content = encode_png(pixels.shape[1::-1], pixels.tobytes())
    try:
        path.write_bytes(content)
    except FileNotFoundError:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def rows_and_columns(layout, directions, frames):
    count = directions * frames
    return {"column": (count, 1), "row": (1, count), "grid": (directions, frames)}[layout]


def to_sheet(cells, layout):
    directions, frames, height, width, _ = cells.shape
    rows, columns = rows_and_columns(layout, directions, frames)
    table = cells.reshape(rows, columns, height, width, 4)
    return table.swapaxes(1, 2).reshape(rows * height, columns * width, 4)


def to_cells(sheet, layout, cell, directions, frames):
    """`cell` is (width, height); `directions` and `frames` are counts."""
    width, height = cell
    rows, columns = rows_and_columns(layout, directions, frames)
    assert sheet.shape == (rows * height, columns * width, 4)
    table = sheet.reshape(rows, height, columns, width, 4).swapaxes(1, 2)
    return table.reshape(directions, frames, height, width, 4)


def cleared(pixels):
    """The pixels as packing leaves them: no colour under alpha 0."""
    return pixels * (pixels[..., 3:] > 0)


def shifted(pixels, x=0, y=0):
    """Every cell moved right and down. What leaves one side comes back on the other."""
    return np.roll(pixels, (y, x), axis=(-3, -2))
