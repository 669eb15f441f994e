#include "measure/frames/pinholes.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

// A pinhole is no wider or higher than this.
#define LARGEST_PX 6
// A frame with more small holes is a mesh or is dissolving, and they are not measured.
#define MESH_HOLES 16
// Depth is measured no further than this.
#define DEEPEST_PX 8
// A hole that is only one pixel away from another gap, or from the outside, is part of that gap.
#define SHALLOWEST_PX 2
// A hole is outlined if the pixels beside it have less than this share of the light of the rest
// of its ring: the solid pixels within RING_PX of its bounding box.
#define OUTLINE_LIGHT 0.6
#define RING_PX 2
#define RING_ROOM ((LARGEST_PX + 2 * RING_PX) * (LARGEST_PX + 2 * RING_PX))
// How far the ring is looked for in another frame.
#define MOTION_PX 3
// What a pixel of the ring costs, summed over its channels, where that frame is clear.
#define CLEAR_COST 192
// The ring is found there if it differs by less than this share of its own contrast.
#define FOUND_SHARE 0.75
// A hole that is not a full square, and whose ring changes, may well lie between limbs. Its depth
// is divided by the first number. Unless it is a block, the second is added to that for each other
// small hole in an average frame.
#define DOUBT 1.5
#define DOUBT_PER_HOLE 5.0
// A hole that is more times as long as it is wide is a slit between two parts.
#define SLIT_RATIO 2

typedef struct {
    int cell;
    mon_mask_piece piece;
    mon_mask_run runs[LARGEST_PX * LARGEST_PX / 2];
    int wall_squared; // of the distance to the nearest other clear pixel
} hole;

typedef struct {
    size_t first, end;
} cell_holes;

struct mon_pinhole_search {
    mon_arena *scratch;
    const mon_drawn_clip *clip;
    hole *holes; // those that are deep and have no outline
    size_t count;
    cell_holes *cells;
    int small_holes; // of any depth, outlined or not
};

typedef struct {
    mon_point at[RING_ROOM];
    mon_rgba colours[RING_ROOM];
    int count;
    double contrast; // how far its colours are from their mean, in all
} ring;

mon_pinhole_search *mon_pinhole_search_new(mon_arena *scratch, const mon_drawn_clip *clip)
{
    mon_pinhole_search *search = MON_NEW(scratch, mon_pinhole_search, 1);
    *search = (mon_pinhole_search){scratch, clip,
                                   .cells = MON_NEW(scratch, cell_holes, (size_t)clip->count)};
    return search;
}

static int distance_squared(const hole *h, int x, int y)
{
    int least = INT_MAX;
    for (int i = 0; i != MON_NO_RUN; i = h->runs[i].next) {
        const mon_mask_run *run = &h->runs[i];
        int across = MON_MAX(0, MON_MAX(run->start - x, x + 1 - run->end));
        least = MON_MIN(least, across * across + (y - run->y) * (y - run->y));
    }
    return least;
}

// The squared distance from the hole, moved by `shift`, to the nearest clear pixel of `cell`. Those
// nearer than `nearest` are skipped. It searches ever larger boxes.
static int clear_squared(const hole *h, const mon_drawn_cell *cell, mon_point shift, int nearest)
{
    mon_rect box = h->piece.bounds;
    int least = DEEPEST_PX * DEEPEST_PX;
    for (int out = 0; out * out < least; out++) {
        int left = box.x - out, right = box.x + box.width - 1 + out;
        int top = box.y - out, bottom = box.y + box.height - 1 + out;
        for (int y = top; y <= bottom; y++) {
            int step = !out || y == top || y == bottom ? 1 : right - left;
            for (int x = left; x <= right; x += step) {
                if (mon_drawn_is_solid(cell, x + shift.x, y + shift.y))
                    continue;
                int squared = distance_squared(h, x, y);
                least = squared >= nearest ? MON_MIN(least, squared) : least;
            }
        }
    }
    return least;
}

static void take_ring(ring *r, const hole *h, const mon_drawn_cell *cell)
{
    mon_rect box = h->piece.bounds;
    r->count = 0;
    for (int y = box.y - RING_PX; y < box.y + box.height + RING_PX; y++) {
        for (int x = box.x - RING_PX; x < box.x + box.width + RING_PX; x++) {
            if (!mon_drawn_is_solid(cell, x, y))
                continue;
            r->at[r->count] = (mon_point){x, y};
            r->colours[r->count++] = mon_drawn_pixel(cell, x, y);
        }
    }
}

