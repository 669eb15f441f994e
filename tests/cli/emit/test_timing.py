"""Durations and events, from the catalog or an Aseprite file to the manifest and the header."""

import random
import shutil
from fractions import Fraction

import numpy as np
import pytest
from PIL import Image

from support.aseprite_files import Aseprite
from support.compilers import both_languages, printed

DURATIONS = [80, 80, 200, 40, 80, 120]


@pytest.fixture
def rat(project):
    project.catalog["clips"] = {
        "attack": {"frames": 6, "durations_ms": DURATIONS, "events": {"impact": 3}}}
    project.add_species("rat")
    return project


def timing(project, index=0):
    project.run("sync")
    entry = project.manifest()["assets"][index]
    return {key: entry[key] for key in ("frames", "fps", "durations_ms", "events") if key in entry}


def test_the_manifest_has_them_at_the_species_speed(rat):
    rat.catalog["species"]["rat"]["fps_scale"] = 2
    del rat.catalog["clips"]["attack"]["frames"]
    assert timing(rat) == {"frames": 6, "fps": 20, "durations_ms": [40, 40, 100, 20, 40, 60],
                           "events": {"impact": 3}}
    assert rat.findings(rule="manifest-drift") == []


def test_a_species_clip_overrides_the_speed_and_each_event(rat):
    rat.catalog["clips"]["attack"]["events"]["roar"] = 0
    rat.catalog["species"]["rat"]["clips"] = {
        "attack": {"fps": 5, "events": {"impact": None, "step": [4, 1]}}}
    assert timing(rat) == {"frames": 6, "fps": 5, "events": {"roar": 0, "step": [1, 4]}}


@pytest.mark.parametrize("change, field", [
    ({"durations_ms": [200, 80, 80, 40, 80, 120]}, "durations_ms"),
    ({"events": {"impact": 2}}, "events")])
def test_validate_and_diff_see_a_change(rat, change, field):
    rat.run("sync", "--out", "old")
    rat.run("sync")
    rat.catalog["clips"]["attack"].update(change)
    [finding] = rat.findings("validate", rule="manifest-drift")
    assert field in finding["message"]
    rat.run("sync")
    [changed] = rat.json("diff", "old", status=(0, 1))["changed"]
    assert list(changed["fields"]) == [field]


def add_aseprite(project, durations):
    project.catalog.update(directions=["s"], clips={"attack": {"frames": "auto"}},
                           source={"path": "rat.aseprite"}, species={"rat": {}})
    frames = project.draw("biped", "attack", len(durations))[0]
    file = Aseprite.of_frames(list(map(Image.fromarray, frames)), durations_ms=durations)
    file.save(project.root / "rat.aseprite")


def test_an_aseprite_file_gives_them_as_its_frames_play(project):
    add_aseprite(project, [50, 100, 250])
    project.catalog["source"]["order"] = "ping-pong"
    assert timing(project) == {"frames": 4, "fps": 8, "durations_ms": [50, 100, 250, 100]}
    assert project.json("sync")["written"] == []

    (project.root / "rat.aseprite").unlink()
    shutil.rmtree(project.root / ".monster-assets")
    assert project.findings("validate", rule="manifest-drift") == []


def test_even_frames_or_an_fps_need_no_durations(project):
    add_aseprite(project, [50, 50])
    assert timing(project) == {"frames": 2, "fps": 20}
    add_aseprite(project, [50, 100])
    project.catalog["clips"]["attack"]["fps"] = 7
    assert timing(project) == {"frames": 2, "fps": 7}
    assert "EXTRAS" not in project.header_path.read_text()


