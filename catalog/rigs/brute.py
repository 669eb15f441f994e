"""The brute: a bolted-shut hulk with a hammer of bone, and a twin sunk into its left shoulder."""

from mathutils import Vector

from toolkit import (LEFT, SIDES, Material, Pose, Rig, box, ease_in, ease_out, ellipsoid,
                     keys, mix, path, spike, step, tube, vec, wave)
from toolkit.palette import (BONE, CAVITY, CLOTH, FLESH_PALE, FLESH_VIOLET, GLOW_RED, GORE, IRON)

# The plates are darker than bare iron, so that the bolts in them shine.
PLATE = Material("plate", "#1f2338 #303a52 #46546f #5f718c", 1.2)
BOLT = Material("bolt", "#a85a28 #e09a40 #ffc862 #ffe9a0", 2)
# The trunk is darker than the limbs and the face, which are nearly always seen against it.
HIDE = Material("hide", "#241a38 #3e2b54 #5c3f6b #7a5584")
MARROW = Material("marrow", "#47262e #6b3a3a #8c5a4c #a8785c", 1.3)
FACE = Material("face", "#5c3f6b #8a6090 #b088ac #d0a8c0")

SKULL = vec(-0.1, -0.52, 1.5)
TWIN_SKULL = vec(0.44, -0.18, 1.63)
ANKLE = (0.3, 0.02, 0.11)
HAMMER = vec(-0.6, -0.16, 0.45)
LEFT_WRIST = vec(0.66, -0.12, 0.68)
GROUND_PER_CYCLE = 0.66
DUTY = 0.625


def build_trunk(rig: Rig) -> None:
    """As deep as it is wide, so that it is a block from the side too."""
    rig.chain(["hips", "chest"], [(0, 0.06, 0.62), (0, 0.06, 0.85), (0, 0.02, 1.55)])
    rig.add("chest", HIDE, ellipsoid((0, 0.06, 1.04), (0.55, 0.63, 0.48)))
    rig.add("chest", HIDE, ellipsoid((-0.04, 0.13, 1.34), (0.65, 0.7, 0.47)))
    rig.add("hips", CLOTH, ellipsoid((0, 0.07, 0.62), (0.42, 0.42, 0.2)))

    # The back is half of all views, so the spine breaks through it, over the doors' strap.
    ridge = [vec(-0.06, y, z) for y, z in ((-0.08, 1.75), (0.21, 1.75), (0.48, 1.69), (0.69, 1.55))]
    rig.add("chest", GORE, tube(ridge, (0.1, 0.06)))
    for root in ridge:
        outward = (root - vec(-0.06, 0.1, 1.1)).normalized()
        rig.add("chest", BONE, spike([root, root + outward * 0.14], 0.1))
    strap = [vec(0, 0.1, 0.98), vec(0, 0.1, 1.13)]
    rig.add("chest", PLATE, tube(strap, (0.6, 0.7), rounded=False))
    for x, y in ((-0.44, 0.58), (-0.17, 0.77), (0.17, 0.77)):
        rig.add("chest", BOLT, ellipsoid((x, y, 1.05), 0.055))


def build_bolted_chest(rig: Rig) -> None:
    """Two doors, with the wound showing between them and two bars across it."""
    rig.add("chest", GORE, box((0, -0.54, 0.98), (0.14, 0.2, 0.56)))
    for side in SIDES:
        hinge = side.at(0.05, -0.66, 1)
        door = box(side.at(0.23, -0.55, 1), (0.36, 0.22, 0.54))
        rig.add("chest", PLATE, door.turned(hinge, yaw=side.sign * 22))
        for z in (0.86, 1.13):
            rig.add("chest", BOLT, ellipsoid(side.at(0.26, -0.6, z), 0.058))
    for z in (0.86, 1.13):
        rig.add("chest", IRON, box((0, -0.64, z), (0.4, 0.07, 0.075)))


