"""A project made on Windows or macOS works where names are only bytes."""

import os
import shutil
import unicodedata

import pytest
import yaml

from support.models import NO_BLENDER, needs_blender, post_masks

FRAMES = "art/{kind}/{clip}/{direction}_{frame}.png"
LITTER = ["Thumbs.db", "desktop.ini", ".DS_Store", "._walk.png", "__MACOSX"]


@pytest.fixture(autouse=True)
def file_system_tells_cases_apart(tmp_path):
    (tmp_path / "probe").touch()
    if (tmp_path / "PROBE").exists():
        pytest.skip("the file system ignores letter case")


def move(project, old, new):
    os.renames(project.root / old, project.root / new)


def refusal(project, *args):
    return project.json(*(args or ("sync",)), status=2)["error"]


def with_source_line(project, line):
    del project.catalog["source"]
    project.catalog = yaml.safe_dump(project.catalog) + f"source:\n  path: {line}\n"


@pytest.mark.parametrize("line", [r"art\{kind}\{clip}.png", r"'.\art\{kind}\{clip}.png'",
                                  r'"..\\project\\art/{kind}\\{clip}.png"'])
def test_backslashes_part_folders(project, line):
    project.add_species("imp")
    project.catalog["output"] = {"sheets": r"out\sheets", "header": r"out\c\sprites.h"}
    with_source_line(project, line)
    project.run("build")
    assert (project.root / "out/sheets/imp_walk.png").is_file()
    assert (project.root / "out/c/sprites.h").is_file()


@pytest.mark.parametrize("line, cause", [
    (r'"art\new\bat.png"', "single quotes"), (r'"art\{kind}\{clip}.png"', "single quotes"),
    (r"C:\art\{kind}.png", "drive letter"), ("d:/art/{kind}.png", "drive letter"),
    (r"\\studio\art\{kind}.png", "network share")])
def test_a_path_that_cannot_travel_gets_its_cause(project, line, cause):
    project.add_species("imp")
    with_source_line(project, line)
    error = refusal(project)
    assert error["file"] == "catalog.yaml" and cause in error["message"] + error["hint"]


@pytest.mark.parametrize("name", [
    "ART/BIG_GOBLIN/HEAVY_ATTACK.PNG", "art/Big Goblin/Heavy-Attack.png",
    "Art/big-goblin/heavy attack.Png"])
def test_a_sheet_is_found_in_any_case_and_with_any_gap_between_words(project, name):
    project.catalog["clips"] = {"heavy_attack": {"frames": 4, "fps": 10}}
    cells = project.draw(clip="walk", frames=4)
    project.add_clip("big_goblin", "heavy_attack", cells)
    move(project, "art/big_goblin/heavy_attack.png", name)
    project.run("sync")
    assert (project.cells("big_goblin", "heavy_attack") == cells).all()


def test_frames_in_one_folder_may_each_be_spelled_their_own_way(project):
    project.catalog["source"]["path"] = "art/{kind}_{clip}_{direction}_{frame}.png"
    art = {kind: project.add_species(kind, plan)["walk"]
           for kind, plan in {"big_imp": "biped", "big": "bat"}.items()}
    move(project, "art/big_imp_walk_sw_1.png", "art/Big Imp_Walk_South West_1.PNG")
    move(project, "art/big_imp_walk_n_2.png", "art/BIG-IMP_walk_N_2.png")
    project.run("sync")
    for kind, cells in art.items():
        assert (project.cells(kind) == cells).all()


def test_an_underscore_outside_a_placeholder_is_only_an_underscore(project):
    project.catalog["source"]["path"] = "art/{kind}_{clip}.png"
    project.add_species("imp")
    move(project, "art/imp_walk.png", "art/imp-walk.png")
    error = refusal(project)
    assert error["kind"] == "missing" and "art/imp-walk.png" in error["hint"]


@pytest.mark.parametrize("written, stored", [("NFC", "NFD"), ("NFD", "NFC")])
def test_accents_match_however_they_are_stored_and_in_any_case(project, written, stored):
    cells = project.add_species("imp")["walk"]
    move(project, "art", unicodedata.normalize(stored, "BÊTES/Зверёк"))
    folder = unicodedata.normalize(written, "bêtes/зверёк")
    project.catalog["source"]["path"] = folder + "/{kind}/{clip}.png"
    project.run("sync")
    assert (project.cells("imp") == cells).all()


def test_a_neighbour_whose_name_is_not_utf8_does_no_harm(project):
    project.add_species("imp")
    project.write(os.fsdecode(b"art/imp/B\xeate.png"), b"")
    project.run("sync")


@pytest.mark.parametrize("name, twin", [
    ("art", "Art"), ("art/imp", "art/IMP"), ("art/imp/walk/sw_1.png", "art/imp/walk/SW_1.png"),
    ("art/imp/walk/s_0.png", "art/imp/walk/s_0.PNG")])
