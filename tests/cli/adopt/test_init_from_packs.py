"""`init --from` on art packs as they are published, with their copies, masks and oddities."""

import numpy as np
import pytest
from PIL import Image

from support.art_trees import (CELL, assert_frames_stand, cast, doubts, draw, init_from, lay_out,
                               refusal, standing)
from support.aseprite_files import Aseprite
from support.creatures import COMPASS
from support.sheets import to_sheet, write_png

DEGREES = dict(zip(COMPASS, (270, 225, 180, 135, 90, 45, 0, 315)))
# These creatures are seen from above, so their feet reach below the point that they stand on.
SLACK = (1, 7)


def test_frames_may_be_numbered_on_from_one_angle_to_the_next(project):
    art, number = cast(["goblin"], [("walk", 4), ("idle", 1)]), 17
    for (kind, clip), cells in art.items():
        for direction, view in zip(COMPASS, cells):
            for pixels in view:
                number += 1
                write_png(project.root / f"art/{kind}/{clip}/{DEGREES[direction]}/{number}.png",
                          pixels)
    init_from(project)
    assert_frames_stand(project, standing(art), SLACK)


def test_frames_numbered_in_steps_are_not_taken_for_species(project):
    lay_out(project.root / "art", cast(["goblin"]), "{kind}/{clip}/{d}/{f1}0.png")
    assert "a gap in its frame numbers" in refusal(project)


@pytest.mark.parametrize("names", [{1: "_1", 0.5: "_0.5", 2: "_2", 4: "_4"}, {1: "", 2: "@2x"}])
def test_scaled_copies_masks_and_a_menu_picture_are_left_out(project, names):
    rows = ("sw", "w", "nw", "ne", "e", "se")
    art = cast(["fox"], [("walk", 5)], directions=rows)
    for direction, view in zip(rows, art["fox", "walk"]):
        grid = np.vstack([np.hstack(view[:3]), np.hstack([*view[3:], view[0] * 0])])
        for scale, name in names.items():
            copy = Image.fromarray(grid).resize((int(144 * scale), int(112 * scale)))
            write_png(project.root / f"art/fox/walk_{direction}{name}.png", np.array(copy))
            copy.getchannel("A").save(project.root / f"art/fox/walk_{direction}{name}_pc.png")
    write_png(project.root / "art/fox/menu.png", view[0])

    assert "files" not in doubts(init_from(project)[0])
    assert_frames_stand(project, standing(art, directions=rows), SLACK)


def test_gifs_that_show_the_clips_off_are_left_out(project):
    art = cast(["goblin"])
    lay_out(project.root / "art", art, "{kind}/{clip}_{d}.png", "row")
    for path in list(project.root.glob("art/goblin/*.png")):
        Image.new("P", (96, 96)).save(project.root / f"art/{path.stem}.gif")

    assert "GIF" in doubts(init_from(project)[0])["files"]
    assert_frames_stand(project, standing(art), SLACK)


@pytest.mark.parametrize("options", [(), CELL, ("--directions", "e")])
@pytest.mark.parametrize("name", ["Goblin/Sprites/{clip}.png", "Goblin/{clip} (48x56).png",
                                  "spr_goblin_{clip}_strip{frames}.png"])
def test_short_rows_are_clips_of_one_direction(project, name, options):
    art = {("goblin", clip): draw("biped", "walk", frames, directions=("e",))
           for clip, frames in (("run", 8), ("attack1", 4), ("attack2", 4), ("attack3", 8))}
    for (_, clip), cells in art.items():
        write_png(project.root / "art" / name.format(clip=clip, frames=cells.shape[1]),
                  to_sheet(cells, "row"))

    report, _ = init_from(project, *options)

    facing = "e" if "e" in options else "s"
    assert ("--directions e" in doubts(report).get("directions", "")) == (facing == "s")
    assert_frames_stand(project, standing(art, directions=facing), SLACK)


