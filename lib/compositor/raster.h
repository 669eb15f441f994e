// What the planner needs of the rasteriser: the buffers that it must have before a frame, since
// bands are drawn on threads and allocate nothing.
#ifndef MON_COMPOSITOR_RASTER_H
#define MON_COMPOSITOR_RASTER_H

#include "monster_assets/compositor.h"

#define MON_MAX_SURFACE_PIXELS ((int64_t)1 << 28)

static inline bool mon_size_is_sane(int64_t width, int64_t height)
{
    return width > 0 && height > 0 && width <= MON_MAX_SURFACE_SIDE &&
           height <= MON_MAX_SURFACE_SIDE && width * height <= MON_MAX_SURFACE_PIXELS;
}

// To the nearest 1/256 of a pixel, as a GPU does it. Two tiles reach their common edge by different
// sums, and if it lies on pixel centres, the least error would open a seam. At this size, a
// double's last bit is worth 1/256.
static inline double mon_snapped(double position)
{
    double shifted = position + 0x1.8p44;
    return shifted - 0x1.8p44;
}

typedef struct mon_raster mon_raster;

// With the fastest kernel. Gives NULL if memory runs out.
mon_raster *mon_raster_new(const mon_allocator *allocator);
// It accepts NULL.
void mon_raster_free(const mon_allocator *allocator, mon_raster *raster);
bool mon_raster_use_kernel(mon_raster *raster, mon_kernel kernel);

// Gets ready to draw a finished list, whose groups nest `group_depth` deep. False if memory runs
// out.
bool mon_raster_prepare(const mon_allocator *allocator, const mon_draw_list *list, int group_depth);

#endif
