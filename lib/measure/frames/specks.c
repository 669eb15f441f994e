#include "measure/frames/specks.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

// A speck has at most this many pixels, or this share of the root of the body's area.
#define SPECK_AREA_PX 4
#define SPECK_AREA_SHARE 0.35
// A frame with more specks is a cloud, and they are not measured one by one.
#define CLOUD_SPECKS 32
// Another speck is company if it is this share as far from the body. The camera shortens a spark's
// path by up to a half.
#define COMPANY_SHARE 0.5
// Within one frame it takes this many others to make an effect, as a slip may leave two marks.
#define COMPANY_IN_FRAME 2
// Art with thin parts sheds crumbs at any time: this many, each this share as far out.
#define CRUMBS 4
#define CRUMB_SHARE 0.75
// Fainter pixels do not show, and so join nothing.
#define VISIBLE_ALPHA 8
// A dab of a soft brush has a halo of one pixel. Faint pixels this far out lead somewhere.
#define TRAIL_PX 2
// A speck that stays put may be an ornament, so only this share of its distance counts.
#define STILL_SHARE 0.5
// What floats this near to the axis is in the same place in every direction.
#define AXIS_PX 2

typedef struct {
    double gap_px; // clear pixels between it and the body
    bool is_meant;
    bool is_still; // the frame before or after has it in the same place
} verdict;

typedef struct {
    size_t first, end; // of its specks
    bool is_cloud;
} cell_specks;

struct mon_speck_search {
    mon_arena *scratch;
    const mon_drawn_clip *clip;
    mon_blemishes specks;
    verdict *verdicts; // one for each speck
    cell_specks *cells;
};

mon_speck_search *mon_speck_search_new(mon_arena *scratch, const mon_drawn_clip *clip)
{
    mon_speck_search *search = MON_NEW(scratch, mon_speck_search, 1);
    *search = (mon_speck_search){scratch, clip,
                                 .cells = MON_NEW(scratch, cell_specks, (size_t)clip->count)};
    return search;
}

// The clear pixels between `box` and the nearest piece of more than `speck_area` pixels.
static double gap_to_body(const mon_pieces *pieces, int speck_area, mon_rect box)
{
    int least = INT_MAX;
    for (const mon_mask_run *run = pieces->runs; run < pieces->runs + pieces->run_count; run++) {
        if (pieces->items[run->piece].area <= speck_area)
            continue;
        int x = MON_MAX(0, MON_MAX(run->start - (box.x + box.width), box.x - run->end) + 1);
        int y = MON_MAX(0, MON_MAX(run->y - (box.y + box.height) + 1, box.y - run->y));
        least = MON_MIN(least, x * x + y * y);
    }
    return fmax(0, sqrt(least) - 1);
}

static bool has_faint_trail(const mon_drawn_cell *cell, mon_rect box)
{
    int left = box.x - TRAIL_PX, right = box.x + box.width - 1 + TRAIL_PX;
    int top = box.y - TRAIL_PX, bottom = box.y + box.height - 1 + TRAIL_PX;
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x += y == top || y == bottom ? 1 : right - left)
            if (mon_drawn_pixel(cell, x, y).a >= VISIBLE_ALPHA && !mon_drawn_is_solid(cell, x, y))
                return true;
    return false;
}

void mon_specks_collect(mon_speck_search *search, int cell, const mon_pieces *pieces)
{
    int largest = 0, count = 0;
    for (int i = 0; i < pieces->count; i++)
        largest = MON_MAX(largest, pieces->items[i].area);
    int speck_area = MON_MAX(SPECK_AREA_PX, (int)(SPECK_AREA_SHARE * sqrt(largest)));
    for (int i = 0; i < pieces->count; i++)
        count += pieces->items[i].area <= speck_area;
    cell_specks *own = &search->cells[cell];
    own->is_cloud = count > CLOUD_SPECKS || count == pieces->count;
    own->first = own->end = search->specks.count;
    for (int i = 0; i < pieces->count && !own->is_cloud; i++) {
        const mon_mask_piece *piece = &pieces->items[i];
        if (piece->area > speck_area)
            continue;
        mon_blemishes_add(&search->specks, MON_SPECK, cell, pieces, piece);
        *MON_PUSH(search->scratch, search->verdicts, own->end) =
            (verdict){.gap_px = gap_to_body(pieces, speck_area, piece->bounds),
                      .is_meant = has_faint_trail(&search->clip->cells[cell], piece->bounds)};
    }
}

// A reflected view shows the same speck on its other side.
static bool is_same_place(const mon_drawn_clip *clip, const mon_blemish *a, const mon_blemish *b)
{
    mon_rect one = a->bounds, other = b->bounds;
    if (one.y != other.y || one.width != other.width || one.height != other.height)
        return false;
    mon_direction view = clip->directions.order[a->cell / clip->frames];
    mon_direction other_view = clip->directions.order[b->cell / clip->frames];
    return one.x == other.x || (view != other_view && view == mon_direction_mirror(other_view) &&
                                abs(one.x + other.x + one.width - 2 * clip->pivot_x) <= 1);
}

