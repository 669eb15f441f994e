#include "emit/header/header.h"
#include "emit/manifest.h"
#include "validate/check.h"
#include "validate/manifest_index.h"
#include "yaml/text_compare.h"

#define SYNC_HINT                                                                                  \
    "run `monster-assets sync`; generated files follow the catalog and the source art, so make "   \
    "changes there"

static const char *describe(mon_arena *arena, const mon_manifest_difference *differences,
                            size_t count)
{
    const char **parts = MON_NEW(arena, const char *, count);
    for (size_t i = 0; i < count; i++) {
        const mon_manifest_difference *d = &differences[i];
        if (!d->found)
            parts[i] = mon_text_format(arena, "`%s` is missing", d->key);
        else if (mon_text_ends_nocase(d->key, "pixel_hash"))
            parts[i] = mon_text_format(arena, "`%s` is %s but the sheet's pixels give %s", d->key,
                                       d->found, d->wanted);
        else
            parts[i] = mon_text_format(arena, "`%s` is %s but the catalog gives %s", d->key,
                                       d->found, d->wanted);
    }
    return mon_text_join(arena, parts, count, "; ");
}

static void check_passes_exist(mon_check *check, const mon_asset *asset,
                               const mon_pixel_hashes *hashes)
{
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++) {
        if (!asset->passes[pass] || hashes->of_pass[pass])
            continue;
        const char *message = mon_text_format(
            check->scratch, "the sheet of its %s pass is missing or damaged", mon_pass_names[pass]);
        mon_check_place(
            mon_check_report_once(check, asset, message),
            MON_SAY(check, "%s", mon_asset_in_pass(check->scratch, asset, pass).sheet_path),
            (mon_mark){0}, SYNC_HINT);
    }
}

static void check_entries(mon_check *check, const mon_manifest_index *index)
{
    mon_selection selection = check->evidence->selection;
    for (const mon_asset *asset = selection.assets; asset < selection.assets + selection.count;
         asset++) {
        const mon_yaml *entry = index->of_asset[asset->index].entry;
        if (!entry || !mon_check_applies(check, asset))
            continue;
        const mon_profile *profile = mon_check_profile(check, asset);
        mon_pixel_hashes hashes = check->evidence->outputs->passes[asset->index];
        hashes.of_pass[MON_PASS_COLOR] = profile ? profile->pixel_hash : 0;
        mon_manifest_difference *differences = NULL;
        size_t count = mon_manifest_compare(check->scratch, check->catalog, asset, &hashes, entry,
                                            &differences);
        if (!count) {
            check_passes_exist(check, asset, &hashes);
            continue;
        }
        const char *message = mon_text_format(check->scratch, "in the manifest, %s",
                                              describe(check->scratch, differences, count));
        mon_check_place(mon_check_report_once(check, asset, message),
                        check->catalog->output.manifest, differences[0].mark, SYNC_HINT);
    }
}

static void check_manifest(mon_check *check, const mon_yaml *manifest)
{
    const char *path = check->catalog->output.manifest;
    const mon_yaml *version = mon_yaml_get(manifest, "version");
    if (!version ||
        !mon_text_equal(version->text, mon_text_format(check->scratch, "%d", MON_MANIFEST_VERSION)))
        mon_check_place(mon_check_report(check, NULL, "the manifest's `version` is not %d",
                                         MON_MANIFEST_VERSION),
                        path, (version ? version : manifest)->mark, SYNC_HINT);

    mon_manifest_index index = mon_manifest_index_make(check->scratch, check->catalog, manifest);
    check_entries(check, &index);
    if (index.stray_count && check->evidence->selection.count == check->catalog->asset_count) {
        const mon_yaml *id = index.strays[0].id;
        const char *more = index.stray_count > 1 ? mon_text_format(check->scratch, " and %zu more",
                                                                   index.stray_count - 1)
                                                 : "";
        mon_check_place(
            mon_check_report(check, NULL,
                             "the manifest has more entries than the catalog gives: %s%s", id->text,
                             more),
            path, id->mark, SYNC_HINT);
    }
}

// A stale header has the same cause and the same cure as these, and adds nothing to them.
static bool sync_is_already_due(const mon_findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        const mon_finding *finding = findings->items[i];
        if (finding->severity == MON_ERROR &&
            (finding->rule == MON_RULE_SHEET_SIZE || finding->rule == MON_RULE_COVERAGE ||
             finding->rule == MON_RULE_MANIFEST_DRIFT))
            return true;
    }
    return false;
}

static void check_header(mon_check *check, mon_bytes header)
{
    const char *path = check->catalog->output.header;
    if (!header.data) {
        mon_check_place(mon_check_report(check, NULL, "the header is missing"), path, (mon_mark){0},
                        SYNC_HINT);
        return;
    }
    mon_buffer wanted = {0};
    mon_header_write(check->catalog, &wanted);
    int line = mon_first_changed_line(header, mon_buffer_bytes(&wanted));
    const char *fault = line ? mon_text_compare_fault(header) : NULL;
    if (line)
        mon_check_place(mon_check_report(check, NULL,
                                         "the header is not what the catalog gives%s%s",
                                         fault ? ": " : "", fault ? fault : ""),
                        path, (mon_mark){line, 1}, SYNC_HINT);
    mon_buffer_free(&wanted);
}

static void check_outputs(mon_check *check)
{
    const mon_output_files *outputs = check->evidence->outputs;
    const mon_error *fault = outputs->manifest_fault;
    if (fault)
        mon_check_place(
            mon_check_report(check, NULL, "the manifest is malformed: %s", fault->message),
            check->catalog->output.manifest, fault->mark, SYNC_HINT);
    if (outputs->manifest)
        check_manifest(check, outputs->manifest);
    if (!sync_is_already_due(check->findings))
        check_header(check, outputs->header);
}

const mon_rule mon_rule_manifest_drift = {
    .schema = {.id = "manifest-drift", .severity = MON_ERROR},
    .summary = "The manifest and the header agree with the catalog and the sheets",
    .measures = "Compares each field of the manifest with the catalog, and each `pixel_hash` with "
                "its sheet. It also compares the header with the one that `sync` would write. Line "
                "endings are ignored.",
    .matters = "The game takes cell sizes, frame counts, speeds and constants from these files. If "
               "they are out of date, the game still compiles, but cuts frames in the wrong places "
               "or plays the wrong clip.",
    .mending = "Run `monster-assets sync`, and commit its outputs together. It overwrites "
               "generated files, so first move any edits that you want to keep into the catalog or "
               "the source art.",
    .check_outputs = check_outputs,
};
