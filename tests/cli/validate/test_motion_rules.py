"""frame-jitter, frame-facing, frame-order and loop-seam name the very frame, and only a slip."""

import numpy as np
import pytest

from support.creatures import COMPASS
from support.project import Project
from support.sheets import shifted
from support.walkers import add_walker, at, located, walker

ROSES = {8: COMPASS, 6: ("sw", "w", "nw", "ne", "e", "se"), 4: ("s", "w", "n", "e"),
         2: ("w", "e"), 1: ("w",)}


def judge(project, cells, count=8):
    add_walker(project, cells, ROSES[count])
    return project.findings()


def jumped(cells, direction, frame, x=0, y=0):
    cells[at(direction, frame)] = shifted(cells[at(direction, frame)], x, y)
    return cells


def flipped(cells, direction, frame):
    cells[at(direction, frame)] = cells[at(direction, frame)][:, ::-1].copy()
    return cells


def exchanged(cells, direction, a, b):
    cells[at(direction, [a, b])] = cells[at(direction, [b, a])]
    return cells


def copied(cells, direction, frame, of):
    cells[at(direction, frame)] = cells[at(of, frame)]
    return cells


def stalled(cells):
    return np.concatenate([cells, cells[:, :1]], axis=1)


def forward(cells, steps):
    """Each frame moves over the floor by its own number of pixels, the way that it faces."""
    for view in range(8):
        angle = view * np.pi / 4
        for frame, step in enumerate(steps):
            cells[view, frame] = shifted(cells[view, frame], round(-np.sin(angle) * step),
                                         round(np.cos(angle) * step / 2))
    return cells


@pytest.mark.parametrize("count", ROSES)
@pytest.mark.parametrize("frames", [2, 3, 8, 40])
def test_a_correct_walk_has_no_finding(project, count, frames):
    assert judge(project, walker(frames), count) == []


@pytest.mark.parametrize("count", ROSES)
@pytest.mark.parametrize("frame, x", [(0, 4), (3, -4), (7, 5)])
def test_a_frame_that_jumps_is_named_with_the_move_that_mends_it(project, count, frame, x):
    findings = judge(project, jumped(walker(), "w", frame, x), count)
    assert located(findings) == [("frame-jitter", "w", frame)]
    assert f"{abs(x)} px {'right' if x > 0 else 'left'}" in findings[0]["message"]
    assert f"{abs(x)} px {'left' if x > 0 else 'right'}" in findings[0]["hint"]


def test_a_frame_that_jumps_up_is_caught(project):
    (finding,) = judge(project, jumped(walker(), "ne", 2, y=-4))
    assert located([finding]) == [("frame-jitter", "ne", 2)]
    assert "4 px up" in finding["message"]


def test_separate_slips_are_separate_findings(project):
    cells = flipped(jumped(jumped(walker(12), "s", 1, 4), "e", 5, -4), "nw", 9)
    assert sorted(located(judge(project, cells))) == [
        ("frame-facing", "nw", 9), ("frame-jitter", "e", 5), ("frame-jitter", "s", 1)]


@pytest.mark.parametrize("count", [8, 6, 4])
@pytest.mark.parametrize("loop", [True, False])
def test_a_lunge_or_a_hop_in_every_direction_is_no_slip(project, count, loop):
    project.catalog["clips"]["walk"]["loop"] = loop
    cells = forward(walker(), [0, 0, 6, 0, 0, 0, 0, 0])
    cells[:, 5] = shifted(cells[:, 5], y=-5)
    assert judge(project, cells, count) == []


def test_a_recoil_in_one_direction_alone_is_no_slip_if_the_clip_plays_once(project):
    project.catalog["clips"]["walk"]["loop"] = False
    assert judge(project, jumped(walker(), "w", 3, 4), 1) == []


@pytest.mark.parametrize("direction, of", [("s", "n"), ("sw", "nw"), ("e", "w"), ("n", "ne")])
def test_a_copy_from_another_direction_is_blamed_and_not_its_original(project, direction, of):
    findings = judge(project, copied(walker(), direction, 2, of))
    assert located(findings) == [("frame-facing", direction, 2)]
    assert f"frame 2 of {of.upper()}" in findings[0]["message"]


def test_a_frame_from_another_direction_is_caught_without_its_original(project):
    cells = walker()
    cells[at("w", 4)] = cells[at("n", 5)]
    findings = judge(project, cells)
    assert located(findings) == [("frame-facing", "w", 4)]
    assert "seems to face N" in findings[0]["message"]


