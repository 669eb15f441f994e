// What a frame would cost to draw. A scene can be within each of a file's limits and still take
// hours, since they multiply, so the `scene` command checks here first. Games pick their own size,
// and do not use this.
#ifndef MON_SCENE_COST_H
#define MON_SCENE_COST_H

#include "monster_assets/scene.h"

// Gives how many pixels the frame paints, at the size of the scene's settings, counting each as
// often as it is painted. Fails at the layer or the effects that take it past a limit.
bool mon_scene_frame_cost(mon_scene *scene, double seconds, bool with_effects, double *pixels,
                          mon_scene_error *error);

#endif
