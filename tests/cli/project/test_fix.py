"""`fix` writes the safe fixes into the catalog, builds, and reports what remains."""

import fcntl
import os
import re
import shlex
import shutil
import stat
import subprocess
import time

import numpy as np
import pytest
import yaml

from support.chance import seeded
from support.ci_readers import READERS
from support.creatures import COMPASS, creature
from support.project import REPOSITORY, contents, run_binary
from support.runs import SWAPPED, finish, leftovers, stamps, start
from support.sheets import shifted

CLIPS = ("walk", "attack", "hit")


@pytest.fixture(scope="module")
def hound():
    """Its clips start in one stance, which tells their heights to the pixel."""
    art = {clip: creature("hound", clip).copy() for clip in CLIPS}
    for cells in art.values():
        cells[:, 0] = art["walk"][:, 0]
    return art


def swapped(cells):
    return cells[SWAPPED]


def aside(cells):
    return shifted(cells, x=3)


def east_aside(cells):
    cells = cells.copy()
    cells[6] = shifted(cells[6], x=4)
    return cells


def faint_pixel_then_aside(cells):
    """Moving it back would push a pixel that is no part of the silhouette out of the cell."""
    cells = aside(cells)
    cells[0, 0, 20, 1] = (90, 60, 30, 20)
    return cells


def lay_out(project, art, **faults):
    """Saves the catalog, which later runs then leave to `fix`."""
    project.catalog["clips"] = {clip: {"frames": cells.shape[1]} for clip, cells in art.items()}
    for clip, cells in art.items():
        project.add_clip("hound", clip, faults.get(clip, lambda same: same)(cells))
    project.save()
    settings, project.catalog = project.catalog, None
    return settings


def text_of(project):
    return (project.root / "catalog.yaml").read_bytes()


def hound_entry(project):
    return yaml.safe_load(text_of(project))["species"]["hound"]


def assert_restored(project, art):
    for clip, cells in art.items():
        assert np.array_equal(project.sheet(f"hound_{clip}").reshape(cells.shape), cells), clip


FAULTS = {
    "swap": swapped,
    "reversal": lambda cells: cells[[0, 7, 6, 5, 4, 3, 2, 1]],
    "shift": aside,
    "one view": east_aside,
    "swap and shift": lambda cells: aside(swapped(cells)),
    "a swap that hides a shifted view": lambda cells: east_aside(swapped(cells)),
    "two shifts": lambda cells: shifted(cells, x=3, y=-5),
}


@pytest.mark.parametrize("path", ["art/{kind}/{clip}.png", "art/{clip}/{direction}_{frame}.png"])
@pytest.mark.parametrize("fault", FAULTS)
def test_the_pixels_are_restored_and_a_second_run_changes_nothing(project, hound, fault, path):
    project.catalog["source"]["path"] = path
    lay_out(project, hound, attack=FAULTS[fault])
    art = contents(project.root, "art")
    report = project.json("fix", "--strict")
    assert report["findings"] == [] and report["left_for_unsafe"] == 0
    assert {(fix["asset"], fix["fix_safe"]) for fix in report["applied"]} == {
        ("hound_attack", True)}
    assert_restored(project, hound)
    assert contents(project.root, "art") == art
    before = stamps(project.root)
    assert project.json("fix", "--unsafe")["applied"] == []
    assert stamps(project.root) == before


@seeded(12)
def test_on_badly_spoiled_art_it_ends_and_a_second_run_changes_nothing(project, hound, chance):
    def spoil(cells):
        cells = cells[chance.choice([SWAPPED, chance.sample(range(8), 8), range(8)])]
        for slot in chance.sample(range(8), chance.randint(0, 5)):
            cells[slot] = shifted(cells[slot], chance.randint(-4, 4), chance.randint(-5, 2))
        return cells

    project.catalog["rules"] = {"direction-shift": {"limit": chance.choice([0.1, 1, 2])},
                                "rose-centering": {"limit": chance.choice([0.1, 1])}}
    lay_out(project, hound, **dict.fromkeys(CLIPS, spoil))
    at_first = project.findings()
    safely = project.json("fix", status=(0, 1))
    assert len(safely["findings"]) < len(at_first) or not safely["applied"]
    for command in (["fix"], ["fix", "--unsafe"]):
        project.run(*command, status=(0, 1))
        once = text_of(project)
        assert project.json(*command, status=(0, 1))["applied"] == [] and text_of(project) == once


