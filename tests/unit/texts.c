#include "texts.h"

#include <string.h>

mon_arena arena;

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

void assert_error(const mon_error *error, mon_error_kind kind, refusal expected)
{
    ck_assert_msg(error->kind == kind && error->mark.line == expected.line &&
                      error->mark.column == expected.column &&
                      strstr(error->message, expected.message) &&
                      strstr(error->hint, expected.hint),
                  "wanted %d:%d: %s (%s), got %s %d:%d: %s (%s)", expected.line, expected.column,
                  expected.message, expected.hint, mon_error_kind_name(error->kind),
                  error->mark.line, error->mark.column, error->message, error->hint);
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
