"""`source.directions` and `source.offset`, which move frames as they are packed."""

import numpy as np
import pytest

from support.creatures import COMPASS
from support.sheets import cleared, shifted

SHEET = "art/{kind}/{clip}.png"
STRIPS = "art/{kind}/{clip}_{direction}.png"
FRAMES = "art/{kind}/{clip}_{direction}_{frame}.png"
INDEXED = "art/{kind}/{clip}_{direction_index}_{frame}.png"
FORMS = [(SHEET, "column"), (SHEET, "grid"), (STRIPS, "row"), (FRAMES, None), (INDEXED, None)]
FROM_NORTH = ["n", "ne", "e", "se", "s", "sw", "w", "nw"]
MARGIN = 5


def add_noise(project, path=SHEET, layout=None):
    """No two cells are alike, and each has a clear margin inside a solid rectangle's edges."""
    cells = np.zeros((8, 4, 56, 48, 4), np.uint8)
    inside = cells[:, :, MARGIN:-MARGIN, MARGIN:-MARGIN]
    inside[:] = np.random.default_rng(0).integers(128, 256, inside.shape, np.uint8)
    project.catalog["source"]["path"] = path
    project.add_clip("imp", "walk", cells, layout=layout)
    return cells


def assert_packs_to(project, cells):
    project.run("pack")
    np.testing.assert_array_equal(project.cells("imp"), cleared(cells))


@pytest.mark.parametrize("path, layout", [(SHEET, "column"), (SHEET, "grid"), (INDEXED, None)])
@pytest.mark.parametrize("rose", [COMPASS, ["s", "w", "n", "e"], ["w"]])
def test_a_list_gives_the_order_of_the_art_and_may_hold_more(project, path, layout, rose):
    cells = add_noise(project, path, layout)
    project.catalog["directions"] = rose
    project.catalog["source"]["directions"] = FROM_NORTH
    assert_packs_to(project, cells[[FROM_NORTH.index(name) for name in rose]])


def test_files_of_directions_that_the_catalog_lacks_need_not_be_whole(project):
    cells = add_noise(project, INDEXED)
    (project.root / "art/imp/walk_1_2.png").unlink()
    project.catalog["directions"] = ["s", "w", "n", "e"]
    project.catalog["source"]["directions"] = COMPASS
    assert_packs_to(project, cells[::2])
    (project.root / "art/imp/walk_6_0.png").rename(project.root / "art/imp/walk_8_0.png")
    assert "direction number 8" in project.run("pack", status=2).stderr


@pytest.mark.parametrize("order", [FROM_NORTH, ["n"]])
def test_a_list_means_nothing_to_a_path_that_names_directions(project, order):
    project.catalog["source"]["directions"] = order
    assert_packs_to(project, add_noise(project, STRIPS))


@pytest.mark.parametrize("path, layout", FORMS)
def test_a_mapping_says_what_labelled_art_really_shows(project, path, layout):
    cells = add_noise(project, path, layout)
    project.catalog["source"]["directions"] = {"W": "nw", "nw": "north", "n": "w"}
    assert_packs_to(project, cells[[0, 1, 4, 2, 3, 5, 6, 7]])


@pytest.mark.parametrize("inherited, own, rows", [
    (FROM_NORTH, {"s": "sw", "sw": "s"}, [1, 0, 2, 3, 4, 5, 6, 7]),
    ({"s": "sw", "sw": "s"}, FROM_NORTH, [4, 5, 6, 7, 0, 1, 2, 3]),
    (FROM_NORTH, None, list(range(8)))])
def test_directions_replace_inherited_ones_of_either_form(project, inherited, own, rows):
    cells = add_noise(project)
    project.catalog["source"]["directions"] = inherited
    project.catalog["species"]["imp"]["source"] = {"directions": own}
    assert_packs_to(project, cells[rows])


def test_a_finding_names_the_file_that_really_holds_the_direction(project):
    cells = project.draw()
    cells[2, 1] = 0
    project.add_clip("imp", "walk", cells, FRAMES)
    project.catalog["source"]["directions"] = {"w": "nw", "nw": "w"}
    [finding] = project.findings(rule="empty-cell")
    assert (finding["direction"], finding["file"]) == ("nw", "art/imp/walk_w_1.png")


