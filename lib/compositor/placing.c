#include "compositor/placing.h"

#include <math.h>
#include <string.h>

#include "compositor/font.h"
#include "compositor/monster.h"
#include "compositor/pixel.h"

// Past this, a float cannot tell one pixel from the next by a wide margin.
#define FURTHEST 1e30

// An element's own pixels, counted from its anchor, to the screen.
typedef struct {
    double xu, xv, x0;
    double yu, yv, y0;
} frame;

// A part of an element, in its own pixels from its anchor.
typedef struct {
    double left, top, width, height;
} box;

typedef enum { PLACED, CULLED, INVALID, NO_MEMORY } outcome;

static float unless_sized(float scale, float size)
{
    float flip = scale < 0 ? -1.0F : 1.0F;
    return size != 0 ? flip : scale;
}

static frame frame_of(const mon_slice *slice, const mon_element *element)
{
    float scale_x = element->scale_x;
    float scale_y = element->scale_y;
    if (element->type == MON_ELEMENT_SPRITE) {
        scale_x = unless_sized(scale_x, element->as.sprite.width);
        scale_y = unless_sized(scale_y, element->as.sprite.height);
    }
    double across = scale_x * slice->scale * slice->element_scale;
    double down = scale_y * slice->scale * slice->element_scale;
    double x = element->x * slice->scale + slice->x;
    double y = (element->y - (element->z - slice->base_z)) * slice->scale + slice->y;
    if (element->rotation_deg == 0)
        return (frame){across, 0, x, 0, down, y};
    mon_rotation turn = mon_rotation_of(element->rotation_deg);
    return (frame){turn.cosine * across, -turn.sine * down,  x,
                   turn.sine * across,   turn.cosine * down, y};
}

// The first pixel whose centre is at or past `edge`, held to 0..limit.
static int first_pixel_from(double edge, int limit)
{
    edge = mon_snapped(edge);
    if (edge <= 0.5)
        return 0;
    return edge > limit ? limit : limit - (int)(limit + 0.5 - edge);
}

static double lesser(double value)
{
    return value < 0 ? value : 0;
}

// Sets the transform and the bounds of a draw whose source is stretched over `part`.
static outcome locate(const mon_draw_list *list, const frame *f, box part, mon_draw *draw)
{
    double x = f->x0 + f->xu * part.left + f->xv * part.top;
    double y = f->y0 + f->yu * part.left + f->yv * part.top;
    double xu = f->xu * part.width;
    double xv = f->xv * part.height;
    double yu = f->yu * part.width;
    double yv = f->yv * part.height;
    double width = fabs(xu) + fabs(xv);
    double height = fabs(yu) + fabs(yv);
    if (!(fabs(x) + fabs(y) + width + height < FURTHEST) || !(part.width > 0 && part.height > 0))
        return INVALID;
    double left = x + lesser(xu) + lesser(xv);
    double top = y + lesser(yu) + lesser(yv);
    mon_sheet_rect *bounds = &draw->bounds;
    bounds->x = first_pixel_from(left, list->width);
    bounds->y = first_pixel_from(top, list->height);
    bounds->width = first_pixel_from(left + width, list->width) - bounds->x;
    bounds->height = first_pixel_from(top + height, list->height) - bounds->y;
    double columns = draw->source.width;
    double rows = draw->source.height;
    draw->transform =
        (mon_transform){(float)(xu / columns), (float)(xv / rows), (float)mon_snapped(x),
                        (float)(yu / columns), (float)(yv / rows), (float)mon_snapped(y)};
    return bounds->width <= 0 || bounds->height <= 0 || xu * yv == xv * yu ? CULLED : PLACED;
}

static mon_shading shading_of(const mon_slice *slice, const mon_element *element, mon_color color)
{
    static const mon_color white = {255, 255, 255, 255};
    if (element->opacity == 1 && !element->fogless &&
        memcmp(&element->tint, &white, sizeof white) == 0 &&
        memcmp(&color, &white, sizeof white) == 0)
        return slice->shading;
    mon_color_transform own = mon_tint_transform(color, 1);
    mon_color_transform tint = mon_tint_transform(element->tint, element->opacity);
    mon_color_transform transform = mon_color_transform_then(&own, &tint);
    transform =
        mon_color_transform_then(&transform, element->fogless ? &slice->global : &slice->color);
    return mon_shading_of(&transform);
}

// `draw` is complete but for its place.
static outcome emit(const mon_placing *p, const frame *f, box part, const mon_draw *draw)
{
    mon_compositor *compositor = p->compositor;
    mon_draw *added = mon_array_push(&compositor->allocator, &compositor->unsorted, sizeof *added);
    if (!added)
        return NO_MEMORY;
    *added = *draw;
    outcome result = locate(p->list, f, part, added);
    compositor->unsorted.count -= result != PLACED;
    return result;
}

