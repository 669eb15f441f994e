#include "review/tile.h"

#include "base/text.h"

// Eight tiles of this side, abreast, fit a full-HD screen.
enum { GOOD_TILE_SIDE = 192, MAX_DEFAULT_ZOOM = 8 };

mon_style mon_style_for_side(int side, int zoom)
{
    if (zoom == 0)
        zoom = MON_MAX(1, MON_MIN(GOOD_TILE_SIDE / side, MAX_DEFAULT_ZOOM));
    // Text doubles at half a good tile, and grows by one more step for each two good tiles.
    int scale = side * zoom < GOOD_TILE_SIDE / 2 ? 1 : 2 + side * zoom / (2 * GOOD_TILE_SIDE);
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
    style.geometry = geometry;
    style.tile = (mon_size){geometry.cell.width * style.zoom, geometry.cell.height * style.zoom};
    return style;
}

mon_style mon_style_of(mon_geometry geometry, int zoom)
{
    int side = MON_MAX(geometry.cell.width, geometry.cell.height);
    return mon_style_with(mon_style_for_side(side, zoom), geometry);
}

void mon_tile_ground(const mon_style *style, mon_image *canvas, mon_point at, int width)
{
    int floor = style->geometry.pivot.y * style->zoom;
    mon_canvas_fill(canvas, (mon_rect){at.x, at.y, width, floor}, MON_COLOUR_WALL);
    mon_canvas_fill(canvas, (mon_rect){at.x, at.y + floor, width, style->tile.height - floor},
                    MON_COLOUR_FLOOR);
}

void mon_tile_marked_ground(const mon_style *style, mon_image *canvas, mon_point at)
{
    mon_size tile = style->tile;
    int x = at.x + MON_MIN(style->geometry.pivot.x * style->zoom, tile.width - 1);
    int y = at.y + MON_MIN(style->geometry.pivot.y * style->zoom, tile.height - 1);
    mon_tile_ground(style, canvas, at, tile.width);
    mon_canvas_fill(canvas, (mon_rect){at.x, y, tile.width, 1}, MON_COLOUR_GUIDE);
    mon_canvas_fill(canvas, (mon_rect){x, at.y, 1, tile.height}, MON_COLOUR_GUIDE);
}

void mon_tile_art(const mon_style *style, mon_image *canvas, mon_point at, const mon_asset *asset,
                  const mon_image *sheet, int slot, int frame)
{
    mon_rect cell = mon_sheet_cell(mon_asset_shape(asset), slot, frame);
    mon_canvas_enlarge(canvas, at, sheet, cell, style->zoom);
}

const char *mon_clip_caption(mon_arena *arena, mon_timeline timeline)
{
    return mon_text_format(arena, "%d frame%s, %g fps%s, %s", timeline.frames,
                           mon_plural((size_t)timeline.frames), timeline.fps,
                           timeline.durations_ms ? " on average" : "",
                           timeline.loop ? "loops" : "plays once");
}