@pytest.mark.parametrize("direction, count", [("s", 8), ("nw", 8), ("n", 4), ("w", 2), ("w", 1)])
def test_a_reflected_frame_is_caught(project, direction, count):
    findings = judge(project, flipped(walker(), direction, 5), count)
    assert located(findings) == [("frame-facing", direction, 5)]
    assert "flip" in findings[0]["hint"]


@pytest.mark.parametrize("direction, rules", [("s", []), ("n", []), ("w", ["frame-facing"])])
def test_a_walk_of_two_frames_may_step_by_reflection_in_s_and_n(project, direction, rules):
    cells = walker()[:, :2]
    cells[at(direction, 1)] = cells[at(direction, 0)][:, ::-1]
    add_walker(project, cells, ("s", "w", "n", "e"))
    assert [finding["rule"] for finding in project.findings(rule="frame-facing")] == rules


@pytest.mark.parametrize("frame", [0, 1, 2])
@pytest.mark.parametrize("rule", ["frame-jitter", "frame-facing"])
def test_a_drawing_that_plays_twice_is_named_once_and_its_neighbours_are_not(project, rule, frame):
    cells = walker()[:, :3]
    cells = (jumped(cells, "w", frame, 4) if rule == "frame-jitter"
             else copied(cells, "w", frame, "n"))
    assert located(judge(project, cells[:, [0, 1, 2, 1]], 4)) == [(rule, "w", frame)]


def test_front_and_back_may_share_the_frame_of_a_white_flash(project):
    cells = walker()[:, :3]
    cells[at("n", 1)] = cells[at("s", 1)] = cells[at("s", 1)] | cells[at("s", 1)][:, ::-1]
    cells[:, 1][cells[:, 1, ..., 3] > 0] = 255
    add_walker(project, cells, ROSES[4])
    assert project.findings(rule="frame-facing") == []


def test_a_frame_that_is_drawn_small_is_not_told_to_move(project):
    cells = walker()
    small = cells[at("w", 3)][[y for y in range(56) if y % 4]][
        :, [x for x in range(48) if x % 4]]
    cells[at("w", 3)] = np.pad(small, ((12, 2), (6, 6), (0, 0)))
    add_walker(project, cells)
    assert project.findings(rule="frame-jitter") == []


def test_a_body_that_spins_in_every_direction_faces_rightly(project):
    project.catalog["clips"]["walk"]["loop"] = False
    cells = walker()
    cells[:, 3] = np.roll(cells[:, 3], 2, axis=0)
    assert judge(project, cells) == []


def test_a_puddle_that_every_direction_shares_is_no_copy(project):
    project.catalog["clips"]["walk"]["loop"] = False
    cells = walker()
    cells[:, 7] = 0
    cells[:, 7, 43:49, 14:34] = (120, 20, 20, 255)
    assert judge(project, cells) == []


# Frames 3 and 5 are much alike, and four directions are too few to tell them apart.
@pytest.mark.parametrize("frames, a, b, count", [
    *((*case, count) for case in ((8, 0, 2), (8, 4, 5), (24, 14, 19)) for count in (8, 6, 4)),
    (8, 3, 5, 8), (8, 3, 5, 6)])
def test_exchanged_frames_are_both_named(project, count, frames, a, b):
    findings = judge(project, exchanged(walker(frames), "w", a, b), count)
    assert located(findings) == [("frame-order", "w", a)]
    assert [(mark["direction"], mark["frame"]) for mark in findings[0]["marks"]] == [
        ("w", a), ("w", b)]


def test_directions_that_start_on_the_other_foot_are_in_order(project):
    cells = walker()
    cells[5:] = np.roll(cells[3:0:-1, :, :, ::-1], 4, axis=1)
    assert judge(project, cells) == []


def test_held_poses_are_no_slip_and_no_stall(project):
    assert judge(project, walker()[:, [0, 1, 2, 2, 2, 3, 4, 5, 6, 7, 0]]) == []


def test_a_swap_of_directions_is_not_also_a_slip(project):
    findings = judge(project, walker()[[0, 1, 3, 2, 4, 5, 6, 7]])
    assert [finding["rule"] for finding in findings] == ["mirror-pairs"]


