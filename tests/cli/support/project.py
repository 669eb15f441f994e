"""A project in a temporary folder, and the real binary run on it."""

import functools
import json
import os
import pickle
import re
import subprocess
from pathlib import Path

import yaml

from .creatures import CELL, COMPASS, creature
from .sheets import read_png, to_cells, to_sheet, write_png

REPOSITORY = Path(__file__).resolve().parents[3]
BINARY = Path(os.environ.get("MONSTER_ASSETS_BINARY", REPOSITORY / "build/monster-assets"))
BINARY = BINARY.absolute()
# Set by scripts/test-windows, whose BINARY starts this program under Wine.
WINDOWS_PROGRAM = os.environ.get("MONSTER_ASSETS_WINDOWS_PROGRAM")

# Sanitizers exit with 1 unless told otherwise, which would pass for "findings".
SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "exitcode=99",
    "UBSAN_OPTIONS": "exitcode=99:print_stacktrace=1",
    "TSAN_OPTIONS": "exitcode=99",
}
SANITIZER_REPORT = re.compile(r"\w+Sanitizer|: runtime error: ")
HANG_SECONDS = 600


def as_seen_here(output):
    """Wine's drive Z: is this system's root."""
    return re.sub(r"(?<=file://)/Z:|\bZ(:|%3A)(?=/)", "", output) if WINDOWS_PROGRAM else output


def run_binary(*args, cwd, status=0, env=None):
    """`status` is the exit status expected, or a tuple of those allowed."""
    result = subprocess.run(
        [BINARY, *map(str, args)], cwd=cwd, env={**os.environ, **SANITIZER_OPTIONS, **(env or {})},
        stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="surrogateescape",
        timeout=HANG_SECONDS)
    result.stdout, result.stderr = as_seen_here(result.stdout), as_seen_here(result.stderr)
    transcript = f"monster-assets {' '.join(map(str, args))}\n{result.stdout}{result.stderr}"
    assert result.returncode >= 0, f"killed by signal {-result.returncode}: {transcript}"
    assert not SANITIZER_REPORT.search(result.stderr), transcript
    allowed = status if isinstance(status, tuple) else (status,)
    assert result.returncode in allowed, f"exit {result.returncode}, not {status}: {transcript}"
    return result


@functools.cache
def to_yaml(pickled):
    """PyYAML takes longer than most runs of the tool. A pickle can be the cache's key."""
    return yaml.safe_dump(pickle.loads(pickled), sort_keys=False, allow_unicode=True)


def contents(root, *folders, without=()):
    """{path from `root`: bytes} of every file in the folders. Path.rglob is far slower.

    Inner folders with a name in `without` are left out.
    """
    files = {}
    for top in folders:
        for folder, inner, names in os.walk(root / top):
            inner[:] = [name for name in inner if name not in without]
            for name in names:
                if os.path.isfile(path := f"{folder}/{name}"):
                    with open(path, "rb", buffering=0) as file:
                        files[path[len(str(root)) + 1:]] = file.read()
    return dict(sorted(files.items()))