// In whole numbers until the end, so that the order of the pixels does not matter.
static double contrast_of(const ring *r)
{
    int red = 0, green = 0, blue = 0, spread = 0, count = r->count;
    for (const mon_rgba *c = r->colours; c < r->colours + count; c++) {
        red += c->r;
        green += c->g;
        blue += c->b;
    }
    for (const mon_rgba *c = r->colours; c < r->colours + count; c++)
        spread += abs(count * c->r - red) + abs(count * c->g - green) + abs(count * c->b - blue);
    return (double)spread / count;
}

static bool is_outlined(const hole *h, const mon_drawn_cell *cell)
{
    ring r;
    take_ring(&r, h, cell);
    int light[2] = {0}, count[2] = {0}; // of the rest, and of the pixels beside the hole
    for (int i = 0; i < r.count; i++) {
        bool is_beside = distance_squared(h, r.at[i].x, r.at[i].y) == 1;
        light[is_beside] += r.colours[i].r + r.colours[i].g + r.colours[i].b;
        count[is_beside]++;
    }
    return light[1] * count[0] < OUTLINE_LIGHT * light[0] * count[1];
}

static bool is_small_and_clear(const mon_drawn_cell *cell, const mon_pieces *gaps,
                               const mon_mask_piece *gap)
{
    if (gap->is_open || gap->bounds.width > LARGEST_PX || gap->bounds.height > LARGEST_PX)
        return false;
    for (int i = gap->first_run; i != MON_NO_RUN; i = gaps->runs[i].next)
        for (int x = gaps->runs[i].start; x < gaps->runs[i].end; x++)
            if (mon_drawn_pixel(cell, x, gaps->runs[i].y).a)
                return false;
    return true;
}

static bool is_slit(mon_rect box)
{
    return MON_MAX(box.width, box.height) > SLIT_RATIO * MON_MIN(box.width, box.height);
}

static hole hole_of(int cell, const mon_pieces *gaps, const mon_mask_piece *gap)
{
    hole h = {.cell = cell, .piece = *gap};
    h.piece.first_run = 0;
    for (int i = gap->first_run, count = 0; i != MON_NO_RUN; i = gaps->runs[i].next, count++) {
        h.runs[count] = gaps->runs[i];
        h.runs[count].next = gaps->runs[i].next == MON_NO_RUN ? MON_NO_RUN : count + 1;
    }
    return h;
}

void mon_pinholes_collect(mon_pinhole_search *search, int cell, const mon_pieces *gaps)
{
    const mon_drawn_cell *drawn = mon_drawn_cell_at(search->clip, cell);
    int count = 0;
    for (int i = 0; i < gaps->count; i++)
        count += is_small_and_clear(drawn, gaps, &gaps->items[i]);
    search->small_holes += count;
    search->cells[cell].first = search->count;
    for (int i = 0; i < gaps->count && count && count <= MESH_HOLES; i++) {
        if (!is_small_and_clear(drawn, gaps, &gaps->items[i]) || is_slit(gaps->items[i].bounds))
            continue;
        hole h = hole_of(cell, gaps, &gaps->items[i]);
        if (is_outlined(&h, drawn))
            continue;
        h.wall_squared = clear_squared(&h, drawn, (mon_point){0}, 1);
        if (h.wall_squared >= SHALLOWEST_PX * SHALLOWEST_PX)
            *MON_PUSH(search->scratch, search->holes, search->count) = h;
    }
    search->cells[cell].end = search->count;
}

// It stops once it is past `enough`.
static int ring_cost(const ring *r, const mon_drawn_cell *other, mon_point shift, int enough)
{
    int cost = 0;
    for (int i = 0; i < r->count && cost <= enough; i++) {
        int x = r->at[i].x + shift.x, y = r->at[i].y + shift.y;
        mon_rgba a = r->colours[i], b = mon_drawn_pixel(other, x, y);
        cost += mon_drawn_is_solid(other, x, y) ? abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b)
                                                : CLEAR_COST;
    }
    return cost;
}

typedef struct {
    int depth_squared;
    bool is_unchanged;
} sighting;

// How far the body's centre moves between two frames, if that is further than a ring is looked for.
static mon_point leap_between(const mon_mask_stats *from, const mon_mask_stats *to)
{
    if (!to->area)
        return (mon_point){0};
    double areas = (double)from->area * to->area;
    mon_point move = {
        (int)lround((double)(to->sum_x * from->area - from->sum_x * to->area) / areas),
        (int)lround((double)(to->sum_y * from->area - from->sum_y * to->area) / areas)};
    return MON_MAX(abs(move.x), abs(move.y)) > MOTION_PX ? move : (mon_point){0};
}

