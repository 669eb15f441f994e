#include "report_file.h"

#include "base/file.h"
#include "base/staging.h"
#include "command.h"
#include "project/owned_files.h"

#define MAX_REPORT_SIZE ((size_t)256 << 20)

static bool choose_format(const cli_arguments *arguments, const mon_format **format,
                          mon_error *error)
{
    const char *path = arguments->options[OPTION_REPORT];
    int id = MON_FORMAT_COUNT;
    if (!cli_option_format(arguments, OPTION_REPORT_FORMAT, MON_FORMAT_FIRST_DOCUMENT, &id, error))
        return false;
    *format = id < MON_FORMAT_COUNT ? &mon_formats[id] : mon_format_of_path(path);
    return *format || CLI_MISUSE(error, "the name `%s` tells no format", path) ||
           MON_HINT(error, "end it in .sarif, .xml or .json, or add --report-format");
}

// What `target` is to the catalog, or NULL. The file need not exist yet.
static const char *role_of(mon_arena *arena, const mon_catalog *catalog, const char *target)
{
    mon_name_table in_use = mon_documents_in_use(catalog, arena);
    for (size_t i = 0; i < catalog->asset_count; i++)
        mon_note_use(arena, &in_use, catalog->assets[i].sheet_path, "a sheet");
    const char *role = mon_use_of(arena, &in_use, target);
    return !role && mon_is_exported(arena, catalog, target) ? "an export" : role;
}

static bool holds_other_data(const char *path)
{
    mon_buffer contents = {0};
    mon_error unread;
    bool other = mon_file_type_of(path) == MON_FILE_REGULAR &&
                 (!mon_file_read(path, MAX_REPORT_SIZE, &contents, &unread) ||
                  (contents.size && !mon_format_recognises(contents.data)));
    mon_buffer_free(&contents);
    return other;
}

// Only its contents can clear a file that might be a scene, a token or another tool's.
static bool check_expendable(const char *path, const mon_catalog *catalog, mon_error *error)
{
    mon_arena scratch = {0};
    const char *role = catalog ? role_of(&scratch, catalog, path) : NULL;
    if (!role && holds_other_data(path))
        role = "a file that is not a report";
    mon_arena_free(&scratch);
    return !role || MON_FAIL(error, MON_ERROR_USAGE, path, "--report would overwrite %s", role) ||
           MON_HINT(error, "give the report a name of its own, such as art.sarif");
}

bool cli_report_file_open(cli_report_file *file, const cli_arguments *arguments,
                          const mon_catalog *catalog, const mon_outcome *outcome, mon_error *error)
{
    *file = (cli_report_file){0};
    cli_report_file wanted = {.path = arguments->options[OPTION_REPORT]};
    if (!wanted.path || !*wanted.path || !cli_gives_findings(arguments))
        return true;

    mon_error unfinished;
    mon_error_set(&unfinished, MON_ERROR_INTERRUPTED, NULL, (mon_mark){0},
                  "the run has not finished");
    mon_outcome so_far = *outcome;
    so_far.failure = &unfinished;
    if (!choose_format(arguments, &wanted.format, error) ||
        !check_expendable(wanted.path, catalog, error) ||
        !cli_report_file_write(&wanted, &so_far, error))
        return false;
    *file = wanted;
    return true;
}

bool cli_report_file_write(const cli_report_file *file, const mon_outcome *outcome,
                           mon_error *error)
{
    if (!file->path)
        return true;
    mon_buffer text = {0};
    file->format->write(&text, outcome);
    bool written = mon_file_write(file->path, mon_buffer_bytes(&text), error);
    mon_buffer_free(&text);
    return written;
}
