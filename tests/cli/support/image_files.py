"""Pixels as files of formats other than PNG. What Pillow cannot write is written out by hand."""

import io
import os
import struct

import numpy as np
from PIL import Image

from .project import BINARY

MODULE = BINARY.parent / "monster-assets-openimageio.so"
HAS_MODULE = os.environ.get("MONSTER_ASSETS_HAS_MODULE", str(int(MODULE.exists()))) == "1"


def saved(pixels, format, mode=None, **options):
    image, file = Image.fromarray(np.ascontiguousarray(pixels)), io.BytesIO()
    (image.convert(mode) if mode else image).save(file, format, **options)
    return file.getvalue()


def palette_tiff(pixels):
    """Pillow widens a palette's levels by 256, where white takes 257."""
    content = saved(pixels, "TIFF", "P")
    colours = np.array(Image.open(io.BytesIO(content)).tag_v2[320], "<u2")
    return content.replace(colours.tobytes(), (colours // 256 * 257).tobytes())


def linear(pixels):
    """8-bit sRGB with straight alpha, as a renderer holds it: linear and premultiplied."""
    colour, alpha = pixels[..., :3] / 255, pixels[..., 3:] / 255
    light = np.where(colour <= 0.04045, colour / 12.92, ((colour + 0.055) / 1.055) ** 2.4)
    return np.dstack([light * alpha, alpha]).astype("<f4")


def bmp(pixels):
    """With a version 4 header, the first to have a mask for alpha."""
    height, width, _ = pixels.shape
    header = struct.pack("<IiiHHII16x4I52x", 108, width, height, 1, 32, 3, pixels.size,
                         0xFF0000, 0xFF00, 0xFF, 0xFF000000)
    start = b"BM" + struct.pack("<I4xI", 122 + pixels.size, 122)
    return start + header + pixels[::-1, :, [2, 1, 0, 3]].tobytes()


def tiff(samples, extra=(2,), orientation=1):
    """`extra` says what follows the colour: 0 no alpha, 1 associated, 2 unassociated."""
    height, width, count = samples.shape
    data = samples.tobytes()
    fields = {256: [width], 257: [height], 258: [8 * samples.itemsize] * count, 259: [1],
              262: [2 if count - len(extra) == 3 else 1], 273: [8], 274: [orientation],
              277: [count], 278: [height], 279: [len(data)], 338: extra,
              339: [3 if samples.dtype.kind == "f" else 1] * count}
    table = b""
    for tag, values in fields.items():
        packed = struct.pack(f"<{len(values)}H", *values)
        if len(packed) > 4:
            data, packed = data + packed, struct.pack("<I", 8 + len(data))
        table += struct.pack("<HHI4s", tag, 3, len(values), packed)
    return (b"II*\0" + struct.pack("<I", 8 + len(data)) + data
            + struct.pack("<H", len(fields)) + table + bytes(4))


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


def psd(pixels, has_composite=True, transparent=True):
    """RGBA, or grey and alpha. The composite is blended with white, as Photoshop's is, and the
    one layer is blank, so that reading it instead would show. Unless `transparent`, the last
    channel is a saved selection."""
    height, width, count = pixels.shape

    def sized(data):
        return struct.pack(">I", len(data)) + data

    alpha = pixels[..., -1:] / 255 if transparent else 1
    matted = np.dstack([np.rint(pixels[..., :-1] * alpha + 255 * (1 - alpha)), pixels[..., -1:]])
    plane = bytes(2 + width * height)
    layer = (struct.pack(">4iH", 0, 0, height, width, count)
             + b"".join(struct.pack(">hI", index, len(plane)) for index in range(-1, count - 1))
             + b"8BIMnorm\xff\0\0\0" + sized(bytes(8) + b"\3art"))
    version = struct.pack(">I?8xIx", 1, has_composite, 1)
    return (b"8BPS" + struct.pack(">H6xHIIHH", 1, count, height, width, 8, 3 if count == 4 else 1)
            + sized(b"") + sized(b"8BIM" + struct.pack(">H2x", 1057) + sized(version))
            + sized(sized(struct.pack(">h", -1 if transparent else 1) + layer + plane * count)
                    + sized(b""))
            + b"\0\0" + matted.astype(np.uint8).transpose(2, 0, 1).tobytes())
