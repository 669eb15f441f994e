// Runs the rules. It opens no file: project/ gathers the evidence.
#ifndef MON_VALIDATE_VALIDATE_H
#define MON_VALIDATE_VALIDATE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "catalog/catalog.h"
#include "catalog/selection.h"
#include "measure/profile.h"
#include "os/progress.h"
#include "render/recipe.h"
#include "validate/cached_findings.h"
#include "validate/findings.h"
#include "yaml/tree.h"

typedef struct {
    const char *path;
    const mon_yaml *root;
} mon_yaml_file;

// An asset's ID as a string in the game's code.
typedef struct {
    const mon_asset *asset;
    const char *file;
    mon_mark mark;
} mon_id_literal;

typedef struct {
    mon_id_literal *items;
    size_t count;
} mon_id_literals;

// The generated files as they are on disk.
typedef struct {
    const mon_yaml *manifest;        // NULL if it is missing, empty or malformed
    const mon_error *manifest_fault; // why it is malformed, or NULL
    mon_bytes header;                // with NULL data if it is missing
    mon_yaml_file *neighbours;       // the other YAML files in the manifest's folder
    size_t neighbour_count;
    const mon_error *lock_fault; // why render.lock cannot be used, or NULL
    mon_staleness *staleness;    // by asset
    mon_id_literals id_literals;
} mon_output_files;

typedef struct {
    const mon_catalog *catalog;
    mon_selection selection;
    const mon_profile *profiles;     // by asset; read wherever mon_validate_needs() says so
    const mon_output_files *outputs; // NULL checks the art alone
    bool keep_measures;
    int jobs;
    mon_progress *progress;
} mon_evidence;

// Whether judging `selection` takes the sheet of `asset`: a clip is judged against the rest of its
// species, and a species against every other.
bool mon_validate_needs(mon_selection selection, const mon_asset *asset);

// Runs the rules about art, for each group of findings that is not yet known.
void mon_validate_art(const mon_evidence *evidence, mon_cached_findings *cached);

// Runs the other rules, and moves all findings into `findings`.
void mon_validate(const mon_evidence *evidence, mon_cached_findings *cached,
                  mon_findings *findings);

#endif
