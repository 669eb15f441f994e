"""A file as people save or type it gives the clean file's result, or a message with the cause."""

import json
import unicodedata

import pytest

from support.models import NO_BLENDER
from support.project import Project
from support.runs import HEADER, MANIFEST

CATALOG = """\
directions: [s, w, n, e]
clips:
  walk: {frames: 2, fps: 7.5, loop: true}
source:
  path: "йети é/{kind}/{clip}.png"
output:
  sheets: "листы"
species:
  ogre:
    fps_scale: 0.8
    identity: token.json
"""
TOKEN = {"format": "monster-identity", "format_version": 1, "kind": "ogre", "version": 2,
         "traits": ["один глаз 🦇"], "prompt_anchors": [], "palette": {}, "references": []}
# An entry that says `ogre_walk` was rendered with another number of frames.
LOCK = """\
version: 1
art:
  "йети é/ogre/walk.png":
    pixel_hash: "0000000000000000"
    settings:
      frames: "3"
    inputs: {}
"""


def crlf(text):
    return text.replace("\n", "\r\n")


SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: crlf(text).encode(),
    "BOM and CRLF": lambda text: crlf(text).encode("utf-8-sig"),
    "no last line end": lambda text: text.rstrip("\n").encode(),
    "UTF-16LE": lambda text: crlf("\ufeff" + text).encode("utf-16-le"),
    "UTF-16BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
}


def conflicted(text):
    *before, last = text.splitlines(keepends=True)
    return "".join([*before, "<<<<<<< HEAD\n", last, "=======\n", last, ">>>>>>> topic\n"])


@pytest.fixture
def built(tmp_path):
    project = Project(tmp_path)
    project.catalog.update(directions=["s", "w", "n", "e"], clips={"walk": {"frames": 2}},
                           source={"path": "йети é/{kind}/{clip}.png"})
    project.add_species("ogre")
    project.catalog = CATALOG
    project.write("token.json", json.dumps(TOKEN, indent="\t", ensure_ascii=False))
    project.run("build")
    return project


def resave(project, name, change):
    project.write(name, change((project.root / name).read_text()))


@pytest.mark.parametrize("way", SAVED)
def test_a_catalog_and_a_token_read_the_same_however_they_are_saved(built, way):
    built.catalog = SAVED[way](CATALOG)
    resave(built, "token.json", SAVED[way])
    built.run("sync", "--check")
    assert built.json("identity", "ogre")["token"] == TOKEN


@pytest.mark.parametrize("clean, typed", [
    ("[s, w, n, e]", "[S, West, N, EAST]"),
    ("frames: 2, fps: 7.5", "frames: '2', fps: \"7.5\""),
    ("true", "Yes"),
    ("fps_scale: 0.8", "fps_scale:\t0.8\t# slower"),
    ("{frames: 2, ", "{frames: 2,\t"),
    ("йети é", unicodedata.normalize("NFD", "йети é")),
    ("species:", "species: # the “real”\u00a0ones"),
], ids=ascii)
def test_another_spelling_gives_the_same_outputs(built, clean, typed):
    built.catalog = CATALOG.replace(clean, typed)
    assert built.catalog != CATALOG
    built.run("sync", "--check")


