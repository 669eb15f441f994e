"""Hands the driver all that it needs to draw a model: its poses, its materials, and what it has."""

import os
import re
from typing import Any

import numpy
from mathutils import Vector

from . import borrow, meshes, strays
from .blobs import Blobs
from .job import Clip, Job, Refusal
from .materials import Materials
from .progress import say
from .stage import Stage

SIDE = re.compile(r"left|right|(?<![a-z])[lr](?![a-z])")


def to_the_left(objects: list[Any]) -> list[float]:
    """From the bones that are named for the right side to their partners on the left."""
    sides: dict[str, dict[str, Vector]] = {}
    for item in (item for item in objects if item.pose):
        for bone in item.pose.bones:
            if found := SIDE.search(bone.name.lower()):
                stem = re.sub(r"_\d+$", "", SIDE.sub("", bone.name.lower()))
                sides.setdefault(stem, {})[found[0][0]] = item.matrix_world @ bone.head
    pairs = [pair["l"] - pair["r"] for pair in sides.values() if len(pair) == 2]
    return list(sum(pairs, Vector()).xy)


def describe_part(item: Any, stage: Stage) -> dict[str, Any]:
    low, high = strays.box_of([item])
    return {"name": item.name, "hidden": item in stage.hidden,
            "moves": any(strays.can_move(each, stage.animator)
                         for each in (item, *item.children_recursive)),
            "bone": item.parent_bone if item.parent_type == "BONE" else "",
            "low": list(low), "high": list(high)}


def bones_of(objects: list[Any]) -> dict[str, tuple[Vector, Vector]]:
    """Where each bone and object starts and ends now. Of two with one name, the first counts."""
    found: dict[str, tuple[Vector, Vector]] = {}
    for item in objects:
        for bone in item.pose.bones if item.pose else ():
            found.setdefault(bone.name,
                             (item.matrix_world @ bone.head, item.matrix_world @ bone.tail))
    for item in objects:
        found.setdefault(item.name, (item.matrix_world.translation,) * 2)
    return found


def write(job: Job, stage: Stage) -> dict[str, Any]:
    def pose(drift: Vector) -> dict[str, list[int]]:
        arrays = reader.pose()
        if arrays:
            arrays["positions"] -= numpy.array(drift, numpy.float32)
        if not numpy.isfinite(arrays.get("positions", 0)).all():
            raise Refusal("a pose of the model has vertices that are not numbers",
                          "look for a bone or an object that is scaled to 0")
        arrays["bones"] = numpy.nan_to_num(numpy.array(
            [[end - drift for end in ends] for ends in bones_of(stage.objects).values()],
            numpy.float32))
        return {name: blobs.add(array) for name, array in arrays.items()}

    def posed(clip: Clip) -> dict[str, Any]:
        """A clip that is not wanted yet must not stop the others."""
        found: dict[str, Any] = {"key": clip.key, "inputs": [clip.file] if clip.file else []}
        try:
            take = stage.take(clip)
        except Refusal as refusal:
            return {**found, "refusal": refusal.as_json()}
        if take:
            found.update(inputs=found["inputs"] + take.inputs, seconds=take.seconds, frames=[])
            for drift in stage.poses(take, clip):
                found["frames"].append(pose(drift))
                say("frames", 1)
            found["travel"] = list(stage.travel)
        return found

    with open(os.path.join(job.folder, "poses.bin"), "wb") as file:
        blobs = Blobs(file)
        materials = Materials(blobs, job.model.lower().endswith(".fbx"))
        reader = meshes.Reader(materials)
        result = {"rest": pose(Vector()), "left": to_the_left(stage.objects),
                  "bones": list(bones_of(stage.objects)), "actions": stage.animator.listing(),
                  "joints": list(borrow.joints_of(stage.objects)),
                  "parts": [describe_part(item, stage) for item in stage.parts]}
        result["clips"] = [posed(clip) for clip in job.clips]
    return {**result, "materials": materials.described,
            "toon_refusal": materials.fault and materials.fault.as_json()}
