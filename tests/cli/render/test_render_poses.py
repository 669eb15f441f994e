"""The cache of poses: what needs no Blender, and what must not be taken from it."""

import json
import shutil

import pytest
from numpy.testing import assert_array_equal

from support.models import NO_BLENDER, Studio, needs_blender, post_masks
from support.project import REPOSITORY

pytestmark = needs_blender


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("posed"))
    studio.catalog["clips"]["hit"] = {"frames": 3}
    studio.add_rig(actions={"hit": "walk"})
    studio.render()
    return studio


@pytest.fixture
def posed(original, studio):
    shutil.copytree(original.root, studio.root, dirs_exist_ok=True)
    studio.catalog = json.loads(json.dumps(original.catalog))
    return studio


def model(studio):
    return studio.catalog["species"]["post"]["model"]


def without_blender(studio, *args, status=0):
    return studio.json("render", *args, env=NO_BLENDER, status=status)


def cache_file(studio):
    (path,) = studio.root.glob(".monster-assets/*-poses/post")
    return path


@pytest.mark.parametrize("top, keys, width, height", [
    ({"camera": {"elevation_deg": 0, "pixels_per_meter": 4}}, {}, 2, 6),
    ({"camera": {"elevation_deg": 30, "pixels_per_meter": 8}}, {}, 4, 14),
    ({"cell": {"width": 30, "height": 30}}, {}, 4, 12),
    ({"cell": "auto", "pivot": None}, {}, 4, 12),
    ({"outline": True}, {}, 6, 14),
    ({"directions": ["s", "ne"]}, {}, 4, 12),
    ({}, {"scale": 0.5}, 2, 6),
    ({}, {"height_px": 6}, 2, 6),
    ({}, {"facing": "+x"}, 10, 12),
    ({}, {"origin": {"z": 0.125}}, 4, 12)])
def test_a_new_camera_cell_size_or_outline_needs_no_blender(posed, top, keys, width, height):
    posed.catalog.update(top)
    model(posed).update(keys)
    assert len(without_blender(posed)["rendered"]) == 2
    south = posed.cells_as_listed("post")[0, 0, ..., 3] > 0
    assert south.any(axis=0).sum() == width
    assert south.any(axis=1).sum() == pytest.approx(height, abs=top.get("camera") is not None)


def test_deleted_art_and_a_dropped_clip_need_no_blender(posed):
    shutil.rmtree(posed.root / "art")
    del posed.catalog["clips"]["hit"], model(posed)["actions"]
    without_blender(posed)
    assert_array_equal(posed.masks(), post_masks())


@pytest.mark.parametrize("change", [
    lambda studio: studio.catalog["clips"]["walk"].update(frames=5),
    lambda studio: studio.catalog["clips"]["walk"].update(loop=False),
    lambda studio: model(studio).update(in_place=True),
    lambda studio: model(studio).update(hide=["nose"]),
    lambda studio: model(studio)["actions"].update(hit="other"),
    lambda studio: studio.catalog.update(look="lit"),
    lambda studio: studio.write("rigs/kit.py", "# edited"),
], ids=["frames", "loop", "in_place", "hide", "action", "lit", "module"])
def test_what_changes_the_poses_needs_blender(posed, change):
    change(posed)
    assert "BLENDER" in without_blender(posed, status=2)["error"]["message"]


def test_force_goes_back_to_the_model(posed):
    assert without_blender(posed, "--force", status=2)["error"]["kind"] == "blender"


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:len(data) // 2],
                                    lambda data: data[:40] + b"\x7f" + data[41:]],
                         ids=["empty", "short", "changed"])
def test_damaged_poses_are_made_again(posed, damage):
    whole = cache_file(posed).read_bytes()
    cache_file(posed).write_bytes(damage(whole))
    shutil.rmtree(posed.root / "art")
    posed.render()
    assert_array_equal(posed.masks(), post_masks())
    assert cache_file(posed).read_bytes() == whole


def test_sync_and_validate_need_no_poses(posed):
    posed.catalog.update(cell="auto", pivot=None)
    without_blender(posed)
    sheet = posed.sheet("post_walk")
    for folder in (".monster-assets", "generated", "manifests"):
        shutil.rmtree(posed.root / folder)
    assert not [f for f in posed.json("build", env=NO_BLENDER, status=(0, 1))["findings"]
                if f["rule"] in ("stale-render", "edge-clearance", "manifest-drift")]
    assert_array_equal(posed.sheet("post_walk"), sheet)


def test_the_poses_of_a_species_that_is_gone_are_removed(posed):
    orphan = cache_file(posed).with_name("gone")
    orphan.write_text("old poses")
    posed.catalog["outline"] = True
    without_blender(posed)
    assert not orphan.exists() and cache_file(posed).exists()


def test_after_a_model_did_not_fit_the_next_try_needs_no_blender(studio):
    studio.add_rig("rising_post(100)")
    studio.refusal()
    model(studio)["height_px"] = 12
    without_blender(studio)
    assert_array_equal(studio.masks(), post_masks())


