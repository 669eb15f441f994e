"""Finds each clip's actions, whatever an importer renamed them to, and poses the model."""

import math
from typing import Any, Iterator, Optional

import bpy
from mathutils import Matrix, Vector

from . import advice, compat
from .job import Clip, Job, Refusal

# A root that ends nearer than this to its start, in the model's units, did not travel.
STILL = 1e-4


def clip_name(action: Any, owner: Any) -> str:
    """`walk`, from itself, from glTF's `walk_rig` and from FBX's `rig|rig|walk`."""
    parts = [part for part in action.name.split("|") if part != "Base Layer"]
    return str(parts[-1].removesuffix(f"_{owner.name}")) if parts else ""


def shape_keys(item: Any) -> Any:
    return getattr(item.data, "shape_keys", None)


def has_used(owner: Any, action: Any) -> bool:
    animation = owner.animation_data
    return bool(animation) and (animation.action == action or any(
        strip.action == action for track in animation.nla_tracks for strip in track.strips))


def resolves(owner: Any, path: str) -> bool:
    try:
        owner.path_resolve(path)
    except ValueError:
        return False
    return True


def rewind(objects: list[Any]) -> None:
    """A file may be saved in mid-action, which is no pose for the other clips to start from."""
    starts = [part.animation_data.action.frame_range[0]
              for item in objects for part in (item, shape_keys(item))
              if part and part.animation_data and part.animation_data.action]
    bpy.context.scene.frame_set(math.floor(min(starts, default=0)))


class Animator:
    def __init__(self, objects: list[Any], in_place: bool) -> None:
        self.objects = objects
        self.in_place = in_place
        self.targets = {action: self.targets_of(action) for action in bpy.data.actions}
        rewind(objects)
        self.rest = {item: item.matrix_basis.copy() for item in objects}
        self.rest_shapes = [(block, block.value) for keys in map(shape_keys, objects) if keys
                            for block in keys.key_blocks]

    def targets_of(self, action: Any) -> list[tuple[Any, Any]]:
        """Pairs of an object and the part of it, itself or its shape keys, that `action` is for."""
        paths = compat.data_paths(action)
        able = [(item, part) for item in self.objects for part in (item, shape_keys(item))
                if part and any(resolves(part, path) for path in paths)]
        # Any object has a location, so an action that moves one needs more to say which.
        of_bones = [(item, part) for item, part in able if item.pose and any(
            path.startswith("pose.") and resolves(part, path) for path in paths)]
        named = [(item, part) for item, part in able if action.name.startswith(f"{item.name}|")
                 or action.name.endswith(f"_{item.name}")]
        used = [(item, part) for item, part in able if has_used(part, action)]
        roots = [(item, part) for item, part in able if part != item or not item.parent]
        slotted = [(item, part) for item, part in able if compat.own_slot(part, action)]
        return slotted or named or of_bones or used or roots

    def find(self, clip: Clip) -> dict[Any, Any]:
        """The action for each animated part. An exact name beats a renamed one."""
        found: dict[Any, Any] = {}
        for action, targets in self.targets.items():
            for item, part in targets:
                if action.name == clip.action:
                    found[part] = action
                elif clip_name(action, item).lower() == clip.action.lower():
                    found.setdefault(part, action)
        return found

    def require_actions(self, job: Job) -> None:
        found = {clip: self.find(clip).values() for clip in job.clips}
        lacking = [clip for clip in job.clips if clip.wanted and not found[clip]]
        if not lacking:
            return
        names = {action: clip_name(action, item) for action, targets in self.targets.items()
                 for item, _ in targets}
        taken = {names[action] for actions in found.values() for action in actions}
        every = sorted(set(names.values()))
        guesses = advice.guess_actions(lacking, [name for name in every if name not in taken])
        raise Refusal(
            "the model has no action "
            + ", nor ".join(f"`{clip.action}` for the clip {clip.name}" for clip in lacking)
            + "; it has " + (", ".join(f"`{name}`" for name in every) or "none"),
            f"drop a clip with `clips: {{{lacking[0].name}: false}}`, or name its action, as in "
            + advice.model_line(job, actions=guesses))

    def reset(self) -> None:
        """Channels that an action leaves alone must not keep what the clip before it set."""
        for item in self.objects:
            for part in (item, shape_keys(item)):
                if part and part.animation_data:
                    part.animation_data.action = None
                    part.animation_data.use_nla = False
            item.matrix_basis = self.rest[item]
            if item.pose:
                item.data.pose_position = "POSE"  # a file may be saved showing its rest position
                for bone in item.pose.bones:
                    bone.matrix_basis = Matrix()
        for block, value in self.rest_shapes:
            block.value = value

    def trunk(self) -> list[Vector]:
        """Where the objects and bones that carry the whole body are, from the root to the hips."""
        graph = bpy.context.evaluated_depsgraph_get()
        places = []
        for item in [item for item in self.objects if item.pose] or [
                item for item in self.objects if not item.parent]:
            posed = item.evaluated_get(graph)
            places.append(posed.matrix_world.translation.xy)
            bones = [bone for bone in posed.pose.bones if not bone.parent] if item.pose else []
            bones = sorted(bones, key=lambda bone: len(bone.children_recursive))[-1:]
            while len(bones) == 1:
                places.append((posed.matrix_world @ bones[0].head).xy)
                bones = bones[0].children
        return places

    def poses(self, clip: Clip) -> Iterator[Vector]:
        """Poses each frame in turn, and yields how far root motion has carried it."""
        actions = self.find(clip)
        self.reset()
        for part, action in actions.items():
            compat.play(part, action)
        first = min(action.frame_range[0] for action in actions.values())
        last = max(action.frame_range[1] for action in actions.values())

        def seek(time: float) -> list[Vector]:
            frame = first + (last - first) * time
            bpy.context.scene.frame_set(math.floor(frame), subframe=frame % 1)
            return self.trunk() if self.in_place else []

        start, end = seek(0), seek(1)
        root: Optional[int] = next(
            (i for i, (a, b) in enumerate(zip(start, end)) if (b - a).length > STILL), None)
        for time in clip.times():
            now = seek(time)
            if root is None:
                yield Vector((0, 0, 0))
            elif clip.loop:  # only the steady part, so that a walk keeps its sway
                yield ((end[root] - start[root]) * time).to_3d()
            else:
                yield (now[root] - start[root]).to_3d()
