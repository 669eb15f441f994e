"""Follows each guide from its first block to its last, on art made from the sample project's.

A `text` block before any command lists files that the reader starts with. A later one shows lines
that the commands before it print, with `...` for what is left out. The first `yaml` block after an
`init` or a `fix` shows part of what that wrote. Any other is an edit, merged into the catalog.
"""

import re
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
import yaml
from PIL import Image

from support.aseprite_files import Aseprite
from support.creatures import CELL, COMPASS
from support.manual import GUIDES, blocks, run_commands
from support.models import Studio, needs_blender
from support.project import REPOSITORY
from support.sheets import read_png, to_cells, to_sheet, write_png

GUIDE = REPOSITORY / "docs/guide"
SAMPLES = {"goblin": "shambler", "ogre": "brute"}
CLIPS = ["walk", "attack"]
KNIGHT = """
import os
rig = biped()
stride(rig, 'Walking')
for name in ('Idle', 'Cheer'):
    act(rig, name, 'pose.bones["arm"].rotation_euler', 0, 0, 0.3, 0)
for name in ('Oak_Shield', 'Spare_Shield'):
    carry(rig, 'hand', box(name, (0.8, 0.9), (-0.2, 0.2), (1.1, 1.5)))
for action in bpy.data.actions:
    rig.animation_data.nla_tracks.new().strips.new(action.name, 0, action)
os.makedirs(ROOT + '/../project/models')
export(ROOT + '/../project/models/Knight.glb')
"""


