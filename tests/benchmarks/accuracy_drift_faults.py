"""Frames, directions and clips that have another size or tone than the rest of their species."""

from dataclasses import replace
from functools import partial
from typing import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from accuracy_clips import PIVOT, Cells, Clip
from accuracy_faults import shrunk
from accuracy_frame_kind import Case, Kind, Subject

SCALES = (0.8, 0.8, 0.8, 0.75, 0.85, 1.2, 1.25)
GAINS = (0.6, 0.6, 0.6, 0.5, 0.7, 1.5)
TINTS = ((1, 0.7, 0.7), (0.7, 1, 0.7), (0.7, 0.7, 1), (1.15, 1, 0.7), (0.75, 1, 1.2))
# Art has a baked shadow if translucent black, apart from soft edges, adds this share to its area.
SHADOWED = 0.05

Change = Callable[[Cells], Cells]


def smoothly(cells: Cells, scale: float, centre: tuple[int, int]) -> Cells:
    x, y = (at - at / scale for at in centre)
    return np.array([[np.asarray(Image.fromarray(cell).transform(
        (cell.shape[1], cell.shape[0]), Image.Transform.AFFINE, (1 / scale, 0, x, 0, 1 / scale, y),
        Image.Resampling.BILINEAR)) for cell in view] for view in cells])


def resized(clip: Clip, scale: float, about: str, smooth: bool) -> Clip:
    """`about` the pivot, the middle of the art, or the top left corner of its box."""
    box = clip.box
    x, y = {"pivot": (0, 0), "corner": (box.left, box.top),
            "middle": ((box.left + box.right) // 2, (box.top + box.bottom) // 2)}[about]
    room = clip.framed(box.joined(PIVOT).grown(max(clip.cells.shape[2:4]) // 3))
    centre = (room.pivot[0] + x, room.pivot[1] + y)
    resample = smoothly if smooth else shrunk
    return replace(room, cells=resample(room.cells, scale, centre)).trimmed()


def rescaled(subject: Subject, whole: bool) -> Case | None:
    views = subject.clip.directions
    view, scale = views[subject.pick(len(views))], SCALES[subject.pick(len(SCALES))]
    about, smooth = ("pivot", "pivot", "middle", "corner")[subject.pick(4)], bool(subject.pick(2))
    spoil = partial(resized, scale=scale, about=about, smooth=smooth)
    detail = f"{scale} about the {about}{', smooth' * smooth}"
    if whole:
        return Case(detail, spoil) if subject.siblings else None
    return Case(f"{view} {detail}", lambda clip: clip.with_view(view, spoil(clip.only((view,)))),
                ((view, None),)) if len(views) > 1 else None


def multiplied(cells: Cells, gains: tuple[float, ...]) -> Cells:
    return np.clip(np.rint(cells * np.array((*gains, 1))), 0, 255).astype(np.uint8)


def shadow_in(cells: Cells) -> NDArray[np.bool_]:
    return np.asarray((cells[..., :3].max(axis=-1) <= 40) & (cells[..., 3] > 0)
                      & (cells[..., 3] < 200))


def without_shadow(cells: Cells) -> Cells:
    return np.where(shadow_in(cells)[..., None], 0, cells).astype(np.uint8)


def changed(subject: Subject, scope: str, detail: str, change: Change) -> Case | None:
    """`scope` is "frame", "view" or "clip"."""
    views = subject.clip.directions
    view, frame = subject.pick(len(views)), subject.pick(subject.frames)
    part = {"frame": np.s_[view, frame], "view": np.s_[view, :], "clip": np.s_[:, :]}[scope]

    def spoil(clip: Clip) -> Clip:
        cells = clip.cells.copy()
        cells[part] = change(cells[part])
        return replace(clip, cells=cells)

    if scope == "clip":
        return Case(detail, spoil) if subject.siblings else None
    if scope == "view":
        return Case(f"{views[view]} {detail}", spoil,
                    ((views[view], None),)) if len(views) > 1 else None
    return Case(f"{views[view]} {frame} {detail}", spoil,
                ((views[view], frame),)) if subject.frames > 1 else None


def relit(subject: Subject, scope: str) -> Case | None:
    gain = GAINS[subject.pick(len(GAINS))]
    return changed(subject, scope, f"times {gain}", partial(multiplied, gains=(gain,) * 3))


def tinted(subject: Subject) -> Case | None:
    gains, scope = TINTS[subject.pick(len(TINTS))], ("frame", "view", "clip")[subject.pick(3)]
    return changed(subject, scope, f"times {gains}", partial(multiplied, gains=gains))


def unshadowed(subject: Subject, scope: str) -> Case | None:
    cells = subject.clip.cells
    solid = cells[..., 3] >= subject.alpha_threshold
    near = np.any([np.roll(solid, step, axis) for step in (-1, 1) for axis in (2, 3)], axis=0)
    if (shadow_in(cells) & ~near).sum() < SHADOWED * solid.sum():
        return None
    return changed(subject, scope, "", without_shadow)


KINDS = (
    Kind("view-size", "scale-drift", "one direction", partial(rescaled, whole=False)),
    Kind("clip-size", "scale-drift", "one clip", partial(rescaled, whole=True)),
    Kind("view-tone", "tone-drift", "a direction darker or lighter", partial(relit, scope="view")),
    Kind("clip-tone", "tone-drift", "a clip darker or lighter", partial(relit, scope="clip")),
    Kind("frame-tone", "tone-drift", "a frame darker or lighter", partial(relit, scope="frame")),
    Kind("tinted", "tone-drift", "a frame, direction or clip tinted", tinted),
    Kind("frame-shadow", "tone-drift", "a frame without its shadow",
         partial(unshadowed, scope="frame")),
    Kind("view-shadow", "tone-drift", "a direction without its shadow",
         partial(unshadowed, scope="view")),
)
