"""Every output key and every -o is aimed at every file of a project, and harms none.

The seed picks how each path is spelled.
"""

import copy
import itertools
import json
import os
import shutil

import pytest
import yaml

from support.chance import seeded
from support.project import REPOSITORY, Project, contents
from support.sheets import read_png, write_png

SCENE = "scenes/level.json"
INPUTS = ["catalog.yaml", "imp.json", "render.lock", "rigs/post.py", "art/bat.png", "art/imp.png",
          "art/post.png", "reference.png"]
TEXTS = {"src/mine.h": "#pragma once\n", "notes.yaml": "to do: [wings]\n", "cover.json": "{}\n",
         "page.html": "<p>Mine</p>\n"}
PICTURES = ["reference.png", "cover.png", "concepts/imp_walk.png", "tile.png", "depth.png"]
# The command, the ending that it wants, and the inputs that it has besides the project's.
COMMANDS = [
    (["preview", "imp_walk", "-o"], ".png", []),
    (["report", "-o"], ".html", []),
    (["diff", "../old", "-o"], ".png", []),
    (["scene", SCENE, "-o"], ".png", [SCENE, "tile.png"]),
    (["scene", SCENE, "-o"], ".gltf", [SCENE, "tile.png"]),
    (["identity", "bat", "--control", "depth.png", "--map", "depth", "-o"], "", ["depth.png"]),
    (["validate", "--report"], ".json", [SCENE, *TEXTS, *PICTURES]),
]


class Range:
    """A synced project with a file of every kind, which is put back after each shot."""

    def __init__(self, folder, chance):
        self.chance = chance
        self.links = folder / "project/links"
        self.numbers = itertools.count()
        self.project = Project(shutil.copytree(REPOSITORY / "tests/stored/0.1", folder / "project"))
        self.root = self.project.root
        self.catalog = yaml.safe_load((self.root / "catalog.yaml").read_text())
        self.catalog["species"]["bat"]["identity"]["references"] = ["reference.png"]
        for name, text in TEXTS.items():
            self.project.write(name, text)
        for name in PICTURES:
            write_png(self.root / name, read_png(self.root / "art/bat.png"))
        self.project.write(SCENE, json.dumps({
            "version": 1, "size": {"width": 8, "height": 8},
            "layers": [{"name": "a", "elements": [{"type": "sprite", "image": "../tile.png"}]}]}))
        self.project.catalog = self.catalog
        self.project.run("sync")
        self.project.run("sync", "--out", "../old")
        self.links.mkdir()
        self.saved = self.files()

    def files(self):
        return contents(self.root, ".", without={"links", ".monster-assets"})

    def link(self, target, ending=""):
        path = self.links / f"{next(self.numbers)}{ending}"
        path.symlink_to(self.chance.choice([self.root / target, f"../{target}"]))
        return f"links/{path.name}"

    def spell(self, name, ending=""):
        """A path with that ending which leads to the file."""
        folder, base = os.path.split(name)
        ways = [lambda: self.link(name, ending), lambda: self.link(self.link(name), ending)]
        if name.endswith(ending):
            ways += [lambda: name, lambda: f"./art/..//{name}", lambda: str(self.root / name),
                     lambda: f"{self.link(folder or '.')}/{base}"]
        return self.chance.choice(ways)()

    def shoot(self, arguments, spared, **changes):
        """Returns the exit status."""
        self.project.catalog = {**copy.deepcopy(self.catalog), **changes}
        self.project.save()
        before = self.files()
        done = self.project.run(*arguments, status=(0, 1, 2))
        after = self.files()
        harmed = [name for name in (before if done.returncode == 2 else spared)
                  if after.get(name) != before[name]]
        assert not harmed, (arguments, changes, done.stderr)
        for name in after.keys() - self.saved.keys():
            (self.root / name).unlink()
        for name, content in self.saved.items():
            if after.get(name) != content:
                self.project.write(name, content)
        return done.returncode


@pytest.fixture
def shooting(tmp_path, chance):
    return Range(tmp_path, chance)


def settings_aimed_at(shooting, name):
    """For each output key, the catalog's changes that lead it to the file."""
    output = shooting.catalog["output"]
    for key in ("header", "manifest"):
        yield {"output": {**output, key: shooting.spell(name)}}
    for inside, key in (("imp_walk.png", "sheets"), ("sprites.inc", "root")):
        folder = shooting.links / f"{key}{next(shooting.numbers)}"
        folder.mkdir()
        (folder / inside).symlink_to(shooting.root / name)
        yield {"output": {**output, key: f"links/{folder.name}"}}
    yield {"output": {**output, "sheets": shooting.spell(os.path.dirname(name) or ".")}}
    form = shooting.chance.choice(["json-hash", "aseprite", "godot"])
    yield {"exports": [{"format": form, "path": shooting.spell(name, ".json")}]}
    image = shooting.spell(name, ".png")
    yield {"exports": [{"format": form, "path": image.removesuffix(".png") + ".atlas"}]}


@seeded(2)
def test_an_output_key_changes_no_input_and_no_foreign_file(shooting):
    spared = {*INPUTS, *TEXTS, *PICTURES, SCENE, "scenes/level.png"}
    statuses = [shooting.shoot(["sync"], spared, **changes)
                for name in sorted(shooting.saved) for changes in settings_aimed_at(shooting, name)]
    assert set(statuses) == {0, 2}


@seeded(2)
def test_o_changes_no_input(shooting):
    for command, ending, own_inputs in COMMANDS:
        spared = {*INPUTS, *own_inputs}
        for name in sorted(shooting.saved):
            status = shooting.shoot([*command, shooting.spell(name, ending)], spared)
            assert status == 2 or name not in spared
        if ending != ".gltf":  # the scene has no kit pieces
            assert shooting.shoot([*command, f"new{ending}"], spared) == 0
