"""Source art in each of its forms, and each way in which it can be wrong."""

import os
import shutil

import numpy as np
import pytest

from support.creatures import COMPASS
from support.project import Project
from support.sheets import cleared, to_sheet, write_png
from support.windows import nameable

SHEET = "art/{kind}/{clip}.png"
STRIPS = "art/{kind}/{clip}_{direction}.png"
FRAMES = "art/{kind}/{clip}_{direction}_{frame}.png"
INDEXED = "art/{kind}/{clip}_{direction_index}_{frame}.png"
LAYOUTS = ["column", "row", "grid"]
FORMS = [(SHEET, "column"), (SHEET, "row"), (SHEET, "grid"), (STRIPS, "column"), (STRIPS, "row"),
         (FRAMES, None), (INDEXED, None)]


def noise(project, frames=4, seed=0):
    """No two cells are alike, so one that is out of place cannot pass."""
    width, height = project.cell
    shape = (len(project.directions), frames, height, width, 4)
    return np.random.default_rng(seed).integers(0, 256, shape, np.uint8)


def add_noise(project, path, frames=4, **options):
    cells = noise(project, frames)
    project.add_clip("imp", "walk", cells, path, **options)
    return cells


def declare(project, path, frames=4):
    project.catalog["source"]["path"] = path
    project.catalog["clips"]["walk"]["frames"] = frames
    project.catalog["species"]["imp"] = {}


def write_frames(project, cells, name):
    """`name` maps a direction's position and a frame to a path."""
    for slot, frame in np.ndindex(cells.shape[:2]):
        write_png(project.root / name(slot, frame), cells[slot, frame])


def assert_packs_to(project, cells, **options):
    project.run("pack", **options)
    np.testing.assert_array_equal(project.cells("imp"), cleared(cells))


@pytest.mark.parametrize("output", LAYOUTS)
@pytest.mark.parametrize("path, layout", FORMS)
def test_every_source_form_gives_every_output_layout(project, path, layout, output):
    project.catalog["output"] = {"layout": output}
    assert_packs_to(project, add_noise(project, path, layout=layout))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_stated_layout_is_read(project, layout):
    project.catalog["source"]["layout"] = layout
    assert_packs_to(project, add_noise(project, SHEET))


@pytest.mark.parametrize("stated", LAYOUTS)
@pytest.mark.parametrize("drawn", ["row", "column"])
def test_a_strip_goes_by_its_size_whatever_layout_says(project, stated, drawn):
    project.catalog["source"]["layout"] = stated
    assert_packs_to(project, add_noise(project, STRIPS, layout=drawn))


