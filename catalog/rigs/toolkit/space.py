"""The creature's axes, and its two sides."""

from __future__ import annotations

from dataclasses import dataclass
from math import radians
from typing import Sequence, Union

from mathutils import Euler, Quaternion, Vector

Point = Union[Sequence[float], Vector]

FORWARD = Vector((0, -1, 0)).freeze()
BACK = Vector((0, 1, 0)).freeze()
UP = Vector((0, 0, 1)).freeze()
DOWN = Vector((0, 0, -1)).freeze()


def vec(x: float, y: float, z: float) -> Vector:
    return Vector((x, y, z))


def mix(start: Point, end: Point, share: float) -> Vector:
    """The point `share` of the way from `start` to `end`, or beyond them."""
    return Vector(start) * (1 - share) + Vector(end) * share


def rotation(pitch: float = 0, roll: float = 0, yaw: float = 0) -> Quaternion:
    """Degrees, applied in this order.

    Pitch tips the top forward (a hanging limb swings back, a snout dips), roll tips the top to
    the creature's left, and yaw turns it to its left.
    """
    return Euler((radians(pitch), radians(roll), radians(yaw))).to_quaternion()


@dataclass(frozen=True)
class Side:
    """Lets one piece of code, written for the left, build or pose either side."""

    suffix: str
    sign: int  # multiplies x, roll and yaw

    def name(self, stem: str) -> str:
        return f"{stem}.{self.suffix}"

    def at(self, x: float, y: float, z: float) -> Vector:
        return Vector((self.sign * x, y, z))


LEFT = Side("L", 1)
RIGHT = Side("R", -1)
SIDES = (LEFT, RIGHT)
