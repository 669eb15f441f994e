"""The colours that the species share.

Each ramp leans to violet in the shade and to yellow in the light, which gives form with only four
steps. Fleshes stay in the middle values so that bone reads above them and cavities below.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Material:
    name: str
    shades: str  # four sRGB colours, darkest first
    weight: float = 1.0  # its vote when samples become a pixel; thin features need more

    def linear_color(self) -> tuple[float, ...]:
        """The third shade as linear RGBA: the material's colour outside the toon look."""
        encoded = [byte / 255 for byte in bytes.fromhex(self.shades.split()[2][1:])]
        return (*(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in encoded), 1)


FLESH_GREEN = Material("flesh_green", "#2c3d40 #47634f #70905f #a3b97a")
FLESH_RED = Material("flesh_red", "#4a1830 #86283a #bf4a3e #e8825a")
FLESH_OCHRE = Material("flesh_ochre", "#4a3436 #7d5a3e #b08a4c #dcbb6e")
FLESH_VIOLET = Material("flesh_violet", "#35264a #5c3f6b #8a6090 #bb8fae")
FLESH_BLUE = Material("flesh_blue", "#1d2547 #2c4870 #44769a #78aebd")
FLESH_PALE = Material("flesh_pale", "#59405a #926a78 #c49b94 #e8c9b0")

BONE = Material("bone", "#80695f #bba586 #e5d6ac #fff8dc", 1.4)
GORE = Material("gore", "#470f26 #7d172c #b52a34 #e2564a", 1.1)
CAVITY = Material("cavity", "#150a16 #200c1b #2e1020 #421526", 1.2)
CHITIN = Material("chitin", "#191626 #2b2740 #45405e #6f6a88")
IRON = Material("iron", "#2b3147 #505d78 #8496ad #d0e0e8", 1.3)
RUST = Material("rust", "#42201f #733620 #a85a28 #d68c40", 1.2)
CLOTH = Material("cloth", "#241c2b #3d2d38 #5c4444 #80624f")
GLAND = Material("gland", "#2f6038 #58a034 #9cd63c #e4fa7c")

GLOW_AMBER = Material("glow_amber", "#ff9c24 #ffbe36 #ffe058 #fff8a8", 3)
GLOW_RED = Material("glow_red", "#e82828 #ff4430 #ff7044 #ffb078", 3)
GLOW_GREEN = Material("glow_green", "#7ce02c #a4f53c #ccff60 #f4ffb0", 3)
GLOW_CYAN = Material("glow_cyan", "#28c0dc #48e4ec #8cfaf0 #d8fff8", 3)
