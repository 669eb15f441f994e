"""`validate --explain RULE`."""

import textwrap

import pytest
import yaml

from support.blocks import pillar
from support.project import REPOSITORY

RULES = sorted(path.stem.replace("_", "-") for path in REPOSITORY.glob("lib/validate/rules/*.c"))


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_is_explained_without_a_catalog(project, rule):
    project.catalog = None
    text = project.run("validate", "--explain", rule).stdout
    facts = project.json("validate", "--explain", rule)
    assert facts["rule"] == rule
    assert max(map(len, text.splitlines())) <= 80
    for key in ("measures", "matters", "mending"):
        assert facts[key] and " ".join(facts[key].split()) in " ".join(text.split())


@pytest.mark.parametrize("rule", RULES)
def test_the_catalog_takes_a_snippet_with_its_limits_uncommented(project, rule):
    snippet = project.json("validate", "--explain", rule)["snippet"]
    project.add_species("ogre")
    project.catalog.update(yaml.safe_load(snippet.replace("    # ", "    ")))
    project.run("list")


def test_the_printed_snippet_relaxes_the_rule(project):
    cells = pillar()
    cells[2, 3, 30, 0] = 255
    project.add_clip("ogre", "walk", cells)
    text = project.run("validate", "--explain", "Edge-Clearance").stdout
    assert "limit: clearance at least 1 px" in text
    project.catalog.update(yaml.safe_load(textwrap.dedent(text.split("\n\n")[-1])))
    assert [finding["severity"] for finding in project.findings(rule="edge-clearance")] == [
        "warning"]


def test_an_unknown_rule_gives_the_nearest_or_the_list(project):
    def refusal(word):
        return project.run("validate", "--explain", word, status=2).stderr

    assert "did you mean `floor-line`" in refusal("floor_line")
    listed = refusal("zzz").split("the rules are ")[1].strip().split(", ")
    assert sorted(listed) == RULES


def test_the_name_of_the_group_leads_to_its_rules(project):
    error = project.json("validate", "--explain", "frame-faults", status=2)["error"]
    assert "pinhole" in error["hint"] and "floor-line" not in error["hint"]
