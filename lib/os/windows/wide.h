// Windows' own calls take UTF-16, and the program's text is UTF-8. What is not valid becomes
// U+FFFD.
#ifndef MON_OS_WINDOWS_WIDE_H
#define MON_OS_WINDOWS_WIDE_H

#include <wchar.h>

#include "base/memory.h"

wchar_t *mon_wide(mon_arena *arena, const char *text);
char *mon_narrow(mon_arena *arena, const wchar_t *text);

#endif
