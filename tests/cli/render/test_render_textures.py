"""Textures and vertex colours in the toon look, on a card of 16x16 px that faces the camera."""

import struct
import zlib

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from support.models import Studio, needs_blender
from support.sheets import write_png

pytestmark = needs_blender
RED, BLUE, GREEN = (200, 40, 40), (40, 40, 200), (40, 200, 40)
FUR = (150, 110, 60)
HERE = "from pathlib import Path\nROOT = str(Path(__file__).parents[1])\n"
Y, X = np.mgrid[:256, :256]


def picture(mask, inside, outside):
    colours = [(*colour, 255)[:4] for colour in (inside, outside)]
    return np.where(mask[..., None], *colours).astype(np.uint8)


def noisy(colour, spread):
    pixels = picture(X >= 0, colour, colour)
    pixels[..., :3] = colour + np.random.default_rng(0).integers(-spread, spread + 1, (256, 256, 1))
    return pixels


def with_eye(pixels):
    pixels[66:88, 100:122, :3] = 10
    return pixels


HALVES = picture(X < 128, RED, BLUE)
PICTURES = {
    "slant": picture(X + 0.4 * Y < 170, RED, BLUE),
    "fur": with_eye(noisy(FUR, 60)),
    "checks": picture((X // 2 + Y // 2) % 2 == 0, (250, 250, 250), (50, 50, 50)),
    "pixels": picture((X[:8, :8] + Y[:8, :8]) % 2 == 0, RED, BLUE),
    "rainbow": np.dstack([X, Y, (X + Y) // 2, X * 0 + 255]).astype(np.uint8),
    "leaf": picture(X < 128, GREEN, (255, 0, 255, 0)),
    "halves": HALVES,
    "gauze": picture(X < 128, (*GREEN, 100), (0, 0, 0, 0)),
    "runes": picture(X < 128, (255, 128, 0), (0, 0, 0)),
}
VERTEX_COLOURS = """
layer = body.data.color_attributes.new('paint', 'FLOAT_COLOR', '{}')
for item in layer.data:
    item.color = (1, 0.2158605, 0, 1)
colours = node(body, 'VertexColor', layer_name='paint')
"""
SCAN = """
import bmesh, random
body, _ = card(slide=0.2)
mesh = bmesh.new()
bmesh.ops.create_grid(mesh, x_segments=96, y_segments=96, size=1,
                      matrix=Matrix.Translation((0, 0, 1)) @ Matrix.Rotation(1.5708, 4, 'X'))
mesh.to_mesh(body.data)
layer = body.data.color_attributes.new('paint', 'FLOAT_COLOR', 'POINT')
random.seed(1)
for item, vertex in zip(layer.data, body.data.vertices):
    srgb = (150, 110, 60) if vertex.co.x < 0 else (60, 60, 190)
    item.color = (*(((value + random.uniform(-55, 55)) / 255) ** 2.2 for value in srgb), 1)
wire(node(body, 'VertexColor').outputs[0], shader(body).inputs['Base Color'])
"""
CARDS = {
    **{name: f"card(ROOT + '/{name}.png', 0.2)" for name in PICTURES},
    "cut": "body, picture = card(ROOT + '/leaf.png')\n"
           "wire(picture.outputs['Alpha'], shader(body).inputs['Alpha'])\n"
           "box('wall', (-1, 1), (0.2, 0.3), (0, 1), color=(0, 0, 1))",
    "mixed": "body, picture = card(ROOT + '/leaf.png')\nmix = node(body, 'MixShader')\n"
             "wire(picture.outputs['Alpha'], mix.inputs[0])\n"
             "wire(node(body, 'BsdfTransparent').outputs[0], mix.inputs[1])\n"
             "wire(shader(body).outputs[0], mix.inputs[2])\n"
             "wire(mix.outputs[0], mix.id_data.nodes['Material Output'].inputs[0])",
    "wing": "body, picture = card(ROOT + '/gauze.png')\n"
            "wire(picture.outputs['Alpha'], shader(body).inputs['Alpha'])",
    "glowing": "body, _ = card(ROOT + '/halves.png')\n"
               "runes = node(body, 'TexImage', image=bpy.data.images.load(ROOT + '/runes.png'))\n"
               "inputs = shader(body).inputs\ninputs['Emission Strength'].default_value = 1\n"
               "wire(runes.outputs[0], inputs.get('Emission') or inputs['Emission Color'])",
    "glossy": "body, picture = card(ROOT + '/halves.png')\nadd = node(body, 'AddShader')\n"
              "wire(node(body, 'BsdfAnisotropic').outputs[0], add.inputs[0])\n"
              "diffuse = node(body, 'BsdfDiffuse')\nwire(picture.outputs[0], diffuse.inputs[0])\n"
              "wire(diffuse.outputs[0], add.inputs[1])\n"
              "wire(add.outputs[0], add.id_data.nodes['Material Output'].inputs[0])",
    "scan": SCAN,
    "tiled": "body, picture = card(ROOT + '/halves.png')\nmapping = node(body, 'Mapping')\n"
             "mapping.inputs['Scale'].default_value.x = 2\n"
             "wire(node(body, 'UVMap').outputs[0], mapping.inputs[0])\n"
             "wire(mapping.outputs[0], picture.inputs[0])",
    **{domain.lower(): "body, _ = card()" + VERTEX_COLOURS.format(domain)
       + "wire(colours.outputs[0], shader(body).inputs['Base Color'])"
       for domain in ("POINT", "CORNER")},
    "tinted": "body, picture = card(ROOT + '/halves.png')" + VERTEX_COLOURS.format("POINT")
              + "mix = node(body, 'MixRGB', blend_type='MULTIPLY')\n"
                "mix.inputs[0].default_value = 1\n"
                "wire(picture.outputs[0], mix.inputs[1])\nwire(colours.outputs[0], mix.inputs[2])\n"
                "wire(mix.outputs[0], shader(body).inputs['Base Color'])",
}


def card_studio(root):
    studio = Studio(root)
    studio.catalog.update(directions=["s"], clips={"walk": {"frames": 8, "loop": True}})
    return studio


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    studio = card_studio(tmp_path_factory.mktemp("cards"))
    for name, pixels in PICTURES.items():
        write_png(studio.root / f"{name}.png", pixels)
    for name, code in CARDS.items():
        studio.add_rig(HERE + code, name)
    studio.render()
    return lambda name, frame=0: studio.cells(name)[0, frame, 4:20, 3:19]


def colours_of(pixels):
    return {tuple(pixel[:3]) for pixel in pixels.reshape(-1, 4).tolist() if pixel[3]}


def test_an_edge_in_a_texture_stays_in_place_and_gains_no_colour(cards):
    for frame in range(8):
        assert colours_of(cards("slant", frame)) == {RED, BLUE}
    red_shares = (PICTURES["slant"][..., 0] == 200).reshape(16, 16, 16, 16).mean(axis=(1, 3))
    is_red = cards("slant")[..., 0] == 200
    assert is_red[red_shares > 0.7].all() and not is_red[red_shares < 0.3].any()


def test_noise_becomes_one_colour_in_every_frame_and_an_eye_in_it_stays(cards):
    for frame in range(8):
        pixels = cards("fur", frame)
        is_eye = (pixels[..., 0] < 90) & (pixels[..., 3] > 0)
        assert 1 <= is_eye.sum() <= 4
        (fur,) = colours_of(pixels[~is_eye])
        assert fur == pytest.approx(FUR, abs=3)


def test_a_pattern_finer_than_a_pixel_does_not_shimmer(cards):
    assert set().union(*(colours_of(cards("checks", frame)) for frame in range(8))) == {(150,) * 3}


def test_texels_larger_than_a_pixel_are_kept(cards):
    assert_array_equal(cards("pixels"), PICTURES["pixels"].repeat(2, 0).repeat(2, 1))


def test_a_texture_of_many_colours_gives_a_few_dozen_near_ones(cards):
    assert 12 <= len(colours_of(cards("rainbow"))) <= 48
    assert np.abs(cards("rainbow").astype(int) - PICTURES["rainbow"][8::16, 8::16]).mean() < 15


@pytest.mark.parametrize("name", ["cut", "mixed", "wing"])
def test_alpha_cuts_the_card_out_and_its_hidden_colour_does_not_show(cards, name):
    assert colours_of(cards(name)[:, :8]) == {GREEN}
    assert not cards(name)[:8, 8:].any()
    assert colours_of(cards(name)[8:, 8:]) == ({(0, 0, 255)} if name == "cut" else set())


def test_alpha_that_the_material_does_not_use_cuts_nothing(cards):
    assert colours_of(cards("leaf")) == {GREEN, (255, 0, 255)}


def test_a_mapping_node_repeats_the_texture(cards):
    assert cards("tiled")[5, :, 0].tolist() == ([200] * 4 + [40] * 4) * 2


@pytest.mark.parametrize("name, colours", [
    ("point", {(255, 128, 0)}), ("corner", {(255, 128, 0)}),
    ("tinted", {(200, 20, 0), (40, 20, 0)})])
def test_vertex_colours_paint_or_tint_the_card(cards, name, colours):
    assert colours_of(cards(name)) == colours


def test_noisy_vertex_colours_are_smoothed_and_keep_their_edge(cards):
    for frame in range(8):
        assert len(colours_of(cards("scan", frame)[:, :7])) == 1
        assert len(colours_of(cards("scan", frame)[:, 11:])) == 1
    at_the_edge = cards("scan")[8, 7:9, :3].ravel().tolist()
    assert at_the_edge == pytest.approx([*FUR, 60, 60, 190], abs=20)


def test_a_glow_lies_over_the_colour_and_a_shine_does_not(cards):
    assert colours_of(cards("glowing")) == {(255, 128, 0), BLUE}
    assert colours_of(cards("glossy")) == {RED, BLUE}


def test_each_tile_of_a_udim_texture_is_shown_and_is_an_input(tmp_path):
    studio = card_studio(tmp_path)
    for tile, colour in ((1001, RED), (1002, BLUE)):
        write_png(studio.root / f"skin.{tile}.png", picture(X < 0, colour, colour))
    studio.in_blender("body, picture = card(ROOT + '/skin.1001.png')\n"
                      "picture.image.source = 'TILED'\n"
                      "for item in body.data.uv_layers[0].data:\n    item.uv.x *= 2\n"
                      "assert len(picture.image.tiles) == 2 or picture.image.tiles.new(1002)\n"
                      "export(ROOT + '/card.blend')")
    studio.use_model("card.blend")
    studio.render()
    assert studio.cells("post")[0, 0, 10, [5, 16], :3].tolist() == [list(RED), list(BLUE)]
    write_png(studio.root / "skin.1002.png", picture(X < 0, GREEN, GREEN))
    assert studio.render() == {"post_walk": "skin.1002.png changed"}
    assert colours_of(studio.cells("post")) == {RED, GREEN}


def test_a_texture_past_the_limit_is_refused_by_its_header_alone(tmp_path):
    studio = card_studio(tmp_path)
    header = b"IHDR" + struct.pack(">IIBBBBB", 16384, 16384, 8, 6, 0, 0, 0)
    studio.write("huge.png", b"\x89PNG\r\n\x1a\n" + struct.pack(">I", 13) + header
                 + struct.pack(">I", zlib.crc32(header)))
    studio.add_rig(HERE + "card(ROOT + '/huge.png')")
    assert "huge.png is 16384x16384, and the limit is 8192" in studio.refusal()["message"]
