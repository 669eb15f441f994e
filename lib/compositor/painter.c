#include "compositor/painter.h"

#include <math.h>
#include <string.h>

#include "compositor/pixel.h"

// Rows are worked on this many pixels at a time, on the stack.
enum { CHUNK = 256 };

// Where a pixel is sampled. An edge through its centre belongs to what lies right of it or below
// it, which a flip or a turn would otherwise reverse. The excess is less than a step of snapped
// places.
#define CENTRE (0.5 + 1.0 / 1024)

static int least(int a, int b)
{
    return a < b ? a : b;
}

mon_sheet_rect mon_rect_overlap(mon_sheet_rect a, mon_sheet_rect b)
{
    int x = a.x > b.x ? a.x : b.x;
    int y = a.y > b.y ? a.y : b.y;
    return (mon_sheet_rect){x, y, least(a.x + a.width, b.x + b.width) - x,
                            least(a.y + a.height, b.y + b.height) - y};
}

static bool kernels_blend(const mon_painter *p, const mon_draw *draw)
{
    return draw->blend == MON_BLEND_NORMAL && !p->gamma;
}

// `count` is at most CHUNK.
static void put(const mon_painter *p, const mon_draw *draw, int x, int y, const mon_premul *texels,
                int count)
{
    mon_premul shaded[CHUNK];
    if (!mon_shading_is_plain(draw->shading)) {
        p->kernels->shade(shaded, texels, (size_t)count, draw->shading);
        texels = shaded;
    }
    if (kernels_blend(p, draw))
        p->kernels->over(mon_surface_at(p->target, x, y), texels, (size_t)count);
    else
        mon_blend_row(mon_surface_at(p->target, x, y), texels, (size_t)count, draw->blend,
                      p->gamma);
}

// `corner` is the texel for the top left of `area`.
static void put_area(const mon_painter *p, const mon_draw *draw, mon_sheet_rect area,
                     const mon_premul *corner, int stride)
{
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x += CHUNK)
            put(p, draw, area.x + x, area.y + y, corner + (ptrdiff_t)y * stride + x,
                least(CHUNK, area.width - x));
}

void mon_paint_surface(const mon_painter *painter, const mon_draw *draw, mon_surface from)
{
    put_area(painter, draw, painter->clip, mon_surface_at(from, painter->clip.x, painter->clip.y),
             from.stride_px);
}

void mon_paint_clear(const mon_painter *painter, mon_premul color)
{
    mon_sheet_rect clip = painter->clip;
    mon_premul *first = mon_surface_at(painter->target, clip.x, clip.y);
    for (int x = 0; x < clip.width; x++)
        first[x] = color;
    for (int y = 1; y < clip.height; y++)
        memcpy(mon_surface_at(painter->target, clip.x, clip.y + y), first,
               (size_t)clip.width * sizeof color);
}

static void paint_upright_rect(const mon_painter *p, const mon_draw *draw)
{
    mon_premul color = mon_shade(draw->color, draw->shading);
    if (color.a == 255 && draw->blend == MON_BLEND_NORMAL) {
        mon_paint_clear(p, color);
        return;
    }
    mon_premul texels[CHUNK];
    for (int x = 0; x < CHUNK; x++)
        texels[x] = draw->color;
    for (int y = 0; y < p->clip.height; y++)
        for (int x = 0; x < p->clip.width; x += CHUNK)
            put(p, draw, p->clip.x + x, p->clip.y + y, texels, least(CHUNK, p->clip.width - x));
}

// The blocks of the rows from `top` up to `bottom`.
static mon_block_run rows_of(mon_block_run run, int top, int bottom)
{
    size_t first = 0;
    while (first < run.count && run.places[first].y < top)
        first++;
    while (run.count > first && run.places[run.count - 1].y >= bottom)
        run.count--;
    return (mon_block_run){run.places + first, run.blocks + first, run.count - first};
}

// A draw in terms of its whole cell. Only `kept` of that is in the texture, at the draw's source.
typedef struct {
    mon_transform transform;
    int width, height;
    mon_sheet_rect kept;
} whole_cell;

static inline whole_cell cell_of(const mon_draw *draw)
{
    mon_sheet_rect source = draw->source;
    mon_transform t = draw->transform;
    if (!draw->trim)
        return (whole_cell){t, source.width, source.height, {0, 0, source.width, source.height}};
    const mon_trim *trim = &draw->texture->shape.trims[draw->trim - 1];
    // The cell's corner was snapped, so snapping again takes away what narrowing it rounded.
    t.x0 = (float)mon_snapped(t.x0 - (double)t.xu * trim->left - (double)t.xv * trim->top);
    t.y0 = (float)mon_snapped(t.y0 - (double)t.yu * trim->left - (double)t.yv * trim->top);
    return (whole_cell){t,
                        trim->cell_width,
                        trim->cell_height,
                        {trim->left, trim->top, source.width, source.height}};
}

