#include "reload.h"

#include <string.h>

#include "suite.h"

mon_scene *reloaded(mon_compositor *compositor, mon_scene *scene)
{
    char *text = mon_scene_save(scene, NULL);
    ck_assert_ptr_nonnull(text);
    mon_scene_free(scene);
    scene = mon_scene_load(compositor, NULL, text, strlen(text), NULL);
    ck_assert_ptr_nonnull(scene);
    mon_scene_free_text(text);
    return scene;
}
