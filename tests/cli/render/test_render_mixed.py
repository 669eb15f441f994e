"""Clips of one model that differ in cell, pivot and directions."""

import numpy as np
from numpy.testing import assert_array_equal

from support.models import NO_BLENDER, needs_blender, post_masks
from support.sheets import read_png, to_cells

pytestmark = needs_blender


def test_each_clip_is_rendered_in_its_own_geometry(studio):
    walk = studio.catalog["clips"]["walk"]
    studio.catalog["clips"] = {
        "turn": {**walk, "directions": ["e", "s", "w"], "cell": {"width": 90, "height": 30},
                 "pivot": {"x": 41, "y": 22}},
        "walk": walk,
        "idle": {**walk, "directions": ["w"], "cell": {"width": 22, "height": 20},
                 "pivot": {"x": 11, "y": 18}}}
    studio.add_rig(actions={"turn": "walk", "idle": "walk"})
    studio.render()
    studio.run("sync", env=NO_BLENDER)
    walk = studio.cells("post")
    assert_array_equal(walk[..., 3] > 0, post_masks())
    assert_array_equal(to_cells(studio.sheet("post_turn"), "column", (90, 30), 3, 4),
                       np.pad(walk[[3, 0, 1]], ((0, 0), (0, 0), (2, 4), (30, 36), (0, 0))))
    assert_array_equal(to_cells(studio.sheet("post_idle"), "column", (22, 20), 1, 4),
                       walk[[1], :, 2:22, :22])

    # Only the clip that changed is due, and the fit goes by its own cell.
    before = read_png(studio.root / "art/post/idle.png")
    studio.catalog["clips"]["idle"]["pivot"]["x"] = 6
    assert "frame 0 of idle crosses the cell's left edge" in studio.refusal()["message"]
    studio.catalog["clips"]["idle"]["pivot"]["x"] = 12
    assert list(studio.render()) == ["post_idle"]
    assert_array_equal(read_png(studio.root / "art/post/idle.png"), np.roll(before, 1, axis=1))

    # The reference clip's cell decides how all are shaded.
    studio.catalog["clips"]["walk"]["cell"] = {"width": 40, "height": 24}
    assert set(studio.render()) == {"post_turn", "post_walk", "post_idle"}
