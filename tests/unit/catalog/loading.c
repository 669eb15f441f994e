#include "loading.h"

#include "catalog/read/top.h"

static const mon_rule_schema drift = {
    .id = "drift",
    .severity = MON_ERROR,
    .limits = {{"limit", 2, 0, 100, 1}, {"area", 4, -9, 9, 2}, {"ratio", 0.5, 0, 1, 0}}};
static const mon_rule_schema plain = {.id = "plain", .severity = MON_WARNING};
static const mon_rule_schema *const rules[] = {[RULE_DRIFT] = &drift, [RULE_PLAIN] = &plain};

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
    assert_error(&error, kind, expected);
}
