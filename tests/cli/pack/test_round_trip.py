"""Packing and unpacking is the identity, for any shape of clip, form of source and layout."""

import numpy as np
from numpy.testing import assert_array_equal

from support.chance import seeded
from support.creatures import COMPASS
from support.sheets import cleared

LAYOUTS = ["column", "row", "grid"]
FORMS = [*(("{clip}.png", layout) for layout in LAYOUTS),
         ("{clip}_{direction}.png", "row"), ("{clip}_{direction_index}.png", "column"),
         ("{clip}_{direction}_{frame}.png", None), ("{clip}/{direction_index}/{frame}.png", None)]


def random_side(chance):
    """Masks are kept 64 pixels to a word, so those sides are worth more than their share."""
    return chance.choice([1, 2, 63, 64, 65, *(chance.randint(1, 40) for _ in range(10))])


def random_cells(chance, shape):
    """The numbers of colours lie on each side of those at which a PNG changes its type."""
    numbers = np.random.default_rng(chance.getrandbits(32))
    colours = numbers.integers(0, 256, (chance.choice([1, 2, 3, 4, 5, 16, 17, 255, 256, 257, 5000]),
                                        4), np.uint8)
    if chance.random() < 0.2:
        colours[:, 1:3] = colours[:, :1]
    colours[:, 3] = numbers.choice(chance.choice([[255], [0, 255], [0, 1, 254], range(256)]),
                                   len(colours))
    return colours[numbers.integers(0, len(colours), shape)]


@seeded(12)
def test_any_art_in_any_form_comes_back_from_every_layout(project, chance):
    width, height = random_side(chance), random_side(chance)
    directions = chance.choice([[chance.choice(COMPASS)], COMPASS[::2], COMPASS[1::2], COMPASS,
                                COMPASS])
    project.catalog.update(cell={"width": width, "height": height},
                           pivot={"x": chance.randint(0, width), "y": chance.randint(0, height)},
                           directions=chance.sample(directions, len(directions)))
    art = {}
    for number, (name, layout) in enumerate(FORMS):
        frames = chance.choice([1, len(directions), chance.randint(1, 12)])
        cells = random_cells(chance, (len(directions), frames, height, width))
        art[f"form{number}"] = cells
        project.add_clip(f"form{number}", "walk", cells, "art/{kind}/" + name, layout,
                         first_frame=chance.choice([0, 1, 95]))

    for layout in chance.sample(LAYOUTS, 3):
        project.catalog["output"] = {"layout": layout}
        project.run("sync")
        for kind, cells in art.items():
            assert_array_equal(project.cells(kind), cleared(cells), f"{kind} as a {layout}")

    # The sheets are now the sources.
    sheets = {kind: project.sheet_path(f"{kind}_walk").read_bytes() for kind in art}
    (project.root / "generated/sheets").rename(project.root / "packed")
    for species in project.catalog["species"].values():
        species["clips"]["walk"]["source"]["path"] = "packed/{kind}_{clip}.png"
    project.run("sync")
    assert {kind: project.sheet_path(f"{kind}_walk").read_bytes() for kind in art} == sheets
