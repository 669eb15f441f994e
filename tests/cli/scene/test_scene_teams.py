"""Team colours, shadows, durations and picking in a scene."""

import json

import numpy as np
import pytest

from support.sheets import read_png, write_png


@pytest.fixture
def yard(project):
    """A block of 4x4 on a shadow of 8x2. Its second frame is darker."""
    project.catalog.update(
        cell={"width": 8, "height": 8}, pivot={"x": 4, "y": 6}, directions=["s"],
        clips={"walk": {"durations_ms": [900, 100]}}, species={"rat": {}},
        passes={"shadow": True, "mask": True})
    art = {name: np.zeros((16, 8, 4), np.uint8) for name in ("walk", "walk.shadow", "walk.mask")}
    for top, grey in ((0, 200), (8, 100)):
        art["walk"][top + 2:top + 6, 2:6] = (grey, grey, grey, 255)
        art["walk.mask"][top + 2:top + 4, 2:6] = 255
        art["walk.shadow"][top + 5:top + 7, :, 3] = 128
    for name, pixels in art.items():
        write_png(project.root / f"art/rat/{name}.png", pixels)
    rat = {"type": "monster", "asset": "rat_walk", "y": 10}
    project.write("s.json", json.dumps({
        "size": {"width": 40, "height": 16}, "background": "#ffffff",
        "layers": [{"name": "main", "elements": [
            {**rat, "x": 10, "team": "#ff0000", "tag": 7},
            {**rat, "x": 30, "shadowless": True}]}]}))
    return project


def test_a_monster_has_its_team_its_shadow_and_its_frame(yard):
    for time, grey in ((0.8, 200), (0.9, 100)):
        yard.run("scene", "s.json", "-o", "s.png", "--time", time)
        picture = read_png(yard.root / "s.png")[..., :3]
        assert picture[6, 10].tolist() == [grey, 0, 0]
        assert picture[9, 10].tolist() == picture[6, 30].tolist() == [grey] * 3
        assert (picture[10, 7, 0], picture[10, 27, 0]) == (127, 255)


def test_pick_says_what_shows_at_a_pixel(yard):
    def picked(*options):
        return yard.json("scene", "s.json", "--pick", *options)["picked"]

    first = {"layer": "main", "element": 0, "type": "monster", "asset": "rat_walk", "tag": 7}
    assert picked("10,8") == picked("31,25", "--zoom", "3") == first
    assert picked("10,8", "--camera", "20,0")["element"] == 1
    assert picked("7,10") is None and picked("99,99") is None
    assert yard.run("scene", "s.json", "--pick", "30,8").stdout == (
        "rat_walk at 30,10: element 1 of the layer main\n")
    assert "--pick takes a pixel" in yard.run("scene", "s.json", "--pick", "3", status=2).stderr


def test_only_the_normal_map_reads_the_normal_pass(yard):
    yard.catalog["passes"]["normal"] = True
    yard.run("scene", "s.json", "-o", "s.png")
    normals = np.zeros((16, 8, 4), np.uint8)
    normals[2:6, 2:6] = (200, 100, 220, 255)
    write_png(yard.root / "art/rat/walk.normal.png", normals)
    yard.run("scene", "s.json", "-o", "s.png", "--map", "normal")
    expected = np.full((16, 40, 4), (128, 128, 255, 255))
    expected[6:10, 8:12] = expected[6:10, 28:32] = (200, 100, 220, 255)
    assert np.array_equal(read_png(yard.root / "s.png"), expected)
