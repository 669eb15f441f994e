// The battle on the screen.
#ifndef ARENA_VIEW_H
#define ARENA_VIEW_H

#include "battle.h"
#include "platform.h"

// Adds the layers, and lays the floor.
void view_start(mon_compositor *compositor);
// `selected` may be NULL.
void view_update(mon_compositor *compositor, const battle *fight, const fighter *selected);
// The fighter that shows at a pixel, or NULL.
fighter *view_pick(mon_compositor *compositor, battle *fight, int x, int y);

static inline place floor_at(double screen_x, double screen_y)
{
    return (place){screen_x, screen_y / MONSTER_FLOOR_SQUASH};
}

#endif
