"""Closed surfaces, placed where they are when the creature is at rest."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from math import cos, pi, sin, tau
from typing import Sequence, Tuple, Union

from mathutils import Vector

from .space import BACK, UP, Point, mix, rotation

Radius = Union[float, Tuple[float, float]]  # round, or (along `across`, at right angles to it)

_RINGS_PER_SPAN = 4
_SIDES = 12
_TIP_M = 0.008  # a true point would be thinner than a sample, and look shorter than it is


@dataclass(frozen=True)
class Shape:
    vertices: list[Vector]
    faces: list[tuple[int, ...]]
    smooth: bool = True

    def faceted(self) -> Shape:
        return Shape(self.vertices, self.faces, smooth=False)

    def turned(self, about: Point, pitch: float = 0, roll: float = 0, yaw: float = 0) -> Shape:
        turn, pivot = rotation(pitch, roll, yaw), Vector(about)
        return Shape([pivot + turn @ (v - pivot) for v in self.vertices], self.faces, self.smooth)


def tube(points: Sequence[Point], radii: Radius | list[Radius], *,
         across: Point = (1, 0, 0), sides: int = _SIDES, rounded: bool = True) -> Shape:
    """A limb along a spline through `points`, with one radius or a list of one for each point.

    Its ends are domes that reach past the end points, or flat cuts unless `rounded`.
    """
    sizes = radii if isinstance(radii, list) else [radii] * len(points)
    if len(points) < 2 or len(sizes) != len(points):
        raise ValueError(f"a tube needs two or more points and a radius for each, "
                         f"but has {len(points)} points and {len(sizes)} radii")
    centres = _spline([Vector(point) for point in points])
    sections = _spline([Vector(size if isinstance(size, tuple) else (size, size))
                        for size in sizes])
    wide = Vector(across)
    rings = []
    for index, (centre, section) in enumerate(zip(centres, sections)):
        last = len(centres) - 1
        along = (centres[min(index + 1, last)] - centres[max(index - 1, 0)]).normalized()
        # Each ring inherits the axis of the one before, so that the tube does not twist.
        wide = _perpendicular(wide, along)
        u, v = wide * max(section.x, _TIP_M), along.cross(wide) * max(section.y, _TIP_M)
        slices = [0.0]
        if index in (0, last):
            # A flat end repeats its ring, so that the cap's normal does not bend the wall's.
            dome = [0.0, 0.5, 1.0, 1.4] if rounded else [0.0, 0.0]
            slices = dome if index else [-angle for angle in reversed(dome)]
        for angle in slices:
            bulge = along * (min(u.length, v.length) * sin(angle))
            rings.append(_ring(centre + bulge, u * cos(angle), v * cos(angle), sides))
    return _loft(rings)


def spike(points: Sequence[Point], radius: float) -> Shape:
    """A horn, claw or tooth, from `radius` at its first point to a tip at its last."""
    last = len(points) - 1
    return tube(points, [radius * (1 - (i / last) ** 1.5) for i in range(last + 1)], sides=8)


def blade(points: Sequence[Point], widths: Sequence[float], *,
          thickness: float = 0.05, normal: Point = (1, 0, 0)) -> Shape:
    """A scythe, fin or petal of diamond section, whose flat faces look along `normal`."""
    radii: list[Radius] = [(min(thickness, width) / 2, width / 2) for width in widths]
    return tube(points, radii, across=normal, sides=4, rounded=False).faceted()


def ellipsoid(centre: Point, radii: float | Point, *,
              pitch: float = 0, roll: float = 0, yaw: float = 0) -> Shape:
    x, y, z = (radii,) * 3 if isinstance(radii, (int, float)) else radii
    sides = 16 if max(x, y, z) > 0.1 else 8
    latitudes = [pi * ((i + 0.5) / sides - 0.5) for i in range(sides)]
    rings = [_ring(Vector(centre) + UP * (z * sin(angle)), Vector((x * cos(angle), 0, 0)),
                   BACK * (y * cos(angle)), sides) for angle in latitudes]
    return _loft(rings).turned(centre, pitch, roll, yaw)


def box(centre: Point, size: Point, *,
        pitch: float = 0, roll: float = 0, yaw: float = 0, taper: float = 1) -> Shape:
    """A plate or block. `size` is edge to edge, and its top is `taper` times its bottom."""
    x, y, z = Vector(size) / 2
    corners = [Vector(centre) + Vector((x * i * spread, y * j * spread, z * k))
               for (k, spread), (i, j) in product(((-1, 1), (1, taper)),
                                                  ((1, 1), (-1, 1), (-1, -1), (1, -1)))]
    return _loft([corners[:4], corners[4:]]).faceted().turned(centre, pitch, roll, yaw)


def _perpendicular(wish: Vector, axis: Vector) -> Vector:
    rest = wish - axis * wish.dot(axis)
    return (rest if rest.length > 1e-3 else axis.orthogonal()).normalized()


def _spline(knots: list[Vector]) -> list[Vector]:
    """Catmull-Rom, which passes through every knot."""
    padded = [mix(knots[1], knots[0], 2), *knots, mix(knots[-2], knots[-1], 2)]
    samples = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]):
        for index in range(_RINGS_PER_SPAN):
            s = index / _RINGS_PER_SPAN
            samples.append(b + ((c - a) + (2 * a - 5 * b + 4 * c - d) * s
                                + (3 * (b - c) + d - a) * (s * s)) * (s / 2))
    return [*samples, knots[-1]]


def _ring(centre: Vector, u: Vector, v: Vector, sides: int) -> list[Vector]:
    return [centre + u * cos(tau * i / sides) + v * sin(tau * i / sides) for i in range(sides)]


def _loft(rings: list[list[Vector]]) -> Shape:
    """Skins and caps rings that run anticlockwise when seen from beyond the last."""
    sides = len(rings[0])
    vertices = [vertex for ring in rings for vertex in ring]
    top = len(vertices) - sides
    faces = [tuple(reversed(range(sides))), tuple(range(top, top + sides))]
    for start, side in product(range(0, top, sides), range(sides)):
        a, b = start + side, start + (side + 1) % sides
        faces.append((a, b, b + sides, a + sides))
    return Shape(vertices, faces)
