"""What the two drawing scripts share: a picture with hard pixels, and ways to shade it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageDraw

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def shade(ramp: Sequence[str], level: float, x: int, y: int, dither: float = 0.5) -> str:
    """The ramp's colour at `level`; `dither` is the share of each step that mixes with the next."""
    step = round(level + ((BAYER[y % 4][x % 4] + 0.5) / 16 - 0.5) * dither)
    return ramp[max(0, min(len(ramp) - 1, step))]


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.image = Image.new("RGBA", (width, height))
        self.pen = ImageDraw.Draw(self.image)

    def pixels(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def dot(self, x: int, y: int, color: str) -> None:
        """Wraps at the sides, so that a strip joins a copy of itself."""
        self.pen.point((x % self.width, y), color)

    def box(self, x: int, y: int, width: int, height: int, color: str) -> None:
        for column in range(x, x + width):
            for row in range(y, y + height):
                self.dot(column, row, color)

    def darken(self, x: int, y: int, width: int, height: int, alpha: int) -> None:
        self.image.alpha_composite(Image.new("RGBA", (width, height), (13, 9, 24, alpha)), (x, y))

    def outlined(self) -> Canvas:
        """Adds the monsters' dark outline, for which the drawing must leave a pixel's margin."""
        result = Canvas(self.width, self.height)
        for x, y in self.pixels():
            if self.image.getpixel((x, y))[3] == 255:
                result.pen.line((x - 1, y, x + 1, y), "#150f20")
                result.pen.line((x, y - 1, x, y + 1), "#150f20")
        result.image.alpha_composite(self.image)
        return result

    def save(self, name: str) -> None:
        path = Path(__file__).parent / f"{name}.png"
        path.parent.mkdir(exist_ok=True)
        self.image.save(path, optimize=True)
