"""Plays an action from another file on the model, as Mixamo delivers them.

An action's numbers mean something only against the rest pose of its own file, and a file with no
mesh seldom has the model's. So the file's own skeleton plays it, and the model's bones follow that.
"""

import os
import re
from typing import Any, NamedTuple, Optional

import bpy
from mathutils import Matrix, Quaternion, Vector

from . import model
from .actions import Animator, Take
from .job import Clip, Refusal

# Two skeletons agree if this share of their limbs point within this angle of each other.
AGREEING_SHARE, AGREEING_RADIANS = 0.9, 0.1
# An action that is no longer than this is only a pose.
POSE_SECONDS = 0.1


def plain_name(name: str) -> str:
    """Mixamo numbers the prefix of its bones' names, and Blender the names of objects."""
    return re.sub(r"^.*:|^mixamorig\d*_?|\.\d{3}$", "", name.lower())


def joints_of(objects: list[Any]) -> dict[str, Matrix]:
    """Where each is now. The bones of a glTF with no mesh arrive as empty objects."""
    joints = {plain_name(item.name): item.matrix_world.copy()
              for item in objects if item.type == "EMPTY"}
    joints.update((plain_name(bone.name), item.matrix_world @ bone.matrix)
                  for item in objects if item.pose for bone in item.pose.bones)
    return joints


class Limb(NamedTuple):
    """From a joint to its child, in the rest poses of the model and of the lender."""
    parent: str
    ours: Vector
    theirs: Vector


def agree(pairs: list[tuple[Vector, Vector]]) -> bool:
    close = sum(a.length for a, b in pairs if a.angle(b, 0) < AGREEING_RADIANS)
    return bool(close >= AGREEING_SHARE * sum(a.length for a, _ in pairs))


