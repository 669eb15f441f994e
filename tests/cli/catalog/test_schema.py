"""catalog.schema.json, held to the parser.

Given a wrong key or value, the parser says which keys, range or words it takes there. So each place
in the schema is tried with a wrong one, and the answer is compared with the schema.
"""

import copy
import json
import re

import jsonschema
import pytest
import yaml

from support.manual import blocks
from support.project import REPOSITORY, run_binary

PATH = REPOSITORY / "catalog/catalog.schema.json"
SCHEMA = json.loads(PATH.read_text())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
WRONG = "zzzzzzzz"


def resolved(schema):
    while "$ref" in schema:
        schema = SCHEMA["definitions"][schema["$ref"].split("/")[-1]]
    return schema


def places(schema=SCHEMA, keys=(), wrap=lambda value: value):
    """Yields the keys of each place, what the schema says of it, and a function that makes a
    catalog with a value there. The rest of that catalog is from the schema's own examples."""
    schema = resolved(schema)
    yield keys, schema, wrap
    for choice in schema.get("anyOf", []):
        yield from places(choice, keys, wrap)
    if "items" in schema:
        yield from places(schema["items"], (*keys, "0"), lambda value: wrap([value]))
    inner = dict(schema.get("properties", {}))
    if isinstance(schema.get("additionalProperties"), dict):
        inner["goblin" if keys == ("species",) else "walk"] = schema["additionalProperties"]
    for key, each in inner.items():
        # What can stand at four levels is one definition, which is tried at the top.
        if not keys or each != SCHEMA["properties"].get(key) or key == "look":
            yield from places(each, (*keys, key),
                              lambda value, key=key: wrap({**example(schema), key: value}))


def example(schema):
    return copy.deepcopy(schema.get("examples", [{}])[0])


def those(test):
    return pytest.mark.parametrize("schema, catalog_with", [
        pytest.param(schema, wrap, id=".".join(keys) or "top")
        for keys, schema, wrap in places() if test(keys, schema)])


def is_repeated(keys):
    """The species' clips are read by the code that reads those at the top."""
    return keys[:3] == ("species", "goblin", "clips") and len(keys) > 4


@pytest.fixture
def refusal(project):
    def of(catalog):
        assert not VALIDATOR.is_valid(catalog)
        project.catalog = catalog
        return project.json("list", status=2)["error"]
    return of


def test_it_is_a_schema():
    VALIDATOR.check_schema(SCHEMA)


@those(lambda keys, schema: schema.get("additionalProperties") is False
       and "patternProperties" not in schema)
def test_a_mapping_has_the_parsers_keys(schema, catalog_with, refusal):
    hint = refusal(catalog_with({**example(schema), WRONG: 1}))["hint"]
    assert set(hint.removeprefix("the keys here are ").split(", ")) == set(schema["properties"])


@those(lambda keys, schema: "required" in schema)
def test_a_required_key_is_one_that_the_parser_needs(schema, catalog_with, refusal):
    for key in schema["required"]:
        rest = {other: value for other, value in example(schema).items() if other != key}
        assert f"'{key}'" in refusal(catalog_with(rest))["message"]


@those(lambda keys, schema: "minimum" in schema and not is_repeated(keys))
def test_a_number_has_the_parsers_range(schema, catalog_with, refusal):
    room_for_any_pivot = {"cell": {"width": 2048, "height": 2048}, "pivot": {"x": 0, "y": 0}}
    message = refusal({**room_for_any_pivot, **catalog_with(schema["minimum"] - 1)})["message"]
    whole, least, most = re.search(r"a (whole )?number from (\S+) to ([^ ,]+)", message).groups()
    assert (float(least), float(most)) == (schema["minimum"], schema["maximum"])
    assert bool(whole) == ("integer" in schema["type"])


@those(lambda keys, schema: sum(isinstance(word, str) for word in schema.get("enum", [])) > 1
       and "directions" not in keys)
def test_a_choice_has_the_parsers_words(schema, catalog_with, refusal):
    words = re.search("must be (.*), not ", refusal(catalog_with(WRONG))["message"])[1]
    assert set(re.split(", | or ", words)) == {word for word in schema["enum"] if word}


def test_each_rule_has_the_defaults_that_it_explains(project):
    for rule, entry in resolved(SCHEMA["properties"]["rules"])["properties"].items():
        if "anyOf" in entry:
            facts = project.json("validate", "--explain", rule)
            stated = {key: value["default"]
                      for key, value in entry["anyOf"][1]["properties"].items() if key != "paths"}
            assert stated == {"severity": facts["severity"],
                              **{limit["key"]: limit["default"] for limit in facts["limits"]}}


@pytest.mark.parametrize("name", ["SW", "southwest", "south_west", "North-East", "West", "down",
                                  "ss", "westsouth"])
def test_it_agrees_with_the_parser_on_the_names_of_directions(project, name):
    project.catalog.update(directions=[name], species={"imp": None})
    loads = project.run("list", status=(0, 2)).returncode == 0
    assert VALIDATOR.is_valid(project.catalog) == loads


def test_it_takes_every_catalog_of_the_project_and_its_manual():
    files = [REPOSITORY / "catalog/catalog.yaml", *REPOSITORY.glob("tests/stored/*/catalog.yaml")]
    catalogs = [yaml.safe_load(path.read_text()) for path in files]
    parts = [yaml.safe_load(block.text) for block in blocks("yaml")]
    catalogs += [{**example(SCHEMA), **part} for part in parts
                 if set(part) <= set(SCHEMA["properties"]) and "hash:" not in yaml.safe_dump(part)]
    assert len(catalogs) > 20
    for catalog in catalogs:
        VALIDATOR.validate(catalog)


def schema_named_by(catalog):
    first_line = catalog.read_text().splitlines()[0]
    return catalog.parent / first_line.removeprefix("# yaml-language-server: $schema=")


def test_init_writes_it_and_names_it_in_a_catalog_that_it_takes(tmp_path):
    run_binary("init", "new", cwd=tmp_path)
    run_binary("init", "adopted", "--from", "new/art", "--cell", "48x56", cwd=tmp_path)
    for catalog in (tmp_path / "new/catalog.yaml", tmp_path / "adopted/catalog.yaml"):
        assert schema_named_by(catalog).read_bytes() == PATH.read_bytes()
        VALIDATOR.validate(yaml.safe_load(catalog.read_text()))


def test_init_keeps_a_schema_that_is_there_and_does_not_take_it_for_an_atlas(tmp_path):
    run_binary("init", cwd=tmp_path)
    (tmp_path / "catalog.yaml").unlink()
    edited = PATH.read_text() + "\n"
    (tmp_path / PATH.name).write_text(edited)
    said = json.loads(run_binary("init", "--from", ".", "--cell", "48x56", "--format", "json",
                                 cwd=tmp_path).stdout)
    assert said["written"] == ["catalog.yaml"]
    assert PATH.name not in str(said["doubts"])
    assert schema_named_by(tmp_path / "catalog.yaml").read_text() == edited
