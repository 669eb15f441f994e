"""Specks, pinholes and left-over background are found on their pixels; effects and gaps are not."""

import numpy as np
import pytest

from support.creatures import COMPASS

RULES = ("stray-pixels", "pinhole", "matte")
KEYS = {"white": (255, 255, 255, 255), "magenta": (255, 0, 255, 255), "green": (0, 255, 0, 255)}
WHITE, MAGENTA = KEYS["white"], KEYS["magenta"]
DARK, CLEAR = (20, 20, 30, 255), (0, 0, 0, 0)
S, SW, W, NW, N, NE, E, SE = range(8)
LEG_GAP = np.s_[36:46, 22:26]


def figure(frames=4):
    """A torso at x 16 to 31 and y 12 to 35, on two legs that are 4 px apart. It is mottled anew in
    each frame, so no two are alike."""
    cells = np.zeros((8, frames, 56, 48, 4), np.uint8)
    cells[:, :, 12:46, 16:32, :3] = np.random.default_rng(1).integers(
        70, 110, (8, frames, 34, 16, 3))
    cells[:, :, 12:46, 16:32, 3] = 255
    cells[(..., *LEG_GAP, slice(None))] = 0
    return cells


def beside(mask):
    return np.any([np.roll(mask, step, axis) for step in (-1, 1) for axis in (-1, -2)], axis=0)


def add_fringe(cells, colour):
    body = cells[..., 3] > 0
    cells[beside(body) & ~body] = colour


def found(project, cells, clip="walk"):
    project.add_clip("ogre", clip, cells)
    return [finding for finding in project.findings() if finding["rule"] in RULES]


def named(finding):
    return finding["rule"], finding["direction"], finding["frame"]


def marked(finding):
    """(direction, frame, x, y) of each pixel."""
    return {(mark["direction"], mark["frame"], mark["x"] + x, mark["y"] + y)
            for mark in finding["marks"]
            for x in range(mark["width"]) for y in range(mark["height"])}


def rules_of(project, cells):
    project.add_clip("ogre", "walk", cells)
    return [(finding["rule"], finding["severity"]) for finding in project.findings()]


def test_a_clean_figure_has_no_findings(project):
    assert not found(project, figure())


@pytest.mark.parametrize("colour", [WHITE, DARK, (90, 90, 90, 255)])
def test_a_speck_is_a_note_with_its_distance_and_its_place_in_the_file(project, colour):
    cells = figure()
    cells[W, 2, 20, 5:7] = colour
    [finding] = found(project, cells)
    assert (*named(finding), finding["severity"]) == ("stray-pixels", "w", 2, "note")
    assert finding["value"] == 9  # columns 7 to 15
    assert marked(finding) == {("w", 2, 5, 20), ("w", 2, 6, 20)}
    assert f"2x1 px at x {2 * 48 + 5}, y {W * 56 + 20} of the file" in project.run(
        "validate", status=(0, 1)).stdout


def test_a_speck_that_stays_in_one_place_is_one_finding(project):
    cells = figure()
    cells[:, :, 3, 3] = DARK
    [finding] = found(project, cells)
    assert len(finding["marks"]) == 32
    assert "frames 0-3 of every direction" in finding["message"]


def test_separate_specks_are_separate_findings(project):
    cells = figure()
    cells[S, 0, 3, 3] = cells[N, 2, 52, 44] = DARK
    assert sorted(map(named, found(project, cells))) == [("stray-pixels", "n", 2),
                                                         ("stray-pixels", "s", 0)]


@pytest.mark.parametrize("rule", ["stray-pixels", "pinhole"])
def test_a_fault_in_a_reflected_view_is_one_finding(project, rule):
    cells = figure()
    if rule == "pinhole":
        cells[W, 1, 20:22, 20:22] = CLEAR
    else:
        cells[W, 1, 3, 3] = DARK
    cells[E] = cells[W, :, :, ::-1]
    [finding] = found(project, cells)
    assert finding["rule"] == rule
    assert {mark["direction"] for mark in finding["marks"]} == {"w", "e"}


def shower(cells):
    cells[W, 1, (4, 20, 30), (3, 12, 11)] = WHITE


def projectile(cells):
    cells[W, (1, 2), 20, (9, 3)] = WHITE


def spark_in_two_views(cells):
    cells[(W, SW), 1, (20, 24), (4, 8)] = WHITE


def faint_blade(cells):
    cells[W, 1, 20, 4:16] = (200, 200, 200, 60)
    cells[W, 1, 20, 3] = (200, 200, 200, 255)


def broken_blade(cells):
    cells[W, 1, 20, (10, 13)] = WHITE


def drop_that_lands(cells):
    cells[W, 0, 40, 8] = cells[W, 1:, 46, 5] = (160, 0, 0, 255)