@pytest.mark.parametrize("clip, cause", [
    ("{frames: 6, events: {impact: 6}}", "event 'impact' is on frame 6, but rat_attack has 6"),
    ("{frames: 6, events: {step: [1, 9]}}", "event 'step' is on frame 9"),
    ("{frames: auto, events: {impact: 6}}", "event 'impact' is on frame 6"),
    ("{frames: 6, durations_ms: [80, 80]}", "lists 2 durations, but rat_attack has 6 frames"),
    ("{frames: auto, durations_ms: [80]}", "lists 1 duration, but rat_attack has 6 frames"),
    ("{frames: 6, durations_ms: 80}", "a list of milliseconds"),
    ("{durations_ms: [80, 0]}", "a number from 1 to"),
    ("{frames: 6, events: {impact: -1}}", "a whole number from 0"),
    ("{frames: 6, events: {count: 1}}", "MONSTER_EVENT_COUNT"),
    ("{frames: 6, points: {tip: {up: 1, frames: [6]}}}", "point 'tip' is on frame 6"),
])
def test_a_slip_is_refused_with_its_place_and_cause(rat, clip, cause):
    rat.catalog = ("source: {path: 'art/{kind}/{clip}.png'}\nspecies: {rat: }\n"
                   f"clips:\n  attack: {clip}\n")
    error = rat.json("sync", status=2)["error"]
    assert cause in error["message"] and error["line"] == 4


@both_languages
def test_each_event_is_found_once_however_time_is_cut(project, language):
    clips = {"even": {"frames": 4, "fps": 10, "loop": True, "events": {"hit": [0, 3]}},
             "odd": {"frames": 3, "fps": 7, "loop": True, "events": {"hit": 1, "other": 2}},
             "timed": {"frames": 6, "durations_ms": DURATIONS, "loop": True, "events": {"hit": 3}},
             "once": {"frames": 6, "durations_ms": DURATIONS, "events": {"hit": [0, 5]}},
             "quiet": {"frames": 2, "loop": True}}
    project.catalog["clips"] = clips
    project.add_species("rat")
    project.run("sync")
    chance = random.Random(19)
    # Steps that end on the starts of frames, far from them, and many laps later.
    cuts = [[Fraction(n, parts) for n in range(-2, 6 * parts + 1)] for parts in (1, 7, 10, 50, 60)]
    cuts += [sorted(Fraction(chance.randrange(6000), 1000) for _ in range(count))
             for count in (2, 9, 200)]

    def expected(clip, start, end):
        lasts = ([Fraction(ms, 1000) for ms in clip.get("durations_ms", [])]
                 or [Fraction(1, clip.get("fps", 10))] * clip["frames"])
        frames = np.atleast_1d(clip.get("events", {}).get("hit", []))
        return sum(start <= lap * sum(lasts) + sum(lasts[:frame]) < end
                   for frame in frames for lap in range(16 if clip.get("loop") else 1))

    code = "".join(f"""{{
        static const double times[] = {{{", ".join(str(float(time)) for time in cut)}}};
        for (int i = 1; i < {len(cut)}; i++)
            printf("%d ", MonsterEventCount(MONSTER_ASSET_RAT_{name.upper()}, MONSTER_EVENT_HIT,
                                            times[i - 1], times[i]));
        puts("");
    }}""" for name in clips for cut in cuts)
    assert printed(project, code, language) == [
        [str(expected(clip, *step)) for step in zip(cut, cut[1:])]
        for clip in clips.values() for cut in cuts]

    # A sum of steps strays from the true times, and still no event is lost or repeated.
    assert printed(project, """
        int count = 0;
        double now = 0;
        for (int step = 0; step < 36000; step++) {
            const double before = now;
            now += 1.0 / 60;
            count += MonsterEventCount(MONSTER_ASSET_RAT_TIMED, MONSTER_EVENT_HIT, before, now);
        }
        printf("%d %d %d %d %d %d", count,
               MonsterEventFrame(MONSTER_ASSET_RAT_TIMED, MONSTER_EVENT_HIT),
               MonsterEventFrame(MONSTER_ASSET_RAT_TIMED, MONSTER_EVENT_OTHER),
               MonsterEventCount(MONSTER_ASSET_RAT_EVEN, MONSTER_EVENT_HIT, 1, 0),
               MonsterEventCount(MONSTER_ASSET_NONE, MONSTER_EVENT_HIT, 0, 1),
               MonsterEventCount(MONSTER_ASSET_RAT_EVEN, MONSTER_EVENT_HIT, 0, 1e300));
    """, language) == [["1000", "3", "-1", "0", "0", str(2**31 - 1)]]
