"""A throwaway project that holds a copy of some of the sample art, and the program run on it."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

REPOSITORY = Path(__file__).resolve().parents[2]
SAMPLE = REPOSITORY / "catalog"
DIRECTIONS = ["s", "sw", "w", "nw", "n", "ne", "e", "se"]
S, SW, W, NW, N, NE, E, SE = range(8)
CELL_WIDTH, CELL_HEIGHT = 48, 56
CLIPS = {"walk": "{frames: 8, fps: 10, loop: true}", "attack": "{frames: 6, fps: 12}",
         "hit": "{frames: 4, fps: 12}", "death": "{frames: 8, fps: 10, grounded: false}"}

Pixels = NDArray[np.uint8]
Json = dict[str, Any]


def read_png(path: Path) -> Pixels:
    with Image.open(path) as image:
        return np.array(image.convert("RGBA"))


def write_png(path: Path, pixels: Pixels) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path, compress_level=1)


def sample_cells(kind: str, clip: str) -> Pixels:
    """Indexed by direction, frame, y, x and channel."""
    sheet = read_png(SAMPLE / f"art/{kind}/{clip}.png")
    return sheet.reshape(len(DIRECTIONS), CELL_HEIGHT, -1, CELL_WIDTH, 4).swapaxes(1, 2).copy()


@dataclass
class Workshop:
    program: Path
    root: Path

    def run(self, *words: str) -> str:
        """Returns what the program prints. Findings are no failure here."""
        done = subprocess.run([self.program, *words], cwd=self.root, capture_output=True,
                              stdin=subprocess.DEVNULL, encoding="utf-8")
        if done.returncode not in (0, 1):
            raise SystemExit(f"monster-assets {' '.join(words)}\n{done.stdout}{done.stderr}")
        return done.stdout

    def json(self, *words: str) -> Json:
        document: Json = json.loads(self.run(*words, "--format", "json"))
        return document

    def check(self, command: str) -> tuple[list[Json], str]:
        """The findings, as data and as they are printed, without the summary line."""
        *lines, _ = self.run(command, "--report", "findings.json").splitlines(keepends=True)
        return json.loads(self.read("findings.json"))["findings"], "".join(lines)

    def read(self, name: str) -> str:
        return (self.root / name).read_text(encoding="utf-8")

    def write(self, name: str, text: str) -> None:
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def append(self, name: str, text: str) -> None:
        self.write(name, self.read(name) + text)

    def replace(self, name: str, old: str, new: str) -> None:
        if old not in self.read(name):
            raise SystemExit(f"{name} does not have `{old}`")
        self.write(name, self.read(name).replace(old, new))

    def start(self, kind: str, *clips: str) -> None:
        """One species with only the clips that an example needs, which keeps the run short."""
        self.write("catalog.yaml", "version: 1\nclips:\n"
                   + "".join(f"  {clip}: {CLIPS[clip]}\n" for clip in clips)
                   + 'source: {path: "art/{kind}/{clip}.png", layout: grid}\n'
                   + f"species:\n  {kind}: {{}}\n")
        (self.root / "art" / kind).mkdir(parents=True)
        for clip in clips:
            shutil.copy(SAMPLE / f"art/{kind}/{clip}.png", self.root / "art" / kind)

    def start_from_sample(self) -> None:
        """The whole sample project, with its palettes, models and render.lock."""
        shutil.copytree(SAMPLE, self.root, dirs_exist_ok=True,
                        ignore=shutil.ignore_patterns("*.blend", "scenes", "__pycache__"))
        self.replace("catalog.yaml", "root: ..", "root: .")

    def put(self, kind: str, clip: str, cells: Pixels) -> None:
        directions, frames, height, width, _ = cells.shape
        write_png(self.root / f"art/{kind}/{clip}.png",
                  cells.swapaxes(1, 2).reshape(directions * height, frames * width, 4))

    @contextmanager
    def retouch(self, kind: str, clip: str) -> Iterator[Pixels]:
        cells = sample_cells(kind, clip)
        yield cells
        self.put(kind, clip, cells)