// False if the texels would leave part of the clip bare, as rounding can have it.
static bool paint_unscaled(const mon_painter *p, const mon_draw *draw, const whole_cell *cell)
{
    mon_sheet_rect whole = {(int)ceil(cell->transform.x0 - 0.5),
                            (int)ceil(cell->transform.y0 - 0.5), cell->width, cell->height};
    mon_sheet_rect area = mon_rect_overlap(whole, p->clip);
    if (area.width < p->clip.width || area.height < p->clip.height)
        return false;
    mon_block_run runs[MON_BLOCK_KINDS];
    if (area.width < whole.width || !kernels_blend(p, draw) || !mon_texture_runs(draw, runs)) {
        mon_sheet_rect kept = {whole.x + cell->kept.x, whole.y + cell->kept.y, cell->kept.width,
                               cell->kept.height};
        mon_surface texels = draw->texture->surface;
        area = mon_rect_overlap(area, kept);
        if (area.width > 0 && area.height > 0)
            put_area(p, draw, area,
                     mon_surface_at(texels, draw->source.x + area.x - kept.x,
                                    draw->source.y + area.y - kept.y),
                     texels.stride_px);
        return true;
    }
    for (int kind = 0; kind < MON_BLOCK_KINDS && area.height < whole.height; kind++)
        runs[kind] = rows_of(runs[kind], area.y - whole.y, area.y - whole.y + area.height);
    mon_landing landing = {p->target.pixels, (ptrdiff_t)whole.y * p->target.stride_px + whole.x,
                           p->target.stride_px};
    if (mon_shading_is_plain(draw->shading))
        p->kernels->stamp(landing, runs);
    else
        for (int kind = 0; kind < MON_BLOCK_KINDS; kind++)
            p->kernels->stamp_shaded(landing, runs[kind], draw->shading);
    return true;
}

// The bounds have already said that the pixel is inside, so rounding must not put it out.
static int held(double at, int count)
{
    if (at >= count)
        return count - 1;
    return at > 0 ? (int)at : 0;
}

// These count from the kept part, and may lie outside it.
static int column_at(const whole_cell *cell, int x)
{
    return held((x + CENTRE - cell->transform.x0) / cell->transform.xu, cell->width) - cell->kept.x;
}

static int row_at(const whole_cell *cell, int y)
{
    return held((y + CENTRE - cell->transform.y0) / cell->transform.yv, cell->height) -
           cell->kept.y;
}

static bool is_within(int at, int count)
{
    return at >= 0 && at < count;
}

static void paint_scaled(const mon_painter *p, const mon_draw *draw, const whole_cell *cell)
{
    int first = p->clip.x, end = p->clip.x + p->clip.width;
    while (first < end && !is_within(column_at(cell, first), cell->kept.width))
        first++;
    while (first < end && !is_within(column_at(cell, end - 1), cell->kept.width))
        end--;
    for (int left = first; left < end; left += CHUNK) {
        int count = least(CHUNK, end - left);
        int columns[CHUNK];
        for (int i = 0; i < count; i++)
            columns[i] = column_at(cell, left + i);
        for (int y = p->clip.y; y < p->clip.y + p->clip.height; y++) {
            int v = row_at(cell, y);
            if (!is_within(v, cell->kept.height))
                continue;
            const mon_premul *row =
                mon_surface_at(draw->texture->surface, draw->source.x, draw->source.y + v);
            mon_premul texels[CHUNK];
            for (int i = 0; i < count; i++)
                texels[i] = row[columns[i]];
            put(p, draw, left, y, texels, count);
        }
    }
}

static inline mon_premul kept_texel(const mon_draw *draw, int u, int v)
{
    if (draw->type == MON_DRAW_RECT)
        return draw->color;
    return is_within(u, draw->source.width) && is_within(v, draw->source.height)
               ? *mon_surface_at(draw->texture->surface, draw->source.x + u, draw->source.y + v)
               : (mon_premul){0};
}

static inline mon_premul sample(const mon_draw *draw, const whole_cell *cell, int x, int y)
{
    const mon_transform *t = &cell->transform;
    double determinant = (double)t->xu * t->yv - (double)t->xv * t->yu;
    double dx = x + CENTRE - t->x0;
    double dy = y + CENTRE - t->y0;
    double u = (dx * t->yv - dy * t->xv) / determinant;
    double v = (dy * t->xu - dx * t->yu) / determinant;
    bool fills_bounds = t->xu == 0 && t->yv == 0; // a quarter turn
    if (!fills_bounds && !(u >= 0 && v >= 0 && u < cell->width && v < cell->height))
        return (mon_premul){0};
    return kept_texel(draw, held(u, cell->width) - cell->kept.x,
                      held(v, cell->height) - cell->kept.y);
}

static void paint_turned(const mon_painter *p, const mon_draw *draw, const whole_cell *cell)
{
    for (int y = p->clip.y; y < p->clip.y + p->clip.height; y++) {
        for (int left = p->clip.x; left < p->clip.x + p->clip.width; left += CHUNK) {
            int count = least(CHUNK, p->clip.x + p->clip.width - left);
            mon_premul texels[CHUNK];
            for (int i = 0; i < count; i++)
                texels[i] = sample(draw, cell, left + i, y);
            put(p, draw, left, y, texels, count);
        }
    }
}

static bool is_turned(const mon_transform *t)
{
    return t->xv != 0 || t->yu != 0;
}

void mon_paint(const mon_painter *painter, const mon_draw *draw)
{
    const mon_transform *t = &draw->transform;
    const whole_cell cell = cell_of(draw);
    if (is_turned(t))
        paint_turned(painter, draw, &cell);
    else if (draw->type == MON_DRAW_RECT)
        paint_upright_rect(painter, draw);
    else if (t->xu != 1 || t->yv != 1 || !paint_unscaled(painter, draw, &cell))
        paint_scaled(painter, draw, &cell);
}

mon_premul mon_texel_at(const mon_draw *draw, int x, int y)
{
    const whole_cell cell = cell_of(draw);
    return is_turned(&draw->transform) ? sample(draw, &cell, x, y)
                                       : kept_texel(draw, column_at(&cell, x), row_at(&cell, y));
}
