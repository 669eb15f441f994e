#include "project/render/commit.h"

#include "base/text.h"
#include "image/png/png.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "render/blender/job.h"
#include "source/find/path_lookup.h"

// Frees `bytes`.
static bool stage(mon_render_commit *commit, mon_role role, const char *path, mon_buffer *bytes,
                  mon_error *error)
{
    bool staged = mon_gate_write(commit->gate, (mon_target){.role = role, .path = path},
                                 mon_buffer_bytes(bytes), error);
    mon_buffer_free(bytes);
    return staged;
}

static bool stage_art(mon_render_commit *commit, const char *path, const mon_image *art,
                      mon_error *error)
{
    if (mon_png_holds(path, art))
        return true;
    mon_buffer png = {0};
    mon_png_encode(art, &png);
    return stage(commit, MON_ROLE_ART, path, &png, error);
}

static bool stage_passes(mon_render_commit *commit, mon_drawn_art drawn, mon_lock_entry *entry,
                         mon_error *error)
{
    mon_arena *arena = commit->state.recipes.arena;
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++) {
        if (!drawn.asset->passes[pass])
            continue;
        mon_asset in_pass = mon_asset_in_pass(arena, drawn.asset, pass);
        mon_clip_plan plan = mon_plan_pass(&commit->state, &in_pass, entry, commit->force);
        if (plan.action != MON_CLIP_RENDER)
            continue;
        mon_pass_record_set(arena, entry, drawn.asset, pass, &drawn.passes->art[pass]);
        if (!stage_art(commit, plan.art, &drawn.passes->art[pass], error))
            return false;
    }
    return true;
}

// It keeps the records of passes, even of those that the catalog has dropped, so that their files
// are known to be stale if it takes them up again.
static mon_lock_entry entry_for(mon_render_state *state, mon_drawn_art drawn)
{
    mon_recipes *recipes = &state->recipes;
    const mon_lock_entry *old = mon_render_entry(state, drawn.asset);
    if (!drawn.art)
        return *old;
    return (mon_lock_entry){
        .art = mon_recipe_path(recipes, mon_render_art_path(state, drawn.asset)),
        .pixel_hash =
            mon_text_copy(recipes->arena, mon_hash_to_hex(mon_image_hash(drawn.art)).text),
        .settings = mon_recipe_settings(recipes, drawn.asset),
        .inputs = drawn.inputs,
        .passes = old ? old->passes : (mon_lock_items){0},
    };
}

bool mon_commit_art(mon_render_commit *commit, mon_drawn_art drawn, mon_clip_plan *plan,
                    mon_error *error)
{
    if (drawn.art) {
        mon_clip_plan now = mon_plan_clip(&commit->state, drawn.asset, commit->force);
        if (now.action == MON_CLIP_KEEP) {
            *plan = now;
            return true;
        }
        plan->art = now.art;
    }
    mon_lock_entry entry = entry_for(&commit->state, drawn);
    for (size_t i = 0; i < drawn.measured.count; i++)
        mon_lock_set(commit->state.recipes.arena, &entry.measured, drawn.measured.items[i].key,
                     drawn.measured.items[i].value);
    if ((drawn.art && !stage_art(commit, plan->art, drawn.art, error)) ||
        !stage_passes(commit, drawn, &entry, error))
        return false;
    mon_lock_put(&commit->state.lock, entry);
    commit->lock_changed = true;
    return true;
}

const char *mon_rig_path(mon_arena *arena, const mon_catalog *catalog, const mon_species *species)
{
    return mon_path_join(arena, catalog->output.root,
                         mon_text_format(arena, "generated/rigs/%s.blend", species->name));
}

bool mon_commit_rig(mon_render_commit *commit, const mon_species *species,
                    const mon_blender_job *job, mon_error *error)
{
    const mon_recipes *recipes = &commit->state.recipes;
    mon_buffer blend = {0};
    bool staged = mon_job_read_rig(job, &blend, error) &&
                  stage(commit, MON_ROLE_RIG,
                        mon_rig_path(recipes->arena, recipes->catalog, species), &blend, error);
    mon_buffer_free(&blend);
    return staged;
}

// The entry may be another catalog's, so any of its underscores may have come from {kind} or
// {clip}.
static bool is_deleted(mon_arena *arena, const char *folder, const mon_lock_entry *entry)
{
    const char *art = mon_path_join(arena, folder, entry->art);
    if (mon_file_type_of(art) != MON_FILE_NONE)
        return false;
    mon_path_template path = mon_path_template_plain(arena, folder, art);
    mon_path_template_loosen(arena, &path);
    mon_error lookup_error;
    return mon_path_lookup(arena, &path, &art, &lookup_error) &&
           mon_file_type_of(art) == MON_FILE_NONE;
}

void mon_commit_forget_deleted_art(mon_render_commit *commit)
{
    mon_lock all = commit->state.lock;
    commit->state.lock = (mon_lock){.arena = all.arena};
    for (size_t i = 0; i < all.count; i++)
        if (!is_deleted(all.arena, commit->state.recipes.catalog->folder, all.entries[i]))
            mon_lock_put(&commit->state.lock, *all.entries[i]);
}

static bool stage_lock(mon_render_commit *commit, mon_error *error)
{
    mon_buffer yaml = {0};
    mon_lock_write(&commit->state.lock, &yaml);
    bool staged = mon_file_holds(commit->state.lock_path, mon_buffer_bytes(&yaml)) ||
                  stage(commit, MON_ROLE_LOCK, commit->state.lock_path, &yaml, error);
    mon_buffer_free(&yaml);
    return staged;
}

bool mon_commit_finish(mon_render_commit *commit, mon_error *error)
{
    return (!commit->lock_changed || stage_lock(commit, error)) &&
           (!mon_interrupted() || mon_blender_fail_interrupted(error)) &&
           mon_gate_commit(commit->gate, error);
}
