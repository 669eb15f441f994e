"""A run does only what is needed, and ends as a run from nothing would."""

import os
import re
import shutil

import numpy as np
import pytest
import yaml
from PIL import Image

from support.blocks import pillar
from support.creatures import COMPASS
from support.project import Project
from support.runs import (CACHE, FRAME, HEADER, MANIFEST, assert_builds_as_from_nothing, populate,
                          reasons, retouch, sheet, stamps, warm_build)
from support.sheets import cleared, read_png, to_sheet, write_png


def written(project, command="sync"):
    return reasons(project.run(command, "-v").stdout, "wrote ")


def merge(into, changes):
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(into.get(key), dict):
            merge(into[key], value)
        else:
            into[key] = value


# What is written, and why


def test_a_first_run_says_that_each_output_was_missing(project):
    why = written(populate(project))
    assert set(why) == set(project.snapshot())
    assert all("missing" in reason for reason in why.values())


@pytest.mark.parametrize("cache", ["kept", "deleted"])
def test_touched_and_resaved_art_leaves_every_output_alone(built, cache):
    before = stamps(built.root / "generated"), stamps(built.root / "manifests")
    os.utime(built.root / "art/ogre/walk.png")
    Image.fromarray(read_png(built.root / FRAME)).save(built.root / FRAME, compress_level=9)
    if cache == "deleted":
        shutil.rmtree(built.root / CACHE)
    report = built.json("build")
    assert (report["written"], report["removed"]) == ([], [])
    assert (stamps(built.root / "generated"), stamps(built.root / "manifests")) == before


def test_a_retouched_frame_rewrites_only_its_sheet_and_the_manifest(built):
    before = stamps(built.root)
    retouch(built.root / FRAME)
    why = written(built, "build")
    assert set(why) == {sheet("hound_walk"), MANIFEST}
    assert "source art changed" in why[sheet("hound_walk")]
    after = stamps(built.root)
    assert {name for name in built.snapshot()
            if after[built.root / name] != before[built.root / name]} == set(why)
    assert np.array_equal(built.cells("hound")[2, 1], read_png(built.root / FRAME))


def test_a_frame_replaced_with_its_size_and_mtime_kept_is_noticed(built):
    path = built.root / FRAME
    pixels = read_png(path)
    Image.fromarray(pixels).save(path, compress_level=0)
    built.run("sync")
    old = path.stat()
    Image.fromarray(pixels[::-1]).save(path, compress_level=0)
    os.utime(path, ns=(old.st_atime_ns, old.st_mtime_ns))
    assert (path.stat().st_size, path.stat().st_ino) == (old.st_size, old.st_ino)
    built.run("sync")
    assert np.array_equal(built.cells("hound")[2, 1], pixels[::-1])


@pytest.mark.parametrize("name, cell", [("walk_w_2.png", (2, 2)), ("walk_n_1.png", (4, 1))])
def test_frames_that_trade_names_trade_places(built, name, cell):
    expected = built.cells("hound").copy()
    expected[2, 1], expected[cell] = expected[cell].copy(), expected[2, 1].copy()
    first, second, spare = built.root / FRAME, built.root / "art/hound" / name, built.root / "spare"
    first.rename(spare)
    second.rename(first)
    spare.rename(second)
    assert "source art changed" in written(built)[sheet("hound_walk")]
    assert np.array_equal(built.cells("hound"), expected)


@pytest.mark.parametrize("change", [
    lambda path: path.unlink(),
    lambda path: path.rename(path.with_name("walk_w_7.png")),
    lambda path: shutil.copy(path, path.with_name("walk_w_4.png")),
    lambda path: path.write_bytes(path.read_bytes()[:-20]),
], ids=["deleted", "renamed", "added", "cut off"])
def test_a_frame_that_spoils_a_cached_clip_is_refused_every_time(built, change):
    before = built.snapshot()
    change(built.root / FRAME)
    for _ in range(2):
        assert "walk_w_" in built.run("build", status=2).stderr
    assert built.snapshot() == before


def test_a_blank_frame_is_reported_and_later_frames_keep_their_numbers(built):
    expected = built.cells("hound").copy()
    expected[2, 1] = 0
    write_png(built.root / FRAME, expected[2, 1])
    for _ in range(2):
        [finding] = built.findings()
        assert (finding["rule"], finding["direction"], finding["frame"], finding["file"]) == (
            "empty-cell", "w", 1, FRAME)
    assert np.array_equal(built.cells("hound"), expected)


@pytest.mark.parametrize("name", [sheet("ogre_walk"), HEADER, MANIFEST])
def test_a_deleted_output_is_made_again(built, name):
    before = built.snapshot()
    (built.root / name).unlink()
    why = written(built)
    assert list(why) == [name] and "missing" in why[name]
    assert built.snapshot() == before


