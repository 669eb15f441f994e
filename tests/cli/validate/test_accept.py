"""`accept`: what it records, how long that holds, and how accepted findings are shown."""

import json
import re
import shlex
import shutil

import numpy as np
import pytest
import xxhash

from support.accepted import accepted, entries, found, passes, path_of
from support.ci_readers import junit_cases, read_github
from support.creatures import COMPASS
from support.runs import CACHE, assert_builds_as_from_nothing, populate, retouch
from support.sheets import read_png, shifted, write_png

SWAP = ("hound_hit", "mirror-pairs")


def touch_edge(cells):
    cells = cells.copy()
    cells[2, 1, 30, 0] = 255
    return cells


@pytest.fixture
def off_centre(project):
    """One finding, which speaks for both clips of the ogre."""
    populate(project)
    for clip in ("walk", "hit"):
        project.add_clip("ogre", clip, shifted(project.draw("brute", clip), x=4))
    assert found(project) == [("ogre_walk", "rose-centering")]
    return project


def test_old_art_passes_once_accepted_with_no_sync_before_and_no_source_art_after(swapped):
    said = swapped.run("accept", "--reason", "old art").stdout
    assert "added mirror-pairs: hound_hit" in said and "sheet" not in said
    assert swapped.snapshot() == {}
    assert "0 errors, 0 warnings, 1 accepted" in swapped.run("build", "--strict").stdout
    assert_builds_as_from_nothing(swapped)
    shutil.rmtree(swapped.root / "art")
    shutil.rmtree(swapped.root / CACHE)
    report = swapped.json("validate", "--strict")
    assert (report["errors"], report["warnings"], report["findings"]) == (0, 0, [])
    assert [(f["asset"], f["rule"], f["reason"]) for f in report["accepted"]] == [
        (*SWAP, "old art")]


def test_the_hash_is_the_one_that_the_manual_defines(project):
    project.add_species("imp")
    cells = touch_edge(project.draw())
    cells[3, 2] = 0
    cells[0, 0, 3, 5] = (9, 8, 7, 1)
    project.add_clip("imp", "walk", cells)
    project.run("accept")
    wanted = 0
    for direction, strip in zip(COMPASS, cells):
        for cell in strip:
            ys, xs = cell[..., 3].nonzero()
            place, box = (0, 0, 0, 0), cell[:0]
            if len(xs):
                box = cell[ys.min():ys.max() + 1, xs.min():xs.max() + 1]
                place = (xs.min() - 24, ys.min() - 47, box.shape[1], box.shape[0])
            pixels = xxhash.xxh3_64_hexdigest((box * (box[..., 3:] > 0)).tobytes())
            words = " ".join(map(str, [direction, *place, pixels]))
            wanted = xxhash.xxh3_64_intdigest(words.encode(), seed=wanted)
    assert entries(project) == [
        {"asset": "imp_walk", "rule": "empty-cell", "pixels": f"{wanted:016x}", "reason": ""}]


def test_correct_art_gets_no_file_and_an_empty_list(built):
    assert built.json("accept")["written"] == [] and not path_of(built).exists()
    assert built.json("build")["accepted"] == []
    assert "accepted" not in built.run("build").stdout


def test_it_lapses_with_one_pixel_says_so_and_is_renewed_with_its_reason(swapped):
    swapped.run("accept", "--reason", "old art")
    retouch(swapped.root / "art/hound/walk_w_1.png")
    assert passes(swapped)
    retouch(swapped.root / "art/hound/hit_s_0.png")
    [finding] = swapped.json("build", status=1)["findings"]
    assert "lapsed" in finding["message"] and "hound_hit changed" in finding["message"]
    swapped.run("accept")
    assert passes(swapped) and [entry["reason"] for entry in entries(swapped)] == ["old art"]


def test_a_dry_run_tells_a_renewal_from_a_new_fault_and_writes_nothing(swapped):
    assert "1 finding would be accepted" in swapped.run("accept", "--dry-run").stdout
    assert not path_of(swapped).exists()
    swapped.run("accept")
    before = path_of(swapped).read_bytes()
    retouch(swapped.root / "art/hound/hit_s_0.png")
    swapped.add_clip("ogre", "hit", shifted(swapped.draw("brute", "hit"), y=-5))
    report = swapped.json("accept", "--dry-run")
    assert {entry["rule"]: entry["renewed"] for entry in report["added"]} == {
        "mirror-pairs": True, "floor-line": False}
    lines = swapped.run("accept", "--dry-run").stdout.splitlines()[:-1]
    assert report["written"] == [] and path_of(swapped).read_bytes() == before
    for finding, line in zip(report["accepted"], lines, strict=True):
        verb = "renewed" if finding["rule"] == "mirror-pairs" else "added"
        assert line.startswith(f"{verb} {finding['rule']}: {finding['asset']}")
        assert finding["message"] in line
    assert swapped.run("accept").stdout.splitlines()[:-1] == lines


