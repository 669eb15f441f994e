#include "pack/atlas/atlas.h"

#include <stdlib.h>

// Repeats the frame's outermost pixels, so that a filter that samples past its edge finds them.
static void extrude(mon_image *page, mon_rect area, int depth)
{
    for (int y = -depth; y < area.height + depth; y++) {
        for (int x = -depth; x < area.width + depth; x++) {
            mon_point inside = {MON_MAX(0, MON_MIN(area.width - 1, x)),
                                MON_MAX(0, MON_MIN(area.height - 1, y))};
            *mon_image_at(page, area.x + x, area.y + y) =
                *mon_image_at(page, area.x + inside.x, area.y + inside.y);
        }
    }
}

// Gives each clear pixel of `area` the colour of the nearest visible one, spreading outward from
// all of those at once. Filtering straight alpha would otherwise mix in black.
static void bleed(mon_image *page, mon_rect area)
{
    static const mon_point steps[] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                      {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    size_t size = (size_t)area.width * (size_t)area.height;
    mon_point *queue = mon_alloc(size, sizeof *queue);
    bool *reached = mon_alloc(size, sizeof *reached);
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        mon_point at = {(int)(i % (size_t)area.width), (int)(i / (size_t)area.width)};
        reached[i] = mon_image_at(page, area.x + at.x, area.y + at.y)->a > 0;
        if (reached[i])
            queue[count++] = at;
    }
    for (size_t next = 0; next < count; next++) {
        mon_rgba colour = *mon_image_at(page, area.x + queue[next].x, area.y + queue[next].y);
        colour.a = 0;
        for (size_t i = 0; i < MON_COUNT_OF(steps); i++) {
            mon_point at = {queue[next].x + steps[i].x, queue[next].y + steps[i].y};
            if (at.x < 0 || at.y < 0 || at.x >= area.width || at.y >= area.height ||
                reached[at.y * area.width + at.x])
                continue;
            reached[at.y * area.width + at.x] = true;
            *mon_image_at(page, area.x + at.x, area.y + at.y) = colour;
            queue[count++] = at;
        }
    }
    free(queue);
    free(reached);
}

static uint8_t scaled(uint8_t value, uint8_t alpha)
{
    return (uint8_t)((value * alpha + 127) / 255);
}

static void premultiply(mon_image *page, mon_rect area)
{
    for (int y = 0; y < area.height; y++) {
        mon_rgba *row = mon_image_at(page, area.x, area.y + y);
        for (mon_rgba *p = row; p < row + area.width; p++)
            *p = (mon_rgba){scaled(p->r, p->a), scaled(p->g, p->a), scaled(p->b, p->a), p->a};
    }
}

static void finish_sprite(mon_image *page, mon_rect area, const mon_atlas_settings *settings)
{
    if (settings->premultiply)
        premultiply(page, area);
    if (settings->extrude)
        extrude(page, area, settings->extrude);
    int inset = mon_slot_inset(settings);
    int border = mon_slot_border(settings);
    if (settings->bleed)
        bleed(page, (mon_rect){area.x - inset, area.y - inset, area.width + border,
                               area.height + border});
}

void mon_animation_draw(const mon_atlas_animation *animation, const mon_sheet *sheet,
                        const mon_atlas_settings *settings, mon_image *page)
{
    for (int i = 0; i < sheet->shape.frames; i++) {
        const mon_atlas_frame *frame = &animation->frames[i];
        if (frame->is_repeat)
            continue;
        mon_image cell = mon_sheet_view(sheet, animation->slot, i);
        mon_point corner = frame->cutout->corner;
        mon_rect area = frame->area;
        mon_image_copy(page, (mon_point){area.x, area.y}, &cell,
                       (mon_rect){corner.x, corner.y, area.width, area.height});
        finish_sprite(page, area, settings);
    }
}
