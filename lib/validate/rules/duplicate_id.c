#include "validate/check.h"
#include "validate/manifest_index.h"

static void check_file(mon_check *check, const mon_yaml_file *file)
{
    mon_manifest_index index = mon_manifest_index_make(check->scratch, check->catalog, file->root);
    mon_selection selection = check->evidence->selection;
    for (const mon_asset *asset = selection.assets; asset < selection.assets + selection.count;
         asset++) {
        const mon_yaml *id = index.of_asset[asset->index].id;
        if (!id || !mon_check_applies(check, asset))
            continue;
        mon_finding *finding = mon_check_report(
            check, asset,
            "this file declares %s too, so a game that loads both may get either entry", asset->id);
        mon_check_place(finding, file->path, id->mark,
                        "remove or rename that entry; the generated manifest declares the asset");
    }
}

static void check_outputs(mon_check *check)
{
    const mon_output_files *outputs = check->evidence->outputs;
    for (size_t i = 0; i < outputs->neighbour_count; i++)
        check_file(check, &outputs->neighbours[i]);
}

const mon_rule mon_rule_duplicate_id = {
    .schema = {.id = "duplicate-id", .severity = MON_WARNING},
    .summary = "No other YAML file beside the manifest declares one of the catalog's IDs",
    .measures = "Reads the other YAML files in the manifest's folder. It reports any entry under "
                "`assets` whose `id` is also in the catalog.",
    .matters = "A game that loads every manifest in the folder may get either entry. An old entry "
               "can then hide the new art on one machine and not on another.",
    .mending = "Remove or rename the entry in the other file. If the game never loads that file, "
               "move it out of the folder.",
    .check_outputs = check_outputs,
};
