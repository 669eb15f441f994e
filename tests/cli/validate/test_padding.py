"""Blank pixels round the art change no verdict, value, limit or fix."""

import copy

import numpy as np
import pytest
import yaml

from support.chance import seeded
from support.creatures import COMPASS, PLANS, creature
from support.project import Project
from support.sheets import read_png, shifted, to_cells

CLIPS = {"walk": 3, "attack": 2, "hit": 1}
MOVE = 6  # the furthest that a fault moves art
# A fix that would cut the art is not offered, so even the smaller cell has room for any.
ROOM = 3 * MOVE
# These measure the cell itself.
OF_THE_CELL = ("edge-clearance", "texture-size")
GAMES = ["real-art", "games/7kaa", "games/freedoom", "games/lpc", "games/unknown-horizons"]


def padded(cells, left, top, right, bottom):
    return np.pad(cells, ((0, 0), (0, 0), (top, bottom), (left, right), (0, 0)))


def random_fault(chance, count):
    """A function that spoils a clip of `count` directions."""
    one, other = chance.randrange(count), chance.randrange(count)
    x, y = (chance.choice([-1, 1]) * chance.randint(2, MOVE) for _ in "xy")
    views = np.arange(count)
    only_one = (views == one).reshape(-1, 1, 1, 1, 1)
    return chance.choice([
        lambda cells: cells[[{one: other, other: one}.get(view, view) for view in views]],
        lambda cells: cells[(views + one) % count],
        lambda cells: cells[-views],
        lambda cells: shifted(cells, x=x),
        lambda cells: shifted(cells, y=y),
        lambda cells: shifted(cells, y=-abs(y)),
        lambda cells: np.where(only_one, shifted(cells, x, y), cells),
    ])


def add_roomy(roster, kind, clips, pivot, chance, spoil):
    """Crops a species to its art and pivot, gives it ROOM, and spoils one clip or all."""
    used = np.any([cells[..., 3].any(axis=(0, 1)) for cells in clips.values()], axis=0)
    (top, bottom), (left, right) = ((min(at.min(), centre), max(at.max() + 1, centre))
                                    for at, centre in zip(np.nonzero(used), pivot[::-1]))
    clips = {clip: padded(cells[:, :, top:bottom, left:right], *[ROOM] * 4)
             for clip, cells in clips.items()}
    if spoil:
        fault = random_fault(chance, len(next(iter(clips.values()))))
        for clip in chance.choice([list(clips), *([clip] for clip in clips)]):
            clips[clip] = fault(clips[clip])
    roster[kind] = clips, (int(pivot[0] - left) + ROOM, int(pivot[1] - top) + ROOM)


def verdicts(root, catalog, roster, padding, described):
    """The findings by asset, and the measures of the assets in `described`."""
    project = Project(root)
    project.catalog = copy.deepcopy(catalog)
    for kind, (clips, (x, y)) in roster.items():
        for clip, cells in clips.items():
            left, top, *_ = sides = padding[kind, clip]
            cells = padded(cells, *sides)
            project.add_clip(kind, clip, cells)
            project.catalog["species"][kind].setdefault("clips", {}).setdefault(clip, {}).update(
                cell={"width": cells.shape[3], "height": cells.shape[2]},
                pivot={"x": x + left, "y": y + top})
    found = {}
    for finding in project.findings():
        left, top, *_ = padding[tuple(finding["asset"].rsplit("_", 1))]
        finding["marks"] = [{**mark, "x": mark["x"] - left, "y": mark["y"] - top}
                            for mark in finding["marks"]]
        found.setdefault(finding["asset"], []).append(
            {key: value for key, value in finding.items() if key not in ("file", "line", "place")})
    measures = {asset: [measure for measure in project.json("describe", asset)["measures"]
                        if measure["rule"] not in OF_THE_CELL] for asset in described}
    return found, measures


def assert_padding_changes_nothing(folder, catalog, roster, chance):
    """Returns the rules that fired. Some species have one cell, and some have one for each clip."""
    def sides():
        return [chance.choice([0, 1, chance.randint(2, 20), chance.randint(21, 70)])
                for _ in range(4)]

    padding = {}
    for kind, (clips, _) in roster.items():
        shared = sides() if chance.random() < 0.7 else None
        padding |= {(kind, clip): shared or sides() for clip in clips}
    described = [f"{kind}_{chance.choice(list(clips))}" for kind, (clips, _) in roster.items()]
    before = verdicts(folder / "plain", catalog, roster, dict.fromkeys(padding, [0] * 4), described)
    after = verdicts(folder / "padded", catalog, roster, padding, described)
    for was, now in zip(before, after):
        for asset in sorted({*was, *now}):
            assert now.get(asset) == was.get(asset), asset
    return {finding["rule"] for findings in before[0].values() for finding in findings}


@seeded(1)
@pytest.mark.parametrize("directions, count", [
    (COMPASS, 24), (COMPASS[::2], 12), (("sw", "w", "nw", "ne", "e", "se"), 10), (("w",), 10)],
    ids=["eight", "four", "six", "one"])
def test_padding_changes_nothing_in_drawn_art(tmp_path, chance, directions, count):
    catalog = {"clips": {clip: {"frames": frames} for clip, frames in CLIPS.items()},
               "directions": list(directions), "source": {"path": "art/{kind}/{clip}.png"},
               "species": {}}
    roster = {}
    for number in range(count):
        plan, cell = chance.choice(list(PLANS)), chance.choice([(36, 42), (48, 56), (72, 84)])
        pivot = cell[0] // 2, cell[1] * 47 // 56
        clips = {clip: creature(plan, clip, frames, cell, pivot, directions)
                 for clip, frames in CLIPS.items()}
        add_roomy(roster, f"beast{number}", clips, pivot, chance, spoil=number % 4 > 0)
        catalog["species"][f"beast{number}"] = {"flying": plan == "bat"}
    rules = assert_padding_changes_nothing(tmp_path, catalog, roster, chance)
    assert rules - {"silhouette-iou"}


@seeded(1)
@pytest.mark.parametrize("game", GAMES)
def test_padding_changes_nothing_in_shipped_games_art(tmp_path, corpus, chance, game):
    """Every other species is spoiled, and more seeds reach more of them."""
    source = Project(tmp_path / "source")
    catalog = source.catalog = yaml.safe_load((corpus / game / "catalog.yaml").read_bytes())
    kinds = chance.sample(list(catalog["species"]), min(6, len(catalog["species"])))
    roster = {}
    for number, kind in enumerate(kinds):
        own = catalog["species"][kind].get("clips", {})
        clips = {clip: to_cells(read_png(corpus / game / f"art/{kind}/{clip}.png"), "column",
                                source.cell, len(source.directions),
                                source.setting(kind, clip, "frames"))
                 for clip in catalog["clips"] if own.get(clip) is not False}
        add_roomy(roster, kind, clips, source.pivot, chance, spoil=number % 2)
    catalog["species"] = {kind: {key: value for key, value in catalog["species"][kind].items()
                                 if key != "variant_of"} for kind in kinds}
    catalog["rules"] = {"texture-size": "off"}
    assert_padding_changes_nothing(tmp_path, catalog, roster, chance)
