"""An output replaces only the tool's own files."""

import ctypes
import json
import shutil
import struct

import numpy as np
import pytest

from support.raw_png import SIGNATURE, chunk
from support.runs import CACHE, FRAME, HEADER, MANIFEST, populate, retouch, sheet
from support.sheets import cleared, read_png, to_sheet, write_png

MINE = "Written by hand.\n"


def files(project):
    project.save()
    return {path: path.read_bytes() for path in project.root.rglob("*") if path.is_file()}


def refusal(project, *args):
    """The message of a `sync` that must change nothing."""
    before = files(project)
    message = project.run("sync", *args, status=2).stderr
    assert files(project) == before
    return message


def link(project, name, target):
    path = project.root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.symlink_to(project.root / target)


def export(project, path="generated/atlas.json", form="json-hash"):
    project.catalog["exports"] = [{"format": form, "path": path}]


@pytest.mark.parametrize("key, path", [("header", "src/mine.h"), ("manifest", "notes.yaml")])
def test_a_hand_written_file_is_refused_and_an_empty_one_is_filled(built, key, path):
    built.catalog["output"] = {key: path}
    built.write(path, MINE)
    message = refusal(built)
    assert message.startswith(f"{path}: error: `output.{key}` would overwrite")
    built.run("sync", "--check", status=1)
    built.write(path, "")
    built.run("build")


@pytest.mark.parametrize("name", ["cover.png", "cover.json"])
def test_an_export_spares_a_foreign_description_or_image(built, name):
    export(built, "cover.json")
    built.write(name, (built.root / FRAME).read_bytes() if name.endswith("png") else "{}")
    assert f"would overwrite {name}" in refusal(built)


def test_another_packers_atlas_is_foreign(built):
    export(built, "atlas.json")
    built.write("atlas.json", json.dumps({"meta": {"app": "https://www.aseprite.org/"}}))
    assert "atlas.json" in refusal(built)


@pytest.mark.parametrize("key", ["header", "manifest"])
@pytest.mark.parametrize("path", ["rigs/imp.py", "render.lock"])
@pytest.mark.parametrize("text", ["", None])
def test_a_rig_and_the_lock_are_spared_even_if_empty_or_absent(built, key, path, text):
    built.add_species("imp", model={"path": "rigs/imp.py"})
    built.catalog["output"] = {key: path}
    if text is not None:
        built.write(path, text)
    assert refusal(built).startswith(f"{path}: error: `output.{key}` would overwrite")


@pytest.mark.parametrize("layout", ["column", "grid"])
def test_a_sheet_that_is_a_link_to_source_art_is_refused(built, layout):
    built.catalog["output"] = {"layout": layout}
    link(built, sheet("ogre_walk"), "art/ogre/walk.png")
    message = refusal(built)
    assert f"the source art of ogre_walk, through the link {sheet('ogre_walk')}" in message


def test_source_art_that_is_a_link_to_a_sheet_is_refused(built):
    link(built, "art/ogre/walk.png", sheet("ogre_walk"))
    assert "the source art of ogre_walk" in refusal(built)


@pytest.mark.parametrize("output", [sheet("ogre_walk"), HEADER, MANIFEST, "generated/atlas.png",
                                    "generated/atlas.json"])
def test_a_link_in_an_outputs_place_does_not_make_a_foreign_file_the_tools(built, output):
    export(built)
    built.run("sync")
    shutil.copy(built.root / FRAME, built.root / "mine.png")
    link(built, output, "mine.png")
    assert "mine.png" in refusal(built)


def test_sheets_spare_a_foreign_picture_of_the_same_name(built):
    write_png(built.root / "concepts/ogre_walk.png", read_png(built.root / FRAME))
    built.catalog["output"] = {"sheets": "concepts"}
    assert refusal(built).startswith("concepts/ogre_walk.png: error: `output.sheets`")


def test_pack_knows_its_sheets_in_any_folder_without_a_manifest(project):
    populate(project).catalog["output"] = {"sheets": "textures"}
    project.run("pack")
    shutil.rmtree(project.root / CACHE)
    retouch(project.root / FRAME)
    assert project.json("pack")["written"] == ["textures/hound_walk.png"]


@pytest.mark.parametrize("edit", [
    lambda text: b"/* A licence */\n" + text,
    lambda text: text.decode().encode("utf-16"),
    lambda text: text.replace(b":\t", b": ").replace(b"\n", b"\r\n") + b"more",
    lambda text: b"<<<<<<< ours\n" + text + b"=======\n>>>>>>> theirs\n"])
@pytest.mark.parametrize("form", ["json-hash", "aseprite", "godot"])
def test_the_tools_own_files_are_replaced_however_they_were_edited(built, edit, form):
    export(built, "generated/atlas.txt", form)
    built.run("sync")
    before = built.snapshot()
    for name in (HEADER, MANIFEST, "generated/atlas.txt"):
        built.write(name, edit(before[name]))
    retouch(built.root / "generated/atlas.png")
    built.run("sync")
    assert built.snapshot() == before


def test_a_listed_export_is_replaced_whatever_it_holds(built):
    export(built)
    built.run("sync")
    before = built.snapshot()
    for name in ("generated/atlas.json", "generated/atlas.png"):
        built.write(name, MINE)
    built.run("sync")
    assert built.snapshot() == before


@pytest.mark.parametrize("form", ["json-hash", "aseprite", "godot"])
def test_an_export_is_known_without_a_manifest(built, form):
    export(built, "generated/atlas.txt", form)
    built.run("sync")
    built.manifest_path.unlink()
    export(built)
    retouch(built.root / FRAME)
    assert "generated/atlas.png" in built.json("sync")["written"]


def test_the_cache_writes_and_deletes_nothing_through_a_link(built):
    [folder] = (path for path in (built.root / CACHE).iterdir() if path.is_dir())
    shutil.rmtree(folder)
    folder.symlink_to(built.root / "art/ogre")
    built.write(f"{CACHE}/.gitignore", MINE)
    before = files(built)
    built.run("build")
    assert files(built) == before


def as_the_first_release_wrote(pixels):
    """An RGBA sheet: rows with no filter, in one chunk, from libdeflate's level 1."""
    deflate = ctypes.CDLL("libdeflate.so.0")
    deflate.libdeflate_alloc_compressor.restype = ctypes.c_void_p
    rows = b"".join(b"\0" + row.tobytes() for row in pixels)
    room = ctypes.create_string_buffer(2 * len(rows))
    size = deflate.libdeflate_zlib_compress(
        ctypes.c_void_p(deflate.libdeflate_alloc_compressor(1)), rows, ctypes.c_size_t(len(rows)),
        room, ctypes.c_size_t(len(room)))
    header = struct.pack(">IIBBxxx", pixels.shape[1], pixels.shape[0], 8, 6)
    return SIGNATURE + chunk(b"IHDR", header) + chunk(b"IDAT", room[:size]) + chunk(b"IEND", b"")


def test_a_sheet_that_the_first_release_packed_is_known_without_a_manifest(project):
    project.catalog["output"] = {"sheets": "out"}
    cells = project.add_species("ogre")["walk"]
    old = np.random.default_rng(0).integers(1, 256, (8 * 4 * 56, 48, 4), np.uint8)
    file = project.write("out/ogre_walk.png", as_the_first_release_wrote(old))
    project.run("pack")
    assert np.array_equal(read_png(file), cleared(to_sheet(cells, "column")))
