"""Each way of storing a picture gives that picture, or is refused by name."""

import numpy as np
import pytest

from support.image_files import exr, linear, on_white, saved, with_module
from support.raw_images import bmp, psd, sgi, tga, tiff
from support.raw_png import use_as_only_frame
from support.sheets import cleared, read_png

pytestmark = with_module

# An odd width leaves padding in rows, and neither side is a whole number of tiles.
WIDTH, HEIGHT = SIZE = (23, 20)
ART = np.random.default_rng(1).integers(0, 256, (HEIGHT, WIDTH, 4), np.uint8)
# Alpha under a half would enlarge the rounding of premultiplied colour.
ART[..., 3] |= 128
RGB, GREY, ALPHA, GREY_ALPHA = ART[..., :3], ART[..., :1], ART[..., 3:], ART[..., [0, 3]]
BGR, BGRA = ART[..., [2, 1, 0]], ART[..., [2, 1, 0, 3]]
BGRX = BGRA * np.uint8([1, 1, 1, 0])
CUT_OUT = np.dstack([RGB, ALPHA % 2 * 255])
PALETTE = np.random.default_rng(2).integers(0, 256, (256, 3), np.uint8)
INDEXED = PALETTE[GREY[..., 0]]
CMYK_AS_RGB = (255 - RGB) * (1 - ALPHA / 255)
PIXELS_555 = ((RGB >> 3) @ [1 << 10, 1 << 5, 1])[..., None].astype("<u2")
PIXELS_1555 = PIXELS_555 | ALPHA.astype("<u2") << 15
RGB_555 = (RGB >> 3) * (255 / 31)
MASKS = (0xFF0000, 0xFF00, 0xFF)
MASKS_1555 = (0x7C00, 0x3E0, 0x1F, 0x8000)


def rgba(colour, alpha=255):
    shape = (HEIGHT, WIDTH)
    return np.dstack([np.broadcast_to(colour, (*shape, 3)), np.broadcast_to(alpha, (*shape, 1))])


def wide(samples, kind="<u2"):
    return (samples.astype(int) * 257).astype(kind)


def palette_tga(alpha, **options):
    entries = np.column_stack([PALETTE[:, ::-1], np.broadcast_to(alpha, 256)]).astype(np.uint8)
    return tga(GREY % 255, 9, 8, palette=entries, **options)


def palette_tiff(samples, scale=257, extra=()):
    return tiff(samples, 3, extra, tags={320: PALETTE.T.ravel().astype(int) * scale})


def radiance(order, kind=b"rgbe"):
    return b"#?RADIANCE\nFORMAT=32-bit_rle_%s\n\n%s\n" % (kind, order) + ART.tobytes()