def build_head(rig: Rig) -> None:
    rig.bone("head", SKULL + vec(0, 0.16, -0.06), SKULL, "chest")
    rig.bone("eyes", SKULL, SKULL + vec(0, -0.2, 0), "head")
    rig.bone("jaw", SKULL + vec(0, 0.04, -0.08), SKULL + vec(0, -0.18, -0.14), "head")
    rig.add("chest", CAVITY, ellipsoid(SKULL + vec(0, 0.09, -0.01), (0.25, 0.12, 0.22)))
    rig.add("head", FACE, ellipsoid(SKULL, (0.21, 0.2, 0.19)))
    rig.add("head", CAVITY, ellipsoid(SKULL + vec(0, -0.12, 0), (0.165, 0.1, 0.07)))
    rig.add("jaw", FACE, ellipsoid(SKULL + vec(0, -0.08, -0.14), (0.19, 0.17, 0.075)))
    for side in SIDES:
        rig.add("eyes", GLOW_RED, ellipsoid(SKULL + side.at(0.085, -0.2, 0.02), 0.036))
        rig.add("jaw", BONE, spike([SKULL + side.at(0.15, -0.17, -0.14),
                                    SKULL + side.at(0.22, -0.22, 0.02)], 0.04))


def build_twin(rig: Rig) -> None:
    """Pale, and raw where it joins, so that it is not taken for a lump of its host."""
    waist, neck = vec(0.44, 0, 1.22), vec(0.48, -0.1, 1.48)
    rig.chain(["twin", "twin_head"], [waist, neck, TWIN_SKULL], "chest")
    rig.add("chest", GORE, ellipsoid((0.46, -0.04, 1.27), (0.26, 0.36, 0.26), roll=30))
    rig.add("twin", FLESH_PALE, ellipsoid((0.58, -0.05, 1.35), (0.2, 0.24, 0.18), roll=20))
    rig.add("twin", GORE, ellipsoid(neck, (0.11, 0.11, 0.06)))
    rig.add("twin_head", FLESH_PALE, ellipsoid(TWIN_SKULL, (0.18, 0.16, 0.19)))
    rig.add("twin_head", CAVITY, ellipsoid(TWIN_SKULL + vec(0, -0.13, -0.09), (0.045, 0.04, 0.06)))
    for side in SIDES:
        rig.add("twin_head", CAVITY, ellipsoid(TWIN_SKULL + side.at(0.08, -0.115, 0.05), 0.054))

    arm = ["twin_arm", "twin_forearm"]
    joints = [vec(0.64, -0.1, 1.4), vec(0.72, -0.3, 1.24), vec(0.62, -0.52, 1.38)]
    rig.chain(arm, joints, "twin")
    rig.add(arm, FLESH_PALE, tube(joints, [0.065, 0.05, 0.04]))
    rig.add("twin_forearm", FLESH_PALE, ellipsoid(joints[2], 0.07))

    # Its other arm clings to the host's neck.
    rig.add("chest", FLESH_PALE, tube(
        [(0.5, -0.18, 1.4), (0.34, -0.42, 1.38), (0.2, -0.46, 1.5)], [0.065, 0.05, 0.055]))

    # What is left of its legs hangs down the host's back.
    hip, knee, heel = vec(0.58, 0.15, 1.32), vec(0.63, 0.45, 1.2), vec(0.55, 0.52, 0.85)
    rig.bone("twin_shin", knee, heel, "chest")
    rig.add("chest", FLESH_PALE, tube([hip, knee], [0.13, 0.08]))
    rig.add("twin_shin", FLESH_PALE, tube([knee, heel, heel + vec(0, 0.07, -0.1)],
                                          [0.075, 0.05, 0.055]))


def build_hammer_arm(rig: Rig) -> None:
    shoulder, elbow = vec(-0.52, -0.04, 1.42), vec(-0.68, 0.1, 1.08)
    rig.chain(["arm.R", "hammer"], [shoulder, elbow, HAMMER], "chest")
    rig.add("arm.R", FLESH_VIOLET, ellipsoid(shoulder, (0.34, 0.38, 0.31)))
    rig.add("arm.R", FLESH_VIOLET, tube([shoulder, elbow], [0.2, 0.16]))
    rig.add("hammer", GORE, ellipsoid(mix(elbow, HAMMER, 0.2), (0.14, 0.14, 0.1)))
    rig.add("hammer", BONE, tube([mix(elbow, HAMMER, 0.2), HAMMER], [0.085, 0.075]))

    # Long bones lie fused across the haft, and end in a flat striking face on either side.
    axis = vec(0.03, -0.25, 0.04)
    rig.add("hammer", MARROW, tube([HAMMER - axis, HAMMER + axis], 0.125, rounded=False))
    for x, z in ((-0.115, -0.06), (0.115, -0.06), (-0.09, 0.09), (0.09, 0.09)):
        middle = HAMMER + vec(x, 0, z)
        rig.add("hammer", BONE, tube([middle - axis, middle, middle + axis], [0.07, 0.04, 0.07]))
    for end in (-axis, axis):
        rig.add("hammer", BONE, tube([HAMMER + end * share for share in (0.6, 0.95, 1.35)],
                                     [0.19, 0.25, 0.17], sides=8, rounded=False).faceted())


