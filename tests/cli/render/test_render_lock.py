"""What is rendered again, and what is left alone."""

import json
import shutil

import pytest
from numpy.testing import assert_array_equal

from support.models import NO_BLENDER, Studio, needs_blender, post_masks

pytestmark = needs_blender
BOTH = {"post_walk", "post_hit"}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("rendered"))
    studio.catalog["clips"]["hit"] = {"frames": 3}
    studio.add_rig(actions={"hit": "walk"})
    assert set(studio.render()) == BOTH
    return studio


@pytest.fixture
def rendered(original, studio):
    """A copy in another folder, as after a checkout."""
    shutil.copytree(original.root, studio.root, dirs_exist_ok=True)
    studio.catalog = json.loads(json.dumps(original.catalog))
    return studio


def stale(studio):
    return studio.findings("validate", rule="stale-render")


def edit(studio, name):
    studio.write(name, (studio.root / name).read_text() + "# edited\n")


@pytest.mark.parametrize("command", ["render", "monster-render", "monster-render-all"])
def test_with_nothing_due_no_blender_is_needed_and_nothing_is_written(rendered, command):
    before = rendered.files()
    rendered.save()
    assert "rendered 0 of 2 clips" in rendered.run(command, env=NO_BLENDER).stdout
    assert rendered.files() == before


def test_line_endings_and_fps_are_no_change(rendered):
    for name in ("rigs/post.py", "rigs/kit.py", "render.lock"):
        rendered.write(name, (rendered.root / name).read_bytes().replace(b"\n", b"\r\n"))
    rendered.catalog["clips"]["walk"]["fps"] = 5
    assert not rendered.render() and not stale(rendered)


def test_new_frames_render_that_clip_alone(rendered):
    rendered.catalog["clips"]["hit"]["frames"] = 5
    assert rendered.render() == {"post_hit": "`frames` changed from 3 to 5"}
    assert_array_equal(rendered.masks(clip="hit"), post_masks((0, 1, 2, 3, 4)))


@pytest.mark.parametrize("name", ["rigs/post.py", "rigs/kit.py"])
def test_an_edited_rig_or_module_is_one_warning_until_it_is_rendered(rendered, name):
    edit(rendered, name)
    [finding] = stale(rendered)
    assert (finding["severity"], finding["file"]) == ("warning", name)
    assert rendered.render() == dict.fromkeys(BOTH, f"{name} changed")
    assert not stale(rendered)


def test_a_new_camera_makes_all_stale_and_operands_narrow_the_render(rendered):
    rendered.catalog["camera"]["pixels_per_meter"] = 7
    assert set(rendered.render("post", "hit")) == {"post_hit"}
    [finding] = stale(rendered)
    assert finding["asset"] == "post_walk" and "`pixels_per_meter`" in finding["message"]


def test_an_edit_made_while_blender_runs_leaves_the_art_stale(rendered):
    rendered.add_rig("rising_post()\nimport kit\nopen(kit.__file__, 'a').write('# late')",
                     actions={"hit": "walk"})
    rendered.render("--force")
    assert [finding["file"] for finding in stale(rendered)] == ["rigs/kit.py"]


def test_retouched_art_is_kept_unless_forced(rendered):
    art = rendered.root / "art/post/walk.png"
    pristine, retouched = art.read_bytes(), rendered.retouch()
    assert not rendered.render()
    edit(rendered, "rigs/post.py")
    report = rendered.json("render")
    assert [clip["asset"] for clip in report["rendered"]] == ["post_hit"]
    assert [clip["file"] for clip in report["kept"]] == ["art/post/walk.png"]
    assert "render post walk --force" in rendered.run("render").stdout
    assert art.read_bytes() == retouched
    rendered.render("--force")
    assert art.read_bytes() == pristine


def test_kept_art_that_no_longer_fits_says_how_to_replace_it(rendered):
    rendered.retouch()
    rendered.catalog["clips"]["walk"]["frames"] = 6
    assert "render post walk --force" in rendered.refusal()["hint"]


def test_art_without_an_entry_is_the_artists_own(rendered):
    (rendered.root / "render.lock").unlink()
    edit(rendered, "rigs/post.py")
    report = rendered.json("render")
    assert not report["rendered"] and {clip["asset"] for clip in report["kept"]} == BOTH
    assert not stale(rendered)
    assert set(rendered.render("--force")) == BOTH


def test_deleted_art_is_rendered_again(rendered):
    (rendered.root / "art/post/hit.png").unlink()
    rendered.write("s.json", '{"layers": [{"name": "a", "elements": '
                             '[{"type": "monster", "asset": "post_hit"}]}]}')
    for command in ("sync", "ascii post_hit", "describe post_hit", "preview post_hit -o a.png",
                    "report -o a.html", "scene s.json -o a.png"):
        assert "monster-assets render" in rendered.refusal(*command.split())["hint"], command
    assert set(rendered.render()) == {"post_hit"}


@pytest.mark.parametrize("text", [
    "", "[]", "version: 1\n<<<<<<< HEAD\nart: {}\n", "version: 2\nart: {}", "version: {}\nart: {}",
    "version: 1\nart: {a.png: 3}", "version: 1\nart: {a.png: {pixel_hash: x}}"])
def test_a_broken_lock_stops_render_but_only_warns_in_build(rendered, text):
    rendered.write("render.lock", text)
    before = rendered.files()
    error = rendered.refusal("render", "--force")
    assert error["file"] == "render.lock" and error["hint"]
    assert rendered.files() == before
    [finding] = rendered.findings(rule="stale-render")
    assert (finding["severity"], finding["file"]) == ("warning", "render.lock")
