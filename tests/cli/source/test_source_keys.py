"""The source keys for art that is not in plain cells: its size, scale, gaps, key and mirror."""

import re

import numpy as np
import pytest
import yaml

from support.creatures import COMPASS
from support.sheets import cleared, shifted, to_sheet, write_png

SHEET = "art/{kind}/{clip}.png"
STRIPS = "art/{kind}/{clip}_{direction}.png"
FRAMES = "art/{kind}/{clip}_{direction}_{frame}.png"
INDEXED = "art/{kind}/{clip}_{direction_index}_{frame}.png"
FORMS = [SHEET, STRIPS, FRAMES]
WEST = list(COMPASS[:5])
MAGENTA = (255, 0, 255, 255)


def size(width, height):
    return {"width": width, "height": height}


def point(x, y):
    return {"x": x, "y": y}


def noise(width=48, height=56, border=5, frames=4, least=128):
    cells = np.zeros((8, frames, height, width, 4), np.uint8)
    inside = cells[:, :, border:height - border, border:width - border]
    inside[:] = np.random.default_rng(0).integers(least, 256, inside.shape, np.uint8)
    return cells


def padded(cells, left=0, right=0, top=0, bottom=0, value=0):
    sides = [(0, 0)] * (cells.ndim - 3) + [(top, bottom), (left, right), (0, 0)]
    return np.pad(cells, sides, constant_values=value)


def enlarged(cells, factor):
    return cells.repeat(factor, -2).repeat(factor, -3)


