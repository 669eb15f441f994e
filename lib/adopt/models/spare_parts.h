// A character from a pack often holds all of its weapons at once, for a game to choose from, and
// one from a gallery often stands on a floor.
#ifndef MON_ADOPT_MODELS_SPARE_PARTS_H
#define MON_ADOPT_MODELS_SPARE_PARTS_H

#include "adopt/models/guess.h"

// Where a bone carries parts of one kind that lie in one another, such as `Round_Shield` and
// `Spike_Shield`, keeps the first and hides whatever else the bone carries there. It also hides the
// floor of an animated model.
void mon_hide_spare_parts(mon_arena *arena, mon_model_guess *guess);

#endif
