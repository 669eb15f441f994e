"""The spitter: a starved torso with a nozzle for a face, which hauls the gland that feeds it."""

from __future__ import annotations

from math import cos, radians, sin

from mathutils import Vector

from toolkit import (SIDES, Material, Point, Pose, Rig, Side, ease_in, ease_out, ellipsoid, keys,
                     linear, mix, spike, step, tube, vec, wave)
from toolkit.palette import BONE, CAVITY, GLAND, GLOW_GREEN, IRON

# The sac is the brightest mass, so whatever passes in front of it is darker.
BILE = Material("bile", "#77602c #b39428 #e3c838 #fbf088")
HIDE = Material("hide", "#2e1c28 #4f302e #784c36 #a87444", 1.15)
VEIN = Material("vein", "#6a3a24 #9a5420 #c47422 #dc962c", 1.2)
WITHERED = Material("withered", "#54385a #7c5878 #a8849c #d0b4bc", 1.5)
ENAMEL = Material("enamel", "#8c1c2c #cc2c30 #f04c3c #ff8c64", 1.6)

SAC = vec(0, 0.31, 0.3)
SAC_RADII = vec(0.61, 0.49, 0.41)
PELVIS = vec(0, -0.26, 0.52)
COLLAR = vec(0, -0.39, 1.06)
VALVE = vec(0, -0.38, 1.2)
SKULL = vec(0, -0.34, 1.55)
MUZZLE = vec(0, -0.75, 1.59)
SPIT = MUZZLE + vec(0, -0.3, 0.05)
ANKLE = (0.26, -0.27, 0.08)
STRIDE = 0.36


def on_sac(bearing: float, elevation: float, depth: float = 1) -> Vector:
    """A point of the sac's skin, in degrees round from its tail and up from its equator."""
    a, e = radians(bearing), radians(elevation)
    return SAC + vec(sin(a) * cos(e), cos(a) * cos(e), sin(e)) * SAC_RADII * depth


def build_sac(rig: Rig) -> None:
    # The bone stands on the floor, so that the sac squashes and swells without lifting off it.
    rig.bone("sac", (0, SAC.y, 0), (0, SAC.y, 0.8))
    bag = ellipsoid(SAC, SAC_RADII)
    for vertex in bag.vertices:
        vertex.z = max(vertex.z, 0.01)
    rig.add("sac", BILE, bag)

    for vein in (((170, 55), (110, 58), (70, 38), (56, 12), (40, -12)),
                 ((110, 58), (112, 32), (122, 10), (112, -20)),
                 ((190, 55), (250, 52), (266, 26), (290, 8), (294, -20)),
                 ((180, 60), (300, 82), (350, 55), (338, 28), (346, -5))):
        points = [on_sac(*place, depth=0.99) for place in vein]
        rig.add("sac", VEIN, tube(points, [0.04 - 0.004 * i for i in range(len(points))]))
    for bearing, elevation, radius in ((32, 50, 0.19), (88, 12, 0.14), (10, 8, 0.12),
                                       (302, 44, 0.16), (238, 14, 0.15), (318, 4, 0.1)):
        rig.add("sac", GLAND, ellipsoid(on_sac(bearing, elevation, 0.87), radius))


def build_trunk(rig: Rig) -> None:
    waist, breast = vec(0, -0.27, 0.72), vec(0, -0.35, 0.9)
    rig.chain(["hips", "chest", "neck"], [PELVIS, waist, COLLAR, SKULL])
    rig.add(["hips", "chest"], HIDE, tube([PELVIS, waist, breast, (0, -0.38, 1)],
                                          [(0.14, 0.12), 0.09, (0.16, 0.14), (0.2, 0.13)]))
    rig.add(["hips", "sac"], BILE, tube(
        [PELVIS + vec(0, 0.06, 0.03), (0, -0.06, 0.47), (0, 0.16, 0.38)], [0.09, 0.16, 0.28]))

    # The duct that climbs the spine shows, from behind too, what the sac is for.
    rig.add(["sac", "hips", "chest", "neck"], GLAND, tube(
        [(0, 0.02, 0.62), (0, -0.15, 0.78), (0, -0.21, 1), (0, -0.3, 1.15)],
        [0.09, 0.055, 0.055, 0.045]))


def build_throat(rig: Rig) -> None:
    rig.add(["chest", "neck"], HIDE, tube([COLLAR, VALVE, SKULL], [0.08, 0.065, 0.07]))
    rig.add("neck", IRON, tube([VALVE + vec(0, 0, -0.04), VALVE + vec(0, 0, 0.07)], 0.1,
                               rounded=False))
    hub = VALVE + vec(0, -0.21, -0.02)
    rig.add("neck", IRON, tube([VALVE, hub], 0.035))
    rim = [hub + vec(cos(radians(a)), 0, sin(radians(a))) * 0.135 for a in range(0, 361, 45)]
    rig.add("neck", ENAMEL, tube(rim, 0.03, across=(0, 1, 0)).turned(hub, pitch=-12))


