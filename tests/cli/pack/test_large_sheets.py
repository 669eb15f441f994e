"""A sheet of over 4 Mi pixels is never in memory whole, and must give what a small one would."""

import os

import numpy as np
import pytest
import xxhash
from PIL import Image

from support.atlases import READERS
from support.memory import SANITIZED, run_in_little_memory
from support.project import Project
from support.runs import SWAPPED
from support.sheets import read_png, shifted, to_sheet

WIDTH, HEIGHT, FRAMES = 260, 290, 7
SHEET, STRIPS = "art/{kind}/{clip}.png", "art/{kind}/{clip}_{direction}.png"
FRAME_FILES = "art/{kind}/{clip}_{direction}_{frame}.png"


def patches(colours=None):
    """Each cell has a patch of noise in a place of its own. One is blank, and one has corners."""
    chance = np.random.default_rng(1)
    palette = chance.integers(1, 256, (colours or 5000, 4), np.uint8)
    cells = np.zeros((8, FRAMES, HEIGHT, WIDTH, 4), np.uint8)
    for cell in cells.reshape(-1, HEIGHT, WIDTH, 4)[1:]:
        y, x = chance.integers(0, 200, 2)
        cell[y:y + 90, x:x + 30] = palette[chance.integers(0, len(palette), (90, 30))]
    cells[3, 3, ::HEIGHT - 1, ::WIDTH - 1] = palette[0]
    return cells


@pytest.fixture
def large(project):
    project.catalog.update(cell={"width": WIDTH, "height": HEIGHT}, pivot={"x": 130, "y": 280})
    project.catalog["clips"]["walk"]["frames"] = FRAMES
    return project


@pytest.mark.parametrize("path, drawn_as, layout, colours", [
    (FRAME_FILES, None, "column", None), (STRIPS, "row", "grid", 200),
    (SHEET, "row", "row", None), (SHEET, "grid", "column", 200), (SHEET, "column", "grid", None)])
def test_any_layout_is_packed_exactly_and_read_back(large, path, drawn_as, layout, colours):
    cells = patches(colours)
    large.catalog.update(output={"layout": layout}, source={"path": path})
    large.add_clip("ogre", "walk", cells, layout=drawn_as)
    large.run("sync")
    expected = to_sheet(cells, layout)
    assert np.array_equal(large.sheet("ogre_walk"), expected)
    [entry] = large.manifest()["assets"]
    assert entry["pixel_hash"] == xxhash.xxh3_64_hexdigest(expected.tobytes())
    # Saved by another program, the sheet has to be decoded to be known.
    Image.fromarray(expected).save(large.sheet_path("ogre_walk"), compress_level=0)
    assert not large.findings("validate", rule="manifest-drift")
    large.run("sync", "--check")


def test_an_indexed_sheet_too_large_to_compress_at_once_is_exact(large):
    cells = np.concatenate([patches(200)] * 4, axis=1)
    large.catalog["source"].update(path=STRIPS, order=list(range(FRAMES)) * 4)
    large.add_clip("ogre", "walk", cells[:, :FRAMES])
    large.catalog["clips"]["walk"]["frames"] = 4 * FRAMES
    large.run("sync")
    with Image.open(large.sheet_path("ogre_walk")) as image:
        assert image.mode == "P"
    assert np.array_equal(large.cells("ogre"), cells)


def test_source_keys_apply_to_a_sheet_that_is_decoded_in_bands(large):
    cells = patches()
    keyed = np.where(cells[..., 3:] > 0, cells, np.uint8([255, 0, 255, 255]))
    large.add_clip("ogre", "walk", keyed)
    large.catalog["source"].update(color_key="#ff00ff", order="reverse")
    large.run("sync")
    assert np.array_equal(large.cells("ogre"), cells[:, ::-1])


def test_a_damaged_large_sheet_is_named_and_nothing_is_written(large):
    [file] = large.add_clip("ogre", "walk", patches())
    file.write_bytes(file.read_bytes()[:-5000])
    assert "walk.png: error: the PNG is cut off" in large.run("sync", status=2).stderr
    assert not large.snapshot()


