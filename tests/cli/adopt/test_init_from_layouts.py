"""`init --from` on five public art packs, against frames cut as their own games cut them."""

import struct

import numpy as np
import pytest
from PIL import Image

from support.art_trees import assert_frames_stand, init_from, standing
from support.sheets import read_png, to_cells


@pytest.fixture
def layouts(corpus):
    return corpus / "layouts"


def test_folders_in_degrees(project, layouts):
    art = layouts / "degrees/art"
    init_from(project, art=art)
    assert_frames_stand(project, {f"herder_{clip}": {
        direction: [(read_png(path), (16, 35))
                    for path in sorted(art.glob(f"herder/*/{clip}/{45 * step}/*.png"))]
        for step, direction in enumerate(("e", "ne", "n", "nw", "w", "sw", "s", "se"))}
        for clip in ("idle", "move")}, slack=(0, 1))


@pytest.mark.parametrize("options", [(), ("--cell", "64x64")])
def test_an_lpc_sheet(project, layouts, options):
    sheet = to_cells(read_png(layouts / "lpc/art/male_skeleton.png"), "grid", (64, 64), 21, 13)
    art = standing({("male_skeleton", "hurt"): sheet[20:, :6]}, (32, 62), "s")
    for band, (clip, frames) in enumerate(
            (("cast", 7), ("thrust", 8), ("walk", 9), ("slash", 6), ("shoot", 13))):
        art |= standing({("male_skeleton", clip): sheet[4 * band:4 * band + 4, :frames]}, (32, 62),
                        "nwse")

    assert not init_from(project, *options, art=layouts / "lpc/art")[0]["doubts"]
    assert_frames_stand(project, art, slack=(0, 1))


def test_an_rpg_maker_2000_sheet(project, layouts):
    path = layouts / "rpg-maker/art/Monster1.png"
    pixels = read_png(path).copy()
    with Image.open(path) as indexed:
        pixels[np.asarray(indexed) == 0] = 0
    sheet = to_cells(pixels, "grid", (24, 32), 8, 12)
    art = {(f"monster1_{i + 1}", "walk"):
           sheet[i // 4 * 4:][:4, [i % 4 * 3 + frame for frame in (0, 1, 2, 1)]] for i in range(8)}

    assert not init_from(project, art=path.parent)[0]["doubts"]
    assert_frames_stand(project, standing(art, (12, 32), "nesw"), slack=(0, 1))


def test_trimmed_frames_of_one_side(project, layouts):
    def frame(path):
        data = path.read_bytes()
        return read_png(path), struct.unpack_from(">ii", data, data.index(b"grAb") + 4)

    art = layouts / "trimmed/art"
    views = {direction: [frame(art / f"zombie/walk_{direction}_{i}.png") for i in range(4)]
             for direction in ("s", "sw", "w", "nw", "n")}
    for west, east in (("sw", "se"), ("w", "e"), ("nw", "ne")):
        views[east] = [(pixels[:, ::-1], (pixels.shape[1] - x, y))
                       for pixels, (x, y) in views[west]]

    assert not init_from(project, art=art)[0]["doubts"]
    assert_frames_stand(project, {"zombie_walk": views})


# The game's own point lies 6 px left of the axis about which the fox turns, which `build` reports.
@pytest.mark.parametrize("options, slack, command", [
    ((), (6, 2), "build"), (("--cell", "33x21", "--pivot", "11,14"), (0, 2), "sync")])
def test_wrapped_strips_of_six_directions(project, layouts, options, slack, command):
    def strip(name, size, origin):
        cells = to_cells(read_png(layouts / f"hex/art/fox/{name}_1.png"), "grid", size, 5, 4)
        return [(pixels, origin) for row in cells for pixels in row]

    init_from(project, *options, art=layouts / "hex/art")

    assert_frames_stand(project, {
        "fox_idle": {"s": strip("idle", (20, 16), (10, 13))},
        "fox_walk": {direction: strip(f"walk_{direction}", (33, 21), (11, 14))
                     for direction in ("sw", "w", "nw", "ne", "e", "se")}}, slack, command)
