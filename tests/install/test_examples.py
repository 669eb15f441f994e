"""The SDL2 examples, built on the installed package and run with no display."""

import subprocess

import pytest

from games import run, sample_cell, shows
from support.project import REPOSITORY
from support.sheets import read_png

pytestmark = pytest.mark.skipif(subprocess.run(["pkg-config", "--exists", "sdl2"]).returncode != 0,
                                reason="SDL2 is not installed")


@pytest.fixture(scope="module")
def shots(tmp_path_factory, prefix):
    tree = tmp_path_factory.mktemp("examples")
    run("cmake", "-S", prefix / "share/doc/monster-assets/examples/sdl2", "-B", tree,
        "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_C_STANDARD=99",
        "-DCMAKE_C_FLAGS=-Wall -Wextra -Wpedantic -Werror")
    run("cmake", "--build", tree)

    def take(game, *times):
        run(tree / game, tree, *times)
        return [read_png(tree / f"{time}.png") for time in times]
    return take


def test_the_brute_stands_on_its_pivot_in_the_frame_of_its_time(shots):
    [screen] = shots("walk", 5)
    east, frame = 6, 5 * 7 % 8
    assert shows(screen, sample_cell("brute_walk", 8, east, frame), 108, 160)  # 21.7 px a second


def test_the_camera_keeps_the_shambler_in_the_centre_on_both_floors(shots):
    hall, gallery = shots("stairs", 1.25, 13.25)
    for screen in (hall, gallery):
        assert shows(screen, sample_cell("shambler_walk", 8, 6, 2), 240, 135)
    # Under its feet, the hall is blue-grey stone and the gallery is wood.
    red, blue = 0, 2
    assert hall[146:152, 200:280, red].mean() < hall[146:152, 200:280, blue].mean()
    assert gallery[146:152, 200:280, red].mean() > gallery[146:152, 200:280, blue].mean() + 30


def test_the_public_header_is_clean_as_cpp_in_either_order_with_the_generated_one(prefix, tmp_path):
    headers = ["monster_assets/compositor.h", "monster_sprites.h"]
    for order in (headers, headers[::-1]):
        source = tmp_path / "both.cpp"
        source.write_text("".join(f"#include <{name}>\n" for name in order) + """
            int main() { return mon_sheets_add(nullptr, MONSTER_SHEETS, MONSTER_ASSET_COUNT); }""")
        run("c++", "-std=c++11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only",
            f"-I{prefix}/include", f"-I{REPOSITORY}/generated", source)


def test_both_headers_declare_the_shared_types_alike(prefix):
    def shared(path):
        return path.read_text().split("MON_SHEET_DESC_DEFINED")[2]
    assert (shared(prefix / "include/monster_assets/compositor.h")
            == shared(REPOSITORY / "generated/monster_sprites.h"))


@pytest.mark.parametrize("guard", ["MON_ATLAS_DESC_DEFINED", "MON_PASS_DEFINED"])
def test_the_atlas_header_and_the_compositors_declare_the_shared_types_alike(guard):
    def shared(path):
        return (REPOSITORY / path).read_text().split(f"#define {guard}\n")[1].split("#endif")[0]
    assert (shared("lib/compositor/include/monster_assets/compositor.h")
            == shared("lib/emit/exports/atlas.h.in"))
