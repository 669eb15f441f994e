"""The cases of tests/timeline_cases.inc, and a catalog that has their clips."""

from collections import namedtuple

import numpy as np

from support.project import REPOSITORY


class Clip(namedtuple("Clip", "frames fps loop durations_ms")):
    """`durations_ms` is empty if the frames are even."""

    def settings(self):
        durations = list(self.durations_ms)
        speed = {"durations_ms": durations} if durations else {"fps": self.fps}
        return {"frames": self.frames, "loop": self.loop, **speed}


Case = namedtuple("Case", "clip seconds frame")  # `seconds` is spelled as in C


def read_case(row):
    kind, fields = row.rstrip(")").split("(")
    if kind == "EVEN":
        frames, loop, fps, seconds, frame = fields.split(", ")
        return Case(Clip(int(frames), float(fps), loop == "true", ()), seconds, int(frame))
    loop, seconds, frame, *durations = fields.split(", ")
    durations = tuple(map(float, durations))
    fps = 1000 * len(durations) / sum(durations)
    return Case(Clip(len(durations), fps, loop == "true", durations), seconds, int(frame))


ROWS = (REPOSITORY / "tests/timeline_cases.inc").read_text().splitlines()
CASES = [read_case(row) for row in ROWS if row and not row.startswith("//")]
NAMES = {clip: f"c{index}" for index, clip in enumerate(sorted({case.clip for case in CASES}))}


def colour_of(frame):
    return (255, 8 * frame, 0, 255)


def add_clips(project):
    """The species `rat`, with each clip of the cases. A frame is all of one colour."""
    project.catalog.update(cell={"width": 4, "height": 4}, pivot={"x": 2, "y": 4}, directions=["s"],
                           clips={name: clip.settings() for clip, name in NAMES.items()})
    for clip, name in NAMES.items():
        frames = [np.full((4, 4, 4), colour_of(frame), np.uint8) for frame in range(clip.frames)]
        project.add_clip("rat", name, np.array([frames]))
    return project
