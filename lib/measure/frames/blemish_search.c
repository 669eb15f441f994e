#include "measure/frames/blemish_search.h"

#include "measure/frame_edge.h"
#include "measure/frames/fringe.h"
#include "measure/frames/key_patches.h"
#include "measure/frames/pinholes.h"
#include "measure/frames/specks.h"

static mon_drawn_clip clip_of(mon_arena *arena, const mon_asset *asset, const mon_sheet *sheet,
                              mon_mask masks, mon_mask_stats *stats)
{
    mon_sheet_shape shape = mon_asset_shape(asset);
    mon_drawn_clip clip = {.pixels = sheet->cells,
                           .frames = shape.frames,
                           .count = shape.directions * shape.frames,
                           .directions = asset->geometry.directions,
                           .pivot_x = asset->geometry.pivot.x};
    clip.cells = MON_NEW(arena, mon_drawn_cell, (size_t)clip.count);
    for (int i = 0; i < clip.count; i++)
        clip.cells[i] = (mon_drawn_cell){
            mon_mask_rows(masks, i * shape.cell.height, shape.cell.height), &stats[i], NULL};
    return clip;
}

mon_blemishes mon_blemishes_find(const mon_asset *asset, const mon_sheet *sheet, mon_mask masks,
                                 mon_mask_stats *stats)
{
    mon_arena scratch = {0};
    mon_drawn_clip clip = clip_of(&scratch, asset, sheet, masks, stats);
    mon_blemishes found = {0};
    found.of_cell = MON_NEW(&found.arena, mon_cell_keys, (size_t)clip.count);
    mon_speck_search *specks = mon_speck_search_new(&scratch, &clip);
    mon_pinhole_search *holes = mon_pinhole_search_new(&scratch, &clip);
    mon_pieces solid = {0}, other = {0};
    for (int i = 0; i < clip.count; i++) {
        if (!stats[i].area || mon_fills_frame(asset, &stats[i]))
            continue;
        const mon_drawn_cell *cell = mon_drawn_cell_at(&clip, i);
        mon_pieces_find(&solid, cell->mask, stats[i].bounds);
        mon_specks_collect(specks, i, &solid);
        found.of_cell[i].fringe = mon_fringe_measure(cell, &solid);
        // A fringe narrows the gaps between limbs to pinholes.
        if (found.of_cell[i].fringe.share == 0) {
            mon_pieces_find_gaps(&other, &solid);
            mon_pinholes_collect(holes, i, &other);
        }
        mon_key_patches_find(&found, cell, i, &other);
    }
    mon_pinholes_judge(holes, &found);
    mon_specks_judge(specks, &found);
    mon_pieces_free(&solid);
    mon_pieces_free(&other);
    mon_arena_free(&scratch);
    return found;
}
