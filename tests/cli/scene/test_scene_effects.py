"""Each node of the effects graph, against the formulas of docs/runtime/effects.md in floats."""

import json

import numpy as np
import pytest
from PIL import Image

from support.project import run_binary

WIDTH, HEIGHT = 32, 18
ART = np.random.default_rng(1).integers(0, 256, (HEIGHT, WIDTH, 4), dtype=np.uint8)
ART[:, :8, 3] = 0  # clear, with colours hidden in it
ART[:, 20:, 3] = 255
Y, X = np.mgrid[:HEIGHT, :WIDTH]


def premultiplied(straight):
    pixels = np.array(straight, dtype=float) / 255
    pixels[..., :3] *= pixels[..., 3:]
    return pixels


SOURCE = np.round(premultiplied(ART) * 255) / 255
RGB, ALPHA = SOURCE[..., :3], SOURCE[..., 3:]
ORANGE = premultiplied([255, 128, 0, 255])
BLUE = premultiplied([0, 64, 255, 128])
SPRITE = {"type": "sprite", "image": "art.png"}


def draw(folder, status=0, **scene):
    Image.fromarray(ART).save(folder / "art.png")
    scene = {"size": {"width": WIDTH, "height": HEIGHT}, **scene}
    (folder / "scene.json").write_text(json.dumps(scene))
    result = run_binary("scene", "scene.json", "-o", "out.png", cwd=folder, status=status)
    if status:
        assert not (folder / "out.png").exists()
        return result.stderr
    with Image.open(folder / "out.png") as picture:
        return premultiplied(picture.convert("RGBA"))


def assert_close(actual, expected, steps=1.5):
    assert np.abs(actual - expected).max() * 255 <= steps


def recoloured(rgb):
    return np.dstack([np.clip(rgb, 0, ALPHA), ALPHA])


def toward(colour, share):
    return recoloured(RGB * (1 - share) + colour[:3] * ALPHA * share)


def over(top, below):
    return top + below * (1 - top[..., 3:])


def multiplied(top, below):
    return top * below + top * (1 - below[..., 3:]) + below * (1 - top[..., 3:])


def gradient(share):
    return ORANGE + (BLUE - ORANGE) * share[..., None]


def blurred(pixels, *radii):
    for axis in (0, 1):
        count = pixels.shape[axis]
        for r in radii:
            places = [np.clip(np.arange(count) + step, 0, count - 1) for step in range(-r, r + 1)]
            pixels = np.mean([pixels.take(each, axis) for each in places], axis=0)
    return pixels


def saturated(amount):
    grey = (RGB @ [0.2126, 0.7152, 0.0722])[..., None]
    return recoloured(grey + (RGB - grey) * amount)


def vignetted(colour, amount, radius, softness=1):
    distance = np.hypot((X + 0.5) / WIDTH - 0.5, (Y + 0.5) / HEIGHT - 0.5) / np.hypot(0.5, 0.5)
    t = np.clip((distance - radius) / (1 - radius) / softness, 0, 1)[..., None]
    return toward(colour, amount * (3 * t**2 - 2 * t**3))


def murmur(bits):
    for shift, factor in ((16, 0x85EBCA6B), (13, 0xC2B2AE35), (16, 1)):
        bits = ((bits ^ (bits >> shift)) * factor) % 2**32
    return bits


def grainy(amount, seed):
    bits = murmur((murmur(murmur(seed + 1) + Y.astype(object)) + X) % 2**32)
    return recoloured(RGB + ((bits >> 24).astype(float)[..., None] / 127.5 - 1) * amount * ALPHA)


def glowing(threshold, amount):
    level = RGB.max(2, keepdims=True) / np.maximum(ALPHA, 1e-9)
    bright = RGB * np.clip((level - threshold) / (1 - threshold), 0, 1)
    light = blurred(bright, 2, 2, 2) * ORANGE[:3] * amount
    cover = ALPHA + light.max(2, keepdims=True) * (1 - ALPHA)
    alpha = np.maximum(cover, (RGB + light).max(2, keepdims=True))
    return np.clip(np.dstack([RGB + light, alpha]), 0, 1)


def node(kind, **settings):
    return {"type": kind, **settings}


def ramp(**settings):
    return node("gradient", **{"from": "#ff8000", "to": "#0040ff80"}, **settings)


