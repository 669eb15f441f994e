"""Makes a project with the clips of tests/timeline_cases.inc: timeline_art.py FOLDER.

Prints, as JSON, the cases that an engine's clock can be wound to.
"""

import json
import sys
from pathlib import Path

from support.project import Project
from support.timeline import CASES, NAMES, add_clips, colour_of

LONGEST_SECONDS = 60

add_clips(Project(Path(sys.argv[1]))).save()
json.dump([{"name": f"rat_{NAMES[clip]}_s", "seconds": float(seconds), "colour": colour_of(frame)}
           for clip, seconds, frame in CASES if 0 <= float(seconds) <= LONGEST_SECONDS], sys.stdout)
