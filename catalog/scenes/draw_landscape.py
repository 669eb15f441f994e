"""Draws landscape/*.png. Each strip joins a copy of itself, so that it can scroll."""

from __future__ import annotations

import math
from random import Random

from canvas import Canvas, shade

WIDTH = 480
SKY = ("#1b1838 #242045 #312852 #43305f #5a3a69 #76446f #965173 #b66374 #d37c73 #e89c78 "
       "#f5bf88").split()
CLOUD = "#3c2c58 #66406c #9a5575 #d0807c".split()
MOON = "#94748c #ac8e98 #c4a8a4 #e0ccb4".split()
GRASS = "#151526 #1d2434 #28383f #3a5048 #566a50".split()
ROAD = "#33283e #463548 #574250 #685058 #80645f".split()


def wave(x: float, *terms: tuple[int, float]) -> float:
    """A sum of sines, each given as its cycles across the strip and its height."""
    return sum(height * math.sin(math.tau * cycles * x / WIDTH + cycles * 2.4)
               for cycles, height in terms)


def sky(rng: Random) -> Canvas:
    c = Canvas(WIDTH, 210)
    for x, y in c.pixels():
        c.dot(x, y, shade(SKY, 10 * (y / 150) ** 1.25, x, y, 0.6))
    for index in range(80):
        x, y = rng.randrange(WIDTH), int(rng.random() ** 1.5 * 70)
        if index < 7:
            c.box(x - 1, y, 3, 1, "#6f6094")
            c.box(x, y - 1, 1, 3, "#6f6094")
        c.dot(x, y, "#e8dcdc" if index < 18 else "#7d6c9c")
    return c


def moon() -> Canvas:
    c = Canvas(96, 96)
    seas = ((-7, -6, 6), (-1, -10, 4), (7, 3, 5), (-6, 9, 3), (10, -8, 2), (3, 12, 2))
    for x, y in c.pixels():
        u, v = x - 47.5, y - 47.5
        if math.hypot(u, v) < 20:
            level = 3 - (math.hypot(u + 4, v + 4) > 20) - (math.hypot(u + 2, v + 2) > 20.5)
            c.dot(x, y, MOON[level - any(math.hypot(u - a, v - b) < r for a, b, r in seas)])
        else:
            halo = ("#ffdcc800", "#ffdcc80c", "#ffdcc818", "#ffdcc82a")
            c.dot(x, y, shade(halo, (48 - math.hypot(u, v)) / 8.5, x, y))
    return c


