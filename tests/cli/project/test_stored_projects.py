"""What users stored with a release must open whole in every later one.

tests/stored/ has a project as each release wrote it. A release adds a folder; none is ever edited.
tests/stored_exports/ has a second catalog for each, with all the outputs that the release gave it.
"""

import json
import shutil

import pytest
from numpy.testing import assert_allclose

from support.models import NO_BLENDER
from support.project import REPOSITORY, Project
from support.runs import retouch
from support.sheets import read_png

RELEASES = sorted((REPOSITORY / "tests/stored").iterdir())
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@pytest.fixture
def stored(release, tmp_path):
    project = Project(shutil.copytree(release, tmp_path / "project"))
    project.catalog = None
    return project


def test_the_catalog_gives_the_stored_sheets_and_manifest_entries(release, stored):
    stored.run("sync", "--out", "new")
    assert stored.json("diff", release, "--out", "new")["unchanged"] == 3


def test_the_rendered_art_is_still_current(release, stored):
    stored.run("build", "--render", env=NO_BLENDER)
    assert stored.findings(rule="stale-render") == []
    assert (stored.root / "art/post.png").read_bytes() == (release / "art/post.png").read_bytes()


def test_the_scene_draws_the_stored_picture(release, stored):
    stored.run("scene", "scenes/level.json", "-o", "new.png")
    assert_allclose(read_png(stored.root / "new.png").astype(int),
                    read_png(release / "scenes/level.png").astype(int), atol=1)


def test_the_identity_token_loses_nothing(release, stored):
    token = json.loads((release / "imp.json").read_text())
    assert token.items() <= stored.json("identity", "imp")["token"].items()


@pytest.mark.parametrize("lost", [None, "out/bosses.yaml"], ids=["whole", "without its manifest"])
def test_the_stored_outputs_validate_and_are_replaced_without_a_refusal(release, stored, lost):
    shutil.copytree(REPOSITORY / "tests/stored_exports" / release.name, stored.root,
                    dirs_exist_ok=True)
    assert stored.findings("validate", "-c", "bosses.yaml") == []
    if lost:
        (stored.root / lost).unlink()
    retouch(stored.root / "art/imp.png")
    written = stored.json("build", "-c", "bosses.yaml")["written"]
    assert {"out/sheets/imp_walk.png", "out/hash.png", "out/ase.png", "out/frames.png",
            "out/bosses.yaml"} <= set(written)
    stored.run("build")
    stored.run("sync", "--check", "-c", "bosses.yaml")
