// The compass: up to three tiles by three, each direction on the side toward which it faces.
#include "review/preview/pictures.h"

#include <stdio.h>

#include "image/png/apng.h"

// How much longer the last frame shows in a clip that does not loop.
#define HOLD_SECONDS 0.75
// An animation is watched whole, so it should fit a screen.
#define GOOD_SIZE ((mon_size){1920, 1080})

// From the middle tile.
static const mon_point steps[MON_DIRECTION_COUNT] = {
    [MON_S] = {0, 1},  [MON_SW] = {-1, 1}, [MON_W] = {-1, 0}, [MON_NW] = {-1, -1},
    [MON_N] = {0, -1}, [MON_NE] = {1, -1}, [MON_E] = {1, 0},  [MON_SE] = {1, 1},
};

typedef struct {
    mon_style style;
    const mon_asset *asset;
    const char *caption;
    mon_size pitch;   // 0 by 0 for a single direction, which stands in the middle
    mon_point middle; // the middle tile's corner
    mon_rect counter; // where the frame's number goes
    mon_image backdrop;
    mon_sheet sheet;
    mon_arena arena;
} compass;

static mon_point tile_at(const compass *c, int slot)
{
    mon_point step = steps[c->style.geometry.directions.order[slot]];
    return (mon_point){c->middle.x + step.x * c->pitch.width,
                       c->middle.y + step.y * c->pitch.height};
}

static mon_size lay_out(void *picture, mon_zoom zoom)
{
    compass *c = picture;
    c->style = mon_style_of(c->asset->geometry, zoom);
    c->caption = mon_zoom_caption(&c->arena, mon_clip_caption(&c->arena, c->asset->timeline), zoom);
    const mon_style *s = &c->style;
    bool single = s->geometry.directions.count == 1;
    int label_width = mon_canvas_text_size("000", s->text_scale).width;
    if (!single)
        c->pitch = (mon_size){MON_MAX(s->tile.width, label_width) + s->margin,
                              s->tile.height + s->line + s->gap};
    int heading_width = MON_MAX(mon_canvas_text_size(c->asset->id, s->text_scale).width,
                                mon_canvas_text_size(c->caption, s->text_scale).width);
    // A side that no direction faces takes no room.
    mon_point least = {0}, most = {0};
    for (int slot = 0; slot < s->geometry.directions.count; slot++) {
        mon_point step = steps[s->geometry.directions.order[slot]];
        least = (mon_point){MON_MIN(least.x, step.x), MON_MIN(least.y, step.y)};
        most = (mon_point){MON_MAX(most.x, step.x), MON_MAX(most.y, step.y)};
    }
    int span = (most.x - least.x) * c->pitch.width + s->tile.width;
    int width = MON_MAX(span, heading_width) + 2 * s->margin;
    c->middle = (mon_point){(width - span) / 2 - least.x * c->pitch.width,
                            s->margin + 3 * s->line - least.y * c->pitch.height};
    int bottom = c->middle.y + most.y * c->pitch.height + s->tile.height;
    int off_centre = -(least.x + most.x) * c->pitch.width / 2;
    c->counter = single ? (mon_rect){0, bottom, width, s->line}
                        : (mon_rect){off_centre, c->middle.y, width, s->tile.height};
    return (mon_size){width, bottom + (single ? s->line : s->margin)};
}

// A dotted ray from the frame's number toward a tile, as far as there is room.
static void draw_ray(compass *c, mon_direction direction)
{
    const mon_style *s = &c->style;
    mon_point step = steps[direction];
    int dot = s->text_scale;
    int reach = MON_MIN(s->tile.width, s->tile.height) * 2 / 5;
    int percent = step.x && step.y ? 71 : 100; // of the distance, along each axis
    mon_point centre = {c->middle.x + (s->tile.width - dot) / 2,
                        c->middle.y + (s->tile.height - dot) / 2};
    for (int distance = s->line; c->pitch.width && distance <= reach; distance += 3 * dot) {
        int along = distance * percent / 100;
        mon_rect area = {centre.x + step.x * along, centre.y + step.y * along, dot, dot};
        mon_canvas_fill(&c->backdrop, area, MON_COLOUR_GUIDE);
    }
}

static void draw_backdrop(compass *c)
{
    const mon_style *s = &c->style;
    mon_rect line = {0, s->margin / 2, c->backdrop.width, s->line};
    mon_canvas_text(&c->backdrop, line, c->asset->id, s->text_scale, MON_COLOUR_TEXT);
    line.y += s->line;
    mon_canvas_text(&c->backdrop, line, c->caption, s->text_scale, MON_COLOUR_FAINT_TEXT);
    for (int slot = 0; slot < s->geometry.directions.count; slot++) {
        mon_direction direction = s->geometry.directions.order[slot];
        mon_point at = tile_at(c, slot);
        mon_canvas_text(&c->backdrop, (mon_rect){at.x, at.y - s->line, s->tile.width, s->line},
                        mon_direction_labels[direction], s->text_scale, MON_COLOUR_TEXT);
        mon_tile_marked_ground(s, &c->backdrop, at);
        draw_ray(c, direction);
    }
}

static double draw_frame(const void *context, int frame, mon_image *canvas)
{
    const compass *c = context;
    mon_image_copy(canvas, (mon_point){0, 0}, &c->backdrop, mon_image_area(canvas));
    for (int slot = 0; slot < c->style.geometry.directions.count; slot++)
        mon_tile_art(&c->style, canvas, tile_at(c, slot), mon_sheet_view(&c->sheet, slot, frame),
                     c->asset->geometry.pivot);
    char number[16];
    snprintf(number, sizeof number, "%d", frame);
    mon_canvas_text(canvas, c->counter, number, c->style.text_scale, MON_COLOUR_ACCENT);
    bool holds = !c->asset->timeline.loop && frame == c->asset->timeline.frames - 1;
    return mon_frame_duration_ms(&c->asset->timeline, frame) / 1000 + (holds ? HOLD_SECONDS : 0);
}

bool mon_picture_compass(const mon_asset *asset, int zoom, mon_sheet_loader loader, mon_buffer *png,
                         mon_error *error)
{
    compass c = {.asset = asset};
    mon_zoom_choice choice = {zoom, mon_longer_side(asset->geometry), GOOD_SIZE, lay_out, &c};
    bool ready = mon_zoom_choose(choice, &c.backdrop, error) &&
                 loader.load(loader.context, asset, &c.sheet, error);
    if (ready) {
        draw_backdrop(&c);
        mon_animation animation = {
            .size = {c.backdrop.width, c.backdrop.height},
            .frame_count = asset->timeline.frames,
            .draw = draw_frame,
            .context = &c,
            .progress = loader.progress,
        };
        mon_apng_encode(&animation, png);
    }
    mon_sheet_free(&c.sheet);
    mon_image_free(&c.backdrop);
    mon_arena_free(&c.arena);
    return ready;
}
