"""`texture-size`, which goes by the catalog alone: none of these projects has any art."""

import pytest


def oversized(project, frames, layout="column", **settings):
    project.catalog["clips"]["walk"]["frames"] = frames
    project.catalog["species"].setdefault("imp", {})
    project.catalog.update(output={"layout": layout}, **settings)
    return project.findings("validate", rule="texture-size")


@pytest.mark.parametrize("layout, most, side, hint", [
    ("column", 8, 4608, "layout: grid"), ("row", 16, 4352, "layout: grid"),
    ("grid", 128, 4128, "fewer frames (at most 128)")])
def test_a_side_of_4096_passes_and_one_frame_more_warns(project, layout, most, side, hint):
    project.catalog.update(cell={"width": 32, "height": 64}, pivot={"x": 16, "y": 60})
    assert oversized(project, most, layout) == []
    [finding] = oversized(project, most + 1, layout)
    assert (finding["severity"], finding["value"], finding["limit"]) == ("warning", side, 4096)
    assert finding["file"] == "catalog.yaml" and hint in finding["hint"]


@pytest.mark.parametrize("frames, limit, hint", [
    (85, 4080, "layout: grid"), (85, 4079, "fewer frames (at most 9)"), (2, 447, "smaller cell")])
def test_the_hint_names_the_grid_only_where_it_fits(project, frames, limit, hint):
    [finding] = oversized(project, frames, rules={"texture-size": {"limit": limit}})
    assert hint in finding["hint"] and ("grid" in finding["hint"]) == ("grid" in hint)


def test_one_layout_gives_one_finding_for_clips_of_any_length(project):
    project.catalog["clips"].update(hit={"frames": 9}, death={"frames": 12})
    project.catalog["species"] = {"imp": {}, "orc": {}, "elf": {"rules": {"texture-size": "off"}}}
    [finding] = oversized(project, 10)
    assert finding["asset"] == "imp_walk" and "3 more assets" in finding["message"]
