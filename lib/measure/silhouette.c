#include "measure/silhouette.h"

#include <math.h>

#include "base/memory.h"

// An even bar reaches 1.7 standard deviations from its centre; limbs reach further.
#define SPREADS_SHOWN 2.2

mon_moments mon_moments_of(const mon_mask_stats *stats, int count)
{
    mon_moments m = {0};
    for (int i = 0; i < count; i++) {
        m.area += stats[i].area;
        m.centre.x += (double)stats[i].sum_x;
        m.centre.y += (double)stats[i].sum_y;
        m.xx += (double)stats[i].sum_xx;
        m.xy += (double)stats[i].sum_xy;
        m.yy += (double)stats[i].sum_yy;
    }
    if (m.area == 0)
        return m;
    double x = m.centre.x / m.area;
    double y = m.centre.y / m.area;
    // A pixel's centre is half a pixel from its corner, and its own variance is a twelfth.
    return (mon_moments){m.area,
                         {x + 0.5, y + 0.5},
                         m.xx / m.area - x * x + 1.0 / 12,
                         m.xy / m.area - x * y,
                         m.yy / m.area - y * y + 1.0 / 12};
}

mon_tap mon_tap_at(int pixel, double centre, double spread, int side)
{
    double place = ((pixel + 0.5 - centre) / (spread * SPREADS_SHOWN) + 1) * side / 2 - 0.5;
    place = MON_MAX(0, MON_MIN(side - 1, place));
    int first = MON_MIN((int)place, side - 2);
    return (mon_tap){first, (float)(place - first)};
}

int mon_scaled_px(mon_size cell, int length)
{
    return MON_MAX(1, (length * cell.height + 28) / 56);
}
