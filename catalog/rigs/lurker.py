"""The lurker: a flat, stapled shell slung under four arched legs, with a blind, hooked wedge."""

from __future__ import annotations

from dataclasses import dataclass
from math import dist

from toolkit import (LEFT, RIGHT, SIDES, UP, Material, Point, Pose, Rig, Side, ease_in, ease_out,
                     ellipsoid, keys, mix, path, spike, step, tube, vec, wave)
from toolkit.palette import BONE, CAVITY, FLESH_BLUE, GORE

# The legs cross the shell in most views, so it is the lighter of the two.
SHELL = Material("shell", "#17384a #1f5f6c #2f8a8c #54b4a4")
WEDGE = Material("wedge", "#4a2c50 #845070 #b87c90 #dca8a8")  # darker than the hooks beside it
STAPLE = Material("staple", "#8496ad #c0d0dc #e8f4f8 #ffffff", 1.6)

SHELL_CENTRE = vec(0, 0.1, 0.45)
SHELL_RADII = vec(0.42, 0.48, 0.11)
NECK = vec(0, -0.28, 0.48)
GROUND_PER_CYCLE = 0.4
DUTY = 0.75  # a creep: three feet are always down


@dataclass(frozen=True)
class Leg:
    side: Side
    row: str
    hip: Point
    knee: Point
    foot: Point
    lands: float

    @property
    def bones(self) -> list[str]:
        return [self.side.name(f"{self.row}_{stem}") for stem in ("thigh", "shin", "claw")]

    def place(self, pose: Pose, foot: Point, knee: Point, pole: Point | None = None) -> None:
        """Builds the leg up from `foot` to `knee`, and stretches the thigh to meet it.

        On a leg folded this tightly, a rigid thigh would fling the knee about with every step.
        """
        thigh, shin, claw = self.bones
        pose.move(claw, vec(*foot) - vec(*self.foot))
        pose.reach(claw, shin, knee, pole)
        joint = pose.where(shin)
        pose.aim(thigh, joint)
        pose.scale(thigh, 1, dist(pose.where(thigh, self.hip), joint) / dist(self.hip, self.knee))


# Forelegs set any wider make the east and west outlines look swapped to the mirror-pairs rule.
FORELEGS = [Leg(side, "fore", side.at(0.27, -0.1, 0.48), side.at(0.57, -0.44, 1.34),
                side.at(0.48, -0.24, 0.02), lands) for side, lands in ((LEFT, 0), (RIGHT, 0.5))]
HIND_LEGS = [Leg(side, "hind", side.at(0.22, 0.3, 0.48), side.at(0.4, 0.6, 1.18),
                 side.at(0.33, 0.39, 0.02), lands) for side, lands in ((LEFT, 0.75), (RIGHT, 0.25))]
LEGS = FORELEGS + HIND_LEGS


def on_shell(x: float, y: float) -> Point:
    """The top of the shell, `x` and `y` from its centre."""
    height = (1 - (x / SHELL_RADII.x) ** 2 - (y / SHELL_RADII.y) ** 2) ** 0.5
    return SHELL_CENTRE + vec(x, y, SHELL_RADII.z * height)


def build_shell(rig: Rig) -> None:
    rig.bone("shell", SHELL_CENTRE, NECK)
    rig.add("shell", SHELL, ellipsoid(SHELL_CENTRE, SHELL_RADII))
    # The raw belly shows only when it rears, as a warning of the strike.
    rig.add("shell", GORE, ellipsoid(SHELL_CENTRE + vec(0, 0, -0.07), (0.32, 0.38, 0.09)))
    rig.add("shell", GORE, tube([on_shell(0, y) for y in (-0.42, -0.22, 0, 0.22, 0.45)],
                                [(width, 0.015) for width in (0.03, 0.06, 0.07, 0.06, 0.03)]))
    for y in (-0.27, 0, 0.27):
        rig.add("shell", STAPLE, tube(
            [on_shell(-0.18, y), UP * 0.012 + on_shell(0, y), on_shell(0.18, y)], 0.024))