def test_a_slip_in_a_mirrored_view_is_one_finding_in_the_drawn_file(project):
    project.catalog["source"] = {"path": "art/{direction}.png", "mirror": True}
    add_walker(project, jumped(walker(), "w", 3, -6), COMPASS[:5])
    project.catalog["directions"] = list(COMPASS)
    (finding,) = project.findings()
    assert (finding["rule"], finding["file"]) == ("frame-jitter", "art/w.png")
    assert {(mark["direction"], mark["frame"]) for mark in finding["marks"]} == {("w", 3), ("e", 3)}


@pytest.mark.parametrize("count", ROSES)
def test_a_repeated_first_frame_stalls_a_loop(project, count):
    assert located(judge(project, stalled(walker()), count)) == [("loop-seam", None, 8)]


def test_a_clip_that_plays_once_may_end_as_it_starts(project):
    assert judge(project, stalled(walker()))
    project.catalog["clips"]["walk"]["loop"] = False
    assert project.findings() == []


def test_a_walk_that_travels_jumps_where_it_wraps(project):
    add_walker(project, forward(walker(), range(-7, 9, 2)))
    (finding,) = project.findings(rule="loop-seam")
    assert "jumps" in finding["message"]
    assert finding["fix"] is None


SLIPS = {"frame-jitter": lambda: jumped(walker(), "sw", 3, 4),
         "frame-facing": lambda: flipped(walker(), "nw", 1),
         "frame-order": lambda: exchanged(walker(), "ne", 2, 4),
         "loop-seam": lambda: stalled(walker())}


@pytest.mark.parametrize("rule", SLIPS)
def test_a_limit_at_the_value_lets_the_slip_pass(project, rule):
    (finding,) = judge(project, SLIPS[rule]())
    key = "stall" if rule == "loop-seam" else "limit"
    project.catalog["rules"] = {rule: {key: finding["value"]}}
    assert project.findings() == []


@pytest.mark.parametrize("rule", SLIPS)
def test_mirrored_or_padded_art_gets_the_same_finding(project, tmp_path, rule):
    cells = SLIPS[rule]()
    (plain,) = judge(project, cells)

    padded = Project(tmp_path / "padded")
    padded.catalog |= {"cell": {"width": 131, "height": 90}, "pivot": {"x": 61, "y": 77}}
    (finding,) = judge(padded, np.pad(cells, ((0, 0), (0, 0), (30, 4), (37, 46), (0, 0))))
    keys = ("rule", "direction", "frame", "value", "limit", "message")
    assert [finding[key] for key in keys] == [plain[key] for key in keys]

    mirrored = Project(tmp_path / "mirrored")
    (finding,) = judge(mirrored, cells[[-view for view in range(8)], :, :, ::-1])
    assert finding["direction"] == (plain["direction"]
                                    and COMPASS[-COMPASS.index(plain["direction"])])
    keys = ("rule", "frame", "value", "limit")
    assert [finding[key] for key in keys] == [plain[key] for key in keys]


@pytest.mark.parametrize("path", ["art/walk.png", "art/{direction}.png",
                                  "art/{direction}_{frame}.png"])
@pytest.mark.parametrize("frames", [9, "auto"])
def test_fix_leaves_out_a_repeated_last_frame(project, path, frames):
    project.catalog["source"] = {"path": path}
    add_walker(project, stalled(walker()))
    project.catalog["clips"]["walk"]["frames"] = frames
    (finding,) = project.findings()
    assert (finding["fix"], finding["fix_safe"]) == ({"order": list(range(8))}, True)
    assert finding["fix_frames"] == (8 if frames == 9 else None)
    report = project.json("fix")
    assert (report["findings"], report["applied"][0]["fix_frames"]) == ([], finding["fix_frames"])
    assert np.array_equal(project.sheet("knight_walk"), walker().reshape(-1, 48, 4))


@pytest.mark.parametrize("order, played", [("reverse", [0, 7, 6, 5, 4, 3, 2, 1]),
                                           ([2, 3, 4, 5, 6, 7, 0, 1, 2], [2, 3, 4, 5, 6, 7, 0, 1])])
def test_fix_keeps_the_order_in_which_the_other_frames_play(project, order, played):
    project.catalog["source"]["order"] = order
    add_walker(project, stalled(walker()))
    assert project.findings("fix") == []
    assert np.array_equal(project.sheet("knight_walk"), walker()[:, played].reshape(-1, 48, 4))


def test_leaving_out_a_frame_that_differs_at_all_is_not_safe(project):
    cells = stalled(walker())
    cells[0, 8, 25, 24, 0] ^= 1
    (finding,) = judge(project, cells)
    assert (finding["rule"], finding["fix_safe"]) == ("loop-seam", False)
