"""Sets up what a render's pixels mean: data for the toon look, or light for the lit one."""

import re
from typing import Any, Optional

import bpy
import numpy
from mathutils import Vector

from . import compat, model
from .job import Job, Refusal
from .studio import Studio

# Toward the light: from the upper left, and a little in front.
LIGHT = Vector((-0.45, -0.55, 0.7)).normalized()
MAX_MATERIALS = 256
LIT_SAMPLES = 8  # and 16 times as many in a finished pixel


def to_srgb(linear: float) -> float:
    return 12.92 * linear if linear <= 0.0031308 else float(1.055 * linear ** (1 / 2.4) - 0.055)


def base_color(material: Any) -> list[float]:
    """In sRGB from 0 to 1. A texture counts as its average."""
    color = material.diffuse_color
    nodes = material.node_tree.nodes if compat.uses_nodes(material) else []
    for shader in (node for node in nodes if node.type == "BSDF_PRINCIPLED"):
        socket = shader.inputs["Base Color"]
        color = socket.default_value
        image = getattr(socket.links[0].from_node, "image", None) if socket.links else None
        if image:
            model.check_texture(image)
        if image and len(image.pixels):
            texels = numpy.empty(len(image.pixels), numpy.float32)
            image.pixels.foreach_get(texels)
            color = texels.reshape(-1, image.channels).mean(axis=0).tolist()
            if not image.is_float:
                return list(color[:3])
    return [to_srgb(channel) for channel in color[:3]]


def own_shades(material: Any) -> Optional[list[int]]:
    text = material.get("toon_shades")
    if text is None:
        return None
    if not re.fullmatch(r"(\s*#[0-9a-fA-F]{6}){4}\s*", str(text)):
        raise Refusal(f"`toon_shades` of the material {material.name} is `{text}`",
                      "write four colours, darkest first: #301820 #603030 #a06050 #e0b090")
    return [int(shade, 16) for shade in text.split("#")[1:]]


def describe(material: Any) -> dict[str, Any]:
    weight = material.get("toon_weight", 1)
    if not isinstance(weight, (int, float)) or not 0 < weight < 1000:
        raise Refusal(f"`toon_weight` of the material {material.name} is `{weight}`",
                      "make it a number over 0; 1 is ordinary, and 3 keeps an eye in sight")
    channels = bytes(round(min(max(channel, 0), 1) * 255) for channel in base_color(material))
    return {"color": int.from_bytes(channels, "big"), "shades": own_shades(material),
            "weight": weight}


def data_material(job: Job, studio: Studio, index: int) -> Any:
    """Emits half-Lambert light as red, `index` as green and depth as blue."""
    material = bpy.data.materials.new("data")
    compat.stop_lighting_others(material)
    tree = compat.node_tree(material)
    tree.nodes.clear()

    def node(kind: str, operation: Optional[str], *inputs: Any) -> Any:
        made = tree.nodes.new(f"ShaderNode{kind}")
        if operation:
            made.operation = operation
        for socket, value in zip(made.inputs, inputs):
            if isinstance(value, bpy.types.NodeSocket):
                tree.links.new(value, socket)
            else:
                socket.default_value = value
        return made.outputs

    def about_half(vector: Any, axis: Vector) -> Any:
        return node("Math", "ADD", node("VectorMath", "DOT_PRODUCT", vector, axis)["Value"], 0.5)[0]

    geometry = node("NewGeometry", None)
    light = about_half(geometry["Normal"], LIGHT / 2)
    range_m = job.depth_range_px / job.pixels_per_meter
    depth = about_half(geometry["Position"], studio.away / range_m)
    color = node("CombineXYZ", None, light, index / 255, depth)[0]
    node("OutputMaterial", None, node("Emission", None, color)[0])
    return material


def apply_toon(job: Job, studio: Studio) -> list[dict[str, Any]]:
    plain = bpy.data.materials.new("plain")
    # Not only the studio's objects: those may hold instances of others.
    bodies = [item for item in bpy.data.objects if hasattr(item.data, "materials")]
    for item in bodies:
        if not item.material_slots:
            item.data.materials.append(plain)
    slots = [(slot, slot.material or plain) for item in bodies for slot in item.material_slots]
    materials = sorted({material for _, material in slots}, key=lambda material: str(material.name))
    if len(materials) > MAX_MATERIALS:
        raise Refusal(f"the model has {len(materials)} materials, and the limit is {MAX_MATERIALS}",
                      "merge some, or set `look: lit`")
    stand_ins = {material: data_material(job, studio, index)
                 for index, material in enumerate(materials)}
    for slot, material in slots:
        slot.material = stand_ins[material]
    studio.scene.view_settings.view_transform = "Raw"
    studio.scene.cycles.samples = 1
    studio.scene.cycles.max_bounces = 0
    return [describe(material) for material in materials]


def apply_lit(studio: Studio) -> None:
    for image in bpy.data.images:
        if image.users:
            model.check_texture(image)
    scene = studio.scene
    sun = studio.add(bpy.data.lights.new("sun", "SUN"))
    sun.data.energy = 3.3
    sun.rotation_euler = LIGHT.to_track_quat("Z", "Y").to_euler()
    scene.world = bpy.data.worlds.new("sky")
    sky = next(node for node in compat.node_tree(scene.world).nodes if node.type == "BACKGROUND")
    # Dim and cool: at a sprite's size, only strong shadows show form.
    sky.inputs["Color"].default_value = (0.18, 0.18, 0.26, 1)
    scene.view_settings.view_transform = "Standard"
    scene.cycles.samples = LIT_SAMPLES
    scene.cycles.max_bounces = 2


def apply(job: Job, studio: Studio) -> list[dict[str, Any]]:
    """Returns the materials that the toon look's green channel counts."""
    if job.look == "toon":
        return apply_toon(job, studio)
    apply_lit(studio)
    return []
