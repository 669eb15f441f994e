"""Lays a fault out beside its mended art, as a scene for `monster-assets scene` to draw.

Cells are cut from the packed sheets, as a game cuts them. The lettering is the program's own, so a
picture depends on no font. A picture is opaque, and looks the same on a light and a dark page.
"""

import json
from dataclasses import dataclass, field

import numpy as np

from workshop import DIRECTIONS, Json, Workshop, read_png

PAPER, CELL, FLOOR, GUIDE, INK = "#2b2e38", "#596070", "#4b5160", "#8891a6", "#e8eaf0"
PINK, GREEN, YELLOW, BLACK = "#ff5fa8", "#7fe0a0", "#ffe058", "#14151a"
GHOST = "#c4699b"
MAX_WIDTH = 830  # GitHub shrinks a wider picture, which blurs it
MARGIN, GAP, LINE, LETTER = 14, 4, 24, 12

ARROW_DOWN = ["...#...", "...#...", "...#...", "#######", ".#####.", "..###..", "...#..."]
ARROW_DOWN_LEFT = [".......", ".....##", "#...###", "##.###.", "#####..", "####...", "#####.."]


@dataclass
class Cell:
    asset: str
    direction: int
    frame: int
    label: str
    wrong: bool = False
    arrow: bool = False  # the label shows the way that the creature should face
    silhouette: bool = False


@dataclass
class Strip:
    """The same cells of the faulty and of the mended project, unless `mended` names others."""
    cells: list[Cell]
    mended: list[Cell] | None = None
    guide: str | None = None  # "floor" or "axis": the line through the pivot to emphasise
    ghost: bool = False  # behind a wrong cell's art, the shape of the mended art
    ring: bool = False  # around the pixels that the finding marks


@dataclass
class WholeSheet:
    asset: str
    reduction: int


@dataclass
class Side:
    shop: Workshop
    title: str
    color: str
    findings: list[Json]
    assets: dict[str, Json] = field(init=False)

    def __post_init__(self) -> None:
        self.assets = {asset["id"]: asset for asset in self.shop.json("list")["assets"]}

    def image(self, asset: str) -> str:
        return f"{self.shop.root.name}/generated/sheets/{asset}.png"


