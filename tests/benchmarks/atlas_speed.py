"""Times a cold `sync` with one atlas export beside free-tex-packer-core, on the same frame files.

Both trim, store identical frames once, keep frames 2 pixels apart and rotate none. The peer runs
once with each of its packers and methods, and the one that gave the smallest page is then timed.
Exits with 1 if our page is larger than the peer's best, in pixels or in bytes.
"""

import argparse
import json
import sys
import tempfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from build_speed import DATA_SETS, HERE, Cost, emptied, least_costs, print_table, timed
from build_speed_art import make_project

PADDING = 2
EXPORT = "exports: [{format: json-hash, path: atlas/atlas.json}]\n"
# OptimalPacker is left out: it runs these in turn, and keeps the smallest page.
METHODS = {
    "MaxRectsBin": ("BestShortSideFit", "BestLongSideFit", "BestAreaFit", "BottomLeftRule",
                    "ContactPointRule"),
    "MaxRectsPacker": ("Smart", "SmartArea", "Square", "SquareArea"),
}


@dataclass
class Atlas:
    sizes: str
    pixels: int
    fill: float  # counting padding
    size_kb: float


def read_pages(folder: Path) -> list[tuple[int, int, int]]:
    """Each page's width and height, and the pixels that its frames take with their padding."""
    pages = []
    for page in (json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))):
        areas = {tuple(entry["frame"][key] for key in "xywh") for entry in page["frames"].values()}
        pages.append((page["meta"]["size"]["w"], page["meta"]["size"]["h"],
                      sum((w + PADDING) * (h + PADDING) for *_, w, h in areas)))
    return pages


def page_fills(folder: Path) -> list[float]:
    return [taken / (w * h) for w, h, taken in read_pages(folder)]


def measure(folder: Path) -> Atlas:
    pages = read_pages(folder)
    pixels = sum(w * h for w, h, _ in pages)
    return Atlas(", ".join(f"{w} × {h}" for w, h, _ in pages), pixels,
                 sum(taken for *_, taken in pages) / pixels,
                 sum(path.stat().st_size for path in folder.glob("*.png")) / 1000)


def run_peer(project: Path, method: str, side: int) -> Cost:
    out = emptied(project / "out/peer")
    return timed(["node", HERE / "peers/free_tex_atlas.js", project / "art", out, *method.split(),
                  str(side)], out)


def run_ours(binary: Path, project: Path) -> Cost:
    out = emptied(project / "out/ours")
    return timed([binary, "sync", "-q", "--catalog", project / "atlas.yaml", "--out", out],
                 out / "atlas")


def try_peer(project: Path, side: int) -> dict[str, tuple[Atlas, Cost]]:
    results = {}
    for method in (f"{packer} {name}" for packer in METHODS for name in METHODS[packer]):
        cost = run_peer(project, method, side)
        results[method] = measure(project / "out/peer"), cost
    return results


def compare(options: argparse.Namespace, project: Path, title: str) -> bool:
    """Whether our page is as small as any of the peer's."""
    (project / "atlas.yaml").write_text((project / "catalog.yaml").read_text() + EXPORT)
    results = try_peer(project, options.side)
    theirs = [atlas for atlas, _ in results.values()]
    best = min(results, key=lambda method: results[method][0].pixels)
    peer, ours = least_costs({"peer": partial(run_peer, project, best, options.side),
                              "ours": partial(run_ours, options.binary, project)},
                             options.rounds).values()
    atlas = measure(project / "out/ours/atlas")
    results.update({best: (results[best][0], peer), "cold `sync`": (atlas, ours)})
    print_table(f"{title}: 1040 frame files into an atlas",
                ["Run", "Page", "Pixels", "Fill", "KB", "Wall ms", "CPU ms"],
                [[run, page.sizes, f"{page.pixels}", f"{page.fill:.1%}", f"{page.size_kb:.0f}",
                  f"{cost.wall_ms:.0f}", f"{cost.cpu_ms:.0f}"]
                 for run, (page, cost) in results.items()])
    print(f"\n`sync` is {peer.wall_ms / ours.wall_ms:.1f} times as fast as {best} in wall time, "
          f"and {peer.cpu_ms / ours.cpu_ms:.1f} times in CPU time.")
    return all(atlas.pixels <= other.pixels and atlas.size_kb <= other.size_kb for other in theirs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--binary", type=Path, default=HERE.parents[1] / "build/monster-assets")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the art here, and reuse it")
    parser.add_argument("--side", type=int, default=2048, help="the peer's largest page")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    with tempfile.TemporaryDirectory() as scratch:
        data = options.keep or Path(scratch)
        smallest = [compare(options, make_project(data / name, soft=name == "soft"), title)
                    for name, title in DATA_SETS.items()]
    if not all(smallest):
        sys.exit("free-tex-packer-core made a smaller page")


if __name__ == "__main__":
    main()