def build_head(rig: Rig) -> None:
    rig.bone("head", SKULL, MUZZLE, "neck")
    rig.add("head", HIDE, ellipsoid(SKULL + vec(0, 0.04, 0.01), (0.17, 0.2, 0.145), pitch=15))
    for side in SIDES:
        socket, eye = SKULL + side.at(0.085, -0.055, 0.05), SKULL + side.at(0.115, -0.1, 0.075)
        rig.bone(side.name("eye"), socket, eye, "head")
        rig.add("head", CAVITY, ellipsoid(socket, 0.075))
        rig.add(side.name("eye"), GLOW_GREEN, ellipsoid(eye, 0.036))

    barrel = [mix(SKULL, MUZZLE, share) for share in (0.25, 0.5, 0.72, 0.92, 1)]
    rig.add("head", IRON, tube(barrel, [0.09, 0.06, 0.07, 0.13, 0.135], rounded=False))
    rig.add("head", CAVITY, ellipsoid(MUZZLE, (0.08, 0.025, 0.08), pitch=-6))


def build_fluids(rig: Rig) -> None:
    """Modelled at full size, and shrunk out of sight by `leak` until a clip calls for them."""
    rig.bone("spit", MUZZLE, SPIT, "head")
    rig.add("spit", GLOW_GREEN, tube([MUZZLE, mix(MUZZLE, SPIT, 0.35), mix(MUZZLE, SPIT, 0.65)],
                                     [0.05, 0.08, (0.18, 0.15)]))
    for x, z, radius in ((-0.28, 0.22, 0.055), (0.26, 0.28, 0.05), (-0.22, -0.3, 0.05),
                         (0.29, -0.22, 0.055)):
        rig.add("spit", GLOW_GREEN, ellipsoid(mix(MUZZLE, SPIT, 0.55) + vec(x, 0, z), radius))

    rig.bone("pool", (0, 0.1, 0.02), (0, 0.1, 0.2))
    for x, y, radius in ((0, 0, 0.55), (0.3, -0.27, 0.24), (-0.36, -0.12, 0.26)):
        rig.add("pool", GLAND, ellipsoid((x, y, 0.03), (radius, radius, 0.025)))


def build_arms(rig: Rig) -> None:
    """Bloodless twigs, held clear of the dark chest with their hands hanging limp."""
    for side in SIDES:
        arm, forearm = side.name("arm"), side.name("forearm")
        shoulder, elbow = side.at(0.2, -0.38, 1.02), side.at(0.35, -0.4, 0.82)
        wrist = side.at(0.38, -0.6, 0.88)
        rig.chain([arm, forearm], [shoulder, elbow, wrist], "chest")
        rig.add(arm, WITHERED, tube([shoulder, elbow], [0.045, 0.034]))
        rig.add(forearm, WITHERED, tube([elbow, wrist], 0.034))
        rig.add(forearm, BONE, spike([wrist, wrist + vec(0, -0.05, -0.06),
                                      wrist + vec(0, -0.03, -0.18)], 0.036))


def build_legs(rig: Rig) -> None:
    for side in SIDES:
        thigh, shin, foot = (side.name(stem) for stem in ("thigh", "shin", "foot"))
        hip, knee, ankle = side.at(0.1, -0.26, 0.5), side.at(0.28, -0.49, 0.36), side.at(*ANKLE)
        toe = ankle + side.at(0.02, -0.12, -0.035)
        rig.chain([thigh, shin, foot], [hip, knee, ankle, toe], "hips")
        rig.add(thigh, HIDE, tube([hip, knee], [0.09, 0.065]))
        rig.add(shin, HIDE, tube([knee, ankle], [0.065, 0.045]))
        rig.add(foot, HIDE, tube([ankle + vec(0, 0, -0.02), toe], [0.055, (0.065, 0.04)]))


def squeeze_sac(pose: Pose, share: float) -> None:
    """Taller and narrower, or flatter and wider if negative, as a bag of liquid keeps its bulk."""
    pose.scale("sac", 1 - share / 2, 1 + share)


def haul(pose: Pose, t: float = 0) -> None:
    """The torso leans into each step and stretches the sac, which then lurches after it."""
    strain = wave(t, cycles=2, peak=0.19)
    sway = wave(t, peak=0.25)
    pose.move("hips", (-0.03 * sway, -0.025 * strain, -0.02 - 0.035 * strain))
    pose.turn("chest", pitch=2 + 7 * strain, roll=-4 * sway, yaw=6 * wave(t, peak=0))
    pose.turn("neck", pitch=-3 * strain)
    pose.turn("head", pitch=-4 * strain, yaw=-6 * wave(t, peak=0))
    pose.move("sac", (0.02 * sway, 0.035 * wave(t, cycles=2, peak=0.13), 0))
    squeeze_sac(pose, 0.07 * wave(t, cycles=2, peak=0.33))
    for side in SIDES:
        pose.turn(side.name("arm"), pitch=side.sign * 14 * wave(t, peak=0.6))


