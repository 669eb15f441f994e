#include "measure/stature.h"

#include <math.h>
#include <stdlib.h>

#include "base/median.h"
#include "base/memory.h"

// This share of the area is left out at the top and at the bottom. A raised spear or a pair of
// antlers has much height and little area.
#define THIN_SHARE 0.1
// Art is placed in whole pixels, so small art is no more exact than art of the standard stature.
// Limits shrink only under this stature, where they would let a tenth of the creature pass, and
// never to half a pixel, which is how far an odd width lies from the middle of a cell.
#define SMALL_STATURE_PX 24
#define LEAST_SCALE 0.75

// The depth below `top` that has `area` pixels above it. The mask must have more than that many.
static double level_of(mon_mask mask, int top, double area)
{
    for (int y = top;; y++) {
        mon_mask row = mon_mask_rows(mask, y, 1);
        double width = (double)mon_mask_overlap(row, row);
        if (width > area)
            return y - top + area / width;
        area -= width;
    }
}

// An upright bar has its own height. A long, low creature has that of a square of its area.
static double stature_of(mon_mask mask, const mon_mask_stats *stats)
{
    double trunk = level_of(mask, stats->bounds.y, (1 - THIN_SHARE) * stats->area) -
                   level_of(mask, stats->bounds.y, THIN_SHARE * stats->area);
    return fmax(trunk / (1 - 2 * THIN_SHARE), sqrt(stats->area));
}

double mon_stature_scale(mon_mask first, const mon_mask_stats *stats, size_t count)
{
    double *statures = mon_alloc(count, sizeof *statures);
    size_t drawn = 0;
    for (size_t i = 0; i < count; i++)
        if (stats[i].area)
            statures[drawn++] = stature_of(
                (mon_mask){first.size, first.words + i * mon_mask_words(first.size)}, &stats[i]);
    double median = drawn ? round(mon_median(statures, drawn)) : MON_STANDARD_STATURE_PX;
    free(statures);
    return fmax(median / MON_STANDARD_STATURE_PX,
                fmax(LEAST_SCALE, fmin(1, median / SMALL_STATURE_PX)));
}

int mon_scaled_px(double scale, int length)
{
    return MON_MAX(1, (int)lround(scale * length));
}