def build_head(rig: Rig) -> None:
    """Flat facets keep the wedge from reading as a skull that has lost its eyes."""
    snout = NECK + vec(0, -0.46, -0.1)
    rig.bone("head", NECK, snout, "shell")
    rig.add("head", CAVITY, ellipsoid(NECK + vec(0, -0.08, -0.05), (0.17, 0.14, 0.1)))
    rig.add("head", WEDGE, tube(
        [NECK + vec(0, -0.06, 0.02), NECK + vec(0, -0.14, 0.02), snout],
        [(0.14, 0.08), (0.22, 0.13), (0.02, 0.02)], sides=4, rounded=False).faceted())
    for side in SIDES:
        hook = side.name("hook")
        curve = [NECK + side.at(*point) for point in (
            (0.12, -0.1, -0.08), (0.3, -0.26, -0.12), (0.29, -0.44, -0.16), (0.14, -0.51, -0.21))]
        rig.bone(hook, curve[0], curve[2], "head")
        rig.add(hook, BONE, spike(curve, 0.055))


def build_leg(rig: Rig, leg: Leg) -> None:
    thigh, shin, claw = leg.bones
    outward = vec(leg.knee[0], leg.knee[1], 0).normalized()
    calf = mix(leg.knee, leg.foot, 0.2) + outward * 0.09
    ankle = mix(leg.knee, leg.foot, 0.55) + outward * 0.14
    rig.bone(thigh, leg.hip, leg.knee, "shell")
    rig.chain([claw, shin], [leg.foot, ankle, leg.knee])
    rig.add(thigh, FLESH_BLUE, tube(
        [leg.hip, mix(leg.hip, leg.knee, 0.6) - outward * 0.09, leg.knee], [0.042, 0.03, 0.04]))
    rig.add(shin, SHELL, ellipsoid(leg.knee, 0.07))
    rig.add(shin, BONE, spike([leg.knee, UP * 0.17 + leg.knee], 0.05))
    rig.add(shin, FLESH_BLUE, tube([leg.knee, calf, ankle], [0.04, 0.05, 0.03]))
    rig.add(claw, SHELL, ellipsoid(ankle, 0.052))
    rig.add(claw, FLESH_BLUE, tube([ankle, leg.foot], [0.042, 0.018]))


def spread_hooks(pose: Pose, degrees: float) -> None:
    for side in SIDES:
        pose.turn(side.name("hook"), yaw=side.sign * degrees)


def sway(pose: Pose, t: float = 0) -> None:
    """The shell swings away from each lifted foreleg, while the blind head casts about."""
    lean = wave(t, peak=0.375)
    pose.move("shell", (0.03 * lean, 0, 0.03 * wave(t, cycles=2, peak=0.375)))
    pose.turn("shell", roll=4 * lean, yaw=4 * wave(t, peak=0.5))
    pose.turn("head", yaw=10 * wave(t))
    spread_hooks(pose, 7 * wave(t, cycles=2, peak=0.125))


def foothold(leg: Leg, t: float = 0) -> Point:
    lift = 0.22 if leg in FORELEGS else 0.14
    stride = step(t, stride=GROUND_PER_CYCLE * DUTY, lift=lift, lands=leg.lands, duty=DUTY)
    return stride.offset + vec(*leg.foot)


def knee_over(leg: Leg, foot: Point) -> Point:
    """The knee follows a part of the foot's travel, so that the arch stays open."""
    travel = vec(*foot) - vec(*leg.foot)
    return vec(0, 0.35 * travel.y, 0.9 * travel.z) + vec(*leg.knee)


def walk(pose: Pose, t: float) -> None:
    sway(pose, t)
    for leg in LEGS:
        foot = foothold(leg, t)
        leg.place(pose, foot, knee_over(leg, foot))


