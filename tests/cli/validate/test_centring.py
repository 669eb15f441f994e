"""rose-centering and direction-shift name the real cause, and are sure only of exact moves."""

import numpy as np
import pytest

from support.creatures import CELL, COMPASS, chain, creature, default_pivot, draw, pose
from support.sheets import shifted

ROSES = {8: COMPASS, 6: ("sw", "w", "nw", "ne", "e", "se"), 4: ("s", "w", "n", "e")}
OURS = ("rose-centering", "direction-shift")
SWORD = chain((7, 4, 18), (13, 10, 30), 1.7)


def armed(clip, times):
    """A biped with a sword in one hand. A time of 0 is the same stance in every clip."""
    return np.array([[draw(pose("biped", clip, time) + SWORD, direction, CELL, default_pivot(CELL))
                      for time in times] for direction in COMPASS])


def knight(repeats_stance=True):
    start = 0 if repeats_stance else 0.3
    return {"walk": armed("walk", (0, 0.25, 0.5, 0.75)),
            "attack": armed("attack", (start, 0.4, 0.5, 0.8)),
            "hit": armed("hit", (start, 0.4, 0.5, 0.8))}


def flipped(cells):
    """The east views are the west ones flipped, so the sword changes hands."""
    cells = cells.copy()
    cells[5:] = cells[3:0:-1, :, :, ::-1]
    return cells


def moved(cells, frames=slice(None), **moves):
    """Each move is x, or (x, y)."""
    cells = cells.copy()
    for direction, move in moves.items():
        view = COMPASS.index(direction)
        cells[view, frames] = shifted(cells[view, frames], *np.atleast_1d(move))
    return cells


def judge(project, art, count=8):
    project.catalog["directions"] = list(ROSES[count])
    project.catalog["clips"] = {clip: {"frames": 4} for clip in art}
    for clip, cells in art.items():
        project.add_clip("knight", clip, cells[[COMPASS.index(d) for d in ROSES[count]]])
    return project.findings()


def ours(findings):
    return [finding for finding in findings if finding["rule"] in OURS]


def essence(findings):
    return [(f["asset"], f["rule"], f["fix"], f["fix_safe"]) for f in findings]


@pytest.mark.parametrize("count", ROSES)
@pytest.mark.parametrize("repeats_stance", [True, False])
@pytest.mark.parametrize("x", [-2, 3])
def test_a_shifted_clip_gets_a_safe_and_exact_fix(project, count, repeats_stance, x):
    art = knight(repeats_stance)
    assert judge(project, art, count) == []
    art["attack"] = shifted(art["attack"], x=x)
    assert essence(judge(project, art, count)) == [
        ("knight_attack", "rose-centering", {"offset": {"x": -x, "y": 0}}, True)]


def test_the_move_of_a_clip_that_leaves_the_ground_is_as_safe(project):
    project.catalog["species"]["knight"] = {"clips": {"hit": {"grounded": False}}}
    art = knight()
    art["hit"] = shifted(art["hit"], x=3)
    [finding] = judge(project, art)
    assert (finding["severity"], finding["fix_safe"]) == ("warning", True)


@pytest.mark.parametrize("count", ROSES)
@pytest.mark.parametrize("style", [np.copy, flipped])
@pytest.mark.parametrize("direction, x, y", [("w", 3, 0), ("e", -4, 0), ("e", 0, -3)])
def test_a_repeated_stance_puts_one_view_back_exactly(project, count, style, direction, x, y):
    art = {clip: style(cells) for clip, cells in knight().items()}
    art["walk"] = moved(art["walk"], **{direction: (x, y)})
    assert essence(judge(project, art, count)) == [
        ("knight_walk", "direction-shift", {"offset": {direction: {"x": -x, "y": -y}}}, True)]


@pytest.mark.parametrize("count", ROSES)
@pytest.mark.parametrize("direction", ["w", "e"])
def test_a_shifted_view_is_found_with_no_repeated_stance(project, count, direction):
    art = knight(repeats_stance=False)
    art["attack"] = moved(art["attack"], **{direction: 4})
    [finding] = judge(project, art, count)
    assert finding["fix"] == {"offset": {direction: {"x": -4, "y": 0}}}


def test_two_shifted_clips_do_not_outvote_the_one_in_place(project):
    art = knight()
    art.update({clip: moved(art[clip], sw=4) for clip in ("walk", "attack")})
    assert [(f["asset"], f["fix"]) for f in judge(project, art)] == [
        (f"knight_{clip}", {"offset": {"sw": {"x": -4, "y": 0}}}) for clip in ("walk", "attack")]


def test_of_two_clips_that_differ_in_height_neither_is_surely_wrong(project):
    art = knight()
    [finding] = judge(project, {"walk": art["walk"], "hit": moved(art["hit"], s=(0, -3))}, 4)
    assert "S lies 3 px too high (or else it lies as far the other way in walk)" in (
        finding["message"])
    assert finding["fix_safe"] is False


def test_four_views_of_a_lone_clip_may_not_say_which_side_moved(project):
    [finding] = ours(judge(project, {"walk": moved(creature("hound"), w=3)}, 4))
    assert "W" in finding["message"] and "E" in finding["message"]
    assert finding["fix_safe"] is False


