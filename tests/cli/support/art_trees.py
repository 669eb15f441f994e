"""Art laid out as artists have it, for `init --from` to make sense of."""

import yaml
from numpy.testing import assert_array_equal

from .creatures import COMPASS
from .sheets import cleared, to_sheet, write_png

LONG_NAMES = dict(zip(COMPASS, ("South", "SouthWest", "West", "NorthWest", "North", "NorthEast",
                                "East", "SouthEast")))

# name: (the files' paths, their layout if they hold several frames, options for `init`)
CELL = ("--cell", "48x56")
WAYS = {
    "folders": ("{kind}/{clip}/{d}/{f1:04}.png", None, ()),
    "flat": ("{kind}_{clip}_{D}_{f}.png", None, ()),
    "windows": ("{Kind}/{Clip} {Direction} ({f1}).PNG", None, ()),
    "clip folders": ("{clip}/{kind}/{d}{f}.png", None, ()),
    "clip first": ("{clip}-{kind}-{f}-{d}.png", None, ()),
    "echoes": ("sprites/{kind}/{clip}/{d}/spr_{kind}_{clip}_{d}_frame{f}.png", None, ()),
    "numbered from 0": ("{kind}_{clip}_{i}_{f}.png", None, ()),
    "numbered from 1": ("{kind}/{clip}/dir{i1}/{f1:03}.png", None, ()),
    "frame before direction": ("{kind}/{clip}_f{f}_d{i}.png", None, ()),
    "strips": ("{kind}/{clip}_{d}.png", "row", ()),
    "numbered strips": ("{kind}/{clip}_{i}.png", "column", CELL),
    "columns": ("{kind}/{clip}.png", "column", CELL),
    "rows": ("{kind}_{clip}.png", "row", CELL),
    "grids": ("{clip}/{kind}.png", "grid", CELL),
    "a column a direction": ("{kind}/{clip}.png", "grid-columns", CELL),
}


def pieces(cells, paths, layout):
    """Yields the slot, the frame and the pixels of each file."""
    if layout == "grid-columns":
        yield 0, 0, to_sheet(cells.swapaxes(0, 1), "grid")
    elif layout and "{d}" not in paths and "{i}" not in paths:
        yield 0, 0, to_sheet(cells, layout)
    elif layout:
        yield from ((slot, 0, to_sheet(strip[None], layout)) for slot, strip in enumerate(cells))
    else:
        yield from ((slot, frame, pixels) for slot, strip in enumerate(cells)
                    for frame, pixels in enumerate(strip))


def lay_out(folder, art, paths, layout=None, directions=COMPASS):
    """`art` is {(kind, clip): cells}."""
    for (kind, clip), cells in art.items():
        for slot, frame, pixels in pieces(cells, paths, layout):
            d = directions[slot]
            write_png(folder / paths.format(
                kind=kind, Kind=kind.replace("_", " ").title(), clip=clip, Clip=clip.title(), d=d,
                D=d.upper(), Direction=LONG_NAMES[d], i=slot, i1=slot + 1, degrees=45 * slot,
                f=frame, f1=frame + 1), pixels)


def init_from(project, *options, art="art"):
    """Returns the report and the catalog."""
    project.catalog = None
    report = project.json("init", "--from", art, *options)
    return report, yaml.safe_load((project.root / "catalog.yaml").read_bytes())


def assert_builds_to(project, art):
    project.run("build")
    packed = {path.stem for path in (project.root / "generated/sheets").iterdir()}
    assert packed == {f"{kind}_{clip}" for kind, clip in art}
    for (kind, clip), cells in art.items():
        assert_array_equal(project.sheet(f"{kind}_{clip}"), cleared(to_sheet(cells, "column")),
                           f"{kind}_{clip}")