@pytest.mark.parametrize("name, edit", [
    (sheet("ogre_walk"), retouch),
    (sheet("ogre_walk"), lambda path: path.write_bytes(path.read_bytes()[:100])),
    (sheet("ogre_walk"), lambda path: shutil.copy(path.with_name("hound_walk.png"), path)),
    (HEADER, lambda path: path.write_text(path.read_text().replace("ogre", "orge"))),
    (MANIFEST, lambda path: path.write_text(path.read_text().replace("enemy", "emeny"))),
], ids=["retouched", "cut off", "another's", "header", "manifest"])
def test_an_output_edited_with_its_mtime_kept_is_made_again(built, name, edit):
    before, path = built.snapshot(), built.root / name
    old = path.stat()
    edit(path)
    os.utime(path, ns=(old.st_atime_ns, old.st_mtime_ns))
    why = written(built)
    assert list(why) == [name] and "edited" in why[name]
    assert built.snapshot() == before


def test_a_sheet_that_an_optimiser_compressed_again_is_left_alone(built):
    write_png(built.sheet_path("ogre_walk"), built.sheet("ogre_walk"))
    before = built.snapshot()
    assert [written(built, "build") for _ in range(2)] == [{}, {}]
    assert built.snapshot() == before


def test_pack_of_one_clip_does_not_hide_changes_from_the_next_build(built):
    retouch(built.root / FRAME)
    retouch(built.root / "art/ogre/walk.png")
    assert built.json("pack", "hound", "walk")["written"] == [sheet("hound_walk")]
    assert set(written(built)) == {sheet("ogre_walk"), MANIFEST}
    assert_builds_as_from_nothing(built)


def test_a_moved_project_is_still_current(built, tmp_path):
    moved = Project(tmp_path / "á b/твари")
    moved.catalog = built.catalog
    shutil.copytree(built.root, moved.root, dirs_exist_ok=True)
    shutil.rmtree(built.root)
    assert written(moved, "build") == {}
    retouch(moved.root / FRAME)
    assert set(written(moved, "build")) == {sheet("hound_walk"), MANIFEST}


# Settings


def ogre(**settings):
    return {"species": {"ogre": settings}}


SHEET_SETTINGS = {
    "output layout": {"output": {"layout": "grid"}},
    "wrapped output": {"output": {"layout": "wrap", "max_side": 250}},
    "source order": ogre(source={"directions": list(COMPASS[::-1])}),
    "source mapping": ogre(source={"directions": {"w": "nw", "nw": "w"}}),
    "offset x": ogre(source={"offset": {"x": 1}}),
    "offset y": ogre(source={"offset": {"y": 1}}),
    "offset of a direction": ogre(source={"offset": {"se": {"y": 1}}}),
    "fewer directions": {"directions": ["s", "w", "n", "e"],
                         "source": {"directions": list(COMPASS)}},
    "one direction": {"directions": ["s"], "source": {"directions": list(COMPASS)}},
    "order of directions": {"directions": list(COMPASS[::-1]),
                            "source": {"directions": list(COMPASS)}},
}
OTHER_SETTINGS = {
    "source path": ogre(source={"path": "art/twin/{clip}.png"}),
    "names of directions": {"directions": list(COMPASS[1:] + COMPASS[:1])},
    "pivot x": {"pivot": {"x": 20, "y": 47}},
    "pivot y": {"pivot": {"x": 24, "y": 36}},
    "fps": {"clips": {"walk": {"fps": 7}}},
    "fps_scale": ogre(fps_scale=2),
    "loop": {"clips": {"hit": {"loop": True}}},
    "grounded": {"clips": {"hit": {"grounded": False}}},
    "flying": ogre(flying=True),
    "variant_of": {"species": {"twin": {"variant_of": "hound"}}},
    "no reference clip": {"species": {"hound": {"clips": {"walk": False}}}},
    "severity": {"rules": {"mirror-pairs": "note"}},
    "rule off": {"rules": {"silhouette-iou": "off"}},
    "limit": {"rules": {"edge-clearance": {"limit": 20}}},
    "named limit": {"rules": {"mirror-pairs": {"swap_gain": 0.9}}},
    "limit of a pair": {"rules": {"silhouette-iou": {"note": 0.1}}},
    "rule of a clip": ogre(clips={"hit": {"rules": {"floor-line": "off"}}}),
    "texture size": {"rules": {"texture-size": {"limit": 1024}}},
    "header names": {"header": {"prefix": "FOE"}},
}


@pytest.mark.parametrize("name", SHEET_SETTINGS)
def test_a_setting_that_shapes_a_sheet_rewrites_it(built, name):
    merge(built.catalog, SHEET_SETTINGS[name])
    assert "settings changed" in written(built)[sheet("ogre_walk")]
    assert_builds_as_from_nothing(built)


