"""How a layer sorts, sizes and colours what it has, with pixels worked out by hand."""

import json

import numpy as np
import pytest

from support.project import run_binary
from support.sheets import read_png, write_png

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)
TREE = {"type": "rect", "x": 0, "y": 0, "width": 8, "height": 50, "color": "#ff0000"}
BUSH = {"type": "rect", "x": 2, "y": 20, "width": 10, "height": 10, "color": "#00ff00"}
FLAG = {"type": "sprite", "image": "flag.png"}


def draw(folder, *layers, args=(), **keys):
    """Gives the picture and what the command printed."""
    write_png(folder / "flag.png", np.array([[RED, BLUE]], np.uint8))
    named = [{"name": f"layer{n}", **layer} for n, layer in enumerate(layers)]
    scene = {"size": {"width": 64, "height": 64}, "layers": named, **keys}
    (folder / "s.json").write_text(json.dumps(scene))
    result = run_binary("scene", "s.json", "-o", "out.png", *args, cwd=folder)
    return read_png(folder / "out.png"), result.stdout


@pytest.mark.parametrize("tree, in_front", [
    (TREE, True),
    ({**TREE, "height": 29}, False),
    ({**TREE, "height": 25, "scale_y": 2}, True),
    ({**TREE, "y": 50, "flip_y": True}, True),
    ({**TREE, "y": 29, "flip_y": True}, False),
    ({**TREE, "y": 14, "anchor": {"y": 0.5}}, True),
    ({**TREE, "x": 8, "width": 50, "height": 8, "rotation": 90}, True),
    ({**TREE, "z": 24}, True),
    ({**TREE, "flat": True}, False),
    ({**FLAG, "width": 16, "height": 50}, True),
    ({"type": "text", "text": "H", "scale": 5, "color": "#ff0000"}, True),
    ({"type": "text", "text": "H", "scale": 5, "y": -6, "color": "#ff0000"}, False),
], ids=str)
def test_by_bottom_what_reaches_further_down_than_the_bush_is_in_front(tmp_path, tree, in_front):
    pixels, said = draw(tmp_path, {"sort_by": "bottom", "elements": [tree, BUSH]})
    assert tuple(pixels[25, 3]) == (RED if in_front else GREEN)
    assert "note" not in said


@pytest.mark.parametrize("sort_by, y, hidden", [("anchor", 35, False), ("bottom", 35, True),
                                                ("bottom", 51, False)])
def test_a_monster_sorts_by_its_pivot(project, sort_by, y, hidden):
    project.add_clip("shambler", "walk", project.draw())
    project.save()
    elements = [{**TREE, "width": 64},
                {"type": "monster", "asset": "shambler_walk", "x": 32, "y": y}]
    pixels, said = draw(project.root, {"sort_by": sort_by, "elements": elements})
    assert (pixels[:50] == RED).all() == hidden
    assert ("sort_by" in said) == (sort_by == "anchor")


def test_to_say_how_a_presets_layer_sorts_makes_it_sort(tmp_path):
    layer = {"name": "trees_near", "sort_by": "bottom", "elements": [TREE, BUSH]}
    assert tuple(draw(tmp_path, layer, preset="sidescroller")[0][25, 3]) == RED
    layer["sorted"] = False
    assert tuple(draw(tmp_path, layer, preset="sidescroller")[0][25, 3]) == GREEN


def test_an_overlap_that_anchors_get_wrong_is_drawn_as_ever_and_gets_one_note(tmp_path):
    layers = [{}, {"elements": [BUSH, TREE, {**BUSH, "y": 35}]}]
    pixels, said = draw(tmp_path, *layers)
    assert tuple(pixels[25, 3]) == GREEN
    assert said.count("note") == 1
    assert "s.json: note: layers[1]: elements[1] reaches further down than elements[0]" in said
    assert '"sort_by": "bottom"' in said
    [note] = json.loads(draw(tmp_path, *layers, args=["--format", "json"])[1])["notes"]
    assert note["subject"] == "layers[1]" and note["message"] in said
    assert "note" not in draw(tmp_path, *layers, args=["--quiet"])[1]


