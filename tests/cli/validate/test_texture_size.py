"""`texture-size`, which goes by the catalog alone: only the test of the atlas has any art."""

import copy
import re

import pytest
import yaml
from PIL import Image

from support.chance import seeded
from support.creatures import COMPASS
from support.mixed import add_noise

HD = {"cell": {"width": 480, "height": 560}, "pivot": {"x": 240, "y": 500}}


def limit(side):
    return {"texture-size": {"limit": side}}


def findings(project):
    return project.findings("validate", rule="texture-size")


def oversized(project, frames, layout="column", **settings):
    project.catalog["clips"]["walk"]["frames"] = frames
    project.catalog["species"].setdefault("imp", {})
    project.catalog.update({"output": {"layout": layout}, **settings})
    return findings(project)


def follow(project, finding, advice):
    """Edits the catalog as one of a hint's alternatives says, short of choosing a cell."""
    catalog, species = project.catalog, project.catalog["species"][finding["asset"].split("_")[0]]
    for key, value in re.findall(r"`(\w+): (.*?)`", advice):
        value = yaml.safe_load(value)
        if key == "output":
            kept = {} if "no `max_side`" in advice else catalog["output"]
            catalog["output"] = {**kept, **value}
        elif key == "limit":
            species["rules"] = limit(value)
        else:
            catalog["exports"] = [{"format": "json-hash", "path": "atlas.json", key: value}]
    if most := re.search(r"at most (\d+)", advice):
        species["clips"] = {"walk": {"frames": int(most[1])}}


@pytest.mark.parametrize("layout, most, side, hint", [
    ("column", 8, 4608, "layout: grid"), ("row", 16, 4352, "layout: grid"),
    ("grid", 128, 4128, "{layout: wrap, max_side: 4096}")])
def test_a_side_of_4096_passes_and_one_frame_more_warns(project, layout, most, side, hint):
    project.catalog.update(cell={"width": 32, "height": 64}, pivot={"x": 16, "y": 60})
    assert oversized(project, most, layout) == []
    [finding] = oversized(project, most + 1, layout)
    assert (finding["severity"], finding["value"], finding["limit"]) == ("warning", side, 4096)
    assert finding["file"] == "catalog.yaml" and hint in finding["hint"]


@pytest.mark.parametrize("side, hint", [
    (11520, "set `output: {layout: grid}`, which takes it from 480x107520 to 11520x4480"),
    (11519, "set `output: {layout: wrap}`, which takes it from 480x107520 to 8160x6720"),
    (8160, "set `output: {layout: wrap}`, which takes it from 480x107520 to 8160x6720"),
    (7280, "set `output: {layout: wrap, max_side: 7280}`, which takes it from 480x107520 to "
           "7200x7280"),
    (7279, "draw from an atlas, by adding an export with `max_size: 7279`"),
    (4096, "draw from an atlas, by adding an export with `max_size: 4096`; or, if your devices "
           "can load that size, give the rule `limit: 8192` and set `output: {layout: wrap}`"),
    (2048, "use fewer frames (at most 1) and `output: {layout: wrap, max_side: 2048}`"),
    (1024, "use a smaller cell")])
def test_the_hint_is_the_simplest_thing_that_fits_hd_art(project, side, hint):
    [finding] = oversized(project, 24, rules=limit(side), **HD)
    assert finding["hint"].startswith(hint)


def test_a_catalog_that_wraps_is_told_only_what_to_change(project):
    [finding] = oversized(project, 24, "wrap")
    assert finding["hint"].startswith("set `output: {layout: wrap, max_side: 4096}`")
    [finding] = oversized(project, 24, "wrap", **HD)
    assert finding["hint"].endswith("give the rule `limit: 8192`")


def test_one_layout_gives_one_finding_for_clips_of_any_length(project):
    project.catalog["clips"].update(hit={"frames": 9}, death={"frames": 12})
    project.catalog["species"] = {"imp": {}, "orc": {}, "elf": {"rules": {"texture-size": "off"}}}
    [finding] = oversized(project, 10)
    assert finding["asset"] == "imp_walk" and "3 more assets" in finding["message"]


def test_the_grid_is_not_named_where_it_would_make_another_sheet_too_wide(project):
    project.catalog["species"]["snake"] = {"directions": ["s"], "clips": {"walk": {"frames": 30}},
                                           "cell": {"width": 200, "height": 56}}
    [finding] = oversized(project, 10, pivot={"x": 24, "y": 47})
    follow(project, finding, finding["hint"])
    assert findings(project) == []


def test_a_cell_that_only_the_missing_art_could_give_is_not_guessed(project):
    assert oversized(project, 24, cell="auto", source={"path": "{direction}_{frame}.png"}) == []


def test_the_atlas_that_the_hint_names_can_be_built_and_excuses_only_what_needs_it(project):
    [finding] = oversized(project, 9, rules=limit(174))
    follow(project, finding, finding["hint"].split("; or")[0])
    add_noise(project)
    assert project.findings(rule="texture-size") == []
    pages = list(project.root.glob("atlas*.png"))
    assert pages and all(max(Image.open(page).size) <= 174 for page in pages)
    assert len(oversized(project, 1)) == 1
    assert len(oversized(project, 9, rules=limit(173))) == 1


@seeded(40)
def test_following_any_hint_clears_its_finding(project, chance):
    def side():
        return int(2 ** chance.uniform(7, 14.5))

    project.catalog.update(
        pivot={"x": 0, "y": 0}, rules=limit(side()),
        output=chance.choice([{"layout": name} for name in ("column", "row", "grid", "wrap")]
                             + [{"layout": "wrap", "max_side": 600 + side()}]))
    project.catalog["species"] = {f"k{index}": {
        "cell": {"width": chance.randint(8, 600), "height": chance.randint(8, 600)},
        "directions": list(COMPASS[:chance.choice([1, 4, 8])]),
        "clips": {"walk": {"frames": chance.randint(1, 80)}},
        "rules": chance.choice([{}, {}, limit(side())])} for index in range(chance.randint(1, 3))}
    project.catalog["species"]["k0"]["rules"] = {}
    while not (found := findings(project)):
        project.catalog["rules"]["texture-size"]["limit"] //= 2
    before = project.catalog
    for finding in found:
        for advice in finding["hint"].split("; or"):
            project.catalog = copy.deepcopy(before)
            follow(project, finding, advice)
            if advice == "use a smaller cell":
                for species in project.catalog["species"].values():
                    species["cell"] = {"width": 1, "height": 1}
                project.catalog["output"] = {"layout": "grid"}
            kind = finding["asset"].split("_")[0]
            assert project.findings("validate", kind, rule="texture-size") == [], advice
