"""Opens a model of any supported type, and finds the files that it is made from."""

import json
import os
import runpy
import sys
import traceback
from pathlib import Path
from typing import Any, Iterator
from urllib.parse import unquote

import bpy

from . import compat
from .job import Refusal

LFS_POINTER = b"version https://git-lfs"


def open_blend(path: str) -> None:
    bpy.ops.wm.open_mainfile(filepath=path, load_ui=False, use_scripts=False)


def rig_failure(path: str, failure: BaseException) -> Refusal:
    places = [f"{os.path.basename(frame.filename)}:{frame.lineno}"
              for frame in traceback.extract_tb(failure.__traceback__)
              if Path(frame.filename).is_relative_to(Path(path).parent)]
    # The fault is often in the caller of the shared code that noticed it.
    place = f" at {', called from '.join(reversed(places[-4:]))}" if places else ""
    return Refusal(f"the rig failed{place}: {type(failure).__name__}: {failure}",
                   "mend the rig; `monster-assets rig KIND` runs it without rendering")


def run_rig(path: str) -> list[str]:
    """Returns the user's modules that the rig imported."""
    libraries = [Path(folder) for folder in sys.path if folder]
    before = set(sys.modules)
    sys.path.insert(0, os.path.dirname(path))
    try:
        runpy.run_path(path, run_name="__main__")
    except SystemExit as ending:
        if ending.code:
            raise rig_failure(path, ending) from ending
    except Exception as failure:
        raise rig_failure(path, failure) from failure
    files = [getattr(sys.modules[name], "__file__", None) for name in set(sys.modules) - before]
    return [file for file in files if file and (
        Path(file).is_relative_to(Path(path).parent)
        or not any(Path(file).is_relative_to(folder) for folder in libraries))]


def gltf_parts(path: str) -> list[str]:
    document = json.loads(Path(path).read_bytes())
    parts = document.get("buffers", []) + document.get("images", [])
    return [os.path.join(os.path.dirname(path), unquote(part["uri"])) for part in parts
            if not part.get("uri", "data:").startswith("data:")]


def check_texture(image: Any) -> None:
    """Blender would paint the model magenta and say nothing."""
    path = bpy.path.abspath(image.filepath, library=image.library)
    if image.source == "FILE" and not (image.packed_file or os.path.exists(path)):
        raise Refusal(f"the texture {os.path.normpath(path)} is missing",
                      "put it there, or pack the textures into the model")


def check_downloaded(path: str) -> None:
    with open(path, "rb") as file:
        if file.read(len(LFS_POINTER)) == LFS_POINTER:
            raise Refusal("the model is only a Git LFS pointer", "run `git lfs pull`")


def load(path: str) -> list[str]:
    """Returns every file whose change would change the model."""
    check_downloaded(path)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    compat.prepare_importers()
    extension = Path(path).suffix.lower()
    inputs = [path]
    try:
        if extension == ".py":
            inputs += run_rig(path)
        elif extension == ".blend":
            open_blend(path)
        elif extension == ".fbx":
            bpy.ops.import_scene.fbx(filepath=path)
        else:
            bpy.ops.import_scene.gltf(filepath=path)
            inputs += gltf_parts(path) if extension == ".gltf" else []
    except RuntimeError as failure:
        lines = [line for line in str(failure).splitlines() if line and not line.startswith("Loc")]
        raise Refusal(f"Blender cannot open the model: {lines[-1]}",
                      "export it again, or use the Blender that saved it") from failure
    inputs += bpy.utils.blend_paths(absolute=True)
    return sorted({os.path.normpath(file) for file in inputs if os.path.isfile(file)})


def save_and_reopen(path: str) -> None:
    """So that what is rendered is just what an artist finds in the file."""
    bpy.ops.wm.save_as_mainfile(filepath=path, relative_remap=False)
    open_blend(path)


def rendered_objects(layer: Any) -> Iterator[Any]:
    if not (layer.exclude or layer.collection.hide_render):
        yield from layer.collection.objects
        for child in layer.children:
            yield from rendered_objects(child)


def visible_objects() -> list[Any]:
    """The model, without the cameras, lights and bone shapes of its file."""
    shapes = {bone.custom_shape for item in bpy.data.objects if item.pose
              for bone in item.pose.bones}
    found = set(rendered_objects(bpy.context.view_layer.layer_collection)) - shapes
    # An armature draws nothing, so it is often kept in a collection that does not render.
    found |= {item.find_armature() for item in found} - {None}
    return sorted((item for item in found if item.type not in ("CAMERA", "LIGHT")),
                  key=lambda item: str(item.name))