def test_an_overlap_that_comes_into_view_later_gets_its_note(tmp_path):
    layer = {"elements": [{**TREE, "x": 100}, {**BUSH, "x": 102}]}
    camera = {"speed": {"x": 50}}
    assert "note" not in draw(tmp_path, layer, camera=camera)[1]
    assert draw(tmp_path, layer, camera=camera, args=["--duration", 2])[1].count("note") == 1


@pytest.mark.parametrize("layers", [
    [{"elements": [TREE, {**BUSH, "x": 8}]}],
    [{"elements": [TREE, {**BUSH, "y": 45}]}],
    [{"elements": [{**TREE, "flat": True}, BUSH]}],
    [{"elements": [TREE, {**BUSH, "opacity": 0.2}]}],
    [{"elements": [{**TREE, "y": 15, "height": 100, "anchor": {"y": 0.8}}, BUSH]}],
    [{"elements": [TREE, BUSH], "sorted": False}],
    [{"elements": [TREE, {"type": "text", "text": "H", "x": 1, "y": 4}]}],
    [{"elements": [TREE]}, {"elements": [BUSH]}],
    [{"elements": [TREE, {**BUSH, "z": 10}], "floors": {"height": 10, "fade_start": 2,
                                                        "fade_end": 3}}],
], ids=["apart", "in front", "flat", "faint", "chosen anchor", "unsorted", "label", "layers",
        "floors"])
def test_an_overlap_that_is_right_or_meant_gets_no_note(tmp_path, layers):
    assert "note" not in draw(tmp_path, *layers)[1]


@pytest.mark.parametrize("keys, row, height", [
    ({"width": 6, "height": 2}, [RED] * 3 + [BLUE] * 3, 2),
    ({"width": 4}, [RED] * 2 + [BLUE] * 2, 1),
    ({"height": 3, "scale_x": 2}, [RED] * 2 + [BLUE] * 2, 3),
    ({"width": 4, "x": 4, "flip_x": True}, [BLUE] * 2 + [RED] * 2, 1),
    ({"width": 4, "x": 2, "anchor": {"x": 0.5}}, [RED] * 2 + [BLUE] * 2, 1),
    ({"width": 3, "source": {"x": 1}}, [BLUE] * 3, 1),
], ids=str)
def test_a_sprite_is_stretched_to_its_width_and_height(tmp_path, keys, row, height):
    expected = np.zeros((64, 64, 4), np.uint8)
    expected[:height, :len(row)] = row
    assert np.array_equal(draw(tmp_path, {"elements": [{**FLAG, **keys}]})[0], expected)


def test_a_layers_global_colour_is_its_own_and_comes_before_the_scenes(tmp_path):
    own = {"global_color": {"target": "#0000ff", "r": 0.2, "b": 1}}
    layers = [{**own, "effects": [{"type": "color", "color": "#ff0000"}]}, {"elements": [BUSH]},
              {**own, "elements": [{**TREE, "fogless": True}]}]
    pixels, _ = draw(tmp_path, *layers)
    assert [tuple(pixels[25, x]) for x in (0, 9, 20)] == [(204, 0, 255, 255), GREEN,
                                                          (204, 0, 255, 255)]
    pixels, _ = draw(tmp_path, *layers, global_color={"target": "#000000", "b": 0.6})
    assert tuple(pixels[25, 0]) == tuple(pixels[25, 20]) == (204, 0, 102, 255)


@pytest.mark.parametrize("anchor, axis, advice", [
    ({"x": 4, "y": 50}, "x", '{"x": 0.5, "y": 1}'),
    ({"x": 0.5, "y": 25}, "y", '{"x": 0.5, "y": 0.5}'),
    ({"x": 50, "y": 100}, "x", "the middle is 0.5")])
def test_an_anchor_in_pixels_is_named_with_the_fraction_to_write(tmp_path, anchor, axis, advice):
    _, said = draw(tmp_path, {"elements": [{**BUSH, "anchor": {"x": -1, "y": 2}},
                                           {**TREE, "anchor": anchor}]})
    assert f"s.json: note: layers[0].elements[1].anchor.{axis}: this looks like pixels" in said
    assert advice in said and said.count("note") == 1


def test_notes_past_the_first_twenty_are_counted(tmp_path):
    _, said = draw(tmp_path, {"elements": [{**TREE, "anchor": {"y": 50}}] * 25})
    assert said.count("note:") == 20 and "5 more notes" in said
