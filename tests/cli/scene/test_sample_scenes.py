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

each_scene = pytest.mark.parametrize("name", ["landscape", "dungeon"])


def draw(scene, folder, *args, zoom=1):
    result = run_binary("scene", scene, "--catalog", REPOSITORY / "catalog/catalog.yaml",
                        "--zoom", zoom, "-o", "drawn.png", *args, cwd=folder)
    assert "note" not in result.stdout
    return read_png(folder / "drawn.png").astype(int)


@each_scene
def test_the_manuals_picture_is_current(name, tmp_path):
    drawn = draw(SCENES / f"{name}.json", tmp_path, zoom=2)

    assert drawn.shape == (540, 960, 4)
    assert_allclose(drawn, read_png(REPOSITORY / f"docs/runtime/{name}.png").astype(int), atol=2)


@each_scene
def test_each_of_the_five_species_is_in_sight(name, tmp_path):
    path = shutil.copytree(SCENES, tmp_path / "scenes") / f"{name}.json"
    whole = draw(path, tmp_path)
    scene = json.loads(path.read_text())
    monsters = [element for layer in scene["layers"] for element in layer.get("elements", [])
                if element["type"] == "monster"]
    assert sorted(monster["asset"].split("_")[0] for monster in monsters) == SPECIES

    for monster in monsters:
        monster["visible"] = False
        path.write_text(json.dumps(scene))
        monster["visible"] = True
        changed = np.abs(draw(path, tmp_path) - whole).max(axis=2) > 24
        assert changed.sum() > 300, monster["asset"]


def test_the_manuals_maps_are_current(tmp_path):
    maps = [draw(SCENES / "dungeon.json", tmp_path, "--map", name)
            for name in ("distance", "edge", "normal")]
    assert np.array_equal(np.hstack(maps), read_png(REPOSITORY / "docs/runtime/dungeon-maps.png"))


def test_the_dungeons_torches_light_it(tmp_path):
    path = shutil.copytree(SCENES, tmp_path / "scenes") / "dungeon.json"
    lit = draw(path, tmp_path)[..., 0]
    scene = json.loads(path.read_text())
    lights = [node for node in scene["effects"] if node["type"] == "light"]
    scene["effects"] = [node for node in scene["effects"] if node not in lights]
    path.write_text(json.dumps(scene))
    unlit = draw(path, tmp_path)[..., 0]

    assert len(lights) == sum(at["piece"] in ("torch", "brazier") for at in scene["template"])
    for x, y in ((light["x"], light["y"]) for light in lights):
        assert lit[y, x] > 240  # a flame
        around = np.s_[y - 20:y + 20, x - 20:x + 20]
        assert lit[around].mean() > 2 * unlit[around].mean()
    assert np.array_equal(lit[260:, :20], unlit[260:, :20])


def test_the_dungeons_distance_map_parts_its_floors_and_its_monsters(tmp_path):
    path = shutil.copytree(SCENES, tmp_path / "scenes") / "dungeon.json"
    whole = draw(path, tmp_path, "--map", "distance")[..., 0]
    floor, gallery = whole[178:, 8], whole[66:96, 60]
    assert floor.max() + 20 < gallery.min()
    assert all((np.diff(rows) >= 0).all() and rows[-1] > rows[0] + 8 for rows in (floor, gallery))

    scene = json.loads(path.read_text())
    greys = set()
    for monster in (each for each in scene["layers"][0]["elements"] if each["type"] == "monster"):
        monster["visible"] = False
        path.write_text(json.dumps(scene))
        monster["visible"] = True
        step = whole - draw(path, tmp_path, "--map", "distance")[..., 0]
        assert (step >= 8).sum() > 300 and len(set(whole[step > 0])) == 1, monster["asset"]
        greys.add(whole[step > 0][0])
    assert len(greys) == len(SPECIES)


def test_the_dungeons_edge_map_has_no_seams_in_its_floors_or_walls(tmp_path):
    edges = draw(SCENES / "dungeon.json", tmp_path, "--map", "edge")[..., 0]
    for x in (96, 384):
        assert not edges[190:, x - 2:x + 2].any() and not edges[:60, x - 2:x + 2].any()
    assert edges[215:, 220].all()  # the side of the carpet
