#include "validate/formats/explanation.h"

#include <string.h>

#include "base/text.h"
#include "measure/stature.h"
#include "validate/formats/text.h"

enum { WIDTH = 80 };

static void append_wrapped(mon_buffer *text, const char *indent, const char *words)
{
    size_t column = 0;
    while (*words) {
        size_t length = strcspn(words, " ");
        if (column && column + 1 + length > WIDTH) {
            mon_buffer_puts(text, "\n");
            column = 0;
        }
        const char *gap = column ? " " : indent;
        mon_buffer_printf(text, "%s%.*s", gap, (int)length, words);
        column += strlen(gap) + length;
        words += length + strspn(words + length, " ");
    }
    mon_buffer_puts(text, "\n");
}

static void append_section(mon_buffer *text, const char *heading, const char *paragraph)
{
    mon_buffer_printf(text, "\n%s\n", heading);
    append_wrapped(text, "  ", paragraph);
}

static void append_limit(mon_buffer *text, const mon_limit_schema *limit, const mon_gauge *gauge)
{
    mon_arena scratch = {0};
    mon_measure measure = {.gauge = gauge, .limit = limit->standard};
    const char *scaling = mon_text_format(
        &scratch, " for a creature %d px tall, and more for a taller one", MON_STANDARD_STATURE_PX);
    append_wrapped(text, "  ",
                   mon_text_format(&scratch, "%s: %s %s%s", limit->key, gauge->name,
                                   mon_format_limit(&scratch, &measure),
                                   limit->scale_power ? scaling : ""));
    mon_arena_free(&scratch);
}

// The limits are comments because a written limit, even the default, no longer scales.
static void append_snippet(mon_buffer *text, const char *indent, const mon_rule *rule)
{
    const mon_rule_schema *schema = &rule->schema;
    mon_buffer_printf(text, "%srules:\n%s  %s:\n%s    severity: %s\n", indent, indent, schema->id,
                      indent, mon_severity_names[MON_MAX(schema->severity, MON_NOTE) - 1]);
    for (size_t i = 0; i < mon_rule_limit_count(&rule->schema); i++)
        mon_buffer_printf(text, "%s    # %s: %g  # %s is less strict\n", indent,
                          schema->limits[i].key, schema->limits[i].standard,
                          rule->gauges[i].bound == MON_AT_LEAST ? "lower" : "higher");
}

void mon_explain_as_text(mon_buffer *text, const mon_rule *rule)
{
    mon_buffer_printf(text, "%s\n", rule->schema.id);
    append_wrapped(text, "  ", rule->summary);
    append_section(text, "What it measures", rule->measures);
    append_section(text, "Why it matters", rule->matters);
    append_section(text, "How to mend it", rule->mending);
    mon_buffer_printf(text, "\nDefaults\n  severity: %s\n",
                      mon_severity_names[rule->schema.severity]);
    if (rule->schema.is_frame_fault)
        mon_buffer_puts(text, "  group: " MON_FRAME_FAULTS
                              ", whose severity applies unless you set one for this rule\n");
    for (size_t i = 0; i < mon_rule_limit_count(&rule->schema); i++)
        append_limit(text, &rule->schema.limits[i], &rule->gauges[i]);
    append_section(text, "How to relax it",
                   "Put this at the top level of the catalog. To relax the rule for only some art, "
                   "put it under a clip, a species or one clip of a species. The severities are "
                   "error, warning, note and off.");
    mon_buffer_puts(text, "\n");
    append_snippet(text, "    ", rule);
}

static void add_limit(cJSON *item, const mon_limit_schema *limit, const mon_gauge *gauge)
{
    static const char *const bounds[] = {
        [MON_AT_MOST] = "at-most", [MON_AT_LEAST] = "at-least", [MON_UNDER] = "under"};
    mon_json_add_text(item, "key", limit->key);
    mon_json_add_text(item, "name", gauge->name);
    mon_json_add_text(item, "bound", bounds[gauge->bound]);
    mon_json_add_number(item, "default", limit->standard);
    mon_json_add_text(item, "unit", *gauge->unit ? gauge->unit + strspn(gauge->unit, " ") : NULL);
    mon_json_add_bool(item, "scales", limit->scale_power > 0);
}

void mon_explain_as_json(cJSON *document, const mon_rule *rule)
{
    mon_json_add_text(document, "rule", rule->schema.id);
    mon_json_add_text(document, "summary", rule->summary);
    mon_json_add_text(document, "measures", rule->measures);
    mon_json_add_text(document, "matters", rule->matters);
    mon_json_add_text(document, "mending", rule->mending);
    mon_json_add_text(document, "severity", mon_severity_names[rule->schema.severity]);
    mon_json_add_text(document, "group", rule->schema.is_frame_fault ? MON_FRAME_FAULTS : NULL);
    cJSON *limits = mon_json_add_array(document, "limits");
    for (size_t i = 0; i < mon_rule_limit_count(&rule->schema); i++)
        add_limit(mon_json_add_object(limits, NULL), &rule->schema.limits[i], &rule->gauges[i]);
    mon_buffer snippet = {0};
    append_snippet(&snippet, "", rule);
    mon_json_add_text(document, "snippet", snippet.data);
    mon_buffer_free(&snippet);
}
