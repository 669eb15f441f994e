"""Points, boxes and the camera, as a game gets them from the second header."""

import json
import math

import numpy as np
import pytest
from PIL import Image

from support.aseprite_files import Aseprite
from support.compilers import both_languages, printed
from support.creatures import COMPASS

INCLUDE = '#include "generated/monster_frames.h"\n'
SQUASH, RISE = 1 / math.sqrt(5), 2 / math.sqrt(5)


@pytest.fixture
def game(project):
    project.catalog["output"] = {"frames_header": True}
    return project


def each_cell(project, asset, call, fields, frames, language="c"):
    """{(direction, frame): the fields of what `call` gives}"""
    project.run("sync")
    cells = [(direction, frame) for direction in project.directions for frame in range(frames)]
    code = ""
    for direction, frame in cells:
        found = call.format(f"MONSTER_ASSET_{asset}", f"MONSTER_DIR_{direction.upper()}, {frame}")
        code += "".join(f'printf("%g ", 1.0 * {found}.{field});' for field in fields) + 'puts("");'
    return dict(zip(cells, (tuple(map(float, row))
                            for row in printed(project, code, language, INCLUDE))))


def points(project, name, asset="RAT_WALK", frames=4):
    return each_cell(project, asset, f"MonsterPointAt({{}}, MONSTER_POINT_{name}, {{}})",
                     ("x", "y", "height", "present"), frames)


def boxes(project, name, asset="RAT_WALK", frames=4, language="c"):
    return each_cell(project, asset, f"MonsterBoxAt({{}}, MONSTER_BOX_{name}, {{}})",
                     ("x", "y", "width", "height"), frames, language)


@both_languages
def test_the_body_is_the_box_round_each_silhouette(game, language):
    game.add_species("bat", "bat")
    cells = game.add_species("rat")["walk"]
    cells[2, 1] = 0
    cells[0, 0, 1, 1] = (9, 9, 9, 127)
    game.add_clip("rat", "walk", cells)
    found = boxes(game, "BODY", language=language)
    assert found.pop(("w", 1)) == (0, 0, 0, 0)
    for (direction, frame), box in found.items():
        ys, xs = np.nonzero(cells[COMPASS.index(direction), frame, ..., 3] > 127)
        assert box == (xs.min() - 24, ys.min() - 47, np.ptp(xs) + 1, np.ptp(ys) + 1)


def test_retouching_changes_only_the_second_header(game):
    cells = game.add_species("rat")["walk"]
    game.run("sync")
    cells[0, 0, 1, 1] = 255
    game.add_clip("rat", "walk", cells)
    assert [name for name in game.json("sync")["written"] if name.endswith(".h")] == [
        "generated/monster_frames.h"]
    del game.catalog["output"]
    assert game.json("sync")["removed"] == ["generated/monster_frames.h"]


def test_it_replaces_no_file_of_the_users(game):
    game.add_species("rat")
    game.write("generated/monster_frames.h", "int mine;\n")
    assert "`output.frames_header` would overwrite" in game.run("sync", status=2).stderr


def test_a_point_in_metres_turns_with_the_creature(game):
    game.add_species("rat", points={"mouth": {"forward": 0.5, "left": 0.25, "up": 1,
                                              "frames": [1, 2]}})
    found = points(game, "MOUTH")
    up = 24 * RISE
    for direction, (x, depth) in {"s": (6, 12), "w": (-12, 6), "n": (-6, -12), "e": (12, -6),
                                  "sw": (-6 / 2**0.5, 18 / 2**0.5)}.items():
        assert found[direction, 1] == pytest.approx((x, depth * SQUASH - up, up, 1), abs=0.01)
        assert found[direction, 0] == found[direction, 3] == (0, 0, 0, 0)


def test_a_mirrored_direction_has_the_point_in_the_other_hand(game):
    game.catalog.update(directions=["w", "e"], points={"hand": {"forward": 1, "left": 0.5}},
                        source={"path": "art/{clip}_{direction}.png", "mirror": True})
    game.add_species("rat")
    (game.root / "art/walk_e.png").unlink()
    found = points(game, "HAND")
    x, *rest = found["w", 0]
    assert found["e", 0] == (-x, *rest)


def add_sliced(project, **source):
    """Two frames of 32x32, facing west, whose origin is at 16,28."""
    project.catalog.update(
        directions=["w", "e"], clips={"walk": {"frames": 2}},
        source={"path": "rat.aseprite", "directions": ["w"], "mirror": True, **source},
        species={"rat": {"cell": "auto", "points": {"mouth": {"slice": "Mouth"},
                                                    "eye": {"slice": "eye"}}}})
    file = Aseprite.of_frames([Image.new("RGBA", (32, 32), "white")] * 2)
    file.slice("pivot", (0, 0, 32, 32), (16, 28))
    file.slice("Hit Box", (2, 4, 8, 6), later={1: ((0, 0, 0, 0), None)})
    file.slice("mouth", (4, 10, 2, 2), later={1: ((6, 12, 2, 2), None)})
    file.slice("eye", (8, 8, 4, 4), (0, 2))
    file.slice("body", (10, 10, 12, 18))
    file.save(project.root / "rat.aseprite")
    return file


