"""Draws dungeon/*.png: a kit whose bays are 96 pixels wide and whose storeys are 64 high."""

from __future__ import annotations

import math
from random import Random

from canvas import Canvas, shade

BAY, STOREY = 96, 64
STONE = "#171426 #242038 #302b47 #3b3654 #494462 #5c5774 #777089".split()
FLAGS = "#2d2c42 #3a3c52 #43465c #4e5268".split()
MOSS = "#2c3d40 #38504a".split()
CLOTH = "#341428 #521c32 #70263a #a07c48".split()
WOOD = "#241c2b #3d2d38 #5c4444 #80624f".split()
FIRE = "#c83828 #ff7c30 #ffbe36 #fff8a8".split()
IRON = "#241c2b #42303a #733620 #a85a28".split()


def block(c: Canvas, rng: Random, x: int, y: int, width: int, height: int, tone: int) -> None:
    """One worn stone, with its mortar below it and to its right."""
    c.box(x, y, width, height, STONE[max(0, tone - 2)])
    c.box(x, y, width - 1, height - 1, STONE[tone])
    c.box(x + 1, y, rng.randrange(width // 2, width - 1), 1, STONE[tone + 1])
    c.dot(x + width - 2, y + height - 2, STONE[tone - 1])
    for _ in range(width * height // 70):
        c.box(x + rng.randrange(width - 3), y + rng.randrange(1, height - 1), 2, 1, STONE[tone - 1])


def masonry(rng: Random, height: int, stone: tuple[int, int], tones: tuple[int, ...]) -> Canvas:
    c = Canvas(BAY, height)
    for row, y in enumerate(range(0, height, stone[1])):
        for x in range(0, BAY, stone[0]):
            block(c, rng, x + row % 2 * stone[0] // 2, y, *stone, rng.choice(tones))
    return c


def floor(rng: Random, depth: int) -> Canvas:
    """Squares laid on the diagonal, which the monsters' camera sees half as high as wide."""
    c = Canvas(BAY, depth)
    for x, y in c.pixels():
        u, v = x + 2 * y, x - 2 * y
        tone = (u // 32 + v // 32) % 2
        if u % 32 < 2 or v % 32 < 2:
            c.dot(x, y, FLAGS[0])
        else:
            c.dot(x, y, FLAGS[1 + tone + (u % 32 < 4) - (rng.random() < 0.04)])
    for _ in range(depth // 24):
        x, y = rng.randrange(BAY), rng.randrange(depth)
        for step in range(9):
            y += rng.randrange(2)
            c.dot(x + step, y, STONE[2])
    for reach in (3, 7, 12):
        c.darken(0, 0, BAY, reach, 46)
    return c


def wall(rng: Random) -> Canvas:
    c = masonry(rng, STOREY, (16, 8), (2, 2, 2, 3))
    for x in range(0, BAY, 24):
        block(c, rng, x, 0, 24, 6, 4)
        block(c, rng, x, 56, 24, 8, 3)
    c.darken(0, 6, BAY, 3, 110)
    c.darken(0, 6, BAY, 58, 56)
    c.box(0, 63, BAY, 1, STONE[0])
    for _ in range(4):
        x, y = rng.randrange(BAY), rng.randrange(42, 58)
        for _ in range(12):
            c.box(x + rng.randrange(9), y + rng.randrange(5), 2, 1, rng.choice(MOSS))
    return c


def opening(c: Canvas, radius: int, spring: int, sill: int, inside: list[str], bars: int) -> None:
    """Cuts a barred, round-headed hole, whose curve starts at the row `spring`."""
    for x, y in c.pixels():
        u, v = x - 47.5, max(0, spring - y)
        out = math.hypot(u, v) - radius
        if y >= sill or out > 7:
            continue
        along = math.atan2(v, u) * radius / 6.3 if v else y / 7
        if out > 6 or (out > 0 and along % 1 < 0.15):
            color = STONE[1]
        elif out > 0:
            color = STONE[5 if out > 4.6 or (u > 0 and out < 1.2) else 4]
        elif math.hypot(u + 2, v) > radius:
            color = STONE[2]
        elif y < bars and (x % 6 == 5 or y % 10 == 4):
            color = STONE[2]
        else:
            color = shade(inside, (y - sill) / 9 + len(inside) - 0.5, x, y, 1)
        c.dot(x, y, color)


def arch(rng: Random) -> Canvas:
    c = wall(rng)
    opening(c, 20, 34, STOREY, "#0d0a16 #101a22 #14262a #1c3834".split(), 40)
    return c


def window(rng: Random) -> Canvas:
    c = wall(rng)
    opening(c, 11, 28, 48, "#1d2547 #2c4870 #44769a #68a0b4".split(), 48)
    block(c, rng, 28, 47, 40, 4, 5)
    return c


def stairs(rng: Random) -> Canvas:
    c = Canvas(BAY, 96)
    for step in range(12):
        y = step * 8
        for x in range(8, 88, 20):
            block(c, rng, x, y + 3, 20, 5, 1)
        c.box(8, y, 80, 3, STONE[4])
        c.box(8, y + 3, 80, 1, STONE[5])
        for row, tone in enumerate((1, 2, 2, 2, 0, 1, 1, 0)):
            c.box(28, y + row, 40, 1, CLOTH[tone])
        for x in (30, 65):
            c.box(x, y, 1, 4, CLOTH[3])
    c.darken(10, 0, 5, 96, 90)
    for x in (0, 86):
        for y in range(0, 80, 16):
            block(c, rng, x, y, 10, 16, 5)
        block(c, rng, x, 80, 10, 16, 3)
        c.box(x, 0, 1, 96, STONE[0])
        c.box(x + 9, 0, 1, 96, STONE[0])
    return c


def carpet() -> Canvas:
    c = Canvas(40, 48)
    c.box(0, 0, 40, 48, CLOTH[1])
    c.box(4, 0, 32, 48, CLOTH[2])
    for x in (2, 37):
        c.box(x, 0, 1, 48, CLOTH[3])
    for y in (12, 36):
        c.pen.polygon((10, y, 20, y - 5, 30, y, 20, y + 5), outline=CLOTH[1])
    c.darken(0, 0, 40, 48, 30)
    return c


def railing(rng: Random) -> Canvas:
    c = Canvas(BAY, 14)
    c.darken(0, 4, BAY, 10, 130)
    for x in range(4, BAY, 12):
        c.box(x - 1, 3, 5, 11, STONE[0])
        c.box(x, 3, 3, 11, STONE[4])
        c.box(x, 6, 1, 7, STONE[6])
    for x in range(0, BAY, 48):
        block(c, rng, x, 1, 48, 4, 5)
    c.box(0, 0, BAY, 1, STONE[0])
    return c


def pillar(rng: Random) -> Canvas:
    c = Canvas(22, 70)
    for u, tone in enumerate((4, 5, 6, 5, 5, 4, 5, 4, 3, 4, 3, 2, 2, 2)):
        c.box(4 + u, 8, 1, 54, STONE[tone])
        for y in (22, 36, 50):
            c.dot(4 + u, y + (2 < u < 11), STONE[tone - 2])
    c.darken(4, 10, 14, 3, 100)
    for x, y, width, height in ((1, 1, 20, 6), (3, 7, 16, 4), (3, 58, 16, 4), (1, 62, 20, 7)):
        block(c, rng, x, y, width, height, 5 if y == 1 else 4)
    return c.outlined()


def flame(c: Canvas, middle: int, base: int, size: int) -> None:
    for inset, color in enumerate(FIRE):
        height = size * 3 - inset * size * 2 // 3
        for up in range(height):
            half = (size - inset * size / 4.5) * math.sin(2.3 * (1 - up / height)) ** 1.4
            sway = math.sin(up * 0.6) * up / height * 1.8
            c.box(round(middle + sway - half), base - up, max(1, round(half * 2)), 1, color)


def brazier() -> Canvas:
    c = Canvas(22, 38)
    for leg in ((8, 25, 5, 36), (13, 25, 16, 36), (10, 25, 10, 34)):
        c.pen.line(leg, IRON[1], 2)
    c.pen.pieslice((2, 12, 19, 27), 0, 180, IRON[1])
    c.box(4, 22, 6, 2, IRON[2])
    c.box(1, 19, 20, 2, IRON[3])
    c = c.outlined()
    flame(c, 11, 18, 6)
    return c


def torch() -> Canvas:
    """Its picture reaches down to the floor, since that is where a piece is sorted."""
    c = Canvas(10, 55)
    c.box(4, 11, 2, 10, IRON[2])
    c.box(2, 11, 6, 2, IRON[3])
    c = c.outlined()
    flame(c, 5, 10, 3)
    return c


def banner() -> Canvas:
    c = Canvas(26, 55)
    for u in range(18):
        length = 32 + abs(2 * u - 17) * 2 // 5
        c.box(4 + u, 2, 1, length, CLOTH[1 if u in (5, 12, 13, 16, 17) else 2])
        c.dot(4 + u, length - 1, CLOTH[3])
    c.box(1, 1, 24, 2, IRON[2])
    c.pen.ellipse((8, 10, 17, 18), CLOTH[3])
    for x in (10, 14):
        c.box(x, 14, 2, 2, CLOTH[0])
        c.box(x, 18, 2, 3, CLOTH[3])
    return c.outlined()


def barrel() -> Canvas:
    c = Canvas(20, 27)
    for u, tone in enumerate((1, 2, 3, 3, 1, 3, 2, 2, 1, 2, 2, 2, 0, 1, 1, 0, 1, 0)):
        bulge = round(4 * math.sqrt(1 - ((u - 8.5) / 9) ** 2))
        c.box(1 + u, 5, 1, 17 + bulge, WOOD[tone])
        for hoop in (7, 16):
            c.box(1 + u, hoop + bulge, 1, 2, STONE[6 if 1 < u < 6 else 4 if u < 12 else 2])
    c.pen.ellipse((1, 1, 18, 9), WOOD[1], WOOD[3])
    c.box(4, 5, 12, 1, WOOD[0])
    return c.outlined()


def bones() -> Canvas:
    c = Canvas(28, 12)
    for bone in ((12, 9, 21, 6), (17, 3, 26, 8)):
        c.pen.line(bone, "#80695f")
    c.pen.ellipse((2, 2, 9, 8), "#9c8a76")
    c.box(4, 8, 4, 2, "#80695f")
    for x in (3, 7):
        c.box(x, 5, 2, 2, STONE[0])
    return c.outlined()


def main() -> None:
    rng = Random(3)
    pictures = {
        "floor": floor(rng, 96), "gallery": floor(rng, 48), "wall": wall(rng), "arch": arch(rng),
        "window": window(rng), "stairs": stairs(rng), "railing": railing(rng),
        "pillar": pillar(rng), "brazier": brazier(), "torch": torch(), "banner": banner(),
        "bones": bones(), "carpet": carpet(), "barrel": barrel(),
    }
    for name, picture in pictures.items():
        picture.save(f"dungeon/{name}")


if __name__ == "__main__":
    main()
