#include <string.h>

#include "texts.h"
#include "yaml/tree.h"

static mon_bytes file;

static const mon_yaml *parse(mon_bytes bytes)
{
    const mon_yaml *root = NULL;
    mon_error error = {0};
    file = bytes;
    ck_assert_msg(mon_yaml_parse(&arena, file, "a.yaml", &root, &error), "%s", error.message);
    return root;
}

static const char *spelling(const mon_yaml *node)
{
    return mon_arena_copy(&arena, (const char *)file.data + node->span.start,
                          node->span.end - node->span.start);
}

START_TEST(spans_count_the_bytes_of_a_bom_crlf_and_any_character)
{
    const mon_yaml *root = parse(bytes_of(u8"\uFEFFcaf\u00E9: \"\U0001F479\\n\"  # \u9B3C\r\n"
                                          u8"flow: {x: [1, \u00FC]}\r\n"
                                          "block:\r\n  - a\r\n  - b: c # why\r\n\r\n# next\r\n"
                                          "last: 1\r\n"));
    ck_assert_uint_eq(root->span.start, 3);
    ck_assert_uint_eq(root->span.end, file.size - 2);
    ck_assert_str_eq(spelling(root->keys[0]), u8"caf\u00E9");
    ck_assert_str_eq(spelling(root->values[0]), u8"\"\U0001F479\\n\"");
    ck_assert_str_eq(spelling(root->values[1]), u8"{x: [1, \u00FC]}");
    ck_assert_str_eq(spelling(root->values[1]->values[0]->values[1]), u8"\u00FC");
    ck_assert_str_eq(spelling(root->values[2]), "- a\r\n  - b: c");
    ck_assert_str_eq(spelling(root->values[2]->values[1]), "b: c");
    ck_assert_str_eq(spelling(root->values[3]), "1");
}

START_TEST(an_empty_value_lies_just_after_its_colon)
{
    const mon_yaml *root = parse(bytes_of("a:\n  b:  # none\nc: 1\n"));
    ck_assert_str_eq(spelling(root->values[0]), "b:");
    ck_assert_uint_eq(root->values[0]->values[0]->span.start, strlen("a:\n  b:"));
    ck_assert_str_eq(spelling(root->values[0]->values[0]), "");
}

START_TEST(an_alias_has_the_span_of_its_anchor)
{
    const mon_yaml *root = parse(bytes_of("a: &one [1]\nb:\n- *one\nc: 2\n"));
    ck_assert_str_eq(spelling(root->values[1]), "- *one");
    ck_assert_str_eq(spelling(root->values[1]->values[0]), "&one [1]");
}

START_TEST(json_has_spans_too)
{
    const mon_yaml *root = parse(bytes_of(u8"\uFEFF{\"\u00E9\":\r\n [1 , {}] }\r\n"));
    ck_assert_str_eq(spelling(root), u8"{\"\u00E9\":\r\n [1 , {}] }");
    ck_assert_str_eq(spelling(root->keys[0]), u8"\"\u00E9\"");
    ck_assert_str_eq(spelling(root->values[0]), "[1 , {}]");
}

START_TEST(utf16_has_two_bytes_a_unit_and_two_units_an_emoji)
{
    static const char saved[] = "\xFF\xFE[\0\x3D\xD8\x79\xDC,\0x\0]\0";
    const mon_yaml *root = parse((mon_bytes){saved, sizeof saved - 1});
    ck_assert_uint_eq(root->values[0]->span.start, 4);
    ck_assert_uint_eq(root->values[0]->span.end, 8);
    ck_assert_uint_eq(root->values[1]->span.start, 10);
    ck_assert_uint_eq(root->span.end, 14);
}

Suite *mon_test_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_arena("yaml_spans", &tests);
    tcase_add_test(tests, spans_count_the_bytes_of_a_bom_crlf_and_any_character);
    tcase_add_test(tests, an_empty_value_lies_just_after_its_colon);
    tcase_add_test(tests, an_alias_has_the_span_of_its_anchor);
    tcase_add_test(tests, json_has_spans_too);
    tcase_add_test(tests, utf16_has_two_bytes_a_unit_and_two_units_an_emoji);
    return suite;
}
