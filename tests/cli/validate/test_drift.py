"""scale-drift and tone-drift name the frame, direction or clip that differs, and spare effects."""

import numpy as np
import pytest

from support.creatures import COMPASS, draw, pose
from support.sheets import shifted

CELL, PIVOT = (64, 72), (32, 60)
CLIPS = {"walk": {"frames": 6, "loop": True}, "attack": {"frames": 6, "loop": False},
         "hit": {"frames": 3, "loop": False}}
S, SW, W, NW, N, NE, E, SE = range(8)
FOUR = ("s", "w", "n", "e")


def drawn(clip, scale=1.0, plan="biped", frames=None):
    frames = frames or CLIPS[clip]["frames"]
    poses = [[sphere._replace(**{key: scale * value * 48 / CELL[0]
                                 for key, value in zip(sphere._fields, sphere[:3])},
                              radius=scale * sphere.radius * 48 / CELL[0])
              for sphere in pose(plan, clip, frame / frames)] for frame in range(frames)]
    return np.array([[draw(spheres, view, CELL, PIVOT) for spheres in poses] for view in COMPASS])


def ogre(*clips, plan="biped"):
    return {clip: drawn(clip, plan=plan) for clip in clips or CLIPS}


def times(cells, *gains):
    """One gain for all three channels, or one for each."""
    return np.minimum(cells * np.array((*np.broadcast_to(gains, 3), 1)), 255).astype(np.uint8)


def shadowed(cells, style):
    ys, xs = np.indices(CELL[::-1])
    blob = ((xs + 0.5 - PIVOT[0]) / 14) ** 2 + ((ys + 0.5 - PIVOT[1]) / 5) ** 2 < 1
    blob &= (xs + ys) % 2 == 0 if style == "dithered" else True
    cells = cells.copy()
    cells[blob & (cells[..., 3] == 0)] = (0, 0, 0, {"faint": 80, "deep": 170}.get(style, 255))
    return cells


def judge(project, art, directions=COMPASS, pivot=PIVOT, **rules):
    height, width = next(iter(art.values())).shape[2:4]
    project.catalog.update(
        cell={"width": width, "height": height}, pivot=dict(zip("xy", pivot)),
        directions=list(directions), rules={"frame-faults": "warning", **rules},
        clips={clip: {"frames": cells.shape[1], **CLIPS.get(clip, {"loop": False}),
                      "grounded": clip != "death"} for clip, cells in art.items()})
    for clip, cells in art.items():
        project.add_clip("ogre", clip, cells[[COMPASS.index(view) for view in directions]])
    return project.findings()


def ours(findings):
    return [finding for finding in findings if finding["rule"].endswith("-drift")]


def blame(finding):
    return finding["rule"], finding["asset"], finding["direction"], finding["frame"]


def marked(finding):
    return {(mark["direction"], mark["frame"]) for mark in finding["marks"]}


@pytest.mark.parametrize("plan", ["biped", "hound", "spider"])
@pytest.mark.parametrize("directions", [COMPASS, FOUR, ("w", "e"), ("w",)])
def test_correct_art_is_passed(project, plan, directions):
    assert ours(judge(project, ogre(plan=plan), directions)) == []


@pytest.mark.parametrize("scale", [0.75, 0.8, 1.25])
@pytest.mark.parametrize("view, directions", [("s", COMPASS), ("ne", COMPASS), ("w", FOUR)])
def test_a_direction_of_another_size_is_one_finding_with_no_fix(project, view, directions, scale):
    art = ogre()
    art["walk"][COMPASS.index(view)] = drawn("walk", scale)[COMPASS.index(view)]
    [finding] = judge(project, art, directions)
    assert blame(finding) == ("scale-drift", "ogre_walk", view, None) and not finding["fix"]
    assert marked(finding) == {(view, frame) for frame in range(6)}
    assert finding["value"] == pytest.approx(1 - min(scale, 1 / scale), abs=0.05)


def test_a_direction_that_is_small_in_every_clip_is_found_in_each(project):
    art = ogre()
    for clip, cells in art.items():
        cells[NW] = drawn(clip, 0.8)[NW]
    assert [blame(finding) for finding in judge(project, art)] == [
        ("scale-drift", f"ogre_{clip}", "nw", None) for clip in CLIPS]


