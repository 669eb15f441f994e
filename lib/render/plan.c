#include "render/plan.h"

#include "base/text.h"
#include "image/png/png.h"
#include "os/file.h"
#include "os/file_name.h"
#include "render/motion.h"

static mon_clip_plan plan_to(mon_clip_action action, const char *art, const char *reason)
{
    return (mon_clip_plan){action, art, reason, false};
}

mon_clip_plan mon_plan_pass(mon_render_state *state, const mon_asset *in_pass,
                            const mon_lock_entry *entry, bool force)
{
    mon_arena *arena = state->recipes.arena;
    const char *name = mon_pass_names[in_pass->pass];
    const char *art = NULL;
    mon_error lookup_error;
    if (!mon_render_art_find(state, in_pass, &art, &lookup_error))
        return plan_to(MON_CLIP_KEEP, art, mon_text_copy(arena, lookup_error.message));
    if (force || mon_file_type_of(art) == MON_FILE_NONE)
        return plan_to(MON_CLIP_RENDER, art, mon_text_format(arena, "it had no %s pass", name));
    mon_pass_record record = mon_pass_record_of(arena, entry, in_pass, in_pass->pass);
    if (!record.is_stale)
        return plan_to(MON_CLIP_CURRENT, art, NULL);
    if (mon_png_has_hash(art, record.pixel_hash))
        return plan_to(MON_CLIP_RENDER, art, mon_text_format(arena, "its %s pass was stale", name));
    return plan_to(MON_CLIP_KEEP, art,
                   mon_text_format(arena,
                                   "its %s pass is stale, but was retouched after it was rendered",
                                   name));
}

// For a clip whose colour is current.
static mon_clip_plan plan_passes_and_measures(mon_render_state *state, const mon_asset *asset,
                                              const mon_lock_entry *entry, const char *art)
{
    mon_arena *arena = state->recipes.arena;
    mon_clip_plan plan = plan_to(MON_CLIP_CURRENT, art, NULL);
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++) {
        if (!asset->passes[pass])
            continue;
        mon_asset in_pass = mon_asset_in_pass(arena, asset, pass);
        mon_clip_plan own = mon_plan_pass(state, &in_pass, entry, false);
        if (own.action == MON_CLIP_RENDER)
            return (mon_clip_plan){MON_CLIP_RENDER, own.art, own.reason, true};
        plan = own.action == MON_CLIP_KEEP ? own : plan;
    }
    const char *lacking = mon_motion_lacking(arena, state->recipes.catalog, asset, entry->measured);
    return lacking
               ? (mon_clip_plan){MON_CLIP_RENDER, art,
                                 mon_text_format(arena, MON_LOCK_NAME " lacked %s", lacking), true}
               : plan;
}

mon_clip_plan mon_plan_clip(mon_render_state *state, const mon_asset *asset, bool force)
{
    if (!asset->species->model.path)
        return plan_to(MON_CLIP_UNMODELLED, NULL, NULL);
    const char *art = NULL;
    mon_error lookup_error;
    if (!mon_render_art_find(state, asset, &art, &lookup_error))
        return plan_to(MON_CLIP_KEEP, art,
                       mon_text_copy(state->recipes.arena, lookup_error.message));
    if (mon_file_type_of(art) == MON_FILE_NONE)
        return plan_to(MON_CLIP_RENDER, art, "it had no art");
    if (force)
        return plan_to(MON_CLIP_RENDER, art, "forced");
    const mon_lock_entry *entry = mon_render_entry(state, asset);
    if (!entry)
        return plan_to(MON_CLIP_KEEP, art,
                       "it has no entry in " MON_LOCK_NAME
                       ", so it is treated as the artist's own work");
    const char *change = mon_recipe_compare(&state->recipes, asset, entry).reason;
    if (!change)
        return plan_passes_and_measures(state, asset, entry, art);
    if (mon_png_has_hash(art, entry->pixel_hash))
        return plan_to(MON_CLIP_RENDER, art, change);
    return plan_to(MON_CLIP_KEEP, art,
                   mon_text_format(state->recipes.arena,
                                   "it was retouched after it was rendered, though %s", change));
}

bool mon_plan_check_targets(mon_render_state *state, mon_selection selection, mon_error *error)
{
    const mon_catalog *catalog = state->recipes.catalog;
    mon_name_table owners = {0};
    for (const mon_asset *asset = catalog->assets; asset < catalog->assets + catalog->asset_count;
         asset++) {
        if (!asset->species->model.path)
            continue;
        const char *art = mon_render_art_path(state, asset);
        const char *fault = NULL;
        if (!art || !mon_text_ends_nocase(art, ".png")) {
            fault = mon_selection_has(selection, asset)
                        ? "does not name one PNG file for the whole clip"
                        : NULL;
        } else {
            if (!mon_render_art_find(state, asset, &art, error) &&
                mon_selection_has(selection, asset))
                return false;
            const void **owner = mon_name_table_at(state->recipes.arena, &owners,
                                                   mon_file_name_fold(state->recipes.arena, art));
            fault = *owner
                        ? mon_text_format(state->recipes.arena, "names the same file as that of %s",
                                          (const char *)*owner)
                        : NULL;
            *owner = asset->id;
        }
        if (fault)
            return MON_FAIL_AT(error, MON_ERROR_CATALOG, catalog->path, asset->source.path.mark,
                               "%s cannot be rendered: its `source.path` %s", asset->id, fault) ||
                   MON_HINT(error, "give the species source: {path: \"art/{kind}/{clip}.png\"}");
    }
    return true;
}

// An error spells a file that is missing as the catalog does, and any other as the disk does.
static bool is_art_of(const mon_render_state *state, const mon_asset *asset, const char *path)
{
    for (int pass = 0; pass < MON_PASS_COUNT; pass++) {
        if (!mon_asset_has_pass(asset, pass))
            continue;
        mon_asset in_pass = mon_asset_in_pass(state->recipes.arena, asset, pass);
        const char *written = mon_render_art_path(state, &in_pass);
        const char *found = NULL;
        mon_error lookup_error;
        if (written && mon_render_art_find(state, &in_pass, &found, &lookup_error) &&
            (mon_text_equal(path, written) || mon_text_equal(path, found)))
            return true;
    }
    return false;
}

void mon_plan_advise_on(mon_render_state *state, const mon_asset *asset, mon_error *error)
{
    if (!asset->species->model.path || !is_art_of(state, asset, error->file))
        return;
    bool is_unfit = error->kind == MON_ERROR_SOURCE || error->kind == MON_ERROR_IMAGE;
    if (!is_unfit && error->kind != MON_ERROR_MISSING)
        return;
    if (mon_plan_clip(state, asset, false).action == MON_CLIP_RENDER)
        mon_error_set_hint(error, "run `monster-assets render`");
    else
        mon_error_set_hint(error,
                           "`monster-assets render %s %s --force` renders it again from the model, "
                           "and discards any retouching",
                           asset->species->name, asset->clip->name);
}

void mon_plan_advise(const mon_catalog *catalog, mon_error *error)
{
    if (!catalog->assets)
        return;
    mon_arena scratch = {0};
    mon_render_state state;
    mon_error left_to_validation;
    mon_render_state_load(&scratch, catalog, &state, &left_to_validation);
    for (size_t i = 0; i < catalog->asset_count; i++)
        mon_plan_advise_on(&state, &catalog->assets[i], error);
    mon_arena_free(&scratch);
}