def sample(kind, clip):
    sheet = read_png(REPOSITORY / f"catalog/art/{SAMPLES.get(kind, kind)}/{clip}.png")
    return to_cells(sheet, "grid", CELL, len(COMPASS), sheet.shape[1] // CELL[0])


def aseprite_files(project):
    for kind in SAMPLES:
        strips = {f"{clip}_{direction}": strip for clip in CLIPS
                  for direction, strip in zip(COMPASS[::2], sample(kind, clip)[::2])}
        file = Aseprite(CELL, sum(map(len, strips.values())))
        body, first = file.layer("Body"), 0
        for tag, strip in strips.items():
            for frame, pixels in enumerate(strip, first):
                file.trimmed_cel(body, frame, Image.fromarray(pixels))
            file.tag(tag, first, first + len(strip) - 1)
            first += len(strip)
        file.save(project.root / f"art/{kind}.aseprite")


def frames(project):
    project.catalog["source"]["path"] = "art/{kind}/{clip}_{direction}_{frame}.png"
    project.catalog["clips"] = {"walk": {"frames": 8, "loop": True}, "attack": {"frames": 6}}
    for kind in SAMPLES:
        for clip in CLIPS:
            project.add_clip(kind, clip, sample(kind, clip), first_frame=1)


def big_sheets(project):
    for kind in SAMPLES:
        sheet = np.zeros((504, 384, 4), np.uint8)
        sheet[:224] = to_sheet(sample(kind, "walk")[::2], "grid")
        sheet[224:448, :288] = to_sheet(sample(kind, "attack")[::2], "grid")
        sheet[448:] = to_sheet(sample(kind, "death")[:1], "grid")
        write_png(project.root / f"art/{kind}.png", sheet)


def model(project):
    Studio(project.root.parent / "studio").in_blender(KNIGHT)


def frames_and_catalog(project):
    frames(project)
    project.save()


def faulty_frames(project):
    frames_and_catalog(project)
    project.add_clip("goblin", "attack", sample("goblin", "attack")[[0, 1, 3, 2, 4, 5, 6, 7]],
                     first_frame=1)
    cut = sample("ogre", "attack").copy()
    cut[2, 3, 28:31, :20] = 255
    project.add_clip("ogre", "attack", cut, first_frame=1)


STARTS = {"from-aseprite": aseprite_files, "from-frames": frames, "from-a-sheet": big_sheets,
          "from-a-model": model, "old-art": faulty_frames, "engines": frames_and_catalog}


def merged(catalog, edit):
    if not (isinstance(catalog, dict) and isinstance(edit, dict)):
        return edit
    return {**catalog, **{key: merged(catalog.get(key), value) for key, value in edit.items()}}


def shows(shown, printed):
    lines = iter(printed.splitlines())
    patterns = [".*".join(map(re.escape, line.split("...")))
                for line in shown.splitlines() if line != "..."]
    return all(any(re.fullmatch(pattern, line) for line in lines) for pattern in patterns)


def follow(page, folder):
    printed, tool_wrote_catalog = None, False
    for block in blocks("sh", "text", "yaml", page=page):
        path = folder / "catalog.yaml"
        if block.language == "sh":
            printed, folder = run_commands(block, folder)
            tool_wrote_catalog = bool(re.search(r"^monster-assets (init|fix)\b", block.text, re.M))
        elif block.language == "yaml":
            text = path.read_text() if path.exists() else "{}"
            edited = merged(yaml.safe_load(text), yaml.safe_load(block.text))
            if tool_wrote_catalog:
                assert edited == yaml.safe_load(text), f"{block} is not part of:\n{text}"
            else:
                path.write_text(yaml.safe_dump(edited, sort_keys=False))
            tool_wrote_catalog = False
        elif printed is None:
            listed = [name for name in block.text.splitlines() if name != "..."]
            assert [name for name in listed if not (folder / name).is_file()] == [], block
            assert {name.split("/")[0] for name in listed} == {
                entry.name for entry in folder.iterdir()}, block
        else:
            assert shows(block.text, printed), f"{block} should show lines of:\n{printed}"
    return folder


@pytest.mark.parametrize("page", [
    pytest.param(page, marks=[needs_blender] * (page == "from-a-model")) for page in GUIDES])
def test_a_guide_works_as_written_and_ends_in_the_files_that_it_names(page, project):
    if page != "getting-started":
        STARTS[page](project)
    folder = follow(page, project.root)
    named = re.findall(r"`((?:generated|manifests|art)/[^`]*|\w+\.(?:yaml|lock|html))`",
                       (GUIDE / f"{page}.md").read_text())
    assert named and [name for name in named if not (folder / name).exists()] == []


def test_each_engines_export_is_one_file_and_one_image_with_the_animation_named(project):
    rows = set(re.findall(r"^\| .+? \| `(.+?)` \| `(.+?)` \|", (GUIDE / "engines.md").read_text(),
                          re.M)) - {("format", "path")}
    assert len(rows) == 4
    frames(project)
    for form, path in rows:
        project.catalog["exports"] = [{"format": form, "path": path}]
        project.run("build")
        export = project.root / path
        assert {file.name for file in export.parent.iterdir()} == {export.name, "monsters.png"}
        assert ("goblin_walk" if form == "lua" else "goblin_walk_sw") in export.read_text()


def test_the_diagrams_are_as_their_script_draws_them(tmp_path):
    subprocess.run([sys.executable, REPOSITORY / "scripts/diagrams.py", tmp_path], check=True)
    drawn, committed = ({path.name: path.read_text("utf-8") for path in folder.glob("*.svg")}
                        for folder in (tmp_path, GUIDE))
    assert drawn.keys() == committed.keys()
    assert [name for name in drawn if drawn[name] != committed[name]] == []


def test_the_concepts_give_the_defaults(project):
    project.add_species("imp")
    [asset] = project.json("list")["assets"]
    cell, directions, _ = (yaml.safe_load(block.text) for block in blocks("yaml", page="concepts"))
    assert cell == {"cell": {"width": asset["frame_width"], "height": asset["frame_height"]},
                    "pivot": {"x": asset["pivot_x"], "y": asset["pivot_y"]}}
    assert directions == {"directions": asset["directions"]}


@pytest.mark.parametrize("layout", ["column", "row", "grid", "wrap"])
def test_the_diagram_of_a_layout_has_each_frame_where_a_sheet_does(layout, project):
    group = ElementTree.parse(GUIDE / "layouts.svg").find(f".//*[@id='{layout}']")
    places = {use.get("href"): np.array(re.findall(r"\d+", use.get("transform")), int)
              for use in group.findall("{*}use")}
    walk = sample("spitter", "walk")
    project.catalog.update(directions=["s", "w"], output={"layout": layout})
    if layout == "wrap":
        project.catalog["output"]["max_side"] = int(
            re.search(r"max_side: (\d+)", (GUIDE / "layouts.svg").read_text("utf-8"))[1])
    project.add_clip("spitter", "walk", walk[[0, 2], :3])
    project.run("sync")

    sheet, (left, top, zoom) = project.sheet("spitter_walk"), places["#spitter-s-0"]
    drawn = np.zeros_like(sheet)
    for name, (x, y, _) in places.items():
        _, direction, frame = name.split("-")
        x, y = (x - left) // zoom, (y - top) // zoom
        drawn[y:y + CELL[1], x:x + CELL[0]] = walk[COMPASS.index(direction), int(frame)]
    assert np.array_equal(drawn, sheet)
