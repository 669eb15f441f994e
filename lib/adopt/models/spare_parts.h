// A character from a pack often holds all of its weapons at once, for a game to choose from, and
// one from a gallery often stands on a floor.
#ifndef MON_ADOPT_MODELS_SPARE_PARTS_H
#define MON_ADOPT_MODELS_SPARE_PARTS_H

#include "catalog/catalog.h"
#include "render/raster/poses.h"

// Where a bone carries parts of one kind that lie in one another, such as `Round_Shield` and
// `Spike_Shield`, keeps the first and hides whatever else the bone carries there. If the model
// `walks`, it also hides the parts that stay behind.
void mon_hide_spare_parts(mon_arena *arena, mon_model_part *parts, size_t count, bool walks,
                          mon_model *model);

#endif
