// Outlines. Pieces that are laid side by side into one floor or one wall are a single shape, since
// an image generator would take a seam for a crack.
#ifndef MON_SCENE_EDGE_MAP_H
#define MON_SCENE_EDGE_MAP_H

#include "scene/frame_plan.h"

// `target` is black, and has its stride given. The scene is ready for tracing.
mon_status mon_edge_map_draw(mon_scene *scene, const mon_frame_plan *plan, mon_surface target);

#endif
