"""The manual's commands that install the tool: by hand, and in a GitHub job."""

import os
import re
import shutil
import tarfile

import pytest
import yaml

from games import BUILD, run
from support.manual import blocks
from support.project import BINARY, REPOSITORY

# A compiler launcher. The build under test has made each object already, at the same place in its
# tree, and making them again would take a minute.
REUSE = """#!/bin/sh
for word; do
    [ "$before" = -o ] && [ -f "$MADE/$word" ] && exec cp "$MADE/$word" "$word"
    before=$word
done
exec "$@"
"""


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "tools/monster-assets"
    folder.mkdir(parents=True)
    for part in ("CMakeLists.txt", "catalog", "cli", "cmake", "docs", "examples", "lib",
                 "packaging"):
        (folder / part).symlink_to(REPOSITORY / part)
    return folder


@pytest.fixture
def shell(tmp_path):
    launcher = tmp_path / "reuse"
    launcher.write_text(REUSE)
    launcher.chmod(0o755)
    variables = {"CMAKE_C_COMPILER_LAUNCHER": launcher, "CMAKE_CXX_COMPILER_LAUNCHER": launcher,
                 "CMAKE_GENERATOR": "Ninja", "MADE": BUILD, "HOME": tmp_path,
                 "RUNNER_TEMP": tmp_path, "GITHUB_PATH": tmp_path / "path"}
    env = {**os.environ, **{name: str(value) for name, value in variables.items()}}
    return lambda script, cwd: run("bash", "-ec", script, cwd=cwd, env=env)


def job_script():
    """The one that builds the tool from its sources."""
    [script] = [block.text for block in blocks("sh", page="ci") if "cmake" in block.text]
    return script


def test_the_installing_commands_give_a_tool_that_runs(checkout, shell, tmp_path):
    [block] = blocks("sh", page="installing")
    shell(block.text, checkout)
    assert run(tmp_path / ".local/bin/monster-assets", "--version").startswith("monster-assets ")


def test_what_the_run_script_builds_can_be_installed(checkout, shell, tmp_path):
    (checkout / "scripts").symlink_to(REPOSITORY / "scripts")
    shell("scripts/run --out ~/out; cmake --install build --prefix ~/.local", checkout)
    assert (tmp_path / ".local/share/man/man1/monster-assets.1").is_file()


def test_the_job_unpacks_the_archive_and_puts_the_tool_in_the_path(shell, tmp_path):
    name = "monster-assets-1.2.3-linux-x86_64"
    (tmp_path / "tools").mkdir()
    with tarfile.open(tmp_path / f"tools/{name}.tar.gz", "w:gz", compresslevel=1) as archive:
        archive.add(BINARY, f"{name}/bin/monster-assets")
    [job] = blocks("yaml", page="ci")
    _, install, *_ = yaml.safe_load(job.text)["jobs"]["validate"]["steps"]
    shell(install["run"], tmp_path)
    [folder] = (tmp_path / "path").read_text().splitlines()
    assert run(f"{folder}/monster-assets", "--version").startswith("monster-assets ")


def test_the_job_builds_the_tool_and_puts_it_in_the_path(checkout, shell, tmp_path):
    shell("sudo() { :; }\n" + job_script(), tmp_path)
    [folder] = (tmp_path / "path").read_text().splitlines()
    assert run(f"{folder}/monster-assets", "--version").startswith("monster-assets ")


@pytest.mark.skipif(not shutil.which("dpkg"), reason="the job's packages are Debian's")
def test_the_job_installs_every_library_that_the_build_asks_for():
    files = run("dpkg", "--listfiles", *re.findall(r"\S+-dev\b", job_script()))
    asked = re.findall(r"IMPORTED_TARGET (\S+)\)",
                       (REPOSITORY / "cmake/Dependencies.cmake").read_text())
    assert asked and set(asked) <= set(re.findall(r"/pkgconfig/(\S+)\.pc", files))
