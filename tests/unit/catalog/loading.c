#include "loading.h"

#include <string.h>

mon_arena arena;

static const mon_rule_schema drift = {
    .id = "drift",
    .severity = MON_ERROR,
    .limits = {{"limit", 2, 0, 100, 1}, {"area", 4, -9, 9, 2}, {"ratio", 0.5, 0, 1, 0}}};
static const mon_rule_schema plain = {.id = "plain", .severity = MON_WARNING};
static const mon_rule_schema *const rules[] = {[RULE_DRIFT] = &drift, [RULE_PLAIN] = &plain};

static void free_arena(void)
{
    mon_arena_free(&arena);
}

Suite *suite_with_arena(const char *name, TCase **tests)
{
    Suite *suite = suite_create(name);
    *tests = tcase_create(name);
    tcase_add_checked_fixture(*tests, NULL, free_arena);
    tcase_set_timeout(*tests, 120);
    suite_add_tcase(suite, *tests);
    return suite;
}

mon_bytes bytes_of(const char *text)
{
    return (mon_bytes){text, strlen(text)};
}

mon_catalog load_at(const char *path, const char *output_root, mon_bytes bytes)
{
    mon_catalog_options options = {
        .output.root = output_root, .rules = rules, .rule_count = MON_COUNT_OF(rules)};
    mon_catalog catalog;
    mon_error error = {0};
    bool ok = mon_catalog_parse(&arena, bytes, path, &options, &catalog, &error);
    ck_assert_msg(ok, "%d:%d: %s", error.mark.line, error.mark.column, error.message);
    return catalog;
}

mon_catalog load(const char *text)
{
    return load_at("catalog.yaml", NULL, bytes_of(text));
}

void assert_refused(mon_error_kind kind, refusal expected)
{
    mon_catalog_options options = {.rules = rules, .rule_count = MON_COUNT_OF(rules)};
    mon_catalog catalog;
    mon_error error = {0};
    ck_assert_msg(!mon_catalog_parse(&arena, bytes_of(expected.text), "catalog.yaml", &options,
                                     &catalog, &error),
                  "accepted: %.300s", expected.text);
    ck_assert_str_eq(error.file, "catalog.yaml");
    ck_assert_msg(error.kind == kind && error.mark.line == expected.line &&
                      error.mark.column == expected.column &&
                      strstr(error.message, expected.message) && strstr(error.hint, expected.hint),
                  "wanted %d:%d: %s (%s), got %s %d:%d: %s (%s)", expected.line, expected.column,
                  expected.message, expected.hint, mon_error_kind_name(error.kind), error.mark.line,
                  error.mark.column, error.message, error.hint);
}

const char *repeated(const char *before, const char *item, int count, const char *after)
{
    mon_buffer text = {0};
    mon_buffer_puts(&text, before);
    for (int i = 0; i < count; i++) {
        for (const char *at = item; *at; at++) {
            if (*at == '#')
                mon_buffer_printf(&text, "%d", i);
            else
                mon_buffer_append(&text, at, 1);
        }
    }
    mon_buffer_puts(&text, after);
    const char *result = mon_arena_copy(&arena, text.data, text.size);
    mon_buffer_free(&text);
    return result;
}