ACROSS = gradient(X / (WIDTH - 1))
CASES = {
    "source": ([node("color"), node("source")], SOURCE),
    "output": ([node("brightness", amount=0.5), node("output"), node("color")],
               recoloured(RGB / 2)),
    "color": ([node("color", color="#0040ff80")], BLUE),
    "gradient": ([ramp()], ACROSS),
    "gradient down": ([ramp(angle=90)], gradient(Y / (HEIGHT - 1))),
    "gradient aslant": ([ramp(angle=225)], gradient(1 - (X + Y) / (WIDTH + HEIGHT - 2))),
    "tint": ([node("tint", color="#ff8000", amount=0.7)], toward(ORANGE, 0.7)),
    "brightness": ([node("brightness", amount=1.5)], recoloured(RGB * 1.5)),
    "grey": ([node("saturate", amount=0)], saturated(0)),
    "saturate": ([node("saturate", amount=2)], saturated(2)),
    "no blur": ([node("blur", radius=0)], SOURCE),
    "blur": ([node("blur", radius=5)], blurred(SOURCE, 1, 2, 2)),
    "blur past the view": ([node("blur", radius=120)], blurred(SOURCE, 40, 40, 40)),
    "overlay": ([ramp(id="g"), node("overlay", input="source", top="g", opacity=0.6)],
                over(ACROSS * 0.6, SOURCE)),
    "multiply": ([ramp(), node("overlay", top="source", blend="multiply")],
                 multiplied(SOURCE, ACROSS)),
    "over itself": ([node("overlay", top="source")], over(SOURCE, SOURCE)),
    "mask": ([ramp(), node("mask", mask="source")], ACROSS * ALPHA),
    "inverted mask": ([ramp(), node("mask", mask="source", invert=True)], ACROSS * (1 - ALPHA)),
    "default vignette": ([node("vignette")], vignetted(np.zeros(3), 0.5, 0.5)),
    "vignette": ([node("vignette", color="#ff8000", amount=1, radius=0.2)],
                 vignetted(ORANGE, 1, 0.2)),
    "hard vignette": ([node("vignette", amount=1, radius=0.4, softness=0.25)],
                      vignetted(np.zeros(3), 1, 0.4, 0.25)),
    "image": ([node("color"), node("image", image="art.png")], SOURCE),
    "luminance mask": ([ramp(), node("mask", mask="source", by="luminance")],
                       ACROSS * (RGB @ [0.2126, 0.7152, 0.0722])[..., None]),
    "grain": ([node("grain", amount=0.3, seed=7)], grainy(0.3, 7)),
    "glow": ([node("glow", radius=6, threshold=0.4, amount=2, color="#ff8000")], glowing(0.4, 2)),
    "listed backwards": ([node("output", input="both"),
                          node("overlay", id="both", input="soft", top="dark"),
                          node("blur", id="soft", input="in"),
                          node("brightness", id="dark", input="in", amount=0.5),
                          node("source", id="in")],
                         over(recoloured(RGB / 2), blurred(SOURCE, 1, 1, 1))),
}


@pytest.mark.parametrize("case", CASES)
def test_a_graph_gives_its_formula_on_a_layer_and_on_the_frame(tmp_path, case):
    effects, expected = CASES[case]
    layer = {"name": "art", "elements": [SPRITE]}
    on_layer = draw(tmp_path, layers=[{**layer, "effects": effects}])
    assert_close(on_layer, expected, steps=2)
    assert np.array_equal(draw(tmp_path, layers=[layer], effects=effects), on_layer)


def test_opacity_and_blend_come_after_the_effects_and_other_layers_are_untouched(tmp_path):
    layers = [
        {"name": "near", "depth": 0, "elements": [
            {"type": "rect", "width": 2, "height": HEIGHT, "color": "#ff8000"}]},
        {"name": "art", "opacity": 0.6, "blend": "multiply", "elements": [SPRITE],
         "effects": [node("blur")]},
        {"name": "sky", "depth": 1, "effects": [ramp()]},
        {"name": "hidden", "visible": False, "effects": [node("color")]},
    ]
    expected = multiplied(blurred(SOURCE, 1, 1, 1) * 0.6, ACROSS)
    expected[:, :2] = ORANGE
    assert_close(draw(tmp_path, layers=layers), expected, steps=2.5)


def test_a_blurred_white_shape_leaves_no_halo_on_white(tmp_path):
    shape = {"type": "rect", "x": 9, "y": 5, "width": 6, "height": 6, "color": "#ffffff"}
    layer = {"name": "a", "elements": [shape], "effects": [node("blur"), node("glow")]}
    assert draw(tmp_path, background="#ffffff", layers=[layer]).min() == 1


def test_the_global_colour_reaches_a_sky_made_of_effects(tmp_path):
    fade = {"target": "#ff8000", "r": 1, "g": 1, "b": 1}
    layers = [{"name": "sky", "effects": [node("gradient")]}]
    assert_close(draw(tmp_path, global_color=fade, layers=layers), ORANGE)


@pytest.mark.parametrize("effects, path, cause", [
    ([node("blur", input="b"), node("tint", id="b")], "[1]", "cycle"),
    ([node("output"), node("mask", id="m", mask="m")], "[1]", "cycle"),
    ([node("blur", input="nobody")], "[0].input", "`nobody`"),
    ([node("blur", input="")], "[0].input", "no node"),
    ([node("blur", id="a"), node("blur", id="a")], "[1].id", "`a` too"),
    ([node("blur", id="a" * 64)], "[0].id", "63 bytes"),
    ([node("overlay")], "[0].top", "required"),
    ([node("output"), node("output")], "[1]", "only one"),
    ([node("sharpen")], "[0].type", "vignette"),
    ([node("blur", amount=1)], "[0].amount", "radius"),
    ([node("blur", radius=-1)], "[0].radius", "0 to 4096"),
    (["blur"], "[0]", "object"),
    ([node("image")], "[0].image", "required"),
    ([node("image", image="gone.png")], "[0].image", "gone.png"),
    ([node("blur"), node("layer", name="b")], "[1].name", "no layer `b`"),
    ([node("layer", name="a")], "[0].name", "`source` node"),
    ([node("light", radius=-1)], "[0].radius", "from 0"),
    (["looks.json"], "[0]", "in place of the whole list"),
    ({}, ": ", "or the path of a file"),
    ("", ": ", "empty"),
    ([node("mask", mask="a")], "[0].mask", "`layer` node"),
    ("gone.json", ": ", "gone.json"),
    ([node("tint")] * 65, "[64]", "64 nodes"),
])
def test_a_wrong_graph_is_refused_by_its_path(tmp_path, effects, path, cause):
    message = draw(tmp_path, status=2, layers=[{"name": "a", "effects": effects}])
    assert "layers[0].effects" + path in message and cause in message
