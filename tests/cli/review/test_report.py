"""The file that `report` writes. tests/browser uses the page."""

import json
import os
import shutil

import numpy as np
import pytest
import yaml

from support.blocks import blocks, pillar
from support.project import REPOSITORY, Project
from support.reports import report
from support.sheets import cleared, to_sheet, write_png
from support.windows import nameable


@pytest.mark.parametrize("layout", ["column", "row", "grid"])
def test_the_page_holds_the_exact_art_and_needs_no_other_file(project, layout):
    project.catalog["output"] = {"layout": layout}
    cells = project.add_species("ogre")["walk"]
    page = report(project)
    assert np.array_equal(page.cells("ogre_walk"), cleared(np.concatenate(cells)))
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


def test_each_pair_has_the_verdict_of_the_rule(project):
    project.catalog["rules"] = {"duplicate-direction": "off"}
    project.add_clip("tall", "walk", pillar())
    project.add_clip("copy", "walk", pillar())
    project.add_clip("small", "walk", blocks((21, 31, 27, 49)))
    project.add_clip("tinted", "walk", pillar())
    project.catalog["species"]["tinted"]["variant_of"] = "tall"
    gappy = pillar()
    gappy[0, 0] = 0
    project.add_clip("gappy", "walk", gappy)
    data = report(project).data
    assert data["verdicts"] == ["", "e", "rr", "?er", "????"]
    [scaled] = [each for each in data["findings"] if each.get("resized")]
    assert scaled["asset"] == "small_walk" and data["iou"][2][0] == round(1000 * scaled["value"])


def test_a_pass_has_its_exact_art(project):
    normal = project.add_species("ogre", passes={"normal": {"path": "n.png"}})["walk"].copy()
    normal[..., :3] = (128, 100, 255)
    write_png(project.root / "n.png", to_sheet(normal, "grid"))
    page = report(project)
    assert page.clips["ogre_walk"]["passes"]["normal"]["pieces"] == ["ogre_walk.normal.0"]
    assert np.array_equal(page.piece("ogre_walk.normal.0"), cleared(to_sheet(normal, "grid")))


def test_a_pass_that_is_not_drawn_yet_stops_nothing(project):
    project.add_species("ogre", passes={"normal": {"path": "n.png"}})
    clip = report(project).clips["ogre_walk"]
    assert clip["passes"] == {} and list(clip["pass_troubles"]) == ["normal"]


def test_a_models_points_are_those_of_an_export_and_a_lost_lock_stops_nothing(project):
    shutil.copytree(REPOSITORY / "catalog", project.root, dirs_exist_ok=True)
    project.catalog = yaml.safe_load((project.root / "catalog.yaml").read_text())
    del project.catalog["output"]
    project.catalog["exports"] = [{"format": "json-hash", "path": "atlas.json"}]
    project.run("sync")
    frames = json.loads((project.root / "atlas.json").read_text())["frames"]
    [strike] = report(project, "brute").clips["brute_attack"]["points"]
    exported = frames["brute_attack_sw_3"]["points"]["strike"]
    assert strike["cells"][6 + 3] == [exported["x"], exported["y"]]

    project.write("render.lock", "[")
    clip = report(project, "brute").clips["brute_attack"]
    assert clip["points"] == [] and "'strike'" in clip["track_trouble"]


def test_the_page_is_the_same_from_any_folder_and_with_any_threads(project, tmp_path):
    project.add_species("ogre")
    project.add_species("twin")
    assert report(project, "-j", 1).data["findings"][0]["twin"] == "ogre"
    project.run("report", "-c", project.root / "catalog.yaml", "-o", "b.html", "-j", 4,
                cwd=tmp_path)
    assert (tmp_path / "b.html").read_bytes() == (project.root / "report.html").read_bytes()


def test_odd_paths_stay_text(tmp_path):
    project = Project(tmp_path / nameable(os.fsdecode(b"caf\xe9 \xe2\x80\xa8")))
    path = nameable("</script><!--<script>'\"&lt;@SCRIPT@/walk.png")
    project.add_clip("ogre", "walk", blocks((0, 10, 48, 49)), path=path)
    page = report(project)
    assert [values.get("id") for tag, values in page.tags if tag == "script"] == [
        "data", "ogre_walk.0", "ogre_walk.small.0", None]
    assert page.data["findings"][0]["file"] == path


