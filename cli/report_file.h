// The file of --report. However a run ends, it never leaves the report of an earlier one there.
#ifndef MON_CLI_REPORT_FILE_H
#define MON_CLI_REPORT_FILE_H

#include <stdbool.h>

#include "arguments.h"
#include "validate/formats/format.h"

// A zeroed one writes nothing.
typedef struct {
    const char *path;
    const mon_format *format;
} cli_report_file;

// Checks that the file may be written, and records in it that the run has not finished. So a killed
// run leaves no misleading report, and an unwritable file fails before any output has changed.
// `catalog` is NULL if it could not be loaded.
bool cli_report_file_open(cli_report_file *file, const cli_arguments *arguments,
                          const mon_catalog *catalog, const mon_outcome *outcome, mon_error *error);

bool cli_report_file_write(const cli_report_file *file, const mon_outcome *outcome,
                           mon_error *error);

#endif
