// For tests that read texts: an arena to hold the results, and a check of how a text is refused.
#ifndef MON_TESTS_TEXTS_H
#define MON_TESTS_TEXTS_H

#include "base/buffer.h"
#include "base/memory.h"
#include "suite.h"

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

void assert_error(const mon_error *error, mon_error_kind kind, refusal expected);

// `before`, then `item` for each number under `count`, with that number for every '#', then
// `after`.
const char *repeated(const char *before, const char *item, int count, const char *after);
mon_bytes bytes_of(const char *text);

#define ADD_TABLE_TEST(tests, test, table) tcase_add_loop_test(tests, test, 0, MON_COUNT_OF(table))

#endif
