"""Past a limit, the refusal names it and takes little memory, whatever else the file holds."""

import shutil
import struct
import zlib

import pytest

from support.memory import run_in_little_memory
from support.raw_png import SIGNATURE, chunk
from support.runs import MANIFEST, sheet


def each(pattern, count):
    return "".join(pattern.replace("#", str(number)) for number in range(count))


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 10}]\n" for n in range(9))
YAML = {
    "size": (lambda: "#" * (16 << 20) + "\n", "limit is 16 MiB"),
    "depth in flow": (lambda: "[" * (16 << 20), "limit of 64 levels"),
    "depth in block": (lambda: "- " * (8 << 20), "limit of 64 levels"),
    "aliases": (lambda: LAUGHS, "limit of 1000000 nodes"),
    "nodes in block": (lambda: each("k#: x\n", 500_000), "limit of 1000000 nodes"),
    "nodes in flow": (lambda: f"[{'{a: {b: {c}}},' * 150_000}]", "limit of 1000000 nodes"),
    "merges": (lambda: "{<<: " * 11 + "{" + each("k#,", 100_000) + "}" * 12,
               "limit of 1000000 nodes"),
    "deep nodes": (lambda: "[" * 63 + "x," * 1_000_000, "limit of 10000 nodes over 12 levels"),
    "anchors": (lambda: each("- &a# x\n", 200_001), "limit of 200000 anchors"),
    "directives": (lambda: each("%TAG !#! a\n", 100_000) + "---\n" + "[" * 65, "%TAG"),
}

SOURCE = 'source: {path: "art/{kind}/{clip}.png"}\n'
CLIP = SOURCE + "clips: {walk: {frames: 1}}\n"
LARGEST_CELL = "cell: {width: 2048, height: 2048}\npivot: {x: 0, y: 0}\n"
# 99,990 assets, each of which is costly to resolve.
CROWD = (f"{SOURCE}clips: {{{each('c#: {frames: 8},', 10)}}}\nspecies:\n"
         f"  a: &a {{source: {{path: '{'{kind}' * 170}'}}}}\n{each('  s#: *a' + chr(10), 9998)}")
CATALOGS = {
    "species in block": (lambda: CLIP + "species:\n" + each("  s#:\n", 10_001), "10000 species"),
    "species in flow": (lambda: CLIP + f"species: {{{each('s#,', 499_000)}}}", "10000 species"),
    "frames": (lambda: SOURCE + "clips: {walk: {frames: 257}}\nspecies: {a}", "limit of 256"),
    "frames at the end": (lambda: CROWD + "  z: {clips: {c9: {frames: 257}}}", "limit of 256"),
    "cell": (lambda: CLIP + "cell: {width: 1, height: 2049}\nspecies: {a}", "limit of 2048"),
    "sheet at the end": (lambda: LARGEST_CELL + CROWD + "  z: {clips: {c9: {frames: 9}}}",
                         "limit of 256 Mi pixels"),
}


@pytest.mark.parametrize("name", {**YAML, **CATALOGS})
def test_a_catalog_past_a_limit_is_refused(project, name):
    make, limit = {**YAML, **CATALOGS}[name]
    project.catalog = make()
    assert limit in run_in_little_memory(project, "build")


def test_a_catalog_at_the_limits_is_read(project):
    project.catalog = (f"{SOURCE}{LARGEST_CELL}clips: {{walk: {{frames: 8}}}}\n"
                       f"species: {{{each('s#,', 10_000)}}}")
    assert "10000 assets" in run_in_little_memory(project, "list", status=0)
    project.catalog = SOURCE + "clips: {walk: {frames: 256}}\nspecies: {a}"
    assert "2048 cells" in run_in_little_memory(project, "list", status=0)


@pytest.mark.parametrize("command", [
    "sync", "sync --check", "pack", "validate", "list", "describe a", "ascii a", "rig", "render",
    "report -o a.html", "preview -o a.png", "diff old", "identity a"])
def test_every_command_refuses_such_a_catalog(project, command):
    project.catalog = LAUGHS
    assert "limit of 1000000 nodes" in run_in_little_memory(project, *command.split())


@pytest.fixture
def built(project):
    project.add_species("ogre")
    project.run("build")
    shutil.copytree(project.root, project.root.parent / "old")
    return project


@pytest.mark.parametrize("name", ["size", "depth in flow", "depth in block", "aliases"])
def test_a_manifest_a_token_and_a_lock_have_the_same_limits(built, name):
    make, limit = YAML[name]
    built.write(MANIFEST, make())
    for command in (["validate"], ["diff", "../old"], ["identity", "--token", MANIFEST]):
        assert limit in run_in_little_memory(built, *command)
    built.catalog["species"]["ogre"]["model"] = "ogre.glb"
    (built.root / MANIFEST).rename(built.root / "render.lock")
    assert limit in run_in_little_memory(built, "render")


@pytest.mark.parametrize("changes, limit", [
    ({"frames: 4": "frames: 257"}, "limit of 256"),
    ({"width: 48": "width: 2049"}, "limit of 2048"),
    ({"width: 48": "width: 2048", "height: 56": "height: 2048", "frames: 4": "frames: 9"},
     "limit of 256 Mi pixels")])
def test_an_old_manifest_cannot_ask_for_a_sheet_past_the_limits(built, changes, limit):
    text = built.manifest_path.read_text()
    for old, new in changes.items():
        text = text.replace(old, new)
    built.write(f"../old/{MANIFEST}", text)
    assert limit in run_in_little_memory(built, "diff", "../old")


def png_that_declares(width, height):
    return (SIGNATURE + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)) +
            chunk(b"IDAT", zlib.compress(bytes(100))) + chunk(b"IEND", b""))


@pytest.mark.parametrize("width, height", [(16385, 16384), (2 ** 31 - 1, 2 ** 31 - 1)])
def test_an_image_past_the_limit_is_refused_wherever_it_is_read(built, width, height):
    for name in ("art/ogre/walk.png", sheet("ogre_walk")):
        built.write(name, png_that_declares(width, height))
    for command in ("sync", "validate", "describe ogre_walk", "ascii ogre_walk", "diff ../old",
                    "report -o a.html", "preview -o a.png", "init new --from art"):
        assert "limit is 256 Mi pixels" in run_in_little_memory(built, *command.split())


def test_a_tiny_png_at_the_limit_is_not_given_its_gigabyte(built):
    built.write("art/ogre/walk.png", png_that_declares(16384, 16384))
    assert "cut off" in run_in_little_memory(built, "sync")
