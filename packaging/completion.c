#include "sections.h"

#include <string.h>

#include "command_line.h"
#include "validate/formats/format.h"
#include "validate/rule.h"

static void append_words(mon_buffer *script, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        mon_buffer_printf(script, " %s", words[i]);
}

static void append_options(mon_buffer *script, unsigned long own)
{
    mon_buffer_puts(script, " options='");
    for (cli_option_id id = 0; id < OPTION_COUNT; id++)
        if (id >= OPTION_FIRST_COMMON || own & OPTION_BIT(id))
            mon_buffer_printf(script, " --%s", cli_options[id].name);
    mon_buffer_puts(script, "'");
}

// "[KIND [CLIP]]" gives KIND CLIP, "[ID] -o FILE" gives ID, and "ID|MODEL" gives ID_MODEL.
static void append_operands(mon_buffer *script, const char *usage)
{
    mon_buffer_puts(script, " operands=(");
    for (const char *at = usage; at && *at && *at != '-'; at++)
        if (!strchr("[]", *at))
            mon_buffer_append(script, *at == '|' ? "_" : at, 1);
    mon_buffer_puts(script, ")");
}

static void append_formats(mon_buffer *script, mon_format_id first)
{
    for (mon_format_id id = first; id < MON_FORMAT_COUNT; id++)
        mon_buffer_printf(script, " %s", mon_formats[id].name);
}

static void append_command(mon_buffer *script, const cli_command *command)
{
    mon_buffer_printf(script, "    %s", command->name);
    for (size_t i = 0; i < MON_COUNT_OF(command->aliases) && command->aliases[i]; i++)
        mon_buffer_printf(script, " | %s", command->aliases[i]);
    mon_buffer_puts(script, ")");
    append_options(script, command->options);
    append_operands(script, command->operands);
    if (!(command->options & OPTION_BIT(OPTION_REPORT)))
        mon_buffer_printf(script, " formats='%s %s'", mon_formats[MON_FORMAT_TEXT].name,
                          mon_formats[MON_FORMAT_JSON].name);
    mon_buffer_puts(script, " ;;\n");
}

void mon_completion_commands(mon_buffer *script)
{
    for (const cli_command *const *command = cli_commands; *command; command++)
        append_command(script, *command);
    mon_buffer_puts(script, "    '')");
    append_options(script, 0);
    mon_buffer_puts(script, " operands=(COMMAND) commands='");
    for (const cli_command *const *command = cli_commands; *command; command++)
        append_words(script, &(*command)->name, 1);
    mon_buffer_puts(script, "' ;;\n");
}

static void append_choices(mon_buffer *script, cli_option_id id)
{
    switch (id) {
    case OPTION_FORMAT:
        append_formats(script, MON_FORMAT_TEXT);
        break;
    case OPTION_REPORT_FORMAT:
        append_formats(script, MON_FORMAT_FIRST_DOCUMENT);
        break;
    case OPTION_COLOR:
        append_words(script, cli_color_names, COLOR_COUNT);
        break;
    case OPTION_MAP:
        append_words(script, cli_map_names, MAP_COUNT);
        break;
    case OPTION_DIRECTION:
        append_words(script, mon_direction_names, MON_DIRECTION_COUNT);
        break;
    case OPTION_EXPLAIN:
        for (mon_rule_id rule = 0; rule < MON_RULE_COUNT; rule++)
            append_words(script, &mon_rules[rule]->schema.id, 1);
        break;
    case OPTION_RULE:
        for (mon_rule_id rule = 0; rule < MON_RULE_COUNT; rule++)
            if (mon_rule_judges_art(mon_rules[rule]))
                append_words(script, &mon_rules[rule]->schema.id, 1);
        break;
    default:
        break;
    }
}

void mon_completion_options(mon_buffer *script)
{
    for (cli_option_id id = 0; id < OPTION_COUNT; id++) {
        const cli_option *option = &cli_options[id];
        if (!option->value)
            continue;
        mon_buffer_printf(script, "    --%s", option->name);
        if (option->letter)
            mon_buffer_printf(script, " | -%c", option->letter);
        mon_buffer_printf(script, ") option=%s wanted=%s choices='", option->name, option->value);
        append_choices(script, id);
        mon_buffer_puts(script, "' ;;\n");
    }
}
