"""What only the Windows program does. scripts/test-windows runs these under Wine."""

import contextlib
import fcntl
import json
import os
import pty
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from support.models import BLENDER, NO_BLENDER
from support.project import HANG_SECONDS, REPOSITORY, WINDOWS_PROGRAM, Project, contents, run_binary
from support.runs import CACHE, FRAME, MANIFEST, finish, leftovers, populate, retouch, sheet, start
from support.watching import SILENCE, Watch

pytestmark = pytest.mark.skipif(not WINDOWS_PROGRAM, reason="this is not the Windows program")


@pytest.fixture(scope="module")
def actor(tmp_path_factory):
    program = tmp_path_factory.mktemp("actor") / "actor.exe"
    subprocess.run(["x86_64-w64-mingw32-gcc", "-municode", "-o", program,
                    REPOSITORY / "tests/cli/support/windows_actor.c"], check=True)
    return program


def output_of(*command, cwd, status=0, env=None, stdin=subprocess.DEVNULL):
    done = subprocess.run(command, cwd=cwd, stdin=stdin, capture_output=True,
                          env={**os.environ, **(env or {})}, timeout=HANG_SECONDS)
    assert done.returncode == status, done
    return done.stdout


def on_linux(*args, **options):
    return output_of(os.environ["MONSTER_ASSETS_NATIVE"], *args, **options)


def on_windows(*args, **options):
    return output_of("wine", WINDOWS_PROGRAM, *args, **options)


def files(root):
    return contents(root, ".", without=[CACHE])


@pytest.fixture
def elsewhere(tmp_path):
    """A folder that is both the drive Q: and the share //studio/art."""
    folder = tmp_path / "elsewhere"
    folder.mkdir()
    devices = Path(os.environ["WINEPREFIX"], "dosdevices")
    links = [devices / "q:", devices / "unc/studio/art"]
    for link in links:
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(folder)
    yield folder
    for link in links:
        link.unlink()


@pytest.mark.parametrize("spelling", [
    r"José 怪物\catalog.yaml", r".\JOSÉ 怪物\..\josé 怪物/Catalog.yaml", r"Z:José 怪物\catalog.yaml",
    r"{top}\José 怪物\catalog.yaml", r"z:{top}\José 怪物\catalog.yaml",
    r"\\?\Z:{top}\José 怪物\catalog.yaml"])
def test_every_spelling_of_a_path_gives_the_same_outputs(tmp_path, spelling):
    project = Project(tmp_path / "José 怪物")
    project.add_species("imp")
    project.save()
    on_linux("build", cwd=project.root)
    expected = project.snapshot()
    project.manifest_path.unlink()
    path = spelling.format(top=str(tmp_path).replace("/", "\\"))
    written = project.json("build", "-c", path, cwd=tmp_path)["written"]
    assert [name.lower() for name in written] == [f"josé 怪物/{MANIFEST}"]
    assert project.snapshot() == expected


@pytest.mark.parametrize("out, shown, uri", [
    (r"q:\out", "Q:/out", "file:///Q:/out"),
    (r"\\studio\art\out", "//studio/art/out", "file://studio/art/out"),
    (r"\\?\UNC\studio\art\out", "//studio/art/out", "file://studio/art/out")])
def test_outputs_go_to_another_drive_or_a_share(built, elsewhere, out, shown, uri):
    # First, since Wine resolves a folder that exists on a share to a drive.
    sarif = built.run("validate", "-c", rf"{out}\a.yaml", "--format", "sarif", status=2).stdout
    assert f'"{uri}/a.yaml"' in sarif
    assert f"{shown}/{MANIFEST}" in built.json("build", "--out", out)["written"]
    assert contents(elsewhere / "out", "generated", "manifests") == built.snapshot()


@pytest.mark.parametrize("root", ["Q:\\", "\\\\studio\\art\\"])
def test_a_project_may_be_the_root_of_a_drive_or_a_share(built, elsewhere, root):
    there = populate(Project(elsewhere))
    there.save()
    built.run("build", "-c", f"{root}catalog.yaml")
    assert there.snapshot() == built.snapshot()


def test_the_search_of_parent_folders_reaches_the_root_of_a_drive_and_stops(elsewhere):
    (elsewhere / "a/b").mkdir(parents=True)
    assert "catalog.yaml" in run_binary("list", cwd=elsewhere / "a/b", status=2).stderr
    project = populate(Project(elsewhere))
    assert f"Q:/{MANIFEST}" in project.json("build", cwd=elsewhere / "a/b")["written"]


def test_init_from_writes_a_portable_path_or_refuses(built, elsewhere, tmp_path):
    run_binary("init", r"new\game", "--from", "project\\art\\", cwd=tmp_path)
    assert "../../project/art/" in (tmp_path / "new/game/catalog.yaml").read_text()
    refusal = run_binary("init", r"Q:\game", "--from", r"project\art", cwd=tmp_path, status=2)
    assert "another drive" in refusal.stderr and not list(elsewhere.iterdir())


