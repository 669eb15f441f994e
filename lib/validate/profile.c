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
            mon_histogram_add(&colours[direction], sheet, corner, mask);
        }
    }
    profile.colour_distance = mon_histogram_distances(colours, &catalog->directions);
    free(colours);
    return profile;
}

void mon_profile_free(mon_profile *profile)
{
    free(profile->mask_words);
    free(profile->stats);
    *profile = (mon_profile){0};
}
