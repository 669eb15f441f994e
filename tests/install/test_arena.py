"""examples/arena, built on the installed package and played with no display."""

import re
import subprocess

import numpy as np
import pytest

from games import run
from support.project import REPOSITORY
from support.sheets import read_png

pytestmark = pytest.mark.skipif(subprocess.run(["pkg-config", "--exists", "sdl2"]).returncode != 0,
                                reason="SDL2 is not installed")
DEED = re.compile(r"(\S+) (red|blue) (\w+)_attack (strikes|spits) on frame (\d), from (\S+),(\S+)")
GOLD, BILE = (255, 224, 88), (164, 245, 60)
README_SHOTS = "3.3@176,158", "3.45"


@pytest.fixture(scope="module")
def play(tmp_path_factory, prefix):
    tree = tmp_path_factory.mktemp("arena")
    run("cmake", "-S", prefix / "share/doc/monster-assets/examples/arena", "-B", tree,
        "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_C_STANDARD=99",
        "-DCMAKE_C_FLAGS=-Wall -Wextra -Wpedantic -Werror")
    run("cmake", "--build", tree)

    def shots(*times):
        log = run(tree / "arena", tree, *times)
        return log, [read_png(tree / f"{time}.png")[..., :3] for time in times]
    return shots


def test_every_species_of_both_teams_lands_its_blows_on_its_event(play):
    log, _ = play(30)
    deeds = DEED.findall(log)
    assert {team for _, team, *_ in deeds} == {"red", "blue"}
    assert {(kind, deed, int(frame)) for _, _, kind, deed, frame, *_ in deeds} == {
        ("shambler", "strikes", 4), ("rusher", "strikes", 3), ("spitter", "spits", 3),
        ("brute", "strikes", 3), ("lurker", "strikes", 3)}


def test_the_spit_leaves_the_nozzle(play):
    time, *_, x, y = next(deed for deed in DEED.findall(play(8)[0]) if deed[3] == "spits")
    _, [screen] = play(time)
    x, y = round(float(x)), round(float(y))
    assert (screen[y - 1:y + 2, x - 1:x + 2] == BILE).all(axis=2).any()
    red, green, blue = screen[y - 4:y + 5, x - 6:x + 7].astype(int).transpose(2, 0, 1)
    assert ((blue > green) & (green > red) & (red > 40)).sum() > 3  # of iron


def test_a_planted_foot_stays_where_it_is(play):
    """The blue rusher, lowest on the screen, sets its scythes down as it runs west."""
    _, screens = play(*(f"{(frame + 0.5) / 15:.4f}" for frame in range(1, 4)))
    tips = []
    for screen in screens:
        rows, columns = np.nonzero((screen[200:, 280:] == (20, 14, 24)).all(axis=2))
        front = columns < np.median(columns)
        tips.append(columns[front][rows[front] == rows[front].max()].mean())
    assert np.ptp(tips) <= 1.5, tips  # while the body goes 4 pixels


def test_a_click_selects_the_monster_under_it_and_the_readme_shows_that(play):
    assert "selected" not in play("0@20,200")[0]
    log, (_, screen) = play(*README_SHOTS)
    assert log.count("is selected") == 1
    assert (screen == GOLD).all(axis=2).sum() > 20
    assert np.array_equal(read_png(REPOSITORY / "docs/guide/arena.png")[::2, ::2, :3], screen)
