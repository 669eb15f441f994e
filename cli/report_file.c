#include "report_file.h"

#include "project/gate/gate.h"

static bool choose_format(const cli_arguments *arguments, const mon_format **format,
                          mon_error *error)
{
    const char *path = arguments->options[OPTION_REPORT];
    int id = MON_FORMAT_COUNT;
    if (!cli_option_format(arguments, OPTION_REPORT_FORMAT, MON_FORMAT_FIRST_DOCUMENT, &id, error))
        return false;
    *format = id < MON_FORMAT_COUNT ? &mon_formats[id] : mon_format_of_path(path);
    return *format || CLI_MISUSE(error, "cannot tell the format from the name `%s`", path) ||
           MON_HINT(error, "end it in .sarif, .xml or .json, or add --report-format");
}

static bool write_report(const cli_report_file *file, const mon_catalog *catalog,
                         const mon_outcome *outcome, mon_error *error)
{
    mon_buffer text = {0};
    file->format->write(&text, outcome);
    mon_gate *gate = mon_gate_new(catalog, NULL, MON_GATE_WRITE);
    bool written = mon_gate_save(gate, (mon_target){.role = MON_ROLE_REPORT, .path = file->path},
                                 mon_buffer_bytes(&text), error);
    mon_gate_free(gate);
    mon_buffer_free(&text);
    return written;
}

bool cli_report_file_open(cli_report_file *file, const cli_arguments *arguments,
                          const mon_catalog *catalog, const mon_outcome *outcome, mon_error *error)
{
    *file = (cli_report_file){0};
    cli_report_file wanted = {.path = arguments->options[OPTION_REPORT]};
    if (!wanted.path || !*wanted.path || !arguments->gives_findings ||
        arguments->options[OPTION_DRY_RUN])
        return true;

    mon_error unfinished;
    mon_error_set(&unfinished, MON_ERROR_INTERRUPTED, NULL, (mon_mark){0},
                  "the run has not finished");
    mon_outcome so_far = *outcome;
    so_far.failure = &unfinished;
    if (!choose_format(arguments, &wanted.format, error) ||
        !write_report(&wanted, catalog, &so_far, error))
        return false;
    *file = wanted;
    return true;
}

bool cli_report_file_write(const cli_report_file *file, const mon_outcome *outcome,
                           mon_error *error)
{
    // Opening it showed that the catalog has no other use for the file.
    return !file->path || write_report(file, NULL, outcome, error);
}
