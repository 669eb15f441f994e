// All that the rules may look at. It is plain data, so that no rule opens a file.
#ifndef MON_VALIDATE_EVIDENCE_H
#define MON_VALIDATE_EVIDENCE_H

#include "catalog/selection.h"
#include "emit/manifest.h"
#include "measure/profile.h"
#include "os/budget.h"
#include "os/progress.h"
#include "render/recipe.h"
#include "validate/accepted/acceptances.h"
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
    mon_pixel_hashes *passes;    // by asset; 0 for the colour, and for a sheet that cannot be read
    mon_id_literals id_literals;
} mon_output_files;

typedef struct {
    const mon_catalog *catalog;
    mon_selection selection;
    mon_profile *profiles; // by asset; read wherever mon_validate_needs() says so
    const bool *left_out;  // by species: those of the selection not to judge; NULL for none
    const mon_output_files *outputs; // NULL checks the art alone
    // NULL asks for all that could be accepted: each pair of lookalikes is then a finding.
    const mon_acceptances *acceptances;
    bool keep_measures;
    int jobs;
    mon_budget *budget;
    mon_progress *progress;
} mon_evidence;

static inline bool mon_evidence_leaves_out(const mon_evidence *evidence, const mon_species *species)
{
    return evidence->left_out && evidence->left_out[species->index];
}

static inline bool mon_evidence_selects(const mon_evidence *evidence, const mon_asset *asset)
{
    return mon_selection_has(evidence->selection, asset) &&
           !mon_evidence_leaves_out(evidence, asset->species);
}

#endif
