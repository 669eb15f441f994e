#include "measure/frames/specks.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

// A speck has at most this many pixels, or this share of the root of the body's area.
#define SPECK_AREA_PX 4
#define SPECK_AREA_SHARE 0.35
// A frame with more specks is a cloud, and they are not measured one by one.
#define CLOUD_SPECKS 32
// Colours are alike if their channels differ by at most this in all.
#define LIKE_COLOUR 128
// Art with thin parts sheds crumbs, up to this far from the body. It is known by another frame in
// which the body has a speck close by, or is in several larger pieces.
#define CRUMB_REACH_PX 8
// In such art, this much of a speck's distance is excused.
#define CRUMB_PX 1.0
// Fainter pixels do not show, and so join nothing.
#define VISIBLE_ALPHA 8
// A dab of a soft brush has a halo of one pixel. Faint pixels this far out lead somewhere.
#define TRAIL_PX 2
// A speck that stays put may be an ornament, so only this share of its distance counts.
#define STILL_SHARE 0.5
// What floats this near to the axis is in the same place in every direction.
#define AXIS_PX 2
// What spills from another cell lies within this of where it left.
#define SPILL_PX 2

// How many other specks make one a part of an effect, and how far out they must be, as a share of
// its own distance, if their colour is like its own and if it is not.
typedef struct {
    int count;
    double like_share, unlike_share;
} effect_test;

// A slip may leave two marks, and a shower of sparks has a furthest one.
static const effect_test in_frame = {2, 0.15, 0.5};
// In the frame before or after, or in another direction, where a path may look half as long.
static const effect_test at_that_time = {1, 0.5, 0.75};
// At any time in the clip.
static const effect_test in_clip = {4, 0.75, 1};
// The same for what may be a crumb.
static const effect_test among_crumbs = {1, 0.5, 1};

typedef struct {
    double gap_px; // clear pixels between it and the body
    int colour[3]; // the mean of each channel
    bool is_meant;
    bool is_still; // the frame before or after has it in the same place
} verdict;