class Follower:
    """Makes an armature follow the joints that have its bones' names."""

    def __init__(self, armature: Any, theirs: dict[str, Matrix]) -> None:
        self.armature, self.theirs = armature, theirs
        self.bones = sorted(armature.pose.bones, key=lambda bone: len(bone.parent_recursive))
        self.ours = ours = joints_of([armature])
        self.limbs: dict[str, Limb] = {}
        for bone in self.bones:
            name = plain_name(bone.name)
            parent = plain_name(bone.parent.name) if bone.parent else ""
            if name in theirs and parent in theirs:
                self.limbs[name] = Limb(parent, *(
                    rest[name].translation - rest[parent].translation for rest in (ours, theirs)))
        ratios = sorted(limb.ours.length / limb.theirs.length
                        for limb in self.limbs.values() if limb.theirs.length > 1e-6)
        self.size_ratio = ratios[len(ratios) // 2] if ratios else 1
        self.roots = {plain_name(bone.name) for bone in self.bones if not bone.parent}
        self.corrections = self.find_corrections()

    def find_corrections(self) -> dict[str, Quaternion]:
        """From the axes of their joints to those of our bones."""
        ours, theirs = ({name: matrix.to_quaternion() for name, matrix in rest.items()}
                        for rest in (self.ours, self.theirs))
        limbs = list(self.limbs.values())
        stand_alike = agree([(limb.ours, limb.theirs) for limb in limbs])
        if not stand_alike and agree([(ours[limb.parent].inverted() @ limb.ours,
                                       theirs[limb.parent].inverted() @ limb.theirs)
                                      for limb in limbs]):
            return dict.fromkeys(ours.keys() & theirs.keys(), Quaternion())
        swings: dict[str, Quaternion] = {}
        for name in (plain_name(bone.name) for bone in self.bones):
            children = [limb for limb in limbs if limb.parent == name]
            above = swings[self.limbs[name].parent] if name in self.limbs else Quaternion()
            swings[name] = (children[0].ours.rotation_difference(children[0].theirs)
                            if len(children) == 1 and name not in self.roots else above)
        return {name: theirs[name].inverted() @ swings[name] @ ours[name]
                for name in ours.keys() & theirs.keys()}

    def place(self, name: str, now: dict[str, Matrix], placed: dict[str, Matrix]) -> Matrix:
        position = now[name].translation * self.size_ratio
        limb = self.limbs.get(name)
        if limb and limb.parent not in self.roots:  # limbs keep their own lengths
            ratio = limb.ours.length / limb.theirs.length if limb.theirs.length > 1e-6 else 0
            position = placed[limb.parent].translation + (
                now[name].translation - now[limb.parent].translation) * ratio
        growth = now[name].median_scale / (self.theirs[name].median_scale or 1)
        return Matrix.LocRotScale(position, now[name].to_quaternion() @ self.corrections[name],
                                  self.ours[name].to_scale() * growth)

    def follow(self, now: dict[str, Matrix]) -> None:
        world = self.armature.matrix_world
        placed: dict[str, Matrix] = {}
        posed: dict[Any, Matrix] = {}
        for bone in self.bones:
            name = plain_name(bone.name)
            above = {"parent_matrix": posed[bone.parent],
                     "parent_matrix_local": bone.parent.bone.matrix_local} if bone.parent else {}
            if name in self.corrections:
                placed[name] = self.place(name, now, placed)
                bone.matrix_basis = bone.bone.convert_local_to_pose(
                    world.inverted_safe() @ placed[name], bone.bone.matrix_local, invert=True,
                    **above)
            posed[bone] = bone.bone.convert_local_to_pose(bone.matrix_basis, bone.bone.matrix_local,
                                                          **above)


class Lender:
    """A file of actions. The model must be at rest when it is opened."""

    def __init__(self, path: str, borrower: Animator) -> None:
        self.name, self.borrower = os.path.basename(path), borrower
        if not os.path.isfile(path):
            raise Refusal(f"the action's file {path} is missing",
                          "put it there, or correct its path")
        known = {*bpy.data.objects, *bpy.data.actions}
        try:
            self.inputs = model.read(path, alone=False)
        except Refusal as refusal:
            raise Refusal(str(refusal).replace("the model", self.name, 1),
                          refusal.hint) from refusal
        finally:
            for item in [item for item in bpy.data.objects if item not in known]:
                if item.type not in ("ARMATURE", "EMPTY") or item.instance_collection:
                    bpy.data.objects.remove(item)
        self.objects = [item for item in bpy.data.objects if item not in known]
        for item in self.objects:
            item.hide_viewport = False
        self.animator = Animator(self.objects,
                                 [action for action in bpy.data.actions if action not in known],
                                 model.is_gltf(path))
        self.animator.reset()
        bpy.context.view_layer.update()
        self.followers = self.find_followers(joints_of(self.objects))

    def find_followers(self, joints: dict[str, Matrix]) -> list[Follower]:
        followers = [Follower(item, joints) for item in self.borrower.objects if item.pose]
        able = [each for each in followers if each.corrections
                and 2 * len(each.corrections) >= min(len(each.bones), len(joints))]
        if not able:
            ours = [name for each in followers for name in each.ours]
            raise Refusal(f"the bones of {self.name} ({', '.join(list(joints)[:3]) or 'none'}) are "
                          f"not those of the model ({', '.join(ours[:3]) or 'none'})",
                          "bones are matched by name, so export it from the model's own skeleton")
        return able

    def choose(self, clip: Clip) -> Optional[Take]:
        """With no name given: the action of the clip's name, or the only one that moves."""
        named = self.animator.take(clip.action or clip.name)
        if named or clip.action:
            return named
        actions = self.animator.listing()
        moving = [action for action in actions if action["seconds"] > POSE_SECONDS] or actions
        return self.animator.take(moving[0]["name"]) if len(moving) == 1 else None

    def take(self, clip: Clip) -> Take:
        own = self.choose(clip)
        if not own:
            names = ", ".join(f"`{action['name']}`" for action in self.animator.listing())
            raise Refusal(f"{self.name} has no action `{clip.action or clip.name}` for the clip "
                          f"{clip.name}; it has {names or 'none'}",
                          "give the action's `name` beside the file's `path`")
        start_own, seek_own = own.start, own.seek

        def start() -> None:
            self.borrower.reset()
            start_own()

        def seek(time: float) -> None:
            seek_own(time)
            joints = joints_of(self.objects)
            for follower in self.followers:
                follower.follow(joints)
            bpy.context.view_layer.update()

        return Take(start, seek, own.seconds, self.inputs)
