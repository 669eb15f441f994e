"""Where an atlas' pages end, and how few of them a change touches."""

import shutil

import numpy as np
import pytest

from support.atlases import READERS, fills
from support.project import Project
from support.runs import reasons

SPECIES = [f"kind{number}" for number in range(30)]


def blocks(seed, grown=0):
    """Opaque blocks of many sizes, no two alike."""
    chance = np.random.default_rng(seed)
    cells = np.zeros((8, 4, 56, 48, 4), np.uint8)
    for number, cell in enumerate(cells.reshape(-1, 56, 48, 4)):
        height, width = chance.integers(10, 24, 2) + (grown if number == 0 else 0)
        cell[5:5 + height, 5:5 + width] = [seed % 256, number, seed // 256, 255]
    return cells


def roster(root, **settings):
    project = Project(root)
    for number, kind in enumerate(SPECIES):
        project.add_clip(kind, "walk", blocks(number))
    project.catalog["exports"] = [
        {"format": "json-hash", "path": "generated/atlas/a.json", "max_size": 200, **settings}]
    project.run("sync")
    return project


@pytest.fixture(scope="module")
def synced(tmp_path_factory):
    return roster(tmp_path_factory.mktemp("pages"))


@pytest.fixture
def paged(synced, project):
    shutil.copytree(synced.root, project.root, dirs_exist_ok=True)
    project.catalog = {**synced.catalog, "species": {kind: {} for kind in SPECIES}}
    return project


def animations_of(project):
    return READERS["json-hash"](project.root / "generated/atlas/a.json")


def images(project):
    return {path.read_bytes() for path in (project.root / "generated/atlas").glob("*.png")}


def looked_at(project):
    """The atlas' files that `sync` made again, whether or not they turned out to differ."""
    output = project.run("sync", "-v").stdout
    return {path for verb in ("wrote ", "kept ") for path in reasons(output, verb)
            if "/atlas/" in path}


def test_pages_are_full_and_each_species_is_on_one(synced):
    animations = animations_of(synced)
    assert len(images(synced)) >= 9 and min(fills(animations)) >= 0.93
    for kind in SPECIES:
        assert len({animations[f"{kind}_walk_{d}"][0].image for d in synced.directions}) == 1


def test_pages_that_cannot_be_cut_down_are_filled(tmp_path):
    *full, _ = fills(animations_of(roster(tmp_path, max_size=256, power_of_two=True)))
    assert len(full) >= 4 and min(full) >= 0.93


def test_what_fits_one_page_is_on_one_however_tightly(paged):
    area = sum((frame.area[2] + 2) * (frame.area[3] + 2)
               for frames in animations_of(paged).values() for frame in frames)
    side = int((area / 0.98)**0.5)
    paged.catalog["exports"] = [{**paged.catalog["exports"][0], "max_size": side}]
    paged.run("sync")
    assert len(images(paged)) == 1


def test_a_recoloured_frame_remakes_one_image_and_no_description(paged):
    cells = blocks(0)
    cells[0, 0, 6, 6, 0] += 1
    paged.add_clip(SPECIES[0], "walk", cells)
    assert looked_at(paged) == {"generated/atlas/a.png"}


@pytest.mark.parametrize("grown", [1, 3, 12])
def test_a_frame_that_grows_remakes_its_own_page_alone(paged, grown):
    paged.add_clip(SPECIES[0], "walk", blocks(0, grown))
    assert looked_at(paged) == {"generated/atlas/a.png", "generated/atlas/a.json"}


def test_after_a_new_first_species_most_pages_hold_what_they_did(project):
    project.catalog["clips"]["walk"]["frames"] = 1
    project.catalog["exports"] = [
        {"format": "json-hash", "path": "generated/atlas/a.json", "max_size": 180}]
    for number in range(100):
        project.add_clip(f"kind{number}", "walk", blocks(number)[:, :1])
    project.run("sync")
    before = images(project)
    project.catalog["species"] = {"newcomer": {}, **project.catalog["species"]}
    project.add_clip("newcomer", "walk", blocks(999)[:, :1])
    project.run("sync")
    assert len(before & images(project)) > len(before) / 2 > 4


def test_a_comment_remakes_nothing_and_a_speed_one_description(paged):
    paged.catalog["species"][SPECIES[5]]["fps_scale"] = 2
    assert [path.rpartition(".")[2] for path in looked_at(paged)] == ["json"]
    paged.catalog = "# A remark.\n" + (paged.root / "catalog.yaml").read_text()
    assert not looked_at(paged)


def test_a_deleted_page_is_the_only_one_drawn_again(paged):
    (paged.root / "generated/atlas/a-2.png").unlink()
    assert looked_at(paged) == {"generated/atlas/a-2.png"}


@pytest.mark.parametrize("power_of_two", [False, True])
def test_untrimmed_frames_that_fit_a_page_exactly_fill_it(project, power_of_two):
    project.catalog.update(cell={"width": 64, "height": 32}, pivot={"x": 32, "y": 30})
    for number in range(4):
        project.add_clip(f"kind{number}", "walk", np.pad(
            blocks(number)[:, :, :32], [(0, 0)] * 3 + [(0, 16), (0, 0)]))
    project.catalog["exports"] = [
        {"format": "json-hash", "path": "generated/atlas/a.json", "max_size": 256, "trim": False,
         "padding": 0, "power_of_two": power_of_two}]
    project.run("sync")
    assert fills(animations_of(project), padding=0) == [1] * 4


def test_outputs_at_their_default_paths_refer_to_each_other_there(project):
    project.add_clip("imp", "walk", blocks(0))
    project.catalog["output"] = {"header": "include/art.h", "frames_header": True}
    project.catalog["exports"] = [{"format": "c", "path": "include/atlas.h"}]
    project.run("sync")
    project.run("sync", "--default-paths")
    for name in ("monster_frames.h", "monster_atlas.h"):
        assert '#include "monster_sprites.h"' in (project.root / "generated" / name).read_text()
