"""MonsterAssets::scene, the one target that brings a dependency with it."""

from games import Game, run
from support.project import BINARY, REPOSITORY

NO_CJSON = "-DMONSTER_ASSETS_CJSON_LIBRARY=OFF"


def check_draws_a_scene(game):
    game.add_cmake("""
        add_executable(level level.cpp)
        target_link_libraries(level PRIVATE MonsterAssets::scene)""")
    game.configure()
    game.build("--target", "level")
    assert run(game.tree / "level") == "16 32 48 255\n"


def test_a_game_draws_a_scene_with_the_installed_library(game):
    game.add_cmake("find_package(MonsterAssets REQUIRED COMPONENTS scene)")
    check_draws_a_scene(game)


def test_a_game_draws_a_scene_with_the_library_as_a_subproject(tmp_path):
    check_draws_a_scene(Game(tmp_path, f"-DTOOL_FOLDER={REPOSITORY}",
                             f"-DMONSTER_ASSETS_EXECUTABLE={BINARY}",
                             "-DCMAKE_C_COMPILER_LAUNCHER=ccache"))


def test_only_a_game_that_asks_for_scenes_needs_cjson(game):
    game.configure(NO_CJSON)
    game.add_cmake("find_package(MonsterAssets REQUIRED COMPONENTS scene)")
    assert "needs cJSON" in game.configure(NO_CJSON, fails=True)
