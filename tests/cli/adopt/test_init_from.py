"""`init --from`: the catalog for existing art, or the option that would settle it."""

import numpy as np
import pytest

from support.art_trees import (CELL, WAYS, assert_builds_to, cast, doubts, draw, init_from, lay_out,
                               refusal)
from support.creatures import COMPASS
from support.sheets import write_png
from support.windows import nameable

FOLDERS = WAYS["folders"][0]
FLAT = WAYS["flat"][0]


@pytest.fixture
def folder(project):
    project.catalog = None
    return project.root / "art"


@pytest.mark.parametrize("way", WAYS)
def test_art_builds_as_it_lies(project, folder, way):
    art = cast(("skeleton", "skeleton_archer", "droid_247", "death_knight"),
               (("walk", 4), ("attack", 3), ("death", 2)))
    paths, layout, options = WAYS[way]
    lay_out(folder, art, paths, layout)

    _, catalog = init_from(project, *options)

    assert catalog["pivot"] == {"x": 24, "y": 47}
    assert not any(catalog["species"].values())
    assert_builds_to(project, art)


def test_names_that_some_readers_take_for_numbers_or_booleans_are_quoted(project, folder):
    lay_out(folder, cast(("e1", "no", "e1x")), *WAYS["folders"][:2])

    init_from(project)

    text = (project.root / "catalog.yaml").read_text()
    assert text.endswith('species:\n  "e1":\n  e1x:\n  "no":\n')


def test_the_catalog_has_the_commonest_at_the_top_and_exceptions_by_species(project, folder):
    art = cast(("goblin", "wolf", "spider"), (("walk", 4), ("death", 3)))
    art["wolf", "walk"] = draw("hound", "walk", 6)
    art["bat", "walk"] = draw("bat", "walk", 4)
    lay_out(folder, art, FOLDERS)

    report, catalog = init_from(project)

    assert catalog == {
        "version": 1, "cell": {"width": 48, "height": 56}, "pivot": {"x": 24, "y": 47},
        "directions": list(COMPASS), "rules": {"frame-faults": "warning"},
        "source": {"path": "art/{kind}/{clip}/{direction}/{frame}.png"},
        "clips": {"walk": {"frames": 4, "loop": True}, "death": {"frames": 3, "grounded": False}},
        "species": {"bat": {"flying": True, "clips": {"death": False}}, "goblin": None,
                    "spider": None, "wolf": {"clips": {"walk": {"frames": 6}}}}}
    assert (report["written"], report["doubts"], report["ignored"]) == (
        ["catalog.yaml", "catalog.schema.json"], [], [])
    assert {"subject": "pivot", "message": "24,47"} in report["conclusions"]
    assert_builds_to(project, art)


def test_text_says_what_was_concluded_and_what_was_assumed(project, folder):
    lay_out(folder, cast(), WAYS["numbered from 1"][0])

    output = project.run("init", "--from", "art").stdout

    assert "species: goblin, wolf\n" in output
    assert "clips: walk (4 frames), attack (3 frames)\n" in output
    assert "unsure of directions: " in output and "S must face you" in output


def test_paths_are_relative_to_a_catalog_in_another_folder(project, folder):
    art = project.root / nameable('my "art": #1')
    lay_out(art, cast(), FLAT)

    project.run("init", "game/monsters", "--from", art)
    project.root = project.root.rename(project.root.with_name("moved"))

    project.run("build", cwd=project.root / "game/monsters")


@pytest.mark.parametrize("names, options", [
    (["s", "w", "n", "e", "south"], []),
    (range(8), ["--pattern", "{kind}/{clip}_{direction_index}.png", "--directions", "4"])])
def test_spare_files_of_a_direction_are_not_taken_for_frames(project, folder, names, options):
    for name in names:
        write_png(folder / f"goblin/idle_{name}.png", draw("hound", "walk", 1)[0, 0])
    assert "idle_" in refusal(project, *options)


