#include <stdio.h>

#include "texts.h"
#include "yaml/tree.h"

static const mon_yaml *parse(mon_bytes bytes)
{
    const mon_yaml *root = NULL;
    mon_error error = {0};
    bool ok = mon_yaml_parse(&arena, bytes, "a.yaml", &root, &error);
    ck_assert_msg(ok, "%s", error.message);
    return root;
}

static const mon_yaml *parse_text(const char *text)
{
    return parse(bytes_of(text));
}

static mon_bytes as_utf16(const char *ascii, bool big_endian)
{
    size_t length = bytes_of(ascii).size;
    unsigned char *units = MON_NEW(&arena, unsigned char, 2 * (length + 1));
    units[big_endian] = 0xFF;
    units[!big_endian] = 0xFE;
    for (size_t i = 0; i < length; i++)
        units[2 * (i + 1) + big_endian] = (unsigned char)ascii[i];
    return (mon_bytes){units, 2 * (length + 1)};
}

START_TEST(scalars_stay_text_and_only_plain_nulls_are_null)
{
    const mon_yaml *list = parse_text("[off, 010, ~, null, 'null', '', !!str null]");
    ck_assert_uint_eq(list->count, 7);
    ck_assert_str_eq(list->values[0]->text, "off");
    ck_assert_str_eq(list->values[1]->text, "010");
    for (size_t i = 0; i < list->count; i++)
        ck_assert_int_eq(list->values[i]->type, i == 2 || i == 3 ? MON_YAML_NULL : MON_YAML_SCALAR);
}

START_TEST(an_empty_document_is_a_null)
{
    ck_assert_int_eq(parse((mon_bytes){0})->type, MON_YAML_NULL);
    ck_assert_int_eq(parse_text("# nothing\n")->type, MON_YAML_NULL);
    ck_assert_ptr_null(mon_yaml_get(parse_text("---\n...\n"), "a"));
}

START_TEST(every_way_of_saving_gives_the_same_tree)
{
    const mon_bytes files[] = {
        bytes_of("a:\n  b: c\n"),
        bytes_of("a:\r\n  b: c\r\n"),
        bytes_of("a:\r  b: c"),
        bytes_of("\xEF\xBB\xBF"
                 "a:\r\n  b: c\r\n"),
        as_utf16("a:\r\n  b: c\r\n", false),
        as_utf16("a:\n  b: c\n", true),
    };
    for (size_t i = 0; i < MON_COUNT_OF(files); i++) {
        const mon_yaml *value = mon_yaml_get(mon_yaml_get(parse(files[i]), "a"), "b");
        ck_assert_ptr_nonnull(value);
        ck_assert_str_eq(value->text, "c");
        ck_assert_int_eq(value->mark.line, 2);
        ck_assert_int_eq(value->mark.column, 6);
    }
}

START_TEST(a_utf16_file_gets_the_same_hints)
{
    const mon_yaml *root = NULL;
    mon_error error;
    ck_assert(!mon_yaml_parse(&arena, as_utf16("a:\r\n\tb: c\r\n", false), "a", &root, &error));
    ck_assert_str_eq(error.hint, "indent with spaces: YAML does not allow tabs there");
}

START_TEST(an_alias_shares_the_latest_node_of_its_name)
{
    const mon_yaml *list = parse_text("[&a x, *a, &a [y], *a]");
    ck_assert_ptr_eq(list->values[1], list->values[0]);
    ck_assert_ptr_eq(list->values[3], list->values[2]);
}

START_TEST(own_keys_beat_merged_ones_and_earlier_merges_beat_later)
{
    const mon_yaml *root = parse_text("p: &p {a: p, b: p}\n"
                                      "q: &q {b: q, c: q}\n"
                                      "r: {<<: [*p, *q], a: r}\n");
    const mon_yaml *merged = mon_yaml_get(root, "r");
    ck_assert_uint_eq(merged->count, 3);
    ck_assert_str_eq(mon_yaml_get(merged, "a")->text, "r");
    ck_assert_str_eq(mon_yaml_get(merged, "b")->text, "p");
    ck_assert_str_eq(mon_yaml_get(merged, "c")->text, "q");
}

