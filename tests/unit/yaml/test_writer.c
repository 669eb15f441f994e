#include "base/text.h"
#include "texts.h"
#include "yaml/tree.h"
#include "yaml/writer.h"

static const char *written(cJSON *mapping, int indent)
{
    mon_buffer yaml = {0};
    mon_yaml_finish(mapping, indent, &yaml);
    return mon_buffer_to_arena(&arena, &yaml);
}

static const char *const spellings[][2] = {
    {"bat", "bat"},
    {"../art/1.png", "../art/1.png"},
    {"e1x", "e1x"},
    {"e1", "\"e1\""},
    {"No", "\"No\""},
    {"010", "\"010\""},
    {"", "\"\""},
    {"a: b", "\"a: b\""},
    {"---/a", "'---/a'"},
    {"\"\\\t\n\x01\xC2\x85", "\"\\\"\\\\\\t\\n\\x01\\N\""},
    {u8"\u00E9\uFEFF\U0001F479", u8"\"\u00E9\\uFEFF\\U0001F479\""},
};

START_TEST(text_has_quotes_if_any_reader_needs_them)
{
    cJSON *mapping = mon_json_new();
    mon_json_add_text(mapping, "a", spellings[_i][0]);
    ck_assert_str_eq(written(mapping, 0), mon_text_format(&arena, "a: %s\n", spellings[_i][1]));
}

START_TEST(typed_text_keeps_its_emoji)
{
    ck_assert_str_eq(mon_yaml_typed(&arena, u8"\"\U0001F479"), u8"\"\\\"\U0001F479\"");
}

START_TEST(each_item_has_a_line)
{
    cJSON *mapping = cJSON_Parse("{\"a\": {\"on\": [{\"b\": 1e-5, \"c\": [true]}, 10]},"
                                 "\"d\": [], \"f\": {}, \"g\": null}");
    ck_assert_str_eq(written(mapping, 1), " a:\n   \"on\":\n   - b: 0.00001\n     c:\n     - true\n"
                                          "   - 10\n d: []\n f: {}\n g:\n");
}

START_TEST(a_style_holds_for_all_that_is_inside)
{
    cJSON *mapping = cJSON_Parse("{\"a\": {\"y\": [\"n\"]}, \"b\": {\"c\": \"d\"}}");
    mon_yaml_styled(mapping->child, MON_YAML_ONE_LINE | MON_YAML_VERBATIM);
    mon_yaml_styled(mapping->child->next, MON_YAML_QUOTED);
    ck_assert_str_eq(written(mapping, 0), "a: {y: [n]}\nb:\n  c: \"d\"\n");
}

// With its line end, "a: {b: [...]}" is 11 characters longer than its word.
START_TEST(a_line_past_100_characters_is_broken_one_level_deep)
{
    const char *word = repeated("", "w", 89 + _i, "");
    cJSON *mapping = cJSON_Parse(mon_text_format(&arena, "{\"a\": {\"b\": [\"%s\"]}}", word));
    mon_yaml_styled(mapping->child, MON_YAML_ONE_LINE_IF_SHORT);
    ck_assert_str_eq(written(mapping, 0),
                     mon_text_format(&arena, _i ? "a:\n  b: [%s]\n" : "a: {b: [%s]}\n", word));
}

START_TEST(a_key_of_any_length_reads_back)
{
    const char *key = repeated("", "k", 2000, "");
    cJSON *mapping = mon_json_new();
    cJSON *inner = mon_json_add_object(mapping, key);
    mon_json_add_text(inner, key, "first");
    mon_json_add_text(inner, "two\nlines", "second");
    const mon_yaml *root = NULL;
    mon_error error;
    ck_assert(mon_yaml_parse(&arena, bytes_of(written(mapping, 0)), "a.yaml", &root, &error));
    ck_assert_str_eq(mon_yaml_get(mon_yaml_get(root, key), key)->text, "first");
    ck_assert_str_eq(mon_yaml_get(mon_yaml_get(root, key), "two\nlines")->text, "second");
}

Suite *mon_test_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_arena("yaml_writer", &tests);
    ADD_TABLE_TEST(tests, text_has_quotes_if_any_reader_needs_them, spellings);
    tcase_add_test(tests, typed_text_keeps_its_emoji);
    tcase_add_test(tests, each_item_has_a_line);
    tcase_add_test(tests, a_style_holds_for_all_that_is_inside);
    tcase_add_loop_test(tests, a_line_past_100_characters_is_broken_one_level_deep, 0, 2);
    tcase_add_test(tests, a_key_of_any_length_reads_back);
    return suite;
}
