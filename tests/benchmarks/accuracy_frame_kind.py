"""What the faults of single frames have in common."""

import random
from dataclasses import dataclass
from typing import Callable, NamedTuple

from accuracy_clips import Clip


@dataclass(frozen=True)
class Subject:
    """A correct clip, and the chance that picks the size and the place of a fault in it."""

    clip: Clip
    loops: bool
    alpha_threshold: int
    siblings: int  # other clips of its species
    chance: random.Random

    @property
    def frames(self) -> int:
        return int(self.clip.cells.shape[1])

    def pick(self, count: int) -> int:
        """Only random() gives the same numbers in every version of Python."""
        return int(self.chance.random() * count)


class Case(NamedTuple):
    detail: str
    spoil: Callable[[Clip], Clip]
    # Directions and frames, of which the finding must name one. With none, the clip is enough.
    cells: tuple[tuple[str | None, int | None], ...] = ()
    cell: str = "both"  # as in Fault


class Kind(NamedTuple):
    key: str
    rule: str
    title: str
    make: Callable[[Subject], Case | None]  # None if the clip cannot have this fault
    is_wanted: bool = True  # if not, it has only its own row, and no part in its rule's figures
