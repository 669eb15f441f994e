"""The shambler: a limping corpse with a burst chest, one overgrown arm and a plated skull."""

from toolkit import (LEFT, RIGHT, SIDES, Pose, Rig, box, ease_in, ease_out, ellipsoid, keys,
                     palette, spike, step, tube, wave)

FLESH = palette.FLESH_GREEN
ANKLE = (0.17, 0, 0.09)


def build(rig: Rig) -> None:
    spine = [(0, 0.04, 0.85), (0, 0.04, 1.1), (0, -0.04, 1.48), (0, -0.14, 1.8)]
    rig.chain(["hips", "chest", "head"], spine)
    rig.add(["hips", "chest"], FLESH, tube(spine[:3], [0.16, 0.14, (0.27, 0.16)]))
    rig.add("chest", palette.GORE, ellipsoid((0, -0.12, 1.3), (0.16, 0.1, 0.2)))
    rig.add("head", FLESH, ellipsoid((0, -0.16, 1.7), 0.16))
    rig.add("head", palette.IRON, box((0.08, -0.16, 1.85), (0.22, 0.24, 0.05), roll=25))
    for side in SIDES:
        rig.add("head", palette.GLOW_AMBER, ellipsoid(side.at(0.07, -0.3, 1.7), 0.03))
        for z in (1.18, 1.3, 1.42):
            rib = [side.at(0.13, -0.12, z), side.at(0.25, -0.24, z), side.at(0.3, -0.36, z)]
            rig.add("chest", palette.BONE, spike(rib, 0.035))

        leg = [side.name(stem) for stem in ("thigh", "shin", "foot")]
        joints = [side.at(0.12, 0.04, 0.85), side.at(0.16, -0.14, 0.48), side.at(*ANKLE),
                  side.at(0.19, -0.17, 0.05)]
        rig.chain(leg, joints, "hips")
        rig.add(leg[:2], FLESH, tube(joints[:3], [0.11, 0.08, 0.055]))
        rig.add(leg[2], FLESH, tube(joints[2:], [0.07, (0.07, 0.05)]))

        arm = [side.name("arm"), side.name("forearm")]
        drop, girth = (0.9, 0.11) if side is RIGHT else (0.55, 0.055)
        joints = [side.at(0.3, 0, 1.45), side.at(0.42, 0.08, 1.45 - drop / 2),
                  side.at(0.44, -0.08, 1.45 - drop)]
        rig.chain(arm, joints, "chest")
        rig.add(arm, FLESH, tube(joints, girth))


def plant_feet(pose: Pose, t: float = 0) -> None:
    for side in SIDES:
        foot = step(t, stride=0.4, lift=0.12, lands=0 if side is LEFT else 0.5)
        pose.reach(side.name("thigh"), side.name("shin"), side.at(*ANKLE) + foot.offset)
        pose.orient(side.name("foot"), pitch=25 * foot.raised)


def walk(pose: Pose, t: float) -> None:
    pose.move("hips", (0, 0, -0.02 + 0.02 * wave(t, 2)))
    pose.turn("chest", roll=6 * wave(t))
    plant_feet(pose, t)


def attack(pose: Pose, t: float) -> None:
    pose.turn("arm.R", pitch=keys(t, (0, 0), (0.4, -110), (0.6, -30, ease_in), (1, 0)))
    plant_feet(pose)


def hit(pose: Pose, t: float) -> None:
    pose.turn("chest", pitch=keys(t, (0, 0), (0.33, -20, ease_out), (1, 0)))
    plant_feet(pose)


def death(pose: Pose, t: float) -> None:
    fall = keys(t, (0, 0), (0.8, 1, ease_in))
    pose.move("hips", (0, 0.2 * fall, -0.5 * fall))
    pose.turn("chest", pitch=70 * fall)
    plant_feet(pose)


if __name__ == "__main__":
    shambler = Rig("shambler")
    build(shambler)
    shambler.finish(walk=walk, attack=attack, hit=hit, death=death)
