"""Reads a material's nodes as a colour times a texture times vertex colours, cut out by a texture.

It may glow too. Other nodes are passed through as if they did nothing.
"""

from dataclasses import dataclass, replace
from typing import Any, Optional

import numpy
from mathutils import Matrix

from . import compat

# Shaders that only add a shine or a glow to another.
FINISHES = ("BSDF_GLOSSY", "BSDF_ANISOTROPIC", "EMISSION")


@dataclass(frozen=True)
class Wire:
    """An input socket, and the group nodes that it lies within."""
    socket: Any
    groups: tuple[Any, ...] = ()

    def beside(self, socket: Any) -> "Wire":
        return Wire(socket, self.groups)

    def source(self) -> "Wire":
        """The output of the node that feeds it or, with none, the input that has its value."""
        links = [link for link in self.socket.links if not link.is_muted]
        if not links:
            return self
        node, output = links[0].from_node, links[0].from_socket
        place = list(node.outputs).index(output)
        if node.type == "REROUTE":
            return self.beside(node.inputs[0]).source()
        if node.type == "GROUP_INPUT" and self.groups:
            return Wire(self.groups[-1].inputs[place], self.groups[:-1]).source()
        for inner in node.node_tree.nodes if node.type == "GROUP" and node.node_tree else ():
            if inner.type == "GROUP_OUTPUT" and inner.is_active_output:
                return Wire(inner.inputs[place], (*self.groups, node)).source()
        return self.beside(output)

    @property
    def kind(self) -> str:
        return str(self.socket.node.type) if self.socket.is_output else "CONSTANT"

    def inputs(self, *types: str) -> list["Wire"]:
        """The sources of its node's inputs, or of those of these types."""
        return [self.beside(socket).source() for socket in self.socket.node.inputs
                if socket.enabled and (not types or socket.type in types)]

    def input(self, name: str) -> "Wire":
        return self.beside(self.socket.node.inputs[name]).source()

    def first_fed(self, *types: str) -> Optional["Wire"]:
        return next((wire for wire in self.inputs(*types) if wire.kind != "CONSTANT"), None)


@dataclass(frozen=True)
class Lookup:
    """A texture, and where on it a corner of a face lies."""
    image: Any
    repeats: bool
    uv_map: str = ""  # or the mesh's default one
    transform: Any = None  # a matrix


@dataclass(frozen=True)
class CutOut:
    lookup: Lookup
    channel: int
    cutoff: Optional[float] = None
    inverted: bool = False


@dataclass(frozen=True)
class Paint:
    factor: tuple[float, ...] = (1, 1, 1)  # linear
    lookup: Optional[Lookup] = None
    attribute: Optional[str] = None  # of the vertex colours; "" is the mesh's default one
    cut_out: Optional[CutOut] = None
    glow: Optional["Paint"] = None
    is_all_glow: bool = False
    invisible: bool = False

    @property
    def is_flat(self) -> bool:
        return not self.lookup and self.attribute is None

    @property
    def any_lookup(self) -> Optional[Lookup]:
        """All of a material's textures are taken to lie on the mesh as this one does."""
        return (self.lookup or (self.cut_out.lookup if self.cut_out else None)
                or (self.glow.lookup if self.glow else None))

    def times(self, other: "Paint") -> "Paint":
        return Paint(tuple(a * b for a, b in zip(self.factor, other.factor)),
                     self.lookup or other.lookup,
                     other.attribute if self.attribute is None else self.attribute)


def lookup_of(texture: Wire) -> Lookup:
    node = texture.socket.node
    uv_map, transform = "", Matrix()
    wire: Optional[Wire] = texture.input("Vector")
    while wire and wire.kind != "CONSTANT":
        step = wire.socket.node
        if wire.kind == "MAPPING":
            location, rotation, scale = (step.inputs[name].default_value
                                         for name in ("Location", "Rotation", "Scale"))
            matrix = Matrix.LocRotScale(location, rotation, scale)
            transform @= matrix.inverted_safe() if step.vector_type == "TEXTURE" else matrix
        uv_map = getattr(step, "uv_map", uv_map)
        wire = wire.first_fed()
    return Lookup(node.image, node.extension == "REPEAT", uv_map, transform)


