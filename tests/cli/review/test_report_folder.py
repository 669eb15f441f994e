"""The folder that `report -o DIR/` writes. tests/browser uses its page."""

import shutil

import numpy as np
import pytest

from support.project import contents
from support.reports import report
from support.sheets import cleared

OGRE = ["report-art/ogre_walk.0.js", "report-art/ogre_walk.small.0.js"]


@pytest.fixture
def pair(project):
    project.add_species("ogre")
    project.add_species("hound", "hound")
    return project


def files(project):
    return contents(project.root / "site", ".")


def names(project):
    return sorted(name.removeprefix("./") for name in files(project))


def test_a_folder_has_what_one_file_has(pair):
    page, folder = report(pair), report(pair, output="site/")
    assert folder.path == pair.root / "site/index.html"
    assert folder.data == page.data and set(folder.scripts) == {"data", "module"}
    for asset in ("ogre_walk", "hound_walk"):
        assert np.array_equal(folder.cells(asset), page.cells(asset))


def test_a_folder_that_is_there_needs_no_slash(pair):
    (pair.root / "site").mkdir()
    assert "wrote site/index.html" in pair.run("report", "ogre", "-o", "site").stdout
    assert names(pair) == ["index.html", *OGRE]


@pytest.mark.parametrize("cell, frames", [((1400, 30), 5), ((20, 1100), 3), ((4, 1100), 1)])
def test_a_large_sheet_is_cut_into_pieces_that_browsers_decode(project, cell, frames):
    project.catalog.update(cell=dict(zip(("width", "height"), cell)), pivot={"x": 0, "y": 0},
                           directions=["s", "w", "n", "e", "se"])
    cells = np.zeros((5, frames, cell[1], cell[0], 4), np.uint8)
    for slot, frame in np.ndindex(5, frames):
        cells[slot, frame] = (40 * slot, 40 * frame, 9, 255)
    project.add_clip("worm", "walk", cells)
    page = report(project, output="site/")
    for name in page.clips["worm_walk"]["art"]["pieces"]:
        assert max(page.piece(name).shape) <= 4096
    assert np.array_equal(page.cells("worm_walk")[:5 * frames], cleared(np.concatenate(cells)))
    thumbnail = page.cells("worm_walk", "thumbnail")
    assert max(thumbnail.shape) <= 224
    assert np.array_equal(thumbnail[:, 0, 0, :3], cells[:, 0, 0, 0, :3])


def test_a_second_run_removes_its_stale_art_and_nothing_else(pair):
    pair.run("report", "-o", "site/")
    art = pair.root / "site/report-art"
    shutil.copy(art / "hound_walk.0.js", art / "kept.js")
    shutil.copy(art / "hound_walk.0.js", pair.root / "hound_walk.0.js")
    (art / "link.js").symlink_to("kept.js")
    for name in ("notes.txt", "report-art/bat_walk.0.js", "report-art/inner/a.js"):
        pair.write(f"site/{name}", "mine")
    pair.write("site/report-art/empty.js", "")
    pair.write(f"site/report-art/.monster-assets-{2 ** 31 - 1}-0.tmp", "of a run that was killed")
    before = names(pair)
    pair.run("report", "ogre", "-o", "site/")
    assert sorted(set(before) - set(names(pair))) == [
        f"report-art/.monster-assets-{2 ** 31 - 1}-0.tmp",
        "report-art/hound_walk.0.js", "report-art/hound_walk.small.0.js"]
    assert (pair.root / "hound_walk.0.js").exists()


@pytest.mark.parametrize("name", ["index.html", *OGRE])
def test_a_file_of_somebody_else_is_not_replaced(pair, name):
    pair.write(f"site/{name}", "mine")
    before = files(pair)
    error = pair.json("report", "-o", "site/", status=2)["error"]
    assert error["file"] == f"site/{name}" and "did not make" in error["message"]
    assert files(pair) == before


def test_an_output_of_the_project_is_not_replaced(pair):
    pair.catalog["output"] = {"header": "site/index.html"}
    assert "the header" in pair.run("report", "-o", "site/", status=2).stderr


def test_a_file_in_the_folders_place_is_left(pair):
    mine = pair.write("site", "mine")
    assert "is not a folder" in pair.run("report", "-o", "site/", status=2).stderr
    assert mine.read_text() == "mine"


def test_unreadable_art_leaves_the_last_folder(pair):
    pair.run("report", "-o", "site/")
    before = files(pair)
    pair.add_species("ogre", "brute")
    pair.write("art/hound/walk.png", "no picture")
    pair.run("report", "-o", "site/", status=2)
    assert files(pair) == before