START_TEST(a_quoted_merge_key_is_an_ordinary_key)
{
    ck_assert_str_eq(mon_yaml_get(parse_text("'<<': x"), "<<")->text, "x");
}

START_TEST(a_file_is_loaded_or_reported_missing)
{
    const mon_yaml *root = NULL;
    mon_error error;
    ck_assert(!mon_yaml_load(&arena, "a.yaml", &root, &error));
    ck_assert_int_eq(error.kind, MON_ERROR_MISSING);

    FILE *file = fopen("a.yaml", "w");
    ck_assert_ptr_nonnull(file);
    fputs("a: b\n", file);
    fclose(file);
    ck_assert(mon_yaml_load(&arena, "a.yaml", &root, &error));
    ck_assert_str_eq(mon_yaml_get(root, "a")->text, "b");
}

static void assert_refused(mon_error_kind kind, refusal expected)
{
    const mon_yaml *root = NULL;
    mon_error error = {0};
    ck_assert_msg(!mon_yaml_parse(&arena, bytes_of(expected.text), "a.yaml", &root, &error),
                  "accepted: %.300s", expected.text);
    ck_assert_str_eq(error.file, "a.yaml");
    assert_error(&error, kind, expected);
}

static const refusal slips[] = {
    {"a: 1\nb: 2\na: 3\n", 3, 1, "repeated key 'a', first given on line 1", ""},
    {"a: {b: 1}\na: {c: 2}\n", 2, 1, "repeated key 'a'", "into the first, on line 1"},
    {"a: &a {}\nb:\n  <<: *a\n  <<: *a\n", 4, 3, "repeated key '<<'", "[*one, *other]"},
    {"a: {<<: 3}\n", 1, 5, "'<<' takes a mapping", ""},
    {"a: *b\n", 1, 4, "'*b' has no anchor", "'&b'"},
    {"a: &a [*a]\n", 1, 8, "'*a' is cyclic", ""},
    {"a: &a {<<: *a}\n", 1, 12, "'*a' is cyclic", ""},
    {"[a]: 1\n", 1, 1, "a key must be a word", ""},
    {"a: 1\n---\nb: 2\n", 2, 1, "second document", "'---'"},
    {"a: \"x\\0y\"\n", 1, 4, "NUL", "backslash"},
    {"a:\n\tb: 1\n", 2, 1, "not valid YAML", "tabs"},
    {"a:\n  b: 1\n\tc: 2\n", 3, 1, "not valid YAML", "tabs"},
    {"path: {kind}/{clip}.png\n", 1, 13, "not valid YAML", "in quotes"},
    {"a: {path: art/{kind}.png}\n", 1, 15, "not valid YAML", "in quotes"},
    {"a:\n  frames:8\n  fps: 10\n", 3, 6, "not valid YAML", "on line 2, put a space"},
    {"a:\n  fps: 10\n  frames:8\n\nb: 1\n", 3, 3, "not valid YAML", "put a space"},
    {"a: \"art\\wolf.png\"\n", 1, 8, "not valid YAML", "backslash"},
    {"a: \"C:\\Users\"\n", 1, 9, "not valid YAML", "backslash"},
    {"a: \"\\ud83d\\udc79\"\n", 1, 7, "not valid YAML", "emoji as itself"},
    {"a: \"x\nb: 1\n", 3, 1, "not valid YAML", "quote that opens on line 1"},
    {"a: {b: 1\nc: 2\n", 2, 2, "not valid YAML", "closing bracket from line 1"},
    {"a: 1\n<<<<<<< HEAD\nb: 2\n", 2, 1, "merge conflict", "remove"},
    {"a:\xC2\xA0x\n\nb: 2\n", 1, 1, "no-break", "line 1, replace the special spaces"},
    {"a: 1\nb:\xC2\xA0x\nc: 2\n", 2, 1, "not valid YAML", "line 2, replace the no-break spaces"},
    {"# a\n%TAG ! b\n---\n", 2, 1, "%TAG", "remove"},
    {"```yaml\na: 1\n```\n", 1, 1, "not valid YAML", "Markdown"},
    {"a:\n    b: 1\n  c: 2\n", 3, 3, "not valid YAML", "indented"},
    {"a: 1\r\n# \xC3\xA9 \xFC\r\n", 2, 5, "not valid text", "UTF-8"},
};

