"""A project whose species keep their art in every form of source, for edits to be made to.

The files of each form can be read in several ways, so a key of `source` can change while they stay
as they are. Images are not compressed, so that repainting one keeps its size, and every file that
is written again keeps its modification time.
"""

import io
import json
import os
import shutil
import struct
from collections import namedtuple
from dataclasses import dataclass

import numpy as np
from PIL import Image, PngImagePlugin

from .aseprite_files import Aseprite
from .atlas_files import rect
from .creatures import COMPASS, creature
from .project import Project
from .sheets import shifted, to_sheet

SIDE, PIVOT, FRAMES = 32, (16, 26), 4
CLIPS = ("walk", "hit")
DRAWN_PASSES = ("normal", "shadow")
KEY_COLOUR = (255, 0, 255, 255)


def point(x, y):
    return {"x": x, "y": y}


def size(width, height):
    return {"width": width, "height": height}


def draw(plan, clip):
    """Clear of the cell's edges, for offsets to use, and with one pixel for a `color_key`."""
    cells = np.pad(creature(plan, clip, FRAMES, (24, 28), (12, 24)),
                   [(0, 0), (0, 0), (2, 2), (4, 4), (0, 0)])
    cells[0, 0][tuple(np.argwhere(cells[0, 0, ..., 3])[0])] = KEY_COLOUR
    return cells


def second_take(cells):
    return shifted(cells[:, ::-1], x=1)


def png(pixels, origin=None):
    file, chunks = io.BytesIO(), PngImagePlugin.PngInfo()
    if origin:
        chunks.add(b"grAb", struct.pack(">ii", *origin))
    Image.fromarray(np.ascontiguousarray(pixels)).save(file, "PNG", compress_level=0,
                                                       pnginfo=chunks)
    return file.getvalue()


@dataclass
class Art:
    """One species. All but `clips` is told by the files of only some forms, and in no pixel."""
    form: str
    clips: dict  # {pass, or "" for the colour: {clip: cells}}
    origin: tuple = PIVOT
    duration_ms: int = 100
    box: tuple = (10, 8, 6, 5)


def art_of(form, plan):
    colour = {clip: draw(plan, clip) for clip in CLIPS}
    passes = {name: {clip: cells[..., order].copy() for clip, cells in colour.items()}
              for name, order in zip(DRAWN_PASSES, ([2, 0, 1, 3], [0, 0, 0, 3]))}
    return Art(form, {"": colour, **passes})


# Each of these yields the name and the bytes of one clip's files. `stem` is `walk{}.normal`, where
# the braces take any more of the name.

def square_sheets(art, stem, cells):
    """As many directions as frames, so that rows and columns can be taken for each other."""
    for suffix, take in (("", cells), ("_b", second_take(cells))):
        yield stem.format(suffix) + ".png", png(to_sheet(take[::2].swapaxes(0, 1), "grid"))


def spaced_sheet(art, stem, cells):
    """With 4 pixels after each column and 2 under the last row, which margins may or may not be."""
    sheet = to_sheet(np.pad(cells, [(0, 0), (0, 0), (0, 0), (0, 4), (0, 0)]), "grid")
    yield stem.format("") + ".png", png(np.pad(sheet, [(0, 2), (0, 0), (0, 0)]))


def doubled_sheet(art, stem, cells):
    """Two takes side by side, at twice the size, with each direction wrapped into two rows."""
    takes = [to_sheet(take.reshape(-1, 2, SIDE, SIDE, 4), "grid")
             for take in (cells, second_take(cells))]
    yield stem.format("") + ".png", png(np.hstack(takes).repeat(2, 0).repeat(2, 1))


def frame_files(art, stem, cells):
    """The east side is not drawn."""
    for direction, frame in np.ndindex(5, FRAMES):
        yield (stem.format(f"_{COMPASS[direction]}_{frame}") + ".png",
               png(cells[direction, frame], art.origin))


def aseprite_file(art, stem, cells):
    file = Aseprite((SIDE, SIDE), len(COMPASS) * FRAMES, durations_ms=art.duration_ms)
    body, badge = file.layer("Body"), file.layer("Badge", visible=False)
    for number, pixels in enumerate(cells.reshape(-1, SIDE, SIDE, 4)):
        file.cel(body, number, Image.fromarray(pixels), compressed=False)
        file.cel(badge, number, Image.new("RGBA", (2, 2), "white"), at=(15, 16))
    for index, direction in enumerate(COMPASS):
        file.tag(direction, index * FRAMES, index * FRAMES + FRAMES - 1)
        file.tag(f"back_{direction}", index * FRAMES, index * FRAMES + FRAMES - 1, "reverse")
    file.slice("pivot", (0, 0, SIDE, SIDE), pivot=art.origin)
    file.slice("Hit Box", art.box)
    yield stem.format("") + ".aseprite", file.to_bytes()


