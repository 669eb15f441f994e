#include "review/canvas.h"

#include <string.h>

#include "base/memory.h"
#include "compositor/font.h"

mon_image mon_canvas_new(mon_size size)
{
    mon_image canvas = mon_image_new(size);
    mon_canvas_fill(&canvas, mon_image_area(&canvas), MON_COLOUR_PAGE);
    return canvas;
}

// On the stored values, as browsers and most engines blend.
static uint8_t mix(int under, int over, int alpha)
{
    return (uint8_t)((over * alpha + under * (255 - alpha) + 127) / 255);
}

static mon_rgba blend(mon_rgba under, mon_rgba over)
{
    return (mon_rgba){mix(under.r, over.r, over.a), mix(under.g, over.g, over.a),
                      mix(under.b, over.b, over.a), 255};
}

void mon_canvas_fill(mon_image *canvas, mon_rect area, mon_rgba colour)
{
    int right = MON_MIN(area.x + area.width, canvas->width);
    int bottom = MON_MIN(area.y + area.height, canvas->height);
    for (int y = MON_MAX(area.y, 0); y < bottom; y++) {
        mon_rgba *row = mon_image_at(canvas, 0, y);
        for (int x = MON_MAX(area.x, 0); x < right; x++)
            row[x] = colour.a == 255 ? colour : blend(row[x], colour);
    }
}

void mon_canvas_enlarge(mon_image *canvas, mon_point at, const mon_image *from, mon_rect area,
                        int zoom)
{
    for (int y = 0; y < area.height; y++) {
        const mon_rgba *row = mon_image_at(from, area.x, area.y + y);
        for (int x = 0; x < area.width; x++)
            if (row[x].a)
                mon_canvas_fill(canvas, (mon_rect){at.x + x * zoom, at.y + y * zoom, zoom, zoom},
                                row[x]);
    }
}

mon_size mon_canvas_text_size(const char *text, int scale)
{
    int length = (int)strlen(text);
    int width = length ? (length - 1) * MON_FONT_ADVANCE + MON_FONT_WIDTH : 0;
    return (mon_size){width * scale, MON_FONT_HEIGHT * scale};
}

void mon_canvas_text(mon_image *canvas, mon_rect box, const char *text, int scale, mon_rgba colour)
{
    mon_size size = mon_canvas_text_size(text, scale);
    int left = box.x + (box.width - size.width) / 2;
    int top = box.y + (box.height - size.height) / 2;
    for (; *text; text++, left += MON_FONT_ADVANCE * scale)
        for (int y = 0; y < MON_FONT_HEIGHT; y++)
            for (int x = 0; x < MON_FONT_WIDTH; x++)
                if (mon_font_pixel(*text, x, y))
                    mon_canvas_fill(canvas,
                                    (mon_rect){left + x * scale, top + y * scale, scale, scale},
                                    colour);
}
