"""Opens a model of any supported type, and finds the files that it is made from."""

import os
import runpy
import sys
import traceback
from pathlib import Path

import bpy

from . import compat, gltf, images
from .job import Refusal

LFS_POINTER = b"version https://git-lfs"


def is_gltf(path: str) -> bool:
    return Path(path).suffix.lower() in (".glb", ".gltf")


def open_blend(path: str) -> None:
    bpy.ops.wm.open_mainfile(filepath=path, load_ui=False, use_scripts=False)


def rig_failure(path: str, failure: BaseException) -> Refusal:
    places = [f"{os.path.basename(frame.filename)}:{frame.lineno}"
              for frame in traceback.extract_tb(failure.__traceback__)
              if Path(frame.filename).is_relative_to(Path(path).parent)]
    # The fault is often in the caller of the shared code that noticed it.
    place = f" at {', called from '.join(reversed(places[-4:]))}" if places else ""
    return Refusal(f"the rig failed{place}: {type(failure).__name__}: {failure}",
                   "fix the rig script; `monster-assets rig KIND` runs it without rendering")


def run_rig(path: str) -> list[str]:
    """Returns the user's modules that the rig imported. The next rig imports them afresh."""
    search_path, before = sys.path[:], set(sys.modules)
    sys.path.insert(0, os.path.dirname(path))
    try:
        runpy.run_path(path, run_name="__main__")
    except SystemExit as ending:
        if ending.code:
            raise rig_failure(path, ending) from ending
    except Exception as failure:
        raise rig_failure(path, failure) from failure
    finally:
        sys.path[:] = search_path
        files = {name: getattr(sys.modules[name], "__file__", None)
                 for name in set(sys.modules) - before}
        own = {name: file for name, file in files.items() if not file or (
            Path(file).is_relative_to(Path(path).parent)
            or not any(folder and Path(file).is_relative_to(folder) for folder in search_path))}
        for name, file in own.items():
            if file or hasattr(sys.modules[name], "__path__"):
                del sys.modules[name]
    return [file for file in own.values() if file]


def import_fbx(path: str) -> None:
    before = set(bpy.data.materials)
    bpy.ops.import_scene.fbx(filepath=path)
    # A download often has the model in one folder, and its textures in the next.
    beside = {file.name.lower(): file for file in Path(path).parent.parent.glob("[Tt]extures/*")}
    for image in bpy.data.images:
        name = os.path.basename(image.filepath).lower()
        if name in beside and not (image.packed_file or os.path.exists(images.path_of(image))):
            image.filepath = str(beside[name])
    # Exporters disagree on which way an FBX's transparency runs, so opaque can arrive as 0.
    for material in set(bpy.data.materials) - before:
        for node in compat.node_tree(material).nodes:
            if node.type == "BSDF_PRINCIPLED" and node.inputs["Alpha"].default_value == 0:
                node.inputs["Alpha"].default_value = 1


def append_blend(path: str) -> None:
    with bpy.data.libraries.load(path) as (offered, taken):
        taken.objects, taken.actions = offered.objects, offered.actions
    for item in (item for item in taken.objects if item):
        bpy.context.scene.collection.objects.link(item)


def read(path: str, alone: bool) -> list[str]:
    """Adds the file's objects to the scene, unless it is to be `alone` there. Returns the other
    files that only the reading tells of."""
    with open(path, "rb") as file:
        if file.read(len(LFS_POINTER)) == LFS_POINTER:
            raise Refusal("the model is only a Git LFS pointer", "run `git lfs pull`")
    extension = Path(path).suffix.lower()
    try:
        if extension == ".py":
            return run_rig(path)
        if is_gltf(path):
            return gltf.load(path)
        (import_fbx if extension == ".fbx" else open_blend if alone else append_blend)(path)
    except (RuntimeError, OSError) as failure:
        lines = [line for line in str(failure).splitlines() if line and not line.startswith("Loc")]
        raise Refusal(f"Blender cannot open the model: {lines[-1]}",
                      "export it again, or use the Blender that saved it") from failure
    return []


def load(path: str) -> list[str]:
    """Returns every file whose change would change the model."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    compat.prepare_importers()
    inputs = [path, *read(path, alone=True), *bpy.utils.blend_paths(absolute=True)]
    inputs += [file for image in bpy.data.images for file in images.tile_files(image).values()]
    for library in bpy.data.libraries:
        file = os.path.normpath(bpy.path.abspath(library.filepath))
        if not (library.packed_file or os.path.isfile(file)):
            raise Refusal(f"the linked library {file} is missing",
                          "put it there, or make its objects local to the model")
    return sorted({os.path.normpath(file) for file in inputs if os.path.isfile(file)})


def save_and_reopen(path: str) -> None:
    """So that what is rendered is just what an artist finds in the file."""
    bpy.ops.wm.save_as_mainfile(filepath=path, relative_remap=False)
    open_blend(path)
