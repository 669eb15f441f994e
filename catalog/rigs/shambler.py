"""The shambler: a limping corpse with a burst chest, one overgrown arm and a plated skull."""

from toolkit import (LEFT, RIGHT, SIDES, Material, Point, Pose, Rig, box, ease_in, ease_out,
                     ellipsoid, keys, mix, path, spike, step, tube, vec, wave)
from toolkit.palette import BONE, CAVITY, FLESH_GREEN, GLOW_AMBER, GORE, IRON, RUST

# The face is lighter than the shoulders behind it, and the arm darker than the ribs it passes.
FACE = Material("face", "#47634f #70905f #a3b97a #ccd69c")
GROWTH = Material("growth", "#3c2438 #653c4c #935e60 #bd8c78")
RAGS = Material("rags", "#22233a #333a52 #495670 #687a8c")

SKULL = vec(0, -0.18, 1.7)
ANKLE = (0.21, 0.04, 0.09)
GREAT_WRIST = vec(-0.58, 0, 0.68)
GROUND_PER_CYCLE = 0.84


def build_trunk(rig: Rig) -> None:
    spine = [(0, 0.07, 0.86), (0, 0.09, 1.04), (0, 0.02, 1.56)]
    rig.chain(["hips", "chest"], spine)
    rig.add(["hips", "chest"], FLESH_GREEN, tube(
        [spine[0], spine[1], (0, 0.08, 1.26), (0, 0.06, 1.44)],
        [(0.16, 0.12), (0.14, 0.11), (0.26, 0.17), (0.3, 0.18)]))
    rig.add("hips", RAGS, ellipsoid((0, 0.07, 0.85), (0.22, 0.16, 0.13)))

    # The back is half of all views, so it is flayed too.
    rig.add("chest", GORE, tube([(0, 0.17, 1.06), (0, 0.22, 1.28), (0, 0.17, 1.5)],
                                [(0.05, 0.04), (0.09, 0.05), (0.07, 0.05)]))
    for y, z in ((0.19, 1.08), (0.24, 1.22), (0.24, 1.36), (0.19, 1.49)):
        rig.add("chest", BONE, spike([(0, y, z), (0, y + 0.12, z + 0.05)], 0.05))


def build_open_chest(rig: Rig) -> None:
    rig.add("chest", GORE, ellipsoid((0, -0.03, 1.27), (0.24, 0.12, 0.28)))
    rig.add("chest", CAVITY, ellipsoid((0, -0.09, 1.28), (0.16, 0.08, 0.21)))
    rig.add(["hips", "chest"], GORE, tube(
        [(0, -0.12, 1.1), (0.03, -0.15, 0.98), (0.06, -0.13, 0.84)], [0.06, 0.045, 0.035]))
    for side in SIDES:
        ribs = side.name("ribs")
        rig.bone(ribs, side.at(0.14, -0.08, 1.28), side.at(0.3, -0.3, 1.28), "chest")
        for z, rise, spread in ((1.41, 0.17, 0.38), (1.26, 0.03, 0.43), (1.11, -0.1, 0.35)):
            rig.add(ribs, BONE, tube(
                [side.at(0.13, -0.12, z), side.at(spread * 0.72, -0.19, z + rise * 0.3),
                 side.at(spread, -0.35, z + rise)], [0.036, 0.038, 0.018]))