def renew_as_hinted(project):
    project.run("accept")
    for path in project.root.glob("art/*/*.png"):
        retouch(path)
    lapsed = project.findings("build", "--catalog", project.root / "catalog.yaml")
    assert lapsed
    for finding in lapsed:
        command = re.search("to accept it again, run `monster-assets (.*)`", finding["hint"])[1]
        project.run(*shlex.split(command), cwd=project.root.parent)
    assert passes(project)


def test_a_lapsed_finding_on_a_clip_or_a_pair_gives_the_command_that_renews_it(faulty):
    renew_as_hinted(faulty)


def test_a_lapsed_finding_on_a_species_gives_the_command_that_renews_it(off_centre):
    renew_as_hinted(off_centre)


@pytest.mark.parametrize("folders", [["generated"], ["generated", "manifests"]])
def test_outputs_that_are_not_built_go_unmentioned(built, folders):
    for folder in folders:
        shutil.rmtree(built.root / folder)
    assert built.run("accept").stdout == "nothing to add or drop; 0 findings accepted\n"


def test_a_sheet_that_is_out_of_date_is_mentioned(built):
    retouch(built.root / "art/hound/hit_s_0.png")
    assert "out of date; run `monster-assets build`" in built.run("accept").stdout


def test_fix_says_why_it_skips_an_accepted_finding(swapped):
    swapped.run("accept")
    said = swapped.run("fix", "hound", "hit", "--unsafe").stdout
    assert "applied 0 fixes" in said and "skipped 1 accepted finding (to fix one, first" in said
    assert "accepted finding" not in swapped.run("fix", "ogre").stdout


def test_it_lapses_when_the_pivot_moves(swapped):
    swapped.run("accept")
    assert passes(swapped)
    swapped.catalog["pivot"] = {"x": 24, "y": 46}
    assert "lapsed" in swapped.findings(rule="mirror-pairs")[0]["message"]


def test_it_holds_when_the_layout_changes_and_when_another_clip_grows_an_auto_cell(swapped):
    swapped.catalog["cell"] = "auto"
    swapped.catalog["source"].update(frame_size={"width": 48, "height": 56},
                                     origin={"x": 24, "y": 47})
    swapped.run("accept")
    swapped.run("build")
    before = swapped.sheet("hound_hit").shape
    retouched = swapped.root / "art/hound/walk_s_0.png"
    pixels = read_png(retouched)
    pixels[2, 24] = 255
    write_png(retouched, pixels)
    assert accepted(swapped) == [SWAP] and swapped.sheet("hound_hit").shape != before
    swapped.catalog["output"] = {"layout": "grid"}
    assert accepted(swapped) == [SWAP]


def test_another_fault_of_the_same_rule_in_the_same_pixels_is_new(project):
    project.catalog["source"].update(frame_size={"width": 32, "height": 40},
                                     origin={"x": 16, "y": 39})
    project.catalog.update(directions=["s"], rules={"floor-line": "off"})
    cells = np.zeros((1, 4, 40, 32, 4), np.uint8)
    cells[:, :, 10:39, 8:24] = cells[:, 2, 10:39, 8:] = (90, 140, 60, 255)
    project.add_clip("block", "walk", cells)
    project.run("accept")
    assert [entry["check"] for entry in entries(project)] == ["cut"] and passes(project)
    project.catalog["rules"]["edge-clearance"] = {"limit": 9}
    assert found(project) == accepted(project) == [("block_walk", "edge-clearance")]
    assert set(junit_cases(project.run("validate", "--format", "junit", status=1).stdout)) >= {
        "block_walk: edge-clearance", "block_walk: edge-clearance (2)"}


