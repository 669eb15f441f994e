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

static void append_options(mon_buffer *script, unsigned long long own)
{
    for (cli_option_id id = 0; id < OPTION_COUNT; id++)
        if (id >= OPTION_FIRST_COMMON || own & OPTION_BIT(id))
            mon_buffer_printf(script, " --%s", cli_options[id].name);
}

// "[KIND [CLIP]]" gives KIND CLIP, "[ID] -o FILE" gives ID, and "ID|MODEL" gives ID_MODEL.
static void append_operands(mon_buffer *script, const char *usage)
{
    for (const char *at = usage; at && *at && *at != '-'; at++)
        if (!strchr("[]", *at))
            mon_buffer_append(script, *at == '|' ? "_" : at, 1);
}

static void append_formats(mon_buffer *script, mon_format_id first)
{
    for (mon_format_id id = first; id < MON_FORMAT_COUNT; id++)
        mon_buffer_printf(script, " %s", mon_formats[id].name);
}

// The words around the parts of a row, which are the same parts in every shell.
typedef struct {
    const char *row, *other_name, *end;
    const char *options, *operands, *formats; // of a command
    const char *option, *wanted, *choices;    // of an option
} dialect;

static const dialect bash = {
    .row = "    '",
    .other_name = "' | '",
    .end = "' ;;\n",
    .options = "') options='",
    .operands = "' operands=(",
    .formats = ") formats='",
    .option = "') option=",
    .wanted = " wanted=",
    .choices = " choices='",
};

static const dialect powershell = {
    .row = "        @{ Names = '",
    .other_name = "', '",
    .end = "' }\n",
    .options = "'; Options = '",
    .operands = "'; Operands = '",
    .formats = "'; Formats = '",
    .option = "'; Option = '",
    .wanted = "'; Wanted = '",
    .choices = "'; Choices = '",
};

static void append_command(mon_buffer *script, const dialect *shell, const cli_command *command)
{
    mon_buffer_printf(script, "%s%s", shell->row, command->name);
    for (size_t i = 0; i < MON_COUNT_OF(command->aliases) && command->aliases[i]; i++)
        mon_buffer_printf(script, "%s%s", shell->other_name, command->aliases[i]);
    mon_buffer_puts(script, shell->options);
    append_options(script, command->options);
    mon_buffer_puts(script, shell->operands);
    append_operands(script, command->operands);
    mon_buffer_puts(script, shell->formats);
    if (*command->name && !(command->options & OPTION_BIT(OPTION_REPORT)))
        mon_buffer_printf(script, "%s %s", mon_formats[MON_FORMAT_TEXT].name,
                          mon_formats[MON_FORMAT_JSON].name);
    mon_buffer_puts(script, shell->end);
}

static void append_commands(mon_buffer *script, const dialect *shell)
{
    for (const cli_command *const *command = cli_commands; *command; command++)
        append_command(script, shell, *command);
    append_command(script, shell, &(cli_command){.name = "", .operands = "COMMAND"});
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

static void append_valued_options(mon_buffer *script, const dialect *shell)
{
    for (cli_option_id id = 0; id < OPTION_COUNT; id++) {
        const cli_option *option = &cli_options[id];
        if (!option->value)
            continue;
        mon_buffer_printf(script, "%s--%s", shell->row, option->name);
        if (option->letter)
            mon_buffer_printf(script, "%s-%c", shell->other_name, option->letter);
        mon_buffer_printf(script, "%s%s%s%s%s", shell->option, option->name, shell->wanted,
                          option->value, shell->choices);
        append_choices(script, id);
        mon_buffer_puts(script, shell->end);
    }
}

void mon_completion_command_names(mon_buffer *script)
{
    for (const cli_command *const *command = cli_commands; *command; command++)
        append_words(script, &(*command)->name, 1);
}

void mon_bash_commands(mon_buffer *script)
{
    append_commands(script, &bash);
}

void mon_bash_options(mon_buffer *script)
{
    append_valued_options(script, &bash);
}

void mon_powershell_commands(mon_buffer *script)
{
    append_commands(script, &powershell);
}

void mon_powershell_options(mon_buffer *script)
{
    append_valued_options(script, &powershell);
}
