// Scenes that use every key of the file, with values that follow from a seed.
#ifndef MON_TESTS_SCENE_SEEDED_SCENE_H
#define MON_TESTS_SCENE_SEEDED_SCENE_H

#include "monster_assets/scene.h"

enum { WIDTH = 64, HEIGHT = 48, ART_SIDE = 24, ELEMENTS = 16 };

extern const mon_sheet_desc sheets[2];
// It has an image of any name, and a file of effects of any name.
extern const mon_scene_host host;

mon_color any_color(void);
// ART_SIDE by ART_SIDE pixels.
const uint8_t *art(void);

// With `sheets`.
mon_compositor *compositor_new(const mon_allocator *allocator);
mon_scene *seeded_scene(mon_compositor *compositor, int seed);

#endif
