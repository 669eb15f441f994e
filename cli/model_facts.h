// What `describe` shows of a model.
#ifndef MON_CLI_MODEL_FACTS_H
#define MON_CLI_MODEL_FACTS_H

#include "arguments.h"
#include "console.h"
#include "project/project.h"

// What `init --from` would guess of the file. It needs no catalog.
bool cli_describe_model_file(const cli_arguments *arguments, mon_arena *arena, cli_console *console,
                             mon_error *error);

// The model of an asset, if it has one. Without Blender or cached poses, it shows less.
void cli_show_model_of(const cli_arguments *arguments, mon_project *project, const mon_asset *asset,
                       cli_console *console);

#endif
