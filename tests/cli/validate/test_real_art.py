"""Creatures from two shipped games, whose art is known to be correct."""

import re

import pytest
import yaml
from numpy.testing import assert_array_equal

from support.sheets import cleared, read_png, to_cells


@pytest.fixture
def art(corpus):
    return corpus / "real-art"


def build(project, catalog, status=0):
    return project.json("build", "--catalog", catalog, "--out", project.root, status=status)


def source_sheets(catalog_path):
    """{(kind, clip): pixels}. Sources are columns, as the packed sheets are."""
    catalog = yaml.safe_load(catalog_path.read_bytes())
    pattern = catalog["source"]["path"]
    return {(kind, clip): read_png(catalog_path.parent / pattern.format(kind=kind, clip=clip))
            for kind in catalog["species"] for clip in catalog["clips"]}


def assert_packed_exactly(project, sources):
    packed = {path.stem for path in (project.root / "generated/sheets").iterdir()}
    assert packed == {f"{kind}_{clip}" for kind, clip in sources}
    for (kind, clip), pixels in sources.items():
        assert_array_equal(project.sheet(f"{kind}_{clip}"), cleared(pixels), f"{kind}_{clip}")


@pytest.mark.parametrize("name, species", [("catalog.yaml", 20), ("native.yaml", 1)])
def test_correct_art_packs_pixel_for_pixel_without_an_error(project, art, name, species):
    report = build(project, art / name)

    assert (report["ok"], report["errors"]) == (True, 0)
    sources = source_sheets(art / name)
    assert len({kind for kind, _ in sources}) == species
    assert_packed_exactly(project, sources)


def test_only_droid_296_death_gets_a_warning(project, art):
    findings = build(project, art / "catalog.yaml")["findings"]

    assert {f["asset"] for f in findings if f["severity"] == "warning"} == {"droid_296_death"}


def test_a_file_for_each_frame_gives_the_same_sheets(project, art):
    sources = source_sheets(art / "catalog.yaml")
    project.catalog = yaml.safe_load((art / "catalog.yaml").read_bytes())
    project.catalog["source"] = {"path": "frames/{kind}/{clip}_{direction}_{frame}.png"}
    for (kind, clip), pixels in sources.items():
        frames = project.setting(kind, clip, "frames")
        project.add_clip(kind, clip, to_cells(pixels, "column", project.cell, 8, frames))

    project.run("build")

    assert_packed_exactly(project, sources)


def test_both_pairs_of_recolours_fail_silhouette_iou(project, art):
    findings = build(project, art / "lookalikes.yaml", status=1)["findings"]

    errors = [finding for finding in findings if finding["severity"] == "error"]
    assert [error["rule"] for error in errors] == ["silhouette-iou"] * 2
    kinds = re.compile("antlion|fire_ant|zombie_dark|zombie")
    pairs = [sorted(set(kinds.findall(f"{e['asset']} {e['message']}"))) for e in errors]
    assert sorted(pairs) == [["antlion", "fire_ant"], ["zombie", "zombie_dark"]]
