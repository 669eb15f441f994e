// Picking asks the painter for the texel that it would put there, so it agrees with the picture
// however an element is moved, scaled or turned.
#include "compositor/painter.h"
#include "compositor/pixel.h"

static bool shows_at(const mon_draw *draw, int x, int y)
{
    mon_sheet_rect box = draw->bounds;
    bool has_pixels = draw->type == MON_DRAW_RECT ||
                      (draw->type == MON_DRAW_TEXTURE && !draw->texture->is_shadow);
    return has_pixels && x >= box.x && y >= box.y && x - box.x < box.width &&
           y - box.y < box.height && mon_shade(mon_texel_at(draw, x, y), draw->shading).a;
}

const mon_draw *mon_pick(const mon_draw_list *list, int x, int y, const mon_draw *under)
{
    if (!list || !list->count)
        return NULL;
    for (const mon_draw *draw = under ? under : list->draws + list->count; draw > list->draws;)
        if (shows_at(--draw, x, y))
            return draw;
    return NULL;
}
