#include "validate/check.h"
#include "validate/manifest_index.h"

static void place(mon_check *check, mon_finding *finding)
{
    finding->file = check->catalog->output.manifest;
    finding->hint = "run `monster-assets sync` to write the manifest from the catalog";
}

static bool lacks_entry(const mon_check *check, const mon_manifest_index *index,
                        const mon_asset *asset)
{
    return mon_check_applies(check, asset) && !index->of_asset[asset->index].id;
}

static void check_outputs(mon_check *check)
{
    const mon_output_files *outputs = check->evidence->outputs;
    if (outputs->manifest_fault)
        return;
    mon_manifest_index index =
        mon_manifest_index_make(check->scratch, check->catalog, outputs->manifest);
    mon_selection selection = check->evidence->selection;
    size_t lacking = 0;
    for (size_t i = 0; i < selection.count; i++)
        lacking += lacks_entry(check, &index, &selection.assets[i]);
    for (const mon_asset *asset = selection.assets; asset < selection.assets + selection.count;
         asset++) {
        if (!lacks_entry(check, &index, asset))
            continue;
        if (!outputs->manifest) {
            place(check,
                  mon_check_report(check, NULL,
                                   "the manifest is missing or empty, so no clip has an entry"));
            return;
        }
        place(check,
              lacking == 1
                  ? mon_check_report(check, asset, "the manifest has no entry named %s", asset->id)
                  : mon_check_report_once(check, asset, "the manifest has no entry for the clip"));
    }
}

const mon_rule mon_rule_coverage = {
    .schema = {.id = "coverage", .severity = MON_ERROR},
    .summary = "The manifest has an entry for every clip of every species",
    .measures = "Looks in the manifest on disk for the ID of each clip that the catalog declares.",
    .matters = "A game that loads from the manifest cannot find the missing clip. Nobody notices "
               "until a monster first plays it.",
    .mending = "Run `monster-assets sync`. If the species should not have the clip, say so in the "
               "catalog, as in `clips: {hit: false}`.",
    .check_outputs = check_outputs,
};
