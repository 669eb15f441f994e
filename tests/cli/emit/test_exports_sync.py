"""`sync` keeps the exports current, and keeps them off every other file."""

import os

import pytest

from support.atlases import READERS
from support.runs import CACHE, assert_builds_as_from_nothing, populate, retouch, stamps
from support.sheets import read_png, write_png
from support.windows import nameable

ATLAS = "generated/atlas"
# Powers of two spare each run the long search for the tightest pages, which test_exports.py covers.
SMALL_PAGES = {"max_size": 128, "power_of_two": True}


def entry(path, form="json-hash", **settings):
    return {"format": form, "path": path, **settings}


def names(project):
    return {path.name for path in (project.root / ATLAS).iterdir()}


@pytest.fixture
def paged(project):
    """Synced, with two descriptions of one atlas of several pages."""
    populate(project).catalog["exports"] = [entry(f"{ATLAS}/a.json", **SMALL_PAGES),
                                            entry(f"{ATLAS}/a.tres", "godot", **SMALL_PAGES)]
    project.run("sync")
    return project


def test_two_descriptions_share_their_images_and_the_manifest_lists_each_once(paged):
    images = [{frames[0].image.name for frames in READERS[form](paged.root / ATLAS / name).values()}
              for form, name in (("json-hash", "a.json"), ("godot", "a.tres"))]
    assert images[0] == images[1] == {name for name in names(paged) if name.endswith(".png")}
    assert sorted(file["file"] for file in paged.manifest()["exports"]) == sorted(
        f"../{ATLAS}/{name}" for name in names(paged))


@pytest.mark.parametrize("cached", [True, False])
def test_nothing_is_rewritten_when_nothing_changed(paged, cached):
    if not cached:
        (paged.root / CACHE).rename(paged.root.parent / "aside")
    before = stamps(paged.root / "generated")
    paged.run("sync", "--check")
    assert paged.json("sync")["written"] == []
    assert stamps(paged.root / "generated") == before


def test_another_compressor_or_line_end_is_no_change(paged):
    page, text = paged.root / ATLAS / "a.png", paged.root / ATLAS / "a.json"
    write_png(page, read_png(page))
    text.write_bytes(text.read_bytes().replace(b"\n", b"\r\n"))
    paged.run("sync", "--check")
    assert paged.json("sync")["written"] == []


def edit(path):
    if path.suffix == ".png":
        retouch(path)
    else:
        path.write_text(path.read_text().replace("1", "2", 1))


def empty(path):
    path.write_bytes(b"")


@pytest.mark.parametrize("damage", [edit, empty, os.remove])
@pytest.mark.parametrize("name", ["a.png", "a-1.png", "a-1.json", "a.tres"])
def test_a_damaged_file_fails_the_check_and_is_alone_made_again(paged, name, damage):
    right = paged.snapshot()
    damage(paged.root / ATLAS / name)
    damaged = paged.snapshot()

    check = paged.run("sync", "--check", status=1)
    assert f"{ATLAS}/{name}" in check.stdout + check.stderr
    assert paged.snapshot() == damaged
    assert paged.json("sync")["written"] == [f"{ATLAS}/{name}"]
    assert paged.snapshot() == right


def test_art_that_pack_has_already_taken_still_reaches_the_atlas(paged):
    before = paged.snapshot()
    retouch(paged.root / "art/ogre/walk.png")
    paged.run("pack")
    assert_builds_as_from_nothing(paged)
    assert paged.snapshot()[f"{ATLAS}/a.png"] != before[f"{ATLAS}/a.png"]


@pytest.mark.parametrize("exports, left", [
    ([entry(f"{ATLAS}/a.json")], {"a.json", "a.png"}),
    ([entry(f"{ATLAS}/b.tres", "godot", padding=4)], {"b.tres", "b.png"}),
    ([], set())])
def test_files_no_longer_called_for_go_unless_they_are_not_ours(paged, exports, left):
    paged.write(f"{ATLAS}/a-99.png", (paged.root / ATLAS / "a.png").read_bytes())
    paged.write(f"{ATLAS}/a.png.import", "[remap]\n")
    edit(paged.root / ATLAS / "a-1.json")
    paged.catalog["exports"] = exports
    before = paged.snapshot()

    paged.run("sync", "--check", status=1)
    assert paged.snapshot() == before
    paged.run("sync")
    assert names(paged) == left | {"a-99.png", "a.png.import", "a-1.json"}


def test_an_old_page_that_became_source_art_stays(project):
    project.catalog.update(directions=["s"], clips={"walk": {"frames": 1}})
    project.add_species("ogre")
    project.catalog["exports"] = [entry("art/imp/walk.json", trim=False, padding=0)]
    project.run("sync")
    project.catalog.update(exports=[], species={"imp": {}})
    project.run("sync")
    assert [path.name for path in (project.root / "art/imp").iterdir()] == ["walk.png"]


