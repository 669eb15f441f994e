"""The passes of drawn art: their sheets, their checks and their atlas pages."""

import json

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from PIL import Image

from support.aseprite_files import Aseprite
from support.sheets import read_png, shifted, to_cells, to_sheet, write_png


def add_pass(project, name, cells, path=None):
    project.catalog.setdefault("passes", {})[name] = {"path": path} if path else True
    path = (path or f"art/rat/walk.{name}.png").format(kind="rat", clip="walk")
    write_png(project.root / path, to_sheet(cells, "grid"))


def pass_cells(project, name, frames=4):
    return to_cells(project.sheet(f"rat_walk.{name}"), "column", project.cell,
                    len(project.directions), frames)


def filled(cells, colour):
    return np.where(cells[..., 3:] > 0, np.array(colour, np.uint8), np.uint8(0))


@pytest.fixture
def art(project):
    cells = project.add_species("rat")["walk"]
    add_pass(project, "mask", filled(cells, (255, 255, 255, 255)))
    return cells


def test_a_pass_is_a_sheet_that_every_source_key_applies_to(project, art):
    normal = filled(art, (90, 140, 240, 255))
    add_pass(project, "normal", normal, "art/{kind}/{clip}_n.png")
    project.catalog["source"].update(offset={"x": 1, "y": -1}, order="reverse")
    project.run("sync")
    assert_array_equal(pass_cells(project, "normal"), shifted(normal[:, ::-1], 1, -1))
    [entry] = project.manifest()["assets"]
    assert entry["passes"]["mask"]["sheet"] == "../generated/sheets/rat_walk.mask.png"
    assert project.json("sync")["written"] == []


def test_a_sphere_is_lit_from_the_left_in_mirrored_directions_too(project):
    x, y = np.meshgrid((np.arange(48) - 23.5) / 20, (27.5 - np.arange(56)) / 20)
    inside = x * x + y * y < 1
    normals = np.dstack([x, y, np.sqrt(np.clip(1 - x * x - y * y, 0, 1)), np.ones_like(x)])
    sphere = (np.round(127.5 + 127.5 * normals.clip(-1, 1)) * inside[..., None]).astype(np.uint8)
    project.catalog.update(clips={"walk": {"frames": 1}}, species={"rat": {}},
                           passes={"normal": True},
                           source={"path": "art/{direction}.png", "mirror": True})
    for direction in ("s", "sw", "w", "nw", "n"):
        write_png(project.root / f"art/{direction}.png", filled(sphere, (200, 9, 9, 255)))
        write_png(project.root / f"art/{direction}.normal.png", sphere)
    project.run("sync")
    for [cell] in pass_cells(project, "normal", 1):
        assert np.abs(cell.astype(int) - sphere).max() <= 1
    assert {tuple(pixel) for pixel in project.sheet("rat_walk").reshape(-1, 4)} == {
        (0, 0, 0, 0), (200, 9, 9, 255)}


def test_layers_of_an_aseprite_file_give_one(project):
    project.catalog.update(directions=["s"], clips={"walk": {"frames": 1}}, species={"rat": {}},
                           source={"path": "rat.aseprite"}, passes={"mask": {"layers": ["Team"]}})
    cell = project.draw(frames=1)[0, 0]
    file = Aseprite((48, 56))
    file.cel(file.layer("Body"), 0, Image.fromarray(cell))
    mask = filled(cell, (255, 255, 255, 255))
    file.cel(file.layer("Team", visible=False), 0, Image.fromarray(mask))
    file.save(project.root / "rat.aseprite")
    project.run("sync")
    assert_array_equal(project.sheet("rat_walk.mask"), mask)
    assert not np.array_equal(project.sheet("rat_walk"), project.sheet("rat_walk.mask"))


def test_an_auto_cell_holds_the_shadow(project):
    project.catalog.update(directions=["s"], clips={"walk": {"frames": 1}}, cell="auto",
                           species={"rat": {}}, passes={"shadow": True})
    project.catalog["source"]["origin"] = {"x": 20, "y": 20}
    for name, (rows, columns) in {"walk": np.s_[5:10, 18:22],
                                  "walk.shadow": np.s_[18:25, 10:30]}.items():
        canvas = np.zeros((40, 40, 4), np.uint8)
        canvas[rows, columns] = 255
        write_png(project.root / f"art/rat/{name}.png", canvas)
    project.run("sync")
    assert project.sheet("rat_walk").shape == project.sheet("rat_walk.shadow").shape == (22, 22, 4)


def test_an_opaque_background_neither_blocks_an_offset_nor_widens_a_cell(project, art):
    project.catalog.update(cell="auto", passes={})
    project.catalog["source"].update(frame_size={"width": 48, "height": 56}, offset={"y": 1},
                                     origin={"x": 24, "y": 47})
    project.run("sync")
    plain = project.sheet("rat_walk")
    add_pass(project, "normal", np.full_like(art, (128, 128, 255, 255)))
    project.run("sync")
    assert_array_equal(project.sheet("rat_walk"), plain)
    assert (project.sheet("rat_walk.normal")[plain[..., 3] > 0] == (128, 128, 255, 255)).all()


