"""`init --from` on creatures from two shipped games, against the catalogs written for them."""

import pytest
import yaml

from support.art_trees import WAYS, assert_builds_to, init_from, lay_out
from support.sheets import read_png, to_cells


def read_art(path):
    catalog = yaml.safe_load(path.read_bytes())
    cell = catalog["cell"]["width"], catalog["cell"]["height"]
    art = {}
    for kind in catalog["species"]:
        for clip in catalog["clips"]:
            sheet = read_png(path.parent / catalog["source"]["path"].format(kind=kind, clip=clip))
            art[kind, clip] = to_cells(sheet, "column", cell, 8, len(sheet) // (8 * cell[1]))
    return catalog, art


def geometry(catalog):
    return (catalog["cell"], catalog["pivot"], catalog.get("alpha_threshold"),
            [kind for kind, entry in catalog["species"].items() if entry and "flying" in entry])


@pytest.mark.parametrize("way", WAYS)
def test_twenty_creatures_give_the_sheets_of_their_own_catalog(project, corpus, way):
    known, art = read_art(corpus / "real-art/catalog.yaml")
    paths, layout, options = WAYS[way]
    lay_out(project.root / "art", art, paths, layout)

    _, catalog = init_from(project, *options)

    assert geometry(catalog) == geometry(known)
    assert_builds_to(project, art)


def test_a_baked_shadow_moves_neither_the_pivot_nor_the_checks(project, corpus):
    known, art = read_art(corpus / "real-art/native.yaml")
    lay_out(project.root / "art", art, WAYS["folders"][0])

    _, catalog = init_from(project)

    assert geometry(catalog) == geometry(known)
    assert_builds_to(project, art)
