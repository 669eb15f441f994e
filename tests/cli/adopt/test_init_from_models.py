"""`init --from` a folder of models writes a catalog that builds, and `describe` says the same."""

import re
import shutil

import numpy as np
import pytest
import yaml

from support.models import NO_BLENDER, Studio, needs_blender
from support.sheets import write_png

pytestmark = needs_blender
MODELS = """
import math, os
os.makedirs(ROOT + '/models/hero/anims')

def sway(rig, *names):
    for name in names:
        act(rig, name, 'pose.bones["arm"].rotation_euler', 0, 0, 0.3, 0)

def stash(rig):
    for action in bpy.data.actions:
        rig.animation_data.nla_tracks.new().strips.new(action.name, 0, action)

# In centimetres, facing +x, off its origin, and with three things in its hand.
rig = biped()
stride(rig, 'Walking_A')
sway(rig, 'Block_Attack', 'Walking_Backwards', 'Jump_Idle', 'Idle', 'Punch', 'HitReact', 'Die')
for name in ('Oak_Shield', 'Spare_Sword', 'Tin_Shield'):
    carry(rig, 'hand', box(name, (0.8, 0.9), (-0.2, 0.2), (1.1, 1.5)))
stash(rig)
holder = link('holder', None)
rig.parent = holder
holder.rotation_euler.z, holder.scale, holder.location = math.pi / 2, (100,) * 3, (500, 0, -90)
box('Floor', (-900, 900), (-900, 900), (-91, -90))
export(ROOT + '/models/Big Guard.glb')
export(ROOT + '/models/Big Guard.fbx')

start_again()
rig = biped()
stride(rig, 'Run')
act(rig, 'Run', 'location', 1, 0, 2)
rig.rotation_euler.z = math.pi
export(ROOT + '/models/runner.blend')

start_again()
box('barrel', (-.4, .4), (-.3, .3), (0, 1))
export(ROOT + '/models/BarrelTwo.glb')

start_again()
biped('m:')
export(ROOT + '/models/hero/Hero.fbx')
start_again()
stride(limbs(BIPED, 'm:'), 'Layer0', 'm:')
export(ROOT + '/models/hero/anims/Walking.fbx')
export(ROOT + '/models/hero/anims/Villain@Idle.fbx')
start_again()
sway(biped('m:'), 'Layer0')
export(ROOT + '/models/hero/anims/Zombie Punching.fbx')

# Its body stays still, and carries a leg that swings. Each folder has a `model` of its own.
for path in ('stool/model.glb', 'table/model.fbx'):
    start_again()
    top = box('top', (-.5, .5), (-.4, .4), (0.8, 1))
    act(box('leg', (-.1, .1), (-.1, .1), (0, 0.8), top), 'Walk', 'location', 1, 0, 0.2, 0)
    os.makedirs(os.path.dirname(f'{ROOT}/models/{path}'))
    export(f'{ROOT}/models/{path}')
"""


def init_from(studio, folder):
    studio.catalog = None
    report = studio.json("init", "--from", folder)
    return report, yaml.safe_load((studio.root / "catalog.yaml").read_text())


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("models"))
    studio.in_blender(MODELS)
    studio.write("models/broken.glb", "no model")
    studio.write("models/run_me.py", "open(__file__ + '.ran', 'w')")
    write_png(studio.root / "models/guard_texture.png", np.zeros((8, 8, 4), np.uint8))
    report, catalog = init_from(studio, "models")
    studio.run("build", "--render")
    return studio, report, catalog["species"]


def said(report, key):
    return "\n".join(note["message"] for note in report[key])


def test_each_model_is_a_species_named_after_its_file(made):
    studio, report, species = made
    assert list(species) == ["barreltwo", "big_guard", "hero", "runner", "stool", "table"]
    assert species["big_guard"]["model"]["path"] == "models/Big Guard.glb"
    assert "broken.glb is left out" in said(report, "doubts")
    assert not (studio.root / "models/run_me.py.ran").exists()


def test_the_plainest_action_is_taken_for_each_clip_and_the_rest_are_listed(made):
    _, report, species = made
    assert species["big_guard"]["model"]["actions"] == {
        "idle": "Idle", "walk": "Walking_A", "attack": "Punch", "hit": "HitReact", "death": "Die"}
    others = re.search("also has (Block.*)", said(report, "conclusions"))[1]
    assert re.findall(r"(\w+) \(\d\.\d\d s\)", others) == [
        "Block_Attack", "Jump_Idle", "Walking_Backwards"]
    assert species["hero"]["model"]["actions"] == {
        "walk": {"path": "models/hero/anims/Walking.fbx"},
        "attack": {"path": "models/hero/anims/Zombie Punching.fbx"}}
    assert "no clip plays models/hero/anims/Villain@Idle.fbx" in said(report, "conclusions")
    assert species["runner"]["clips"]["run"]["reference"] and species["runner"]["model"]["in_place"]
    assert species["barreltwo"]["clips"]["idle"]["frames"] == 1


