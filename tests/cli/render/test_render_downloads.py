"""Models as they are downloaded: spare parts, actions in other files, and faults of exports."""

import json

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from support.models import Studio, needs_blender, post_masks

pytestmark = needs_blender
# The same wave and walk in each file, on skeletons that differ as exports of one skeleton do.
WAVE = """
def wave(rig, prefix=''):
    stride(rig, 'Wave', prefix)
    act(rig, 'Wave', f'pose.bones["{prefix}chest"].rotation_euler', 0, 0, 0.5)
    act(rig, 'Wave', f'pose.bones["{prefix}arm"].rotation_euler', 0, 0, 1.2)
    act(rig, 'Wave', f'pose.bones["{prefix}hips"].location', 1, 0, 0.25)
    bpy.context.scene.frame_start, bpy.context.scene.frame_end = 0, LAST_FRAME

wave(biped('mixamorig:'), 'mixamorig:')
export(ROOT + '/own.fbx')
start_again()
biped('mixamorig:')
export(ROOT + '/bare.fbx')
export(ROOT + '/bare.glb')
start_again()
rig = limbs(BIPED, 'mixamorig1:')
wave(rig, 'mixamorig1:')
bpy.context.scene.frame_set(0)
for name in ('wave.fbx', 'wave.glb', 'wave.blend'):
    export(f'{ROOT}/{name}')
# With no mesh to bind, the rest pose of an FBX is whatever pose it was saved in.
bpy.context.scene.frame_set(9)
export(ROOT + '/posed.fbx', bake_anim_use_all_actions=False, bake_anim_use_nla_strips=False)
rig.scale = (100,) * 3
export(ROOT + '/giant.fbx')
stride(rig, 'Other', 'mixamorig1:')
export(ROOT + '/two.fbx')
start_again()
act(limbs({'tail': (None, (0, 0, 0), (0, 1, 0))}), 'Wag', 'pose.bones["tail"].location', 0, 0, 1)
export(ROOT + '/dog.fbx')
"""
BORROWERS = [("bare.fbx", "wave.fbx"), ("bare.fbx", "posed.fbx"), ("bare.fbx", "giant.fbx"),
             ("bare.glb", "wave.fbx"), ("bare.fbx", "wave.glb"), ("bare.glb", "wave.blend"),
             ("bare.fbx", "own.fbx")]


@pytest.fixture(scope="module")
def mixamo(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("mixamo"))
    studio.catalog.update(cell={"width": 64, "height": 64}, pivot={"x": 32, "y": 58},
                          camera={"elevation_deg": 0, "pixels_per_meter": 20},
                          clips={"attack": {"frames": 3}})
    studio.in_blender(WAVE)
    studio.use_model("own.fbx", "own", actions={"attack": "Wave"})
    for number, (model, action) in enumerate(BORROWERS):
        studio.use_model(model, f"case{number}", actions={"attack": {"path": action}})
    studio.use_model("bare.fbx", "named", actions={"attack": {"path": "two.fbx", "name": "Wave"}})
    studio.render()
    return studio


@pytest.mark.parametrize("kind", [*(f"case{number}" for number in range(len(BORROWERS))), "named"])
def test_an_action_from_another_file_moves_the_model_as_its_own_would(mixamo, kind):
    own, borrowed = mixamo.masks("own", "attack"), mixamo.masks(kind, "attack")
    assert (own[:, 0] != own[:, 2]).sum() > 300, "the clip must move to be a test"
    assert ((own != borrowed).sum(axis=(2, 3)) <= 0.03 * own.sum(axis=(2, 3))).all()


def test_the_file_of_an_action_is_an_input_of_its_clip_alone(mixamo, studio):
    for name in ("own.fbx", "wave.fbx"):
        studio.write(name, (mixamo.root / name).read_bytes())
    studio.use_model("own.fbx", scale=0.8, actions={"walk": "Wave", "hit": {"path": "wave.fbx"}})
    studio.catalog["clips"]["hit"] = {"frames": 2}
    studio.render()
    studio.write("wave.fbx", (mixamo.root / "posed.fbx").read_bytes())
    assert studio.render() == {"post_hit": "wave.fbx changed"}


@pytest.mark.parametrize("action, cause", [
    ("gone.fbx", "gone.fbx is missing"), ("dog.fbx", "the bones of dog.fbx (tail) are not those"),
    ("two.fbx", "two.fbx has no action `walk` for the clip walk; it has `Other`, `Wave`")])
