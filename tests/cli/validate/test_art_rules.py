"""Each rule about the art fires on its fault and is quiet just inside its limit."""

import numpy as np
import pytest

from support.blocks import blocks, pillar
from support.creatures import COMPASS, PLANS
from support.sheets import read_png, shifted, write_png


def only(findings):
    assert len(findings) == 1, findings
    return findings[0]


def fields(finding, *keys):
    return tuple(finding[key] for key in keys)


def add_clips(project, kind, **clips):
    project.catalog["clips"] = {clip: {"frames": 4} for clip in clips}
    for clip, cells in clips.items():
        project.add_clip(kind, clip, cells)


def test_correct_creatures_have_no_finding(project):
    project.catalog["clips"].update(attack={"frames": 3}, death={"frames": 3, "grounded": False})
    for plan in PLANS:
        project.add_species(plan, plan)
    assert project.findings("build", "--strict") == []


@pytest.mark.parametrize("rows, columns", [(1, 0), (0, 1)])
def test_sheet_size_fires_one_pixel_off_and_hides_the_rest(project, rows, columns):
    project.add_species("ogre")
    assert project.findings() == []
    sheet = project.sheet_path("ogre_walk")
    write_png(sheet, np.pad(read_png(sheet), ((0, rows), (0, columns), (0, 0))))
    finding = only(project.findings("validate"))
    assert fields(finding, "rule", "asset", "file") == (
        "sheet-size", "ogre_walk", "generated/sheets/ogre_walk.png")
    assert f"{48 + columns}x{1792 + rows}" in finding["message"]
    assert "48x1792" in finding["message"]


def test_sheet_size_reports_a_missing_sheet(project):
    project.add_species("ogre")
    project.run("sync")
    project.sheet_path("ogre_walk").unlink()
    assert only(project.findings("validate"))["rule"] == "sheet-size"


def test_empty_cell_names_the_blank_frame_and_later_frames_keep_their_numbers(project):
    cells = project.draw()
    cells[2, 1] = 0
    cells[5, 3, 0, 0] = 255
    project.add_clip("ogre", "walk", cells, path="{clip}/{direction}_{frame}.png")
    finding = only(project.findings())
    assert fields(finding, "rule", "direction", "frame", "file") == (
        "empty-cell", "w", 1, "walk/w_1.png")
    assert np.array_equal(project.cells("ogre"), cells)


@pytest.mark.parametrize("alpha, count", [(127, 1), (128, 0)])
def test_empty_cell_goes_by_the_alpha_threshold(project, alpha, count):
    cells = pillar()
    cells[:, 2, ..., 3] = np.minimum(cells[:, 2, ..., 3], alpha)
    project.add_clip("ghost", "walk", cells)
    findings = project.findings(rule="empty-cell")
    assert len(findings) == count
    assert all("frame 2 of every direction" in finding["message"] for finding in findings)


def test_a_tolerated_blank_hides_no_error(project):
    cells = pillar()
    cells[0, 0] = 0
    cells[1, 1, 0, 24] = 255
    project.add_clip("ghost", "walk", cells)
    project.catalog["rules"] = {"empty-cell": "note"}
    assert [f["rule"] for f in project.findings()] == ["empty-cell", "edge-clearance",
                                                       "stray-pixels"]


@pytest.mark.parametrize("edge, touching, clear", [
    ("left", (30, 0), (30, 1)), ("right", (30, 47), (30, 46)),
    ("top", (0, 24), (1, 24)), ("bottom", (55, 24), (54, 24))])
def test_edge_clearance_needs_one_blank_pixel_on_each_side(project, edge, touching, clear):
    project.catalog["rules"] = {"stray-pixels": "off"}
    cells = pillar()
    cells[2, 3][clear] = 255
    project.add_clip("ogre", "walk", cells)
    assert project.findings() == []

    cells[2, 3][touching] = 255
    project.add_clip("ogre", "walk", cells)
    finding = only(project.findings())
    assert f"{edge} edge" in finding.pop("message")
    assert finding.pop("hint")
    assert finding == {
        "rule": "edge-clearance", "severity": "error", "asset": "ogre_walk", "direction": "w",
        "frame": 3, "value": 0, "limit": 1, "file": "art/ogre/walk.png", "line": None, "fix": None,
        "fix_scope": None, "fix_safe": None, "fix_frames": None, "place": None, "marks": []}


