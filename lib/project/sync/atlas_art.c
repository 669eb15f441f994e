#include "project/sync/atlas_art.h"

#include "os/threads.h"

// The caller frees `sheet` whether or not this succeeds.
static bool pack_again(const mon_project *project, const mon_asset *asset, int pass,
                       mon_image *sheet, mon_error *error)
{
    if (!mon_project_pack_pass(project, asset, pass, sheet, error))
        return false;
    return mon_image_hash(sheet) == project->cache.sheets[asset->index][pass].pixels ||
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
    const mon_asset *asset = &job->project->catalog.assets[index];
    mon_image sheets[MON_PASS_COUNT] = {0};
    bool packed = true;
    for (int pass = 0; packed && pass < MON_PASS_COUNT; pass++)
        packed = !mon_asset_has_pass(asset, pass) ||
                 pack_again(job->project, asset, pass, &sheets[pass], error);
    if (packed)
        mon_cut_out(asset, sheets, job->trim, job->cutouts[index]);
    for (int pass = 0; pass < MON_PASS_COUNT; pass++)
        mon_image_free(&sheets[pass]);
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
    int pass;
    const mon_atlas_settings *settings;
    mon_image *image;
} drawing;

// `index` counts from the page's first asset.
static bool draw_asset(void *context, size_t index, mon_error *error)
{
    const drawing *job = context;
    const mon_atlas_animation *animations = job->page->animations;
    const mon_asset *asset = animations[0].asset + index;
    if (!mon_asset_has_pass(asset, job->pass))
        return true;
    mon_image sheet;
    bool packed = pack_again(job->project, asset, job->pass, &sheet, error);
    for (size_t i = 0; packed && i < job->page->animation_count; i++)
        if (animations[i].asset == asset)
            mon_animation_draw(&animations[i], &sheet, job->settings, job->image);
    mon_image_free(&sheet);
    return packed;
}

bool mon_project_draw_page(const mon_project *project, const mon_page *page, int pass,
                           const mon_atlas_settings *settings, int jobs, mon_image *image,
                           mon_error *error)
{
    const mon_asset *first = page->animations[0].asset;
    const mon_asset *last = page->animations[page->animation_count - 1].asset;
    mon_atlas_settings own = *settings;
    own.premultiply &= pass != MON_PASS_NORMAL; // which holds no colour
    return mon_parallel_for((size_t)(last - first) + 1, jobs, draw_asset,
                            &(drawing){project, page, pass, &own, image}, error);
}
