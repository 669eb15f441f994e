"""What `init` says to someone who gives it the wrong option, or art that it cannot read whole."""

import numpy as np
import pytest

from support.art_trees import (CELL, assert_builds_to, cast, doubts, draw, init_from, lay_out,
                               refusal)
from support.creatures import COMPASS
from support.sheets import to_sheet, write_png

NAMED = "{kind}/{clip}_{d}_{f}.png"
NUMBERED = "{kind}_{clip}_{i}_{f}.png"


@pytest.fixture
def folder(project):
    project.catalog = None
    return project.root / "art"


@pytest.mark.parametrize("paths, labels", [
    (NUMBERED, "01234567"), (NAMED, [str(45 * step) for step in range(8)])])
def test_too_few_directions_are_refused(project, folder, paths, labels):
    lay_out(folder, cast(clips=(("walk", 6),)), paths, directions=labels)
    assert "gives 4 directions, but the files seem to have 8; list all" in refusal(
        project, "--directions", "n,e,s,w")


def test_more_directions_than_the_files_name_are_refused(project, folder):
    lay_out(folder, cast(directions=tuple("swne")), NAMED, directions="swne")
    assert "gives 8 directions, but the files seem to have 4; leave out" in refusal(
        project, "--directions", "8")


@pytest.mark.parametrize("drawn, listed", [(COMPASS, COMPASS[::2]), (COMPASS[::2], COMPASS)])
def test_as_many_directions_as_there_are_frames_are_a_doubt(project, folder, drawn, listed):
    lay_out(folder, cast(clips=(("walk", len(listed)),), directions=drawn), NUMBERED)
    report, _ = init_from(project, "--directions", ",".join(listed))
    assert f"list all {len(drawn)}" in doubts(report)["pattern"]


@pytest.mark.parametrize("own, kind", [("Goblin", "goblin"), ("goblin_v2", "goblin_v2")])
def test_one_species_may_repeat_its_name_in_its_clips(project, folder, own, kind):
    lay_out(folder, cast(["goblin"]), own + "/{kind}_{clip}_{d}_{f}.png")
    wolf = {key: cells for key, cells in cast().items() if key[0] == "wolf"}
    lay_out(folder, wolf, "{kind}/{clip}_{d}{f:03}.png")

    assert not init_from(project)[0]["doubts"]
    assert_builds_to(project, cast([kind, "wolf"]))


def test_a_single_clip_that_starts_with_its_species_keeps_its_name(project, folder):
    art = cast(["fire", "wolf"])
    lay_out(folder, art | {("fire", "fire_breath"): art["fire", "attack"]}, NAMED)
    assert "fire_breath" in init_from(project)[1]["clips"]


def test_files_that_are_left_out_are_counted_once(project, folder):
    lay_out(folder, cast(), NAMED)
    write_png(folder / "imp/old/walk_s_0.png", draw("hound", "walk", 1)[0, 0])
    for name in ("notes.txt", "licence.txt"):
        (folder / name).write_text("text")

    output = project.run("init", "--from", "art").stdout

    assert "1 image is left out" in output and "its own `source: {path: ...}`" in output
    assert "2 other files ignored" in output


def test_a_sheet_of_several_clips_is_sent_to_its_guide(project, folder):
    write_png(folder / "knight.png", np.vstack(
        [to_sheet(draw("biped", clip, 8)[::2], "grid") for clip in ("walk", "attack", "death")]))
    assert "guide/from-a-sheet.md" in refusal(project)
    assert "guide/from-a-sheet.md" in doubts(init_from(project, *CELL)[0])["layout"]


def test_running_again_is_said_to_need_the_catalog_deleted(project, folder):
    lay_out(folder, cast(), NUMBERED)
    assert project.run("init", "--from", "art").stdout.count("delete catalog.yaml first") == 1
    assert "delete this catalog first" in project.run("init", "--from", "art", status=2).stderr


def test_a_file_is_not_a_folder(project, folder):
    write_png(folder / "sheet.png", draw("hound", "walk", 1)[0, 0])
    said = project.run("init", "--from", "art/sheet.png", status=2).stderr
    assert "this is a file" in said and "--from art\n" in said


def test_the_sample_mentions_from_only_in_a_folder_that_held_files(project, folder):
    lay_out(folder, cast(), NAMED)
    assert "init --from" in project.run("init", "art").stdout
    assert "init --from" not in project.run("init", "new").stdout


def test_a_pattern_that_starts_with_the_art_folder(project, folder):
    lay_out(folder, cast(), NAMED)
    assert "leave out `art/`" in refusal(
        project, "--pattern", "art/{kind}/{clip}_{direction}_{frame}.png")
    assert "leave out" not in refusal(project, "--pattern", "{kind}.png")
