#include "review/diff/tiles.h"

#define COLOUR_DARK ((mon_rgba){22, 24, 31, 255})

// In pixels of art: the room between the changes and the box that leads the eye to them.
enum { BOX_CLEARANCE = 2 };

void mon_change_mark(mon_image *canvas, mon_point at, int side, mon_change change)
{
    // The outline changes in thin lines, which broad recoloured areas must not outshine.
    static const mon_rgba colours[MON_CHANGE_COUNT] = {
        [MON_CHANGED] = {144, 108, 214, 255},
        [MON_ADDED] = {176, 240, 255, 255},
        [MON_REMOVED] = {255, 146, 36, 255},
    };
    mon_canvas_fill(canvas, (mon_rect){at.x, at.y, side, side}, colours[change]);
    int rim = side / 3;
    if (change == MON_REMOVED && rim)
        mon_canvas_fill(canvas, (mon_rect){at.x + rim, at.y + rim, side - 2 * rim, side - 2 * rim},
                        COLOUR_DARK);
}

// A grey that shows the figure, and is darker than any mark.
static mon_rgba ghost_of(mon_rgba pixel)
{
    uint8_t grey = (uint8_t)(42 + (pixel.r + 2 * pixel.g + pixel.b) / 22);
    return (mon_rgba){grey, grey, (uint8_t)(grey + 8), pixel.a};
}

static void draw_side(const mon_style *style, mon_image *canvas, mon_point at,
                      const mon_frame_view *view)
{
    mon_rect tile = {at.x, at.y, style->tile.width, style->tile.height};
    if (!view->sheet) {
        mon_canvas_fill(canvas, tile, COLOUR_DARK);
        mon_canvas_text(canvas, tile, "none", style->text_scale, MON_COLOUR_GUIDE);
        return;
    }
    mon_point pivot = style->geometry.pivot;
    mon_point corner = {at.x + (pivot.x - view->pivot.x) * style->zoom,
                        at.y + (pivot.y - view->pivot.y) * style->zoom};
    mon_tile_marked_ground(style, canvas, at);
    mon_canvas_enlarge(canvas, corner, view->sheet, view->cell, style->zoom);
}

// A few stray pixels are easy to miss. A large change needs no pointing out.
static void draw_box(const mon_style *style, mon_image *canvas, mon_point at, mon_point least,
                     mon_point most)
{
    mon_size cell = style->geometry.cell;
    if (most.x < least.x || most.x - least.x > cell.width / 4 || most.y - least.y > cell.height / 4)
        return;
    int left = at.x + MON_MAX((least.x - BOX_CLEARANCE) * style->zoom, -1);
    int top = at.y + MON_MAX((least.y - BOX_CLEARANCE) * style->zoom, -1);
    int right = at.x + MON_MIN(most.x + 1 + BOX_CLEARANCE, cell.width) * style->zoom;
    int bottom = at.y + MON_MIN(most.y + 1 + BOX_CLEARANCE, cell.height) * style->zoom;
    const mon_rect edges[] = {{left, top, right - left, 1},
                              {left, bottom, right - left + 1, 1},
                              {left, top, 1, bottom - top},
                              {right, top, 1, bottom - top}};
    for (size_t i = 0; i < MON_COUNT_OF(edges); i++)
        mon_canvas_fill(canvas, edges[i], MON_COLOUR_FAINT_TEXT);
}

static void draw_difference(const mon_style *style, mon_image *canvas, mon_point at,
                            const mon_frame_view *views)
{
    mon_size cell = style->geometry.cell;
    mon_point pivot = style->geometry.pivot;
    mon_point least = {cell.width, cell.height};
    mon_point most = {-1, -1};
    int zoom = style->zoom;
    mon_canvas_fill(canvas, (mon_rect){at.x, at.y, style->tile.width, style->tile.height},
                    COLOUR_DARK);
    for (int y = 0; y < cell.height; y++)
        for (int x = 0; x < cell.width; x++) {
            mon_rgba before = mon_frame_pixel(&views[MON_BEFORE], x - pivot.x, y - pivot.y);
            mon_rgba after = mon_frame_pixel(&views[MON_AFTER], x - pivot.x, y - pivot.y);
            mon_change change = mon_pixel_change(before, after);
            mon_point place = {at.x + x * zoom, at.y + y * zoom};
            if (change == MON_SAME) {
                mon_canvas_fill(canvas, (mon_rect){place.x, place.y, zoom, zoom}, ghost_of(after));
                continue;
            }
            mon_change_mark(canvas, place, zoom, change);
            least = (mon_point){MON_MIN(least.x, x), MON_MIN(least.y, y)};
            most = (mon_point){MON_MAX(most.x, x), MON_MAX(most.y, y)};
        }
    draw_box(style, canvas, at, least, most);
}

void mon_change_tiles(const mon_style *style, mon_image *canvas, mon_point at, int pitch,
                      const mon_frame_view views[MON_SIDE_COUNT])
{
    for (int side = 0; side < MON_SIDE_COUNT; side++, at.x += pitch)
        draw_side(style, canvas, at, &views[side]);
    draw_difference(style, canvas, at, views);
}
