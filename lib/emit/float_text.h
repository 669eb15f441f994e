// Numbers for C and Godot, which both read a number with no decimal point as an integer.
#ifndef MON_EMIT_FLOAT_TEXT_H
#define MON_EMIT_FLOAT_TEXT_H

#include <string.h>

#include "base/text.h"

// `value` to `digits` significant digits, such as "12.0" or "0.125".
static inline const char *mon_float_text(mon_arena *arena, double value, int digits)
{
    // Adding 0 turns -0 into 0.
    const char *text = mon_text_format(arena, "%.*g", digits, value + 0);
    return strpbrk(text, ".e") ? text : mon_text_format(arena, "%s.0", text);
}

#endif
