#include "pack/atlas/atlas.h"

static mon_rect visible_in_any_pass(const mon_asset *asset, mon_frame_extent *const *extents,
                                    int index)
{
    mon_rect all = {0};
    for (int pass = 0; pass < MON_PASS_COUNT; pass++) {
        mon_rect own =
            mon_asset_has_pass(asset, pass) ? extents[pass][index].visible : (mon_rect){0};
        if (!own.width)
            continue;
        all = all.width ? all : own;
        mon_point first = {MON_MIN(all.x, own.x), MON_MIN(all.y, own.y)};
        all = (mon_rect){first.x, first.y, MON_MAX(all.x + all.width, own.x + own.width) - first.x,
                         MON_MAX(all.y + all.height, own.y + own.height) - first.y};
    }
    return all.width ? all : (mon_rect){0, 0, 1, 1};
}

void mon_cut_out(const mon_asset *asset, mon_frame_extent *const *extents, bool trim,
                 mon_cutout *cutouts)
{
    mon_sheet_shape shape = mon_asset_shape(asset);
    for (int i = 0; i < mon_sheet_cell_count(shape); i++) {
        mon_rect kept = trim ? visible_in_any_pass(asset, extents, i)
                             : (mon_rect){0, 0, shape.cell.width, shape.cell.height};
        mon_size size = {kept.width, kept.height};
        mon_hash hash = mon_hash_bytes(&size, sizeof size);
        for (int pass = 0; pass < MON_PASS_COUNT; pass++) {
            if (!mon_asset_has_pass(asset, pass))
                continue;
            mon_frame_extent own = extents[pass][i];
            mon_rect at = own.visible;
            const int place[] = {pass, at.width, at.width ? at.x - kept.x : 0,
                                 at.width ? at.y - kept.y : 0};
            hash =
                mon_hash_more(mon_hash_more(hash, place, sizeof place), &own.hash, sizeof own.hash);
        }
        cutouts[i] = (mon_cutout){{kept.x, kept.y}, size, hash};
    }
}
