// A rim of background colour around a silhouette. It is there on every side, whereas a light
// catches one side; and it is thin, whereas a glow or a white coat goes on.
#ifndef MON_MEASURE_FRAMES_FRINGE_H
#define MON_MEASURE_FRAMES_FRINGE_H

#include "measure/frames/blemishes.h"
#include "measure/frames/drawn_clip.h"

// `solid` has the pieces of the cell's silhouette.
mon_fringe mon_fringe_measure(const mon_drawn_cell *cell, const mon_pieces *solid);

#endif
