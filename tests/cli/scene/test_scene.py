"""The pictures of `scene`, against ones put together with numpy."""

import json

import numpy as np
import pytest
from PIL import Image, ImageSequence

from support.project import run_binary
from support.sheets import write_png

RED, CLEAR = (255, 0, 0, 255), (0, 0, 0, 0)
BOX = {"type": "rect", "x": 2, "y": 1, "width": 3, "height": 2, "color": "#ff0000"}
BUSH = np.dstack([np.arange(105).reshape(5, 7, 3), np.full((5, 7), 255)]).astype(np.uint8)


def scene(*elements, **keys):
    return {"size": {"width": 12, "height": 8},
            "layers": [{"name": "main", "elements": list(elements)}], **keys}


def draw(project, content, *args, status=0, output="out.png"):
    project.write("scenes/s.json", json.dumps(content) if isinstance(content, dict) else content)
    return project.run("scene", "scenes/s.json", "-o", output, *args, status=status)


def frames(path):
    with Image.open(path) as image:
        return [np.array(frame.convert("RGBA")) for frame in ImageSequence.Iterator(image)]


def picture(project, content, *args):
    draw(project, content, *args)
    [pixels] = frames(project.root / "out.png")
    return pixels


def box_at(x, y, color=RED, background=CLEAR):
    pixels = np.full((8, 12, 4), background, np.uint8)
    pixels[y:y + 2, x:x + 3] = color
    return pixels


@pytest.fixture
def cells(project):
    """Of `shambler_walk`, with hard edges, so that drawing one is copying it."""
    art = project.draw()
    art[..., 3] = np.where(art[..., 3] > 127, 255, 0)
    project.add_clip("shambler", "walk", art)
    write_png(project.root / "scenes/bush.png", BUSH)
    return art


@pytest.mark.parametrize("output", [{"layout": "column"}, {"layout": "row"}, {"layout": "grid"},
                                    {"layout": "wrap", "max_side": 150}])
@pytest.mark.parametrize("time, frame", [(0, 0), (0.25, 2), (0.55, 1)])
def test_a_rectangle_a_sprite_and_a_monster_land_on_their_pixels(project, cells, output, time,
                                                                 frame):
    project.catalog["output"] = output
    seen = picture(project, """
    {"version": 1, "size": {"width": 320, "height": 180}, "background": "#202028",
     "camera": {"x": 0, "y": 0, "z": 0},
     "layers": [
      {"name": "ground", "depth": 0, "parallax": 1, "opacity": 1, "blend": "normal", "elements": [
       {"type": "rect", "x": 0, "y": 150, "width": 320, "height": 30, "color": "#4c9900"},
       {"type": "sprite", "image": "bush.png", "x": 40, "y": 120},
       {"type": "monster", "asset": "shambler_walk", "direction": "sw", "x": 160, "y": 150}]}]}
    """, "--time", time)
    expected = np.full((180, 320, 4), (0x20, 0x20, 0x28, 255), np.uint8)
    expected[150:] = (0x4c, 0x99, 0, 255)
    expected[120:125, 40:47] = BUSH
    cell = cells[1, frame]
    ys, xs = cell[..., 3].nonzero()
    expected[ys + 150 - 47, xs + 160 - 24] = cell[ys, xs]
    assert (seen == expected).all()


def test_the_camera_and_the_zoom_move_and_enlarge_the_picture(project, cells):
    seen = picture(project, scene(BOX, camera={"x": 99}), "--camera", "-4,-2", "--zoom", 3)
    assert (seen == box_at(6, 3).repeat(3, 0).repeat(3, 1)).all()


def test_the_picture_has_straight_alpha(project, cells):
    seen = picture(project, scene({**BOX, "color": "#ff000080"}))
    assert (seen == box_at(2, 1, (255, 0, 0, 128))).all()


@pytest.mark.parametrize("keys, color, background", [
    ({}, (255, 0, 0, 128), CLEAR),
    ({"keep_pixels": True}, RED, CLEAR),
    ({"background": "#0000ff"}, RED, (0, 0, 255, 255))])
def test_an_animation_follows_the_camera_and_leaves_no_trail(project, cells, keys, color,
                                                             background):
    moving = scene({**BOX, "color": "#" + bytes(color).hex()}, camera={"speed": {"x": -4}}, **keys)
    draw(project, moving, "--time", 0.5, "--duration", 1, "--fps", 4)
    assert np.array_equal(frames(project.root / "out.png"),
                          [box_at(4 + step, 1, color, background) for step in range(4)])
    with Image.open(project.root / "out.png") as image:
        assert image.info["duration"] == 250


