#include "os/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "base/text.h"

bool mon_is_terminal(mon_stream stream)
{
    const char *type = mon_environment("TERM");
    return uv_guess_handle((uv_file)stream) == UV_TTY && !(type && mon_text_equal(type, "dumb"));
}

const char *mon_environment(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

bool mon_stream_write(mon_stream stream, mon_bytes text)
{
    FILE *file = stream == MON_STDOUT ? stdout : stderr;
    return (!text.size || fwrite(text.data, text.size, 1, file) == 1) && fflush(file) == 0;
}
