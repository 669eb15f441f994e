"""Art that is too large to show whole, in the pictures and in `ascii`."""

import re

import numpy as np
import pytest

from support.menagerie import Shape, add_asset
from support.previews import assert_table, find, preview
from support.sheets import read_png

WALL, FAINT_TEXT = (88, 96, 112), (160, 169, 186)
INK = (200, 30, 40, 255)
MARKS = {"added": (176, 240, 255), "removed": (255, 146, 36), "recoloured": (144, 108, 214)}
DIGITS = {2: ".###. #...# ....# ..##. .#... #.... #####",
          3: "####. ....# ....# .###. ....# ....# ####.",
          4: "...#. #..#. #..#. #..#. ##### ...#. ...#."}


def has_digit(picture, digit, scale=2):
    """Whether faint lettering has the digit. Only captions and frame numbers are faint."""
    glyph = np.array([[dot == "#" for dot in row] for row in DIGITS[digit].split()])
    glyph = glyph.repeat(scale, 0).repeat(scale, 1)
    ink = (picture == FAINT_TEXT).all(-1)
    y0, x0 = np.argwhere(glyph)[0]
    return any(np.array_equal(ink[y - y0:y - y0 + 7 * scale, x - x0:x - x0 + 5 * scale], glyph)
               for y, x in np.argwhere(ink))


def add_patches(project, kind, cell, directions, frames=1, pivot=(0, 0)):
    """A patch of noise at the pivot, in squares of 12 px. Returns it at a pixel a square."""
    shape = (len(directions), frames, 2, 2, 4)
    squares = np.random.default_rng(list(kind.encode())).integers(0, 256, shape).astype(np.uint8)
    squares[..., 3] = 255
    cells = np.zeros((*shape[:2], cell[1], cell[0], 4), np.uint8)
    x, y = pivot
    cells[:, :, y:y + 24, x:x + 24] = squares.repeat(12, 2).repeat(12, 3)
    add_asset(project, f"{kind}_walk", Shape(None, cell, pivot, directions), cells)
    return squares


