"""PNG files of any colour type, written and read without libpng."""

import struct
import zlib

import numpy as np

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
CHANNELS = {GREY: 1, RGB: 3, PALETTE: 1, GREY_ALPHA: 2, RGBA: 4}
SIGNATURE = b"\x89PNG\r\n\x1a\n"
# The first x and y of each pass, and its steps.
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
         (0, 1, 1, 2)]


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def passes(samples, interlaced):
    """Views of `samples`, [y, x, channel], in the order in which a file holds them."""
    views = [samples[y::dy, x::dx] for x, y, dx, dy in (ADAM7 if interlaced else [(0, 0, 1, 1)])]
    return [view for view in views if view.size]


def encode(samples, colour_type, depth, interlaced=False, chunks=None):
    """`chunks` is {name: data} of those to go before the pixels."""
    rows = b"".join(
        b"\0" + np.packbits(row.reshape(-1, 1) >> np.arange(depth)[::-1] & 1).tobytes()
        for view in passes(samples, interlaced) for row in view)
    header = struct.pack(">IIBBBBB", *samples.shape[1::-1], depth, colour_type, 0, 0, interlaced)
    chunks = {b"IHDR": header, **(chunks or {}), b"IDAT": zlib.compress(rows), b"IEND": b""}
    return SIGNATURE + b"".join(chunk(name, data) for name, data in chunks.items())


def to_rgba(samples, colour_type, depth, chunks):
    """The 8-bit pixels that the PNG specification gives the samples, with no gamma applied."""
    transparency = chunks.get(b"tRNS", b"")
    if colour_type == PALETTE:
        colours = np.frombuffer(chunks[b"PLTE"], np.uint8).reshape(-1, 3)
        alphas = np.frombuffer(transparency.ljust(len(colours), b"\xff"), np.uint8)
        return np.column_stack([colours, alphas])[samples[..., 0]]
    levels = np.rint(samples * 255 / (2 ** depth - 1)).astype(np.uint8)
    pixels = np.full((*samples.shape[:2], 4), 255, np.uint8)
    pixels[..., :3] = levels[..., :3 if colour_type in (RGB, RGBA) else 1]
    if colour_type in (GREY_ALPHA, RGBA):
        pixels[..., 3] = levels[..., -1]
    elif transparency:
        pixels[(samples == np.frombuffer(transparency, ">u2")).all(axis=-1), 3] = 0
    return pixels


def unfilter(kind, row, above, step):
    row, above = [0] * step + list(row), [0] * step + above
    for i in range(step, len(row)):
        left, up, corner = row[i - step], above[i], above[i - step]
        paeth = min((left, up, corner), key=lambda value: abs(left + up - corner - value))
        row[i] = (row[i] + (0, left, up, (left + up) // 2, paeth)[kind]) % 256
    return row[step:]


def read_chunks(data):
    chunks, at = {}, len(SIGNATURE)
    while at < len(data):
        size, name = struct.unpack_from(">I4s", data, at)
        chunks[name] = chunks.get(name, b"") + data[at + 8:at + 8 + size]
        at += size + 12
    return chunks


def decode(data):
    """The RGBA pixels of a valid file."""
    chunks = read_chunks(data)
    width, height, depth, colour_type, _, _, interlaced = struct.unpack(">IIBBBBB", chunks[b"IHDR"])
    channels = CHANNELS[colour_type]
    samples = np.zeros((height, width, channels), int)
    stream = zlib.decompress(chunks[b"IDAT"])
    for view in passes(samples, interlaced):
        bit_count = view[0].size * depth
        row = [0] * ((bit_count + 7) // 8)
        for line in view:
            row = unfilter(stream[0], stream[1:1 + len(row)], row, max(1, channels * depth // 8))
            stream = stream[1 + len(row):]
            bits = np.unpackbits(np.array(row, np.uint8))[:bit_count]
            line[:] = bits.reshape(-1, channels, depth) @ 2 ** np.arange(depth)[::-1]
    return to_rgba(samples, colour_type, depth, chunks)


def use_as_only_frame(project, data, size, name="art/imp/walk.png"):
    """Makes a file of `size`, (width, height), all of the art of imp_walk."""
    project.catalog.update(
        cell={"width": size[0], "height": size[1]}, pivot={"x": 0, "y": 0}, directions=["s"],
        clips={"walk": {"frames": 1, "fps": 10}}, source={"path": name}, species={"imp": {}})
    project.write(name, data)
