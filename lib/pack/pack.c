#include "pack/pack.h"

#include <string.h>

#include "image/transform.h"
#include "pack/overhang.h"
#include "source/reader.h"

typedef struct {
    const mon_asset *asset;
    bool drawn[MON_DIRECTION_COUNT]; // has art of its own
    mon_image sheet;                 // made for the first frame
    mon_overhang overhang;
} packer;

static bool has_direction(const packer *p, mon_direction direction)
{
    return mon_rose_slot(&p->asset->geometry.directions, direction) >= 0;
}

static mon_rect cell_of(const mon_asset *asset, const mon_frame *frame)
{
    return mon_sheet_cell(mon_asset_shape(asset),
                          mon_rose_slot(&asset->geometry.directions, frame->direction),
                          frame->number);
}

// The offset of all frames says where the art stands, so it is reflected with the art.
static mon_point offset_of(const mon_asset *asset, mon_direction direction, bool reflected)
{
    mon_point shared = asset->source.placement.offset;
    mon_point own = asset->source.placement.offsets_of[direction];
    return (mon_point){(reflected ? -shared.x : shared.x) + own.x, shared.y + own.y};
}

// Where the frame's corner lands in its cell.
static mon_point corner_of(const mon_asset *asset, const mon_frame *frame, mon_point offset)
{
    mon_point pivot = asset->geometry.pivot;
    return (mon_point){pivot.x - frame->origin.x + offset.x, pivot.y - frame->origin.y + offset.y};
}

static void place(packer *p, mon_placing placing)
{
    placing.offset = offset_of(p->asset, placing.frame.direction, placing.reflected);
    mon_rect area = placing.frame.area;
    mon_rect cell = cell_of(p->asset, &placing.frame);
    mon_point at = corner_of(p->asset, &placing.frame, placing.offset);
    mon_point first = {MON_MAX(at.x, 0), MON_MAX(at.y, 0)};
    mon_rect kept = {area.x + first.x - at.x, area.y + first.y - at.y,
                     MON_MIN(at.x + area.width, cell.width) - first.x,
                     MON_MIN(at.y + area.height, cell.height) - first.y};
    if (kept.width < area.width || kept.height < area.height)
        mon_overhang_note(&p->overhang, p->asset, &placing, at);
    if (!p->sheet.pixels)
        p->sheet = mon_image_new(mon_sheet_size(mon_asset_shape(p->asset)));
    if (kept.width > 0 && kept.height > 0)
        mon_image_copy(&p->sheet, (mon_point){cell.x + first.x, cell.y + first.y}, placing.image,
                       kept);
}

static void replace_art(mon_placing *placing, const mon_image *image, mon_point origin)
{
    placing->image = image;
    placing->frame.area = (mon_rect){0, 0, image->width, image->height};
    placing->frame.origin = origin;
}

static void place_reflection(packer *p, mon_placing placing)
{
    mon_image reflection = mon_image_reflect(placing.image, placing.frame.area);
    mon_point origin = placing.frame.origin;
    replace_art(&placing, &reflection, (mon_point){reflection.width - origin.x, origin.y});
    placing.frame.direction = mon_direction_mirror(placing.frame.direction);
    placing.reflected = true;
    place(p, placing);
    mon_image_free(&reflection);
}

// How far before 0 a row of blocks must start for one of them to start at `origin`.
static int lead_to(int origin, int block)
{
    return (block - origin % block) % block;
}

// Fills the frame's own cell, and its partner's if that is to be a reflection.
static void add_frame(packer *p, const mon_frame_set *set, mon_frame frame)
{
    mon_direction partner = mon_direction_mirror(frame.direction);
    bool as_drawn = has_direction(p, frame.direction);
    bool reflected = p->asset->source.mirror && !p->drawn[partner] && has_direction(p, partner);
    if (!as_drawn && !reflected)
        return;

    mon_placing placing = {.path = set->path, .image = &set->image, .frame = frame};
    int factor = p->asset->source.framing.downscale;
    mon_image reduced = {0};
    if (factor > 1) {
        mon_point lead = {lead_to(frame.origin.x, factor), lead_to(frame.origin.y, factor)};
        reduced = mon_image_downscale(&set->image, frame.area, factor, lead);
        replace_art(
            &placing, &reduced,
            (mon_point){(frame.origin.x + lead.x) / factor, (frame.origin.y + lead.y) / factor});
    }
    if (as_drawn)
        place(p, placing);
    if (reflected)
        place_reflection(p, placing);
    mon_image_free(&reduced);
}

// Whether the set's image has every frame in its cell already, which spares a copy.
static bool is_the_sheet(const packer *p, const mon_frame_set *set)
{
    mon_sheet_shape shape = mon_asset_shape(p->asset);
    mon_size size = mon_sheet_size(shape);
    if (set->image.width != size.width || set->image.height != size.height ||
        set->count != (size_t)shape.directions * (size_t)shape.frames ||
        p->asset->source.framing.downscale > 1)
        return false;
    for (const mon_frame *frame = set->frames; frame < set->frames + set->count; frame++) {
        if (!has_direction(p, frame->direction))
            return false;
        mon_rect cell = cell_of(p->asset, frame);
        mon_point at = corner_of(p->asset, frame, offset_of(p->asset, frame->direction, false));
        if (at.x || at.y || memcmp(&cell, &frame->area, sizeof cell) != 0)
            return false;
    }
    return true;
}

// Frees the set's image, or takes it for the sheet.
static void add_frames(packer *p, mon_frame_set *set)
{
    if (is_the_sheet(p, set)) {
        p->sheet = set->image;
        // Copying it onto itself clears the colour under alpha 0.
        mon_image_copy(&p->sheet, (mon_point){0, 0}, &p->sheet,
                       (mon_rect){0, 0, p->sheet.width, p->sheet.height});
        return;
    }
    for (size_t i = 0; i < set->count; i++)
        p->drawn[set->frames[i].direction] = true;
    for (size_t i = 0; i < set->count; i++)
        add_frame(p, set, set->frames[i]);
    mon_image_free(&set->image);
}

bool mon_pack_sheet(const mon_asset *asset, const mon_source_files *source, mon_image *sheet,
                    mon_error *error)
{
    packer p = {.asset = asset};
    for (size_t i = 0; i < source->count; i++)
        if (source->files[i].direction != MON_DIRECTION_NONE)
            p.drawn[source->files[i].direction] = true;
    mon_arena scratch = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < source->count; i++) {
        mon_frame_set set;
        ok = mon_source_frames(&scratch, asset, &source->files[i], &set, error);
        if (ok)
            add_frames(&p, &set);
        else
            mon_image_free(&set.image);
    }
    mon_arena_free(&scratch);
    ok = ok && mon_overhang_check(&p.overhang, asset, error);
    if (!ok)
        mon_image_free(&p.sheet);
    *sheet = p.sheet;
    return ok;
}

mon_hash mon_pack_settings_hash(const mon_asset *asset)
{
    const mon_source *source = &asset->source;
    mon_hash hash =
        mon_hash_more(mon_asset_cells_hash(asset), source->key_hashes, sizeof source->key_hashes);
    // The pivot moves no pixel of frames that are cells already, unless they are reflected about
    // it.
    bool by_pivot = source->mirror || source->framing.has_size || source->framing.has_origin;
    return by_pivot ? mon_hash_more(hash, &asset->geometry.pivot, sizeof(mon_point)) : hash;
}
