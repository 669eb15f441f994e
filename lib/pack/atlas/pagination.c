// If each page took all that fits, one frame that grew by a pixel could push an animation to the
// next page, and so change every page after it. So a page has a choice of places to end, and takes
// the one whose name ranks highest. Small changes of size leave that choice alone, and after a
// large one later pages tend to end where they did before.
#include <stdint.h>
#include <string.h>

#include "pack/atlas/atlas.h"
#include "pack/atlas/skyline.h"

// Shares of the largest page's area. Small sprites nearly always fit within the first, so where a
// page ends seldom depends on how well they happen to pack.
#define SAFE_FILL 0.97
// A page is cut down to what it holds, so ending it early wastes nothing, and mostly lets it end
// between two species. One whose sides are powers of two cannot be cut down.
#define LEAST_FILL (2.0 / 3)
#define LEAST_FILL_UNCUT 0.93

// The distinct sprites of a run of animations, in the order in which they first come.
typedef struct {
    mon_rect *slots; // each sprite's size, with its border
    size_t slot_count;
    struct total {
        size_t slots;
        int64_t area;
    } * totals; // by animation: up to and including it
    size_t animation_count;
} candidates;

// The first frame with each hash. It is kept under half full.
typedef struct {
    const mon_atlas_frame **frames;
    size_t capacity;
} sprite_table;

static const mon_atlas_frame **place_in(sprite_table table, mon_hash hash)
{
    size_t at = hash % table.capacity;
    while (table.frames[at] && table.frames[at]->cutout->hash != hash)
        at = (at + 1) % table.capacity;
    return &table.frames[at];
}

static sprite_table enlarged(mon_arena *arena, sprite_table old)
{
    size_t capacity = MON_MAX(4 * old.capacity, 64);
    sprite_table table = {MON_NEW(arena, const mon_atlas_frame *, capacity), capacity};
    for (size_t i = 0; i < old.capacity; i++)
        if (old.frames[i])
            *place_in(table, old.frames[i]->cutout->hash) = old.frames[i];
    return table;
}

// Numbers the frames of as many animations as could fit a page by their area alone, and one more.
// `count` is at least 1.
static candidates gather(mon_arena *arena, mon_atlas_animation *animations, size_t count,
                         int border, int side)
{
    candidates found = {0};
    sprite_table seen = {0};
    int64_t area = 0;
    do {
        const mon_atlas_animation *animation = &animations[found.animation_count];
        for (mon_atlas_frame *frame = animation->frames;
             frame < animation->frames + animation->asset->timeline.frames; frame++) {
            if (2 * found.slot_count >= seen.capacity)
                seen = enlarged(arena, seen);
            const mon_atlas_frame **first = place_in(seen, frame->cutout->hash);
            frame->is_repeat = *first != NULL;
            frame->sprite = *first ? (*first)->sprite : found.slot_count;
            if (*first)
                continue;
            *first = frame;
            mon_size size = frame->cutout->size;
            mon_rect slot = {0, 0, size.width + border, size.height + border};
            *MON_PUSH(arena, found.slots, found.slot_count) = slot;
            area += (int64_t)slot.width * slot.height;
        }
        *MON_PUSH(arena, found.totals, found.animation_count) =
            (struct total){found.slot_count, area};
    } while (found.animation_count < count && area <= (int64_t)side * side);
    return found;
}

static bool fits(const candidates *found, size_t count, int side)
{
    struct total total = found->totals[count - 1];
    return total.area <= (int64_t)side * side && mon_skyline_fits(found->slots, total.slots, side);
}

static size_t most_that_fit(const candidates *found, size_t too_many, int side)
{
    size_t fit = 0;
    while (fit + 1 < too_many) {
        size_t count = (fit + too_many) / 2;
        if (fits(found, count, side))
            fit = count;
        else
            too_many = count;
    }
    return fit;
}

// How good a place it is to end a page after `last`: best between species, then between clips.
static uint64_t rank_of_end(const mon_atlas_animation *last)
{
    const mon_asset *asset = last->asset, *next = last[1].asset;
    uint64_t level = (uint64_t)(asset != next) + (asset->species != next->species);
    return level << 62 |
           mon_hash_more((mon_hash)last->direction, asset->id, strlen(asset->id)) >> 2;
}

// The best count up to `most` that fills `least_area`, or else `most`.
static size_t best_count(const mon_atlas_animation *animations, const candidates *found,
                         size_t most, double least_area)
{
    size_t best = most;
    for (size_t count = most; count > 0 && (double)found->totals[count - 1].area >= least_area;
         count--)
        if (rank_of_end(&animations[count - 1]) > rank_of_end(&animations[best - 1]))
            best = count;
    return best;
}

