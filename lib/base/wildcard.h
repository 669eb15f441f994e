// Patterns with `*`, `?`, `[a-z]`, `[!a-z]` and `\` before a plain character, byte by byte.
// Windows has no fnmatch().
#ifndef MON_BASE_WILDCARD_H
#define MON_BASE_WILDCARD_H

#include <stdbool.h>

bool mon_wildcard_matches(const char *pattern, const char *text);

#endif
