#include "project/render/waiting.h"

#include "base/text.h"
#include "project/settle.h"
#include "render/plan.h"

mon_waiting_clips mon_find_waiting(mon_project *project, mon_selection selection)
{
    const mon_catalog *catalog = &project->catalog;
    mon_arena *arena = &project->arena;
    mon_waiting_clips waiting = {0};
    mon_render_state state;
    mon_error cause;
    mon_render_state_load(arena, catalog, &state, &cause);
    mon_settle_what_has_art(project);
    for (const mon_asset *asset = catalog->assets; asset < catalog->assets + catalog->asset_count;
         asset++) {
        mon_sheet sheet = {0};
        bool is_ready =
            mon_selection_has(selection, asset) || mon_project_pack(project, asset, &sheet, &cause);
        mon_sheet_free(&sheet);
        if (is_ready || (cause.kind != MON_ERROR_MISSING && cause.kind != MON_ERROR_SOURCE))
            continue;
        mon_clip_plan plan = mon_plan_clip(&state, asset, false);
        mon_plan_advise_on(&state, asset, &cause);
        const char *reason = cause.message;
        if (plan.action == MON_CLIP_RENDER)
            reason = cause.kind == MON_ERROR_MISSING
                         ? "it has no art yet"
                         : mon_text_format(arena, "its art is stale, since %s", plan.reason);
        *MON_PUSH(arena, waiting.items, waiting.count) =
            (mon_waiting_clip){asset, mon_text_copy(arena, cause.file),
                               mon_text_copy(arena, reason), mon_text_copy(arena, cause.hint)};
    }
    return waiting;
}
