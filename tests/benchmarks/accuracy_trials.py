"""Puts faults into one species, and records what the binary says and what its fixes do.

Many spoiled versions of the species stand in one catalog, so one run judges them all. Each clip has
the smallest cell that serves, and versions share the files of the clips that they leave alone.
"""

import json
import os
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from accuracy_clips import PIVOT, Clip, read_cells, write_column
from accuracy_faults import Fault, views_moved
from accuracy_games import Json, Species, run

# Spoiled sheets are put where `validate` reads them, with no `sync`. These rules are about the
# project's other files, or about the layout, which is the benchmark's own.
NOT_ABOUT_ART = dict.fromkeys(
    ("manifest-drift", "coverage", "string-id", "duplicate-id", "texture-size"), "off")
BATCH = 48  # versions in one run, which bounds the memory and the disk in use


@dataclass
class Trial:
    fault: Fault
    subject: str  # the asset, or the species
    run_fix: bool = False
    findings: list[Json] = field(default_factory=list)  # those that the correct art lacks
    exact: bool = False  # the fixes of `catches` would give the original pixels
    restored: bool = False  # `fix` gave them
    twin: "Trial | None" = None  # the same fault in a tight cell

    @property
    def catches(self) -> list[Json]:
        return [finding for finding in self.findings if finding["rule"] in self.fault.rules
                and self.fault.clip in (None, finding["clip"])
                and self.fault.says in finding["message"]
                and (not self.fault.cells
                     or (finding["direction"], finding["frame"]) in self.fault.cells)]


@dataclass
class Sheet:
    path: Path
    geometry: Json  # as the catalog writes it


class Bench:
    """A folder in which versions of one species stand side by side, each as a species."""

    def __init__(self, binary: Path, root: Path, species: Species) -> None:
        self.binary, self.root, self.species = binary, root, species
        self.versions: dict[str, dict[str, Sheet]] = {}
        self.checked: dict[tuple[str, str, bytes], bool] = {}
        (root / "generated/sheets").mkdir(parents=True)

    def original(self, margin: int) -> str:
        name = f"original{margin}"
        if name not in self.versions:
            self.add(name, {}, {clip: art.framed(art.box.grown(margin).joined(PIVOT))
                                for clip, art in self.species.art.items()})
        return name

    def add(self, name: str, base: dict[str, Sheet], changed: dict[str, Clip]) -> None:
        sheets = self.versions[name] = dict(base)
        for clip, art in changed.items():
            sheets[clip] = Sheet(self.root / f"{name}_{clip}.png", {
                "cell": {"width": art.cells.shape[3], "height": art.cells.shape[2]},
                "pivot": dict(zip("xy", art.pivot)), "directions": art.directions})
            write_column(sheets[clip].path, art.cells)
        for clip, sheet in sheets.items():
            os.link(sheet.path, self.root / f"generated/sheets/{name}_{clip}.png")

    def spoil(self, name: str, fault: Fault) -> dict[str, Clip]:
        """Adds a version and returns its spoiled clips, unless the fault changes no pixel."""
        before = {clip: art for clip, art in self.species.art.items() if fault.clip in (None, clip)}
        after = {clip: fault.spoil(art) for clip, art in before.items()}
        if all(after[clip].same_as(art) for clip, art in before.items()):
            return {}
        framed = dict(after)
        if fault.cell != "own":
            for clip, art in after.items():
                box = art.box.joined(before[clip].box) if fault.cell == "both" else art.box
                framed[clip] = art.framed(box.joined(PIVOT).grown(fault.margin))
        self.add(name, self.versions[self.original(fault.margin)], framed)
        return after

    def entry(self, name: str, rules: Json) -> Json:
        top, entry = self.species.catalog, self.species.entry
        clips: Json = dict.fromkeys(entry["clips"], False)
        for clip, sheet in self.versions[name].items():
            own = entry["clips"][clip].get("rules", {})
            if own is None:  # It undoes what the clip inherits.
                own = {rule: None for level in (top, top["clips"][clip], entry)
                       for rule in level.get("rules") or {} if rule != "frame-faults"}
            clips[clip] = {**sheet.geometry, "rules": {**own, **NOT_ABOUT_ART, **rules},
                           "source": {"path": sheet.path.name, "layout": "column"}}
        return {**entry, "clips": clips}

    def command(self, names: list[str], *args: str, lookalikes: bool = False) -> Json:
        top = self.species.catalog
        rules = {} if lookalikes else {"silhouette-iou": "off"}
        (self.root / "catalog.yaml").write_text(json.dumps(
            {**top, "rules": {**(top.get("rules") or {}), **NOT_ABOUT_ART,
                              "frame-faults": "warning"},
             "species": {name: self.entry(name, rules) for name in names}}))
        return run(self.binary, *args, cwd=self.root)

    def findings(self, names: list[str], lookalikes: bool = False) -> dict[str, list[Json]]:
        """By version, each with the name of its `clip` added."""
        found: dict[str, list[Json]] = {name: [] for name in names}
        for finding in self.command(names, "validate", lookalikes=lookalikes)["findings"]:
            name, clip = finding["asset"].split("_", 1)
            found[name].append({**finding, "clip": clip})
        return found

    def restored(self, names: list[str]) -> list[str]:
        """The versions in which `fix` leaves every clip with its original pixels."""
        self.command(names, "fix", "--out", "fixed")
        return [name for name in names
                if all(self.is_original(name, clip) for clip in self.species.art)]

    def is_original(self, name: str, clip: str) -> bool:
        path = self.root / f"fixed/generated/sheets/{name}_{clip}.png"
        geometry = self.versions[name][clip].geometry
        key = (clip, str(geometry), path.read_bytes())
        if key not in self.checked:
            views = geometry["directions"]
            built = Clip(read_cells(path, len(views), **geometry["cell"]),
                         tuple(geometry["pivot"].values()), views)
            self.checked[key] = built.same_as(self.species.art[clip])
        return self.checked[key]


