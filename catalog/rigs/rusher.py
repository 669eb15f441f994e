"""The rusher: a flayed hound that runs on two scythes, with a flower of jaws for a head."""

from math import cos, degrees, radians, sin, tau

from mathutils import Quaternion, Vector

from toolkit import (FORWARD, LEFT, RIGHT, SIDES, Material, Point, Pose, Rig, Side, Step, blade,
                     ease_in, ease_out, ellipsoid, keys, mix, path, spike, step, tube, vec, wave)
from toolkit.palette import BONE, CAVITY, CHITIN, FLESH_RED, GLOW_AMBER

# From the front the flower is seen against the body, so its lining is far lighter than the hide.
LINING = Material("lining", "#d45c7c #ee8094 #ffa4a8 #ffc4bc", 1.2)

THROAT = vec(0, -0.5, 0.95)
PETALS = {f"petal.{index}": vec(sin(tau * index / 5), 0, cos(tau * index / 5))
          for index in range(5)}  # each bone, and its direction from the throat
TAIL = ["tail.0", "tail.1", "tail.2"]
SCYTHE_TIP = (0.33, -0.33, 0.0)
HOCK = (0.25, 0.5, 0.3)
TOES = (0.25, 0.36, 0.05)


def build_trunk(rig: Rig) -> None:
    """A greyhound's deep chest and tucked waist, under a straight back."""
    waist = (0, 0.1, 0.82)
    rig.bone("hips", waist, (0, 0.38, 0.82))
    rig.bone("chest", waist, (0, -0.24, 0.82), "hips")
    rig.add(["hips", "chest"], FLESH_RED, tube(
        [(0, 0.32, 0.8), (0, 0.14, 0.82), (0, -0.03, 0.77), (0, -0.14, 0.76)],
        [(0.13, 0.12), (0.09, 0.09), (0.15, 0.16), (0.17, 0.17)]))
    for bone, y, height in (("chest", -0.16, 0.23), ("chest", 0.05, 0.2), ("hips", 0.26, 0.15)):
        rig.add(bone, CHITIN, spike([(0, y, 0.9), (0, y + 0.1, 0.92 + height)], 0.06))


def build_tail(rig: Rig) -> None:
    joints = [vec(0, 0.36, 0.83), vec(0, 0.57, 0.82), vec(0, 0.73, 0.88), vec(0, 0.8, 1.04)]
    rig.chain(TAIL, joints, "hips")
    rig.add(["hips", *TAIL], FLESH_RED, tube(joints, [0.085, 0.06, 0.045, 0.035]))
    rig.add(TAIL[-1], BONE, spike([joints[-1], joints[-1] + vec(0, 0.01, 0.19)], 0.055))


def build_flower(rig: Rig) -> None:
    nape = vec(0, -0.38, 0.88)
    rig.chain(["neck", "head"], [(0, -0.2, 0.82), nape, THROAT], "chest")
    rig.add(["chest", "neck", "head"], FLESH_RED, tube(
        [(0, -0.18, 0.8), nape, THROAT + vec(0, 0.04, 0)], [0.12, 0.08, 0.1]))
    rig.add("head", CAVITY, ellipsoid(THROAT + FORWARD * 0.07, (0.135, 0.07, 0.135)))
    rig.add("head", GLOW_AMBER, ellipsoid(THROAT + FORWARD * 0.12, 0.042))
    for petal, out in PETALS.items():
        build_petal(rig, petal, out)


def build_petal(rig: Rig, petal: str, out: Vector) -> None:
    """A jaw: hide outside, lining inside, and a fang hooked forward from its tip."""
    rib = [THROAT + out * spread + FORWARD * ahead
           for spread, ahead in ((0.06, 0), (0.19, 0.04), (0.3, 0.08), (0.41, 0.14))]
    rig.bone(petal, rib[0], rib[-1], "head")
    across = out.cross(FORWARD)
    rig.add(petal, FLESH_RED, tube(
        rib, [(0.05, 0.04), (0.085, 0.045), (0.08, 0.04), (0.025, 0.025)], across=across))
    rig.add(petal, LINING, tube(
        [point + FORWARD * 0.03 - out * 0.01 for point in rib],
        [(0.04, 0.03), (0.08, 0.03), (0.075, 0.03), (0.02, 0.02)], across=across))
    rig.add(petal, BONE, spike([rib[-1], rib[-1] + FORWARD * 0.13 - out * 0.04], 0.036))


