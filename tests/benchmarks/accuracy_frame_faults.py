"""Puts each kind of fault of single frames into a species' clips, in several sizes and places."""

import random
from typing import Iterator

import accuracy_blemish_faults
import accuracy_drift_faults
import accuracy_motion_faults
from accuracy_faults import Fault
from accuracy_frame_kind import Subject
from accuracy_games import Species

# The share of faults in walks that each rule should catch, in percent.
FRAME_RULES = {"frame-jitter": 90, "frame-facing": 90, "frame-order": 70, "loop-seam": 95,
               "stray-pixels": 95, "pinhole": 80, "matte": 90, "scale-drift": 85, "tone-drift": 85}
KINDS = accuracy_motion_faults.KINDS + accuracy_blemish_faults.KINDS + accuracy_drift_faults.KINDS
CASES = {"walks": 4, "attacks": 2, "deaths": 2}  # of each kind in each clip
ROLES = tuple(CASES)


def role_of(name: str, loops: bool, grounded: bool) -> str | None:
    """A short reaction to a hit and a still pose have none."""
    if name.startswith(("hit", "idle")):
        return None
    return "walks" if loops else "attacks" if grounded else "deaths"


def frame_faults(species: Species) -> Iterator[Fault]:
    threshold = int(species.catalog.get("alpha_threshold") or 128)
    for name, clip in species.art.items():
        keys = species.catalog["clips"][name]
        role = role_of(name, keys["loop"], keys["grounded"])
        for kind in KINDS if role else ():
            subject = Subject(clip, keys["loop"], threshold, len(species.art) - 1,
                              random.Random(f"{species.kind} {name} {kind.key}"))
            made = (kind.make(subject) for _ in range(CASES[str(role)]))
            for case in {case.detail: case for case in made if case}.values():
                yield Fault(f"{kind.key} in {role}", case.detail, (kind.rule,), case.spoil, name,
                            cell=case.cell, cells=case.cells)
