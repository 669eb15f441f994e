"""The faults that the benchmark puts into correct clips."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from typing import Callable, Iterator

import numpy as np

from accuracy_clips import COMPASS, PIVOT, Cells, Clip
from accuracy_games import Species

CUTS = {4: ("s", "w", "n", "e"), 6: ("sw", "w", "nw", "ne", "e", "se")}
PADDING = 60
ROOM = 12  # enough that a wrong fix is not held back merely because it would cut the art


@dataclass(frozen=True)
class Fault:
    kind: str
    detail: str
    rules: tuple[str, ...]  # those that fit it
    spoil: Callable[[Clip], Clip]
    clip: str | None = None  # None spoils every clip
    views: tuple[str, ...] = ()  # the directions at fault, if it matters which a finding names
    margin: int = 1  # blank pixels round every clip's art
    # "both" holds the art before and after, so that a fix has room. "tight" holds only the spoiled
    # art, "own" is the cell that `spoil` gives, and "copy" makes a second species.
    cell: str = "both"
    says: str = ""  # a word of the message, where a fitting rule names other causes too
    cells: tuple[tuple[str | None, int | None], ...] = ()  # a finding must name one, if any


def shrunk(cells: Cells, scale: float, pivot: tuple[int, int]) -> Cells:
    """Takes the nearest pixel, as a pixel artist's editor would."""
    for axis, centre in zip((3, 2), pivot):
        size = cells.shape[axis]
        source = np.floor((np.arange(size) + 0.5 - centre) / scale + centre).astype(int)
        cells = cells.take(source, axis, mode="clip")
        np.moveaxis(cells, axis, 0)[(source < 0) | (source >= size)] = 0
    return cells


def scaled(clip: Clip, scale: float) -> Clip:
    """About the pivot, so it still stands on the floor."""
    clip = clip.framed(clip.box.joined(PIVOT))
    return replace(clip, cells=shrunk(clip.cells, scale, clip.pivot))


def view_scaled(clip: Clip, view: str, scale: float) -> Clip:
    return clip.with_view(view, scaled(clip, scale))


def views_moved(clip: Clip, moves: dict[str, tuple[int, int]]) -> Clip:
    spoiled = clip
    for view, move in moves.items():
        spoiled = spoiled.with_view(view, clip.moved(*move))
    return spoiled


def spilled(clip: Clip, view: str) -> Clip:
    """Two frames lie so low in a grid that their last 3 rows are in the next direction's cells."""
    clip = clip.framed(clip.box.joined(PIVOT).grown(4))
    index, height = clip.directions.index(view), clip.cells.shape[2]
    for frame in (0, 1):
        own, below = clip.cells[index:index + 2, frame]
        lowest = np.flatnonzero(own[..., 3].max(axis=1) == own[..., 3].max())[-1]
        both = np.roll(np.concatenate([own, np.zeros_like(own)]), height + 2 - lowest, axis=0)
        own[:] = both[:height]
        below[:] = np.where(both[height:, :, 3:] > 0, both[height:], below)
    return clip


def swapped(clip: Clip, a: str, b: str) -> Clip:
    return clip.showing(tuple({a: b, b: a}.get(view, view) for view in clip.directions))


def turned(clip: Clip, steps: int) -> Clip:
    return clip.showing(clip.directions[steps:] + clip.directions[:steps])


def reflection(view: str) -> str:
    return COMPASS[-COMPASS.index(view)]


def reversed_(clip: Clip) -> Clip:
    return clip.showing(tuple(map(reflection, clip.directions)))


def repeated(clip: Clip, view: str, of: str) -> Clip:
    return clip.showing(tuple(of if own == view else own for own in clip.directions))


def can_turn(views: tuple[str, ...]) -> bool:
    return views in (COMPASS, COMPASS[::2], COMPASS[1::2])


def can_reverse(views: tuple[str, ...]) -> bool:
    return len(views) > 2 and set(views) == set(map(reflection, views))


def swaps(name: str, views: tuple[str, ...], kind: str) -> Iterator[Fault]:
    for (i, a), (j, b) in combinations(enumerate(views), 2):
        # Of four views, exchanging two opposite ones is the same as reversing the order.
        also = ("direction-order",) if len(views) == 4 and j - i == 2 else ()
        yield Fault(kind, f"{a}-{b}", ("mirror-pairs", *also), partial(swapped, a=a, b=b), name)


