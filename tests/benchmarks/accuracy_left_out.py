"""Chooses the limits for each game from the other games alone.

A default limit follows the creature's size, so what is chosen is a factor of the default: MARGIN
times the greatest value, as a share of its default limit, on any correct clip of the other games.
That factor of each clip's default is then written into the catalog of the game that was left out.
"""

import copy
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from accuracy_games import Game, Json, Species
from accuracy_trials import Bench, untouched

MARGIN = 1.25
# A gain is 0 on nearly all correct clips, and a limit of 0 would fire on a tie.
LEAST_FACTOR = 0.25
# Real faults of clips that otherwise count as correct. They have no say in a limit.
REAL_FAULTS = {("default_male", "walk", "loop-seam"), ("assault_tripod", "walk", "frame-jitter")}

Limit = tuple[str, str]  # a rule, and its key
# `describe` names a measure, and not the key of its limit. So each key is set to a mark, which
# shows beside its measure. The marks are lax, so that no finding hides another measure.
MARKS: dict[Limit, float] = {
    ("floor-line", "limit"): 101, ("floor-line", "hover"): 103, ("floor-line", "gap"): 107,
    ("floor-line", "sunk"): 109, ("rose-centering", "limit"): 101,
    ("direction-shift", "limit"): 101, ("mirror-pairs", "swap_gain"): 0.97,
    ("direction-order", "limit"): 0.97, ("frame-jitter", "limit"): 101,
    ("frame-facing", "limit"): 9, ("frame-order", "limit"): 9, ("loop-seam", "stall"): 1,
    ("loop-seam", "jump"): 101, ("stray-pixels", "limit"): 101, ("pinhole", "limit"): 101,
    ("matte", "limit"): 0.97, ("matte", "patch"): 103,
    ("scale-drift", "limit"): 0.97, ("scale-drift", "clip"): 0.98,
    ("tone-drift", "limit"): 0.97, ("tone-drift", "tint"): 0.98, ("tone-drift", "shadow"): 0.99}


class Reading(NamedTuple):
    kind: str
    clip: str
    limit: Limit
    default: float
    share: float  # the value over the limit that it was held to


def with_limits(species: Species, limits: dict[str, dict[Limit, float]]) -> Species:
    """`limits` are by clip."""
    entry = copy.deepcopy(species.entry)
    for clip, values in limits.items():
        rules = entry["clips"][clip]["rules"] = entry["clips"][clip].get("rules") or {}
        for (rule, key), value in values.items():
            own = rules.get(rule)
            own = own if isinstance(own, dict) else {} if own is None else {"severity": own}
            rules[rule] = {**own, key: value}
    return replace(species, entry=entry)


def described(binary: Path, species: Species) -> dict[tuple[str, ...], Json]:
    """Its measures, by species, clip, rule and name."""
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(binary, Path(scratch), species)
        name = bench.original(1)
        return {(species.kind, clip, measure["rule"], measure["name"]): measure
                for clip in species.art
                for measure in bench.command([name], "describe", f"{name}_{clip}")["measures"]}


def read(binary: Path, game: Game) -> list[Reading]:
    plain, marked = {}, {}
    for species in game.roster:
        plain |= described(binary, species)
        marked |= described(binary, with_limits(species, dict.fromkeys(species.art, MARKS)))
    limits = {(rule, name): limit for (_, _, rule, name), measure in marked.items()
              for limit, mark in MARKS.items() if (rule, measure["limit"]) == (limit[0], mark)}
    readings = []
    for key, measure in plain.items():
        if (limit := limits.get(key[2:])) and measure["limit"] and key[:3] not in REAL_FAULTS:
            # A rule may hold a clip to only a part of the limit, as it does a broad stance.
            part = marked[key]["limit"] / MARKS[limit] if key in marked else 1
            readings.append(Reading(*key[:2], limit, measure["limit"] / part,
                                    measure["value"] / measure["limit"]))
    return readings


def factors(readings: dict[str, list[Reading]], left_out: str) -> dict[Limit, float]:
    """A limit that no other game measures keeps its default."""
    chosen: dict[Limit, float] = {}
    for game, own in readings.items():
        for reading in own if game != left_out else ():
            chosen[reading.limit] = max(chosen.get(reading.limit, LEAST_FACTOR),
                                        MARGIN * reading.share)
    return chosen


def retuned(binary: Path, game: Game, readings: list[Reading], chosen: dict[Limit, float]) -> Game:
    roster, findings = [], {}
    for species in game.roster:
        own = [each for each in readings if each.kind == species.kind and each.limit in chosen]
        limits = {}
        for clip in species.art:
            # A clip that lacks a measure takes the limit of another of its species.
            limits[clip] = {each.limit: round(chosen[each.limit] * each.default, 4)
                            for each in sorted(own, key=lambda each: each.clip == clip)}
        roster.append(with_limits(species, limits))
        findings |= untouched(binary, roster[-1])
    return Game(game.name, roster, findings)