def with_fix(clip: Clip, fix: Json) -> Clip:
    """What the manual says that these keys of a source do."""
    shown = fix.get("directions", clip.directions)
    if isinstance(shown, dict):
        shown = [shown.get(view, view) for view in clip.directions]
    clip = Clip(clip.cells, clip.pivot, tuple(shown)).only(clip.directions)
    offset = fix.get("offset", {})
    moves = {view: (move.get("x", 0), move.get("y", 0))
             for view, move in offset.items() if view in clip.directions}
    return views_moved(clip, moves).moved(offset.get("x", 0), offset.get("y", 0))


def fixes_are_exact(trial: Trial, spoiled: dict[str, Clip], species: Species) -> bool:
    for clip, original in species.art.items():
        fix = {key: value for finding in trial.catches
               if finding["clip"] == clip or finding["fix_scope"] == "species"
               for key, value in (finding["fix"] or {}).items()}
        if (fix or clip in spoiled) and not with_fix(spoiled.get(clip, original),
                                                     fix).same_as(original):
            return False
    return True


def run_batch(bench: Bench, trials: list[Trial]) -> list[Trial]:
    spoiled = {f"case{index}": (trial, art) for index, trial in enumerate(trials)
               if (art := bench.spoil(f"case{index}", trial.fault))}
    if not spoiled:
        return []
    copies = [name for name, (trial, _) in spoiled.items() if trial.fault.cell == "copy"]
    found = bench.findings([name for name in bench.versions if name not in copies])
    for name, (trial, art) in spoiled.items():
        original = bench.original(trial.fault.margin)
        if name in copies:
            found[name] = sum(bench.findings([original, name], lookalikes=True).values(), [])
        old = {(finding["clip"], finding["rule"]) for finding in found[original]
               if finding["severity"] != "note"}
        trial.findings = [finding for finding in found[name]
                          if (finding["clip"], finding["rule"]) not in old
                          and (finding["severity"] != "note" or name in copies)]
        trial.exact = fixes_are_exact(trial, art, bench.species)
    if to_fix := [name for name, (trial, _) in spoiled.items() if trial.run_fix]:
        for name in bench.restored(to_fix):
            spoiled[name][0].restored = True
    return [trial for trial, _ in spoiled.values()]


def run_trials(binary: Path, species: Species, trials: list[Trial]) -> list[Trial]:
    """Leaves out those whose fault changes no pixel."""
    done = []
    for start in range(0, len(trials), BATCH):
        with tempfile.TemporaryDirectory() as scratch:
            done += run_batch(Bench(binary, Path(scratch), species), trials[start:start + BATCH])
    tight = {trial.subject: trial for trial in done if trial.fault.kind == "floating"}
    for trial in done:
        if trial.fault.kind == "floating, padded":
            trial.twin = tight.get(trial.subject)
    return done


def untouched(binary: Path, species: Species) -> dict[str, list[Json]]:
    """The findings on each of the correct clips, by its ID."""
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(binary, Path(scratch), species)
        (found,) = bench.findings([bench.original(1)]).values()
    return {f"{species.kind}_{clip}": [finding for finding in found if finding["clip"] == clip]
            for clip in species.art}