def place_feet(pose: Pose, t: float = 0) -> None:
    for side, lands in zip(SIDES, (0.5, 0)):
        foot = step(t, stride=STRIDE, lift=0.14, lands=lands, duty=0.625)
        plant(pose, side, side.at(*ANKLE) + foot.offset)
        pose.orient(side.name("foot"), pitch=30 * foot.raised)


def plant(pose: Pose, side: Side, ankle: Point) -> None:
    pose.reach(side.name("thigh"), side.name("shin"), ankle, pole=side.at(0.6, -1, 0.3))


def fling_arms(pose: Pose, share: float) -> None:
    for side in SIDES:
        pose.turn(side.name("arm"), roll=-side.sign * 45 * share, yaw=side.sign * 35 * share)
        pose.turn(side.name("forearm"), pitch=-20 * share)


def leak(pose: Pose, spit: float = 0, pool: float = 0) -> None:
    pose.scale("spit", spit)
    pose.scale("pool", pool)


def walk(pose: Pose, t: float) -> None:
    haul(pose, t)
    place_feet(pose, t)
    leak(pose)


def attack(pose: Pose, t: float) -> None:
    """Rears back as the sac swells, then wrings it out through the nozzle."""
    wind = keys(t, (0, 0), (0.4, 1), (0.46, 1), (0.58, 0, ease_in))
    blow = keys(t, (0.46, 0), (0.58, 1, ease_in), (0.66, 1), (0.8, 0.6), (1, 0.05))
    haul(pose)
    squeeze_sac(pose, 0.24 * wind - 0.1 * blow)
    pose.scale("sac", 1 + 0.06 * wind - 0.16 * blow)
    # The hips give way behind the shot, which leaves room in the cell for the spray.
    pose.move("hips", (0, 0.04 * wind + 0.24 * blow, -0.03 * wind - 0.1 * blow))
    pose.turn("chest", pitch=-20 * wind + 20 * blow)
    pose.turn("neck", pitch=-14 * wind - 28 * blow)
    pose.turn("head", pitch=-8 * wind + 15 * blow)
    pose.scale("head", 1 + 0.15 * wind)
    fling_arms(pose, wind + 0.5 * blow)
    place_feet(pose)
    leak(pose, spit=keys(t, (0.55, 0), (0.58, 1), (0.66, 1), (0.8, 0.65), (0.92, 0)))


def hit(pose: Pose, t: float) -> None:
    """Is thrown back against the sac, which wobbles after the torso has recovered."""
    jolt = keys(t, (0, 0), (0.3, 1, ease_out), (0.67, 0.35), (1, -0.05))
    whip = keys(t, (0, 0), (0.33, 0.7, ease_out), (0.6, 1), (1, 0))
    haul(pose)
    pose.move("hips", (0, 0.08 * jolt, -0.06 * jolt))
    pose.turn("chest", pitch=-24 * jolt, roll=8 * jolt)
    pose.turn("head", pitch=-20 * jolt + 16 * whip, yaw=25 * whip)
    squeeze_sac(pose, keys(t, (0, 0), (0.33, -0.12, ease_out), (0.67, 0.14), (1, 0)))
    fling_arms(pose, whip)
    place_feet(pose)
    leak(pose)


def death(pose: Pose, t: float) -> None:
    """Gags at the sky, sinks, and topples sideways across a sac that drains flat."""
    gag = keys(t, (0, 0), (0.14, 1, ease_out), (0.28, 0.8), (0.5, 0))
    sink = keys(t, (0.16, 0), (0.55, 1, ease_in))
    fold = keys(t, (0.36, 0), (0.82, 1, ease_in), (0.9, 0.95, ease_out), (1, 1, ease_in))
    drain = keys(t, (0.25, 0), (1, 1, linear))
    haul(pose)
    pose.scale("sac", 1 - 0.04 * gag, 1 + 0.18 * gag - 0.55 * drain)
    pose.move("sac", (0, -0.12 * drain, 0))
    pose.move("hips", (-0.27 * fold, 0.08 * sink, -0.06 * gag - 0.24 * sink - 0.1 * fold))
    pose.turn("hips", roll=25 * fold)
    pose.turn("chest", pitch=-16 * gag + 6 * sink, roll=10 * sink + 32 * fold)
    pose.turn("neck", pitch=-8 * gag - 10 * fold, roll=32 * fold)
    pose.turn("head", pitch=-14 * gag + 30 * sink)
    fling_arms(pose, gag)
    place_feet(pose)
    for side in SIDES:
        pose.scale(side.name("eye"), 1 - drain ** 3)
        hand = pose.where(side.name("forearm"))
        pose.reach(side.name("arm"), side.name("forearm"),
                   mix(hand, (0.12 + 0.2 * side.sign, -0.5, 0.12), fold))
    leak(pose, pool=keys(t, (0.35, 0), (1, 1, ease_out)))


if __name__ == "__main__":
    spitter = Rig("spitter")
    for build in (build_sac, build_trunk, build_throat, build_head, build_fluids, build_arms,
                  build_legs):
        build(spitter)
    spitter.finish(walk=walk, attack=attack, hit=hit, death=death)
