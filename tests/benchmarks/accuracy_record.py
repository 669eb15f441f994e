"""Runs the whole accuracy benchmark, and writes the manual's tables and the gate's floors."""

import argparse
import re

import yaml

from accuracy import add_common_options, run_main
from accuracy_games import REPOSITORY, load, standard_sources
from accuracy_gate import FLOORS, floors_text, sample, under_floors, under_wanted
from accuracy_measure import Settings, measure
from accuracy_rows import FRAME_OTHERS, FRAME_TARGETS, LEFT_OUT, OTHERS, ROWS, TARGETS
from accuracy_tables import left_out, table

MANUAL = REPOSITORY / "docs/internals/accuracy.md"
TABLE = re.compile(r"(?:^\| (?:Case|Factor) .*\n)(?:^\|.*\n)+", re.MULTILINE)
PARTS = (TARGETS, OTHERS, FRAME_TARGETS, FRAME_OTHERS)
TABLES = len(PARTS) + 2  # and those of one game left out


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_common_options(parser)
    parser.add_argument("--floors-only", action="store_true", help="leave the manual as it is")
    options = parser.parse_args()
    if not options.corpus:
        parser.error("set MONSTER_ASSETS_CORPUS, or give --corpus")
    if len(TABLE.findall(MANUAL.read_text())) != TABLES:
        return f"{MANUAL}: expected {TABLES} tables whose first heading starts with Case or Factor"
    settings = Settings(options.binary.resolve(), jobs=options.jobs)
    games = [load(settings.binary, source) for source in standard_sources(options.corpus)]

    sampled = sample(games, settings)
    for _, _, line in under_floors(sampled, yaml.safe_load(FLOORS.read_bytes())):
        print("lowered:", line)
    FLOORS.write_text(floors_text(sampled))
    for row in under_wanted(sampled):
        print("under the wanted figure in the gate's sample:", row.title)
    if options.floors_only:
        return None

    by_game = {game.name: measure(game, ROWS, settings) for game in games}
    factors, retuned = left_out(games, list(by_game), LEFT_OUT, settings)
    tables = [*(table(rows, by_game) for rows in PARTS), factors,
              table(LEFT_OUT, retuned, defaults=by_game)]
    print("", *tables, sep="\n")
    MANUAL.write_text(TABLE.sub(lambda _: tables.pop(0), MANUAL.read_text()))
    for row in under_wanted(by_game):
        print("under the wanted figure:", row.title)
    return None


if __name__ == "__main__":
    run_main(main)
