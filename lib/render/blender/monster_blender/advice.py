"""Writes a species' whole `model` line with a change made, so that it can be pasted as it is."""

import difflib
import json
from typing import Optional

from .job import Clip, Job


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def model_line(job: Job, scale: Optional[float] = None,
               actions: Optional[dict[str, str]] = None) -> str:
    scale = scale or job.scale
    named = {clip.name: clip.action for clip in job.clips if clip.action != clip.name}
    named.update(actions or {})
    keys = [f"path: {quoted(job.model_in_catalog)}"]
    if scale != 1:
        keys.append(f"scale: {scale:.9g}")
    if job.facing != "-y":
        keys.append(f"facing: {job.facing}")
    if job.in_place:
        keys.append("in_place: true")
    if named:
        pairs = ", ".join(f"{clip}: {quoted(action)}" for clip, action in named.items())
        keys.append(f"actions: {{{pairs}}}")
    return f"model: {{{', '.join(keys)}}}"


def guess_actions(clips: list[Clip], spare: list[str]) -> dict[str, str]:
    """The spare action that each clip's name is like; then the last one left, for the last clip."""
    left = {name.lower(): name for name in spare}
    guesses = {}
    for clip in clips:
        word = clip.action.lower()
        alike = sorted((name for name in left if word in name), key=len)
        for name in alike[:1] or difflib.get_close_matches(word, left, 1):
            guesses[clip.name] = left.pop(name)
    last = left.popitem()[1] if len(left) == 1 == len(clips) - len(guesses) else "NAME"
    return {clip.name: guesses.get(clip.name, last) for clip in clips}
