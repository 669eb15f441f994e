#include "validate/profile.h"

#include <stdlib.h>

#include "base/memory.h"
#include "validate/colours.h"

static size_t cell_index(const mon_profile *profile, mon_direction direction, int frame)
{
    return (size_t)mon_rose_slot(&profile->directions, direction) * (size_t)profile->frames +
           (size_t)frame;
}

mon_mask mon_profile_mask(const mon_profile *profile, mon_direction direction, int frame)
{
    size_t start = cell_index(profile, direction, frame) * mon_mask_words(profile->cell);
    return (mon_mask){profile->cell, profile->mask_words + start};
}

const mon_mask_stats *mon_profile_stats(const mon_profile *profile, mon_direction direction,
                                        int frame)
{
    return &profile->stats[cell_index(profile, direction, frame)];
}

static mon_hash hash_cell(mon_hash hash, const mon_image *sheet, mon_rect cell)
{
    int rows_together = cell.width == sheet->width ? cell.height : 1;
    for (int y = 0; y < cell.height; y += rows_together)
        hash = mon_hash_more(hash, mon_image_at(sheet, cell.x, cell.y + y),
                             (size_t)cell.width * (size_t)rows_together * sizeof(mon_rgba));
    return hash;
}

static void take_glance(mon_profile *profile, mon_sheet_shape shape, const mon_image *sheet)
{
    mon_glimpse glimpses[MON_DIRECTION_COUNT];
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        mon_rect cell = mon_sheet_cell(shape, mon_rose_slot(&profile->directions, d), 0);
        glimpses[d] = (mon_glimpse){
            {cell.x, cell.y}, mon_profile_mask(profile, d, 0), mon_profile_stats(profile, d, 0)};
    }
    profile->glance = mon_alloc(1, sizeof *profile->glance);
    mon_glance_take(profile->glance, sheet, glimpses);
}

mon_profile mon_profile_make(const mon_catalog *catalog, const mon_asset *asset,
                             const mon_image *sheet)
{
    mon_sheet_shape shape = mon_asset_shape(catalog, asset);
    mon_size wanted = mon_sheet_size(shape);
    mon_profile profile = {
        .state = MON_SHEET_MISFIT,
        .sheet_size = {sheet->width, sheet->height},
        .pixel_hash = mon_image_hash(sheet),
    };
    if (sheet->width != wanted.width || sheet->height != wanted.height)
        return profile;

    size_t cells = (size_t)shape.directions * (size_t)shape.frames;
    profile.state = MON_SHEET_PROFILED;
    profile.cell = shape.cell;
    profile.frames = shape.frames;
    profile.directions = catalog->directions;
    profile.mask_words = mon_alloc(cells * mon_mask_words(shape.cell), sizeof(uint64_t));
    profile.stats = mon_alloc(cells, sizeof(mon_mask_stats));

    mon_histogram *colours = mon_alloc(MON_DIRECTION_COUNT, sizeof *colours);
    for (int slot = 0; slot < shape.directions; slot++) {
        mon_direction direction = catalog->directions.order[slot];
        for (int frame = 0; frame < shape.frames; frame++) {
            mon_rect cell = mon_sheet_cell(shape, slot, frame);
            mon_point corner = {cell.x, cell.y};
            mon_mask mask = mon_profile_mask(&profile, direction, frame);
            mon_mask_from_alpha(mask, sheet, corner, catalog->alpha_threshold);
            profile.stats[cell_index(&profile, direction, frame)] = mon_mask_measure(mask);
            profile.view_hashes[direction] = hash_cell(profile.view_hashes[direction], sheet, cell);
            mon_histogram_add(&colours[direction], sheet, corner, mask);
        }
    }
    profile.colour_distance = mon_histogram_distances(colours, &catalog->directions);
    free(colours);
    if (shape.directions == MON_DIRECTION_COUNT)
        take_glance(&profile, shape, sheet);
    return profile;
}

void mon_profile_free(mon_profile *profile)
{
    free(profile->glance);
    free(profile->mask_words);
    free(profile->stats);
    *profile = (mon_profile){0};
}
