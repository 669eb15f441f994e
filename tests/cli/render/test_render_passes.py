"""What a model gives besides its colour: passes, the places of bones, and its speed."""

import json

import numpy as np
import pytest

from support.creatures import COMPASS
from support.models import NO_BLENDER, needs_blender
from support.sheets import to_cells

pytestmark = needs_blender

MARKED = """
rig = biped()
stride(rig, "walk")
act(rig, "walk", 'pose.bones["arm"].rotation_euler', 2, 0, 0.9, -0.6, 0)
act(rig, "walk", 'pose.bones["chest"].rotation_euler', 1, 0, 0.5, 0)
for name, x in (("wrist", 0.7), ("tip", 0.9)):
    marker = box(name, (x - 0.05, x + 0.05), (-0.05, 0.05), (1.25, 1.35))
    carry(rig, "hand", marker)
"""
BODY = ["torso", "skull", "nose", "sleeve", "leg_*"]
SPHERE = """
bpy.ops.mesh.primitive_uv_sphere_add(radius=0.7, location=(0, 0, 1.2))
bpy.ops.object.shade_smooth()
ball = bpy.context.object
ball.data.materials.append(bpy.data.materials.new("cloth"))
act(ball, "walk", "rotation_euler", 2, 0, 2)
lamp = box("lamp", (-0.2, 0.2), (-0.2, 0.2), (2.1, 2.5))
glow = shader(lamp).inputs
glow.get("Emission Color", glow.get("Emission")).default_value = (0, 1, 0, 1)
glow["Emission Strength"].default_value = 1
"""


@pytest.fixture
def stage(studio):
    studio.catalog.update(cell={"width": 64, "height": 80}, pivot={"x": 32, "y": 66},
                          directions=list(COMPASS),
                          camera={"elevation_deg": 30, "pixels_per_meter": 24},
                          exports=[{"format": "json-hash", "path": "atlas.json"}])
    return studio


def atlas(project):
    return json.loads((project.root / "atlas.json").read_text())


def pass_cells(project, name):
    return to_cells(project.sheet(f"post_walk.{name}"), "column", project.cell, 8, 4).astype(int)


@pytest.mark.parametrize("point, hidden, model", [
    ({"bone": "hand"}, "tip", {}),
    ({"bone": "hand", "tail": True}, "wrist",
     {"facing": "+x", "scale": 1.2, "origin": {"x": 0.2, "z": 0.3}})])
def test_a_point_lands_within_a_pixel_of_a_marker_at_its_bone(stage, point, hidden, model):
    stage.add_rig(MARKED, hide=[*BODY, hidden], **model)
    stage.catalog["species"]["post"].update(points={"grip": point},
                                            source={"offset": {"x": 1, "y": -2}})
    stage.run("render")
    frames = atlas(stage)["frames"]
    for direction, strip in zip(COMPASS, stage.masks()):
        for frame, mask in enumerate(strip):
            found = frames[f"post_walk_{direction}_{frame}"]["points"]["grip"]
            y, x = np.mean(np.nonzero(mask), axis=1) + 0.5
            assert np.hypot(x - 32 - found["x"], y - 66 - found["y"]) < 1, (direction, frame)