def test_the_temporary_folder_is_left_empty_and_is_not_needed(large, tmp_path):
    large.add_clip("ogre", "walk", patches())
    (tmp_path / "temporary").mkdir()
    large.run("sync", "--out", "one", env={"TMPDIR": str(tmp_path / "temporary")})
    large.run("sync", "--out", "two", env={"TMPDIR": str(tmp_path / "missing")})
    assert not os.listdir(tmp_path / "temporary")
    one, two = (large.root / out / "generated/sheets/ogre_walk.png" for out in ("one", "two"))
    assert one.read_bytes() == two.read_bytes()


def test_an_atlas_takes_a_clip_over_several_pages(large):
    cells = patches()
    large.catalog["source"]["path"] = STRIPS
    large.add_clip("ogre", "walk", cells)
    large.catalog["exports"] = [{"format": "json-hash", "path": "a.json", "max_size": 400}]
    large.run("sync")
    animations = READERS["json-hash"](large.root / "a.json")
    assert len({frames[0].image for frames in animations.values()}) > 1
    assert np.array_equal([[frame.rebuilt() for frame in animations[f"ogre_walk_{direction}"]]
                           for direction in large.directions], cells)


def faulty_findings(project, pad):
    """Of a creature with faults of several kinds, in a cell with `pad` more pixels all round."""
    project.catalog["clips"] = {"walk": {"frames": 8}, "hit": {"frames": 8}}
    project.catalog["rules"] = {"texture-size": "off"}
    walk, hit = project.draw("brute", "walk").copy(), project.draw("brute", "hit")[SWAPPED]
    walk[2, 3] = shifted(walk[2, 3], x=4)
    walk[5, 1, 2, 2] = 255
    walk[0, 5, 27:29, 23:25] = 0
    project.catalog.update(cell={"width": 48 + 2 * pad, "height": 56 + 2 * pad},
                           pivot={"x": 24 + pad, "y": 47 + pad})
    for clip, cells in (("walk", walk), ("hit", hit)):
        project.add_clip("ogre", clip, np.pad(cells, [(0, 0)] * 2 + [(pad, pad)] * 2 + [(0, 0)]))
    return [[finding[key] for key in ("rule", "asset", "direction", "frame", "value", "fix_safe")]
            for finding in project.findings()]


def test_the_verdicts_are_those_of_the_same_art_in_a_small_cell(tmp_path):
    expected = faulty_findings(Project(tmp_path / "small"), 0)
    assert {"frame-jitter", "stray-pixels", "pinhole", "mirror-pairs"} <= {f[0] for f in expected}
    assert faulty_findings(Project(tmp_path / "large"), 105) == expected


@pytest.mark.skipif(SANITIZED, reason="sanitizers map terabytes for themselves")
@pytest.mark.parametrize("command", [["build"], ["validate"], ["diff", "old"]])
def test_a_job_has_less_memory_than_one_sheet_would_take(large, command):
    sheet_mb = 8 * 8 * FRAMES * WIDTH * HEIGHT * 4 / 1e6
    large.catalog["source"].update(path=STRIPS, order=list(range(FRAMES)) * 8)
    large.add_clip("ogre", "walk", patches())
    large.catalog["clips"]["walk"]["frames"] = 8 * FRAMES
    if command != ["build"]:
        large.run("sync", "--out", "old")
        large.catalog["source"]["order"] = large.catalog["source"]["order"][::-1]
        large.run("sync")
    run_in_little_memory(large, *command, status=1, memory=int(sheet_mb / 2 * 1e6))


@pytest.mark.parametrize("memory", [1, 60])
def test_any_budget_gives_the_same_files(large, memory):
    large.catalog["exports"] = [{"format": "json-hash", "path": "generated/a.json"}]
    for kind in ("ogre", "troll", "wight"):
        large.add_clip(kind, "walk", patches())
    large.run("sync", "--out", "free", "-j1")
    large.run("sync", "-j8", "--memory", memory)
    for name, content in large.snapshot().items():
        assert content == (large.root / "free" / name).read_bytes()
    assert read_png(large.root / "generated/a.png").any()


@pytest.mark.parametrize("value", ["0", "2G", "-5"])
def test_a_budget_that_is_no_number_of_megabytes_is_refused(built, value):
    assert "--memory" in built.run("sync", f"--memory={value}", status=2).stderr
