"""Plans the cases that some rows need, runs them, and counts each row for each game."""

import json
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Callable

from accuracy_faults import CUTS, Fault, cut_down_faults, faults
from accuracy_frame_faults import frame_faults
from accuracy_games import Game, Json, Species
from accuracy_rows import CorrectRow, FaultRow, Row, restored
from accuracy_trials import Trial, run_trials, untouched


@dataclass(frozen=True)
class Settings:
    binary: Path
    # The most cases of a kind of fault that are tried in each game, or None for all.
    sample: Callable[[str], int | None] = lambda kind: None
    jobs: int = 1


@dataclass
class Tally:
    hits: int = 0
    cases: int = 0
    misses: list[str] = field(default_factory=list)  # a line for each case that fell short


Tallies = dict[str, Tally]  # by row; one that was not measured is absent


def has_fix(binary: Path) -> bool:
    return subprocess.run([binary, "fix", "--help"], capture_output=True).returncode == 0


def plan(game: Game, rows: list[FaultRow],
         most: Callable[[str], int | None]) -> dict[tuple[int, int], list[Trial]]:
    """By the species' index and the cut. A sample is the same whichever rows are asked for."""
    kinds: dict[str, list[tuple[int, int, Fault]]] = {
        kind: [] for row in rows for kind in row.kinds + row.needs}
    for index, species in enumerate(game.roster):
        for cut in (0, *CUTS):
            for fault in (cut_down_faults(species, cut) if cut
                          else chain(faults(species, index), frame_faults(species))):
                kinds.get(fault.kind, []).append((index, cut, fault))
    to_fix = {kind for row in rows if row.holds is restored for kind in row.kinds}
    planned: dict[tuple[int, int], list[Trial]] = {}
    for kind, cases in kinds.items():
        # Only random() gives the same numbers in every version of Python.
        chance = random.Random(0)
        for index, cut, fault in sorted(cases, key=lambda _: chance.random())[:most(kind)]:
            subject = "_".join(filter(None, (game.roster[index].kind, fault.clip)))
            planned.setdefault((index, cut), []).append(Trial(fault, subject, kind in to_fix))
    return planned


def said(findings: list[Json]) -> str:
    return "".join(
        f" [{found.get('clip', found['asset'])}: {found['severity']} {found['rule']} "
        f"{found['value']}/{found['limit']}: {found['message']}"
        + (f"; {'safe ' * bool(found.get('fix_safe'))}fix {json.dumps(found['fix'])}"
           if found["fix"] else "") + "]" for found in findings)


def count_correct(row: CorrectRow, correct: dict[int, dict[str, list[Json]]]) -> Tally:
    tally = Tally()
    for cut in row.cuts:
        for asset, findings in correct[cut].items():
            tally.cases += 1
            if alarms := list(filter(row.alarms, findings)):
                tally.hits += 1
                tally.misses.append(asset + f" in {cut} directions" * bool(cut) + said(alarms))
    return tally


def count_faults(row: FaultRow, trials: list[Trial]) -> Tally:
    tally = Tally()
    for trial in trials:
        if trial.fault.kind in row.kinds:
            tally.cases += 1
            tally.hits += row.holds(trial)
            if row.holds(trial) == row.bad:
                case = f"{trial.subject}, {trial.fault.kind} {trial.fault.detail}".strip()
                twin = f"; tight{said(trial.twin.findings)}" if row.needs and trial.twin else ""
                tally.misses.append(case + said(trial.findings) + twin)
    return tally


def measure(game: Game, rows: list[Row], settings: Settings) -> Tallies:
    if not has_fix(settings.binary):
        rows = [row for row in rows if not row.needs_fix]
    planned = plan(game, [row for row in rows if isinstance(row, FaultRow)], settings.sample)
    cuts = {cut for row in rows if isinstance(row, CorrectRow) for cut in row.cuts if cut}

    def try_species(index: int, species: Species) -> tuple[list[Trial], dict[int, Json]]:
        trials, correct = [], {}
        for cut in (0, *CUTS):
            if cut in cuts or (index, cut) in planned:
                art = species.cut_down(CUTS[cut]) if cut else species
                trials += run_trials(settings.binary, art, planned.get((index, cut), []))
                if cut in cuts and art.art:
                    correct[cut] = untouched(settings.binary, art)
        return trials, correct

    with ThreadPoolExecutor(settings.jobs) as pool:
        results = list(pool.map(try_species, range(len(game.roster)), game.roster))
    trials = [trial for done, _ in results for trial in done]
    correct = {0: game.findings}
    for cut in cuts:
        correct[cut] = {asset: findings for _, found in results
                        for asset, findings in found.get(cut, {}).items()}
    return {row.key: count_correct(row, correct) if isinstance(row, CorrectRow)
            else count_faults(row, trials) for row in rows}


def pooled(key: str, by_game: dict[str, Tallies]) -> Tally | None:
    tallies = [tallies[key] for tallies in by_game.values() if key in tallies]
    if not tallies:
        return None
    return Tally(sum(tally.hits for tally in tallies), sum(tally.cases for tally in tallies))