def attack(pose: Pose, t: float) -> None:
    """Rears between its legs with its hooks wide, then swings through them and snaps."""
    wind = keys(t, (0, 0), (0.4, 1), (0.46, 1), (0.6, 0, ease_in))
    blow = keys(t, (0.46, 0), (0.6, 1, ease_in), (0.8, 0.7), (1, 0.1))
    sway(pose)
    pose.move("shell", (0, 0.14 * wind - 0.11 * blow, 0.42 * wind + 0.06 * blow))
    pose.turn("shell", pitch=-42 * wind + 14 * blow)
    pose.turn("head", pitch=4 * wind - 14 * blow)
    spread_hooks(pose, 50 * wind - 24 * blow)
    for leg in HIND_LEGS:
        foot = foothold(leg)
        leg.place(pose, foot, vec(0, -0.3 * blow, 0) + knee_over(leg, foot))
    for leg in FORELEGS:
        home = foothold(leg)
        raised, stabbed = leg.side.at(0.34, -0.52, 0.48), leg.side.at(0.36, -0.54, 0.02)
        foot = path(t, (0, home), (0.4, raised), (0.46, raised), (0.6, stabbed, ease_in),
                    (0.8, stabbed), (1, home))
        knee = leg.side.at(-0.1 * wind - 0.08 * blow, 0.38 * wind + 0.12 * blow, -0.08 * wind)
        leg.place(pose, foot, knee + knee_over(leg, foot))


def hit(pose: Pose, t: float) -> None:
    """The shell is knocked back like a hammock, and swings home."""
    jolt = keys(t, (0, 0), (0.3, 1, ease_out), (0.67, 0.35), (1, -0.1))
    whip = keys(t, (0, 0), (0.33, 1, ease_out), (0.6, 0.8), (1, 0))
    sway(pose)
    pose.move("shell", (0, 0.17 * jolt, 0.08 * jolt - 0.2 * (whip - jolt)))
    pose.turn("shell", pitch=-16 * jolt, roll=14 * jolt)
    pose.turn("head", pitch=-22 * whip, yaw=22 * whip)
    spread_hooks(pose, 35 * whip)
    for leg in LEGS:
        foot, cringe = foothold(leg), leg.side.at(-0.16, 0, 0)
        if leg in FORELEGS:
            cringe += vec(0, 0.3, 0)
            foot = UP * (0.25 * max(jolt, 0) if leg.side is RIGHT else 0) + foot
        leg.place(pose, foot, cringe * jolt + knee_over(leg, foot))


def buckle(pose: Pose, leg: Leg, fall: float) -> None:
    """Folds the leg at its ankle and lays it along the shell, which keeps the heap in the cell."""
    if leg in FORELEGS:
        foot, knee, ankle = (0.42, -0.42, 0.05), (0.54, -0.32, 0.46), (0.05, 1.0, 0.0)
    else:
        foot, knee, ankle = (0.42, 0.42, 0.04), (0.5, 0.45, 0.4), (-1.0, 0.55, 0.1)
    home = foothold(leg)
    outward = vec(leg.knee[0], leg.knee[1], 0)
    leg.place(pose, mix(home, leg.side.at(*foot), fall),
              mix(knee_over(leg, home), leg.side.at(*knee), fall),
              pole=mix(outward, leg.side.at(*ankle), min(1, 6 * fall)))


def death(pose: Pose, t: float) -> None:
    """One spasm, then the shell drops, and the legs buckle round it one after another."""
    spasm = keys(t, (0, 0), (0.14, 1, ease_out), (0.43, 0))
    drop = keys(t, (0.14, 0), (0.45, 1, ease_in), (0.57, 0.88, ease_out), (0.7, 1, ease_in))
    limp = keys(t, (0.45, 0), (0.85, 1))
    sway(pose)
    pose.move("shell", (0, 0.12 * drop, 0.2 * spasm - 0.27 * drop))
    pose.turn("shell", pitch=-18 * spasm, roll=keys(t, (0.14, 0), (0.35, 20), (0.7, 7)))
    pose.turn("head", pitch=-25 * spasm - 18 * drop + 8 * limp, roll=12 * limp, yaw=15 * limp)
    spread_hooks(pose, 45 * spasm + 10 * limp)
    for leg in LEGS:
        start = 0.15 + 0.4 * leg.lands
        buckle(pose, leg, keys(t, (start, 0), (start + 0.45, 1, ease_in)))


if __name__ == "__main__":
    lurker = Rig("lurker")
    build_shell(lurker)
    build_head(lurker)
    for limb in LEGS:
        build_leg(lurker, limb)
    lurker.finish(walk=walk, attack=attack, hit=hit, death=death)
