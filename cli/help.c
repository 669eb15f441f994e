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
              "Packs sprite sheets, checks the art for faults, and writes a manifest and a C\n"
              "header for your game. A file called catalog.yaml says what to pack.\n\n"
              "To start, run `monster-assets init` for an example project, or\n"
              "`monster-assets init --from ART_DIR` for your own art. Then run\n"
              "`monster-assets build`.\n\n"
              "Commands:\n");
    for (const cli_command *const *command = cli_commands; *command; command++)
        mon_buffer_printf(text, "  %-10s %s\n", (*command)->name, (*command)->summary);
}

// Defines the words of a usage line that a newcomer cannot guess.
static void append_operands(mon_buffer *text, const char *operands)
{
    static const char *const meanings[][2] = {
        {"KIND", "a species (a character or creature) in the catalog, such as brute"},
        {"CLIP", "one of its animations, such as attack"},
        {"ID", "an asset: a species and a clip, such as brute_attack; see `list`"},
    };
    const char *heading = "\nArguments:\n";
    for (size_t i = 0; i < MON_COUNT_OF(meanings); i++) {
        if (!strstr(operands, meanings[i][0]))
            continue;
        mon_buffer_printf(text, "%s  %-5s %s\n", heading, meanings[i][0], meanings[i][1]);
        heading = "";
    }
}

static void append_command(mon_buffer *text, const cli_command *command)
{
    mon_buffer_printf(text, "Usage: monster-assets %s %s%s[OPTIONS]\n\n%s\n", command->name,
                      command->operands ? command->operands : "", command->operands ? " " : "",
                      command->description);
    for (size_t i = 0; i < MON_COUNT_OF(command->aliases) && command->aliases[i]; i++)
        mon_buffer_printf(text, "%sAlso called %s.\n", i ? "" : "\n", command->aliases[i]);
    if (command->operands)
        append_operands(text, command->operands);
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
    append_indented(text, command ? command->examples
                                  : "monster-assets init --from art\n"
                                    "monster-assets build\n"
                                    "monster-assets report -o report.html");
    mon_buffer_puts(
        text, "\nExit status: 0 success, 1 a check found faults, 2 the job could not be done.\n");
    if (!command)
        mon_buffer_puts(
            text,
            "\nRun `monster-assets COMMAND --help` for more about a command. The manual is\n"
            "share/doc/monster-assets/README.md, in the folder that you installed or unpacked.\n");
}
