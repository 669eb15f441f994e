"""Counts the Arm instructions that the scalar and NEON kernels run on the same drawing.

`scripts/test-arm count` runs it. Time under qemu says nothing about a real processor, but qemu can
log each instruction that it runs, with the name of its function.
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

SHEET = Path(__file__).parents[2] / "generated/sheets/brute_walk.png"
DIRECTIONS = FRAMES = 8
DRAWINGS = ["Hard alpha", "Soft alpha", "Hard alpha, with fog"]


def first_frames() -> bytes:
    sheet = Image.open(SHEET).convert("RGBA").tobytes()
    step = len(sheet) // DIRECTIONS
    return b"".join(sheet[at:at + step // FRAMES] for at in range(0, len(sheet), step))


def count_calls(log: Iterable[bytes]) -> list[int]:
    """The instructions of each call of mon_draw_band(), with all that it calls."""
    counts = []
    start = None
    for number, line in enumerate(log):
        if not line.startswith(b"Trace"):
            sys.exit(line.decode())
        if start is None and line.endswith(b" mon_draw_band\n"):
            start = number
        elif start is not None and line.endswith(b" main\n"):
            counts.append(number - start)
            start = None
    return counts


def main(program: str) -> None:
    usage = subprocess.run(["qemu-aarch64", "-h"], capture_output=True).stdout
    one_by_one = "-one-insn-per-tb" if b"-one-insn-per-tb" in usage else "-singlestep"
    command = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", one_by_one, "-d", "exec,nochain"]
    with tempfile.TemporaryFile() as cells:
        cells.write(first_frames())
        cells.seek(0)
        with subprocess.Popen([*command, program], stdin=cells, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE) as qemu:
            assert qemu.stdout and qemu.stderr
            counts = count_calls(qemu.stderr)
            monsters = int(qemu.stdout.read())
    if len(counts) != 2 * len(DRAWINGS):
        sys.exit("qemu's log does not name the functions. Is the program stripped?")
    print("| Instructions for each monster | Scalar | NEON | Ratio |")
    print("| --- | ---: | ---: | ---: |")
    for name, scalar, neon in zip(DRAWINGS, counts[::2], counts[1::2]):
        print(f"| {name} | {scalar / monsters:,.0f} | {neon / monsters:,.0f} "
              f"| {scalar / neon:.1f} |")


if __name__ == "__main__":
    main(sys.argv[1])
