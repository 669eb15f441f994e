"""Parts that no action moves, in a model whose other parts are animated."""

from typing import Any

import bpy
import numpy
from mathutils import Matrix, Vector, geometry

from .actions import Animator


def box_of(parts: list[Any]) -> tuple[Vector, Vector]:
    corners = numpy.array([part.matrix_world @ Vector(corner)
                           for part in parts for corner in part.bound_box])
    return Vector(corners.min(axis=0)), Vector(corners.max(axis=0))


def can_move(item: Any, animator: Animator) -> bool:
    """Constraints, drivers and modifiers may move it in ways that cannot be told."""
    animation = item.animation_data
    skeletons = [modifier.object for modifier in item.modifiers if modifier.type == "ARMATURE"]
    return bool(item in animator.animated or item.constraints or (animation and animation.drivers)
                or len(skeletons) < len(item.modifiers)
                or any(leader and can_move(leader, animator)
                       for leader in (item.parent, *skeletons)))


def distance_to(armature: Any, bone: Any, point: Vector) -> float:
    head, tail = armature.matrix_world @ bone.head, armature.matrix_world @ bone.tail
    share = min(max(geometry.intersect_point_line(point, head, tail)[1], 0), 1)
    return float((head.lerp(tail, share) - point).length)


def reattach(parts: list[Any], animator: Animator) -> None:
    """A face may have a skeleton of its own, tied to the head by a constraint that an export drops.
    It would hang in the air, so it is given to the nearest bone. The model must be at rest."""
    body = [part for part in parts if can_move(part, animator)]
    bones = [(armature, bone) for part in body if (armature := part.find_armature())
             for bone in armature.pose.bones if bone.name in part.vertex_groups]
    for skeleton in animator.objects if bones else ():
        own = [part for part in parts if part.find_armature() == skeleton and part not in body]
        if not own or skeleton.parent:
            continue
        low, high = box_of(body)
        middle = sum(box_of(own), Vector()) / 2
        if not all(a <= b <= c for a, b, c in zip(low, middle, high)):
            continue
        armature, bone = min(bones, key=lambda pair: distance_to(pair[0], pair[1], middle))
        skeleton.parent, skeleton.parent_type, skeleton.parent_bone = armature, "BONE", bone.name
        skeleton.matrix_parent_inverse = (armature.matrix_world @ bone.matrix @ Matrix.Translation(
            (0, bone.bone.length, 0))).inverted_safe()
        bpy.context.view_layer.update()
