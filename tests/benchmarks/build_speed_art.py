"""Makes the projects that build_speed.py times, all from catalog/art and a fixed seed.

A clip is an array indexed [direction, frame, y, x, RGBA].
"""

import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import yaml
from PIL import Image

from accuracy_faults import shrunk

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))
from support.aseprite_files import Aseprite  # noqa: E402
from support.creatures import COMPASS  # noqa: E402

CATALOG = Path(__file__).resolve().parents[2] / "catalog"
WIDTH, HEIGHT, PIVOT_X, PIVOT_Y = 48, 56, 24, 47
FRAME_FILES = "art/{kind}_{clip}/{direction_index}_{frame}.png"
SHEET_FILES = "art/{kind}_{clip}.png"
ASEPRITE_FILES = "art/{kind}_{clip}.aseprite"
LAYERED_FILES = "art/{kind}_{clip}_layers.aseprite"
FEET = PIVOT_Y - 5  # rows from here down keep their height, so a variation stands on the floor
SOFT_SCALE = 0.6  # makes the soft sheets about 1.4 MB, as rendered sprites of this cell are
MOST_ALIKE = 0.82  # the IoU, with no shift, above which a variation is drawn again


def sample_catalog():
    return yaml.safe_load((CATALOG / "catalog.yaml").read_text())


def read_clip(path):
    with Image.open(path) as image:
        grid = np.array(image.convert("RGBA"))
    return grid.reshape(8, HEIGHT, -1, WIDTH, 4).transpose(0, 2, 1, 3, 4)


def own_art():
    catalog = sample_catalog()
    return {kind: {clip: read_clip(CATALOG / f"art/{kind}/{clip}.png") for clip in catalog["clips"]}
            for kind in catalog["species"]}


def blurred(values, weight):
    for axis in (2, 3):
        neighbours = np.roll(values, 1, axis) + np.roll(values, -1, axis)
        values = (1 - 2 * weight) * values + weight * neighbours
    return values


def softened(cells):
    """As a renderer leaves it: smooth light and anti-aliased edges."""
    cells = shrunk(cells, SOFT_SCALE, (PIVOT_X, PIVOT_Y))
    solid = cells[..., 3:] / np.float32(255)
    alpha = blurred(solid, 0.1)
    colour = blurred(cells[..., :3] * solid, 0.1) / np.maximum(alpha, 1e-6)
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    light = 1.2 - 0.3 * y / HEIGHT - 0.2 * x / WIDTH
    alpha[alpha < 0.085] = 0
    soft = np.concatenate([colour * light[..., None] * (alpha > 0), alpha * 255], axis=-1)
    return soft.round().clip(0, 255).astype(np.uint8)


def random_build(random, reach):
    """For each pixel of a cell, the pixel to take: other proportions, row by row.

    `reach` is how far each row of the art extends from the pivot. No row grows out of the cell.
    """
    rows = np.arange(HEIGHT)
    top = random.uniform(0, 14)
    waist = top + (FEET - top) * random.uniform(0.3, 0.7)
    source_y = np.interp(rows, [top, waist, FEET, HEIGHT], [0, FEET * 0.6, FEET, HEIGHT])
    source_y = source_y.round().astype(int)
    girth = np.exp(np.interp(rows, np.linspace(0, HEIGHT, 9), random.uniform(-0.5, 0.6, 9)))
    girth = np.minimum(girth, (PIVOT_X - 1) / reach[source_y])
    source_x = PIVOT_X + (np.arange(WIDTH) + 0.5 - PIVOT_X) / girth[:, None]
    return source_y[:, None], np.floor(source_x).astype(int).clip(0, WIDTH - 1)


def rebuilt(cells, build):
    return cells[:, :, build[0], build[1]]


def row_reach(clips):
    drawn = np.any([cells[..., 3].any(axis=(0, 1)) for cells in clips.values()], axis=0)
    return (drawn * (abs(np.arange(WIDTH) + 0.5 - PIVOT_X) + 0.5)).max(axis=1).clip(1)


