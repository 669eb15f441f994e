"""Times `build` beside Pillow, ImageMagick and free-tex-packer-core, which only pack.

Every tool runs as a whole process. The tools take turns, round after round, and each figure is the
least of its rounds. scripts/benchmark installs the peers and runs this.

cold        No outputs, no cache, and every rule on. Our sheets must have the pixels of Pillow's.
unchanged   Nothing has changed since the last `build`.
one-frame   One pixel of one frame of a walk has changed since the last `build`.
ten-times   A cold `build` of 50 species beside one of 5, with the peak memory.
species     A cold `build` of 1,000 species, with and without silhouette-iou. At most 3 rounds.
aseprite    A cold `build` from Aseprite files beside one from the same frames as PNG sheets.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import Image

from build_speed_art import (ASEPRITE_FILES, LAYERED_FILES, SHEET_FILES, make_project, retouch,
                             with_every_rule)

HERE = Path(__file__).resolve().parent
ROWS = ("cold", "unchanged", "one-frame", "ten-times", "species", "aseprite")
DATA_SETS = {"own": "Our own art", "soft": "Soft-shaded RGBA"}
PEERS = {"Pillow": [sys.executable, HERE / "peers/pillow.py"],
         "ImageMagick": ["sh", HERE / "peers/imagemagick.sh"],
         "free-tex-packer-core": ["node", HERE / "peers/free_tex_packer.js"]}


@dataclass
class Cost:
    wall_ms: float
    cpu_ms: float
    size_kb: float  # of the sheets


def timed(command, sheets, statuses=(0,)):
    start = time.perf_counter()
    child = os.posix_spawnp(command[0], command, os.environ, file_actions=[
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)])
    _, status, usage = os.wait4(child, 0)
    wall = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) not in statuses:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Cost(1000 * wall, 1000 * (usage.ru_utime + usage.ru_stime),
                sum(path.stat().st_size for path in sheets.glob("*.png")) / 1000)


def emptied(folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def run_peer(name, project):
    out = emptied(project / "out" / name)
    return timed([*PEERS[name], project / "art", out], out)


class Build:
    """A command on one project. Generated rosters may have findings, which status 1 reports."""

    def __init__(self, binary, project, catalog="catalog.yaml", statuses=(0,), words=("build",)):
        self.project, self.statuses = project, statuses
        self.out = project / "out/monster-assets"
        self.sheets = self.out / "generated/sheets"
        self.command = [binary, *words, "-q", "--catalog", project / catalog, "--out", self.out]

    def unchanged(self):
        return timed(self.command, self.sheets, self.statuses)

    def cold(self):
        emptied(self.out)
        return self.unchanged()

    def one_frame(self):
        frame = self.project / "art/shambler_walk/2_3.png"
        sheet = self.sheets / "shambler_walk.png"
        original, before = frame.read_bytes(), sheet.read_bytes()
        try:
            retouch(frame)
            cost = self.unchanged()
        finally:
            frame.write_bytes(original)
        if sheet.read_bytes() == before:
            sys.exit(f"{sheet} missed a change to {frame}")
        self.unchanged()
        return cost

    def cold_with_peak(self):
        """A child's peak starts at its parent's size, so the parent is GNU time, not Python."""
        peak = emptied(self.out) / "peak.txt"
        cost = timed(["time", "--format", "%M", "--output", peak, *self.command], self.sheets,
                     self.statuses)
        return cost, int(peak.read_text().split()[-1]) * 1024 / 1e6

    def peak_mb(self):
        return self.cold_with_peak()[1]

    def findings(self):
        done = subprocess.run([*self.command, "--format", "json"], stdout=subprocess.PIPE)
        counts = Counter(f"{finding['rule']} {finding['severity']}"
                         for finding in json.loads(done.stdout)["findings"])
        return ", ".join(f"{name}: {count}" for name, count in counts.most_common()) or "none"


def least_costs(runs, rounds):
    costs = [{name: run() for name, run in runs.items()} for _ in range(rounds)]
    return {name: Cost(min(cost[name].wall_ms for cost in costs),
                       min(cost[name].cpu_ms for cost in costs), costs[0][name].size_kb)
            for name in runs}


def check_pixels(ours, others):
    for path in others.glob("*.png"):
        with Image.open(path) as expected, Image.open(ours / path.name) as actual:
            if (actual.size != expected.size
                    or actual.convert("RGBA").tobytes() != expected.convert("RGBA").tobytes()):
                sys.exit(f"{ours / path.name} differs from {path}")


def print_table(title, heads, rows):
    print(f"\n{title}\n")
    for row in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(row)} |", flush=True)


def compare_with_peers(options, data, name):
    project = make_project(data / name, soft=name == "soft")
    build = Build(options.binary, project, with_every_rule(project))
    ours = {"cold": ("cold `build`", build.cold),
            "unchanged": ("`build`, nothing changed", build.unchanged),
            "one-frame": ("`build`, one frame changed", build.one_frame)}
    peers = ["Pillow"] if options.no_slow_peers else PEERS
    runs = {peer: partial(run_peer, peer, project) for peer in peers}
    runs.update(ours[row] for row in ours if row in options.only)
    build.cold()
    costs = least_costs(runs, options.rounds)
    check_pixels(build.sheets, project / "out/Pillow")
    pillow = costs["Pillow"]
    print_table(f"{DATA_SETS[name]}: 1040 frame files into 20 sheets",
                ["Run", "Wall ms", "CPU ms", "KB", "Pillow's wall ÷ this", "Pillow's CPU ÷ this"],
                [[run, f"{cost.wall_ms:.1f}", f"{cost.cpu_ms:.1f}", f"{cost.size_kb:.0f}",
                  f"{pillow.wall_ms / cost.wall_ms:.1f}", f"{pillow.cpu_ms / cost.cpu_ms:.1f}"]
                 for run, cost in costs.items()])


def ten_times(options, data):
    rows = []
    for name, title in DATA_SETS.items():
        soft = name == "soft"
        small = Build(options.binary, make_project(data / name, soft=soft))
        large = Build(options.binary, make_project(data / f"{name}-50", soft=soft, species=50),
                      statuses=(0, 1))
        few, many = least_costs({"few": small.cold, "many": large.cold}, options.rounds).values()
        rows.append([title, f"{few.wall_ms:.1f}", f"{many.wall_ms:.1f}",
                     f"{many.wall_ms / few.wall_ms:.1f}", f"{many.cpu_ms / few.cpu_ms:.1f}",
                     f"{small.peak_mb():.1f}", f"{large.peak_mb():.1f}"])
    print_table("Ten times the frames: a cold `build` of 5 species, and of 50",
                ["Art", "Wall ms, 5", "Wall ms, 50", "Wall ratio", "CPU ratio", "Peak MB, 5",
                 "Peak MB, 50"], rows)


def many_species(options, data):
    project = make_project(data / "own-1000", species=1000, pattern=SHEET_FILES)
    (project / "no-pairs.yaml").write_text(
        (project / "catalog.yaml").read_text() + "rules: {silhouette-iou: off}\n")
    builds = {"every rule": Build(options.binary, project, statuses=(0, 1)),
              "silhouette-iou off": Build(options.binary, project, "no-pairs.yaml", (0, 1))}
    costs = least_costs({name: build.cold for name, build in builds.items()},
                        min(options.rounds, 3))
    print_table("1,000 species: a cold `build` of 4,000 sheets", ["Rules", "Wall ms", "CPU ms"],
                [[name, f"{cost.wall_ms:.0f}", f"{cost.cpu_ms:.0f}"]
                 for name, cost in costs.items()])
    on, off = costs.values()
    print(f"\nsilhouette-iou takes {1 - off.wall_ms / on.wall_ms:.0%} of the wall time and "
          f"{1 - off.cpu_ms / on.cpu_ms:.0%} of the CPU time.")
    print(f"Peak memory: {builds['every rule'].peak_mb():.0f} MB. "
          f"Findings: {builds['every rule'].findings()}.")


def from_aseprite(options, data):
    forms = {"PNG sheets": SHEET_FILES, "Aseprite, one layer": ASEPRITE_FILES,
             "Aseprite, four layers": LAYERED_FILES}
    rows = []
    for name, title in DATA_SETS.items():
        builds = {form: Build(options.binary, make_project(data / f"{name}-form-{number}",
                                                           soft=name == "soft", pattern=pattern))
                  for number, (form, pattern) in enumerate(forms.items())}
        costs = least_costs({form: build.cold for form, build in builds.items()}, options.rounds)
        png = costs["PNG sheets"]
        for form, cost in costs.items():
            check_pixels(builds[form].sheets, builds["PNG sheets"].sheets)
            rows.append([title, form, f"{cost.wall_ms:.1f}", f"{cost.cpu_ms:.1f}",
                         f"{cost.wall_ms / png.wall_ms:.2f}", f"{cost.cpu_ms / png.cpu_ms:.2f}"])
    print_table("Aseprite files: a cold `build` of 1040 frames, from a file for each clip",
                ["Art", "Source", "Wall ms", "CPU ms", "Wall ÷ PNG's", "CPU ÷ PNG's"], rows)


def parse_options(description, rows, rounds, flags=()):
    """`flags` are a benchmark's own options, as pairs of a name and its help."""
    parser = argparse.ArgumentParser(description=description,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--binary", type=Path, default=HERE.parents[1] / "build/monster-assets")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the art here, and reuse it")
    parser.add_argument("--only", choices=rows, action="append", help="may be repeated")
    parser.add_argument("--rounds", type=int, default=rounds, help=f"default: {rounds}")
    for name, text in flags:
        parser.add_argument(name, action="store_true", help=text)
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    options.only = options.only or rows
    return options


def main():
    options = parse_options(__doc__, ROWS, 9, [("--no-slow-peers", "compare with Pillow alone")])
    print(f"{os.cpu_count()} cores, least of {options.rounds} rounds")
    with tempfile.TemporaryDirectory() as scratch:
        data = options.keep or Path(scratch)
        if {"cold", "unchanged", "one-frame"} & set(options.only):
            for name in DATA_SETS:
                compare_with_peers(options, data, name)
        if "ten-times" in options.only:
            ten_times(options, data)
        if "species" in options.only:
            many_species(options, data)
        if "aseprite" in options.only:
            from_aseprite(options, data)


if __name__ == "__main__":
    main()
