"""A shape as a piece of a creature: coloured, and hung on bones."""

from __future__ import annotations

from typing import Callable, Sequence

from mathutils import Vector

from .palette import Material
from .shapes import Shape


class Part:
    def __init__(self, shape: Shape, material: Material, bones: Sequence[str]) -> None:
        self.shape = shape
        self.bones = bones
        self.face_materials = [material] * len(shape.faces)

    def paint(self, material: Material, where: Callable[[Vector], bool]) -> Part:
        """Recolours the faces whose centres pass `where`: a wound, a stripe, a pale belly."""
        for index, face in enumerate(self.shape.faces):
            if where(sum((self.shape.vertices[i] for i in face), Vector()) / len(face)):
                self.face_materials[index] = material
        return self
