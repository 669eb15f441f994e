#include "project/sync/atlas_art.h"

#include <stdlib.h>
#include <string.h>

#include "os/threads.h"
#include "pack/pack.h"

// The caller frees `sheet` whether or not this succeeds.
static bool pack_again(const mon_project *project, const mon_asset *asset, int pass,
                       mon_direction_set directions, mon_sheet *sheet, mon_error *error)
{
    mon_arena scratch = {0};
    mon_asset in_pass = mon_asset_in_pass(&scratch, asset, pass);
    mon_source_files source;
    *sheet = (mon_sheet){0};
    bool packed = mon_project_read_source(project, &scratch, &in_pass, &source, error) &&
                  (mon_source_hash(&source) == project->cache.sheets[asset->index][pass].source ||
                   MON_FAIL(error, MON_ERROR_SOURCE, NULL,
                            "the art of %s changed while it was being packed", asset->id) ||
                   MON_HINT(error, "run the command again")) &&
                  mon_pack_directions(project->store, &in_pass, &source, directions, sheet, error);
    mon_arena_free(&scratch);
    return packed;
}

typedef struct {
    const mon_asset *asset;
    int pass;
} sheet_ref;

typedef struct {
    mon_project *project;
    sheet_ref *due;
    size_t count;
} measuring;

static bool measure_sheet(void *context, size_t index, mon_error *error)
{
    const measuring *job = context;
    mon_project *project = job->project;
    const mon_asset *asset = job->due[index].asset;
    int pass = job->due[index].pass;
    size_t room = mon_budget_take(project->budget, mon_project_packing_bytes(project, asset));
    mon_sheet sheet;
    bool packed = pack_again(project, asset, pass, mon_directions_in(&asset->geometry.directions),
                             &sheet, error);
    if (packed)
        project->extents[asset->index][pass] = mon_extents_measure(&sheet, asset->alpha_threshold);
    mon_sheet_free(&sheet);
    mon_budget_give_back(project->budget, room);
    mon_progress_advance(project->progress, 1);
    return packed;
}

static mon_hash extents_key(const mon_project *project, sheet_ref sheet)
{
    return mon_hash_more(mon_asset_cells_hash(sheet.asset),
                         &project->cache.sheets[sheet.asset->index][sheet.pass].pixels,
                         sizeof(mon_hash));
}

static size_t extents_size(const mon_asset *asset)
{
    return (size_t)mon_sheet_cell_count(mon_asset_shape(asset)) * sizeof(mon_frame_extent);
}

static void remember_extents(mon_project *project, sheet_ref sheet)
{
    mon_memo_put(&project->cache.memo, extents_key(project, sheet),
                 project->extents[sheet.asset->index][sheet.pass], extents_size(sheet.asset));
}

static bool recall_extents(mon_project *project, sheet_ref sheet)
{
    mon_frame_extent *extents = mon_alloc(1, extents_size(sheet.asset));
    bool found = mon_memo_get(&project->cache.memo, extents_key(project, sheet), extents,
                              extents_size(sheet.asset)) &&
                 mon_extents_fit(extents, mon_asset_shape(sheet.asset));
    if (found)
        project->extents[sheet.asset->index][sheet.pass] = extents;
    else
        free(extents);
    return found;
}

bool mon_project_measure_extents(mon_project *project, mon_error *error)
{
    measuring job = {.project = project};
    for (size_t i = 0; i < project->catalog.asset_count; i++) {
        for (sheet_ref sheet = {&project->catalog.assets[i], 0}; sheet.pass < MON_PASS_COUNT;
             sheet.pass++) {
            if (project->extents[i][sheet.pass])
                remember_extents(project, sheet);
            else if (mon_asset_has_pass(sheet.asset, sheet.pass) && !recall_extents(project, sheet))
                *MON_PUSH(&project->arena, job.due, job.count) = sheet;
        }
    }
    mon_progress_begin(project->progress, "measuring frames", job.count);
    if (!mon_parallel_for(job.count, project->jobs, measure_sheet, &job, error))
        return false;
    for (size_t i = 0; i < job.count; i++)
        remember_extents(project, job.due[i]);
    return true;
}

typedef struct {
    mon_page *page;
    mon_hash key;
} due_page;

typedef struct {
    mon_progress *progress;
    const mon_atlas_settings *settings;
    due_page *due;
    size_t count;
} arranging;

static bool arrange_page(void *context, size_t index, mon_error *error)
{
    (void)error;
    const arranging *job = context;
    mon_page_arrange(job->due[index].page, job->settings);
    mon_progress_advance(job->progress, 1);
    return true;
}

