"""`diff`, on blocks of colour in which each edit changes a known number of pixels."""

import shutil

import numpy as np
import pytest
import yaml

from support.runs import MANIFEST, sheet
from support.sheets import read_png, write_png

W, N, E = 2, 4, 6
INK, OTHER = (200, 30, 40, 255), (10, 220, 90, 255)
MARKS = {"added": (176, 240, 255), "removed": (255, 146, 36), "recoloured": (144, 108, 214)}
OLD_MANIFEST, OLD_SHEET = f"old/{MANIFEST}", f"old/{sheet('ogre_walk')}"


def blocks(frames=4):
    """A 4x4 block in each 12x10 cell, with a pixel that tells the cells apart."""
    cells = np.zeros((8, frames, 10, 12, 4), np.uint8)
    cells[:, :, 4:8, 4:8] = INK
    for direction, frame in np.ndindex(8, frames):
        cells[direction, frame, 7, 7] = (direction, frame, 0, 255)
    return cells


@pytest.fixture
def built(project):
    project.catalog.update(cell={"width": 12, "height": 10}, pivot={"x": 6, "y": 8})
    project.add_clip("ogre", "walk", blocks())
    project.run("sync", "--out", "old")
    project.run("sync")
    return project


def redraw(project, cells, kind="ogre"):
    project.add_clip(kind, "walk", cells)
    project.run("sync")


def edit(project, name, old, new):
    text = (project.root / name).read_text()
    assert old in text
    project.write(name, text.replace(old, new))


def touched_up():
    cells = blocks()
    cells[W, 1, 0, 0:3] = OTHER
    cells[W, 1, 4, 4:6] = 0
    cells[W, 1, 5, 5, 3] = 254
    return cells


def picture(project, *args, status=1):
    assert project.json("diff", "old", "-o", "d.png", *args, status=status)["written"] == ["d.png"]
    return read_png(project.root / "d.png")[..., :3]


def count(pixels, colour):
    return int((pixels == colour[:3]).all(-1).sum())


@pytest.mark.parametrize("old", ["old", "old/", OLD_MANIFEST, "."])
def test_equal_outputs_have_no_differences(built, old):
    assert built.run("diff", old).stdout == "no differences in 1 asset\n"
    assert built.json("diff", old) == {
        "ok": True, "changed": [], "added": [], "removed": [], "unchanged": 1, "written": []}


def test_pixels_are_counted_by_kind(built):
    redraw(built, touched_up())
    assert built.json("diff", "old", status=1)["changed"] == [{
        "asset": "ogre_walk", "fields": {},
        "frames": [{"direction": "w", "frame": 1, "change": "changed", "pixels": 6,
                    "pixels_added": 3, "pixels_removed": 2, "pixels_recolored": 1}]}]


def test_text_joins_frames_into_ranges_and_directions_into_groups(built):
    cells = blocks(6)
    cells[W, 1:4, 0, 0] = OTHER
    cells[np.ix_([N, E], [0, 2, 3], [0], [0, 1])] = OTHER
    redraw(built, cells)
    assert built.run("diff", "old", status=1).stdout.splitlines() == [
        "ogre_walk: changed", "  frames: 4 -> 6", "  W frames 1-3: 3 pixels",
        "  N, E frames 0, 2-3: 12 pixels", "  all directions, frames 4-5: added",
        "1 asset changed, 0 added, 0 removed, 0 unchanged"]


def test_a_renamed_species_is_added_and_removed(built):
    built.catalog["species"].clear()
    redraw(built, blocks(), "troll")
    report = built.json("diff", "old", "-o", "d.png", status=1)
    assert (report["added"], report["removed"], report["changed"]) == (
        ["troll_walk"], ["ogre_walk"], [])


