// The steps that several commands are made of: each runs a job and shows its result.
#ifndef MON_CLI_STEPS_H
#define MON_CLI_STEPS_H

#include "adopt/options.h"
#include "command.h"
#include "project/sync/sync.h"

bool cli_project_options(const cli_arguments *arguments, cli_console *console,
                         mon_project_options *options, mon_error *error);

bool cli_step_render(const cli_arguments *arguments, mon_project *project, mon_selection selection,
                     cli_console *console, mon_error *error);

bool cli_step_sync(mon_project *project, const mon_sync_options *options, cli_console *console,
                   mon_error *error);

bool cli_step_validate(mon_project *project, mon_selection selection, cli_console *console,
                       mon_error *error);

// For a command whose whole result is the files that it wrote.
void cli_show_written(cli_console *console, mon_listing paths);

// For the file that -o names, once it is written. `path` is NULL if there was no -o.
void cli_show_output(cli_console *console, const char *path);

// The findings and the skipped rules, without a summary.
void cli_show_findings(const mon_findings *findings, cli_console *console);

// Counts the outcome's findings in the summary, and sets the exit status by them.
void cli_judge_findings(cli_console *console);

// In JSON they are the list `key`. As text, each follows `prefix`, or is not shown if that is NULL.
void cli_show_notes(mon_arena *arena, cli_console *console, const char *key, const char *prefix,
                    mon_notes notes);

#endif