// The record of a page is its slots, and then one more for the page itself.
static size_t arrangement_size(const mon_page *page)
{
    return (page->slot_count + 1) * sizeof(mon_rect);
}

static void remember_arrangement(mon_memo *memo, mon_hash key, const mon_page *page)
{
    mon_rect *record = mon_alloc(1, arrangement_size(page));
    memcpy(record, page->slots, page->slot_count * sizeof *record);
    record[page->slot_count] = (mon_rect){0, 0, page->size.width, page->size.height};
    mon_memo_put(memo, key, record, arrangement_size(page));
    free(record);
}

static bool recall_arrangement(mon_memo *memo, mon_hash key, int max_side, mon_page *page)
{
    mon_rect *record = mon_alloc(1, arrangement_size(page));
    const mon_rect *whole = &record[page->slot_count];
    bool found = mon_memo_get(memo, key, record, arrangement_size(page)) &&
                 mon_rect_lies_in(*whole, (mon_size){max_side, max_side});
    page->size = (mon_size){whole->width, whole->height};
    for (size_t i = 0; found && i < page->slot_count; i++) {
        page->slots[i].x = record[i].x;
        page->slots[i].y = record[i].y;
        found = mon_rect_lies_in(page->slots[i], page->size);
    }
    free(record);
    return found;
}

static void arrange_pages(mon_project *project, const mon_atlas_settings *settings,
                          mon_atlas *atlas)
{
    mon_memo *memo = &project->cache.memo;
    arranging job = {.progress = project->progress, .settings = settings};
    for (mon_page *page = atlas->pages; page < atlas->pages + atlas->page_count; page++) {
        mon_hash key = mon_hash_more(mon_atlas_settings_hash(settings), page->slots,
                                     page->slot_count * sizeof *page->slots);
        if (!recall_arrangement(memo, key, settings->max_size, page))
            *MON_PUSH(&project->arena, job.due, job.count) = (due_page){page, key};
    }
    mon_error unused;
    mon_progress_begin(project->progress, "laying out pages", job.count);
    mon_parallel_for(job.count, project->jobs, arrange_page, &job, &unused);
    for (size_t i = 0; i < job.count; i++)
        remember_arrangement(memo, job.due[i].key, job.due[i].page);
    for (size_t i = 0; i < atlas->page_count; i++)
        mon_page_place_frames(&atlas->pages[i], settings);
}

bool mon_project_lay_out(mon_project *project, mon_arena *arena, const mon_export *export,
                         mon_atlas *atlas, mon_error *error)
{
    const mon_catalog *catalog = &project->catalog;
    mon_cutout **cutouts = MON_NEW(arena, mon_cutout *, catalog->asset_count);
    for (size_t i = 0; i < catalog->asset_count; i++) {
        const mon_asset *asset = &catalog->assets[i];
        cutouts[i] =
            MON_NEW(arena, mon_cutout, (size_t)mon_sheet_cell_count(mon_asset_shape(asset)));
        mon_cut_out(asset, project->extents[i], export->atlas.trim, cutouts[i]);
    }
    if (!mon_atlas_paginate(arena, catalog, export, cutouts, atlas, error))
        return false;
    arrange_pages(project, &export->atlas, atlas);
    return true;
}

mon_selection mon_page_assets(const mon_page *page)
{
    const mon_asset *first = page->animations[0].asset;
    return (mon_selection){first,
                           (size_t)(page->animations[page->animation_count - 1].asset - first) + 1};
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
    const mon_atlas_animation *first = job->page->animations;
    const mon_atlas_animation *end_of_page = first + job->page->animation_count;
    const mon_asset *asset = first->asset + index;
    if (!mon_asset_has_pass(asset, job->pass))
        return true;
    while (first->asset != asset)
        first++;
    mon_direction_set directions = 0;
    const mon_atlas_animation *end = first;
    for (; end < end_of_page && end->asset == asset; end++)
        directions |= 1U << end->direction;
    mon_sheet sheet;
    bool packed = pack_again(job->project, asset, job->pass, directions, &sheet, error);
    for (; packed && first < end; first++)
        mon_animation_draw(first, &sheet, job->settings, job->image);
    mon_sheet_free(&sheet);
    return packed;
}

bool mon_project_draw_page(const mon_project *project, const mon_page *page, int pass,
                           const mon_atlas_settings *settings, int jobs, mon_image *image,
                           mon_error *error)
{
    mon_atlas_settings own = *settings;
    own.premultiply &= pass != MON_PASS_NORMAL; // which holds no colour
    return mon_parallel_for(mon_page_assets(page).count, jobs, draw_asset,
                            &(drawing){project, page, pass, &own, image}, error);
}