class Project:
    """`catalog` is saved as catalog.yaml before each run: a dict as YAML, and a str or bytes as is.

    With `catalog = None` the file is left alone.
    """

    def __init__(self, root):
        root.mkdir(parents=True, exist_ok=True)
        self.root = root
        self.catalog = {
            "version": 1,
            "clips": {"walk": {"frames": 4, "fps": 10, "loop": True}},
            "source": {"path": "art/{kind}/{clip}.png"},
            "species": {},
        }

    @property
    def cell(self):
        cell = self.catalog.get("cell")
        return (cell["width"], cell["height"]) if cell else CELL

    @property
    def pivot(self):
        pivot = self.catalog.get("pivot", {"x": 24, "y": 47})
        return pivot["x"], pivot["y"]

    @property
    def directions(self):
        return self.catalog.get("directions", COMPASS)

    def setting(self, kind, clip, *keys):
        """The value under `keys` in the most specific level of the catalog that has one."""
        species = self.catalog["species"].get(kind) or {}
        own_clip = species.get("clips", {}).get(clip)
        for value in (own_clip, species, self.catalog["clips"].get(clip), self.catalog):
            for key in keys:
                value = (value or {}).get(key)
            if value is not None:
                return value
        return None

    def draw(self, plan="biped", clip="walk", frames=None):
        """A creature that fits the catalog's cell, pivot, directions and frame count."""
        frames = frames or self.catalog["clips"][clip]["frames"]
        return creature(plan, clip, frames, self.cell, self.pivot, self.directions)

    def add_species(self, kind, plan="biped", **settings):
        """Declares a species and writes correct art for it. Returns {clip: cells}."""
        self.catalog["species"][kind] = {"flying": True, **settings} if plan == "bat" else settings
        art = {}
        for clip, entry in {**self.catalog["clips"], **settings.get("clips", {})}.items():
            if entry is not False:
                art[clip] = self.draw(plan, clip, self.setting(kind, clip, "frames"))
                self.add_clip(kind, clip, art[clip])
        return art

    def add_clip(self, kind, clip, cells, path=None, layout=None, first_frame=0):
        """Writes `cells` as source art, over any there, and declares what the catalog lacks.

        The form follows the source's path: a file a frame, a strip a direction, or a sheet. `path`
        becomes this clip's own source path. `layout` only shapes the files. Returns their paths.
        """
        species = self.catalog["species"].setdefault(kind, {})
        own = {"source": {"path": path}} if path else {}
        if self.setting(kind, clip, "frames") != cells.shape[1]:
            own["frames"] = cells.shape[1]
        if own:
            species.setdefault("clips", {}).setdefault(clip, {}).update(own)

        pattern = self.setting(kind, clip, "source", "path")
        layout = layout or self.setting(kind, clip, "source", "layout") or "grid"
        files = {}
        for fields, pixels in self.split(cells, pattern, layout, first_frame):
            files[self.root / pattern.format(kind=kind, clip=clip, **fields)] = pixels
        for file, pixels in files.items():
            write_png(file, pixels)
        return list(files)

    def split(self, cells, pattern, layout, first_frame):
        """Yields each source file's placeholders and pixels."""
        if "{frame" not in pattern and "{direction" not in pattern:
            yield {}, to_sheet(cells, layout)
            return
        for index, (direction, strip) in enumerate(zip(self.directions, cells)):
            fields = {"direction": direction, "direction_index": index}
            if "{frame" in pattern:
                for frame, pixels in enumerate(strip, first_frame):
                    yield {**fields, "frame": frame}, pixels
            else:
                yield fields, to_sheet(strip[None], layout)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def save(self):
        if isinstance(self.catalog, dict):
            self.write("catalog.yaml", to_yaml(pickle.dumps(self.catalog)))
        elif self.catalog is not None:
            self.write("catalog.yaml", self.catalog)

    def run(self, *args, status=0, cwd=None, env=None):
        """Returns the finished process, with `stdout` and `stderr` as text."""
        self.save()
        return run_binary(*args, cwd=cwd or self.root, status=status, env=env)

    def json(self, *args, **options):
        return json.loads(self.run(*args, "--format", "json", **options).stdout)

    def findings(self, *args, rule=None):
        """The findings of `build`, or of the command in `args`; with `rule`, only that rule's."""
        report = self.json(*(args or ("build",)), status=(0, 1))
        return [finding for finding in report["findings"] if rule in (None, finding["rule"])]

    def sheet_path(self, asset):
        return self.root / "generated/sheets" / f"{asset}.png"

    def sheet(self, asset):
        return read_png(self.sheet_path(asset))

    def cells(self, kind, clip="walk"):
        """The packed sheet, cut up as the catalog says."""
        layout = self.catalog.get("output", {}).get("layout", "column")
        return to_cells(self.sheet(f"{kind}_{clip}"), layout, self.cell, len(self.directions),
                        self.setting(kind, clip, "frames"))

    @property
    def header_path(self):
        return self.root / "generated/monster_sprites.h"

    @property
    def manifest_path(self):
        return self.root / "manifests/monsters.generated.yaml"

    def manifest(self):
        return yaml.safe_load(self.manifest_path.read_bytes())

    def snapshot(self):
        """{relative path: bytes} of every file in the output folders."""
        return contents(self.root, "generated", "manifests")
