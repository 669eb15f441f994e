#include "project/check/pass_sheets.h"

#include "image/png/png.h"
#include "os/threads.h"

typedef struct {
    const mon_project *project;
    const mon_asset *first;
    mon_pixel_hashes *hashes;
} hashing;

static mon_hash hash_sheet(const char *path, const mon_sheet_record *record)
{
    mon_buffer file = {0};
    mon_image sheet = {0};
    mon_error unreadable;
    mon_hash hash = 0;
    bool exists = mon_image_file_read(path, &file, &unreadable);
    if (exists && record->file == mon_hash_bytes(file.data, file.size))
        hash = record->pixels;
    else if (exists && mon_png_decode(mon_buffer_bytes(&file), path, &sheet, &unreadable))
        hash = mon_image_hash(&sheet);
    mon_image_free(&sheet);
    mon_buffer_free(&file);
    return hash;
}

static bool hash_passes(void *context, size_t index, mon_error *error)
{
    (void)error;
    const hashing *job = context;
    const mon_asset *asset = job->first + index;
    mon_arena scratch = {0};
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++)
        if (asset->passes[pass])
            job->hashes[asset->index].of_pass[pass] =
                hash_sheet(mon_asset_in_pass(&scratch, asset, pass).sheet_path,
                           &job->project->cache.sheets[asset->index][pass]);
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
