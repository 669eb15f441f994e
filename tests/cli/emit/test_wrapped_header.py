"""The headers of a catalog with `output.layout: wrap`."""

import itertools

import numpy as np
import pytest

from support.compilers import CONSUMERS, both_languages, compile_and_run, printed
from support.creatures import COMPASS
from support.mixed import add_noise
from support.project import REPOSITORY

STAND_INS = dict(zip(COMPASS, "s s s n n n s s".split()))


def synced(project, **species):
    project.catalog.update(cell={"width": 5, "height": 7}, pivot={"x": 2, "y": 6}, species=species,
                           output={"layout": "wrap", "max_side": 29, "frames_header": True},
                           exports=[{"format": "c", "path": "generated/monster_atlas.h"}])
    art = add_noise(project)
    project.run("sync")
    return art


@pytest.mark.parametrize("imp", [
    {}, {"directions": ["s", "n"], "cell": {"width": 9, "height": 8}},
    {"clips": {"walk": {"durations_ms": [10, 20, 30, 40]}}}])
@both_languages
def test_each_frames_rectangle_holds_its_art(project, language, imp):
    art = synced(project, rat={}, imp=imp)
    rows = printed(project, r"""
        for (int i = 0; i < 64; i++) {
            mon_sheet_rect r = MonsterFrameRect(assets[i / 32], rose[i / 4 % 8], i % 4);
            printf("%d %d %d %d\n", r.x, r.y, r.width, r.height);
        }""", language, f"""
        #include "generated/monster_atlas.h"
        #include "generated/monster_frames.h"
        static const MonsterAssetId assets[] = {{MONSTER_ASSET_RAT_WALK, MONSTER_ASSET_IMP_WALK}};
        static const MonsterDirection rose[] = {{
            {", ".join(f"MONSTER_DIR_{name.upper()}" for name in COMPASS)}}};
        """)
    for (asset, frames), cells in zip(art.items(), np.array(rows, dtype=int).reshape(2, 32, 4)):
        sheet = project.sheet(asset)
        for (asked, frame), (x, y, width, height) in zip(itertools.product(COMPASS, range(4)),
                                                         cells):
            shown = asked if asked in frames else STAND_INS[asked]
            assert np.array_equal(sheet[y:y + height, x:x + width], frames[shown][frame])


@both_languages
def test_it_goes_with_a_first_release_header_and_the_compositors_in_any_order(project, language):
    project.catalog["header"] = {"prefix": "HERD", "kind_enum": "HerdKind", "clip_enum": "HerdClip"}
    synced(project, rat={})
    headers = [project.header_path, REPOSITORY / "tests/stored_exports/0.1/out/bosses.inc",
               REPOSITORY / "lib/compositor/include/monster_assets/compositor.h"]
    for order in itertools.permutations(headers):
        compile_and_run(project, language, project.write(f"game.{language}", "".join(
            f'#include "{path}"\n' for path in (*order, CONSUMERS / "expect.h")) + """
            int main(void)
            {
                EXPECT(HERD_SHEETS[0].layout == MON_SHEET_WRAP);
                EXPECT(HERD_SHEET_EXTRAS[0].columns == 5 && !HERD_SHEET_EXTRAS[0].durations_ms);
                EXPECT(offsetof(HerdSheetExtras, columns) == offsetof(mon_sheet_extras, columns));
                EXPECT(HERD_SHEET_EXTRAS[0].size <= sizeof(mon_sheet_extras));
                EXPECT(MonsterFrameRect(MONSTER_ASSET_IMP_WALK, MONSTER_DIR_S, 0).width > 0);
                return EXIT_SUCCESS;
            }
            """))


@pytest.mark.parametrize("name", ["columns", "durations_ms", "slots", "MON_SHEET_WRAP"])
def test_its_names_are_taken_only_with_wrap(project, name):
    project.catalog.update(header={"kind_enum": name}, species={"rat": {}})
    project.run("list")
    project.catalog["output"] = {"layout": "wrap"}
    assert f"both need {name} in the header" in project.run("list", status=2).stderr
