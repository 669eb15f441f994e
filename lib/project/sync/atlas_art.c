#include "project/sync/atlas_art.h"

#include "os/threads.h"

// The caller frees `sheet` whether or not this succeeds.
static bool pack_again(const mon_project *project, const mon_asset *asset, mon_image *sheet,
                       mon_error *error)
{
    if (!mon_project_pack(project, asset, sheet, error))
        return false;
    return mon_image_hash(sheet) == project->cache.sheets[asset->index].pixels ||
           MON_FAIL(error, MON_ERROR_SOURCE, NULL,
                    "the art of %s changed while it was being packed", asset->id) ||
           MON_HINT(error, "run it again");
}

typedef struct {
    const mon_project *project;
    bool trim;
    mon_cutout **cutouts; // by asset
} cutting;

static bool cut_asset(void *context, size_t index, mon_error *error)
{
    const cutting *job = context;
    const mon_catalog *catalog = &job->project->catalog;
    mon_image sheet;
    bool packed = pack_again(job->project, &catalog->assets[index], &sheet, error);
    if (packed)
        mon_cut_out(&catalog->assets[index], &sheet, job->trim, job->cutouts[index]);
    mon_image_free(&sheet);
    return packed;
}

bool mon_project_lay_out(const mon_project *project, mon_arena *arena, const mon_export *export,
                         mon_atlas *atlas, mon_error *error)
{
    const mon_catalog *catalog = &project->catalog;
    cutting job = {project, export->atlas.trim, MON_NEW(arena, mon_cutout *, catalog->asset_count)};
    for (size_t i = 0; i < catalog->asset_count; i++)
        job.cutouts[i] = MON_NEW(arena, mon_cutout,
                                 (size_t)catalog->assets[i].geometry.directions.count *
                                     (size_t)catalog->assets[i].timeline.frames);
    return mon_parallel_for(catalog->asset_count, project->jobs, cut_asset, &job, error) &&
           mon_atlas_lay_out(arena, catalog, export, job.cutouts, atlas, error);
}

typedef struct {
    const mon_project *project;
    const mon_page *page;
    const mon_atlas_settings *settings;
    mon_image *image;
} drawing;

// `index` counts from the page's first asset.
static bool draw_asset(void *context, size_t index, mon_error *error)
{
    const drawing *job = context;
    const mon_atlas_animation *animations = job->page->animations;
    const mon_asset *asset = animations[0].asset + index;
    mon_image sheet;
    bool packed = pack_again(job->project, asset, &sheet, error);
    for (size_t i = 0; packed && i < job->page->animation_count; i++)
        if (animations[i].asset == asset)
            mon_animation_draw(&animations[i], &sheet, job->settings, job->image);
    mon_image_free(&sheet);
    return packed;
}

bool mon_project_draw_page(const mon_project *project, const mon_page *page,
                           const mon_atlas_settings *settings, int jobs, mon_image *image,
                           mon_error *error)
{
    const mon_asset *first = page->animations[0].asset;
    const mon_asset *last = page->animations[page->animation_count - 1].asset;
    return mon_parallel_for((size_t)(last - first) + 1, jobs, draw_asset,
                            &(drawing){project, page, settings, image}, error);
}