def test_a_backslash_ends_a_folder_but_stays_in_other_text(swapped):
    swapped.run("build", status=1)
    swapped.run("report", "-o", "pages\\", status=(0, 1))
    assert (swapped.root / "pages/index.html").is_file()
    swapped.run("accept", "--reason", r"left\right")
    assert "left\\" in (swapped.root / "accepted.yaml").read_text()


@pytest.mark.parametrize("name, cause", [
    ("nul.png", "for a device"), (r"Com1\a.png", "for a device"), ("ab:c.png", "no `:`"),
    ("what?.png", "no `?`"), (r"dot.\a.png", "at the end")])
def test_a_name_that_windows_cannot_hold_is_refused(built, name, cause):
    before = sorted(built.root.iterdir())
    assert cause in built.run("preview", "-o", name, status=2).stderr
    assert sorted(built.root.iterdir()) == before


@contextlib.contextmanager
def held_open(actor, how, path):
    with subprocess.Popen(["wine", actor, how, path], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as viewer:
        assert viewer.stdout.readline().startswith(b"open")
        yield


@pytest.fixture
def changed(built):
    """Its next build replaces the ogre's sheets and removes the hound's."""
    built.catalog["output"] = {"layout": "grid"}
    del built.catalog["species"]["hound"]
    return built


@pytest.mark.parametrize("name", [sheet("ogre_walk"), sheet("hound_walk"), MANIFEST])
def test_a_file_that_a_viewer_shares_is_replaced_or_removed(actor, changed, name):
    with held_open(actor, "view", changed.root / name):
        changed.run("build")
    on_linux("sync", "--check", cwd=changed.root)
    assert not changed.sheet_path("hound_walk").exists() and leftovers(changed.root) == []


@pytest.mark.parametrize("name", [sheet("hound_walk"), MANIFEST])
def test_a_file_that_a_viewer_will_not_share_is_named_and_nothing_changes(actor, changed, name):
    before = changed.snapshot()
    with held_open(actor, "grip", changed.root / name):
        error = changed.json("build", status=2)["error"]
    assert error["file"] == name and "another program" in error["message"]
    assert changed.snapshot() == before and leftovers(changed.root) == []


def test_readers_share_the_lock_and_a_writer_waits_until_they_are_killed(built):
    # A run that cannot finish printing keeps its lock.
    ours, theirs = os.pipe()
    fcntl.fcntl(theirs, fcntl.F_SETPIPE_SZ, 4096)
    with open(ours, "rb", buffering=0) as output, open(theirs, "wb"):
        reader = start(built, "validate", "--format", "sarif", stdout=theirs)
        try:
            assert output.read(1) == b"{"
            built.run("validate")
            writer = start(built, "build", "-c", f"Z:{built.root}/catalog.yaml".upper())
            with pytest.raises(subprocess.TimeoutExpired):
                writer.wait(SILENCE)
        finally:
            reader.kill()
            reader.communicate()
    assert finish(writer)[0] == 0


def test_a_console_shows_any_alphabet_in_colour_and_gets_its_mode_back(actor, tmp_path):
    command = f'"Z:{WINDOWS_PROGRAM}" list -c Жук.yaml'
    ours, theirs = pty.openpty()  # of which Wine makes a console
    with open(ours, "rb"), open(theirs, "rb"):
        before, after, screen = output_of("wine", actor, "console", command, cwd=tmp_path,
                                          env={"TERM": "xterm", "NO_COLOR": ""},
                                          stdin=theirs).decode().splitlines()
    # Wine's console takes the mode for escape sequences, and then shows them as text.
    assert "Жук.yaml" in screen and "\033[" in screen and after == before


@pytest.mark.parametrize("args, status", [
    (["build", "--color"], 1), (["validate", "--format", "sarif"], 1), (["list", "--help"], 0),
    (["describe", "hound_hit", "--format", "json"], 0), (["fix", "--dry-run"], 1)])
def test_redirected_output_has_the_same_bytes_as_on_linux(faulty, args, status):
    assert (on_windows(*args, cwd=faulty.root, status=status) ==
            on_linux(*args, cwd=faulty.root, status=status))


@pytest.fixture
def rigged(studio):
    studio.add_rig()
    studio.save()
    return studio


def install(actor, folder):
    folder.mkdir(parents=True)
    return shutil.copy(actor, folder / "blender.exe")


def test_blender_is_found_in_path_and_then_in_its_usual_folders(actor, rigged, tmp_path):
    drive = Path(os.environ["WINEPREFIX"], "drive_c")
    vendor = drive / "Program Files/Blender Foundation"
    folders = [tmp_path / "Жук", vendor / "Blender 4.10", vendor / "Blender 4.2",
               vendor / "Blender 3.6", drive / "Program Files (x86)/Steam/steamapps/common/Blender"]
    for folder in folders:
        install(actor, folder)
    env = {"BLENDER": "", "WINEPATH": f"C:\\none;Z:{folders[0]}"}
    for folder in folders:
        message = rigged.json("render", env=env, status=2)["error"]["message"]
        assert message.endswith(f"\\{folder.name}\\blender.exe")
        shutil.rmtree(folder)
    assert "not in PATH" in rigged.run("render", env=env, status=2).stderr


@pytest.mark.parametrize("how", [None, signal.SIGINT, signal.SIGKILL],
                         ids=["it crashes", "Ctrl-C", "we are killed"])
def test_neither_blender_nor_its_children_are_left_running(actor, rigged, how):
    install(actor, rigged.root / "tools")
    rigged.write("alive", "")
    [temporary] = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/Temp")
    before = set(temporary.iterdir())
    process = start(rigged, "render", "--blender", r"tools\blender",
                    env={"BLENDER_HANGS": "1"} if how else {})
    while process.poll() is None and not (rigged.root / "started").exists():
        time.sleep(0.01)
    if how:
        process.send_signal(how)
    status, _, errors = finish(process)
    assert (rigged.root / "started").exists(), errors
    if how != signal.SIGKILL:
        assert status == 2 and ("interrupted" if how else "status 3") in errors
        assert set(temporary.iterdir()) <= before
    output_of("wine", actor, "outlast", "alive", cwd=rigged.root)


def test_watch_follows_a_project_on_another_drive_until_ctrl_c(project, elsewhere, tmp_path):
    there = populate(Project(elsewhere / "game"))
    there.save()
    watch = Watch(project, ["-c", r"q:\GAME\catalog.yaml", "--format=json"], [], tmp_path / "log")
    try:
        watch.passes()
        retouch(there.root / FRAME)
        watch.until(lambda result: sheet("hound_walk") in " ".join(result.get("written", [])))
    finally:
        watch.stop()


@pytest.fixture
def traveller(tmp_path):
    """A project with every kind of text file, as a release stored it."""
    root = shutil.copytree(REPOSITORY / "tests/stored/0.1", tmp_path / "project")
    shutil.copytree(REPOSITORY / "tests/stored_exports/0.1", root, dirs_exist_ok=True)
    return root


@pytest.mark.parametrize("keeps_cache", [True, False], ids=["cached", "uncached"])
@pytest.mark.parametrize("first, second", [(on_linux, on_windows), (on_windows, on_linux)])
def test_a_moved_project_is_up_to_date_even_with_crlf(traveller, first, second, keeps_cache):
    builds = [["build", "--render"], ["build", "-c", "bosses.yaml"]]
    for build in builds:
        first(*build, cwd=traveller, env=NO_BLENDER)
    for line_end in (b"\n", b"\r\n"):
        for path in traveller.rglob("*.*"):
            if path.is_file() and path.suffix != ".png" and CACHE not in path.parts:
                path.write_bytes(path.read_bytes().replace(b"\n", line_end))
        for cache in [] if keeps_cache else list(traveller.rglob(CACHE)):
            shutil.rmtree(cache)
        for build in builds:
            result = json.loads(second(*build, "--format", "json", cwd=traveller, env=NO_BLENDER))
            assert (result["written"], result["findings"]) == ([], [])


def test_the_sample_gives_the_same_bytes_as_on_linux(tmp_path):
    for run in (on_linux, on_windows):
        root = tmp_path / run.__name__
        shutil.copytree(REPOSITORY / "catalog", root / "catalog")
        run("build", cwd=root)
        run("report", "-o", "pages/", cwd=root)
        run("preview", "-o", "pages/all.png", cwd=root)
        for scene in sorted((root / "catalog/scenes").glob("*.json")):
            run("scene", f"catalog/scenes/{scene.name}", "-o", f"pages/{scene.stem}.png", cwd=root)
    linux, windows = files(tmp_path / "on_linux"), files(tmp_path / "on_windows")
    assert [name for name in linux | windows if linux.get(name) != windows.get(name)] == []


@pytest.mark.skipif(not BLENDER, reason="only Blender can make the poses")
def test_the_same_poses_give_the_same_art_as_on_linux(rigged):
    rigged.catalog.update(camera={"elevation_deg": 33, "pixels_per_meter": 7}, outline=True,
                          directions=["s", "sw", "ne"], cell="auto", pivot=None)
    rigged.save()
    on_linux("render", cwd=rigged.root, env={"BLENDER": BLENDER})
    expected = files(rigged.root)
    shutil.rmtree(rigged.root / "art")
    (rigged.root / "render.lock").unlink()
    on_windows("render", cwd=rigged.root)
    assert files(rigged.root) == expected