@pytest.mark.parametrize("name, flagged", [("Layer 0", True), ("BG", False), ("Meadow", False)])
def test_a_backdrop_in_an_aseprite_file_is_left_out_or_is_a_doubt(project, name, flagged):
    art = cast(["goblin"], [("walk", 4)], directions=("s",))
    scene = Image.new("RGBA", (48, 56), "skyblue")
    scene.paste("green", (0, 30, 48, 56))
    file = Aseprite((48, 56), 4)
    behind, body = file.layer(name, background=flagged), file.layer("Body, 1: yes")
    for frame, pixels in enumerate(art["goblin", "walk"][0]):
        file.cel(behind, frame, scene)
        file.trimmed_cel(body, frame, Image.fromarray(pixels))
    file.save(project.root / "art/goblin_walk.aseprite")

    report, _ = init_from(project)

    if name == "Meadow":
        assert "`layers`" in doubts(report)["background"]
    else:
        assert_frames_stand(project, standing(art, directions="s"), SLACK)


@pytest.mark.parametrize("rotations", [["{0}1", "{0}2{0}8", "{0}3{0}7", "{0}4{0}6", "{0}5"],
                                       [f"{{0}}{number}" for number in range(1, 9)]])
def test_dooms_lump_names_are_refused_with_what_to_call_them(project, rotations):
    for rotation, view in zip(rotations, draw("biped", "walk", 4)):
        for letter, pixels in zip("ABCD", view):
            write_png(project.root / f"art/POSS{rotation.format(letter)}.png", pixels)
    assert "walk_sw_0.png" in refusal(project)


def lpc_band(frames, rows="nwse"):
    cells = draw("biped", "walk", frames, cell=(64, 64), pivot=(32, 53), directions=tuple(rows))
    return cells, to_sheet(cells, "grid")


def test_lpc_clips_in_files_of_their_own_start_with_north(project):
    art = {}
    for clip, frames, rows in (("walkcycle", 9, "nwse"), ("bow", 13, "nwse"), ("hurt", 6, "s")):
        cells, band = lpc_band(frames, rows)
        write_png(project.root / f"art/orc/{clip}.png", band)
        art |= standing({("orc", clip): cells}, (32, 53), rows)

    assert len(init_from(project)[0]["doubts"]) == 1
    assert_frames_stand(project, art, SLACK)


def test_a_short_lpc_sheet_with_an_unfinished_clip_gives_the_others(project):
    sheet, art = np.zeros((768, 832, 4), np.uint8), {}
    for top, clip, frames in ((0, "cast", 7), (256, "thrust", 5), (512, "walk", 9)):
        art["orc", clip], sheet[top:top + 256, :64 * frames] = lpc_band(frames)
    del art["orc", "thrust"]
    write_png(project.root / "art/orc.png", sheet)

    assert "thrust" in doubts(init_from(project)[0])["layout"]
    assert_frames_stand(project, standing(art, (32, 53), "nwse"), SLACK)


def test_a_doubt_of_several_species_is_said_once(project):
    kinds = ["goblin", "wolf", "imp"]
    lay_out(project.root / "art", cast(kinds), "{kind}/{clip}_{d}_{f}.png")
    lay_out(project.root / "art", cast(kinds, [("death", 3)], directions=("s",)),
            "{kind}/{clip}_{f}.png")

    said, = doubts(init_from(project)[0])["directions"].splitlines()

    assert said.startswith("goblin/death_0.png (and 2 more like it) names no direction")


def test_closely_cropped_frames_are_cut_where_they_meet(project):
    y, x = np.mgrid[-10:11, -12:13]
    frames = np.zeros((6, 21, 25, 4), np.uint8)
    frames[:, abs(x) / 12 + abs(y) / 10 <= 1] = 200, 60, 30, 255
    frames[:, 10, 12, 0] = range(6)
    for direction in "we":
        write_png(project.root / f"art/slime/walk_{direction}.png",
                  np.vstack([np.hstack(frames[:3]), np.hstack(frames[3:])]))

    init_from(project)

    assert_frames_stand(project, standing({("slime", "walk"): [frames] * 2}, (12, 21), "we"), SLACK)


def test_a_shadow_under_half_of_the_clips_is_found(project):
    art = {asset: cells.copy() for asset, cells in cast(["goblin"]).items()}
    ground = art["goblin", "walk"][:, :, 44:52, 8:40]
    ground[ground[..., 3] == 0] = 0, 0, 0, 150
    lay_out(project.root / "art", art, "{kind}/{clip}_{d}_{f}.png")
    assert init_from(project)[1]["alpha_threshold"] == 200
