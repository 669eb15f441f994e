"""The manual's C and CMake, taken from its pages, built on the installed package and run."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from games import files_under, run, sample_cell, shows
from support.manual import blocks
from support.project import BINARY, REPOSITORY
from support.sheets import read_png

HARNESS = Path(__file__).parent / "manual"
WEST, NORTH, EAST = 2, 4, 6


def as_files(*languages):
    counts = Counter()
    for block in blocks(*languages):
        counts[block.page, block.language] += 1
        yield f"{block.page}_{counts[block.page, block.language]}.{block.language}", block.text


# These go into the tool, and not into a game.
ADDITIONS = [file for file in as_files("c") if file[0].startswith("architecture_")]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = shutil.copytree(HARNESS, tmp_path_factory.mktemp("manual") / "my game")
    (folder / "art").symlink_to(REPOSITORY / "catalog")
    for name, text in as_files("c", "cmake", "json"):
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def log(source, prefix):
    """Builds, installs and plays the game, and gives what it printed."""
    (source.parent / "monster-assets").symlink_to(prefix)
    [commands] = blocks("sh", page="cmake")
    run("env", f"HOME={source.parent}", "CMAKE_GENERATOR=Ninja", "sh", "-ec", commands.text,
        cwd=source)
    run("cmake", "--install", "build", "--prefix", "shipped", cwd=source)
    return run(source / "shipped/game", cwd=source)


@pytest.fixture(scope="module")
def shown(source, log):
    names = "first", "attacking", "attacked", "level", "halls"
    return {name: read_png(source / f"shown_{n}.png") for n, name in enumerate(names, 1)}


def test_every_block_of_code_on_every_page_is_built():
    harness = "".join(path.read_text() for path in HARNESS.iterdir())
    included = set(re.findall(r'include[ ("]+(\w+_\d+\.\w+)', harness))
    assert included | set(dict(ADDITIONS)) == set(dict(as_files("c", "cpp", "cmake")))


@pytest.mark.parametrize("name, text", ADDITIONS, ids=dict(ADDITIONS))
def test_an_example_of_adding_to_the_tool_compiles(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    run("cc", "-std=c11", "-Wall", "-Wextra", "-Werror", f"-I{REPOSITORY / 'lib'}",
        *run("pkg-config", "--cflags", "libcjson").split(), "-c", name, cwd=tmp_path)
    assert " mon_" in run("nm", "--defined-only", "--extern-only", name[:-1] + "o", cwd=tmp_path)


def test_the_game_is_installed_with_its_sheets(source, log):
    sheets = files_under(REPOSITORY / "generated/sheets")
    assert set(files_under(source / "shipped")) == {"game", *(f"sprites/{name}" for name in sheets)}


@pytest.mark.parametrize("direction", [WEST, EAST], ids=["outputs", "README"])
def test_a_headers_example_draws_the_cell_of_its_heading_and_time(log, direction):
    assert f"brute_walk.png 0,{(direction * 8 + 3) * 56} 48x56 at 76,53\n" in log


def test_the_spitter_spits_once_from_its_mouth(log):
    # Its first three frames take 290 ms at nine tenths of the speed.
    assert re.findall("spits in .*", log) == ["spits in step 19, to the left"]


def test_the_first_frame_shows_the_brute(shown):
    assert shows(shown["first"], sample_cell("brute_walk", 8, EAST, 3), 160, 120)


def test_an_attack_plays_once_and_a_death_holds(shown):
    # Six frames at 8.4 a second end 0.714 s after the attack began.
    assert shows(shown["attacking"], sample_cell("brute_attack", 6, WEST, 5), 60, 120)
    assert shows(shown["attacked"], sample_cell("brute_walk", 8, WEST, 0), 60, 120)
    assert shows(shown["attacked"], sample_cell("brute_death", 8, NORTH, 7), 160, 120)


def test_an_edited_scene_is_saved_as_the_game_showed_it(source, shown):
    [layer] = json.loads((source / "saved.json").read_text())["layers"]
    assert layer["elements"][-1]["asset"] == "brute_walk" and layer["effects"][0]["type"] == "blur"
    run(BINARY, "scene", "saved.json", "-o", "saved.png", "-c", "art/catalog.yaml", cwd=source)
    assert np.array_equal(read_png(source / "saved.png"), shown["level"])


def test_a_missing_image_is_named(log):
    assert "kits[0].pieces[0].image: the image `dungeon/gallery.png` cannot be loaded" in log


def test_a_dropped_hall_snaps_to_the_end_of_the_row(shown):
    row = np.tile(read_png(REPOSITORY / "catalog/scenes/dungeon/gallery.png"), (1, 3, 1))
    assert np.array_equal(shown["halls"][40:88, 10:298], row)


def test_the_fetched_tool_packs_the_art(source):
    run("cmake", "-B", "fetching", "-G", "Ninja", "-DFETCH=ON",
        f"-DFETCHCONTENT_SOURCE_DIR_MONSTERASSETS={REPOSITORY}",
        f"-DMONSTER_ASSETS_EXECUTABLE={BINARY}", cwd=source)
    run("cmake", "--build", "fetching", "--target", "fetched", cwd=source)
    assert (source / "fetching/fetched/generated/sheets/brute_walk.png").exists()
