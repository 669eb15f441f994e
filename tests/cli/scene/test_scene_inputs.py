"""What enters an effects graph from outside it: pictures, lights, layers and shared files."""

import json

import numpy as np
import pytest

from support.project import run_binary
from support.sheets import read_png, write_png

RED, BLUE, BLACK, WHITE = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 255), (255,) * 4
CLEAR = (0, 0, 0, 0)


def run(folder, *args, status=0, output="out.png", **scene):
    (folder / "s.json").write_text(json.dumps({"size": {"width": 6, "height": 1}, **scene}))
    return run_binary("scene", "s.json", "-o", output, *args, cwd=folder, status=status)


def row(folder, **scene):
    run(folder, **scene)
    return [tuple(pixel) for pixel in read_png(folder / "out.png")[0]]


def bar(x, width, color="#ff0000", **keys):
    return {"type": "rect", "x": x, "width": width, "height": 1, "color": color, **keys}


def taking(name, **keys):
    return {"type": "layer", "name": name, **keys}


def masked_by(node, **keys):
    return [{**node, "id": "m"}, {"type": "mask", "input": "source", "mask": "m", **keys}]


@pytest.mark.parametrize("paint, keys", [([WHITE, CLEAR, BLACK], {}),
                                         ([WHITE, BLACK, WHITE], {"by": "luminance"})])
def test_a_painted_mask_is_stretched_to_the_view(tmp_path, paint, keys):
    write_png(tmp_path / "mask.png", np.array([paint], np.uint8))
    effects = masked_by({"type": "image", "image": "mask.png"}, **keys)
    seen = row(tmp_path, background="#ff0000", effects=effects)
    assert seen == [RED, RED, CLEAR, CLEAR, RED, RED]


@pytest.mark.parametrize("by", ["alpha", "luminance"])
def test_a_global_colour_does_not_change_a_painted_masks_shape(tmp_path, by):
    write_png(tmp_path / "mask.png", np.array([[WHITE, CLEAR]], np.uint8))
    layers = [{"name": "a", "elements": [bar(0, 6, "#ffffff")],
               "effects": masked_by({"type": "image", "image": "mask.png"}, by=by)}]
    dusk = {"target": "#000000", "r": 1, "g": 1, "a": 0.4}
    assert row(tmp_path, layers=layers, global_color=dusk) == [(0, 0, 255, 153)] * 3 + [CLEAR] * 3


def test_a_black_and_white_mask_that_is_taken_by_its_alpha_gets_a_note(tmp_path):
    write_png(tmp_path / "mask.png", np.array([[WHITE, BLACK]], np.uint8))
    image = {"type": "image", "image": "mask.png"}
    assert "note: effects[1].mask: `mask.png`" in run(tmp_path, effects=masked_by(image)).stdout
    assert "note" not in run(tmp_path, effects=masked_by(image, by="luminance")).stdout


# At 0, 1/4, 1/2 and 3/4 of the radius, 1 - 3t² + 2t³ is 1, 27/32, 1/2 and 5/32.
LAMP = {"type": "light", "x": 0.5, "y": 0.5, "radius": 4, "color": "#804000", "amount": 1.5}


