"""`output.layout: wrap`, against sheets that Pillow pastes together."""

import math
import shutil

import numpy as np
import pytest
import yaml
from numpy.testing import assert_array_equal
from PIL import Image

from support.built import entry_of, refusal, speckles
from support.runs import MANIFEST
from support.sheets import to_sheet, write_png


def pasted(cells, columns):
    frames = [Image.fromarray(frame) for strip in cells for frame in strip]
    width, height = frames[0].size
    sheet = Image.new("RGBA", (columns * width, math.ceil(len(frames) / columns) * height))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index % columns * width, index // columns * height))
    return np.array(sheet)


def wrap(project, max_side):
    project.catalog["output"] = {"layout": "wrap", "max_side": max_side}
    return project


@pytest.fixture
def cells(project):
    """Those of `rat_walk`: 32 of 10x12."""
    project.catalog.update(cell={"width": 10, "height": 12}, pivot={"x": 5, "y": 10})
    art = speckles(8, 4, 10, 12)
    project.add_clip("rat", "walk", art)
    return art


def test_rows_are_as_long_as_max_side_allows_and_follow_a_change_of_it(project, cells):
    for max_side, columns in [(10, 1), (59, 5), (60, 6), (80, 8), (319, 31), (320, 32), (None, 32)]:
        wrap(project, max_side).run("sync")
        assert_array_equal(project.sheet("rat_walk"), pasted(cells, columns))
        entry = entry_of(project, "rat_walk")
        assert (entry["layout"], entry["columns"]) == ("wrap", columns)
    assert project.json("sync")["written"] == []


@pytest.mark.parametrize("width, columns", [(1024, 8), (1025, 7)])
def test_max_side_is_8192_unless_it_is_set(project, width, columns):
    project.catalog.update(cell={"width": width, "height": 1}, pivot={"x": 0, "y": 0},
                           species={"rat": {}}, output={"layout": "wrap"})
    assert project.json("list")["assets"][0]["columns"] == columns


def test_other_layouts_have_no_columns(project, cells):
    project.run("sync")
    assert "columns" not in entry_of(project, "rat_walk") | project.json("list")["assets"][0]
    assert "columns" not in project.run("describe", "rat_walk", status=(0, 1)).stdout


def test_describe_gives_the_columns(project, cells):
    said = wrap(project, 59).run("describe", "rat_walk", status=(0, 1)).stdout
    assert "rat_walk.png, a wrapped grid of 50x84\n  columns   5\n" in said


