"""`init --from` on directions in degrees or in words, and on sets of any size."""

import numpy as np
import pytest

from support.art_trees import (CELL, assert_builds_to, assert_frames_stand, cast, doubts, draw,
                               init_from, lay_out, refusal, standing)
from support.creatures import COMPASS
from support.sheets import to_sheet, write_png

FLAT = "{kind}_{clip}_{d}_{f}.png"
SIX = ("sw", "w", "nw", "ne", "e", "se")


def angles(zero, clockwise):
    """The label of each direction of COMPASS, which runs clockwise on the screen."""
    steps = [(slot - COMPASS.index(zero)) * (1 if clockwise else -1) for slot in range(8)]
    return [f"{step % 8 * 45:03}" for step in steps]


def lay_out_labelled(project, art, paths, labels):
    lay_out(project.root / "art", art, paths, directions=labels)


@pytest.mark.parametrize("paths", [FLAT, "{kind}/{clip}/{d}/{f}.png"])
@pytest.mark.parametrize("zero, clockwise", [("e", False), ("n", True), ("s", True)])
def test_the_art_shows_where_degrees_start(project, paths, zero, clockwise):
    lay_out_labelled(project, cast(), paths, angles(zero, clockwise))

    report, _ = init_from(project)

    assert f"0 degrees is assumed to face {zero.upper()}," in doubts(report)["directions"]
    assert_builds_to(project, cast())


def test_directions_lists_degrees_from_the_least_up(project):
    lay_out_labelled(project, cast(), FLAT, angles("w", True))

    report, _ = init_from(project, "--directions", "w,nw,n,ne,e,se,s,sw")

    assert not report["doubts"]
    assert_builds_to(project, cast())


def test_a_pattern_matches_degrees(project):
    lay_out_labelled(project, cast(), FLAT, angles("e", False))
    init_from(project, "--pattern", "{kind}_{clip}_{direction}_{frame}.png")
    assert_builds_to(project, cast())


def test_steps_of_sixty_degrees_are_six_directions(project):
    art = cast(directions=SIX)
    lay_out_labelled(project, art, FLAT, ["240", "180", "120", "60", "0", "300"])
    init_from(project)
    assert_frames_stand(project, standing(art, directions=SIX))


def test_views_between_the_eight_are_left_out_with_a_doubt(project):
    labels = angles("e", False)
    lay_out_labelled(project, cast(), FLAT, labels)
    lay_out_labelled(project, cast(), FLAT, [f"{int(label) + 22:03}" for label in labels])

    report, _ = init_from(project)

    assert "between" in doubts(report)["files"]
    assert_builds_to(project, cast())


@pytest.mark.parametrize("labels, drawn, packed", [
    (("down", "left", "up", "right"), COMPASS[::2], COMPASS[::2]),
    (("Front", "Left", "Back", "Right"), COMPASS[::2], COMPASS[::2]),
    (("down", "down_left", "left", "UpLeft", "up", "up-right", "right", "downright"), COMPASS,
     COMPASS),
    (("down", "side", "up"), ("s", "e", "n"), COMPASS[::2]),
    (("left", "right"), ("w", "e"), ("w", "e")),
    (SIX, SIX, SIX)])
def test_directions_may_be_any_set_in_the_words_of_the_screen(project, labels, drawn, packed):
    clips = (("attack", 3), ("hit", 2))
    lay_out_labelled(project, cast(clips=clips, directions=drawn), FLAT, labels)

    report, _ = init_from(project)

    assert ("directions" in doubts(report)) == ("side" in labels)
    assert_frames_stand(project, standing(cast(clips=clips, directions=packed), directions=packed))


def test_a_word_of_the_screen_is_part_of_a_name_where_the_compass_is_used(project):
    art = cast(clips=(("walk", 4), ("hit_back", 2)))
    lay_out(project.root / "art", art, FLAT)
    init_from(project)
    assert_builds_to(project, art)


def test_six_numbered_directions_need_their_order(project):
    art = cast(directions=SIX)
    lay_out(project.root / "art", art, "{kind}/{clip}/{i}/{f}.png")
    init_from(project, "--directions", ",".join(SIX))
    assert_frames_stand(project, standing(art, directions=SIX))


