"""The scenes in catalog/scenes/, which the manual pictures."""

import json
import shutil

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.project import REPOSITORY, run_binary
from support.sheets import read_png

SCENES = REPOSITORY / "catalog/scenes"
SPECIES = ["brute", "lurker", "rusher", "shambler", "spitter"]

pytestmark = pytest.mark.parametrize("name", ["landscape", "dungeon"])


def draw(scene, folder, zoom):
    run_binary("scene", scene, "--catalog", REPOSITORY / "catalog/catalog.yaml", "--zoom", zoom,
               "-o", "drawn.png", cwd=folder)
    return read_png(folder / "drawn.png").astype(int)


def test_the_manuals_picture_is_current(name, tmp_path):
    drawn = draw(SCENES / f"{name}.json", tmp_path, zoom=2)

    assert drawn.shape == (540, 960, 4)
    assert_allclose(drawn, read_png(REPOSITORY / f"docs/runtime/{name}.png").astype(int), atol=2)


def test_each_of_the_five_species_is_in_sight(name, tmp_path):
    path = shutil.copytree(SCENES, tmp_path / "scenes") / f"{name}.json"
    whole = draw(path, tmp_path, zoom=1)
    scene = json.loads(path.read_text())
    monsters = [element for layer in scene["layers"] for element in layer.get("elements", [])
                if element["type"] == "monster"]
    assert sorted(monster["asset"].split("_")[0] for monster in monsters) == SPECIES

    for monster in monsters:
        monster["visible"] = False
        path.write_text(json.dumps(scene))
        monster["visible"] = True
        changed = np.abs(draw(path, tmp_path, zoom=1) - whole).max(axis=2) > 24
        assert changed.sum() > 300, monster["asset"]
