import subprocess
import sys

from support.project import BINARY, REPOSITORY
from support.sheets import shifted


def benchmark(project, *args):
    """{fault: [cases, caught, one finding, fix restores]}, and all that was printed."""
    project.save()
    text = subprocess.check_output(
        [sys.executable, "-B", REPOSITORY / "tests/benchmarks/accuracy.py",
         project.root / "catalog.yaml", "--binary", BINARY, *args], text=True)
    rows = [line.strip("| ").split(" | ") for line in text.splitlines() if line.startswith("|")]
    return {row[0]: row[1:] for row in rows}, text


def test_faults_in_correct_art_are_counted_and_caught(project):
    project.add_species("hound", "hound")
    table, text = benchmark(project)
    assert table["swap: any"][0] == "28"
    assert table["shifted 3 px in x"][:3] == ["2", "100.0%", "100.0%"]
    assert table["copy nudged 1 px"][:2] == ["1", "100.0%"]
    assert "1 untouched clips: 0 with an error, 0 with a warning" in text


def test_a_rule_that_the_catalog_turns_off_catches_nothing(project):
    project.add_species("hound", "hound", rules={"rose-centering": "off"})
    table, text = benchmark(project, "--only", "shifted 3", "--misses")
    assert table["shifted 3 px in x"] == ["2", "0.0%", "0.0%", "0.0%"]
    assert "missed: hound_walk, shifted 3 px in x -3" in text


def test_a_finding_on_untouched_art_is_a_false_alarm_and_no_catch(project):
    project.add_species("hound", "hound")
    project.add_clip("askew", "walk", shifted(project.draw(), x=6))
    table, text = benchmark(project, "--only", "shifted 2", "--exclude", "hound_walk")
    assert table["shifted 2 px in x"][:2] == ["2", "0.0%"]
    assert "1 untouched clips: 1 with an error" in text
