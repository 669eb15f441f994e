#include "sections.h"

#include "command_line.h"
#include "validate/rule.h"

// Appends `text` as roff. Words in backquotes become bold, and a blank line starts a paragraph.
static void append_text(mon_buffer *page, const char *text)
{
    bool bold = false;
    for (const char *at = text; *at; at++) {
        if (*at == '\n' && at > text && at[-1] == '\n')
            mon_buffer_puts(page, ".PP");
        if (*at == '.' && (at == text || at[-1] == '\n'))
            mon_buffer_puts(page, "\\&");
        if (*at == '`') {
            bold = !bold;
            mon_buffer_puts(page, bold ? "\\fB" : "\\fR");
        } else if (*at == '-') {
            mon_buffer_puts(page, "\\-");
        } else if (*at == '\\') {
            mon_buffer_puts(page, "\\e");
        } else if (*at == '\'') {
            mon_buffer_puts(page, "\\(aq");
        } else {
            mon_buffer_append(page, at, 1);
        }
    }
}

static void append_between(mon_buffer *page, const char *before, const char *text,
                           const char *after)
{
    mon_buffer_puts(page, before);
    append_text(page, text);
    mon_buffer_puts(page, after);
}

static void append_option(mon_buffer *page, const cli_option *option)
{
    mon_buffer_puts(page, ".TP\n");
    if (option->letter)
        mon_buffer_printf(page, "\\fB\\-%c\\fR, ", option->letter);
    append_between(page, "\\fB\\-\\-", option->name, "\\fR");
    if (option->value)
        append_between(page, " \\fI", option->value, "\\fR");
    append_between(page, "\n", option->help, "\n");
}

static void append_command(mon_buffer *page, const cli_command *command)
{
    append_between(page, ".SS \"", command->name, "");
    if (command->operands)
        append_between(page, " ", command->operands, "");
    append_between(page, "\"\n", command->description, "\n");
    for (size_t i = 0; i < MON_COUNT_OF(command->aliases) && command->aliases[i]; i++)
        append_between(page, "Also called \\fB", command->aliases[i], "\\fR.\n");
    for (cli_option_id id = 0; id < OPTION_FIRST_COMMON; id++)
        if (command->options & OPTION_BIT(id))
            append_option(page, &cli_options[id]);
    append_between(page, ".PP\n.RS 4\n.EX\n", command->examples, "\n.EE\n.RE\n");
}

void mon_man_commands(mon_buffer *page)
{
    for (const cli_command *const *command = cli_commands; *command; command++)
        append_command(page, *command);
}

void mon_man_common_options(mon_buffer *page)
{
    for (cli_option_id id = OPTION_FIRST_COMMON; id < OPTION_COUNT; id++)
        append_option(page, &cli_options[id]);
}

void mon_man_rules(mon_buffer *page)
{
    for (mon_rule_id id = 0; id < MON_RULE_COUNT; id++) {
        append_between(page, ".TP\n.B ", mon_rules[id]->schema.id, "\n");
        append_between(page, "", mon_rules[id]->summary, "\n");
    }
}