def test_rigs_that_share_a_blender_keep_their_own_modules(studio):
    for kind, size in (("small", 0.5), ("post", 1)):
        studio.write(f"{kind}/kit.py", (studio.root / "rigs/kit.py").read_text())
        studio.write(f"{kind}/parts/size.py", f"SIZE = {size}")
        studio.write(f"{kind}/rig.py",
                     "import kit\nfrom parts.size import SIZE\nkit.rising_post(SIZE)")
        studio.use_model(f"{kind}/rig.py", kind)
    studio.render("-j", 1)
    assert_array_equal(studio.masks(), post_masks())
    studio.write("post/kit.py", "# edited")
    assert [f["asset"] for f in studio.findings(rule="stale-render")] == ["post_walk"]


def test_the_pixels_do_not_depend_on_the_jobs_or_on_the_cache(studio):
    for key in ("cell", "pivot", "camera", "directions"):
        del studio.catalog[key]
    shutil.copytree(REPOSITORY / "catalog/rigs", studio.root / "rigs", dirs_exist_ok=True)
    for kind in ("rusher", "spitter"):
        studio.use_model(f"rigs/{kind}.py", kind)
    studio.render("-j", 1)
    lock = (studio.root / "render.lock").read_text()
    for jobs in (2, 7):
        shutil.rmtree(studio.root / "art")
        without_blender(studio, "-j", jobs)
        assert (studio.root / "render.lock").read_text() == lock
    studio.render("--force", "-j", 2)
    assert (studio.root / "render.lock").read_text() == lock


@pytest.mark.parametrize("cell", [{}, {"cell": "auto", "pivot": None}], ids=["set", "auto"])
def test_one_clip_is_packed_while_the_others_have_no_art(posed, cell):
    posed.catalog.update(cell)
    posed.catalog["species"]["drawn"] = {"cell": {"width": 8, "height": 8},
                                         "pivot": {"x": 4, "y": 8}}
    for folder in ("art", "generated", "manifests"):
        shutil.rmtree(posed.root / folder)
    (posed.root / "render.lock").unlink()
    report = without_blender(posed, "post", "hit")
    assert report["written"] == ["generated/sheets/post_hit.png"]
    assert [clip["asset"] for clip in report["waiting"]] == ["post_walk", "drawn_walk", "drawn_hit"]
    text = posed.run("render", "post", "hit").stdout
    assert "post_walk was not packed: it has no art yet" in text
    posed.run("preview", "post_hit", "-o", "hit.png")


def test_one_clip_is_packed_while_the_others_are_of_another_size(posed):
    posed.catalog["cell"] = {"width": 30, "height": 26}
    before = (posed.root / "art/post/walk.png").read_bytes()
    text = posed.run("render", "post", "hit", env=NO_BLENDER).stdout
    assert "post_walk was not packed: its art is stale, since `cell` changed" in text
    assert "--force" not in text + posed.refusal("sync")["hint"]
    assert posed.sheet("post_hit").shape == (26 * 12, 30, 4)
    assert (posed.root / "art/post/walk.png").read_bytes() == before
    assert without_blender(posed)["waiting"] == []
    posed.run("sync", "--check")


def test_a_fault_of_the_chosen_clip_still_fails(posed):
    posed.retouch()
    posed.catalog["cell"] = {"width": 30, "height": 26}
    assert without_blender(posed, "post", "walk", status=2)["error"]["file"] == "art/post/walk.png"


def test_an_auto_cell_holds_every_clip_and_only_the_changed_one_is_drawn_again(posed):
    posed.catalog.update(cell="auto", pivot=None)
    without_blender(posed)
    # The nose reaches 8 px aside, the hit rises 4 px above the post's 12, and a pixel stays blank.
    assert {(asset["frame_width"], asset["frame_height"], asset["pivot_x"], asset["pivot_y"])
            for asset in posed.json("list")["assets"]} == {(18, 18, 9, 17)}
    assert_array_equal(posed.cells_as_listed("post")[..., 3] > 0, post_masks()[..., 3:21, 2:20])
    posed.catalog["clips"]["hit"]["directions"] = ["s"]
    assert [clip["asset"] for clip in without_blender(posed)["rendered"]] == ["post_hit"]
    (posed.root / "render.lock").unlink()
    assert "render.lock does not have it" in posed.refusal("sync")["message"]


def test_art_of_a_set_cell_still_packs_once_the_cell_is_auto(posed):
    posed.catalog.update(cell="auto", pivot=None)
    posed.run("sync")
    assert_array_equal(posed.cells_as_listed("post")[..., 3] > 0, post_masks()[..., 3:21, 2:20])


def test_the_cell_and_pivot_in_a_hint_fit(posed):
    model(posed)["scale"] = 2
    hint = without_blender(posed, status=2)["error"]["hint"]
    assert "`cell: {width: 34, height: 34}` and `pivot: {x: 17, y: 33}`" in hint
    posed.catalog.update(cell={"width": 34, "height": 34}, pivot={"x": 17, "y": 33})
    assert not posed.findings("build", "--render", rule="edge-clearance")


@pytest.mark.parametrize("scale, cause", [(1000, "past the limit"), (0.01, "a speck")])
def test_an_auto_cell_of_an_absurd_size_is_refused(posed, scale, cause):
    posed.catalog.update(cell="auto", pivot=None)
    model(posed)["scale"] = scale
    error = without_blender(posed, status=2)["error"]
    assert cause in error["message"] and "height_px" in error["hint"]
