// Faults in YAML, put in terms of the slip that most likely caused them. libyaml says what its
// grammar expected, which is seldom what the writer needs to hear. Its words are passed on but
// never read, as a release may change them: a slip is told by where the parser stopped.
#ifndef MON_YAML_SYNTAX_H
#define MON_YAML_SYNTAX_H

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

// Refuses what must not reach the parser: a merge conflict, and a %TAG directive.
bool mon_yaml_check_lines(mon_bytes bytes, const char *path, mon_error *error);

// Refuses an unquoted scalar with a word processor's quotes or spaces in place of YAML's. It looks
// right in an editor, and as a path it would name another file.
bool mon_yaml_check_typing(const char *text, const char *path, mon_mark mark, mon_error *error);

// Fills `error` from a parser that failed on `bytes`, and returns false.
bool mon_yaml_syntax_error(const yaml_parser_t *parser, mon_bytes bytes, const char *path,
                           mon_error *error);

#endif
