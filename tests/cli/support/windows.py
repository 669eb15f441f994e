"""For runs of the Windows program under Wine, which scripts/test-windows sets up."""

import re

import pytest

from .project import REPOSITORY, WINDOWS_PROGRAM

TESTS = REPOSITORY / "tests/cli"


def nameable(path):
    """`path`, with "_" for what no name can hold on the system under test."""
    refused = r'[\0-\x1f<>:"|?*\\\udc80-\udcff]| (?=/)'
    return re.sub(refused, "_", path) if WINDOWS_PROGRAM else path


def exceptions():
    """Yields a pattern for a test's ID, and the reason that it is left out."""
    text = re.sub(r"(?m)^#.*\n", "", (TESTS / "windows_exceptions.txt").read_text())
    for paragraph in text.strip().split("\n\n"):
        lines = paragraph.splitlines()
        reason = " ".join(line for line in lines if not line.startswith(" "))
        for line in lines:
            if line.startswith(" "):
                yield re.escape(line.strip()).replace(r"\*", ".*") + r"(\[.*)?", reason


def skip_exceptions(items):
    for pattern, reason in exceptions():
        for item in items:
            if re.fullmatch(pattern, item.nodeid.removeprefix("tests/cli/"), re.S):
                item.add_marker(pytest.mark.skip(reason))
