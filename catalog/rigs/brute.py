"""The brute: a bolted-shut hulk with a hammer of bone, and a twin sunk into its left shoulder."""

from mathutils import Vector

from toolkit import (LEFT, SIDES, Material, Point, Pose, Rig, box, ease_in, ease_out, ellipsoid,
                     keys, linear, mix, path, spike, step, tube, vec, wave)
from toolkit.palette import BONE, CAVITY, CLOTH, FLESH_VIOLET, GLOW_RED, GORE, IRON

# The plates are darker than bare iron, so that the bolts in them shine.
PLATE = Material("plate", "#1f2338 #303a52 #46546f #5f718c", 1.2)
BOLT = Material("bolt", "#a85a28 #e09a40 #ffc862 #ffe9a0", 2)
# The trunk is darker than the limbs and the face, which are nearly always seen against it.
HIDE = Material("hide", "#241a38 #3e2b54 #5c3f6b #7a5584")
FACE = Material("face", "#5c3f6b #8a6090 #b088ac #d0a8c0")
# Pink, where bone is yellow, so that the twin is not taken for a second hammer.
PALLOR = Material("pallor", "#8a6478 #c49b9c #e8c4b8 #fae4d8", 1.3)
MARROW = Material("marrow", "#47262e #6b3a3a #8c5a4c #a8785c", 1.2)

SKULL = vec(0, -0.44, 1.38)
TWIN_SKULL = vec(0.38, 0.08, 1.76)
SHOULDER = (0.5, 0.06, 1.28)
ANKLE = (0.36, 0.06, 0.11)
# The hammer is built hanging plumb, with its faces fore and aft; `wield` swings it from there.
HAMMER_ELBOW = vec(-0.7, 0.04, 0.92)
HAMMER = HAMMER_ELBOW + vec(0, 0, -0.6)
# It is carried aloft, because anything lower is hidden by the body from half of the directions.
CARRY_ELBOW = vec(-0.66, -0.19, 0.895)
CARRY_SWING = vec(-180, 6, 30)
LEFT_FIST = vec(0.66, -0.2, 0.62)
GROUND_PER_CYCLE = 0.98
DUTY = 0.625


def build_trunk(rig: Rig) -> None:
    """A wedge: a yoke of muscle on a waist half as wide."""
    rig.chain(["hips", "chest"], [(0, 0.12, 0.62), (0, 0.12, 0.8), (0, 0, 1.4)])
    rig.add("hips", CLOTH, ellipsoid((0, 0.12, 0.68), (0.27, 0.22, 0.15)))
    rig.add("chest", HIDE, tube([(0, 0.12, 0.78), (0, 0.06, 0.98), (0, 0.02, 1.17)],
                                [(0.21, 0.18), (0.28, 0.25), (0.44, 0.32)]))
    for side in SIDES:
        rig.add("chest", FLESH_VIOLET, ellipsoid(side.at(0.2, 0.27, 1.26), (0.22, 0.27, 0.26),
                                                 roll=side.sign * 25))

    # The back is half of all views, so the spine breaks through it.
    ridge = [vec(0, y, z) for y, z in ((0.18, 1.49), (0.43, 1.4), (0.5, 1.18), (0.36, 0.97))]
    rig.add("chest", GORE, tube(ridge, 0.055))
    for root, length in zip(ridge, (0.17, 0.22, 0.2, 0.14)):
        outward = (root - vec(0, 0, 1.05)).normalized()
        rig.add("chest", BONE, spike([root, root + outward * length], 0.065))


def build_bolted_chest(rig: Rig) -> None:
    """Two doors, with the wound showing between them and two bars across it."""
    rig.add("chest", GORE, box((0, -0.26, 0.98), (0.14, 0.16, 0.4)))
    for side in SIDES:
        hinge = side.at(0.05, -0.35, 1)
        door = box(side.at(0.17, -0.27, 1), (0.25, 0.14, 0.4), taper=1.3)
        rig.add("chest", PLATE, door.turned(hinge, yaw=side.sign * 18))
        for x, z in ((0.17, 0.88), (0.23, 1.08)):
            rig.add("chest", BOLT, ellipsoid(side.at(x, -0.33, z), 0.05))
    for z in (0.88, 1.08):
        rig.add("chest", IRON, box((0, -0.35, z), (0.32, 0.05, 0.055)))


