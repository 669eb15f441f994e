"""What an atlas holds, as independent readers of each format find it."""

import json

import numpy as np
import pytest
import yaml
from numpy.testing import assert_array_equal

from support.atlases import READERS, fills, sprites_by_page
from support.project import REPOSITORY, Project
from support.sheets import cleared, read_png, shifted, to_cells

PATHS = {"json-hash": "generated/hash.json", "aseprite": "generated/tags.json",
         "godot": "generated/frames.tres"}


def export(project, *args, form="json-hash", **settings):
    project.catalog["exports"] = [{"format": form, "path": PATHS[form], **settings}]
    project.run("sync", *args)
    return READERS[form](project.root / PATHS[form])


def add_noise(project, kinds=("ogre", "imp")):
    """Ragged patches of any size, place, colour and alpha. Returns {animation: cells}."""
    random = np.random.default_rng(7)
    width, height = project.cell
    art = {}
    for kind in kinds:
        cells = np.zeros((len(project.directions), 4, height, width, 4), np.uint8)
        for cell in cells.reshape(-1, height, width, 4):
            (x, right), (y, bottom) = (sorted(random.integers(0, n, 2)) for n in (width, height))
            patch = cell[y:bottom + 1, x:right + 1]
            patch[:] = random.integers(1, 256, patch.shape)
            patch[1:-1, 1:-1, 3] *= random.random(patch[1:-1, 1:-1, 3].shape) < 0.7
        cells[0, 1] = 0
        cells[-1, 2] = random.integers(1, 256, (height, width, 4))
        project.add_clip(kind, "walk", cells)
        art.update({f"{kind}_walk_{direction}": cleared(strip)
                    for direction, strip in zip(project.directions, cells)})
    return art


def assert_holds(animations, art, change=lambda cell: cell):
    assert list(animations) == list(art)
    for name, frames in animations.items():
        assert_array_equal([change(frame.rebuilt()) for frame in frames], art[name], name)


@pytest.mark.parametrize("form", READERS)
@pytest.mark.parametrize("catalog, settings", [
    ({}, {}),
    ({}, {"max_size": 120}),
    ({}, {"trim": False, "max_size": 200}),
    ({}, {"padding": 0}),
    ({}, {"padding": 3, "extrude": 2, "power_of_two": True, "max_size": 200}),
    ({"directions": ["e"]}, {}),
    ({"directions": ["n", "e", "s", "w"], "output": {"layout": "grid"}}, {}),
    ({"cell": {"width": 49, "height": 23}, "pivot": {"x": 1, "y": 23},
      "output": {"layout": "row"}}, {}),
], ids=str)
def test_every_frame_is_rebuilt_exactly_about_its_pivot(project, form, catalog, settings):
    project.catalog.update(catalog)
    art = add_noise(project)
    animations = export(project, form=form, **settings)

    assert_holds(animations, art)
    assert {frame.pivot for frames in animations.values() for frame in frames} == {project.pivot}
    assert (len(sprites_by_page(animations)) > 1) == ("max_size" in settings)


@pytest.mark.parametrize("trim", [True, False])
def test_trimming_takes_every_clear_edge_or_none(project, trim):
    art = add_noise(project)
    for name, frames in export(project, trim=trim).items():
        for frame, cell in zip(frames, art[name]):
            ys, xs = cell[..., 3].nonzero()
            bounds = (np.ptp(xs) + 1, np.ptp(ys) + 1) if len(xs) else (1, 1)
            assert frame.area[2:] == (bounds if trim else project.cell)


def test_identical_frames_are_stored_once_wherever_they_lie_in_the_cell(project):
    project.catalog["directions"] = ["s"]
    still = project.draw()[0, 0]
    other = still.copy()
    other[(*np.argwhere(still[..., 3])[0], 0)] ^= 1
    strip = np.array([still, shifted(still, 2, 1), other, still])
    for kind in ("ogre", "imp"):
        project.add_clip(kind, "walk", strip[None])
    animations = export(project)

    assert_holds(animations, {"ogre_walk_s": strip, "imp_walk_s": strip})
    assert [len(sprites) for sprites in sprites_by_page(animations)] == [2]


