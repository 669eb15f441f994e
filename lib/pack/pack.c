#include "pack/pack.h"

#include <string.h>

#include "pack/overhang.h"
#include "source/reader.h"

typedef struct {
    const mon_asset *asset;
    mon_image sheet; // made for the first frame
    mon_overhang overhang;
} packer;

static mon_rect cell_of(const mon_asset *asset, const mon_frame *frame)
{
    return mon_sheet_cell(mon_asset_shape(asset),
                          mon_rose_slot(&asset->geometry.directions, frame->direction),
                          frame->number);
}

// Where the frame's corner lands in its cell.
static mon_point corner_in_cell(const mon_asset *asset, const mon_frame *frame, mon_point offset)
{
    mon_point corner = mon_corner_of(frame, offset);
    return (mon_point){asset->geometry.pivot.x + corner.x, asset->geometry.pivot.y + corner.y};
}

static mon_image *sheet_of(packer *p)
{
    if (!p->sheet.pixels)
        p->sheet = mon_image_new(mon_sheet_size(mon_asset_shape(p->asset)));
    return &p->sheet;
}

static void place(void *context, const mon_placing *placing)
{
    packer *p = context;
    mon_rect cell = cell_of(p->asset, &placing->frame);
    mon_point at = corner_in_cell(p->asset, &placing->frame, placing->offset);
    if (!mon_place_in_cell(sheet_of(p), cell, at, placing->image, placing->frame.area))
        mon_overhang_note(&p->overhang, p->asset, placing, at);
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
        if (mon_rose_slot(&p->asset->geometry.directions, frame->direction) < 0)
            return false;
        mon_rect cell = cell_of(p->asset, frame);
        mon_point at =
            corner_in_cell(p->asset, frame, mon_offset_of(p->asset, frame->direction, false));
        if (at.x || at.y || memcmp(&cell, &frame->area, sizeof cell) != 0)
            return false;
    }
    return true;
}

// Frees the set's image, or takes it for the sheet.
static void add_frames(packer *p, const mon_source_files *source, mon_frame_set *set)
{
    if (is_the_sheet(p, set)) {
        p->sheet = set->image;
        // Copying it onto itself clears the colour under alpha 0.
        mon_image_copy(&p->sheet, (mon_point){0, 0}, &p->sheet,
                       (mon_rect){0, 0, p->sheet.width, p->sheet.height});
        return;
    }
    mon_place_frames(&(mon_placer){p->asset, source, place, p}, set);
    mon_image_free(&set->image);
}

bool mon_pack_sheet(mon_source_store *store, const mon_asset *asset, const mon_source_files *source,
                    mon_image *sheet, mon_error *error)
{
    packer p = {.asset = asset};
    mon_arena scratch = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < source->count; i++) {
        mon_frame_set set;
        mon_reading reading = {&scratch, store, asset, &source->files[i], false, NULL};
        ok = mon_source_frames(&reading, &set, error);
        if (ok)
            add_frames(&p, source, &set);
        else
            mon_image_free(&set.image);
    }
    mon_arena_free(&scratch);
    ok = ok && (mon_pack_may_cut(asset) || mon_overhang_check(&p.overhang, asset, error));
    if (!ok)
        mon_image_free(&p.sheet);
    *sheet = ok ? *sheet_of(&p) : p.sheet;
    return ok;
}

mon_hash mon_pack_settings_hash(const mon_asset *asset)
{
    const mon_source *source = &asset->source;
    mon_hash hash =
        mon_hash_more(mon_asset_cells_hash(asset), source->key_hashes, sizeof source->key_hashes);
    // The pivot moves no pixel of frames that are cells already, unless they are reflected about
    // it.
    const mon_framing *framing = &source->framing;
    bool by_pivot = source->mirror || framing->has_size || framing->has_origin ||
                    framing->origin_in_file || framing->any_size;
    // Which of two lists of directions a sheet may hold, and which of `tag` and `name` applies,
    // depend on where the keys stand.
    hash += (mon_hash)source->needed_labels.count * 2 + (source->name.text != NULL);
    for (size_t i = 0; asset->pass && source->layers && i < source->layer_count; i++)
        hash = mon_hash_more(hash, source->layers[i], strlen(source->layers[i]) + 1);
    hash += (mon_hash)asset->pass << 8;
    // For rendered art with `cell: auto`, no key has these.
    hash = mon_hash_more(hash, &framing->size, sizeof framing->size);
    hash = framing->has_origin ? mon_hash_more(hash, &framing->origin, sizeof(mon_point)) : hash;
    return by_pivot ? mon_hash_more(hash, &asset->geometry.pivot, sizeof(mon_point)) : hash;
}
