"""`sync --check` names what `sync` would change, and changes nothing."""

import shutil

import pytest

from support.project import run_binary
from support.runs import BANNER, CACHE, HEADER, MANIFEST, populate, reasons, retouch, sheet, stamps
from support.sheets import write_png


@pytest.fixture(params=["with a cache", "as in a fresh clone"])
def synced(project, request):
    populate(project).run("sync")
    if request.param == "as in a fresh clone":
        shutil.rmtree(project.root / CACHE)
    return project


def check(project, *args, status):
    project.save()
    before = stamps(project.root)
    done = run_binary("sync", "--check", *args, cwd=project.root, status=status)
    assert stamps(project.root) == before
    return done


def test_current_outputs_pass(synced):
    assert reasons(check(synced, status=0).stdout) == {}
    report = synced.json("sync", "--check")
    assert (report["ok"], report["out_of_date"]) == (True, [])


def test_before_any_sync_every_output_is_missing(project):
    why = reasons(check(populate(project), status=1).stdout)
    project.run("sync")
    assert set(why) == set(project.snapshot())
    assert all("missing" in reason for reason in why.values())


CHANGES = {
    "art": (lambda project: retouch(project.root / "art/hound/hit_n_0.png"),
            {sheet("hound_hit"), MANIFEST}),
    "fps": (lambda project: project.catalog["clips"]["hit"].update(fps=3), {HEADER, MANIFEST}),
    "offset": (lambda project: project.catalog["species"]["ogre"].update(
        source={"offset": {"x": 1}}), {sheet("ogre_walk"), sheet("ogre_hit"), MANIFEST}),
    "edited sheet": (lambda project: retouch(project.sheet_path("ogre_hit")), {sheet("ogre_hit")}),
    "deleted sheet": (lambda project: project.sheet_path("ogre_hit").unlink(), {sheet("ogre_hit")}),
    "edited header": (lambda project: project.write(HEADER, f"// {BANNER}\n"), {HEADER}),
    "removed species": (lambda project: project.catalog["species"].pop("ogre"),
                        {sheet("ogre_walk"), sheet("ogre_hit"), HEADER, MANIFEST}),
}


@pytest.mark.parametrize("name", CHANGES)
def test_check_names_exactly_what_sync_then_changes(synced, name):
    change, files = CHANGES[name]
    change(synced)
    why = reasons(check(synced, status=1).stdout)
    assert set(why) == files
    report = synced.json("sync", "--check", status=1)
    assert report["ok"] is False
    assert {entry["file"]: entry["reason"] for entry in report["out_of_date"]} == why
    report = synced.json("sync")
    assert {*report["written"], *report["removed"]} == files
    check(synced, status=0)


def test_quiet_still_names_what_is_out_of_date(synced):
    synced.header_path.unlink()
    assert list(reasons(check(synced, "-q", status=1).stdout)) == [HEADER]


def test_a_sheet_from_another_compressor_is_current(synced):
    write_png(synced.sheet_path("ogre_walk"), synced.sheet("ogre_walk"))
    check(synced, status=0)


def test_text_checked_out_with_crlf_is_current(synced):
    for path in (synced.header_path, synced.manifest_path):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    check(synced, status=0)
    assert synced.json("build")["written"] == []


def test_read_only_outputs_are_judged_like_any_others(synced):
    synced.write(HEADER, "// mine\n").chmod(0o444)
    assert list(reasons(check(synced, status=1).stdout)) == [HEADER]


def test_a_killed_runs_files_are_left_for_sync_to_clear(synced):
    synced.write("generated/sheets/.monster-assets-4194305-0.tmp", "half a sheet")
    check(synced, status=0)


def test_missing_art_is_a_failure_and_not_out_of_date(synced):
    (synced.root / "art/ogre/hit.png").unlink()
    assert "art/ogre/hit.png" in check(synced, status=2).stderr
