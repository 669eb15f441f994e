"""Measures big projects and HD art: a run should cost what changed, and memory follow a frame.

Each time is the least CPU time of its rounds, and each peak of memory the greatest.

one-frame   `sync` of 120 species with an atlas, after a frame is recoloured, or grows.
comment     The same, after a comment is added to the catalog.
settings    `build` of that project, after one species' settings change.
diff        `diff` in that project, after a frame is recoloured.
flat        `sync` with nothing to do, of 30 and 300 species whose frames lie in one folder.
hd          A cold `build -j2` of 2 species of 8 x 24 frames at 480x560.
hd-jobs     The same at -j16, and with 16 species, so that every job has work.
hd-memory   Those 16 species at -j16 with --memory 200.
growth      A cold `build` at 10 times the species, and at 10 times the pixels.
"""

import os
import shutil
import tempfile
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from statistics import mean

import yaml

from atlas_speed import page_fills
from big_projects_art import (HD_CELL, HD_FORMS, atlas_project, extend_downward, flat_project,
                              hd_crowd, hd_project)
from build_speed import Build, least_costs, parse_options, print_table
from build_speed_art import FRAME_FILES, make_project, retouch

ATLAS_ROWS = ("one-frame", "comment", "settings", "diff")
HD_ROWS = ("hd", "hd-jobs", "hd-memory")
ROWS = (*ATLAS_ROWS, "flat", *HD_ROWS, "growth")
SPECIES = 120
FINDINGS = (0, 1)  # the statuses of a run that may find faults or differences
FLAT_PATTERNS = {"kind": "art/{kind}_{direction}_{clip}_{frame}.png",
                 "direction": "art/{direction}_{kind}_{clip}_{frame}.png"}
FRAME_EDITS = {"a pixel is recoloured": retouch, "a frame's bounding box grows": extend_downward}
SETTINGS = {"limit for a rule": {"rules": {"floor-line": {"limit": 3}}},
            "`fps_scale`": {"fps_scale": 2},
            "`source.offset`": {"source": {"offset": {"y": 1}}}}
HD_TITLES = {"frames": "a file for each frame", "grid": "a grid for each clip"}
# The row, species, jobs, further options, and the most megabytes wanted.
HD_RUNS = [("hd", 2, 2, (), 200), ("hd-jobs", 2, 16, (), 1024), ("hd-jobs", 16, 16, (), 1024),
           ("hd-memory", 16, 16, ("--memory", "200"), 200)]


