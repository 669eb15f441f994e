#include "help.h"

#include <string.h>

#include "base/text.h"
#include "command_line.h"

static void append_option(mon_buffer *text, const cli_option *option)
{
    mon_arena scratch = {0};
    const char *letter = option->letter ? mon_text_format(&scratch, "-%c,", option->letter) : "";
    const char *form =
        mon_text_format(&scratch, "--%s %s", option->name, option->value ? option->value : "");
    mon_buffer_printf(text, "  %-3s %-22s %s\n", letter, form, option->help);
    mon_arena_free(&scratch);
}

static void append_indented(mon_buffer *text, const char *lines)
{
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        mon_buffer_printf(text, "  %.*s\n", (int)length, lines);
        lines += length + (lines[length] == '\n');
    }
}

static void append_overview(mon_buffer *text)
{
    mon_buffer_puts(
        text, "Usage: monster-assets COMMAND [OPTIONS]\n\n"
              "Packs sprite sheets, validates the art, and writes a manifest and a C header.\n\n"
              "Commands:\n");
    for (const cli_command *const *command = cli_commands; *command; command++)
        mon_buffer_printf(text, "  %-10s %s\n", (*command)->name, (*command)->summary);
}

static void append_command(mon_buffer *text, const cli_command *command)
{
    mon_buffer_printf(text, "Usage: monster-assets %s %s%s[OPTIONS]\n\n%s\n", command->name,
                      command->operands ? command->operands : "", command->operands ? " " : "",
                      command->description);
    for (size_t i = 0; i < MON_COUNT_OF(command->aliases) && command->aliases[i]; i++)
        mon_buffer_printf(text, "%sAlso called %s.\n", i ? "" : "\n", command->aliases[i]);
    if (command->options)
        mon_buffer_puts(text, "\nOptions:\n");
    for (cli_option_id id = 0; id < OPTION_FIRST_COMMON; id++)
        if (command->options & OPTION_BIT(id))
            append_option(text, &cli_options[id]);
}

void cli_help(const cli_command *command, mon_buffer *text)
{
    if (command)
        append_command(text, command);
    else
        append_overview(text);
    mon_buffer_puts(text, "\nCommon options:\n");
    for (cli_option_id id = OPTION_FIRST_COMMON; id < OPTION_COUNT; id++)
        append_option(text, &cli_options[id]);
    mon_buffer_puts(text, "\nExamples:\n");
    append_indented(text, command
                              ? command->examples
                              : "monster-assets build --strict\nmonster-assets validate --help");
    mon_buffer_puts(text, "\nExit status: 0 fine, 1 findings, 2 the job could not be done.\n");
}
