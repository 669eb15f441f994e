#include "os/file_name.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "base/text.h"
#include "os/path.h"

static bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

// NULL if `name` is not UTF-8.
static const char *fold_unicode(mon_arena *arena, const char *name)
{
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_ssize_t length =
        utf8proc_map((const utf8proc_uint8_t *)name, 0, &mapped,
                     UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
    if (length == UTF8PROC_ERROR_INVALIDUTF8)
        return NULL;
    const char *folded = mon_text_copy(arena, mon_allocated(mapped));
    free(mapped);
    return folded;
}

const char *mon_file_name_fold(mon_arena *arena, const char *name)
{
    const char *folded = mon_text_is_ascii(name) ? NULL : fold_unicode(arena, name);
    if (folded)
        return folded;
    const char *capital = name;
    while (*capital && !is_capital(*capital))
        capital++;
    if (!*capital)
        return name;
    char *lower = mon_text_copy(arena, name);
    for (char *c = lower; *c; c++)
        *c = (char)(is_capital(*c) ? *c - 'A' + 'a' : *c);
    return lower;
}

bool mon_file_names_alike(const char *a, const char *b)
{
    if (mon_text_is_ascii(a) && mon_text_is_ascii(b))
        return mon_text_equal_nocase(a, b);
    mon_arena scratch = {0};
    bool alike = mon_text_equal(mon_file_name_fold(&scratch, a), mon_file_name_fold(&scratch, b));
    mon_arena_free(&scratch);
    return alike;
}

bool mon_paths_alike(mon_arena *arena, const char *a, const char *b)
{
    return mon_file_names_alike(mon_path_resolve(arena, a), mon_path_resolve(arena, b));
}

bool mon_file_name_is_litter(const char *name)
{
    static const char *const litter[] = {"Thumbs.db", "desktop.ini", ".DS_Store", "__MACOSX"};
    for (size_t i = 0; i < MON_COUNT_OF(litter); i++)
        if (mon_text_equal_nocase(name, litter[i]))
            return true;
    return name[0] == '.' && name[1] == '_';
}
