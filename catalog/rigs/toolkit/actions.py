"""Bakes clips into plain keyframes, which every exporter carries unchanged."""

from __future__ import annotations

from typing import Callable, Sequence

import bpy

from .pose import Pose
from .skeleton import Skeleton

Clip = Callable[[Pose, float], None]  # poses the creature for a time in 0..1

_LAST_FRAME = 48
_FPS = 48
_CHANNELS = ("location", "rotation_quaternion", "scale")
_LINEAR = bpy.types.Keyframe.bl_rna.properties["interpolation"].enum_items["LINEAR"].value


def bake(armature: bpy.types.Object, skeleton: Skeleton, name: str, clip: Clip) -> bpy.types.Action:
    poses = [Pose(skeleton) for _ in range(_LAST_FRAME + 1)]
    for frame, pose in enumerate(poses):
        clip(pose, frame / _LAST_FRAME)

    action = bpy.data.actions.new(name)
    action.use_fake_user = True
    armature.animation_data_create().action = action
    for bone in armature.pose.bones:
        rest = bone.bone.matrix_local.to_quaternion()
        moves, turns, scales = zip(*(pose.channels(bone.name, rest) for pose in poses))
        # q and -q are one rotation, but keys of opposite sign would spin the long way round.
        for before, turn in zip(turns, turns[1:]):
            if before.dot(turn) < 0:
                turn.negate()
        for channel, samples in zip(_CHANNELS, (moves, turns, scales)):
            for index, values in enumerate(zip(*samples)):
                _fill(_new_curve(armature, bone, channel, index), values)
    return action


def play(armature: bpy.types.Object, action: bpy.types.Action) -> None:
    armature.animation_data.action = action
    if bpy.app.version >= (4, 4):
        armature.animation_data.action_slot = action.slots[0]
    scene = bpy.context.scene
    scene.render.fps = _FPS
    scene.frame_start, scene.frame_end = 0, _LAST_FRAME
    scene.frame_set(0)


def _new_curve(armature: bpy.types.Object, bone: bpy.types.PoseBone,
               channel: str, index: int) -> bpy.types.FCurve:
    action, data_path = armature.animation_data.action, bone.path_from_id(channel)
    if bpy.app.version >= (4, 4):
        return action.fcurve_ensure_for_datablock(armature, data_path, index=index)
    return action.fcurves.new(data_path, index=index, action_group=bone.name)


def _fill(curve: bpy.types.FCurve, values: Sequence[float]) -> None:
    points = curve.keyframe_points
    points.add(len(values))
    points.foreach_set("co", [number for key in enumerate(values) for number in key])
    points.foreach_set("interpolation", [_LINEAR] * len(values))
    curve.update()