def test_the_maps_line_up_with_the_picture(project, cells):
    content = scene({"type": "monster", "asset": "shambler_walk", "x": 40, "y": 55},
                    size={"width": 72, "height": 72})
    content["layers"][0]["depth"] = 0.2
    moment = ["--time", 0.25, "--camera", "5,0"]
    solid = picture(project, content, *moment)[..., 3] == 255
    inner = solid & np.all([np.roll(solid, by, axis) for by in (1, -1) for axis in (0, 1)], axis=0)
    assert inner.any()
    for kind, grey in [("depth", solid * 204), ("edge", (solid & ~inner) * 255)]:
        seen = picture(project, content, *moment, "--map", kind)
        assert (seen[..., :3] == grey[..., None]).all() and (seen[..., 3] == 255).all()


def test_an_image_is_found_in_any_letter_case_and_with_either_slash(project, cells):
    write_png(project.root / "Props/Bush.PNG", BUSH)
    seen = picture(project, scene({"type": "sprite", "image": "..\\props\\bush.png"}))
    assert (seen[:5, :7] == BUSH).all()


def test_a_file_from_windows_draws_the_same(project, cells):
    text = "\ufeff" + json.dumps(scene({**BOX, "x": "2"}), indent=1).replace("\n", "\r\n")
    assert (picture(project, text) == box_at(2, 1)).all()


def test_a_name_in_any_script_is_found_whether_it_is_escaped_or_not(project, cells):
    write_png(project.root / "scenes/куст 茂み 🌳.png", BUSH)
    content = scene({"type": "sprite", "image": "куст 茂み 🌳.png"})
    for escaped in (False, True):
        text = json.dumps(content, ensure_ascii=escaped, indent="\t").encode()
        assert (picture(project, text)[:5, :7] == BUSH).all()


def test_a_colour_can_have_three_digits(project, cells):
    drawn = picture(project, scene({**BOX, "color": "#a1F"}))
    assert (drawn == box_at(2, 1, (170, 17, 255, 255))).all()


@pytest.mark.parametrize("text, told", [("Level\u00a01", True), ("Level 1\n~", False)])
def test_text_that_the_font_cannot_draw_is_named(project, cells, text, told):
    assert ("`Level" in draw(project, scene({"type": "text", "text": text})).stdout) == told


def test_a_files_name_does_not_pass_for_an_embedded_image_in_gltf(project, cells):
    write_png(project.root / "scenes/data:,a.png", BUSH)
    draw(project, scene(kits=[{"name": "k", "pieces": [{"id": "p", "image": "data:,a.png"}]}],
                        template=[{"piece": "p", "layer": "main"}]), output="scenes/out.gltf")
    [image] = json.loads((project.root / "scenes/out.gltf").read_text())["images"]
    assert image["uri"] == "./data%3A%2Ca.png"


def test_only_monsters_need_a_catalog(tmp_path):
    (tmp_path / "s.json").write_text(json.dumps(scene(BOX)))
    run_binary("scene", "s.json", "-o", "out.png", cwd=tmp_path)
    assert (frames(tmp_path / "out.png")[0] == box_at(2, 1)).all()
    (tmp_path / "s.json").write_text(json.dumps(scene({"type": "monster", "asset": "imp_walk"})))
    failed = run_binary("scene", "s.json", "-o", "out.png", cwd=tmp_path, status=2)
    assert "--catalog" in failed.stderr


def test_the_catalog_is_the_named_one_or_the_scenes_or_the_current_folders(project, cells,
                                                                           tmp_path):
    other = type(project)(tmp_path / "other")
    other.add_species("imp")
    other.save()
    draw(project, scene({"type": "monster", "asset": "shambler_walk"}))
    inside, outside = project.root / "scenes/s.json", tmp_path / "s.json"
    outside.write_bytes(inside.read_bytes())
    other.run("scene", inside, "-o", "a.png")
    other.run("scene", inside, "-o", "a.png", "-c", "catalog.yaml", status=2)
    project.run("scene", outside, "-o", "a.png")
    other.run("scene", outside, "-o", "a.png", status=2)


