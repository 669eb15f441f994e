#!/usr/bin/python3
"""Draws the diagrams of docs/guide/concepts.md from the sample project's art.

    scripts/diagrams.py [FOLDER]      writes them into FOLDER, or else beside that page

Each diagram has an opaque background, so that it reads the same on light and dark pages. Sprites
are drawn as paths, since viewers blur an enlarged bitmap.
"""

import itertools
import math
import sys
from collections import defaultdict
from html import escape
from pathlib import Path

from PIL import Image

REPOSITORY = Path(__file__).resolve().parent.parent
# As catalog/catalog.yaml has them.
CELL_WIDTH, CELL_HEIGHT = 48, 56
PIVOT_X, PIVOT_Y = 24, 47
FORESHORTENING = math.sin(math.atan(0.5))
DIRECTIONS = ["s", "sw", "w", "nw", "n", "ne", "e", "se"]

PAPER, INK, FAINT = "#f6f4ee", "#22252b", "#565c66"
BLUE, PALE_BLUE = "#1b5fb0", "#dce9f8"
GREEN, PALE_GREEN = "#2c6b34", "#d3e8cd"
RED, PALE_ORANGE = "#c2181f", "#fbe6c8"
STYLE = (f"text{{font:15px Helvetica,Arial,sans-serif;fill:{INK}}}"
         ".name{font-size:18px;font-weight:bold}"
         ".code{font-family:Menlo,Consolas,'DejaVu Sans Mono',monospace;font-size:14px}"
         ".key{font:bold 18px Menlo,Consolas,'DejaVu Sans Mono',monospace}")
LINE_HEIGHT = 20


def pixel_paths(image: Image.Image) -> str:
    """One path for each colour, made of its horizontal runs."""
    runs = defaultdict(list)
    for y in range(image.height):
        x = 0
        row = [image.getpixel((column, y)) for column in range(image.width)]
        for (*colour, alpha), run in itertools.groupby(row):
            length = len(list(run))
            if alpha:
                runs[bytes(colour).hex()].append(f"M{x} {y}h{length}v1H{x}z")
            x += length
    return "".join(f'<path fill="#{colour}" d="{"".join(parts)}"/>'
                   for colour, parts in runs.items())


class Diagram:
    def __init__(self, width: int, height: int, title: str) -> None:
        self.width, self.height, self.title = width, height, title
        self.sprites: dict[str, str] = {}
        self.parts: list[str] = []
        self.add("rect", width=width, height=height, rx=10, fill=PAPER)

    def add(self, tag: str, content: str = "", **attributes: str | float) -> None:
        """In an attribute's name, `_` stands for `-`, and is dropped at the end."""
        written = "".join(
            f' {name.rstrip("_").replace("_", "-")}='
            f'"{value if isinstance(value, str) else format(round(value, 1), "g")}"'
            for name, value in attributes.items())
        self.parts.append(f"<{tag}{written}>{escape(content)}</{tag}>" if content
                          else f"<{tag}{written}/>")

    def text(self, x: float, y: float, words: str, style: str = "plain", colour: str = INK,
             anchor: str = "start") -> None:
        for number, line in enumerate(words.split("\n")):
            self.add("text", line, x=x, y=y + number * LINE_HEIGHT, class_=style,
                     style=f"fill:{colour}", text_anchor=anchor)

    def line(self, colour: str, *points: tuple[float, float], **attributes: str) -> None:
        self.add("polyline", "", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in points),
                 fill="none", stroke=colour, stroke_width=1.5, **attributes)

    def arrow(self, colour: str, start: tuple[float, float], end: tuple[float, float]) -> None:
        heading = math.atan2(end[1] - start[1], end[0] - start[0])
        left, right = ((end[0] - 9 * math.cos(heading + turn),
                        end[1] - 9 * math.sin(heading + turn)) for turn in (-0.45, 0.45))
        self.line(colour, start, end)
        self.line(colour, left, end, right)

    def sprite(self, x: float, y: float, zoom: int, kind: str, direction: str,
               frame: int = 0) -> None:
        """A frame of that species' walk, with its cell's top left corner at x, y."""
        name = f"{kind}-{direction}-{frame}"
        left, top = frame * CELL_WIDTH, DIRECTIONS.index(direction) * CELL_HEIGHT
        with Image.open(REPOSITORY / "catalog/art" / kind / "walk.png") as sheet:
            self.sprites[name] = pixel_paths(
                sheet.convert("RGBA").crop((left, top, left + CELL_WIDTH, top + CELL_HEIGHT)))
        self.add("use", href=f"#{name}", transform=f"translate({x:.0f} {y:.0f}) scale({zoom})")

    def svg(self) -> str:
        return "\n".join([
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{self.height}"'
            f' viewBox="0 0 {self.width} {self.height}" role="img">',
            "<!-- Drawn by scripts/diagrams.py -->",
            f"<title>{escape(self.title)}</title>", f"<style>{STYLE}</style>", "<defs>",
            *(f'<g id="{name}" shape-rendering="crispEdges">{paths}</g>'
              for name, paths in self.sprites.items()),
            "</defs>", *self.parts, "</svg>\n"])


