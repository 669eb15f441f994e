#include "validate/formats/text.h"

#include "base/text.h"

#define BOLD "\033[1m"
#define PLAIN "\033[0m"

static void append_styled(mon_buffer *text, const char *style, const char *words, bool color)
{
    mon_arena scratch = {0};
    mon_buffer_printf(text, "%s%s%s", color ? style : "", mon_text_printable(&scratch, words),
                      color && *style ? PLAIN : "");
    mon_arena_free(&scratch);
}

void mon_format_place(mon_buffer *text, const char *file, mon_mark mark, mon_severity severity,
                      bool color)
{
    static const char *const styles[MON_SEVERITY_COUNT] = {[MON_OFF] = "",
                                                           [MON_NOTE] = "\033[1;36m",
                                                           [MON_WARNING] = "\033[1;35m",
                                                           [MON_ERROR] = "\033[1;31m"};
    append_styled(text, BOLD, file, color);
    if (mark.line)
        mon_buffer_printf(text, ":%d:%d", mark.line, MON_MAX(1, mark.column));
    mon_buffer_puts(text, ": ");
    append_styled(text, styles[severity], mon_severity_names[severity], color);
    mon_buffer_puts(text, ": ");
}

void mon_format_hint(mon_buffer *text, const char *hint, bool color)
{
    append_styled(text, "\033[32m", "  hint: ", color);
    append_styled(text, "", hint, color);
    mon_buffer_puts(text, "\n");
}

const char *mon_format_limit(mon_arena *arena, const mon_measure *measure)
{
    static const char *const bounds[] = {
        [MON_AT_MOST] = "at most", [MON_AT_LEAST] = "at least", [MON_UNDER] = "under"};
    return mon_text_format(arena, "%s %g%s", bounds[measure->gauge->bound], measure->limit,
                           measure->gauge->unit);
}

static void append_source_place(mon_buffer *text, mon_source_place place)
{
    mon_buffer_printf(text, " (%dx%d px at x %d, y %d of the file", place.area.width,
                      place.area.height, place.area.x, place.area.y);
    if (place.frame_name)
        mon_buffer_printf(text, "'s frame `%s`", place.frame_name);
    mon_buffer_puts(text, ")");
}

const char *mon_format_statement(mon_arena *arena, const mon_finding *finding)
{
    mon_buffer text = {0};
    if (finding->asset) {
        mon_buffer_puts(&text, finding->asset->id);
        if (finding->direction != MON_DIRECTION_NONE)
            mon_buffer_printf(&text, ", direction %s", mon_direction_names[finding->direction]);
        if (finding->frame != MON_NO_FRAME)
            mon_buffer_printf(&text, ", frame %d", finding->frame);
        if (finding->place.area.width)
            append_source_place(&text, finding->place);
        mon_buffer_puts(&text, ": ");
    }
    mon_buffer_puts(&text, finding->message);
    const mon_measure *measure = &finding->measure;
    if (measure->gauge)
        mon_buffer_printf(&text, " (%s: %g%s; limit: %s)", measure->gauge->name, measure->value,
                          measure->gauge->unit, mon_format_limit(arena, measure));
    const char *statement = mon_text_copy(arena, text.data);
    mon_buffer_free(&text);
    return statement;
}

#define FIX_LEAD "fix: %s, or merge this into the catalog\n"

const char *mon_format_remedy(mon_arena *arena, const mon_finding *finding)
{
    mon_buffer text = {0};
    mon_buffer_puts(&text, mon_text_printable(arena, finding->hint));
    if (mon_fix_exists(&finding->fix)) {
        mon_buffer_printf(&text, "\n" FIX_LEAD,
                          mon_fix_advice(arena, &finding->fix, finding->asset));
        mon_fix_write(&finding->fix, finding->asset, "  ", &text);
        text.size--; // its last line's end
    }
    const char *remedy = mon_arena_copy(arena, text.data, text.size);
    mon_buffer_free(&text);
    return remedy;
}

void mon_format_finding(mon_buffer *text, const mon_finding *finding, bool color)
{
    mon_arena scratch = {0};
    mon_format_place(text, finding->file, finding->mark, finding->severity, color);
    append_styled(text, "", mon_format_statement(&scratch, finding), color);
    mon_buffer_printf(text, " [%s]\n", mon_rules[finding->rule]->schema.id);
    mon_format_hint(text, finding->hint, color);
    if (mon_fix_exists(&finding->fix)) {
        mon_buffer_printf(text, "  " FIX_LEAD,
                          mon_fix_advice(&scratch, &finding->fix, finding->asset));
        mon_fix_write(&finding->fix, finding->asset, "    ", text);
    }
    mon_arena_free(&scratch);
}

void mon_format_skips(mon_buffer *text, const mon_findings *findings)
{
    for (size_t i = 0; i < findings->skip_count; i++)
        mon_buffer_printf(text, "skipped %s: %s\n", mon_rules[findings->skips[i].rule]->schema.id,
                          findings->skips[i].reason);
}

void mon_format_accepted(mon_buffer *text, const mon_findings *findings, size_t most)
{
    mon_arena scratch = {0};
    for (size_t i = 0; i < MON_MIN(findings->accepted_count, most); i++) {
        const mon_finding *finding = findings->accepted[i];
        mon_buffer_printf(text, "accepted %s: %s%s%s\n", mon_rules[finding->rule]->schema.id,
                          mon_text_printable(&scratch, mon_format_statement(&scratch, finding)),
                          *finding->accepted_for ? "; reason: " : "",
                          mon_text_printable(&scratch, finding->accepted_for));
    }
    if (findings->accepted_count > most)
        mon_buffer_printf(text, "accepted %zu more; --verbose lists them all\n",
                          findings->accepted_count - most);
    mon_arena_free(&scratch);
}