// UTF-8's continuation bytes take no room, so that a letter which the font lacks is one box.
// Nor does the first half of a Windows line end.
static bool takes_no_room(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80 || byte == '\r';
}

static mon_extent measure_text(const char *text)
{
    double widest = 0;
    double lines = 1;
    for (double column = 0; text && *text; text++) {
        lines += *text == '\n';
        column = *text == '\n' ? 0 : column + !takes_no_room(*text);
        widest = fmax(widest, column);
    }
    return (mon_extent){widest * MON_FONT_ADVANCE - (MON_FONT_ADVANCE - MON_FONT_WIDTH),
                        (lines - 1) * MON_LINE_HEIGHT + MON_FONT_HEIGHT};
}

static double size_or(float size, int texels)
{
    return size != 0 ? (double)size : (double)texels;
}

mon_extent mon_extent_of(const mon_element *element)
{
    switch (element->type) {
    case MON_ELEMENT_SPRITE:
        return (mon_extent){size_or(element->as.sprite.width, element->as.sprite.source.width),
                            size_or(element->as.sprite.height, element->as.sprite.source.height)};
    case MON_ELEMENT_RECT:
        return (mon_extent){element->as.rect.width, element->as.rect.height};
    case MON_ELEMENT_TEXT:
        return measure_text(element->as.text.text);
    case MON_ELEMENT_CALLBACK:
        return (mon_extent){element->as.callback.width, element->as.callback.height};
    default:
        return (mon_extent){0, 0};
    }
}

static box box_of(const mon_element *element)
{
    mon_extent size = mon_extent_of(element);
    return (box){-element->anchor_x * size.width, -element->anchor_y * size.height, size.width,
                 size.height};
}

mon_span mon_span_of(const mon_slice *slice, const mon_element *element)
{
    mon_slice in_layer = {.scale = 1, .element_scale = slice->element_scale};
    frame f = frame_of(&in_layer, element);
    box part = box_of(element);
    double across = f.yu * part.width;
    double down = f.yv * part.height;
    double top = element->y + f.yu * part.left + f.yv * part.top + lesser(across) + lesser(down);
    return (mon_span){top, top + fabs(across) + fabs(down)};
}

// A trimmed frame is placed as its whole cell, so that it rounds alike, and then narrowed.
static outcome emit_cell(const mon_placing *p, const frame *f, const mon_monster_cell *cell,
                         mon_draw *draw)
{
    const mon_sheet_desc *sheet = cell->sheet;
    draw->source = cell->source;
    outcome result = emit(p, f,
                          (box){-(double)sheet->pivot_x, -(double)sheet->pivot_y,
                                sheet->frame_width, sheet->frame_height},
                          draw);
    if (result != PLACED || !cell->trim)
        return result;
    mon_draw *added = (mon_draw *)p->compositor->unsorted.items + p->compositor->unsorted.count - 1;
    mon_transform *t = &added->transform;
    added->source = cell->trim->area;
    added->trim = (uint32_t)(cell->trim - cell->art->shape.trims) + 1;
    t->x0 = (float)(t->x0 + (double)t->xu * cell->trim->left + (double)t->xv * cell->trim->top);
    t->y0 = (float)(t->y0 + (double)t->yu * cell->trim->left + (double)t->yv * cell->trim->top);
    return PLACED;
}

// It stays on the floor when the monster is lifted, and fades with it, but takes no tint or blend.
static outcome place_shadow(const mon_placing *p, const mon_element *element,
                            const mon_monster_cell *cell, mon_draw draw)
{
    static const mon_color white = {255, 255, 255, 255};
    mon_element on_floor = *element;
    on_floor.z = (float)p->slice.base_z;
    on_floor.tint = (mon_color){255, 255, 255, element->tint.a};
    frame f = frame_of(&p->slice, &on_floor);
    draw.texture = cell->art->passes[MON_PASS_SHADOW];
    draw.blend = MON_BLEND_NORMAL;
    draw.shading = shading_of(&p->slice, &on_floor, white);
    return emit_cell(p, &f, cell, &draw);
}

static outcome place_monster(const mon_placing *p, const mon_element *element, const frame *f,
                             mon_draw *draw)
{
    mon_monster_cell cell;
    if (!mon_find_cell(p->compositor, element, &cell))
        return INVALID;
    mon_art *art = cell.art;
    draw->texture = element->as.monster.team.a && art->passes[MON_PASS_MASK]
                        ? mon_art_of_team(&p->compositor->allocator, art, element->as.monster.team)
                        : art->passes[MON_PASS_COLOR];
    outcome body = draw->texture ? emit_cell(p, f, &cell, draw) : NO_MEMORY;
    if (!art->passes[MON_PASS_SHADOW] || element->as.monster.shadowless || body == INVALID ||
        body == NO_MEMORY)
        return body;
    outcome shadow = place_shadow(p, element, &cell, *draw);
    return shadow == PLACED || shadow == NO_MEMORY ? shadow : body;
}