def clouds(rng: Random) -> Canvas:
    """Long banks, lit from beneath by the sun that has set."""
    c = Canvas(WIDTH, 110)
    for middle, base, reach in ((130, 68, 62), (300, 44, 50), (410, 76, 70), (240, 92, 48),
                                (20, 100, 50), (345, 52, 26)):
        body: set[tuple[int, int]] = set()
        for _ in range(16):
            along = rng.uniform(-1, 1)
            x0, y0 = middle + int(along * reach * 0.8), base + rng.randrange(-2, 3)
            wide, tall = rng.randrange(12, 24), 2 + (1 - abs(along)) * rng.uniform(2, 10)
            body |= {(x0 + u, y0 - v) for u in range(-wide, wide) for v in range(12)
                     if math.hypot(u / wide, (v - 1) / tall) < 0.97}
        for x, y in body:
            c.dot(x, y, CLOUD[sum((x - step // 2, y + step) not in body for step in (1, 3, 6))])
    return c


def mountains() -> Canvas:
    c = Canvas(WIDTH, 130)
    far = ((30, 34), (120, 40), (205, 22), (262, 36), (345, 4), (395, 24), (450, 40))
    near = ((70, 50), (160, 64), (290, 58), (425, 54))
    for peaks, ramp, snow in ((far, "#4c3a6a #6e4a76 #8a6a96 #e0a49c #96587a".split(), 36),
                              (near, "#372f58 #4e3b66 #372f58 #4e3b66 #6c4670".split(), 0)):
        for peak, top in sorted(peaks, key=lambda p: p[1]):
            for y in range(top, c.height):
                drop = y - top
                ridge = wave(y * 3 + peak, (5, 5), (13, 2.5)) * min(1, drop / 14) + drop * 0.2
                left = drop * 1.5 + wave(y * 3 + peak, (7, 3), (19, 1.5)) * min(1, drop / 8)
                right = drop * 1.4 + wave(y * 3 - peak, (6, 3), (17, 1.5)) * min(1, drop / 8)
                for u in range(-int(left), int(right) + 2):
                    x = peak + u
                    bearing = (u + wave(y * 4, (9, 1.5), (23, 0.8))) * 150 / (drop + 9)
                    gully = wave(bearing + peak, (7, 1), (16, 0.6)) > 0.8
                    lit = u < ridge and not (gully and drop > 8)
                    capped = y < snow + wave(x, (31, 3), (67, 2)) - top * 0.1
                    misty = (y - (66 if snow else 90)) / 16
                    c.dot(x, y, shade((ramp[lit + 2 * capped], ramp[4]), misty, x, y, 1))
    return c


def pine(c: Canvas, rng: Random, x: int, foot: int, height: int, ramp: list[str]) -> None:
    tier = max(4, height // 9)
    c.box(x - height // 50, foot - height // 2, 1 + height // 28, height // 2, ramp[0])
    for drop in range(height * 7 // 8):
        droop = drop % tier / tier
        half = drop * 0.23 * (0.55 + 0.55 * droop) + rng.random() * min(1.6, height / 30)
        for u in range(-int(half), int(half) + 1):
            lit = u < half * (0.5 - droop) - rng.random() * 2 and droop > 0.15
            c.dot(x + u, foot - height + drop, ramp[lit + (lit and u < 1.5 - half)])


def forest(rng: Random, places: list[tuple[int, int]], ramp: list[str]) -> Canvas:
    """Pines, each given as its x and height, on a low bank."""
    c = Canvas(WIDTH, 150)
    for x, height in places:
        pine(c, rng, x, 130 + int(wave(x, (2, 3), (5, 2))), height, ramp)
    for x in range(WIDTH):
        c.box(x, 124 + int(wave(x, (2, 3), (5, 2), (41, 1)) + rng.random() * 2), 1, 40, ramp[0])
    return c


def ground(rng: Random) -> Canvas:
    c = Canvas(WIDTH, 70)
    for x in range(WIDTH):
        top, bottom = 16 + wave(x, (3, 1.5), (11, 1)), 52 + wave(x, (2, 2), (13, 1))
        for y in range(5 + int(wave(x, (4, 1.5)) + rng.random() * 2), c.height):
            if top < y < bottom:
                rut = any(abs(y - at - wave(x, (2, 1.5), (9, 0.7))) < 1 for at in (26, 42))
                level = min(y - top, bottom - y + 2, 8) / 3 + wave(x + y * 9, (5, 0.3), (12, 0.2))
                c.dot(x, y, shade(ROAD, level - rut * 0.8, x, y))
            else:
                c.dot(x, y, shade(GRASS, 3.2 - y / 14 if y < 30 else (72 - y) / 9, x, y))
    for _ in range(70):
        x, y, size = rng.randrange(WIDTH), rng.randrange(21, 49), rng.randrange(2, 5)
        c.box(x, y + 1, size + 1, 1, ROAD[1])
        c.box(x, y, size, 1, ROAD[4])
    for _ in range(260):
        x, y = rng.randrange(WIDTH), rng.choice((8, 13, 17, 54, 57, 63, 69)) + rng.randrange(-1, 2)
        tone = rng.randrange(2, 4) - (y > 60)
        for lean in (-1, 0, 1):
            blade = rng.randrange(2, 6)
            for up in range(blade):
                c.dot(x + lean * (1 + up // 2), y - up, GRASS[tone + (up == blade - 1)])
    return c


def fence(rng: Random) -> Canvas:
    c = Canvas(76, 24)
    for rail in ((3, 8, 26, 9), (26, 9, 48, 7), (3, 15, 48, 15), (48, 8, 68, 20)):
        c.pen.line(rail, "#4a3640", 2)
    for x in (4, 25, 47, 69):
        top = rng.randrange(2, 6)
        c.box(x, top, 3, 23 - top, "#4a3640")
        c.box(x, top, 1, 20 - top, "#80624f")
    return c.outlined()


def grave() -> Canvas:
    c = Canvas(16, 21)
    for inset, color in ((0, "#7d7090"), (1, "#524b6c")):
        c.pen.ellipse((2 + inset, 1 + inset, 13, 12), color)
        c.box(2 + inset, 7, 12 - inset, 12, color)
    c.box(7, 5, 2, 9, "#322d4a")
    c.box(5, 7, 6, 2, "#322d4a")
    c.box(1, 18, 14, 2, GRASS[2])
    return c.outlined()


def shadow() -> Canvas:
    c = Canvas(32, 10)
    c.pen.ellipse((0, 0, 31, 9), "#0d091848")
    c.pen.ellipse((4, 1, 27, 8), "#0d091878")
    return c


def main() -> None:
    rng = Random(7)
    far = [(x + rng.randrange(5), rng.randrange(18, 32) + int(wave(x, (3, 7))))
           for x in range(0, WIDTH, 6)]
    near = [(8, 112), (36, 78), (60, 52), (168, 44), (186, 60), (300, 40), (412, 58), (436, 88),
            (464, 124)]
    pictures = {
        "sky": sky(rng), "moon": moon(), "clouds": clouds(rng), "mountains": mountains(),
        "trees_far": forest(rng, far, "#2a2a4c #35335a #463c64".split()),
        "trees_near": forest(rng, near, "#181a30 #222c42 #3a4656".split()),
        "ground": ground(rng), "fence": fence(rng), "grave": grave(),
    }
    for name, picture in pictures.items():
        picture.save(f"landscape/{name}")
    shadow().save("shadow")


if __name__ == "__main__":
    main()