@pytest.mark.parametrize("args, words", [
    ((), "report needs -o FILE"),
    (("-o", "report.png"), "must end in .html"),
    (("-o", "report"), "in / for a folder"),
    (("-o", "header.html"), "the header"),
    (("ogre", "orge", "-o", "a.html"), "did you mean `ogre`?"),
    (("ogre_walk", "-o", "a/"), "that is an asset"),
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


def test_a_selection_has_its_own_art_and_findings_alone(project):
    project.catalog["rules"] = {"silhouette-iou": "off", "texture-size": {"limit": 50}}
    for kind in ("ant", "bee", "cat", "dog", "elk"):
        project.add_clip(kind, "walk", blocks((0, 10, 48, 49)))
    project.write("art/cat/walk.png", "no picture")
    page = report(project, "dog", "bee", "dog")
    assert list(page.clips) == ["bee_walk", "dog_walk"]
    assert {name.split(".")[0] for name in page.scripts} == {"data", "module", *page.clips}
    assert len(page.data["iou"]) == 2

    project.catalog["species"] = {"bee": {}, "dog": {}}
    alone = project.json("report", "-o", "alone.html")
    assert {"edge-clearance", "texture-size"} <= {each["rule"] for each in alone["findings"]}
    assert [(each["asset"], each["message"]) for each in page.data["findings"]] == [
        (each["asset"], each["message"]) for each in alone["findings"]]


def test_a_selection_needs_no_art_of_the_others_even_to_find_their_cells(project):
    project.add_species("ogre")
    ghost = {"cell": "auto", "source": {"path": "{direction}{frame}.png"}}
    project.catalog["species"] = {"ghost": ghost, "ogre": {}}
    assert project.json("report", "ogre", "-o", "a.html")["findings"] == []
    assert project.json("report", "-o", "a.html", status=2)["error"]["kind"] == "missing"


def test_a_twin_outside_the_selection_brings_its_reference_clip(project):
    project.catalog["clips"]["hit"] = {"frames": 2}
    ogre = project.add_species("ogre")
    project.add_species("hound", "hound")
    project.add_species("twin")
    page = report(project, "twin")
    assert [(each["asset"], each["twin"]) for each in page.data["findings"]] == [
        ("twin_walk", "ogre")]
    assert list(page.clips) == ["twin_walk", "twin_hit", "ogre_walk"]
    assert np.array_equal(page.cells("ogre_walk"), cleared(np.concatenate(ogre["walk"])))
    assert len(report(project, "twin", "ogre").data["findings"]) == 1


def test_a_page_past_100_mb_gets_a_warning_that_names_both_ways_out(project):
    # Noise does not compress, so each clip is 4 * 2^20 bytes, and a third more in base64.
    noise = np.random.default_rng(0).integers(0, 256, (1024, 1024, 4), np.uint8)
    noise[..., 3] = noise[..., 3] % 127 + 1
    write_png(project.root / "noise.png", noise)
    project.catalog.update(
        cell={"width": 1024, "height": 1024}, pivot={"x": 0, "y": 0}, directions=["s"],
        source={"path": "noise.png"}, species={"imp": {}},
        clips={f"c{number}": {"frames": 1} for number in range(19)})
    warning = project.json("report", "-o", "a.html")["size_warning"]
    assert warning["bytes"] == (project.root / "a.html").stat().st_size > 100e6
    assert "100 MB" in warning["message"]
    assert "-o report/" in warning["hint"] and "KIND..." in warning["hint"]
    assert project.run("report", "-o", "a.html", "--quiet").stdout == (
        f"a.html: warning: {warning['message']}\n  hint: {warning['hint']}\n")
    project.catalog["clips"] = {"c0": {"frames": 1}}
    assert project.json("report", "-o", "a.html")["size_warning"] is None