def atlas_files(art, stem, cells):
    frames = {f"{take}_{COMPASS[direction]}_{frame}":
              {"frame": rect((number * FRAMES + frame) * SIDE, direction * SIDE, SIDE, SIDE),
               "anchor": point(*((at + 0.25) / SIDE for at in art.origin)),
               "duration": art.duration_ms}
              for number, take in enumerate("ab")
              for direction, frame in np.ndindex(len(COMPASS), FRAMES)}
    yield stem.format("") + ".json", json.dumps({"frames": frames, "meta": {}}).encode()
    yield stem.format("") + ".png", png(to_sheet(np.hstack([cells, second_take(cells)]), "grid"))


# `source` is what a species starts with. `choices` has other values for keys: the first of each
# must give other sheets, but for `mirror`, without which art is missing. None is the key's default.
Form = namedtuple("Form", "files source choices species", defaults=[{}])
CUT = {"path": "art/{kind}/{clip}.png", "frame_size": size(SIDE, SIDE), "origin": point(*PIVOT)}
ORIGINS = [point(15, 26), point(16, 25), point(*PIVOT)]
FORMS = {
    "square": Form(square_sheets, {**CUT, "layout": "grid-columns"},
                   {"path": ["art/{kind}/{clip}_b.png", CUT["path"]],
                    "layout": ["grid", "grid-columns"], "columns": [FRAMES, None],
                    "directions": [["s", "e", "n", "w"], {"s": "n", "n": "s"}, None]},
                   {"directions": list(COMPASS[::2])}),
    "spaced": Form(spaced_sheet,
                   {**CUT, "frame_size": size(SIDE + 1, SIDE), "spacing": point(4, 0),
                    "margin": point(0, 1)},
                   {"spacing": [point(3, 0), point(4, 0)], "margin": [point(0, 2), point(0, 1)],
                    "frame_size": [size(SIDE, SIDE), size(SIDE + 1, SIDE)]}),
    "doubled": Form(doubled_sheet,
                    {**CUT, "frame_size": size(2 * SIDE, 2 * SIDE), "origin": point(32, 52),
                     "downscale": 2, "columns": 2, "region": size(4 * SIDE, 32 * SIDE)},
                    {"downscale": [3, 2], "origin": [point(31, 52), point(32, 52)],
                     "region": [{"x": x, **size(4 * SIDE, 32 * SIDE)} for x in (4 * SIDE, 0)]}),
    "frames": Form(frame_files,
                   {"path": "art/{kind}/{clip}_{direction}_{frame}.png", "origin": "file",
                    "mirror": True},
                   {"mirror": [False, True], "origin": [*ORIGINS, "file"],
                    "directions": [{"w": "nw", "nw": "w"}, None]}),
    "aseprite": Form(aseprite_file,
                     {"path": "art/{kind}/{clip}.aseprite", "tag": "{direction}", "origin": "file"},
                     {"tag": ["back_{direction}", "{direction}"], "origin": [*ORIGINS, "file"],
                      "layers": [["Body", "Badge"], ["Body"], None]}),
    "atlas": Form(atlas_files,
                  {"path": "art/{kind}/{clip}.json", "name": "a_{direction}_{frame}",
                   "origin": "file"},
                  {"name": ["b_{direction}_{frame}", "a_{direction}_{frame}"],
                   "origin": [*ORIGINS, "file"]}),
}
CHOICES_FOR_ALL = {"offset": [point(1, 0), point(0, -1), {"w": point(-2, 0)}, None],
                   "order": ["reverse", [0, 1, 2, 1], [0, 2, 1, 3], None],
                   "color_key": ["#ff00ff", None]}


def choices_of(form):
    return {**CHOICES_FOR_ALL, **FORMS[form].choices}


class Workshop(Project):
    """`art` is {kind: Art}, and is saved before each run as `catalog` is, under `comment`."""

    def __init__(self, root):
        super().__init__(root)
        self.art, self.comment, self.saved = {}, "", {}
        self.catalog = {"cell": size(SIDE, SIDE), "pivot": point(*PIVOT), "species": {},
                        "clips": {"walk": {"frames": FRAMES, "loop": True},
                                  "hit": {"frames": FRAMES}}}

    def add(self, kind, form, plan):
        self.art[kind] = art_of(form, plan)
        self.catalog["species"][kind] = {"source": dict(FORMS[form].source), **FORMS[form].species}

    def write(self, name, content):
        path = self.root / name
        before = path.stat() if path.exists() else None
        if name == "catalog.yaml":
            content = self.comment + content
        super().write(name, content)
        if before:
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        return path

    def save_art(self, kind, art):
        for name, clips in art.clips.items():
            for clip, cells in clips.items():
                state = art.form, art.origin, art.duration_ms, art.box, cells.tobytes()
                if self.saved.setdefault(kind, {}).get((name, clip)) != state:
                    stem = f"art/{kind}/{clip}{{}}{name and '.'}{name}"
                    for file in FORMS[art.form].files(art, stem, cells):
                        self.write(*file)
                    self.saved[kind][name, clip] = state

    def save(self):
        super().save()
        for kind in set(self.saved) - set(self.art):
            shutil.rmtree(self.root / "art" / kind)
            del self.saved[kind]
        for kind, art in self.art.items():
            self.save_art(kind, art)
