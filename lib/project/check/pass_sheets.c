#include "project/check/pass_sheets.h"

#include "image/png/png.h"
#include "os/threads.h"

typedef struct {
    const mon_project *project;
    const mon_asset *first;
    mon_pixel_hashes *hashes;
} hashing;

static mon_hash hash_sheet(const mon_project *project, const mon_asset *in_pass)
{
    const mon_sheet_record *record = &project->cache.sheets[in_pass->index][in_pass->pass];
    const char *path = in_pass->sheet_path;
    if (record->file == mon_file_hash(path))
        return record->pixels;
    size_t room =
        mon_budget_take(project->budget, mon_sheet_reading_bytes(mon_asset_shape(in_pass), path));
    mon_png_contents found;
    bool is_read = mon_png_scan_file(path, &found);
    mon_budget_give_back(project->budget, room);
    return is_read ? found.hash : 0;
}

static bool hash_passes(void *context, size_t index, mon_error *error)
{
    (void)error;
    const hashing *job = context;
    const mon_asset *asset = job->first + index;
    mon_arena scratch = {0};
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++) {
        mon_asset in_pass = mon_asset_in_pass(&scratch, asset, pass);
        if (asset->passes[pass])
            job->hashes[asset->index].of_pass[pass] = hash_sheet(job->project, &in_pass);
    }
    mon_arena_free(&scratch);
    return true;
}

mon_pixel_hashes *mon_hash_pass_sheets(mon_project *project, mon_selection selection)
{
    hashing job = {project, selection.assets,
                   MON_NEW(&project->arena, mon_pixel_hashes, project->catalog.asset_count)};
    mon_error unused;
    if (mon_catalog_has_passes(&project->catalog))
        mon_parallel_for(selection.count, project->jobs, hash_passes, &job, &unused);
    return job.hashes;
}
