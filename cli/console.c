#include "console.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "os/terminal.h"
#include "validate/formats/github.h"
#include "validate/formats/text.h"

static bool uses_color(int when, mon_stream stream)
{
    return when == COLOR_ALWAYS ||
           (when == COLOR_AUTO && !mon_environment("NO_COLOR") && mon_is_terminal(stream));
}

static cJSON *new_document(void)
{
    cJSON *document = mon_json_new();
    mon_json_add_bool(document, "ok", false); // first for the reader; set when it is printed
    return document;
}

// Leaves `format` as it is on failure.
static bool choose_format(const cli_arguments *arguments, int *format, mon_error *error)
{
    int chosen = *format;
    if (!cli_option_format(arguments, OPTION_FORMAT, MON_FORMAT_TEXT, &chosen, error))
        return false;
    if (arguments->repeating && chosen >= MON_FORMAT_FIRST_DOCUMENT && chosen != MON_FORMAT_JSON)
        return CLI_MISUSE(error, "--format %s holds one result, but %s gives one for every build",
                          mon_formats[chosen].name, arguments->repeating) ||
               MON_HINT(error, "use --report FILE, which always holds the latest");
    if (chosen == MON_FORMAT_TEXT || chosen == MON_FORMAT_JSON || arguments->gives_findings) {
        *format = chosen;
        return true;
    }
    return arguments->options[OPTION_HELP] || arguments->options[OPTION_VERSION] ||
           CLI_MISUSE(error, "--format %s is for the findings of fix, build and validate",
                      mon_formats[chosen].name) ||
           MON_HINT(error, "use --format text or --format json");
}

bool cli_console_open(cli_console *console, const cli_arguments *arguments, mon_error *error)
{
    int format = MON_FORMAT_TEXT;
    int color = COLOR_AUTO;
    bool valid =
        choose_format(arguments, &format, error) &&
        cli_option_choice(arguments, OPTION_COLOR, cli_color_names, COLOR_COUNT, &color, error);
    const char *workspace = mon_environment("GITHUB_WORKSPACE");
    *console = (cli_console){
        .format = (mon_format_id)format,
        .repeats = arguments->repeating != NULL,
        .quiet = arguments->options[OPTION_QUIET] != NULL,
        .verbose = arguments->options[OPTION_VERBOSE] != NULL,
        .color = uses_color(color, MON_STDOUT),
        .error_color = uses_color(color, MON_STDERR),
        .shows_progress = !arguments->options[OPTION_QUIET] && mon_is_terminal(MON_STDERR),
        .json = format == MON_FORMAT_JSON ? new_document() : NULL,
        .outcome = {.strict = arguments->options[OPTION_STRICT] != NULL,
                    .root = workspace ? workspace : ".",
                    .version = MON_VERSION},
    };
    return valid;
}

static void clear_progress(cli_console *console)
{
    if (console->progress_shown_ms)
        (void)fputs("\r\033[K", stderr);
    console->progress_shown_ms = 0;
}

void cli_show_progress(void *context, const char *activity, size_t done, size_t total,
                       unsigned elapsed_ms)
{
    // Work that ends within the first pause shows nothing, and so does not flicker.
    enum { PAUSE_MS = 200, BAR_WIDTH = 24 };
    cli_console *console = context;
    if (done >= total) {
        clear_progress(console);
    } else if (elapsed_ms >= console->progress_shown_ms + PAUSE_MS) {
        char bar[BAR_WIDTH + 1] = "";
        memset(bar, '#', BAR_WIDTH * done / total);
        (void)fprintf(stderr, "\r\033[K%s [%-*s] %zu of %zu", activity, BAR_WIDTH, bar, done,
                      total);
        console->progress_shown_ms = elapsed_ms;
    }
}

void cli_summarise(cli_console *console, const char *format, ...)
{
    mon_arena scratch = {0};
    va_list args;
    va_start(args, format);
    mon_buffer_printf(&console->summary, "%s%s", console->summary.size ? "; " : "",
                      mon_text_vformat(&scratch, format, args));
    va_end(args);
    mon_arena_free(&scratch);
}