def build_left_arm(rig: Rig) -> None:
    arm, joints = ["arm.L", "forearm.L"], [vec(0.48, 0.05, 1.12), vec(0.7, 0.14, 0.92), LEFT_WRIST]
    rig.chain(arm, joints, "chest")
    rig.add(arm, FLESH_VIOLET, tube(joints, [0.16, 0.15, 0.13]))
    rig.add("forearm.L", FLESH_VIOLET, ellipsoid(LEFT_WRIST + vec(0, -0.04, -0.07), 0.18))


def build_legs(rig: Rig) -> None:
    for side in SIDES:
        thigh, shin, foot = (side.name(stem) for stem in ("thigh", "shin", "foot"))
        hip, knee, ankle = side.at(0.23, 0.06, 0.66), side.at(0.32, -0.13, 0.39), side.at(*ANKLE)
        toe = ankle + side.at(0.02, -0.13, -0.03)
        rig.chain([thigh, shin, foot], [hip, knee, ankle, toe], "hips")
        rig.add(thigh, CLOTH, tube([hip, knee], [0.18, 0.15]))
        rig.add(shin, FLESH_VIOLET, tube([mix(knee, ankle, 0.2), ankle], [0.14, 0.11]))
        rig.add(foot, FLESH_VIOLET, tube([ankle + vec(0, 0, -0.02), toe],
                                         [(0.13, 0.09), (0.14, 0.08)]))


def trudge(pose: Pose, t: float = 0) -> None:
    """The body through two steps: it sinks after each footfall, and heaves over the planted leg."""
    sink, sway = wave(t, cycles=2, peak=0.125), wave(t, peak=0.3)
    pose.move("hips", (-0.02 * sway, 0, -0.06 - 0.04 * sink))
    pose.turn("hips", yaw=6 * wave(t, peak=0))
    pose.turn("chest", pitch=2 + 2 * sink, roll=-2.5 * sway, yaw=-10 * wave(t, peak=0.05))
    pose.turn("head", pitch=-8 + 4 * sink, yaw=6 * wave(t, peak=0.05))
    # The twin is carried, so it follows late.
    pose.turn("twin_head", pitch=-14, roll=4 - 9 * wave(t, peak=0.45), yaw=20)
    pose.turn("twin_arm", pitch=18 * wave(t, cycles=2, peak=0.22))
    pose.turn("arm.L", pitch=-16 * wave(t, peak=0.05))


def place_feet(pose: Pose, t: float = 0) -> None:
    for side in SIDES:
        foot = step(t, stride=GROUND_PER_CYCLE * DUTY, lift=0.15, duty=DUTY,
                    lands=0.5 if side is LEFT else 0)
        pose.reach(side.name("thigh"), side.name("shin"), side.at(*ANKLE) + foot.offset)
        pose.orient(side.name("foot"), pitch=14 * foot.raised)


def dangle_twin_leg(pose: Pose) -> None:
    """It hangs plumb however its host bends."""
    pose.orient("twin_shin")


def hanging_hammer(t: float = 0) -> Vector:
    return HAMMER + vec(0, 0.08 + 0.1 * wave(t, peak=0.15),
                        0.02 - 0.03 * wave(t, cycles=2, peak=0.2))


def walk(pose: Pose, t: float) -> None:
    trudge(pose, t)
    place_feet(pose, t)
    dangle_twin_leg(pose)
    pose.reach("arm.R", "hammer", hanging_hammer(t))


