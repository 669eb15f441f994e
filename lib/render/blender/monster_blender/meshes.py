"""Reads the triangles of the scene as it is posed now. raster/poses.h describes the arrays."""

from dataclasses import dataclass
from typing import Any, Iterator

import bpy
import numpy
from mathutils import Matrix

from . import compat, images, limits
from .materials import Materials
from .nodes import Lookup

Array = Any


def read(items: Any, name: str, dtype: Any, *shape: int) -> Array:
    values = numpy.empty((len(items), *shape), dtype)
    items.foreach_get(name, values.reshape(-1))
    return values


def uvs_of(mesh: Any, lookup: Lookup) -> Array:
    layer = mesh.uv_layers.get(lookup.uv_map) or next(
        (layer for layer in mesh.uv_layers if layer.active_render), mesh.uv_layers[0])
    matrix = numpy.array(lookup.transform, numpy.float32)
    uvs = read(layer.data, "uv", numpy.float32, 2) @ matrix[:2, :2].T + matrix[:2, 3]
    return uvs / images.tile_counts(lookup.image)


def colors_of(mesh: Any, name: str, vertex_of_corner: Array) -> Array:
    layers = mesh.color_attributes
    layer = layers.get(name) or layers[max(layers.render_color_index, 0)]
    colors = images.to_bytes(images.to_srgb(read(layer.data, "color", numpy.float32, 4)))
    return colors[vertex_of_corner] if layer.domain == "POINT" else colors


@dataclass
class Skin:
    """What a mesh keeps from pose to pose. So a quad keeps its diagonal too, and cannot flicker."""
    vertex_of_corner: Array
    corners: Array  # the rest is by triangle
    materials: Array
    uvs: Array
    colors: Array

    @staticmethod
    def of(item: Any, vertex_of_corner: Array, materials: Materials) -> "Skin":
        mesh = item.data
        mesh.calc_loop_triangles()
        corners = read(mesh.loop_triangles, "loops", numpy.int32, 3)
        offered = [slot.material and slot.material.original
                   for slot in item.material_slots] or [None]
        slots = read(mesh.loop_triangles, "material_index", numpy.int32).clip(0, len(offered) - 1)
        numbers = numpy.zeros(len(corners), numpy.uint16)
        uvs = numpy.zeros((len(corners), 3, 2), numpy.float32)
        colors = numpy.full((len(corners), 3, 4), 255, numpy.uint8)
        drawn = numpy.ones(len(corners), bool)
        for slot in numpy.unique(slots):
            own = slots == slot
            numbers[own], paint = materials.of(offered[slot], len(mesh.uv_layers) > 0,
                                               len(mesh.color_attributes) > 0)
            drawn[own] = not paint.invisible
            lookup = paint.any_lookup
            if lookup and mesh.uv_layers:
                uvs[own] = uvs_of(mesh, lookup)[corners[own]]
            if paint.attribute is not None:
                colors[own] = colors_of(mesh, paint.attribute, vertex_of_corner)[corners[own]]
        return Skin(vertex_of_corner, corners[drawn], numbers[drawn], uvs[drawn], colors[drawn])


def instances() -> Iterator[Any]:
    """Curves, text and the like come as meshes too. Each lasts only until the next."""
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        item = instance.object
        hidden = item.hide_render or (instance.parent and instance.parent.hide_render)
        if item.type == "MESH" and instance.show_self and item.visible_camera and not hidden:
            yield instance


class Reader:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.skins: dict[Any, Skin] = {}

    def part(self, key: Any, item: Any, world: Matrix) -> dict[str, Array]:
        mesh = item.data
        vertex_of_corner = read(mesh.loops, "vertex_index", numpy.int32)
        if key not in self.skins or not numpy.array_equal(self.skins[key].vertex_of_corner,
                                                          vertex_of_corner):
            self.skins[key] = Skin.of(item, vertex_of_corner, self.materials)
        skin = self.skins[key]
        matrix = numpy.array(world, numpy.float32)
        normals = read(*compat.corner_normals(mesh), numpy.float32, 3) @ numpy.array(
            world.to_3x3().inverted_safe(), numpy.float32)
        lengths = numpy.sqrt(numpy.einsum("ij,ij->i", normals, normals))
        normals *= 127 / numpy.maximum(lengths, 1e-30)[:, None]
        winding = numpy.s_[:, ::-1] if world.is_negative else numpy.s_[:]
        corners = skin.corners[winding]
        return {"positions": read(mesh.vertices, "co", numpy.float32, 3) @ matrix[:3, :3].T
                + matrix[:3, 3],
                "triangles": vertex_of_corner.take(corners),
                "normals": normals.round().astype(numpy.int8).take(corners, axis=0),
                "materials": skin.materials,
                "uvs": skin.uvs[winding], "colors": skin.colors[winding]}

    def pose(self) -> dict[str, Array]:
        """The arrays of all parts together. It is empty if there is no part."""
        parts, triangles = {}, 0
        for instance in instances():
            item = instance.object
            triangles += len(item.data.loops) - 2 * len(item.data.polygons)
            limits.check_triangles(triangles)
            key = (instance.parent.name if instance.parent else "", item.name,
                   tuple(instance.persistent_id))
            parts[key] = self.part(key, item, instance.matrix_world)
        ordered, vertices = [parts[key] for key in sorted(parts)], 0
        for part in ordered:
            part["triangles"] += vertices
            vertices += len(part["positions"])
        return {name: numpy.concatenate([part[name] for part in ordered])
                for name in (ordered[0] if ordered else ())}
