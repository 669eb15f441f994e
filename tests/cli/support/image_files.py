"""Pixels as files of formats other than PNG. What Pillow cannot write is written out by hand."""

import io
import os
import struct

import numpy as np
import pytest
from PIL import Image

from . import raw_images
from .project import BINARY

MODULE = BINARY.parent / "monster-assets-openimageio.so"
HAS_MODULE = os.environ.get("MONSTER_ASSETS_HAS_MODULE", str(int(MODULE.exists()))) == "1"
with_module = pytest.mark.skipif(not HAS_MODULE, reason="built without OpenImageIO")


def saved(pixels, format, mode=None, **options):
    image, file = Image.fromarray(np.ascontiguousarray(pixels)), io.BytesIO()
    (image.convert(mode) if mode else image).save(file, format, **options)
    return file.getvalue()


def linear(pixels):
    """8-bit sRGB with straight alpha, as a renderer holds it: linear and premultiplied."""
    colour, alpha = pixels[..., :3] / 255, pixels[..., 3:] / 255
    light = np.where(colour <= 0.04045, colour / 12.92, ((colour + 0.055) / 1.055) ** 2.4)
    return np.dstack([light * alpha, alpha]).astype("<f4")


def exr(samples, names="RGBA", at=(0, 0), display=None):
    """`at` is the data window's corner, and `display` is (left, top, right, bottom), inclusive."""
    height, width, _ = samples.shape
    window = (*at, at[0] + width - 1, at[1] + height - 1)
    order = sorted(range(len(names)), key=lambda index: names[index])
    channels = b"".join(names[i].encode() + struct.pack("<xi4xii", 2, 1, 1) for i in order)
    header = b"v/1\x01\x02\0\0\0"
    for name, kind, value in [
            ("channels", "chlist", channels + b"\0"), ("compression", "compression", b"\0"),
            ("dataWindow", "box2i", struct.pack("<4i", *window)),
            ("displayWindow", "box2i", struct.pack("<4i", *(display or window))),
            ("lineOrder", "lineOrder", b"\0"), ("pixelAspectRatio", "float", struct.pack("<f", 1)),
            ("screenWindowCenter", "v2f", bytes(8)),
            ("screenWindowWidth", "float", struct.pack("<f", 1))]:
        header += f"{name}\0{kind}\0".encode() + struct.pack("<i", len(value)) + value
    rows = [struct.pack("<ii", at[1] + y, row.size * 4) + row.T[order].astype("<f4").tobytes()
            for y, row in enumerate(samples)]
    offsets = len(header) + 1 + 8 * height + len(rows[0]) * np.arange(height, dtype="<u8")
    return header + b"\0" + offsets.tobytes() + b"".join(rows)


def on_white(pixels):
    """The last channel is alpha, and the others are blended as in Photoshop's composite."""
    alpha = pixels[..., -1:] / 255
    blended = np.rint(pixels[..., :-1] * alpha + 255 * (1 - alpha))
    return np.dstack([blended, pixels[..., -1:]]).astype(np.uint8)


def psd(pixels, has_composite=True, transparent=True):
    """RGBA, or grey and alpha. Unless `transparent`, the last channel is a saved selection."""
    return raw_images.psd(
        on_white(pixels) if transparent else pixels, 3 if pixels.shape[2] == 4 else 1,
        -1 if transparent else 1, resources={1057: struct.pack(">I?8xIx", 1, has_composite, 1)})
