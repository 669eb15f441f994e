// The keys that hold for the whole catalog.
#include "base/text.h"
#include "loading.h"

START_TEST(the_required_keys_alone_give_the_documented_defaults)
{
    mon_catalog c = load(REQUIRED);
    ck_assert(c.assets->geometry.cell.width == 48 && c.assets->geometry.cell.height == 56 &&
              c.assets->geometry.pivot.x == 24 && c.assets->geometry.pivot.y == 47);
    ck_assert_int_eq(c.assets->geometry.directions.count, 8);
    ck_assert(c.assets->geometry.directions.order[1] == MON_SW &&
              c.assets->geometry.directions.order[7] == MON_SE);
    ck_assert_int_eq(c.alpha_threshold, 128);
    ck_assert(c.camera.elevation_deg == 26.565051 && c.camera.pixels_per_meter == 24);
    ck_assert_int_eq(c.output.layout, MON_LAYOUT_COLUMN);
    ck_assert_str_eq(c.output.header, "generated/monster_sprites.h");
    ck_assert_str_eq(c.output.manifest, "manifests/monsters.generated.yaml");
    ck_assert_str_eq(c.header.prefix, "MONSTER");
    ck_assert_str_eq(c.header.kind_enum, "EnemyKind");
    ck_assert_str_eq(c.header.clip_enum, "AnimKind");
    ck_assert_str_eq(c.assets[0].sheet_path, "generated/sheets/bat_walk.png");
}

START_TEST(each_setting_is_read)
{
    mon_catalog c = load(REQUIRED "version: 1\n"
                                  "cell: {width: '32', height: 010}\n"
                                  "pivot: {x: 0, y: 10.0}\n"
                                  "directions: [N, east, S, w]\n"
                                  "alpha_threshold: 255\n"
                                  "camera: {elevation_deg: 3e1, pixels_per_meter: .5}\n"
                                  "output: {layout: Grid}\n"
                                  "header: {prefix: BOSS, kind_enum: Boss, clip_enum: boss_2}\n");
    ck_assert(c.assets->geometry.cell.width == 32 && c.assets->geometry.cell.height == 10 &&
              c.assets->geometry.pivot.x == 0 && c.assets->geometry.pivot.y == 10);
    ck_assert(c.assets->geometry.directions.order[0] == MON_N &&
              c.assets->geometry.directions.order[1] == MON_E);
    ck_assert_int_eq(c.alpha_threshold, 255);
    ck_assert(c.camera.elevation_deg == 30 && c.camera.pixels_per_meter == 0.5);
    ck_assert_str_eq(c.header.prefix, "BOSS");
    ck_assert_str_eq(c.header.kind_enum, "Boss");
    ck_assert_str_eq(c.header.clip_enum, "boss_2");
    mon_size sheet = mon_sheet_size(mon_asset_shape(&c.assets[0]));
    ck_assert(sheet.width == 8 * 32 && sheet.height == 4 * 10);
}

START_TEST(outputs_lie_under_a_root_that_is_relative_to_the_catalog)
{
    const char *text = REQUIRED "output: {root: .., sheets: png/, header: /nowhere/a.h}\n";
    mon_catalog c = load_at("game/art/c.yaml", NULL, bytes_of(text));
    ck_assert_str_eq(c.folder, "game/art");
    ck_assert_str_eq(c.output.root, "game");
    ck_assert_str_eq(c.assets[1].sheet_path, "game/png/bat_hit.png");
    ck_assert_str_eq(c.output.header, "/nowhere/a.h");

    c = load_at("game/art/c.yaml", "out", bytes_of(text));
    ck_assert_str_eq(c.output.manifest, "out/manifests/monsters.generated.yaml");
}

START_TEST(all_outputs_may_share_the_catalogs_folder)
{
    mon_catalog c = load(REQUIRED "output: {sheets: ., header: a.h, manifest: a.h.yaml}\n");
    ck_assert_str_eq(c.assets[0].sheet_path, "bat_walk.png");
}

