"""A scene of our own that holds just the model, and poses it for each frame of a clip."""

import fnmatch
from typing import Any, Iterator, Optional

import bpy
from mathutils import Vector

from . import borrow, limits, model, strays
from .actions import Animator, Take
from .job import Clip, Job, Refusal
from .trunk import Trunk

DRAWN_TYPES = ("MESH", "CURVE", "SURFACE", "FONT", "META")


def rendered_objects(layer: Any) -> Iterator[Any]:
    if not (layer.exclude or layer.collection.hide_render):
        yield from layer.collection.objects
        for child in layer.children:
            yield from rendered_objects(child)


def by_name(objects: set[Any]) -> list[Any]:
    return sorted(objects, key=lambda item: str(item.name))


def scene_objects() -> list[Any]:
    """The model, without the cameras, lights and bone shapes of its file."""
    shapes = {bone.custom_shape for item in bpy.data.objects if item.pose
              for bone in item.pose.bones}
    found = set(rendered_objects(bpy.context.view_layer.layer_collection)) - shapes
    # An armature draws nothing, so it is often kept in a collection that does not render.
    found |= {item.find_armature() for item in found} - {None}
    return by_name({item for item in found if item.type not in ("CAMERA", "LIGHT")})


def with_instanced(objects: list[Any]) -> set[Any]:
    """A character that is linked from a library usually comes as an instance of a collection."""
    return set(objects).union(*(with_instanced(list(item.instance_collection.all_objects))
                                for item in objects if item.instance_collection))


def matching(objects: list[Any], patterns: list[str], parts: list[Any]) -> set[Any]:
    found: set[Any] = set()
    for pattern in patterns:
        named = [item for item in objects if item.name.lower() == pattern.lower()] or [
            item for item in objects if not item.pose
            and fnmatch.fnmatchcase(item.name.lower(), pattern.lower())]
        if not named:
            raise Refusal(f"`hide` has `{pattern}`, which matches no part of the model",
                          f"its parts are {', '.join(f'`{item.name}`' for item in parts)}")
        found.update(named, *(item.children_recursive for item in named))
    return found


def subdivided_triangles(item: Any) -> int:
    """Known before Blender spends minutes on making them."""
    levels = sum(modifier.render_levels for modifier in item.modifiers
                 if modifier.type == "SUBSURF" and modifier.show_render)
    is_reduced = any(modifier.type in ("DECIMATE", "REMESH") for modifier in item.modifiers)
    if item.type != "MESH" or item.hide_render or is_reduced or not levels:
        return 0
    return int(2 * len(item.data.loops) * 4 ** (levels - 1))


def show_as_rendered(item: Any) -> None:
    """Poses are read from the viewport's geometry."""
    item.hide_viewport = item.hide_render and not (item.pose or item.animation_data)
    for modifier in item.modifiers:
        modifier.show_viewport = modifier.show_render
        if modifier.type in ("SUBSURF", "MULTIRES"):
            modifier.levels = modifier.render_levels


class Stage:
    def __init__(self, job: Job) -> None:
        self.in_place = job.in_place
        self.travel = Vector((0, 0))  # of the clip that was posed last
        self.lenders: dict[str, borrow.Lender] = {}
        top = scene_objects()
        self.objects = by_name(with_instanced(top))
        self.parts = [item for item in self.objects
                      if item.type in DRAWN_TYPES and not item.hide_render]
        self.hidden = matching(self.objects, job.hide, self.parts)
        for item in self.hidden:
            item.hide_render, item.visible_camera = True, False
        limits.check_triangles(sum(map(subdivided_triangles, self.objects)))
        self.animator = Animator(self.objects, list(bpy.data.actions), model.is_gltf(job.model))

        self.scene = bpy.data.scenes.new("monster-assets")
        self.scene.render.fps = bpy.context.scene.render.fps
        bpy.context.window.scene = self.scene
        self.body = bpy.data.collections.new("body")
        self.scene.collection.children.link(self.body)
        for item in top:
            self.body.objects.link(item)
        for item in self.objects:
            show_as_rendered(item)
        self.rest()
        if not job.model.lower().endswith((".blend", ".py")):
            strays.reattach(self.parts, self.animator)

    def rest(self) -> None:
        self.animator.reset()
        self.scene.frame_set(0)

    def take(self, clip: Clip) -> Optional[Take]:
        """None if the model has no such action."""
        if clip.file:
            if clip.file not in self.lenders:
                self.rest()
                self.lenders[clip.file] = borrow.Lender(clip.file, self.animator)
            return self.lenders[clip.file].take(clip)
        if clip.frames == 1 and not self.animator.listing():
            return Take(self.rest, lambda time: None, 0)
        return self.animator.take(str(clip.action))

    def poses(self, take: Take, clip: Clip) -> Iterator[Vector]:
        """Poses each frame in turn, and yields how far it is to be moved back to stay in place."""
        def seek(time: float) -> list[Vector]:
            take.seek(time)
            return trunk.places()

        trunk = Trunk(self.objects, self.parts)
        take.start()
        start, end = seek(0), seek(1)
        root = trunk.traveller(start, end, clip.loop)
        self.travel = Vector((0, 0)) if root is None else (end[root] - start[root]).xy
        for time in clip.times():
            now = seek(time)
            if root is None or not self.in_place:
                yield Vector((0, 0, 0))
            elif clip.loop:  # only the steady part, so that a walk keeps its sway
                yield (self.travel * time).to_3d()
            else:
                yield (now[root] - start[root]).xy.to_3d()
