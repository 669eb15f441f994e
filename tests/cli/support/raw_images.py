"""TGA, BMP, TIFF, PSD and SGI files written field by field, to make the variants that Pillow
cannot. Samples are [y, x, channel] with the top row first, and are stored as they are given."""

import struct
import zlib

import numpy as np


def packed_rows(samples, bits):
    """Each row's bytes. Samples narrower than their type are packed from the highest bit down."""
    if bits == 8 * samples.itemsize:
        return [row.tobytes() for row in samples]
    return [np.packbits(row.reshape(-1, 1).astype(int) >> np.arange(bits)[::-1] & 1).tobytes()
            for row in samples]


def tga(samples, kind, descriptor=0, bits=None, palette=None, first=0, alpha_type=None):
    """`kind` is 1 for a palette, 2 for BGR and 3 for grey, plus 8 for run lengths. `descriptor`
    is the count of alpha bits, plus 16 for right to left and 32 for top to bottom."""
    height, width, _ = samples.shape
    rows = samples[::1 if descriptor & 32 else -1, ::-1 if descriptor & 16 else 1]
    colours = (0, 0, 0) if palette is None else (first, len(palette), 8 * palette[0].nbytes)
    content = struct.pack("<x?BHHB4xHHBB", palette is not None, kind, *colours, width, height,
                          bits or 8 * samples[0, 0].nbytes, descriptor)
    content += b"" if palette is None else palette.tobytes()
    content += b"".join(bytes([width - 1] if kind & 8 else []) + row.tobytes() for row in rows)
    if alpha_type is None:
        return content
    extension = struct.pack("<H492xB", 495, alpha_type)
    return content + extension + struct.pack("<I4x", len(content)) + b"TRUEVISION-XFILE.\0"


def bmp(samples, bits, header=40, masks=(), palette=None, compression=None, top_down=False, gap=0):
    """`header` is the header's size, which tells its version. `gap` bytes precede the pixels."""
    height, width, _ = samples.shape
    rows = samples[::1 if top_down else -1]
    if compression in (1, 2):
        runs = [np.column_stack([np.ones(width, np.uint8), row << 8 - bits]) for row in rows]
        data = b"\0\0".join(run.tobytes() for run in runs) + b"\0\1"
    else:
        data = b"".join(row + bytes(-len(row) % 4)
                        for row in packed_rows(rows, bits // samples.shape[2]))
    colours = [] if palette is None else palette[:, ::-1]
    if header == 12:
        start = struct.pack("<I4H", header, width, height, 1, bits)
    else:
        start = struct.pack(f"<IiiHHII8xI4x{len(masks)}I", header, width,
                            -height if top_down else height, 1, bits,
                            compression if compression is not None else 3 if masks else 0,
                            len(data), len(colours), *masks).ljust(header, b"\0")
    start += b"".join(colour.tobytes() + bytes(header > 12) for colour in colours) + bytes(gap)
    return b"BM" + struct.pack("<I4xI", 14 + len(start + data), 14 + len(start)) + start + data


def tiff(samples, photometric, extra=(), bits=None, planar=False, tile=0, strip_rows=None,
         deflate=False, tags=None):
    """`extra` says what follows the colour: 0 no alpha, 1 associated, 2 unassociated. `tags` are
    further fields of 16-bit numbers. The byte order is that of the samples."""
    height, width, count = samples.shape
    order = ">" if samples.dtype.byteorder == ">" else "<"
    bits, down, across = bits or 8 * samples.itemsize, tile or strip_rows or height, tile or width
    if tile:
        samples = np.pad(samples, [(0, -height % tile), (0, -width % tile), (0, 0)])
    pieces = [b"".join(packed_rows(plane[y:y + down, x:x + across], bits))
              for plane in (np.dsplit(samples, count) if planar else [samples])
              for y in range(0, height, down) for x in range(0, width, across)]
    pieces = [zlib.compress(piece) if deflate else piece for piece in pieces]
    sizes = [len(piece) for piece in pieces]
    offsets = 8 + np.cumsum([0, *sizes[:-1]])
    fields = {256: [width], 257: [height], 258: [bits] * count, 259: [8 if deflate else 1],
              262: [photometric], 277: [count], 284: [1 + planar], 338: extra,
              339: [" uif".index(samples.dtype.kind)] * count,
              **({322: [tile], 323: [tile], 324: offsets, 325: sizes} if tile else
                 {273: offsets, 278: [down], 279: sizes}), **(tags or {})}
    data, table = b"".join(pieces) + bytes(sum(sizes) % 2), []
    for tag, values in sorted(fields.items()):
        packed = struct.pack(f"{order}{len(values)}H", *values)
        if len(packed) > 4:
            data, packed = data + packed, struct.pack(order + "I", 8 + len(data))
        if packed:
            table.append(struct.pack(order + "HHI4s", tag, 3, len(values), packed))
    return ((b"II" if order == "<" else b"MM") + struct.pack(order + "HI", 42, 8 + len(data)) + data
            + struct.pack(order + "H", len(table)) + b"".join(table) + bytes(4))


def psd(samples, mode, layers=0, bits=None, palette=None, resources=None, tagged=None, rle=False,
        large=False):
    """`samples` is the composite. A negative count of `layers` says that it has transparency. The
    layers are blank, so that reading one would show. With `tagged`, they lie in a block of that
    name, as those of 16 bits do."""
    height, width, count = samples.shape
    bits = bits or 8 * samples.itemsize
    long = ">Q" if large else ">I"

    def sized(data, length=">I"):
        return struct.pack(length, len(data)) + data

    rows = [row for plane in np.dsplit(samples, count) for row in packed_rows(plane, bits)]
    blank = bytes(2 + len(rows[0]) * height)
    layer = (struct.pack(">4iH", 0, 0, height, width, count)
             + b"".join(struct.pack(">h", index) + struct.pack(long, len(blank))
                        for index in range(-1, count - 1))
             + b"8BIMnorm\xff\0\0\0" + sized(bytes(8) + b"\3art"))
    info = struct.pack(">h", layers) + layer * abs(layers) + blank * count * abs(layers)
    info = sized(info + bytes(-len(info) % 4), long)
    no_mask = sized(b"")
    section = sized(b"", long) + no_mask + b"8BIM" + tagged + info if tagged else info + no_mask
    if rle:
        rows = [bytes([len(row) - 1]) + row for row in rows]
        rows.insert(0, np.array([len(row) for row in rows], ">u4" if large else ">u2").tobytes())
    return (b"8BPS" + struct.pack(">H6xHIIHH", 1 + large, count, height, width, bits, mode)
            + sized(b"" if palette is None else palette.T.tobytes())
            + sized(b"".join(b"8BIM" + struct.pack(">H2x", number) + sized(data)
                             for number, data in (resources or {}).items()))
            + sized(section if layers else b"", long) + struct.pack(">H", rle) + b"".join(rows))


def sgi(samples, colour_map=0):
    height, width, count = samples.shape
    header = struct.pack(">HxB4H4xI84xI404x", 474, samples.itemsize, 3 if count > 1 else 2, width,
                         height, count, 256 ** samples.itemsize - 1, colour_map)
    return header + samples[::-1].transpose(2, 0, 1).tobytes()
