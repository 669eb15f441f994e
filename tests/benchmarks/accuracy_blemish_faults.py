"""Pixels that do not belong: specks, holes, and what is left of a background."""

from typing import Callable

import numpy as np
from numpy.typing import NDArray

from accuracy_clips import PIVOT, Cells, Clip
from accuracy_frame_kind import Case, Kind, Subject
from accuracy_motion_faults import one_cell

Mask = NDArray[np.bool_]  # its last two axes are y and x
Colour = tuple[int, int, int]
Shape = tuple[tuple[int, int], ...]  # the y and x of each pixel

KEYS: dict[str, Colour] = {"white": (255, 255, 255), "magenta": (255, 0, 255),
                           "green": (0, 255, 0), "cyan": (0, 255, 255)}
COMMON_KEYS = ("white", "white", "magenta", "magenta", "green", "cyan")
BLOCK: Shape = ((0, 0), (0, 1), (1, 0), (1, 1))
SPECKS: tuple[Shape, ...] = (((0, 0),), ((0, 0),), ((0, 0), (0, 1)), ((0, 0), (1, 0)),
                             ((0, 0), (1, 2)), BLOCK)
BLOCKS: tuple[Shape, ...] = (BLOCK, BLOCK, BLOCK, (*BLOCK, (2, 0), (2, 1)),
                             tuple((y, x) for y in range(3) for x in range(3)))
RAGGED: tuple[Shape, ...] = (((0, 0),), ((0, 0), (0, 1)), BLOCK[:3],
                             ((0, 1), (1, 0), (1, 1), (1, 2), (2, 1)))


def grown(mask: Mask, steps: int = 1, corners: bool = True) -> Mask:
    """The mask needs a margin of `steps`."""
    for _ in range(steps):
        tall = mask | np.roll(mask, 1, -2) | np.roll(mask, -1, -2)
        wide = tall if corners else mask
        mask = tall | np.roll(wide, 1, -1) | np.roll(wide, -1, -1)
    return mask


def padded(clip: Clip, margin: int) -> Clip:
    return clip.framed(clip.box.joined(PIVOT).grown(margin))


def painted(clip: Clip, margin: int, view: int, frames: slice, pixels: NDArray[np.intp],
            colour: tuple[int, ...]) -> Clip:
    """`pixels` has a row of y and x for each, in the padded cell."""
    clip = padded(clip, margin)
    clip.cells[view, frames, pixels[:, 0], pixels[:, 1]] = colour
    return clip


def place(subject: Subject, allowed: Mask, shape: Shape) -> NDArray[np.intp] | None:
    fits = np.argwhere(np.all([np.roll(allowed, (-y, -x), (0, 1)) for y, x in shape], axis=0))
    return fits[subject.pick(len(fits))] + np.array(shape) if len(fits) else None


def speck_colour(subject: Subject, cell: Cells) -> tuple[int, ...]:
    """One of the body's own, black, white or any."""
    own = cell[cell[..., 3] >= subject.alpha_threshold]
    colours = (own[subject.pick(len(own))][:3], (0, 0, 0), KEYS["white"],
               [subject.pick(256) for _ in range(3)])
    return (*map(int, colours[subject.pick(4)]), 255)


def corner_speck(subject: Subject, lasting: bool) -> Case:
    """In a cell that has 1 to 8 px to spare, on its very edge or a pixel inside."""
    view, name, frame = one_cell(subject)
    margin, inset = (1, 2, 4, 8)[subject.pick(4)], subject.pick(2)
    cell = padded(subject.clip, margin).cells[view, frame]
    pixels = np.array(SPECKS[subject.pick(len(SPECKS))]) + min(inset, margin - 1)
    for axis in range(2):
        if subject.pick(2):
            pixels[:, axis] = cell.shape[axis] - 1 - pixels[:, axis]
    colour = speck_colour(subject, cell)
    frames = range(subject.frames) if lasting else range(frame, frame + 1)
    return Case(f"{name} {frame} at {pixels.tolist()}",
                lambda clip: painted(clip, margin, view, slice(frames.start, frames.stop), pixels,
                                     colour),
                tuple((name, each) for each in frames), "own")


def near_speck(subject: Subject) -> Case | None:
    """With 3 to 6 clear pixels between it and all that is drawn."""
    view, name, frame = one_cell(subject)
    margin, cell = 9, padded(subject.clip, 9).cells[view, frame]
    drawn = cell[..., 3] > 0
    pixels = place(subject, grown(drawn, 7) & ~grown(drawn, 3), SPECKS[subject.pick(len(SPECKS))])
    if pixels is None:
        return None
    where, colour = pixels, speck_colour(subject, cell)
    return Case(f"{name} {frame} at {where.tolist()}",
                lambda clip: painted(clip, margin, view, slice(frame, frame + 1), where, colour),
                ((name, frame),))