def build_scythes(rig: Rig) -> None:
    for side in SIDES:
        arm, scythe = side.name("arm"), side.name("scythe")
        shoulder, elbow = side.at(0.15, -0.12, 0.78), side.at(0.29, 0.02, 0.52)
        tip = side.at(*SCYTHE_TIP)
        rig.chain([arm, scythe], [shoulder, elbow, tip], "chest")
        rig.add(arm, FLESH_RED, tube([shoulder, elbow], [0.1, 0.06]))
        # Turned a little forward, the flat is broad from the front as well as the side.
        rig.add(scythe, BONE, blade(
            [elbow + side.at(0, 0.05, 0.02), side.at(0.35, -0.2, 0.47), side.at(0.38, -0.35, 0.27),
             tip], [0.09, 0.19, 0.15, 0.02], thickness=0.08, normal=side.at(1, -0.45, 0)))


def build_hind_legs(rig: Rig) -> None:
    """A sharp zigzag of knee and raised hock, with only the toes on the floor."""
    for side in SIDES:
        thigh, shin, foot, toes = (side.name(stem) for stem in ("thigh", "shin", "foot", "toes"))
        hip, knee = side.at(0.12, 0.34, 0.78), side.at(0.23, 0.22, 0.5)
        hock, ball = side.at(*HOCK), side.at(*TOES)
        claw = ball + vec(0, -0.13, -0.03)
        rig.chain([thigh, shin, foot, toes], [hip, knee, hock, ball, claw], "hips")
        rig.add(thigh, FLESH_RED, tube([hip, mix(hip, knee, 0.4), knee], [0.1, 0.115, 0.06]))
        rig.add(shin, FLESH_RED, tube([knee, hock], [0.06, 0.042]))
        rig.add(foot, FLESH_RED, tube([hock + vec(0, 0.02, 0.03), ball], [0.045, 0.04]))
        rig.add(toes, BONE, spike([ball, claw], 0.05))


def bloom(pose: Pose, wider_deg: float) -> None:
    """Opens the jaws wider than they rest; about -50 shuts them to a bud."""
    for petal, out in PETALS.items():
        angles = Quaternion(FORWARD.cross(out), radians(wider_deg)).to_euler()
        pose.turn(petal, *map(degrees, angles))


def bend_tail(pose: Pose, pitch: float = 0, yaw: float = 0) -> None:
    for bone in TAIL:
        pose.turn(bone, pitch=pitch, yaw=yaw)


def trot(pose: Pose, t: float = 0) -> None:
    """The body sinks onto each diagonal pair of legs, while the head holds its aim."""
    sink = wave(t, cycles=2, peak=0.16)
    twist = wave(t, peak=0)
    pose.move("hips", (0, 0, -0.02 - 0.03 * sink))
    pose.turn("hips", roll=4 * wave(t, peak=0.2), yaw=4 * twist)
    pose.turn("chest", pitch=2 * sink, yaw=-9 * twist)
    pose.turn("head", pitch=-12 - 3 * sink, yaw=5 * twist)
    bloom(pose, 6 * wave(t, cycles=2, peak=0.28))
    for index, bone in enumerate(TAIL):
        pose.turn(bone, pitch=4 * wave(t, cycles=2, peak=0.25 + 0.06 * index),
                  yaw=13 * wave(t, peak=0.2 + 0.12 * index))


def footfall(t: float, leads: bool) -> Step:
    """Half a cycle on the floor, so that one diagonal pair lands as the other leaves."""
    return step(t, stride=0.34, lift=0.17, lands=0 if leads else 0.5, duty=0.5)


def scythe_stance(side: Side, t: float = 0) -> Vector:
    return side.at(*SCYTHE_TIP) + footfall(t, side is LEFT).offset


def place_scythe(pose: Pose, side: Side, tip: Point) -> None:
    pose.reach(side.name("arm"), side.name("scythe"), tip)


def place_hind_legs(pose: Pose, t: float = 0, crouch: float = 0) -> None:
    """The long foot rocks over the toes, and lies flat at a `crouch` of 1."""
    for side in SIDES:
        fall = footfall(t, side is RIGHT)
        ball = side.at(*TOES) + fall.offset
        lean = vec(0, 0.14 - 0.35 * fall.offset.y + 0.2 * crouch, 0.25 * (1 - crouch))
        hock = ball + lean.normalized() * (Vector(HOCK) - Vector(TOES)).length
        pose.reach(side.name("thigh"), side.name("shin"), hock)
        pose.aim(side.name("foot"), ball)
        pose.orient(side.name("toes"), pitch=50 * fall.raised)


def fold_hind_leg(pose: Pose, side: Side, share: float) -> None:
    """Drops the hock to the floor, and lets the knee fall outward."""
    thigh, shin, foot = (side.name(stem) for stem in ("thigh", "shin", "foot"))
    ball = mix(pose.where(foot), side.at(0.48, 0.26, 0.05), share)
    pose.reach(thigh, shin, mix(pose.where(shin), side.at(0.3, 0.5, 0.07), share),
               pole=side.at(0.2 + 0.6 * share, -1, share))
    pose.aim(foot, ball)
    pose.orient(side.name("toes"))


