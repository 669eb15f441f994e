// Which files the tool must leave alone, and which it may delete. Only its own may be deleted, and
// the manifest on disk is the proof: it lists the file, and the contents are still as it records.
#ifndef MON_PROJECT_OWNED_FILES_H
#define MON_PROJECT_OWNED_FILES_H

#include <stdbool.h>
#include <stddef.h>

#include "catalog/name_table.h"
#include "emit/manifest.h"
#include "project/project.h"

// The catalog, its tokens and reference images, the source art, the models and their lock, the
// sheets, the manifest and the header.
mon_name_table mon_files_in_use(const mon_project *project, mon_arena *arena);
void mon_note_use(mon_arena *arena, mon_name_table *in_use, const char *path, const char *role);
// What the file is, such as "the sheet of brute_walk", under any spelling of its path; or NULL.
const char *mon_use_of(mon_arena *arena, const mon_name_table *in_use, const char *path);

// Whether an export has, or with more pages would have, a file of this name.
bool mon_is_exported(mon_arena *arena, const mon_catalog *catalog, const char *path);

// Fails if a file that the user named with -o is an input or an output.
bool mon_check_is_spare(const mon_project *project, const char *path, mon_error *error);

// Whether the file is as the manifest would record it: a PNG by its pixels, and text by its bytes
// with LF line ends.
bool mon_output_has_hash(const char *path, const char *hash);

// The sheets and exports that the catalog no longer has a use for. They live as long as the
// project.
mon_listing mon_find_orphans(mon_project *project, mon_exported_files exported);

#endif