def test_json_and_text_say_what_was_applied(project, hound):
    lay_out(project, hound, attack=aside)
    assert project.json("fix", "--dry-run")["applied"] == [
        {"rule": "rose-centering", "asset": "hound_attack", "fix": {"offset": {"x": -3, "y": 0}},
         "fix_scope": "clip", "fix_safe": True, "fix_frames": None}]
    lines = project.run("fix").stdout.splitlines()
    assert lines[0].startswith("fixed hound_attack: the creature turns about a point right")
    assert lines[-1].startswith("applied 1 fix; wrote 5 of 5 files; checked 3 assets: 0 errors")
    assert hound_entry(project) == {"clips": {"attack": {"source": {"offset": {"x": -3}}}}}


def test_a_fault_of_every_clip_is_fixed_in_the_species(project, hound):
    lay_out(project, hound, **dict.fromkeys(CLIPS, aside))
    assert "run `monster-assets fix hound`," in project.run("build", status=1).stdout
    project.run("fix", "hound")
    assert hound_entry(project) == {"source": {"offset": {"x": -3}}}
    assert_restored(project, hound)


def test_one_move_serves_clips_whose_directions_differ(project, hound):
    project.catalog["species"]["hound"] = {
        "clips": {"hit": {"source": {"directions": [COMPASS[slot] for slot in SWAPPED]}}}}
    lay_out(project, hound, walk=aside, attack=aside, hit=lambda cells: aside(swapped(cells)))
    assert [fix["fix_scope"] for fix in project.json("fix")["applied"]] == ["species"]
    assert_restored(project, hound)


def test_a_species_with_a_null_source_is_fixed_clip_by_clip(project, hound):
    settings = lay_out(project, hound, **dict.fromkeys(CLIPS, aside))
    settings["source"]["color_key"] = "#ff00ff"
    settings["species"]["hound"] = {"source": None, "clips": {
        clip: {"source": {"path": f"art/hound/{clip}.png"}} for clip in CLIPS}}
    project.write("catalog.yaml", yaml.safe_dump(settings))
    project.run("fix", "--unsafe")
    assert hound_entry(project)["source"] is None
    assert_restored(project, hound)


def test_a_wrong_offset_is_removed_and_not_set_to_zero(project, hound):
    project.catalog["species"]["hound"] = {"clips": {"hit": {"source": {"offset": {"x": 3}}}}}
    lay_out(project, hound)
    project.run("fix")
    assert hound_entry(project) == {"clips": {"hit": {"source": {}}}}


def test_a_kind_and_a_clip_change_no_other_clip(project, hound):
    lay_out(project, hound, attack=swapped, hit=aside)
    assert project.json("fix", "hound", "attack")["findings"] == []
    assert list(hound_entry(project)["clips"]) == ["attack"]


def test_the_reference_clip_alone_does_not_move_its_species(project, hound):
    lay_out(project, hound, **dict.fromkeys(CLIPS, aside))
    before = text_of(project)
    shown = project.run("fix", "hound", "walk", "--unsafe", status=1).stdout
    assert "run `monster-assets fix hound`" in shown and text_of(project) == before


def test_an_accepted_finding_is_not_fixed(project, hound):
    lay_out(project, hound, attack=aside, hit=swapped)
    project.run("accept", "hound", "attack")
    report = project.json("fix", "--unsafe")
    assert [fix["asset"] for fix in report["applied"]] == ["hound_hit"]
    assert [finding["asset"] for finding in report["accepted"]] == ["hound_attack"]


def test_a_fix_that_cuts_a_faint_pixel_needs_unsafe(project, hound):
    lay_out(project, hound, attack=faint_pixel_then_aside)
    before = text_of(project)
    assert project.run("fix", status=1).stdout.endswith("; 1 fix left for --unsafe\n")
    report = project.json("fix", status=1)
    assert [finding["fix_safe"] for finding in report["findings"]] == [False]
    assert report["left_for_unsafe"] == 1 and text_of(project) == before
    assert [fix["fix_safe"] for fix in project.json("fix", "--unsafe")["applied"]] == [False]
    assert_restored(project, hound)


def test_cell_auto_makes_room_for_a_faint_pixel(project, hound):
    settings = lay_out(project, hound, attack=faint_pixel_then_aside)
    settings["source"].update(frame_size={"width": 48, "height": 56}, origin={"x": 24, "y": 47})
    project.write("catalog.yaml", yaml.safe_dump({**settings, "cell": "auto"}))
    assert [finding["fix_safe"] for finding in project.findings()] == [True]
    assert project.json("fix")["findings"] == []
    assert (project.sheet("hound_attack")[..., 3] == 20).sum() == 1