def test_only_the_art_of_the_scenes_monsters_is_read(project, cells):
    project.catalog["species"]["ghost"] = {}
    draw(project, scene({"type": "monster", "asset": "shambler_walk"}))
    failed = draw(project, scene({"type": "monster", "asset": "ghost_walk"}), status=2)
    assert "layers[0].elements[0].asset: " in failed.stderr and "ghost/walk.png" in failed.stderr


FIRST = "layers[0].elements[0]"


@pytest.mark.parametrize("content, words", [
    ("", ["empty"]),
    ("\ufeff\r\n", ["empty"]),
    ("\ufeff{} x", ["s.json:1:4:"]),
    ('{\n"caf\xe9": 1}'.encode("cp1252"), ["s.json:2:5:", "UTF-8"]),
    (b'"\xc0\xaf"', ["UTF-8"]),
    (b'"\xed\xa0\x80"', ["UTF-8"]),
    (b'"\xf8\x90\x80\x80"', ["UTF-8"]),
    ({"time\0stamp": 1}, ["s.json:1:7:", "NUL"]),
    ("{\u201ctime\u201d: 1}", ["straight double quotes"]),
    ('{"time":\xa01}', ["no-break space"]),
    ('{\n "layers": [],\n}', ["s.json:3:", "comma"]),
    ('{ // dusk\n}', ["comments"]),
    ("```json\n{}\n```", ["fence"]),
    ('{"time": NaN}', ["NaN"]),
    ({"preset": "sidescroller", "layers": [{"name": "Sky"}]}, ["layers[0].name: ", "`sky`"]),
    ({"effects": [{"type": "blur", "id": "source"}]}, ["effects[0].id: "]),
    ("{} {}", ["after the end"]),
    ("{}".encode("utf-16"), ["UTF-8"]),
    ("[" * 99, ["nested"]),
    ("[]", ["must be an object"]),
    ('{"time": 1, "time": 2}', ["time: ", "twice"]),
    ({"version": 2, "novelty": 1}, ["version: ", "upgrade"]),
    ({"size": {"width": 0, "height": 1}}, ["size.width: ", "from 1 to 8192"]),
    ({"size": {"width": 5}}, ["size.height: ", "required"]),
    ({"background": "red"}, ["background: ", "#rrggbb"]),
    ({"layers": {}}, ["layers: ", "list"]),
    ({"layers": [{"name": "a"}, {"name": "a"}]}, ["layers[1].name: "]),
    ({"layers": [{"name": "a", "blend": "burn"}]}, ["layers[0].blend: ", "multiply"]),
    ({"layers": [{"name": str(n)} for n in range(257)]}, ["layers[256]: ", "limit"]),
    (scene({"type": "circle"}), [FIRST + ".type: ", "rect"]),
    (scene({**BOX, "colour": "#ff0000"}), [FIRST + ".colour: ", "color"]),
    (scene({**BOX, "x": "1,5"}), [FIRST + ".x: ", "decimal point"]),
    (scene({**BOX, "opacity": 50}), [FIRST + ".opacity: ", "from 0 to 1"]),
    (scene({**BOX, "tag": 1.5}), [FIRST + ".tag: ", "whole"]),
    (scene({"type": "sprite", "image": "props\tree.png"}), [FIRST + ".image: ", "with '/'"]),
    (scene({"type": "sprite", "image": "gone.png"}), [FIRST + ".image: ", "gone.png"]),
    (scene({"type": "sprite", "image": "s.json"}), [FIRST + ".image: "]),
    (scene({"type": "sprite", "image": "bush.png", "source": {"width": 8}}),
     [FIRST + ".source: ", "7x5"]),
    (scene({"type": "sprite", "image": "bush.png", "width": 9, "scale": 2}),
     [FIRST + ".width: ", "`scale`"]),
    (scene({"type": "sprite", "image": "bush.png", "height": 9, "scale_y": 2}),
     [FIRST + ".height: ", "`scale_y`"]),
    (scene({"type": "sprite", "image": "bush.png", "width": 0}), [FIRST + ".width: ", "than 0"]),
    ({"layers": [{"name": "a", "sort_by": "feet"}]}, ["layers[0].sort_by: ", "anchor, bottom"]),
    (scene({"type": "monster", "asset": "shambler_wlak"}),
     [FIRST + ".asset: ", "did you mean `shambler_walk`"]),
    (scene({"type": "monster", "asset": "shambler_walk", "direction": "up"}),
     [FIRST + ".direction: "]),
])
def test_a_wrong_scene_is_named_with_the_place_in_it_and_nothing_is_written(project, cells,
                                                                            content, words):
    message = draw(project, content, status=2).stderr
    assert all(word in message for word in ["scenes/s.json", *words]), message
    assert not (project.root / "out.png").exists()