@pytest.mark.parametrize("width, height", [(1, 1), (17, 5), (32, 32), (130, 67)])
@pytest.mark.parametrize("path", [SHEET, STRIPS, FRAMES])
def test_any_cell_size_packs(project, path, width, height):
    project.catalog["cell"] = {"width": width, "height": height}
    project.catalog["pivot"] = {"x": width // 2, "y": height}
    assert_packs_to(project, add_noise(project, path))


@pytest.mark.parametrize("directions", ["e", "n w s e", "se nw ne sw", "ne s w se n e sw nw"])
@pytest.mark.parametrize("path", [SHEET, STRIPS, FRAMES, INDEXED])
@pytest.mark.parametrize("frames", [1, 3])
def test_directions_keep_the_catalogs_order(project, path, directions, frames):
    project.catalog["directions"] = directions.split()
    assert_packs_to(project, add_noise(project, path, frames))


@pytest.mark.parametrize("path, layout", FORMS)
def test_only_colour_under_alpha_zero_is_cleared(project, path, layout):
    cells = np.full((8, 4, 56, 48, 4), (255, 0, 255, 0), np.uint8)
    cells[:, :, 10, 20] = (255, 0, 255, 1)
    project.add_clip("imp", "walk", cells, path, layout)
    project.run("pack")
    colors = np.unique(project.sheet("imp_walk").reshape(-1, 4), axis=0)
    assert colors.tolist() == [[0, 0, 0, 0], [255, 0, 255, 1]]


@pytest.mark.parametrize("first", [0, 1, 95, 10 ** 30 - 3])
def test_frames_sort_as_numbers_from_whichever_is_first(project, first):
    assert_packs_to(project, add_noise(project, "{direction}/f{frame}.png", 12, first_frame=first))


def test_files_made_in_reverse_order_give_the_same_bytes(tmp_path):
    outputs = []
    for step in (1, -1):
        project = Project(tmp_path / f"step{step}")
        declare(project, FRAMES, 12)
        cells = noise(project, 12)
        for slot, frame in list(np.ndindex(8, 12))[::step]:
            write_png(project.root / f"art/imp/walk_{COMPASS[slot]}_{frame}.png",
                      cells[slot, frame])
        project.run("sync")
        outputs.append(project.snapshot())
    assert outputs[0] and outputs[0] == outputs[1]


LONG = "south south_west west north-west NORTH NorthEast E se".split()
NAMINGS = {
    "{direction}_{frame}.png": lambda d, f: f"{LONG[d]}_{f:04}.png",
    "{direction}{clip}{frame}.png": lambda d, f: f"{COMPASS[d]}walk{f}.png",
    "{frame}/{direction}/image.png": lambda d, f: f"{f}/{COMPASS[d]}/image.png",
    "{direction}/{kind}_{direction}{frame}.png": lambda d, f: f"{LONG[d]}/imp_{COMPASS[d]}{f}.png",
    "{direction}/on_{frame}.png": lambda d, f: f"{COMPASS[d]}/on_{d * 4 + f + 1}.png",
    "{direction_index}{frame}.png": lambda d, f: f"{d}{f:04}.png",
    "from_one/{direction_index}/{frame}.png": lambda d, f: f"from_one/{d + 1:02}/{f}.png",
    "{direction_index}-{direction}/{frame}.png": lambda d, f: f"{7 - d}-{COMPASS[d]}/{f}.png",
    "./a//{direction}{frame}.png": lambda d, f: f"a/{COMPASS[d]}{f}.png",
}


@pytest.mark.parametrize("path", NAMINGS)
def test_exporters_ways_of_naming_files_are_understood(project, path):
    declare(project, path)
    cells = noise(project)
    write_frames(project, cells, NAMINGS[path])
    assert_packs_to(project, cells)


def test_frames_of_a_lone_direction_need_not_name_it(project):
    project.catalog["directions"] = ["se"]
    assert_packs_to(project, add_noise(project, "{clip}{frame}.png"))


def test_other_directions_and_stray_files_are_ignored(project):
    cells = add_noise(project, FRAMES)
    for name in ("._walk_s_0.png", "walk_s_0.png.import", "walk_s_0 copy.png", "walk_ne_9.png"):
        project.write(f"art/imp/{name}", "not an image")
    project.catalog["directions"] = ["s", "w", "n", "e"]
    assert_packs_to(project, cells[::2])


def test_assets_with_like_names_share_one_folder(project):
    project.catalog["source"]["path"] = "{kind}_{clip}_{direction}_{frame}.png"
    art = {kind: noise(project, seed=seed) for seed, kind in enumerate(["imp", "imp2", "imp_s"])}
    for kind, cells in art.items():
        project.add_clip(kind, "walk", cells)
    project.run("pack", "--jobs", 3)
    for kind, cells in art.items():
        np.testing.assert_array_equal(project.cells(kind), cleared(cells))


@pytest.mark.parametrize("folder", ["á b/твари", nameable("{frame}/{kind} [1]*")])
@pytest.mark.parametrize("path", [SHEET, "кадры é/{direction} {frame}.png"])
def test_the_catalogs_folder_may_have_any_name(tmp_path, folder, path):
    project = Project(tmp_path / folder)
    cells = add_noise(project, path)
    project.run("pack", "--catalog", project.root / "catalog.yaml", cwd=tmp_path)
    np.testing.assert_array_equal(project.cells("imp"), cleared(cells))


@pytest.mark.parametrize("absolute", [False, True])
def test_art_may_lie_outside_the_project(project, tmp_path, absolute):
    folder = tmp_path / "outside" if absolute else "../outside"
    assert_packs_to(project, add_noise(project, f"{folder}/{{direction}}/{{frame}}.png"))


class Synced:
    """A project whose outputs are written, and in which another species has since changed."""

    def __init__(self, project, path, **options):
        self.project = project
        self.folder = project.root / "art/imp"
        project.add_clip("ant", "walk", noise(project, seed=1))
        add_noise(project, path, **options)
        project.run("sync")
        self.outputs = project.snapshot()
        project.add_clip("ant", "walk", noise(project, seed=2))

    def rename(self, old, new):
        (self.folder / old).rename(self.folder / new)

    def copy(self, old, new):
        shutil.copy(self.folder / old, self.folder / new)

    def assert_refused(self, kind, name, *causes, hint=""):
        error = self.project.json("sync", status=2)["error"]
        assert (error["kind"], error["file"]) == (kind, f"art/imp/{name}")
        for cause in causes:
            assert cause in error["message"]
        assert hint in (error["hint"] or "")
        text = self.project.run("sync", status=2).stderr
        assert error["file"] in text and error["message"] in text
        assert self.project.snapshot() == self.outputs
        return error


def test_a_missing_sheet_is_named(project):
    art = Synced(project, SHEET)
    (art.folder / "walk.png").unlink()
    art.assert_refused("missing", "walk.png", "no such file", "imp_walk", hint="{walk: false}")


@pytest.mark.parametrize("name", ["wlak.png", "walk.aseprite", "walk.png.png"])
def test_a_missing_sheet_points_to_a_similar_name(project, name):
    art = Synced(project, SHEET)
    art.rename("walk.png", name)
    art.assert_refused("missing", "walk.png", hint=f"art/imp/{name}")


def test_a_missing_folder_points_to_a_similar_name(project):
    art = Synced(project, FRAMES)
    art.folder.rename(art.folder.with_name("imps"))
    art.assert_refused("missing", "walk_{direction}_{frame}.png", "no file matches",
                       hint="art/imps")


def test_frames_named_otherwise_point_to_a_similar_name(project):
    art = Synced(project, FRAMES, first_frame=1001)
    for file in list(art.folder.iterdir()):
        art.rename(file.name, file.name.replace("_", "-"))
    art.assert_refused("missing", "walk_{direction}_{frame}.png", hint="walk-s-1001.png")


def test_another_assets_file_is_not_offered_as_a_similar_name(project):
    project.catalog["clips"]["talk"] = {"frames": 4}
    project.add_clip("imp", "talk", noise(project))
    error = project.json("pack", status=2)["error"]
    assert error["file"] == "art/imp/walk.png"
    assert "talk" not in error["hint"]


def test_missing_directions_are_named(project):
    art = Synced(project, STRIPS)
    for direction in ("ne", "e"):
        (art.folder / f"walk_{direction}.png").unlink()
    art.assert_refused("missing", "walk_ne.png", "facing NE, E", hint="add the art")


def test_a_gap_in_the_frames_lists_the_files(project):
    art = Synced(project, FRAMES, first_frame=1)
    art.rename("walk_w_4.png", "walk_w_5.png")
    art.assert_refused("source", "walk_w_5.png", "gap", "facing W",
                       "walk_w_1.png to walk_w_3.png, walk_w_5.png", hint="frame number 4")


@pytest.mark.parametrize("old, new, named", [
    ("walk_e_1.png", "wlak_e_1.png", "walk_e_2.png"),
    ("walk_e_3.png", "walk_e_3 copy.png", "walk_e_2.png")])
def test_a_lost_frame_points_to_a_misnamed_file(project, old, new, named):
    art = Synced(project, FRAMES)
    art.rename(old, new)
    art.assert_refused("source", named, hint=f"art/imp/{new} has a similar name")


def test_an_engines_sidecar_is_not_taken_for_a_lost_frame(project):
    art = Synced(project, FRAMES)
    art.rename("walk_e_1.png", "walk_e_1.png.import")
    art.assert_refused("source", "walk_e_2.png", hint="add frame number 1")


def test_frames_where_a_sheet_is_expected_get_the_pattern_for_them(project):
    art = Synced(project, FRAMES)
    project.catalog["species"]["imp"] = {}
    art.assert_refused("missing", "walk.png", hint="{clip}_{direction}_{frame}.png")


@pytest.mark.parametrize("path, old, new", [
    (FRAMES, "walk_sw_1.png", "walk_sw_01.png"),
    (FRAMES, "walk_sw_1.png", "walk_southwest_1.png"),
    (STRIPS, "walk_sw.png", "walk_south_west.png"),
])
def test_a_repeat_names_both_files(project, path, old, new):
    art = Synced(project, path)
    art.copy(old, new)
    art.assert_refused("source", old, "more than one file", old, new)


def test_too_few_frames_gives_both_counts(project):
    art = Synced(project, FRAMES)
    (art.folder / "walk_n_3.png").unlink()
    art.assert_refused("source", "walk_n_2.png", "has 3 frames", "calls for 4",
                       "walk_n_0.png to walk_n_2.png", hint="frames: 3")


def test_too_many_frames_gives_both_counts(project):
    art = Synced(project, FRAMES)
    art.copy("walk_n_3.png", "walk_n_4.png")
    art.assert_refused("source", "walk_n_4.png", "has 5 frames", "calls for 4", hint="delete")


def test_a_direction_numbered_one_off_from_the_others_is_refused(project):
    art = Synced(project, FRAMES)
    art.rename("walk_s_0.png", "walk_s_4.png")
    art.assert_refused("source", "walk_s_1.png", "facing S starts at frame number 1",
                       "most directions start at 0")


def test_a_direction_number_beyond_the_catalogs_is_refused(project):
    art = Synced(project, INDEXED)
    project.catalog["directions"] = ["s", "w", "n", "e"]
    project.catalog["species"].pop("ant")
    art.assert_refused("source", "walk_4_0.png", "direction number 4", "has 4 directions")


def test_a_lost_direction_zero_does_not_turn_the_rose(project):
    art = Synced(project, "art/{kind}/{direction_index}.png")
    (art.folder / "0.png").unlink()
    art.assert_refused("missing", "8.png", hint="0 to 7, or 1 to 8")


@pytest.mark.parametrize("width, height, hint", [
    (192, 448, "layout: grid"),
    (1536, 56, "layout: row"),
    (48, 2688, "frames: 6"),
    (288, 448, "6 frames as a grid"),
    (384, 224, "a column for each direction"),
    (192, 224, "4 directions"),
    (96, 3584, "frames of 96x112"),
    (48, 1791, "no trimming"),
])
def test_a_wrongly_sized_sheet_says_what_it_would_fit(project, width, height, hint):
    project.catalog["source"]["layout"] = "column"
    art = Synced(project, SHEET)
    write_png(art.folder / "walk.png", np.zeros((height, width, 4), np.uint8))
    art.assert_refused("source", "walk.png", f"is {width}x{height}", "48x1792", hint=hint)


def test_without_a_layout_each_possible_size_is_given(project):
    art = Synced(project, SHEET)
    write_png(art.folder / "walk.png", np.zeros((7, 9, 4), np.uint8))
    art.assert_refused("source", "walk.png", "is 9x7", "48x1792", "1536x56", "192x448")


def test_a_short_strip_says_how_many_frames_it_has(project):
    art = Synced(project, STRIPS)
    write_png(art.folder / "walk_e.png", to_sheet(noise(project, 3)[:1], "row"))
    art.assert_refused("source", "walk_e.png", "is 144x56", "192x56", "48x224", hint="frames: 3")


def test_a_trimmed_frame_is_refused(project):
    art = Synced(project, FRAMES)
    write_png(art.folder / "walk_e_2.png", np.zeros((50, 31, 4), np.uint8))
    art.assert_refused("source", "walk_e_2.png", "is 31x50", "needs 48x56",
                       hint="export it at the size that is needed; or, if all")


@pytest.mark.parametrize("keep", [0, 20, 5000, -5])
def test_a_cut_off_image_is_named(project, keep):
    art = Synced(project, FRAMES)
    file = art.folder / "walk_nw_1.png"
    file.write_bytes(file.read_bytes()[:keep])
    art.assert_refused("image", "walk_nw_1.png", "empty" if keep == 0 else "cut")


def test_a_folder_in_place_of_an_image_is_named(project):
    art = Synced(project, SHEET)
    (art.folder / "walk.png").unlink()
    (art.folder / "walk.png").mkdir()
    art.assert_refused("read", "walk.png", "folder")


@pytest.mark.skipif(os.geteuid() == 0, reason="root can read anything")
@pytest.mark.parametrize("path", [SHEET, FRAMES])
def test_an_unreadable_folder_is_not_taken_for_missing_art(project, path):
    art = Synced(project, path)
    art.folder.chmod(0)
    try:
        error = project.json("sync", status=2)["error"]
    finally:
        art.folder.chmod(0o700)
    assert (error["kind"], error["file"]) == ("read", "art/imp")