class Drawing:
    def __init__(self) -> None:
        self.layers: list[Json] = []

    def add(self, element: Json, flat_color: str | None = None) -> None:
        paint = flat_color and {"target": flat_color, "r": 1, "g": 1, "b": 1, "a": 0}
        if not self.layers or self.layers[-1]["global_color"] != paint:
            self.layers.append({"name": str(len(self.layers)), "sorted": False,
                                "global_color": paint, "elements": []})
        self.layers[-1]["elements"].append(element)

    def rect(self, x: int, y: int, width: int, height: int, color: str) -> None:
        self.add({"type": "rect", "x": x, "y": y, "width": width, "height": height, "color": color})

    def box(self, x: int, y: int, width: int, height: int, color: str, pen: int = 3) -> None:
        for top in (y, y + height - pen):
            self.rect(x, top, width, pen, color)
        for left in (x, x + width - pen):
            self.rect(left, y, pen, height, color)

    def text(self, x: int, y: int, words: str, color: str) -> None:
        self.add({"type": "text", "text": words, "x": x, "y": y, "scale": 2, "color": color})

    def arrow(self, x: int, y: int, direction: int, color: str) -> None:
        rows = ARROW_DOWN_LEFT if direction % 2 else ARROW_DOWN
        ink = np.rot90(np.array([list(row) for row in rows]) == "#", -(direction // 2))
        for row, column in np.argwhere(ink).tolist():
            self.rect(x + 2 * column, y + 2 * row, 2, 2, color)

    def art(self, x: int, y: int, side: Side, cell: Cell, zoom: int, color: str | None) -> None:
        asset = side.assets[cell.asset]
        width, height = asset["frame_width"], asset["frame_height"]
        top = (cell.direction * asset["frames"] + cell.frame) * height
        self.add({"type": "sprite", "image": side.image(cell.asset), "x": x, "y": y, "scale": zoom,
                  "source": {"x": 0, "y": top, "width": width, "height": height}}, color)


def draw_cell(drawing: Drawing, x: int, y: int, zoom: int, cell: Cell, strip: Strip, side: Side,
              mended: Side) -> None:
    asset = side.assets[cell.asset]
    width, height = asset["frame_width"] * zoom, asset["frame_height"] * zoom
    axis, floor = x + asset["pivot_x"] * zoom, y + asset["pivot_y"] * zoom
    wrong = cell.wrong and side is not mended
    drawing.rect(x, y, width, height, CELL)
    drawing.rect(x, floor, width, y + height - floor, FLOOR)
    drawing.rect(axis, y, 1, height, GUIDE)
    if strip.guide == "floor":
        drawing.rect(x, floor, width, 2, YELLOW)
    if wrong and strip.ghost:
        drawing.art(x, y, mended, cell, zoom, GHOST)
    drawing.art(x, y, side, cell, zoom, BLACK if cell.silhouette else None)
    if strip.guide == "axis":
        drawing.rect(axis - 1, y, 2, height, YELLOW)
    if strip.ring:
        for mark in (mark for finding in side.findings for mark in finding["marks"]):
            if (mark["direction"], mark["frame"]) == (DIRECTIONS[cell.direction], cell.frame):
                drawing.box(x + (mark["x"] - 3) * zoom, y + (mark["y"] - 3) * zoom,
                            (mark["width"] + 6) * zoom, (mark["height"] + 6) * zoom, PINK)
    elif wrong:
        drawing.box(x - 2, y - 2, width + 4, height + 4, PINK)

    color = PINK if wrong else INK
    left = x + (width - (len(cell.label) + 2 * cell.arrow) * LETTER) // 2
    drawing.text(left, y + height + 8, cell.label, color)
    if cell.arrow:
        drawing.arrow(left + len(cell.label) * LETTER + 8, y + height + 8, cell.direction, color)


def draw_strips(drawing: Drawing, strip: Strip, faulty: Side, mended: Side) -> tuple[int, int]:
    """Single cells stand side by side, and longer strips one above the other. Returns the size."""
    asset, count = mended.assets[strip.cells[0].asset], len(strip.cells)
    beside = count == 1
    room = MAX_WIDTH - 2 * MARGIN - (count - 1) * GAP
    zoom = 7 if beside else min(4, room // (count * asset["frame_width"]))
    pitch = asset["frame_width"] * zoom + GAP
    width, height = count * pitch - GAP, asset["frame_height"] * zoom + 2 * LINE
    x = y = MARGIN
    for side, cells in ((faulty, strip.cells), (mended, strip.mended or strip.cells)):
        if side is mended:
            x, y = (x + width + MARGIN, y) if beside else (x, y + height + LINE)
        if len(side.title) * LETTER > width:
            raise SystemExit(f"`{side.title}` is too long for its picture")
        drawing.text(x, y, side.title, side.color)
        for index, cell in enumerate(cells):
            draw_cell(drawing, x + index * pitch, y + LINE, zoom, cell, strip, side, mended)
    return x + width + MARGIN, y + height + MARGIN


def draw_sheets(drawing: Drawing, sheet: WholeSheet, faulty: Side, mended: Side) -> tuple[int, int]:
    """Each sheet, reduced, in a square as large as the finding's limit. Returns the size."""
    limit = faulty.findings[0]["limit"]
    square = limit // sheet.reduction
    x, y, bottom = MARGIN, MARGIN + LINE, 0
    for side in (faulty, mended):
        image = side.image(sheet.asset)
        height, width, _ = read_png(side.shop.root.parent / image).shape
        across, down = width // sheet.reduction, height // sheet.reduction
        drawing.text(x, MARGIN, side.title, side.color)
        drawing.rect(x, y, square, square, FLOOR)
        drawing.box(x - 2, y - 2, square + 4, square + 4, YELLOW, 2)
        drawing.text(x + 40, y + square - LINE, f"limit: {limit} x {limit} px", YELLOW)
        drawing.rect(x, y, across, down, GUIDE)
        drawing.add({"type": "sprite", "image": image, "x": x, "y": y, "width": across,
                     "height": down, "source": {"x": 0, "y": 0, "width": across * sheet.reduction,
                                                "height": down * sheet.reduction}})
        drawing.text(x + across + LETTER, y + LETTER, f"{width} x {height} px", INK)
        if down > square:
            drawing.box(x - 3, y + square, across + 6, down - square + 3, PINK)
            drawing.text(x + 40, y + (square + down) // 2, f"{height - limit} px too tall", PINK)
        x, bottom = x + square + MARGIN + GAP, max(bottom, y + down)
    return x, bottom + MARGIN


def draw(figure: Strip | WholeSheet, faulty: Side, mended: Side) -> bytes:
    """The picture, as a PNG. The two projects are in one folder."""
    drawing = Drawing()
    width, height = (draw_strips(drawing, figure, faulty, mended) if isinstance(figure, Strip)
                     else draw_sheets(drawing, figure, faulty, mended))
    folder = Workshop(faulty.shop.program, faulty.shop.root.parent)
    folder.write("figure.json", json.dumps({"size": {"width": width, "height": height},
                                            "background": PAPER, "layers": drawing.layers}))
    folder.run("scene", "figure.json", "-o", "figure.png")
    return (folder.root / "figure.png").read_bytes()