def test_a_pass_wraps_as_its_colour_does(project, cells):
    mask = speckles(8, 4, 10, 12, seed=1)
    write_png(project.root / "art/rat/walk.mask.png", to_sheet(mask, "grid"))
    project.catalog["passes"] = {"mask": True}
    for max_side in (50, 70):
        wrap(project, max_side).run("sync")
        assert_array_equal(project.sheet("rat_walk.mask"), pasted(mask, max_side // 10))
        assert project.findings("validate", rule="manifest-drift") == []


def test_the_last_row_ends_blank_though_the_source_has_more_in_those_cells(project, cells):
    project.catalog.update(directions=["s"], clips={"walk": {"frames": 6}})
    project.catalog["source"]["columns"] = 4
    write_png(project.root / "art/rat/walk.png", to_sheet(cells[:2], "grid"))
    wrap(project, 40).run("sync")
    assert_array_equal(project.sheet("rat_walk"), pasted([cells[0], cells[1, :2]], 4))


def test_findings_pictures_and_atlases_are_those_of_a_column(faulty):
    def seen():
        findings = faulty.findings()
        faulty.run("preview", "hound_hit", "-o", "preview.png")
        return (findings, faulty.run("ascii", "ogre_walk").stdout,
                [(faulty.root / name).read_bytes() for name in ("preview.png", "atlas.png")])

    faulty.catalog["exports"] = [{"format": "json-hash", "path": "atlas.json"}]
    as_column = seen()
    wrap(faulty, 7 * 48)
    assert seen() == as_column


# What the catalog leaves to the art


@pytest.fixture
def auto(project, cells):
    """The art is 6x8, and so the cell 8x10."""
    project.catalog.update(cell="auto", pivot=None, clips={"walk": {"frames": "auto"}})
    project.catalog["source"].update(frame_size={"width": 10, "height": 12}, layout="grid",
                                     origin={"x": 5, "y": 10})
    return project


def test_the_cell_and_frames_may_come_from_the_art_and_then_from_the_manifest(auto, cells):
    wrap(auto, 47).run("sync")
    assert_array_equal(auto.sheet("rat_walk"), pasted(cells[:, :, 1:-1, 1:-1], 5))
    findings = auto.findings("validate")
    assert not {"sheet-size", "manifest-drift"} & {finding["rule"] for finding in findings}
    shutil.rmtree(auto.root / "art")
    shutil.rmtree(auto.root / ".monster-assets")
    assert auto.json("list")["assets"][0]["columns"] == 5
    assert [f["message"] for f in auto.findings("validate")] == [f["message"] for f in findings]


def test_a_cell_from_the_art_must_fit_max_side(auto):
    wrap(auto, 8).run("sync")
    error = refusal(wrap(auto, 7))
    assert "'rat_walk' is 8 px wide, but `output.max_side` is 7" in error["message"]
    assert "at least 8" in error["hint"]


# Outputs that are out of date


@pytest.mark.parametrize("output, words", [
    ({"layout": "wrap", "max_side": 70}, "does not wrap at `output.max_side`, which is 70"),
    ({"layout": "column"}, "is a wrapped grid, but `output.layout` is column")])
def test_sheets_that_were_wrapped_otherwise_are_one_finding(project, cells, output, words):
    project.add_clip("rat", "hit", cells[:, :3])
    wrap(project, 50).run("sync")
    project.catalog["output"] = output
    [finding] = project.findings("validate", rule="sheet-size")
    assert words in finding["message"] and "1 more asset" in finding["message"]


def test_a_grid_that_has_lost_a_frame_is_not_called_wrapped(project, cells):
    project.catalog.update(output={"layout": "grid"}, clips={"walk": {"frames": 9}})
    for kind in ("rat", "imp"):
        project.add_clip(kind, "walk", speckles(8, 9, 10, 12))
    project.run("sync")
    project.catalog["clips"]["walk"]["frames"] = 8
    [finding] = project.findings("validate", rule="sheet-size")
    assert "the sheet is 90x96, but a grid of 8 directions x 8 frames" in finding["message"]


@pytest.mark.parametrize("line, words", [
    ("  columns: 6\n", "`columns` is 6 but the catalog gives 5"), ("", "`columns` is missing")])
def test_the_manifests_columns_are_checked(project, cells, line, words):
    wrap(project, 50).run("sync")
    project.write(MANIFEST, project.manifest_path.read_text().replace("  columns: 5\n", line))
    [finding] = project.findings("validate", rule="manifest-drift")
    assert words in finding["message"]


# diff


@pytest.mark.parametrize("before, after, fields", [
    (50, 50, {}), (50, 70, {"columns": (5, 7)}),
    (None, 70, {"layout": ("column", "wrap"), "columns": (None, 7)}),
    (50, None, {"layout": ("wrap", "column"), "columns": (5, None)})])
def test_diff_reads_each_side_by_its_own_columns(project, cells, before, after, fields):
    project.catalog["output"] = before and {"layout": "wrap", "max_side": before}
    project.run("sync", "--out", "old")
    cells[7, 3, 5, 5] = (1, 2, 3, 255)
    project.add_clip("rat", "walk", cells)
    project.catalog["output"] = after and {"layout": "wrap", "max_side": after}
    project.run("sync")
    [changed] = project.json("diff", "old", "-o", "diff.png", status=1)["changed"]
    assert {key: (both["before"], both["after"])
            for key, both in changed["fields"].items()} == fields
    assert [(frame["direction"], frame["frame"], frame["pixels"])
            for frame in changed["frames"]] == [("se", 3, 1)]


@pytest.mark.parametrize("columns, words", [
    (None, "needs 'columns'"), (0, "columns' must be"), (2 ** 31 - 1, "past the limit"),
    (6, "its manifest describes one of 60x72")])
def test_diff_refuses_columns_that_are_not_the_sheets(project, cells, columns, words):
    wrap(project, 50).run("sync")
    project.run("sync", "--out", "old")
    manifest = project.manifest()
    manifest["assets"][0]["columns"] = columns
    project.write(f"old/{MANIFEST}", yaml.safe_dump(manifest))
    assert words in project.run("diff", "old", status=2).stderr
