"""Puts faults into one species, and judges what the binary says and what its fixes do."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from accuracy_faults import COMPASS, Cells, Fault

Json = dict[str, Any]

# Spoiled sheets are put where `validate` reads them, with no `sync` and so with no manifest.
NO_MANIFEST = {"manifest-drift": "off", "coverage": "off"}


class Refusal(Exception):
    """The binary could not do its job."""


@dataclass
class Species:
    kind: str
    art: dict[str, Cells]  # by clip, in compass order
    catalog: Json  # the top level of a catalog for this species alone
    entry: Json  # its entry there, without sources


@dataclass
class Trial:
    fault: Fault
    clip: str | None  # None when every clip is spoiled
    subject: str
    caught: bool = False
    alone: bool = False
    restored: bool = False
    clipped: bool = False
    findings: list[Json] = field(default_factory=list)


def run(binary: Path, *args: str | Path, cwd: Path) -> Json:
    done = subprocess.run([binary, *args, "--format", "json"], cwd=cwd, capture_output=True,
                          text=True)
    if done.returncode == 2:
        raise Refusal(done.stdout + done.stderr)
    if done.returncode not in (0, 1):
        raise RuntimeError(f"{binary} ended with status {done.returncode}\n{done.stderr}")
    return dict(json.loads(done.stdout))


def read_cells(path: Path, frames: int, width: int, height: int) -> Cells:
    """Every layout is direction-major, so the cells in reading order are the same in each."""
    with Image.open(path) as image:
        sheet = np.asarray(image.convert("RGBA"))
    table = sheet.reshape(-1, height, sheet.shape[1] // width, width, 4).swapaxes(1, 2)
    return table.reshape(len(COMPASS), frames, height, width, 4)


class Bench:
    """A folder in which versions of one species stand side by side, each as a species."""

    def __init__(self, binary: Path, root: Path, species: Species, margin: int) -> None:
        self.binary, self.root, self.species = binary, root, species
        self.art = {clip: np.pad(cells, ((0, 0), (0, 0), (0, 0), (margin, margin), (0, 0)))
                    for clip, cells in species.art.items()}
        cell, pivot = species.catalog["cell"], species.catalog["pivot"]
        self.top = {**species.catalog, "cell": {**cell, "width": cell["width"] + 2 * margin},
                    "pivot": {**pivot, "x": pivot["x"] + margin},
                    "rules": {**(species.catalog.get("rules") or {}), **NO_MANIFEST}}
        self.files: dict[str, dict[str, Path]] = {}
        (root / "generated/sheets").mkdir(parents=True)
        self.add("original", self.art)

    def add(self, name: str, changed: dict[str, Cells]) -> None:
        self.files[name] = dict(self.files.get("original", {}))
        for clip, cells in changed.items():
            path = self.files[name][clip] = self.root / f"{name}_{clip}.png"
            Image.fromarray(cells.reshape(-1, cells.shape[3], 4)).save(path, compress_level=0)
        for clip, path in self.files[name].items():
            os.link(path, self.root / f"generated/sheets/{name}_{clip}.png")

    def entry(self, name: str, rules: Json) -> Json:
        clips = {clip: {**own, "rules": {**(own.get("rules") or {}), **NO_MANIFEST, **rules},
                        "source": {"path": self.files[name][clip].name, "layout": "column"}}
                 for clip, own in self.species.entry["clips"].items()}
        return {**self.species.entry, "clips": clips}

    def command(self, entries: Json, *args: str) -> Json:
        (self.root / "catalog.yaml").write_text(json.dumps({**self.top, "species": entries}))
        return run(self.binary, *args, "--jobs", "1", cwd=self.root)

    def findings(self, names: list[str], rules: Json) -> dict[str, list[Json]]:
        """By version, each with the name of its `clip` added."""
        found: dict[str, list[Json]] = {name: [] for name in names}
        report = self.command({name: self.entry(name, rules) for name in names}, "validate")
        for finding in report["findings"]:
            name, clip = finding["asset"].split("_", 1)
            found[name].append({**finding, "clip": clip})
        return found

    def mended(self, name: str, findings: list[Json]) -> Json:
        """The entry with the fixes merged in, less the correct clips that they cannot reach."""
        entry = self.entry(name, {})
        for finding in findings:
            whole = finding.get("fix_scope") == "species"
            owner = entry if whole else entry["clips"][finding["clip"]]
            owner["source"] = merged(owner.get("source", {}), finding["fix"])
        if "source" not in entry:
            for clip in self.art.keys() - {finding["clip"] for finding in findings}:
                if self.files[name][clip] == self.files["original"][clip]:
                    entry["clips"][clip] = False
        return entry

    def restored(self, entries: Json) -> set[str]:
        """The versions that pack to the original pixels. A refused fix restores nothing."""
        if not entries:
            return set()
        try:
            self.command(entries, "sync", "--out", "mended")
        except Refusal:
            items = list(entries.items())
            if len(items) == 1:
                return set()
            return self.restored(dict(items[::2])) | self.restored(dict(items[1::2]))
        return {name for name, entry in entries.items()
                if all(self.is_original(name, clip) for clip, own in entry["clips"].items() if own)}

    def is_original(self, name: str, clip: str) -> bool:
        _, frames, height, width, _ = self.art[clip].shape
        path = self.root / f"mended/generated/sheets/{name}_{clip}.png"
        return np.array_equal(read_cells(path, frames, width, height), self.art[clip])


def merged(source: Json, fix: Json) -> Json:
    return {**source, **{key: merged(source.get(key, {}), value) if isinstance(value, dict)
                         else value for key, value in fix.items()}}


def counts(finding: Json) -> bool:
    return finding["rule"] != "edge-clearance" and (
        finding["severity"] != "note" or finding["rule"] == "silhouette-iou")


def judge(trial: Trial, found: list[Json], untouched: list[Json], reference: str) -> list[Json]:
    """Returns the findings that catch the fault."""
    known = {(finding["clip"], finding["rule"]) for finding in untouched if counts(finding)}
    trial.findings = [finding for finding in found
                      if counts(finding) and (finding["clip"], finding["rule"]) not in known]
    catches = [finding for finding in trial.findings
               if finding["rule"] == trial.fault.rule and trial.clip in (None, finding["clip"])]
    trial.caught = bool(catches)
    trial.alone = (trial.caught and len(trial.findings) == 1
                   and catches[0]["clip"] == (trial.clip or reference))
    return catches


def inject(bench: Bench, trials: list[Trial]) -> dict[str, Trial]:
    """By the name of its version, each trial whose fault changes a pixel."""
    injected = {}
    for index, trial in enumerate(trials):
        before = {clip: cells for clip, cells in bench.art.items() if trial.clip in (None, clip)}
        after = {clip: trial.fault.spoil(cells) for clip, cells in before.items()}
        if all(np.array_equal(before[clip], after[clip]) for clip in before):
            continue
        trial.clipped = trial.fault.rule in ("floor-line", "direction-shift") and any(
            np.count_nonzero(after[clip]) < np.count_nonzero(before[clip]) for clip in before)
        bench.add(f"case{index}", after)
        injected[f"case{index}"] = trial
    return injected


def run_trials(binary: Path, species: Species, margin: int, trials: list[Trial]) -> list[Trial]:
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(binary, Path(scratch), species, margin)
        injected = inject(bench, trials)
        copies = [name for name, trial in injected.items() if trial.fault.scope == "copy"]
        found = bench.findings([name for name in bench.files if name not in copies],
                               {"silhouette-iou": "off"})
        for name in copies:
            pair = bench.findings(["original", name], {})
            found[name] = pair["original"] + pair[name]

        reference = "walk" if "walk" in species.art else next(iter(species.art))
        entries = {}
        for name, trial in injected.items():
            catches = judge(trial, found[name], found["original"], reference)
            fixes = [finding for finding in catches if finding["fix"]]
            if fixes and not trial.clipped:
                entries[name] = bench.mended(name, fixes)
        for name in bench.restored(entries):
            injected[name].restored = True
        return list(injected.values())