def test_a_contact_sheet_is_reduced_as_little_as_will_do(project):
    squares = add_patches(project, "worm", (900, 40), ["s", "n"], frames=8, pivot=(7, 5))
    (picture,), _ = preview(project, "worm_walk")
    assert_table(picture, squares, 12 // 2)
    assert picture.shape[1] <= 4096 and has_digit(picture[:90], 2, scale=3)
    (picture,), _ = preview(project, "worm_walk", "--zoom", 1)
    assert_table(picture, squares, 12)


def test_colour_is_averaged_by_its_alpha(project):
    cells = np.zeros((1, 3, 4, 2048, 4), np.uint8)
    cells[0, 0, :2, 2:4] = [[(255, 0, 0, 255), (0, 255, 0, 0)], [(0, 0, 255, 51), (0, 255, 0, 0)]]
    cells[0, 0, :2, 4:6] = INK
    add_asset(project, "worm_walk", Shape(None, (2048, 4), (0, 4), ["s"]), cells)
    (picture,), _ = preview(project, "worm_walk")
    x, y = find(picture, np.array([[INK]]), 1)
    light, cover = np.array([255, 0, 51]) / 4, (255 + 51) / 4 / 255
    assert picture[y, x - 1] == pytest.approx(light + (1 - cover) * np.array(WALL), abs=1)


def test_the_rose_is_reduced_to_fit_a_screen(project):
    squares = add_patches(project, "pole", (40, 900), ["n", "s"], frames=2)
    pictures, _ = preview(project, "pole_walk", "--animate")
    assert pictures[0].shape[0] <= 1080 and has_digit(pictures[0], 3)
    for frame, picture in enumerate(pictures):
        assert_table(picture, squares[:, frame, None], 12 // 3)


def test_a_rat_beside_a_boss_has_its_scale_and_its_pivot_line(project):
    rat = add_patches(project, "rat", (27, 25), ["s", "w", "e"], pivot=(3, 1))
    boss = add_patches(project, "boss", (2000, 40), ["s", "w", "e"], pivot=(101, 8))
    (picture,), _ = preview(project)
    assert_table(picture, [rat[:, 0], boss[:, 0]], 12 // 3)
    assert has_digit(picture, 3)


def test_a_reduced_banner_has_one_scale_and_one_floor_line(project):
    rat = add_patches(project, "rat", (24, 25), ["s"], frames=2, pivot=(0, 1))
    boss = add_patches(project, "boss", (40, 1200), ["s"], frames=2, pivot=(3, 1102))
    pictures, _ = preview(project, "--animate")
    assert has_digit(pictures[0], 4)
    for frame in (0, 1):
        assert len({find(pictures[frame], art[0, frame], 12 // 4)[1] for art in (rat, boss)}) == 1


def test_a_banner_takes_clips_that_are_together_past_the_limit_of_a_picture(project):
    cells = np.tile(np.uint8(INK), (1, 8, 16, 16, 1))
    cells[0, :, :, :, 0] = np.arange(8)[:, None, None]
    add_asset(project, "imp_walk", Shape(None, (16, 16), (0, 0), ["s"]), cells)
    project.catalog.update(
        cell={"width": 2048, "height": 2048}, pivot={"x": 0, "y": 0}, directions=["s"],
        clips={"walk": {"frames": 8, "fps": 0.5}},
        source={"path": "art/imp/walk.png", "frame_size": {"width": 16, "height": 16},
                "origin": {"x": 0, "y": 0}},
        species={f"imp{number}": {} for number in range(9)})
    pictures, _ = preview(project, "--animate")
    assert len(pictures) == 8
    for frame, picture in enumerate(pictures):
        assert (picture == (frame, *INK[1:3])).all(-1).sum() == 9, "a pixel each, at 1/16"


@pytest.mark.parametrize("frames, hint", [
    (1, "the largest that fits is --zoom 2;"), (8, "leave out --zoom, and the art is reduced")])
def test_a_zoom_that_cannot_fit_gets_a_true_hint(project, frames, hint):
    # Eight cells of 4 Mi pixels are within 256 Mi at a zoom of 2, but not of 3.
    project.catalog.update(cell={"width": 2048, "height": 2048}, pivot={"x": 0, "y": 0},
                           species={"imp": {}}, clips={"walk": {"frames": frames}})
    error = project.json("preview", "imp_walk", "-o", "a.png", "--zoom", 3, status=2)["error"]
    assert error["kind"] == "limit" and error["hint"].startswith(hint)


@pytest.mark.parametrize("change, pixel, colour", [
    ("added", (30, 1500), (9, 9, 9, 1)), ("removed", (15, 501), (0, 0, 0, 0)),
    ("recoloured", (15, 501), (201, 30, 40, 255))])
def test_one_changed_pixel_stays_visible_in_a_reduced_difference(project, change, pixel, colour):
    shape = Shape(None, (2000, 40), (1000, 33), ["s"])
    cells = np.zeros((1, 1, 40, 2000, 4), np.uint8)
    cells[0, 0, 10:20, 400:600] = INK
    add_asset(project, "worm_walk", shape, cells)
    project.run("sync", "--out", "old")
    cells[(0, 0, *pixel)] = colour
    add_asset(project, "worm_walk", shape, cells)
    project.run("sync")
    project.run("diff", "old", "-o", "d.png", status=1)
    picture = read_png(project.root / "d.png")[40:, :, :3]  # below the legend
    assert picture.shape[1] <= 2048 and has_digit(picture, 3)
    marked = {name: np.argwhere((picture == mark).all(-1)) for name, mark in MARKS.items()}
    assert [name for name in MARKS if len(marked[name])] == [change]
    assert len(marked[change]) >= 16
    tile_left = picture.shape[1] - 16 - 2000 / 3
    assert marked[change][:, 1].mean() == pytest.approx(tile_left + pixel[1] / 3, abs=8)


def test_ascii_reduces_a_wide_cell_and_keeps_its_marks_and_numbers(project):
    cells = np.zeros((1, 1, 60, 400, 4), np.uint8)
    cells[0, 0, 20:40, 100:200] = cells[0, 0, 9, 399] = INK
    add_asset(project, "worm_walk", Shape(None, (400, 60), (200, 40), ["s"]), cells)
    text = project.run("ascii", "worm_walk").stdout
    rows = {int(line[:4]): line[6:-1] for line in text.split("\n") if re.match(r" +\d+ [|_]", line)}
    assert list(rows) == list(range(0, 60, 4)) and {len(row) for row in rows.values()} == {100}
    assert rows[8][99] in "X!"
    assert [number for number, row in rows.items() if row[25:50] == row[25] * 25
            and row[25] not in " _"] == [20, 24, 28, 32, 36]
    assert "a character is 4x4 pixels. --width 407 shows" in text
    assert "Reduced" not in project.run("ascii", "worm_walk", "--width", 407).stdout
    assert len(project.json("ascii", "worm_walk")["cells"][0]["rows"]) == 60
