"""Readers of the exports, written from the formats' rules. Each gives {animation: [Frame]}."""

import itertools
import json
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .sheets import read_png


@dataclass
class Frame:
    image: Path
    page: np.ndarray
    area: tuple  # x, y, width, height
    corner: tuple  # of the area, in the cell
    cell: tuple
    pivot: tuple

    def around(self, margin=0):
        """The area and so many pixels more on each side."""
        x, y, width, height = self.area
        assert margin <= x <= self.page.shape[1] - width - margin
        assert margin <= y <= self.page.shape[0] - height - margin
        return self.page[y - margin:y + height + margin, x - margin:x + width + margin]

    def rebuilt(self):
        (x, y), (width, height) = self.corner, self.area[2:]
        cell = np.zeros((self.cell[1], self.cell[0], 4), np.uint8)
        cell[y:y + height, x:x + width] = self.around()
        return cell


def json_frames(path):
    document = json.loads(path.read_bytes())
    image = path.parent / document["meta"]["image"]
    page = read_png(image)
    assert document["meta"]["size"] == {"w": page.shape[1], "h": page.shape[0]}
    frames = {}
    for key, entry in document["frames"].items():
        area, kept = ([entry[name][k] for k in "xywh"] for name in ("frame", "spriteSourceSize"))
        cell = entry["sourceSize"]["w"], entry["sourceSize"]["h"]
        assert (entry["rotated"], entry["trimmed"]) == (False, tuple(area[2:]) != cell)
        assert kept[2:] == area[2:]
        pivot = round(entry["anchor"]["x"] * cell[0], 6), round(entry["anchor"]["y"] * cell[1], 6)
        frames[key] = Frame(image, page, tuple(area), tuple(kept[:2]), cell, pivot)
    return document, frames


def read_json_hash(path):
    document, frames = json_frames(path)
    animations = {name: [frames[key] for key in keys]
                  for name, keys in document["animations"].items()}
    for other in document["meta"].get("related_multi_packs", []):
        animations.update(read_json_hash(path.parent / other))
    return animations


def read_aseprite(path):
    later = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(1))
    animations = {}
    for file in [path, *itertools.takewhile(Path.exists, later)]:
        document, frames = json_frames(file)
        for tag in document["meta"]["frameTags"]:
            animations[tag["name"]] = [frames[str(n)] for n in range(tag["from"], tag["to"] + 1)]
    return animations


STRING = r'"(?:[^"\\]|\\.)*"'
SECTION = re.compile(r"^\[(\w+)([^\n]*)\]\n(.*?)(?=^\[\w|\Z)", re.M | re.S)


def godot_value(text):
    """Godot's values are JSON but for &"names" and Calls(...), which become lists."""
    def as_json(match):
        return match[1] or ("]" if match[0] == ")" else "[")
    return json.loads(re.sub(rf"&?({STRING})|\w+\(|\)", as_json, text))


def parse_tres(text):
    """A list of (tag, its attributes and properties)."""
    sections = []
    for tag, header, body in SECTION.findall(text):
        pairs = re.findall(rf"(\w+)=({STRING}|\d+)", header)
        pairs += re.findall(r"^([\w/]+) = (.*?)(?=^[\w/]+ = |\Z)", body, re.M | re.S)
        sections.append((tag, {key: godot_value(value) for key, value in pairs}))
    return sections


def read_godot(path):
    (_, head), *parts, (_, resource) = parse_tres(path.read_text(encoding="utf-8"))
    assert (head["type"], head["format"]) == ("SpriteFrames", 3)
    pivot = tuple(-value for value in resource["metadata/offset"])
    pages, frames = {}, {}
    for tag, part in parts:
        if tag == "ext_resource":
            pages[part["id"]] = path.parent / part["path"], read_png(path.parent / part["path"])
        else:
            area, margin = part["region"], part["margin"]
            frames[part["id"]] = Frame(*pages[part["atlas"][0]], tuple(area), tuple(margin[:2]),
                                       (area[2] + margin[2], area[3] + margin[3]), pivot)
    return {animation["name"]: [frames[entry["texture"][0]] for entry in animation["frames"]]
            for animation in resource["animations"]}


READERS = {"json-hash": read_json_hash, "aseprite": read_aseprite, "godot": read_godot}


def sprites_by_page(animations):
    """A list for each page, with one Frame for each area."""
    pages = {}
    for frame in itertools.chain(*animations.values()):
        pages.setdefault(frame.image, {})[frame.area] = frame
    return [list(sprites.values()) for sprites in pages.values()]


def fills(animations, padding=2):
    """The share of each page that frames and their padding take."""
    return [sum((s.area[2] + padding) * (s.area[3] + padding) for s in sprites)
            / sprites[0].page[..., 0].size for sprites in sprites_by_page(animations)]
