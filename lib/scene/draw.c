#include "scene/state.h"

mon_status mon_scene_draw(mon_scene *scene, double seconds, mon_surface target)
{
    if (!scene)
        return MON_BAD_ARGUMENT;
    mon_view before = mon_scene_seek(scene, seconds);
    mon_status status = mon_compose(scene->compositor, target);
    *mon_view_of(scene->compositor) = before;
    return status;
}