def test_an_action_that_cannot_be_borrowed_is_explained(mixamo, studio, action, cause):
    studio.use_model(str(mixamo.root / "bare.fbx"),
                     actions={"walk": {"path": str(mixamo.root / action)}})
    assert cause in studio.refusal()["message"]


def test_hide_takes_parts_by_pattern_with_what_they_carry(studio):
    code = ("body = rising_post()\nshield = box('Round_Shield', (.25, 1), (0, .1), (0, 1), body)\n"
            "box('boss', (-1, 0), (0, .1), (0, 1), shield)\n"
            "box('Axe [old]', (0, 9), (0, 1), (0, 1), body)")
    studio.add_rig(code, hide=["*_shield", "Axe [old]"])
    studio.add_rig(code, "lit", hide=["*_shield", "Axe [old]"])
    studio.catalog["species"]["lit"]["look"] = "lit"
    studio.render()
    assert_array_equal(studio.masks(), post_masks())
    assert_array_equal(studio.masks("lit"), post_masks())
    studio.add_rig(code, hide="Cape")
    error = studio.refusal()
    assert "`Cape`, which matches no part" in error["message"] and "`Round_Shield`" in error["hint"]


def test_a_gltfs_bones_rest_where_the_file_says_and_not_where_they_were_bound(studio):
    studio.in_blender("rig = skeleton(post())\n"
                      "act(rig, 'a_hop', 'pose.bones[\"root\"].location', 2, 0.5, 0)\n"
                      "hop = rig.animation_data.action\n"
                      "act(rig, 'walk', 'pose.bones[\"root\"].scale', 0, 1, 1)\n"
                      "rig.animation_data.nla_tracks.new().strips.new('hop', 0, hop)\n"
                      "export(ROOT + '/post.gltf', export_format='GLTF_SEPARATE')")
    document = json.loads((studio.root / "post.gltf").read_text())
    (root,) = [node for node in document["nodes"] if node["name"] == "root"]
    root["translation"] = [0, 0.25, 0]
    document["animations"].sort(key=lambda animation: "walk" in animation["name"])
    walk = document["animations"][-1]
    walk["channels"] = [each for each in walk["channels"] if each["target"]["path"] == "scale"]
    studio.write("post.gltf", json.dumps(document))
    studio.use_model("post.gltf")
    studio.render()
    assert_array_equal(studio.masks(), post_masks((2, 2, 2, 2)))


def test_an_fbx_whose_materials_have_no_alpha_is_opaque_in_both_looks_whatever_ocio_says(studio):
    studio.in_blender("body = post()\nfor part in (body, *body.children):\n"
                      "    shader(part).inputs['Alpha'].default_value = 0\n"
                      "act(skeleton(body), 'walk', 'pose.bones[\"root\"].location', 2, 0, 0.5)\n"
                      "export(ROOT + '/post.fbx')")
    studio.use_model("post.fbx")
    studio.use_model("post.fbx", "lit")
    studio.catalog["species"]["lit"]["look"] = "lit"
    config = studio.write("config.ocio", (
        "ocio_profile_version: 1\nroles: {default: raw, scene_linear: raw}\n"
        "displays:\n  sRGB:\n    - !<View> {name: House, colorspace: raw}\n"
        "colorspaces:\n  - !<ColorSpace> {name: raw}\n"))
    studio.run("render", env={"OCIO": str(config)})
    assert_array_equal(studio.masks(), post_masks())
    assert_array_equal(studio.masks("lit"), post_masks())


def test_objects_and_collections_linked_from_a_library_are_drawn_and_played(studio):
    studio.in_blender("""
body = rising_post()
figure = bpy.data.collections.new('figure')
figure.use_fake_user = True
for item in (body, *body.children):
    figure.objects.link(item)
export(ROOT + '/library.blend')
for kind in ('objects', 'collections'):
    start_again()
    with bpy.data.libraries.load(ROOT + '/library.blend', link=True) as (offered, taken):
        setattr(taken, kind, getattr(offered, kind))
    for item in taken.objects:
        bpy.context.scene.collection.objects.link(item)
    for item in taken.collections:
        held = link('held', None)
        held.instance_type, held.instance_collection = 'COLLECTION', item
    export(f'{ROOT}/{kind}.blend')
""")
    for kind in ("objects", "collections"):
        studio.use_model(f"{kind}.blend", kind)
    studio.render()
    for kind in ("objects", "collections"):
        assert_array_equal(studio.masks(kind), post_masks())
    (studio.root / "library.blend").unlink()
    assert "library.blend is missing" in studio.refusal()["message"]