def test_settings_change_no_frame(built):
    compass = built.directions
    built.catalog.update(directions=compass[::-1], output={"layout": "grid"})
    built.catalog["clips"]["walk"].update(fps=12.5, loop=False)
    redraw(built, blocks()[::-1])
    assert built.json("diff", "old", status=1)["changed"] == [{
        "asset": "ogre_walk", "frames": [], "fields": {
            "fps": {"before": 10, "after": 12.5}, "loop": {"before": True, "after": False},
            "directions": {"before": list(compass), "after": list(compass[::-1])},
            "layout": {"before": "column", "after": "grid"}}}]


def test_dropped_directions_are_removed_frames(built):
    built.catalog["directions"] = ["s", "w", "n", "e"]
    redraw(built, blocks()[::2])
    assert "  SW, NW, NE, SE frames 0-3: removed\n" in built.run("diff", "old", status=1).stdout


@pytest.mark.parametrize("pivot_x, changed_frames", [(9, 0), (8, 32)])
def test_cells_of_other_sizes_are_aligned_on_their_pivots(built, pivot_x, changed_frames):
    built.catalog.update(cell={"width": 16, "height": 8}, pivot={"x": pivot_x, "y": 6})
    redraw(built, np.pad(blocks()[:, :, 2:], [(0, 0), (0, 0), (0, 0), (3, 1), (0, 0)]))
    [asset] = built.json("diff", "old", "-o", "d.png", status=1)["changed"]
    assert asset["fields"]["cell"]["after"] == {"width": 16, "height": 8}
    assert asset["fields"]["pivot"] == {"before": {"x": 6, "y": 8}, "after": {"x": pivot_x, "y": 6}}
    assert [frame["pixels_added"] for frame in asset["frames"]] == [4] * changed_frames


def test_only_visible_pixels_count_and_not_hashes_or_bytes(built):
    pixels = read_png(built.root / OLD_SHEET)
    pixels[0, 0] = (9, 9, 9, 0)
    write_png(built.root / OLD_SHEET, pixels)
    built.run("diff", "old")
    pixels[0, 0] = OTHER
    write_png(built.root / OLD_SHEET, pixels)
    assert "  S frame 0: 1 pixel\n" in built.run("diff", "old", status=1).stdout
    shutil.copy(built.sheet_path("ogre_walk"), built.root / OLD_SHEET)
    edit(built, OLD_MANIFEST, 'pixel_hash: "', 'pixel_hash: "0')
    built.run("diff", "old")


def test_the_old_manifest_is_found_at_the_catalogs_path_or_the_default(built):
    built.catalog["output"] = {"manifest": "data/m.yaml", "sheets": "data/png"}
    built.run("sync")
    built.run("sync", "--out", "moved")
    built.run("diff", "old")
    built.run("diff", "moved")
    assert f"no manifest at data/m.yaml or {MANIFEST}" in built.run("diff", "art", status=2).stderr


def test_a_manifest_may_have_a_bom_crlf_and_quoted_numbers(built):
    edit(built, OLD_MANIFEST, "fps: 10", 'fps: "10.0"')
    edit(built, OLD_MANIFEST, "frames: 4", "frames: '4'")
    edit(built, OLD_MANIFEST, "../generated/sheets/", "..\\generated\\sheets\\")
    text = (built.root / OLD_MANIFEST).read_text()
    built.write(OLD_MANIFEST, "\ufeff" + text.replace("\n", "\r\n"))
    built.run("diff", "old")


@pytest.mark.parametrize("fields, cause", [
    ({"frames": 10**12}, "past the limit of 256"),
    ({"frame_width": 2048, "frame_height": 2048, "frames": 256}, "256 Mi pixels"),
    ({"frame_width": -1}, "'ogre_walk.frame_width' must be"),
    ({"pivot_x": 2**31}, "'ogre_walk.pivot_x' must be"),
    ({"fps": "10,5"}, "'ogre_walk.fps' must be"),
    ({"directions": []}, "no directions"),
    ({"sheet": None}, "needs 'sheet'"),
    ({"id": ["a"]}, "must be the ID"),
])
def test_a_bad_entry_is_named(built, fields, cause):
    manifest = built.manifest()
    manifest["assets"][0].update(fields)
    built.write(OLD_MANIFEST, yaml.safe_dump(manifest))
    error = built.json("diff", "old", status=2)["error"]
    assert error["file"] == OLD_MANIFEST and error["line"] and cause in error["message"]


