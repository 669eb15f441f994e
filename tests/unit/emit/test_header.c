#include <string.h>

#include "base/text.h"
#include "emit/header/header.h"
#include "emit/header/names.h"
#include "tiny.h"

static const char *header_of(const char *text)
{
    mon_catalog catalog = load(text);
    mon_error error = {0};
    ck_assert_msg(mon_header_check_names(&catalog, &error), "%s", error.message);
    mon_buffer header = {0};
    mon_header_write(&catalog, &header);
    return mon_buffer_to_arena(&arena, &header);
}

START_TEST(the_header_lists_the_catalog)
{
    const char *header = header_of(TINY_CATALOG);
    assert_has(header, "#define MONSTER_CELL_WIDTH 8\n#define MONSTER_CELL_HEIGHT 16\n"
                       "#define MONSTER_PIVOT_X 2\n#define MONSTER_PIVOT_Y 12\n");
    assert_has(header, "{\n    ENEMY_KIND_BAT,\n    ENEMY_KIND_COUNT\n}");
    assert_has(header, "{\n    ANIM_KIND_WALK,\n    ANIM_KIND_HIT,\n    ANIM_KIND_COUNT\n}");
    assert_has(header,
               "MONSTER_DIR_S,\n    MONSTER_DIR_W,\n    MONSTER_DIR_N,\n    MONSTER_DIR_E,");
    assert_has(header, "MONSTER_DIR_COUNT, {0, 2, 4, 6}\n");
    assert_has(header,
               "{\"bat_walk\", \"bat_walk.png\", MONSTER_HASH_BAT_WALK, MON_SHAPE_, 2, true, 3},\n"
               "    {\"bat_hit\",  \"bat_hit.png\",  MONSTER_HASH_BAT_HIT,  MON_SHAPE_, 1, false, "
               "12.5},\n");
    ck_assert_ptr_null(strstr(header, "${"));
}

START_TEST(the_catalog_chooses_the_names)
{
    const char *header = header_of(TINY_CATALOG "header: {prefix: BOSS_PACK, kind_enum: NPCKind}");
    assert_has(header, "    NPC_KIND_BAT,\n");
    assert_has(header, "    BOSS_PACK_ASSET_BAT_WALK,\n");
    assert_has(header, "BossPackAssetId BossPackAsset(NPCKind kind, AnimKind clip)");
}

// The values are from the test suite that FNV's authors publish.
START_TEST(an_id_is_hashed_with_fnv_1a)
{
    ck_assert_uint_eq(mon_header_id_hash("a"), UINT64_C(0xaf63dc4c8601ec8c));
    ck_assert_uint_eq(mon_header_id_hash("foobar"), UINT64_C(0x85944171f73967e8));
}

static const char *const clashes[][2] = {
    {"middle", "the header's own code both need middle"},
    {"mon_sheet_rect", "the header's own code both need mon_sheet_rect"},
    {"MonsterFrameAt", "the header's own code both need MonsterFrameAt"},
    {"MonsterDir", "both need MONSTER_DIR_COUNT"},
    {"AnimKind", "header.clip_enum 'AnimKind' (line 7, column 1) both need AnimKind"},
    {"class", "C or C++ reserves it"},
    {"uint7_t", "C or C++ reserves it"},
};

START_TEST(a_name_that_is_taken_is_refused)
{
    mon_catalog catalog =
        load(mon_text_format(&arena, TINY_CATALOG "header: {kind_enum: %s}", clashes[_i][0]));
    mon_error error = {0};
    ck_assert(!mon_header_check_names(&catalog, &error));
    assert_has(error.message, clashes[_i][1]);
}

START_TEST(words_of_comments_includes_and_placeholders_are_free)
{
    assert_has(header_of(TINY_CATALOG "header: {kind_enum: monster, clip_enum: stdint}"),
               "MonsterAsset(monster kind, stdint clip)");
    assert_has(header_of(TINY_CATALOG "header: {kind_enum: kinds}"), "} kinds;");
}

Suite *mon_test_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_arena("header", &tests);
    tcase_add_test(tests, the_header_lists_the_catalog);
    tcase_add_test(tests, the_catalog_chooses_the_names);
    tcase_add_test(tests, an_id_is_hashed_with_fnv_1a);
    ADD_TABLE_TEST(tests, a_name_that_is_taken_is_refused, clashes);
    tcase_add_test(tests, words_of_comments_includes_and_placeholders_are_free);
    return suite;
}
