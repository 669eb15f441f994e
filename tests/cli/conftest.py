import os
import random
from pathlib import Path

import pytest

from support.decoder import Decoder
from support.models import BLENDER, NO_BLENDER, Studio
from support.project import WINDOWS_PROGRAM, Project
from support.runs import SWAPPED, populate
from support.sheets import shifted
from support.windows import skip_exceptions


@pytest.fixture(autouse=True)
def blender_only_where_marked(request, monkeypatch):
    """A case that lacks the mark `needs_blender` fails on every machine if it starts Blender."""
    if not request.node.get_closest_marker("blender"):
        monkeypatch.setenv("BLENDER", NO_BLENDER["BLENDER"])


def pytest_collection_modifyitems(items):
    if WINDOWS_PROGRAM:
        skip_exceptions(items)


def pytest_runtest_setup(item):
    if item.get_closest_marker("blender") and not BLENDER:
        pytest.skip("Blender is not installed")


@pytest.fixture
def project(tmp_path):
    """A project with one clip, a 4-frame `walk`, and no species yet."""
    return Project(tmp_path / "project")


@pytest.fixture
def built(project):
    """Two correct species, with their outputs and cache."""
    populate(project).run("build")
    return project


@pytest.fixture
def faulty(project):
    """Built, with findings of one clip, of one species and of a pair, some of which have fixes."""
    populate(project)
    project.add_clip("hound", "hit", project.draw("hound", "hit")[SWAPPED])
    project.add_clip("ogre", "hit", shifted(project.draw("brute", "hit"), y=-4))
    project.add_species("twin", "hound")
    findings = project.findings()
    assert {"mirror-pairs", "floor-line", "silhouette-iou"} <= {f["rule"] for f in findings}
    assert any(finding["fix"] for finding in findings)
    return project


@pytest.fixture
def swapped(project):
    """Not built yet, with one finding: two directions of hound_hit are swapped."""
    populate(project).add_clip("hound", "hit", project.draw("hound", "hit")[SWAPPED])
    return project


@pytest.fixture
def studio(tmp_path):
    """A project with a small cell, for models to be added to."""
    return Studio(tmp_path / "project")


@pytest.fixture(scope="module")
def decoder(tmp_path_factory):
    """For many small images that need OpenImageIO."""
    made = Decoder(tmp_path_factory.mktemp("decoder"))
    yield made
    made.watch.stop()


@pytest.fixture(scope="session")
def corpus():
    """The folder of third-party test data, which holds real-art/ and pngsuite/."""
    folder = os.environ.get("MONSTER_ASSETS_CORPUS")
    if not folder:
        pytest.skip("MONSTER_ASSETS_CORPUS is not set")
    return Path(folder).resolve(strict=True)


@pytest.fixture
def chance(request):
    """The source of a property test's random choices: see support/chance.py."""
    return random.Random(request.param)
