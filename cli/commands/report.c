#include "project/review/report.h"
#include "base/text.h"
#include "steps.h"
#include "validate/formats/json.h"
#include "validate/formats/text.h"

// In megabytes as a file manager counts them.
enum { MB = 1000 * 1000, LARGE_PAGE_MB = 100 };

static void show_size(mon_arena *arena, const mon_report_result *result, cli_console *console)
{
    if (result->is_folder || result->page_bytes <= (size_t)LARGE_PAGE_MB * MB) {
        if (console->json)
            mon_json_add_text(console->json, "size_warning", NULL);
        return;
    }
    const char *message = mon_text_format(
        arena, "the page is %zu MB; past %d MB a browser is slow to open it, or cannot",
        (result->page_bytes + MB - 1) / MB, LARGE_PAGE_MB);
    const char *hint = "write a folder whose art loads on demand, with `-o report/`; or name only "
                       "some species, as in `report KIND... -o FILE`";
    if (console->json) {
        cJSON *warning = mon_json_add_object(console->json, "size_warning");
        mon_json_add_number(warning, "bytes", (double)result->page_bytes);
        mon_json_add_text(warning, "message", message);
        mon_json_add_text(warning, "hint", hint);
    } else {
        mon_format_place(&console->text, result->page, (mon_mark){0}, MON_WARNING, console->color);
        mon_buffer_printf(&console->text, "%s\n", message);
        mon_format_hint(&console->text, hint, console->color);
    }
}

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    mon_report_options options = {arguments->options[OPTION_OUTPUT], arguments->operands};
    if (!options.path)
        return CLI_MISUSE(error, "report needs -o FILE or -o DIR/") ||
               MON_HINT(error, "name the page, as in `-o report.html`, or a folder for a big "
                               "project, as in `-o report/`");
    mon_report_result result;
    mon_findings findings = {0};
    bool written = mon_write_html_report(project, &options, &result, &findings, error);
    if (written) {
        cli_show_output(console, result.page);
        if (console->json)
            mon_format_json(console->json, &findings);
        show_size(&project->arena, &result, console);
        mon_buffer_printf(&console->summary, ", with %zu finding%s", findings.count,
                          mon_plural(findings.count));
        if (findings.accepted_count)
            mon_buffer_printf(&console->summary, " and %zu accepted", findings.accepted_count);
    }
    mon_findings_free(&findings);
    return written;
}

const cli_command cli_report = {
    .name = "report",
    .operands = "[KIND...] -o FILE|DIR/",
    .max_operands = CLI_MAX_OPERANDS,
    .options = OPTION_BIT(OPTION_OUTPUT),
    .summary = "write a web page for reviewing the art",
    .description =
        "Writes one HTML page that needs no other file. It plays every clip in all its\n"
        "directions, marks each finding on the art, and compares the species' silhouettes.\n"
        "It reads the source art, so you need not `sync` first. Findings do not make it fail.\n"
        "Name some species to leave out the rest. For a big project or HD art, use -o DIR/:\n"
        "it writes a folder whose page loads each clip when you choose it.",
    .examples = "monster-assets report -o report.html\n"
                "monster-assets report brute spitter -o two.html\n"
                "monster-assets report -o report/",
    .run = run,
};
