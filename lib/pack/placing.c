#include "pack/placing.h"

#include "image/transform.h"

mon_point mon_offset_of(const mon_asset *asset, mon_direction direction, bool reflected)
{
    mon_point shared = asset->source.placement.offset;
    mon_point own = asset->source.placement.offsets_of[direction];
    return (mon_point){(reflected ? -shared.x : shared.x) + own.x, shared.y + own.y};
}

bool mon_place_in_cell(mon_image *sheet, mon_rect cell, mon_point at, const mon_image *image,
                       mon_rect area)
{
    mon_point first = {MON_MAX(at.x, 0), MON_MAX(at.y, 0)};
    mon_rect kept = {area.x + first.x - at.x, area.y + first.y - at.y,
                     MON_MIN(at.x + area.width, cell.width) - first.x,
                     MON_MIN(at.y + area.height, cell.height) - first.y};
    if (kept.width > 0 && kept.height > 0)
        mon_image_copy(sheet, (mon_point){cell.x + first.x, cell.y + first.y}, image, kept);
    return kept.width >= area.width && kept.height >= area.height;
}

static void place(const mon_placer *placer, mon_placing placing)
{
    placing.offset = mon_offset_of(placer->asset, placing.frame.direction, placing.reflected);
    placer->place(placer->context, &placing);
}

static void replace_art(mon_placing *placing, const mon_image *image, mon_point origin)
{
    placing->image = image;
    placing->frame.area = (mon_rect){0, 0, image->width, image->height};
    placing->frame.origin = origin;
}

static void place_reflection(const mon_placer *placer, mon_placing placing)
{
    mon_image reflection = mon_image_reflect(placing.image, placing.frame.area);
    for (int i = 0;
         placer->asset->pass == MON_PASS_NORMAL && i < reflection.width * reflection.height; i++)
        reflection.pixels[i].r = UINT8_MAX - reflection.pixels[i].r;
    mon_point origin = placing.frame.origin;
    replace_art(&placing, &reflection, (mon_point){reflection.width - origin.x, origin.y});
    placing.frame.direction = mon_direction_mirror(placing.frame.direction);
    placing.reflected = true;
    place(placer, placing);
    mon_image_free(&reflection);
}

// How far before 0 a row of blocks must start for one of them to start at `origin`.
static int lead_to(int origin, int block)
{
    return (block - origin % block) % block;
}

// Fills the frame's own cell, and its partner's if that is to be a reflection.
static void add_frame(const mon_placer *placer, const bool *drawn, const mon_frame_set *set,
                      mon_frame frame)
{
    const mon_asset *asset = placer->asset;
    mon_direction partner = mon_direction_mirror(frame.direction);
    bool as_drawn = mon_rose_slot(&asset->geometry.directions, frame.direction) >= 0;
    bool reflected = asset->source.mirror && !drawn[partner] &&
                     mon_rose_slot(&asset->geometry.directions, partner) >= 0;
    if ((!as_drawn && !reflected) || !frame.area.width || !frame.area.height)
        return;

    mon_placing placing = {
        .path = set->path, .image = &set->image, .frame = frame, .source = frame};
    int factor = asset->source.framing.downscale;
    mon_image reduced = {0};
    if (factor > 1) {
        mon_point lead = {lead_to(frame.origin.x, factor), lead_to(frame.origin.y, factor)};
        reduced = mon_image_downscale(&set->image, frame.area, factor, lead);
        replace_art(
            &placing, &reduced,
            (mon_point){(frame.origin.x + lead.x) / factor, (frame.origin.y + lead.y) / factor});
    }
    if (as_drawn)
        place(placer, placing);
    if (reflected)
        place_reflection(placer, placing);
    mon_image_free(&reduced);
}

void mon_place_frames(const mon_placer *placer, const mon_frame_set *set)
{
    bool drawn[MON_DIRECTION_COUNT] = {0}; // has art of its own
    const mon_source_files *source = placer->source;
    for (size_t i = 0; placer->asset->source.mirror && i < source->count; i++)
        if (source->files[i].direction != MON_DIRECTION_NONE)
            drawn[source->files[i].direction] = true;
    for (size_t i = 0; i < set->count; i++)
        drawn[set->frames[i].direction] = true;
    for (size_t i = 0; i < set->count; i++)
        add_frame(placer, drawn, set, set->frames[i]);
}
