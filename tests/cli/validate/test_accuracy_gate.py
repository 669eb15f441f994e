"""A seeded part of the accuracy benchmark: one case of each fault in each species.

The cases are the same in every run, so each floor is what the rules reach. Raise it when they do
better.
"""

import re
import subprocess
import sys

from support.project import BINARY, REPOSITORY

# The least percentage that is caught and the least that a fix restores: in the sample art, and in
# the corpus.
FLOORS = {
    "swap: any": ((100, 100), (100, 100)),
    "reversed": ((100, 100), (100, 95)),
    "turned one step": ((100, 100), (85, 85)),
    "turned two steps": ((100, 100), (90, 90)),
    "turned half": ((100, 100), (85, 85)),
    "duplicated direction": ((100, 0), (100, 0)),
    "shifted 2 px in x": ((100, 100), (100, 100)),
    "shifted 3 px in x": ((100, 100), (100, 100)),
    "one direction 3 px in x": ((100, 80), (95, 85)),
    "one direction 3 px in y": ((100, 100), (100, 78)),
    "floating 4 px": ((100, 100), (100, 63)),
    "sunk 4 px": ((60, 0), (94, 78)),
    "species floating 4 px": ((80, 0), (68, 44)),
    "species sunk 4 px": ((60, 0), (57, 0)),
    "species reversed": ((100, 80), (100, 85)),
    "species turned one step": ((100, 80), (95, 85)),
    "species with W-NW swapped": ((100, 100), (100, 100)),
    "copy nudged 1 px": ((100, 0), (100, 0)),
    "copy scaled to 0.90": ((100, 0), (90, 0)),
}


def percentage(cell):
    return 0 if cell == "-" else float(cell.partition("%")[0])


def assert_accuracy(column, clips, *args):
    text = subprocess.check_output(
        [sys.executable, "-B", REPOSITORY / "tests/benchmarks/accuracy.py", "--binary", BINARY,
         "--sample", "1", "--misses", *args], text=True)
    rows = re.findall(r"^\| (.+) \| \d+ \| (.+) \| .+ \| (.+) \|$", text, re.MULTILINE)
    reached = {fault: (percentage(caught), percentage(restored))
               for fault, caught, restored in rows}
    short = [fault for fault, floors in FLOORS.items()
             if any(value < floor for value, floor in zip(reached[fault], floors[column]))]
    assert short == [], text
    assert f"{clips} untouched clips: 0 with an error, 0 with a warning, 0 notes" in text, text


def test_faults_in_the_sample_art_are_caught_with_no_false_alarm():
    assert_accuracy(0, 20, REPOSITORY / "catalog/catalog.yaml")


def test_faults_in_shipped_games_art_are_caught_with_no_false_alarm(corpus):
    # That clip repeats directions in the game's own files.
    assert_accuracy(1, 79, corpus / "real-art/catalog.yaml", "--exclude", "droid_296_death")