@pytest.mark.parametrize("repeats_stance", [True, False])
@pytest.mark.parametrize("views", [("sw", "w", "nw"), ("s", "w", "ne"), ("s", "n", "se")])
def test_three_shifted_views_blame_no_fourth_and_give_no_swap(project, repeats_stance, views):
    art = knight(repeats_stance)
    art["attack"] = moved(art["attack"], **dict.fromkeys(views, 3))
    [finding] = judge(project, art)
    slack = 0 if repeats_stance or finding["fix_safe"] else 1
    assert finding["fix"] == {
        "offset": {view: {"x": pytest.approx(-3, abs=slack), "y": 0} for view in views}}


@pytest.mark.parametrize("direction", ["s", "w", "ne"])
def test_a_view_that_is_drawn_smaller_is_called_so_and_gets_no_fix(project, direction):
    art = knight()
    small = np.array([draw(pose("biped", "attack", time) + SWORD, direction, (48, 45), (24, 38))
                      for time in (0, 0.4, 0.5, 0.8)])
    art["attack"][COMPASS.index(direction)] = np.pad(small, ((0, 0), (9, 2), (0, 0), (0, 0)))
    [finding] = judge(project, art)
    assert f"{direction.upper()} looks about 80% of the others' size" in finding["message"]
    assert (finding["rule"], finding["direction"], finding["fix"]) == (
        "scale-drift", direction, None)


@pytest.mark.parametrize("frames", [slice(0, 1), slice(0, 2), slice(3, 4)])
@pytest.mark.parametrize("move", [(5, 0), (0, -5)])
def test_frames_that_slipped_are_no_shift_of_their_view(project, frames, move):
    art = knight()
    art["attack"] = moved(art["attack"], frames, w=move)
    assert ours(judge(project, art)) == []


def test_two_frames_that_spill_do_not_blame_the_next_direction(project):
    art = knight()
    both = np.concatenate([art["attack"][2, :2], np.zeros_like(art["attack"][2, :2])], axis=1)
    both = np.roll(both, 12, axis=1)
    art["attack"][2, :2] = both[:, :56]
    art["attack"][3, :2] |= both[:, 56:]
    assert [(f["rule"], f["direction"]) for f in judge(project, art)] == [("edge-clearance", "w")]


@pytest.mark.parametrize("count", ROSES)
def test_a_stance_that_is_repeated_a_step_further_on_is_no_shift(project, count):
    art = knight()
    ahead = [part._replace(forward=part.forward + 4) for part in pose("biped", "hit", 0) + SWORD]
    art["hit"] = np.array([[draw(ahead, direction, CELL, default_pivot(CELL))] * 4
                           for direction in COMPASS])
    assert ours(judge(project, art, count)) == []


@pytest.mark.parametrize("count", [8, 4])
def test_lopsided_front_and_back_views_that_were_placed_by_eye_pass(project, count):
    shield = chain((-9, 3, 12), (-14, 3, 22), 4)
    cells = np.array([[draw(pose("biped", "walk", time) + shield, direction, CELL,
                            default_pivot(CELL)) for time in (0, 0.25, 0.5, 0.75)]
                      for direction in COMPASS])
    assert ours(judge(project, {"walk": moved(flipped(cells), s=-2, n=-2)}, count)) == []


@pytest.mark.parametrize("count", [8, 6])
def test_a_view_that_is_off_the_baseline_of_flat_art_is_found(project, count):
    cells = knight()["walk"]
    for index, view in enumerate(cells):
        view[:] = shifted(view, y=46 - np.nonzero(view[..., 3])[1].max())
        view[:, 30:33, 24 - 12 - index % 3:24 + 12 + index % 3] = 255  # no two alike in width
    assert ours(judge(project, {"walk": cells}, count)) == []
    [finding] = ours(judge(project, {"walk": moved(cells, ne=(0, -5))}, count))
    assert finding["fix"] == {"offset": {"ne": {"x": 0, "y": 5}}}


@pytest.mark.parametrize("large", [1, 2])
def test_padding_changes_no_likeness_between_species(project, large):
    cell = (48 * large, 56 * large)
    pivot = default_pivot(cell)
    small = creature("brute", cell=(cell[0], 45 * large), pivot=(pivot[0], 38 * large))
    art = {"ogre": creature("brute", cell=cell),
           "troll": shifted(creature("brute", "attack", cell=cell), x=2 * large),
           "imp": np.pad(small, ((0, 0), (0, 0), (9 * large, 2 * large), (0, 0), (0, 0)))}
    seen = []
    for left, top in ((0, 0), (37, 60)):
        project.catalog.update(cell={"width": cell[0] + 2 * left, "height": cell[1] + 2 * top},
                               pivot={"x": pivot[0] + left, "y": pivot[1] + top},
                               rules={"silhouette-iou": {"note": 0.7}})
        for kind, cells in art.items():
            project.add_clip(kind, "walk",
                             np.pad(cells, ((0, 0), (0, 0), (top, top), (left, left), (0, 0))))
        seen.append([(f["message"], f["value"]) for f in project.findings(rule="silhouette-iou")])
    assert seen[0] == seen[1]
    assert ["scaled" in message for message, _ in seen[0]] == [False, True]
