// Reads the generated text files, and the manifest's neighbours, for validation.
#ifndef MON_PROJECT_CHECK_READ_OUTPUTS_H
#define MON_PROJECT_CHECK_READ_OUTPUTS_H

#include <stdbool.h>

#include "validate/evidence.h"

// `catalog` only says how large a manifest is to be expected.
bool mon_manifest_load(mon_arena *arena, const mon_catalog *catalog, const char *path,
                       const mon_yaml **manifest, mon_error *error);

// A missing or malformed file is left for the rules to report. This fails only if the manifest or
// the header exists but cannot be read.
bool mon_output_files_read(mon_arena *arena, const mon_catalog *catalog, mon_output_files *outputs,
                           mon_error *error);

#endif
