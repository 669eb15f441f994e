#include "base/wildcard.h"

#include <string.h>

// What follows the pattern's first item if that matches `c`, or NULL.
static const char *match_one(const char *pattern, unsigned char c)
{
    if (pattern[0] == '[') {
        bool is_negated = pattern[1] == '!' || pattern[1] == '^';
        const char *at = pattern + 1 + is_negated;
        const char *end = *at ? strchr(at + 1, ']') : NULL; // the first one is a member
        bool found = false;
        for (; end && at < end; at++) {
            unsigned char first = (unsigned char)*at;
            at += at[1] == '-' && at + 2 < end ? 2 : 0;
            found |= c >= first && c <= (unsigned char)*at;
        }
        if (end)
            return found != is_negated ? end + 1 : NULL;
    }
    if (pattern[0] == '?')
        return pattern + 1;
    pattern += pattern[0] == '\\';
    return (unsigned char)*pattern == c ? pattern + 1 : NULL;
}

bool mon_wildcard_matches(const char *pattern, const char *text)
{
    // Only the latest star ever needs to take more.
    const char *after_star = NULL, *taken = NULL;
    while (*text) {
        if (*pattern == '*') {
            after_star = ++pattern;
            taken = text;
            continue;
        }
        pattern = match_one(pattern, (unsigned char)*text++);
        if (!pattern && !after_star)
            return false;
        if (!pattern) {
            pattern = after_star;
            text = ++taken;
        }
    }
    return !pattern[strspn(pattern, "*")];
}
