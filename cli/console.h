// Where a command's results go. They are collected and printed at the end, so that standard output
// is either the whole result or, in a format for programs, a document that says why there is none.
#ifndef MON_CLI_CONSOLE_H
#define MON_CLI_CONSOLE_H

#include <stdbool.h>

#include "arguments.h"
#include "base/buffer.h"
#include "base/error.h"
#include "base/json.h"
#include "validate/formats/format.h"

typedef struct {
    mon_format_id format;
    bool repeats; // one result follows another, so each ends in a line of its own
    bool quiet;
    bool verbose;
    bool color;       // on standard output
    bool error_color; // on standard error
    bool shows_progress;
    unsigned progress_shown_ms; // when the line that is on the terminal was drawn; 0 if none is
    cJSON *json;                // the result, with --format json; otherwise NULL
    mon_buffer text;            // the result otherwise
    mon_buffer summary;         // its last line, which --quiet leaves out
    bool text_is_patch;         // so the summary goes to standard error
    bool has_faults;            // the job was done, but the exit status is CLI_FINDINGS
    mon_outcome outcome;        // of validation; it refers to the project
} cli_console;

// Even if this fails, the console is usable for reporting that failure.
bool cli_console_open(cli_console *console, const cli_arguments *arguments, mon_error *error);

// A mon_progress_sink, for a console that `shows_progress`.
void cli_show_progress(void *context, const char *activity, size_t done, size_t total,
                       unsigned elapsed_ms);

// Adds a clause to the summary.
void cli_summarise(cli_console *console, const char *format, ...) MON_PRINTF(2, 3);

// Fails if standard output cannot be written.
bool cli_console_print_result(cli_console *console, mon_error *error);
// Returns the outcome that records the failure.
mon_outcome cli_console_print_failure(cli_console *console, const mon_error *error);
// Prints an error on standard error only, and leaves the result document alone.
void cli_console_complain(const cli_console *console, const mon_error *error);

void cli_console_close(cli_console *console);

#endif