@pytest.mark.parametrize("view, twin", [(SW, SE), (W, E)])
@pytest.mark.parametrize("rule", ["scale-drift", "tone-drift"])
def test_a_fault_in_a_view_and_its_reflection_is_one_finding(project, rule, view, twin):
    art = ogre()
    art["walk"][view] = (drawn("walk", 0.8) if rule == "scale-drift"
                         else times(art["walk"], 0.6))[view]
    for cells in art.values():
        cells[NE:] = cells[NW:S:-1, :, :, ::-1]
    [finding] = judge(project, art)
    assert finding["rule"] == rule
    assert {direction for direction, _ in marked(finding)} == {COMPASS[view], COMPASS[twin]}


@pytest.mark.parametrize("clip", ["walk", "attack"])
@pytest.mark.parametrize("scale, move", [(0.8, (0, 0)), (0.8, (-4, -6)), (1.25, (0, 4))])
def test_a_clip_of_another_size_is_not_called_floating_or_off_centre(project, clip, scale, move):
    [finding] = judge(project, {**ogre(), clip: shifted(drawn(clip, scale), *move)})
    assert blame(finding) == ("scale-drift", f"ogre_{clip}", None, None) and not finding["fix"]
    assert f"about {scale:.0%} of its size in the other clips" in finding["message"]


def test_of_two_clips_the_smaller_is_named_and_the_other_may_be_wrong(project):
    [finding] = judge(project, {"walk": drawn("walk", 0.8), "attack": drawn("attack")})
    assert finding["asset"] == "ogre_walk" and "in attack (or else" in finding["message"]


def test_a_crouch_a_growing_spawn_and_a_small_death_are_correct(project):
    art = ogre()
    art["crouch"] = drawn("death", frames=8)[:, 3:6]
    art["spawn"] = np.stack([drawn("walk", size)[:, 0] for size in (0.4, 0.6, 0.8, 1)], axis=1)
    art["death"] = drawn("death", 0.7, frames=4)
    assert ours(judge(project, art)) == []


def test_with_scale_drift_off_the_other_rules_judge_the_clip(project):
    art = {**ogre(), "attack": shifted(drawn("attack", 0.8), y=-6)}
    assert "floor-line" in [f["rule"] for f in judge(project, art, **{"scale-drift": "off"})]


@pytest.mark.parametrize("gains, words", [
    ((0.6,), "darker"), ((1.5,), "lighter"), ((0.6, 0.6, 1), "bluer")])
@pytest.mark.parametrize("part, direction, frame, marks", [
    (np.s_[NW, 2], "nw", 2, 1), (np.s_[NW], "nw", None, 6), (np.s_[:], None, None, 48)])
def test_another_tone_is_found_in_a_frame_a_direction_or_a_clip(project, gains, words, part,
                                                                direction, frame, marks):
    art = {clip: times(cells, 0.65) for clip, cells in ogre().items()}
    art["walk"][part] = times(art["walk"][part], *gains)
    [finding] = judge(project, art)
    assert blame(finding) == ("tone-drift", "ogre_walk", direction, frame)
    assert words in finding["message"] and len(marked(finding)) == marks


def test_a_dark_frame_is_traced_to_its_file(project):
    project.catalog["source"]["path"] = "art/{kind}/{clip}_{direction}_{frame}.png"
    art = ogre("walk")
    art["walk"][E, 4] = times(art["walk"][E, 4], 0.6)
    [finding] = judge(project, art)
    rows, columns = np.nonzero(art["walk"][E, 4, ..., 3])
    assert finding["file"].endswith("walk_e_4.png")
    assert (finding["place"]["x"], finding["place"]["y"]) == (columns.min(), rows.min())


def test_dark_frames_of_one_direction_are_one_finding_and_others_are_apart(project):
    art = ogre("walk")
    for cell in ((W, 1), (W, 2), (N, 4)):
        art["walk"][cell] = times(art["walk"][cell], 0.6)
    assert sorted(map(sorted, map(marked, judge(project, art)))) == [
        [("n", 4)], [("w", 1), ("w", 2)]]


def test_a_dark_direction_is_found_with_no_other_clip(project):
    art = ogre("walk")
    art["walk"][NW] = times(art["walk"][NW], 0.6)
    assert list(map(blame, judge(project, art))) == [("tone-drift", "ogre_walk", "nw", None)]


@pytest.mark.parametrize("style", ["faint", "deep", "opaque", "dithered"])
@pytest.mark.parametrize("part, frame", [(np.s_[SE, 3], 3), (np.s_[SE], None)])
def test_a_lost_shadow_is_found(project, style, part, frame):
    art = {clip: shadowed(cells, style) for clip, cells in ogre().items()}
    assert ours(judge(project, art)) == []
    art["walk"][part] = drawn("walk")[part]
    [finding] = judge(project, art)
    assert blame(finding) == ("tone-drift", "ogre_walk", "se", frame)
    assert "shadow" in finding["message"]


