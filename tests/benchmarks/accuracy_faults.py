"""The faults that accuracy.py puts into correct clips, indexed [direction, frame, y, x, RGBA]."""

from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Callable

import numpy as np
from numpy.typing import NDArray

Cells = NDArray[np.uint8]
COMPASS = ("s", "sw", "w", "nw", "n", "ne", "e", "se")
MENDABLE = "a fix restores the original pixels (swap, turn, x shift)"
MARGIN = 4


@dataclass(frozen=True)
class Fault:
    rows: tuple[str, ...]  # the table's rows that count it
    detail: str
    rule: str
    spoil: Callable[[Cells], Cells]
    scope: str = "clip"  # or "species", or "copy" for a second species beside the first
    margin: int = 0  # blank columns that the cell needs on each side
    grounded_only: bool = False
    walkers_only: bool = False


def reordered(cells: Cells, order: list[int]) -> Cells:
    return cells[order]


def shifted(cells: Cells, x: int = 0, y: int = 0, direction: int | None = None) -> Cells:
    """Moves right and down. What leaves the cell is lost."""
    height, width = cells.shape[2:4]
    chosen = slice(None) if direction is None else slice(direction, direction + 1)
    moved = cells.copy()
    moved[chosen] = 0
    moved[chosen, :, max(y, 0):height + min(y, 0), max(x, 0):width + min(x, 0)] = (
        cells[chosen, :, max(-y, 0):height - max(y, 0), max(-x, 0):width - max(x, 0)])
    return moved


def shrunk(cells: Cells, scale: float, pivot: tuple[int, int]) -> Cells:
    """Takes the nearest pixel, as a pixel artist's editor would."""
    for axis, centre in zip((3, 2), pivot):
        size = cells.shape[axis]
        source = np.floor((np.arange(size) + 0.5 - centre) / scale + centre).astype(int)
        cells = cells.take(source, axis, mode="clip")
        np.moveaxis(cells, axis, 0)[(source < 0) | (source >= size)] = 0
    return cells


def swap(a: int, b: int) -> Callable[[Cells], Cells]:
    return partial(reordered, order=[{a: b, b: a}.get(d, d) for d in range(8)])


def turn(steps: int) -> Callable[[Cells], Cells]:
    return partial(reordered, order=[(d + steps) % 8 for d in range(8)])


REVERSE = partial(reordered, order=[-d % 8 for d in range(8)])


def order_faults(seed: int) -> list[Fault]:
    named = {(0, 4): ("swap: S-N",), (2, 6): ("swap: W-E",)}
    turns = {"one step": (1, -1), "two steps": (2, -2), "half": (4,)}
    copied = [(d + 1) % 8 if d == seed % 8 else d for d in range(8)]
    return [
        *(Fault(("swap: any", *named.get((a, b), ()), MENDABLE), f"{COMPASS[a]}-{COMPASS[b]}",
                "mirror-pairs", swap(a, b)) for a, b in combinations(range(8), 2)),
        Fault(("reversed",), "", "direction-order", REVERSE),
        *(Fault((f"turned {name}", MENDABLE), f"{steps:+}", "direction-order", turn(steps))
          for name, ways in turns.items() for steps in ways),
        Fault(("duplicated direction",), COMPASS[seed % 8], "duplicate-direction",
              partial(reordered, order=copied)),
    ]


def shift_faults(seed: int) -> list[Fault]:
    ways = ((3, seed % 8), (-3, (seed + 3) % 8))
    return [
        *(Fault((f"shifted {abs(x)} px in x", MENDABLE), f"{x:+}", "rose-centering",
                partial(shifted, x=x), margin=MARGIN) for x in (2, -2, 3, -3)),
        *(Fault(("one direction 3 px in x",), f"{COMPASS[d]} {x:+}", "direction-shift",
                partial(shifted, x=x, direction=d), margin=MARGIN, grounded_only=True)
          for x, d in ways),
        *(Fault(("one direction 3 px in y",), f"{COMPASS[d]} {y:+}", "direction-shift",
                partial(shifted, y=y, direction=d), grounded_only=True) for y, d in ways),
        *(Fault((f"{name} 4 px",), "", "floor-line", partial(shifted, y=y), grounded_only=True,
                walkers_only=True) for name, y in (("floating", -4), ("sunk", 4))),
    ]


def clip_faults(seed: int) -> list[Fault]:
    """`seed` picks the direction for the faults of one direction, so that clips take turns."""
    return order_faults(seed) + shift_faults(seed)


def species_faults(pivot: tuple[int, int]) -> list[Fault]:
    return [
        *(Fault((f"species {name} 4 px",), "", "floor-line", partial(shifted, y=y), "species",
                walkers_only=True) for name, y in (("floating", -4), ("sunk", 4))),
        Fault(("species reversed",), "", "direction-order", REVERSE, "species"),
        *(Fault(("species turned one step", MENDABLE), f"{steps:+}", "direction-order",
                turn(steps), "species") for steps in (1, -1)),
        Fault(("species with W-NW swapped", MENDABLE), "", "mirror-pairs", swap(2, 3), "species"),
        Fault(("copy nudged 1 px",), "", "silhouette-iou", partial(shifted, x=1), "copy", MARGIN),
        Fault(("copy scaled to 0.90",), "", "silhouette-iou",
              partial(shrunk, scale=0.9, pivot=pivot), "copy"),
    ]


ROWS = [*dict.fromkeys(row for fault in clip_faults(0) + species_faults((0, 0))
                       for row in fault.rows if row != MENDABLE), MENDABLE]
