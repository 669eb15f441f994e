"""The toon and lit looks."""

import shutil

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from support.models import needs_blender, post_masks
from support.project import REPOSITORY

pytestmark = needs_blender
GREEN, BLUE = (40, 200, 40), (40, 40, 200)


def add_textured(studio, kind="post"):
    studio.paint(GREEN, BLUE)
    studio.add_rig("from pathlib import Path\n"
                   "texture(rising_post(), str(Path(__file__).parents[1] / 'skin.png'))", kind)


def test_toon_uses_a_materials_own_shades_inside_an_outline(studio):
    studio.catalog["outline"] = True
    studio.add_rig("rising_post(toon_shades='#000010 #000020 #000030 #000040')")
    studio.render()
    south = studio.cells("post")[0, 0]
    # The front's half-Lambert light is 0.5 + 0.55 / 2 = 0.78, which is the third shade.
    assert (south[14:20, 9:13] == (0, 0, 0x30, 255)).all()
    # The nose has no shades, so its third is its colour: linear 0.8 is 231 in sRGB.
    assert (south[10:12, 10:12] == (231, 0, 0, 255)).all()
    assert south[12, 10].tolist() == [0, 0, 0x20, 255], "the nose casts a line of shadow"
    assert south[15, :, 3].nonzero()[0].tolist() == list(range(8, 14))
    assert south[15, 8].tolist() == [20, 14, 24, 255] and south[7, 8, 3] == 0


def test_toon_tells_256_materials_apart(studio):
    studio.catalog.update(directions=["s"], clips={"walk": {"frames": 1}})
    studio.add_rig("root = link('root', None)\nact(root, 'walk', 'location', 2, 0, 0)\n"
                   "for i in range(256):\n    x, z = i % 16 / 8 - 1, (15 - i // 16) / 8\n"
                   "    box(f'b{i}', (x, x + 1 / 8), (0, .1), (z, z + 1 / 8), root,\n"
                   "        toon_shades=f'#0000{i:02x} ' * 4)")
    studio.render()
    assert_array_equal(studio.cells("post")[0, 0, 4:20, 3:19, 2].ravel(), np.arange(256))


def test_both_looks_show_a_texture(studio):
    add_textured(studio, "post")
    add_textured(studio, "flat")
    studio.catalog["species"]["post"]["look"] = "lit"
    studio.render()
    assert_array_equal(studio.masks(), post_masks())
    back = studio.cells("post")[2, 0, :, 10, :3].tolist()
    assert back[10] == pytest.approx(GREEN, abs=25) and back[17] == pytest.approx(BLUE, abs=25)
    assert studio.cells("flat")[2, 0, [10, 17], 10].tolist() == [[*GREEN, 255], [*BLUE, 255]]

    first = studio.snapshot()
    assert len(studio.render("--force", "-j", 1)) == 2
    for kind in ("post", "flat"):
        sheet = f"generated/sheets/{kind}_walk.png"
        assert studio.snapshot()[sheet] == first[sheet], "the pixels depend on the run or on -j"


@pytest.mark.parametrize("name, value", [("toon_shades", "red"), ("toon_weight", -1)])
def test_a_bad_material_property_is_named(studio, name, value):
    studio.add_rig(f"rising_post({name}={value!r})")
    assert f"`{name}` of the material body is `{value}`" in studio.refusal()["message"]


def test_the_rasterisers_silhouettes_agree_with_cycles(studio):
    for key in ("cell", "pivot", "camera"):
        del studio.catalog[key]
    studio.catalog.update(directions=["s", "sw", "w", "ne"], clips={"attack": {"frames": 2}})
    shutil.copytree(REPOSITORY / "catalog/rigs", studio.root / "rigs", dirs_exist_ok=True)
    for rig in ("shambler", "lurker"):
        studio.use_model(f"rigs/{rig}.py", f"{rig}_toon")
        studio.use_model(f"rigs/{rig}.py", f"{rig}_lit")
        studio.catalog["species"][f"{rig}_lit"]["look"] = "lit"
    studio.render()
    for rig in ("shambler", "lurker"):
        ours, cycles = (studio.masks(f"{rig}_{look}", "attack") for look in ("toon", "lit"))
        iou = (ours & cycles).sum(axis=(2, 3)) / (ours | cycles).sum(axis=(2, 3))
        assert iou.min() >= 0.98, (rig, iou)


@pytest.mark.parametrize("look, code", [
    ("toon", "act(box('hair', (0, .001), (0, .001), (0, 1.5)), 'walk', 'location', 2, 0, 0)"),
    ("lit", "body = box('ghost', (-.5, .5), (-.5, .5), (0, 1.5))\n"
            "act(body, 'walk', 'location', 2, 0, 0)\n"
            "shader(body).inputs['Alpha'].default_value = .1")])
def test_a_blank_render_is_refused(studio, look, code):
    studio.catalog.update(look=look, directions=["s"], clips={"walk": {"frames": 1}})
    studio.add_rig(code)
    assert "every frame of post_walk came out blank" in studio.refusal()["message"]
    assert not (studio.root / "art").exists()