def test_slices_give_points_and_boxes(game):
    add_sliced(game)
    assert points(game, "MOUTH", frames=2) == {
        ("w", 0): (-11, -17, 0, 1), ("w", 1): (-9, -15, 0, 1),
        ("e", 0): (11, -17, 0, 1), ("e", 1): (9, -15, 0, 1)}
    assert points(game, "EYE", frames=1)["w", 0] == (-8, -18, 0, 1)
    assert boxes(game, "HIT_BOX", frames=2) == {
        ("w", 0): (-14, -24, 8, 6), ("w", 1): (0, 0, 0, 0),
        ("e", 0): (6, -24, 8, 6), ("e", 1): (0, 0, 0, 0)}
    assert boxes(game, "BODY_SLICE", frames=1)["w", 0] == (-6, -18, 12, 18)
    assert "BOX_PIVOT" not in (game.root / "generated/monster_frames.h").read_text()


def test_slices_follow_the_art_as_it_is_reduced_moved_and_reordered(game):
    add_sliced(game, downscale=2, offset={"x": 1, "y": -2}, order="reverse")
    found = boxes(game, "HIT_BOX", frames=2)
    assert (found["w", 1], found["e", 1]) == ((-6, -14, 4, 3), (2, -14, 4, 3))


def test_a_slice_that_moves_while_no_pixel_does_is_seen(game):
    file = add_sliced(game)
    game.run("sync")
    file.slice("shield", (1, 1, 2, 2))
    file.save(game.root / "rat.aseprite")
    assert boxes(game, "SHIELD", frames=1)["w", 0] == (-15, -27, 2, 2)


def test_the_json_exports_carry_them(game):
    add_sliced(game)
    game.catalog["clips"]["walk"]["events"] = {"step": [0, 1]}
    game.catalog["exports"] = [{"format": "json-hash", "path": "hash.json"},
                               {"format": "aseprite", "path": "ase.json"}]
    game.run("sync")
    frames = json.loads((game.root / "hash.json").read_text())["frames"]
    assert frames["rat_walk_e_1"]["points"]["mouth"] == {"x": 9, "y": -15, "height": 0}
    assert frames["rat_walk_e_0"]["boxes"]["hit_box"] == {"x": 6, "y": -24, "w": 8, "h": 6}
    meta = json.loads((game.root / "ase.json").read_text())["meta"]
    [keys] = [each["keys"] for each in meta["slices"] if each["name"] == "hit_box"]
    assert [(key["frame"], key["bounds"]["w"]) for key in keys] == [(0, 8), (1, 0), (2, 8), (3, 0)]
    assert meta["frameTags"][0]["data"] == "step:0,1"


def test_a_missing_slice_is_refused_with_those_that_there_are(project):
    add_sliced(project)
    project.catalog["species"]["rat"]["points"]["eye"]["slice"] = "nose"
    error = project.json("sync", status=2)["error"]
    assert "the slice 'nose'" in error["message"] and "'Hit Box', 'mouth'" in error["message"]
    assert "eye" in (project.root / "catalog.yaml").read_text().splitlines()[error["line"] - 1]


@pytest.mark.parametrize("point, cause", [
    ({"bone": "jaw"}, "there is no `model`"), ({"slice": "jaw"}, "no .aseprite file"),
    ({}, "does not say where"), ({"bone": "jaw", "up": 1}, "more than one way"),
    ({"up": 1, "tail": True}, "`tail`"), ({"upp": 1}, "upp"), ("jaw", "mapping")])
def test_a_point_that_cannot_be_found_is_refused(game, point, cause):
    game.add_species("rat", points={"mouth": point})
    error = game.json("sync", status=2)["error"]
    assert cause in error["message"] and error["line"]


def test_a_heading_on_the_screen_gives_the_direction_of_its_heading_on_the_floor(game):
    game.add_species("rat")
    game.run("sync")
    degrees = [angle + 0.25 for angle in range(360)]
    code = "".join(f'printf("%d ", MonsterDirectionOnScreen({-math.sin(math.radians(angle))}, '
                   f"{math.cos(math.radians(angle))} * MONSTER_FLOOR_SQUASH));"
                   for angle in degrees)
    assert printed(game, code, includes=INCLUDE) == [
        [str(round(angle / 45) % 8) for angle in degrees]]


@both_languages
def test_all_three_headers_go_together_and_take_any_value(game, language):
    game.catalog.update(header={"prefix": "ZOO"}, points={"top": {"up": 1}},
                        exports=[{"format": "c", "path": "gfx/atlas.h"}])
    game.add_species("rat", directions=["s", "w", "n", "e"])
    game.add_clip("rat", "walk", game.draw()[::2])
    game.run("sync")
    assert printed(game, """
        printf("%d %d %d %g %d %d",
               ZooPointAt(ZOO_ASSET_NONE, ZOO_POINT_TOP, ZOO_DIR_S, 0).present,
               ZooPointAt(ZOO_ASSET_RAT_WALK, ZOO_POINT_COUNT, ZOO_DIR_S, 0).present,
               ZooBoxAt(ZOO_ASSET_RAT_WALK, ZOO_BOX_BODY, ZOO_DIR_COUNT, 4).width,
               ZooSpeed(ZOO_ASSET_COUNT), !ZooAtlasFrame(ZOO_ASSET_RAT_WALK, ZOO_DIR_S, -1),
               ZooAtlasFrame(ZOO_ASSET_RAT_WALK, ZOO_DIR_NW, 1) == &ZOO_ATLAS.frames[5]);
    """, language, INCLUDE + '#include "gfx/atlas.h"\n') == [["0", "0", "0", "0", "1", "1"]]
