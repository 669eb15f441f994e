#include "pack/pack.h"

#include <stdlib.h>
#include <string.h>

#include "catalog/placement.h"
#include "image/decode.h"
#include "pack/frame_layout.h"

// A decoded file on its way into a sheet.
typedef struct {
    const mon_catalog *catalog;
    const mon_asset *asset;
    const mon_source_file *file;
    mon_image art;
    mon_sheet_shape layout; // of `art`
} packing;

// One frame of the clip, where it lies in the file, and how far it moves within its cell.
typedef struct {
    mon_direction direction;
    int frame;
    mon_rect area;
    mon_point offset;
} located_frame;

static located_frame locate(const packing *job, int slot, int frame)
{
    const mon_placement *placement = &job->asset->source.placement;
    mon_direction direction = job->file->direction == MON_DIRECTION_NONE
                                  ? placement->faces[placement->labels.order[slot]]
                                  : job->file->direction;
    return (located_frame){
        .direction = direction,
        .frame = job->file->frame == MON_ALL_FRAMES ? frame : job->file->frame,
        .area = mon_sheet_cell(job->layout, slot, frame),
        .offset = {placement->offset.x + placement->offsets_of[direction].x,
                   placement->offset.y + placement->offsets_of[direction].y},
    };
}

enum { LEFT, RIGHT, TOP, BOTTOM, EDGE_COUNT };

// How far the moved silhouette reaches past each edge of the cell.
static void measure_overhang(const packing *job, located_frame frame, int past[EDGE_COUNT])
{
    for (int y = 0; y < frame.area.height; y++) {
        const mon_rgba *row = mon_image_at(&job->art, frame.area.x, frame.area.y + y);
        for (int x = 0; x < frame.area.width; x++) {
            if (row[x].a < job->catalog->alpha_threshold)
                continue;
            mon_point to = {x + frame.offset.x, y + frame.offset.y};
            past[LEFT] = MON_MAX(past[LEFT], -to.x);
            past[RIGHT] = MON_MAX(past[RIGHT], to.x + 1 - frame.area.width);
            past[TOP] = MON_MAX(past[TOP], -to.y);
            past[BOTTOM] = MON_MAX(past[BOTTOM], to.y + 1 - frame.area.height);
        }
    }
}

static bool check_stays_in_cell(const packing *job, located_frame frame, mon_error *error)
{
    static const char *const edges[EDGE_COUNT] = {"left", "right", "top", "bottom"};
    int past[EDGE_COUNT] = {0};
    if (frame.offset.x != 0 || frame.offset.y != 0)
        measure_overhang(job, frame, past);
    for (int edge = 0; edge < EDGE_COUNT; edge++) {
        if (past[edge] == 0)
            continue;
        mon_error_set(error, MON_ERROR_SOURCE, job->file->path, (mon_mark){0},
                      "an offset of {x: %d, y: %d} pushes %s facing %s, frame %d, %d px past the "
                      "%s edge of its cell",
                      frame.offset.x, frame.offset.y, job->asset->id,
                      mon_direction_labels[frame.direction], frame.frame, past[edge], edges[edge]);
        return MON_HINT(error, "make `source.offset` smaller; x counts to the right, and y down");
    }
    return true;
}

static bool place(const packing *job, located_frame frame, mon_image *sheet, mon_error *error)
{
    int slot = mon_rose_slot(&job->catalog->directions, frame.direction);
    if (slot < 0)
        return true;
    if (!check_stays_in_cell(job, frame, error))
        return false;
    mon_rect cell = mon_sheet_cell(mon_asset_shape(job->catalog, job->asset), slot, frame.frame);
    mon_point by = frame.offset;
    mon_rect kept = {frame.area.x + MON_MAX(-by.x, 0), frame.area.y + MON_MAX(-by.y, 0),
                     cell.width - abs(by.x), cell.height - abs(by.y)};
    if (kept.width > 0 && kept.height > 0)
        mon_image_copy(sheet, (mon_point){cell.x + MON_MAX(by.x, 0), cell.y + MON_MAX(by.y, 0)},
                       &job->art, kept);
    return true;
}

static bool place_all(packing *job, mon_image *sheet, mon_error *error)
{
    mon_image *art = &job->art;
    mon_size size = mon_sheet_size(mon_asset_shape(job->catalog, job->asset));
    mon_placement plain = mon_placement_plain(job->catalog->directions);
    // Unless its frames move, a file of the sheet's size has each in its cell already, so it
    // becomes the sheet. Copying it onto itself clears the colour under alpha 0.
    if (art->width == size.width && art->height == size.height &&
        memcmp(&job->asset->source.placement, &plain, sizeof plain) == 0) {
        mon_image_copy(art, (mon_point){0, 0}, art, (mon_rect){0, 0, size.width, size.height});
        *sheet = *art;
        *art = (mon_image){0};
        return true;
    }
    if (!sheet->pixels)
        *sheet = mon_image_new(size);
    for (int slot = 0; slot < job->layout.directions; slot++) {
        for (int frame = 0; frame < job->layout.frames; frame++)
            if (!place(job, locate(job, slot, frame), sheet, error))
                return false;
    }
    return true;
}

static bool pack_file(const mon_catalog *catalog, const mon_asset *asset,
                      const mon_source_file *file, mon_image *sheet, mon_error *error)
{
    packing job = {.catalog = catalog, .asset = asset, .file = file};
    if (!mon_image_decode(file->contents, file->path, &job.art, error))
        return false;
    mon_size size = {job.art.width, job.art.height};
    bool ok = mon_frame_layout(catalog, asset, file, size, &job.layout, error) &&
              place_all(&job, sheet, error);
    mon_image_free(&job.art);
    return ok;
}

bool mon_pack_sheet(const mon_catalog *catalog, const mon_asset *asset,
                    const mon_source_files *source, mon_image *sheet, mon_error *error)
{
    *sheet = (mon_image){0};
    for (size_t i = 0; i < source->count; i++) {
        if (!pack_file(catalog, asset, &source->files[i], sheet, error)) {
            mon_image_free(sheet);
            return false;
        }
    }
    return true;
}

mon_hash mon_pack_settings_hash(const mon_catalog *catalog, const mon_asset *asset)
{
    const mon_source *source = &asset->source;
    mon_hash hash = mon_hash_more(mon_asset_cells_hash(catalog, asset), &source->placement,
                                  sizeof source->placement);
    int layout = source->has_layout ? (int)source->layout : -1;
    return mon_hash_more(hash, &layout, sizeof layout);
}