def test_edge_clearance_gives_one_finding_for_many_cells(project):
    project.catalog["rules"] = {"stray-pixels": "off"}
    cells = pillar()
    cells[2, 1:, 30, 0] = cells[6, 1, 30, 47] = 255
    project.add_clip("ogre", "walk", cells)
    assert "W frames 1-3; E frame 1" in only(project.findings())["message"]


def test_edge_clearance_blames_an_opaque_background_and_not_the_pose(project):
    cells = pillar()
    cells[..., 3] = 255
    project.add_clip("ogre", "walk", cells)
    [finding] = project.findings(rule="edge-clearance")
    assert "transparent background" in finding["hint"]


def test_edge_clearance_sees_past_the_first_64_columns(project):
    project.catalog["rules"] = {"stray-pixels": "off"}
    project.catalog.update(cell={"width": 130, "height": 56}, pivot={"x": 65, "y": 47})
    cells = blocks((55, 20, 75, 49), cell=(130, 56))
    cells[4, 0, 30, 129] = 255
    project.add_clip("ogre", "walk", cells)
    assert fields(only(project.findings()), "rule", "direction") == ("edge-clearance", "n")


def lifted(floor, extra_directions):
    """A pillar whose floor is an eighth of a pixel higher for each of `extra_directions`."""
    cells = pillar(floor)
    cells[:extra_directions, :, floor - 1] = 0
    return cells


@pytest.mark.parametrize("odd", ["walk", "attack", "hit"])
def test_floor_line_blames_the_odd_clip_past_two_and_a_half_pixels(project, odd):
    clips = {clip: pillar(51) for clip in ("walk", "attack", "hit")}
    add_clips(project, "ogre", **{**clips, odd: lifted(49, 4)})
    assert project.findings() == []

    project.add_clip("ogre", odd, lifted(49, 5))
    finding = only(project.findings())
    assert fields(finding, "rule", "asset", "value", "limit") == (
        "floor-line", f"ogre_{odd}", 2.625, 2.5)
    assert "floats" in finding["message"]


def test_floor_line_tells_a_sunk_clip_from_a_floating_one(project):
    add_clips(project, "ogre", walk=pillar(49), attack=pillar(53), hit=pillar(49))
    finding = only(project.findings())
    assert finding["asset"] == "ogre_attack"
    assert "sinks" in finding["message"] and "4 px up" in finding["hint"]


def test_floor_line_gives_one_finding_for_a_species_that_hovers(project):
    add_clips(project, "ogre", attack=pillar(45), walk=pillar(45))
    assert project.findings("build", rule="floor-line") == []
    add_clips(project, "ogre", attack=lifted(45, 1), walk=lifted(45, 1))
    finding = only(project.findings())
    assert fields(finding, "rule", "asset", "value", "limit") == (
        "floor-line", "ogre_walk", 2.125, 2)


def test_floor_line_spares_flyers_and_ungrounded_clips(project):
    add_clips(project, "ogre", walk=pillar(49), jump=pillar(40))
    assert only(project.findings())["asset"] == "ogre_jump"
    project.catalog["species"]["ogre"]["flying"] = True
    assert project.findings() == []
    project.catalog["species"]["ogre"]["flying"] = False
    project.catalog["clips"]["jump"]["grounded"] = False
    assert project.findings() == []


def test_rose_centering_allows_one_pixel(project):
    project.add_clip("ogre", "walk", shifted(pillar(), x=1))
    assert project.findings() == []

    project.add_clip("ogre", "walk", blocks((20, 19, 31, 49)))
    finding = only(project.findings())
    assert fields(finding, "rule", "value", "limit") == ("rose-centering", 1.5, 1)


def test_a_shifted_clip_is_not_also_called_lopsided(project):
    project.add_clip("ogre", "walk", shifted(project.draw(), x=-5))
    finding = only(project.findings())
    assert finding["rule"] == "rose-centering" and "5 px right" in finding["hint"]


def test_an_ungrounded_clip_only_warns_unless_it_asks_for_an_error(project):
    project.add_clip("ogre", "walk", shifted(pillar(), x=3))
    project.catalog["clips"]["walk"]["grounded"] = False
    assert only(project.findings())["severity"] == "warning"
    project.catalog["clips"]["walk"]["rules"] = {"rose-centering": "error"}
    assert only(project.findings())["severity"] == "error"


