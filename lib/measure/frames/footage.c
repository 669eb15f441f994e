#include "measure/frames/footage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/median.h"

// The length of a thin bar over its radius of gyration.
#define BAR_LENGTH 3.46

static double length_of(const mon_mask_stats *stats)
{
    double x = (double)stats->sum_x / stats->area;
    double y = (double)stats->sum_y / stats->area;
    double variance = (double)(stats->sum_xx + stats->sum_yy) / stats->area - x * x - y * y;
    return BAR_LENGTH * sqrt(fmax(variance, 0));
}

static double spacing_of(const mon_mask_stats *stats, size_t count)
{
    double *lengths = mon_alloc(count, sizeof *lengths);
    size_t drawn = 0;
    for (size_t i = 0; i < count; i++)
        if (stats[i].area)
            lengths[drawn++] = length_of(&stats[i]);
    double length = drawn ? round(mon_median(lengths, drawn)) : 0;
    free(lengths);
    return fmax(length / MON_MINIATURE_REACH, 1);
}

static bool is_twin(const mon_footage *footage, int view, int other)
{
    double first[2] = {0};
    for (int frame = 0; frame < footage->frames; frame++) {
        const mon_shot *ours = mon_footage_shot(footage, view, frame);
        const mon_shot *theirs = mon_footage_shot(footage, other, frame);
        const double apart[] = {ours->centre[0] + theirs->centre[0],
                                ours->centre[1] - theirs->centre[1]};
        if (!frame)
            memcpy(first, apart, sizeof first);
        if (ours->stats->area != theirs->stats->area ||
            hypot(apart[0] - first[0], apart[1] - first[1]) > 0.5)
            return false;
        mon_miniature reflection;
        mon_miniature_reflect(&reflection, &ours->miniature);
        if (memcmp(&reflection, &theirs->miniature, sizeof reflection) != 0)
            return false;
    }
    return true;
}

mon_footage mon_footage_make(const mon_asset *asset, const mon_sheet *sheet,
                             const mon_mask_stats *stats)
{
    static const mon_miniature blank;
    mon_sheet_shape shape = mon_asset_shape(asset);
    int count = shape.directions * shape.frames;
    mon_footage footage = {.sheet = sheet,
                           .rose = asset->geometry.directions,
                           .frames = shape.frames,
                           .loops = asset->timeline.loop,
                           .spacing_px = spacing_of(stats, (size_t)count),
                           .shots = mon_alloc((size_t)count, sizeof(mon_shot))};
    for (int i = 0; i < count; i++) {
        mon_shot *shot = &footage.shots[i];
        shot->stats = &stats[i];
        if (!stats[i].area)
            continue;
        shot->centre[0] = (double)stats[i].sum_x / stats[i].area;
        shot->centre[1] = (double)stats[i].sum_y / stats[i].area;
        mon_image cell = mon_cells_view(sheet->cells, i);
        mon_miniature_make(&shot->miniature, &cell, &stats[i], footage.spacing_px);
        footage.ink += mon_miniature_difference(&shot->miniature, &blank);
    }
    footage.ink = fmax(footage.ink / count, 1);
    for (int view = 0; view < shape.directions; view++) {
        mon_shot *shots = &footage.shots[(size_t)view * (size_t)shape.frames];
        for (int frame = 0; frame < shape.frames; frame++)
            shots[frame].step = mon_footage_distance(&footage, &shots[frame].miniature,
                                                     &shots[(frame + 1) % shape.frames].miniature);
        int mirror = mon_rose_slot(&footage.rose, mon_direction_mirror(footage.rose.order[view]));
        footage.twins[view] =
            mirror >= 0 && mirror != view && is_twin(&footage, view, mirror) ? mirror : view;
    }
    return footage;
}

void mon_footage_free(mon_footage *footage)
{
    free(footage->shots);
}

double mon_footage_distance(const mon_footage *footage, const mon_miniature *a,
                            const mon_miniature *b)
{
    return mon_miniature_difference(a, b) / footage->ink;
}

double mon_footage_move(const mon_footage *footage, const mon_shot *a, const mon_shot *b)
{
    double x = a->centre[0] - b->centre[0];
    double y = a->centre[1] - b->centre[1];
    return sqrt(x * x + y * y) / (footage->spacing_px * MON_MINIATURE_REACH);
}

bool mon_footage_repeats(const mon_footage *footage, int view, int frame, int other)
{
    const mon_shot *a = mon_footage_shot(footage, view, frame);
    const mon_shot *b = mon_footage_shot(footage, view, other);
    return a->stats->sum_x == b->stats->sum_x && a->stats->sum_y == b->stats->sum_y &&
           memcmp(&a->miniature, &b->miniature, sizeof a->miniature) == 0;
}

bool mon_footage_is_drawn(const mon_footage *footage, int frame)
{
    for (int view = 0; view < footage->rose.count; view++)
        if (!mon_footage_shot(footage, view, frame)->stats->area)
            return false;
    return true;
}

mon_neighbours mon_footage_neighbours(const mon_footage *footage, int frame)
{
    int count = footage->frames;
    bool wraps = footage->loops && count > 2;
    mon_neighbours near = {0};
    if (frame > 0 || wraps)
        near.frames[near.count++] = (frame + count - 1) % count;
    if (frame + 1 < count || wraps)
        near.frames[near.count++] = (frame + 1) % count;
    bool drawn = mon_footage_is_drawn(footage, frame);
    for (int i = 0; i < near.count; i++)
        drawn &= mon_footage_is_drawn(footage, near.frames[i]);
    return drawn ? near : (mon_neighbours){0};
}
