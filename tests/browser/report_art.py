"""Makes the projects that the tests in report/ look at: report_art.py NAME FOLDER."""

import shutil
import sys
from pathlib import Path

import numpy as np
import yaml
from PIL import Image

from support.aseprite_files import Aseprite
from support.blocks import blocks
from support.creatures import CELL, COMPASS
from support.menagerie import SHAPES, add_asset, add_menagerie, drawn
from support.project import REPOSITORY, Project
from support.runs import SWAPPED, populate
from support.sheets import read_png, shifted, to_cells, to_sheet, write_png

SAMPLE = REPOSITORY / "catalog"


def sample_cells(kind, clip):
    sheet = read_png(SAMPLE / "art" / kind / f"{clip}.png")
    return to_cells(sheet, "grid", CELL, 8, sheet.shape[1] // CELL[0]).copy()


def faulty(project):
    """The sample catalog, with a fault for each rule about shape."""
    shutil.copytree(SAMPLE / "art", project.root / "art")
    project.catalog = yaml.safe_load((SAMPLE / "catalog.yaml").read_text())
    for key in ("output", "passes"):
        del project.catalog[key]
    project.catalog["rules"] = {"palette": "off"}  # the shield below is to be one fault, not two

    def spoil(kind, clip, views, change, frames=slice(None)):
        cells = sample_cells(kind, clip)
        slots = [COMPASS.index(view) for view in views]
        cells[slots, frames] = change(cells[slots, frames])
        write_png(project.root / "art" / kind / f"{clip}.png", to_sheet(cells, "grid"))

    def reach_edge(cells):
        cells[..., :2, :] = 0
        cells[..., 26:29, :12, :] = (200, 190, 160, 255)
        return cells

    def lift(cells):
        cells[..., :10, :, :] = 0
        return shifted(cells, y=-8)

    def grow_shield(cells):
        cells[..., 4:47, 2:24, :] = (120, 130, 150, 255)
        return cells

    spoil("brute", "attack", ["w"], reach_edge, frames=3)
    spoil("brute", "hit", COMPASS, lift)
    spoil("shambler", "hit", COMPASS, lambda cells: shifted(cells, x=4))
    spoil("spitter", "attack", ["sw", "ne"], lambda cells: cells[::-1])
    spoil("spitter", "hit", ["ne"], lambda cells: shifted(cells, x=5))
    spoil("lurker", "hit", ["n"], np.zeros_like, frames=2)
    spoil("lurker", "attack", ["w", "nw"], lambda cells: cells[[0, 0]])
    spoil("rusher", "walk", ["w"], grow_shield)
    project.catalog["species"]["rusher"]["clips"] = {
        "walk": {"rules": {"direction-shift": "off", "rose-centering": "off",
                           "mirror-pairs": {"swap_gain": 10}}}}
    project.catalog["species"]["ghoul"] = {}
    for clip in project.catalog["clips"]:
        cells = sample_cells("shambler", clip)[..., [1, 2, 0, 3]]
        cells[..., :14, :, :] = 0
        project.add_clip("ghoul", clip, shifted(cells, y=1))


def crowd(project):
    """200 species: the sample's five, each cropped in 40 ways."""
    project.catalog["clips"]["walk"]["frames"] = 2
    for kind in ("shambler", "rusher", "spitter", "brute", "lurker"):
        walk = sample_cells(kind, "walk")[:, ::4]
        for number in range(40):
            cells = walk.copy()
            cells[:, :, number:number + 6] = 0
            project.add_clip(f"{kind}{number}", "walk", cells)


def noise(project, directions, width, height):
    """Opaque, so it touches its edges, and filed under a name that looks like markup."""
    project.catalog.update(
        cell={"width": width, "height": height}, pivot={"x": width // 2, "y": height},
        directions=directions, source={"path": "</script><!--<b a='\"&amp;/{kind}.png"})
    cells = np.random.default_rng(0).integers(0, 256, (len(directions), 4, height, width, 4))
    cells[..., 3] = 255
    project.add_clip("static", "walk", cells.astype(np.uint8))
    (project.root / "cells.rgba").write_bytes(cells.astype(np.uint8).tobytes())


def horde(project):
    """One species more than the matrix takes."""
    noise(project, ["s"], 3, 3)
    (art,) = project.root.rglob("static.png")
    art.rename(project.root / "static.png")
    project.catalog["source"] = {"path": "static.png"}
    project.catalog["species"] = {f"copy{number}": {} for number in range(1001)}
    project.catalog["rules"] = {"edge-clearance": "off", "silhouette-iou": "off"}


def mixed(project):
    """The twin is the goblin in a larger cell, with four of its directions and a taller head."""
    art = add_menagerie(project)
    boss = art["boss_walk"]
    boss[3, 1, 100:103, 150:] = 255
    project.add_clip("boss", "walk", boss)
    shape = SHAPES["goblin_walk"]._replace(directions=["w", "n", "e", "s"])
    cells = np.pad(drawn(shape, 4), [(0, 0), (0, 0), (10, 4), (20, 2), (0, 0)])
    cells[:, :, 14:16, 42:46] = 255
    add_asset(project, "twin_walk", shape._replace(cell=(70, 70), pivot=(44, 57)), cells)


def cut(project):
    """A block that runs into the right edge of a 32x40 frame, which the cell pads."""
    project.catalog["source"].update(frame_size={"width": 32, "height": 40},
                                     origin={"x": 16, "y": 39})
    project.catalog["directions"] = ["s"]
    cells = np.zeros((1, 4, 40, 32, 4), np.uint8)
    cells[:, :, 10:39, 8:24] = cells[:, 2, 10:39, 8:] = (90, 140, 60, 255)
    project.add_clip("block", "walk", cells)


def accepted(project):
    """The swap in hound_hit is the one finding that is not accepted."""
    populate(project).add_species("twin", "hound")
    project.add_clip("hound", "hit", project.draw("hound", "hit")[SWAPPED])
    project.catalog["rules"] = {"stray-pixels": "off"}
    cells = project.draw("brute").copy()
    cells[2, 1, 30, 0] = 255
    project.add_clip("ogre", "walk", cells)
    project.run("accept", "ogre", "--reason", "<b>old</b>")
    project.run("accept", "twin")


def slips(project):
    """A walk with a speck, a hole and a frame that jumps."""
    cells = sample_cells("brute", "walk")
    cells[1, 2, 3, 4:6] = (230, 230, 230, 255)
    cells[4, 5, 24:26, 23:25] = 0
    cells[6, 3] = shifted(cells[6, 3], x=5)
    project.catalog["clips"]["walk"]["frames"] = 8
    project.catalog["rules"] = {"frame-faults": "warning"}
    project.add_clip("brute", "walk", cells)


def giant(project):
    """A sheet of several pieces. A cell's colour tells its direction and its frame."""
    project.catalog.update(cell={"width": 1400, "height": 1100}, pivot={"x": 700, "y": 650},
                           directions=["s", "w", "n", "e"], rules={"texture-size": "off"})
    project.catalog["source"].update(frame_size={"width": 200, "height": 200},
                                     origin={"x": 100, "y": 200})
    cells = np.zeros((4, 3, 200, 200, 4), np.uint8)
    for slot, frame in np.ndindex(4, 3):
        cells[slot, frame] = (50 * slot, 50 * frame, 200, 255)
    project.add_clip("giant", "walk", cells)


def names(project):
    """Names that hold one another. The longest is black, and has a long clip with long events."""
    project.catalog["rules"] = {"silhouette-iou": "off"}
    longest = "skeleton_mage_of_the_far_northern_wastes"
    for kind in ("old_skeleton_mage", longest, "skeleton_mage", "skeleton", "imp"):
        cells = project.draw(frames=4).copy()
        cells[..., :3] *= kind != longest
        project.add_clip(kind, "walk", cells)
    project.catalog["species"][longest]["clips"] = {"summon_the_restless_dead": {
        "fps": 10, "loop": True, "events": {"raise_the_staff": 1, "flash": [1, 30]}}}
    project.add_clip(longest, "summon_the_restless_dead", np.tile(cells, (1, 10, 1, 1, 1)))


def copies(project):
    """Copies of the ogre: twice its size, with another origin, cell and pivot, and 2 px right."""
    project.catalog["rules"] = {"rose-centering": "off", "edge-clearance": "off"}
    cells = project.draw("brute")
    project.add_clip("ogre", "walk", cells)
    shape = SHAPES["goblin_walk"]._replace(directions=COMPASS)
    add_asset(project, "titan_walk", shape._replace(cell=(96, 112), pivot=(48, 94)),
              cells.repeat(2, 2).repeat(2, 3))
    add_asset(project, "drifter_walk", shape._replace(cell=(80, 64), pivot=(50, 52)),
              np.pad(cells, [(0, 0), (0, 0), (3, 0), (9, 1), (0, 0)]))
    project.catalog["species"]["drifter"]["source"] = {
        "frame_size": {"width": 58, "height": 59}, "origin": {"x": 33, "y": 50}}
    project.add_clip("nudged", "walk", shifted(cells, x=2))


def stained(project):
    """A green block. Frame 1 of W has a red patch, and frame 2 of N a larger one in two reds."""
    project.catalog["species"]["block"] = {"identity": {"version": 1, "palette": {"a": "#5a8c3c"}}}
    project.catalog["rules"] = {"palette": {"limit": 0}, "duplicate-direction": "off"}
    cells = np.zeros((8, 4, 56, 48, 4), np.uint8)
    cells[:, :, 18:48, 14:34] = (90, 140, 60, 255)
    cells[:, :, 18:20, 14:34] = (10, 10, 10, 255)  # an outline, which is never off the palette
    cells[2, 1, 30:32, 20:22] = cells[4, 2, 24:28, 16:20] = (220, 30, 30, 255)
    cells[4, 2, 24:28, 20:23] = (160, 20, 60, 255)
    project.add_clip("block", "walk", cells)


def dressed(project):
    """The rat has slices, the lamp has every pass in a colour of its own, and the bar slides."""
    passes = {"normal": (128, 128, 255), "emissive": (255, 200, 0), "shadow": (0, 0, 0),
              "mask": (255, 255, 255)}
    project.catalog.update(directions=["w", "e"], rules={"silhouette-iou": "off"})
    lamp = blocks((19, 20, 29, 47), directions=2)
    project.add_clip("lamp", "walk", lamp)
    project.catalog["species"]["lamp"].update(
        passes={name: {"path": f"{name}.png"} for name in passes}, clips={"slide": False})
    for name, colour in passes.items():
        lamp[..., :3] = colour
        write_png(project.root / f"{name}.png", to_sheet(lamp, "grid"))

    bar = np.zeros_like(lamp)
    for frame in range(4):
        bar[:, frame, 10:40, 4 + 10 * frame:8 + 10 * frame] = (9, 9, 9, 255)
    project.catalog["clips"]["slide"] = {"frames": 4}
    for clip in ("walk", "slide"):
        project.add_clip("bar", clip, bar)
    project.catalog["species"]["bar"]["passes"] = {"shadow": {"path": "not_drawn_yet.png"}}

    project.catalog["species"]["rat"] = {
        "source": {"path": "rat.aseprite", "directions": ["w"], "mirror": True,
                   "frame_size": {"width": 32, "height": 32}, "origin": {"x": 16, "y": 28}},
        "clips": {"walk": {"frames": 2}, "slide": False}, "points": {"mouth": {"slice": "mouth"}}}
    frame = Image.new("RGBA", (32, 32))
    frame.paste((90, 60, 30, 255), (12, 12, 22, 28))
    file = Aseprite.of_frames([frame] * 2)
    file.slice("pivot", (0, 0, 32, 32), (16, 28))
    file.slice("hit", (2, 20, 8, 6), later={1: ((0, 0, 0, 0), None)})
    file.slice("mouth", (4, 4, 2, 2), later={1: ((6, 6, 2, 2), None)})
    file.save(project.root / "rat.aseprite")


def fixable(project):
    """A safe fix of a clip, one of a whole species, and one that is not safe."""
    populate(project)
    project.add_clip("hound", "hit", project.draw("hound", "hit")[SWAPPED])
    walk = sample_cells("brute", "walk")
    walk[:, -1] = walk[:, 0]
    walk[:, -1, 30, 24] = 255
    for clip in project.catalog["clips"]:
        project.add_clip("spider", clip, shifted(project.draw("spider", clip), x=3))
        project.add_clip("brute", clip, walk)


PROJECTS = {
    "copies": copies,
    "dressed": dressed,
    "fixable": fixable,
    "names": names,
    "stained": stained,
    "accepted": accepted,
    "cut": cut,
    "giant": giant,
    "mixed": mixed,
    "faulty": faulty,
    "slips": slips,
    "crowd": crowd,
    "horde": horde,
    "four": lambda project: noise(project, ["n", "e", "s", "w"], 9, 7),
    "one": lambda project: noise(project, ["e"], 700, 900),
}

if __name__ == "__main__":
    made = Project(Path(sys.argv[2]))
    PROJECTS[sys.argv[1]](made)
    made.save()
