"""Makes Blender's armature, mesh and materials."""

from __future__ import annotations

from typing import Sequence

import bpy

from .palette import Material
from .part import Part
from .skeleton import Skeleton


def make_armature(name: str, skeleton: Skeleton) -> bpy.types.Object:
    armature = _link(name, bpy.data.armatures.new(name))
    armature.show_in_front = True
    armature.data.display_type = "STICK"
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    for bone in skeleton.values():
        made = armature.data.edit_bones.new(bone.name)
        made.head, made.tail = bone.head, bone.tail
        if bone.parent:
            made.parent = armature.data.edit_bones[bone.parent]
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def make_body(armature: bpy.types.Object, skeleton: Skeleton, parts: Sequence[Part]) -> None:
    """One mesh for all parts, which renders faster than an object for each."""
    name = f"{armature.name}_body"
    body = _link(name, _make_mesh(name, parts))
    body.parent = armature
    body.modifiers.new("Armature", "ARMATURE").object = armature
    groups = {bone: body.vertex_groups.new(name=bone) for bone in skeleton}
    vertices = ((vertex, part.bones) for part in parts for vertex in part.shape.vertices)
    for index, (vertex, bones) in enumerate(vertices):
        weights = skeleton.weights(vertex, bones) if len(bones) > 1 else {bones[0]: 1.0}
        for bone, weight in weights.items():
            groups[bone].add([index], weight, "REPLACE")


def _make_mesh(name: str, parts: Sequence[Part]) -> bpy.types.Mesh:
    vertices: list[Sequence[float]] = []
    faces: list[list[int]] = []
    for part in parts:
        faces += [[len(vertices) + index for index in face] for face in part.shape.faces]
        vertices += part.shape.vertices
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(vertices, [], faces)

    painted = [material for part in parts for material in part.face_materials]
    slots = {material: slot for slot, material in enumerate(dict.fromkeys(painted))}
    for material in slots:
        mesh.materials.append(_make_material(material))
    mesh.polygons.foreach_set("material_index", [slots[material] for material in painted])
    mesh.polygons.foreach_set("use_smooth", [p.shape.smooth for p in parts for _ in p.shape.faces])
    mesh.update()
    return mesh


def _make_material(material: Material) -> bpy.types.Material:
    made = bpy.data.materials.new(material.name)
    made.diffuse_color = material.linear_color()
    if made.node_tree:  # from Blender 5.0, where a render no longer takes `diffuse_color`
        for shader in (node for node in made.node_tree.nodes if node.type == "BSDF_PRINCIPLED"):
            shader.inputs["Base Color"].default_value = material.linear_color()
    made["toon_shades"] = material.shades
    made["toon_weight"] = float(material.weight)
    return made


def _link(name: str, data: bpy.types.ID) -> bpy.types.Object:
    made = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(made)
    return made
