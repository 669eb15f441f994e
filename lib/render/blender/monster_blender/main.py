"""Runs jobs until none is left. Starting Blender costs more than posing a model does."""

import json
import os
import sys
import threading
from pathlib import Path
from typing import Any

from . import lit, model, poses
from .job import Job, Refusal
from .progress import say
from .stage import Stage

TASKS = {"pose": poses.write, "light": lit.render}


def exit_with_driver() -> None:
    """The driver holds our standard input open, so its end means that nobody is waiting."""
    os.read(0, 1)
    os._exit(1)


def run(job: Job) -> dict[str, Any]:
    inputs = model.load(job.model)
    if job.saves_rig:
        model.save_and_reopen(os.path.join(job.folder, "rig.blend"))
    return {"inputs": inputs, **(TASKS[job.task](job, Stage(job)) if job.task in TASKS else {})}


def claim(folder: Path) -> bool:
    """Several processes share the jobs, and only one can make a folder."""
    try:
        folder.mkdir()
    except FileExistsError:
        return False
    return True


def main() -> None:
    # Windows ends us with the driver, and a read that waits there would block the loading of DLLs.
    if os.name != "nt":
        threading.Thread(target=exit_with_driver, daemon=True).start()
    for index, fields in enumerate(json.loads(Path(sys.argv[-1]).read_bytes())["jobs"]):
        job = Job.of(fields)
        if not claim(Path(job.folder)):
            continue
        say("job", index)
        try:
            result = run(job)
        except Refusal as refusal:
            result = {"refusal": refusal.as_json()}
        Path(job.folder, "result.json").write_text(json.dumps(result), encoding="ascii")
        if "refusal" in result:
            say("refused", index)
