#include "base/text.h"
#include "emit/manifest.h"
#include "tiny.h"

#define WALK_ENTRY(indent)                                                                         \
    "id: bat_walk\n" indent "group: enemy\n" indent "kind: bat\n" indent                           \
    "animation: walk\n" indent "sheet: ../generated/sheets/bat_walk.png\n" indent                  \
    "layout: column\n" indent "frame_width: 8\n" indent "frame_height: 16\n" indent                \
    "pivot_x: 2\n" indent "pivot_y: 12\n" indent "directions: [s, w, \"n\", e]\n" indent           \
    "frames: 2\n" indent "fps: 3\n" indent "loop: true\n" indent                                   \
    "pixel_hash: \"00000000000000ab\"\n"

static const mon_pixel_hashes hashes[] = {{{0xAB}}, {{0x12}}};

static const char *manifest_of(const mon_catalog *catalog, mon_exported_files exported,
                               bool names_catalog)
{
    mon_buffer yaml = {0};
    mon_manifest_write(catalog, hashes, exported, names_catalog, &yaml);
    return mon_buffer_to_arena(&arena, &yaml);
}

START_TEST(each_asset_has_an_entry_in_the_order_of_the_catalog)
{
    mon_catalog catalog = load(TINY_CATALOG);
    const char *yaml = manifest_of(&catalog, (mon_exported_files){0}, false);
    assert_has(yaml, "\nversion: 1\nassets:\n- " WALK_ENTRY("  ") "- id: bat_hit\n");
    ck_assert(mon_text_ends_nocase(
        yaml, "  frames: 1\n  fps: 12.5\n  loop: false\n  pixel_hash: \"0000000000000012\"\n"));
}

START_TEST(the_catalog_and_exports_are_named_from_the_manifests_folder)
{
    mon_catalog catalog = load(TINY_CATALOG);
    mon_exported_file file = {"atlas/all.json", 0xF};
    const char *yaml = manifest_of(&catalog, (mon_exported_files){&file, 1}, true);
    assert_has(yaml, "version: 1\ncatalog: ../catalog.yaml\nassets:\n");
    assert_has(yaml, "\nexports:\n- file: ../atlas/all.json\n  hash: \"000000000000000f\"\n");
}

START_TEST(an_entry_has_the_geometry_of_its_own_asset)
{
    mon_catalog catalog = load(TINY_CATALOG);
    mon_asset assets[] = {catalog.assets[0], catalog.assets[1]};
    assets[1].geometry = (mon_geometry){{30, 40}, {15, 39}, {1, {MON_SE}}};
    assets[1].layout = MON_LAYOUT_ROW;
    catalog.assets = assets;
    const char *yaml = manifest_of(&catalog, (mon_exported_files){0}, false);
    assert_has(yaml, WALK_ENTRY("  "));
    assert_has(yaml, "  layout: row\n  frame_width: 30\n  frame_height: 40\n  pivot_x: 15\n"
                     "  pivot_y: 39\n  directions: [se]\n");
}

// A line that replaces its like in the entry, and the difference that it makes, if any.
static const struct {
    const char *line, *key, *found, *wanted;
} edits[] = {
    {"fps: 3.0", NULL, NULL, NULL},
    {"loop: TRUE", NULL, NULL, NULL},
    {"pixel_hash: 00000000000000AB", NULL, NULL, NULL},
    {"fps: 3x", "fps", "3x", "3"},
    {"kind: Bat", "kind", "Bat", "bat"},
    {"loop: [true]", "loop", "[true]", "true"},
    {"frames:", "frames", "null", "2"},
    {"directions: [s, w, n]", "directions", "[s, w, n]", "[s, w, n, e]"},
    {"directions: [s, w, n, e, s]", "directions", "[s, w, n, e, s]", "[s, w, n, e]"},
    {"directions: [s, e, n, w]", "directions", "[s, e, n, w]", "[s, w, n, e]"},
    {"pixel_hash: 1", "pixel_hash", "1", "00000000000000ab"},
};

START_TEST(an_entry_is_compared_by_value)
{
    mon_catalog catalog = load(TINY_CATALOG);
    const char *text = mon_text_format(&arena, "%s\n<<:\n  " WALK_ENTRY("  "), edits[_i].line);
    const mon_yaml *entry = NULL;
    mon_error error;
    ck_assert(mon_yaml_parse(&arena, bytes_of(text), "entry.yaml", &entry, &error));
    mon_manifest_difference *found = NULL;
    size_t count = mon_manifest_compare(&arena, &catalog, catalog.assets, hashes, entry, &found);
    ck_assert_uint_eq(count, edits[_i].key != NULL);
    if (count) {
        ck_assert_str_eq(found->key, edits[_i].key);
        ck_assert_str_eq(found->found, edits[_i].found);
        ck_assert_str_eq(found->wanted, edits[_i].wanted);
        ck_assert_int_eq(found->mark.line, 1);
    }
}

Suite *mon_test_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_arena("manifest", &tests);
    tcase_add_test(tests, each_asset_has_an_entry_in_the_order_of_the_catalog);
    tcase_add_test(tests, the_catalog_and_exports_are_named_from_the_manifests_folder);
    tcase_add_test(tests, an_entry_has_the_geometry_of_its_own_asset);
    ADD_TABLE_TEST(tests, an_entry_is_compared_by_value, edits);
    return suite;
}
