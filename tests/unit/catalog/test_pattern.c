#include "catalog/pattern.h"
#include "loading.h"

START_TEST(a_path_is_split_at_its_placeholders)
{
    const char *text = "a/{kind}/{clip}{direction}_{direction_index}-{frame}.png";
    const mon_piece_type types[] = {MON_PIECE_TEXT,
                                    MON_PIECE_KIND,
                                    MON_PIECE_TEXT,
                                    MON_PIECE_CLIP,
                                    MON_PIECE_DIRECTION,
                                    MON_PIECE_TEXT,
                                    MON_PIECE_DIRECTION_INDEX,
                                    MON_PIECE_TEXT,
                                    MON_PIECE_FRAME,
                                    MON_PIECE_TEXT};
    mon_pattern pattern;
    mon_error error;
    ck_assert(mon_pattern_parse(&arena, text, "c.yaml", (mon_mark){3, 9}, &pattern, &error));
    ck_assert_uint_eq(pattern.piece_count, MON_COUNT_OF(types));
    for (size_t i = 0; i < MON_COUNT_OF(types); i++)
        ck_assert_int_eq(pattern.pieces[i].type, types[i]);
    ck_assert_str_eq(pattern.pieces[0].text, "a/");
    ck_assert_str_eq(pattern.pieces[9].text, ".png");
    ck_assert_str_eq(pattern.text, text);
    ck_assert_int_eq(pattern.mark.column, 9);
    ck_assert(pattern.has_direction && pattern.has_frame);
}

START_TEST(a_sheet_path_has_neither_direction_nor_frame)
{
    mon_pattern pattern = load(REQUIRED).assets[0].source.path;
    ck_assert(!pattern.has_direction && !pattern.has_frame);
}

START_TEST(one_direction_needs_no_placeholder)
{
    mon_catalog catalog = load("directions: [s]\nsource: {path: '{frame}.png'}\n" CLIPS SPECIES);
    ck_assert(catalog.assets[0].source.path.has_frame);
}

#define WITH_PATH(path) "source:\n  path: " path "\n" CLIPS SPECIES

static const refusal bad_paths[] = {
    {WITH_PATH("'{knid}.png'"), 2, 9, "unknown placeholder {knid}", "did you mean {kind}?"},
    {WITH_PATH("'{monster}.png'"), 2, 9, "unknown placeholder", "{kind}, {clip}, {direction}"},
    {WITH_PATH("'{frame:03d}.png'"), 2, 9, "unknown placeholder", "padded or not"},
    {WITH_PATH("'{kind/{clip}.png'"), 2, 9, "unmatched '{'", ""},
    {WITH_PATH("'kind}.png'"), 2, 9, "unmatched '}'", ""},
    {WITH_PATH("'art/{kind}/'"), 2, 9, "names no file", ""},
    {WITH_PATH("''"), 2, 9, "'source.path' must be a path", ""},
    {WITH_PATH("{kind}"), 2, 9, "must be a path, not a mapping", "in quotes"},
    {WITH_PATH("'{kind}_{frame}.png'"), 2, 9, "{frame} but no direction", "{direction}"},
    {WITH_PATH("\"art\\bat\\new.png\""), 2, 9, "control characters", "backslash"},
    {WITH_PATH("\"art\\Lich.png\""), 2, 9, "control characters", "backslash"},
    {WITH_PATH("D:\\wolf.png"), 2, 9, "drive letter", "catalog's folder"},
};

START_TEST(a_malformed_path_is_refused_with_its_cause)
{
    assert_refused(MON_ERROR_CATALOG, bad_paths[_i]);
}

Suite *mon_test_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_arena("pattern", &tests);
    tcase_add_test(tests, a_path_is_split_at_its_placeholders);
    tcase_add_test(tests, a_sheet_path_has_neither_direction_nor_frame);
    tcase_add_test(tests, one_direction_needs_no_placeholder);
    ADD_TABLE_TEST(tests, a_malformed_path_is_refused_with_its_cause, bad_paths);
    return suite;
}
