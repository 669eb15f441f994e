"""The rows of the benchmark's table: which cases each counts, and what it asks of them."""

import re
from dataclasses import dataclass
from typing import Callable

from accuracy_frame_faults import FRAME_RULES, KINDS, ROLES
from accuracy_games import Json
from accuracy_trials import Trial


@dataclass(frozen=True)
class CorrectRow:
    """Counts the correct clips that have such a finding."""

    key: str
    title: str
    alarms: Callable[[Json], bool]
    cuts: tuple[int, ...] = (0,)  # the directions that the art is cut down to; 0 is as it is
    wanted: float | None = None  # the greatest percentage
    needs_fix: bool = False
    bad = True


@dataclass(frozen=True)
class FaultRow:
    """Counts the cases of these kinds of fault for which `holds` is true."""

    key: str
    title: str
    kinds: tuple[str, ...]
    holds: Callable[[Trial], bool] = lambda trial: bool(trial.catches)
    wanted: float | None = None  # the least percentage, or the greatest if `bad`
    needs_fix: bool = False
    bad: bool = False
    needs: tuple[str, ...] = ()  # other kinds that `holds` looks at


Row = CorrectRow | FaultRow


def is_error(finding: Json) -> bool:
    return finding["severity"] == "error" and finding["rule"] != "silhouette-iou"


def is_warning(finding: Json) -> bool:
    return finding["severity"] == "warning" and finding["rule"] not in FRAME_RULES


def is_frame_warning(finding: Json) -> bool:
    """A warning once `frame-faults` are warnings, which a game's own catalog need not say."""
    return finding["severity"] == "warning" or finding["rule"] in FRAME_RULES


def is_safe(finding: Json) -> bool:
    return bool(finding.get("fix_safe"))


def verdicts(trial: Trial) -> list[list]:
    """Fixes are left out, since a tight cell has no room for some."""
    keys = ("clip", "rule", "severity", "direction", "frame", "value", "limit")
    return [[finding[key] for key in keys] for finding in trial.findings]


def same_as_twin(trial: Trial) -> bool:
    return trial.twin is not None and verdicts(trial) == verdicts(trial.twin)


def blamed(finding: Json) -> set[str]:
    """`direction` holds only the first of those that a message says lie or look wrong."""
    named = re.findall(r"\b([NSEW]{1,2}) (?:lies|looks) ", finding["message"])
    return {view.lower() for view in (finding["direction"], *named) if view}


def wrong_cause(trial: Trial) -> bool:
    return any(finding not in trial.catches or blamed(finding) - set(trial.fault.views)
               for finding in trial.findings)


def safe_but_wrong(trial: Trial) -> bool:
    """No edit of the catalog mends a small view or a spill. One may mend three shifted views."""
    return not trial.exact and any(map(is_safe, trial.findings))


def exact(trial: Trial) -> bool:
    return trial.exact


def restored(trial: Trial) -> bool:
    return trial.restored


def alone(trial: Trial) -> bool:
    return len(trial.findings) == len(trial.catches) == 1


SWAPS = tuple(f"swap in {count}" for count in range(2, 9))
CUT_SWAPS = ("swap cut to 4", "swap cut to 6")
TURNS = ("turned a step", "turned further")
MENDABLE = (*SWAPS, "reversed", "x shift")

TARGETS: list[Row] = [
    CorrectRow("errors", "Correct clips with an error, `silhouette-iou` aside", is_error, wanted=0),
    CorrectRow("warnings", "Correct clips with a warning", is_warning, wanted=2),
    FaultRow("swap8", "Any swap, 8 directions", ("swap in 8",), wanted=99),
    FaultRow("swap4", "Any swap, 4 directions", ("swap in 4", "swap cut to 4"), wanted=85),
    FaultRow("swap6", "Any swap, 6 directions", ("swap in 6", "swap cut to 6"), wanted=85),
    FaultRow("turn", "One clip turned a step", ("turned a step",), wanted=92),
    FaultRow("float-tight", "A clip floating, in a tight cell", ("floating",), wanted=90),
    FaultRow("float-padded", "The same, with 60 px of padding", ("floating, padded",)),
    FaultRow("float-same", "The very same verdicts in both cells", ("floating, padded",),
             same_as_twin, 100, needs=("floating",)),
    FaultRow("species-float", "A whole species floating 4 px", ("species floating",), wanted=75),
    CorrectRow("safe", "Correct clips with a safe fix", is_safe, (0, 4, 6), 0, needs_fix=True),
    FaultRow("fix", "Swaps, reversals and x shifts that plain `fix` restores", MENDABLE, restored,
             95, needs_fix=True),
]

