// A character from a pack often holds all of its weapons at once, for a game to choose from.
#ifndef MON_ADOPT_MODELS_SPARE_PARTS_H
#define MON_ADOPT_MODELS_SPARE_PARTS_H

#include "catalog/catalog.h"
#include "render/raster/poses.h"

// Where a bone carries parts of one kind that lie in one another, such as `Round_Shield` and
// `Spike_Shield`, keeps the first and hides whatever else the bone carries there.
void mon_hide_spare_parts(mon_arena *arena, mon_model_part *parts, size_t count, mon_model *model);

#endif
