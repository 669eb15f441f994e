"""The manual's commands, catalogs, scenes and sample output, taken from its pages and run.

test_guides.py follows the guides. The manual's C and CMake, and the commands that build them, are
run by tests/install.
"""

import json
import re
import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
import yaml

from support.manual import GUIDES, blocks, run_commands
from support.models import needs_blender
from support.project import REPOSITORY, run_binary
from support.sheets import write_png

SHELL = [block for block in blocks("sh") if "\nmonster-assets " in "\n" + block.text
         and block.page not in (*GUIDES, "README")
         and not block.text.startswith("#!")]  # test_ci_formats.py runs the hook
YAML = {block: yaml.safe_load(block.text) for block in blocks("yaml") if block.page not in GUIDES}
JSON = {block: json.loads(block.text) for block in blocks("json")}
MANIFESTS = [block for block, data in YAML.items() if "assets" in data or "hash:" in block.text]
CATALOGS = [block for block, data in YAML.items()
            if block not in MANIFESTS and not {"jobs", "catalogs"} & set(data)]
SCENES = [block for block, data in JSON.items() if isinstance(data, list) or "layers" in data]
RESULTS = [block for block in JSON if block not in SCENES]


@pytest.fixture
def checkout(tmp_path):
    """The sample project, as a user finds it in the repository."""
    for folder in ("catalog", "generated", "manifests"):
        shutil.copytree(REPOSITORY / folder, tmp_path / "checkout" / folder,
                        ignore=shutil.ignore_patterns("*.blend"))
    return tmp_path / "checkout"


def only(language, page):
    [block] = blocks(language, page=page)
    return block.text


@pytest.mark.parametrize("page", sorted({block.page for block in SHELL}))
def test_a_pages_commands_succeed_in_order(page, checkout):
    folder = checkout
    for block in (block for block in SHELL if block.page == page):
        _, folder = run_commands(block, folder)


@pytest.mark.parametrize("block", CATALOGS, ids=str)
def test_a_catalog_or_a_part_of_one_loads_and_has_its_species(block, project):
    part = YAML[block]
    project.catalog.update(species={"imp": {}}, clips={
        clip: {"frames": 4} for clip in ("walk", "attack", "hit", "death")})
    rest = {key: value for key, value in project.catalog.items() if key not in part}
    if "source" in part and "path" not in part["source"]:
        rest["clips"]["walk"]["source"] = project.catalog["source"]
        rest["species"] = {"imp": {"source": project.catalog["source"]}}
    project.catalog = block.text + yaml.safe_dump(rest) * bool(rest)
    if "auto" in block.text:  # `list` would need the art, but `validate` can do without
        junit = project.run("validate", "--format", "junit", status=1).stdout
        cases = ElementTree.fromstring(junit)
        kinds = set(re.findall(r"(\w+)_walk", " ".join(str(case.attrib) for case in cases.iter())))
    else:
        kinds = {asset["kind"] for asset in project.json("list")["assets"]}
    assert kinds == set(part.get("species", ["imp"]))


def test_the_readmes_commands_find_the_art_that_its_catalog_describes(project):
    shown = project.catalog = yaml.safe_load(only("yaml", "README"))
    project.add_species("brute")
    run_commands(blocks("sh", page="README")[1], project.root)
    assert yaml.safe_load((project.root / "catalog.yaml").read_text())["source"] == shown["source"]
    assert project.sheet_path("brute_attack").exists()


def test_the_readmes_catalog_builds_and_its_fault_reads_as_shown(project):
    project.catalog = yaml.safe_load(only("yaml", "README"))
    art = project.add_species("brute")
    assert project.findings() == []
    art["attack"][2, 3, 28:31, :20] = 255
    project.add_clip("brute", "attack", art["attack"])
    assert project.run("build", status=1).stdout.startswith(only("text", "README"))


@needs_blender
def test_the_small_rig_renders_art_with_no_finding(project):
    shutil.copytree(REPOSITORY / "catalog/rigs/toolkit", project.root / "rigs/toolkit")
    project.write("rigs/hopper.py", only("python", "rigs"))
    project.catalog = only("yaml", "rigs")
    assert project.findings("build", "--render") == []


@pytest.mark.parametrize("block", MANIFESTS, ids=str)
def test_a_manifest_is_shown_as_it_is_written(block, checkout):
    path = checkout / "catalog/catalog.yaml"
    catalog = yaml.safe_load(path.read_text())
    catalog.update(YAML[blocks("yaml", page="exports")[0]], output={"root": ".."}, passes=None)
    for species in catalog["species"].values():
        del species["passes"]
    path.write_text(yaml.safe_dump(catalog, sort_keys=False))
    run_binary("sync", cwd=checkout)
    written = (checkout / "manifests/monsters.generated.yaml").read_text()
    any_hash = re.compile(r'"[0-9a-f]{16}"')
    assert any_hash.sub("", block.text) in any_hash.sub("", written)


@pytest.mark.parametrize("block", SCENES, ids=str)
def test_a_scene_or_a_list_of_effects_draws(block, checkout):
    text = block.text if "layers" in JSON[block] else f'{{"effects": {block.text}}}'
    (checkout / "level.json").write_text(text)
    for image in re.findall(r'"image": "(.*?)"', text):
        write_png(checkout / image, np.full((64, 64, 4), 255, np.uint8))
    assert "wrote" in run_binary("scene", "level.json", "-o", "level.png", cwd=checkout).stdout


def shape(value):
    """Its keys and those within it, without the values."""
    if isinstance(value, dict):
        return {key: shape(inner) for key, inner in value.items()}
    return [shape(item) for item in value[:1]] if isinstance(value, list) else None


def a_finding(project):
    cells = project.add_species("imp")["walk"]
    cells[2, 3, 28:31, :20] = 255
    project.add_clip("imp", "walk", cells)
    return project.findings(rule="edge-clearance")[0]


def a_request(project):
    project.catalog["species"] = yaml.safe_load(only("yaml", "identity"))["species"]
    project.add_clip("ogre", "walk", project.draw())
    return project.json("identity", "ogre", "--pose", "club raised")["request"]


def a_change(project):
    cells = project.add_species("imp")["walk"]
    project.run("sync", "--out", "old")
    project.catalog["clips"]["walk"]["fps"] = 12
    cells[0, 0, 5, 5] = 255
    project.add_clip("imp", "walk", cells)
    project.run("sync")
    return project.json("diff", "old", status=1)["changed"][0]


@pytest.mark.parametrize("block", RESULTS, ids=str)
def test_json_output_has_the_fields_shown(block, project):
    make = {"commands": a_finding, "identity": a_request, "pictures": a_change}[block.page]
    assert shape(make(project)) == shape(JSON[block])