def build_head(rig: Rig) -> None:
    """Small and slung low between the shoulders, which makes them look larger."""
    rig.bone("head", SKULL + vec(0, 0.2, -0.04), SKULL, "chest")
    rig.bone("eyes", SKULL, SKULL + vec(0, -0.2, 0), "head")
    rig.bone("jaw", SKULL + vec(0, 0.04, -0.06), SKULL + vec(0, -0.18, -0.12), "head")
    rig.add("chest", HIDE, tube([(0, 0, 1.3), SKULL + vec(0, 0.12, 0)], [0.2, 0.16]))
    rig.add("head", FACE, ellipsoid(SKULL + vec(0, 0, 0.03), (0.16, 0.16, 0.16)))
    rig.add("head", CAVITY, ellipsoid(SKULL + vec(0, -0.09, 0.01), (0.145, 0.1, 0.075)))
    rig.add("jaw", FACE, ellipsoid(SKULL + vec(0, -0.06, -0.11), (0.16, 0.15, 0.06)))
    for side in SIDES:
        rig.add("eyes", GLOW_RED, ellipsoid(SKULL + side.at(0.08, -0.165, 0.04), 0.033))
        rig.add("jaw", BONE, spike([SKULL + side.at(0.13, -0.14, -0.11),
                                    SKULL + side.at(0.2, -0.2, 0.03)], 0.036))


def build_twin(rig: Rig) -> None:
    """Raw where it joins, and clawing at the air as if to climb out."""
    waist, neck = vec(0.4, 0.12, 1.34), vec(0.39, 0.11, 1.63)
    rig.chain(["twin", "twin_head"], [waist, neck, TWIN_SKULL], "chest")
    rig.add("chest", GORE, ellipsoid(waist + vec(0, 0, 0.06), (0.21, 0.21, 0.12)))
    rig.add("twin", PALLOR, tube([waist, waist + vec(0, 0, 0.12), neck], [0.13, 0.14, 0.05]))
    rig.add("twin_head", PALLOR, ellipsoid(TWIN_SKULL, (0.145, 0.135, 0.15)))
    rig.add("twin_head", CAVITY, ellipsoid(TWIN_SKULL + vec(0, -0.11, -0.08), (0.04, 0.04, 0.05)))
    for side in SIDES:
        rig.add("twin_head", CAVITY, ellipsoid(TWIN_SKULL + side.at(0.07, -0.095, 0.035), 0.053))

    arm = ["twin_arm", "twin_forearm"]
    joints = [vec(0.48, 0.14, 1.5), vec(0.7, 0.26, 1.5), vec(0.72, 0.25, 1.69)]
    rig.chain(arm, joints, "twin")
    rig.add(arm, PALLOR, tube(joints, [0.05, 0.04, 0.035]))
    rig.add("twin_forearm", PALLOR, ellipsoid(joints[2], 0.05))
    for finger in (vec(-0.07, -0.03, 0.08), vec(0.02, -0.1, 0.07)):
        rig.add("twin_forearm", PALLOR, spike([joints[2], joints[2] + finger], 0.035))


def build_hammer_arm(rig: Rig) -> None:
    shoulder = vec(-SHOULDER[0], *SHOULDER[1:])
    rig.chain(["arm.R", "hammer"], [shoulder, HAMMER_ELBOW, HAMMER], "chest")
    rig.add("arm.R", FLESH_VIOLET, ellipsoid(shoulder, (0.28, 0.31, 0.26)))
    rig.add("arm.R", FLESH_VIOLET, tube([shoulder, HAMMER_ELBOW], [0.18, 0.14]))
    rig.add("hammer", GORE, ellipsoid(mix(HAMMER_ELBOW, HAMMER, 0.2), (0.12, 0.12, 0.08)))
    rig.add("hammer", BONE, tube([HAMMER_ELBOW, HAMMER], [0.08, 0.065]))

    # Long bones lie fused across the haft, and end in a flat striking face on either side.
    axis = vec(0, 0.3, 0)
    rig.add("hammer", MARROW, tube([HAMMER - axis, HAMMER + axis], 0.12, rounded=False))
    for x, z in ((-0.08, -0.08), (0.08, -0.08), (-0.08, 0.08), (0.08, 0.08)):
        middle = HAMMER + vec(x, 0, z)
        rig.add("hammer", BONE, tube([middle - axis * 0.7, middle + axis * 0.7], 0.045))
    for end in (-axis, axis):
        rig.add("hammer", BONE, tube([HAMMER + end * share for share in (0.5, 0.85, 1.05)],
                                     [0.17, 0.195, 0.165], sides=8, rounded=False).faceted())


