"""Values over a clip's normalised time, so that a clip can be sampled to any frame count."""

from __future__ import annotations

from math import sin, tau
from typing import Any, Callable, Sequence, Tuple, Union

from mathutils import Vector

from .space import Point, mix

Ease = Callable[[float], float]
Key = Union[Tuple[float, float], Tuple[float, float, Ease]]
PointKey = Union[Tuple[float, Point], Tuple[float, Point, Ease]]


def linear(share: float) -> float:
    return share


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def ease_in(share: float) -> float:
    """Arrives at full speed: a blow, a fall."""
    return share * share


def ease_out(share: float) -> float:
    """Leaves at full speed: a recoil."""
    return share * (2 - share)


def wave(t: float, cycles: int = 1, peak: float = 0.25) -> float:
    """A sine between -1 and 1 that loops, and is highest at time `peak`."""
    return sin(tau * (cycles * (t - peak) + 0.25))


def keys(t: float, *frames: Key) -> float:
    """The value at `t` of (time, value[, ease]) keys; it holds before the first and after the last.

    A key's ease, `smooth` unless given, shapes the approach to that key.
    """
    start, end, share = _span(t, frames)
    return float(start + (end - start) * share)


def path(t: float, *frames: PointKey) -> Vector:
    """As `keys`, for points."""
    return mix(*_span(t, frames))


def _span(t: float, frames: Sequence[tuple[Any, ...]]) -> tuple[Any, Any, float]:
    for before, after in zip(frames, frames[1:]):
        if after[0] <= before[0]:
            raise ValueError(f"key times must rise, but {after[0]} follows {before[0]}")
        if t < after[0]:
            ease = after[2] if len(after) > 2 else smooth
            return before[1], after[1], ease(max(0, (t - before[0]) / (after[0] - before[0])))
    return frames[-1][1], frames[-1][1], 0