def build_head(rig: Rig) -> None:
    rig.bone("head", (0, -0.02, 1.58), SKULL, "chest")
    rig.bone("jaw", SKULL + vec(0, 0, -0.08), SKULL + vec(0, -0.14, -0.2), "head")
    rig.add(["chest", "head"], FLESH_GREEN, tube([(0, 0.04, 1.5), SKULL], 0.08))
    rig.add("head", FACE, ellipsoid(SKULL, (0.175, 0.17, 0.165)))
    rig.add("head", CAVITY, ellipsoid(SKULL + vec(0, -0.1, -0.11), (0.09, 0.085, 0.065)))
    rig.add("jaw", FACE, ellipsoid(SKULL + vec(0, -0.07, -0.2), (0.1, 0.11, 0.04), pitch=15))
    for side in SIDES:
        rig.add("head", CAVITY, ellipsoid(SKULL + side.at(0.08, -0.115, 0.025), 0.062))
        rig.add("head", GLOW_AMBER, ellipsoid(SKULL + side.at(0.088, -0.16, 0.03), 0.029))

    # Built level on the crown, then slid round the skull to sit over the left ear.
    plate = [(IRON, box(SKULL + vec(0, 0.01, 0.145), (0.28, 0.25, 0.075), taper=0.92))]
    for x, y in ((-0.04, -0.04), (0.06, 0.06)):
        nail = [SKULL + vec(x, y, 0.17), SKULL + vec(x * 1.3, y, 0.265)]
        plate.append((RUST, tube(nail, [0.02, 0.032], rounded=False)))
    for material, shape in plate:
        rig.add("head", material, shape.turned(SKULL, pitch=-7, roll=29))


def build_great_arm(rig: Rig) -> None:
    shoulder, elbow = vec(-0.36, 0.08, 1.48), vec(-0.55, 0.22, 1.08)
    knuckles = GREAT_WRIST + vec(0, -0.03, -0.14)
    arm = ["arm.R", "forearm.R"]
    rig.chain([*arm, "hand.R"], [shoulder, elbow, GREAT_WRIST, knuckles], "chest")
    rig.add("arm.R", FLESH_GREEN, ellipsoid(shoulder, (0.17, 0.16, 0.16)))
    rig.add(arm, GROWTH, tube(
        [shoulder, mix(shoulder, elbow, 0.5), elbow, mix(elbow, GREAT_WRIST, 0.5), GREAT_WRIST],
        [0.12, 0.12, 0.09, 0.15, 0.1]))
    rig.add("forearm.R", BONE, spike([elbow, elbow + vec(-0.05, 0.17, 0.09)], 0.055))
    rig.add("hand.R", GROWTH, ellipsoid(mix(GREAT_WRIST, knuckles, 0.6), (0.13, 0.13, 0.11)))
    for x, y in ((-0.09, 0.07), (-0.03, -0.09), (0.1, -0.02)):
        splay = vec(x, y, 0)
        rig.add("hand.R", BONE, spike([knuckles + splay * 0.8,
                                       knuckles + splay * 1.3 + vec(0, 0, -0.11),
                                       knuckles + splay * 1.1 + vec(0, 0, -0.23)], 0.042))


def build_small_arm(rig: Rig) -> None:
    joints = [vec(0.31, 0.09, 1.44), vec(0.47, 0.18, 1.16), vec(0.52, 0.04, 0.92)]
    arm = ["arm.L", "forearm.L"]
    rig.chain(arm, joints, "chest")
    rig.add(arm, FLESH_GREEN, tube(joints, [0.085, 0.055, 0.045]))
    rig.add("forearm.L", FLESH_GREEN, ellipsoid(joints[2] + vec(0, -0.02, -0.04),
                                                (0.06, 0.06, 0.085)))


def build_legs(rig: Rig) -> None:
    for side in SIDES:
        thigh, shin, foot = (side.name(stem) for stem in ("thigh", "shin", "foot"))
        hip, knee, ankle = side.at(0.12, 0.07, 0.85), side.at(0.2, -0.1, 0.48), side.at(*ANKLE)
        toe = ankle + side.at(0.02, -0.17, -0.04)
        rig.chain([thigh, shin, foot], [hip, knee, ankle, toe], "hips")
        rig.add([thigh, shin], RAGS, tube([hip, knee, mix(knee, ankle, 0.2)], [0.115, 0.095, 0.1],
                                          rounded=False))
        rig.add(foot, FLESH_GREEN, tube([ankle + vec(0, 0.01, -0.02), toe], [0.07, (0.08, 0.05)]))
        if side is LEFT:
            rig.add(shin, GORE, ellipsoid(mix(knee, ankle, 0.28), 0.075))
            rig.add(shin, BONE, tube([knee, ankle], 0.04))
        else:
            rig.add(shin, FLESH_GREEN, tube([knee, mix(knee, ankle, 0.45), ankle],
                                            [0.07, 0.08, 0.055]))


