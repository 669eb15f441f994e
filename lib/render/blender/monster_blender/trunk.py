"""The objects and bones that carry the whole body, one of which has any root motion."""

from typing import Any, Callable, Optional

import bpy
from mathutils import Vector

# A joint that ends nearer than this to its start, in the model's units, did not travel.
STILL = 1e-4
# Past the first fork a joint also sways. It travels if a loop moves it by this share of its height.
LEAST_STRIDE = 0.2


def descend(tops: list[Any], size_of: Callable[[Any], int]) -> tuple[list[Any], list[Any]]:
    """The joints down to the first fork, and those from there on along the largest branch."""
    trunk: list[Any] = []
    branch: list[Any] = []
    while joints := [joint for joint in tops if size_of(joint)]:
        largest = max(joints, key=size_of)
        (branch if branch or (trunk and len(joints) > 1) else trunk).append(largest)
        tops = largest.children
    return trunk, branch


class Trunk:
    """Bones that move no part, such as the targets of IK, make no fork."""

    def __init__(self, objects: list[Any], parts: list[Any]) -> None:
        used = {name for part in parts for name in (part.parent_bone, *part.vertex_groups.keys())}
        armatures = [item for item in objects if item.pose]
        chains = []
        for item in armatures:
            trunk, branch = descend(
                [bone for bone in item.pose.bones if not bone.parent],
                lambda bone: sum(each.name in used for each in (bone, *bone.children_recursive)))
            chains.append(([(item, None), *((item, bone.name) for bone in trunk)],
                           [(item, bone.name) for bone in branch]))
        for item in [] if armatures else [item for item in objects if not item.parent]:
            trunk, branch = descend(
                [item], lambda top: sum(each in parts for each in (top, *top.children_recursive)))
            # What hangs from a part is a limb.
            end = next((at + 1 for at, each in enumerate(trunk) if each in parts), len(trunk))
            chains.append(([(each, None) for each in trunk[:end]],
                           [(each, None) for each in trunk[end:] + branch]))
        self.sure = [joint for trunk, _ in chains for joint in trunk]
        self.joints = self.sure + [joint for _, branch in chains for joint in branch]

    def places(self) -> list[Vector]:
        graph = bpy.context.evaluated_depsgraph_get()
        posed = [(item.evaluated_get(graph), bone) for item, bone in self.joints]
        return [item.matrix_world @ (item.pose.bones[bone].head if bone else Vector())
                for item, bone in posed]

    def traveller(self, start: list[Vector], end: list[Vector], loops: bool) -> Optional[int]:
        """The first joint that moves over the floor between these places."""
        for index, (a, b) in enumerate(zip(start, end)):
            is_sure = index < len(self.sure)
            if (is_sure or loops) and (b - a).xy.length > (
                    STILL if is_sure else STILL + LEAST_STRIDE * abs(a.z)):
                return index
        return None
