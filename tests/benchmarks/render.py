"""Times the rendering of catalog/ beside release 0.1, which renders every frame with Cycles.

The peer is built from this repository's history, into build-peer. The two take turns.
"""

import argparse
import json
import os
import resource
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import yaml

REPOSITORY = Path(__file__).resolve().parents[2]
PEER_COMMIT = "53b6de4"
TRIANGLE_BYTES = 12


class Timing(NamedTuple):
    wall: float
    cpu: float


def build_peer() -> Path:
    folder = REPOSITORY / "build-peer"
    if not (folder / "monster-assets").exists():
        (folder / "source").mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "-C", REPOSITORY, "archive", PEER_COMMIT])
        subprocess.run(["tar", "-x", "-C", folder / "source"], input=archive, check=True)
        for step in (["-S", folder / "source", "-B", folder, "-DCMAKE_BUILD_TYPE=Release"],
                     ["--build", folder, "--target", "monster-assets", f"-j{os.cpu_count()}"]):
            subprocess.run(["cmake", *step], check=True, stdout=subprocess.DEVNULL)
    return folder / "monster-assets"


def copy_catalog(root: Path) -> Path:
    """Without the keys that the peer does not know."""
    shutil.copytree(REPOSITORY / "catalog", root / "catalog")
    catalog = root / "catalog/catalog.yaml"
    settings = yaml.safe_load(catalog.read_text())
    for owner in (settings, settings["output"], *settings["clips"].values(),
                  *settings["species"].values()):
        for key in ("rules", "passes", "points", "exports", "frames_header", "durations_ms",
                    "events"):
            owner.pop(key, None)
    del settings["species"]["shambler"]["clips"]
    catalog.write_text(yaml.safe_dump(settings, sort_keys=False))
    return catalog


def render(binary: Path, catalog: Path, *options: str, **environment: str) -> Timing:
    def cpu() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    start = Timing(time.perf_counter(), cpu())
    report = subprocess.check_output([binary, "-c", catalog, "render", "--format=json", *options],
                                     env={**os.environ, **environment})
    assert len(json.loads(report)["rendered"]) == 20
    return Timing(time.perf_counter() - start.wall, cpu() - start.cpu)


def move_camera(catalog: Path) -> None:
    elevations = ["elevation_deg: 26.565051", "elevation_deg: 26"]
    text = catalog.read_text()
    catalog.write_text(text.replace(*(elevations if elevations[0] in text else elevations[::-1])))


def count_triangles(root: Path) -> int:
    """Of every cell, from the headers of the cached poses."""
    count = 0
    for path in root.glob(".monster-assets/*-poses/*"):
        data = path.read_bytes()[:-8]
        header = json.loads(data[-4 - int.from_bytes(data[-4:], "little"):-4])
        count += 8 * sum(frame["triangles"][1] // TRIANGLE_BYTES
                         for clip in header["clips"] for frame in clip["frames"])
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=REPOSITORY / "build/monster-assets")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    peer = build_peer()
    with tempfile.TemporaryDirectory() as scratch:
        ours, theirs = (copy_catalog(Path(scratch, name)) for name in ("ours", "theirs"))
        rounds = []
        for _ in range(options.rounds):
            forced = render(peer, theirs, "--force"), render(options.binary, ours, "--force")
            move_camera(ours)
            rounds.append((*forced, render(options.binary, ours, BLENDER="/no/blender")))
        millions = count_triangles(ours.parents[1]) / 1e6
    before, anew, moved = map(min, zip(*rounds))
    print(f"1040 frames on {os.cpu_count()} cores, the least of {options.rounds} rounds\n")
    print("| Run | Wall s | CPU s | Times as fast |\n| --- | ---: | ---: | ---: |")
    for title, timing in (("0.1, `render --force`", before), ("`render --force`", anew),
                          ("`render` after a change of camera, with no Blender", moved)):
        ratio = before.wall / timing.wall
        print(f"| {title} | {timing.wall:.2f} | {timing.cpu:.2f} | {ratio:.1f} |")
    print(f"\n{millions:.1f} million triangles: {millions / moved.wall:.0f} million a second, "
          f"and {millions / moved.cpu:.0f} million a second of CPU time")


if __name__ == "__main__":
    main()
