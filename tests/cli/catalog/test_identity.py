"""A species' identity: its block, its token, image requests and the `palette` rule."""

import json
import shutil

import numpy as np
import pytest
import yaml

from support.project import REPOSITORY
from support.sheets import read_png, write_png

SAMPLE = REPOSITORY / "catalog"
BLOCK = {"version": 2, "traits": ["one eye", 'says "no": #1 ö', "123"],
         "prompt_anchors": ["a swamp ogre"], "palette": {"skin": "#70905f", "no": "#8496ad"},
         "references": ["art/ogre/walk.png"]}
TOKEN = {"format": "monster-identity", "format_version": 1, "kind": "ogre", **BLOCK}
SKIN, PINK, BLUE = (0x70, 0x90, 0x5f), (255, 0, 255), (0, 40, 255)


@pytest.fixture
def ogre(project):
    project.add_species("ogre", identity=dict(BLOCK))
    return project.catalog["species"]["ogre"]


def paint(project, colour, share=1.0, clip="walk"):
    """Skin, but for `share` of the silhouette."""
    cells = project.draw()
    places = np.argwhere(cells[..., 3] >= 128)
    cells[cells[..., 3] > 0, :3] = SKIN
    cells[tuple(places[:int(len(places) * share)].T)] = (*colour, 255)
    project.add_clip("ogre", clip, cells)


def test_a_token_comes_back_the_same_from_its_file_and_from_its_block(project, ogre):
    project.run("identity", "ogre", "-o", "ogre.json")
    text = (project.root / "ogre.json").read_text()
    assert json.loads(text) == TOKEN == project.json("identity", "ogre")["token"]
    block = yaml.safe_load(project.run("identity", "--token", "ogre.json").stdout)
    assert block == {"identity": BLOCK}
    for identity in (block["identity"], "ogre.json"):
        ogre["identity"] = identity
        assert project.run("identity", "ogre").stdout == text


@pytest.mark.parametrize("change, words", [
    ({"format": "x"}, "not an identity token"), ({"format_version": 2, "new": 1}, "upgrade"),
    ({"trait": []}, "did you mean 'traits'"), ({"traits": "tall"}, "must be a list"),
    ({"traits": [{}]}, "must be words"), ({"kind": None}, "needs 'kind'"),
    ({"traits": ["x"] * 257}, "limit of 256"), ({"palette": {"a": "red"}}, "token.palette.a")])
def test_a_wrong_token_is_refused_without_a_catalog(project, change, words):
    project.catalog = None
    project.write("t.json", json.dumps({**TOKEN, **change}))
    assert words in project.run("identity", "--token", "t.json", status=2).stderr


def test_an_unquoted_colour_gets_a_hint(project):
    project.catalog = ("clips: {walk: {frames: 1}}\nsource: {path: a.png}\nspecies:\n  ogre:\n"
                       "    identity:\n      palette:\n        skin: #70905f\n")
    assert "unquoted #" in project.run("list", status=2).stderr


def test_a_pose_request_has_the_prompt_and_references_that_exist(project, ogre):
    ogre["identity"]["traits"] = ["one eye", "tusks"]
    request = json.loads(project.run("identity", "ogre", "--pose", "asleep").stdout)
    assert request["prompt"] == ("a swamp ogre. Traits: one eye, tusks. "
                                 "Palette: skin #70905f, no #8496ad. Pose: asleep.")
    assert request["references"] == ["art/ogre/walk.png"]
    ogre["identity"]["references"] = ["gone.png"]
    assert "gone.png" in project.run("identity", "ogre", "--pose", "asleep", status=2).stderr


def test_a_control_request_names_its_map(project, ogre):
    request = project.json("identity", "ogre", "--control", "art/ogre/walk.png", "--map", "edge")
    assert request["request"]["control"] == {"map": "edge", "image": "art/ogre/walk.png"}


@pytest.mark.parametrize("args, ending, references", [
    ("", "#8496ad. Setting: a crypt.", BLOCK["references"]),
    ("--pose asleep", "#8496ad. Pose: asleep. Setting: a crypt.", BLOCK["references"]),
    ("--pose asleep,", "#8496ad. Pose: asleep. Setting: a crypt.", BLOCK["references"]),
    ("--control art/ogre/walk.png --map edge", "#8496ad. Setting: a crypt.", [])])
def test_a_setting_ends_a_species_prompt(project, ogre, args, ending, references):
    request = project.json("identity", "ogre", "--context", "a crypt", *args.split())["request"]
    assert request["prompt"].startswith("a swamp ogre. Traits: ")
    assert request["prompt"].endswith(ending)
    assert (request["kind"], request["references"]) == ("ogre", references)


def test_a_request_for_scenery_needs_no_catalog(project):
    project.catalog = None
    expected = {"format": "monster-image-request", "format_version": 1, "kind": None,
                "version": None, "prompt": "a wall", "references": []}
    assert project.json("identity", "--prompt", "a wall")["request"] == expected
    write_png(project.root / "d.png", np.zeros((2, 2, 4), np.uint8))
    args = ["identity", "--prompt", "a wall", "--control", "d.png", "--map", "depth", "-o"]
    project.run(*args, "wall.json")
    assert json.loads((project.root / "wall.json").read_text()) == {
        **expected, "control": {"map": "depth", "image": "d.png"}}
    assert "overwrite the control map" in project.run(*args, "d.png", status=2).stderr


