"""A kill, a full disk or a second run tears no file, and the next run sets everything right."""

import os
import pty
import random
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest

from support.runs import (CACHE, HEADER, MANIFEST, assert_builds_as_from_nothing, cold_build,
                          finish, leftovers, populate, retouch, start, verdict, warm_build)
from support.sheets import read_png, write_png


@pytest.fixture
def crowd(project):
    """Twelve sheets, which all change with `output.layout`."""
    populate(project)
    for kind in ("biped", "spider", "bat"):
        project.add_species(kind, kind)
    project.add_species("pup", "hound", variant_of="hound")
    project.save()
    return project


def lay_out(project, layout):
    project.catalog["output"] = {"layout": layout}
    project.save()


def add_noise(path):
    """Makes the sheet far larger as a file, with the same silhouette."""
    pixels = read_png(path)
    pixels[..., :3] = np.random.default_rng(0).integers(0, 256, pixels[..., :3].shape)
    write_png(path, pixels)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT],
                         ids=lambda how: how.name)
def test_a_run_killed_at_any_moment_leaves_each_output_old_or_new(crowd, how):
    expected = {}
    for layout in ("row", "grid"):
        lay_out(crowd, layout)
        expected[layout] = cold_build(crowd)
    began = time.monotonic()
    crowd.run("build")
    duration = time.monotonic() - began
    chance = random.Random(how)
    for _ in range(15):
        lay_out(crowd, "row" if crowd.catalog["output"]["layout"] == "grid" else "grid")
        process = start(crowd, "build")
        time.sleep(chance.uniform(0, duration))
        process.send_signal(how)
        process.communicate()
        for name in expected["row"][1]:
            assert (crowd.root / name).read_bytes() in [files[name] for _, files in
                                                        expected.values()], name
        # Going back must not trust whatever the killed run had yet to update, either.
        lay_out(crowd, layout := chance.choice(list(expected)))
        assert warm_build(crowd) == expected[layout]
        assert leftovers(crowd.root) == []


@pytest.mark.parametrize("command", ["sync", "build"])
def test_a_run_with_nothing_to_do_still_clears_a_killed_runs_files(crowd, command):
    crowd.run("build")
    for folder in ("generated", "generated/sheets", "manifests", CACHE,
                   *filter(Path.is_dir, (crowd.root / CACHE).iterdir())):
        crowd.write(f"{folder}/.monster-assets-4194305-0.tmp", "half a file")
    mine = [crowd.write(f"generated/{name}", "mine") for name in ("a.tmp", ".monster-assets-a")]
    crowd.run(command)
    assert leftovers(crowd.root) == []
    assert all(path.exists() for path in mine)


@pytest.mark.parametrize("behind", [CACHE, MANIFEST, HEADER, "generated/sheets"])
def test_a_run_cut_short_between_two_renames_is_made_good(crowd, tmp_path, behind):
    crowd.run("build")
    shutil.copytree(crowd.root, tmp_path / "earlier")
    lay_out(crowd, "grid")
    retouch(crowd.root / "art/ogre/walk.png")
    crowd.run("build")
    (crowd.root / behind).rename(tmp_path / "later")
    (tmp_path / "earlier" / behind).rename(crowd.root / behind)
    assert_builds_as_from_nothing(crowd)


def build_with_files_up_to(project, size):
    return finish(start(project, "build", preexec_fn=lambda: resource.setrlimit(
        resource.RLIMIT_FSIZE, (size, size))))


@pytest.mark.parametrize("size", [1, 1000, 20_000])
def test_a_write_that_fails_part_way_leaves_every_output_as_it_was(crowd, size):
    crowd.run("build")
    before = crowd.snapshot()
    add_noise(crowd.root / "art/ogre/walk.png")
    lay_out(crowd, "grid")
    status, _, errors = build_with_files_up_to(crowd, size)
    assert status == 2 and "generated/" in errors and "cannot write" in errors
    assert crowd.snapshot() == before and leftovers(crowd.root) == []
    assert_builds_as_from_nothing(crowd)


@pytest.mark.parametrize("size", [1, 100])
def test_no_room_for_the_cache_is_no_error(crowd, size):
    crowd.run("build")
    shutil.rmtree(crowd.root / CACHE)
    assert build_with_files_up_to(crowd, size)[0] == 0
    assert leftovers(crowd.root) == []
    assert_builds_as_from_nothing(crowd)
    assert "*" in (crowd.root / CACHE / ".gitignore").read_text()


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", disk]
    if not shutil.which("mount") or subprocess.run(command, capture_output=True).returncode:
        pytest.skip("mounting is not allowed here")
    yield disk
    subprocess.run(["umount", disk], check=True)