START_TEST(a_slip_is_placed_and_explained)
{
    assert_refused(MON_ERROR_SYNTAX, slips[_i]);
}

static const char *nested(const char *before, int depth, const char *inside)
{
    return repeated(repeated(before, "[", depth, inside), "]", depth, "");
}

START_TEST(nesting_stops_at_64)
{
    ck_assert_uint_eq(parse_text(nested("", 64, "x"))->count, 1);
    assert_refused(MON_ERROR_LIMIT, (refusal){nested("", 65, "x"), 1, 65, "64 levels", ""});
    assert_refused(MON_ERROR_LIMIT, (refusal){nested("", 1000000, ""), 1, 65, "64 levels", ""});
}

START_TEST(nesting_counts_through_aliases)
{
    const char *anchor = repeated(nested("a: &a ", 40, ""), "", 0, "\nb: ");
    ck_assert_uint_eq(parse_text(nested(anchor, 23, "*a"))->count, 2);
    assert_refused(MON_ERROR_LIMIT, (refusal){nested(anchor, 24, "*a"), 2, 28, "64 levels", ""});
}

START_TEST(nodes_stop_at_a_million_with_aliases_expanded)
{
    // The outer list, 999 lists of 1000 nodes, and 999 scalars.
    const char *text = repeated(repeated("[&a [", "x,", 999, "],"), "*a,", 998, "");
    text = repeated(text, "x,", 999, "\n");
    ck_assert_uint_eq(parse_text(repeated(text, "]", 1, ""))->count, 1998);
    assert_refused(MON_ERROR_LIMIT,
                   (refusal){repeated(text, "x]", 1, ""), 2, 1, "1000000 nodes", "aliases"});
}

START_TEST(aliases_cannot_multiply_a_long_text_without_end)
{
    const char *text = repeated(repeated("- &a ", "x", 1 << 20, "\n"), "- *a\n", 64, "");
    assert_refused(MON_ERROR_LIMIT, (refusal){text, 65, 3, "64 MiB of text", ""});
}

START_TEST(a_file_stops_at_16_mib)
{
    const char *text = repeated("", "       \n", 2 << 20, "");
    ck_assert_int_eq(parse_text(text)->type, MON_YAML_NULL);
    assert_refused(MON_ERROR_LIMIT, (refusal){repeated(text, " ", 1, ""), 0, 0, "16 MiB", ""});
}

START_TEST(a_very_large_mapping_can_be_merged)
{
    const mon_yaml *root = parse_text(repeated("a: &a\n", "  k#: &v# 1\n", 100000, "b: {<<: *a}"));
    ck_assert_uint_eq(mon_yaml_get(root, "b")->count, 100000);
}

Suite *mon_test_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_arena("yaml_tree", &tests);
    tcase_add_test(tests, scalars_stay_text_and_only_plain_nulls_are_null);
    tcase_add_test(tests, an_empty_document_is_a_null);
    tcase_add_test(tests, every_way_of_saving_gives_the_same_tree);
    tcase_add_test(tests, a_utf16_file_gets_the_same_hints);
    tcase_add_test(tests, an_alias_shares_the_latest_node_of_its_name);
    tcase_add_test(tests, own_keys_beat_merged_ones_and_earlier_merges_beat_later);
    tcase_add_test(tests, a_quoted_merge_key_is_an_ordinary_key);
    tcase_add_test(tests, a_file_is_loaded_or_reported_missing);
    ADD_TABLE_TEST(tests, a_slip_is_placed_and_explained, slips);
    tcase_add_test(tests, nesting_stops_at_64);
    tcase_add_test(tests, nesting_counts_through_aliases);
    tcase_add_test(tests, nodes_stop_at_a_million_with_aliases_expanded);
    tcase_add_test(tests, aliases_cannot_multiply_a_long_text_without_end);
    tcase_add_test(tests, a_file_stops_at_16_mib);
    tcase_add_test(tests, a_very_large_mapping_can_be_merged);
    return suite;
}
