"""The file that `report` writes. tests/browser uses the page."""

import base64
import io
import json
import os
from html.parser import HTMLParser

import numpy as np
import pytest

from support.blocks import blocks, pillar
from support.project import Project
from support.sheets import cleared, read_png, to_sheet


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.scripts = [], []
        self.feed(path.read_text(encoding="utf-8"))
        self.data = json.loads(self.scripts[0])

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        if self.cdata_elem == "script":
            self.scripts.append(text)


def report(project, *args):
    project.run("report", "-o", "report.html", *args)
    return Page(project.root / "report.html")


@pytest.mark.parametrize("layout", ["column", "row", "grid"])
def test_the_page_holds_the_exact_art_and_needs_no_other_file(project, layout):
    project.catalog["output"] = {"layout": layout}
    cells = project.add_species("ogre")["walk"]
    page = report(project)
    png = base64.b64decode(page.data["species"][0]["clips"][0]["png"], validate=True)
    assert np.array_equal(read_png(io.BytesIO(png)), cleared(to_sheet(cells, "grid")))
    links = [values[key] for _, values in page.tags for key in ("src", "href") if key in values]
    assert links == ["data:,"]
    assert sorted(os.listdir(project.root)) == ["art", "catalog.yaml", "report.html"]


def test_findings_are_those_of_build_and_do_not_fail_it(project):
    project.add_clip("ogre", "walk", blocks((0, 10, 48, 49)))
    result = project.json("report", "-o", "report.html")
    assert result["written"] == ["report.html"]
    assert result["errors"] and result["findings"] == project.findings()


def test_the_matrix_holds_the_iou_of_every_pair(project):
    project.add_clip("tall", "walk", pillar())
    project.add_clip("half", "walk", blocks((19, 34, 29, 49)))
    project.add_clip("wide", "walk", blocks((4, 19, 44, 49)))
    assert report(project).data["iou"] == [[], [500], [250, 125]]


def test_the_page_is_the_same_from_any_folder_and_with_any_threads(project, tmp_path):
    project.add_species("ogre")
    project.add_species("twin")
    assert report(project, "-j", 1).data["findings"][0]["twin"] == "ogre"
    project.run("report", "-c", project.root / "catalog.yaml", "-o", "b.html", "-j", 4,
                cwd=tmp_path)
    assert (tmp_path / "b.html").read_bytes() == (project.root / "report.html").read_bytes()


def test_odd_paths_stay_text(tmp_path):
    project = Project(tmp_path / os.fsdecode(b"caf\xe9 \xe2\x80\xa8"))
    path = "</script><!--<script>'\"&lt;@SCRIPT@/walk.png"
    project.add_clip("ogre", "walk", blocks((0, 10, 48, 49)), path=path)
    page = report(project)
    assert len(page.scripts) == 2
    assert page.data["findings"][0]["file"] == path


@pytest.mark.parametrize("args, words", [
    ((), "report needs -o FILE"),
    (("-o", "report.png"), "must end in .html"),
    (("-o", "header.html"), "the header"),
])
def test_an_unfit_output_is_refused(project, args, words):
    project.add_species("ogre")
    project.catalog["output"] = {"header": "header.html"}
    assert words in project.run("report", *args, status=2).stderr


def test_unreadable_art_leaves_the_last_report(project):
    project.add_species("ogre")
    last = project.write("report.html", "last")
    project.write("art/ogre/walk.png", "no picture")
    assert "art/ogre/walk.png" in project.run("report", "-o", "report.html", status=2).stderr
    assert last.read_text() == "last"
