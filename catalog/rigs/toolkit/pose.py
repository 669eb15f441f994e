"""One instant of a clip, stated in the creature's axes whichever way each bone points."""

from __future__ import annotations

from math import sqrt

from mathutils import Matrix, Quaternion, Vector

from .skeleton import Skeleton
from .space import Point, rotation


class Pose:
    """Starts at rest. `turn`, `move` and `scale` add up, and children follow their parents.

    `reach`, `aim`, `orient` and `where` work in the scene's space from the pose so far, so they
    come after the body is posed.
    """

    def __init__(self, skeleton: Skeleton) -> None:
        self._skeleton = skeleton
        self._turns = {name: Quaternion() for name in skeleton}
        self._moves = {name: Vector() for name in skeleton}
        self._scales = {name: Vector((1, 1, 1)) for name in skeleton}

    def turn(self, bone: str, pitch: float = 0, roll: float = 0, yaw: float = 0) -> None:
        """About the bone's head, in degrees; `space.rotation` gives the signs."""
        name = self._skeleton[bone].name
        self._turns[name] = rotation(pitch, roll, yaw) @ self._turns[name]

    def move(self, bone: str, offset: Point) -> None:
        self._moves[self._skeleton[bone].name] += Vector(offset)

    def scale(self, bone: str, girth: float, length: float | None = None) -> None:
        """About the bone's head. Only a bone without children may have a `length` of its own."""
        length = girth if length is None else length
        if length != girth and any(other.parent == bone for other in self._skeleton.values()):
            raise ValueError(f"'{bone}' has children, which an uneven scale would shear")
        # Zero would leave a matrix that exporters cannot take apart.
        factors = Vector([max(factor, 1e-3) for factor in (girth, length, girth)])
        self._scales[self._skeleton[bone].name] *= factors

    def where(self, bone: str, point: Point | None = None) -> Vector:
        """Where the bone has carried a point of the resting creature; by default, its tail."""
        return self._carry(bone) @ (self._skeleton[bone].tail if point is None else Vector(point))

    def orient(self, bone: str, pitch: float = 0, roll: float = 0, yaw: float = 0) -> None:
        """As `turn`, but from rest whatever the parents do: with no angles, a foot stays flat."""
        self._set_in_scene(bone, rotation(pitch, roll, yaw))

    def aim(self, bone: str, target: Point) -> None:
        """Points the bone at `target` by the shortest turn."""
        head = self.where(bone, self._skeleton[bone].head)
        swing = (self.where(bone) - head).rotation_difference(Vector(target) - head)
        self._set_in_scene(bone, swing @ self._carry(bone).to_quaternion())

    def reach(self, upper: str, lower: str, target: Point, pole: Point | None = None) -> None:
        """Puts the tail of `lower` on `target`, or as near as the limb is long.

        The joint bends towards the direction `pole`; by default, the way it bends at rest.
        """
        first, second = self._skeleton[upper], self._skeleton[lower]
        rest_hinge = first.span.cross(second.span)
        if rest_hinge.length < 1e-5:
            raise ValueError(f"'{upper}' and '{lower}' are in line at rest; bend their joint")
        carry = self._carry(upper)
        start = carry @ first.head
        a, b = (bone.span.length * carry.median_scale for bone in (first, second))
        gap = Vector(target) - start
        axis = gap.normalized()
        distance = min(max(gap.length, abs(a - b) + 1e-3), a + b - 1e-3)
        if pole is None:
            # Swinging the resting hinge with the limb leaves no target at which the joint flips.
            body = self._carry(first.parent).to_quaternion()
            swing = (body @ (second.tail - first.head)).rotation_difference(axis)
            hinge = swing @ body @ rest_hinge
        else:
            hinge = Vector(pole).cross(axis)
        along = (a * a - b * b + distance * distance) / (2 * distance)
        joint = axis * along + axis.cross(hinge).normalized() * sqrt(max(0, a * a - along * along))
        for bone, span in ((first, joint), (second, axis * distance - joint)):
            turn = _frame(span, hinge) @ _frame(bone.span, rest_hinge).inverted()
            self._set_in_scene(bone.name, turn)

    def channels(self, bone: str, rest: Quaternion) -> tuple[Vector, Quaternion, Vector]:
        """Location, rotation and scale in the axes of a bone whose resting attitude is `rest`."""
        to_bone = rest.inverted()
        return to_bone @ self._moves[bone], to_bone @ self._turns[bone] @ rest, self._scales[bone]

    def _carry(self, name: str | None) -> Matrix:
        """Takes points from the resting creature to the posed one."""
        if name is None:
            return Matrix()
        bone = self._skeleton[name]
        girth, length, _ = self._scales[name]
        size = Matrix.Scale(girth, 4) @ Matrix.Scale(length / girth, 4, bone.span.normalized())
        own = Matrix.LocRotScale(bone.head + self._moves[name], self._turns[name], None)
        return self._carry(bone.parent) @ own @ size @ Matrix.Translation(-bone.head)

    def _set_in_scene(self, bone: str, turn: Quaternion) -> None:
        inherited = self._carry(self._skeleton[bone].parent).to_quaternion()
        self._turns[bone] = inherited.inverted() @ turn


def _frame(span: Vector, hinge: Vector) -> Quaternion:
    x, y = hinge.normalized(), span.normalized()
    return Matrix((x, y, x.cross(y))).transposed().to_quaternion()