def test_a_move_of_the_species_must_not_cut_a_clip_that_leaves_the_ground(project, hound):
    project.catalog["species"]["hound"] = {"clips": {"hit": {"grounded": False}}}
    lay_out(project, hound, walk=aside, attack=aside, hit=faint_pixel_then_aside)
    assert [(f["fix_scope"], f["fix_safe"]) for f in project.findings()] == [("species", False)]


def test_a_fix_that_brings_a_new_finding_is_unsafe(project, hound):
    def nearly_at_the_edge(cells):
        cells = aside(cells)
        cells[0, 0, 20, 3] = (90, 60, 30, 255)
        return cells

    project.catalog["rules"] = {"stray-pixels": "off"}
    lay_out(project, hound, attack=nearly_at_the_edge)
    assert [finding["fix_safe"] for finding in project.findings()] == [False]
    assert "or causes a new one" in project.run("validate", status=1).stdout
    assert [f["rule"] for f in project.findings("fix", "--unsafe")] == ["edge-clearance"]


def test_a_safe_fix_leaves_out_the_move_of_an_unsafe_one(project, hound):
    lay_out(project, hound, attack=lambda cells: shifted(faint_pixel_then_aside(cells), y=-5))
    assert [(finding["fix"]["offset"], finding["fix_safe"]) for finding in project.findings()] == [
        ({"x": 0, "y": 5}, True), ({"x": -3, "y": 5}, False)]
    project.run("fix", status=1)
    assert hound_entry(project)["clips"]["attack"] == {"source": {"offset": {"y": 5}}}


def test_a_swap_is_not_offered_if_a_direction_s_offset_would_then_cut_the_art(project, hound):
    def swapped_with_one_view_at_the_top(cells):
        cells = swapped(cells)
        cells[2] = shifted(cells[2], y=1 - top)
        return cells

    rows = np.flatnonzero(swapped(hound["attack"])[2, ..., 3].any(axis=(0, 2)))
    top = int(rows[0])
    project.catalog["species"]["hound"] = {
        "clips": {"attack": {"source": {"offset": {"w": {"y": top - 1}}}}}}
    lay_out(project, hound, attack=swapped_with_one_view_at_the_top, hit=aside)
    report = project.json("fix", "--unsafe", status=1)
    assert [fix["asset"] for fix in report["applied"]] == ["hound_hit"]
    [swap] = report["findings"]
    assert (swap["rule"], swap["fix"]) == ("mirror-pairs", None)
    assert "`source.offset`" in swap["hint"]


def test_a_mirrored_source_is_moved_in_every_direction(project, hound):
    settings = lay_out(project, hound)
    for clip, cells in hound.items():
        project.catalog = settings
        project.add_clip("hound", clip, shifted(cells, y=-5 if clip == "attack" else 0)[:5])
    settings["source"].update(mirror=True, directions=COMPASS[:5])
    assert [fix["fix"] for fix in project.json("fix")["applied"]] == [{"offset": {"x": 0, "y": 5}}]
    assert np.array_equal(project.cells("hound", "attack")[:5], hound["attack"][:5])


def test_validate_needs_no_art_and_no_cache_to_tell_what_is_safe(project, hound):
    lay_out(project, hound, attack=faint_pixel_then_aside, hit=swapped)
    expected = [("hound_attack", False), ("hound_hit", True)]

    def verdicts(*command):
        return [(finding["asset"], finding["fix_safe"]) for finding in project.findings(*command)]

    assert verdicts("build") == verdicts("build") == expected
    shutil.rmtree(project.root / "art")
    shutil.rmtree(project.root / ".monster-assets")
    assert verdicts("validate") == expected
    assert verdicts("validate", "hound", "hit") == expected[1:]


def test_a_finding_with_no_fix_has_null_for_fix_safe(faulty):
    assert [finding["fix_safe"] for finding in faulty.findings(rule="silhouette-iou")][0] is None


@pytest.mark.parametrize("form", ["text", *READERS])
def test_a_finding_names_its_command(project, hound, form):
    lay_out(project, hound, attack=faint_pixel_then_aside, hit=swapped)
    shown = project.run("build", "--format", form, status=1).stdout
    assert "fix: run `monster-assets fix hound hit`, or merge this" in shown
    assert ("fix: this edit cuts off faint pixels; if you want it, run "
            "`monster-assets fix hound attack --unsafe`") in shown