HUGE = {"width": 8192, "height": 8192}
COVER = {"type": "rect", "width": 8192, "height": 8192}
# Each colour waits until the last has been made.
PILE = [{"type": "color", "id": f"c{n}"} for n in range(5)] + [
    {"type": "overlay", "id": f"o{n}", "input": f"c{n}", "top": f"o{n - 1}" if n else "source"}
    for n in range(5)]


@pytest.mark.parametrize("make, args, words", [
    (lambda: "[" * 65, [], "64 nested levels"),
    (lambda: "[" + "0," * 1000000 + "0]", [], "1000000 values"),
    (lambda: scene(*[COVER] * 15, size=HUGE, preset="topdown"), [], "layers[0]: "),
    (lambda: scene(size=HUGE, effects=[{"type": "blur"}] * 3), [], "effects: "),
    (lambda: {"size": HUGE, "layers": [{"name": "a"}, {"name": "b", "effects": PILE}]}, [],
     "layers[1].effects: this is past the limit of 268435456"),
    (lambda: scene(size=HUGE, effects=[{"type": "light"}, {"type": "image", "image": "bush.png"},
                                       *[{"type": "light"}] * 14]), [], "effects: "),
    (lambda: {"size": HUGE, "layers": [{"name": "a", "visible": False, "elements": [COVER] * 15}],
              "effects": [{"type": "layer", "name": "a"}]}, [], "layers[0]: "),
    (lambda: {"size": HUGE, "layers": [
        {"name": str(n), "effects": [{"type": "layer", "name": str(n - 1)}] if n else []}
        for n in range(5)]}, [], "effects hold at once"),
    (lambda: scene({"type": "text", "text": "a" * 1000001}), [], "characters"),
    (lambda: scene(*[COVER] * 30, size={"width": 500, "height": 500}), ["--duration", 180],
     "3600 frames that paint")])
def test_a_scene_that_asks_too_much_is_refused_as_past_a_limit(project, cells, make, args, words):
    failed = draw(project, make(), *args, "--format", "json", status=2)
    error = json.loads(failed.stdout)["error"]
    assert error["kind"] == "limit" and words in error["message"], error


@pytest.mark.parametrize("args, word", [
    (["--time", "1,5"], "--time"), (["--time", "nan"], "--time"), (["--camera", "1"], "X,Y"),
    (["--camera", "1,2,3,4"], "X,Y"), (["--fps", "5"], "--duration"), (["--zoom", "0"], "--zoom"),
    (["--duration", "3000"], "limit"), (["-o", "out.jpg"], ".png"), (["--map", "fog"], "depth"),
    (["-o", "out.gltf", "--zoom", "2"], "--zoom"), (["-o", "out.gltf"], "none is placed")])
def test_a_wrong_option_is_refused(project, cells, args, word):
    assert word in draw(project, scene(BOX), *args, status=2).stderr
    assert not list(project.root.glob("out.*"))


@pytest.mark.parametrize("output", ["scenes/bush.png", "scenes/../art/shambler/walk.png",
                                    "scenes/odd.png"])
def test_the_picture_never_replaces_an_input(project, cells, output):
    project.write("scenes/odd.png", json.dumps(scene({"type": "sprite", "image": "bush.png"})))
    before = (project.root / output).read_bytes()
    failed = project.run("scene", "scenes/odd.png", "-o", output, status=2)
    assert "would overwrite" in failed.stderr
    assert (project.root / output).read_bytes() == before


@pytest.mark.parametrize("last, place", [
    ({"image": "bush.png"}, "elements[0].image"),
    ({"image": "bush.png", "opacity": 2}, "elements[1].opacity"),
    ({"image": "bush.png", "source": {"x": 7}}, "elements[1].source"),
    ({"image": "absent.png"}, "elements[1].image"),
], ids=str)
def test_an_image_is_decoded_only_if_the_rest_of_the_scene_is_sound(project, cells, last, place):
    project.write("scenes/cut.png", (project.root / "scenes/bush.png").read_bytes()[:-30])
    content = scene({"type": "sprite", "image": "cut.png"}, {"type": "sprite", **last})
    assert f"layers[0].{place}: " in draw(project, content, status=2).stderr
