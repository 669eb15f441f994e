"""Where a model's pixels land, against positions worked out by hand."""

import re

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from support.models import needs_blender, post_masks

pytestmark = needs_blender


def test_the_origin_is_the_pivot_and_only_a_loop_leaves_out_its_end(studio):
    studio.catalog["clips"]["hit"] = {"frames": 3}
    studio.add_rig(actions={"hit": "walk"})
    studio.render()
    assert_array_equal(studio.masks(), post_masks((0, 1, 2, 3)))
    assert_array_equal(studio.masks(clip="hit"), post_masks((0, 2, 4)))


def test_each_direction_of_a_shuffled_rose_is_seen_from_the_cameras_elevation(studio):
    # A marker 1 m ahead and 1 m up, at 16 px a metre from 30 degrees: its height is 13.86 px, and
    # its circle 16 px wide and 8 px deep, which is 11.31 and 5.66 on a diagonal.
    places = {"ne": (11.31, -5.66), "s": (0, 8), "w": (-16, 0), "se": (11.31, 5.66), "n": (0, -8),
              "sw": (-11.31, 5.66), "e": (16, 0), "nw": (-11.31, -5.66)}
    studio.catalog.update(
        cell={"width": 44, "height": 36}, pivot={"x": 23, "y": 30}, directions=list(places),
        camera={"elevation_deg": 30, "pixels_per_meter": 16}, clips={"walk": {"frames": 1}})
    studio.add_rig("act(box('m', (-.15, .15), (-1.15, -.85), (.85, 1.15)), 'walk', 'location', 2,"
                   " 0, 0)")
    studio.render()
    for (x, y), (mask,) in zip(places.values(), studio.masks()):
        rows, columns = np.nonzero(mask)
        assert (columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx(
            (23 + x, 30 - 13.86 + y), abs=0.4)


@pytest.mark.parametrize("facing, nose", [
    ("+y", ((-0.125, 0.125), (0.25, 1))),
    ("+x", ((0.25, 1), (-0.125, 0.125))),
    ("-x", ((-1, -0.25), (-0.125, 0.125))),
])
def test_facing_and_scale_bring_a_model_to_the_same_place(studio, facing, nose):
    studio.add_rig(f"rising_post(100, nose={nose})", facing=facing, scale=0.01)
    studio.render()
    assert_array_equal(studio.masks(), post_masks())


@pytest.mark.parametrize("owner, path", [
    ("post()", "location"), ("skeleton(post())", 'pose.bones["root"].location')])
def test_in_place_takes_out_travel_and_keeps_height(studio, owner, path):
    studio.catalog["clips"]["hit"] = {"frames": 3}
    studio.add_rig(f"it = {owner}\n"
                   f"act(it, 'walk', '{path}', 1, 0, -6)\nact(it, 'walk', '{path}', 2, 0, 0.5)\n"
                   f"act(it, 'hit', '{path}', 0, 0, 5, 6)", in_place=True)
    studio.render()
    assert_array_equal(studio.masks(), post_masks())
    assert_array_equal(studio.masks(clip="hit"), post_masks((0, 0, 0)))


@pytest.mark.parametrize("size, cause", [(3, "does not fit the cell"), (0.001, "a speck")])
def test_the_suggested_scale_fits_and_fills_the_cell(studio, size, cause):
    studio.catalog["outline"] = True
    studio.add_rig(f"rising_post({size})")
    message = studio.refusal()["message"]
    assert cause in message
    scale = float(re.search(r"`scale: ([\d.]+)`", message)[1])
    # The nose reaches 8 px, and has 11 px less 1.75 for the outline and a blank pixel.
    assert scale * size == pytest.approx(9.25 / 8, rel=0.01)
    studio.catalog["species"]["post"]["model"]["scale"] = scale
    assert not studio.findings("build", "--render", rule="edge-clearance")
    assert studio.masks()[..., 1].any()


def test_a_clip_keeps_nothing_of_the_clip_before_it(studio):
    studio.catalog["clips"] = {"swell": {"frames": 2}, **studio.catalog["clips"]}
    studio.add_rig("body = rising_post()\nbody.shape_key_add()\n"
                   "for point in body.shape_key_add(name='fat').data:\n    point.co.x *= 2\n"
                   "act(body.data.shape_keys, 'swell', 'key_blocks[\"fat\"].value', 0, 0, 1)")
    studio.render()
    assert studio.masks(clip="swell")[0, :, 15].sum(axis=1).tolist() == [4, 8]
    assert_array_equal(studio.masks(), post_masks())


@pytest.mark.parametrize("code", [
    "bpy.ops.curve.primitive_bezier_circle_add(radius=3, location=(0, 0, 1))\n"
    "bpy.context.object.data.bevel_depth = 0.1",
    "pole = box('pole', (0, 3), (0, 0.1), (1, 1.1))\nparts = bpy.data.collections.new('parts')\n"
    "bpy.context.scene.collection.objects.unlink(pole)\nparts.objects.link(pole)\n"
    "held = link('held', None)\nheld.instance_type = 'COLLECTION'\n"
    "held.instance_collection = parts",
], ids=["curve", "instance"])
def test_curves_and_instances_count_toward_the_fit(studio, code):
    studio.add_rig(f"rising_post()\n{code}")
    assert "does not fit the cell" in studio.refusal()["message"]
