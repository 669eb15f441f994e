// Seeded scenes that use everything, and spill over every side of the view.
#ifndef MON_TESTS_COMPOSITOR_RANDOM_SCENE_H
#define MON_TESTS_COMPOSITOR_RANDOM_SCENE_H

#include "monster_assets/compositor.h"

// From 0 up to `limit`.
int random_below(uint32_t *seed, int limit);
// Clear and opaque are each as likely as all other alphas together.
mon_color random_color(uint32_t *seed);

// Fills a new compositor. False if it ran out of memory for a sheet, a texture or a layer.
bool random_scene(mon_compositor *compositor, uint32_t seed, int width, int height);

#endif
