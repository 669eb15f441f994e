#include "validate/check.h"

static void check_outputs(mon_check *check)
{
    const mon_output_files *outputs = check->evidence->outputs;
    const mon_error *fault = outputs->lock_fault;
    if (fault) {
        mon_finding *finding = mon_check_report(
            check, NULL, "cannot tell whether the rendered art is out of date: %s", fault->message);
        mon_check_place(finding, MON_SAY(check, "%s", fault->file), fault->mark,
                        MON_SAY(check, "%s", fault->hint));
        return;
    }
    mon_selection selection = check->evidence->selection;
    for (const mon_asset *asset = selection.assets; asset < selection.assets + selection.count;
         asset++) {
        mon_staleness staleness = outputs->staleness[asset->index];
        if (!staleness.reason || !mon_check_applies(check, asset))
            continue;
        mon_finding *finding = mon_check_report_once(
            check, asset,
            mon_text_format(check->scratch, "%s after the art was rendered", staleness.reason));
        finding->file = staleness.file;
        finding->hint = "run `monster-assets render`; retouched art needs --force, which discards "
                        "the retouching";
    }
}

const mon_rule mon_rule_stale_render = {
    .schema = {.id = "stale-render", .severity = MON_WARNING},
    .summary = "Rendered art is up to date with its model and settings",
    .measures = "render.lock records what each clip was rendered from: the model, the files that "
                "it uses, and settings such as the camera and `frames`. The rule reports any of "
                "these that has changed, and a render.lock that cannot be read. It compares "
                "contents, not dates, and does not need Blender.",
    .matters = "The game ships the art, not the model, so a change to the model is missing until "
               "you render again. Clips rendered before and after the change do not match.",
    .mending = "Run `monster-assets render`, and commit the art together with render.lock. Art "
               "that was retouched by hand is kept, unless you add `--force` to discard the "
               "retouching.",
    .check_outputs = check_outputs,
};
