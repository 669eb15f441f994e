"""The projects that each engine plays, and what it should make of them."""

import math
import shutil
import subprocess

import numpy as np
import pytest
import yaml

from support.manual import blocks
from support.project import HANG_SECONDS, REPOSITORY, Project
from support.sheets import read_png, to_cells, to_sheet, write_png
from support.timeline import add_clips

SAMPLE = REPOSITORY / "catalog"
CELL, PIVOT = (48, 56), (24, 47)

# An engine draws each frame on a tile of one picture. A tile is larger than a cell, so that a frame
# drawn out of place is seen.
TILE, TILE_PIVOT, COLUMNS = 64, (30, 52), 16
STAGE = {"tile": TILE, "x": TILE_PIVOT[0], "y": TILE_PIVOT[1], "columns": COLUMNS}

# The generated header adds as much, so that a time just short of a frame's start is in that frame.
NUDGE_SECONDS = 1e-5

CAMERA = {"elevation_deg": 30, "pixels_per_meter": 24}
IMP_DIRECTIONS = ["s", "w", "e"]
IMP_WALK = {"frames": 4, "loop": True, "durations_ms": [80, 200, 40, 80],
            "events": {"step": [0, 2], "growl": 3}}

# Half a metre ahead and one up, as an imp faces west.
MOUTH_HEIGHT = 24 * math.cos(math.radians(30))
MOUTH = {"x": -12, "y": -MOUTH_HEIGHT, "height": MOUTH_HEIGHT}

# The stride in the sample's lock, over the 8 frames of a walk at 7 a second.
BRUTE_STRIDE = yaml.safe_load((SAMPLE / "render.lock").read_text().split("brute/walk.png:")[1]
                              .split("stride:")[1].splitlines()[0])
BRUTE_SPEED = float(BRUTE_STRIDE) * 7 / 8

# An imp's left half faces left, and its right half right.
LEFT_NORMAL, RIGHT_NORMAL = (18, 128, 192, 255), (238, 128, 192, 255)

needs_screen = pytest.mark.skipif(not shutil.which("xvfb-run"), reason="xvfb-run is not installed")


class Game(Project):
    def export(self, form, extension, **settings):
        self.catalog["exports"] = [
            {"format": form, "path": f"atlas/monsters.{extension}", **settings}]
        self.run("sync")
        return self

    def clips(self):
        """{id: (directions, durations in seconds)}"""
        return {asset["id"]: (
            IMP_DIRECTIONS if asset["kind"] == "imp" else self.directions,
            [ms / 1000 for ms in asset.get("durations_ms")
             or [1000 / asset["fps"]] * asset["frames"]]) for asset in self.manifest()["assets"]}

    def cells_of(self, asset, pass_name=None):
        """{direction: frames} of the packed sheet."""
        directions, durations = self.clips()[asset]
        sheet = self.sheet(f"{asset}.{pass_name}" if pass_name else asset)
        return dict(zip(directions, to_cells(sheet, "column", CELL, len(directions),
                                             len(durations))))

    def play(self, *command):
        """Runs an engine on a screen of its own, and returns what it printed."""
        result = subprocess.run(["xvfb-run", "--auto-servernum", "env", f"HOME={self.root}",
                                 *command], cwd=self.root, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT, text=True, timeout=HANG_SECONDS)
        assert result.returncode == 0, result.stdout
        return result.stdout

    def tiles(self, name, count):
        picture = read_png(self.root / name)
        rows = len(picture) // TILE
        return to_cells(picture, "grid", (TILE, TILE), rows, COLUMNS).reshape(
            -1, TILE, TILE, 4)[:count]


def creatures(root):
    """The sample's brute, which has a speed, and an imp with three directions and normals."""
    game = Game(root)
    shutil.copytree(SAMPLE / "art/brute", root / "art/brute")
    shutil.copy(SAMPLE / "render.lock", root)
    shutil.copytree(SAMPLE / "rigs", root / "rigs", ignore=shutil.ignore_patterns("*.blend"))
    game.catalog = yaml.safe_load((SAMPLE / "catalog.yaml").read_text())
    del game.catalog["output"], game.catalog["passes"]
    game.catalog["camera"] = CAMERA
    game.catalog["species"] = {
        "brute": {"model": "rigs/brute.py", "fps_scale": 0.7, "passes": {"shadow": True}},
        "imp": {"directions": IMP_DIRECTIONS, "passes": {"normal": True},
                "points": {"mouth": {"forward": 0.5, "left": 0, "up": 1}},
                "clips": {"walk": IMP_WALK, "attack": False, "hit": False, "death": False}}}
    cells = game.draw(frames=4)[[game.directions.index(name) for name in IMP_DIRECTIONS]]
    normals = np.zeros_like(cells)
    normals[..., :PIVOT[0], :], normals[..., PIVOT[0]:, :] = LEFT_NORMAL, RIGHT_NORMAL
    write_png(root / "art/imp/walk.png", to_sheet(cells, "grid"))
    write_png(root / "art/imp/walk.normal.png", to_sheet(normals * (cells[..., 3:] > 0), "grid"))
    return game


def timeline(root):
    return add_clips(Game(root))


def manual_code(language):
    [block] = blocks(language, page="exports")
    return block.text


def on_tile(cell):
    tile = np.zeros((TILE, TILE, 4), np.uint8)
    left, top = np.subtract(TILE_PIVOT, PIVOT)
    tile[top:top + CELL[1], left:left + CELL[0]] = cell
    return tile


def colour_on(tile):
    return tuple(tile[TILE_PIVOT[1] - 1, TILE_PIVOT[0]])


def body_of(cell):
    """The silhouette's bounds, from the pivot."""
    ys, xs = np.nonzero(cell[..., 3] >= 128)
    return {"x": xs.min() - PIVOT[0], "y": ys.min() - PIVOT[1],
            "w": xs.max() + 1 - xs.min(), "h": ys.max() + 1 - ys.min()}