def test_the_command_works_from_another_folder_and_keeps_the_outputs_there(project, hound):
    lay_out(project, hound, hit=swapped)
    project.save()
    game, name = project.root.parent, "Jo's $art (new).yaml"
    shutil.copy(project.root / "catalog.yaml", project.root / name)
    options = ["--catalog", f"{project.root.name}/{name}", "--out", "my build", "--default-paths"]
    shown = run_binary("build", *options, cwd=game, status=1).stdout
    words = shlex.split(re.search("fix: run `monster-assets (.*)`", shown)[1])
    assert words == ["fix", "hound", "hit", *options]
    assert "applied 1 fix" in run_binary(*words, cwd=game).stdout
    assert not (project.root / "generated").exists()


@pytest.mark.parametrize("form", READERS)
def test_what_remains_comes_in_each_format(project, hound, form):
    lay_out(project, hound, attack=faint_pixel_then_aside, hit=swapped)
    [remark] = READERS[form](project.run("fix", "--format", form, status=1).stdout)
    assert "hound_attack" in remark.text


def test_a_dry_run_writes_nothing_and_prints_a_diff_for_patch(project, hound):
    lay_out(project, hound, attack=swapped, hit=aside)
    before = stamps(project.root)
    done = project.run("fix", "--dry-run")
    assert stamps(project.root) == before
    assert done.stderr.startswith("would apply 2 fixes;")
    assert project.json("fix", "--dry-run")["diff"] == done.stdout
    subprocess.run(["patch", "-p0"], input=done.stdout.encode(), cwd=project.root, check=True)
    assert project.run("fix", "--dry-run").stdout == ""
    project.run("build", "--strict")
    assert_restored(project, hound)


def test_a_dry_run_refuses_a_report(project, hound):
    lay_out(project, hound)
    assert "--report" in project.run("fix", "--dry-run", "--report", "a.xml", status=2).stderr
    assert not (project.root / "a.xml").exists()


def test_a_read_only_catalog_stays_as_it_was(project, hound):
    lay_out(project, hound, attack=aside)
    (project.root / "catalog.yaml").chmod(0o444)
    before = contents(project.root, ".")
    error = project.json("fix", status=2)["error"]
    assert error["file"] == "catalog.yaml" and "read-only" in error["message"]
    assert contents(project.root, ".") == before


def test_a_catalog_that_changed_meanwhile_stays_as_it_was(project, hound):
    lay_out(project, hound, attack=aside)
    edited = text_of(project) + b"# saved from an editor\n"
    # Runs take turns at the output folder, so `fix` waits there with its edits made.
    folder = os.open(project.root, os.O_RDONLY)
    fcntl.flock(folder, fcntl.LOCK_EX)
    process = start(project, "fix")
    while process.poll() is None and f" {process.pid} " not in open("/proc/locks").read():
        time.sleep(0.01)
    project.write("catalog.yaml", edited)
    os.close(folder)
    status, _, errors = finish(process)
    assert status == 2 and "changed while `fix` ran" in errors
    assert text_of(project) == edited and project.snapshot() == {} and not leftovers(project.root)


def test_nothing_is_written_if_other_art_does_not_pack(project, hound):
    project.catalog["species"]["ghost"] = {}
    lay_out(project, hound, attack=aside)
    before = contents(project.root, ".")
    assert "ghost" in project.run("fix", "hound", status=2).stderr
    assert contents(project.root, ".") == before


def test_the_catalog_keeps_its_mode_and_its_link(project, hound):
    lay_out(project, hound, attack=aside)
    link, real = project.root / "catalog.yaml", project.root / "real name.yaml"
    link.rename(real)
    link.symlink_to(real.name)
    real.chmod(0o640)
    assert project.run("fix", "--dry-run").stdout.startswith("--- real name.yaml\t\n")
    project.run("fix")
    assert link.is_symlink() and stat.S_IMODE(real.stat().st_mode) == 0o640
    assert b"offset" in real.read_bytes()


def assert_left_alone(folder, tmp_path):
    catalog = tmp_path / "copy/catalog.yaml"
    catalog.parent.mkdir()
    for entry in folder.iterdir():
        if entry.name != catalog.name:
            (catalog.parent / entry.name).symlink_to(entry)
    shutil.copyfile(folder / catalog.name, catalog)
    run_binary("fix", "--out", tmp_path / "out", cwd=catalog.parent, status=(0, 1))
    assert catalog.read_bytes() == (folder / "catalog.yaml").read_bytes(), folder


def test_the_sample_catalog_is_left_alone(tmp_path):
    assert_left_alone(REPOSITORY / "catalog", tmp_path)


@pytest.mark.parametrize("game", ["real-art", "games/7kaa", "games/freedoom", "games/lpc"])
def test_a_correct_games_catalog_is_left_alone(corpus, tmp_path, game):
    assert_left_alone(corpus / game, tmp_path)