def test_a_light_adds_its_colour_to_a_dark_room_and_ends_at_its_radius(tmp_path):
    assert row(tmp_path, background="#0a0a0a", effects=[LAMP]) == [
        (10 + red, 10 + red // 2, 10, 255) for red in (192, 162, 96, 30, 0, 0)]


def test_a_light_is_round(tmp_path):
    lamp = {**LAMP, "x": 8.5, "y": 6.5, "radius": 5.5}
    run(tmp_path, size={"width": 17, "height": 13}, background="#000", effects=[lamp])
    y, x = np.mgrid[-6:7, -8:9]
    assert np.array_equal(read_png(tmp_path / "out.png")[..., 0] > 0, x * x + y * y < 28)


def test_a_light_on_a_clear_layer_leaves_no_dark_rim(tmp_path):
    layers = [{"name": "lamp", "effects": [{**LAMP, "color": "#ffffff", "amount": 1}]}]
    assert row(tmp_path, background="#ffffff", layers=layers) == [WHITE] * 6
    assert [pixel[0] for pixel in row(tmp_path, background="#000", layers=layers)] == [
        255, 215, 128, 40, 0, 0]


def test_a_fade_to_black_takes_lights_and_images_with_it(tmp_path):
    write_png(tmp_path / "sky.png", np.array([[WHITE]], np.uint8))
    fade = {"target": "#000000", "r": 1, "g": 1, "b": 1}
    effects = [{"type": "image", "image": "sky.png"}, LAMP]
    assert row(tmp_path, global_color=fade, effects=effects) == [BLACK] * 6


@pytest.mark.parametrize("depth", [0, 1])
def test_a_hidden_layer_masks_another_wherever_it_lies_and_moves_with_the_camera(tmp_path, depth):
    layers = [{"name": "water", "elements": [bar(0, 9, "#0000ff")],
               "effects": masked_by(taking("pool"))},
              {"name": "pool", "depth": depth, "parallax": 1, "visible": False,
               "elements": [bar(3, 2)]}]
    assert row(tmp_path, layers=layers, camera={"x": 1}) == [CLEAR] * 2 + [BLUE] * 2 + [CLEAR] * 2


def test_a_layer_is_taken_with_its_effects_and_its_opacity_however_long_the_chain(tmp_path):
    half = {"type": "brightness", "amount": 0.5}
    layers = [{"name": "c", "opacity": 0.6, "effects": [taking("b")]},
              {"name": "b", "effects": [taking("a"), half]},
              {"name": "a", "elements": [bar(1, 1, "#c80000")], "effects": [half]}]
    assert row(tmp_path, layers=layers, effects=[taking("c")])[:2] == [CLEAR, (50, 0, 0, 153)]


@pytest.mark.parametrize("keys", [{}, {"opacity": 0.5}, {"blend": "screen"}, {"opacity": 0},
                                  {"effects": [{"type": "blur", "radius": 1}], "opacity": 0.5}],
                         ids=str)
def test_a_layer_looks_the_same_when_it_is_also_taken(tmp_path, keys):
    elements = [bar(0, 4), bar(2, 3, "#808080", blend="multiply")]
    layers = [{"name": "a", "elements": elements, **keys}]
    unused = {"name": "b", "effects": [taking("a"), {"type": "mask", "mask": "source"}]}
    alone = row(tmp_path, background="#204060", layers=layers)
    assert row(tmp_path, background="#204060", layers=[*layers, unused]) == alone


def test_a_cycle_between_layers_is_named_where_it_starts(tmp_path):
    layers = [{"name": "plain", "effects": [taking("a")]},
              *({"name": name, "effects": [{"type": "blur"}, taking(other)]}
                for name, other in ("ab", "bc", "ca"))]
    message = run(tmp_path, layers=layers, status=2).stderr
    assert "layers[1].effects[1].name: this is a cycle" in message and "`b` need `a`" in message


@pytest.fixture
def shared(tmp_path):
    """A file of effects in a folder of its own, beside its image."""
    write_png(tmp_path / "looks/mask.png", np.array([[WHITE, CLEAR]], np.uint8))
    path = tmp_path / "looks/half.json"
    path.write_text(json.dumps(masked_by({"type": "image", "image": "mask.png"}), indent=1))
    return path


@pytest.mark.parametrize("name", ["looks/half.json", "Looks\\half.json"])
def test_a_file_of_effects_serves_a_layer_and_the_frame(tmp_path, shared, name):
    shared.write_bytes(b"\xef\xbb\xbf" + shared.read_bytes().replace(b"\n", b"\r\n"))
    layer = {"name": "a", "elements": [bar(0, 6)]}
    assert row(tmp_path, layers=[layer], effects=name) == [RED] * 3 + [CLEAR] * 3
    assert row(tmp_path, layers=[{**layer, "effects": name}]) == [RED] * 3 + [CLEAR] * 3


@pytest.mark.parametrize("text, words", [
    ('[\n{"type": "blur"},\n]', "looks/half.json:3:"),
    ("", "empty"),
    ('"looks/half.json"', "looks/half.json: this must be a list"),
    ('[{"type": "blur", "radius": -1}]', "looks/half.json: [0].radius: "),
    ('[{"type": "image", "image": "gone.png"}]', "looks/half.json: [0].image: "),
    ('[{"type": "layer", "name": "b"}]', "looks/half.json: [0].name: there is no layer `b`"),
])
def test_a_fault_in_a_file_of_effects_has_its_place_in_both_files(tmp_path, shared, text, words):
    shared.write_text(text)
    layers = [{"name": "a", "effects": "looks/half.json"}]
    message = run(tmp_path, layers=layers, status=2).stderr
    assert "s.json: error: layers[0].effects: " in message and words in message


def test_the_picture_replaces_neither_a_file_of_effects_nor_its_image(tmp_path, shared):
    shared.rename(tmp_path / "looks/odd.png")
    for output in ("looks/odd.png", "looks/mask.png"):
        failed = run(tmp_path, effects="looks/odd.png", output=output, status=2)
        assert "would overwrite" in failed.stderr
