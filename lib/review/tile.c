#include "review/tile.h"

#include "base/text.h"
#include "review/reduction.h"

mon_style mon_style_for_side(int side, mon_zoom zoom)
{
    int drawn = side * zoom.times / zoom.reduction;
    // Text doubles at half a good tile, and grows by one more step for each two good tiles.
    int scale = drawn < MON_GOOD_TILE_SIDE / 2 ? 1 : 2 + drawn / (2 * MON_GOOD_TILE_SIDE);
    return (mon_style){
        .zoom = zoom,
        .text_scale = scale,
        .line = mon_canvas_text_size("", scale).height + 6 * scale,
        .gap = 2 * scale,
        .margin = 8 * scale,
    };
}

mon_style mon_style_with(mon_style style, mon_geometry geometry)
{
    style.geometry = mon_reduced_geometry(geometry, style.zoom.reduction);
    mon_size cell = style.geometry.cell;
    style.tile = (mon_size){cell.width * style.zoom.times, cell.height * style.zoom.times};
    return style;
}

mon_style mon_style_of(mon_geometry geometry, mon_zoom zoom)
{
    return mon_style_with(mon_style_for_side(mon_longer_side(geometry), zoom), geometry);
}

void mon_tile_ground(const mon_style *style, mon_image *canvas, mon_point at, int width)
{
    int floor = style->geometry.pivot.y * style->zoom.times;
    mon_canvas_fill(canvas, (mon_rect){at.x, at.y, width, floor}, MON_COLOUR_WALL);
    mon_canvas_fill(canvas, (mon_rect){at.x, at.y + floor, width, style->tile.height - floor},
                    MON_COLOUR_FLOOR);
}

void mon_tile_marked_ground(const mon_style *style, mon_image *canvas, mon_point at)
{
    mon_size tile = style->tile;
    int x = at.x + MON_MIN(style->geometry.pivot.x * style->zoom.times, tile.width - 1);
    int y = at.y + MON_MIN(style->geometry.pivot.y * style->zoom.times, tile.height - 1);
    mon_tile_ground(style, canvas, at, tile.width);
    mon_canvas_fill(canvas, (mon_rect){at.x, y, tile.width, 1}, MON_COLOUR_GUIDE);
    mon_canvas_fill(canvas, (mon_rect){x, at.y, 1, tile.height}, MON_COLOUR_GUIDE);
}

void mon_tile_art(const mon_style *style, mon_image *canvas, mon_point at, mon_image cell,
                  mon_point pivot)
{
    mon_zoom zoom = style->zoom;
    mon_image art = mon_reduced_cell(&cell, pivot, zoom.reduction);
    pivot = mon_reduced_pivot(pivot, zoom.reduction);
    at.x += (style->geometry.pivot.x - pivot.x) * zoom.times;
    at.y += (style->geometry.pivot.y - pivot.y) * zoom.times;
    mon_canvas_enlarge(canvas, at, &art, mon_image_area(&art), zoom.times);
    mon_image_free(&art);
}

const char *mon_clip_caption(mon_arena *arena, mon_timeline timeline)
{
    return mon_text_format(arena, "%d frame%s, %.4g fps%s, %s", timeline.frames,
                           mon_plural((size_t)timeline.frames), timeline.fps,
                           timeline.durations_ms ? " on average" : "",
                           timeline.loop ? "loops" : "plays once");
}
