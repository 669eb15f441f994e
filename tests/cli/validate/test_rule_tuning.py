"""Cases on each side of the tuning constants of rules. scripts/mutate.py finds those with none."""

import pytest

from support.blocks import pillar


def grey(lightness):
    """The grey of this Oklab lightness, which is 100 times the cube root of its linear light."""
    return round(255 * (1.055 * (lightness / 100) ** (3 / 2.4) - 0.055))


def palette_findings(project, swatch, *clips):
    """Each clip is all of one grey, and so is the palette. Greys are given by lightness."""
    project.catalog["clips"] = {f"clip{index}": {"frames": 4} for index in range(len(clips))}
    project.catalog["species"]["ogre"] = {
        "identity": {"palette": {"skin": "#" + f"{grey(swatch):02x}" * 3}}}
    for index, lightness in enumerate(clips):
        cells = pillar()
        cells[..., :3] = grey(lightness)
        project.add_clip("ogre", f"clip{index}", cells)
    return project.findings(rule="palette")


@pytest.mark.parametrize("swatch, within, beyond", [(100, 46, 44), (50, 67, 69), (100, 24, 26)],
                         ids=["shade to half", "light to 1.26 times", "outline under 25"])
def test_a_colour_may_be_shaded_lit_or_an_outline(project, swatch, within, beyond):
    assert [f["asset"] for f in palette_findings(project, swatch, within, beyond)] == ["ogre_clip1"]


@pytest.mark.parametrize("second, count", [(39, 1), (42, 2)])
def test_strays_within_half_the_distance_are_one_colour(project, second, count):
    # Light takes the first as far as 37.8.
    assert len(palette_findings(project, 100, 30, second)) == count


@pytest.mark.parametrize("times_the_limit, severity", [(1.9, "warning"), (2.1, "error")])
def test_a_swap_of_opposite_views_is_an_error_from_twice_the_limit(project, times_the_limit,
                                                                   severity):
    project.add_clip("hound", "walk", project.draw("hound")[[4, 1, 2, 3, 0, 5, 6, 7]])
    [finding] = project.findings()
    project.catalog["rules"] = {"mirror-pairs": {"swap_gain": finding["value"] / times_the_limit}}
    assert [finding["severity"] for finding in project.findings()] == [severity]


def test_a_spider_with_its_sides_swapped_is_caught_though_they_look_alike(project):
    project.add_clip("spider", "walk", project.draw("spider")[[0, 1, 6, 3, 4, 5, 2, 7]])
    [finding] = project.findings()
    assert "W and E look swapped" in finding["message"]


def test_a_reversal_is_caught_by_outline_alone_in_a_creature_of_one_colour(project):
    cells = project.draw("biped")[[0, 7, 6, 5, 4, 3, 2, 1]]
    cells[..., :3] = 100
    project.add_clip("shade", "walk", cells)
    [finding] = project.findings()
    assert "look reversed" in finding["message"]
