#include "review/diff/tiles.h"

#include <stdlib.h>

#include "review/reduction.h"

#define COLOUR_DARK ((mon_rgba){22, 24, 31, 255})

enum {
    // The room between the changes and the box that leads the eye to them, in pixels of the art as
    // it is shown.
    BOX_CLEARANCE = 2,
    // In reduced art, up to this many marks are drawn larger, by as many pixels on each side.
    FEW_MARKS = 32,
    MARK_GROWTH = 2,
};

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
    if (!view->cell.pixels) {
        mon_canvas_fill(canvas, tile, COLOUR_DARK);
        mon_canvas_text(canvas, tile, "none", style->text_scale, MON_COLOUR_GUIDE);
        return;
    }
    mon_tile_marked_ground(style, canvas, at);
    mon_tile_art(style, canvas, at, view->cell, view->pivot);
}

// A few stray pixels are easy to miss. A large change needs no pointing out.
static void draw_box(const mon_style *style, mon_image *canvas, mon_point at, mon_point least,
                     mon_point most, int clearance)
{
    mon_size cell = style->geometry.cell;
    if (most.x < least.x || most.x - least.x > cell.width / 4 || most.y - least.y > cell.height / 4)
        return;
    int left = at.x + MON_MAX((least.x - clearance) * style->zoom.times, -1);
    int top = at.y + MON_MAX((least.y - clearance) * style->zoom.times, -1);
    int right = at.x + MON_MIN(most.x + 1 + clearance, cell.width) * style->zoom.times;
    int bottom = at.y + MON_MIN(most.y + 1 + clearance, cell.height) * style->zoom.times;
    const mon_rect edges[] = {{left, top, right - left, 1},
                              {left, bottom, right - left + 1, 1},
                              {left, top, 1, bottom - top},
                              {right, top, 1, bottom - top}};
    for (size_t i = 0; i < MON_COUNT_OF(edges); i++)
        mon_canvas_fill(canvas, edges[i], MON_COLOUR_FAINT_TEXT);
}

static void draw_ghost(const mon_style *style, mon_image *canvas, mon_point at,
                       const mon_frame_view *view)
{
    mon_canvas_fill(canvas, (mon_rect){at.x, at.y, style->tile.width, style->tile.height},
                    COLOUR_DARK);
    if (!view->cell.pixels)
        return;
    mon_size size = {view->cell.width, view->cell.height};
    mon_image ghost = mon_image_new(size);
    for (size_t i = 0; i < mon_pixel_count(size); i++)
        ghost.pixels[i] = ghost_of(view->cell.pixels[i]);
    mon_tile_art(style, canvas, at, ghost, view->pivot);
    mon_image_free(&ghost);
}

// The block's place is counted from the pivot. A change of outline outranks one of colour.
static mon_change change_in_block(const mon_frame_view *views, mon_point block, int side)
{
    mon_change found = MON_SAME;
    for (int y = block.y * side; y < (block.y + 1) * side; y++)
        for (int x = block.x * side; x < (block.x + 1) * side; x++) {
            mon_change change = mon_pixel_change(mon_frame_pixel(&views[MON_BEFORE], x, y),
                                                 mon_frame_pixel(&views[MON_AFTER], x, y));
            found = MON_MAX(found, change);
        }
    return found;
}

typedef struct {
    mon_point place;
    mon_change change;
} mark;

static void draw_marks(const mon_style *style, mon_image *canvas, mon_point at,
                       const mon_frame_view *views)
{
    mon_size cell = style->geometry.cell;
    mon_point pivot = style->geometry.pivot;
    mon_zoom zoom = style->zoom;
    mark *marks = mon_alloc(mon_pixel_count(cell), sizeof *marks);
    size_t count = 0;
    for (int y = 0; y < cell.height; y++)
        for (int x = 0; x < cell.width; x++) {
            mon_change change =
                change_in_block(views, (mon_point){x - pivot.x, y - pivot.y}, zoom.reduction);
            if (change != MON_SAME)
                marks[count++] = (mark){{x, y}, change};
        }

    int growth = zoom.reduction > 1 && count <= FEW_MARKS ? MARK_GROWTH : 0;
    mon_point least = {cell.width, cell.height};
    mon_point most = {-1, -1};
    for (size_t i = 0; i < count; i++) {
        mon_point place = marks[i].place;
        mon_point corner = {at.x + place.x * zoom.times - growth,
                            at.y + place.y * zoom.times - growth};
        mon_change_mark(canvas, corner, zoom.times + 2 * growth, marks[i].change);
        least = (mon_point){MON_MIN(least.x, place.x), MON_MIN(least.y, place.y)};
        most = (mon_point){MON_MAX(most.x, place.x), MON_MAX(most.y, place.y)};
    }
    draw_box(style, canvas, at, least, most, BOX_CLEARANCE + 2 * growth);
    free(marks);
}

void mon_change_tiles(const mon_style *style, mon_image *canvas, mon_point at, int pitch,
                      const mon_frame_view views[MON_SIDE_COUNT])
{
    for (int side = 0; side < MON_SIDE_COUNT; side++, at.x += pitch)
        draw_side(style, canvas, at, &views[side]);
    draw_ghost(style, canvas, at, &views[MON_AFTER]);
    draw_marks(style, canvas, at, views);
}