OTHERS: list[Row] = [
    *(CorrectRow(f"{key}{cut}", f"Correct clips in {cut} directions with {what}", alarms, (cut,))
      for cut in (4, 6)
      for key, what, alarms in (("errors", "an error", is_error),
                                ("warnings", "a warning", is_warning))),
    FaultRow("reversed", "One clip reversed", ("reversed",)),
    FaultRow("turn-far", "One clip turned further", ("turned further",)),
    FaultRow("repeat", "A repeated direction", ("repeated",)),
    FaultRow("shift", "A clip shifted 2 or 3 px in x", ("x shift",)),
    FaultRow("view-x", "One direction shifted 3 px in x", ("view in x",)),
    FaultRow("view-y", "One direction shifted 3 px in y", ("view in y",)),
    FaultRow("sunk", "A clip sunk", ("sunk",)),
    FaultRow("species-sunk", "A whole species sunk 4 px", ("species sunk",)),
    FaultRow("species-reversed", "A whole species reversed", ("species reversed",)),
    FaultRow("species-turn", "A whole species turned a step", ("species turned",)),
    FaultRow("species-swap", "A whole species with W and NW swapped", ("species swap",)),
    FaultRow("copy-nudged", "A copy of a species, moved 1 px", ("nudged copy",)),
    FaultRow("copy-scaled", "A copy of a species, scaled to 0.9", ("scaled copy",)),
    FaultRow("alone", "Swaps, reversals and x shifts with just one finding", MENDABLE, alone),
    *(FaultRow(f"exact-{key}", f"The fix offered is exact: {what}", kinds, exact)
      for key, what, kinds in (
          ("swap", "swaps", SWAPS),
          ("turn", "turns and reversals", (*TURNS, "reversed")),
          ("shift", "x shifts", ("x shift",)),
          ("view", "one direction shifted", ("view in x", "view in y")),
          ("floor", "a clip floating or sunk", ("floating, padded", "sunk")),
          ("species", "a whole species out of order",
           ("species reversed", "species turned", "species swap")))),
    *(FaultRow(f"fix-{key}", f"Plain `fix` restores: {what}", kinds, restored, needs_fix=True)
      for key, what, kinds in (("swap", "swaps", SWAPS), ("reversed", "reversals", ("reversed",)),
                               ("shift", "x shifts", ("x shift",)),
                               ("cut", "swaps in art cut to 4 or 6 directions", CUT_SWAPS))),
    *(row for key, what, kind in (("small", "A view at 0.8 of its size", "small view"),
                                  ("three", "Three shifted views", "three views"),
                                  ("spill", "Two frames that spill", "spill"))
      for row in (FaultRow(f"cause-{key}", f"{what}: a wrong cause", (kind,), wrong_cause,
                           bad=True),
                  FaultRow(f"cause-{key}-safe", f"{what}: a safe fix that is wrong", (kind,),
                           safe_but_wrong, needs_fix=True, bad=True))),
]


def kinds_of(role: str, *rules: str) -> tuple[str, ...]:
    return tuple(f"{kind.key} in {role}" for kind in KINDS if kind.rule in rules and kind.is_wanted)


def crowded(trial: Trial) -> bool:
    return len(trial.findings) > min(len(trial.catches), 1)


FRAME_TARGETS: list[Row] = [
    CorrectRow("frames-quiet", "Correct clips with a warning of any rule", is_frame_warning,
               wanted=3),
    *(FaultRow(rule, f"`{rule}`", kinds_of("walks", rule), wanted=wanted)
      for rule, wanted in FRAME_RULES.items()),
]

FRAME_OTHERS: list[Row] = [
    *(FaultRow(f"kind-{kind.key}", f"`{kind.rule}`: {kind.title}", (f"{kind.key} in walks",))
      for kind in KINDS if len(kinds_of("walks", kind.rule)) > 1),
    *(FaultRow(f"{role}-{rule}", f"`{rule}` in {role}", kinds_of(role, rule))
      for role in ROLES[1:] for rule in FRAME_RULES if rule != "loop-seam"),
    *(FaultRow(f"crowd-{role}", f"Faults in {role} with a wrong or a second finding",
               kinds_of(role, *FRAME_RULES), crowded, bad=True) for role in ROLES),
    *(CorrectRow(f"frames-quiet{cut}",
                 f"Correct clips in {cut} directions with a warning of any rule", is_frame_warning,
                 (cut,)) for cut in (4, 6)),
]

ROWS = TARGETS + OTHERS + FRAME_TARGETS + FRAME_OTHERS
LEFT_OUT = [row for row in ROWS if row.key in (
    "errors", "warnings", "swap8", "swap4", "swap6", "turn", "float-tight", "species-float",
    "errors4", "warnings4", "errors6", "warnings6", "shift", "view-x", "view-y")] + FRAME_TARGETS