@pytest.mark.parametrize("paths", [FLAT, "{kind}_{clip}_{f}.png"])
def test_clips_and_species_may_have_fewer_directions(project, paths):
    idle = cast(clips=[("idle", 2)], directions=("s",))
    four = {("rat", "walk"): draw("spider", "walk", 4, directions=COMPASS[::2])}
    lay_out(project.root / "art", cast(), FLAT)
    lay_out(project.root / "art", idle, paths)
    lay_out(project.root / "art", four, FLAT, directions=COMPASS[::2])

    report, catalog = init_from(project)

    assert catalog["clips"]["idle"]["directions"] == ["s"]
    assert "rat_walk has only s, w, n, e" in doubts(report)["directions"]
    assert_frames_stand(project, standing(cast()) | standing(idle, directions="s")
                        | standing(four, directions="swne"))


@pytest.mark.parametrize("paths, layout", [(FLAT, None), ("{kind}_{clip}_{d}.png", "row")])
def test_a_clips_sheet_beside_its_directions_is_left_out(project, paths, layout):
    lay_out(project.root / "art", cast(), paths, layout)
    lay_out(project.root / "art", cast(), "{kind}_{clip}.png", "grid")

    said = doubts(init_from(project)[0])

    assert "files" in said and "directions" not in said
    assert_builds_to(project, cast())


def test_a_lost_north_is_named(project):
    lay_out(project.root / "art", cast(), FLAT)
    for path in project.root.glob("art/wolf_walk_n_*"):
        path.unlink()
    assert "wolf_walk" in refusal(project)


@pytest.mark.parametrize("rows", ["swne", "swen", "snwe"])
def test_mirror_images_give_the_order_of_four_rows_and_one_row_is_one_direction(project, rows):
    art = cast(clips=(("walk", 6), ("attack", 3)), directions=tuple(rows))
    death = cast(clips=[("death", 8)], directions=("s",))
    lay_out(project.root / "art", art | death, "{kind}/{clip}.png", "grid")

    report, _ = init_from(project, *CELL)

    assert ", ".join(rows) in doubts(report)["directions"]
    assert_frames_stand(project, standing(art, directions=rows) | standing(death, directions="s"))


@pytest.mark.parametrize("paths, kinds", [
    ("{kind}/as_{kind}0/{clip}/{d}/{f}.png", ["goblin"]),
    ("{kind}/as_{kind}0/{clip}/{d}/{f}.png", ["goblin", "wolf"]),
    ("{kind}/64x64/{clip}/{d}/{f}.png", ["goblin"]),
    ("{kind}/export/{clip}/{d}/{f}.png", ["goblin"])])
def test_a_folder_that_says_nothing_is_no_species(project, paths, kinds):
    lay_out(project.root / "art", cast(kinds), paths)
    init_from(project)
    assert_builds_to(project, cast(kinds))


def test_two_folders_may_name_a_species_together(project):
    lay_out(project.root / "art", cast(("orc/red", "orc/blue", "imp/red")),
            "{kind}/{clip}/{d}{f}.png")
    init_from(project)
    assert_builds_to(project, cast(("orc_red", "orc_blue", "imp_red")))


@pytest.mark.parametrize("frames, options", [(6, ()), (5, ()), (6, (*CELL, "--pivot", "24,47"))])
def test_strips_may_wrap_into_grids(project, frames, options):
    art = cast(clips=[("walk", frames)])
    for (kind, clip), cells in art.items():
        for direction, view in zip(COMPASS, cells):
            grid = np.concatenate([view, 0 * view])[:6].reshape(2, 3, *view.shape[1:])
            write_png(project.root / f"art/{kind}/{clip}_{direction}_1.png", to_sheet(grid, "grid"))

    report, catalog = init_from(project, *options)

    assert catalog["source"]["columns"] == 3 and ("cell" in doubts(report)) != bool(options)
    assert_builds_to(project, art)


def test_strips_of_four_by_four_are_not_rpg_maker_sheets(project):
    art = cast(clips=[("walk", 16)], directions=("s", "n"))
    for (kind, _), cells in art.items():
        for direction, view in zip("sn", cells):
            write_png(project.root / f"art/{kind}_walk_{direction}.png",
                      to_sheet(view.reshape(4, 4, *view.shape[1:]), "grid"))
    init_from(project)
    assert_frames_stand(project, standing(art, directions="sn"), slack=(0, 2))


def test_counts_that_differ_by_species_are_left_to_the_art(project):
    art = {(plan, "walk"): draw(plan, "walk", frames)
           for plan, frames in (("biped", 4), ("hound", 6), ("spider", 3))}
    lay_out(project.root / "art", art, FLAT)

    _, catalog = init_from(project)

    assert catalog["clips"]["walk"]["frames"] == "auto" and not any(catalog["species"].values())
    assert_builds_to(project, art)