@pytest.mark.parametrize("clean, typed, line, cause", [
    ("0.8", "0,8", 10, "with a point"),
    ("7.5", "7,5", 3, "with a point"),
    ("fps_scale", "scale", 10, "inside 'model'"),
    ("fps_scale", "downscale", 10, "inside 'source'"),
    ("loop", "mirror", 3, "inside 'source'"),
    ("    fps_scale", "\tfps_scale", 10, "tabs"),
    ('"листы"', "“листы”", 7, "curly quote"),
    ('"листы"', "«листы»", 7, "curly quote"),
    ('"йети é/{kind}/{clip}.png"', "‘йети é/{kind}/{clip}.png’", 5, "curly quote"),
    ("7.5", "„7.5“", 3, "curly quote"),
    ('"листы"', "листы\u00a0", 7, "no-break"),
    ('"листы"', '\u00a0"листы"', 7, "no-break"),
    ("frames: 2", "frames:\u00a02", 3, "no-break"),
    ("s, w", "s,\u00a0w", 1, "no-break"),
    ("    fps_scale", "\u00a0 \u00a0 fps_scale", 10, "no-break"),
    ("fps_scale: 0.8", "fps_scale:\u00a00.8", 10, "no-break"),
    ("  ogre:", "  ogre\u200b:", 9, "special space"),
], ids=ascii)
@pytest.mark.parametrize("way", ["CRLF", "UTF-16BE"])
def test_a_slip_is_named_at_its_line(built, clean, typed, line, cause, way):
    built.catalog = SAVED[way](CATALOG.replace(clean, typed))
    error = built.json("sync", status=2)["error"]
    assert error["line"] == line and cause in error["message"] + error["hint"]


def test_curly_quotes_inside_straight_ones_are_kept(built):
    built.catalog = CATALOG.replace("листы", "“листы”")
    built.run("build")
    assert (built.root / "“листы”/ogre_walk.png").is_file()


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16-le", "utf-32"])
def test_an_encoding_that_cannot_be_told_is_refused(built, encoding):
    built.catalog = CATALOG.encode(encoding, "replace")
    assert "UTF-8" in built.run("sync", status=2).stderr


@pytest.mark.parametrize("text, cause", [
    (json.dumps({**TOKEN, "kind": "\ud83d"}), "emoji"),
    (json.dumps(TOKEN, ensure_ascii=False).replace('"ogre"', "“ogre”"), "curly quote"),
    (conflicted(json.dumps(TOKEN, ensure_ascii=False, indent=2) + "\n"), "merge conflict"),
], ids=["half an emoji", "quotes", "conflict"])
def test_a_spoiled_token_is_named_with_its_cause(built, text, cause):
    built.write("token.json", text)
    error = built.json("build", status=2)["error"]
    assert error["file"] == "token.json" and cause in error["message"] + error["hint"]


@pytest.mark.parametrize("way", ["CRLF", "UTF-16LE"])
def test_a_merge_conflict_in_the_catalog_is_placed_at_its_first_marker(built, way):
    built.catalog = SAVED[way](conflicted(CATALOG))
    error = built.json("sync", status=2)["error"]
    assert error["line"] == 11 and "merge conflict" in error["message"]


@pytest.mark.parametrize("way", [way for way in SAVED if "UTF-16" not in way])
def test_generated_text_that_was_only_saved_again_is_current(built, way):
    for name in (MANIFEST, HEADER):
        resave(built, name, SAVED[way])
    built.run("sync", "--check")
    assert built.findings("validate") == []


@pytest.mark.parametrize("way", ["UTF-16LE", "UTF-16BE"])
def test_a_manifest_in_utf16_has_not_drifted(built, way):
    resave(built, MANIFEST, SAVED[way])
    assert built.findings("validate") == []


def test_a_merge_conflict_in_the_manifest_is_named_and_sync_mends_it(built):
    resave(built, MANIFEST, conflicted)
    [finding] = built.findings("validate")
    assert "merge conflict" in finding["message"]
    assert built.json("build")["written"] == [MANIFEST]


@pytest.mark.parametrize("change, words", [
    *((change, "`frames` changed from 3 to 2") for change in SAVED.values()),
    (lambda text: unicodedata.normalize("NFD", text), "`frames` changed from 3 to 2"),
    (conflicted, "merge conflict"),
], ids=[*SAVED, "NFD", "conflict"])
def test_a_lock_reads_the_same_however_it_is_saved(built, change, words):
    built.catalog = CATALOG + "    model: ogre.glb\n"
    built.write("render.lock", change(LOCK))
    assert words in built.run("build", env=NO_BLENDER).stdout
