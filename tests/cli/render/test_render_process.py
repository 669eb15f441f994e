"""Finding Blender, running it, and what is left when that goes wrong."""

import contextlib
import json
import os
import pty
import re
import select
import signal
import subprocess
import venv

import pytest
from numpy.testing import assert_array_equal

from support.models import NO_BLENDER, Studio, needs_blender, post_masks
from support.project import BINARY, HANG_SECONDS, SANITIZER_OPTIONS


class Scene:
    """A project with old art, a temporary folder of its own, and a pipe for children to hold."""

    def __init__(self, studio, folder):
        self.studio = studio
        self.temporary = folder / "tmp"
        self.temporary.mkdir()
        self.env = {"TMPDIR": str(self.temporary)}
        self.pipe = folder / "alive"
        os.mkfifo(self.pipe)
        self.reader = os.open(self.pipe, os.O_RDONLY | os.O_NONBLOCK)
        studio.write("art/post/walk.png", "old art")
        studio.add_rig()

    def mock(self, script):
        path = self.studio.write("mock blender", f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return path

    def read_pipe(self):
        """Gives nothing once every process that opened the pipe has ended."""
        assert select.select([self.reader], [], [], HANG_SECONDS)[0], "a child is still running"
        return os.read(self.reader, 1)

    @contextlib.contextmanager
    def changing_nothing(self):
        self.studio.save()
        before = self.studio.files()
        yield
        assert self.studio.files() == before

    def fail(self, *args, env=None):
        with self.changing_nothing():
            done = self.studio.run("render", "--force", "--format", "json", *args, status=2,
                                   env={**self.env, **(env or {})})
        assert not list(self.temporary.iterdir())
        return json.loads(done.stdout)["error"]

    def start(self, *args, **streams):
        self.studio.save()
        return subprocess.Popen([BINARY, "render", "--force", *args], cwd=self.studio.root,
                                env={**os.environ, **SANITIZER_OPTIONS, **self.env}, **streams)

    def hang(self):
        self.studio.add_rig(f"import time\npipe = open({str(self.pipe)!r}, 'wb', 0)\n"
                            f"pipe.write(b'x')\ntime.sleep({2 * HANG_SECONDS})")


@pytest.fixture
def scene(studio, tmp_path):
    made = Scene(studio, tmp_path)
    yield made
    os.close(made.reader)


@pytest.mark.parametrize("args, env, cause", [
    ((), {"PATH": "/no/such", "BLENDER": ""}, "Blender is not in PATH"),
    ((), NO_BLENDER, "BLENDER names `/no/such/blender`"),
    (("--blender", "rigs"), NO_BLENDER, "--blender names `rigs`"),
])
def test_a_missing_blender_is_named_by_where_it_was_asked_for(scene, args, env, cause):
    error = scene.fail(*args, env=env)
    assert error["kind"] == "blender" and cause in error["message"] and "install" in error["hint"]


@pytest.mark.parametrize("ending, cause", [
    ("kill -SEGV $$", "signal 11"), ("exit 3", "status 3"), ("exit 0", "no result")])
def test_a_crash_gives_blenders_last_words_and_ends_its_children(scene, ending, cause):
    mock = scene.mock(f"exec 3>'{scene.pipe}'\nsleep {2 * HANG_SECONDS} &\n"
                      f"touch \"$TMPDIR/blender.crash.txt\"\necho out of ink >&2\n{ending}")
    error = scene.fail("--blender", mock)
    assert cause in error["message"] and "out of ink" in error["message"]
    assert scene.read_pipe() == b""


@needs_blender
@pytest.mark.parametrize("code, cause", [
    ("box('a')", "at post.py:3: TypeError"),
    ("box('a', 1, 2, 3)", ", called from post.py:3: TypeError"),
    ("def (", "SyntaxError: invalid syntax (post.py, line 3)"),
    ("rising_post(action='stroll')", "no action `walk` for the clip walk; it has `stroll`"),
    ("act(link('a', None), 'walk', 'location', 0, 0, 0)", "no mesh"),
])
def test_a_faulty_rig_is_explained(scene, code, cause):
    scene.studio.add_rig(code)
    error = scene.fail()
    assert (error["kind"], error["file"]) == ("blender", "rigs/post.py")
    assert cause in error["message"]


@needs_blender
@pytest.mark.parametrize("jobs", [1, 2])
def test_one_failure_keeps_the_other_species_art_as_it_was(scene, jobs):
    if jobs > 1:
        scene.hang()
    scene.studio.add_rig("1 / 0", "broken")
    assert "ZeroDivisionError" in scene.fail("-j", jobs)["message"]


@needs_blender
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_no_child_and_no_file(scene, number):
    scene.hang()
    with scene.changing_nothing(), scene.start("--format=json", stdout=subprocess.PIPE) as driver:
        assert scene.read_pipe() == b"x"
        driver.send_signal(number)
        assert json.load(driver.stdout)["error"]["kind"] == "interrupted"
    assert driver.returncode == 2
    assert scene.read_pipe() == b"" and not list(scene.temporary.iterdir())


@needs_blender
def test_blender_ends_when_the_driver_is_killed(scene):
    scene.hang()
    with scene.changing_nothing(), scene.start() as driver:
        assert scene.read_pipe() == b"x"
        driver.kill()
    assert scene.read_pipe() == b""


@needs_blender
def test_a_terminal_shows_progress_and_is_left_clean(scene):
    # The pause outlasts the one within which quick work shows no progress.
    scene.studio.add_rig("import time\ntime.sleep(0.3)\nrising_post()")
    ours, theirs = pty.openpty()
    shown = b""
    with scene.start(stderr=theirs) as driver, contextlib.suppress(OSError):
        os.close(theirs)
        while chunk := os.read(ours, 4096):
            shown += chunk
    os.close(ours)
    assert driver.returncode == 0
    assert re.search(rb"posing frames \[#{6} {18}\] 1 of 4", shown)
    assert shown.endswith(b"\r\x1b[K")


@needs_blender
def test_odd_folders_and_a_foreign_python_do_not_matter(tmp_path):
    studio = Studio(tmp_path / "á b/твари")
    studio.add_rig()
    venv.create(tmp_path / "venv", symlinks=True)
    temporary = tmp_path / "á b/врем #"
    temporary.mkdir()
    studio.write("foreign/numpy.py", "raise ImportError")
    done = studio.run("render", "-c", studio.root / "catalog.yaml", cwd=tmp_path, env={
        "PATH": f"{tmp_path}/venv/bin:{os.environ['PATH']}", "VIRTUAL_ENV": f"{tmp_path}/venv",
        "PYTHONHOME": "/no/such", "PYTHONPATH": str(studio.root / "foreign"), "LC_ALL": "C",
        "TMPDIR": str(temporary)})
    assert done.stderr == "" and not list(temporary.iterdir())
    assert_array_equal(studio.masks(), post_masks())
    assert not studio.render() and not (studio.root / "rigs/__pycache__").exists()


@pytest.mark.parametrize("path, cause", [
    ("art/{clip}_{direction}.png", "does not name one PNG file"),
    ("art/{clip}.png", "the same file as that of")])
def test_each_clip_needs_a_file_of_its_own(scene, path, cause):
    scene.studio.add_rig(kind="twin")
    scene.studio.catalog["source"]["path"] = path
    assert cause in scene.fail()["message"]
