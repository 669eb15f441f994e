"""`watch`, driven as an artist's tools would drive it."""

import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from support.models import needs_blender
from support.project import BINARY
from support.watching import DEADLINE, Watch


@pytest.fixture
def watch(project):
    started = []

    def start(*args, on=project, launcher=(), output="json"):
        on.save()
        started.append(Watch(on, (*args, "--format", output), launcher, on.root / "watch.log"))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture
def ogre(project):
    project.add_species("ogre")
    return project.root / "art/ogre/walk.png"


def test_art_saved_by_rename_is_packed_each_time(project, ogre, watch):
    running = watch()
    running.passes()
    for shade in (10, 20):
        cells = project.draw()
        cells[cells[..., 3] > 0, 0] = shade
        project.catalog["source"]["path"] = "draft.png"
        project.add_clip("ogre", "walk", cells)[0].replace(ogre)
        running.until(lambda result: result.get("written"))
        assert (project.cells("ogre") == cells).all()


def test_a_half_written_file_fails_one_build(ogre, watch):
    whole = ogre.read_bytes()
    running = watch()
    running.passes()
    with ogre.open("wb", buffering=0) as file:
        file.write(whole[:100])
        running.fails("image")
        file.write(whole[100:])
    running.passes()


@pytest.mark.parametrize("args", [(), ("-c", "catalog.yaml")])
def test_the_catalog_may_be_missing_or_broken(project, ogre, watch, args):
    catalog, project.catalog = project.catalog, None
    running = watch(*args)
    running.fails("missing")
    project.write("catalog.yaml", "clips: [")
    running.fails("syntax")
    project.catalog = catalog
    project.save()
    running.passes()
    (project.root / "catalog.yaml").unlink()
    running.fails("missing")


@pytest.mark.parametrize("name", ["catalog.yaml", "art/ogre/walk.png"])
def test_a_link_is_watched_at_both_ends(project, ogre, watch, tmp_path, name):
    project.save()
    project.catalog = None
    link = project.root / name
    target = link.rename(tmp_path / "target")
    spare = shutil.copy(target, tmp_path / "spare")
    link.symlink_to(os.path.relpath(target, link.parent))
    running = watch()
    running.passes()
    target.write_text("[")
    running.fails("syntax", "image")
    link.unlink()
    link.symlink_to(spare)
    running.passes()


@pytest.mark.parametrize("pattern", ["{kind}/{clip}.png", "{kind}/{direction}/{clip}{frame}.png"])
def test_folders_outside_the_project_may_appear_move_and_be_replaced(
        project, watch, tmp_path, pattern):
    project.catalog["source"]["path"] = f"../far/away/{pattern}"
    project.catalog["species"]["ogre"] = {}
    far, moved = tmp_path / "far", tmp_path / "moved"
    running = watch()
    running.fails("missing")
    files = project.add_clip("ogre", "walk", project.draw())
    running.passes()
    far.rename(moved)
    running.fails("missing")
    shutil.copytree(moved, far)
    running.passes()
    files[-1].write_text("damaged")
    running.fails("image")
    shutil.rmtree(far)
    moved.rename(far)
    running.passes()


def test_code_in_a_new_folder_is_searched(project, ogre, watch):
    project.catalog["rules"] = {"string-id": {"paths": "src"}}
    project.write("src/main.c", "")
    running = watch()
    running.passes()
    spawn = project.write("src/ai/foes/spawn.c", '"ogre_walk"')
    running.finds("string-id")
    spawn.write_text("")
    running.passes()
    spawn.write_text('"ogre_walk"')
    running.finds("string-id")
    (project.root / "src/ai").rename(project.root / ".ai")
    running.passes()


def test_outputs_swap_files_and_logs_start_no_build(project, ogre, watch):
    project.catalog["output"] = {"sheets": ".", "header": "sprites.h", "manifest": "sprites.yaml"}
    project.catalog["rules"] = {"string-id": {"paths": "."}}
    running = watch("--report", "art.sarif")
    running.passes()
    for name in (".catalog.yaml.swp", "catalog.yaml~", "art/ogre/walk.png~", ".#main.c", "a.log"):
        project.write(name, "noise")
    running.stays_silent()
    assert json.loads((project.root / "art.sarif").read_text())["version"] == "2.1.0"


