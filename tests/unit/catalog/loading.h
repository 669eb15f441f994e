// Loading catalogs from text, against two made-up rules, and checking how they are refused.
#ifndef MON_TESTS_CATALOG_LOADING_H
#define MON_TESTS_CATALOG_LOADING_H

#include "catalog/catalog.h"
#include "suite.h"

// The required keys, one line each.
#define CLIPS "clips: {walk: {frames: 8}, hit: {frames: 4}}\n"
#define SOURCE "source: {path: \"art/{kind}/{clip}.png\"}\n"
#define SPECIES "species: {bat: {}}\n"
#define REQUIRED CLIPS SOURCE SPECIES

// `drift` is an error, with `limit` 2 (a length), `area` 4 and `ratio` 0.5. `plain` is a warning.
enum { RULE_DRIFT, RULE_PLAIN };

// A text, and what its error must say. `message` and `hint` are parts of the whole.
typedef struct {
    const char *text;
    int line, column;
    const char *message;
    const char *hint;
} refusal;

// Holds all that a test loads.
extern mon_arena arena;

// A suite whose one case, given in `tests`, frees the arena after each test.
Suite *suite_with_arena(const char *name, TCase **tests);

mon_catalog load_at(const char *path, const char *output_root, mon_bytes bytes);
mon_catalog load(const char *text);
void assert_refused(mon_error_kind kind, refusal expected);

// `before`, then `item` for each number under `count`, with that number for every '#', then
// `after`.
const char *repeated(const char *before, const char *item, int count, const char *after);
mon_bytes bytes_of(const char *text);

#define ADD_TABLE_TEST(tests, test, table) tcase_add_loop_test(tests, test, 0, MON_COUNT_OF(table))

#endif