def test_a_finding_on_a_whole_species_holds_for_each_clip_and_lapses_with_any(off_centre):
    off_centre.run("accept")
    assert passes(off_centre)
    assert accepted(off_centre, "validate", "ogre", "hit") == [("ogre_hit", "rose-centering")]
    assert off_centre.json("accept", "ogre", "hit")["written"] == []
    retouch(off_centre.root / "art/ogre/hit.png")
    [finding] = off_centre.findings()
    assert finding["asset"] == "ogre_walk" and "ogre_hit changed" in finding["message"]
    off_centre.add_clip("ogre", "hit", off_centre.draw("brute", "hit"))
    assert passes(off_centre)


def test_a_new_clip_with_its_species_accepted_fault_is_not_accepted(off_centre):
    off_centre.run("accept")
    off_centre.add_clip("ogre", "idle", shifted(off_centre.draw("brute", "hit"), x=4))
    off_centre.catalog["species"]["ogre"]["clips"]["idle"]["fps"] = 5
    [finding] = off_centre.findings()
    assert "not in ogre_idle" in finding["message"]


def test_a_turned_model_has_no_fix_and_still_speaks_for_each_clip(project):
    populate(project)
    project.catalog["species"]["ogre"]["model"] = {"path": "ogre.blend"}
    project.write("ogre.blend", "")
    for clip in ("walk", "hit"):
        project.add_clip("ogre", clip, np.roll(project.draw("brute", clip), 1, axis=0))
    [finding] = project.findings(rule="direction-order")
    assert finding["fix"] is None
    project.run("accept", "--rule", "direction-order")
    assert [entry["asset"] for entry in entries(project)] == ["ogre_hit", "ogre_walk"]


def test_a_stray_colour_in_several_clips_lapses_with_the_one_that_is_not_named(project):
    populate(project).catalog["species"]["ogre"]["identity"] = {"palette": {"skin": "#0000ff"}}
    assert found(project) == [("ogre_walk", "palette")]
    project.run("accept")
    assert passes(project) and passes(project, "validate", "ogre", "hit")
    retouch(project.root / "art/ogre/hit.png")
    assert found(project) == [("ogre_walk", "palette")]


def test_accepted_lookalikes_pass_in_any_selection_and_order(project):
    for kind in "abc":
        project.add_species(kind)
    project.run("accept")
    assert len(accepted(project)) == 2
    for kind in "abc":
        assert passes(project, "validate", kind)
        assert project.json("describe", f"{kind}_walk")["findings"] == []
        assert project.json("accept", kind)["written"] == []
    project.catalog["species"] = dict(reversed(project.catalog["species"].items()))
    assert passes(project) and project.json("accept")["written"] == []


def test_a_new_twin_is_a_new_finding_even_behind_an_accepted_one(project):
    for kind in "ab":
        project.add_species(kind)
    project.run("accept")
    assert passes(project)
    project.add_species("new", variant_of="a")
    project.catalog["species"] = {kind: project.catalog["species"][kind]
                                  for kind in ("a", "new", "b")}
    [finding] = project.findings()
    assert "b has the silhouette of new" in finding["message"]
    project.run("accept")
    assert passes(project)
    retouch(project.root / "art/a/walk.png")
    assert "a_walk changed" in project.findings()[0]["message"]


def test_a_pair_is_kept_if_the_other_species_has_no_art_here(project):
    for kind in "ab":
        project.add_species(kind)
    project.run("accept")
    shutil.rmtree(project.root / "art/a")
    assert project.json("accept", "b")["dropped"] == []


def test_a_fix_leaves_out_the_move_that_is_accepted(project):
    populate(project)
    project.add_clip("ogre", "hit", shifted(project.draw("brute", "hit"), x=4, y=-5))
    both = project.findings(rule="floor-line")[0]["fix"]["offset"]
    assert both["x"] == -4 and both["y"] > 0
    project.run("accept", "--rule", "rose-centering")
    assert [f["fix"] for f in project.findings()] == [{"offset": {"x": 0, "y": both["y"]}}]


def test_findings_that_are_not_about_art_remain_even_behind_accepted_blanks(built):
    cells = built.draw("brute", "hit").copy()
    cells[0, 1] = 0
    built.add_clip("ogre", "hit", cells)
    built.catalog["rules"] = {"string-id": {"paths": ["src"]}}
    built.write("src/game.c", 'const char *id = "ogre_hit";')
    built.run("sync")
    assert "not about art, which cannot be accepted: string-id" in built.run("accept").stdout
    assert found(built) == [("ogre_hit", "string-id")]
    assert [entry["rule"] for entry in entries(built)] == ["empty-cell"]


