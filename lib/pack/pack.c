#include "pack/pack.h"

#include <string.h>

#include "pack/overhang.h"

typedef struct {
    const mon_asset *asset;
    mon_sheet *sheet;
    mon_overhang overhang;
} packer;

static void place(void *context, const mon_placing *placing)
{
    packer *p = context;
    const mon_geometry *geometry = &p->asset->geometry;
    const mon_frame *frame = &placing->frame;
    int slot = mon_rose_slot(&geometry->directions, frame->direction);
    mon_point corner = mon_corner_of(frame, placing->offset);
    mon_point at = {geometry->pivot.x + corner.x, geometry->pivot.y + corner.y};
    if (!mon_cells_put(p->sheet->cells, slot * p->sheet->shape.frames + frame->number, at,
                       placing->image, frame->area))
        mon_overhang_note(&p->overhang, p->asset, placing, at);
}

static bool may_serve(const mon_asset *asset, mon_direction drawn, mon_direction_set wanted)
{
    return drawn == MON_DIRECTION_NONE || mon_set_has(wanted, drawn) ||
           (asset->source.mirror && mon_set_has(wanted, mon_direction_mirror(drawn)));
}

bool mon_pack_directions(mon_source_store *store, const mon_asset *asset,
                         const mon_source_files *source, mon_direction_set directions,
                         mon_sheet *sheet, mon_error *error)
{
    *sheet = mon_sheet_new(mon_asset_shape(asset));
    packer p = {.asset = asset, .sheet = sheet};
    mon_arena scratch = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < source->count; i++)
        ok = !may_serve(asset, source->files[i].direction, directions) ||
             mon_place_file(&(mon_placer){source, place, &p, false},
                            &(mon_reading){&scratch, store, asset, &source->files[i], NULL}, error);
    mon_arena_free(&scratch);
    ok = ok && (mon_pack_may_cut(asset) || mon_overhang_check(&p.overhang, asset, error));
    if (!ok)
        mon_sheet_free(sheet);
    return ok;
}

bool mon_pack_sheet(mon_source_store *store, const mon_asset *asset, const mon_source_files *source,
                    mon_sheet *sheet, mon_error *error)
{
    return mon_pack_directions(store, asset, source, (1U << MON_DIRECTION_COUNT) - 1, sheet, error);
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
