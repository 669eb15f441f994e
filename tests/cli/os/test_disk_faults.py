"""`sync` is killed, or its disk fails, at a chosen call: see support/faulty_disk.c."""

import os
import shutil
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from support.chance import seeded
from support.project import SANITIZER_OPTIONS, Project, contents
from support.runs import CACHE, MANIFEST, cold_build, finish, leftovers, retouch, start

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it preloads a library into glibc")


def export(form, path, **settings):
    """Powers of two spare each of several hundred runs the search for the tightest pages."""
    return {"format": form, "path": f"generated/{path}", "power_of_two": True, **settings}


class Change:
    """A built project whose next `sync` replaces, adds and removes sheets and atlas pages."""

    def __init__(self, folder):
        self.library, self.log = folder / "faulty_disk.so", folder / "calls"
        subprocess.run(["cc", "-shared", "-fPIC", "-o", self.library,
                        Path(__file__).parents[1] / "support/faulty_disk.c"], check=True)
        draft = Project(folder / "template")
        draft.catalog.update(cell={"width": 24, "height": 28}, pivot={"x": 12, "y": 24},
                             directions=["s", "w", "n", "e"])
        draft.catalog["exports"] = [export("json-hash", "atlas/all.json", max_size=64),
                                    export("godot", "dropped/all.tres")]
        draft.add_species("ogre", "brute")
        draft.add_species("hound", "hound", source={"path": "art/{kind}/{clip}_{direction}.png"})
        draft.add_species("imp")
        draft.run("build", status=(0, 1))
        self.old, self.old_catalog = draft.snapshot(), (draft.root / "catalog.yaml").read_bytes()
        del draft.catalog["species"]["imp"]
        draft.add_species("spider", "spider")
        draft.catalog["output"] = {"layout": "grid"}
        draft.catalog["exports"][1] = export("aseprite", "added/all.json")
        retouch(draft.root / "art/ogre/walk.png")
        self.new = cold_build(draft)[1]
        self.template, self.art = draft.root, contents(draft.root, "art")
        self.project = Project(folder / "project")
        self.project.catalog = None
        shutil.copytree(draft.root, self.project.root, dirs_exist_ok=True)

    def reset(self):
        for folder in ("generated", "manifests", CACHE):
            shutil.rmtree(self.project.root / folder)
            shutil.copytree(self.template / folder, self.project.root / folder,
                            copy_function=os.link)

    def sync(self, jobs=1, **fault):
        """Returns the exit status and standard error."""
        self.log.write_text("")
        status, _, errors = finish(start(self.project, "sync", "-j", str(jobs), env={
            "LD_PRELOAD": str(self.library), "FAULT_LOG": str(self.log),
            "ASAN_OPTIONS": SANITIZER_OPTIONS["ASAN_OPTIONS"] + ":verify_asan_link_order=0",
            **{name: str(value) for name, value in fault.items()}}))
        return status, errors

    def calls(self, **fault):
        """The names of the calls that a `sync` with no fault makes."""
        self.reset()
        assert self.sync(**fault)[0] == 0 and self.project.snapshot() == self.new
        return self.log.read_text().split()

    def outputs(self):
        return {name: content for name, content in self.project.snapshot().items()
                if not name.endswith(".tmp")}

    def times(self):
        return {name: os.stat(self.project.root / name).st_mtime_ns for name in self.outputs()}

    def assert_untorn(self):
        now = self.outputs()
        for name in {*self.old, *self.new, *now}:
            assert now.get(name) in (self.old.get(name), self.new.get(name)), name

    def assert_recovers(self):
        self.project.run("sync")
        assert self.outputs() == self.new and leftovers(self.project.root) == []
        assert contents(self.project.root, "art") == self.art
        assert (self.project.root / "catalog.yaml").read_bytes() == (
            self.template / "catalog.yaml").read_bytes()

    def stage(self):
        """How far a killed run got, going only by what is on the disk."""
        now, spare = self.outputs(), leftovers(self.project.root)
        if now == self.old:
            whole = {b"", *self.old.values(), *self.new.values()}
            torn = any(path.read_bytes() not in whole for path in spare)
            return "within a file" if torn else "between files"
        if now == self.new:
            return "caching" if any(CACHE in path.parts for path in spare) else "clearing up"
        return "removing" if self.old.keys() - now.keys() else "renaming"


@pytest.fixture(scope="module")
def change(tmp_path_factory):
    return Change(tmp_path_factory.mktemp("change"))


@seeded(1)
def test_200_kills_tear_no_output_and_touch_no_source(change, chance):
    count = len(change.calls())
    moments = [*range(count), *chance.choices(range(count), k=200)][:200]
    assert count <= len(moments)
    stages = Counter()
    for moment in moments:
        change.reset()
        status, _ = change.sync(chance.choice([1, 4]), FAULT="kill", FAULT_AT=moment)
        assert status == -signal.SIGKILL
        change.assert_untorn()
        stages[change.stage()] += 1
        if chance.random() < 0.25:
            change.sync(FAULT="kill", FAULT_AT=chance.randrange(count))
            change.assert_untorn()
        change.assert_recovers()
    print(count, stages)
    assert set(stages) == {"within a file", "between files", "removing", "renaming", "clearing up",
                           "caching"}


@seeded(1)
def test_a_disk_that_fills_at_any_point_leaves_all_outputs_old_or_all_new(change, chance):
    calls = change.calls()
    statuses = Counter()
    for moment in chance.sample(range(len(calls)), 30):
        change.reset()
        status, errors = change.sync(chance.choice([1, 4]), FAULT="full", FAULT_AT=moment)
        assert (status, change.project.snapshot()) in [(2, change.old), (0, change.new)], errors
        assert status == 0 or "free some space" in errors
        assert leftovers(change.project.root) == []
        statuses[status] += 1
        change.assert_recovers()
    assert set(statuses) == {0, 2}


def commit_of(calls):
    """The moments from the first rename of an output to the last, with the removals between."""
    first = calls.index("rename")
    manifest = calls.index("rename", calls.index("unlink"))
    return range(first, calls.index("unlink", manifest))


@pytest.mark.parametrize("disk", [{}, {"NO_LINKS": 1}], ids=["hard links", "none"])
def test_a_removal_or_rename_that_fails_undoes_those_before_it(change, disk):
    moments = commit_of(change.calls(**disk))
    assert len(moments) == sum(change.old.get(name) != change.new.get(name)
                               for name in {*change.old, *change.new})
    for moment in moments:
        change.reset()
        times = change.times()
        status, errors = change.sync(FAULT="error", FAULT_AT=moment, **disk)
        assert status == 2 and "i/o error" in errors and "put back" not in errors
        assert change.project.snapshot() == change.old
        assert disk or change.times() == times
    change.assert_recovers()


def test_a_disk_that_refuses_the_undoing_too_is_reported(change):
    moment = commit_of(change.calls())[-2]
    change.reset()
    status, errors = change.sync(FAULT="broken", FAULT_AT=moment)
    assert status == 2 and MANIFEST in errors and "could not be put back" in errors
    change.assert_untorn()
    change.assert_recovers()
