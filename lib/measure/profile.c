#include "measure/profile.h"

#include <libdeflate.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/records.h"
#include "image/png/writer.h"
#include "measure/art_hash.h"
#include "measure/frames/blemish_search.h"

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

mon_rect mon_profile_drawn_bounds(const mon_profile *profile, mon_direction direction, int frame)
{
    size_t cell = cell_index(profile, direction, frame);
    return mon_blemishes_bounds(&profile->blemishes, (int)cell, INFINITY,
                                profile->stats[cell].bounds);
}

static void make_thumbnail(mon_profile *profile, const mon_sheet *sheet)
{
    mon_first_frame frames[MON_DIRECTION_COUNT];
    for (int slot = 0; slot < profile->directions.count; slot++) {
        mon_direction d = profile->directions.order[slot];
        frames[slot] =
            (mon_first_frame){mon_profile_mask(profile, d, 0), mon_profile_stats(profile, d, 0)};
    }
    mon_thumbnail_make(profile->thumbnail, sheet, frames, &profile->directions);
}

// Each frame's tone, and how the directions' colours compare.
static void measure_colours(mon_profile *profile, const mon_sheet *sheet)
{
    mon_rect span = mon_histogram_span(profile->stats, (size_t)mon_sheet_cell_count(sheet->shape));
    mon_histogram *histograms =
        profile->signature ? mon_alloc(MON_DIRECTION_COUNT, sizeof *histograms) : NULL;
    for (int slot = 0; slot < profile->directions.count; slot++) {
        mon_direction d = profile->directions.order[slot];
        for (int frame = 0; frame < profile->frames; frame++) {
            mon_image cell = mon_sheet_view(sheet, slot, frame);
            mon_mask mask = mon_profile_mask(profile, d, frame);
            const mon_mask_stats *stats = mon_profile_stats(profile, d, frame);
            profile->tones[cell_index(profile, d, frame)] =
                mon_frame_tone_measure(&cell, mask, stats);
            if (histograms)
                mon_histogram_add(&histograms[d], &cell, mask, stats, span);
        }
    }
    if (histograms)
        profile->colours =
            mon_histograms_compare(histograms, &profile->directions, profile->signature);
    free(histograms);
}

mon_hash mon_profile_key(const mon_asset *asset, const mon_profile *profile)
{
    const mon_hash parts[] = {mon_asset_cells_hash(asset), mon_species_has_palette(asset->species),
                              asset->timeline.loop, profile->pixel_hash};
    mon_hash key = mon_hash_bytes(parts, sizeof parts);
    return mon_frame_edges_hash(mon_hash_more(key, &profile->pivot, sizeof profile->pivot), asset);
}

mon_profile mon_profile_summary(const mon_asset *asset, mon_hash pixel_hash)
{
    return (mon_profile){
        .state = MON_SHEET_PROFILED,
        .sheet_size = mon_sheet_size(mon_asset_shape(asset)),
        .pixel_hash = pixel_hash,
        .cell = asset->geometry.cell,
        .pivot = asset->geometry.pivot,
        .frames = asset->timeline.frames,
        .directions = asset->geometry.directions,
    };
}

static size_t cell_count(const mon_profile *profile)
{
    return (size_t)profile->directions.count * (size_t)profile->frames;
}

static size_t masks_size(const mon_profile *profile)
{
    return cell_count(profile) * mon_mask_words(profile->cell) * sizeof(uint64_t);
}

void mon_profile_pack_masks(mon_profile *profile)
{
    enum { WORTH_PACKING = 256 << 10, FASTEST = 1 };
    if (masks_size(profile) < WORTH_PACKING)
        return;
    mon_buffer roomy = {0};
    mon_png_compress((mon_bytes){profile->mask_words, masks_size(profile)}, FASTEST, &roomy);
    mon_buffer_append(&profile->packed_masks, roomy.data, roomy.size);
    mon_buffer_free(&roomy);
    mon_profile_close_masks(profile);
}

