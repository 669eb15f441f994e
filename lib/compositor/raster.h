// What the planner needs of the rasteriser: the buffers that it must have before a frame, since
// bands are drawn on threads and allocate nothing.
#ifndef MON_COMPOSITOR_RASTER_H
#define MON_COMPOSITOR_RASTER_H

#include "monster_assets/compositor.h"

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