def mix_of(wire: Wire) -> Paint:
    share = wire.inputs("VALUE")[0]
    amount = share.socket.default_value if share.kind == "CONSTANT" else 0.5
    first, second = (color_of(each) for each in wire.inputs("RGBA"))
    how = wire.socket.node.blend_type
    if how == "MULTIPLY" and amount >= 0.5:
        return first.times(second)
    if how == "MIX" and first.is_flat and second.is_flat:
        return Paint(tuple(a + (b - a) * amount for a, b in zip(first.factor, second.factor)))
    return second if how == "MIX" and (amount > 0.5 or (amount == 0.5 and first.is_flat)) else first


def color_of(wire: Wire) -> Paint:
    node = wire.socket.node
    if wire.kind in ("CONSTANT", "RGB", "VALUE"):
        return Paint(tuple(numpy.resize(wire.socket.default_value, 3).tolist()))
    if wire.kind == "TEX_IMAGE" and node.image:
        return Paint(lookup=lookup_of(wire))
    if wire.kind in ("VERTEX_COLOR", "ATTRIBUTE"):
        return Paint(attribute=getattr(node, "layer_name", getattr(node, "attribute_name", "")))
    if wire.kind == "VALTORGB":
        return Paint(tuple(node.color_ramp.evaluate(0.5)[:3]))
    if wire.kind in ("MIX", "MIX_RGB") and len(wire.inputs("RGBA")) == 2:
        return mix_of(wire)
    inner = wire.first_fed("RGBA") or next(iter(wire.inputs("RGBA")), None)
    return color_of(inner) if inner else Paint((0.8, 0.8, 0.8))


def cut_out_of(wire: Wire) -> Optional[CutOut]:
    if wire.kind == "TEX_IMAGE" and wire.socket.node.image:
        return CutOut(lookup_of(wire), 3 if wire.socket.name == "Alpha" else 1)
    fed = wire.inputs() if wire.kind != "CONSTANT" else []
    place, found = next(((place, found) for place, each in enumerate(fed)
                         if (found := cut_out_of(each))), (0, None))
    if not found:
        return None
    operation = getattr(wire.socket.node, "operation", wire.kind)
    if operation in ("LESS_THAN", "GREATER_THAN") and fed[1].kind == "CONSTANT":
        found = replace(found, cutoff=fed[1].socket.default_value)
    inverts = operation in ("LESS_THAN", "INVERT") or (operation == "SUBTRACT" and place == 1)
    return replace(found, inverted=found.inverted != inverts)


def principled(wire: Wire) -> Paint:
    paint, alpha = color_of(wire.input("Base Color")), wire.input("Alpha")
    glow = color_of(wire.input(compat.EMISSION_COLOR)).times(
        Paint((min(wire.socket.node.inputs["Emission Strength"].default_value, 1),) * 3))
    return replace(paint, glow=glow if max(glow.factor) > 0 and glow.attribute is None else None,
                   cut_out=cut_out_of(alpha),
                   invisible=alpha.kind == "CONSTANT" and alpha.socket.default_value == 0)


def blend_of(wire: Wire) -> Optional[Paint]:
    """Of two shaders, the one that counts most. A transparent one cuts the other out."""
    shaders, share = wire.inputs("SHADER"), next(iter(wire.inputs("VALUE")), None)
    for side in (0, 1):
        if shaders[side].kind == "BSDF_TRANSPARENT" and (paint := shader_of(shaders[1 - side])):
            cut_out = share and cut_out_of(share)
            return replace(paint, cut_out=replace(cut_out, inverted=cut_out.inverted != side)
                           ) if cut_out else paint
    if share and share.kind == "CONSTANT" and share.socket.default_value > 0.5:
        shaders.reverse()
    shaders.sort(key=lambda shader: shader.kind in FINISHES)
    return shader_of(shaders[0]) or shader_of(shaders[1])


def shader_of(wire: Wire) -> Optional[Paint]:
    if wire.kind == "CONSTANT":
        return None
    if wire.kind == "BSDF_PRINCIPLED":
        return principled(wire)
    if wire.kind in ("MIX_SHADER", "ADD_SHADER"):
        return blend_of(wire)
    if wire.socket.type != "SHADER":
        return color_of(wire)
    colors = wire.inputs("RGBA")
    return replace(color_of(colors[0]), is_all_glow=wire.kind == "EMISSION",
                   invisible=wire.kind == "BSDF_TRANSPARENT") if colors else None


def paint_of(material: Any) -> Paint:
    output = material.node_tree.get_output_node("CYCLES") if compat.uses_nodes(material) else None
    paint = shader_of(Wire(output.inputs["Surface"]).source()) if output else None
    return paint or Paint(tuple(material.diffuse_color[:3]))
