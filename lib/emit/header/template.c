#include "emit/header/template.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"

static bool is_named(const char *own, const char *name, size_t length)
{
    return strncmp(own, name, length) == 0 && !own[length];
}

bool mon_condition_holds(const mon_condition *conditions, size_t count, const char *name)
{
    size_t i = 0;
    while (i < count && !is_named(conditions[i].name, name, strcspn(name, "\n")))
        i++;
    assert(i < count);
    return conditions[i].holds;
}

const char *mon_template_choose(mon_arena *arena, const char *template,
                                const mon_condition *conditions, size_t count)
{
    mon_buffer text = {0};
    bool keep = true;
    for (const char *part = template;;) {
        size_t length = strcspn(part, "@");
        mon_buffer_append(&text, part, keep ? length : 0);
        const char *line = part + length;
        if (!*line)
            return mon_buffer_to_arena(arena, &text);
        if (mon_text_starts_nocase(line, "@if "))
            keep = mon_condition_holds(conditions, count, line + strlen("@if "));
        else
            keep = !keep || mon_text_starts_nocase(line, "@end\n");
        part = line + strcspn(line, "\n") + 1;
    }
}

void mon_template_expand(const char *pattern, const mon_placeholder *placeholders, size_t count,
                         mon_buffer *text)
{
    for (const char *start = strstr(pattern, "${"); start; start = strstr(pattern, "${")) {
        const char *name = start + 2;
        size_t length = strcspn(name, "}");
        size_t i = 0;
        while (i < count && !is_named(placeholders[i].name, name, length))
            i++;
        assert(i < count);
        mon_buffer_append(text, pattern, (size_t)(start - pattern));
        mon_buffer_puts(text, placeholders[i].text);
        pattern = name + length + 1;
    }
    mon_buffer_puts(text, pattern);
}

const char *mon_template_enumerators(mon_arena *arena, const char *const *constants, size_t count)
{
    return mon_text_format(arena, "    %s,", mon_text_join(arena, constants, count, ",\n    "));
}
