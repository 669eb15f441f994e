"""What the rules of single frames share: their group, their marks, and the place in the file."""

import numpy as np
import pytest
from PIL import Image

from support.aseprite_files import Aseprite
from support.atlas_files import write_texture_packer
from support.creatures import COMPASS
from support.runs import answers_with_and_without_cache
from support.sheets import read_png, shifted, to_sheet, write_png
from support.walkers import add_walker, at, walker


def jumpy():
    cells = walker()
    cells[at("e", 3)] = shifted(cells[at("e", 3)], 6)
    return cells


def trimmed(pixels):
    return np.asarray((image := Image.fromarray(pixels)).crop(image.getbbox()))


def cut_out(pixels, place):
    return pixels[place["y"]:, place["x"]:][:place["height"], :place["width"]]


FAULTY = trimmed(jumpy()[at("e", 3)])


def test_a_fault_of_a_frame_is_a_note_that_fails_no_strict_build(project):
    add_walker(project, jumpy())
    report = project.json("build", "--strict")
    assert (report["notes"], report["warnings"]) == (1, 0)


@pytest.mark.parametrize("top, species, severity", [
    ({"frame-faults": "warning"}, {}, "warning"),
    ({"frame-faults": "off"}, {}, None),
    ({"frame-faults": False}, {}, None),
    ({"frame-faults": "warning", "frame-jitter": "error"}, {}, "error"),
    ({"frame-jitter": "off", "frame-faults": "error"}, {}, None),
    ({"frame-jitter": {"limit": 1}, "frame-faults": "error"}, {}, "error"),
    ({"frame-faults": "warning"}, {"frame-faults": "error"}, "error"),
    ({"frame-jitter": "warning"}, {"frame-faults": "error"}, "warning"),
    ({"frame-faults": "error"}, {"frame-jitter": "note"}, "note"),
    ({"frame-faults": "warning", "frame-jitter": "off"}, {"frame-jitter": None}, "warning"),
    ({"frame-faults": "error"}, {"frame-faults": None}, "note"),
    ({"frame-faults": "error"}, None, "note"),
])
def test_the_group_sets_the_severity_unless_the_rule_has_its_own(project, top, species, severity):
    add_walker(project, jumpy())
    project.catalog["rules"] = top
    project.catalog["species"]["knight"]["rules"] = species
    assert [finding["severity"] for finding in project.findings()] == [severity] * bool(severity)


def test_the_group_leaves_the_other_rules_alone(project):
    add_walker(project, shifted(walker(), x=4))
    project.catalog["rules"] = {"frame-faults": "off"}
    assert [finding["severity"] for finding in project.findings()] == ["error"]


@pytest.mark.parametrize("value, words", [("loud", "warning"), ({"limit": 2}, "only a severity")])
def test_the_group_takes_only_a_severity(project, value, words):
    add_walker(project, walker())
    project.catalog["rules"] = {"frame-faults": value}
    message = project.run("build", status=2).stderr
    assert "frame-faults" in message and words in message


def test_init_makes_the_group_warnings(project):
    project.catalog = None
    project.run("init")
    assert "\n  frame-faults: warning" in (project.root / "catalog.yaml").read_text()


def test_init_from_art_makes_the_group_warnings(project):
    project.catalog["source"] = {"path": "art/{kind}/{clip}_{direction}_{frame}.png"}
    add_walker(project, jumpy())
    project.catalog = None
    project.run("init", "--from", "art")
    assert [finding["severity"] for finding in project.findings()] == ["warning"]


@pytest.mark.parametrize("path, layout, file", [
    ("art/walk.png", "grid", "art/walk.png"), ("art/walk.png", "column", "art/walk.png"),
    ("art/{direction}.png", "grid", "art/e.png"),
    ("art/{direction}_{frame}.png", None, "art/e_3.png")])
def test_the_place_is_where_the_frame_lies_in_its_file(project, path, layout, file):
    add_walker(project, jumpy(), path=path, layout=layout)
    (finding,) = project.findings()
    assert finding["file"] == file
    assert np.array_equal(cut_out(read_png(project.root / file), finding["place"]), FAULTY)
    words = "{width}x{height} px at x {x}, y {y} of the file)".format(**finding["place"])
    assert words in project.run("validate").stdout


