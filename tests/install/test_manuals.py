"""The man page and the completions, against what the installed tool's help says."""

import json
import os
import re
import shutil
import subprocess

import pytest

from games import run
from support.project import HANG_SECONDS, REPOSITORY, Project

RULES = {path.stem.replace("_", "-") for path in (REPOSITORY / "lib/validate/rules").glob("*.c")}


@pytest.fixture(scope="module")
def options_by_command(prefix):
    tool = prefix / "bin/monster-assets"
    listing = run(tool, "--help").split("Commands:\n")[1].split("\n\n")[0]
    return {name: set(re.findall(r"^  (?:-\w,)? +(--[\w-]+)", run(tool, name, "--help"), re.M))
            for name in re.findall(r"^  (\S+)", listing, re.M)}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shell")
    for place, species in ((".", {"imp": {}, "cave_bat": {"clips": {"hit": False}}}),
                           ("other game", {"lich": {}})):
        project = Project(folder / place)
        project.catalog["clips"]["hit"] = {"frames": 2}
        project.catalog["species"] = species
        project.save()
    return folder


@pytest.fixture(scope="module")
def complete(prefix, folder):
    """Types a line into an interactive bash, and gives the words that completion ends it with."""
    env = {"PATH": f"{prefix}/bin:{os.environ['PATH']}", "HOME": str(folder), "TERM": "dumb",
           "INPUTRC": os.devnull, "HISTFILE": os.devnull,
           "SCRIPT": str(prefix / "share/bash-completion/completions/monster-assets")}

    def words(line, keys="\x1b*"):
        # Meta-* inserts every completion, and Control-A goes to the start of the line.
        typed = f"set -u; source \"$SCRIPT\"\nmonster-assets {line}{keys}\x01printf '%s\\n' \n"
        shell = subprocess.run(["bash", "--norc", "-i"], input=typed, cwd=folder, env=env,
                               capture_output=True, text=True, check=True, timeout=HANG_SECONDS,
                               start_new_session=True)
        return set(shell.stdout.splitlines()[1 + len(re.findall(r"(?<!\\) ", line)):])
    return words


def test_the_man_page_renders_cleanly_with_every_command_option_and_rule(
        prefix, options_by_command):
    page = prefix / "share/man/man1/monster-assets.1"
    assert run("groff", "-man", "-ww", "-Tutf8", "-z", page) == ""
    text = run("groff", "-man", "-Tascii", "-P-cbou", page)
    assert "@" not in text
    common = text.split("\nOPTIONS\n")[1]
    sections = {part.split()[0]: part for part in re.split(r"\n   (?=\S)", text)}
    for command, options in options_by_command.items():
        assert options <= set(re.findall(r"--[\w-]+", sections[command] + common))
    assert RULES <= set(text.split("\nRULES\n")[1].split())


def test_commands_and_each_ones_options_complete(complete, options_by_command):
    assert complete("") == set(options_by_command)
    for command, options in options_by_command.items():
        assert complete(f"{command} --") == options


LINES = [
    ("-q -j 2 val", {"validate"}),
    ("help val", {"validate"}),
    ("--color val", {"validate"}),
    ("--color never val", {"validate"}),
    ("monster-render --forc", {"--force"}),
    ("build --format ", {"text", "json", "github", "sarif", "junit"}),
    ("list --format ", {"text", "json"}),
    ("build --report-format ", {"json", "sarif", "junit"}),
    ("build --color ", {"auto", "always", "never"}),
    ("scene a.json --map ", {"depth", "edge", "distance", "normal"}),
    ("ascii imp_walk -d s", {"s", "sw", "se"}),
    ("validate --explain ", RULES),
    ("pack ", {"imp", "cave_bat"}),
    ("pack imp ", {"walk", "hit"}),
    ("validate --format=json cave_bat --strict ", {"walk"}),
    ("pack imp walk ", set()),
    ("report imp ", {"imp", "cave_bat"}),
    ("describe ", {"imp_walk", "imp_hit", "cave_bat_walk"}),
    ("preview -o a.png c", {"cave_bat_walk"}),
    ("-c other\\ game/catalog.yaml list ", {"lich"}),
    ("list --catalog=~/other\\ game/catalog.yaml ", {"lich"}),
    ("-c missing.yaml list ", set()),
    ("build --jobs ", set()),
]


@pytest.mark.parametrize("line, expected", LINES)
def test_values_and_names_complete(complete, line, expected):
    assert complete(line) == expected


def test_completing_runs_nothing_that_was_typed(complete, tmp_path):
    complete(f"-c '$(touch {tmp_path}/a)`touch {tmp_path}/b`' describe ")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("line, expected", [
    ("build --format=sa", "--format=sarif"),
    ("build -c cat", "catalog.yaml"),
    ("build --out ", "other game/"),
    ("build --out=", "--out=other game/"),
])
def test_tab_finishes_a_path_or_an_attached_value(complete, line, expected):
    assert complete(line, keys="\t") == {expected}


@pytest.mark.skipif(not shutil.which("pwsh"), reason="PowerShell is not installed")
def test_powershell_completes_as_bash_does(prefix, folder, options_by_command):
    expected = {line.replace("\\ ", "` "): words for line, words in LINES}
    expected |= {f"{command} --": options for command, options in options_by_command.items()}
    expected |= {"": set(options_by_command), "build --format=sa": {"--format=sarif"},
                 "build -c cat": {"./catalog.yaml"}, "-c $(New-Item ran) list ": set()}
    script = f""". '{prefix}/share/monster-assets/completion.ps1'
        Set-StrictMode -Version Latest
        $env:LINES_TYPED | ConvertFrom-Json | ForEach-Object {{
            $line = "monster-assets $_"
            (TabExpansion2 $line $line.Length).CompletionMatches.ForEach('CompletionText') -join ' '
        }}"""
    done = subprocess.run(
        ["pwsh", "-NoProfile", "-NonInteractive", "-Command", script], cwd=folder, check=True,
        capture_output=True, text=True, timeout=HANG_SECONDS,
        env={**os.environ, "PATH": f"{prefix}/bin:{os.environ['PATH']}", "HOME": str(folder),
             "POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off",
             "LINES_TYPED": json.dumps(list(expected))})
    answers = [set(line.split()) for line in done.stdout.splitlines()]
    assert dict(zip(expected, answers)) == expected, done.stderr
    assert not (folder / "ran").exists()