@pytest.mark.parametrize("prompt, context, whole", [
    ("a wall", "a crypt", "a wall. Setting: a crypt."),
    ("a wall; ", "crypt,", "a wall. Setting: crypt."),
    ("A wall. ", "地下室、", "A wall. Setting: 地下室."),
    ("A wall.", "So dark!", "A wall. Setting: So dark!"),
    ("石の壁。", "склеп 🦇", "石の壁。 Setting: склеп 🦇."),
    ('"x": 1,\n%s \\n', "it's\t<b>\nwet", '"x": 1,\n%s \\n. Setting: it\'s\t<b>\nwet.')])
def test_the_words_of_a_request_stay_as_typed(project, prompt, context, whole):
    project.catalog = None
    assert json.loads(project.run("identity", "--prompt", prompt).stdout)["prompt"] == prompt
    printed = project.run("identity", "--prompt", prompt, "--context", context).stdout
    assert json.loads(printed)["prompt"] == whole


@pytest.mark.parametrize("args", ["--prompt", "--prompt wall --context", "ogre --context"])
@pytest.mark.parametrize("text, words", [("", "needs a value"), (" \t\n", "is empty")])
def test_empty_words_are_refused(project, ogre, args, text, words):
    stderr = project.run("identity", *args.split(), text, status=2).stderr
    assert f"{args.split()[-1]} {words}" in stderr


@pytest.mark.parametrize("args, words", [
    ("ogre --prompt wall", "use --pose or --context"), ("--context crypt", "either KIND"),
    ("--prompt wall --pose up", "is for a species"), ("--token t.json --prompt x", "only prints"),
    ("--token t.json --context x", "only prints"), ("--prompt wall --map edge", "go together"),
    ("--prompt wall -o catalog.yaml", "overwrite the catalog"),
    ("--prompt wall -o art/ogre/walk.png", "overwrite"),
    ("", "either KIND"), ("imp", "has no 'identity'"), ("ogre --map edge", "go together"),
    ("--token t.json -o x", "only prints"), ("ogre --control x --map edge", "is missing"),
    ("ogre --control x --map edge -o x", "overwrite the control map"),
    ("ogre -o catalog.yaml", "overwrite the catalog"), ("ogre -o t.json", "an identity token")])
def test_a_wrong_command_is_refused(project, ogre, args, words):
    project.write("t.json", json.dumps(TOKEN))
    ogre["identity"] = "t.json"
    project.catalog["species"]["imp"] = {}
    assert words in project.run("identity", *args.split(), status=2).stderr


@pytest.mark.parametrize("colour, share, count", [
    (PINK, 0.048, 0), (PINK, 0.052, 1), ((0x43, 0x56, 0x39), 0.5, 0), ((20, 14, 24), 0.5, 0)])
def test_only_strays_past_the_limit_fire_and_not_shade_or_outline(project, ogre, colour, share,
                                                                  count):
    paint(project, colour, share)
    assert len(project.findings(rule="palette")) == count


def test_each_stray_colour_is_one_finding(project, ogre):
    for clip, colour in (("walk", PINK), ("hit", PINK), ("roar", BLUE)):
        project.catalog["clips"][clip] = {"frames": 4}
        paint(project, colour, 0.3, clip)
    pink, blue = project.findings(rule="palette")
    assert "#ff00ff" in pink["message"] and "'no', #8496ad; the same in 1 more" in pink["message"]
    assert pink["value"] == pytest.approx(0.3, abs=0.01)
    assert blue["asset"] == "ogre_roar" and "#0028ff" in blue["message"]


def test_cached_builds_notice_a_new_palette_and_a_changed_token(project, ogre):
    paint(project, PINK)
    del ogre["identity"]
    assert not project.findings(rule="palette")
    ogre["identity"] = "t.json"
    for skin, count in (("#70905f", 1), ("#ff00ff", 0), ("#70905f", 1)):
        project.write("t.json", json.dumps({**TOKEN, "palette": {"skin": skin}}))
        assert len(project.findings(rule="palette")) == count


@pytest.mark.parametrize("kind", ["shambler", "rusher", "spitter", "brute", "lurker"])
def test_a_sample_species_passes_with_margin_and_fires_in_another_hue(project, kind):
    project.catalog = yaml.safe_load((SAMPLE / "catalog.yaml").read_text())
    del project.catalog["output"]
    project.catalog["species"] = {kind: {"identity": project.catalog["species"][kind]["identity"]}}
    project.catalog["rules"] = {"palette": {"limit": 0.025}}
    shutil.copytree(SAMPLE / "art" / kind, project.root / "art" / kind)
    assert not project.findings(rule="palette")
    del project.catalog["rules"]
    for path in (project.root / "art" / kind).glob("*.png"):
        write_png(path, read_png(path)[..., [1, 2, 0, 3]])
    assert len(project.findings(rule="palette")) == 1