def test_a_face_with_a_skeleton_of_its_own_goes_with_the_head(studio):
    studio.in_blender("rig = biped()\nact(rig, 'walk', 'pose.bones[\"hips\"].location', 0, 0, 1)\n"
                      "face = limbs({'face': (None, (0, 0, 1.6), (0, 0, 1.7))})\n"
                      "eyes = box('eyes', (-.1, .1), (-.3, -.1), (1.6, 1.75), color=(0, 1, 0))\n"
                      "skin(face, 'face', eyes)\n"
                      "export(ROOT + '/a.glb')")
    studio.catalog.update(cell="auto", pivot=None, directions=["s"], clips={"walk": {"frames": 2}})
    studio.use_model("a.glb")
    studio.render()
    cells = studio.cells_as_listed("post")[0].astype(int)
    columns = [np.nonzero(cell[..., 1] > 2 * cell[..., 0] + 50)[1].mean() for cell in cells]
    assert abs(columns[1] - columns[0]) == 8


def test_a_draco_gltf_that_blender_cannot_unpack_says_so(studio):
    name = "KHR_draco_mesh_compression"
    studio.write("a.gltf", json.dumps({
        "asset": {"version": "2.0"}, "extensionsUsed": [name], "extensionsRequired": [name],
        "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "extensions": {
            name: {"bufferView": 0, "attributes": {"POSITION": 0}}}}]}],
        "accessors": [{"componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 3}],
        "buffers": [{"byteLength": 3, "uri": "data:application/octet-stream;base64,AAAA"}]}))
    studio.use_model("a.gltf")
    error = studio.refusal()
    assert "compressed with Draco" in error["message"] and "version" not in error["hint"]


def test_too_many_triangles_are_refused_before_they_are_made(studio):
    studio.add_rig("modifier = rising_post().modifiers.new('smooth', 'SUBSURF')\n"
                   "modifier.levels, modifier.render_levels = 0, 11")
    assert "50,331,648 triangles, and the limit is 1,000,000" in studio.refusal()["message"]
    studio.write("a.gltf", json.dumps({
        "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"count": 30_000_000}]}))
    studio.use_model("a.gltf")
    assert "10,000,000 triangles" in studio.refusal()["message"]


def test_in_place_finds_travel_under_a_still_root_or_beside_another_bone(studio):
    studio.add_rig("body = rising_post()\nact(body, 'walk', 'location', 1, 0, -6)\n"
                   "body.parent = link('RootNode', None)", "node", in_place=True)
    studio.add_rig("rig = limbs({'root': (None, (0, 0, 0), (0, 1, 0)),\n"
                   "             'aim': ('root', (1, 0, 0), (1, 1, 0)),\n"
                   "             'hips': ('root', (0, 0, 0.5), (0, 1, 0.5))})\n"
                   "body = post()\nskin(rig, 'hips', body.children[0])\nskin(rig, 'hips', body)\n"
                   "act(rig, 'walk', 'pose.bones[\"hips\"].location', 1, 0, -6)\n"
                   "act(rig, 'walk', 'pose.bones[\"hips\"].location', 2, 0, 0.5)", in_place=True)
    studio.render()
    assert_array_equal(studio.masks(), post_masks())
    assert_array_equal(studio.masks("node"), post_masks())


def test_an_fbxs_texture_is_found_in_the_next_folder(studio):
    studio.paint((0, 200, 0), (0, 200, 0))
    (studio.root / "source").mkdir()
    studio.in_blender("texture(rising_post(), ROOT + '/skin.png')\nexport(ROOT + '/source/a.fbx')")
    (studio.root / "textures").mkdir()
    (studio.root / "skin.png").rename(studio.root / "textures/Skin.png")
    studio.use_model("source/a.fbx")
    studio.render()
    assert studio.cells("post")[2, 0, 15, 10].tolist() == [0, 200, 0, 255]
    assert "textures/Skin.png" in (studio.root / "render.lock").read_text()
