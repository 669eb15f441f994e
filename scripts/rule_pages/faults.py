"""An example of each rule's fault, in the order in which the manual lists the rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from figures import Cell, Strip, WholeSheet
from workshop import (DIRECTIONS, E, N, S, SE, SW, W, Pixels, Workshop, read_png, sample_cells,
                      write_png)

CATALOG, MANIFEST = "catalog.yaml", "manifests/monsters.generated.yaml"
Step = Callable[[Workshop], object]


@dataclass
class Example:
    """Where the finding has a fix, `fix` mends the fault. Otherwise `mend` does, or else the mended
    project is the one from before the fault."""
    spoil: Step
    art: tuple[str, ...]  # a species and its clips; empty for the whole sample project
    story: str  # the picture's alt text, or the sentence that introduces the file
    shown: Strip | WholeSheet | str  # a picture, or the name of a file
    title: str = ""  # of the picture's faulty half
    remedy: str = ""  # the title of its mended half
    mend: Step | None = None
    command: str = "build"  # `validate` where a build would overwrite the fault

    @property
    def rule(self) -> str:
        return self.spoil.__name__.replace("_", "-")


def frames(asset: str, direction: int, numbers: Iterable[int], *wrong: int) -> list[Cell]:
    return [Cell(asset, direction, frame, f"frame {frame}", frame in wrong) for frame in numbers]


def views(asset: str, directions: Iterable[int], *wrong: int) -> list[Cell]:
    return [Cell(asset, direction, 0, DIRECTIONS[direction].upper(), direction in wrong, arrow=True)
            for direction in directions]


def clips(kind: str, direction: int, wrong: str) -> list[Cell]:
    return [Cell(f"{kind}_{clip}", direction, 0, clip, clip == wrong)
            for clip in ("walk", "attack", "hit")]


def move(cells: Pixels, right: int = 0, down: int = 0) -> None:
    cells[:] = np.roll(cells, (down, right), axis=(-3, -2))


def recolored(kind: str) -> Pixels:
    return sample_cells(kind, "walk")[..., [2, 0, 1, 3]]


def empty_cell(shop: Workshop) -> None:
    with shop.retouch("shambler", "walk") as cells:
        cells[SE, 2] = 0


def edge_clearance(shop: Workshop) -> None:
    shop.put("rusher", "walk", sample_cells("rusher", "walk")[..., 8:-8, :])
    shop.append(CATALOG, "cell: {width: 32, height: 56}\npivot: {x: 16, y: 47}\n")


def floor_line(shop: Workshop) -> None:
    with shop.retouch("rusher", "hit") as cells:
        move(cells, down=-7)


def rose_centering(shop: Workshop) -> None:
    shop.append(CATALOG, "cell: {width: 64, height: 56}\npivot: {x: 32, y: 47}\n")
    for clip, left in (("walk", 16), ("attack", 8), ("hit", 8)):
        padding = ((0, 0), (0, 0), (0, 0), (left, 16 - left), (0, 0))
        shop.put("shambler", clip, np.pad(sample_cells("shambler", clip), padding))


def mirror_pairs(shop: Workshop) -> None:
    with shop.retouch("spitter", "walk") as cells:
        cells[[W, E]] = cells[[E, W]]


def direction_order(shop: Workshop) -> None:
    shop.put("spitter", "attack", np.roll(sample_cells("spitter", "attack"), 2, axis=0))


def direction_shift(shop: Workshop) -> None:
    with shop.retouch("shambler", "walk") as cells:
        move(cells[W], right=7)


def duplicate_direction(shop: Workshop) -> None:
    with shop.retouch("spitter", "walk") as cells:
        cells[E] = cells[W]


def palette(shop: Workshop) -> None:
    with shop.retouch("shambler", "attack") as cells:
        red, green, blue = (cells[..., channel].astype(int) for channel in range(3))
        rags = (blue > green) & (green > red) & (blue > 50) & (blue < 150)
        rags[:, :, :26] = False  # the skull's plate has these colours too
        cells[rags, :3] = np.stack([blue * 3 // 2, red // 2, blue * 3 // 2], axis=-1)[rags]


def silhouette_iou(shop: Workshop) -> None:
    shop.append(CATALOG, "  wraith: {}\n")
    shop.put("wraith", "walk", recolored("shambler"))


def frame_jitter(shop: Workshop) -> None:
    with shop.retouch("shambler", "walk") as cells:
        move(cells[E, 3], right=6)


def frame_facing(shop: Workshop) -> None:
    with shop.retouch("spitter", "walk") as cells:
        cells[E, 3] = cells[E, 3, :, ::-1]


def frame_order(shop: Workshop) -> None:
    with shop.retouch("shambler", "death") as cells:
        cells[E, [3, 5]] = cells[E, [5, 3]]


def loop_seam(shop: Workshop) -> None:
    shop.put("rusher", "walk", sample_cells("rusher", "walk")[:, [*range(8), 0]])
    shop.replace(CATALOG, "frames: 8", "frames: 9")


def stray_pixels(shop: Workshop) -> None:
    with shop.retouch("shambler", "walk") as cells:
        cells[E, 3, 12:14, 41:43] = (229, 214, 172, 255)


def pinhole(shop: Workshop) -> None:
    with shop.retouch("spitter", "walk") as cells:
        cells[E, 3, 38:41, 14:17] = 0


def matte(shop: Workshop) -> None:
    with shop.retouch("rusher", "walk") as cells:
        body = cells[..., 3] > 0
        near = np.any([np.roll(body, step, axis) for step in (-1, 1) for axis in (-1, -2)], axis=0)
        cells[near & ~body] = (235, 235, 235, 255)


def scale_drift(shop: Workshop) -> None:
    with shop.retouch("brute", "walk") as cells:
        kept = cells[W][:, np.arange(56) % 4 != 0][:, :, np.arange(48) % 4 != 0]
        cells[W] = 0
        cells[W, :, 12:54, 6:42] = kept  # three quarters of the size, about the pivot


def tone_drift(shop: Workshop) -> None:
    with shop.retouch("spitter", "walk") as cells:
        cells[SW, 3, ..., :3] //= 2


def sheet_size(shop: Workshop) -> None:
    shop.run("sync")
    path = shop.root / "generated/sheets/shambler_walk.png"
    cells = read_png(path).reshape(-1, 56, 48, 4)
    write_png(path, np.pad(cells, ((0, 0), (0, 8), (0, 0), (0, 0))).reshape(-1, 48, 4))


def texture_size(shop: Workshop) -> None:
    shop.append(CATALOG, "rules: {texture-size: {limit: 1024}}\n")


def coverage(shop: Workshop) -> None:
    shop.run("sync")
    shop.write(MANIFEST, shop.read(MANIFEST).rpartition("- id:")[0])


def manifest_drift(shop: Workshop) -> None:
    shop.run("sync")
    shop.replace(MANIFEST, "frames: 8", "frames: 6")


def duplicate_id(shop: Workshop) -> None:
    shop.write("manifests/props.yaml", "assets:\n  - id: barrel\n    path: props/barrel.png\n"
               "  - id: brute_walk\n    path: old/brute.png\n")


def stale_render(shop: Workshop) -> None:
    shop.replace(CATALOG, "    model: rigs/brute.py\n",
                 "    model: {path: rigs/brute.py, scale: 1.2}\n")


def string_id(shop: Workshop) -> None:
    shop.append(CATALOG, "rules: {string-id: {paths: [src]}}\n")
    shop.write("src/spawn.c", "void spawn_brute(struct monster *monster)\n{\n"
               '    play(monster, find_asset("brute_walk"));\n}\n')


def sync(shop: Workshop) -> None:
    shop.run("sync")


ART = [
    Example(empty_cell, ("shambler", "walk"), "Frame 2 of a walk is blank",
            Strip(frames("shambler_walk", SE, range(5), 2)), "frame 2 is blank"),
    Example(edge_clearance, ("rusher", "walk"),
            "A narrow cell cuts off a hound's jaws and tail; a wider cell holds them",
            Strip([Cell("rusher_walk", W, 0, "W", True)]), "cut off at the sides",
            "A WIDER CELL"),
    Example(floor_line, ("rusher", "walk", "attack", "hit"),
            "A hound stands on the floor line in two clips, and floats above it in the third",
            Strip(clips("rusher", W, "hit"), guide="floor"),
            "the hit clip floats above the floor line"),
    Example(rose_centering, ("shambler", "walk", "attack", "hit"),
            "In every direction, the creature stands to the right of its pivot",
            Strip(views("shambler_walk", (S, W, N, E), S, W, N, E), guide="axis"),
            "every direction is right of the pivot (yellow line)"),
    Example(mirror_pairs, ("spitter", "walk", "attack", "hit"),
            "The west view faces east, and the east view faces west",
            Strip(views("spitter_walk", range(8), W, E)), "W and E are swapped"),
    Example(direction_order, ("spitter", "walk", "attack", "hit"),
            "Every view faces a quarter turn away from its label",
            Strip(views("spitter_attack", range(8), *range(8))),
            "the directions start at E, not at S"),
    Example(direction_shift, ("shambler", "walk", "attack", "hit"),
            "The west view stands to the right of where it belongs",
            Strip(views("shambler_walk", range(5), W), ghost=True),
            "W is shifted (it belongs on the pink shape)"),
    Example(duplicate_direction, ("spitter", "walk"), "The east view is a copy of the west view",
            Strip(views("spitter_walk", range(8), W, E)), "E is a copy of W"),
    Example(palette, (), "A creature's grey-blue trousers are magenta in one clip",
            Strip(clips("shambler", S, "attack")), "magenta is not in the palette"),
    Example(silhouette_iou, ("shambler", "walk"),
            "Two species differ only in colour, until one gets a body of its own",
            Strip([Cell(f"{kind}_walk", SW, 0, "silhouette" if flat else kind, kind == "wraith",
                        silhouette=flat)
                   for kind in ("shambler", "wraith") for flat in (False, True)]),
            "two species have the same shape", "THE WRAITH HAS ITS OWN BODY",
            mend=lambda shop: shop.put("wraith", "walk", recolored("rusher"))),
]

FRAMES = [
    Example(frame_jitter, ("shambler", "walk"), "Frame 3 of a walk jumps to the right",
            Strip(frames("shambler_walk", E, range(1, 6), 3), ghost=True),
            "frame 3 jumps (it belongs on the pink shape)"),
    Example(frame_facing, ("spitter", "walk"), "Frame 3 of a walk to the east faces west",
            Strip(frames("spitter_walk", E, range(1, 6), 3)), "frame 3 is flipped"),
    Example(frame_order, ("shambler", "walk", "death"),
            "A dying creature falls, gets up and falls again, because two frames are swapped",
            Strip(frames("shambler_death", E, range(2, 7), 3, 5)), "frames 3 and 5 are swapped"),
    Example(loop_seam, ("rusher", "walk"), "A run shows the same pose in its last and first frames",
            Strip(frames("rusher_walk", E, (6, 7, 8, 0, 1), 8, 0),
                  mended=frames("rusher_walk", E, (6, 7, 0, 1, 2))),
            "the last frame repeats the first"),
    Example(stray_pixels, ("shambler", "walk"), "A speck floats in front of a creature's face",
            Strip(frames("shambler_walk", E, [3], 3), ring=True), "a stray speck"),
    Example(pinhole, ("spitter", "walk"), "The background shows through a small hole in the body",
            Strip(frames("spitter_walk", E, [3], 3), ring=True), "a hole in the body"),
    Example(matte, ("rusher", "walk"), "A white fringe surrounds a hound",
            Strip(frames("rusher_walk", SW, [0], 0)), "a white fringe"),
    Example(scale_drift, ("brute", "walk"), "The west view is smaller than the other views",
            Strip(views("brute_walk", range(5), W)), "W is drawn at 75% of the size"),
    Example(tone_drift, ("spitter", "walk"), "Frame 3 of a walk is darker than the other frames",
            Strip(frames("spitter_walk", SW, range(1, 6), 3)), "frame 3 is darker"),
]

FILES = [
    Example(sheet_size, ("shambler", "walk"),
            "Frames cut from a sheet with added padding slide down and show parts of other frames",
            Strip(frames("shambler_walk", S, range(5), 1, 2, 3, 4)),
            "what a game cuts from a sheet with added padding", "monster-assets sync",
            mend=sync, command="validate"),
    Example(texture_size, ("spitter", "hit"),
            "A sheet of one column is taller than a limit of 1024 px; as a grid, it fits",
            WholeSheet("spitter_hit", 3), "one tall column", "A GRID LAYOUT",
            mend=lambda shop: shop.append(CATALOG, "output: {layout: grid}\n")),
    Example(coverage, ("brute", "walk", "hit"), "A merge has dropped a clip from the manifest.",
            MANIFEST, mend=sync, command="validate"),
    Example(manifest_drift, ("brute", "walk"), "The manifest was edited by hand.",
            MANIFEST, mend=sync, command="validate"),
    Example(duplicate_id, ("brute", "walk"), "A hand-written manifest still lists the old art.",
            "manifests/props.yaml", mend=lambda shop: shop.replace(
                "manifests/props.yaml", "  - id: brute_walk\n    path: old/brute.png\n", "")),
    Example(stale_render, (),
            "A model was scaled but not rendered again. Here the change is undone.", CATALOG),
    Example(string_id, ("brute", "walk"), "The game looks a clip up by its name.", "src/spawn.c",
            mend=lambda shop: shop.replace("src/spawn.c", 'find_asset("brute_walk")',
                                           "MONSTER_ASSET_BRUTE_WALK")),
]

GROUPS = {"Rules for clips and species": ART, "Rules for single frames": FRAMES,
          "Rules for files": FILES}