def order_faults(name: str, views: tuple[str, ...], seed: int) -> Iterator[Fault]:
    count = len(views)
    yield from swaps(name, views, f"swap in {count}")
    if can_reverse(views):
        also = ("mirror-pairs",) if views == CUTS[4] else ()
        yield Fault("reversed", "", ("direction-order", *also), reversed_, name)
    if can_turn(views):
        for kind, ways in (("turned a step", (1, -1)),
                           ("turned further", (2, -2, 4) if count == 8 else (2,))):
            for steps in ways:
                yield Fault(kind, f"{steps:+}", ("direction-order",), partial(turned, steps=steps),
                            name)
    if count > 1:
        view, of = views[seed % count], views[(seed + 1) % count]
        yield Fault("repeated", view, ("duplicate-direction",), partial(repeated, view=view, of=of),
                    name)


def view_faults(name: str, clip: Clip, seed: int) -> Iterator[Fault]:
    views = clip.directions
    one, two, three = (views[(seed + step) % len(views)] for step in (0, 3, 6))
    for view, by in ((one, 3), (two, -3)):
        for axis, move in (("x", (by, 0)), ("y", (0, by))):
            yield Fault(f"view in {axis}", f"{view} {by:+}", ("direction-shift",),
                        partial(views_moved, moves={view: move}), name, (view,))
    yield Fault("small view", one, ("scale-drift",),
                partial(view_scaled, view=one, scale=0.8), name, (one,), ROOM)
    if len(views) == 8:
        sign = (1, -1)[seed % 2]
        moves = {one: (4 * sign, 0), two: (-3 * sign, 0), three: (0, 4 * sign)}
        yield Fault("three views", " ".join(moves), ("direction-shift",),
                    partial(views_moved, moves=moves), name, tuple(moves), ROOM, says="lies")
    if clip.cells.shape[1] > 2:
        view = views[seed % (len(views) - 1)]
        yield Fault("spill", view, ("edge-clearance",), partial(spilled, view=view), name, (view,),
                    ROOM, "own")


def floor_faults(name: str, height: float) -> Iterator[Fault]:
    lift = round(height / 12) + 1
    tight = Fault("floating", f"{lift} px", ("floor-line",), partial(Clip.moved, y=-lift), name,
                  cell="tight")
    yield tight
    yield replace(tight, kind="floating, padded", margin=1 + PADDING)
    yield Fault("sunk", f"{lift} px", ("floor-line",), partial(Clip.moved, y=lift), name)


def species_faults(species: Species) -> Iterator[Fault]:
    views = {clip.directions for clip in species.art.values()}
    if not species.entry["flying"]:
        for kind, y in (("species floating", -4), ("species sunk", 4)):
            yield Fault(kind, "", ("floor-line",), partial(Clip.moved, y=y))
    if all(map(can_reverse, views)):
        also = ("mirror-pairs",) if CUTS[4] in views else ()
        yield Fault("species reversed", "", ("direction-order", *also), reversed_)
    if len(views) == 1 and all(map(can_turn, views)):
        for steps in (1, -1):
            yield Fault("species turned", f"{steps:+}", ("direction-order",),
                        partial(turned, steps=steps))
    if views == {COMPASS}:
        yield Fault("species swap", "w-nw", ("mirror-pairs",), partial(swapped, a="w", b="nw"))
    for kind, spoil in (("nudged copy", partial(Clip.moved, x=1)),
                        ("scaled copy", partial(scaled, scale=0.9))):
        yield Fault(kind, "", ("silhouette-iou",), spoil, cell="copy")


def faults(species: Species, seed: int) -> Iterator[Fault]:
    """`seed` picks the direction for the faults of one direction, so that clips take turns."""
    for turn, (name, clip) in enumerate(species.art.items(), seed):
        yield from order_faults(name, clip.directions, turn)
        for x in (2, -2, 3, -3):
            yield Fault("x shift", f"{x:+}", ("rose-centering",), partial(Clip.moved, x=x), name)
        if species.catalog["clips"][name]["grounded"]:
            if len(clip.directions) > 2:
                yield from view_faults(name, clip, turn)
            if not species.entry["flying"]:
                threshold = int(species.catalog.get("alpha_threshold") or 128)
                yield from floor_faults(name, clip.height(threshold))
    yield from species_faults(species)


def cut_down_faults(species: Species, cut: int) -> Iterator[Fault]:
    """For the clips that have more directions. The others' swaps are among `faults`."""
    for name, clip in species.art.items():
        if set(CUTS[cut]) < set(clip.directions):
            yield from swaps(name, CUTS[cut], f"swap cut to {cut}")