def test_the_place_allows_for_region_order_offset_and_downscale(project):
    add_walker(project, jumpy())
    cells = shifted(jumpy()[:, ::-1], -1, 2).repeat(2, axis=2).repeat(2, axis=3)
    sheet = np.pad(to_sheet(cells, "grid"), ((10, 0), (30, 0), (0, 0)))
    write_png(project.root / "art/knight/walk.png", sheet)
    project.catalog["source"] |= {
        "region": {"x": 30, "y": 10, "width": 96 * 8, "height": 112 * 8}, "order": "reverse",
        "downscale": 2, "offset": {"x": 1, "y": -2}, "frame_size": {"width": 96, "height": 112},
        "origin": {"x": 48, "y": 94}}
    (finding,) = project.findings()
    assert np.array_equal(cut_out(sheet, finding["place"])[::2, ::2], FAULTY)
    assert "12 px left" in finding["hint"]


def test_the_place_of_a_reflected_frame_is_in_its_partners_file(project):
    project.catalog["source"] = {"path": "art/{direction}.png", "mirror": True}
    add_walker(project, jumpy(), ("s", "n", "ne", "e", "se"))
    project.catalog["directions"] = list(COMPASS)
    (finding,) = project.findings(rule="frame-jitter")
    assert (finding["direction"], finding["file"]) == ("w", "art/e.png")
    assert np.array_equal(cut_out(read_png(project.root / "art/e.png"), finding["place"]), FAULTY)


def test_the_place_in_an_atlas_is_in_the_named_frame_before_it_was_trimmed(project):
    add_walker(project, jumpy())
    frames = {f"{direction}_{frame}.png": jumpy()[at(direction, frame)]
              for direction in COMPASS for frame in range(8)}
    write_texture_packer(project.root / "art/atlas.json", frames, trim=True, rotate=True)
    project.catalog["source"] = {"path": "art/atlas.json", "name": "{direction}_{frame}.png"}
    (finding,) = project.findings()
    assert finding["place"]["frame"] == "e_3.png"
    assert np.array_equal(cut_out(frames["e_3.png"], finding["place"]), FAULTY)


def test_the_place_in_an_aseprite_file_is_on_the_canvas_of_the_frame_that_its_editor_shows(project):
    add_walker(project, jumpy())
    images = [Image.fromarray(cell) for view in jumpy() for cell in view]
    file = Aseprite.of_frames(images)
    for slot, direction in enumerate(COMPASS):
        file.tag(direction, 8 * slot, 8 * slot + 7)
    file.save(project.root / "art/knight.aseprite")
    project.catalog["source"] = {"path": "art/knight.aseprite", "tag": "{direction}"}
    (finding,) = project.findings()
    assert finding["place"]["frame"] == str(8 * COMPASS.index("e") + 3 + 1)
    assert np.array_equal(cut_out(jumpy()[at("e", 3)], finding["place"]), FAULTY)


def test_without_the_source_art_the_finding_names_the_sheet_and_no_place(project):
    (source,) = add_walker(project, jumpy())
    project.run("sync")
    source.unlink()
    (finding,) = project.findings("validate")
    assert (finding["file"], finding["place"]) == ("generated/sheets/knight_walk.png", None)


def test_marks_are_in_the_cell_and_come_back_from_the_cache(project):
    add_walker(project, jumpy())
    (finding,) = project.findings()
    (mark,) = finding["marks"]
    assert (mark["direction"], mark["frame"], mark["outline"]) == ("e", 3, True)
    assert np.array_equal(cut_out(jumpy()[at("e", 3)], mark), FAULTY)
    warm, cold = answers_with_and_without_cache(project, "validate", "--format", "json")
    assert warm == cold


def test_ascii_marks_the_outline_of_the_frame_at_fault(project):
    add_walker(project, jumpy())
    lines = project.run("ascii", "knight_walk", "--direction", "e", "--frame", 3).stdout.split("\n")
    marked = np.array([[letter == "!" for letter in line[6:54]] for line in lines[3:59]])
    solid = np.pad(jumpy()[at("e", 3)][..., 3] > 0, 1)
    inner = solid[:-2, 1:-1] & solid[2:, 1:-1] & solid[1:-1, :-2] & solid[1:-1, 2:]
    assert np.array_equal(marked, solid[1:-1, 1:-1] & ~inner)
    assert lines[-2].startswith("!       frame-jitter: the frame jumps")


def test_ascii_says_how_to_see_a_fault_in_another_cell(project):
    add_walker(project, jumpy())
    text = project.run("ascii", "knight_walk").stdout
    assert "!" not in text
    assert "frame-jitter is in another frame; see it with --direction e --frame 3" in text


def test_ascii_still_draws_if_another_clip_cannot_be_read(project):
    add_walker(project, jumpy())
    project.catalog["clips"]["attack"] = {"frames": 2}
    text = project.run("ascii", "knight_walk", "--direction", "e").stdout
    assert "E frame 3" in text
