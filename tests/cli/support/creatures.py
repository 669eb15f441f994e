"""Geometrically correct test art: creatures made of spheres, seen by the isometric camera.

A clip is a uint8 array indexed [direction, frame, y, x, RGBA]. A body plan maps the stride, from -1
to 1, to its spheres. Their unit is a pixel of a 48x56 cell, and their origin is the pivot.
"""

import functools
import math
from collections import namedtuple

import numpy as np

COMPASS = ("s", "sw", "w", "nw", "n", "ne", "e", "se")
CELL = (48, 56)
ELEVATION = math.atan(0.5)

Sphere = namedtuple("Sphere", "right forward up radius part")

# A part's colour on the creature's front, and on its back.
COLORS = {
    "body": ((226, 150, 72), (66, 92, 150)),
    "head": ((240, 220, 170), (84, 60, 110)),
    "limb": ((150, 190, 96), (52, 110, 96)),
    "eye": ((230, 40, 40), (230, 40, 40)),
}
PARTS, PALETTE = list(COLORS), np.array(list(COLORS.values()))


def chain(start, end, radius, part="limb"):
    count = 2 + int(math.dist(start, end) / radius * 1.5)
    return [Sphere(*centre, radius, part) for centre in np.linspace(start, end, count).tolist()]


def head(forward, up, radius):
    eyes = [Sphere(side * radius * 0.4, forward + radius * 0.75, up, radius * 0.3, "eye")
            for side in (-1, 1)]
    return [Sphere(0, forward, up, radius, "head"), *eyes]


def biped(stride):
    spheres = chain((0, 0, 18), (0, 1, 25), 5.5, "body") + head(3, 34, 4.5)
    for side in (-1, 1):
        spheres += chain((side * 3, 0, 14), (side * 3.5, side * stride * 4, 2), 2.2)
        spheres += chain((side * 6.5, 1, 26), (side * 7.5, 6 - side * stride * 2, 18), 1.8)
    return spheres


def hound(stride):
    spheres = chain((0, -7, 11), (0, 6, 12), 4.5, "body") + head(12, 16, 4)
    spheres += chain((0, -10, 13), (stride, -15, 17), 1.3)
    for side in (-1, 1):
        for end in (-1, 1):
            foot = (side * 3.5, end * (6.5 + side * stride * 2.5), 1.6)
            spheres += chain((side * 3, end * 6.5, 9), foot, 1.7)
    return spheres


def spider(stride):
    spheres = [Sphere(0, -4, 7, 5.5, "body"), *head(4, 5, 3.5)]
    for side in (-1, 1):
        for row in (-1, 0, 1):
            step = side * stride * (1.5 if row else -1.5)
            knee = (side * 9, row * 5 + step, 8)
            spheres += chain((side * 2, row * 2, 5), knee, 1.3)
            spheres += chain(knee, (side * 12, row * 7 + step, 1.3), 1.3)
    return spheres


def brute(stride):
    spheres = [Sphere(0, 0, 20, 11, "body"), *head(7, 33, 5)]
    for side in (-1, 1):
        spheres += chain((side * 5, 0, 11), (side * 6, side * stride * 3, 3.5), 3.6)
        spheres += chain((side * 11, 1, 27), (side * 14, 4 - side * stride * 2, 13), 3.4)
    return spheres


def bat(stride):
    """Never touches the floor: its species needs `flying: true`."""
    spheres = chain((0, -4, 26), (0, 1, 28), 3.6, "body") + head(6, 30, 3.2)
    for side in (-1, 1):
        for trail in (0, -3):
            spheres += chain((side * 3, trail / 2, 29), (side * 15, trail, 31 + stride * 3), 2)
    return spheres


PLANS = {plan.__name__: plan for plan in (biped, hound, spider, brute, bat)}


@functools.cache
def pose(plan, clip, time):
    """`time` runs from 0 to 1. A clip with a name of its own walks."""
    swell = math.sin(math.pi * time)
    lean = {"attack": 0.12 * swell, "hit": -0.12 * swell, "death": -0.1 * time}.get(clip, 0)
    height = 1 - 0.6 * time if clip == "death" else 1
    stride = 0 if lean else math.sin(2 * math.pi * time)
    return [s._replace(forward=s.forward + lean * s.up,
                       up=max(s.up * height, min(s.up, s.radius)))
            for s in PLANS[plan](stride)]


@functools.cache
def view_axes(direction):
    """Rows are the creature's right, forward and up, as screen x, screen y and nearness."""
    angle = COMPASS.index(direction) * math.pi / 4
    sin, cos = math.sin(ELEVATION), math.cos(ELEVATION)
    east, south = -math.sin(angle), math.cos(angle)
    axes = [(-south, east * sin, east * cos), (east, south * sin, south * cos), (0, -cos, sin)]
    # Rounding makes mirror partners exact reflections of one another.
    return np.round(axes, 12)


def draw(spheres, direction, cell, pivot):
    axes = view_axes(direction)
    scale = min(cell[0] / CELL[0], cell[1] / CELL[1])
    centres = np.array([sphere[:3] for sphere in spheres]) @ axes
    radii = np.array([sphere.radius for sphere in spheres])
    xs = (np.arange(cell[0]) + 0.5 - pivot[0]) / scale
    ys = (np.arange(cell[1]) + 0.5 - pivot[1]) / scale

    across = radii[:, None] ** 2 - (xs - centres[:, :1]) ** 2
    down = (ys - centres[:, 1:2]) ** 2
    owners, rows = np.nonzero(down < radii[:, None] ** 2)
    bulges = across[owners] - down[owners, rows, None]
    spans, columns = np.nonzero(bulges > 0)
    owners, rows = owners[spans], rows[spans]
    depths = centres[owners, 2] + np.sqrt(bulges[spans, columns])

    # Of the points on each pixel, the nearest shows. Among equals it is the first sphere's.
    order = np.argsort(-depths, kind="stable")
    front = order[np.unique((rows * cell[0] + columns)[order], return_index=True)[1]]
    seen, rows, columns = owners[front], rows[front], columns[front]
    points = np.stack([xs[columns], ys[rows], depths[front]], axis=1)
    normals = (points - centres[seen]) / radii[seen, None]
    on_back = (normals @ axes[1] < -0.05).astype(int)
    colors = PALETTE[np.array([PARTS.index(sphere.part) for sphere in spheres])[seen], on_back]
    light = 0.8 + np.round(normals @ (0, -0.8, 0.6) * 2) / 10

    pixels = np.zeros((cell[1], cell[0], 4), np.uint8)
    pixels[rows, columns, :3] = colors * light[:, None]
    pixels[rows, columns, 3] = 255
    return pixels


def default_pivot(cell):
    return cell[0] // 2, round(cell[1] * 47 / 56)


@functools.cache
def draw_clip(plan, clip, frames, cell, pivot, directions):
    poses = [pose(plan, clip, (frame + 0.25) / frames) for frame in range(frames)]
    return np.array([[draw(spheres, direction.lower(), cell, pivot) for spheres in poses]
                     for direction in directions])


def creature(plan="biped", clip="walk", frames=4, cell=CELL, pivot=None, directions=COMPASS):
    """One clip of one of PLANS. `cell` is (width, height) and `pivot` is (x, y)."""
    pivot = pivot or default_pivot(cell)
    return draw_clip(plan, clip, frames, tuple(cell), tuple(pivot), tuple(directions)).copy()
