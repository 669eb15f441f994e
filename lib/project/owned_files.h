// Which files the tool must not write over.
#ifndef MON_PROJECT_OWNED_FILES_H
#define MON_PROJECT_OWNED_FILES_H

#include <stdbool.h>
#include <stddef.h>

#include "catalog/name_table.h"
#include "project/project.h"

// The catalog, the manifest, the header and the lock. It lists no folder, so it may come before
// rendering, which must not find the project's listings made already.
mon_name_table mon_documents_in_use(const mon_catalog *catalog, mon_arena *arena);
// Those, and the tokens, the reference images, the source art, the models and the sheets.
mon_name_table mon_files_in_use(const mon_project *project, mon_arena *arena);
void mon_note_use(mon_arena *arena, mon_name_table *in_use, const char *path, const char *role);
// What the file is, such as "the sheet of brute_walk", under any spelling of its path; or NULL.
const char *mon_use_of(mon_arena *arena, const mon_name_table *in_use, const char *path);

// Whether an export has, or with more pages would have, a file of this name.
bool mon_is_exported(mon_arena *arena, const mon_catalog *catalog, const char *path);

// Fails if a file that the user named with -o is an input or an output.
bool mon_check_is_spare(const mon_project *project, const char *path, mon_error *error);
// The failure of that check and its like. Returns false.
bool mon_refuse_overwriting(const char *path, const char *use, mon_error *error);

// Fails if any of the source art is at the path of an output, which anyone may delete.
bool mon_check_apart_from_outputs(mon_arena *scratch, const mon_catalog *catalog,
                                  const mon_source_files *source, mon_error *error);

#endif
