"""The pictures of `preview`, read back with Pillow. Art is found in them by searching."""

from itertools import groupby

import numpy as np
import pytest
from PIL import Image

from support.previews import assert_table, cut, enlarged, find, preview

COMPASS = ["s", "sw", "w", "nw", "n", "ne", "e", "se"]
WALL, TEXT = (88, 96, 112), (232, 235, 241)
LETTERS = {"n": "#...# ##..# ##..# #.#.# #..## #..## #...#",
           "e": "##### #.... #.... ####. #.... #.... #####"}


def small(project, cell=(9, 7), directions=COMPASS):
    project.catalog.update(cell={"width": cell[0], "height": cell[1]}, directions=directions,
                           pivot={"x": cell[0] // 2, "y": cell[1]})


def add_noise(project, kind, frames=4, levels=256, seed=0):
    """Opaque art in which no two cells are alike, of at most `levels` cubed colours."""
    shape = (len(project.directions), frames, project.cell[1], project.cell[0], 4)
    cells = np.random.default_rng(seed).integers(0, levels, shape) * (255 // (levels - 1))
    cells[..., 3] = 255
    project.add_clip(kind, "walk", cells.astype(np.uint8))
    return cells


def lettering(area):
    """The text in `area`, as rows of # and dots."""
    ink = (area == TEXT).all(-1)
    ys, xs = np.nonzero(ink)
    return " ".join("".join(".#"[int(dot)] for dot in row)
                    for row in ink[ys.min():ys.max() + 1, xs.min():xs.max() + 1])


@pytest.mark.parametrize("cell, directions, zoom", [
    ((9, 7), COMPASS, 3), ((2, 2), ["n", "e", "s", "w"], 1), ((5, 70), ["e"], 2)])
def test_a_contact_sheet_has_a_row_a_direction_and_a_column_a_frame(
        project, cell, directions, zoom):
    small(project, cell, directions)
    cells = add_noise(project, "imp")
    (picture,), _ = preview(project, "imp_walk", "--zoom", zoom)
    assert_table(picture, cells, zoom)


def test_rows_are_labelled_with_their_directions(project):
    small(project, directions=["e", "s", "n", "w"])
    cells = add_noise(project, "imp")
    (picture,), _ = preview(project, "imp_walk", "--zoom", 2)
    for slot, name in ((0, "e"), (2, "n")):
        x, y = find(picture, cells[slot, 0], 2)
        assert lettering(picture[y:y + 14, :x]) == LETTERS[name]


@pytest.mark.parametrize("cell, zoom", [((16, 16), 8), ((48, 56), 3), ((200, 20), 1)])
def test_the_default_zoom_suits_the_cell(project, cell, zoom):
    small(project, cell, ["s"])
    cells = add_noise(project, "imp", frames=1)
    (picture,), _ = preview(project, "imp_walk")
    assert_table(picture, cells, zoom)


def test_soft_alpha_is_blended_as_pillow_blends_it(project):
    small(project, (64, 4), ["s"])
    cells = add_noise(project, "imp", frames=1).astype(np.uint8)
    cells[0, 0, 1, :30, 3] = np.linspace(0, 255, 30)
    project.add_clip("imp", "walk", cells)
    (picture,), _ = preview(project, "imp_walk", "--zoom", 2)
    wall = Image.new("RGBA", (64, 4), WALL)
    blended = Image.alpha_composite(wall, Image.fromarray(cells[0, 0]))
    assert_table(picture, [[np.array(blended)]], 2)


def test_lines_cross_at_the_pivot(project):
    small(project, (9, 7), ["s"])
    project.catalog["pivot"] = {"x": 3, "y": 5}
    cells = np.zeros((1, 1, 7, 9, 4), np.uint8)
    cells[0, 0, 0, 0] = (255, 0, 0, 255)
    project.add_clip("imp", "walk", cells)
    (picture,), _ = preview(project, "imp_walk", "--zoom", 4)
    x, y = find(picture, cells[0, 0, :1, :1], 4)
    lighter = (picture[y:y + 28, x:x + 36] > WALL).all(-1)
    assert np.flatnonzero(lighter.all(0)).tolist() == [12]
    assert np.flatnonzero(lighter.all(1)).tolist() == [20]


@pytest.mark.parametrize("levels", [4, 256], ids=["palette", "true colour"])
@pytest.mark.parametrize("directions", [COMPASS[::-1], ["ne", "se", "sw", "nw"], ["w"]])
def test_the_rose_plays_every_frame_exactly_round_the_compass(project, directions, levels):
    small(project, directions=directions)
    cells = add_noise(project, "imp", levels=levels)
    frames, _ = preview(project, "imp_walk", "--animate", "--zoom", 2)
    assert len(frames) == 4
    places = np.array([find(frames[0], strip[0], 2) for strip in cells])
    for name, strip, at in zip(directions, cells, places):
        assert all(find(frame, cell, 2) == tuple(at) for frame, cell in zip(frames, strip))
        side = (("e" in name) - ("w" in name), ("s" in name) - ("n" in name))
        assert len(directions) == 1 or tuple(np.sign(at - places.mean(0))) == side
        if name in LETTERS:
            assert lettering(frames[0][at[1] - 13:at[1], at[0]:at[0] + 18]) == LETTERS[name]


@pytest.mark.parametrize("fps, scale, loop, expected", [
    (10, 0.8, True, [125] * 4), (12, 1, False, [83.3] * 3 + [833.3]), (0.01, 1, True, [1e5] * 4)])
def test_the_rose_keeps_the_clips_time(project, fps, scale, loop, expected):
    small(project)
    project.catalog["clips"]["walk"].update(fps=fps, loop=loop)
    add_noise(project, "imp")
    project.catalog["species"]["imp"]["fps_scale"] = scale
    assert preview(project, "imp_walk", "--animate")[1] == pytest.approx(expected, abs=0.1)


def test_the_line_up_has_each_species_first_frame_in_every_direction(project):
    small(project)
    rows = [add_noise(project, kind, seed=seed)[:, 0]
            for seed, kind in enumerate(["ogre", "imp", "a_very_long_name_indeed"])]
    (picture,), _ = preview(project, "--zoom", 2)
    assert_table(picture, rows, 2)


def test_in_the_banner_each_species_turns_once_at_its_own_speed_with_no_jump(project):
    small(project, directions=["n", "s", "e", "w"])
    speeds = {"imp": 1, "ogre": 0.7, "bat": 1.5}
    art = {kind: add_noise(project, kind, levels=4, seed=seed) for seed, kind in enumerate(speeds)}
    for kind, scale in speeds.items():
        project.catalog["species"][kind]["fps_scale"] = scale
    frames, durations = preview(project, "--animate", "--zoom", 2)
    assert min(durations) >= 20
    for kind, cells in art.items():
        at = find(frames[0], cells[1, 0], 2)
        poses = {enlarged(cells[pose], 2).astype(np.uint8).tobytes(): pose
                 for pose in np.ndindex(4, 4)}
        shown = [poses[cut(frame, at, enlarged(cells[0, 0], 2)).tobytes()] for frame in frames]
        faced = groupby(project.directions[slot] for slot, _ in shown)
        assert [name for name, _ in faced] == ["s", "w", "n", "e"]
        steps = [frame for (_, frame), _ in groupby(shown)]
        assert steps == [0, 1, 2, 3] * (len(steps) // 4)
        assert len(steps) / sum(durations) * 1000 == pytest.approx(10 * speeds[kind], rel=0.03)


@pytest.mark.parametrize("count, rows", [(1, 1), (6, 1), (7, 2), (25, 3)])
def test_a_long_banner_wraps(project, count, rows):
    small(project, directions=["s"])
    art = [add_noise(project, f"imp{i}", frames=1, levels=4, seed=i) for i in range(count)]
    frames, _ = preview(project, "--animate", "--zoom", 1)
    assert len({find(frames[0], cells[0, 0], 1)[1] for cells in art}) == rows


def test_a_banner_of_too_many_colours_stays_close_to_them(project):
    small(project, (64, 64), ["s"])
    y, x = np.mgrid[:64, :64]
    cell = np.dstack([x * 4, y * 4, 0 * x, 0 * x + 255]).astype(np.uint8)
    project.add_clip("imp", "walk", cell[None, None])
    (picture,), _ = preview(project, "--animate", "--zoom", 1)
    left = (picture.shape[1] - 64) // 2
    # 256 entries spread evenly over this square of colours would each cover 16 by 16.
    error = np.abs(cut(picture, (left, 0), cell).astype(int) - cell[..., :3])
    assert error[..., :2].mean() < 5 and error.max() <= 24


def test_a_banner_of_five_species_suits_a_readme(project):
    project.catalog["clips"]["walk"]["frames"] = 8
    for i in range(5):
        project.add_species(f"imp{i}", fps_scale=0.7 + i / 5)
    assert project.json("preview", "--animate", "-o", "docs/all.APNG") == {
        "ok": True, "written": ["docs/all.APNG"]}
    assert (project.root / "docs/all.APNG").stat().st_size < 400_000
    assert not project.snapshot()


@pytest.mark.parametrize("args, cause", [
    ((), "-o FILE"), (("-o", "a.gif"), ".png or .apng"),
    (("imp_wlak", "-o", "a.png"), "`imp_walk`"),
    (("-o", "a.png", "--zoom", "0"), "1 to 64"), (("-o", "a.png", "--zoom", "1.5"), "whole number"),
    (("-o", "generated/sheets/imp_walk.png"), "the sheet of imp_walk")])
def test_a_wrong_request_names_its_cause_and_writes_nothing(project, args, cause):
    project.add_species("imp")
    assert cause in project.run("preview", *args, status=2).stderr
    assert sorted(path.name for path in project.root.iterdir()) == ["art", "catalog.yaml"]


@pytest.mark.parametrize("target", ["art/ogre/s_1.png", "art/imp/../ogre/s_1.png", "link.png"])
def test_source_art_is_never_overwritten_even_that_of_an_unfinished_clip(project, target):
    project.add_species("imp")
    files = project.add_clip("ogre", "walk", project.draw(), "art/ogre/{direction}_{frame}.png")
    files[-1].unlink()
    (project.root / "link.png").symlink_to(files[1])
    before = files[1].read_bytes()
    result = project.run("preview", "imp_walk", "-o", target, status=2)
    assert "source art of ogre_walk" in result.stderr
    assert files[1].read_bytes() == before


@pytest.mark.parametrize("args", [(), ("--animate",), ("imp_walk",), ("imp_walk", "--animate")])
def test_a_failure_leaves_the_earlier_picture(project, args):
    project.catalog["species"]["imp"] = {}
    earlier = project.write("a.png", "earlier")
    assert project.json("preview", *args, "-o", "a.png", status=2)["error"]["kind"] == "missing"
    small(project, (512, 512))
    error = project.json("preview", *args, "-o", "a.png", "--zoom", 64, status=2)["error"]
    assert error["kind"] == "limit" and "256 Mi" in error["message"] and "--zoom" in error["hint"]
    assert earlier.read_text() == "earlier"
