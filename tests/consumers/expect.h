// An assertion that NDEBUG cannot turn off, for C and C++.
#ifndef CONSUMERS_EXPECT_H
#define CONSUMERS_EXPECT_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)

static inline void expect(bool holds, const char *condition, const char *file, int line)
{
    if (!holds) {
        fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
        exit(EXIT_FAILURE);
    }
}

#endif