@pytest.mark.parametrize("text, cause", [
    ("", "not a manifest"), ("version: 1", "no list of 'assets'"), ("version: 2", "upgrade"),
    ("version: 1\nassets: [3]", "must be a mapping"), ("assets: [", "error"),
])
def test_a_bad_manifest_is_named(built, text, cause):
    built.write(OLD_MANIFEST, text)
    errors = built.run("diff", "old", status=2).stderr
    assert OLD_MANIFEST in errors and cause in errors


def test_an_asset_listed_twice_is_refused(built):
    manifest = built.manifest()
    manifest["assets"] *= 2
    built.write(OLD_MANIFEST, yaml.safe_dump(manifest))
    assert "listed twice" in built.run("diff", "old", status=2).stderr


@pytest.mark.parametrize("damage, kind", [
    (lambda path: path.unlink(), "missing"),
    (lambda path: path.write_bytes(path.read_bytes()[:60]), "image"),
    (lambda path: write_png(path, read_png(path)[1:]), "image"),
])
def test_a_bad_sheet_is_named(built, damage, kind):
    damage(built.root / OLD_SHEET)
    error = built.json("diff", "old", status=2)["error"]
    assert (error["file"], error["kind"]) == (OLD_SHEET, kind)


@pytest.mark.parametrize("name", [MANIFEST, sheet("ogre_walk")])
def test_missing_current_outputs_call_for_sync(built, name):
    (built.root / name).unlink()
    error = built.json("diff", "old", status=2)["error"]
    assert error["file"] == name and "monster-assets sync" in error["hint"]


def test_a_manifest_copied_without_its_sheets_is_refused(built):
    shutil.copy(built.manifest_path, built.root / "manifests/old.txt")
    redraw(built, touched_up())
    assert "old pixels are gone" in built.run("diff", "manifests/old.txt", status=2).stderr


@pytest.mark.parametrize("args", [[""], ["nowhere"], ["old", "--zoom", 2], ["old", "-o", "d.txt"]])
def test_mistaken_arguments_are_refused(built, args):
    assert built.json("diff", *args, status=2)["error"]["hint"]


@pytest.mark.parametrize("name", [
    OLD_SHEET, sheet("ogre_walk"), "art/ogre/walk.png", "old/art/ogre/walk.png"])
def test_the_picture_overwrites_no_art(built, name):
    shutil.copytree(built.root / "art", built.root / "old/art")
    before = (built.root / name).read_bytes()
    assert "would overwrite" in built.run("diff", "old", "-o", name, status=2).stderr
    assert (built.root / name).read_bytes() == before


def test_the_picture_shows_both_sides_and_marks_each_pixel(built):
    redraw(built, touched_up())
    once, twice = picture(built, "--zoom", 1), picture(built, "--zoom", 2)
    # The legend is the same size at any zoom, and each pixel of art grows by three.
    grown = {name: (count(twice, mark) - count(once, mark)) / 3 for name, mark in MARKS.items()}
    assert grown == {"added": 3, "removed": 2, "recoloured": 1}
    assert count(twice, OTHER) == 3 * 4


def test_a_picture_of_no_differences_replaces_a_stale_one(built):
    redraw(built, touched_up())
    assert count(picture(built), OTHER)
    redraw(built, blocks())
    plain = picture(built, status=0)
    assert plain.shape[0] < 60 and not count(plain, OTHER)


def test_the_picture_of_a_huge_change_stops_growing(built):
    shapes = []
    for species in (20, 40):
        for index in range(species):
            built.add_clip(f"imp{index}", "walk", blocks())
        built.run("sync", "--out", "old")
        for kind in built.catalog["species"]:
            built.add_clip(kind, "walk", np.roll(blocks(), 1 + species // 40, axis=3))
        built.run("sync")
        shapes.append(picture(built).shape)
    assert shapes[0] == shapes[1]
