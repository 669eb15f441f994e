// Flat patches of a key colour that have the body on both sides, as background has where it was
// left between the legs. Whether the creature wears that colour is for the rule to say, since it
// sees the species' other clips.
#ifndef MON_MEASURE_FRAMES_KEY_PATCHES_H
#define MON_MEASURE_FRAMES_KEY_PATCHES_H

#include "measure/frames/blemishes.h"
#include "measure/frames/drawn_clip.h"

// Adds the patches of the cell at `index`, and counts its key colours. `scratch` is overwritten.
void mon_key_patches_find(mon_blemishes *found, const mon_drawn_cell *cell, int index,
                          mon_pieces *scratch);

#endif
