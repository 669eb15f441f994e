import json
import os
import shutil

import pytest

from games import (BUILD, GENERATORS, Game, check_recompiles_only_when_the_header_changes,
                   files_under, run)
from support.project import BINARY, REPOSITORY

CROSS = "-DCMAKE_SYSTEM_NAME=Linux"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """A repository of the working tree's sources, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copy(REPOSITORY / "CMakeLists.txt", folder)
    for part in ("catalog", "cli", "cmake", "lib"):
        shutil.copytree(REPOSITORY / part, folder / part)
    # Under a git hook, the environment points at the checkout's own repository.
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env["GIT_CONFIG_GLOBAL"] = os.devnull
    for command in ("init -b main", "add .",
                    "-c user.name=test -c user.email=test@example.invalid commit -m Sources"):
        run("git", *command.split(), cwd=folder, env=env)
    return folder.as_uri()


@pytest.mark.parametrize("generator", GENERATORS)
def test_a_game_that_fetches_the_tool_recompiles_only_when_the_header_changes(
        tmp_path, url, generator):
    # With the same paths every time, ccache has nearly all of the tool's objects.
    fetched = BUILD / "tests/fetched"
    shutil.rmtree(fetched, ignore_errors=True)
    game = Game(tmp_path, f"-DTOOL_URL={url}", f"-DFETCHCONTENT_BASE_DIR={fetched}",
                "-DCMAKE_C_COMPILER_LAUNCHER=ccache", "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache")
    game.configure(generator=generator)
    check_recompiles_only_when_the_header_changes(game)
    shutil.rmtree(fetched)


def test_the_tool_is_optimised_and_leaves_its_parent_as_it_was(tmp_path):
    game = Game(tmp_path, f"-DTOOL_FOLDER={REPOSITORY}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    game.add_cmake("""
        enable_testing()
        foreach(name base cli image uninstall unit_main)
            add_library(${name} INTERFACE)
        endforeach()
        message(STATUS "type=${CMAKE_BUILD_TYPE}, version=${CMAKE_PROJECT_VERSION}.")""")
    assert "type=, version=." in game.configure()

    commands = {entry["file"]: entry["command"].split()
                for entry in json.loads((game.tree / "compile_commands.json").read_text())}
    assert {"-O3", "-DNDEBUG"} <= set(commands[str(REPOSITORY / "cli/main.c")])
    assert not [flag for flag in commands[str(game.root / "main.cpp")]
                if flag.startswith(("-O", "-W", "-w", "-f", "-DNDEBUG"))]

    assert "Total Tests: 0" in run("ctest", "--test-dir", game.tree, "-N")
    run("cmake", "--install", game.tree, "--prefix", tmp_path / "prefix")
    assert not files_under(tmp_path / "prefix")
    assert not (game.tree / "CPackConfig.cmake").exists()


def test_a_cross_build_asks_for_a_host_tool_and_needs_no_dependencies(tmp_path):
    game = Game(tmp_path, f"-DTOOL_FOLDER={REPOSITORY}", CROSS,
                "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON")
    assert "-DMONSTER_ASSETS_EXECUTABLE=" in game.configure(fails=True)
    game.configure(f"-DMONSTER_ASSETS_EXECUTABLE={BINARY}")
    game.build()
    game.check_shows(fps=10)


@pytest.mark.parametrize("options", [[], [CROSS]], ids=["native", "cross"])
def test_a_game_that_fetches_the_compositor_draws_with_it(tmp_path, url, options):
    game = Game(tmp_path, f"-DTOOL_URL={url}", f"-DMONSTER_ASSETS_EXECUTABLE={BINARY}",
                "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON", "-DCMAKE_C_COMPILER_LAUNCHER=ccache",
                *options)
    game.add_cmake("""
        add_executable(draw draw.cpp)
        target_link_libraries(draw PRIVATE MonsterAssets::compositor)""")
    game.configure()
    game.build("--target", "draw")
    assert run(game.tree / "draw") == "128 0 127 255\n"


def test_the_tool_itself_configures_for_a_cross_build(tmp_path):
    assert "No man page" in run("cmake", "-S", REPOSITORY, "-B", tmp_path, CROSS)
