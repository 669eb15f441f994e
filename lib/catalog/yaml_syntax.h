// libyaml's failures, put in terms of the slip that most likely caused them. It says what its
// grammar expected, which is seldom what the writer needs to hear.
#ifndef MON_CATALOG_YAML_SYNTAX_H
#define MON_CATALOG_YAML_SYNTAX_H

#include <stdbool.h>

#include <yaml.h>

#include "base/buffer.h"
#include "base/error.h"

#define MON_HINT_BACKSLASH                                                                         \
    "in double quotes, a backslash starts an escape: use single quotes, or write '/'"
#define MON_HINT_BRACES "put a path that has placeholders in quotes: \"{kind}/{clip}.png\""
#define MON_HINT_HASH                                                                              \
    "put the colour in quotes, as in color_key: \"#ff00ff\": a bare # starts a comment"
#define MON_HINT_COLON "put a space after the colon, as in 'frames: 8'"

static inline mon_mark mon_yaml_mark(yaml_mark_t mark)
{
    return (mon_mark){(int)mark.line + 1, (int)mark.column + 1};
}

// Whether `text` starts like "frames:8", which YAML reads as one word.
bool mon_yaml_lacks_space(const char *text);

// Fills `error` from a parser that failed on `bytes`, and returns false.
bool mon_yaml_syntax_error(const yaml_parser_t *parser, mon_bytes bytes, const char *path,
                           mon_error *error);

#endif
