#include "pack/atlas/atlas.h"

#include <assert.h>
#include <stdint.h>

#include "pack/atlas/skyline.h"

static mon_rect visible_part(const mon_asset *asset, const mon_image *sheets, mon_rect cell)
{
    mon_rect all = {cell.x, cell.y, 0, 0};
    for (int pass = 0; pass < MON_PASS_COUNT; pass++) {
        mon_rect own = mon_asset_has_pass(asset, pass) ? mon_image_visible_part(&sheets[pass], cell)
                                                       : (mon_rect){0};
        if (!own.width)
            continue;
        all = all.width ? all : own;
        mon_point first = {MON_MIN(all.x, own.x), MON_MIN(all.y, own.y)};
        all = (mon_rect){first.x, first.y, MON_MAX(all.x + all.width, own.x + own.width) - first.x,
                         MON_MAX(all.y + all.height, own.y + own.height) - first.y};
    }
    return all.width ? all : (mon_rect){cell.x, cell.y, 1, 1};
}

void mon_cut_out(const mon_asset *asset, const mon_image *sheets, bool trim, mon_cutout *cutouts)
{
    mon_sheet_shape shape = mon_asset_shape(asset);
    mon_image room = mon_image_new(asset->geometry.cell);
    for (int i = 0; i < shape.directions * shape.frames; i++) {
        mon_rect cell = mon_sheet_cell(shape, i / shape.frames, i % shape.frames);
        mon_rect kept = trim ? visible_part(asset, sheets, cell) : cell;
        mon_image image = {kept.width, kept.height, room.pixels};
        mon_hash hash = (mon_hash)kept.width;
        for (int pass = 0; pass < MON_PASS_COUNT; pass++) {
            if (!mon_asset_has_pass(asset, pass))
                continue;
            mon_image_copy(&image, (mon_point){0, 0}, &sheets[pass], kept);
            const mon_hash parts[] = {(mon_hash)pass, mon_image_hash(&image)};
            hash = mon_hash_more(hash, parts, sizeof parts);
        }
        cutouts[i] =
            (mon_cutout){{kept.x - cell.x, kept.y - cell.y}, {kept.width, kept.height}, hash};
    }
    mon_image_free(&room);
}

// The distinct sprites of a run of animations, in the order in which they first come.
typedef struct {
    mon_rect *slots; // each sprite's size, with its border
    size_t slot_count;
    size_t *slots_after; // by animation: how many there are up to and including it
    size_t animation_count;
} candidates;

// Numbers the frames of as many animations as could fit a page by their area alone.
static candidates gather(mon_arena *arena, mon_atlas_animation *animations, size_t count,
                         int border, int side)
{
    size_t frame_count = 0;
    for (size_t i = 0; i < count && frame_count <= (size_t)side * (size_t)side; i++)
        frame_count += (size_t)animations[i].asset->timeline.frames;
    size_t capacity = 2 * frame_count + 1;
    const mon_atlas_frame **seen = MON_NEW(arena, const mon_atlas_frame *, capacity);
    candidates found = {.slots_after = MON_NEW(arena, size_t, count)};
    for (int64_t room = (int64_t)side * side;
         found.animation_count < count && room >= 0 && frame_count > 0;) {
        const mon_atlas_animation *animation = &animations[found.animation_count];
        for (mon_atlas_frame *frame = animation->frames;
             frame < animation->frames + animation->asset->timeline.frames;
             frame++, frame_count--) {
            const mon_cutout *cutout = frame->cutout;
            size_t at = cutout->hash % capacity;
            while (seen[at] && seen[at]->cutout->hash != cutout->hash)
                at = (at + 1) % capacity;
            frame->is_repeat = seen[at] != NULL;
            frame->sprite = seen[at] ? seen[at]->sprite : found.slot_count;
            if (seen[at])
                continue;
            seen[at] = frame;
            mon_rect slot = {0, 0, cutout->size.width + border, cutout->size.height + border};
            *MON_PUSH(arena, found.slots, found.slot_count) = slot;
            room -= (int64_t)slot.width * slot.height;
        }
        found.slots_after[found.animation_count++] = found.slot_count;
    }
    return found;
}

static size_t most_that_fit(const candidates *found, int side)
{
    size_t fit = 0;
    size_t too_many = found->animation_count + 1;
    for (size_t count = found->animation_count; fit + 1 < too_many; count = (fit + too_many) / 2) {
        if (mon_skyline_fits(found->slots, found->slots_after[count - 1], side))
            fit = count;
        else
            too_many = count;
    }
    return fit;
}

static int largest_side(const mon_atlas_settings *settings)
{
    int side = settings->max_size;
    while (settings->power_of_two && (side & (side - 1)))
        side &= side - 1;
    return side;
}

// Takes as many of the animations as fit, which may be none.
static mon_page fill_page(mon_atlas_animation *animations, size_t count,
                          const mon_atlas_settings *settings)
{
    int side = largest_side(settings);
    mon_arena scratch = {0};
    candidates found =
        gather(&scratch, animations, count, settings->padding + 2 * settings->extrude, side);
    mon_page page = {.animations = animations, .animation_count = most_that_fit(&found, side)};
    if (page.animation_count)
        page.size = mon_skyline_pack(found.slots, found.slots_after[page.animation_count - 1], side,
                                     settings->power_of_two);
    // Half of the padding on each side keeps frames off the page's edges too.
    int inset = settings->padding / 2 + settings->extrude;
    for (size_t i = 0; i < page.animation_count; i++) {
        for (mon_atlas_frame *frame = animations[i].frames;
             frame < animations[i].frames + animations[i].asset->timeline.frames; frame++) {
            assert(found.slots); // an animation has at least one frame
            mon_rect slot = found.slots[frame->sprite];
            frame->area = (mon_rect){slot.x + inset, slot.y + inset, frame->cutout->size.width,
                                     frame->cutout->size.height};
        }
    }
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

bool mon_atlas_lay_out(mon_arena *arena, const mon_catalog *catalog, const mon_export *export,
                       mon_cutout *const *cutouts, mon_atlas *atlas, mon_error *error)
{
    size_t count = 0;
    mon_atlas_animation *animations = list_animations(arena, catalog, cutouts, &count);
    *atlas = (mon_atlas){0};
    for (size_t done = 0; done < count;) {
        mon_page page = fill_page(animations + done, count - done, &export->atlas);
        if (!page.animation_count)
            return refuse(catalog, export, &animations[done], error);
        *MON_PUSH(arena, atlas->pages, atlas->page_count) = page;
        done += page.animation_count;
    }
    return true;
}
