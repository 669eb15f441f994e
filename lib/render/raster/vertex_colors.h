// Vertex colours at a sprite's scale, as mipmap.h gives textures. A scanned or sculpted model has
// many vertices to a pixel, and the noise among them would speckle and shimmer.
#ifndef MON_RENDER_RASTER_VERTEX_COLORS_H
#define MON_RENDER_RASTER_VERTEX_COLORS_H

#include "render/raster/poses.h"

// The pose's colours, three to a triangle. A triangle that is smaller than a pixel takes the mean
// of those around it, from the side that is most like it, so that edges stay sharp. `areas_px2` are
// by triangle.
const mon_rgba *mon_smooth_vertex_colors(mon_arena *arena, const mon_poses *poses,
                                         const float *areas_px2, float px_per_unit);

#endif