class Session:
    """One round of an artist's edits to the project with an atlas. They add up, until undo()."""

    def __init__(self, options, project):
        self.only, self.project = options.only, project
        self.sync = Build(options.binary, project, "atlas.yaml", words=("sync",))
        self.build = Build(options.binary, project, "atlas.yaml", FINDINGS)
        self.before = project / "out/before"
        self.diff = Build(options.binary, project, "atlas.yaml", (1,), ("diff", self.before))
        self.catalog = project / "atlas.yaml"
        kinds = list(yaml.safe_load(self.catalog.read_text())["species"])
        # What an edit costs may depend on where in the catalog its species stands.
        self.kinds = [kinds[0], kinds[len(kinds) // 2], kinds[-1]]
        self.originals = ExitStack()
        self.costs = {}  # by case: its CPU ms, the cold run to set it against, and what is wanted
        self.pages = {}  # by case: the pages' fills, and how many pages each edit rewrote

    def editable(self, path):
        self.originals.callback(path.write_bytes, path.read_bytes())
        return path

    def undo(self):
        self.originals.close()

    def frame_of(self, kind):
        return self.editable(self.project / FRAME_FILES.format(kind=kind, clip="walk",
                                                               direction_index=2, frame=3))

    def images(self):
        return {(path.name, path.read_bytes()) for path in self.sync.out.glob("atlas/*.png")}

    def edit_frames(self, case, edit):
        times, rewritten = [], []
        for kind in self.kinds:
            before = self.images()
            edit(self.frame_of(kind))
            times.append(self.sync.unchanged().cpu_ms)
            rewritten.append(len(self.images() - before))
        if not all(rewritten):
            raise SystemExit(f"the atlas missed that {case}")
        self.costs[f"`sync`: {case}"] = mean(times), "cold `sync`", "at most 15%"
        self.pages[f"After {case}"] = page_fills(self.sync.out / "atlas"), rewritten

    def time_syncs(self):
        self.costs["cold `sync`"] = self.sync.cold().cpu_ms, "cold `sync`", ""
        self.costs["`sync`: nothing changed"] = self.sync.unchanged().cpu_ms, "cold `sync`", ""
        if "one-frame" in self.only:
            self.pages["Cold"] = page_fills(self.sync.out / "atlas"), []
            for case, edit in FRAME_EDITS.items():
                self.edit_frames(case, edit)
        if "comment" in self.only:
            self.editable(self.catalog).write_text("# A comment\n" + self.catalog.read_text())
            self.costs["`sync`: a comment is added to the catalog"] = (
                self.sync.unchanged().cpu_ms, "cold `sync`", "at most 8%")

    def time_builds(self):
        self.costs["cold `build`"] = self.build.cold().cpu_ms, "cold `build`", ""
        self.costs["`build`: nothing changed"] = self.build.unchanged().cpu_ms, "cold `build`", ""
        for case, keys in SETTINGS.items() if "settings" in self.only else ():
            catalog = yaml.safe_load(self.catalog.read_text())
            catalog["species"][self.kinds[1]].update(keys)
            self.editable(self.catalog).write_text(yaml.safe_dump(catalog, sort_keys=False))
            self.costs[f"`build`: one species' {case} changes"] = (
                self.build.unchanged().cpu_ms, "cold `build`", "only that species is judged again")
        if "diff" in self.only:
            shutil.rmtree(self.before, ignore_errors=True)
            shutil.copytree(self.build.out, self.before)
            retouch(self.frame_of(self.kinds[1]))
            self.sync.unchanged()
            self.costs["`diff`: a pixel is recoloured"] = (
                self.diff.unchanged().cpu_ms, "cold `build`", "at most 20%")

    def play(self):
        for rows, timer in [(ATLAS_ROWS[:2], self.time_syncs), (ATLAS_ROWS[2:], self.time_builds)]:
            try:
                if set(rows) & set(self.only):
                    timer()
            finally:
                self.undo()
        return self


def edits_with_an_atlas(options, data):
    project = atlas_project(data, SPECIES)
    sessions = [Session(options, project).play() for _ in range(options.rounds)]
    costs, pages = sessions[0].costs, sessions[0].pages
    least = {case: min(session.costs[case][0] for session in sessions) for case in costs}
    print_table(f"{SPECIES} species with an atlas of 1024 px pages",
                ["Run", "CPU ms", "Share of the cold run", "Wanted"],
                [[case, f"{least[case]:.0f}", f"{least[case] / least[cold]:.1%}", wanted]
                 for case, (_, cold, wanted) in costs.items()])
    if pages:
        print_table("Its pages, which should be 93% full, and mostly outlast an edit to a frame of "
                    "the first, the middle and the last species",
                    ["Atlas", "Pages", "Least fill", "Mean fill", "Pages rewritten"],
                    [[case, f"{len(fills)}", f"{min(fills):.1%}", f"{mean(fills):.1%}",
                      ", ".join(map(str, rewritten))]
                     for case, (fills, rewritten) in pages.items()])


def flat_folders(options, data):
    original = make_project(data / "own")
    syncs = {(first, species): Build(options.binary, flat_project(
                 data / f"flat-{first}-{species}", original, species, pattern), words=("sync",))
             for first, pattern in FLAT_PATTERNS.items() for species in (30, 300)}
    for sync in syncs.values():
        sync.unchanged()
    costs = least_costs({key: sync.unchanged for key, sync in syncs.items()}, options.rounds)
    ms = {key: cost.cpu_ms for key, cost in costs.items()}
    print_table("One flat folder: `sync` with nothing changed, where finding files counts most",
                ["Names", "CPU ms, 30 species", "CPU ms, 300", "300 ÷ 30", "÷ `{kind}_…`, 300",
                 "Wanted"],
                [[f"`{Path(pattern).name}`", f"{ms[first, 30]:.0f}", f"{ms[first, 300]:.0f}",
                  f"{ms[first, 300] / ms[first, 30]:.1f}",
                  f"{ms[first, 300] / ms['kind', 300]:.2f}",
                  "linear" if first == "kind" else "linear, and at most 2 times"]
                 for first, pattern in FLAT_PATTERNS.items()])


@cache
def cold_build(binary, rounds, project, catalog, *words):
    """The CPU ms and the peak MB."""
    build = Build(binary, project, catalog, FINDINGS, ("build", *words))
    runs = [build.cold_with_peak() for _ in range(rounds)]
    return min(cost.cpu_ms for cost, _ in runs), max(peak for _, peak in runs)


def hd_art(options, data):
    rows = []
    for form, pattern in HD_FORMS.items():
        pair = hd_project(data / f"hd-{form}", pattern)
        for _, species, jobs, more, wanted in (run for run in HD_RUNS if run[0] in options.only):
            project = pair if species == 2 else hd_crowd(data / f"hd-{form}-{species}", pair,
                                                         pattern, species)
            words = (f"-j{jobs}", *more)
            cpu_ms, peak = cold_build(options.binary, options.rounds, project, "catalog.yaml",
                                      *words)
            rows.append([HD_TITLES[form], f"{species}", f"`{' '.join(words)}`", f"{cpu_ms:.0f}",
                         f"{peak:.0f}", f"at most {wanted}"])
    print_table("HD art: a cold `build` of 8 x 24 frames at 480x560 for each species",
                ["Source", "Species", "Options", "CPU ms", "Peak MB", "Wanted MB"], rows)


def growth(options, data):
    tenth = tuple(round(side / 10 ** 0.5) for side in HD_CELL)
    pairs = {f"{SPECIES // 10} to {SPECIES} species, with an atlas":
             (atlas_project(data, SPECIES // 10), atlas_project(data, SPECIES), "atlas.yaml")}
    for form, pattern in HD_FORMS.items():
        pairs["{}x{} to {}x{}, {}".format(*tenth, *HD_CELL, HD_TITLES[form])] = (
            hd_project(data / f"hd-{form}-tenth", pattern, tenth),
            hd_project(data / f"hd-{form}", pattern), "catalog.yaml")
    rows = []
    for title, (*projects, catalog) in pairs.items():
        small, large = (cold_build(options.binary, options.rounds, project, catalog, "-j2")
                        for project in projects)
        rows.append([title, *(text for less, more in zip(small, large)
                              for text in (f"{less:.0f} to {more:.0f}", f"{more / less:.1f}")),
                     "at most 10"])
    print_table("Ten times the species, or the pixels: a cold `build -j2`",
                ["From", "CPU ms", "Times", "Peak MB", "Times", "Wanted"], rows)


def main():
    options = parse_options(__doc__, ROWS, rounds=3)
    print(f"{os.cpu_count()} cores, {options.rounds} rounds")
    with tempfile.TemporaryDirectory() as scratch:
        for rows, measure in [(ATLAS_ROWS, edits_with_an_atlas), (["flat"], flat_folders),
                              (HD_ROWS, hd_art), (["growth"], growth)]:
            if set(rows) & set(options.only):
                measure(options, options.keep or Path(scratch))


if __name__ == "__main__":
    main()
