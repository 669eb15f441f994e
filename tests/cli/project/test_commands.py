"""The command line: options, streams, exit statuses, and what each command touches."""

import json
import re
import shlex
import shutil

import pytest

from support.blocks import pillar


@pytest.fixture
def ogre(project):
    project.catalog["clips"]["attack"] = {"frames": 3, "fps": 12}
    project.add_species("ogre")
    return project


def commands(project):
    listing = project.run("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return [line.split()[0] for line in listing.splitlines()]


def test_every_command_has_help_whose_examples_parse(project):
    names = commands(project)
    assert {"build", "sync", "pack", "validate", "list", "describe", "ascii"} <= set(names)
    for name in names:
        text = project.run(name, "--help").stdout
        examples = re.findall(rf"^  monster-assets ({name}\b.*)$", text, re.M)
        assert examples, name
        assert max(map(len, text.splitlines())) <= 100
        for example in examples:
            project.run(*shlex.split(example), "--help")


def test_the_version_needs_no_catalog(project):
    project.catalog = None
    assert re.fullmatch(r"monster-assets \d+\.\d+\.\d+\n", project.run("--version").stdout)


@pytest.mark.parametrize("args, words", [
    ((), "a command is needed"), (("biuld",), "did you mean `build`"),
    (("build", "--strcit"), "did you mean --strict"), (("build", "-x"), "no option -x"),
    (("sync", "--strict"), "sync has no option --strict"), (("build", "ogre"), "too many"),
    (("build", "--out"), "needs a value"), (("build", "-j", "0"), "--jobs takes"),
    (("build", "--out", "--strict"), "--out needs a value"),
    (("build", "--formt=json"), "did you mean --format"), (("-version",), "did you mean --version"),
    (("build", "--format", "xml"), "json"), (("describe",), "needs ID"),
    (("pack", "orge"), "did you mean `ogre`"), (("validate", "ogre", "atack"), "`attack`"),
    (("ascii", "ogre"), "such as `ogre_walk`"),
    (("validate", "ogre_attack"), "`ogre attack`"),
    (("ascii", "ogre_wlak"), "`ogre_walk`"), (("ascii", "ogre_walk", "-f", "4"), "0 to 3"),
    (("ascii", "ogre_walk", "-d", "up"), "`up`"), (("build", "-c", "none.yaml"), "none.yaml")])
def test_a_mistake_exits_2_and_says_why_on_standard_error(ogre, args, words):
    result = ogre.run(*args, status=2)
    assert words in result.stderr
    assert result.stdout == "" and ogre.snapshot() == {}


def test_a_catalog_error_reads_like_a_compilers_and_is_json_on_request(project):
    project.catalog = "clips:\n  walk: {frames: 4, fsp: 10}\nsource: {path: a.png}\n"
    project.catalog += "species: {ogre: {}}\n"
    result = project.run("build", "--format=json", status=2)
    assert result.stderr.startswith("catalog.yaml:2:21: error: ") and "fps" in result.stderr
    report = json.loads(result.stdout)
    assert report["ok"] is False
    assert [report["error"][key] for key in ("kind", "file", "line", "column")] == [
        "catalog", "catalog.yaml", 2, 21]


def test_a_finding_reads_like_a_compilers(project):
    project.catalog["rules"] = {"stray-pixels": "off"}
    cells = pillar()
    cells[2, 3, 30, 0] = 255
    project.add_clip("ogre", "walk", cells)
    first, hint, summary = project.run("build", status=1).stdout.splitlines()
    assert re.fullmatch(r"art/ogre/walk.png: error: ogre_walk, direction w, frame 3: .*"
                        r"0 px.*1 px\) \[edge-clearance\]", first)
    assert hint.startswith("  hint: ") and "1 error" in summary
    assert project.run("-q", "build", status=1).stdout.splitlines() == [first, hint]
    assert "\033[" in project.run("--color", "build", status=1).stdout
    assert "\033[" not in project.run("--color", "Never", "build", status=1).stdout


def test_the_catalog_is_found_from_a_folder_below_it(ogre):
    ogre.run("sync", cwd=ogre.root / "art/ogre")
    assert ogre.manifest_path.exists()


def test_out_leaves_the_source_tree_alone_and_changes_no_byte(ogre, tmp_path):
    ogre.run("--out", tmp_path / "elsewhere", "-j1", "build")
    assert sorted(path.name for path in ogre.root.iterdir()) == ["art", "catalog.yaml"]
    ogre.run("build", "-j", "7", env={"LC_ALL": "de_DE.UTF-8", "TZ": "Asia/Tokyo"})
    for name, content in ogre.snapshot().items():
        assert (tmp_path / "elsewhere" / name).read_bytes() == content


def test_pack_writes_only_the_sheets_asked_for(ogre):
    assert ogre.json("pack", "ogre", "attack")["written"] == ["generated/sheets/ogre_attack.png"]
    assert list(ogre.snapshot()) == ["generated/sheets/ogre_attack.png"]


def test_a_second_sync_writes_nothing(ogre):
    assert len(ogre.json("sync")["written"]) == 4
    assert ogre.json("sync") == {**ogre.json("sync"), "ok": True, "written": []}


def test_validate_needs_no_source_art_and_changes_nothing(ogre):
    ogre.run("sync")
    before = ogre.snapshot()
    shutil.rmtree(ogre.root / "art")
    ogre.run("validate", "--strict")
    assert ogre.snapshot() == before


def test_validate_names_a_damaged_sheet(ogre):
    ogre.run("sync")
    sheet = ogre.sheet_path("ogre_walk")
    sheet.write_bytes(sheet.read_bytes()[:200])
    assert "ogre_walk.png" in ogre.run("validate", status=2).stderr
    ogre.run("build")


def test_an_unwritable_output_leaves_the_others_as_they_were(ogre):
    ogre.run("sync")
    ogre.header_path.unlink()
    ogre.header_path.mkdir()
    before = ogre.snapshot()
    ogre.add_clip("ogre", "walk", pillar())
    assert "generated/monster_sprites.h" in ogre.run("sync", status=2).stderr
    assert ogre.snapshot() == before


def test_list_shows_each_asset_with_its_constant(ogre):
    rows = [line.split() for line in ogre.run("list").stdout.splitlines()]
    assert rows[2] == ["ogre_attack", "3", "12", "once", "MONSTER_ASSET_OGRE_ATTACK"]
    assert [asset["id"] for asset in ogre.json("list")["assets"]] == ["ogre_walk", "ogre_attack"]


def test_describe_shows_each_measure_beside_its_limit_before_any_sync(project):
    project.add_clip("ogre", "walk", pillar())
    text = project.run("describe", "ogre_walk").stdout
    assert re.search(r"edge-clearance +clearance +7 px +at least 1 px +ok", text)
    assert re.search(r"sw +19 to 28 +19 to 48 +300 to 300", text)
    measures = project.json("describe", "ogre_walk")["measures"]
    assert {"rule": "edge-clearance", "name": "clearance", "value": 7, "limit": 1,
            "ok": True} in measures
    assert project.snapshot() == {}


def test_ascii_shows_the_rose_a_direction_or_a_cell(project):
    art = project.add_species("hound", "hound")["walk"]

    def shown(*args):
        return project.json("ascii", "hound_walk", *args)["cells"]

    assert [cell["frame"] for cell in shown()] == [0] * 8
    assert [cell["frame"] for cell in shown("--direction", "NorthWest")] == [0, 1, 2, 3]
    [cell] = shown("-d", "w", "-f", "2")
    assert [[mark != " " for mark in row] for row in cell["rows"]] == (
        art[2, 2, ..., 3] > 0).tolist()
    text = project.run("ascii", "hound_walk").stdout
    assert text.isascii() and "pivot" in text and "floor" in text


@pytest.mark.parametrize("output", [
    {"sheets": "art"}, {"sheets": "link"}, {"header": "art/ogre_walk.png"},
    {"manifest": "link/ogre_walk.png"}])
@pytest.mark.parametrize("absolute", [False, True])
def test_an_output_never_overwrites_source_art(project, output, absolute):
    folder = project.root / "art" if absolute else "art"
    [source] = project.add_clip("ogre", "walk", pillar(), path=f"{folder}/{{kind}}_{{clip}}.png")
    (project.root / "link").symlink_to("art")
    before = source.read_bytes()
    project.catalog["output"] = output
    assert "would overwrite" in project.run("sync", status=2).stderr
    assert source.read_bytes() == before
