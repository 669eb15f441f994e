"""What games link, with compilers that are not GCC.

MSVC itself does not run here. Clang in MSVC's mode has its macros, its command line, its 32-bit
long and its signed enums, but not its parser or its headers. tcc shares nothing with either.
"""

import json
import os
import platform
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from games import run
from support.project import BINARY, REPOSITORY

HERE = Path(__file__).parent
UNIT = REPOSITORY / "tests/unit"
MINGW = "x86_64-w64-mingw32-gcc"
STAGES = ["compositor", "scene"]
LIBRARIES = [path for stage in STAGES for path in sorted((REPOSITORY / "lib" / stage).glob("*.c"))]
EXAMPLES = sorted(REPOSITORY.glob("examples/*/*.c"))
GENERATED = sorted(REPOSITORY.glob("generated/*.h"))
PUBLIC = sorted(REPOSITORY.glob("lib/*/include/*/*.h"))
CONSUMERS = REPOSITORY / "tests/consumers"
INCLUDES = [f"-I{REPOSITORY / folder}" for folder in (
    "lib", "lib/compositor/include", "lib/scene/include", "generated", "examples/sdl2")]
FOLDERS = ['-DSHEETS="."', '-DASSETS="."']
WINDOWS_HEADERS = [HERE / "msvc", "/usr/x86_64-w64-mingw32/include"]
AS_MSVC = ["clang", "--target=x86_64-pc-windows-msvc"]


def needs(*tools):
    absent = [tool for tool in tools if not shutil.which(tool)]
    return pytest.mark.skipif(bool(absent) or platform.machine() != "x86_64",
                              reason=f"needs x86-64 and {', '.join(tools)}")


def flags_of(option, *packages):
    return run("pkg-config", option, *packages).split()


def compile_as_msvc(*arguments):
    """Any extension of the language is an error, and windows.h comes first, as it may in a game."""
    run(*AS_MSVC, "-fsyntax-only", "-pedantic-errors", "-Wall", "-Wextra", "-Werror",
        "-Wno-unused-function", "-Wvla", "-Wshorten-64-to-32", "-include", "windows.h",
        *(f"-idirafter{folder}" for folder in WINDOWS_HEADERS), *INCLUDES, *arguments)


@needs("clang")
def test_msvc_would_see_no_attribute_built_in_or_header_that_it_lacks(tmp_path):
    """Even -pedantic-errors allows names that start with two underscores. With the system's headers
    empty, all such names that are left are the project's; and any other header is not found."""
    for name in ("assert float inttypes limits math stdarg stdbool stddef stdint stdio stdlib "
                 "string emmintrin cJSON png SDL").split():
        (tmp_path / f"{name}.h").touch()
    text = run(*AS_MSVC, "-E", "-P", "-nostdinc", f"-I{tmp_path}", *INCLUDES, *LIBRARIES, *EXAMPLES,
               *GENERATED, *PUBLIC, *CONSUMERS.glob("generated/*.h"))
    assert set(re.findall(r"\b(?:__\w+|typeof\b|asm\b|restrict\b|_Atomic|_Thread_local|M_[A-Z]\w*"
                          r"|max_align_t|ssize_t)", text)) == {"__m128i"}


@needs("clang", MINGW)
def test_the_libraries_and_examples_are_standard_c_beside_windows_h():
    # SDL's headers are configured for Linux.
    examples = [path for path in EXAMPLES if "<SDL.h>" not in path.read_text()]
    compile_as_msvc("-std=c11", "-DWIN32_LEAN_AND_MEAN", *flags_of("--cflags", "libcjson"),
                    *FOLDERS, *LIBRARIES, *examples)


@needs("clang", MINGW)
@pytest.mark.parametrize("language, standard", [("c", "c11"), ("c++", "c++14")])
def test_the_headers_are_standard_beside_windows_h(tmp_path, language, standard):
    source = tmp_path / "all"
    source.write_text("".join(f'#include "{path}"\n' for path in (
        *PUBLIC, *GENERATED, CONSUMERS / "generated/zoo_sprites.h")))
    compile_as_msvc("-x", language, f"-std={standard}", source)


