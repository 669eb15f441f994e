// The fixed text of a generated header. A placeholder in it is "${name}". The lines "@if name",
// "@else" and "@end" choose among the lines between them, and do not nest.
#ifndef MON_EMIT_HEADER_TEMPLATE_H
#define MON_EMIT_HEADER_TEMPLATE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/memory.h"

typedef struct {
    const char *name;
    bool holds;
} mon_condition;

typedef struct {
    const char *name;
    const char *text;
} mon_placeholder;

// `name` ends at a line break, if it has one. It is among the conditions.
bool mon_condition_holds(const mon_condition *conditions, size_t count, const char *name);

// The template without its "@" lines, and without the parts that they leave out.
const char *mon_template_choose(mon_arena *arena, const char *template,
                                const mon_condition *conditions, size_t count);

// Appends `pattern` to `text`, with each placeholder replaced by what the first of that name holds.
void mon_template_expand(const char *pattern, const mon_placeholder *placeholders, size_t count,
                         mon_buffer *text);

// The lines of an enum, each with its comma.
const char *mon_template_enumerators(mon_arena *arena, const char *const *constants, size_t count);

#endif