// How many of the `count` animations that are left go on the next page. It is 0 if none fits.
static size_t page_length(const mon_atlas_animation *animations, size_t count,
                          const candidates *found, int side, const mon_atlas_settings *settings)
{
    if (found->animation_count == count && fits(found, count, side))
        return count;
    double full = (double)side * side;
    double least_area = full * (settings->power_of_two ? LEAST_FILL_UNCUT : LEAST_FILL);
    size_t most = found->animation_count - 1;
    // Untrimmed frames keep their size when they are retouched, and often fit a page exactly.
    while (settings->trim && most > 1 && (double)found->totals[most - 1].area > SAFE_FILL * full &&
           (double)found->totals[most - 2].area >= least_area)
        most--;
    size_t length = best_count(animations, found, most, least_area);
    while (length && !fits(found, length, side))
        length = best_count(animations, found, most_that_fit(found, length, side), least_area);
    return length;
}

static int largest_side(const mon_atlas_settings *settings)
{
    int side = settings->max_size;
    while (settings->power_of_two && (side & (side - 1)))
        side &= side - 1;
    return side;
}

static mon_page next_page(mon_arena *arena, mon_atlas_animation *animations, size_t count,
                          const mon_atlas_settings *settings)
{
    int side = largest_side(settings);
    mon_arena scratch = {0};
    candidates found = gather(&scratch, animations, count, mon_slot_border(settings), side);
    mon_page page = {.animations = animations,
                     .animation_count = page_length(animations, count, &found, side, settings)};
    page.slot_count = page.animation_count ? found.totals[page.animation_count - 1].slots : 0;
    page.slots = mon_arena_copy(arena, found.slots, page.slot_count * sizeof *page.slots);
    mon_arena_free(&scratch);
    return page;
}

static mon_atlas_animation *list_animations(mon_arena *arena, const mon_catalog *catalog,
                                            mon_cutout *const *cutouts, size_t *count)
{
    mon_atlas_animation *animations = NULL;
    for (const mon_asset *asset = catalog->assets; asset < catalog->assets + catalog->asset_count;
         asset++) {
        const mon_cutout *cutout = cutouts[asset->index];
        for (int slot = 0; slot < asset->geometry.directions.count; slot++) {
            mon_atlas_frame *frames =
                MON_NEW(arena, mon_atlas_frame, (size_t)asset->timeline.frames);
            for (int frame = 0; frame < asset->timeline.frames; frame++)
                frames[frame].cutout = cutout++;
            *MON_PUSH(arena, animations, *count) =
                (mon_atlas_animation){asset, asset->geometry.directions.order[slot], slot, frames};
        }
    }
    return animations;
}

static bool refuse(const mon_catalog *catalog, const mon_export *export,
                   const mon_atlas_animation *animation, mon_error *error)
{
    int side = largest_side(&export->atlas);
    mon_error_set(error, MON_ERROR_CATALOG, catalog->path, export->mark,
                  "the frames of %s facing %s do not fit one page of %dx%d%s", animation->asset->id,
                  mon_direction_labels[animation->direction], side, side,
                  side < export->atlas.max_size ? ", the largest power of two within `max_size`"
                                                : "");
    return MON_HINT(error, "raise `max_size`; an animation cannot be split between pages");
}

bool mon_atlas_paginate(mon_arena *arena, const mon_catalog *catalog, const mon_export *export,
                        mon_cutout *const *cutouts, mon_atlas *atlas, mon_error *error)
{
    size_t count = 0;
    mon_atlas_animation *animations = list_animations(arena, catalog, cutouts, &count);
    *atlas = (mon_atlas){0};
    for (size_t done = 0; done < count;) {
        mon_page page = next_page(arena, animations + done, count - done, &export->atlas);
        if (!page.animation_count)
            return refuse(catalog, export, &animations[done], error);
        *MON_PUSH(arena, atlas->pages, atlas->page_count) = page;
        done += page.animation_count;
    }
    return true;
}

void mon_page_arrange(mon_page *page, const mon_atlas_settings *settings)
{
    page->size = mon_skyline_pack(page->slots, page->slot_count, largest_side(settings),
                                  settings->power_of_two);
}

void mon_page_place_frames(mon_page *page, const mon_atlas_settings *settings)
{
    int inset = mon_slot_inset(settings);
    for (const mon_atlas_animation *animation = page->animations;
         animation < page->animations + page->animation_count; animation++) {
        for (mon_atlas_frame *frame = animation->frames;
             frame < animation->frames + animation->asset->timeline.frames; frame++) {
            mon_rect slot = page->slots[frame->sprite];
            frame->area = (mon_rect){slot.x + inset, slot.y + inset, frame->cutout->size.width,
                                     frame->cutout->size.height};
        }
    }
}
