"""The art is right and the catalog is wrong, so the hint must name the key to correct."""

import re

import numpy as np
import pytest

from support.sheets import to_sheet, write_png

REGION = {"x": 0, "y": 0, "width": 192, "height": 448}


def hint_of_error(project):
    return project.json("build", status=2)["error"]["hint"]


def on_a_larger_sheet(project, **region):
    sheet = np.pad(to_sheet(project.draw(), "grid"), ((0, 56), (0, 96), (0, 0)))
    write_png(project.root / "art/ogre/walk.png", sheet)
    project.catalog["species"]["ogre"] = {}
    project.catalog["source"].update(layout="grid", region={**REGION, **region})


@pytest.mark.parametrize("side, wrong", [("width", 288), ("width", 191), ("height", 504)])
def test_a_region_of_the_wrong_size_is_given_the_right_one(project, side, wrong):
    on_a_larger_sheet(project, **{side: wrong})
    assert hint_of_error(project).startswith(f"set the region's `{side}` to {REGION[side]}")


def test_blank_frames_at_the_end_of_every_direction_suggest_fewer(project):
    on_a_larger_sheet(project, width=288)
    project.catalog["clips"]["walk"]["frames"] = 6
    [finding] = project.findings()
    assert "set `frames: 4` and narrow `region`" in finding["hint"]


@pytest.mark.parametrize("blank, suggested", [
    (np.s_[:, 3], True), (np.s_[:, 2], False), (np.s_[0, 3], False), (np.s_[:], False)])
def test_other_blank_frames_do_not(project, blank, suggested):
    cells = project.draw().copy()
    cells[blank] = 0
    project.add_clip("ogre", "walk", cells)
    [finding] = project.findings(rule="empty-cell")
    assert ("set `frames:" in finding["hint"]) == suggested
    assert "region" not in finding["hint"]


def test_a_region_that_cuts_most_frames_is_suspected(project):
    on_a_larger_sheet(project, y=28)
    [finding] = project.findings(rule="edge-clearance")
    assert finding["hint"].startswith("check the `x` and `y` of `region`")


@pytest.mark.parametrize("rule, axis, by", [
    ("floor-line", "y", 8), ("floor-line", "y", -12), ("rose-centering", "x", 4)])
@pytest.mark.parametrize("keys", [["pivot"], ["pivot", "source.origin"], ["source.origin"]])
def test_the_pivot_or_origin_that_a_hint_names_mends_the_species(project, rule, axis, by, keys):
    project.catalog["clips"]["attack"] = {"frames": 4}
    project.add_species("ogre")
    points = {key: {"x": 24, "y": 47} for key in keys}
    for point in points.values():
        point[axis] += by
    if "pivot" in points:
        project.catalog["pivot"] = points["pivot"]
    else:
        project.catalog["cell"] = "auto"
    if "source.origin" in points:
        project.catalog["source"].update(origin=points["source.origin"],
                                         frame_size={"width": 48, "height": 56})
    [finding] = project.findings(rule=rule)
    named = re.findall(rf"the `{axis}` of `([\w.]+)` (\d+) (smaller|larger)", finding["hint"])
    assert [key for key, _, _ in named] == keys
    for key, amount, way in named:
        points[key][axis] += int(amount) if way == "larger" else -int(amount)
    assert project.findings() == []


def test_frames_of_another_size_may_be_the_cell(project):
    project.add_species("ogre")
    project.catalog.update(cell={"width": 44, "height": 50}, pivot={"x": 24, "y": 47})
    assert "set `cell: {width: 48, height: 56}` and its `pivot`" in hint_of_error(project)


def test_words_for_directions_are_translated(project):
    project.add_species("ogre")
    project.catalog["directions"] = ["down", "left", "e", "up"]
    assert hint_of_error(project).startswith("write [s, w, e, n]")


def test_an_export_outside_a_list_is_told_to_go_in_one(project):
    project.add_species("ogre")
    project.catalog["exports"] = {"format": "lua", "path": "atlas.lua"}
    assert hint_of_error(project).startswith("put the entry in a list")
