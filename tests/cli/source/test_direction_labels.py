"""Directions that files name in other ways than by the compass."""

import pytest
import yaml

from support.built import assert_built, refusal, speckles, standing_on
from support.creatures import COMPASS
from support.sheets import write_png
from support.windows import nameable

DEGREES = {270: "s", 225: "sw", 180: "w", 135: "nw", 90: "n", 45: "ne", 0: "e", 315: "se"}
FOUR = ["s", "w", "n", "e"]


def write(project, pattern, labels, cells, **keys):
    project.catalog["species"]["imp"] = {}
    project.catalog["source"] = {"path": pattern, **keys}
    for label, strip in zip(labels, cells):
        for frame, pixels in enumerate(strip):
            write_png(project.root / pattern.format(direction=label, frame=frame), pixels)


@pytest.mark.parametrize("directions, labels, mapping", [
    (COMPASS, list(DEGREES), DEGREES),
    (COMPASS, [f"{angle:03}" for angle in DEGREES], DEGREES),
    (FOUR, ["down", "left", "up", "right"], None),
    (FOUR, ["Front", "LEFT", "Back", "Right"], None),
    (["sw", "nw", "ne", "se"], ["down_left", "UpLeft", "back right", "front-right"], None),
    (FOUR, ["down", "right", "up", "left"], {"left": "e", "right": "w"}),
    (FOUR, ["down", "right", "up", "left"], {"w": "e", "e": "w"}),
    (FOUR, ["s", "e", "n", "d"], {"e": "w", "d": "e"}),
    (FOUR, ["Süd", "west", "NORD", "ost"], {"SÜD": "s", "nord": "n", "ost": "e"}),
])
@pytest.mark.parametrize("pattern",
                         ["art/{direction}/{frame}.png", "art/w_{direction}_{frame}.png"])
def test_each_label_finds_its_direction(project, pattern, directions, labels, mapping):
    cells = speckles(len(labels), 4, 48, 56, border=22)
    project.catalog["directions"] = list(directions)
    write(project, pattern, labels, cells, directions=mapping)
    project.run("sync")
    assert_built(project, "imp_walk", standing_on((24, 47), directions, cells))


def test_plain_words_give_way_to_compass_names(project):
    cells = speckles(5, 4, 48, 56, border=22)
    project.catalog["directions"] = FOUR
    write(project, "{direction}_{frame}.png", [*FOUR, "front"], cells)
    project.run("sync")
    assert_built(project, "imp_walk", standing_on((24, 47), FOUR, cells))


def test_a_missing_direction_is_asked_for_by_its_label(project):
    write(project, "{direction}/{frame}.png", list(DEGREES)[:7], project.draw(), directions=DEGREES)
    error = refusal(project)
    assert error["file"] == "315/{frame}.png" and "facing SE" in error["message"]


def test_an_inherited_mapping_serves_a_clip_of_fewer_directions(project):
    cells = speckles(2, 4, 48, 56, border=22)
    write(project, "{direction}_{frame}.png", ["w", "nw"], cells, directions={"w": "nw", "nw": "w"})
    project.catalog["species"]["imp"]["directions"] = ["w"]
    project.run("sync")
    assert_built(project, "imp_walk", standing_on((24, 47), "w", cells[1:]))


@pytest.mark.parametrize("name", [str, nameable("{}: deg").format])
def test_the_fix_for_a_swap_keeps_the_labels(project, name):
    mapping = {name(angle): direction for angle, direction in DEGREES.items()}
    cells = project.draw("hound")
    write(project, "{direction}/{frame}.png", list(mapping), cells[[0, 1, 3, 2, 4, 5, 6, 7]],
          directions=mapping)
    [fix] = [finding["fix"] for finding in project.findings() if finding["fix"]]
    assert fix["directions"] == {**mapping, name(180): "nw", name(135): "w"}
    text = project.run("build", status=1).stdout
    pasted = yaml.safe_load(next(line for line in text.splitlines() if "source: {" in line))
    project.catalog["source"].update(pasted["source"])
    assert project.findings() == []
    assert_built(project, "imp_walk", standing_on((24, 47), COMPASS, cells))


def test_a_word_that_a_compass_name_rules_out_is_named_in_the_hint(project):
    project.catalog["directions"] = FOUR
    project.catalog["clips"] = {"walk": {"frames": 1}}
    write(project, "art/{direction}_{frame}.png", ["s", "left", "up", "right"],
          speckles(4, 1, 48, 56))
    assert "left_0.png' is ignored because" in refusal(project)["hint"]
    project.catalog["source"]["directions"] = {"left": "w", "up": "n", "right": "e"}
    project.run("pack")


def test_unknown_labels_get_the_advice_to_map_them(project):
    write(project, "{direction}/{frame}.png", list(DEGREES), project.draw())
    assert "map their labels" in refusal(project)["hint"]