def test_only_the_selection_is_added_and_dropped_and_reasons_stay(faulty):
    def recorded():
        return {(entry["asset"], entry["rule"]): entry["reason"] for entry in entries(faulty)}

    faulty.run("accept", "hound", "hit", "--reason", "first")
    assert recorded() == {SWAP: "first"}
    said = faulty.run("accept", "--rule", "floor-line", "--reason", "second").stdout
    assert "not accepted: silhouette-iou" in said
    faulty.run("accept", "--reason", "third")
    everything = {SWAP: "first", ("ogre_hit", "floor-line"): "second",
                  ("twin_walk", "silhouette-iou"): "third"}
    assert recorded() == everything
    assert "edit accepted.yaml" in faulty.run("accept", "--reason", "fourth").stdout
    faulty.add_clip("hound", "hit", faulty.draw("hound", "hit"))
    del faulty.catalog["species"]["twin"]
    faulty.run("accept", "ogre")
    faulty.run("accept", "--rule", "floor-line")
    assert recorded() == everything
    assert len(faulty.json("accept")["dropped"]) == 2
    assert recorded() == {("ogre_hit", "floor-line"): "second"}


@pytest.mark.parametrize("words, hint", [
    (["huond"], "`hound`"), (["hound", "hti"], "`hit`"), (["--rule", "floorline"], "`floor-line`"),
    (["--rule", "coverage"], "--explain coverage")])
def test_a_wrong_name_gets_the_nearest(swapped, words, hint):
    error = swapped.json("accept", *words, status=2)["error"]
    assert error["kind"] == "usage" and hint in error["hint"] and not path_of(swapped).exists()


def test_each_format_shows_it_as_accepted_beside_a_real_finding(swapped):
    def sarif():
        [run] = json.loads(swapped.run("build", "--format", "sarif", status=1).stdout)["runs"]
        return {result["ruleId"]: result for result in run["results"]}

    swapped.catalog["rules"] = {"stray-pixels": "off"}
    swapped.add_clip("ogre", "walk", touch_edge(swapped.draw("brute")))
    before = sarif()
    reason = 'a <b> & "c"\n::error::d'
    swapped.run("accept", "hound", "--reason", reason)
    assert sarif() == {
        "edge-clearance": before["edge-clearance"] | {"suppressions": []},
        "mirror-pairs": before["mirror-pairs"] | {"suppressions": [
            {"kind": "external", "status": "accepted", "justification": reason}]}}
    printable = reason.replace("\n", "\\n")
    cases = junit_cases(swapped.run("build", "--format", "junit", status=1).stdout)
    [skip] = cases["hound_hit: mirror-pairs"]
    assert skip.tag == "skipped" and skip.get("message").startswith("accepted: hound_hit")
    assert skip.get("message").endswith(printable) and "hound_hit" not in cases
    log = swapped.run("build", "--format", "github", status=1).stdout
    assert [remark.file for remark in read_github(log)] == ["art/ogre/walk.png"]
    described = swapped.run("describe", "hound_hit").stdout
    for text in (log, described, swapped.run("build", status=1).stdout):
        assert "accepted mirror-pairs: hound_hit" in text and printable in text
    assert "FAILS" not in described and "  accepted\n" in described
    assert "accepted" not in swapped.run("build", "-q", status=1).stdout
    assert "1 finding and 1 accepted" in swapped.run("report", "-o", "r.html").stdout


def test_many_accepted_findings_take_few_lines_unless_asked_for(project):
    for number in range(9):
        project.add_species(f"imp{number}")
    project.run("accept")
    brief, full = (project.run("build", *flags).stdout for flags in ([], ["-v"]))
    assert brief.count("accepted silhouette-iou") == 5 and "accepted 3 more" in brief
    assert full.count("accepted silhouette-iou") == 8


@pytest.mark.parametrize("game", ["7kaa", "freedoom", "lpc"])
def test_a_real_game_passes_strictly_once_accepted(corpus, project, game):
    shutil.copytree(corpus / "games" / game, project.root, dirs_exist_ok=True)
    project.catalog = None
    project.run("accept")
    assert passes(project) and project.json("accept")["written"] == []
    for kind in {asset["kind"] for asset in project.json("list")["assets"]}:
        assert passes(project, "validate", kind)
