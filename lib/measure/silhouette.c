#include "measure/silhouette.h"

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
