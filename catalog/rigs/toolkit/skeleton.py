"""Bones at rest, and which of them carry a vertex."""

from __future__ import annotations

from dataclasses import dataclass
from math import exp
from typing import Sequence

from mathutils import Vector

ROOT = "root"

# A bone's pull falls by e for each such distance, so a joint bends over about two pixels.
_BLEND_M = 0.02
_LEAST_PULL = 0.03
_MOST_BONES = 4  # glTF's limit for a vertex


@dataclass(frozen=True)
class Bone:
    name: str
    head: Vector
    tail: Vector
    parent: str | None

    @property
    def span(self) -> Vector:
        return self.tail - self.head

    def distance(self, point: Vector) -> float:
        share = (point - self.head).dot(self.span) / self.span.length_squared
        return float((self.head + self.span * min(1, max(0, share)) - point).length)


class Skeleton(dict[str, Bone]):
    """Bones by name, each after its parent."""

    def __missing__(self, name: str) -> Bone:
        raise ValueError(f"no bone is named '{name}'; there are: {', '.join(self)}")

    def weights(self, point: Vector, names: Sequence[str]) -> dict[str, float]:
        """Shares `point` between the nearest of the named bones."""
        nearest = sorted((self[name].distance(point), name) for name in names)[:_MOST_BONES]
        pulls = {name: exp((nearest[0][0] - distance) / _BLEND_M) for distance, name in nearest}
        kept = {name: pull for name, pull in pulls.items() if pull >= _LEAST_PULL}
        return {name: pull / sum(kept.values()) for name, pull in kept.items()}