@pytest.mark.parametrize("name", OTHER_SETTINGS)
def test_a_changed_setting_takes_effect_and_so_does_its_undoing(faulty, name):
    before, original = warm_build(faulty), yaml.safe_dump(faulty.catalog, sort_keys=False)
    merge(faulty.catalog, OTHER_SETTINGS[name])
    assert assert_builds_as_from_nothing(faulty) != before
    faulty.catalog = original
    assert warm_build(faulty) == before


def test_the_camera_changes_the_verdict_on_the_same_sheets(project):
    project.add_clip("ogre", "walk", pillar(52))
    assert project.findings(rule="floor-line") != []
    project.catalog["camera"] = {"elevation_deg": 45}
    assert project.findings(rule="floor-line") == []


def test_alpha_threshold_changes_the_verdict_on_the_same_sheets(project):
    cells = project.draw()
    cells[:, :, 20, 0] = (9, 9, 9, 100)
    project.add_clip("ghost", "walk", cells)
    assert project.findings(rule="edge-clearance") == []
    project.catalog["alpha_threshold"] = 100
    assert project.findings(rule="edge-clearance") != []


@pytest.mark.parametrize("changes", [
    {"clips": {"walk": {"frames": 3}}},
    {"cell": {"width": 24, "height": 56}, "pivot": {"x": 12, "y": 47}},
    {"source": {"layout": "row"}},
], ids=["frames", "cell", "layout"])
def test_a_setting_that_the_cached_art_no_longer_fits_is_refused(built, changes):
    merge(built.catalog, changes)
    assert built.json("sync", status=2)["error"]["kind"] == "source"


def test_a_lower_threshold_refuses_an_offset_that_a_higher_one_allowed(project):
    cells = project.draw()
    cells[:, :, 20, 0] = (9, 9, 9, 100)
    project.add_clip("ghost", "walk", cells)
    project.catalog["source"]["offset"] = {"x": -1}
    project.run("sync")
    project.catalog["alpha_threshold"] = 100
    assert "offset" in project.run("sync", status=2).stderr


def test_findings_follow_art_that_moved_to_other_files(faulty):
    (faulty.root / "art/hound").rename(faulty.root / "art/dog")
    faulty.catalog["species"]["hound"]["source"]["path"] = "art/dog/{clip}_{direction}_{frame}.png"
    [finding] = faulty.findings(rule="mirror-pairs")
    assert finding["file"].startswith("art/dog/")


# Indexed sheets


@pytest.mark.parametrize("alpha", ["hard", "soft"])
@pytest.mark.parametrize("count, mode", [(2, "P"), (17, "P"), (256, "P"), (257, "RGBA")])
def test_a_sheet_of_at_most_256_colours_is_indexed_without_loss(project, count, mode, alpha):
    # With soft alpha, colours differ in nothing else. Those under alpha 0 count as one.
    colours = [(n % 256, n // 256, 7, 255) if alpha == "hard" else (n // 256, 0, 0, 1 + n % 255)
               for n in range(1, count)]
    cells = np.zeros((8, 4, 56, 48, 4), np.uint8)
    cells[0, ..., :3] = np.random.default_rng(0).integers(0, 256, (4, 56, 48, 3))
    cells.reshape(-1, 4)[-len(colours):] = colours
    assert len(np.unique(cleared(cells).reshape(-1, 4).view(np.uint32))) == count
    project.add_clip("ogre", "walk", cells)
    project.run("sync")
    with Image.open(project.sheet_path("ogre_walk")) as image:
        assert image.mode == mode
    assert np.array_equal(project.sheet("ogre_walk"), to_sheet(cleared(cells), "column"))


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB"])
def test_frames_of_every_colour_type_give_their_stored_values(built, mode):
    path = built.root / FRAME
    Image.fromarray(read_png(path)).convert(mode).save(path)
    built.run("sync")
    assert np.array_equal(built.cells("hound")[2, 1], cleared(read_png(path)))


def judged(project):
    return re.findall(r"^judged (\w+):", project.run("build", "-v", status=(0, 1)).stdout, re.M)


def test_only_a_species_whose_settings_or_art_changed_is_judged_again(faulty):
    assert judged(faulty) == []
    faulty.catalog["species"]["hound"]["rules"] = {"mirror-pairs": "warning"}
    assert judged(faulty) == ["hound"]
    retouch(faulty.root / "art/ogre/hit.png")
    assert judged(faulty) == ["ogre"]
    faulty.catalog["species"] = {"first": {}, **faulty.catalog["species"]}
    faulty.add_species("first", "spider")
    assert judged(faulty) == ["first"]
    assert_builds_as_from_nothing(faulty)
    faulty.catalog["rules"] = {"floor-line": "off"}
    assert judged(faulty) == ["first", "ogre", "hound", "twin"]
    faulty.catalog = "# A remark.\n" + (faulty.root / "catalog.yaml").read_text()
    assert judged(faulty) == []
