// For tests of what survives saving.
#ifndef MON_TESTS_SCENE_RELOAD_H
#define MON_TESTS_SCENE_RELOAD_H

#include "monster_assets/scene.h"

// Saves and frees `scene`, which has no images, and loads the text into the same compositor.
mon_scene *reloaded(mon_compositor *compositor, mon_scene *scene);

#endif
