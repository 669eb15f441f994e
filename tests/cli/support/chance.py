"""Seeds for property tests. MONSTER_ASSETS_SEEDS=N runs each with N times as many."""

import os
import random

import pytest


def seeds(count):
    """Parameters that are each a seeded `random.Random`, named by its seed."""
    count *= int(os.environ.get("MONSTER_ASSETS_SEEDS", 1))
    return [pytest.param(random.Random(seed), id=f"seed{seed}") for seed in range(count)]