static outcome place_sprite(const mon_placing *p, const mon_element *element, const frame *f,
                            mon_draw *draw)
{
    mon_surface pixels = mon_texture_pixels(element->as.sprite.texture);
    mon_sheet_rect source = element->as.sprite.source;
    if (source.x < 0 || source.y < 0 || source.width <= 0 || source.height <= 0 ||
        source.width > pixels.width - source.x || source.height > pixels.height - source.y)
        return INVALID;
    draw->texture = element->as.sprite.texture;
    draw->source = source;
    return emit(p, f, box_of(element), draw);
}

static outcome place_text(const mon_placing *p, const mon_element *element, const frame *f,
                          mon_draw *draw)
{
    const char *text = element->as.text.text;
    if (!text)
        return INVALID;
    box whole = box_of(element);
    box part = {whole.left, whole.top, MON_FONT_WIDTH, MON_FONT_HEIGHT};
    draw->texture = p->compositor->font;
    draw->shading = shading_of(&p->slice, element, element->as.text.color);
    outcome result = CULLED;
    for (; *text; text++) {
        unsigned glyph = (unsigned char)*text - (unsigned)MON_FIRST_GLYPH;
        draw->source = (mon_sheet_rect){
            0, (int)(glyph < MON_GLYPH_COUNT ? glyph : MON_GLYPH_COUNT - 1) * MON_FONT_HEIGHT,
            MON_FONT_WIDTH, MON_FONT_HEIGHT};
        outcome one =
            *text == ' ' || *text == '\n' || takes_no_room(*text) ? CULLED : emit(p, f, part, draw);
        if (one == INVALID || one == NO_MEMORY)
            return one;
        result = one == PLACED ? PLACED : result;
        part.left =
            *text == '\n' ? whole.left : part.left + MON_FONT_ADVANCE * !takes_no_room(*text);
        part.top += MON_LINE_HEIGHT * (*text == '\n');
    }
    return result;
}

static outcome place_callback(const mon_placing *p, const mon_element *element, const frame *f,
                              mon_draw *draw)
{
    if (!element->as.callback.draw)
        return INVALID;
    draw->type = MON_DRAW_CALLBACK;
    box part = box_of(element);
    bool sized = part.width != 0 || part.height != 0;
    // One pixel of its own gives the transform. With no size it covers the view, wherever it is.
    mon_draw pixel = *draw;
    if (locate(p->list, f, (box){part.left, part.top, 1, 1}, &pixel) == INVALID)
        return INVALID;
    outcome result = sized ? emit(p, f, part, draw)
                           : emit(p, &(frame){1, 0, 0, 0, 1, 0},
                                  (box){0, 0, p->list->width, p->list->height}, draw);
    if (result == PLACED)
        ((mon_draw *)p->compositor->unsorted.items)[p->compositor->unsorted.count - 1].transform =
            pixel.transform;
    return result;
}

static outcome place_by_type(const mon_placing *p, const mon_element *element)
{
    frame f = frame_of(&p->slice, element);
    mon_draw draw = {
        .type = MON_DRAW_TEXTURE,
        .blend = element->blend,
        .source = {0, 0, 1, 1},
        .shading = shading_of(&p->slice, element, (mon_color){255, 255, 255, 255}),
        .tag = element->tag,
        .layer = p->layer,
        .element = element,
    };
    if ((unsigned)element->blend > MON_BLEND_OVERLAY || isnan(element->opacity))
        return INVALID;
    if (!draw.shading.multiply.a)
        return CULLED;
    switch (element->type) {
    case MON_ELEMENT_MONSTER:
        return place_monster(p, element, &f, &draw);
    case MON_ELEMENT_SPRITE:
        return place_sprite(p, element, &f, &draw);
    case MON_ELEMENT_RECT:
        draw.type = MON_DRAW_RECT;
        draw.color = mon_premultiply(element->as.rect.color);
        return emit(p, &f, box_of(element), &draw);
    case MON_ELEMENT_TEXT:
        return place_text(p, element, &f, &draw);
    case MON_ELEMENT_CALLBACK:
        return place_callback(p, element, &f, &draw);
    }
    return INVALID;
}

bool mon_place(const mon_placing *placing, const mon_element *element)
{
    outcome result = placing->slice.opacity > 0 ? place_by_type(placing, element) : CULLED;
    placing->list->culled += result == CULLED;
    placing->list->invalid += result == INVALID;
    return result != NO_MEMORY;
}
