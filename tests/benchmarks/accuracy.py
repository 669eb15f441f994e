"""Puts faults into catalogs of correct art, and tabulates what the binary makes of them.

One clip is spoiled among its species' correct others, unless the row says "species" or "copy".

caught        There is a finding that the untouched art lacks, on that clip or species, of the rule
              that fits the fault. edge-clearance never counts, and notes only of silhouette-iou.
one finding   It is the only new finding, and names that clip, or the species' reference clip.
fix restores  With its `fix` merged into the catalog, `sync` gives the original pixels. This is a
              share of all cases, caught or not, but for those that lost pixels: see below.

For shifts in x the cell is widened, so no pixel is lost. A taller cell would scale the limits, so
for shifts in y the cell and pivot stay and pixels clip. No fix can bring those back, so such cases
are left out of the last column, which then gives the number that remain.
"""

import argparse
import json
import random
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator

import yaml

from accuracy_faults import COMPASS, MENDABLE, ROWS, clip_faults, species_faults
from accuracy_trials import Json, Refusal, Species, Trial, read_cells, run, run_trials

REPOSITORY = Path(__file__).resolve().parents[2]


@dataclass
class Results:
    title: str
    clips: int
    alarms: list[Json]
    trials: list[Trial]


def picked(mapping: Any, *keys: str) -> Json:
    return {key: mapping[key] for key in keys if isinstance(mapping, dict) and key in mapping}


def load_species(written: Json, assets: list[Json], out: Path) -> Species:
    """`written` is the catalog as YAML, and `assets` are one species' from `list`."""
    first = assets[0]
    if len(first["directions"]) != len(COMPASS):
        sys.exit("the faults need a catalog with 8 directions")
    order = [first["directions"].index(direction) for direction in COMPASS]
    width, height = first["frame_width"], first["frame_height"]
    own = written["species"][first["kind"]] or {}
    species = Species(
        first["kind"], {},
        {**picked(written, "alpha_threshold", "camera", "rules"), "clips": {},
         "cell": {"width": width, "height": height},
         "pivot": {"x": first["pivot_x"], "y": first["pivot_y"]}},
        {**picked(own, "rules"), "flying": first["flying"], "clips": {}})
    for asset in assets:
        clip = asset["animation"]
        species.art[clip] = read_cells(out / asset["sheet"], asset["frames"], width, height)[order]
        species.catalog["clips"][clip] = {**picked(asset, "frames", "fps", "loop", "grounded"),
                                          **picked(written["clips"].get(clip), "rules")}
        species.entry["clips"][clip] = picked((own.get("clips") or {}).get(clip), "rules")
    return species


def load(binary: Path, catalog: Path, excluded: list[str]) -> tuple[list[Species], list[Json]]:
    """The catalog's species, and the findings on them as they are."""
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch)
        _, listing, report = (run(binary, command, "-c", catalog.resolve(), "--out", out, cwd=out)
                              for command in ("sync", "list", "validate"))
        kinds: dict[str, list[Json]] = {}
        for asset in listing["assets"]:
            if asset["id"] not in excluded:
                kinds.setdefault(asset["kind"], []).append(asset)
        written = yaml.safe_load(catalog.read_bytes())
        return ([load_species(written, assets, out) for assets in kinds.values()],
                [finding for finding in report["findings"] if finding["asset"] not in excluded])


def plan(species: Species, seed: int) -> Iterator[Trial]:
    walks = not species.entry["flying"]
    for index, (clip, facts) in enumerate(species.catalog["clips"].items()):
        for fault in clip_faults(seed + index):
            if (facts["grounded"] or not fault.grounded_only) and (walks or not fault.walkers_only):
                yield Trial(fault, clip, f"{species.kind}_{clip}")
    pivot = species.catalog["pivot"]
    for fault in species_faults((pivot["x"], pivot["y"])):
        if walks or not fault.walkers_only:
            yield Trial(fault, None, species.kind)


def sampled(trials: list[Trial], most: int | None, seed: int) -> list[Trial]:
    """At most `most` of each kind of fault, and the same ones in every run."""
    chance = random.Random(seed)
    by_row: dict[str, list[Trial]] = {}
    for trial in trials:
        by_row.setdefault(trial.fault.rows[0], []).append(trial)
    # Of the module's functions, only random() gives the same numbers in every version of Python.
    return [trial for row in by_row.values()
            for trial in (sorted(row, key=lambda _: chance.random())[:most] if most else row)]