def test_the_same_pixels_in_another_shape_are_another_frame(project):
    project.catalog["directions"] = ["s"]
    strip = np.zeros((4, 56, 48, 4), np.uint8)
    for cell, width in zip(strip, (1, 2, 4, 8)):
        cell[:8 // width, :width] = 255
    project.add_clip("ogre", "walk", strip[None])
    assert_holds(export(project), {"ogre_walk_s": strip})


def test_wholly_blank_art_gives_one_clear_pixel(project):
    project.add_clip("ogre", "walk", project.draw() * 0)
    [[sprite]] = sprites_by_page(export(project))
    assert_array_equal(sprite.page, np.zeros((3, 3, 4)))


@pytest.mark.parametrize("padding, extrude", [(0, 0), (1, 0), (2, 0), (5, 0), (0, 1), (2, 3)])
def test_frames_are_the_padding_apart_with_nothing_between(project, padding, extrude):
    add_noise(project)
    for sprites in sprites_by_page(export(project, padding=padding, extrude=extrude, max_size=200)):
        page = sprites[0].page
        claims, between = np.zeros(page.shape[:2], int), page.copy()
        for sprite in sprites:
            x, y, width, height = np.add(sprite.area, np.multiply(extrude, (-1, -1, 2, 2)))
            claims[y:y + height + padding, x:x + width + padding] += 1
            between[y:y + height, x:x + width] = 0
            assert_array_equal(sprite.around(extrude), np.pad(
                sprite.around(), [(extrude, extrude), (extrude, extrude), (0, 0)], "edge"))
        assert claims.max() == 1
        assert not between.any()


def sampled_between_pixels(pixels):
    """Bilinear samples at every corner that four of the pixels share."""
    values = pixels.astype(float)
    return (values[1:, 1:] + values[1:, :-1] + values[:-1, 1:] + values[:-1, :-1]) / 4


def test_bilinear_samples_on_a_frames_edge_take_nothing_from_its_neighbours(project):
    add_noise(project)
    for sprite in sprites_by_page(export(project))[0]:
        alone = np.pad(sprite.around(), [(1, 1), (1, 1), (0, 0)])
        assert_array_equal(sampled_between_pixels(sprite.around(1)), sampled_between_pixels(alone))


@pytest.mark.parametrize("settings", [{}, {"extrude": 1}, {"trim": False}], ids=str)
def test_with_bleed_every_bilinear_sample_has_its_own_frames_colour(project, settings):
    cells = project.draw()
    for number, cell in enumerate(cells.reshape(-1, 56, 48, 4)):
        cell[..., :3] = (200, 5 * number, 255 - number)
    project.add_clip("ogre", "walk", cells)
    animations = export(project, bleed=True, **settings)

    assert_holds(animations, dict(zip(animations, cleared(cells))), cleared)
    for frames, strip in zip(animations.values(), cells):
        for frame, cell in zip(frames, strip):
            assert (sampled_between_pixels(frame.around(1))[..., :3] == cell[0, 0, :3]).all()


def test_premultiplied_colour_is_rounded_to_the_nearest_and_extruded(project):
    art = add_noise(project)
    for cells in art.values():
        cells[..., :3] = np.round(cells[..., :3] * (cells[..., 3:] / 255))
    animations = export(project, premultiply=True, extrude=1)

    assert_holds(animations, art)
    for sprite in sprites_by_page(animations)[0]:
        assert_array_equal(sprite.around(1)[0, 1:-1], sprite.around()[0])


@pytest.mark.parametrize("max_size, power_of_two, sides", [
    (150, False, range(1, 151)), (128, True, (16, 32, 64, 128)), (255, True, (16, 32, 64, 128))])
def test_pages_keep_to_their_allowed_sizes(project, max_size, power_of_two, sides):
    add_noise(project)
    pages = sprites_by_page(export(project, max_size=max_size, power_of_two=power_of_two))
    assert {side for sprites in pages for side in sprites[0].page.shape[:2]} <= set(sides)


@pytest.mark.parametrize("settings, page", [
    ({"max_size": 1}, "1x1"), ({"max_size": 115}, "115x115"),
    ({"max_size": 127, "power_of_two": True}, "64x64, the largest power of two")])
def test_an_animation_too_large_for_a_page_is_named(project, settings, page):
    project.add_species("ogre")
    project.catalog["exports"] = [{"format": "godot", "path": "a.tres", "trim": False, **settings}]
    message = project.run("sync", status=2).stderr

    assert f"ogre_walk facing S do not fit one page of {page}" in message
    assert "raise `max_size`" in message
    assert not project.snapshot()


def test_the_bytes_do_not_depend_on_threads_or_folder(tmp_path):
    snapshots = []
    for folder, jobs in (("a", 1), ("á b/твари", 3), ("c", 16)):
        project = Project(tmp_path / folder)
        add_noise(project)
        project.catalog["exports"] = [
            {"format": form, "path": PATHS[form], "max_size": size, "bleed": True}
            for form, size in zip(PATHS, (130, 200, 2048))]
        project.run("sync", "-j", jobs, "-c", project.root / "catalog.yaml", cwd=tmp_path)
        snapshots.append(project.snapshot())
    assert snapshots[0] == snapshots[1] == snapshots[2]


def borrow(project, path):
    """Takes over another catalog's art. Returns {animation: cells}."""
    catalog = project.catalog = yaml.safe_load(path.read_bytes())
    source = catalog["source"]
    source["path"] = str(path.parent / source["path"])
    for key in ("output", "passes"):
        catalog.pop(key, None)
    art = {}
    for kind, species in catalog["species"].items():
        for key in ("model", "points", "passes"):
            (species or {}).pop(key, None)
        for clip in catalog["clips"]:
            cells = to_cells(read_png(source["path"].format(kind=kind, clip=clip)),
                             source["layout"], project.cell, 8,
                             project.setting(kind, clip, "frames"))
            art.update({f"{kind}_{clip}_{direction}": cleared(strip)
                        for direction, strip in zip(project.directions, cells)})
    return art


def assert_whole_and_full(project, catalog, max_size):
    art = borrow(project, catalog)
    animations = export(project, max_size=max_size)
    assert_holds(animations, art)
    assert min(fills(animations)) >= 0.93


@pytest.mark.parametrize("max_size", [2048, 1024, 512, 256])
def test_the_sample_art_fills_93_percent_of_every_page(project, max_size):
    assert_whole_and_full(project, REPOSITORY / "catalog/catalog.yaml", max_size)


@pytest.mark.parametrize("max_size", [2048, 1024, 512])
@pytest.mark.parametrize("name", ["catalog.yaml", "native.yaml"])
def test_real_art_fills_93_percent_of_every_page(project, corpus, name, max_size):
    assert_whole_and_full(project, corpus / "real-art" / name, max_size)


@pytest.mark.parametrize("directions", ["e", "swne"])
@pytest.mark.parametrize("clip", ["walk", "death"])
@pytest.mark.parametrize("kind", ["shambler", "rusher", "spitter", "brute", "lurker"])
def test_one_clip_fills_93_percent(project, kind, clip, directions):
    sheet = read_png(REPOSITORY / f"catalog/art/{kind}/{clip}.png")
    rows = [project.directions.index(direction) for direction in directions]
    project.catalog["directions"] = list(directions)
    project.add_clip(kind, "walk", to_cells(sheet, "grid", project.cell, 8, 8)[rows])
    assert fills(export(project))[0] >= 0.93


@pytest.mark.parametrize("form", ["json-hash", "aseprite"])
@pytest.mark.parametrize("size, pivot", [(56, 48), (56, 47), (56, 0), (56, 56), (49, 1), (22, 15)])
def test_the_anchor_times_the_cell_never_falls_short_of_the_pivot(project, form, size, pivot):
    project.catalog.update(cell={"width": size, "height": size}, pivot={"x": pivot, "y": pivot})
    add_noise(project, ["imp"])
    export(project, form=form)
    frames = json.loads((project.root / PATHS[form]).read_bytes())["frames"].values()
    [product] = {share * size for frame in frames for share in frame["anchor"].values()}
    has_exact_share = pivot / size * size == pivot
    assert product == pivot if has_exact_share else pivot <= product <= np.nextafter(pivot, 99)


def test_an_aseprite_slice_has_a_colour(project):
    add_noise(project, ["imp"])
    export(project, form="aseprite")
    [piece] = json.loads((project.root / PATHS["aseprite"]).read_bytes())["meta"]["slices"]
    assert piece["color"] == "#0000ffff"
