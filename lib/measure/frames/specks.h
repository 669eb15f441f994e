// Small pieces that lie apart from the body. Most are meant: sparks, blood, or the tip of a blade
// too thin to show. Those have other specks with them, in the same frame, the next one or another
// direction. A slip of the pen is alone, or stays in one place whatever the creature does.
#ifndef MON_MEASURE_FRAMES_SPECKS_H
#define MON_MEASURE_FRAMES_SPECKS_H

#include "measure/frames/blemishes.h"
#include "measure/frames/drawn_clip.h"

// A lone speck with more clear pixels than this between it and the body is no part of it.
#define MON_STRAY_PX 2.75

typedef struct mon_speck_search mon_speck_search;

mon_speck_search *mon_speck_search_new(mon_arena *scratch, const mon_drawn_clip *clip);
// Takes the pieces of one silhouette. Cells come in order.
void mon_specks_collect(mon_speck_search *search, int cell, const mon_pieces *pieces);
// Adds the lone specks to `found`, and erases those beyond MON_STRAY_PX from the clip's masks.
void mon_specks_judge(mon_speck_search *search, mon_blemishes *found);

#endif