@pytest.mark.parametrize("exports, cause", [
    ([entry("art/ogre/walk.json")], "the source art of ogre_walk"),
    ([entry("ART/Ogre/Walk.json")], "the source art of ogre_walk"),
    ([entry("link/walk.json")], "the source art of ogre_walk"),
    ([entry("generated/sheets/ogre_walk.json")], "the sheet of ogre_walk"),
    ([entry("manifests/monsters.generated.yaml")], "the manifest"),
    ([entry("generated/monster_sprites.h")], "the header"),
    ([entry("catalog.yaml")], "the catalog"),
    ([entry("render.lock")], "which is render.lock"),
    ([entry("a.json"), entry("a.json", "aseprite")], "another export's"),
    ([entry("a.json"), entry("a.tres", "godot", padding=4)], "another export's"),
    ([entry("a.json"), entry("A.tres", "godot")], "another export's"),
    ([entry("link/a.json"), entry("art/ogre/a.json", padding=4)], "another export's"),
    ([entry("a.json", max_size=128), entry("a-1.json")], "another export's"),
    *[([entry(path)], "under the output root") for path in ("../a.json", "b/../../a.json")],
    *[([entry(path)], "the path of the atlas' data file")
      for path in ("a", "a.", "a.PNG", ".json", "a.json/", "a.b/.", "a.b/c/..", ".", "..")],
    ([entry("a.json", bleed=True, premultiply=True)], "cannot go with 'premultiply'"),
    ([entry("a.json", max_size=16385)], "16384"),
    ([entry("a.json", padding=-1)], "padding"),
    ([entry("a.json", "json_hash")], "json-hash"),
    ([entry("a.json", maxsize=64)], "max_size"),
    ([{"format": "godot"}], "path"),
    (["a.json"], "a mapping"),
    ([None], "a mapping"),
    (entry("a.json"), "a list"),
], ids=str)
def test_an_export_that_cannot_be_is_refused_and_nothing_is_written(project, exports, cause):
    project.add_species("ogre")
    (project.root / "link").symlink_to("art/ogre")
    project.catalog["exports"] = exports
    project.save()

    def files():
        return {path: path.read_bytes() for path in project.root.parent.rglob("*")
                if path.is_file() and CACHE not in path.parts}

    before = files()
    message = project.run("sync", status=2).stderr
    assert cause in message and "catalog.yaml:" in message
    assert files() == before


def test_an_absolute_path_must_lie_under_the_root(project):
    project.add_species("ogre")
    project.catalog["exports"] = [entry(str(project.root / "a.json"))]
    project.run("sync")
    assert (project.root / "a.png").exists()
    assert "under the output root" in project.run("sync", "--out", "elsewhere", status=2).stderr


def test_a_folder_in_the_way_leaves_every_output_as_it_was(paged):
    (paged.root / ATLAS / "a.tres").unlink()
    (paged.root / ATLAS / "a.tres").mkdir()
    retouch(paged.root / "art/ogre/walk.png")
    before = paged.snapshot()
    assert "a.tres" in paged.run("sync", status=2).stderr
    assert paged.snapshot() == before


@pytest.mark.parametrize("paths", [("a.json", "a.json/b.json"), ("a.json/b.json", "a.json"),
                                   ("monster_sprites.h/a.json",)])
def test_one_output_cannot_be_the_folder_of_another(project, paths):
    project.add_species("ogre")
    project.catalog["exports"] = [entry(f"generated/{path}") for path in paths]
    assert "a folder has its name" in project.run("sync", status=2).stderr
    assert not project.snapshot()


def test_a_page_with_the_right_bytes_in_the_wrong_shape_is_made_again(paged):
    right, page = paged.snapshot(), paged.root / ATLAS / "a.png"
    write_png(page, read_png(page).reshape(1, -1, 4))
    paged.run("sync")
    assert paged.snapshot() == right


@pytest.mark.parametrize("form", READERS)
@pytest.mark.parametrize("name", ["á твари.x", 'say "%s" (1).x', "v1.2.x", "- no: {#}.x", "..a.x"])
def test_odd_names_are_written_read_and_removed(project, form, name):
    name = nameable(name)
    project.add_species("ogre")
    project.catalog["exports"] = [entry(f"{ATLAS}/{name}", form, **SMALL_PAGES)]
    project.run("sync")
    assert len(READERS[form](project.root / ATLAS / name)) == 8
    project.run("sync", "--check")
    del project.catalog["exports"]
    project.run("sync")
    assert not list(project.root.glob(f"{ATLAS}/*"))


@pytest.mark.parametrize("args", [
    ("build", "--report", f"{ATLAS}/a.json"), ("validate", "--report", f"{ATLAS}/a-1.json"),
    ("preview", "ogre_walk", "-o", f"{ATLAS}/a.png"),
    ("preview", "ogre_walk", "-o", f"art/../{ATLAS}/a-1.png")])
def test_no_report_or_picture_overwrites_an_export(paged, args):
    before = paged.snapshot()
    assert "would overwrite an export" in paged.run(*args, status=2).stderr
    assert paged.snapshot() == before


def test_a_report_may_lie_beside_an_export(paged):
    paged.run("build", "--report", f"{ATLAS}/a-report.json", status=(0, 1))
    assert "a-report.json" in names(paged)
