"""Frames that break a clip's motion."""

import math
from dataclasses import replace

from accuracy_clips import COMPASS, Clip
from accuracy_frame_kind import Case, Kind, Subject


def with_frame(clip: Clip, view: int, frame: int, other: Clip) -> Clip:
    box = clip.box.joined(other.box)
    both = clip.framed(box)
    both.cells[view, frame] = other.framed(box).cells[view, frame]
    return both


def reflected(clip: Clip) -> Clip:
    box = clip.box
    return Clip(clip.cells[:, :, :, ::-1], (box.right, -box.top), clip.directions)


def played(clip: Clip, views: slice, frames: list[int]) -> Clip:
    cells = clip.cells.copy()
    cells[views] = clip.cells[views][:, frames]
    return replace(clip, cells=cells)


def one_cell(subject: Subject) -> tuple[int, str, int]:
    view = subject.pick(len(subject.clip.directions))
    return view, subject.clip.directions[view], subject.pick(subject.frames)


def jitter(subject: Subject, sideways: bool) -> Case | None:
    view, name, frame = one_cell(subject)
    share = (12, 12, 9, 6)[subject.pick(4)]
    step = max(3, round(subject.clip.height(subject.alpha_threshold) / share))
    step *= (1, -1)[subject.pick(2)]
    move = (step, 0) if sideways else (0, step)
    return Case(f"{name} {frame} {step:+}",
                lambda clip: with_frame(clip, view, frame, clip.moved(*move)),
                ((name, frame),)) if subject.frames > 1 else None


def misfiled(subject: Subject, steps: int) -> Case | None:
    view, name, frame = one_cell(subject)
    other = COMPASS[(COMPASS.index(name) + steps * (1, -1)[subject.pick(2)]) % 8]
    views = (other,) * len(subject.clip.directions)
    if other not in subject.clip.directions or subject.frames < 2:
        return None
    return Case(f"{name} {frame} from {other}",
                lambda clip: with_frame(clip, view, frame, clip.showing(views)), ((name, frame),))


def flipped(subject: Subject) -> Case | None:
    view, name, frame = one_cell(subject)
    return Case(f"{name} {frame}", lambda clip: with_frame(clip, view, frame, reflected(clip)),
                ((name, frame),)) if subject.frames > 1 else None


def exchanged(subject: Subject) -> Case | None:
    if subject.frames < 6:
        return None
    view, name, _ = one_cell(subject)
    first = subject.pick(subject.frames - 2)
    frames = list(range(subject.frames))
    frames[first], frames[first + 2] = first + 2, first
    return Case(f"{name} {first} {first + 2}",
                lambda clip: played(clip, slice(view, view + 1), frames),
                ((name, first), (name, first + 2)))


def stalled(subject: Subject) -> Case | None:
    frames = [*range(subject.frames - 1), 0]
    return Case("", lambda clip: played(clip, slice(None), frames)
                ) if subject.loops and subject.frames > 2 else None


def travelled(clip: Clip, stride: float) -> Clip:
    """Moves forward over the floor, as it does if root motion is left in."""
    spoiled = clip
    for view, name in enumerate(clip.directions):
        angle = COMPASS.index(name) * math.pi / 4
        for frame in range(clip.cells.shape[1]):
            moved = clip.moved(round(-math.sin(angle) * stride * frame),
                               round(math.cos(angle) * stride * frame / 2))
            spoiled = with_frame(spoiled, view, frame, moved)
    return spoiled


def travelling(subject: Subject) -> Case | None:
    stride = subject.clip.height(subject.alpha_threshold) / 2 / subject.frames
    return Case("", lambda clip: travelled(clip, stride)
                ) if subject.loops and subject.frames > 3 else None


KINDS = (
    Kind("jitter-x", "frame-jitter", "sideways", lambda subject: jitter(subject, True)),
    Kind("jitter-y", "frame-jitter", "up or down", lambda subject: jitter(subject, False)),
    Kind("quarter", "frame-facing", "from 90° away", lambda subject: misfiled(subject, 2)),
    Kind("opposite", "frame-facing", "from 180° away", lambda subject: misfiled(subject, 4)),
    Kind("flipped", "frame-facing", "reflected", flipped),
    Kind("exchanged", "frame-order", "two frames exchanged", exchanged),
    Kind("stalled", "loop-seam", "the last frame repeats the first", stalled),
    Kind("travelling", "loop-seam", "the body travels half its height, and snaps back", travelling,
         False),
)
