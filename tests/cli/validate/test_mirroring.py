"""No rule favours left or right: art seen in a mirror gets the same verdicts, mirrored."""

import copy
import functools
import random

import numpy as np
import pytest
import yaml

from support.chance import seeded
from support.creatures import COMPASS, PLANS, chain, draw, pose
from support.project import Project
from support.sheets import read_png, shifted, to_cells

CLIPS = {"walk": 3, "attack": 2, "hit": 1}
CANVASES = [((48, 56), (24, 47)), ((53, 56), (25, 47)), ((200, 64), (103, 54))]
# With limits this tight, correct art has findings too, and they show the values that were measured.
TIGHT = {"floor-line": {"limit": 0.5, "gap": 0, "sunk": 0}, "rose-centering": {"limit": 0},
         "mirror-pairs": {"limit": 1}, "direction-shift": {"limit": 0.6},
         "edge-clearance": {"limit": 12}}


def opposite_hand(direction):
    return direction and COMPASS[-COMPASS.index(direction)]


@functools.cache
def armed(plan, canvas):
    """A club makes it lopsided. Of two mirror-image readings of even art, either is as good."""
    chance = random.Random(f"{plan}{canvas}")
    club = chain((6, 2, 16), [chance.uniform(*span) for span in ((7, 14), (3, 11), (9, 30))], 1.7)
    return {clip: np.array([[draw(pose(plan, clip, (frame + 0.25) / frames) + club, direction,
                                  *canvas) for frame in range(frames)] for direction in COMPASS])
            for clip, frames in CLIPS.items()}


def random_fault(chance):
    """A function that spoils a clip of all 8 directions."""
    one, other = chance.sample(range(8), 2)
    x, y = chance.randint(-4, 4), chance.randint(-4, 4)
    only_one = (np.arange(8) == one).reshape(8, 1, 1, 1, 1)
    return chance.choice([
        lambda cells: cells[[{one: other, other: one}.get(d, d) for d in range(8)]],
        lambda cells: cells[[(d + one) % 8 for d in range(8)]],
        lambda cells: cells[[(one - d) % 8 for d in range(8)]],
        lambda cells: cells[[other if d == one else d for d in range(8)]],
        lambda cells: shifted(cells, x=x),
        lambda cells: shifted(cells, y=y),
        lambda cells: np.where(only_one, shifted(cells, x=x), cells),
        lambda cells: np.where(only_one, shifted(cells, x, y), cells),
        lambda cells: cells * ~only_one,
    ])


def spoiled(art, chance):
    art = dict(art)
    for _ in range(chance.choice([0, 1, 1, 2])):
        fault = random_fault(chance)
        for clip in chance.choice([list(art), [chance.choice(list(art))]]):
            art[clip] = fault(art[clip])
    return art


def findings_of(root, catalog, art, mirrored):
    """The catalog's directions are mirrored with the art, so "the first of them" is too."""
    project = Project(root)
    project.catalog = copy.deepcopy(catalog)
    rows = [COMPASS.index(direction) for direction in project.directions]
    if mirrored:
        project.catalog["directions"] = [opposite_hand(each) for each in project.directions]
        project.catalog["pivot"]["x"] = project.cell[0] - project.pivot[0]
    for kind, clips in art.items():
        for clip, cells in clips.items():
            project.add_clip(kind, clip, cells[rows, :, :, ::-1 if mirrored else 1])
    return project.findings()


def mirrored_offset(offset):
    return {key if key in ("x", "y") else opposite_hand(key):
            -value if key == "x" else value if key == "y" else mirrored_offset(value)
            for key, value in offset.items()}


def mirrored_finding(finding):
    fix = finding["fix"] and dict(finding["fix"])
    if fix and "directions" in fix:
        fix["directions"] = [opposite_hand(direction) for direction in fix["directions"]]
    if fix and "offset" in fix:
        fix["offset"] = mirrored_offset(fix["offset"])
    return {**finding, "direction": opposite_hand(finding["direction"]), "fix": fix}


def essence(finding):
    fields = {key: finding.get(key) for key in ("asset", "rule", "severity", "direction", "frame",
                                                "value", "limit", "fix", "fix_scope")}
    # These name the first, by the compass, of the directions that their fix or message lists.
    if finding["rule"] in ("mirror-pairs", "direction-order") or "; " in finding["message"] and (
            finding["rule"] == "direction-shift"):
        del fields["direction"]
    return fields


def assert_mirror_keeps_verdicts(folder, catalog, art):
    expected = [essence(mirrored_finding(finding))
                for finding in findings_of(folder / "plain", catalog, art, False)]
    found = [essence(finding) for finding in findings_of(folder / "mirrored", catalog, art, True)]
    # A sum that is taken in another order may round the other way in its last decimal.
    for finding in expected:
        finding["value"] = pytest.approx(finding["value"], abs=0.0011)
    assert [each for each in found if each not in expected] == [
        each for each in expected if each not in found]
    assert len(found) == len(expected)
    return {finding["rule"] for finding in found}


def catalog_for(canvas, art, chance):
    (width, height), (x, y) = canvas
    return {"cell": {"width": width, "height": height}, "pivot": {"x": x, "y": y},
            "clips": {clip: {"frames": frames} for clip, frames in CLIPS.items()},
            "source": {"path": "art/{kind}/{clip}.png"}, "directions": chance.sample(COMPASS, 8),
            "rules": {"silhouette-iou": {"note": 0.6}},
            "species": {kind: {"rules": TIGHT} if chance.random() < 0.3 else {} for kind in art}}


@seeded(1)
@pytest.mark.parametrize("canvas, directions, count", [
    (CANVASES[0], None, 60), (CANVASES[1], None, 30), (CANVASES[2], None, 15),
    (CANVASES[0], ["s", "w", "n", "e"], 15), (CANVASES[0], ["sw", "nw", "ne", "se"], 15),
    (CANVASES[0], ["w"], 15)], ids=["usual", "odd", "wide", "four", "diagonals", "one"])
def test_mirrored_art_gets_mirrored_verdicts(tmp_path, chance, canvas, directions, count):
    art = {f"beast{number}": spoiled(armed(chance.choice(list(PLANS)), canvas), chance)
           for number in range(count)}
    catalog = catalog_for(canvas, art, chance)
    catalog["directions"] = directions or catalog["directions"]
    rules = assert_mirror_keeps_verdicts(tmp_path, catalog, art)
    assert rules >= {"floor-line", "silhouette-iou"}
    assert count < 60 or rules >= {"mirror-pairs", "rose-centering", "direction-order",
                                   "direction-shift", "edge-clearance"}


@seeded(1)
def test_mirrored_real_art_gets_mirrored_verdicts(tmp_path, corpus, chance):
    source = Project(tmp_path / "source")
    source.catalog = yaml.safe_load((corpus / "real-art/catalog.yaml").read_bytes())
    art = {}
    for kind, species in source.catalog["species"].items():
        clips = {clip: to_cells(read_png(corpus / f"real-art/art/{kind}/{clip}.png"), "column",
                                source.cell, 8, source.setting(kind, clip, "frames"))
                 for clip in source.catalog["clips"]}
        art[kind] = spoiled(clips, chance)
        species["rules"] = TIGHT if chance.random() < 0.3 else {}
    assert "floor-line" in assert_mirror_keeps_verdicts(tmp_path, source.catalog, art)
