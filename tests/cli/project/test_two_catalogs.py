"""Catalogs that share a folder leave each other's outputs alone."""

import re
import shutil

import pytest
import yaml

from support.runs import MANIFEST, retouch, sheet


def add_bosses(project, name="bosses.yaml", kind="lich", **output):
    """A second catalog, with one species and a header of its own."""
    path = f"boss_art/{kind}/{{clip}}.png"
    catalog = project.catalog
    project.catalog = {"clips": {"walk": {"frames": 4}}, "source": {"path": path}, "species": {},
                       "output": {"header": "generated/bosses.h", **output}}
    project.add_species(kind, "spider")
    project.write(name, yaml.safe_dump(project.catalog))
    project.catalog = catalog


def forget_catalog(project):
    """Makes the manifest as release 0.1 wrote it."""
    project.write(MANIFEST, re.sub(r"(?m)^catalog: .*\n", "", project.manifest_path.read_text()))


def test_the_second_catalog_to_want_a_manifest_is_told_which_key_to_set(built):
    add_bosses(built)
    before = built.snapshot()
    message = built.run("sync", "-c", "bosses.yaml", status=2).stderr
    assert "belongs to another catalog, catalog.yaml" in message
    assert "set `output.manifest` in bosses.yaml" in message
    assert built.snapshot() == before


def test_catalog_yaml_can_be_the_second(built):
    built.manifest_path.unlink()
    add_bosses(built)
    built.run("sync", "-c", "bosses.yaml")
    assert built.manifest()["catalog"] == "../bosses.yaml"
    assert "another catalog, bosses.yaml" in built.run("sync", status=2).stderr


def test_with_a_manifest_each_they_share_a_folder_of_sheets(built):
    add_bosses(built, manifest="manifests/bosses.yaml")
    for name in ("bosses.yaml", "catalog.yaml") * 2:
        assert built.json("build", "-c", name)["removed"] == []
    assert "catalog" not in built.manifest()
    assert len(list((built.root / "generated/sheets").iterdir())) == 5


def test_a_sheet_of_the_same_name_is_not_overwritten(built):
    add_bosses(built, kind="ogre", manifest="manifests/bosses.yaml")
    before = built.snapshot()
    message = built.run("sync", "-c", "bosses.yaml", status=2).stderr
    assert "ogre_walk, of the catalog catalog.yaml" in message and "`output.sheets`" in message
    assert built.snapshot() == before


def test_a_species_that_moves_to_the_other_catalog_keeps_its_sheets(built):
    moved = {**built.catalog, "species": {"ogre": built.catalog["species"].pop("ogre")},
             "output": {"header": "generated/bosses.h", "manifest": "manifests/bosses.yaml"}}
    built.write("bosses.yaml", yaml.safe_dump(moved))
    built.run("sync", "-c", "bosses.yaml")
    assert built.json("sync")["removed"] == []
    built.run("validate", "-c", "bosses.yaml")


def test_a_catalog_that_leaves_a_manifest_keeps_its_sheets(project):
    project.add_species("ogre")
    add_bosses(project)
    project.run("sync", "-c", "bosses.yaml")
    add_bosses(project, manifest="manifests/bosses.yaml")
    assert project.json("sync")["removed"] == []


def test_a_catalog_that_is_gone_gives_up_its_manifest_and_sheets(project):
    project.add_species("ogre")
    add_bosses(project)
    project.run("sync", "-c", "bosses.yaml")
    (project.root / "bosses.yaml").unlink()
    assert project.json("sync")["removed"] == [sheet("lich_walk")]


def test_a_manifest_that_names_none_goes_to_the_first_catalog_that_syncs(project):
    add_bosses(project)
    add_bosses(project, "others.yaml", "imp", header="generated/others.h")
    project.catalog = None
    project.run("sync", "-c", "bosses.yaml")
    forget_catalog(project)
    project.run("validate", "-c", "bosses.yaml")
    project.run("sync", "--check", "-c", "bosses.yaml")
    assert project.json("sync", "-c", "others.yaml")["removed"] == []
    assert "others.yaml" in project.run("sync", "-c", "bosses.yaml", status=2).stderr


@pytest.mark.parametrize("root, out", [("..", []), ("../game", []), (".", ["--out", "build"])])
def test_catalogs_in_two_folders_cannot_share_a_manifest(project, root, out):
    for folder, kind in (("a", "lich"), ("b", "imp")):
        add_bosses(project, f"{folder}/catalog.yaml", kind, root=root)
        (project.root / folder / "boss_art").symlink_to("../boss_art")
    project.catalog = None
    project.run("sync", "-c", "a/catalog.yaml", *out)
    assert "a/catalog.yaml" in project.run("sync", "-c", "b/catalog.yaml", *out, status=2).stderr
    assert list(project.root.rglob("lich_walk.png"))


def test_a_sheet_spares_the_art_of_another_catalog(built):
    shutil.copytree(built.root / "generated/sheets", built.root / "boss_art")
    built.write("bosses.yaml", yaml.safe_dump({
        **built.catalog, "source": {"path": "boss_art/{kind}_{clip}.png"}}))
    retouch(built.root / "art/ogre/walk.png")
    built.catalog["output"] = {"sheets": "boss_art"}
    message = built.run("sync", status=2).stderr
    assert "the source art of ogre_walk, of the catalog bosses.yaml" in message


@pytest.mark.parametrize("backup, root", [("backup.yaml", "."), ("old/catalog.yaml", "..")])
def test_a_backup_of_the_catalog_stands_in_no_ones_way(built, backup, root):
    built.write(backup, yaml.safe_dump({**built.catalog, "output": {"root": root}}))
    del built.catalog["species"]["hound"]
    assert sheet("hound_walk") in built.json("sync")["removed"]
    if root == ".":
        built.catalog["output"] = {"manifest": "out/monsters.yaml"}
        retouch(built.root / "art/ogre/walk.png")
        built.run("build")