static bool is_in_cell(const mon_speck_search *search, const mon_blemish *speck, int cell)
{
    for (size_t i = search->cells[cell].first; i < search->cells[cell].end; i++)
        if (is_same_place(search->clip, speck, &search->specks.items[i]))
            return true;
    return false;
}

// The specks of `cell` that are at least `gap_px` out, in places where `own` has none.
static int count_others(const mon_speck_search *search, int own, int cell, double gap_px)
{
    int count = 0;
    for (size_t i = search->cells[cell].first; i < search->cells[cell].end; i++)
        count += search->verdicts[i].gap_px >= gap_px &&
                 (cell == own || !is_in_cell(search, &search->specks.items[i], own));
    return count;
}

static bool has_company(const mon_speck_search *search, int own, double gap_px)
{
    const mon_drawn_clip *clip = search->clip;
    int frame = own % clip->frames;
    if (count_others(search, own, own, COMPANY_SHARE * gap_px) > COMPANY_IN_FRAME)
        return true;
    int crumbs = 0;
    for (int cell = 0; cell < clip->count && crumbs < CRUMBS; cell++) {
        if (cell == own)
            continue;
        bool is_timely = cell % clip->frames == frame ||
                         (abs(cell - own) == 1 && cell / clip->frames == own / clip->frames);
        if (is_timely && (search->cells[cell].is_cloud ||
                          count_others(search, own, cell, COMPANY_SHARE * gap_px)))
            return true;
        crumbs += count_others(search, own, cell, CRUMB_SHARE * gap_px);
    }
    return crumbs >= CRUMBS;
}

// Such as a gem that floats over the creature's head.
static bool stays_on_axis(const mon_speck_search *search, const mon_blemish *speck)
{
    const mon_drawn_clip *clip = search->clip;
    if (abs(2 * (speck->bounds.x - clip->pivot_x) + speck->bounds.width) > 2 * AXIS_PX)
        return false;
    int views = 0;
    for (int cell = speck->cell % clip->frames; cell < clip->count; cell += clip->frames)
        views += is_in_cell(search, speck, cell);
    return views > 1;
}

// A drop that has landed has no company but its own past, so a verdict holds for as long as the
// speck stays. `step` is 1 or -1: the way in which verdicts are handed on.
static void hand_on(mon_speck_search *search, int step)
{
    int frames = search->clip->frames;
    for (size_t n = 0; n < search->specks.count; n++) {
        size_t i = step > 0 ? n : search->specks.count - 1 - n;
        const mon_blemish *speck = &search->specks.items[i];
        int frame = speck->cell % frames + step;
        if (frame < 0 || frame >= frames)
            continue;
        const cell_specks *next = &search->cells[speck->cell + step];
        for (size_t k = next->first; k < next->end; k++) {
            if (!is_same_place(search->clip, speck, &search->specks.items[k]))
                continue;
            search->verdicts[k].is_still = true;
            search->verdicts[k].is_meant |= search->verdicts[i].is_meant;
        }
    }
}

static void erase(const mon_drawn_cell *cell, const mon_blemish *speck)
{
    for (const mon_rect *part = speck->parts; part < speck->parts + speck->part_count; part++)
        for (int y = part->y; y < part->y + part->height; y++)
            for (int x = part->x; x < part->x + part->width; x++)
                mon_mask_rows(cell->mask, y, 1).words[x / 64] &= ~((uint64_t)1 << x % 64);
    *cell->stats = mon_mask_measure(cell->mask);
}

void mon_specks_judge(mon_speck_search *search, mon_blemishes *found)
{
    const mon_blemish *specks = search->specks.items;
    for (size_t i = 0; i < search->specks.count; i++) {
        verdict *own = &search->verdicts[i];
        own->is_meant = own->is_meant || stays_on_axis(search, &specks[i]) ||
                        has_company(search, specks[i].cell, own->gap_px);
    }
    hand_on(search, 1);
    hand_on(search, -1);
    for (size_t i = 0; i < search->specks.count; i++) {
        const verdict *own = &search->verdicts[i];
        if (own->is_meant)
            continue;
        mon_blemish *lone = MON_PUSH(&found->arena, found->items, found->count);
        *lone = specks[i];
        lone->parts =
            mon_arena_copy(&found->arena, lone->parts, lone->part_count * sizeof(mon_rect));
        lone->size_px =
            own->gap_px * (own->is_still || search->clip->frames == 1 ? STILL_SHARE : 1);
        if (lone->size_px > MON_STRAY_PX)
            erase(&search->clip->cells[lone->cell], lone);
    }
    mon_arena_free(&search->specks.arena);
}