def test_a_black_colour_key_leaves_the_shadow(project, art):
    add_pass(project, "shadow", filled(art, (0, 0, 0, 100)))
    project.catalog["source"]["color_key"] = "#000000"
    project.run("sync")
    assert_array_equal(pass_cells(project, "shadow"), filled(art, (0, 0, 0, 100)))


def test_diff_sees_a_redrawn_pass(project, art):
    project.run("sync", "--out", "old")
    add_pass(project, "mask", filled(art, (9, 9, 9, 255)))
    project.run("sync")
    [changed] = project.json("diff", "old", status=(0, 1))["changed"]
    assert list(changed["fields"]) == ["passes"] and changed["frames"] == []


def test_init_takes_no_pass_for_a_clip(project, art):
    add_pass(project, "shadow", filled(art, (0, 0, 0, 100)))
    project.catalog = None
    project.run("init", "--from", "art", "--cell", "48x56")
    assert [asset["id"] for asset in project.json("list")["assets"]] == ["rat_walk"]


@pytest.mark.parametrize("layout, rows", [("column", None), ("grid", -1)])
def test_a_pass_of_another_size_is_refused(project, art, layout, rows):
    sheet = to_sheet(art, layout)[:rows]
    write_png(project.root / "art/rat/walk.mask.png", sheet)
    error = project.json("sync", status=2)["error"]
    assert error["file"] == "art/rat/walk.mask.png"
    assert error["message"] == (f"the mask pass of rat_walk is {sheet.shape[1]}x{len(sheet)}, "
                                "but its colour, art/rat/walk.png, is 192x448")


def test_a_missing_pass_is_named_and_can_be_turned_off(project, art):
    project.add_species("bat", "bat")
    assert "bat_walk has no mask pass" in project.run("sync", status=2).stderr
    project.catalog["species"]["bat"]["passes"] = {"mask": False}
    project.run("sync")
    assert ["passes" in entry for entry in project.manifest()["assets"]] == [True, False]


@pytest.mark.parametrize("passes, cause", [
    ({"normals": True}, "normals"), ({"normal": "n.png"}, "true, false or a mapping"),
    ({"normal": {"materials": ["x"]}}, "materials"),
    ({"normal": {"path": "n_{direction}.png"}}, "same direction and frame placeholders"),
    ({"normal": {"path": "n.aseprite"}}, "not the same kind of file")])
def test_a_slip_in_the_catalog_is_refused(project, art, passes, cause):
    project.catalog["passes"] = passes
    error = project.json("sync", status=2)["error"]
    assert cause in error["message"] and error["line"]


def test_validate_sees_an_edited_or_missing_sheet_and_sync_removes_an_old_one(project, art):
    assert project.findings() == []
    path = project.sheet_path("rat_walk.mask")
    write_png(path, project.sheet("rat_walk"))
    [finding] = project.findings("validate")
    assert "`passes.mask.pixel_hash`" in finding["message"]
    path.unlink()
    [finding] = project.findings("validate")
    assert finding["file"].endswith("rat_walk.mask.png")
    project.run("sync")
    del project.catalog["passes"]
    assert project.json("sync")["removed"] == ["generated/sheets/rat_walk.mask.png"]


def test_no_output_replaces_a_pass(project, art):
    result = project.run("preview", "rat_walk", "-o", "art/rat/walk.mask.png", status=2)
    assert "the source art of rat_walk" in result.stderr


def test_in_an_atlas_they_share_rectangles_that_hold_them_all(project, art):
    art[:, 1:] = art[:, :1]
    project.add_clip("rat", "walk", art)
    project.catalog["passes"] = {}
    shadow = np.zeros_like(art)
    shadow[..., 50:54, 2:46, 3] = 90
    shadow[:, 3, 50, 2, 3] = 91
    add_pass(project, "shadow", shadow)
    project.catalog["exports"] = [{"format": "json-hash", "path": "atlas.json"}]
    project.run("sync")
    atlas = json.loads((project.root / "atlas.json").read_text())
    assert atlas["meta"]["passes"] == {"shadow": "atlas.shadow.png"}
    frames = [atlas["frames"][f"rat_walk_w_{frame}"] for frame in range(4)]
    assert [frame["frame"] == frames[0]["frame"] for frame in frames] == [True, True, True, False]
    for name, cells in {"atlas.png": art, "atlas.shadow.png": shadow}.items():
        page = read_png(project.root / name)
        for frame, wanted in zip(frames, cells[2]):
            x, y, width, height = frame["frame"].values()
            left, top, *_ = frame["spriteSourceSize"].values()
            cell = np.zeros_like(wanted)
            cell[top:top + height, left:left + width] = page[y:y + height, x:x + width]
            assert_array_equal(cell, wanted)