def walk(pose: Pose, t: float) -> None:
    trot(pose, t)
    place_hind_legs(pose, t)
    for side in SIDES:
        place_scythe(pose, side, scythe_stance(side, t))


def attack(pose: Pose, t: float) -> None:
    """Rears with both scythes flung wide, drives them in, and bites what they have hooked."""
    rear = keys(t, (0, 0), (0.4, 1), (0.46, 1), (0.6, 0, ease_in))
    blow = keys(t, (0.46, 0), (0.6, 1, ease_in), (0.8, 0.7), (1, 0.05))
    drag = keys(t, (0.6, 0), (0.76, 1), (1, 0))
    trot(pose)
    pose.move("hips", (0, 0.1 * rear - 0.06 * blow + 0.12 * drag,
                       0.05 * rear - 0.12 * blow))
    pose.turn("hips", pitch=-30 * rear + 9 * blow)
    pose.turn("chest", pitch=-24 * rear)
    pose.turn("neck", pitch=20 * rear - 22 * blow)
    pose.turn("head", pitch=18 * rear + 14 * blow)
    bloom(pose, keys(t, (0, 0), (0.4, 20), (0.62, 12), (0.78, -48, ease_in), (1, -6)))
    bend_tail(pose, pitch=20 * rear + 8 * blow)
    place_hind_legs(pose, crouch=0.2 * rear)
    for side in SIDES:
        raised, struck = side.at(0.78, 0.12, 1.64), side.at(0.24, -0.84, 0.2)
        place_scythe(pose, side, path(
            t, (0, scythe_stance(side)), (0.2, side.at(0.6, -0.56, 0.7)), (0.4, raised),
            (0.46, raised), (0.54, side.at(0.6, -0.64, 1.05), ease_in), (0.6, struck, ease_out),
            (0.8, side.at(0.16, -0.56, 0.02)), (1, scythe_stance(side))))


def hit(pose: Pose, t: float) -> None:
    """Is thrown back on its haunches, and flinches the flower shut."""
    jolt = keys(t, (0, 0), (0.3, 1, ease_out), (0.67, 0.4), (1, 0))
    whip = keys(t, (0, 0), (0.33, 0.8, ease_out), (0.6, 1), (1, 0))
    trot(pose)
    pose.move("hips", (0, 0.11 * jolt, -0.09 * jolt))
    pose.turn("chest", pitch=-16 * jolt, yaw=12 * jolt)
    pose.turn("neck", pitch=-24 * jolt, yaw=18 * whip)
    bloom(pose, -25 * whip)
    bend_tail(pose, pitch=20 * jolt, yaw=-12 * whip)
    place_hind_legs(pose, crouch=0.25 * jolt)
    place_scythe(pose, LEFT, scythe_stance(LEFT) + vec(0.12, 0, 0.36) * jolt)
    place_scythe(pose, RIGHT, scythe_stance(RIGHT))


def death(pose: Pose, t: float) -> None:
    """Screams; the scythes skid out, the haunches follow, and the flower wilts last."""
    scream = keys(t, (0, 0), (0.15, 1, ease_out), (0.43, 0))
    front = keys(t, (0.18, 0), (0.5, 1, ease_in))
    back = keys(t, (0.36, 0), (0.71, 1, ease_in), (0.8, 0.94, ease_out), (0.9, 1, ease_in))
    wilt = keys(t, (0.55, 0), (1, 1))
    buckle = front - back
    trot(pose)
    pose.move("hips", (-0.08 * back, 0.04 * scream + 0.06 * front, -0.22 * front - 0.34 * back))
    pose.turn("hips", pitch=24 * buckle, roll=-10 * back)
    pose.turn("chest", pitch=-18 * scream + 4 * back, yaw=26 * back)
    pose.turn("neck", pitch=-30 * scream - 24 * buckle - 2 * back + 30 * wilt, yaw=34 * back)
    pose.turn("head", pitch=-8 * wilt, yaw=14 * wilt)
    bloom(pose, 20 * scream - 8 * front - 30 * wilt)
    bend_tail(pose, pitch=12 * scream - 10 * wilt, yaw=-36 * back)
    pose.turn(TAIL[-1], roll=40 * wilt)
    place_hind_legs(pose)
    for side in SIDES:
        fold_hind_leg(pose, side, back)
        place_scythe(pose, side, mix(scythe_stance(side), side.at(0.42, -0.46, 0.05), front))


if __name__ == "__main__":
    rusher = Rig("rusher")
    for build in (build_trunk, build_tail, build_flower, build_scythes, build_hind_legs):
        build(rusher)
    rusher.finish(walk=walk, attack=attack, hit=hit, death=death)
