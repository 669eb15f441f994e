#include "os/shell.h"

#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "os/path.h"

#define PLAIN "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+./:"

const char *mon_shell_path(mon_arena *arena, const char *path)
{
    const char *word = mon_text_printable(arena, mon_path_from_system(arena, path));
    if (*word && !word[strspn(word, PLAIN)])
        return word;
    mon_shell_quotes quotes = mon_shell_quotes_for(word);
    mon_buffer text = {0};
    mon_buffer_puts(&text, quotes.outer);
    for (const char *c = word; *c; c++)
        if (*c == *quotes.outer)
            mon_buffer_puts(&text, quotes.inner);
        else
            mon_buffer_append(&text, c, 1);
    mon_buffer_puts(&text, quotes.outer);
    return mon_buffer_to_arena(arena, &text);
}
