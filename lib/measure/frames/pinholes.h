// Small clear holes that open in the body for a frame or two. Limbs that cross make many such
// holes in correct art. But those have an outline or a soft rim, or lie where the frames before
// and after have a gap too, and most are slits or wedges.
#ifndef MON_MEASURE_FRAMES_PINHOLES_H
#define MON_MEASURE_FRAMES_PINHOLES_H

#include "measure/frames/blemishes.h"
#include "measure/frames/drawn_clip.h"

typedef struct mon_pinhole_search mon_pinhole_search;

mon_pinhole_search *mon_pinhole_search_new(mon_arena *scratch, const mon_drawn_clip *clip);
// Takes the gaps of one silhouette. Cells come in order.
void mon_pinholes_collect(mon_pinhole_search *search, int cell, const mon_pieces *gaps);
// Adds the holes that are not explained to `found`.
void mon_pinholes_judge(mon_pinhole_search *search, mon_blemishes *found);

#endif
