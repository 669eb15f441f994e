"""Seeds for property tests. MONSTER_ASSETS_SEEDS=N runs each with N times as many."""

import os

import pytest


def seeded(count):
    """Runs a test `count` times, each with another seed in the fixture `chance`."""
    count *= int(os.environ.get("MONSTER_ASSETS_SEEDS", 1))
    return pytest.mark.parametrize("chance", range(count), indirect=True, ids="seed{}".format)