def build_left_arm(rig: Rig) -> None:
    """As long as an ape's, to balance the hammer."""
    shoulder, elbow = Vector(SHOULDER), vec(0.73, 0.2, 0.96)
    rig.chain(["arm.L", "forearm.L"], [shoulder, elbow, LEFT_FIST], "chest")
    rig.add("arm.L", FLESH_VIOLET, ellipsoid(shoulder, (0.28, 0.31, 0.23)))
    rig.add("arm.L", FLESH_VIOLET, tube([shoulder, elbow], [0.17, 0.12]))
    rig.add("forearm.L", FLESH_VIOLET, tube([elbow, mix(elbow, LEFT_FIST, 0.35), LEFT_FIST],
                                            [0.12, 0.145, 0.09]))
    rig.add("forearm.L", IRON, tube([mix(elbow, LEFT_FIST, share) for share in (0.58, 0.74)],
                                    0.14, rounded=False))
    rig.add("forearm.L", FLESH_VIOLET, ellipsoid(LEFT_FIST, 0.155))


def build_legs(rig: Rig) -> None:
    for side in SIDES:
        thigh, shin, foot = (side.name(stem) for stem in ("thigh", "shin", "foot"))
        hip, knee, ankle = side.at(0.19, 0.12, 0.72), side.at(0.38, -0.06, 0.43), side.at(*ANKLE)
        toe = ankle + side.at(0.03, -0.12, -0.03)
        rig.chain([thigh, shin, foot], [hip, knee, ankle, toe], "hips")
        rig.add(thigh, CLOTH, tube([hip, mix(hip, knee, 0.5), knee], [0.16, 0.18, 0.15]))
        rig.add(shin, FLESH_VIOLET, tube([knee, mix(knee, ankle, 0.4), ankle], [0.14, 0.15, 0.11]))
        rig.add(foot, FLESH_VIOLET, tube([ankle + vec(0, 0, -0.02), toe],
                                         [(0.11, 0.09), (0.13, 0.075)]))


def trudge(pose: Pose, t: float = 0) -> None:
    """The body through two steps: it sinks after each footfall, and heaves over the planted leg."""
    sink, sway = wave(t, cycles=2, peak=0.125), wave(t, peak=0.3)
    pose.move("hips", (-0.02 * sway, 0, -0.12 - 0.035 * sink))
    pose.turn("hips", yaw=8 * wave(t, peak=0))
    pose.turn("chest", pitch=2 * sink, roll=-2 * sway, yaw=-11 * wave(t, peak=0.05))
    pose.turn("head", pitch=-8 + 4 * sink, yaw=3 * wave(t, peak=0.05))
    # The twin is carried, so it follows late.
    pose.turn("twin_head", pitch=-14, roll=-9 * wave(t, peak=0.45), yaw=-5)
    pose.turn("twin_forearm", pitch=25 * wave(t, cycles=2, peak=0.22))
    pose.turn("arm.L", pitch=-14 * wave(t, peak=0.05))


def place_feet(pose: Pose, t: float = 0) -> None:
    for side in SIDES:
        foot = step(t, stride=GROUND_PER_CYCLE * DUTY, lift=0.19, duty=DUTY,
                    lands=0.5 if side is LEFT else 0)
        pose.reach(side.name("thigh"), side.name("shin"), side.at(*ANKLE) + foot.offset)
        pose.orient(side.name("foot"), pitch=18 * foot.raised)


def wield(pose: Pose, elbow: Point = CARRY_ELBOW, swing: Point = CARRY_SWING) -> None:
    """Points the upper arm at `elbow`, and turns the hammer by `swing`: pitch, roll and yaw.

    Angles, unlike a target to reach, carry the head round an arc with a striking face leading.
    """
    pose.aim("arm.R", elbow)
    pose.orient("hammer", *swing)


def walk(pose: Pose, t: float) -> None:
    trudge(pose, t)
    place_feet(pose, t)
    # The hammer's weight makes it nod just after each footfall.
    nod = wave(t, cycles=2, peak=0.2) - wave(0, cycles=2, peak=0.2)
    wield(pose, swing=CARRY_SWING + vec(3 * nod, 0, 0))


def attack(pose: Pose, t: float) -> None:
    """Rears up with the hammer behind its head, and brings it over the top into the floor."""
    wind = keys(t, (0, 0), (0.38, 1, ease_out), (0.42, 1), (0.6, 0, ease_in))
    blow = keys(t, (0.42, 0), (0.6, 1, ease_in), (0.7, 0.95), (1, 0.1))
    trudge(pose)
    pose.move("hips", (0, -0.14 * wind + 0.16 * blow, -0.17 * wind - 0.09 * blow))
    pose.turn("chest", pitch=-18 * wind + 32 * blow, roll=-3 * wind - 10 * blow,
              yaw=-10 * wind + 24 * blow)
    pose.turn("head", pitch=8 * wind - 28 * blow, yaw=10 * wind - 14 * blow)
    pose.turn("jaw", pitch=30 * max(wind, blow))
    pose.turn("twin", pitch=10 * wind - 20 * blow, roll=-8 * wind)
    pose.turn("twin_arm", yaw=-30 * wind - 40 * blow)
    pose.turn("arm.L", pitch=-25 * wind - 15 * blow, yaw=-25 * wind - 15 * blow)
    pose.turn("forearm.L", pitch=-25 * wind - 25 * blow)
    place_feet(pose)

    def stroke(rest: Point, back: Point, over: Point, down: Point, rebound: Point) -> Vector:
        return path(t, (0, rest), (0.38, back), (0.42, back), (0.52, over, ease_in),
                    (0.6, down, linear), (0.8, rebound), (1, mix(rest, rebound, 0.1)))

    wield(pose,
          stroke(CARRY_ELBOW, (-0.54, -0.12, 1.12), (-0.36, -0.2, 0.75), (-0.42, -0.1, 0.3),
                 (-0.55, -0.08, 0.42)),
          stroke(CARRY_SWING, (-248, 26, -10), (-160, 0, 20), (-78, 0, 22), (-115, 0, 24)))


