// Degrees and unnamed rows follow no one convention. Mirror images show which views are the sides,
// and a walk hints at which is the front. The rest is assumed, and is a doubt.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "adopt/steps.h"
#include "measure/heading.h"

// Feet that slide less than this tell nothing of the heading.
#define CLEAR_SLIDE 0.1

typedef struct {
    mon_direction zero;
    bool clockwise;
} convention;

static const convention from_east = {MON_E, false};
static const convention from_north = {MON_N, true};
static const convention from_south = {MON_S, true};

// For each direction as it was assumed, the one that it really is.
typedef struct {
    mon_direction of[MON_DIRECTION_COUNT];
} correction;

static correction correction_for(convention angles)
{
    correction really;
    for (int steps = 0; steps < MON_DIRECTION_COUNT; steps++)
        really.of[mon_direction_turn(MON_E, -steps)] =
            mon_direction_turn(angles.zero, angles.clockwise ? steps : -steps);
    return really;
}

double mon_adopt_northward(const mon_profile *walk)
{
    correction really = correction_for(from_north);
    mon_order order;
    for (mon_direction d = 0; d < MON_DIRECTION_COUNT; d++)
        order.view_at[really.of[d]] = d;
    double slide = mon_heading_slide(walk, &order, false);
    return fabs(slide) > CLEAR_SLIDE ? slide
                                     : copysign(CLEAR_SLIDE, mon_heading_lean(walk, &order));
}

static mon_rose corrected(mon_rose rose, const correction *really)
{
    for (int slot = 0; slot < rose.count; slot++)
        rose.order[slot] = really->of[rose.order[slot]];
    return rose;
}

// Compares two corrections, over the series in which every view has its mirror image under both.
static bool fits_better(const mon_inventory *art, const correction *one, const correction *other)
{
    double misfits[2] = {0};
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        mon_rose orders[] = {corrected(s->drawn, one), corrected(s->drawn, other)};
        double first = mon_facing_misfit(&s->facing, &orders[0]);
        double second = mon_facing_misfit(&s->facing, &orders[1]);
        if (isnan(first) || isnan(second))
            continue;
        misfits[0] += first;
        misfits[1] += second;
    }
    return mon_fits_plainly_better(misfits[0], misfits[1]);
}

// Whether all the art is on one side, or has no view without its partner.
static bool is_regular(const mon_inventory *art, const correction *really)
{
    int sides[2] = {0};
    bool paired = true;
    for (mon_direction d = 0; d < MON_DIRECTION_COUNT; d++) {
        mon_direction shown = really->of[d];
        bool has_partner = false;
        for (mon_direction other = 0; other < MON_DIRECTION_COUNT; other++)
            has_partner |= art->labels[other] && really->of[other] == mon_direction_mirror(shown);
        paired &= !art->labels[d] || has_partner;
        sides[shown > MON_N] += art->labels[d] && shown % 4 != 0;
    }
    return paired || !sides[0] || !sides[1];
}

static correction infer_degrees(mon_inventory *art)
{
    correction side = correction_for(from_east);
    correction front = correction_for(from_north);
    bool at_front =
        fits_better(art, &front, &side) || (is_regular(art, &front) && !is_regular(art, &side));
    double northward = 0;
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++)
        northward += s->northward;
    convention best = !at_front ? from_east : northward < 0 ? from_south : from_north;
    bool checked = at_front || fits_better(art, &side, &front);
    MON_DOUBT(
        art, "directions",
        "0 degrees is assumed to face %s, and the angles to run %sclockwise%s; look at a preview, "
        "and if they are wrong, list the directions with --directions, from the smallest angle up",
        mon_direction_labels[best.zero], best.clockwise ? "" : "counter",
        checked ? ", which fits the views that are mirror images" : "");
    return correction_for(best);
}

// --directions lists them from the least angle up.
static correction given_degrees(const mon_inventory *art)
{
    correction really = correction_for(from_east);
    for (mon_direction d = 0; d < MON_DIRECTION_COUNT; d++) {
        int slot = 0;
        for (mon_direction other = 0; other < MON_DIRECTION_COUNT && art->labels[d]; other++)
            slot += art->labels[other] &&
                    strtoll(art->labels[other], NULL, 10) < strtoll(art->labels[d], NULL, 10);
        really.of[d] = art->options->directions.order[slot];
    }
    return really;
}

static void orient_degrees(mon_inventory *art)
{
    int angles = 0;
    for (mon_direction d = 0; d < MON_DIRECTION_COUNT; d++)
        angles += art->labels[d] != NULL;
    bool listed = art->options->lists_directions && art->options->directions.count == angles;
    correction really = listed ? given_degrees(art) : infer_degrees(art);
    const char *labels[MON_DIRECTION_COUNT] = {0};
    for (mon_direction d = 0; d < MON_DIRECTION_COUNT; d++)
        if (art->labels[d])
            labels[really.of[d]] = art->labels[d];
    memcpy((void *)art->labels, (const void *)labels, sizeof labels);
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++)
        if (strstr(s->form, "{direction}"))
            s->drawn = corrected(s->drawn, &really);
}

// Four rows that were taken for S, W, N, E are often S, W, E, N or S, N, W, E.
static void orient_rows(mon_inventory *art)
{
    static const correction usual = {
        {[MON_S] = MON_S, [MON_W] = MON_W, [MON_N] = MON_N, [MON_E] = MON_E}};
    static const correction others[] = {
        {{[MON_S] = MON_S, [MON_W] = MON_W, [MON_N] = MON_E, [MON_E] = MON_N}},
        {{[MON_S] = MON_S, [MON_W] = MON_N, [MON_N] = MON_W, [MON_E] = MON_E}},
    };
    const correction *best = &usual;
    for (size_t i = 0; i < MON_COUNT_OF(others); i++)
        best = fits_better(art, &others[i], best) ? &others[i] : best;
    const mon_rose *fullest = &art->series->order;
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        if (s->order.count == 4)
            s->order = s->drawn = corrected(s->order, best);
        fullest = s->order.count > fullest->count ? &s->order : fullest;
    }
    if (fullest->count > 1)
        MON_DOUBT(art, "directions",
                  "the files do not name their directions, so the order is assumed to be %s; look "
                  "at a preview, in which S must face you and W must face left; if they do not, "
                  "list all the directions with --directions, in the art's order",
                  mon_rose_text(art->arena, fullest, ", "));
}

void mon_adopt_orient(mon_inventory *art)
{
    if (art->in_degrees)
        orient_degrees(art);
    else if (!art->names_directions && !art->has_known_sheets && !art->options->lists_directions)
        orient_rows(art);
}