def cell_pivot_and_floor() -> Diagram:
    diagram = Diagram(780, 520, "A cell, its pivot and the floor")
    zoom, left, top = 7, 84, 76
    right, bottom = left + CELL_WIDTH * zoom, top + CELL_HEIGHT * zoom
    x, y = left + PIVOT_X * zoom, top + PIVOT_Y * zoom
    radius = 18 * zoom

    diagram.add("rect", x=left, y=top, width=right - left, height=bottom - top, fill="#fff",
                stroke=BLUE, stroke_width=2)
    diagram.add("ellipse", cx=x, cy=y, rx=radius, ry=radius * FORESHORTENING, fill=PALE_GREEN)
    diagram.line(GREEN, (left, y), (right, y), stroke_dasharray="6 4")
    diagram.sprite(left, top, zoom, "shambler", "s")

    diagram.text(left - 8, top - 8, "0, 0", "code", FAINT, "end")
    diagram.add("circle", cx=left, cy=top, r=4, fill=FAINT)
    diagram.arrow(RED, (left, top - 30), (x, top - 30))
    diagram.line(RED, (x, top - 38), (x, top + 20), stroke_dasharray="2 3")
    diagram.text((left + x) / 2, top - 40, f"x: {PIVOT_X}", "code", RED, "middle")
    diagram.arrow(RED, (left - 16, top + 6), (left - 16, y))
    diagram.text(left - 24, (top + y) / 2, f"y: {PIVOT_Y}", "code", RED, "end")

    notes = right + 40
    for name, colour, (mark_x, mark_y), level, words in [
            ("Cell", BLUE, (right, top + 14), top + 14,
             "The rectangle that holds one frame:\n"
             f"{CELL_WIDTH} × {CELL_HEIGHT} pixels by default."),
            ("Silhouette", INK, (x + 11 * zoom, top + 18 * zoom), top + 18 * zoom,
             "The creature's solid pixels. They must\nnot touch the cell's edge."),
            ("Floor", GREEN, (x + radius - 30, y - 22), top + 230,
             "The ground, seen from above at an\nangle. A near foot is drawn below the\n"
             "dashed floor line, and a far foot above."),
            ("Pivot", RED, (x, y), y + 20,
             "The point on the floor under the\ncreature. The game places it at the\n"
             "creature's position.")]:
        diagram.line(colour, (notes - 8, level), (mark_x + abs(mark_y - level), level),
                     (mark_x, mark_y))
        diagram.add("circle", cx=mark_x, cy=mark_y, r=4, fill=colour, stroke="#fff")
        diagram.text(notes, level + 6, name, "name", colour)
        diagram.text(notes, level + 28, words)
    diagram.add("circle", cx=x, cy=y, r=7, fill=RED, stroke="#fff", stroke_width=2.5)
    return diagram


def directions() -> Diagram:
    diagram = Diagram(700, 690, "The eight directions, arranged as a rose")
    zoom, centre_x, centre_y = 3, 350, 342
    meanings = {"s": "faces the viewer", "w": "faces left", "n": "faces away", "e": "faces right"}
    for number, direction in enumerate(DIRECTIONS):
        angle = math.radians(90 + 45 * number)
        across, down = math.cos(angle), math.sin(angle)
        diagram.arrow(BLUE, (centre_x + 14 * across, centre_y + 14 * down),
                      (centre_x + 62 * across, centre_y + 62 * down))
        diagram.text(centre_x + 78 * across, centre_y + 78 * down + 5, str(number), "code", BLUE,
                     "middle")
        x, y = centre_x + 220 * round(across), centre_y + 222 * round(down)
        diagram.sprite(x - PIVOT_X * zoom, y - 34 * zoom, zoom, "spitter", direction)
        diagram.text(x, y + 82, direction, "key", BLUE, "middle")
        if direction in meanings:
            diagram.text(x, y + 102, meanings[direction], anchor="middle")
    return diagram


def sheet_layouts() -> Diagram:
    diagram = Diagram(770, 784, "The sheet layouts: column, row, grid and wrap")
    zoom, frames, tints = 2, 3, {"s": PALE_BLUE, "w": PALE_ORANGE}
    width, height = CELL_WIDTH * zoom, CELL_HEIGHT * zoom
    cells = list(itertools.product(tints, range(frames)))
    wrap_columns = 4

    for layout, left, top, columns in [("column", 24, 52, 1), ("row", 160, 52, len(cells)),
                                       ("grid", 160, 220, frames),
                                       ("wrap", 160, 500, wrap_columns)]:
        diagram.parts.append(f'<g id="{layout}">')
        diagram.text(left, top - 12, layout, "key")
        for index in range(math.ceil(len(cells) / columns) * columns):
            x, y = left + index % columns * width, top + index // columns * height
            tint = tints[cells[index][0]] if index < len(cells) else "none"
            diagram.add("rect", x=x, y=y, width=width, height=height, fill=tint, stroke=FAINT)
            if index < len(cells):
                direction, frame = cells[index]
                diagram.sprite(x, y, zoom, "spitter", direction, frame)
                diagram.text(x + width - 5, y + 16, f"{direction} {frame}", "code",
                             anchor="end")
            else:
                diagram.text(x + width / 2, y + height / 2 + 5, "blank", colour=FAINT,
                             anchor="middle")
        diagram.parts.append("</g>")

    diagram.text(24, 746, "The default")
    diagram.text(468, 240, "A row for each direction,\nand a column for each frame")
    diagram.text(564, 520, "Each row holds as many\ncells as fit in max_side")
    middle, half, y = 160 + wrap_columns * width / 2, wrap_columns * width / 2, 740
    for side in (-half, half):
        diagram.arrow(FAINT, (middle, y), (middle + side, y))
    diagram.text(middle, y + 22, f"max_side: {wrap_columns * CELL_WIDTH}", "code", anchor="middle")
    return diagram


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else REPOSITORY / "docs/guide"
    for name, diagram in [("cell", cell_pivot_and_floor()), ("directions", directions()),
                          ("layouts", sheet_layouts())]:
        (folder / f"{name}.svg").write_bytes(diagram.svg().encode())


if __name__ == "__main__":
    main()
