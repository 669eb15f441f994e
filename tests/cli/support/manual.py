"""The manual's pages and their fenced examples, so that tests run the very text that users read."""

import re
from collections import namedtuple

from .project import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]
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
