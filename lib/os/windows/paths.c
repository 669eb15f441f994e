#include "os/system.h"

#include <string.h>

#include "base/text.h"
#include "os/windows/wide.h"

static bool is_small(char c)
{
    return c >= 'a' && c <= 'z';
}

static bool has_drive(const char *path)
{
    return (is_small(path[0]) || (path[0] >= 'A' && path[0] <= 'Z')) && path[1] == ':';
}

size_t mon_system_root_length(const char *path)
{
    if (has_drive(path))
        return path[2] == '/' ? 3 : 0;
    if (path[0] != '/' || path[1] != '/' || path[2] == '/' || !path[2])
        return path[0] == '/';
    size_t length = 2;
    for (int part = 0; part < 2; part++) {
        length += strcspn(path + length, "/");
        length += path[length] == '/';
    }
    return length;
}

static char *with_separator(mon_arena *arena, const char *path, char from, char to)
{
    char *copy = mon_text_copy(arena, path);
    for (char *at = strchr(copy, from); at; at = strchr(at, from))
        *at = to;
    return copy;
}

// "D:art" starts at a current folder that each drive has to itself.
static const char *from_folder_of_drive(mon_arena *arena, const char *path)
{
    const wchar_t *wide = mon_wide(arena, path);
    DWORD count = GetFullPathNameW(wide, 0, NULL, NULL);
    wchar_t *full = MON_NEW(arena, wchar_t, count + 1);
    return GetFullPathNameW(wide, count, full, NULL) ? mon_narrow(arena, full) : path;
}

const char *mon_system_path_in(mon_arena *arena, const char *path)
{
    if (!has_drive(path) && !strchr(path, '\\') && strncmp(path, "//?/", 4) != 0)
        return path;
    if (has_drive(path) && path[2] != '/' && path[2] != '\\')
        path = from_folder_of_drive(arena, path);
    char *ours = with_separator(arena, path, '\\', '/');
    if (mon_text_starts_nocase(ours, "//?/UNC/")) {
        ours += strlen("//?/UN");
        ours[0] = '/';
    } else if (mon_text_starts_nocase(ours, "//?/") && has_drive(ours + strlen("//?/"))) {
        ours += strlen("//?/");
    }
    if (has_drive(ours) && is_small(ours[0]))
        ours[0] = (char)(ours[0] - 'a' + 'A');
    return ours;
}

const char *mon_system_path_out(mon_arena *arena, const char *path)
{
    return with_separator(arena, path, '/', '\\');
}

bool mon_system_same_name(const char *a, size_t a_length, const char *b, size_t b_length)
{
    if (a_length == b_length && memcmp(a, b, a_length) == 0)
        return true;
    mon_arena scratch = {0};
    const wchar_t *first = mon_wide(&scratch, mon_arena_copy(&scratch, a, a_length));
    const wchar_t *second = mon_wide(&scratch, mon_arena_copy(&scratch, b, b_length));
    bool same = CompareStringOrdinal(first, -1, second, -1, TRUE) == CSTR_EQUAL;
    mon_arena_free(&scratch);
    return same;
}

// With any extension: "aux.png" is the device too.
static bool is_device(mon_arena *arena, const char *name)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    size_t length = strcspn(name, ".");
    while (length && name[length - 1] == ' ')
        length--;
    const char *stem = mon_arena_copy(arena, name, length);
    for (size_t i = 0; i < MON_COUNT_OF(devices); i++)
        if (mon_text_equal_nocase(stem, devices[i]))
            return true;
    return length == 4 && stem[3] >= '1' && stem[3] <= '9' &&
           (mon_text_starts_nocase(stem, "com") || mon_text_starts_nocase(stem, "lpt"));
}

// Windows would not refuse all of these. It would write to a device, to a hidden stream of another
// file, or to a shorter name.
static const char *name_fault(mon_arena *arena, const char *name)
{
    if (!*name || mon_text_equal(name, ".") || mon_text_equal(name, ".."))
        return NULL;
    for (const char *c = name; *c; c++) {
        if ((unsigned char)*c < ' ')
            return "Windows allows no control character in a name";
        if (strchr("<>:\"|?*", *c))
            return mon_text_format(arena, "Windows allows no `%c` in a name", *c);
    }
    if (strchr(". ", name[strlen(name) - 1]))
        return "Windows allows no dot or space at the end of a name";
    return is_device(arena, name)
               ? mon_text_format(arena, "Windows reserves the name `%s` for a device", name)
               : NULL;
}

const char *mon_system_path_fault(mon_arena *arena, const char *path)
{
    const char *fault = NULL;
    for (path += mon_system_root_length(path); *path && !fault;) {
        size_t length = strcspn(path, "/");
        fault = name_fault(arena, mon_arena_copy(arena, path, length));
        path += length + (path[length] == '/');
    }
    return fault;
}
