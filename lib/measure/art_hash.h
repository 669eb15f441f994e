// A hash of what a game draws for an asset: each frame's visible pixels, placed from the pivot.
// Unlike the hash of its sheet, it does not depend on the cell, the layout or the order of the
// rows. accepted.yaml stores it, so its definition can never change.
#ifndef MON_MEASURE_ART_HASH_H
#define MON_MEASURE_ART_HASH_H

#include "base/hash.h"
#include "catalog/catalog.h"
#include "image/image.h"
#include "sprite/sheet_pixels.h"

// `sheet` has the asset's shape.
mon_hash mon_art_hash(const mon_asset *asset, const mon_sheet *sheet);

#endif