def test_a_sphere_gives_each_pass(stage):
    stage.add_rig(SPHERE)
    stage.catalog.update(outline=True, passes={
        "normal": True, "emissive": True, "shadow": True, "mask": {"materials": ["CLO*"]}})
    stage.run("render")
    normal, mask = pass_cells(stage, "normal"), pass_cells(stage, "mask")[..., 3] > 0
    assert np.array_equal(normal[..., 3] > 0, stage.masks())

    # The sphere's centre is 1.2 m up, and the light comes from the left.
    x, y = np.meshgrid((np.arange(64) - 31.5) / 16.8, (65.5 - 24.94 - np.arange(80)) / 16.8)
    inner = x * x + y * y < 0.8
    assert mask[..., inner & (y < 0.6)].all() and not mask[..., x * x + y * y > 1.1].any()
    vectors = (normal[..., :3] - 127.5) / 127.5
    lit = vectors @ (-0.8, 0, 0.6)
    for direction in range(8):
        seen = mask[direction, 0] & inner
        light = lit[direction, 0]
        assert light[seen & (x < -0.3)].min() > 0.5 > light[seen & (x > 0.3)].max()
        assert np.abs(vectors[direction, 0][seen, :2] - np.dstack([x, y])[seen]).max() < 0.08

    glow = pass_cells(stage, "emissive")
    assert {tuple(pixel) for pixel in glow.reshape(-1, 4)} == {(0, 0, 0, 0), (0, 255, 0, 255)}
    assert not (mask & (glow[..., 3] > 0)).any() and (glow[..., 3] > 0).sum() > 32 * 60

    rows, columns = np.nonzero(pass_cells(stage, "shadow")[0, 0, ..., 3])
    assert (columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx((32, 66), abs=0.2)
    assert (np.ptp(columns) + 1, np.ptp(rows) + 1) == pytest.approx((33.6 + 4, 16.8 + 2), abs=1.5)


@pytest.mark.parametrize("settings", [{"cell": "auto"}, {"look": "lit"}])
def test_adding_passes_and_points_leaves_the_colour_as_it_is(studio, settings):
    studio.catalog["clips"]["walk"]["frames"] = 2
    studio.add_rig("stride(biped(), 'walk')")
    species = studio.catalog["species"]["post"]
    species.update(settings)
    studio.run("render")
    retouched = studio.retouch()
    species.update(passes={"shadow": True, "mask": {"materials": ["nose"]}},
                   points={"grip": {"bone": "hand"}})
    assert studio.findings("validate", rule="stale-render") == []
    assert studio.refusal("sync")["hint"] == "run `monster-assets render`"

    assert studio.json("render", env=NO_BLENDER)["rendered"][0]["reason"] == "it had no shadow pass"
    assert (studio.root / "art/post/walk.png").read_bytes() == retouched
    assert studio.sheet("post_walk.shadow").shape == studio.sheet("post_walk").shape
    assert studio.render() == {}

    species["points"]["top"] = {"bone": "head", "tail": True}
    assert "render.lock has no record" in studio.refusal("sync")["message"]
    assert list(studio.render().values()) == ["render.lock lacked the bone of its point 'top'"]

    species["passes"]["mask"]["materials"] = ["torso"]
    [finding] = studio.findings("validate", rule="stale-render")
    assert "mask pass" in finding["message"]
    assert list(studio.render().values()) == ["its mask pass was stale"]

    mask = studio.retouch("art/post/walk.mask.png")
    species["passes"]["mask"]["materials"] = ["skull"]
    [kept] = studio.json("render")["kept"]
    assert (studio.root / kept["file"]).read_bytes() == mask

    # The colour is now stale too, but was retouched, so `render` can add nothing to it.
    species["outline"] = True
    (studio.root / "art/post/walk.shadow.png").unlink()
    assert "--force" in studio.refusal()["hint"]


def test_the_lock_is_the_same_in_whatever_order_passes_and_points_were_added(studio):
    studio.catalog["clips"]["walk"]["frames"] = 2
    studio.add_rig("stride(biped(), 'walk')")
    species = studio.catalog["species"]["post"]
    species.update(passes={"shadow": True}, points={"top": {"bone": "head"}})
    studio.run("render")
    species.update(passes={"normal": True, "shadow": True},
                   points={"grip": {"bone": "hand"}, "top": {"bone": "head"}})
    studio.run("render")
    lock = studio.root / "render.lock"
    in_two_steps = lock.read_text()
    lock.unlink()
    studio.run("render", "--force")
    assert lock.read_text() == in_two_steps


def test_a_missing_bone_or_material_is_refused_with_its_place(studio):
    studio.add_rig("stride(biped(), 'walk')")
    species = studio.catalog["species"]["post"]
    for key, value, word, hint in [
            ("points", {"grip": {"bone": "chets"}}, "grip", "did you mean 'chest'?"),
            ("passes", {"mask": {"materials": ["cape"]}}, "materials", "'sleeve'"),
            ("passes", {"mask": True}, "mask", "materials: [")]:
        species[key] = value
        error = studio.refusal()
        assert hint in error["hint"] and not (studio.root / "art").exists()
        assert word in (studio.root / "catalog.yaml").read_text().splitlines()[error["line"] - 1]
        del species[key]


@pytest.mark.parametrize("extra, model, metres", [
    ("", {}, 1.2),
    ("box('tail', (-0.1, 0.1), (0.2, 0.9), (-0.01, 0.1))", {}, 1.2),
    ("act(rig, 'walk', 'location', 1, 0, -1.5)", {"in_place": True}, 1.5),
    ("act(rig, 'walk', 'location', 1, 0, -0.3)", {}, 0)])
def test_the_speed_is_that_of_the_planted_feet(stage, extra, model, metres):
    stage.catalog.update(output={"frames_header": True}, directions=["s"])
    stage.catalog["clips"] = {"walk": {"frames": 8, "fps": 10, "loop": True},
                              "idle": {"frames": 4, "loop": True}}
    stage.add_rig(f"rig = biped()\nact(rig, 'idle', 'location', 0, 0, 0.03, 0)\n"
                  f"stride(rig, 'walk')\n{extra}", **model)
    stage.catalog["species"]["post"]["fps_scale"] = 2
    stage.run("render")
    timings = atlas(stage)["meta"]["timings"]
    assert timings["post_walk_s"].get("speed", 0) == pytest.approx(metres * 24 / 0.4, rel=0.01)
    assert "speed" not in timings["post_idle_s"]