def floating_gem(cells):
    cells[:, :, 2:4, 23:25] = WHITE


def thrown_stone(cells):
    cells[W, 1, 3:7, 3:7] = DARK


def foot_from_the_cell_above(cells):
    cells[SW, 1, 46:, 18] = cells[W, 1, :2, 18] = DARK


def lasting_gap(cells):
    cells[W, :, 20:22, 20:22] = CLEAR


def outlined_gap(cells):
    cells[W, 1, 19:23, 19:23] = DARK
    cells[W, 1, 20:22, 20:22] = CLEAR


def soft_gap(cells):
    cells[W, 1, 19:23, 19:23, 3] = 60
    cells[W, 1, 20:22, 20:22] = CLEAR


def slit(cells):
    cells[W, 1, 20:25, 22] = CLEAR


def legs_that_cross(cells):
    cells[(W, 1, *LEG_GAP)] = (90, 90, 90, 255)
    cells[W, 1, 38:40, 23:25] = CLEAR


def dark_outline(cells):
    add_fringe(cells, DARK)


def coloured_outline(cells):
    cells[cells[..., 3] > 0] = (190, 200, 240, 255)
    add_fringe(cells, (30, 40, 170, 255))


def outline_brighter_than_the_body(cells):
    add_fringe(cells, (0, 135, 81, 255))


def muzzle_flash(cells):
    cells[W, 1, 28:34, 8:16] = (255, 220, 60, 255)
    cells[W, 1, 30:32, 10:14] = WHITE


def rim_light(cells):
    cells[:, :, 12:46, 16] = cells[:, :, 12, 16:32] = WHITE


def white_flash(cells):
    cells[:, 1][cells[:, 1, ..., 3] > 0] = WHITE


def white_creature(cells):
    cells[cells[..., 3] > 0] = WHITE
    add_fringe(cells, DARK)


def glow(cells):
    for alpha in (120, 90, 60, 30):
        add_fringe(cells, (0, 255, 0, alpha))


def eyes_and_belly(cells):
    cells[S, :, 14:16, 19:21] = cells[S, :, 14:16, 27:29] = cells[S, :, 28:34, 21:27] = WHITE


def bared_teeth(cells):
    cells[S, 2, 17:19, 21:27] = WHITE


def shadow_between_the_legs(cells):
    cells[(W, 1, *LEG_GAP)] = (0, 0, 0, 255)


def opaque_background(cells):
    cells[cells[..., 3] == 0] = MAGENTA


@pytest.mark.parametrize("draw", [
    shower, projectile, spark_in_two_views, faint_blade, broken_blade, drop_that_lands,
    floating_gem, thrown_stone, foot_from_the_cell_above, lasting_gap, outlined_gap, soft_gap, slit,
    legs_that_cross, dark_outline, coloured_outline, rim_light, white_flash, white_creature, glow,
    eyes_and_belly, bared_teeth, shadow_between_the_legs, opaque_background,
    outline_brighter_than_the_body, muzzle_flash])
def test_what_only_looks_like_a_blemish_is_passed_over(project, draw):
    cells = figure()
    draw(cells)
    assert not found(project, cells)


@pytest.mark.parametrize("setting, expected", [
    ("off", [("edge-clearance", "error")]),
    ("note", [("edge-clearance", "error"), ("stray-pixels", "note")]),
    ("warning", [("stray-pixels", "warning")]),
    ({"severity": "warning", "limit": 50}, [("edge-clearance", "error")])])
def test_a_speck_on_the_edge_fails_one_rule_or_the_other(project, setting, expected):
    project.catalog["rules"] = {"stray-pixels": setting}
    cells = project.draw()
    cells[W, 1, -1, 0] = DARK
    assert rules_of(project, cells) == expected


def test_specks_under_the_feet_are_not_taken_for_the_floor(project):
    cells = project.draw()
    cells[:, :, 54, 2] = DARK
    assert rules_of(project, cells) == [("stray-pixels", "note")]


@pytest.mark.parametrize("frames", [[0], [1], [3], [1, 2]])
def test_a_pinhole_is_marked_and_its_depth_is_given(project, frames):
    cells = figure()
    cells[NE, frames, 20:22, 20:22] = CLEAR
    [finding] = found(project, cells)
    assert named(finding) == ("pinhole", "ne", frames[0])
    assert finding["value"] == 5  # from column 20 to the clear column 15
    assert marked(finding) == {("ne", frame, x, y)
                               for frame in frames for x in (20, 21) for y in (20, 21)}


