"""Spine's runtime, whose atlases have libGDX's format, reads the `libgdx` export."""

import json
import shutil
import subprocess

import numpy as np
import pytest

import games
from support.project import REPOSITORY
from support.sheets import read_png
from support.timeline import CASES, NAMES, colour_of

BROWSER = REPOSITORY / "tests/browser"

pytestmark = pytest.mark.skipif(
    not shutil.which("node") or not (BROWSER / "node_modules/@esotericsoftware").exists(),
    reason="no node or node_modules, which scripts/test installs")


def read(game, **settings):
    """{name: regions in the order of their indexes}, each with its `pixels`."""
    folder = game.export("libgdx", "atlas", **settings).root / "atlas"
    regions = json.loads(subprocess.check_output(
        ["node", BROWSER / "engines/read_atlas.js", folder / "monsters.atlas"]))
    pages = {name: read_png(folder / name) for name in {one["page"]["name"] for one in regions}}
    animations = {}
    for region in sorted(regions, key=lambda one: one["index"]):
        page, x, y = pages[region["page"]["name"]], region["x"], region["y"]
        assert page.shape[:2] == (region["page"]["height"], region["page"]["width"])
        region["pixels"] = page[y:y + region["height"], x:x + region["width"]]
        animations.setdefault(region["name"], []).append(region)
    return animations


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return games.creatures(tmp_path_factory.mktemp("libgdx"))


@pytest.fixture(scope="module")
def animations(game):
    return read(game, max_size=256)


def drawn(region):
    """On a tile, placed as the manual says. libGDX's y is upward."""
    origin_x, origin_y = region["fields"]["origin"]
    left = games.TILE_PIVOT[0] - origin_x + region["offsetX"]
    bottom = games.TILE_PIVOT[1] + origin_y - region["offsetY"]
    tile = np.zeros((games.TILE, games.TILE, 4), np.uint8)
    tile[bottom - region["height"]:bottom, left:left + region["width"]] = region["pixels"]
    return tile


def test_each_region_of_several_trimmed_pages_is_its_sheets_cell(game, animations):
    expected = {f"{asset}_{direction}": cells for asset in game.clips()
                for direction, cells in game.cells_of(asset).items()}
    assert set(animations) == set(expected)
    assert len({regions[0]["page"]["name"] for regions in animations.values()}) > 2
    for name, regions in animations.items():
        assert [region["index"] for region in regions] == list(range(len(expected[name])))
        for region, cell in zip(regions, expected[name]):
            assert (region["originalWidth"], region["originalHeight"]) == games.CELL
            assert np.array_equal(drawn(region), games.on_tile(cell)), (name, region["index"])


def test_a_region_has_its_duration_events_points_and_boxes(game, animations):
    events = [{"event_step": [1]}, {}, {"event_step": [1]}, {"event_growl": [1]}]
    bodies = map(games.body_of, game.cells_of("imp_walk")["w"])
    assert [region["fields"] for region in animations["imp_walk_w"]] == [
        {"origin": [24, 9], "duration": [duration], "loop": [1], "point_mouth": [-12, 21, 21],
         "box_body": [body["x"], -body["y"] - body["h"], body["w"], body["h"]], **event}
        for duration, body, event in zip(games.IMP_WALK["durations_ms"], bodies, events)]


def test_a_rendered_walk_has_its_speed(animations):
    assert animations["brute_walk_s"][0]["fields"]["speed"] == [round(games.BRUTE_SPEED)]


@pytest.mark.parametrize("premultiply", [False, True])
def test_a_page_says_whether_it_is_premultiplied(tmp_path, premultiply):
    animations = read(games.timeline(tmp_path), premultiply=premultiply)
    assert {regions[0]["page"]["pma"] for regions in animations.values()} == {premultiply}


def test_the_durations_give_the_frame_of_each_shared_case(tmp_path):
    animations = read(games.timeline(tmp_path))

    def colour_at(clip, seconds):
        regions = animations[f"rat_{NAMES[clip]}_s"]
        ends = np.cumsum([region["fields"]["duration"] for region in regions])
        ms = 1000 * (seconds + games.NUDGE_SECONDS)
        ms = ms % ends[-1] if regions[0]["fields"]["loop"] == [1] else min(ms, ends[-1] - 1)
        return tuple(regions[np.searchsorted(ends, ms, "right")]["pixels"][0, 0])

    # The other cases are about a player's guards, and the file has no player.
    cases = [case for case in CASES if 0 <= float(case.seconds) < 1e12]
    assert ({case: colour_at(case.clip, float(case.seconds)) for case in cases}
            == {case: colour_of(case.frame) for case in cases})
