// The animated rose: three tiles by three, each direction on the side toward which it faces.
#include "review/preview/pictures.h"

#include <stdio.h>

#include "image/png/apng.h"

// How much longer the last frame shows in a clip that does not loop.
#define HOLD_SECONDS 0.75

// From the middle tile.
static const mon_point steps[MON_DIRECTION_COUNT] = {
    [MON_S] = {0, 1},  [MON_SW] = {-1, 1}, [MON_W] = {-1, 0}, [MON_NW] = {-1, -1},
    [MON_N] = {0, -1}, [MON_NE] = {1, -1}, [MON_E] = {1, 0},  [MON_SE] = {1, 1},
};

typedef struct {
    const mon_style *style;
    const mon_asset *asset;
    const char *caption;
    mon_size pitch;   // 0 by 0 for a single direction, which stands in the middle
    mon_point middle; // the middle tile's corner
    mon_rect counter; // where the frame's number goes
    mon_image backdrop;
    mon_image sheet;
} rose;

static mon_point tile_at(const rose *r, int slot)
{
    mon_point step = steps[r->style->catalog->geometry.directions.order[slot]];
    return (mon_point){r->middle.x + step.x * r->pitch.width,
                       r->middle.y + step.y * r->pitch.height};
}

static bool lay_out(rose *r, mon_error *error)
{
    const mon_style *s = r->style;
    bool single = s->catalog->geometry.directions.count == 1;
    int label_width = mon_canvas_text_size("000", s->text_scale).width;
    if (!single)
        r->pitch = (mon_size){MON_MAX(s->tile.width, label_width) + s->margin,
                              s->tile.height + s->line + s->gap};
    int heading_width = MON_MAX(mon_canvas_text_size(r->asset->id, s->text_scale).width,
                                mon_canvas_text_size(r->caption, s->text_scale).width);
    int width = MON_MAX(2 * r->pitch.width + s->tile.width, heading_width) + 2 * s->margin;
    r->middle = (mon_point){(width - s->tile.width) / 2, s->margin + 3 * s->line + r->pitch.height};
    int bottom = r->middle.y + r->pitch.height + s->tile.height;
    r->counter = single ? (mon_rect){0, bottom, width, s->line}
                        : (mon_rect){0, r->middle.y, width, s->tile.height};
    return mon_canvas_new(width, bottom + (single ? s->line : s->margin), &r->backdrop, error);
}

// A dotted ray from the frame's number toward a tile, as far as there is room.
static void draw_ray(rose *r, mon_direction direction)
{
    const mon_style *s = r->style;
    mon_point step = steps[direction];
    int dot = s->text_scale;
    int reach = MON_MIN(s->tile.width, s->tile.height) * 2 / 5;
    int percent = step.x && step.y ? 71 : 100; // of the distance, along each axis
    mon_point centre = {r->middle.x + (s->tile.width - dot) / 2,
                        r->middle.y + (s->tile.height - dot) / 2};
    for (int distance = s->line; r->pitch.width && distance <= reach; distance += 3 * dot) {
        int along = distance * percent / 100;
        mon_rect area = {centre.x + step.x * along, centre.y + step.y * along, dot, dot};
        mon_canvas_fill(&r->backdrop, area, MON_COLOUR_GUIDE);
    }
}

static void draw_backdrop(rose *r)
{
    const mon_style *s = r->style;
    mon_rect line = {0, s->margin / 2, r->backdrop.width, s->line};
    mon_canvas_text(&r->backdrop, line, r->asset->id, s->text_scale, MON_COLOUR_TEXT);
    line.y += s->line;
    mon_canvas_text(&r->backdrop, line, r->caption, s->text_scale, MON_COLOUR_FAINT_TEXT);
    for (int slot = 0; slot < s->catalog->geometry.directions.count; slot++) {
        mon_direction direction = s->catalog->geometry.directions.order[slot];
        mon_point at = tile_at(r, slot);
        mon_canvas_text(&r->backdrop, (mon_rect){at.x, at.y - s->line, s->tile.width, s->line},
                        mon_direction_labels[direction], s->text_scale, MON_COLOUR_TEXT);
        mon_tile_marked_ground(s, &r->backdrop, at);
        draw_ray(r, direction);
    }
}

static double draw_frame(const void *context, int frame, mon_image *canvas)
{
    const rose *r = context;
    mon_image_copy(canvas, (mon_point){0, 0}, &r->backdrop,
                   (mon_rect){0, 0, canvas->width, canvas->height});
    for (int slot = 0; slot < r->style->catalog->geometry.directions.count; slot++)
        mon_tile_art(r->style, canvas, tile_at(r, slot), r->asset, &r->sheet, slot, frame);
    char number[16];
    snprintf(number, sizeof number, "%d", frame);
    mon_canvas_text(canvas, r->counter, number, r->style->text_scale, MON_COLOUR_ACCENT);
    bool holds = !r->asset->timeline.loop && frame == r->asset->timeline.frames - 1;
    return 1 / r->asset->timeline.fps + (holds ? HOLD_SECONDS : 0);
}

bool mon_picture_rose(const mon_style *style, const mon_asset *asset, mon_sheet_loader loader,
                      mon_buffer *png, mon_error *error)
{
    mon_arena scratch = {0};
    rose r = {.style = style, .asset = asset, .caption = mon_clip_caption(&scratch, asset)};
    bool ready = lay_out(&r, error) && loader.load(loader.context, asset, &r.sheet, error);
    if (ready) {
        draw_backdrop(&r);
        mon_animation animation = {
            .size = {r.backdrop.width, r.backdrop.height},
            .frame_count = asset->timeline.frames,
            .draw = draw_frame,
            .context = &r,
        };
        mon_apng_encode(&animation, png);
    }
    mon_image_free(&r.sheet);
    mon_image_free(&r.backdrop);
    mon_arena_free(&scratch);
    return ready;
}
