#include <fnmatch.h>

#include "base/memory.h"
#include "base/wildcard.h"
#include "suite.h"

START_TEST(patterns_match_as_in_the_c_library)
{
    static const char *const patterns[] = {
        "",      "*",      "a",     "a*",   "*b",   "a*b*c", "**a",  "?",   "a?c", "*.[0-9][0-9]",
        "[a-c]", "[!a-b]", "[^a]*", "[]a]", "[a-]", "[a",    "a\\*", "a\\", "*?b"};
    static const char *const texts[] = {"",     "a",      "b", "c", "ab", "abc", "abbcbc", "a.01",
                                        "a.1x", "a.b.12", "]", "-", "[a", "a*",  "a\\"};
    for (size_t p = 0; p < MON_COUNT_OF(patterns); p++)
        for (size_t t = 0; t < MON_COUNT_OF(texts); t++)
            ck_assert_msg(mon_wildcard_matches(patterns[p], texts[t]) ==
                              (fnmatch(patterns[p], texts[t], 0) == 0),
                          "`%s` on `%s`", patterns[p], texts[t]);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("wildcard");
    tcase_add_test(tests, patterns_match_as_in_the_c_library);
    Suite *suite = suite_create("wildcard");
    suite_add_tcase(suite, tests);
    return suite;
}
