"""The rules' pages and pictures are those that scripts/rule_pages makes with today's program."""

import subprocess
import sys

import numpy as np
import pytest

from support.project import BINARY, REPOSITORY
from support.sheets import read_png

DOCS = REPOSITORY / "docs/reference"
RULES = sorted(path.stem.replace("_", "-") for path in REPOSITORY.glob("lib/validate/rules/*.c"))
STALE = "is out of date: run `python3 scripts/rule_pages`"


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """The script itself fails unless each fault gets its rule's finding, and is then mended."""
    out = tmp_path_factory.mktemp("docs")
    subprocess.run([sys.executable, REPOSITORY / "scripts/rule_pages", "--program", BINARY,
                    "--out", out], check=True)
    return out


def names(folder, pattern):
    return sorted(path.name for path in (folder / "rules").glob(pattern))


def test_every_rule_has_a_page_and_no_file_is_left_over(made):
    assert names(made, "*.md") == sorted(f"{rule}.md" for rule in RULES)
    assert names(DOCS, "*") == names(made, "*")


@pytest.mark.parametrize("page", ["rules.md", *(f"rules/{rule}.md" for rule in RULES)])
def test_a_page_is_up_to_date(made, page):
    assert (DOCS / page).read_text() == (made / page).read_text(), f"{page} {STALE}"


@pytest.mark.parametrize("name", names(DOCS, "*.png"))
def test_a_picture_is_up_to_date(made, name):
    same = np.array_equal(read_png(DOCS / "rules" / name), read_png(made / "rules" / name))
    assert same, f"{name} {STALE}"