static const refusal mistakes[] = {
    {"", 0, 0, "the catalog needs 'clips'", "clips: {walk"},
    {"- a\n", 1, 1, "the catalog must be a mapping, not a list", ""},
    {CLIPS SOURCE, 0, 0, "the catalog needs 'species'", ""},
    {"pivto: 1\n" REQUIRED, 1, 1, "unknown key 'pivto' in the catalog", "did you mean 'pivot'?"},
    {"camera: {zoom: 2}\n" REQUIRED, 1, 10, "'zoom' in 'camera'", "elevation_deg, pixels_per"},
    {"\"a\\nb\": 1\n" REQUIRED, 1, 1, "unknown key 'a\\nb'", ""},
    {"future: 1\nversion: 2\n", 2, 1, "'version' is 2", "upgrade"},
    {"version: 0\n" REQUIRED, 1, 10, "'version' must be", "version: 1"},
    {"cell: {width: 64, height: 56}\n" REQUIRED, 1, 1, "its own 'pivot'", "{x: 32, y: 47}"},
    {"cell: 48x56\n" REQUIRED, 1, 7, "must be a mapping", "cell: {width: 48, height: 56}"},
    {"cell: {width: 48}\n" REQUIRED, 1, 1, "'cell' needs 'height'", ""},
    {"cell: {width: 0, height: 1}\n" REQUIRED, 1, 15, "'cell.width' must be", ""},
    {"pivot: {x: 49, y: 0}\n" REQUIRED, 1, 12, "'pivot.x' must be a whole number from 0 to 48", ""},
    {"pivot: {x: 0, y: -1}\n" REQUIRED, 1, 18, "from 0 to 56, not '-1'", ""},
    {"pivot: {x: 23.5, y: 0}\n" REQUIRED, 1, 12, "whole number", ""},
    {"pivot: {x: 23,5, y: 46,5}\n" REQUIRED, 1, 12, "'pivot.x'", "comma"},
    {"directions: 8\n" REQUIRED, 1, 13, "must be a list", "[s, w, n, e]"},
    {"directions: []\n" REQUIRED, 1, 1, "is empty", "[s, w, n, e]"},
    {"directions: [s, w, South, e]\n" REQUIRED, 1, 20, "has 's' twice", ""},
    {"directions: [up]\n" REQUIRED, 1, 14, "compass names, not 'up'", ""},
    {"alpha_threshold: 0\n" REQUIRED, 1, 18, "from 1 to 255", ""},
    {"output: {layout: gird}\n" REQUIRED, 1, 18, "row, grid or wrap", "did you mean 'grid'?"},
    {"output: {max_side: 4096}\n" REQUIRED, 1, 10, "only to `layout: wrap`", "or remove it"},
    {"output: {layout: wrap, max_side: 0}\n" REQUIRED, 1, 34, "'output.max_side' must be", ""},
    {"output: {layout: wrap, max_side: 47}\n" REQUIRED, 4, 11, "is 48 px wide", "at least 48"},
    {"source: {path: a.png, layout: Wrap}\n" CLIPS SPECIES, 1, 23, "output only",
     "`source.columns`"},
    {"output: {header: include/}\n" REQUIRED, 1, 18, "the path of a file", ""},
    {"output: {header: a, manifest: ./a}\n" REQUIRED, 1, 10, "'output.manifest' have the same", ""},
    {"output: {manifest: catalog.yaml}\n" REQUIRED, 1, 10, "and the catalog have the same", ""},
    {"output: {sheets: catalog.yaml}\n" REQUIRED, 1, 10, "'output.sheets' have the same", ""},
    {"output: {header: generated}\n" REQUIRED, 1, 10, "needs as a folder", ""},
    {"output: {header: bat_hit.png, sheets: .}\n" REQUIRED, 1, 10, "the sheet of 'bat_hit'", ""},
    {"header: {prefix: 2D}\n" REQUIRED, 1, 18, "'header.prefix' must be a C identifier", ""},
    {"header: {kind_enum: a-b}\n" REQUIRED, 1, 21, "a C identifier", ""},
};

START_TEST(a_mistake_is_placed_and_explained)
{
    assert_refused(MON_ERROR_CATALOG, mistakes[_i]);
}

static const char *const not_rates[] = {"nan", ".inf",  "inf", "0x10",  "1e999", "0",
                                        "-1",  "1.2.3", "''",  "10fps", "[1]",   "10,5"};

START_TEST(only_a_decimal_in_range_is_a_number)
{
    const char *text = mon_text_format(
        &arena, "clips: {walk: {fps: %s, frames: 8}}\n" SOURCE SPECIES, not_rates[_i]);
    assert_refused(MON_ERROR_CATALOG,
                   (refusal){text, 1, 21, "'clips.walk.fps' must be a number", ""});
}

static const struct {
    const char *word;
    bool truth;
} booleans[] = {{"true", true},   {"YES", true}, {"On", true},
                {"False", false}, {"no", false}, {"'off'", false}};

START_TEST(booleans_take_the_usual_words_in_any_case)
{
    const char *word = booleans[_i].word;
    mon_catalog c = load(mon_text_format(
        &arena, "clips: {walk: {frames: 1, loop: %s, grounded: %s}}\n" SOURCE SPECIES, word, word));
    ck_assert_int_eq(c.assets[0].timeline.loop, booleans[_i].truth);
    ck_assert_int_eq(c.assets[0].grounded, booleans[_i].truth);
}

Suite *mon_test_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_arena("settings", &tests);
    tcase_add_test(tests, the_required_keys_alone_give_the_documented_defaults);
    tcase_add_test(tests, each_setting_is_read);
    tcase_add_test(tests, outputs_lie_under_a_root_that_is_relative_to_the_catalog);
    tcase_add_test(tests, all_outputs_may_share_the_catalogs_folder);
    ADD_TABLE_TEST(tests, a_mistake_is_placed_and_explained, mistakes);
    ADD_TABLE_TEST(tests, only_a_decimal_in_range_is_a_number, not_rates);
    ADD_TABLE_TEST(tests, booleans_take_the_usual_words_in_any_case, booleans);
    return suite;
}