def hit(pose: Pose, t: float) -> None:
    """The host only rocks onto its heels; it is the twin that flails."""
    jolt = keys(t, (0, 0), (0.3, 1, ease_out), (0.67, 0.45), (1, -0.1))
    whip = keys(t, (0, 0), (0.33, 0.8, ease_out), (0.6, 1), (1, 0))
    trudge(pose)
    pose.move("hips", (0, 0.03 * jolt, -0.07 * abs(jolt)))
    pose.turn("chest", pitch=-20 * jolt, yaw=6 * jolt)
    pose.turn("head", pitch=-20 * whip)
    pose.turn("jaw", pitch=30 * whip)
    pose.turn("twin", pitch=25 * whip)
    pose.turn("twin_arm", yaw=-50 * whip)
    pose.turn("forearm.L", pitch=-45 * whip, yaw=-35 * whip)
    place_feet(pose)
    wield(pose, CARRY_ELBOW + vec(0.08, 0, -0.1) * jolt, CARRY_SWING + vec(-14, 6, 0) * whip)


def death(pose: Pose, t: float) -> None:
    """Roars, drops to its knees, and follows its hammer down. The twin is the last to stop."""
    roar = keys(t, (0, 0), (0.14, 1, ease_out), (0.43, 0))
    kneel = keys(t, (0.12, 0), (0.43, 1, ease_in))
    drop = keys(t, (0.2, 0), (0.62, 1, ease_in))
    fold = keys(t, (0.4, 0), (0.72, 1, ease_in), (0.85, 0.94, ease_out), (1, 1, ease_in))
    limp = keys(t, (0.72, 0), (1, 1))
    trudge(pose)
    pose.move("hips", (0, 0.06 * kneel + 0.08 * fold, -0.07 * roar - 0.18 * kneel - 0.14 * fold))
    pose.move("chest", (0, 0.06 * fold, -0.1 * fold))
    pose.scale("chest", 1 - 0.1 * fold)
    pose.turn("chest", pitch=-14 * roar + 10 * kneel + 62 * fold, yaw=10 * kneel)
    pose.turn("head", pitch=-22 * roar + 12 * kneel - 60 * fold, roll=25 * fold)
    pose.move("head", vec(0, 0.2, 0.14) * fold)
    pose.turn("jaw", pitch=30 * roar)
    pose.scale("eyes", 1 - fold)
    pose.turn("twin", pitch=18 * roar - 70 * fold + 10 * limp, roll=-55 * limp)
    pose.move("twin", vec(-0.05, 0, -0.08) * limp)
    pose.turn("twin_head", pitch=30 * limp)
    pose.turn("twin_arm", roll=25 * limp, yaw=-40 * limp)
    pose.turn("twin_forearm", pitch=100 * limp)

    place_feet(pose)
    for side in SIDES:
        thigh, shin, foot = (side.name(stem) for stem in ("thigh", "shin", "foot"))
        pose.reach(thigh, shin, mix(pose.where(shin), side.at(0.27, 0.44, 0.17), kneel),
                   pole=(side.sign * (0.4 + 2 * fold), -1, 0))
        pose.turn(foot, pitch=45 * kneel, yaw=side.sign * 60 * fold)
    pose.reach("arm.L", "forearm.L",
               mix(pose.where("forearm.L"), (0.5, 0.24, 0.22), max(0.7 * kneel, fold)))
    wield(pose, mix(CARRY_ELBOW, (-0.45, 0.36, 0.2), kneel),
          mix(CARRY_SWING, (-90, -70, 10), drop))


if __name__ == "__main__":
    brute = Rig("brute")
    for build in (build_trunk, build_bolted_chest, build_head, build_twin, build_hammer_arm,
                  build_left_arm, build_legs):
        build(brute)
    brute.finish(walk=walk, attack=attack, hit=hit, death=death)
