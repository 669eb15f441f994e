#include "console.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/terminal.h"
#include "base/text.h"
#include "validate/formats/text.h"

enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_COUNT };
enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER, COLOR_COUNT };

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

bool cli_console_open(cli_console *console, const cli_arguments *arguments, mon_error *error)
{
    static const char *const formats[FORMAT_COUNT] = {"text", "json"};
    static const char *const colors[COLOR_COUNT] = {"auto", "always", "never"};
    int format = FORMAT_TEXT;
    int color = COLOR_AUTO;
    bool valid =
        cli_option_choice(arguments, OPTION_FORMAT, formats, FORMAT_COUNT, &format, error) &&
        cli_option_choice(arguments, OPTION_COLOR, colors, COLOR_COUNT, &color, error);
    *console = (cli_console){
        .quiet = arguments->options[OPTION_QUIET] != NULL,
        .verbose = arguments->options[OPTION_VERBOSE] != NULL,
        .color = uses_color(color, MON_STDOUT),
        .error_color = uses_color(color, MON_STDERR),
        .shows_progress = !arguments->options[OPTION_QUIET] && mon_is_terminal(MON_STDERR),
        .json = format == FORMAT_JSON ? new_document() : NULL,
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

static bool put(mon_buffer *text, FILE *stream)
{
    bool written =
        (!text->size || fwrite(text->data, text->size, 1, stream) == 1) && fflush(stream) == 0;
    mon_buffer_free(text);
    return written;
}

bool cli_console_print_result(cli_console *console, bool ok, mon_error *error)
{
    if (console->json) {
        cJSON_GetObjectItemCaseSensitive(console->json, "ok")->type = ok ? cJSON_True : cJSON_False;
        console->text.size = 0;
        mon_json_finish(console->json, &console->text);
        console->json = NULL;
    } else if (console->summary.size && !console->quiet) {
        mon_buffer_printf(&console->text, "%s\n", console->summary.data);
    }
    mon_buffer_free(&console->summary);
    return put(&console->text, stdout) ||
           MON_FAIL(error, MON_ERROR_WRITE, NULL, "cannot write to standard output: %s",
                    strerror(errno));
}

static cJSON *failure_document(const mon_error *error)
{
    cJSON *document = new_document();
    cJSON *item = mon_json_add_object(document, "error");
    mon_json_add_text(item, "kind", mon_error_kind_name(error->kind));
    mon_json_add_text(item, "file", *error->file ? error->file : NULL);
    mon_json_add_number(item, "line", error->mark.line ? (double)error->mark.line : NAN);
    mon_json_add_number(item, "column", error->mark.column ? (double)error->mark.column : NAN);
    mon_json_add_text(item, "message", error->message);
    mon_json_add_text(item, "hint", *error->hint ? error->hint : NULL);
    return document;
}

void cli_console_print_failure(cli_console *console, const mon_error *error)
{
    clear_progress(console);
    mon_buffer_free(&console->text);
    mon_buffer_free(&console->summary);
    mon_buffer text = {0};
    if (console->json) {
        cJSON_Delete(console->json);
        mon_json_finish(failure_document(error), &text);
        put(&text, stdout);
    }
    mon_arena scratch = {0};
    mon_format_place(&text, *error->file ? error->file : "monster-assets", error->mark, MON_ERROR,
                     console->error_color);
    mon_buffer_printf(&text, "%s\n", mon_text_printable(&scratch, error->message));
    if (*error->hint)
        mon_format_hint(&text, error->hint, console->error_color);
    put(&text, stderr);
    mon_arena_free(&scratch);
}
