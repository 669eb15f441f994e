"""What the compositor asks of the game that links it."""

import re

import pytest

from games import run
from support.project import REPOSITORY

SOURCES = sorted((REPOSITORY / "lib/compositor").glob("*.c"))
INCLUDE = f"-I{REPOSITORY}/lib/compositor/include"


@pytest.fixture
def library(prefix):
    [path] = prefix.rglob("libmonster_assets_compositor.a")
    return path


def test_it_links_into_a_shared_library_with_only_libc_and_libm(library, tmp_path):
    run("cc", "-shared", "-nostdlib", "-Wl,--no-undefined", "-o", tmp_path / "all.so",
        "-Wl,--whole-archive", library, "-Wl,--no-whole-archive", "-lm", "-lc")


def test_it_has_no_writable_global(library):
    sections = re.findall(r"^(\.\S+) +([1-9]\d*) ", run("size", "-A", library), re.MULTILINE)
    names = {name for name, _ in sections}
    assert ".text" in names
    assert not [name for name in names if re.match(r"\.t?(bss|data)(?!\.rel\.ro)", name)]


def test_its_symbols_all_have_the_prefix(library):
    names = re.findall(r"^\w+ [A-Z] (\S+)$", run("nm", "--defined-only", library), re.MULTILINE)
    assert "mon_compose" in names
    assert not [name for name in names if not name.startswith("mon_")]


def test_it_builds_and_draws_as_plain_c(tmp_path):
    run("cc", "-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-DMON_PLAIN_C", INCLUDE,
        f"-I{REPOSITORY}/lib", "-c", *SOURCES, cwd=tmp_path)
    run("c++", INCLUDE, REPOSITORY / "tests/install/game/draw.cpp", *tmp_path.glob("*.o"),
        "-o", tmp_path / "draw")
    assert re.findall(r"mon_kernels_\w+", run("nm", tmp_path / "draw")) == ["mon_kernels_scalar"]
    assert run(tmp_path / "draw") == "128 0 127 255\n"