static bool inflate_masks(mon_profile *profile)
{
    struct libdeflate_decompressor *inflater = mon_allocated(libdeflate_alloc_decompressor());
    bool ok = libdeflate_zlib_decompress(inflater, profile->packed_masks.data,
                                         profile->packed_masks.size, profile->mask_words,
                                         masks_size(profile), NULL) == LIBDEFLATE_SUCCESS;
    libdeflate_free_decompressor(inflater);
    return ok;
}

void mon_profile_open_masks(mon_profile *profile)
{
    if (!profile->packed_masks.size)
        return;
    profile->mask_words = mon_alloc(1, masks_size(profile));
    inflate_masks(profile);
}

void mon_profile_close_masks(mon_profile *profile)
{
    if (!profile->packed_masks.size)
        return;
    free(profile->mask_words);
    profile->mask_words = NULL;
}

size_t mon_profile_judging_bytes(const mon_profile *profile)
{
    // Rules make mean silhouettes, at a byte a pixel: as drawn, reflected, shifted and so on.
    enum { MEANS_OF_A_VIEW = 10 };
    return (profile->packed_masks.size ? masks_size(profile) : 0) +
           MEANS_OF_A_VIEW * (size_t)profile->directions.count * mon_pixel_count(profile->cell);
}

size_t mon_profile_bytes(const mon_profile *profile)
{
    return sizeof(mon_colour_signature) + sizeof(mon_pose_thumbnail) +
           (profile->packed_masks.size ? profile->packed_masks.size : masks_size(profile)) +
           cell_count(profile) * (sizeof(mon_mask_stats) + sizeof(mon_frame_tone));
}

static void make_room(mon_profile *summary)
{
    summary->mask_words = mon_alloc(1, masks_size(summary));
    summary->stats = mon_alloc(cell_count(summary), sizeof(mon_mask_stats));
    summary->tones = mon_alloc(cell_count(summary), sizeof(mon_frame_tone));
    if (summary->directions.count > 1) {
        summary->signature = mon_alloc(1, sizeof(mon_colour_signature));
        summary->thumbnail = mon_alloc(1, sizeof(mon_pose_thumbnail));
    }
}

static double scale_of(const mon_profile *profile)
{
    return mon_stature_scale((mon_mask){profile->cell, profile->mask_words}, profile->stats,
                             cell_count(profile));
}

double mon_species_scale(const mon_species *species, const mon_profile *profiles)
{
    double scale = profiles[species->reference->index].scale;
    for (size_t i = 0; i < species->asset_count && scale == 0; i++)
        scale = profiles[species->assets[i].index].scale;
    return scale == 0 ? 1 : scale;
}

mon_profile mon_profile_make(const mon_asset *asset, const mon_sheet *sheet, mon_hash pixel_hash)
{
    mon_sheet_shape shape = mon_asset_shape(asset);
    mon_profile profile = mon_profile_summary(asset, pixel_hash);
    make_room(&profile);
    for (int slot = 0; slot < shape.directions; slot++) {
        mon_direction direction = asset->geometry.directions.order[slot];
        for (int frame = 0; frame < shape.frames; frame++) {
            mon_image cell = mon_sheet_view(sheet, slot, frame);
            mon_mask mask = mon_profile_mask(&profile, direction, frame);
            mon_mask_from_alpha(mask, &cell, (mon_point){0, 0}, asset->alpha_threshold);
            profile.stats[cell_index(&profile, direction, frame)] = mon_mask_measure(mask);
            profile.view_hashes[direction] = mon_hash_more(
                profile.view_hashes[direction], cell.pixels, mon_image_bytes(&cell).size);
        }
    }
    profile.art_hash = mon_art_hash(asset, sheet);
    mon_mask masks = {{shape.cell.width, shape.cell.height * (int)cell_count(&profile)},
                      profile.mask_words};
    profile.blemishes = mon_blemishes_find(asset, sheet, masks, profile.stats);
    profile.scale = scale_of(&profile);
    profile.contacts = mon_edge_contacts_find(asset, sheet, masks, profile.stats);
    measure_colours(&profile, sheet);
    profile.motion = mon_motion_measure(asset, sheet, profile.stats);
    if (mon_species_has_palette(asset->species))
        profile.census = mon_census_take(sheet, asset->alpha_threshold);
    if (profile.thumbnail)
        make_thumbnail(&profile, sheet);
    return profile;
}

