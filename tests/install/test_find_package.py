import shutil

import pytest

from games import (GENERATORS, check_recompiles_only_when_the_header_changes, files_under, run,
                   unwrapped)
from support.project import Project


@pytest.mark.parametrize("generator", GENERATORS)
def test_a_game_recompiles_only_when_the_header_changes(game, generator):
    game.configure(generator=generator)
    check_recompiles_only_when_the_header_changes(game)


@pytest.mark.parametrize("generator", GENERATORS)
def test_outputs_stay_in_the_build_tree_wherever_the_catalog_puts_them(game, generator, tmp_path):
    main = (game.root / "main.cpp").read_text()
    game.configure(generator=generator)
    game.build()

    game.catalog["output"] = {"root": "..", "header": str(game.root / "src/sprites.hpp"),
                              "sheets": "../../../data", "manifest": str(tmp_path / "m.yaml")}
    game.save()
    game.write("main.cpp", main)
    assert "monster_sprites.h" in game.build(fails=True)

    game.write("main.cpp", main.replace("monster_sprites.h", "sprites.hpp"))
    sources = files_under(game.root)
    game.build()
    assert files_under(game.root) == sources
    assert sorted(tmp_path.iterdir()) == [game.tree, game.root]

    game.catalog["clips"]["walk"]["fps"] = 20
    game.save()
    game.build()
    game.check_shows(fps=20)


def test_a_sound_build_is_quiet_and_deleted_outputs_come_back(game):
    game.configure("-DASSET_OPTIONS=OUT;assets")
    game.build()
    assert game.build().splitlines() == ["[1/3] Checking the sprites of catalog.yaml"]
    shutil.rmtree(game.tree / "assets")
    game.build()
    game.check_shows(fps=10)
    assert game.play()[1] == game.tree / "assets/generated/sheets/imp_walk.png"


def test_errors_fail_every_build_and_warnings_only_a_strict_one(game):
    game.art = game.art.copy()
    game.art[0, 0, 30, :24] = 255  # a bar out to the left edge
    game.add_clip("imp", "walk", game.art)
    game.configure()
    for _ in range(2):
        assert "[edge-clearance]" in game.build(fails=True)

    game.configure("-DASSET_OPTIONS=NO_VALIDATE")
    assert "[edge-clearance]" not in game.build()

    game.catalog["rules"] = {"edge-clearance": "warning"}
    game.save()
    game.configure("-DASSET_OPTIONS=")
    assert "[edge-clearance]" in game.build()
    game.configure("-DASSET_OPTIONS=STRICT")
    assert "[edge-clearance]" in game.build(fails=True)


def test_a_target_takes_two_catalogs_whose_headers_differ(game):
    bosses = Project(game.root / "bosses")
    bosses.add_species("lich")
    bosses.catalog["header"] = {"prefix": "BOSS", "kind_enum": "BossKind", "clip_enum": "BossMove"}
    bosses.save()
    game.write("boss.cpp", '#include "monster_sprites.h"\n#include "bosses.h"\n'
                           "int both = BOSS_ASSET_LICH_WALK + MONSTER_ASSET_IMP_WALK;\n")
    game.add_cmake("""
        target_sources(game PRIVATE boss.cpp)
        monster_assets_add(game CATALOG bosses/catalog.yaml)
        file(GENERATE OUTPUT folders CONTENT "$<TARGET_PROPERTY:game,MONSTER_ASSETS_SHEETS>")""")
    game.configure()
    assert "both call their header monster_sprites.h" in unwrapped(game.build(fails=True))

    bosses.catalog["output"] = {"header": "a;b.h"}
    bosses.save()
    assert "has a semicolon" in unwrapped(game.build(fails=True))

    bosses.catalog["output"] = {"header": "bosses.h"}
    bosses.save()
    game.build()
    folders = (game.tree / "folders").read_text().split(";")
    assert [list(files_under(game.tree / folder)) for folder in folders] == [
        ["imp_walk.png"], ["lich_walk.png"]]


@pytest.mark.parametrize("generator", GENERATORS)
def test_targets_in_different_folders_share_one_run_of_a_catalog(game, generator):
    game.add_cmake("add_subdirectory(editor)")
    game.write("editor/CMakeLists.txt", r"""
        add_library(sprites INTERFACE)
        monster_assets_add(sprites CATALOG ../catalog.yaml SHEETS_VARIABLE folder)
        add_executable(editor ../main.cpp)
        target_link_libraries(editor PRIVATE sprites)
        target_compile_definitions(editor PRIVATE "SHEETS=\"${folder}\"")""")
    game.configure(generator=generator)
    game.build("--target", "editor")
    game.catalog["clips"]["walk"]["fps"] = 5
    game.save()
    assert game.build().count("Checking the sprites") == 1
    game.check_shows(fps=5)
    assert game.play("editor/editor") == game.play()