def lurch(pose: Pose, t: float = 0) -> None:
    """The body through one limp: it vaults over the sound right leg and drops onto the left."""
    height = keys(t, (0, -0.03), (0.3, 0.02), (0.5, -0.03, ease_in), (0.66, -0.13, ease_out),
                  (1, -0.03))
    drop = wave(t, peak=0.72)
    pose.move("hips", (0.03 + 0.035 * drop, 0, height))
    pose.turn("hips", roll=-3 * drop, yaw=7 * wave(t, peak=0))
    pose.turn("chest", pitch=4 + 6 * drop, roll=2 + 8 * drop, yaw=-10 * wave(t, peak=0.05))
    loll = wave(t, peak=0.85)
    pose.turn("head", pitch=-12 + 3 * loll, roll=-7 + 6 * loll)
    pose.turn("jaw", pitch=8 + 8 * loll)
    pose.turn("arm.L", pitch=-2 - 16 * wave(t, peak=0.05))
    flare_ribs(pose, 6 * drop)


def flare_ribs(pose: Pose, degrees: float) -> None:
    for side in SIDES:
        pose.turn(side.name("ribs"), yaw=side.sign * degrees)


def place_feet(pose: Pose, t: float = 0) -> None:
    sound = step(t, stride=GROUND_PER_CYCLE * 0.64, lift=0.14, duty=0.64)
    pose.reach("thigh.R", "shin.R", RIGHT.at(*ANKLE) + sound.offset)
    pose.orient("foot.R", pitch=20 * sound.raised)

    # The lame foot never leaves the floor: its heel rises and its toes are dragged round.
    lame = step(t, stride=GROUND_PER_CYCLE * 0.5, lift=0.1, lands=0.5, duty=0.5)
    pose.reach("thigh.L", "shin.L", LEFT.at(*ANKLE) + lame.offset + vec(0.06 * lame.raised, 0, 0))
    pose.orient("foot.L", pitch=42 * lame.raised, yaw=20 + 15 * lame.raised)


def hanging_wrist(t: float = 0) -> Point:
    """The great arm is a pendulum that lags behind the body."""
    return GREAT_WRIST + vec(0.02, -0.04 + 0.18 * wave(t, peak=0.15), 0.04 * wave(t, peak=0.25))


def walk(pose: Pose, t: float) -> None:
    lurch(pose, t)
    place_feet(pose, t)
    pose.reach("arm.R", "forearm.R", hanging_wrist(t))
    pose.turn("hand.R", pitch=14 * wave(t, peak=0.3))


def attack(pose: Pose, t: float) -> None:
    """Hauls the great arm up behind its head, and brings it down like a flail."""
    wind = keys(t, (0, 0), (0.4, 1, ease_out), (0.46, 1), (0.6, 0, ease_in))
    blow = keys(t, (0.46, 0), (0.6, 0.45, ease_in), (0.8, 1, ease_out), (1, 0.2))
    lurch(pose)
    pose.move("hips", (0.04 * wind, -0.02 * wind + 0.04 * blow, -0.15 * wind - 0.16 * blow))
    pose.turn("chest", pitch=-10 * wind + 26 * blow, roll=14 * wind, yaw=-14 * wind + 30 * blow)
    pose.turn("head", pitch=4 * wind - 16 * blow, yaw=10 * wind - 22 * blow)
    pose.turn("jaw", pitch=22 * max(wind, blow))
    pose.turn("arm.L", pitch=-50 * wind + 30 * blow, roll=-12 * wind)
    flare_ribs(pose, 18 * wind - 12 * blow)
    place_feet(pose)

    cocked = (-0.22, 0.26, 1.62)
    wrist = path(t, (0, hanging_wrist()), (0.2, (-0.52, -0.22, 1.3)), (0.4, cocked),
                 (0.46, cocked), (0.6, (-0.29, -0.63, 0.9), ease_in),
                 (0.8, (-0.08, -0.54, 0.42), ease_out), (1, (-0.45, -0.12, 0.62)))
    pose.reach("arm.R", "forearm.R", wrist)
    pose.turn("hand.R", pitch=keys(t, (0, 0), (0.2, 30), (0.4, -35), (0.6, 18), (0.8, 0)))


