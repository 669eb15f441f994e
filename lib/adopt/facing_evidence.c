#include "adopt/facing_evidence.h"

#include <math.h>
#include <stdlib.h>

// More frames add time and little else.
#define MAX_FRAMES 4

typedef struct {
    mon_image cell;
    int threshold;
} view;

static mon_rgba pixel_of(view v, int x, int y)
{
    if (x < 0 || x >= v.cell.width)
        return (mon_rgba){0};
    mon_rgba pixel = *mon_image_at(&v.cell, x, y);
    return pixel.a >= v.threshold ? pixel : (mon_rgba){0};
}

static double centre_of(view v)
{
    double sum = 0;
    double count = 0;
    for (int y = 0; y < v.cell.height; y++) {
        for (int x = 0; x < v.cell.width; x++) {
            bool filled = pixel_of(v, x, y).a > 0;
            sum += filled ? x : 0;
            count += filled;
        }
    }
    return count > 0 ? sum / count : 0;
}

// Column x of `a` is compared with column `fold` - x of `b`.
static double unlikeness(view a, view b, int fold)
{
    double difference = 0;
    double pixels = 0;
    for (int y = 0; y < a.cell.height; y++) {
        for (int x = MON_MIN(0, fold - a.cell.width); x <= MON_MAX(a.cell.width, fold); x++) {
            mon_rgba p = pixel_of(a, x, y);
            mon_rgba q = pixel_of(b, fold - x, y);
            pixels += p.a || q.a;
            difference +=
                !p.a != !q.a ? 1 : (abs(p.r - q.r) + abs(p.g - q.g) + abs(p.b - q.b)) / (3.0 * 255);
        }
    }
    return pixels > 0 ? difference / pixels : 0;
}

void mon_facing_measure(mon_facing_evidence *evidence, const mon_sheet *sheet, int alpha_threshold)
{
    mon_sheet_shape shape = sheet->shape;
    int frames = MON_MIN(shape.frames, MAX_FRAMES);
    for (int i = 0; i < frames; i++) {
        int frame = i * shape.frames / frames;
        double centres[MON_DIRECTION_COUNT];
        for (int a = 0; a < shape.directions; a++) {
            centres[a] = centre_of((view){mon_sheet_view(sheet, a, frame), alpha_threshold});
            for (int b = 0; b <= a; b++) {
                view one = {mon_sheet_view(sheet, a, frame), alpha_threshold};
                view other = {mon_sheet_view(sheet, b, frame), alpha_threshold};
                int fold = (int)lround(centres[a] + centres[b]);
                evidence->unlike.of[a][b] += (float)(unlikeness(one, other, fold) / frames);
                evidence->unlike.of[b][a] = evidence->unlike.of[a][b];
            }
        }
    }
}

double mon_facing_misfit(const mon_facing_evidence *evidence, const mon_rose *order)
{
    double sum = 0;
    for (int slot = 0; slot < order->count; slot++) {
        int partner = mon_rose_slot(order, mon_direction_mirror(order->order[slot]));
        sum += partner < 0 ? NAN : evidence->unlike.of[slot][partner];
    }
    return sum;
}
