// What a unit-test file gives the runner. Each test runs in a process of its own, with a new empty
// folder as its current directory, so it may write files by relative paths and leave them there.
#ifndef MON_TESTS_SUITE_H
#define MON_TESTS_SUITE_H

#include <check.h>

// Defined once by each test_<thing>.c. The runner frees the suite.
Suite *mon_test_suite(void);

#endif
