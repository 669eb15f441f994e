"""The list of materials that the poses refer to, each as the toon look needs it."""

import re
from dataclasses import replace
from typing import Any, Optional

import numpy

from . import compat, images, limits, nodes
from .blobs import Blobs
from .images import Floats
from .job import Refusal
from .nodes import Paint

DEFAULT_GREY = 0.8
# A material that blends is drawn from this share of its greatest alpha, so a gauzy wing shows.
BLENDED_CUTOFF = 0.3


def own_shades(material: Any) -> Optional[list[int]]:
    text = material.get("toon_shades")
    if text is None:
        return None
    if not re.fullmatch(r"(\s*#[0-9a-fA-F]{6}){4}\s*", str(text)):
        raise Refusal(f"`toon_shades` of the material {material.name} is `{text}`",
                      "write four colours, darkest first: #301820 #603030 #a06050 #e0b090")
    return [int(shade, 16) for shade in text.split("#")[1:]]


def own_weight(material: Any) -> float:
    weight = material.get("toon_weight", 1)
    if not isinstance(weight, (int, float)) or not 0 < weight < 1000:
        raise Refusal(f"`toon_weight` of the material {material.name} is `{weight}`",
                      "use a number over 0; 1 is normal, and 3 keeps small details visible")
    return weight


def packed(srgb: Any) -> int:
    return int.from_bytes(images.to_bytes(srgb).tobytes(), "big")


class Materials:
    def __init__(self, blobs: Blobs, from_fbx: bool) -> None:
        self.blobs = blobs
        self.from_fbx = from_fbx
        self.described: list[dict[str, Any]] = []
        self.known: dict[tuple[Any, bool, bool], tuple[int, Paint]] = {}
        self.texels: dict[Any, Floats] = {}
        # The lit look does not need what failed, so the driver decides whether that matters.
        self.fault: Optional[Refusal] = None

    def of(self, material: Any, has_uvs: bool, has_colors: bool) -> tuple[int, Paint]:
        """Its place in the list. `material` may be None."""
        key = material, has_uvs, has_colors
        if key not in self.known:
            paint = nodes.paint_of(material) if material else Paint((DEFAULT_GREY,) * 3)
            # Here nothing can say that vertex colours are meant, but for the lack of any other.
            if (has_colors and (self.from_fbx or not material) and paint.is_flat
                    and min(paint.factor) >= DEFAULT_GREY - 0.01):
                paint = Paint(attribute="")
            if not has_colors:
                paint = replace(paint, attribute=None)
            self.known[key] = len(self.described), paint
            limits.check_materials(len(self.known))
            try:
                found = self.describe(material, paint, has_uvs)
            except Refusal as refusal:
                self.fault = self.fault or refusal
                found = {"color": 0, "weight": 1}
            self.described.append({"name": material.name if material else "", **found})
        return self.known[key]

    def texels_of(self, image: Any) -> Floats:
        if image not in self.texels:
            self.texels[image] = images.texels_of(image)
        return self.texels[image]

    def colors_of(self, paint: Paint) -> Floats:
        """Linear. A flat colour is one texel."""
        texels = (self.texels_of(paint.lookup.image)[..., :3] if paint.lookup
                  else numpy.ones((1, 1, 3)))
        colors: Floats = (images.to_linear(texels) * paint.factor).astype(numpy.float32)
        return colors

    def texture_of(self, paint: Paint) -> Floats:
        """Its colour, with its glow laid over that, and its alpha."""
        cut_out = paint.cut_out
        layers = [self.colors_of(paint), self.colors_of(paint.glow or Paint((0, 0, 0))),
                  self.texels_of(cut_out.lookup.image)[..., cut_out.channel, None] if cut_out
                  else numpy.ones((1, 1, 1), numpy.float32)]
        height, width = numpy.max([layer.shape[:2] for layer in layers], axis=0)
        color, glow, alpha = (images.resized(layer, height, width) for layer in layers)
        if paint.glow:
            color = color * (1 - glow.max(axis=2, keepdims=True).clip(0, 1)) + glow
        return numpy.dstack([images.to_srgb(color),
                             1 - alpha if cut_out and cut_out.inverted else alpha])

    def describe(self, material: Any, paint: Paint, has_uvs: bool) -> dict[str, Any]:
        texels = self.texture_of(paint)
        found: dict[str, Any] = {
            "color": packed(texels[..., :3].mean(axis=(0, 1), dtype=numpy.float64)),
            "vertex_colors": paint.attribute is not None,
            "shades": material and own_shades(material),
            "weight": own_weight(material) if material else 1}
        if paint.any_lookup and has_uvs:
            cutoff = paint.cut_out and (paint.cut_out.cutoff or compat.alpha_cutoff(material)
                                        or BLENDED_CUTOFF * float(texels[..., 3].max()))
            found["texture"] = {
                "texels": self.blobs.add(images.to_bytes(texels)), "width": texels.shape[1],
                "repeats": paint.any_lookup.repeats,
                "cutoff": max(round(255 * (cutoff or 0)), bool(paint.cut_out))}
        if glow := paint if paint.is_all_glow else paint.glow:
            found.update(self.describe_glow(glow, found.get("texture"), texels.shape[0]))
        return found

    def describe_glow(self, glow: Paint, texture: Optional[dict[str, Any]],
                      height: int) -> dict[str, Any]:
        colors = images.to_srgb(self.colors_of(glow))
        if not (glow.lookup and texture):
            return {"glow": packed(colors.mean(axis=(0, 1), dtype=numpy.float64))}
        colors = images.resized(colors, height, texture["width"])
        texels = images.to_bytes(numpy.dstack([colors, numpy.ones(colors.shape[:2])]))
        return {"glow_texture": {**texture, "texels": self.blobs.add(texels), "cutoff": 0}}