def hit(pose: Pose, t: float) -> None:
    """Snaps back from the waist, and sags forward as it recovers."""
    jolt = keys(t, (0, 0), (0.3, 1, ease_out), (0.67, 0.45), (1, -0.12))
    whip = keys(t, (0, 0), (0.33, 0.8, ease_out), (0.6, 1), (1, 0))
    lurch(pose)
    pose.move("hips", (0, 0.05 * jolt, -0.09 * abs(jolt)))
    pose.turn("chest", pitch=-24 * jolt, yaw=14 * jolt)
    pose.turn("head", pitch=-18 * whip, roll=10 * whip)
    pose.turn("jaw", pitch=25 * whip)
    pose.turn("arm.L", pitch=-35 * whip, roll=-25 * jolt)
    flare_ribs(pose, 20 * jolt)
    place_feet(pose)
    pose.reach("arm.R", "forearm.R", vec(-0.03, -0.3, 0.24) * whip + hanging_wrist())


def death(pose: Pose, t: float) -> None:
    """Arches, drops to its knees, hangs there for a moment, and folds over them."""
    arch = keys(t, (0, 0), (0.14, 1, ease_out), (0.43, 0.2), (0.57, 0))
    kneel = keys(t, (0.12, 0), (0.43, 1, ease_in))
    fold = keys(t, (0.43, 0), (0.78, 1, ease_in), (0.86, 0.9, ease_out), (1, 1, ease_in))
    lurch(pose)
    pose.move("hips", (0, 0.05 * kneel + 0.17 * fold, -0.04 * arch - 0.36 * kneel - 0.24 * fold))
    pose.turn("hips", pitch=25 * fold)
    pose.turn("chest", pitch=-18 * arch + 8 * kneel + 42 * fold, roll=6 * kneel,
              yaw=-20 * fold)
    pose.turn("head", pitch=-20 * arch + 15 * kneel + 12 * fold, roll=25 * fold, yaw=30 * fold)
    pose.turn("jaw", pitch=25 * arch)
    flare_ribs(pose, 20 * arch + 45 * fold)

    place_feet(pose)
    for side in SIDES:
        thigh, shin, foot = (side.name(stem) for stem in ("thigh", "shin", "foot"))
        pose.reach(thigh, shin, mix(pose.where(shin), side.at(0.24, 0.32, 0.16), kneel),
                   pole=(side.sign * (0.1 + fold), -1, 0))
        pose.turn(foot, pitch=50 * kneel)
    pose.reach("arm.L", "forearm.L", mix(pose.where("forearm.L"), (0.48, -0.25, 0.08), fold))
    pose.reach("arm.R", "forearm.R", path(
        t, (0, hanging_wrist()), (0.14, (-0.56, -0.15, 0.85)), (0.43, (-0.5, -0.08, 0.42), ease_in),
        (0.57, (-0.5, -0.08, 0.38)), (0.78, (-0.44, -0.12, 0.17), ease_in)))
    pose.turn("hand.R", pitch=-20 * kneel, roll=-55 * fold)


if __name__ == "__main__":
    shambler = Rig("shambler")
    for build in (build_trunk, build_open_chest, build_head, build_great_arm, build_small_arm,
                  build_legs):
        build(shambler)
    shambler.finish(walk=walk, attack=attack, hit=hit, death=death)
