"""Finds the actions of some objects, whatever an importer renamed them to, and plays them."""

import math
from dataclasses import dataclass, field
from typing import Any, Callable, Iterable, Optional

import bpy
from mathutils import Matrix

from . import compat


@dataclass
class Take:
    """An action that is ready to play."""
    start: Callable[[], None]
    seek: Callable[[float], None]  # to a time from 0 to 1
    seconds: float
    inputs: list[str] = field(default_factory=list)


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


def varies(curve: Any) -> bool:
    """An exporter may give keys to everything, whether it moves or not."""
    keys = curve.keyframe_points
    return any(abs(key.co.y - keys[0].co.y) > 1e-4 for key in keys)


def span_of(actions: Iterable[Any]) -> tuple[float, float]:
    ranges = [action.frame_range for action in actions]
    return min(first for first, _ in ranges), max(last for _, last in ranges)


class Animator:
    """`rests_as_posed` says that the bones' present pose is their rest pose, as in a glTF."""

    def __init__(self, objects: list[Any], actions: list[Any], rests_as_posed: bool) -> None:
        self.objects = objects
        self.targets = {action: self.targets_of(action) for action in actions}
        self.animated = {item for action, targets in self.targets.items() for item, part in targets
                         if any(map(varies, compat.curves(action, part)))}
        self.fps = bpy.context.scene.render.fps / bpy.context.scene.render.fps_base
        rewind(objects)
        self.rest = [(item, item.matrix_basis.copy()) for item in objects]
        self.rest += [(bone, bone.matrix_basis.copy() if rests_as_posed else Matrix())
                      for item in objects if item.pose for bone in item.pose.bones]
        self.rest_values = [(block, "value", block.value) for keys in map(shape_keys, objects)
                            if keys for block in keys.key_blocks]
        self.rest_values += [(item, "hide_render", item.hide_render) for item in objects]

    def targets_of(self, action: Any) -> list[tuple[Any, Any]]:
        """Pairs of an object and the part of it, itself or its shape keys, that `action` is for."""
        paths = {curve.data_path for curve in compat.curves(action)}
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

    def find(self, name: str) -> dict[Any, Any]:
        """The action for each animated part. An exact name beats a renamed one."""
        found: dict[Any, Any] = {}
        for action, targets in self.targets.items():
            for item, part in targets:
                if action.name == name:
                    found[part] = action
                elif clip_name(action, item).lower() == name.lower():
                    found.setdefault(part, action)
        return found

    def listing(self) -> list[dict[str, Any]]:
        """The name and the length of each action."""
        named: dict[str, list[Any]] = {}
        for action, targets in self.targets.items():
            for item, _ in targets:
                named.setdefault(clip_name(action, item), []).append(action)
        spans = {name: span_of(actions) for name, actions in sorted(named.items())}
        return [{"name": name, "seconds": (last - first) / self.fps}
                for name, (first, last) in spans.items()]

    def reset(self) -> None:
        """Channels that an action leaves alone must not keep what the clip before it set."""
        for item in self.objects:
            for part in (item, shape_keys(item)):
                if part and part.animation_data:
                    part.animation_data.action = None
                    part.animation_data.use_nla = False
            if item.pose:
                item.data.pose_position = "POSE"  # a file may be saved showing its rest position
        for owner, matrix in self.rest:
            owner.matrix_basis = matrix
        for owner, name, value in self.rest_values:
            if getattr(owner, name) != value:
                setattr(owner, name, value)

    def take(self, name: str) -> Optional[Take]:
        actions = self.find(name)
        if not actions:
            return None
        first, last = span_of(actions.values())

        def start() -> None:
            self.reset()
            for part, action in actions.items():
                compat.play(part, action)

        def seek(time: float) -> None:
            frame = first + (last - first) * time
            bpy.context.scene.frame_set(math.floor(frame), subframe=frame % 1)

        return Take(start, seek, (last - first) / self.fps)
