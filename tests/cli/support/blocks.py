"""Clips made of rectangles, whose every measure can be worked out by hand."""

import numpy as np

from .creatures import CELL


def blocks(*rectangles, frames=4, directions=8, cell=CELL):
    """Each rectangle is (left, top, right, bottom), in pixel corners, and stands in every cell.

    Each direction has a shade of its own, too faint for the colour measures to see.
    """
    cells = np.zeros((directions, frames, cell[1], cell[0], 4), np.uint8)
    for direction in range(directions):
        for left, top, right, bottom in rectangles:
            cells[direction, :, top:bottom, left:right] = (100 + direction, 140, 80, 255)
    return cells


def pillar(floor=49, **settings):
    """Ten pixels wide and centred on the default pivot, with its feet at `floor`."""
    return blocks((19, floor - 30, 29, floor), **settings)