@pytest.mark.parametrize("path, layout", FORMS)
def test_offsets_add_up_and_go_by_the_direction_shown(project, path, layout):
    cells = add_noise(project, path, layout)
    project.catalog["source"].update(directions={"s": "n", "n": "s"},
                                     offset={"x": 2, "y": -1, "n": {"x": -3}, "SE": {"y": 4}})
    expected = shifted(cells[[4, 1, 2, 3, 0, 5, 6, 7]], 2, -1)
    expected[4] = shifted(expected[4], x=-3)
    expected[7] = shifted(expected[7], y=4)
    assert_packs_to(project, expected)


@pytest.mark.parametrize("own, y", [({"y": 1}, 1), (None, 0)])
def test_an_offset_replaces_an_inherited_one_as_a_whole(project, own, y):
    cells = add_noise(project)
    project.catalog["source"]["offset"] = {"x": 2, "w": {"y": 3}}
    project.catalog["species"]["imp"]["source"] = {"offset": own}
    assert_packs_to(project, shifted(cells, y=y))


@pytest.mark.parametrize("axis, sign, edge", [
    ("x", -1, "left"), ("x", 1, "right"), ("y", -1, "top"), ("y", 1, "bottom")])
def test_an_offset_may_bring_the_silhouette_to_an_edge_but_not_past(project, axis, sign, edge):
    cells = add_noise(project, STRIPS)
    project.catalog["source"]["offset"] = {axis: sign * MARGIN}
    assert_packs_to(project, shifted(cells, **{axis: sign * MARGIN}))
    project.catalog["source"]["offset"]["nw"] = {axis: sign}
    error = project.json("pack", status=2)["error"]
    assert (error["kind"], error["file"]) == ("source", "art/imp/walk_nw.png")
    assert f"facing NW, frame 0, 1 px past the {edge} edge" in error["message"]


@pytest.mark.parametrize("output", ["column", "row", "grid"])
def test_pixels_under_the_threshold_are_dropped_and_reach_no_other_cell(project, output):
    cells = add_noise(project)
    expected = shifted(cells, 1, 1)
    cells[:, :, -1] = cells[:, :, :, -1] = 127
    project.add_clip("imp", "walk", cells)
    project.catalog["output"] = {"layout": output}
    project.catalog["source"]["offset"] = {"x": 1, "y": 1}
    assert_packs_to(project, expected)
    cells[6, 2, 9, -1] = 128
    project.add_clip("imp", "walk", cells)
    assert "facing E, frame 2" in project.run("pack", status=2).stderr


def test_the_largest_offset_empties_a_cell_that_has_no_silhouette(project):
    cells = add_noise(project) // 2
    project.add_clip("imp", "walk", cells)
    project.catalog["source"]["offset"] = {"x": -2048, "y": 2048}
    assert_packs_to(project, np.zeros_like(cells))


@pytest.mark.parametrize("settings, words", [
    ({"directions": ["s", "w", "n"]}, "lacks 'e'"),
    ({"directions": ["s", "w", "n", "e", "S"]}, "has 's' twice"),
    ({"directions": []}, "is empty"),
    ({"directions": "s, w, n, e"}, "a list or a mapping"),
    ({"directions": {"w": "n"}}, "labelled W and the art labelled N show N"),
    ({"directions": {"w": "nw", "nw": "w"}}, "NW, which the catalog lacks"),
    ({"directions": {"w": "e", "west": "e"}}, "W a second time"),
    ({"directions": {"left": "e"}}, "is not a compass name"),
    ({"directions": {"w": None}}, "must be a compass name"),
    ({"offset": [1, 2]}, "must be a mapping"),
    ({"offset": {"x": 1.5}}, "whole number"),
    ({"offset": {"y": 2049}}, "-2048 to 2048"),
    ({"offset": {"z": 1}}, "is not x, y or a compass name"),
    ({"offset": {"w": 1}}, "must be a mapping"),
    ({"offset": {"w": {"z": 1}}}, "unknown key 'z'"),
    ({"offset": {"w": {"x": 1}, "W": {"y": 1}}}, "W a second time")])
def test_a_slip_is_refused_with_its_line(project, settings, words):
    project.catalog.update(directions=["s", "w", "n", "e"], species={"imp": {"source": settings}})
    error = project.json("list", status=2)["error"]
    assert error["kind"] == "catalog" and error["line"] and words in error["message"]