def test_spare_things_and_the_floor_are_hidden_and_that_is_a_doubt(made):
    _, report, species = made
    assert species["big_guard"]["model"]["hide"] == ["Floor", "Spare_Sword", "Tin_Shield"]
    assert "hide" not in species["stool"]["model"]
    assert "Tin_Shield" in said(report, "doubts") and "Oak_Shield" in said(report, "conclusions")
    assert "barreltwo is assumed to face -y" in said(report, "doubts")


@pytest.mark.parametrize("kind, clip", [("big_guard", "walk"), ("runner", "run"), ("hero", "walk")])
def test_each_stands_on_its_pivot_40_px_tall_with_its_nose_ahead(made, kind, clip):
    studio = made[0]
    asset = studio.json("describe", f"{kind}_{clip}")
    west = studio.cells_as_listed(kind, clip)[2, 0].astype(int)
    rows, _ = np.nonzero(west[..., 3])
    assert np.ptp(rows) + 1 == pytest.approx(40, abs=2)
    assert rows.max() == pytest.approx(asset["pivot_y"], abs=4)
    _, nose = np.nonzero(west[..., 0] > 2 * west[..., 1] + 50)
    assert asset["pivot_x"] - nose.mean() == pytest.approx(5, abs=2)


def test_describe_lists_a_files_actions_and_parts_with_no_catalog(made, studio):
    studio.catalog = None
    report = studio.json("describe", made[0].root / "models/Big Guard.glb")
    assert report["model"]["facing"] == "+x"
    assert {"name": "Punch", "seconds": 0.5} in report["model"]["actions"]
    assert {"name": "Tin_Shield", "hidden": True} in report["model"]["parts"]
    assert "Walking_A for walk" in said(report, "conclusions")
    assert not list(studio.root.glob("**/*.yaml"))


def test_describe_of_an_asset_lists_the_same_from_the_cache_or_from_blender(made, tmp_path):
    studio = Studio(tmp_path)
    studio.catalog = None
    shutil.copytree(made[0].root, studio.root, dirs_exist_ok=True)
    cached = studio.run("describe", "big_guard_walk", env=NO_BLENDER).stdout
    assert "Block_Attack" in cached and "hidden    Floor, Spare_Sword, Tin_Shield" in cached
    shutil.rmtree(studio.root / ".monster-assets")
    assert studio.run("describe", "big_guard_walk").stdout == cached
    assert studio.json("describe", "big_guard_walk", env=NO_BLENDER)["model"]["actions"] is None


def test_a_model_among_sprites_is_ignored_and_needs_no_blender(project):
    project.catalog["source"] = {"path": "art/{kind}/{clip}_{direction}_{frame}.png"}
    project.add_species("ogre")
    project.write("art/ogre.blend", "the artist's file")
    project.catalog = None
    report = project.json("init", "--from", "art", env=NO_BLENDER)
    assert [note["message"] for note in report["ignored"]] == [
        "a model, in a folder that is read as sprites"]


def test_without_blender_nothing_is_written(studio):
    studio.write("models/a.glb", "a model")
    studio.catalog = None
    error = studio.json("init", "--from", "models", env=NO_BLENDER, status=2)["error"]
    assert error["kind"] == "blender" and not (studio.root / "catalog.yaml").exists()


def test_downloaded_models_build_at_the_first_try(corpus, studio):
    _, catalog = init_from(studio, corpus / "models")
    assert not studio.json("build", "--render", "--strict")["findings"]
    knight = catalog["species"]["knight"]["model"]
    assert (knight["actions"]["attack"], len(knight["hide"])) == ("1H_Melee_Attack_Chop", 5)
    colours = {"fox": (222, 136, 40), "goblin": (149, 160, 89), "knight": (200, 30, 45),
               "robot": (202, 147, 56)}
    assert list(catalog["species"]) == list(colours)
    for kind, colour in colours.items():
        assert catalog["species"][kind]["model"]["facing"] == "-y"
        cells = studio.cells_as_listed(kind, "idle")
        assert (np.abs(cells[..., :3] - np.array(colour)).max(axis=-1) < 25).sum() > 500, kind
        rows, _ = np.nonzero(cells[2, 0, ..., 3])
        assert rows.max() == pytest.approx(studio.json("list", kind)["assets"][0]["pivot_y"], abs=5)
    last = studio.cells_as_listed("goblin", "death")[0, -1, ..., 3]
    assert not last[:12].any(), "the face has fallen with the body"
