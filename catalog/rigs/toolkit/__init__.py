"""What the species are built from. docs/guide/rigs.md is the manual.

Metres, Z up, the origin on the floor. A creature faces -Y, so its left is +X.
"""

from . import palette
from .curves import ease_in, ease_out, keys, linear, path, smooth, wave
from .gait import Step, step
from .palette import Material
from .pose import Pose
from .rig import Rig
from .shapes import Shape, blade, box, ellipsoid, spike, tube
from .space import BACK, DOWN, FORWARD, LEFT, RIGHT, SIDES, UP, Point, Side, mix, vec

__all__ = [
    "BACK", "DOWN", "FORWARD", "LEFT", "RIGHT", "SIDES", "UP",
    "Material", "Point", "Pose", "Rig", "Shape", "Side", "Step",
    "blade", "box", "ease_in", "ease_out", "ellipsoid", "keys", "linear", "mix", "palette",
    "path", "smooth", "spike", "step", "tube", "vec", "wave",
]
