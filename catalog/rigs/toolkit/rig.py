"""A creature as it is described, before Blender sees any of it."""

from __future__ import annotations

from typing import Sequence

from mathutils import Vector

from . import actions, objects
from .actions import Clip
from .palette import Material
from .part import Part
from .shapes import Shape
from .skeleton import ROOT, Bone, Skeleton
from .space import Point


class Rig:
    """Collects bones and parts, under a bone named "root" at the origin."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._skeleton = Skeleton({ROOT: Bone(ROOT, Vector(), Vector((0, 0.25, 0)), None)})
        self._parts: list[Part] = []

    def bone(self, name: str, head: Point, tail: Point, parent: str = ROOT) -> None:
        bone = Bone(name, Vector(head), Vector(tail), self._skeleton[parent].name)
        if name in self._skeleton:
            raise ValueError(f"two bones are named '{name}'")
        if bone.span.length < 1e-3:
            raise ValueError(f"bone '{name}' has no length; move its tail away from its head")
        self._skeleton[name] = bone

    def chain(self, names: Sequence[str], joints: Sequence[Point], parent: str = ROOT) -> None:
        """Bones end to end, each the child of the one before."""
        if len(joints) != len(names) + 1:
            raise ValueError(f"the chain {', '.join(names)} needs {len(names) + 1} joints")
        for name, head, tail, above in zip(names, joints, joints[1:], [parent, *names]):
            self.bone(name, head, tail, above)

    def add(self, bones: str | Sequence[str], material: Material, shape: Shape) -> Part:
        """Hangs `shape` rigidly on one bone, or on several so that it bends where they meet."""
        names = [bones] if isinstance(bones, str) else bones
        self._parts.append(Part(shape, material, [self._skeleton[name].name for name in names]))
        return self._parts[-1]

    def finish(self, **clips: Clip) -> None:
        """Builds the scene, with an action for each clip and the first one playing."""
        armature = objects.make_armature(self._name, self._skeleton)
        objects.make_body(armature, self._skeleton, self._parts)
        baked = [actions.bake(armature, self._skeleton, *clip) for clip in clips.items()]
        actions.play(armature, baked[0])