def hole(subject: Subject, shapes: tuple[Shape, ...], length: int = 1) -> Case | None:
    """With 2 px of body all round it, or 1 px if the creature is too thin for that."""
    view, name, frame = one_cell(subject)
    frames = slice(frame, frame + length)
    clear = (padded(subject.clip, 2).cells[view, frames, ..., 3] < subject.alpha_threshold).any(0)
    shape = shapes[subject.pick(len(shapes))]
    pixels = place(subject, ~grown(clear, 2), shape)
    if pixels is None:
        pixels = place(subject, ~grown(clear, 1), shape)
    if pixels is None or subject.frames <= length:
        return None
    where = pixels
    return Case(f"{name} {frame}, {len(shape)} px at {where[0].tolist()}",
                lambda clip: painted(clip, 2, view, frames, where, (0, 0, 0, 0)),
                tuple((name, frame + i) for i in range(length)))


def added_fringe(cells: Cells, threshold: int, colour: Colour, style: int) -> None:
    """Round the silhouette or round all that is drawn, with or without the corners."""
    body = cells[..., 3] >= (threshold, 1)[style % 2]
    cells[grown(body, corners=style > 1) & ~body] = (*colour, 255)


def blended_fringe(cells: Cells, threshold: int, colour: Colour, style: int) -> None:
    """A soft rim takes the background as far as it is clear, and a hard one takes 50% to 80%."""
    alpha = cells[..., 3]
    rim = (alpha == 255) & grown(alpha == 0, corners=False)
    share = np.where(rim, 0.5 + style / 10, (alpha > 0) * (1 - alpha / 255))[..., None]
    cells[..., :3] = np.round(cells[..., :3] * (1 - share) + np.array(colour) * share)


def leg_gap(cell: Cells, threshold: int) -> Mask:
    """The largest clear space with the body above it and on both sides, in the lowest 40%."""
    body = cell[..., 3] >= threshold
    rows = np.nonzero(body.any(axis=1))[0]
    gaps = (~body & np.maximum.accumulate(body, 0) & np.maximum.accumulate(body, 1)
            & np.maximum.accumulate(body[:, ::-1], 1)[:, ::-1])
    gaps[:round(0.4 * rows[0] + 0.6 * rows[-1])] = False
    largest = np.zeros_like(gaps)
    while gaps.sum() > largest.sum():
        space = np.zeros_like(gaps)
        space.flat[gaps.argmax()] = True
        while (more := grown(space, corners=False) & gaps).sum() > space.sum():
            space = more
        largest = max(largest, space, key=np.count_nonzero)
        gaps &= ~space
    return largest


def filled_gap(cells: Cells, threshold: int, colour: Colour, style: int) -> None:
    for cell in (cell for view in cells for cell in view):
        cell[leg_gap(cell, threshold)] = (*colour, 255)


def matte(subject: Subject, spoil: Callable[[Cells, int, Colour, int], None]) -> Case | None:
    """In one frame, one direction or the whole clip."""
    view, name, frame = one_cell(subject)
    key, style = COMMON_KEYS[subject.pick(len(COMMON_KEYS))], subject.pick(4)
    views = slice(view, view + 1)
    detail, part, cells = (
        (f"{name} {frame}", (views, slice(frame, frame + 1)), ((name, frame),)),
        (name, (views, slice(None)), tuple((name, each) for each in range(subject.frames))),
        ("all", (slice(None), slice(None)), ()))[subject.pick(3)]
    # A gap of a few pixels is not one between legs.
    if spoil is filled_gap and leg_gap(padded(subject.clip, 1).cells[view, frame],
                                       subject.alpha_threshold).sum() < 6:
        return None

    def spoiled(clip: Clip) -> Clip:
        clip = padded(clip, 1)
        spoil(clip.cells[part], subject.alpha_threshold, KEYS[key], style)
        return clip

    return Case(f"{detail} {key} {style}", spoiled, cells)


KINDS = (
    Kind("corner", "stray-pixels", "in a corner", lambda subject: corner_speck(subject, False)),
    Kind("lasting", "stray-pixels", "there in every frame of a direction",
         lambda subject: corner_speck(subject, True)),
    Kind("near", "stray-pixels", "3 to 6 px from the body", near_speck),
    Kind("block", "pinhole", "2x2 to 3x3 px", lambda subject: hole(subject, BLOCKS)),
    Kind("twice", "pinhole", "the same, in two frames", lambda subject: hole(subject, BLOCKS, 2)),
    # Correct art has thousands of such holes between its limbs.
    Kind("ragged", "pinhole", "1 to 5 px, not a block (not in the rule's figures)",
         lambda subject: hole(subject, RAGGED), in_target=False),
    Kind("fringe", "matte", "a fringe added", lambda subject: matte(subject, added_fringe)),
    Kind("blend", "matte", "blended into the rim", lambda subject: matte(subject, blended_fringe)),
    Kind("filled", "matte", "a gap filled", lambda subject: matte(subject, filled_gap)),
)
