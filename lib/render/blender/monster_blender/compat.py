"""All that differs between versions of Blender."""

from typing import Any, Optional

import bpy
import numpy

VERSION: tuple[int, int, int] = bpy.app.version
EMISSION_COLOR = "Emission Color" if VERSION >= (4, 0, 0) else "Emission"


def prepare_importers() -> None:
    # The glTF importer of 3.4 uses an alias that numpy 1.24 dropped.
    if "bool" not in vars(numpy):
        setattr(numpy, "bool", bool)


def node_tree(owner: Any) -> Any:
    """The nodes of a material or a world. From 5.0 they always have them."""
    if VERSION < (5, 0, 0):
        owner.use_nodes = True
    return owner.node_tree


def uses_nodes(material: Any) -> bool:
    return VERSION >= (5, 0, 0) or bool(material.use_nodes)


def alpha_cutoff(material: Any) -> Optional[float]:
    """From 4.2 a material's nodes say it."""
    is_set = VERSION < (4, 2, 0) and material.blend_method == "CLIP"
    return float(material.alpha_threshold) if is_set else None


def corner_normals(mesh: Any) -> tuple[Any, str]:
    """The items that hold them, and the name of their property."""
    if VERSION >= (4, 1, 0):
        return mesh.corner_normals, "vector"
    mesh.calc_normals_split()
    return mesh.loops, "normal"


def own_slot(owner: Any, action: Any) -> Any:
    """The share of `action` that is for `owner`, if it has several.

    From 4.4 one action can move many objects and shape keys, and each glTF animation is such a one.
    """
    if VERSION < (4, 4, 0) or len(action.slots) < 2:
        return None
    slots = [slot for slot in action.slots if slot.target_id_type == owner.id_type]
    named = [slot for slot in slots if slot.name_display == owner.name]
    animation = owner.animation_data
    if not animation:
        return next(iter(named), None)
    stashed = [strip.action_slot for track in animation.nla_tracks for strip in track.strips
               if strip.action == action and strip.action_slot]
    last_used = [slot for slot in slots if slot.identifier == animation.last_slot_identifier]
    return next(iter(stashed + named + last_used), None)


def play(owner: Any, action: Any) -> None:
    slot = own_slot(owner, action)
    animation = owner.animation_data or owner.animation_data_create()
    animation.action = action
    if VERSION >= (4, 4, 0):
        animation.action_slot = (
            slot or animation.action_slot or next(iter(animation.action_suitable_slots), None))


def curves(action: Any, owner: Any = None) -> list[Any]:
    """All of an action's, or those that are for `owner`."""
    if VERSION < (4, 4, 0):
        return list(action.fcurves)
    slot = owner and own_slot(owner, action)
    return [curve for layer in action.layers for strip in layer.strips for bag in strip.channelbags
            if not slot or bag.slot == slot for curve in bag.fcurves]


def write_png(settings: Any) -> None:
    if VERSION >= (5, 0, 0):
        settings.media_type = "IMAGE"
    settings.file_format = "PNG"
