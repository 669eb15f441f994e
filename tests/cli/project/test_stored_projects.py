"""What users stored with a release must open whole in every later one.

tests/stored/ has a project as each release wrote it. A release adds a folder; none is ever edited.
0.1's project lacks its header and exports, so tests/stored_exports/ has a catalog with those.
"""

import json
import shutil

import pytest
import yaml
from numpy.testing import assert_allclose

from support.models import NO_BLENDER
from support.project import REPOSITORY, Project, contents
from support.runs import retouch
from support.sheets import read_png

RELEASES = sorted((REPOSITORY / "tests/stored").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


def only(*releases):
    return pytest.mark.parametrize("release", releases, ids=lambda path: path.name)


@pytest.fixture
def stored(release, tmp_path):
    project = Project(shutil.copytree(release, tmp_path / "project"))
    project.catalog = None
    return project


def test_the_catalog_gives_the_stored_sheets_and_manifest_entries(release, stored):
    stored.run("sync", "--out", "new")
    assets = yaml.safe_load((release / "manifest.yaml").read_text())["assets"]
    assert stored.json("diff", release, "--out", "new")["unchanged"] == len(assets) > 0


def test_the_rendered_art_is_still_current(release, stored):
    stored.run("build", "--render", env=NO_BLENDER)
    assert stored.findings(rule="stale-render") == []
    assert contents(stored.root, "art") == contents(release, "art")


def test_the_scene_draws_the_stored_picture(release, stored):
    stored.run("scene", "scenes/level.json", "-o", "new.png")
    assert_allclose(read_png(stored.root / "new.png").astype(int),
                    read_png(release / "scenes/level.png").astype(int), atol=1)


def test_the_identity_token_loses_nothing(release, stored):
    token = json.loads((release / "imp.json").read_text())
    assert token.items() <= stored.json("identity", "imp")["token"].items()


@only(*RELEASES[1:])
def test_the_stored_outputs_validate_and_what_was_accepted_stays_so(stored):
    for command in ("validate", "build"):
        report = stored.json(command, status=(0, 1))
        assert not {"floor-line", "manifest-drift", "coverage", "sheet-size"} & {
            finding["rule"] for finding in report["findings"]}
        assert ("hound_hit", "floor-line") in {(finding["asset"], finding["rule"])
                                               for finding in report["accepted"]}


@only(*RELEASES[1:])
def test_the_stored_headers_and_exports_are_replaced_even_without_their_manifest(release, stored):
    (stored.root / "manifest.yaml").unlink()
    retouch(stored.root / "art/hound.png")
    stored.run("sync")
    stored.run("sync", "--check")
    before, after = contents(release, "generated"), contents(stored.root, "generated")
    assert set(before) == set(after) and before["generated/gdx.png"] != after["generated/gdx.png"]


@only(RELEASES[0])
@pytest.mark.parametrize("lost", [None, "out/bosses.yaml"], ids=["whole", "without its manifest"])
def test_the_outputs_of_0_1_validate_and_are_replaced_without_a_refusal(release, stored, lost):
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