def test_a_shadow_lost_from_one_frame_in_every_direction_is_one_finding(project):
    cells = shadowed(drawn("walk"), "faint")
    cells[:, 1] = drawn("walk")[:, 1]
    [finding] = judge(project, {"walk": cells})
    assert marked(finding) == {(view, 1) for view in COMPASS}


@pytest.mark.parametrize("directions", [COMPASS, FOUR, ("w",)])
@pytest.mark.parametrize("flash", [(3,), (2, 0.5, 0.5), (1.5, 3, 3)])
@pytest.mark.parametrize("frames", [np.s_[:1], np.s_[::2], np.s_[:]])
def test_the_flash_of_a_hit_is_correct(project, directions, flash, frames):
    art = ogre("walk", "hit")
    art["hit"][:, frames] = times(art["hit"][:, frames], *flash)
    assert ours(judge(project, art, directions)) == []


def test_a_muzzle_flash_that_lights_the_front_most_is_correct(project):
    art = {clip: times(cells, 0.5) for clip, cells in ogre().items()}
    for view, gain in enumerate((1.9, 1.4, 1.2, 1, 1, 1, 1.2, 1.4)):
        art["attack"][view, 3] = times(art["attack"][view, 3], gain, gain, 1)
    assert ours(judge(project, art)) == []


def test_a_death_that_chars_and_loses_its_shadow_is_correct(project):
    art = {clip: shadowed(cells, "faint") for clip, cells in ogre().items()}
    art["death"] = drawn("death", frames=5)
    art["death"][:, :2] = shadowed(art["death"][:, :2], "faint")
    for frame, gain in enumerate((1, 0.5, 0.4, 0.3, 0.3)):
        art["death"][:, frame] = times(art["death"][:, frame], gain)
    assert ours(judge(project, art)) == []


@pytest.mark.parametrize("gains", [(0.5,), (1, 0.4, 0.4)])
def test_a_back_that_is_dark_or_red_in_every_clip_is_correct(project, gains):
    art = ogre()
    for cells in art.values():
        cells[N] = times(cells[N], *gains)
    assert ours(judge(project, art)) == []


@pytest.mark.parametrize("views, rule", [([W, SW, S, NW, N, NE, E, SE], "mirror-pairs"),
                                         ([S, SW, S, NW, N, NE, E, SE], "duplicate-direction")])
def test_misfiled_directions_under_a_fixed_light_are_no_drift(project, views, rule):
    art = ogre(plan="hound")
    for cells in art.values():
        cells[S] = times(cells[S], 0.6)
    art["attack"] = art["attack"][views]
    assert [finding["rule"] for finding in judge(project, art)] == [rule]


def spoiled():
    """With a fault for each limit."""
    art = {clip: shadowed(cells, "faint") for clip, cells in ogre().items()}
    art["walk"][SW] = shadowed(drawn("walk", 0.8), "faint")[SW]
    art["hit"] = shadowed(drawn("hit", 0.8), "faint")
    art["attack"][NE] = times(art["attack"][NE], 0.6)
    art["walk"][E, 1] = times(art["walk"][E, 1], 0.6, 1, 1)
    art["walk"][N, 4] = drawn("walk")[N, 4]
    return art


@pytest.mark.parametrize("rule, key", [
    ("scale-drift", "limit"), ("scale-drift", "clip"), ("tone-drift", "limit"),
    ("tone-drift", "tint"), ("tone-drift", "shadow")])
def test_each_limit_can_be_raised(project, rule, key):
    assert len(ours(judge(project, spoiled()))) == 5
    assert len(ours(judge(project, spoiled(), **{rule: {key: 0.99}}))) == 4


def test_mirrored_or_padded_art_gets_the_same_findings(project):
    def verdicts(findings, views=COMPASS):
        return {(f["rule"], f["asset"], dict(zip(COMPASS, views)).get(f["direction"]), f["frame"],
                 f["value"]) for f in ours(findings)}

    art, mirror = spoiled(), [-view % 8 for view in range(8)]
    expected = verdicts(judge(project, art))
    flipped = {clip: cells[mirror][:, :, :, ::-1] for clip, cells in art.items()}
    assert verdicts(judge(project, flipped), [COMPASS[view] for view in mirror]) == expected
    padded = {clip: np.pad(cells, ((0, 0), (0, 0), (7, 20), (33, 4), (0, 0)))
              for clip, cells in art.items()}
    assert verdicts(judge(project, padded, pivot=(PIVOT[0] + 33, PIVOT[1] + 7))) == expected
