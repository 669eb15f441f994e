"""The header, the report and the preview against tests/timeline_cases.inc.

unit/compositor/test_timeline.c holds the compositor to the same cases.
"""

import json
import os
import shlex
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageSequence

from support.project import REPOSITORY
from support.timeline import CASES, NAMES, add_clips, colour_of

HOLD_SECONDS = 0.75


@pytest.fixture
def clips(project):
    return add_clips(project)


def output_of(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def assert_answers(printed):
    frames = map(int, printed.split())
    assert [case._replace(frame=frame) for case, frame in zip(CASES, frames)] == CASES


def test_the_generated_header_gives_each_frame(clips):
    clips.run("sync")
    calls = "".join(f'printf("%d\\n", MonsterFrameAt(MONSTER_ASSET_RAT_{NAMES[clip].upper()}, '
                    f"{seconds}));\n" for clip, seconds, _ in CASES)
    clips.write("game.c", '#include "generated/monster_sprites.h"\n#include <math.h>\n'
                          f"#include <stdio.h>\nint main(void)\n{{\n{calls}}}\n")
    output_of(*shlex.split(os.environ.get("CC", "cc")), "game.c", "-o", "game", cwd=clips.root)
    assert_answers(output_of("./game", cwd=clips.root))


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
def test_the_script_of_the_report_gives_each_frame():
    script = (REPOSITORY / "lib/review/report/timeline.js").read_text()
    script += "const NAN = NaN, INFINITY = Infinity;\n"
    script += "".join(f"console.log(String(frameAt({json.dumps(clip.settings())}, {seconds})));\n"
                      for clip, seconds, _ in CASES)
    assert_answers(output_of("node", "--eval", script))


@pytest.mark.parametrize("clip", NAMES, ids=NAMES.get)
def test_the_animated_preview_shows_each_frame_at_its_time(clips, clip):
    clips.run("preview", f"rat_{NAMES[clip]}", "--animate", "--zoom", "1", "-o", "clip.png")
    frames, microseconds = [], []
    with Image.open(clips.root / "clip.png") as image:
        for picture in ImageSequence.Iterator(image):
            colours = {colour for _, colour in picture.convert("RGBA").getcolors()}
            [frame] = [frame for frame in range(clip.frames) if colour_of(frame) in colours]
            frames.append(frame)
            microseconds.append(round(1000 * picture.info["duration"]))
    ends = np.cumsum(microseconds)

    # A picture has no time before its start, and starts again after a pause on a last frame.
    last = 1e12 if clip.loop else clip.frames / clip.fps + HOLD_SECONDS
    times = {float(case.seconds): case.frame for case in CASES
             if case.clip == clip and 0 <= float(case.seconds) < last}
    assert times
    shown = {seconds: frames[np.searchsorted(ends, round(1e6 * seconds) % ends[-1], "right")]
             for seconds in times}
    assert shown == times