def test_default_limits_scale_with_the_creature_and_written_ones_do_not(project):
    project.catalog.update(cell={"width": 96, "height": 112}, pivot={"x": 48, "y": 94})
    project.add_clip("ogre", "walk", blocks((41, 18, 61, 98), cell=(96, 112)))
    assert fields(only(project.findings()), "value", "limit") == (3, 2)
    project.catalog["rules"] = {"rose-centering": {"limit": 2.5}}
    assert fields(only(project.findings()), "value", "limit") == (3, 2.5)


@pytest.mark.parametrize("top, value", [(29, None), (30, 0.475)])
def test_mirror_pairs_wants_half_of_a_pair_to_overlap(project, top, value):
    project.catalog["directions"] = ["s", "w", "n", "e"]
    cells = blocks((19, 9, 29, 49), directions=4)
    cells[3, :, :top] = 0
    project.add_clip("ogre", "walk", cells)
    assert [fields(f, "rule", "direction", "value") for f in project.findings()] == (
        [("mirror-pairs", "w", value)] if value else [])


@pytest.mark.parametrize("directions", [COMPASS, ("n", "e", "s", "w", "ne", "se", "sw", "nw")])
def test_mirror_pairs_names_a_swap_by_the_compass(project, directions):
    project.catalog["directions"] = list(directions)
    cells = project.draw("hound")
    pair = [directions.index("w"), directions.index("nw")]
    cells[pair] = cells[pair[::-1]]
    project.add_clip("hound", "walk", cells)
    finding = only(project.findings())
    assert finding["rule"] == "mirror-pairs"
    assert "W and NW look swapped" in finding["message"]

    project.catalog["rules"] = {"mirror-pairs": {"swap_gain": finding["value"], "limit": 0}}
    assert project.findings() == []


@pytest.mark.parametrize("height, severity, value", [
    (36, "error", 0.9), (35, "note", 0.875), (34, "note", 0.85), (33, None, None)])
def test_silhouette_iou_errs_at_090_and_notes_at_085(project, height, severity, value):
    project.add_clip("ogre", "walk", blocks((19, 9, 29, 49)))
    project.add_clip("troll", "walk", blocks((19, 49 - height, 29, 49)))
    findings = [f for f in project.findings() if "scaled" not in f["message"]]
    assert [fields(f, "rule", "asset", "severity", "value") for f in findings] == (
        [("silhouette-iou", "troll_walk", severity, value)] if severity else [])
    project.run("build", "--strict", status=int(severity == "error"))


def test_silhouette_iou_sees_through_a_nudge_and_another_frame_count(project):
    project.add_clip("ogre", "walk", pillar(frames=3))
    project.add_clip("troll", "walk", shifted(pillar(frames=7), x=1, y=-2))
    assert fields(only(project.findings()), "rule", "value") == ("silhouette-iou", 1)


@pytest.mark.parametrize("lax", ["ogre", "troll"])
def test_the_laxer_setting_of_a_pair_holds(project, lax):
    project.add_clip("ogre", "walk", blocks((19, 9, 29, 49)))
    project.add_clip("troll", "walk", blocks((19, 12, 29, 49)))
    project.catalog["species"][lax]["rules"] = {"silhouette-iou": "warning"}
    assert only(project.findings())["severity"] == "warning"
    project.catalog["species"][lax]["rules"] = {"silhouette-iou": {"limit": 0.95, "note": 0.95}}
    assert project.findings() == []


def test_validating_one_species_still_compares_it_with_the_others(project):
    project.add_species("ogre")
    project.add_species("troll")
    project.add_clip("imp", "walk", blocks((0, 40, 48, 49)))
    project.run("sync")
    finding = only(project.findings("validate", "ogre"))
    assert fields(finding, "rule", "asset") == ("silhouette-iou", "ogre_walk")


def test_rules_that_lack_directions_say_that_they_were_skipped(project):
    project.catalog["directions"] = ["e"]
    project.add_species("hound", "hound")
    report = project.json("build")
    assert {"rose-centering", "mirror-pairs"} <= {skip["rule"] for skip in report["skipped"]}
    assert "skipped mirror-pairs" in project.run("build").stdout
