"""An artist's own files: .blend, glTF and FBX."""

import shutil

import pytest
import yaml
from numpy.testing import assert_array_equal

from support.models import needs_blender, post_masks
from support.project import REPOSITORY

pytestmark = needs_blender
SAVE = "bpy.ops.wm.save_as_mainfile(filepath=ROOT + '/post.blend')"
RISING_BONE = "act(rig, '{}', 'pose.bones[\"root\"].location', 2, 0, 0.5)\n"


def test_the_shambler_keeps_its_silhouettes_through_gltf_and_fbx(studio):
    for key in ("cell", "pivot", "camera"):
        del studio.catalog[key]
    studio.catalog["clips"] = {"walk": {"frames": 2, "loop": True}, "attack": {"frames": 3}}
    shutil.copytree(REPOSITORY / "catalog/rigs", studio.root / "rigs", dirs_exist_ok=True)
    studio.use_model("rigs/shambler.py", "shambler")
    studio.render()
    studio.in_blender(
        "bpy.ops.wm.open_mainfile(filepath=ROOT + '/generated/rigs/shambler.blend')\n"
        "bpy.ops.export_scene.gltf(filepath=ROOT + '/a.glb')\n"
        "bpy.ops.export_scene.gltf(filepath=ROOT + '/a.gltf', export_format='GLTF_SEPARATE')\n"
        "bpy.ops.export_scene.fbx(filepath=ROOT + '/a.fbx', bake_anim_simplify_factor=0)")
    formats = ("glb", "gltf", "fbx")
    for kind in formats:
        studio.use_model(f"a.{kind}", kind)
    studio.render()
    for clip in studio.catalog["clips"]:
        original = studio.masks("shambler", clip)
        assert (original[:, 0] != original[:, 1]).sum() > 50, "the clip must move to be a test"
        for kind in formats:
            # Rounding may tip a pixel, and so may the other diagonal of a bent quad.
            differing = (studio.masks(kind, clip) != original).sum(axis=(2, 3))
            assert (differing <= 0.02 * original.sum(axis=(2, 3))).all(), (kind, clip, differing)


def test_a_gltfs_buffer_and_texture_are_inputs(studio):
    studio.paint((0, 200, 0), (0, 200, 0))
    studio.in_blender(
        "body = post()\ntexture(body, ROOT + '/skin.png')\nrig = skeleton(body)\n"
        + RISING_BONE.format("Walk Cycle")
        + "bpy.ops.export_scene.gltf(filepath=ROOT + '/my post.gltf',"
          " export_format='GLTF_SEPARATE')")
    studio.use_model("my post.gltf")
    assert "it has `Walk Cycle`" in studio.refusal()["message"]
    studio.use_model("my post.gltf", actions={"walk": "Walk Cycle"})
    studio.render()
    assert_array_equal(studio.masks(), post_masks())
    studio.paint((200, 0, 200), (200, 0, 200))
    assert studio.render() == {"post_walk": "skin.png changed"}
    assert studio.cells("post")[2, 0, 15, 10].tolist() == [200, 0, 200, 255]
    studio.write("my post.bin", (studio.root / "my post.bin").read_bytes() + bytes(4))
    assert [f["file"] for f in studio.findings(rule="stale-render")] == ["my post.bin"]


def test_a_blend_renders_however_it_was_left_and_needs_its_textures(studio):
    studio.paint((0, 200, 0), (0, 200, 0))
    studio.in_blender(
        "body = post()\ntexture(body, ROOT + '/skin.png')\nrig = skeleton(body)\n"
        + RISING_BONE.format("Walk") + """
rig.data.pose_position = 'REST'
body.hide_viewport = True
box('floor', (-9, 9), (-9, 9), (-1, 0)).hide_render = True
link('camera', bpy.data.cameras.new('camera'))
hidden = bpy.data.collections.new('controls')
hidden.hide_render = True
bpy.context.scene.collection.children.link(hidden)
bpy.context.scene.collection.objects.unlink(rig)
hidden.objects.link(rig)
""" + SAVE)
    studio.use_model("post.blend")
    studio.render()
    assert_array_equal(studio.masks(), post_masks())
    (studio.root / "skin.png").unlink()
    for look in ("toon", "lit"):
        studio.catalog["look"] = look
        assert "skin.png is missing" in studio.refusal()["message"]


def test_rig_saves_a_blend_whose_edited_copy_is_rendered_and_never_written(studio):
    studio.add_rig("rising_post()\nraise SystemExit(0)")
    assert studio.json("monster-init")["written"] == ["generated/rigs/post.blend"]
    assert not (studio.root / "art").exists() and not (studio.root / "render.lock").exists()
    studio.in_blender("bpy.ops.wm.open_mainfile(filepath=ROOT + '/generated/rigs/post.blend')\n"
                      "bpy.data.objects['body'].delta_location.z = 0.125\n" + SAVE)
    copy = (studio.root / "post.blend").read_bytes()
    studio.use_model("post.blend")
    studio.render("--force")
    assert_array_equal(studio.masks(), post_masks((1, 2, 3, 4)))
    assert studio.json("rig")["written"] == []
    assert "no rig script" in studio.refusal("rig", "post")["message"]
    assert (studio.root / "post.blend").read_bytes() == copy


def test_a_rig_is_not_saved_over_another_species_model(studio):
    studio.add_rig()
    studio.use_model(str(studio.write("generated/rigs/post.blend", "edited by hand")), "copy")
    assert "would overwrite" in studio.refusal("rig")["message"]


@pytest.mark.parametrize("name", ["a.blend", "a.glb", "a.gltf", "a.fbx"])
def test_a_git_lfs_pointer_in_place_of_a_model_is_named_as_such(studio, name):
    studio.write(name, "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n")
    studio.use_model(name)
    error = studio.refusal()
    assert error["file"] == name and "git lfs pull" in error["hint"]


@pytest.mark.parametrize("name", ["a.blend", "a.glb", "a.fbx"])
def test_a_damaged_model_gives_blenders_own_error(studio, name):
    studio.write(name, bytes(range(200)))
    studio.use_model(name)
    error = studio.refusal()
    assert error["file"] == name and "Blender cannot open the model: " in error["message"]


def test_the_model_lines_in_hints_work_as_pasted(studio):
    studio.catalog["clips"] = {name: {"frames": 1} for name in ("walk", "attack", "hit", "death")}
    studio.add_rig("body = post(30000)\n"
                   "for name in ('Walk, slow', 'Atack', 'no', 'Die'):\n"
                   "    act(body, name, 'location', 2, 0, 0)",
                   facing="+x", in_place=True, actions={"hit": "no"})
    for _ in ("actions", "scale"):
        hint = studio.refusal()["hint"]
        studio.catalog["species"]["post"] = yaml.safe_load(hint[hint.index("model: {"):])
    model = studio.catalog["species"]["post"]["model"]
    assert (model["path"], model["facing"], model["in_place"]) == ("rigs/post.py", "+x", True)
    assert model["actions"] == {
        "walk": "Walk, slow", "attack": "Atack", "hit": "no", "death": "Die"}
    assert len(studio.render()) == 4