void mon_profile_encode(const mon_profile *profile, mon_buffer *bytes)
{
    MON_WRITE(bytes, profile->colours);
    MON_WRITE(bytes, profile->view_hashes);
    MON_WRITE(bytes, profile->art_hash);
    MON_WRITE(bytes, profile->motion);
    const mon_colour_census *census = &profile->census;
    mon_write_int(bytes, (int)census->count);
    if (census->count)
        mon_buffer_append(bytes, census->items, census->count * sizeof *census->items);
    mon_write_bytes(bytes, mon_buffer_bytes(&profile->packed_masks));
    if (!profile->packed_masks.size)
        mon_buffer_append(bytes, profile->mask_words, masks_size(profile));
    mon_buffer_append(bytes, profile->tones, cell_count(profile) * sizeof(mon_frame_tone));
    if (profile->thumbnail) {
        MON_WRITE(bytes, *profile->signature);
        MON_WRITE(bytes, *profile->thumbnail);
    }
    mon_blemishes_encode(&profile->blemishes, cell_count(profile), bytes);
    mon_write_int(bytes, profile->contacts.outlined);
    mon_write_int(bytes, profile->contacts.of_cell != NULL);
    if (profile->contacts.of_cell)
        mon_buffer_append(bytes, profile->contacts.of_cell,
                          cell_count(profile) * sizeof(mon_edge_contact));
}

bool mon_profile_decode(mon_profile *summary, mon_bytes bytes)
{
    mon_profile profile = *summary;
    mon_reader reader = {.rest = bytes};
    make_room(&profile);
    MON_READ(&reader, profile.colours);
    MON_READ(&reader, profile.view_hashes);
    MON_READ(&reader, profile.art_hash);
    mon_motion_read(&reader, &profile.directions, profile.frames, &profile.motion);
    uint32_t count = (uint32_t)mon_read_int(&reader, 0, MON_CENSUS_BINS);
    profile.census = (mon_colour_census){mon_alloc(count, sizeof(mon_colour_count)), count};
    mon_read(&reader, profile.census.items, count * sizeof(mon_colour_count));
    mon_bytes packed = mon_read_bytes(&reader);
    if (packed.size) {
        mon_buffer_append(&profile.packed_masks, packed.data, packed.size);
        reader.failed |= !inflate_masks(&profile);
    } else {
        mon_read(&reader, profile.mask_words, masks_size(&profile));
    }
    mon_read(&reader, profile.tones, cell_count(&profile) * sizeof(mon_frame_tone));
    if (profile.thumbnail) {
        MON_READ(&reader, *profile.signature);
        MON_READ(&reader, *profile.thumbnail);
    }
    profile.blemishes = mon_blemishes_decode(&reader, cell_count(&profile), profile.cell);
    profile.contacts.outlined = mon_read_int(&reader, 0, 1);
    if (mon_read_int(&reader, 0, 1)) {
        profile.contacts.of_cell = mon_alloc(cell_count(&profile), sizeof(mon_edge_contact));
        mon_read(&reader, profile.contacts.of_cell,
                 cell_count(&profile) * sizeof(mon_edge_contact));
    }
    // Rules index by these, so they are measured again and not taken on trust.
    for (size_t i = 0; i < cell_count(&profile); i++) {
        profile.stats[i] = mon_mask_measure(
            (mon_mask){profile.cell, profile.mask_words + i * mon_mask_words(profile.cell)});
        reader.failed |=
            profile.stats[i].bounds.x + profile.stats[i].bounds.width > profile.cell.width;
    }
    profile.scale = scale_of(&profile);
    mon_profile_close_masks(&profile);
    if (reader.failed)
        mon_profile_free(&profile);
    else
        *summary = profile;
    return !reader.failed;
}

void mon_profile_free(mon_profile *profile)
{
    free(profile->census.items);
    free(profile->contacts.of_cell);
    mon_arena_free(&profile->blemishes.arena);
    free(profile->signature);
    free(profile->thumbnail);
    free(profile->mask_words);
    mon_buffer_free(&profile->packed_masks);
    free(profile->stats);
    free(profile->tones);
    *profile = (mon_profile){0};
}
