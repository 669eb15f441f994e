"""The manual's pages and their fenced examples, so that tests run the very text that users read."""

import re
import shlex
from collections import namedtuple

from .project import REPOSITORY, run_binary

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]
# The pages that a reader follows from start to end, as test_guides.py does.
GUIDES = ["getting-started", "from-aseprite", "from-frames", "from-a-sheet", "from-a-model",
          "old-art", "engines"]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)


class Block(namedtuple("Block", "page line language text")):
    """`page` is the file's name without its extension."""

    def __str__(self):
        return f"{self.page}.md:{self.line}"


def blocks(*languages, page=None):
    found = []
    for path in PAGES:
        text = path.read_text()
        found += [Block(path.stem, text.count("\n", 0, match.start()) + 1, *match.groups())
                  for match in FENCE.finditer(text)]
    return [block for block in found
            if block.language in languages and page in (None, block.page)]


def prose(path):
    return FENCE.sub("", path.read_text())


def run_commands(block, folder):
    """Runs a block of `monster-assets` and `cd` commands. Returns what they printed, and the folder
    that they end in. Each must exit with 0, unless its comment says "exits with N"."""
    printed = ""
    for line in block.text.replace("\\\n", "").splitlines():
        program, *words = shlex.split(line, comments=True)
        if program == "cd":
            folder /= words[0]
            continue
        assert program == "monster-assets", block
        status = re.search(r"#.* exits with (\d)", line)
        result = run_binary(*words, cwd=folder, status=int(status[1]) if status else 0)
        printed += result.stdout + result.stderr
        for option, name in zip(words, words[1:]):
            assert option not in ("-o", "--report") or (folder / name).stat().st_size, line
    return printed, folder
