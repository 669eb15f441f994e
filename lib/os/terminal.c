#include "os/terminal.h"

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