def variations(art, count):
    """Yields (name, clips, build) for species that differ as a designed roster's would."""
    random = np.random.default_rng(1)
    kinds = list(art)
    reach = {kind: row_reach(art[kind]) for kind in kinds}
    shapes = np.zeros((count, 8 * HEIGHT * WIDTH), np.float32)
    areas = np.zeros(count)
    made = 0
    while made < count:
        kind = kinds[made % len(kinds)] if count < 100 else random.choice(kinds)
        build = random_build(random, reach[kind])
        shape = (rebuilt(art[kind]["walk"][:, :1], build)[..., 3] > 0).ravel().astype(np.float32)
        shared = shapes[:made] @ shape
        if np.all(shared <= MOST_ALIKE * (areas[:made] + shape.sum() - shared)):
            shapes[made], areas[made] = shape, shape.sum()
            yield f"{kind}{made}", art[kind], build
            made += 1


def save(cells, path):
    Image.fromarray(np.ascontiguousarray(cells).reshape(-1, WIDTH, 4)).save(path)


def save_aseprite(cells, path, layers):
    """A tag for each direction. Bands of rows go to the layers in turn, so their cels overlap."""
    frames = cells.shape[1]
    file = Aseprite((WIDTH, HEIGHT), len(COMPASS) * frames)
    for index, direction in enumerate(COMPASS):
        file.tag(direction, index * frames, (index + 1) * frames - 1)
    for number in range(layers):
        layer = file.layer(f"Layer {number + 1}")
        own = (np.arange(HEIGHT) // 4 % layers == number)[:, None, None]
        for frame, pixels in enumerate(cells.reshape(-1, HEIGHT, WIDTH, 4)):
            file.trimmed_cel(layer, frame, Image.fromarray(pixels * own))
    file.save(path)


def write_species(root, pattern, soft, kind, clips, build):
    for clip, cells in clips.items():
        cells = rebuilt(cells, build) if build else cells
        cells = softened(cells) if soft else cells
        if pattern == SHEET_FILES:
            save(cells, root / pattern.format(kind=kind, clip=clip))
            continue
        if pattern in (ASEPRITE_FILES, LAYERED_FILES):
            save_aseprite(cells, root / pattern.format(kind=kind, clip=clip),
                          layers=4 if pattern == LAYERED_FILES else 1)
            continue
        for direction, frame in np.ndindex(cells.shape[:2]):
            path = root / pattern.format(kind=kind, clip=clip, direction_index=direction,
                                         frame=frame)
            path.parent.mkdir(exist_ok=True)
            save(cells[direction, frame], path)


def project_maker(write_art):
    """Wraps a function that fills the folder art/ under a root, and returns the catalog.

    The catalog is written last, so a project that has one is whole and is used as it is.
    """
    def make(root, *args, **keys):
        if not (root / "catalog.yaml").exists():
            shutil.rmtree(root, ignore_errors=True)
            (root / "art").mkdir(parents=True)
            catalog = write_art(root, *args, **keys)
            (root / "catalog.yaml").write_text(yaml.safe_dump(catalog, sort_keys=False))
        return root
    return make


@project_maker
def make_project(root, *, soft=False, species=None, pattern=FRAME_FILES):
    art = own_art()
    roster = list(variations(art, species)) if species else [(k, art[k], None) for k in art]
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(write_species, root, pattern, soft, *entry) for entry in roster]:
            job.result()
    catalog = {"clips": sample_catalog()["clips"], "source": {"path": pattern},
               "species": {kind: {} for kind, _, _ in roster}}
    if pattern in (ASEPRITE_FILES, LAYERED_FILES):
        catalog["source"]["tag"] = "{direction}"
    return catalog


def with_every_rule(project):
    """Writes a catalog for the sample's species, and returns its name.

    No rule is off by default, but `palette` needs palettes, and `string-id` code to read.
    """
    catalog = yaml.safe_load((project / "catalog.yaml").read_text())
    for kind, species in sample_catalog()["species"].items():
        catalog["species"][kind]["identity"] = {"palette": species["identity"]["palette"]}
    catalog["rules"] = {"string-id": {"paths": str(CATALOG.parent / "examples/arena")}}
    (project / "every-rule.yaml").write_text(yaml.safe_dump(catalog, sort_keys=False))
    return "every-rule.yaml"


def retouch(path):
    """Changes the colour of one opaque pixel, to one that it has not just had."""
    with Image.open(path) as image:
        pixels = np.array(image)
    y, x = np.argwhere(pixels[..., 3] == 255)[0]
    pixels[y, x, 0] = (int(pixels[y, x, 0]) + 1) % 256
    save(pixels, path)
