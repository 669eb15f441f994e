"""For tests of what one run leaves to the next: a run from nothing is what all must agree with."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from .project import BINARY, HANG_SECONDS, SANITIZER_OPTIONS, SANITIZER_REPORT, run_binary
from .sheets import read_png, write_png

CACHE = ".monster-assets"
HEADER = "generated/monster_sprites.h"
MANIFEST = "manifests/monsters.generated.yaml"
FRAME_FILES = "art/{kind}/{clip}_{direction}_{frame}.png"
FRAME = "art/hound/walk_w_1.png"  # one that populate() writes
SWAPPED = [0, 1, 3, 2, 4, 5, 6, 7]


def sheet(asset):
    return f"generated/sheets/{asset}.png"


def populate(project):
    """Two species of two clips: an ogre drawn as sheets, and a hound as a file a frame."""
    project.catalog["clips"]["hit"] = {"frames": 2}
    project.add_species("ogre", "brute")
    project.add_species("hound", "hound", source={"path": FRAME_FILES})
    return project


def retouch(path):
    """Changes the colour of one opaque pixel."""
    pixels = read_png(path)
    ys, xs = (pixels[..., 3] == 255).nonzero()
    pixels[ys[0], xs[0], 0] = (int(pixels[ys[0], xs[0], 0]) + 1) % 256
    write_png(path, pixels)


def stamps(root):
    """Of everything under `root`, what any write, rename or removal would change."""
    return {path: (path.stat().st_mtime_ns, path.stat().st_ino)
            for path in [root, *root.rglob("*")]}


def leftovers(root):
    return list(root.rglob(".monster-assets-*.tmp"))


def reasons(output, prefix=""):
    """{path: reason} from the lines `PREFIX PATH: REASON`."""
    return dict(line.removeprefix(prefix).split(": ", 1) for line in output.splitlines()
                if line.startswith(prefix) and ": " in line
                and "/" in line.split(": ")[0])


def verdict(output):
    """A JSON report, without what depends on the run before."""
    return {key: value for key, value in json.loads(output).items()
            if key not in ("written", "removed")}


def cold_build(project):
    """The verdict and outputs of `build` on a copy that has neither outputs nor cache."""
    project.save()
    with tempfile.TemporaryDirectory() as scratch:
        copy = type(project)(Path(scratch) / "copy")
        copy.catalog = None
        shutil.copytree(project.root, copy.root, dirs_exist_ok=True,
                        ignore=shutil.ignore_patterns(CACHE, "generated", "manifests"))
        return warm_build(copy)


def warm_build(project):
    done = project.run("build", "--format", "json", status=(0, 1))
    return verdict(done.stdout), project.snapshot()


def assert_builds_as_from_nothing(project):
    """Twice, since the first run might be right and yet leave a wrong cache."""
    expected = cold_build(project)
    assert warm_build(project) == expected
    assert warm_build(project) == expected
    return expected


def answers_with_and_without_cache(project, *args, cwd=None):
    project.save()
    cache, aside = project.root / CACHE, project.root.parent / "cache aside"
    answers = [run_binary(*args, cwd=cwd or project.root, status=(0, 1, 2))]
    cache.rename(aside)
    answers.append(run_binary(*args, cwd=cwd or project.root, status=(0, 1, 2)))
    aside.rename(cache)
    return [(done.returncode, done.stdout, done.stderr) for done in answers]


def start(project, *args, binary=BINARY, env=None, **settings):
    """A run that is not waited for. The catalog must have been saved."""
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **settings}
    return subprocess.Popen([binary, *args], cwd=project.root, stdin=subprocess.DEVNULL, text=True,
                            env={**os.environ, **SANITIZER_OPTIONS, **(env or {})}, **streams)


def finish(process):
    """Returns the exit status, standard output and standard error."""
    output, errors = process.communicate(timeout=HANG_SECONDS)
    assert not SANITIZER_REPORT.search(errors or ""), errors
    return process.returncode, output, errors
