"""What the driver asks for, as job.c writes it, and how a failure goes back."""

from dataclasses import dataclass, replace
from typing import Any, Optional


class Refusal(Exception):
    """A fault of the user's model, as opposed to one of this script."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint

    def as_json(self) -> dict[str, str]:
        return {"message": str(self), "hint": self.hint}


@dataclass(frozen=True)
class Canvas:
    size: list[int]
    pivot: list[int]
    turns_deg: list[float]  # one for each direction


@dataclass(frozen=True)
class Clip:
    key: str  # by which the driver knows its poses
    name: str
    action: Optional[str]  # None leaves the choice to `file`
    file: Optional[str]  # that has the action, if the model does not
    frames: int
    loop: bool
    canvas: Optional[Canvas] = None  # only with a camera

    def times(self) -> list[float]:
        """A loop leaves out its end, which is its start again."""
        steps = self.frames if self.loop else max(self.frames - 1, 1)
        return [frame / steps for frame in range(self.frames)]


@dataclass(frozen=True)
class Camera:
    scale: float
    facing_deg: float  # the turn that makes the model face the camera
    origin: list[float]
    elevation_deg: float
    pixels_per_meter: float
    supersample: int


@dataclass(frozen=True)
class Job:
    folder: str  # for all that the job writes
    task: str  # "load", "pose" or "light"
    model: str
    saves_rig: bool
    hide: list[str]
    in_place: bool
    clips: list[Clip]
    camera: Optional[Camera] = None  # only to light

    @staticmethod
    def of(fields: dict[str, Any]) -> "Job":
        clips = [replace(Clip(**clip), canvas=clip.get("canvas") and Canvas(**clip["canvas"]))
                 for clip in fields["clips"]]
        camera = Camera(**fields["camera"]) if "camera" in fields else None
        return replace(Job(**fields), clips=clips, camera=camera)