def attack(pose: Pose, t: float) -> None:
    """Squats under the raised hammer, and throws its whole weight after it into the floor."""
    wind = keys(t, (0, 0), (0.38, 1, ease_out), (0.46, 1), (0.6, 0, ease_in))
    blow = keys(t, (0.46, 0), (0.6, 1, ease_in), (0.8, 0.85), (1, 0.15))
    trudge(pose)
    pose.move("hips", (0, 0.095 * blow, -0.24 * wind - 0.17 * blow))
    pose.turn("chest", pitch=-8 * wind + 20 * blow, roll=6 * wind - 4 * blow,
              yaw=-14 * wind + 32 * blow)
    pose.turn("head", pitch=-18 * blow, yaw=12 * wind - 20 * blow)
    pose.turn("jaw", pitch=25 * max(wind, blow))
    pose.turn("twin_arm", pitch=-45 * wind + 20 * blow, yaw=-20 * blow)
    pose.turn("arm.L", pitch=-25 * wind + 10 * blow, roll=14 * wind + 5 * blow)
    place_feet(pose)
    dangle_twin_leg(pose)

    rebound = vec(0, 0, keys(t, (0.6, 0), (0.72, 0.08, ease_out), (1, 0)))
    raised, floor = (-0.24, -0.12, 1.57), (-0.2, -0.48, 0.33)
    pose.reach("arm.R", "hammer", rebound + path(
        t, (0, hanging_hammer()), (0.2, (-0.44, -0.44, 1.1)), (0.38, raised), (0.46, raised),
        (0.54, (-0.25, -0.58, 1.2), ease_in), (0.6, floor, ease_in), (0.8, floor),
        (1, (-0.54, -0.2, 0.5))))


def hit(pose: Pose, t: float) -> None:
    """The host only rocks onto its heels; it is the twin that flails."""
    jolt = keys(t, (0, 0), (0.3, 1, ease_out), (0.67, 0.45), (1, -0.1))
    whip = keys(t, (0, 0), (0.33, 0.8, ease_out), (0.6, 1), (1, 0))
    guard = max(jolt, whip)
    trudge(pose)
    pose.move("hips", (0, -0.08 * jolt, -0.12 * abs(jolt)))
    pose.turn("chest", pitch=-16 * jolt, yaw=-5 * jolt)
    pose.turn("head", pitch=-20 * whip)
    pose.turn("jaw", pitch=28 * whip)
    pose.turn("twin_head", pitch=25 * whip)
    pose.turn("twin_arm", pitch=-50 * whip)
    pose.reach("arm.L", "forearm.L", mix(pose.where("forearm.L"), (0.48, -0.42, 0.9), guard))
    place_feet(pose)
    dangle_twin_leg(pose)
    pose.reach("arm.R", "hammer", hanging_hammer() + vec(0.1, -0.2, 0.06) * whip)


def death(pose: Pose, t: float) -> None:
    """Roars, drops onto its knees and its hammer, and caves in. The twin is the last to stop."""
    roar = keys(t, (0, 0), (0.14, 1, ease_out), (0.43, 0))
    kneel = keys(t, (0.12, 0), (0.43, 1, ease_in))
    fold = keys(t, (0.43, 0), (0.78, 1, ease_in), (0.88, 0.94, ease_out), (1, 1, ease_in))
    limp = keys(t, (0.75, 0), (1, 1))
    trudge(pose)
    pose.move("hips", (0, -0.04 * roar + 0.04 * kneel + 0.14 * fold,
                       -0.09 * roar - 0.24 * kneel - 0.04 * fold))
    pose.move("chest", (0, 0, -0.1 * fold))
    pose.scale("chest", 1 - 0.12 * fold)
    pose.turn("chest", pitch=-9 * roar + 10 * kneel + 44 * fold, yaw=10 * kneel)
    pose.turn("head", pitch=-22 * roar + 12 * kneel - 30 * fold, roll=25 * fold)
    pose.turn("jaw", pitch=30 * roar)
    pose.scale("eyes", 1 - fold)
    pose.turn("twin", pitch=-45 * fold + 20 * limp)
    pose.turn("twin_head", pitch=-15 * fold + 45 * limp)
    pose.turn("twin_arm", pitch=-70 * max(roar, kneel) + 130 * limp)

    place_feet(pose)
    dangle_twin_leg(pose)
    for side in SIDES:
        thigh, shin, foot = (side.name(stem) for stem in ("thigh", "shin", "foot"))
        pose.reach(thigh, shin, mix(pose.where(shin), side.at(0.28, 0.3, 0.2), kneel),
                   pole=(side.sign * (0.2 + fold), -1, 0))
        pose.turn(foot, pitch=45 * kneel)
    pose.reach("arm.L", "forearm.L", mix(pose.where("forearm.L"), (0.48, -0.05, 0.26), fold))
    pose.reach("arm.R", "hammer", mix(hanging_hammer(), (-0.5, -0.1, 0.32), kneel))


if __name__ == "__main__":
    brute = Rig("brute")
    for build in (build_trunk, build_bolted_chest, build_head, build_twin, build_hammer_arm,
                  build_left_arm, build_legs):
        build(brute)
    brute.finish(walk=walk, attack=attack, hit=hit, death=death)
