#include "validate/formats/github.h"

#include <string.h>

#include "base/text.h"
#include "validate/formats/text.h"

#define SPECIAL_IN_MESSAGE "%\r\n"
#define SPECIAL_IN_PROPERTY "%\r\n:,"

// The runner decodes only the `special` characters, so other controls are spelled out.
static void append_escaped(mon_buffer *text, const char *words, const char *special)
{
    mon_arena scratch = {0};
    while (*words) {
        size_t length = strcspn(words, special);
        mon_buffer_puts(text,
                        mon_text_printable(&scratch, mon_arena_copy(&scratch, words, length)));
        words += length;
        if (*words)
            mon_buffer_printf(text, "%%%02X", (unsigned)*words++);
    }
    mon_arena_free(&scratch);
}

static void annotate(mon_buffer *text, mon_arena *arena, mon_remark remark)
{
    mon_buffer_printf(text, "::%s ",
                      remark.severity == MON_NOTE ? "notice" : mon_severity_names[remark.severity]);
    if (remark.path) {
        mon_buffer_puts(text, "file=");
        append_escaped(text, remark.path, SPECIAL_IN_PROPERTY);
        if (remark.mark.line)
            mon_buffer_printf(text, ",line=%d,col=%d", remark.mark.line,
                              MON_MAX(1, remark.mark.column));
        mon_buffer_puts(text, ",");
    }
    mon_buffer_printf(text, "title=monster-assets (%s)::", remark.name);
    // The log shows the message without its properties.
    append_escaped(text, mon_remark_placed(arena, &remark), SPECIAL_IN_MESSAGE);
    mon_buffer_puts(text, "\n");
}

void mon_format_github(mon_buffer *text, const mon_outcome *outcome)
{
    const mon_findings *findings = &outcome->findings;
    mon_arena scratch = {0};
    if (outcome->failure)
        annotate(text, &scratch, mon_remark_on_failure(&scratch, outcome));
    // GitHub shows only the first few annotations.
    for (mon_severity severity = MON_ERROR; severity > MON_OFF; severity--)
        for (size_t i = 0; i < findings->count; i++)
            if (findings->items[i]->severity == severity)
                annotate(text, &scratch,
                         mon_remark_on_finding(&scratch, outcome, findings->items[i]));
    mon_format_skips(text, findings);
    mon_arena_free(&scratch);
}

// The runner obeys "::" after any Unicode white space at the start of a line, and the older "##["
// anywhere in a line that is not a command already.
void mon_github_defuse(mon_buffer *log)
{
    mon_buffer safe = {0};
    bool at_start = true;
    for (size_t i = 0; i < log->size; i++) {
        const char *c = log->data + i;
        if ((at_start && strncmp(c, "::", 2) == 0) || strncmp(c, "##[", 3) == 0)
            mon_buffer_printf(&safe, "\\x%02x", (unsigned)*c);
        else
            mon_buffer_append(&safe, c, 1);
        at_start = *c == '\n' || (at_start && (*c <= ' ' || *c > '~'));
    }
    mon_buffer_free(log);
    *log = safe;
}
