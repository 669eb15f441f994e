// The frames that break a clip's motion. A lunge or a held pose shows in every direction, and a
// slip in one, so each measure asks how much better one direction would agree with the rest if the
// slip were undone. The likeliest slips are kept with their scores, and the rules hold those to
// limits.
#ifndef MON_MEASURE_FRAMES_MOTION_H
#define MON_MEASURE_FRAMES_MOTION_H

#include "base/records.h"
#include "catalog/catalog.h"
#include "image/mask.h"
#include "measure/frames/slip.h"
#include "sprite/sheet_pixels.h"

#define MON_MAX_SLIPS 4 // of each kind

typedef struct {
    mon_slip slips[MON_SLIP_KIND_COUNT][MON_MAX_SLIPS]; // the likeliest first
    mon_seam seam;
} mon_motion;

// `stats` are those of the sheet's cells.
mon_motion mon_motion_measure(const mon_asset *asset, const mon_sheet *sheet,
                              const mon_mask_stats *stats);

// Reads what MON_WRITE() wrote, and fails on a slip that is not in a clip of this shape.
void mon_motion_read(mon_reader *reader, const mon_rose *rose, int frames, mon_motion *motion);

#endif