def test_a_hole_of_one_pixel_is_found_among_ribs_only_if_the_art_round_it_is_unchanged(project):
    cells = figure()
    cells[:, :, 30, 18:30:3] = CLEAR
    cells[N, 1, 18, 22] = CLEAR
    assert not found(project, cells)
    for frame in (0, 2):
        cells[N, frame, 14:24, 17:27] = figure()[N, 1, 14:24, 18:28]
    assert list(map(named, found(project, cells))) == [("pinhole", "n", 1)]


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("part, count", [(np.s_[NW, 2], 1), (np.s_[NW], 4), (np.s_[:], 32)])
def test_a_fringe_is_one_finding_that_outlines_each_frame(project, key, part, count):
    cells = figure()
    add_fringe(cells[part], KEYS[key])
    [finding] = found(project, cells)
    assert (finding["rule"], finding["value"]) == ("matte", 1)
    assert f"a {key} fringe" in finding["message"]
    assert finding["direction"] == ("s" if count == 32 else "nw")
    assert [mark["outline"] for mark in finding["marks"]] == [True] * count


@pytest.mark.parametrize("colour, count", [((175, 175, 175), 1), ((90, 90, 90), 0)])
def test_a_soft_rim_is_a_fringe_if_white_was_blended_into_it(project, colour, count):
    cells = figure()
    add_fringe(cells, (*colour, 110))
    assert len(found(project, cells)) == count


def test_a_fringe_on_every_clip_is_one_finding_for_the_species(project):
    project.catalog["clips"]["attack"] = {"frames": 4, "fps": 10, "loop": False}
    cells = figure()
    add_fringe(cells, WHITE)
    project.add_clip("ogre", "attack", cells)
    [finding] = found(project, cells)
    assert "the same in 1 more clip" in finding["message"]


@pytest.mark.parametrize("loop, count", [(False, 0), (True, 1)])
def test_a_rim_that_flashes_once_in_every_direction_is_an_effect(project, loop, count):
    project.catalog["clips"]["walk"]["loop"] = loop
    cells = figure()
    add_fringe(cells[:, 1], WHITE)
    assert len(found(project, cells)) == count


@pytest.mark.parametrize("severity, touches", [("note", True), ("warning", False)])
def test_a_fringe_on_the_edge_gives_way_only_to_a_warning(project, severity, touches):
    project.catalog["rules"] = {"matte": severity}
    cells = np.roll(figure(), -11, axis=2)
    add_fringe(cells[W, 1], WHITE)
    assert (("edge-clearance", "error") in rules_of(project, cells)) == touches


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("part, count", [((SW, 3), 1), ((SW, slice(None)), 4), ((...,), 32)])
def test_a_filled_gap_between_the_legs_is_marked(project, key, part, count):
    cells = figure()
    cells[(*part, *LEG_GAP, slice(None))] = KEYS[key]
    [finding] = found(project, cells)
    assert (finding["rule"], finding["value"]) == ("matte", 40)
    assert f"flat {key}" in finding["message"]
    assert len(marked(finding)) == 40 * count
    assert {mark[2:] for mark in marked(finding)} == {(x, y) for x in range(22, 26)
                                                      for y in range(36, 46)}


def test_magenta_that_the_body_encloses_is_background(project):
    cells = figure()
    cells[E, 1, 16:22, 18:20] = MAGENTA
    assert list(map(named, found(project, cells))) == [("matte", "e", 1)]


def blemished():
    cells = figure()
    cells[W, 0, 5, 6] = DARK
    cells[NW, 1, 20:22, 19:21] = CLEAR
    add_fringe(cells[NE, 2], WHITE)
    cells[(SW, 3, *LEG_GAP)] = MAGENTA
    return cells


def test_each_limit_can_be_raised(project):
    assert len(found(project, blemished())) == 4
    project.catalog["rules"] = {"stray-pixels": {"limit": 12}, "pinhole": {"limit": 4},
                                "matte": {"limit": 1, "patch": 40}}
    assert not found(project, blemished())


def test_a_cached_profile_gives_the_same_findings(project):
    first = found(project, blemished())
    project.catalog["rules"] = {"floor-line": {"limit": 3}}
    assert [each for each in project.findings() if each["rule"] in RULES] == first


def test_mirrored_or_padded_art_gets_the_same_findings(project):
    def verdicts(cells, views):
        return [(each["rule"], views[COMPASS.index(each["direction"])], each["frame"],
                 each["value"]) for each in found(project, cells)]

    partners = [-view % 8 for view in range(8)]
    plain = verdicts(blemished(), range(8))
    assert verdicts(blemished()[partners, :, :, ::-1], partners) == plain
    # The body then lies across two words of a mask's row.
    project.catalog.update(cell={"width": 128, "height": 76}, pivot={"x": 64, "y": 57})
    padded = np.pad(blemished(), ((0, 0), (0, 0), (10, 10), (40, 40), (0, 0)))
    assert verdicts(padded, range(8)) == plain
