"""Makes the projects that big_projects.py times. Files that would be alike are hard links."""

from concurrent.futures import ProcessPoolExecutor

import numpy as np
from PIL import Image

from build_speed_art import (COMPASS, FRAME_FILES, HEIGHT, PIVOT_X, PIVOT_Y, SHEET_FILES, WIDTH,
                             make_project, own_art, project_maker, sample_catalog)

ATLAS = "exports: [{format: json-hash, path: atlas/atlas.json, max_size: 1024}]\n"
HD_CELL = (480, 560)
HD_FRAMES = 24
HD_FORMS = {"frames": FRAME_FILES, "grid": SHEET_FILES}
HD_KINDS = ("shambler", "brute")


def atlas_project(data, species):
    """Its atlas.yaml is its catalog.yaml with an atlas."""
    project = make_project(data / f"own-{species}", species=species)
    (project / "atlas.yaml").write_text((project / "catalog.yaml").read_text() + ATLAS)
    return project


@project_maker
def flat_project(root, original, species, pattern):
    """The frames of the sample's species in `original`, over and over, in one folder."""
    sample = sample_catalog()
    kinds = list(sample["species"])
    roster = {f"{kinds[n % len(kinds)]}{n}": kinds[n % len(kinds)] for n in range(species)}
    for kind, like in roster.items():
        for clip, keys in sample["clips"].items():
            for index, frame in np.ndindex(len(COMPASS), keys["frames"]):
                link = pattern.format(kind=kind, clip=clip, direction=COMPASS[index], frame=frame)
                (root / link).hardlink_to(original / FRAME_FILES.format(
                    kind=like, clip=clip, direction_index=index, frame=frame))
    return {"clips": sample["clips"], "source": {"path": pattern},
            "species": {kind: {} for kind in roster}}


def enlarged(pixels, size, light):
    """As a renderer leaves it: colours that blend, under `light`, and an edge a few pixels soft."""
    image = Image.fromarray(np.ascontiguousarray(pixels)).resize(size, Image.BICUBIC)
    edge = np.clip((np.arange(256) - 128) * size[0] / WIDTH / 2 + 128, 0, 255)
    large = np.array(image)
    large[..., 3] = edge.astype(np.uint8)[large[..., 3]]
    drawn = large[..., 3] > 0
    large[drawn, :3] = np.minimum(large[drawn, :3] * light[drawn, None], 255)
    large[~drawn] = 0
    return large


def write_hd_walk(root, pattern, size, kind, cells):
    """Each of the sample's poses lasts several frames, in which the light moves."""
    width, height = size
    y, x = np.mgrid[:height, :width].astype(np.float32)
    grid = np.zeros((len(COMPASS), height, HD_FRAMES, width, 4), np.uint8)
    for frame in range(HD_FRAMES):
        sway = 0.1 * np.sin(2 * np.pi * frame / HD_FRAMES + 0.1)
        light = 1.2 - 0.3 * y / height - (0.2 + sway) * x / width
        for index, poses in enumerate(cells):
            grid[index, :, frame] = enlarged(poses[frame * len(poses) // HD_FRAMES], size, light)
    files = {pattern.format(kind=kind, clip="walk", direction_index=index, frame=frame):
             grid[index, :, frame] if pattern == FRAME_FILES
             else grid.reshape(-1, HD_FRAMES * width, 4)
             for index, frame in np.ndindex(len(COMPASS), HD_FRAMES)}
    for name, pixels in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        Image.fromarray(pixels).save(root / name, compress_level=3)


def hd_catalog(pattern, size, species):
    return {"cell": {"width": size[0], "height": size[1]},
            "pivot": {"x": round(PIVOT_X * size[0] / WIDTH),
                      "y": round(PIVOT_Y * size[1] / HEIGHT)},
            "clips": {"walk": {"frames": HD_FRAMES, "fps": 30, "loop": True}},
            "source": {"path": pattern}, "species": species}


@project_maker
def hd_project(root, pattern, size=HD_CELL):
    art = own_art()
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(write_hd_walk, root, pattern, size, kind, art[kind]["walk"])
                    for kind in HD_KINDS]:
            job.result()
    return hd_catalog(pattern, size, {kind: {} for kind in HD_KINDS})


@project_maker
def hd_crowd(root, original, pattern, species):
    """The species of the hd_project() at `original`, over and over."""
    roster = {}
    for number in range(species):
        like = HD_KINDS[number % len(HD_KINDS)]
        first = f"{like}{number % len(HD_KINDS)}"
        kind = f"{like}{number}"
        roster[kind] = {} if kind == first else {"variant_of": first}
        for name in (str(path.relative_to(original)) for path in original.glob("art/**/*.png")):
            if like in name:
                link = root / name.replace(like, kind)
                link.parent.mkdir(exist_ok=True)
                link.hardlink_to(original / name)
    return hd_catalog(pattern, HD_CELL, roster)


def extend_downward(path):
    """Adds an opaque pixel under the lowest one, so that the frame's bounding box grows."""
    with Image.open(path) as image:
        pixels = np.array(image)
    y, x = np.argwhere(pixels[..., 3] > 0)[-1]
    pixels[y + 1, x] = pixels[y, x]
    Image.fromarray(pixels).save(path)