def test_numbered_sheets_are_not_taken_for_frames(project, folder):
    sheet = np.vstack([np.hstack(view) for view in draw("hound", "attack", 3)])
    for number in (1, 2):
        write_png(folder / f"wolf_attack_{number}.png", sheet)
    assert "'{kind}_{clip}.png'" in refusal(project, "--cell", "48x56")
    init_from(project, "--cell", "48x56", "--pattern", "{kind}_{clip}.png")
    project.run("sync")


def test_an_existing_catalog_is_kept(project, folder):
    lay_out(folder, cast(), FLAT)
    mine = project.write("catalog.yaml", "mine")

    project.run("init", "--from", "art", status=2)

    assert mine.read_text() == "mine"


@pytest.mark.parametrize("paths", [FOLDERS, FLAT])
@pytest.mark.parametrize("names", [
    {"Big Goblin": "big_goblin", "SkeletonArcher": "skeleton_archer", "2headed": "species_2headed"},
    {"Гоблин": "goblin", "Bête": "bete", "竜": "species", "鬼": "species_2"},
    {"no": "no", "null": "null", "Ogre's pet": "ogres_pet", "north_guard": "north_guard"},
    {"orc1": "orc1", "orc2": "orc2", "orc3": "orc3", "orc4": "orc4"},
])
def test_any_name_of_a_species_becomes_one_that_a_catalog_takes(project, folder, paths, names):
    lay_out(folder, cast(names), paths)

    init_from(project)

    assert_builds_to(project, cast(names.values()))


@pytest.mark.parametrize("paths", [FOLDERS, FLAT])
def test_unknown_and_compound_clips_are_told_from_their_species(project, folder, paths):
    art = cast(("fire_ant", "wolf"), [(clip, 2) for clip in (
        "walk", "attack1", "attack2", "heavy_attack", "cast_fire", "burrow")])
    lay_out(folder, art, paths)

    report, _ = init_from(project)

    assert "burrow" in doubts(report)["clips"]
    assert_builds_to(project, art)


@pytest.mark.parametrize("paths", [
    "goblin/Armature_{clip}_{d}{f}.png", "{kind}s/{kind}_{clip}_{d}{f}.png"])
def test_a_folder_names_the_species_unless_the_files_do(project, folder, paths):
    for kind in ("goblin", "wolf"):
        lay_out(folder, cast([kind]), paths.replace("goblin", kind))

    assert list(init_from(project)[1]["species"]) == ["goblin", "wolf"]


@pytest.mark.parametrize("source, clips", [
    ("goblin", (("walk", 4), ("attack", 3))), ("goblin/walk", (("walk", 4),))])
def test_what_no_file_names_is_named_after_the_folder(project, folder, source, clips):
    art = cast(["goblin"], clips)
    lay_out(folder, art, FOLDERS)

    report, _ = init_from(project, art=f"art/{source}")

    assert "goblin" in doubts(report)["species"]
    assert_builds_to(project, art)


@pytest.mark.parametrize("way", ["flat", "numbered from 1", "grids"])
@pytest.mark.parametrize("drawn, packed", [
    (("s", "w", "n", "e"), ("s", "w", "n", "e")), (COMPASS[:5], COMPASS)])
def test_four_directions_stay_four_and_five_are_mirrored(project, folder, way, drawn, packed):
    paths, layout, options = WAYS[way]
    clips = (("attack", 3), ("hit", 2))
    lay_out(folder, cast(clips=clips, directions=drawn), paths, layout, drawn)

    _, catalog = init_from(project, *options)

    assert catalog["directions"] == list(packed)
    assert catalog["source"].get("mirror", False) == (drawn != packed)
    assert_builds_to(project, cast(clips=clips, directions=packed))