# The file and its picture, which must be exact.
EXACT = {
    **{f"corner_{flags}.tga": (tga(BGRA, 2, 8 + flags), ART) for flags in (0, 16, 32, 48)},
    "undeclared_alpha.tga": (tga(BGRA, 10), ART),
    "padding.tga": (tga(BGRX, 2), rgba(RGB)),
    "padding_in_runs.tga": (tga(BGRX, 10), rgba(RGB)),
    "stated_padding.tga": (tga(BGRX, 2, 8, alpha_type=0), rgba(RGB)),
    "stated_alpha.tga": (tga(BGRA, 2, alpha_type=3), ART),
    "clear.tga": (tga(BGRX, 2, 8), ART * 0),
    "blank.tga": (tga(ART * 0, 2), ART * 0),
    "opaque_palette.tga": (palette_tga([255] * 255 + [0]), rgba(PALETTE[GREY[..., 0] % 255])),
    **{f"header_{size}.bmp": (bmp(BGR, 24, size), rgba(RGB)) for size in (12, 40, 52, 56, 124)},
    **{f"palette_{bits}_{runs}.bmp": (
        bmp(GREY >> 8 - bits, bits, palette=PALETTE[:2 ** bits], compression=runs),
        rgba(PALETTE[GREY[..., 0] >> 8 - bits]))
       for bits, runs in [(1, 0), (4, 0), (4, 2), (8, 1)]},
    "grey_runs.bmp": (bmp(GREY, 8, palette=PALETTE[:, [0] * 3], compression=1),
                      rgba(INDEXED[..., :1])),
    "top_down.bmp": (bmp(BGR, 24, top_down=True, gap=10), rgba(RGB)),
    "undeclared_alpha.bmp": (bmp(BGRA, 32), ART),
    "padding.bmp": (bmp(BGRX, 32), rgba(RGB)),
    "three_masks.bmp": (bmp(BGRX, 32, 40, MASKS), rgba(RGB)),
    "no_alpha_mask.bmp": (bmp(BGRA, 32, 124, MASKS), rgba(RGB)),
    "four_masks.bmp": (bmp(BGRA, 32, 40, (*MASKS, 0xFF000000), compression=6), ART),
    "big_endian.tif": (tiff(wide(ART, ">u2"), 2, [2], deflate=True, strip_rows=8), ART),
    "planes.tif": (tiff(ART, 2, [2], planar=True, deflate=True), ART),
    "tiles.tif": (tiff(ART, 2, [2], tile=16), ART),
    "double.tif": (tiff(linear(ART).astype("<f8"), 2, [1]), ART),
    "four_bits.tif": (tiff(GREY >> 4, 1, bits=4), rgba((GREY >> 4) * 17)),
    "min_is_white.tif": (tiff(255 - GREY, 0), rgba(GREY)),
    "grey_and_masks.tif": (tiff(RGB, 1, [0, 0]), rgba(GREY)),
    "grey_mask_alpha.tif": (tiff(ART[..., [0, 1, 3]], 1, [0, 2]), rgba(GREY, ALPHA)),
    "two_alphas.tif": (tiff(np.dstack([ART, GREY]), 2, [2, 2]), ART),
    "unstated_alpha.tif": (tiff(CUT_OUT, 2), CUT_OUT),
    **{f"palette_{scale}.tif": (palette_tiff(GREY, scale), rgba(INDEXED))
       for scale in (1, 256, 257)},
    "flat.psd": (psd(wide(RGB, ">u2"), 3, rle=True), rgba(RGB)),
    "opaque_layers.psd": (psd(wide(RGB, ">u2"), 3, 1, tagged=b"Lr16"), rgba(RGB)),
    "bitmap.psd": (psd(GREY >> 7, 0, bits=1), rgba(255 - (GREY >> 7) * 255)),
    "multichannel.psd": (psd(RGB, 7), rgba(RGB)),
    "indexed.psd": (psd(GREY, 2, palette=PALETTE, resources={1047: b"\0" + GREY[0, 0].tobytes()}),
                    rgba(INDEXED, (GREY != GREY[0, 0]) * 255)),
    "named_alpha.exr": (exr(linear(ART), ["R", "G", "B", "Alpha"]), ART),
    "shared_alpha.exr": (exr(linear(ART), ["c.R", "c.G", "c.B", "A"]), ART),
    "grey_alpha.sgi": (sgi(wide(GREY_ALPHA, ">u2")), rgba(GREY, ALPHA)),
}
# These take some arithmetic, and may be off by a level.
ROUNDED = {
    "16.tga": (tga(PIXELS_555, 2), rgba(RGB_555)),
    "16_opaque.tga": (tga(PIXELS_555 | 0x8000, 2, 1), rgba(RGB_555)),
    "premultiplied.tga": (
        tga(np.dstack([np.rint(BGR * (ALPHA / 255)), ALPHA]).astype("u1"), 2, 8, alpha_type=4),
        ART),
    "16.bmp": (bmp(PIXELS_555, 16), rgba(RGB_555)),
    "16_opaque.bmp": (bmp(PIXELS_555 | 0x8000, 16, 124, MASKS_1555), rgba(RGB_555)),
    "cmyk.tif": (tiff(ART, 5), rgba(CMYK_AS_RGB)),
    "ycbcr.tif": (tiff(np.dstack([GREY, RGB[..., :2] * 0 + 128]), 6, tags={530: [1, 1]}),
                  rgba(GREY)),
    "cmyk.psd": (psd(255 - ART, 4), rgba(CMYK_AS_RGB)),
    "large.psb": (psd(on_white(ART), 3, -1, rle=True, large=True), ART),
}
# The file, and words that its refusal must have.
REFUSED = {
    "palette.tga": (palette_tga(np.arange(256)), "palette TGA with alpha"),
    "first.tga": (palette_tga(255, first=1), "palette does not start at 0"),
    "16.tga": (tga(PIXELS_1555, 2, 1), "16-bit TGA with alpha"),
    "disowned.tga": (tga(BGRA, 2, 8, alpha_type=0), "marked as having none"),
    "grey.tga": (tga(GREY_ALPHA, 3), "marked as having none"),
    "8.tga": (tga(GREY, 2), "unusual depth (8 bits"),
    "grey_24.tga": (tga(BGR, 3), "unusual depth (24 bits"),
    "interleaved.tga": (tga(BGR, 2, 64), "interleaved"),
    "rgba.bmp": (bmp(ART, 32, 108, (*MASKS[::-1], 0xFF000000)), "channel masks"),
    "abgr.bmp": (bmp(ART, 32, 124, (*(mask << 8 for mask in MASKS), 0xFF)), "channel masks"),
    "10.bmp": (bmp(ART, 32, 40, (0x3FF00000, 0xFFC00, 0x3FF)), "channel masks"),
    "unused.bmp": (bmp(PIXELS_555, 16, 108, (0xF800, 0x7E0, 0x1F), compression=0), "masks"),
    "16.bmp": (bmp(PIXELS_1555, 16, 124, MASKS_1555), "16-bit BMP with alpha"),
    "2.bmp": (bmp(GREY >> 6, 2, palette=PALETTE[:4]), "2-bit BMP"),
    "os2.bmp": (bmp(BGR, 24, 64), "unusual header"),
    "png.bmp": (bmp(BGR, 24, compression=5), "unusual compression"),
    "down.bmp": (bmp(GREY, 8, palette=PALETTE, compression=1, top_down=True), "from the top down"),
    "gap.bmp": (bmp(GREY, 8, palette=PALETTE, compression=1, gap=2), "gap before its pixels"),
    "palette.tif": (palette_tiff(GREY_ALPHA, extra=[2]), "(palette, 8-bit) with alpha"),
    "palette_mask.tif": (palette_tiff(GREY_ALPHA, extra=[0]), "extra channels"),
    "cmyk.tif": (tiff(np.dstack([ART, ALPHA]), 5, [2]), "(CMYK, 8-bit) with alpha"),
    "cmyk_4.tif": (tiff(ART >> 4, 5, bits=4), "(CMYK, 4-bit)"),
    "cmyk_tiles.tif": (tiff(ART, 5, tile=16), "in tiles"),
    "cmyk_planes.tif": (tiff(ART, 5, planar=True, deflate=True), "in compressed planes"),
    "double_tiles.tif": (tiff(linear(ART).astype("<f8"), 2, [1], tile=16), "float) in tiles"),
    "white_16.tif": (tiff(wide(GREY), 0), "(min-is-white, 16-bit)"),
    "white_alpha.tif": (tiff(GREY_ALPHA, 0, [2]), "(min-is-white, 8-bit) with alpha"),
    "grey_3.tif": (tiff(RGB, 1), "of 3 channels"),
    "lab.tif": (tiff(RGB, 8), "Lab TIFF"),
    "mosaic.tif": (tiff(GREY, 32803), "colour model"),
    "turned.tif": (tiff(RGB, 6, tags={530: [1, 1], 274: [3]}), "turned or flipped"),
    "turned_jpeg.tif": (saved(ART, "TIFF", "L", compression="jpeg", tiffinfo={274: 3}), "turned"),
    "jpeg.tif": (saved(ART, "TIFF", compression="jpeg"), "JPEG compression"),
    "unstated.tif": (tiff(ART, 2), "whether its alpha is premultiplied"),
    "indexed.psd": (psd(GREY, 2, palette=PALETTE), "indexed PSD"),
    "index_0.psd": (psd(GREY, 2, palette=PALETTE, resources={1047: bytes(2)}), "indexed PSD"),
    "cmyk.psd": (psd(np.dstack([ART, ALPHA]), 4, -1), "CMYK PSD with transparency"),
    "16.psd": (psd(wide(ART, ">u2"), 3, -1, tagged=b"Lr16"), "16-bit PSD with transparency"),
    "16.psb": (psd(wide(ART, ">u2"), 3, -1, tagged=b"Lr16", large=True), "16-bit PSD"),
    "merged.psd": (psd(wide(ART, ">u2"), 3, 1, tagged=b"Mt16"), "16-bit PSD with transparency"),
    "32.psd": (psd(RGB.astype(">f4"), 3), "32 bits"),
    "black.psd": (psd(ART, 3, -1, resources={1010: bytes(10)}), "background colour"),
    "inks.psd": (psd(ART, 7), "multichannel PSD"),
    "duotone.psd": (psd(GREY, 8), "duotone PSD"),
    "lab.psd": (psd(RGB, 9), "Lab PSD"),
    "chroma.exr": (exr(linear(ART), ["Y", "RY", "BY", "A"]), "luminance and chroma"),
    "xyz.exr": (exr(linear(ART), "XYZA"), "XYZ"),
    "integers.exr": (exr(linear(ART)).replace(b"R\0\2\0\0\0", b"R\0\0\0\0\0"), "integers"),
    "flipped.hdr": (radiance(b"+Y 20 +X 23"), "turned or flipped"),
    "mirrored.hdr": (radiance(b"-Y 20 -X 23"), "turned or flipped"),
    "xyz.hdr": (radiance(b"-Y 20 +X 23", b"xyze"), "XYZ"),
    "map.sgi": (sgi(GREY, 1), "colour map"),
}
# Those of the corpus that have no alpha. The others show all of ref.png.
OPAQUE_IN_CORPUS = ("bgrx.bmp", "bgrx_v5_noalpha.bmp")