def reduced(cells, factor):
    *clip, height, width, _ = cells.shape
    blocks = cells.reshape(*clip, height // factor, factor, width // factor, factor, 4) * 1.0
    weight = blocks[..., 3:].sum((-4, -2))
    colour = (blocks[..., :3] * blocks[..., 3:]).sum((-4, -2)) / np.maximum(weight, 1)
    return np.floor(np.concatenate([colour, weight / factor**2], -1) + 0.5).astype(np.uint8)


def mirrored(cells, pivot_x=24):
    """The east views replaced by reflections of the west ones."""
    flipped = shifted(cells[3:0:-1, :, :, ::-1], x=2 * pivot_x - cells.shape[3])
    return np.concatenate([cells[:5], flipped])


def add(project, cells, path=SHEET, layout=None, **keys):
    project.catalog["source"].update(path=path, **keys)
    return project.add_clip("imp", "walk", cells, layout=layout)


def add_image(project, pixels, **keys):
    project.catalog["species"]["imp"] = {}
    project.catalog["source"].update(keys)
    write_png(project.root / "art/imp/walk.png", pixels)


def assert_packs_to(project, cells):
    project.run("pack")
    np.testing.assert_array_equal(project.cells("imp"), cleared(cells))


def refusal(project, command="pack"):
    return project.json(command, status=2)["error"]


def settings_in(hint):
    """The `key: value` pairs that a hint quotes."""
    return yaml.safe_load("\n".join(re.findall(r"`(\w+: [^`]+)`", hint)))


@pytest.mark.parametrize("path", FORMS)
def test_the_origin_lands_on_the_pivot(project, path):
    cells = noise()
    add(project, padded(cells, 7, 20, 3, 11), path, frame_size=size(75, 70), origin=point(31, 50))
    assert_packs_to(project, cells)


def test_the_origin_defaults_to_the_centre_rounded_down(project):
    cells = noise()
    add(project, padded(cells, 6, 7, 0, 39), frame_size=size(61, 95))
    assert_packs_to(project, cells)


def test_a_smaller_frame_is_padded_and_its_origin_may_lie_outside_it(project):
    cells = noise(10, 12, border=0)
    add(project, cells, frame_size=size(10, 12), origin=point(-3, 30))
    assert_packs_to(project, padded(cells, 27, 11, 17, 27))


def test_an_origin_alone_moves_frames_of_the_cells_size(project):
    add(project, noise(), layout="column", origin=point(22, 48))
    assert_packs_to(project, shifted(noise(), 2, -1))


def test_origin_and_offset_are_one_move(project):
    add(project, padded(noise(), 20), frame_size=size(68, 56), origin=point(24, 47),
        offset={"x": -20})
    assert_packs_to(project, noise())


@pytest.mark.parametrize("edge, x, y", [
    ("left", 8, 30), ("right", 59, 30), ("top", 30, 8), ("bottom", 30, 67)])
def test_a_cut_through_the_silhouette_is_named(project, edge, x, y):
    cells = padded(noise(), 10, 10, 10, 10)
    cells[3, 2, y, x] = 128
    add(project, cells, FRAMES, frame_size=size(68, 76), origin=point(34, 57))
    error = refusal(project)
    assert (error["kind"], error["file"]) == ("source", "art/imp/walk_nw_2.png")
    assert f"facing NW, frame 2, 2 px past the {edge} edge" in error["message"]


def test_the_cell_offered_holds_every_frame_of_the_clip(project):
    cells = padded(noise(), 10, 10, 10, 10)
    cells[0, 0, 30, 8] = cells[4, 1, 3, 30] = cells[7, 3, 30, 62] = 255
    add(project, cells, FRAMES, frame_size=size(68, 76), origin=point(34, 57))
    project.catalog.update(settings_in(refusal(project)["hint"]))
    assert_packs_to(project, cells[:, :, 2:66, 7:64])


def test_the_cell_offered_comes_with_the_keys_that_followed_the_old_one(project):
    add(project, enlarged(noise(), 2), downscale=2, offset={"x": -7})
    offered = settings_in(refusal(project)["hint"])
    project.catalog.update(cell=offered.pop("cell"), pivot=offered.pop("pivot"))
    project.catalog["source"].update(offered)
    assert_packs_to(project, padded(noise()[:, :, :, 4:], right=7))


@pytest.mark.parametrize("factor, path", [(2, SHEET), (3, STRIPS), (5, FRAMES)])
def test_a_nearest_neighbour_enlargement_comes_back_exactly(project, factor, path):
    cells = noise(border=0, least=0)
    add(project, enlarged(cells, factor), path, downscale=factor)
    assert_packs_to(project, cells)


@pytest.mark.parametrize("factor", [2, 3])
def test_downscale_weighs_colour_by_alpha_and_rounds_half_up(project, factor):
    cells = noise(48 * factor, 56 * factor, border=0, least=0)
    cells[..., 3] *= cells[..., 0] > 128
    cells[0, ..., 3] //= 100
    add(project, cells, downscale=factor)
    assert_packs_to(project, reduced(cells, factor))


def test_the_largest_block_of_white_stays_white(project):
    project.catalog.update(cell=size(2, 2), pivot=point(1, 1))
    add(project, np.full((8, 4, 128, 128, 4), 255, np.uint8), downscale=64)
    assert_packs_to(project, np.full((8, 4, 2, 2, 4), 255, np.uint8))


@pytest.mark.parametrize("x, y", [(10, 23), (-4, 44), (12, -2)])
def test_blocks_are_aligned_on_the_origin_and_take_nothing_from_other_frames(project, x, y):
    cells = noise(31, 20, border=0)
    add(project, cells, downscale=3, frame_size=size(31, 20), origin=point(x, y))
    left, top = 72 - x, 141 - y
    assert_packs_to(project, reduced(padded(cells, left, 113 - left, top, 148 - top), 3))


@pytest.mark.parametrize("key", ["#ff00aa", "FF00AA", "#F0a", "f0a"])
def test_the_key_colour_and_no_other_becomes_transparent(project, key):
    cells = noise()
    cells[:, :, 0, :3] = [(254, 0, 170, 255), (255, 1, 170, 255), (255, 0, 171, 255)]
    add(project, np.where(cells[..., 3:] > 0, cells, np.uint8((255, 0, 170, 200))), color_key=key)
    assert_packs_to(project, cells)


def test_the_key_is_applied_before_downscale(project):
    cells = noise(96, 112, border=5)
    add(project, np.where(cells[..., 3:] > 0, cells, np.uint8(MAGENTA)), color_key="#f0f",
        downscale=2)
    assert_packs_to(project, reduced(cells, 2))


@pytest.mark.parametrize("source", [
    "source:\n  path: a.png\n  color_key: #ff00ff\n",
    "source: {path: a.png, color_key: #ff00ff}\n"])
def test_a_colour_without_quotes_is_not_taken_for_a_comment(project, source):
    project.catalog = source + "\nclips: {walk: {frames: 4}}\nspecies: {imp: {}}\n"
    assert "put the colour in quotes" in refusal(project, "list")["hint"]


def with_gaps(cells, layout, margin, spacing, trailing):
    """Gaps are opaque, as grid lines are. Each of the three is (x, y)."""
    sheet = to_sheet(padded(cells, right=spacing[0], bottom=spacing[1], value=255), layout)
    sheet = sheet[:len(sheet) - spacing[1], :sheet.shape[1] - spacing[0]]
    return padded(sheet, margin[0], trailing[0], margin[1], trailing[1], value=255)


@pytest.mark.parametrize("layout", ["column", "row", "grid"])
@pytest.mark.parametrize("trailing", [(3, 3), (0, 0), (2, 1), (5, 4)])
def test_margin_and_spacing_are_skipped_whatever_follows_the_last_frame(project, layout, trailing):
    add_image(project, with_gaps(noise(), layout, (3, 3), (2, 1), trailing), margin=3,
              spacing=point(2, 1))
    assert_packs_to(project, noise())


def test_strips_have_gaps_and_single_frames_have_none(project):
    add(project, noise(), FRAMES, margin={"x": 4}, spacing=1)
    assert_packs_to(project, noise())
    project.catalog["source"]["path"] = "strips/{direction}.png"
    for direction, strip in zip(COMPASS, noise()[::-1]):
        write_png(project.root / f"strips/{direction}.png",
                  with_gaps(strip[None], "row", (4, 0), (1, 1), (4, 0)))
    assert_packs_to(project, noise()[::-1])


def test_gaps_that_let_two_layouts_fit_need_a_layout(project):
    project.catalog.update(cell=size(4, 4), pivot=point(2, 2), clips={"walk": {"frames": 7}})
    cells = noise(4, 4, border=0, frames=7)
    add_image(project, with_gaps(cells, "grid", (4, 4), (0, 0), (4, 0)), margin=4)
    assert "ambiguous" in refusal(project)["message"]
    project.catalog["source"]["layout"] = "grid"
    assert_packs_to(project, cells)


def test_a_column_for_each_direction_is_found_from_the_size(project):
    add_image(project, to_sheet(noise().swapaxes(0, 1), "grid"))
    assert_packs_to(project, noise())


def test_a_square_grid_has_a_row_for_each_direction_unless_told(project):
    project.catalog.update(clips={"walk": {"frames": 8}}, output={"layout": "grid"})
    cells = noise(frames=8)
    add(project, cells)
    assert_packs_to(project, cells)
    project.catalog["source"]["layout"] = "grid-columns"
    assert_packs_to(project, cells.swapaxes(0, 1))


def test_outputs_cannot_have_a_column_for_each_direction(project):
    add(project, noise())
    project.catalog["output"] = {"layout": "grid-columns"}
    assert "must be column, row, grid or wrap" in refusal(project)["message"]


@pytest.mark.parametrize("path", [*FORMS, INDEXED])
@pytest.mark.parametrize("pivot_x", [24, 22])
def test_directions_with_no_art_are_reflected_about_the_pivot(project, path, pivot_x):
    project.catalog["pivot"] = point(pivot_x, 47)
    add(project, noise()[:5], path, mirror=True, directions=WEST)
    assert_packs_to(project, mirrored(noise(), pivot_x))


def test_either_side_may_be_drawn_and_drawn_art_is_never_replaced(project):
    cells = noise()
    add(project, cells, STRIPS, mirror=True)[2].unlink()
    cells[2] = cells[6, :, :, ::-1]
    assert_packs_to(project, cells)


@pytest.mark.parametrize("path", [*FORMS, INDEXED])
def test_the_partner_need_not_be_in_the_catalog(project, path):
    project.catalog["directions"] = ["w"]
    add(project, noise()[:1], path, mirror=True, directions=["w"])
    project.catalog["directions"] = ["e"]
    assert_packs_to(project, noise()[:1, :, :, ::-1])


def test_a_reflection_goes_by_what_art_really_shows(project):
    add(project, noise()[:5], STRIPS, mirror=True, directions={"w": "e", "e": "w"})
    assert_packs_to(project, mirrored(noise())[[0, 1, 6, 3, 4, 5, 2, 7]])


def test_the_shared_offset_is_reflected_and_a_directions_own_is_not(project):
    add(project, enlarged(padded(noise()[:5], 3), 2), STRIPS, mirror=True, downscale=2,
        frame_size=size(102, 112), origin=point(54, 94),
        offset={"x": 2, "y": 1, "w": {"y": 1}, "ne": {"x": 1}})
    expected = mirrored(shifted(noise(), 2, 1))
    expected[2], expected[5] = shifted(expected[2], y=1), shifted(expected[5], x=1)
    assert_packs_to(project, expected)


def test_a_reflection_that_leaves_the_cell_names_the_partners_file(project):
    project.catalog["pivot"] = point(20, 47)
    add(project, noise()[:5], STRIPS, mirror=True)
    error = refusal(project)
    assert error["file"] == "art/imp/walk_sw.png"
    assert "reflecting SW pushes imp_walk facing SE, frame 0, 3 px past" in error["message"]


@pytest.mark.parametrize("layout", ["grid", "column"])
def test_a_sheet_of_five_directions_must_say_which(project, layout):
    add(project, noise()[:5], layout=layout, mirror=True)
    error = refusal(project)
    assert "ambiguous" in error["message"]
    project.catalog["source"].update(settings_in(error["hint"]))
    assert_packs_to(project, mirrored(noise()))


@pytest.mark.parametrize("lost, words", [
    ("walk_e_3.png", "facing E has 3 frames"), ("walk_n_*", "no art facing N"),
    ("walk_[we]_*", "no art facing W, E")])
def test_mirror_does_not_cover_for_lost_art(project, lost, words):
    add(project, noise(), FRAMES, mirror=True)
    for file in project.root.glob(f"art/imp/{lost}"):
        file.unlink()
    assert words in refusal(project)["message"]


@pytest.mark.parametrize("drawn, suggested", [(5, True), (4, False)])
def test_mirror_is_suggested_where_it_would_do(project, drawn, suggested):
    add(project, noise()[:drawn], STRIPS)
    assert ("mirror: true" in refusal(project)["hint"]) == suggested


@pytest.mark.parametrize("plan", ["biped", "hound", "spider", "brute"])
def test_correct_art_validates_when_mirrored(project, plan):
    add(project, project.draw(plan)[:5], mirror=True, directions=WEST)
    assert project.findings("build", "--strict") == []


def test_a_finding_about_a_reflection_names_the_partners_file(project):
    cells = project.draw()
    cells[6, 1] = 0
    add(project, cells, FRAMES, mirror=True)
    for file in project.root.glob("art/imp/walk_w_*"):
        file.unlink()
    finding = project.findings(rule="empty-cell")[0]
    assert (finding["direction"], finding["file"]) == ("w", "art/imp/walk_e_1.png")


def apply_fixes(project):
    fixes = [finding["fix"] for finding in project.findings() if finding["fix"]]
    assert fixes
    for fix in fixes:
        project.catalog["source"].update(fix)
    assert project.findings("build", "--strict") == []


def test_a_fix_works_on_frames_that_are_cut_and_reduced(project):
    cells = project.draw("hound")
    add(project, enlarged(padded(cells, 9, 9), 2), downscale=2, frame_size=size(132, 112),
        origin=point(60, 94))
    apply_fixes(project)
    assert_packs_to(project, cells)


@pytest.mark.parametrize("path", [SHEET, STRIPS])
@pytest.mark.parametrize("spoil", [
    lambda cells: cells[[0, 7, 6, 5, 4]], lambda cells: shifted(cells[:5], y=-8)],
    ids=["other side", "floating"])
def test_a_fix_for_a_mirrored_source_works(project, path, spoil):
    add(project, spoil(project.draw("hound")), path, mirror=True, directions=WEST)
    apply_fixes(project)


@pytest.mark.parametrize("spoil", [
    lambda cells: shifted(cells[:5], x=3), lambda cells: cells[[2, 1, 0, 3, 4]],
    lambda cells: np.stack([cells[0], shifted(cells[1], y=-4), *cells[2:5]])],
    ids=["off centre", "S and W swapped", "SW too high"])
def test_a_fix_that_a_reflection_would_spoil_is_not_offered(project, spoil):
    add(project, spoil(project.draw("hound")), mirror=True, directions=WEST)
    findings = project.findings()
    assert findings and not any(finding["fix"] for finding in findings)


@pytest.mark.parametrize("pixels, expected", [
    (lambda: to_sheet(enlarged(noise(), 2), "grid"), {"downscale": 2}),
    (lambda: to_sheet(noise(64, 64), "grid"), {"frame_size": size(64, 64)}),
    (lambda: with_gaps(noise(), "grid", (1, 1), (3, 3), (1, 1)), {"margin": 1, "spacing": 3}),
    (lambda: to_sheet(noise()[:5], "grid"), {"mirror": True, "directions": WEST})])
def test_a_wrong_size_suggests_the_keys_that_fit(project, pixels, expected):
    add_image(project, pixels())
    assert expected.items() <= settings_in(refusal(project)["hint"]).items()


EVERY_KEY = {"frame_size": size(9, 9), "origin": point(1, 1), "downscale": 2, "margin": 1,
             "spacing": 1, "color_key": "#c8c8c8", "mirror": True, "layout": "grid-columns"}


def add_plain_art_under_every_key(project):
    cells = noise()
    cells[:, :, 20, 20] = 200
    add(project, cells)
    project.catalog["source"].update(EVERY_KEY, directions=WEST)
    return cells


def test_null_unsets_each_inherited_key(project):
    cells = add_plain_art_under_every_key(project)
    project.catalog["species"]["imp"]["source"] = dict.fromkeys([*EVERY_KEY, "directions"])
    assert_packs_to(project, cells)
    project.catalog["species"]["imp"]["source"]["directions"] = WEST
    assert "lacks 'ne'" in refusal(project)["message"]


def test_keys_are_inherited_one_by_one(project):
    add(project, enlarged(padded(noise(), 2), 2), downscale=2, origin=point(0, 0))
    project.catalog["clips"]["walk"]["source"] = {"frame_size": size(100, 112)}
    project.catalog["species"]["imp"]["source"] = {"origin": point(52, 94)}
    assert_packs_to(project, noise())


def test_rendered_art_does_not_inherit_the_keys_of_drawn_art(project):
    cells = add_plain_art_under_every_key(project)
    project.catalog["species"]["imp"].update(model="imp.glb", source={"mirror": False})
    assert_packs_to(project, cells)


@pytest.mark.parametrize("key", EVERY_KEY)
def test_a_species_with_a_model_refuses_them_as_its_own(project, key):
    project.catalog["species"]["imp"] = {"model": "imp.glb", "source": {key: EVERY_KEY[key]}}
    assert f"'species.imp.source.{key}' does not apply" in refusal(project, "list")["message"]


# A new size or gap may no longer fit the image. That refusal too shows that it was read again.
@pytest.mark.parametrize("change", [
    {"frame_size": size(17, 16)}, {"frame_size": size(16, 17)}, {"origin": point(9, 8)},
    {"origin": point(8, 9)}, {"downscale": 2}, {"margin": point(2, 1)}, {"margin": point(1, 2)},
    {"spacing": point(0, 1)}, {"spacing": point(1, 0)}, {"color_key": "fff"},
    {"layout": "grid-columns"}], ids=str)
def test_changing_a_key_packs_again(project, change):
    project.catalog.update(cell=size(32, 32), pivot=point(16, 16), clips={"walk": {"frames": 8}})
    cells = noise(16, 16, border=0, frames=8)
    cells[:, :, 3, 3] = 255
    add_image(project, with_gaps(cells, "grid", (1, 1), (1, 1), (2, 2)), layout="grid",
              frame_size=size(16, 16), origin=point(8, 8), margin=1, spacing=1)
    project.run("sync")
    before = project.sheet("imp_walk")
    project.catalog["source"].update(change)
    done = project.run("sync", status=(0, 2))
    assert "the image is" in done.stderr or not np.array_equal(project.sheet("imp_walk"), before)


def test_moving_the_pivot_packs_cut_and_reflected_art_again(project):
    add(project, noise()[:5], mirror=True, directions=WEST)
    assert_packs_to(project, mirrored(noise()))
    project.catalog["pivot"] = point(23, 47)
    assert_packs_to(project, mirrored(noise(), 23))
    project.catalog["source"]["origin"] = point(23, 47)
    project.run("pack")
    project.catalog["pivot"] = point(23, 45)
    assert_packs_to(project, shifted(mirrored(noise(), 23), y=-2))


def test_turning_mirror_off_is_noticed(project):
    add(project, noise()[:5], STRIPS, mirror=True)
    project.run("sync")
    project.catalog["source"]["mirror"] = False
    assert "no art facing NE, E, SE" in refusal(project, "sync")["message"]


@pytest.mark.parametrize("keys, kind, words", [
    ({"frame_size": size(10**12, 1)}, "limit", "past the limit of 16384"),
    ({"downscale": 65}, "limit", "past the limit of 64"),
    ({"downscale": 0}, "catalog", "from 1 to 64"),
    ({"downscale": 1.5}, "catalog", "whole number"),
    ({"frame_size": "64x64"}, "catalog", "must be a mapping"),
    ({"frame_size": {"width": 64}}, "catalog", "needs 'height'"),
    ({"origin": point(0, 2**31)}, "catalog", "-16384 to 16384"),
    ({"margin": -1}, "catalog", "from 0 to 16384"),
    ({"spacing": point(10**9, 0)}, "catalog", "from 0 to 16384"),
    ({"spacing": [1, 2]}, "catalog", "a number or a mapping"),
    ({"mirror": "x"}, "catalog", "true or false"),
    ({"mirror": True, "directions": WEST[:4]}, "catalog", "lacks 'n'"),
    ({"color_key": "magenta"}, "catalog", "6 or 3 hex digits"),
    ({"color_key": "#ff00ff00"}, "catalog", "6 or 3 hex digits"),
    ({"color_key": [255, 0, 255]}, "catalog", "6 or 3 hex digits")])
def test_a_slip_is_refused_with_its_line(project, keys, kind, words):
    project.catalog["species"]["imp"] = {"source": keys}
    error = refusal(project, "list")
    assert error["kind"] == kind and error["line"] and words in error["message"]


def test_the_largest_values_are_refused_by_size(project):
    add(project, noise(), frame_size=size(16384, 16384), margin=16384, spacing=16384)
    project.catalog["clips"]["walk"]["frames"] = 256
    assert "the image is 192x448" in refusal(project)["message"]
    project.catalog.update(cell=size(512, 8), pivot=point(1, 1))
    project.catalog["source"].update(frame_size=None, downscale=64)
    assert "frames of 32768x512" in refusal(project)["message"]
