#include "os/terminal.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "base/text.h"
#include "os/windows/console.h"
#include "os/windows/wide.h"

// Older consoles fail on a write of more than about 32000 units.
enum { MOST_UNITS = 8192 };

static struct {
    HANDLE handle; // NULL unless the stream is a console
    DWORD mode_before;
    bool takes_escapes;
} consoles[MON_STDERR + 1];

// Both streams may be one console, so the first one's mode is put back last.
static void restore_modes(void)
{
    for (int stream = MON_STDERR; stream >= MON_STDOUT; stream--)
        if (consoles[stream].handle)
            SetConsoleMode(consoles[stream].handle, consoles[stream].mode_before);
}

static BOOL WINAPI on_unhandled_event(DWORD event)
{
    (void)event;
    restore_modes();
    return FALSE;
}

void mon_console_prepare(void)
{
    for (int stream = MON_STDOUT; stream <= MON_STDERR; stream++) {
        _setmode(stream, _O_BINARY);
        HANDLE handle = (HANDLE)_get_osfhandle(stream);
        DWORD mode = 0;
        if (!GetConsoleMode(handle, &mode))
            continue;
        consoles[stream].handle = handle;
        consoles[stream].mode_before = mode;
        consoles[stream].takes_escapes = SetConsoleMode(
            handle, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    atexit(restore_modes);
    SetConsoleCtrlHandler(on_unhandled_event, TRUE);
}

bool mon_is_terminal(mon_stream stream)
{
    const char *type = mon_environment("TERM");
    return consoles[stream].takes_escapes && !(type && mon_text_equal(type, "dumb"));
}

static uv_env_item_t *variables;
static int variable_count;

static void read_variables(void)
{
    if (uv_os_environ(&variables, &variable_count) < 0)
        mon_allocated(NULL);
}

const char *mon_environment(const char *name)
{
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, read_variables);
    for (int i = 0; i < variable_count; i++)
        if (mon_text_equal_nocase(variables[i].name, name))
            return *variables[i].value ? variables[i].value : NULL;
    return NULL;
}

// As UTF-16, which needs no change to the console's code page.
static bool write_to_console(HANDLE console, mon_bytes text)
{
    mon_arena scratch = {0};
    const wchar_t *rest = mon_wide(&scratch, mon_arena_copy(&scratch, text.data, text.size));
    bool ok = true;
    while (ok && *rest) {
        DWORD count = (DWORD)wcsnlen(rest, MOST_UNITS);
        count += IS_LOW_SURROGATE(rest[count]);
        ok = WriteConsoleW(console, rest, count, &count, NULL) && count > 0;
        rest += ok ? count : 0;
    }
    mon_arena_free(&scratch);
    return ok;
}

bool mon_stream_write(mon_stream stream, mon_bytes text)
{
    FILE *file = stream == MON_STDOUT ? stdout : stderr;
    if (text.size && consoles[stream].handle)
        return fflush(file) == 0 && write_to_console(consoles[stream].handle, text);
    return (!text.size || fwrite(text.data, text.size, 1, file) == 1) && fflush(file) == 0;
}