def test_two_matches_that_differ_only_in_case_are_both_named(project, name, twin):
    project.catalog["source"]["path"] = FRAMES
    project.add_species("imp")
    copy = shutil.copytree if (project.root / name).is_dir() else shutil.copy
    copy(project.root / name, project.root / twin)
    error = refusal(project)
    assert (error["kind"], error["file"]) == ("source", twin)
    assert f" {name} " in error["message"] and "letter case" in error["message"]


def test_two_matches_that_differ_only_in_a_gap_are_both_named(project):
    project.add_species("big_imp")
    shutil.copytree(project.root / "art/big_imp", project.root / "art/Big Imp")
    message = project.run("sync", status=2).stderr
    assert "big_imp/walk.png" in message and "Big Imp/walk.png" in message


def test_outputs_in_a_twin_of_the_art_folder_do_not_break_the_next_build(project):
    project.add_species("imp")
    move(project, "art", "Art")
    project.catalog["output"] = {"sheets": "art/sheets"}
    project.run("build")
    project.run("build")


@pytest.mark.parametrize("name", LITTER)
def test_litter_neither_matches_nor_is_suggested(project, name):
    project.add_species("imp")
    move(project, "art/imp/walk.png", f"art/{name}")
    for path in (f"art/{name}", f"art/{name}x"):
        project.catalog["source"]["path"] = path
        error = refusal(project)
        assert error["kind"] == "missing" and name not in error["hint"]


def test_litter_is_not_taken_for_a_manifest_or_for_code(project):
    project.add_species("imp")
    project.catalog["rules"] = {"string-id": {"paths": ["src"]}}
    project.write("src/main.c", "")
    clean = project.findings()
    for name in ("src/__MACOSX/main.c", "src/._main.c"):
        project.write(name, 'load("imp_walk");')
    project.write("manifests/._other.yaml", project.manifest_path.read_bytes())
    assert project.findings() == clean
    move(project, "manifests/._other.yaml", "manifests/other.yaml")
    assert project.findings() != clean


def test_code_is_found_in_any_case(project):
    project.add_species("imp")
    project.catalog["rules"] = {"string-id": {"paths": [r"src\game"]}}
    project.write("Src/Game/main.c", 'load("imp_walk");')
    assert [finding["file"] for finding in project.findings(rule="string-id")] == [
        "Src/Game/main.c"]


def test_a_sheet_may_not_land_on_art_of_another_case(project):
    project.add_species("imp")
    move(project, "art/imp/walk.png", "Generated/Sheets/Imp_Walk.PNG")
    project.catalog["source"]["path"] = "generated/sheets/{kind}_{clip}.png"
    assert "would overwrite the source art of imp_walk" in refusal(project)["message"]


def test_a_preview_may_not_land_on_art_of_another_case(project):
    project.add_species("imp")
    assert "source art" in refusal(project, "preview", "-o", "Art/imp/Walk.png")["message"]


def test_an_old_sheet_that_became_art_in_another_case_is_no_orphan(project):
    project.add_species("imp")
    project.run("sync")
    project.catalog["species"] = {"elf": {"source": {"path": "Generated/Sheets/IMP_WALK.png"}}}
    project.run("sync")
    assert project.sheet_path("imp_walk").is_file()


@needs_blender
def test_rendering_keeps_to_the_names_on_disk(studio):
    studio.add_rig(kind="big_post")
    studio.use_model(r"RIGS\Big_Post.py", kind="big_post")
    (studio.root / "Art").mkdir()
    assert list(studio.render()) == ["big_post_walk"]

    move(studio, "Art/big_post/walk.png", "Art/Big Post/Walk.PNG")
    move(studio, "rigs/big_post.py", "rigs/BIG_POST.py")
    assert studio.json("render", "--blender", NO_BLENDER["BLENDER"])["rendered"] == []

    studio.add_rig(kind="other")
    assert list(studio.render()) == ["other_walk"]
    studio.catalog["species"]["big_post"]["look"] = "lit"
    stale = [finding["asset"] for finding in studio.findings() if "`look`" in finding["message"]]
    assert stale == ["big_post_walk"]
    before = (studio.root / "Art/Big Post/Walk.PNG").read_bytes()
    assert list(studio.render()) == ["big_post_walk"]
    assert (studio.root / "Art/Big Post/Walk.PNG").read_bytes() != before
    art = {path.relative_to(studio.root).as_posix() for path in studio.root.glob("[Aa]rt/*/*")}
    assert art == {"Art/Big Post/Walk.PNG", "Art/other/walk.png"}
    studio.run("sync")
    assert (studio.masks("other") == post_masks()).all()


@pytest.mark.parametrize("name, twin", [
    ("rigs/post.py", "rigs/Post.py"), ("art/post/walk.png", "art/post/Walk.png")])
def test_rendering_does_not_choose_between_twins(studio, name, twin):
    studio.add_rig()
    studio.write(name, "")
    studio.write(twin, "")
    error = refusal(studio, "render", "--force")
    assert error["file"] == twin and name in error["message"]