def test_each_configuration_of_a_multi_config_build_follows_the_header(game):
    game.configure(generator="Ninja Multi-Config")
    for fps in (10, 12):
        game.catalog["clips"]["walk"]["fps"] = fps
        game.save()
        for config in ("Debug", "Release"):
            game.build("--config", config)
            game.check_shows(fps, f"{config}/game")


@pytest.mark.parametrize("option", ["-DASSET_OPTIONS=EXECUTABLE;{}",
                                    "-DMONSTER_ASSETS_EXECUTABLE={}"])
def test_a_named_executable_replaces_the_packages(game, prefix, option):
    host = game.write("host tool", f'#!/bin/sh\necho host >&2\n"{prefix}/bin/monster-assets" "$@"')
    host.chmod(0o755)
    game.configure(option.format(host))
    assert "host" in game.build().splitlines()
    game.check_shows(fps=10)


def test_a_toolchain_that_hides_the_package_needs_only_its_folder(game, prefix, tmp_path):
    toolchain = game.write("toolchain.cmake", f"""
        set(CMAKE_SYSTEM_NAME Linux)
        set(CMAKE_FIND_ROOT_PATH "{tmp_path}/target")
        set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
        set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)""")
    assert "MonsterAssets_DIR" in game.configure(f"-DCMAKE_TOOLCHAIN_FILE={toolchain}", fails=True)
    [config] = prefix.rglob("MonsterAssetsConfig.cmake")
    game.configure(f"-DMonsterAssets_DIR={config.parent}")
    game.build()
    game.check_shows(fps=10)


@pytest.mark.parametrize("calls, complaint", [
    (["nothing CATALOG a.yaml"], "there is no target `nothing`"),
    (["art"], "CATALOG <file> is needed"),
    (["art CATALOG a.yaml STRCT"], "there is no option `STRCT`"),
    (["art CATALOG a.yaml OUT"], "OUT needs a value"),
    (["art CATALOG a.yaml STRICT NO_VALIDATE"], "exclude each other"),
    (['art CATALOG "a\\nb/c.yaml"'], "cannot pass a line break"),
    (['art CATALOG "$<CONFIG>/a.yaml"'], "cannot pass a line break"),
    (['art CATALOG a.yaml OUT "$(HOME)"'], "cannot pass a line break"),
    (["art CATALOG a.yaml OUT x", "art CATALOG b.yaml OUT x"], "Give each its own OUT"),
    (["art CATALOG a.yaml", "art CATALOG a.yaml"], "`art` already has"),
])
def test_a_mistaken_call_is_named(game, calls, complaint):
    game.write("CMakeLists.txt", """
        cmake_minimum_required(VERSION 3.20)
        project(Game NONE)
        find_package(MonsterAssets REQUIRED)
        add_library(art INTERFACE)
        """ + "".join(f"monster_assets_add({call})\n" for call in calls))
    assert complaint in game.configure(fails=True)


def test_components_are_reported_and_a_misspelt_one_is_named(game):
    game.write("CMakeLists.txt", """
        cmake_minimum_required(VERSION 3.20)
        project(Game NONE)
        find_package(MonsterAssets REQUIRED COMPONENTS compositor OPTIONAL_COMPONENTS sound)
        message(STATUS "found ${MonsterAssets_compositor_FOUND} ${MonsterAssets_sound_FOUND}")
        find_package(MonsterAssets REQUIRED COMPONENTS scenes)""")
    log = game.configure(fails=True)
    assert "found TRUE FALSE" in log and "There is no component `scenes`" in log


def test_a_later_version_than_the_installed_one_is_not_found(game):
    game.add_cmake("find_package(MonsterAssets 99 REQUIRED)")
    assert 'compatible with requested version "99"' in game.configure(fails=True)


def test_only_the_tool_and_its_public_files_are_installed(prefix):
    assert run(prefix / "bin/monster-assets", "--version").startswith("monster-assets ")
    assert [path.name for path in (prefix / "bin").iterdir()] == ["monster-assets"]
    examples = prefix / "share/doc/monster-assets/examples"
    assert sorted(path.name for path in prefix.rglob("*.[ha]") if examples not in path.parents) == [
        "compositor.h", "kit.h", "libmonster_assets_compositor.a", "libmonster_assets_scene.a",
        "scene.h"]
