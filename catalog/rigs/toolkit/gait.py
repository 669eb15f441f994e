"""Where a foot is during a walk on the spot."""

from __future__ import annotations

from dataclasses import dataclass
from math import pi, sin

from mathutils import Vector

from .curves import smooth


@dataclass(frozen=True)
class Step:
    offset: Vector  # from the foot's home on the floor
    raised: float  # 0 on the floor, 1 at the top of the swing
    swing: float  # 0 on the floor, then rising to 1 through the swing


def step(t: float, *, stride: float, lift: float, lands: float = 0, duty: float = 0.6) -> Step:
    """A foot that lands at time `lands`, and stays down for the share `duty` of the cycle.

    While down it slides back by `stride` at constant speed, as the ground does under a moving
    sprite. Feet agree on the ground's speed when they have the same `stride / duty`.
    """
    phase = (t - lands) % 1
    if phase < duty:
        return Step(Vector((0, stride * (phase / duty - 0.5), 0)), 0, 0)
    swing = (phase - duty) / (1 - duty)
    raised = sin(pi * swing)
    return Step(Vector((0, stride * (0.5 - smooth(swing)), lift * raised)), raised, swing)