def test_frames_with_no_direction_face_south(project, folder):
    art = cast(directions=("s",))
    lay_out(folder, art, "{kind}/{clip}{f}.png")

    report, catalog = init_from(project)

    assert catalog["directions"] == ["s"] and "directions" in doubts(report)
    assert_builds_to(project, art)


def test_directions_gives_the_order_of_numbered_art(project, folder):
    order = COMPASS[4:] + COMPASS[:4]
    lay_out(folder, cast(directions=order), WAYS["numbered from 0"][0])

    report, _ = init_from(project, "--directions", ",".join(order))

    assert not report["doubts"]
    assert_builds_to(project, cast())


@pytest.mark.parametrize("cell, pivot", [((64, 64), (32, 52)), ((96, 112), (44, 90))])
def test_the_pivot_is_measured(project, folder, cell, pivot):
    art = cast(cell=cell, pivot=pivot)
    lay_out(folder, art, FLAT)

    _, catalog = init_from(project)

    assert catalog["pivot"]["x"] == pivot[0]
    assert catalog["pivot"]["y"] == pytest.approx(pivot[1], abs=cell[1] / 28)
    assert_builds_to(project, art)


def test_a_given_pivot_is_kept(project, folder):
    lay_out(folder, cast(), FLAT)

    assert init_from(project, "--pivot", "23,45")[1]["pivot"] == {"x": 23, "y": 45}


def padded(art, rows, columns):
    return {key: np.pad(cells, ((0, 0), (0, 0), rows, columns, (0, 0)))
            for key, cells in art.items()}


def test_frames_of_several_sizes_each_have_their_own_cell(project, folder):
    art = cast()
    lay_out(folder, art, FLAT)
    lay_out(folder, padded({k: v for k, v in art.items() if "wolf" in k}, (9, 0), (2, 12)), FLAT)

    _, catalog = init_from(project)

    assert (catalog["cell"], catalog["pivot"]) == ({"width": 48, "height": 56}, {"x": 24, "y": 47})
    wolf = catalog["species"]["wolf"]
    assert (wolf["cell"], wolf["pivot"]["x"]) == ({"width": 62, "height": 65}, 26)
    assert not project.findings()
    for (kind, clip), cells in art.items():
        assert (project.sheet(f"{kind}_{clip}")[..., 3] > 0).sum() == (cells[..., 3] > 0).sum()


def test_large_frames_are_cut_to_a_given_cell(project, folder):
    lay_out(folder, padded(cast(), (20, 10), (16, 16)), FLAT)

    _, catalog = init_from(project, *CELL)

    assert catalog["source"]["frame_size"] == {"width": 80, "height": 86}
    assert not project.findings()
    assert project.sheet("wolf_walk").shape == (56 * 8 * 4, 48, 4)


def test_an_opaque_background_becomes_the_colour_key(project, folder):
    magenta = np.array([255, 0, 255, 255], np.uint8)
    opaque = {key: np.where(cells[..., 3:], cells, magenta) for key, cells in cast().items()}
    lay_out(folder, opaque, *WAYS["strips"][:2])

    assert init_from(project)[1]["source"]["color_key"] == "#ff00ff"
    assert_builds_to(project, cast())


def test_a_baked_shadow_raises_the_alpha_threshold(project, folder):
    art = {key: cells.copy() for key, cells in cast().items()}
    for cells in art.values():
        floor = cells[:, :, 42:52, 22:46, 3]
        floor[floor == 0] = 160
    lay_out(folder, art, FLAT)

    _, catalog = init_from(project)

    assert (catalog["alpha_threshold"], catalog["pivot"]) == (200, {"x": 24, "y": 47})


