#include "project/sync/tracks.h"

#include "os/threads.h"
#include "pack/tracks.h"
#include "render/motion.h"
#include "render/state.h"

bool mon_project_track(const mon_project *project, mon_arena *arena, const mon_asset *asset,
                       const mon_frame_extent *extents, const mon_lock_entry *entry,
                       mon_tracks *tracks, mon_error *error)
{
    mon_arena scratch = {0};
    mon_source_files source = {0};
    mon_packed_art art = {arena, project->store, project->catalog.path, asset, &source, extents};
    bool reflected[MON_DIRECTION_COUNT] = {0};
    bool ok =
        (!mon_tracks_need_source(asset) ||
         mon_project_read_source(project, &scratch, asset, &source, error)) &&
        mon_track_art(&art, tracks, reflected, error) &&
        mon_motion_track(&project->catalog, asset, entry ? entry->measured : (mon_lock_items){0},
                         reflected, tracks, error);
    mon_arena_free(&scratch);
    return ok;
}

typedef struct {
    const mon_project *project;
    // By asset.
    const mon_lock_entry **entries;
    mon_arena *arenas;
    mon_tracks *tracks;
} tracking;

static bool track_asset(void *context, size_t index, mon_error *error)
{
    const tracking *job = context;
    const mon_project *project = job->project;
    const mon_asset *asset = &project->catalog.assets[index];
    size_t bytes = mon_tracks_need_source(asset) ? mon_project_packing_bytes(project, asset) : 0;
    size_t room = mon_budget_take(project->budget, bytes);
    bool ok = mon_project_track(project, &job->arenas[index], asset,
                                project->extents[index][MON_PASS_COLOR], job->entries[index],
                                &job->tracks[index], error);
    mon_budget_give_back(project->budget, room);
    return ok;
}

bool mon_project_tracks(const mon_project *project, mon_arena *arena, mon_tracks **tracks,
                        mon_error *error)
{
    const mon_catalog *catalog = &project->catalog;
    size_t count = catalog->asset_count;
    mon_render_state state;
    if (!mon_render_state_load(arena, catalog, &state, error))
        return false;
    tracking job = {project, MON_NEW(arena, const mon_lock_entry *, count),
                    MON_NEW(arena, mon_arena, count), MON_NEW(arena, mon_tracks, count)};
    for (size_t i = 0; i < count; i++)
        job.entries[i] = mon_render_entry(&state, &catalog->assets[i]);
    bool ok = mon_parallel_for(count, project->jobs, track_asset, &job, error);
    for (size_t i = 0; i < count; i++)
        mon_arena_adopt(arena, &job.arenas[i]);
    *tracks = job.tracks;
    return ok;
}