@pytest.mark.parametrize("name", [*EXACT, *ROUNDED])
def test_an_accepted_variant_gives_its_picture(decoder, name):
    content, picture = EXACT.get(name) or ROUNDED[name]
    difference = decoder.sheet(name, content, SIZE) - np.rint(cleared(picture)).astype(int)
    assert np.abs(difference).max() <= (name in ROUNDED)


@pytest.mark.parametrize("strip_rows", [7, 300])
def test_a_tall_tiff_in_compressed_planes_is_read_whole(decoder, strip_rows):
    tall = np.tile(ART, (15, 1, 1))
    content = tiff(tall, 2, [2], planar=True, deflate=True, strip_rows=strip_rows)
    assert (decoder.sheet("a.tif", content, (WIDTH, 300)) == tall).all()


@pytest.mark.parametrize("name", REFUSED)
def test_any_other_variant_is_named_with_how_to_save_it(decoder, name):
    content, words = REFUSED[name]
    error = decoder.refusal(name, content, SIZE)
    assert words in error["message"] and "RGBA PNG" in error["hint"]


def test_each_odd_image_of_the_corpus_is_right_or_refused(project, corpus):
    files = sorted((corpus / "odd-images").iterdir())
    reference = cleared(read_png(corpus / "odd-images/ref.png"))
    assert len(files) > 1 and reference[8, 10].tolist() == [200, 60, 30, 255]
    for file in files:
        use_as_only_frame(project, file.read_bytes(), reference.shape[1::-1], file.name)
        result = project.run("pack", status=(0, 2))
        if result.returncode:
            assert file.name in result.stderr and "RGBA PNG" in result.stderr
        else:
            floor = np.uint8([0, 0, 0, 255 * (file.name in OPAQUE_IN_CORPUS)])
            assert (project.sheet("imp_walk") == reference | floor).all(), file.name