@pytest.fixture(scope="module")
def clang_cl_tree(tmp_path_factory):
    """Both libraries, as a game's add_subdirectory builds them with clang-cl."""
    folder = tmp_path_factory.mktemp("clang-cl")
    (folder / "clang-cl").symlink_to(shutil.which("clang"))
    (folder / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.20)
        project(Game LANGUAGES C)
        add_subdirectory("{REPOSITORY}" assets)
        add_executable(game "{HERE}/msvc/scenes.c")
        target_link_libraries(game PRIVATE MonsterAssets::scene)""")
    headers = " ".join(f"/clang:-idirafter{path}" for path in WINDOWS_HEADERS)
    run("cmake", "-G", "Ninja", "-S", folder, "-B", folder / "tree", "-DCMAKE_SYSTEM_NAME=Windows",
        f"-DCMAKE_C_COMPILER={folder}/clang-cl", "-DCMAKE_AR=" + shutil.which("llvm-lib"),
        # MinGW's C library, which the test links, has none of Microsoft's stack checks.
        f"-DCMAKE_C_FLAGS={headers} /GS- /Gs1000000 /Zl", "-DCMAKE_BUILD_TYPE=Release",
        "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
        f"-DMONSTER_ASSETS_EXECUTABLE={BINARY}")
    run("cmake", "--build", folder / "tree", "--target", "mon_scene")
    return folder / "tree"


@needs("clang", "llvm-lib", MINGW)
def test_a_game_built_as_with_msvc_gets_none_of_gccs_flags(clang_cl_tree):
    commands = json.loads((clang_cl_tree / "compile_commands.json").read_text())
    assert {str(path) for path in LIBRARIES} <= {entry["file"] for entry in commands}
    assert not [flag for entry in commands for flag in entry["command"].split()
                if re.match(r"-[Wwf]|-std=", flag)]
    [linked] = re.findall(r"LINK_LIBRARIES = (.*)", (clang_cl_tree / "build.ninja").read_text())
    assert "monster_assets_compositor.lib" in linked and "m.lib" not in linked.split()


@needs("clang", "llvm-lib", MINGW, "wine")
def test_built_as_with_msvc_it_has_sse2_and_draws_the_same_pixels(clang_cl_tree, prefix, tmp_path):
    sources = [HERE / "msvc/scenes.c", UNIT / "compositor/random_scene.c"]
    run("cc", *INCLUDES, *sources, *prefix.rglob("libmonster_assets_compositor.a"), "-lm",
        "-o", tmp_path / "native")
    run(MINGW, *INCLUDES, *sources, *clang_cl_tree.rglob("monster_assets_compositor.lib"),
        "-o", tmp_path / "windows.exe")
    wine = {**os.environ, "WINEPREFIX": str(tmp_path / "wine"), "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe="}
    drawn = subprocess.run(["wine", tmp_path / "windows.exe"], env=wine, check=True, text=True,
                           stdout=subprocess.PIPE).stdout
    subprocess.run(["wineserver", "--wait"], env=wine, check=True)
    shutil.rmtree(tmp_path / "wine")
    scalar = run(tmp_path / "native").split()[1]
    assert drawn.splitlines() == [f"0 {scalar}", f"1 {scalar}"]


@needs("tcc")
@pytest.mark.parametrize("name", ["consumer", "zoo"])
def test_the_generated_headers_work_with_tcc(tmp_path, name):
    run("tcc", "-Wall", "-Werror", CONSUMERS / f"{name}.c", "-lm", "-o", tmp_path / name)
    run(tmp_path / name)


@needs("tcc")
def test_the_examples_compile_with_tcc(tmp_path):
    for source in EXAMPLES:
        run("tcc", "-Wall", "-Werror", "-DSDL_DISABLE_IMMINTRIN_H", *INCLUDES, *FOLDERS,
            *flags_of("--cflags", "sdl2", "libpng"), "-c", source, "-o", tmp_path / "example.o")


@pytest.fixture(scope="module")
def tcc_archive(tmp_path_factory):
    """Both libraries from tcc, and the tests' runner from the usual compiler."""
    folder = tmp_path_factory.mktemp("tcc")
    for source in LIBRARIES:
        run("tcc", "-std=c11", "-Wall", "-Werror", *INCLUDES, *flags_of("--cflags", "libcjson"),
            "-c", source, "-o", folder / f"{source.parent.name}_{source.stem}.o")
    support = [path for stage in STAGES for path in (UNIT / stage).glob("*.c")
               if not path.name.startswith("test_")]
    run("cc", "-c", "-D_XOPEN_SOURCE=700", *INCLUDES, f"-I{UNIT}", UNIT / "main.c",
        UNIT / "ledger.c", *support, cwd=folder)
    run("ar", "rcs", folder / "all.a", *folder.glob("*.o"))
    return folder / "all.a"


@needs("tcc")
@pytest.mark.parametrize("source", [
    pytest.param(path, id=f"{stage}/{path.stem}")
    for stage in STAGES for path in sorted((UNIT / stage).glob("test_*.c"))])
def test_the_unit_tests_pass_on_the_libraries_that_tcc_makes(tcc_archive, tmp_path, source):
    """tcc cannot compile the tests themselves, which have NAN in static tables."""
    packages = ["check", "pixman-1", "libcjson"]
    runtime = re.findall(r"\S+/libtcc1\.a", run("tcc", "-print-search-dirs"))
    run("cc", "-DMON_PLAIN_C", *INCLUDES, f"-I{UNIT}", *flags_of("--cflags", *packages), source,
        tcc_archive, *runtime, *flags_of("--libs", *packages), "-lm", "-o", tmp_path / "test")
    run(tmp_path / "test")
