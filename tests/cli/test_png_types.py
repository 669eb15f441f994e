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
