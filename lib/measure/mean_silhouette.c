#include "measure/mean_silhouette.h"

#include "base/clones.h"
#include "catalog/catalog.h"

mon_blot mon_blot_new(mon_arena *arena, mon_size cell, int reach)
{
    // One row's right margin is the next row's left.
    int stride = cell.width + reach;
    size_t margin = (size_t)reach * (size_t)(stride + 1);
    uint8_t *bytes = MON_NEW(arena, uint8_t, (size_t)stride * (size_t)cell.height + 2 * margin);
    return (mon_blot){.cell = cell, .reach = reach, .stride = stride, .origin = bytes + margin};
}

void mon_blot_fill(mon_blot *blot, const uint16_t *counts, int frames)
{
    uint8_t share[MON_MAX_FRAMES + 1];
    for (int count = 0; count <= frames; count++)
        share[count] = (uint8_t)((count * MON_BLOT_FULL + frames / 2) / frames);
    int64_t mass = 0;
    for (int y = 0; y < blot->cell.height; y++, counts += blot->cell.width) {
        uint8_t *row = blot->origin + (ptrdiff_t)y * blot->stride;
        for (int x = 0, width = blot->cell.width; x < width; x++) {
            row[x] = share[counts[x]];
            mass += row[x];
        }
    }
    blot->mass = mass;
}

MON_CLONED
mon_blot mon_blot_mirror(mon_arena *arena, const mon_blot *blot, int axis_x)
{
    mon_blot mirror = mon_blot_new(arena, blot->cell, blot->reach);
    int left = MON_MAX(0, 2 * axis_x - blot->cell.width);
    int right = MON_MIN(blot->cell.width, 2 * axis_x);
    for (int y = 0; y < blot->cell.height; y++) {
        const uint8_t *from = blot->origin + (ptrdiff_t)y * blot->stride;
        uint8_t *to = mirror.origin + (ptrdiff_t)y * blot->stride;
        for (int x = left; x < right; x++)
            to[x] = from[2 * axis_x - 1 - x];
    }
    mirror.mass = blot->mass;
    return mirror;
}

MON_CLONED
int64_t mon_blot_overlap(const mon_blot *a, const mon_blot *b, mon_point shift)
{
    const uint8_t *first = a->origin;
    const uint8_t *second = b->origin - (ptrdiff_t)shift.y * b->stride - shift.x;
    // The largest cell sums to 2^30.
    uint32_t overlap = 0;
    for (int i = 0, count = a->stride * a->cell.height; i < count; i++)
        overlap += MON_MIN(first[i], second[i]);
    return overlap;
}

double mon_iou(int64_t overlap, int64_t mass_a, int64_t mass_b)
{
    int64_t either = mass_a + mass_b - overlap;
    return either ? (double)overlap / (double)either : 1;
}
