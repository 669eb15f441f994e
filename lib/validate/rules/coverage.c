#include "validate/check.h"
#include "validate/manifest_index.h"

static void place(mon_check *check, mon_finding *finding)
{
    finding->file = check->catalog->output.manifest;
    finding->hint = "run `monster-assets sync` to write the manifest from the catalog";
}

static void check_catalog(mon_check *check)
{
    const mon_documents *documents = check->evidence->documents;
    if (!documents || documents->manifest_fault)
        return;
    mon_manifest_index index =
        mon_manifest_index_make(check->scratch, check->catalog, documents->manifest);
    mon_selection selection = check->evidence->selection;
    for (const mon_asset *asset = selection.assets; asset < selection.assets + selection.count;
         asset++) {
        if (!mon_check_applies(check, asset) || index.of_asset[asset->index].id)
            continue;
        if (!documents->manifest) {
            place(check,
                  mon_check_report_all(check, "the manifest is missing, so no clip has an entry"));
            return;
        }
        place(check,
              mon_check_report(check, asset, "the manifest has no entry named %s", asset->id));
    }
}

const mon_rule mon_rule_coverage = {
    .schema = {.id = "coverage", .severity = MON_ERROR},
    .summary = "The manifest has an entry for every species and clip",
    .check_catalog = check_catalog,
};
