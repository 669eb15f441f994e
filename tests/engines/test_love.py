"""The real LÖVE plays the `lua` export, with the player of docs/reference/exports.md."""

import json
import shutil
from collections import namedtuple
from pathlib import Path

import numpy as np
import pytest

import games
from support.manual import blocks
from support.timeline import CASES, NAMES, colour_of

pytestmark = [games.needs_screen,
              pytest.mark.skipif(not shutil.which("love"), reason="love is not installed")]

PLAYER, MAIN = (block.text for block in blocks("lua", page="exports"))
# In place of LÖVE's main loop: one update, and one frame drawn with its pivot on a tile's.
ONE_FRAME = """
function love.run()
  local canvas = love.graphics.newCanvas(%(columns)d * %(tile)d, %(tile)d)
  love.update(0.2)
  love.graphics.setBlendMode("replace", "premultiplied")
  love.graphics.translate(%(x)d - 100, %(y)d - 100)
  canvas:renderTo(love.draw)
  local file = assert(io.open("main.png", "wb"))
  file:write(canvas:newImageData():encode("png"):getString())
  file:close()
  return function() return 0 end
end
""" % games.STAGE

Shot = namedtuple("Shot", "id facing frame pass_name", defaults=[None])
Played = namedtuple("Played", "game tiles frames events camera")

WEST = Shot("imp_walk", "w", 1)
PASSES = [WEST._replace(pass_name="normal"), Shot("brute_hit", "ne", 2, "shadow")]
MISSING = WEST._replace(facing="nw")

# (id, seconds, steps): the events. The imp's walk takes 0.4 seconds.
LOOP = ["step", "step", "growl"]
RUNS = {("imp_walk", 1.25, 75): 3 * LOOP + ["step"],
        ("imp_walk", 1.25, 1): 3 * LOOP + ["step"],
        ("imp_walk", 0.8, 20): 2 * LOOP + ["step"],
        ("imp_walk", 0, 3): ["step"],
        ("brute_attack", 0.41, 10): [],
        ("brute_attack", 0.42, 10): ["impact"],
        ("brute_attack", 5, 300): ["impact"]}


def lua(value):
    if isinstance(value, dict):
        return "{" + ",".join(f"{key}={lua(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "{" + ",".join(map(lua, value)) + "}"
    text = json.dumps(value)
    return {"null": "nil", "NaN": "0/0", "Infinity": "1/0", "-Infinity": "-1/0"}.get(text, text)


def play(game, shots, runs=()):
    shutil.copytree(Path(__file__).parent / "love", game.root, dirs_exist_ok=True)
    game.write("monster.lua", PLAYER)
    runs = [dict(zip(("id", "seconds", "steps"), run)) for run in runs]
    game.write("job.lua", "return " + lua({"stage": games.STAGE, "shots": shots, "runs": runs}))
    game.play("love", ".")
    return game.tiles("shots.png", len(shots)), json.loads((game.root / "results.json").read_text())


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    game = games.creatures(tmp_path_factory.mktemp("love")).export("lua", "lua", max_size=256)
    clips = game.clips()
    shots = [Shot(asset, direction, frame) for asset, (directions, durations) in clips.items()
             for direction in directions for frame in range(len(durations))] + PASSES + [MISSING]
    tiles, results = play(game, [
        {"id": asset, "facing": facing, "pass": pass_name,
         "seconds": sum(clips[asset][1][:frame]) + clips[asset][1][frame] / 2}
        for asset, facing, frame, pass_name in shots], RUNS)
    return Played(game, dict(zip(shots, tiles)), dict(zip(shots, results["frames"])),
                  dict(zip(RUNS, results["events"])), results["camera"])


def test_each_frame_of_several_trimmed_pages_is_drawn_as_in_its_sheet(played):
    assert (played.game.root / "atlas/monsters-2.png").exists()
    for asset in played.game.clips():
        for direction, cells in played.game.cells_of(asset).items():
            for frame, cell in enumerate(cells):
                shot = Shot(asset, direction, frame)
                assert np.array_equal(played.tiles[shot], games.on_tile(cell)), shot


def test_a_missing_direction_is_drawn_as_the_nearest(played):
    cell = played.game.cells_of("imp_walk")["w"][MISSING.frame]
    assert np.array_equal(played.tiles[MISSING], games.on_tile(cell))


@pytest.mark.parametrize("shot", PASSES, ids=lambda shot: shot.pass_name)
def test_a_pass_is_drawn_as_in_its_sheet(played, shot):
    cell = played.game.cells_of(shot.id, shot.pass_name)[shot.facing][shot.frame]
    assert cell.any() and np.array_equal(played.tiles[shot], games.on_tile(cell))


def test_each_event_comes_once_whatever_the_step(played):
    assert played.events == RUNS


def test_points_boxes_speed_and_the_camera_can_be_read(played):
    cell = played.game.cells_of("imp_walk")["w"][WEST.frame]
    assert played.frames[WEST] == {"points": {"mouth": pytest.approx(games.MOUTH, abs=0.01)},
                                   "boxes": {"body": games.body_of(cell)}, "speed": 0}
    speed = played.frames[Shot("brute_walk", "s", 0)]["speed"]
    assert speed == pytest.approx(games.BRUTE_SPEED, abs=0.01)
    assert played.camera == games.CAMERA


def test_the_manuals_main_plays_the_walk(played):
    played.game.write("main.lua", MAIN + ONE_FRAME)
    played.game.play("love", ".")
    [tile] = played.game.tiles("main.png", 1)
    assert np.array_equal(tile, played.tiles[Shot("brute_walk", "sw", 1)])


@pytest.mark.parametrize("right, wrong, what", [("brute_walk", "brute_walk_sw", "asset"),
                                                ("sw", "SW", "direction")])
def test_a_wrong_name_is_in_the_error(played, right, wrong, what):
    played.game.write("main.lua", MAIN.replace(f'"{right}"', f'"{wrong}"') + ONE_FRAME)
    with pytest.raises(AssertionError, match=f"no {what} '{wrong}'"):
        played.game.play("love", ".")


def test_each_shared_case_shows_its_frame(tmp_path):
    tiles, _ = play(games.timeline(tmp_path).export("lua", "lua"), [
        {"id": f"rat_{NAMES[clip]}", "facing": "s", "seconds": float(seconds)}
        for clip, seconds, _ in CASES])
    assert (dict(zip(CASES, map(games.colour_on, tiles)))
            == {case: colour_of(case.frame) for case in CASES})