def test_it_sleeps_while_idle_and_lets_others_build(project, ogre, watch):
    running = watch()
    running.passes()
    project.catalog = None
    project.run("build")
    running.stays_silent()
    counters = Path(f"/proc/{running.process.pid}/stat")
    ticks = counters.read_text().split()[13:15]
    running.stays_silent()
    assert counters.read_text().split()[13:15] == ticks


def test_changes_that_never_pause_are_still_built(ogre, watch):
    running = watch()
    running.passes()
    deadline = time.monotonic() + DEADLINE
    while running.lines.empty():
        assert time.monotonic() < deadline
        ogre.touch()
        time.sleep(0.01)
    running.passes()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_each_build_ends_in_a_line_until_a_signal_comes(ogre, watch, number):
    running = watch(output="text")
    assert "checked 1 asset: 0 errors" in running.line()
    ogre.unlink()
    assert running.line() == "build failed\n"
    assert "art/ogre/walk.png: error" in running.log.read_text()
    running.stop(number)


def test_a_closed_output_ends_it(project, ogre):
    project.save()
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([BINARY, "watch"], cwd=project.root, stdout=writer, text=True,
                          stderr=subprocess.PIPE, timeout=DEADLINE)
    os.close(writer)
    assert done.returncode == 2 and "cannot write to standard output" in done.stderr


@pytest.mark.parametrize("option, advice", [
    ("--format=sarif", "--report"), ("--format=junit", "--report"), ("--jobs=0", "--jobs")])
def test_a_wrong_option_ends_it(project, ogre, option, advice):
    assert advice in project.run("watch", option, status=2).stderr


def test_running_out_of_watches_is_explained_and_survived(project, ogre, watch):
    # The limit is that of a private user namespace.
    launcher = ["unshare", "-Ur", "sh", "-c",
                'echo 1 > /proc/sys/user/max_inotify_watches && exec "$@"', "sh"]
    if subprocess.run([*launcher, "true"], capture_output=True).returncode:
        pytest.skip("cannot lower the inotify limit in a user namespace")
    running = watch(launcher=launcher)
    running.passes()
    project.write("catalog.yaml", "[")
    running.fails("syntax")
    assert "fs.inotify.max_user_watches" in running.log.read_text()


@needs_blender
def test_a_model_and_its_inputs_are_watched_even_during_a_render(studio, watch):
    # The rig edits the catalog once, which is surely in the middle of a build.
    studio.add_rig(f"""rising_post()
import pathlib
catalog = pathlib.Path({str(studio.root / "catalog.yaml")!r})
if "fps: 10" in catalog.read_text():
    catalog.write_text(catalog.read_text().replace("fps: 10", "fps: 7"))""")
    running = watch("--render", on=studio)
    running.until(lambda result: result.get("rendered"))
    running.until(lambda result: result.get("written"))
    assert studio.manifest()["assets"][0]["fps"] == 7
    running.stays_silent()
    studio.write("rigs/kit.py", "raise ValueError")
    running.fails("blender")
    running.stays_silent()


def test_names_in_another_case_are_watched_and_litter_is_not(project, ogre, watch):
    art = ogre.read_bytes()
    shutil.rmtree(project.root / "art")
    project.catalog["rules"] = {"string-id": {"paths": ["src"]}}
    running = watch()
    running.fails("missing")
    project.write("Src/main.c", "")
    project.write("Art/Ogre/Walk.PNG", art)
    running.passes()
    project.write("Src/main.c", 'load("ogre_walk");')
    running.finds("string-id")
    project.write("Art/Ogre/WALK.png", art)
    running.fails("source")
    project.write("Art/Ogre/._Walk.PNG", "")
    project.write("Src/__MACOSX/main.c", "")
    running.stays_silent()


def test_exports_written_among_the_art_start_no_build(project, ogre, watch):
    project.catalog["exports"] = [{"format": "godot", "path": "art/ogre/a.tres", "max_size": 128}]
    running = watch()
    assert "art/ogre/a-1.png" in running.passes()["written"]
    running.stays_silent()
    project.add_species("ogre", "brute")
    running.until(lambda result: "art/ogre/a.png" in result.get("written", []))


def test_a_changed_identity_token_is_built_again(project, ogre, watch):
    token = {"format": "monster-identity", "format_version": 1, "kind": "ogre"}
    project.write("ogre.json", json.dumps(token))
    project.catalog["species"]["ogre"]["identity"] = "ogre.json"
    running = watch()
    running.passes()
    project.write("ogre.json", json.dumps({**token, "palette": {"skin": "#ff00ff"}}))
    running.finds("palette")
