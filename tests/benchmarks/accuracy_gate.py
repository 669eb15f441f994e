"""Runs a seeded sample of the accuracy benchmark, and fails if a figure is worse than its floor.

The cases are the same in every run, so each game's floor is what the rules reached when
accuracy_record.py wrote it. With the corpus, all games together must reach the wanted figures too.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import yaml

from accuracy import add_common_options, run_main
from accuracy_frame_faults import KINDS, ROLES
from accuracy_games import Game, Json, load, standard_sources
from accuracy_measure import Settings, Tallies, Tally, measure, pooled
from accuracy_rows import ROWS, Row
from accuracy_tables import figure, misses, wanted

FLOORS = Path(__file__).with_name("accuracy_floors.yaml")
# Cases in each game. Faults with a wanted figure have the most, and swaps outnumber shifts and
# reversals about as they do in the whole benchmark. Padded cells are slow to judge.
SAMPLE = {"swap in 8": 32, "swap in 4": 16, "swap cut to 4": 16, "swap cut to 6": 16,
          "turned a step": 24, "floating": 20, "species floating": 20, "x shift": 5,
          **{f"{kind.key} in {role}": 4 if role == "walks" else 1
             for kind in KINDS for role in ROLES}}
FEW = 2


def sample(games: list[Game], settings: Settings) -> dict[str, Tallies]:
    settings = replace(settings, sample=lambda kind: SAMPLE.get(kind, FEW))
    return {game.name: measure(game, ROWS, settings) for game in games}


def reaches(row: Row, tally: Tally | None, hits: float, cases: int) -> bool:
    if not tally or not tally.cases:
        return False
    excess = tally.hits * cases - hits * tally.cases
    return excess <= 0 if row.bad else excess >= 0


def under_wanted(by_game: dict[str, Tallies]) -> list[Row]:
    return [row for row in ROWS if row.wanted is not None
            and not reaches(row, pooled(row.key, by_game), row.wanted, 100)]


def under_floors(by_game: dict[str, Tallies], floors: Json) -> list[tuple[Row, str, str]]:
    """Each row and game that does worse, with a line that says so."""
    return [(row, game, f"{row.key}: {game}: {figure(row, tallies.get(row.key), True)}; "
                        f"the floor is {figure(row, Tally(*floor), True)}")
            for row in ROWS for game, tallies in by_game.items()
            if (floor := floors["floors"].get(row.key, {}).get(game))
            and not reaches(row, tallies.get(row.key), *floor)]


def floors_text(by_game: dict[str, Tallies]) -> str:
    lines = ["# Written by accuracy_record.py.",
             "# Rows whose wanted figure the sample does not reach. Only their floors hold.",
             f"under_wanted: [{', '.join(row.key for row in under_wanted(by_game))}]",
             "# By row and game: how many cases counted, and of how many.", "floors:"]
    for row in ROWS:
        counts = [f"{game}: [{tally.hits}, {tally.cases}]" for game, tallies in by_game.items()
                  if (tally := tallies.get(row.key)) and tally.cases]
        lines.append(f"  {row.key}: {{{', '.join(counts)}}}")
    return "\n".join(lines) + "\n"


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_common_options(parser)
    parser.add_argument("--floors", type=Path, default=FLOORS)
    options = parser.parse_args()
    settings = Settings(options.binary.resolve(), jobs=options.jobs)
    floors = yaml.safe_load(options.floors.read_bytes())

    by_game = sample([load(settings.binary, source) for source in standard_sources(options.corpus)],
                     settings)
    faults = [f"{line}\n{misses([row], {game: by_game[game]})}"
              for row, game, line in under_floors(by_game, floors)]
    if options.corpus:
        faults += [f"{row.key}: {figure(row, pooled(row.key, by_game), True)}; {wanted(row)} is "
                   f"wanted\n{misses([row], by_game)}"
                   for row in under_wanted(by_game) if row.key not in floors["under_wanted"]]
    print("measured:", ", ".join(by_game))
    return "".join(faults) or None


if __name__ == "__main__":
    run_main(main)