typedef struct {
    size_t first, end; // of its specks
    bool is_cloud;
    bool is_split; // it has several pieces that are larger than specks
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

// Between their nearest pixels.
static int distance_squared(mon_rect a, mon_rect b)
{
    int x = MON_MAX(0, MON_MAX(a.x - (b.x + b.width), b.x - (a.x + a.width)) + 1);
    int y = MON_MAX(0, MON_MAX(a.y - (b.y + b.height), b.y - (a.y + a.height)) + 1);
    return x * x + y * y;
}

static double clear_px(int squared)
{
    return fmax(0, sqrt(squared) - 1);
}

// The clear pixels between `box` and the nearest piece of more than `speck_area` pixels.
static double gap_to_body(const mon_pieces *pieces, int speck_area, mon_rect box)
{
    int least = INT_MAX;
    for (const mon_mask_run *run = pieces->runs; run < pieces->runs + pieces->run_count; run++) {
        if (pieces->items[run->piece].area <= speck_area)
            continue;
        int squared =
            distance_squared(box, (mon_rect){run->start, run->y, run->end - run->start, 1});
        least = MON_MIN(least, squared);
    }
    return clear_px(least);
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

static void take_colour(int colour[3], const mon_drawn_cell *cell, const mon_pieces *pieces,
                        const mon_mask_piece *piece)
{
    for (int i = piece->first_run; i != MON_NO_RUN; i = pieces->runs[i].next) {
        for (int x = pieces->runs[i].start; x < pieces->runs[i].end; x++) {
            mon_rgba pixel = mon_drawn_pixel(cell, x, pieces->runs[i].y);
            colour[0] += pixel.r;
            colour[1] += pixel.g;
            colour[2] += pixel.b;
        }
    }
    for (int channel = 0; channel < 3; channel++)
        colour[channel] /= piece->area;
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
    own->is_split = pieces->count - count > 1;
    own->first = own->end = search->specks.count;
    for (int i = 0; i < pieces->count && !own->is_cloud; i++) {
        const mon_mask_piece *piece = &pieces->items[i];
        if (piece->area > speck_area)
            continue;
        mon_blemishes_add(&search->specks, MON_SPECK, cell, pieces, piece);
        *MON_PUSH(search->scratch, search->verdicts, own->end) = (verdict){
            .gap_px = gap_to_body(pieces, speck_area, piece->bounds),
            .is_meant = has_faint_trail(mon_drawn_cell_at(search->clip, cell), piece->bounds)};
        take_colour(search->verdicts[own->end - 1].colour, mon_drawn_cell_at(search->clip, cell),
                    pieces, piece);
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

static bool is_like_colour(const verdict *a, const verdict *b)
{
    int difference = 0;
    for (int channel = 0; channel < 3; channel++)
        difference += abs(a->colour[channel] - b->colour[channel]);
    return difference <= LIKE_COLOUR;
}

// The other specks of `cell` that are far enough out to be part of one effect with the speck at
// `index`. Another cell's do not count in places where its own cell has them too.
static int count_companions(const mon_speck_search *search, size_t index, int cell,
                            effect_test wanted)
{
    const verdict *own = &search->verdicts[index];
    int own_cell = search->specks.items[index].cell, count = 0;
    for (size_t i = search->cells[cell].first; i < search->cells[cell].end; i++) {
        const verdict *other = &search->verdicts[i];
        double share = is_like_colour(own, other) ? wanted.like_share : wanted.unlike_share;
        count += i != index && other->gap_px >= share * own->gap_px &&
                 (cell == own_cell || !is_in_cell(search, &search->specks.items[i], own_cell));
    }
    return count;
}

static bool falls_apart_elsewhere(const mon_speck_search *search, int own)
{
    for (int cell = 0; cell < search->clip->count; cell++)
        if (cell != own && search->cells[cell].is_split)
            return true;
    for (size_t i = 0; i < search->specks.count; i++)
        if (search->verdicts[i].gap_px <= MON_STRAY_PX &&
            !is_in_cell(search, &search->specks.items[i], own))
            return true;
    return false;
}

static bool is_part_of_effect(const mon_speck_search *search, size_t index, effect_test at_any_time)
{
    const mon_drawn_clip *clip = search->clip;
    int own = search->specks.items[index].cell, others = 0;
    if (count_companions(search, index, own, in_frame) >= in_frame.count)
        return true;
    for (int cell = 0; cell < clip->count && others < at_any_time.count; cell++) {
        if (cell == own)
            continue;
        bool is_timely = cell % clip->frames == own % clip->frames ||
                         (abs(cell - own) == 1 && cell / clip->frames == own / clip->frames);
        if (is_timely &&
            (search->cells[cell].is_cloud ||
             count_companions(search, index, cell, at_that_time) >= at_that_time.count))
            return true;
        others += count_companions(search, index, cell, at_any_time);
    }
    return others >= at_any_time.count;
}

static bool is_body(const mon_speck_search *search, int cell, int x, int y)
{
    for (size_t i = search->cells[cell].first; i < search->cells[cell].end; i++)
        if (!distance_squared(search->specks.items[i].bounds, (mon_rect){x, y, 1, 1}))
            return false;
    return mon_drawn_is_solid(&search->clip->cells[cell], x, y);
}

// The tip of a body that leaves another cell by the opposite edge, which `edge-clearance` reports.
static bool is_spilt(const mon_speck_search *search, const mon_blemish *speck)
{
    mon_size size = search->clip->cells->mask.size;
    mon_rect box = speck->bounds;
    int left = box.x - SPILL_PX, right = box.x + box.width + SPILL_PX;
    int top = box.y - SPILL_PX, bottom = box.y + box.height + SPILL_PX;
    bool on_side = left <= 0 || right >= size.width, on_end = top <= 0 || bottom >= size.height;
    for (int cell = 0; cell < search->clip->count && (on_side || on_end); cell++) {
        for (int y = top; y < bottom && on_side; y++)
            if (is_body(search, cell, left <= 0 ? size.width - 1 : 0, y))
                return true;
        for (int x = left; x < right && on_end; x++)
            if (is_body(search, cell, x, top <= 0 ? size.height - 1 : 0))
                return true;
    }
    return false;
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

// A drop that has landed has no other specks near it. So a speck keeps its verdict and its greatest
// distance for as long as it stays in place. `step` is 1 to spread them to later frames, and -1 to
// earlier ones.
static void spread_verdicts(mon_speck_search *search, int step)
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
            mon_blemish *same = &search->specks.items[k];
            same->size_px = fmax(same->size_px, speck->size_px);
            search->verdicts[k].is_still = true;
            search->verdicts[k].is_meant |= search->verdicts[i].is_meant;
        }
    }
}

// A thin part may break into several specks, so another may serve as a stepping stone.
static double widest_leap(const mon_speck_search *search, size_t index)
{
    const mon_blemish *specks = search->specks.items;
    const cell_specks *cell = &search->cells[specks[index].cell];
    double leap = search->verdicts[index].gap_px;
    for (size_t i = cell->first; i < cell->end; i++)
        leap = fmin(leap, fmax(search->verdicts[i].gap_px,
                               clear_px(distance_squared(specks[i].bounds, specks[index].bounds))));
    return leap;
}

static void erase(const mon_drawn_cell *cell, const mon_blemish *speck)
{
    for (const mon_rect *part = speck->parts; part < speck->parts + speck->part_count; part++)
        for (int y = part->y; y < part->y + part->height; y++)
            for (int x = part->x; x < part->x + part->width; x++)
                mon_mask_rows(cell->mask, y, 1).words[x / 64] &= ~((uint64_t)1 << x % 64);
    *cell->stats = mon_mask_measure(cell->mask);
}

static void weigh(mon_speck_search *search, size_t index)
{
    mon_blemish *speck = &search->specks.items[index];
    verdict *own = &search->verdicts[index];
    if (own->is_meant || stays_on_axis(search, speck) ||
        is_part_of_effect(search, index, in_clip) || is_spilt(search, speck)) {
        own->is_meant = true;
        return;
    }
    bool falls_apart = falls_apart_elsewhere(search, speck->cell);
    own->is_meant = falls_apart && own->gap_px <= CRUMB_REACH_PX &&
                    is_part_of_effect(search, index, among_crumbs);
    speck->size_px = fmax(0, widest_leap(search, index) - (falls_apart ? CRUMB_PX : 0));
}

void mon_specks_judge(mon_speck_search *search, mon_blemishes *found)
{
    const mon_blemish *specks = search->specks.items;
    for (size_t i = 0; i < search->specks.count; i++)
        weigh(search, i);
    spread_verdicts(search, 1);
    spread_verdicts(search, -1);
    for (size_t i = 0; i < search->specks.count; i++) {
        if (search->verdicts[i].is_meant)
            continue;
        mon_blemish *lone = MON_PUSH(&found->arena, found->items, found->count);
        *lone = specks[i];
        lone->parts =
            mon_arena_copy(&found->arena, lone->parts, lone->part_count * sizeof(mon_rect));
        if (search->verdicts[i].is_still || search->clip->frames == 1)
            lone->size_px *= STILL_SHARE;
        if (lone->size_px > MON_STRAY_PX)
            erase(&search->clip->cells[lone->cell], lone);
    }
    mon_arena_free(&search->specks.arena);
}
