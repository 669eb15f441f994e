"""The manual as a whole: its links lead somewhere, and it leaves nothing out."""

import re

import pytest

from support.manual import PAGES, prose
from support.project import REPOSITORY, run_binary

# Those that have "monster" in them are places in an installation.
REPOSITORY_PATH = r"`(?![^`]*monster)((?:lib|cli|docs|tests|scripts|examples|\.ci)/[^` A-Z<]*)`"


def anchors(path):
    """As GitHub makes them from headings."""
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", prose(path), re.M)}


def links(path):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(path)):
        file, _, anchor = target.partition("#")
        yield (path.parent / file).resolve() if file else path, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda path: str(path.relative_to(REPOSITORY)))
def test_each_link_and_each_path_in_the_repository_exists(page):
    for file, anchor in links(page):
        assert file.exists(), file
        assert not anchor or anchor in anchors(file), f"{file.name}#{anchor}"
    for path in re.findall(REPOSITORY_PATH, prose(page)):
        assert list(REPOSITORY.glob(path.rstrip("/"))), path


def test_no_page_has_the_markers_of_a_merge_conflict():
    assert [page.name for page in PAGES if re.search(r"^[<>]{7} ", page.read_text(), re.M)] == []


def test_the_readme_leads_to_every_page_through_the_index_and_every_picture_is_shown():
    readme, index = REPOSITORY / "README.md", REPOSITORY / "docs/README.md"
    assert index in {file for file, _ in links(readme)}
    rules = REPOSITORY / "docs/reference/rules.md"
    assert set(PAGES) - {readme, index} <= {file for file, _ in links(index)} | {
        file for file, _ in links(rules) if file.parent.name == "rules"}
    shown = {file for page in PAGES for file, _ in links(page)}
    assert {*(REPOSITORY / "docs").rglob("*.png"), *(REPOSITORY / "docs").rglob("*.svg")} <= shown


def test_each_page_that_the_code_names_exists():
    named = {page for pattern in ("lib/**/*.[ch]", "cli/**/*.[ch]", "catalog/**/*.py",
                                  "tests/cli/**/*.py", "tests/browser/engines/*.js")
             for path in REPOSITORY.glob(pattern)
             for page in re.findall(r"\bdocs/[\w/-]+\.md", path.read_text())}
    assert named and [page for page in named if not (REPOSITORY / page).exists()] == []


def test_every_command_and_option_is_in_the_manual(tmp_path):
    listing = run_binary("--help", cwd=tmp_path).stdout.split("Commands:\n")[1].split("\n\n")[0]
    commands = re.findall(r"^  (\S+)", listing, re.M)
    table = (REPOSITORY / "docs/reference/commands.md").read_text()
    assert set(commands) == set(re.findall(r"^\| `(\w+)", table.split("\n## ")[0], re.M))
    helps = "".join(run_binary(name, "--help", cwd=tmp_path).stdout for name in commands)
    written = set(re.findall(r"--[\w-]+", "".join(map(prose, PAGES))))
    assert set(re.findall(r"^  (?:-\w,)? +(--[\w-]+)", helps, re.M)) - written == set()
