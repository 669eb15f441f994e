"""Tiny models for the real Blender, and what they must look like."""

import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from .project import HANG_SECONDS, Project
from .sheets import read_png, to_cells, write_png

BLENDER = shutil.which(os.environ.get("BLENDER") or "blender")
needs_blender = pytest.mark.blender  # see conftest.py
NO_BLENDER = {"BLENDER": "/no/such/blender"}
KIT = Path(__file__).with_name("blender_kit.py").read_text()
PREAMBLE = "import bpy\nfrom kit import *\n"


class Studio(Project):
    """Seen from the side at 8 px a metre, so that the kit's post has its edges on whole pixels."""

    def __init__(self, root):
        super().__init__(root)
        self.catalog.update(
            cell={"width": 24, "height": 24}, pivot={"x": 11, "y": 20}, outline=False,
            directions=["s", "w", "n", "e"], camera={"elevation_deg": 0, "pixels_per_meter": 8})
        self.write("rigs/kit.py", KIT)

    def add_rig(self, code="rising_post()", kind="post", **model):
        self.catalog["species"][kind] = {"model": {"path": f"rigs/{kind}.py", **model}}
        return self.write(f"rigs/{kind}.py", f"{PREAMBLE}{code}\n")

    def use_model(self, path, kind="post", **model):
        self.catalog["species"][kind] = {"model": {"path": path, **model}}

    def in_blender(self, code):
        """Runs `code` in an empty scene, as an artist would. ROOT is the project's folder."""
        script = self.write("rigs/by_hand.py", (
            f"import sys, numpy\nvars(numpy).setdefault('bool', bool)\nROOT = {str(self.root)!r}\n"
            f"sys.path.insert(0, ROOT + '/rigs')\n{PREAMBLE}"
            f"bpy.ops.wm.read_factory_settings(use_empty=True)\n{code}\n"))
        done = subprocess.run(
            [BLENDER, "-b", "--factory-startup", "--python-exit-code", "1", "-P", script],
            env={**os.environ, "PATH": "/usr/bin:/bin"}, capture_output=True, text=True,
            timeout=HANG_SECONDS)
        assert done.returncode == 0, done.stdout + done.stderr

    def paint(self, top, bottom):
        write_png(self.root / "skin.png", np.array([[(*top, 255)], [(*bottom, 255)]], np.uint8))

    def render(self, *args):
        """{asset: reason} of what was rendered."""
        return {clip["asset"]: clip["reason"] for clip in self.json("render", *args)["rendered"]}

    def refusal(self, *args):
        return self.json(*(args or ("render",)), status=2)["error"]

    def masks(self, kind="post", clip="walk"):
        return self.cells(kind, clip)[..., 3] > 0

    def cells_as_listed(self, kind, clip="walk"):
        """For a cell that the catalog leaves open."""
        (asset,) = [each for each in self.json("list", kind)["assets"] if each["animation"] == clip]
        return to_cells(self.sheet(asset["id"]), asset["layout"],
                        (asset["frame_width"], asset["frame_height"]), len(asset["directions"]),
                        asset["frames"])

    def retouch(self, art="art/post/walk.png"):
        pixels = read_png(self.root / art)
        pixels[15, 10] = (1, 2, 3, 255)
        write_png(self.root / art, pixels)
        return (self.root / art).read_bytes()

    def files(self):
        return {path: path.is_file() and path.read_bytes() for path in self.root.rglob("*")}


def post_masks(rises=(0, 1, 2, 3)):
    """The post in s, w, n and e, raised by so many pixels in each frame."""
    masks = np.zeros((4, len(rises), 24, 24), bool)
    for frame, rise in enumerate(rises):
        masks[:, frame, 8 - rise:20 - rise, 9:13] = True
        masks[1, frame, 10 - rise:12 - rise, 3:9] = True
        masks[3, frame, 10 - rise:12 - rise, 13:19] = True
    return masks