def test_a_full_disk_is_named_and_leaves_every_output_as_it_was(crowd, small_disk):
    crowd.run("build", "--out", small_disk)
    before = {path: path.read_bytes() for path in small_disk.glob("[gm]*/**/*.*")}
    filler = small_disk / "filler"
    filler.write_bytes(bytes(shutil.disk_usage(small_disk).free - 8192))
    lay_out(crowd, "grid")
    assert "free some space" in crowd.run("build", "--out", small_disk, status=2).stderr
    assert {path: path.read_bytes() for path in small_disk.glob("[gm]*/**/*.*")} == before
    filler.unlink()
    crowd.run("build", "--out", small_disk)
    crowd.run("sync", "--check", "--out", small_disk)


def test_runs_at_once_take_turns_so_each_file_is_written_once(crowd):
    for layout in ("row", "grid", "column"):
        lay_out(crowd, layout)
        expected = cold_build(crowd)
        runs = [start(crowd, "build", "--format", "json") for _ in range(6)]
        results = [finish(run) for run in runs]
        assert [(status, verdict(output)) for status, output, _ in results] == (
            [(0, expected[0])] * 6)
        assert sum(MANIFEST in output for _, output, _ in results) == 1
        assert crowd.snapshot() == expected[1] and leftovers(crowd.root) == []


def test_runs_of_two_catalogs_on_one_root_each_validate_their_own_outputs(crowd):
    for layout in ("row", "grid"):
        crowd.catalog["output"] = {"layout": layout, "sheets": f"generated/{layout}",
                                   "header": f"generated/{layout}.h",
                                   "manifest": f"manifests/{layout}/monsters.yaml"}
        crowd.run("build")
        shutil.copy(crowd.root / "catalog.yaml", crowd.root / f"{layout}.yaml")
    outcomes = []
    for _ in range(3):
        for folder in ("generated", "manifests"):
            shutil.rmtree(crowd.root / folder)
        runs = [start(crowd, "build", "-c", name) for name in ("row.yaml", "grid.yaml") * 3]
        results = [finish(run) for run in runs]
        assert [status for status, _, _ in results] == [0] * 6, results
        outcomes.append(crowd.snapshot())
    assert outcomes == [outcomes[0]] * 3


def test_any_number_of_threads_gives_the_same_outputs_and_verdict(crowd):
    crowd.add_species("twin", "spider")
    expected = cold_build(crowd)
    for jobs in (1, 3, 16):
        for folder in (CACHE, "generated", "manifests"):
            shutil.rmtree(crowd.root / folder, ignore_errors=True)
        for command in ("build", "build", "validate"):
            done = crowd.run(command, "-j", jobs, "--format", "json", status=1)
            assert (verdict(done.stdout), crowd.snapshot()) == expected


def slow_sync(project, *args, **streams):
    """Suspends the run once it is writing, so that it is long work on any machine."""
    process = start(project, "sync", "-j", "1", *args, **streams)
    while process.poll() is None and not (project.root / "generated").exists():
        time.sleep(0.0005)
    process.send_signal(signal.SIGSTOP)
    time.sleep(0.5)
    process.send_signal(signal.SIGCONT)
    return finish(process)


def on_a_terminal(project, *args):
    screen, terminal = pty.openpty()
    os.set_blocking(screen, False)
    assert slow_sync(project, *args, stderr=terminal)[0] == 0
    with open(screen, "rb", buffering=0) as reader, open(terminal, "wb"):
        return b"".join(iter(lambda: reader.read(4096), None)).decode()


@pytest.fixture
def horde(project):
    project.add_species("ogre")
    add_noise(project.root / "art/ogre/walk.png")
    project.catalog["source"]["path"] = "art/ogre/walk.png"
    project.catalog["species"] = {f"ogre{number}": {} for number in range(200)}
    project.save()
    return project


def test_long_work_shows_progress_on_a_terminal_and_then_clears_it(horde):
    shown = on_a_terminal(horde)
    assert " of 200" in shown and " of 200" not in shown.rpartition("\r\033[K")[2]


def test_quiet_shows_no_progress(horde):
    assert on_a_terminal(horde, "-q") == ""


def test_long_work_prints_one_line_where_there_is_no_terminal(horde):
    _, output, errors = slow_sync(horde)
    assert (output + errors).splitlines() == ["wrote 202 of 202 files"]
