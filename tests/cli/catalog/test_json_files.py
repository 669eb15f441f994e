"""Any program's JSON is read as Python's `json` reads it: as a token, a catalog or a scene."""

import json

import pytest

TOKEN = {"format": "monster-identity", "format_version": 1, "kind": "ogre", "version": 1000,
         "traits": ["👹 ogre", "a/b\tc \\u0000", "del \x7f c1 \x80 \x85 \x9f", "a \u2028 b \u2029 c",
                    "\ufeff\ufffe\uffff", "é%TAG é<<<<<<< ", "null"],
         "prompt_anchors": [], "palette": {"k" * 2000: "#70905f", "<<": "#000000"},
         "references": []}
SPELLINGS = {
    "escaped": json.dumps(TOKEN),
    "raw": json.dumps(TOKEN, ensure_ascii=False),
    "tight": json.dumps(TOKEN, separators=(",", ":")),
    "tabs": "\t" + json.dumps(TOKEN, indent="\t", separators=("\t,", "\t:\t")) + "\n\t\n",
    "line breaks": json.dumps(TOKEN, separators=("\r\n,", "\n:\r")),
    "slashes": json.dumps(TOKEN).replace("/", "\\/"),
    "exponent": json.dumps(TOKEN).replace("1000", "1e3"),
}
START = '{"format": "monster-identity", "format_version": 1, "kind": "\\ud83d\\udc79",\n'


def token_read_from(project, content):
    project.add_species("ogre", identity="t.json")
    project.write("t.json", content)
    return project.json("identity", "ogre")["token"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_token_is_read_however_its_json_is_spelled(project, spelling, encoding):
    text = SPELLINGS[spelling]
    assert token_read_from(project, text.encode(encoding)) == json.loads(text) == TOKEN


@pytest.mark.parametrize("traits", ['["a b",]', "['a b']", "[a b]", '["a\n  b"]', '["a\\x20b"]',
                                    '["a b"] # why\n'])
def test_a_token_that_is_yaml_but_not_json_is_read_as_yaml(project, traits):
    text = json.dumps({**TOKEN, "palette": {}, "traits": "?"}).replace('"?"', traits)
    assert token_read_from(project, text)["traits"] == ["a b"]


@pytest.mark.parametrize("rest, place, words", [
    (' "traits": ["👹", "\\ud83d"]}', (2, 18), "lone surrogate"),
    (' "traits": ["\\udc79\\ud83d"]}', (2, 13), "lone surrogate"),
    (' "traits": ["a\\u0000b"]}', (2, 13), "NUL"),
    (' "traits": ["\\ud83d\\udc79"], "version": 0}', (2, 41), "whole number"),
    (' "traits": ["\u2028"], "trait": []}', (2, 19), "did you mean 'traits'"),
    (' "kind": "imp"}', (2, 2), "repeated key"),
    (' "traits": ["a" "b"]}', (2, 17), "comma"),
    (' "traits": ["a"}', (2, 16), "bracket"),
    (' "references": ["art\\ogre.png"]}', (2, 17), "backslash"),
    (' "version": 1} 2', (2, 16), "not valid JSON"),
    (' "traits": ' + "[" * 64 + "]" * 64 + "}", (2, 75), "64 levels"),
], ids=lambda value: ascii(value)[:30])
def test_a_fault_after_an_emoji_is_named_at_its_line_and_column(project, rest, place, words):
    project.write("t.json", START + rest)
    error = project.json("identity", "--token", "t.json", status=2)["error"]
    assert (error["line"], error["column"]) == place
    assert words in error["message"] + (error["hint"] or "")


def test_a_catalog_can_be_json(project):
    project.add_species("ogre")
    project.catalog = json.dumps({**project.catalog, "output": {"sheets": "👹"}}, indent="\t")
    project.run("build")
    assert (project.root / "👹/ogre_walk.png").is_file()


@pytest.mark.parametrize("escaped", [True, False])
def test_a_scene_and_its_kits_can_have_any_name(project, escaped):
    name = "".join(TOKEN["traits"])
    [image] = project.add_clip("ogre", "walk", project.draw())
    project.write("s.json", json.dumps({
        "layers": [{"name": name}], "template": [{"piece": name, "layer": name}],
        "kits": [{"name": name, "pieces": [{"id": name, "image": str(image)}]}],
    }, ensure_ascii=escaped, indent="\t").replace("/", "\\/"))
    project.run("scene", "s.json", "-o", "s.gltf")
    assert json.loads((project.root / "s.gltf").read_bytes())["nodes"][0]["name"] == name


@pytest.mark.parametrize("half", ["\ud83d", "\udc79", "\ud83d and more"], ids=ascii)
def test_half_an_emoji_in_a_scene_is_named_at_its_line_and_column(project, half):
    project.add_species("ogre")
    project.write("s.json", '{"layers": [\n{"name": ' + json.dumps(half) + "}]}")
    error = project.json("scene", "s.json", "-o", "s.png", status=2)["error"]
    assert (error["line"], error["column"]) == (2, 11) and "lone surrogate" in error["message"]
