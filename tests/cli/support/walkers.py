"""A correct walk of 8 frames, lopsided enough that each of its frames is unlike the others."""

import functools
import math

import numpy as np

from .creatures import CELL, COMPASS, Sphere, chain, default_pivot, draw, pose

FRAMES = 8


@functools.cache
def drawn(frames):
    def spheres(time):
        # The club goes round, so the walk does not pass twice through one pose.
        angle = 2 * math.pi * time
        tip = (12, 6 + 5 * math.cos(angle), 25 + 6 * math.sin(angle))
        return [*pose("biped", "walk", time), *chain((7, 4, 18), tip, 1.7), Sphere(*tip, 3, "eye")]

    return np.array([[draw(spheres((frame + 0.25) / frames), direction, CELL, default_pivot(CELL))
                      for frame in range(frames)] for direction in COMPASS])


def walker(frames=FRAMES):
    return drawn(frames).copy()


def at(direction, frame=slice(None)):
    """An index into a clip of all 8 directions."""
    return COMPASS.index(direction), frame


def add_walker(project, cells, directions=COMPASS, **options):
    project.catalog["directions"] = list(directions)
    project.catalog["clips"]["walk"] |= {"frames": cells.shape[1], "rules": {"texture-size": "off"}}
    return project.add_clip("knight", "walk", cells[[COMPASS.index(d) for d in directions]],
                            **options)


def located(findings):
    return [(finding["rule"], finding["direction"], finding["frame"]) for finding in findings]
