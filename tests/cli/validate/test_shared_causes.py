"""`coverage` and `sheet-size` where one cause spoils many assets."""

import shutil

import pytest


@pytest.fixture
def synced(project):
    project.catalog["clips"]["hit"] = {"frames": 2}
    project.add_species("ogre")
    project.add_species("hound", "hound")
    project.run("sync")
    return project


@pytest.mark.parametrize("text, words", [
    ("", "empty"), ("version: 1\nassets: []\n", "3 more assets")])
def test_an_emptied_manifest_is_one_finding(synced, text, words):
    synced.manifest_path.write_text(text)
    [finding] = synced.findings("validate")
    assert finding["rule"] == "coverage" and words in finding["message"]


@pytest.mark.parametrize("spoil, words", [
    (lambda project: shutil.rmtree(project.root / "generated/sheets"), "missing"),
    (lambda project: project.catalog.update(output={"layout": "grid"}), "is a column"),
    (lambda project: project.catalog.update(cell={"width": 50, "height": 56},
                                            pivot={"x": 25, "y": 47}), "cells of 50x56")])
def test_sheets_that_are_wrong_for_one_reason_are_one_finding(synced, spoil, words):
    spoil(synced)
    [finding] = synced.findings("validate", rule="sheet-size")
    assert words in finding["message"] and "3 more assets" in finding["message"]
    [alone] = synced.findings("validate", "hound", "hit", rule="sheet-size")
    assert alone["asset"] == "hound_hit" and "more" not in alone["message"]


def test_sheets_that_are_wrong_for_different_reasons_are_each_named(synced):
    synced.sheet_path("ogre_hit").unlink()
    shutil.copy(synced.sheet_path("hound_hit"), synced.sheet_path("hound_walk"))
    assert [(f["rule"], f["asset"]) for f in synced.findings("validate")] == [
        ("sheet-size", "ogre_hit"), ("sheet-size", "hound_walk")]
