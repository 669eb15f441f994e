"""The real Godot 4 plays the `godot` export, with the script of docs/reference/exports.md.

scripts/test-godot runs this. GODOT names the program.
"""

import json
import math
import os
import shutil
from collections import namedtuple
from pathlib import Path

import numpy as np
import pytest

import games
from support.timeline import CASES, NAMES, colour_of

GODOT = shutil.which(os.environ.get("GODOT", "godot"))
LONGEST_SECONDS = 60

pytestmark = [games.needs_screen, pytest.mark.skipif(not GODOT, reason="Godot is not installed")]

Played = namedtuple("Played", "game tiles results")

WEST = {"name": "imp_walk_w", "seconds": 0.1, "steps": 6}
EXTRAS = {
    "west": WEST,
    "normal": {**WEST, "pass": "normal"},
    "shadow": {"name": "brute_hit_ne", "seconds": 0.01, "steps": 1, "pass": "shadow"},
    "lit from the left": {**WEST, "light": -1},
    "lit from the right": {**WEST, "light": 1},
    "three loops": {"name": "imp_walk_s", "seconds": 1.25, "steps": 75},
    "one long step": {"name": "imp_walk_s", "seconds": 1.25, "steps": 1},
    "after another": {**WEST, "after": "brute_walk_s"},
    "again": {**WEST, "after": "imp_walk_w"},
    "past the end": {"name": "brute_attack_s", "seconds": 5, "steps": 300},
}


def play(game, shots):
    shutil.copytree(Path(__file__).parent / "godot", game.root, dirs_exist_ok=True)
    for folder in ("art", "generated", "rigs"):
        game.write(f"{folder}/.gdignore", "")
    game.write("monster.gd", games.manual_code("gdscript"))
    game.write("job.json", json.dumps({"stage": games.STAGE, "shots": shots}))
    printed = game.play(GODOT, "--headless", "--import")
    # A script's error does not end Godot, nor change its status.
    printed += game.play(GODOT, "--audio-driver", "Dummy", "--fixed-fps", "60",
                         "--quit-after", "60", "--script", "check.gd")
    assert "ERROR" not in printed, printed
    return game.tiles("shots.png", len(shots)), json.loads((game.root / "results.json").read_text())


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    game = games.creatures(tmp_path_factory.mktemp("godot")).export("godot", "tres", max_size=256)
    shots = {(asset, direction, frame): {"name": f"{asset}_{direction}", "steps": 10,
                                         "seconds": sum(durations[:frame]) + durations[frame] / 2}
             for asset, (directions, durations) in game.clips().items()
             for direction in directions for frame in range(len(durations))} | EXTRAS
    tiles, results = play(game, list(shots.values()))
    return Played(game, dict(zip(shots, tiles)), dict(zip(shots, results)))


def test_each_frame_of_several_trimmed_pages_is_drawn_as_in_its_sheet(played):
    assert (played.game.root / "atlas/monsters-2.png").exists()
    for asset in played.game.clips():
        for direction, cells in played.game.cells_of(asset).items():
            for frame, cell in enumerate(cells):
                shot = asset, direction, frame
                assert np.array_equal(played.tiles[shot], games.on_tile(cell)), shot


@pytest.mark.parametrize("name, asset, direction, frame",
                         [("normal", "imp_walk", "w", 1), ("shadow", "brute_hit", "ne", 0)])
def test_a_pass_is_drawn_as_in_its_sheet(played, name, asset, direction, frame):
    cell = played.game.cells_of(asset, name)[direction][frame]
    assert cell.any() and np.array_equal(played.tiles[name], games.on_tile(cell))


@pytest.mark.parametrize("side, toward, away", [("left", games.LEFT_NORMAL, games.RIGHT_NORMAL),
                                                ("right", games.RIGHT_NORMAL, games.LEFT_NORMAL)])
def test_a_light_brightens_only_the_pixels_whose_normals_face_it(played, side, toward, away):
    normals = games.on_tile(played.game.cells_of("imp_walk", "normal")["w"][1])
    gain = (played.tiles[f"lit from the {side}"].astype(int) - played.tiles["west"]).sum(axis=-1)
    assert gain[(normals == toward).all(axis=-1)].min() > 0
    assert gain[(normals == away).all(axis=-1)].max() == 0


@pytest.mark.parametrize("shot, events", [
    ("three loops", 3 * ["step", "step", "growl"] + ["step"]),
    ("one long step", 3 * ["step", "step", "growl"] + ["step"]),
    ("after another", ["step"]), ("again", ["step"]), ("past the end", ["impact", "finished"])])
def test_each_event_comes_once(played, shot, events):
    assert played.results[shot]["events"] == events


def test_points_boxes_speed_and_the_camera_can_be_read(played):
    imp, brute = played.results["west"], played.results["brute_walk", "s", 0]
    assert imp["mouth"] == pytest.approx({axis: games.MOUTH[axis] for axis in "xy"}, abs=0.01)
    assert imp["body"] == games.body_of(played.game.cells_of("imp_walk")["w"][1])
    assert imp["camera"] == games.CAMERA
    assert brute["mouth"] is None
    assert brute["speed"] == pytest.approx(games.BRUTE_SPEED, abs=0.01)


@pytest.mark.parametrize("built_in", [False, True], ids=["script", "play"])
def test_each_shared_case_shows_its_frame(tmp_path, built_in):
    def shot(clip, seconds):
        # play() takes the rest of a step at the speed of the frame that has just ended. So uneven
        # frames are on time only if the steps are short.
        step = 1e-6 if built_in and clip.durations_ms else 1 / 60
        seconds += games.NUDGE_SECONDS
        return {"name": f"rat_{NAMES[clip]}_s", "seconds": seconds, "built_in": built_in,
                "steps": math.ceil(seconds / step)}

    cases = [case for case in CASES if 0 <= float(case.seconds) <= LONGEST_SECONDS]
    tiles, _ = play(games.timeline(tmp_path).export("godot", "tres"),
                    [shot(case.clip, float(case.seconds)) for case in cases])
    assert (dict(zip(cases, map(games.colour_on, tiles)))
            == {case: colour_of(case.frame) for case in cases})
