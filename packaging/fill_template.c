// A step of the build, never installed: copies a template, with its @NAME@ marks filled in.
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "os/file.h"
#include "os/program.h"
#include "os/staging.h"
#include "sections.h"

#define MAX_TEMPLATE_SIZE ((size_t)1 << 20)

static void append_version(mon_buffer *text)
{
    mon_buffer_puts(text, MON_VERSION);
}

static const struct {
    const char *mark;
    void (*append)(mon_buffer *text);
} sections[] = {
    {"@VERSION@", append_version},
    {"@COMMANDS@\n", mon_man_commands},
    {"@COMMON_OPTIONS@\n", mon_man_common_options},
    {"@RULES@\n", mon_man_rules},
    {"# @COMMAND_CASES@\n", mon_bash_commands},
    {"# @OPTION_CASES@\n", mon_bash_options},
    {"# @COMMAND_TABLES@\n", mon_powershell_commands},
    {"# @OPTION_TABLES@\n", mon_powershell_options},
    {"@COMMAND_NAMES@", mon_completion_command_names},
};

// Returns how much of `rest` it used.
static size_t fill_next(const char *rest, mon_buffer *text)
{
    for (size_t i = 0; i < MON_COUNT_OF(sections); i++) {
        size_t length = strlen(sections[i].mark);
        if (strncmp(rest, sections[i].mark, length) == 0) {
            sections[i].append(text);
            return length;
        }
    }
    mon_buffer_append(text, rest, 1);
    return 1;
}

int main(int argc, char **argv)
{
    argv = mon_program_start(&argc, argv);
    if (argc != 3) {
        (void)fputs("Usage: mon_fill_template TEMPLATE OUTPUT\n", stderr);
        return 2;
    }
    mon_buffer template = {0};
    mon_buffer text = {0};
    mon_error error;
    bool done = mon_file_read(argv[1], MAX_TEMPLATE_SIZE, &template, &error);
    for (size_t at = 0; done && at < template.size;)
        at += fill_next(template.data + at, &text);
    done = done && mon_file_write(argv[2], mon_buffer_bytes(&text), &error);
    if (!done)
        (void)fprintf(stderr, "%s: error: %s\n", error.file, error.message);
    mon_buffer_free(&template);
    mon_buffer_free(&text);
    return done ? 0 : 2;
}