@pytest.mark.parametrize("way", ["folders", "flat", "numbered from 0", "columns"])
def test_strays_and_link_loops_are_listed_and_left_out(project, folder, way):
    paths, layout, options = WAYS[way]
    lay_out(folder, cast(), paths, layout)
    lay_out(folder, cast(), "generated/sheets/{kind}_{clip}.png", "column")
    for name in ("goblin/portrait.png", "title.png"):
        write_png(folder / name, np.full((100, 90, 4), 255, np.uint8))
    for name in ("readme.txt", "._title.png"):
        (folder / name).write_text("no image")
    (folder / "goblin/up").symlink_to("../..")
    (folder / "itself").symlink_to("itself")

    report, _ = init_from(project, *options)

    assert {entry["subject"] for entry in report["ignored"]} == {
        "art/generated", "art/goblin/portrait.png", "art/goblin/up", "art/itself",
        "art/readme.txt", "art/title.png"}
    assert "title.png" in doubts(report)["files"]
    assert_builds_to(project, cast())


def test_two_numbers_that_could_each_be_the_direction_need_a_pattern(project, folder):
    art = cast(clips=[("walk", 8)])
    lay_out(folder, art, "{kind}_{clip}_{f}_{i}.png")

    assert "--pattern" in refusal(project)
    init_from(project, "--pattern", "{kind}_{clip}_{frame}_{direction_index}.png")
    assert_builds_to(project, art)


@pytest.mark.parametrize("paths", ["{kind}/{clip}/", "{kind}_{clip}_"])
def test_names_with_no_well_known_clip_need_a_pattern(project, folder, paths):
    art = cast(("fire_ant", "wolf"), (("lurk", 2), ("burrow", 2)))
    lay_out(folder, art, paths + "{d}_{f}.png")

    assert "--pattern" in refusal(project)
    init_from(project, "--pattern", paths + "{direction}_{frame}.png")
    assert_builds_to(project, art)


@pytest.mark.parametrize("options", [(), ("--cell", "50x50")])
def test_sheets_need_their_cell_and_the_refusal_suggests_it(project, folder, options):
    lay_out(folder, cast(), *WAYS["grids"][:2])

    assert "--cell 48x56" in refusal(project, *options)


def test_a_row_that_could_be_frames_or_directions_needs_directions(project, folder):
    art = cast(clips=[("walk", 8)], directions=("s",))
    lay_out(folder, art, *WAYS["rows"][:2])

    assert "--directions" in refusal(project, *CELL)
    init_from(project, *CELL, "--directions", "1")
    assert_builds_to(project, art)


@pytest.mark.parametrize("lost, named", [
    ("wolf/walk/ne/0002.png", "wolf/walk/ne"), ("wolf/walk/e/*", "wolf_walk")])
def test_missing_art_is_named_and_never_mirrored_over(project, folder, lost, named):
    lay_out(folder, cast(), FOLDERS)
    for path in list(folder.glob(lost)):
        path.unlink()

    assert named in refusal(project)


def test_a_trimmed_frame_is_named(project, folder):
    lay_out(folder, cast(), FLAT)
    write_png(folder / "wolf_walk_N_2.png", np.zeros((30, 20, 4), np.uint8))

    assert "wolf_walk_N_2.png: the frames of a clip differ in size: this one is 20x30, but " \
           "wolf_walk_S_0.png is 48x56; export them again with trimming" in refusal(project)


def test_a_folder_that_is_missing_or_has_no_images_is_named(project, folder):
    assert refusal(project).startswith("art: ")
    folder.mkdir()
    assert "no sprites" in refusal(project)


@pytest.mark.parametrize("option, value", [
    ("--cell", "48"), ("--cell", "0x56"), ("--cell", "48x56x2"), ("--pivot", "24,"),
    ("--pivot", "24,470"), ("--directions", "6"), ("--directions", "s,s"),
    ("--pattern", "{kind}.gif")])
def test_a_bad_option_is_named(project, folder, option, value):
    lay_out(folder, cast(["goblin"]), FLAT)

    assert option in refusal(project, option, value)


def test_options_about_art_need_from(project, folder):
    assert "--from" in project.run("init", *CELL, status=2).stderr