static bool put(mon_buffer *text, mon_stream stream)
{
    bool written = mon_stream_write(stream, mon_buffer_bytes(text));
    mon_buffer_free(text);
    return written;
}

// GitHub's runner searches each line for commands, and nothing tells whether it is reading: a
// container or sudo drops its variables.
static bool put_log(mon_buffer *text, mon_stream stream)
{
    mon_github_defuse(text);
    return put(text, stream);
}

// JSON escapes the tabs and line ends in its strings, so those that are left are only layout.
static void join_lines(mon_buffer *json)
{
    size_t kept = 0;
    for (size_t i = 0; i < json->size; i++)
        if (json->data[i] != '\t' && json->data[i] != '\n')
            json->data[kept++] = json->data[i];
    json->size = kept;
    if (kept)
        mon_buffer_puts(json, "\n");
}

static bool put_document(const cli_console *console, mon_buffer *text)
{
    if (console->repeats && console->format == MON_FORMAT_JSON)
        join_lines(text);
    return put(text, MON_STDOUT);
}

static bool put_outcome(const cli_console *console, const mon_outcome *outcome)
{
    mon_buffer text = {0};
    if (mon_formats[console->format].write)
        mon_formats[console->format].write(&text, outcome);
    return put_document(console, &text);
}

static bool put_json(cli_console *console)
{
    cJSON_GetObjectItemCaseSensitive(console->json, "ok")->type =
        console->has_faults ? cJSON_False : cJSON_True;
    mon_buffer text = {0};
    mon_json_finish(console->json, &text);
    console->json = NULL;
    return put_document(console, &text);
}

static bool put_result(cli_console *console)
{
    if (console->quiet)
        mon_buffer_free(&console->summary);
    if (console->summary.size)
        mon_buffer_puts(&console->summary, "\n");
    // A document has standard output to itself.
    mon_stream log = console->format >= MON_FORMAT_FIRST_DOCUMENT ? MON_STDERR : MON_STDOUT;
    bool logged = put_log(&console->text, log);
    bool written = put_outcome(console, &console->outcome);
    logged &= put_log(&console->summary, console->text_is_patch ? MON_STDERR : log);
    return written && (logged || log == MON_STDERR);
}

bool cli_console_print_result(cli_console *console, mon_error *error)
{
    return (console->json ? put_json(console) : put_result(console)) ||
           MON_FAIL(error, MON_ERROR_WRITE, NULL, "cannot write to standard output: %s",
                    strerror(errno));
}

mon_outcome cli_console_print_failure(cli_console *console, const mon_error *error)
{
    clear_progress(console);
    mon_outcome outcome = {.failure = error, .root = console->outcome.root, .version = MON_VERSION};
    put_outcome(console, &outcome);
    cli_console_complain(console, error);
    if (console->repeats && !console->quiet && console->format != MON_FORMAT_JSON &&
        error->kind != MON_ERROR_USAGE) {
        (void)fputs("build failed\n", stdout);
        (void)fflush(stdout);
    }
    return outcome;
}

void cli_console_complain(const cli_console *console, const mon_error *error)
{
    mon_buffer text = {0};
    mon_arena scratch = {0};
    mon_format_place(&text, *error->file ? error->file : "monster-assets", error->mark, MON_ERROR,
                     console->error_color);
    mon_buffer_printf(&text, "%s\n", mon_text_printable(&scratch, error->message));
    if (*error->hint)
        mon_format_hint(&text, error->hint, console->error_color);
    put_log(&text, MON_STDERR);
    mon_arena_free(&scratch);
}

void cli_console_close(cli_console *console)
{
    cJSON_Delete(console->json);
    mon_buffer_free(&console->text);
    mon_buffer_free(&console->summary);
    mon_findings_free(&console->outcome.findings);
}