// How deep in the body of another frame the hole's place is: where its ring has moved to, or else
// where it was, both after the body's `leap`. Of places that fit equally well, the deepest counts.
static sighting look_in(const hole *h, const ring *r, const mon_drawn_cell *other, mon_point leap)
{
    enum { SIDE = 2 * MOTION_PX + 1 };
    mon_point shifts[SIDE * SIDE];
    int costs[SIDE * SIDE];
    int best = (int)(FOUND_SHARE * r->contrast);
    best = MON_MIN(best, ring_cost(r, other, leap, best));
    for (int i = 0; i < SIDE * SIDE; i++) {
        shifts[i] = (mon_point){leap.x + i % SIDE - MOTION_PX, leap.y + i / SIDE - MOTION_PX};
        costs[i] = ring_cost(r, other, shifts[i], best);
        best = MON_MIN(best, costs[i]);
    }
    int depth = -1;
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (costs[i] != best)
            continue;
        int here = clear_squared(h, other, shifts[i], 0);
        depth = MON_MAX(depth, here);
    }
    if (depth < 0)
        return (sighting){clear_squared(h, other, leap, 0), false};
    // Limbs that separate slowly change only a few pixels of the ring, and in flat colour none.
    return (sighting){depth, best == 0 && r->contrast > 0};
}

// Whether `cell` has a hole of the same size in the very same place.
static bool lingers_in(const mon_pinhole_search *search, const hole *h, int cell)
{
    for (size_t i = search->cells[cell].first; i < search->cells[cell].end; i++) {
        const mon_mask_piece *other = &search->holes[i].piece;
        mon_rect a = h->piece.bounds, b = other->bounds;
        if (other->area == h->piece.area && a.x == b.x && a.y == b.y && a.width == b.width &&
            a.height == b.height)
            return true;
    }
    return false;
}

// The frames before and after the one or two that have the hole. At an end of the clip they are
// the two nearest on the other side. Returns how many there are.
static int find_witnesses(const mon_pinhole_search *search, const hole *h, int cells[2])
{
    int start = h->cell - h->cell % search->clip->frames, end = start + search->clip->frames;
    int before = h->cell - 1, after = h->cell + 1;
    bool lingers_before = before >= start && lingers_in(search, h, before);
    bool lingers_after = after < end && lingers_in(search, h, after);
    if (lingers_before && lingers_after)
        return 0;
    before -= lingers_before;
    after += lingers_after;
    const int wanted[] = {before >= start ? before : after + 1, after < end ? after : before - 1};
    int count = 0;
    for (int i = 0; i < 2; i++)
        if (wanted[i] >= start && wanted[i] < end)
            cells[count++] = wanted[i];
    return count;
}

// What an eraser leaves, and limbs seldom do: a full rectangle that is nearly square.
static bool is_block(const mon_mask_piece *piece)
{
    mon_rect box = piece->bounds;
    return piece->area == box.width * box.height && MON_MIN(box.width, box.height) > 1 &&
           abs(box.width - box.height) <= 1;
}

static double doubt_of(const mon_pinhole_search *search, const mon_mask_piece *piece)
{
    if (is_block(piece))
        return piece->bounds.width == piece->bounds.height ? 1 : DOUBT;
    return DOUBT + DOUBT_PER_HOLE * (search->small_holes - 1) / search->clip->count;
}

// The lesser of its depth in its own frame and its mean depth in the others; or 0 if one of those
// has a gap there too.
static double depth_of(const mon_pinhole_search *search, const hole *h)
{
    int cells[2];
    int count = find_witnesses(search, h, cells);
    const mon_drawn_cell *own = mon_drawn_cell_at(search->clip, h->cell);
    ring r;
    take_ring(&r, h, own);
    r.contrast = contrast_of(&r);
    double depth = 0;
    bool is_unchanged = true;
    for (int i = 0; i < count; i++) {
        const mon_drawn_cell *other = mon_drawn_cell_at(search->clip, cells[i]);
        sighting one = look_in(h, &r, other, leap_between(own->stats, other->stats));
        if (!one.depth_squared)
            return 0;
        depth += sqrt(one.depth_squared) / count;
        is_unchanged &= one.is_unchanged;
    }
    return fmin(depth, sqrt(h->wall_squared)) / (is_unchanged ? 1 : doubt_of(search, &h->piece));
}

void mon_pinholes_judge(mon_pinhole_search *search, mon_blemishes *found)
{
    for (size_t i = 0; i < search->count; i++) {
        hole *h = &search->holes[i];
        double depth = depth_of(search, h);
        if (depth > 0)
            mon_blemishes_add(found, MON_PINHOLE, h->cell, &(mon_pieces){.runs = h->runs},
                              &h->piece)
                ->size_px = depth;
    }
}