def measure(catalog: Path, rows: list[str], options: argparse.Namespace) -> Results:
    binary = options.binary.resolve()
    roster, alarms = load(binary, catalog, options.exclude)
    with ProcessPoolExecutor() as pool:
        batches = []
        for seed, species in enumerate(roster):
            by_margin: dict[int, list[Trial]] = {}
            for trial in sampled(list(plan(species, seed)), options.sample, seed):
                if set(trial.fault.rows) & set(rows):
                    by_margin.setdefault(trial.fault.margin, []).append(trial)
            batches += [pool.submit(run_trials, binary, species, margin, trials)
                        for margin, trials in by_margin.items()]
        return Results(str(catalog), sum(len(species.art) for species in roster), alarms,
                       [trial for batch in batches for trial in batch.result()])


def share(outcomes: list[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.1%}" if outcomes else "-"


def print_table(results: Results, rows: list[str]) -> None:
    print(f"## {results.title}\n\n| Fault | Cases | Caught | One finding | Fix restores |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for row in rows:
        trials = [trial for trial in results.trials if row in trial.fault.rows]
        whole = [trial.restored for trial in trials if not trial.clipped]
        restored = share(whole) + (f" of {len(whole)}" if 0 < len(whole) < len(trials) else "")
        print(f"| {row} | {len(trials)} | {share([trial.caught for trial in trials])} "
              f"| {share([trial.alone for trial in trials])} | {restored} |")
    errors, warnings, notes = ([alarm["asset"] for alarm in results.alarms
                                if alarm["severity"] == severity]
                               for severity in ("error", "warning", "note"))
    print(f"\nFalse alarms on {results.clips} untouched clips: {len(set(errors))} with an error, "
          f"{len(set(warnings))} with a warning, {len(notes)} notes.\n")


def shortfall(trial: Trial) -> str | None:
    if not trial.caught:
        return "missed"
    if not trial.alone:
        return "not one finding"
    offered = trial.findings[0]["fix"] and not trial.clipped
    if not trial.restored and (offered or MENDABLE in trial.fault.rows):
        return "not restored"
    return None


def print_misses(results: Results) -> None:
    for alarm in results.alarms:
        print(f"- false {alarm['severity']}: {alarm['asset']}: {alarm['message']} "
              f"[{alarm['rule']} {alarm['value']}]")
    for trial in sorted(results.trials, key=lambda trial: ROWS.index(trial.fault.rows[0])):
        if verdict := shortfall(trial):
            fault = f"{trial.fault.rows[0]} {trial.fault.detail}".strip()
            said = "".join(f" [{found['clip']}: {found['rule']} {found['value']}, "
                           f"fix {json.dumps(found['fix'])}]" for found in trial.findings)
            print(f"- {verdict}: {trial.subject}, {fault}{said}")
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("catalogs", nargs="+", type=Path, metavar="CATALOG")
    parser.add_argument("--binary", type=Path, default=REPOSITORY / "build/monster-assets")
    parser.add_argument("--exclude", action="append", default=[], metavar="ID",
                        help="leave out a clip that is not correct; may be repeated")
    parser.add_argument("--only", action="append", metavar="FAULT",
                        help="only the rows that start with this; may be repeated")
    parser.add_argument("--sample", type=int, metavar="N",
                        help="try only N cases of each fault in each species")
    parser.add_argument("--misses", action="store_true", help="list each case that fell short")
    options = parser.parse_args()
    rows = [row for row in ROWS if row.startswith(tuple(options.only or [""]))]
    if not rows:
        parser.error("--only takes the start of one of: " + "; ".join(ROWS))

    pooled = Results("Pooled", 0, [], [])
    for index, catalog in enumerate(options.catalogs):
        results = measure(catalog, rows, options)
        print_table(results, rows)
        if options.misses:
            print_misses(results)
        pooled.clips += results.clips
        pooled.trials += results.trials
        # Two catalogs may use the same ID.
        pooled.alarms += [{**alarm, "asset": (index, alarm["asset"])} for alarm in results.alarms]
    if len(options.catalogs) > 1:
        print_table(pooled, rows)


if __name__ == "__main__":
    try:
        main()
    except Refusal as refusal:
        sys.exit(str(refusal))
