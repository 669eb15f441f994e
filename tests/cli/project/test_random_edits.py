"""After any series of edits, a run gives the files and findings that a run from nothing gives.

A seed makes every edit of support/edits.py, in its own order. MONSTER_ASSETS_SEEDS=N runs N seeds.
"""

import copy
import re
import shutil

import pytest

from support import edits
from support.chance import seeded
from support.project import REPOSITORY
from support.runs import CACHE, cold_build, sheet, warm_build
from support.workshop import FORMS, Workshop, choices_of

ANY_STATUS = (0, 1, 2)


@pytest.fixture
def workshop(tmp_path):
    return Workshop(tmp_path / "project")


def assert_as_from_nothing(project, step):
    """Returns the verdict and the outputs. A run that fails must fail alike, and write nothing."""
    before = project.snapshot()
    verdict, files = warm_build(project, ANY_STATUS)
    cold_verdict, cold_files = cold_build(project, ANY_STATUS)
    assert verdict == cold_verdict, step
    expected = before if "error" in verdict else cold_files
    assert [name for name in {**files, **expected}
            if files.get(name) != expected.get(name)] == [], step
    return verdict, files


def furnish(project, chance):
    """A species in each form, some of which look alike, with atlases and the frames header."""
    for form in chance.sample(list(FORMS), len(FORMS)):
        project.add(edits.new_kind(project), form, chance.choice(edits.PLANS))
    project.catalog["output"] = {"frames_header": True}
    edits.let_the_art_set_a_cell(project, chance)
    edits.replace_the_exports("json-hash", project, chance)
    edits.write_token(project, chance)
    verdict, files = warm_build(project)
    assert verdict["findings"] and sum(map(edits.is_page, files)) > 1
    shutil.copytree(project.root / CACHE, project.root.parent / "earlier cache")


def run_something_else(project, chance):
    """Each of these may leave the cache, or the outputs, partly up to date."""
    project.run(*chance.choice([["sync"], ["pack"], ["pack", chance.choice(list(project.art))],
                                ["validate"], ["sync", "--check"]]), status=ANY_STATUS)


@seeded(1)
def test_a_series_of_edits_always_ends_as_a_build_from_nothing(workshop, chance):
    furnish(workshop, chance)
    series = edits.INPUT_EDITS + edits.OTHER_EDITS
    refused = []
    for step in enumerate(chance.sample(series, len(series))):
        sound = copy.deepcopy((workshop.catalog, workshop.art))
        step[1](workshop, chance)
        if chance.random() < 0.3:
            run_something_else(workshop, chance)
        verdict, _ = assert_as_from_nothing(workshop, step)
        if "error" in verdict:
            assert step[1] in edits.INPUT_EDITS, verdict
            refused.append(verdict["error"]["message"])
            workshop.catalog, workshop.art = sound
            assert "error" not in assert_as_from_nothing(workshop, step)[0]
    assert len(refused) < len(series) / 5, refused


def test_every_source_key_is_among_those_edited():
    table = (REPOSITORY / "lib/catalog/read/source_keys.h").read_text()
    assert sorted(re.findall(r"^ +X\((\w+),", table, re.MULTILINE)) == edits.SOURCE_KEYS


@pytest.mark.parametrize("form", FORMS)
def test_a_change_to_one_source_key_alone_is_seen(workshop, form):
    """So each of those edits can show a key that the cache overlooks."""
    workshop.add("imp", form, "biped")
    source = workshop.catalog["species"]["imp"]["source"]
    _, first = warm_build(workshop)
    for key, values in choices_of(form).items():
        source[key] = values[0]
        verdict, files = assert_as_from_nothing(workshop, key)
        assert ("error" in verdict if key == "mirror"
                else files[sheet("imp_walk")] != first[sheet("imp_walk")]), key
        source[key] = FORMS[form].source.get(key)
        assert warm_build(workshop)[1] == first, key
