// Runs the searches for blemishes over a sheet. They share one pass that splits each silhouette
// into pieces.
#ifndef MON_MEASURE_FRAMES_BLEMISH_SEARCH_H
#define MON_MEASURE_FRAMES_BLEMISH_SEARCH_H

#include "catalog/catalog.h"
#include "measure/frames/blemishes.h"
#include "sprite/sheet_pixels.h"

// `masks` and `stats` have each cell of `sheet`, direction-major. Specks that are further out than
// MON_STRAY_PX are erased from both, so that no other measure takes them for a part of the body.
mon_blemishes mon_blemishes_find(const mon_asset *asset, const mon_sheet *sheet, mon_mask masks,
                                 mon_mask_stats *stats);

#endif
