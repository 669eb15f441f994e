"""Sheets that no asset needs are deleted, and nothing else is."""

import shutil

import pytest

from support.runs import (BANNER, CACHE, FRAME, MANIFEST, assert_builds_as_from_nothing, reasons,
                          retouch, sheet, stamps)


@pytest.mark.parametrize("cache", ["kept", "deleted"])
def test_the_sheets_of_a_removed_species_are_deleted(built, cache):
    if cache == "deleted":
        shutil.rmtree(built.root / CACHE)
    del built.catalog["species"]["ogre"]
    why = reasons(built.run("sync", "-v").stdout, "removed ")
    assert set(why) == {sheet("ogre_walk"), sheet("ogre_hit")}
    assert_builds_as_from_nothing(built)


def test_sheets_leave_their_old_folder(built):
    old = {name for name in built.snapshot() if name.endswith(".png")}
    built.catalog["output"] = {"sheets": "generated/textures"}
    assert set(built.json("sync")["removed"]) == old
    assert_builds_as_from_nothing(built)


@pytest.mark.parametrize("folder", ["./generated//sheets/", "link"])
def test_another_name_for_the_sheets_folder_deletes_nothing(built, folder):
    (built.root / "link").symlink_to("generated/sheets")
    built.catalog["output"] = {"sheets": folder}
    assert built.json("build")["removed"] == []
    assert len(list((built.root / "generated/sheets").iterdir())) == 4


def test_only_untouched_sheets_that_the_tool_wrote_are_deleted(built):
    shutil.copy(built.sheet_path("ogre_hit"), built.sheet_path("troll_hit"))
    built.write("generated/sheets/notes.txt", "mine")
    retouch(built.sheet_path("ogre_walk"))
    before = built.snapshot()
    del built.catalog["species"]["ogre"]
    assert built.json("sync")["removed"] == [sheet("ogre_hit")]
    for name in (sheet("troll_hit"), sheet("ogre_walk"), "generated/sheets/notes.txt"):
        assert built.snapshot()[name] == before[name]


def test_an_old_sheet_that_became_source_art_is_kept(built):
    del built.catalog["species"]["ogre"]
    built.catalog["species"]["troll"] = {"source": {"path": "generated/sheets/ogre_{clip}.png"}}
    assert built.json("sync")["removed"] == []
    built.run("build")


def test_nothing_is_deleted_by_pack_or_by_a_sync_that_fails(built):
    before = built.snapshot()
    del built.catalog["species"]["ogre"]
    built.run("pack", "hound")
    (built.root / FRAME).unlink()
    built.run("sync", status=2)
    assert built.snapshot() == before


@pytest.mark.parametrize("text", ["", "assets: [", "assets: [{sheet: ../art/ogre/walk.png}]"])
def test_a_spoiled_manifest_deletes_no_art(built, text):
    art = stamps(built.root / "art")
    built.write(MANIFEST, f"# {BANNER}\n{text}")
    del built.catalog["species"]["ogre"]
    built.run("build")
    assert stamps(built.root / "art") == art
