"""Every kind of PNG packs to the values that it stores."""

import struct

import numpy as np
import pytest
from PIL import Image

from support import raw_png
from support.raw_png import CHANNELS, GREY, GREY_ALPHA, PALETTE, RGB, RGBA, use_as_only_frame
from support.sheets import cleared

# Odd sides leave part of a byte at the end of a row, and cut the interlacing's blocks short.
WIDTH, HEIGHT = SIZE = (19, 13)
DEPTHS = {GREY: (1, 2, 4, 8, 16), RGB: (8, 16), PALETTE: (1, 2, 4, 8), GREY_ALPHA: (8, 16),
          RGBA: (8, 16)}
TYPES = [(colour_type, depth) for colour_type in DEPTHS for depth in DEPTHS[colour_type]]


def noise(colour_type, depth):
    """Samples, and the chunks that they need."""
    random = np.random.default_rng(depth)
    samples = random.integers(2 ** depth, size=(HEIGHT, WIDTH, CHANNELS[colour_type]))
    return samples, {b"PLTE": random.bytes(3 * 2 ** depth)} if colour_type == PALETTE else {}


def packed(project, data):
    use_as_only_frame(project, data, SIZE)
    project.run("sync")
    return project.sheet("imp_walk")


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize("colour_type, depth", TYPES)
def test_each_colour_type_and_depth_gives_its_values(project, colour_type, depth, interlaced):
    samples, chunks = noise(colour_type, depth)
    sheet = packed(project, raw_png.encode(samples, colour_type, depth, interlaced, chunks))
    assert (sheet == cleared(raw_png.to_rgba(samples, colour_type, depth, chunks))).all()


@pytest.mark.parametrize("colour_type, depth", [t for t in TYPES if t[0] in (GREY, RGB, PALETTE)])
def test_trns_clears_its_colour_and_not_the_next_one(project, colour_type, depth):
    samples, chunks = noise(colour_type, depth)
    samples[0, 0], samples[0, 1] = 0, 1
    chunks[b"tRNS"] = b"\0\x80" if colour_type == PALETTE else b"\0\0" * CHANNELS[colour_type]
    sheet = packed(project, raw_png.encode(samples, colour_type, depth, chunks=chunks))
    assert list(sheet[0, :2, 3]) == [0, 128 if colour_type == PALETTE else 255]
    assert (sheet == cleared(raw_png.to_rgba(samples, colour_type, depth, chunks))).all()


def with_chunks(samples, colour_type, order):
    """`order` has the names of the chunks that follow the header, or a name and its data."""
    parts = raw_png.read_chunks(raw_png.encode(samples, colour_type, 8))
    parts[b"PLTE"] = bytes(range(12))
    return raw_png.SIGNATURE + b"".join(
        raw_png.chunk(*part) if isinstance(part, tuple) else raw_png.chunk(part, parts[part])
        for part in [b"IHDR", *order, b"IEND"])


def trns(size):
    return b"tRNS", bytes(size)


@pytest.mark.parametrize("colour_type, order", [
    (PALETTE, [b"PLTE", trns(5), b"IDAT"]), (PALETTE, [trns(1), b"PLTE", b"IDAT"]),
    (PALETTE, [b"PLTE", b"IDAT", trns(1)]), (PALETTE, [b"PLTE", trns(1), trns(2), b"IDAT"]),
    (PALETTE, [b"PLTE", trns(1), b"IDAT", trns(2)]), (GREY, [trns(1), b"IDAT"]),
    (GREY, [b"IDAT", trns(2)]), (RGB, [trns(8), b"IDAT"]), (RGB, [trns(6), b"PLTE", b"IDAT"])])
def test_a_trns_that_libpng_would_drop_is_refused(project, colour_type, order):
    use_as_only_frame(project, with_chunks(noise(colour_type, 2)[0], colour_type, order), SIZE)
    error = project.json("sync", status=2)["error"]
    assert (error["kind"], error["file"]) == ("image", "art/imp/walk.png")
    assert "tRNS" in error["message"] and "RGBA PNG" in error["hint"]


@pytest.mark.parametrize("colour_type", [RGB, RGBA])
def test_a_trns_with_a_bad_checksum_is_refused(project, colour_type):
    data = with_chunks(noise(colour_type, 8)[0], colour_type, [trns(6), b"IDAT"])
    use_as_only_frame(project, data.replace(b"tRNS\0", b"tRNS\1"), SIZE)
    assert "tRNS: CRC error" in project.json("sync", status=2)["error"]["message"]


# A suggested palette takes an RGBA file from the fast decoder to libpng.
@pytest.mark.parametrize("colour_type, order", [
    (RGBA, [trns(6), b"IDAT", trns(1)]), (RGBA, [b"PLTE", trns(6), b"IDAT", trns(1)]),
    (GREY_ALPHA, [trns(2), b"IDAT"]), (PALETTE, [b"PLTE", trns(0), b"IDAT"])])
def test_a_trns_that_can_mean_nothing_is_passed_over(project, colour_type, order):
    samples, _ = noise(colour_type, 2)
    expected = raw_png.to_rgba(samples, colour_type, 8, {b"PLTE": bytes(range(12))})
    assert (packed(project, with_chunks(samples, colour_type, order)) == cleared(expected)).all()


@pytest.mark.parametrize("gamma", [None, 0.25, 1, 2.5])
@pytest.mark.parametrize("colour_type, depth", [(GREY, 8), (GREY, 16), (RGBA, 8), (RGBA, 16)])
def test_mid_grey_stays_mid_grey_whatever_the_gamma(project, colour_type, depth, gamma):
    samples = np.full((HEIGHT, WIDTH, CHANNELS[colour_type]), 0x8080 >> (16 - depth))
    chunks = {b"gAMA": struct.pack(">I", int(gamma * 100_000))} if gamma else {}
    sheet = packed(project, raw_png.encode(samples, colour_type, depth, chunks=chunks))
    assert (sheet == (128, 128, 128, 128 if colour_type == RGBA else 255)).all()


@pytest.mark.parametrize("mode", ["RGBA", "L"])
def test_an_animated_png_is_refused_by_name(project, tmp_path, mode):
    first, second = (Image.new(mode, SIZE, colour) for colour in ("red", "blue"))
    first.save(tmp_path / "walk.png", save_all=True, append_images=[second])
    use_as_only_frame(project, (tmp_path / "walk.png").read_bytes(), SIZE)
    error = project.json("sync", status=2)["error"]
    assert (error["kind"], error["file"]) == ("image", "art/imp/walk.png")
    assert "animated" in error["message"]


def test_an_animation_of_one_frame_is_a_picture(project):
    samples, _ = noise(RGBA, 8)
    chunks = {b"acTL": struct.pack(">II", 1, 0),
              b"fcTL": struct.pack(">IIIIIHHBB", 0, WIDTH, HEIGHT, 0, 0, 1, 10, 0, 0)}
    sheet = packed(project, raw_png.encode(samples, RGBA, 8, chunks=chunks))
    assert (sheet == cleared(samples)).all()
