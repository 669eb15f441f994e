#include "pack/atlas/skyline.h"

#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/sort.h"

// How many rectangles may be placed, over all the widths that are tried.
#define EFFORT 60000
// A page this many times as long as it is wide is kept only if it is clearly smaller.
#define EASY_ASPECT 2.0
#define COST_OF_ASPECT 0.01
// If less than GOOD_FILL of the page is used, random arrangements are tried too. Below POOR_FILL,
// they are tried for PERSISTENCE times as long, and vary more.
#define GOOD_FILL 0.96
#define POOR_FILL 0.93
#define PERSISTENCE 16

// The rectangles of one width, tallest first.
typedef struct {
    mon_rect **next, **first, **end;
} stack;

typedef struct {
    int x, width, top;
} segment;

typedef struct {
    mon_rect **sorted;
    stack *stacks; // narrowest first
    size_t count, stack_count;
    segment *line; // left to right, and no two neighbours level
    size_t length;
} packer;

// One way to fill a page.
typedef struct {
    int width;
    int gap_penalty;  // quarter pixels of height worth giving up for each pixel of width left
                      // unusable
    int noise;        // sixteenths of its height randomly added to a rectangle's score
    bool either_wall; // the end of the gap is picked at random too
    uint32_t seed;    // of the generator
} tactic;

// Xorshift, since rand() differs between systems.
static int roll(uint32_t *seed, int sides)
{
    *seed ^= *seed << 13;
    *seed ^= *seed >> 17;
    *seed ^= *seed << 5;
    return (int)(*seed % (uint32_t)sides);
}

static int compare_rects(const void *left, const void *right)
{
    const mon_rect *a = *(mon_rect *const *)left;
    const mon_rect *b = *(mon_rect *const *)right;
    if (a->width != b->width)
        return a->width - b->width;
    return a->height != b->height ? b->height - a->height : (a > b) - (a < b);
}

static packer packer_new(mon_arena *arena, mon_rect *rects, size_t count)
{
    packer p = {.sorted = MON_NEW(arena, mon_rect *, count),
                .count = count,
                .line = MON_NEW(arena, segment, count + 2)};
    for (size_t i = 0; i < count; i++)
        p.sorted[i] = &rects[i];
    mon_stable_sort(p.sorted, count, sizeof(mon_rect *), compare_rects);
    for (size_t i = 0; i < count; i++) {
        if (!i || p.sorted[i]->width != p.sorted[i - 1]->width)
            MON_PUSH(arena, p.stacks, p.stack_count)->first = &p.sorted[i];
        p.stacks[p.stack_count - 1].end = &p.sorted[i + 1];
    }
    return p;
}

// The stack whose next rectangle suits the gap best, or NULL.
static stack *choose(const packer *p, int gap, tactic *how)
{
    stack *best = NULL;
    int best_score = INT_MIN;
    int narrowest = 0;
    for (stack *s = p->stacks; s < p->stacks + p->stack_count && (*s->first)->width <= gap; s++) {
        if (s->next == s->end)
            continue;
        const mon_rect *rect = *s->next;
        narrowest = narrowest ? narrowest : rect->width;
        int left_over = gap - rect->width;
        int score = 4 * rect->height - (left_over < narrowest ? how->gap_penalty * left_over : 0);
        if (how->noise)
            score += roll(&how->seed, 1 + how->noise * rect->height / 4);
        if (score >= best_score) {
            best = s;
            best_score = score;
        }
    }
    return best;
}

static void join_level_neighbours(packer *p)
{
    size_t kept = 1;
    for (size_t i = 1; i < p->length; i++) {
        if (p->line[i].top == p->line[kept - 1].top)
            p->line[kept - 1].width += p->line[i].width;
        else
            p->line[kept++] = p->line[i];
    }
    p->length = kept;
}

static void place(packer *p, segment *gap, mon_rect *rect, bool at_left)
{
    rect->x = at_left ? gap->x : gap->x + gap->width - rect->width;
    rect->y = gap->top;
    segment filled = {rect->x, rect->width, gap->top + rect->height};
    segment rest = {at_left ? gap->x + rect->width : gap->x, gap->width - rect->width, gap->top};
    if (rest.width) {
        memmove(gap + 1, gap, (size_t)(p->line + p->length++ - gap) * sizeof *gap);
        gap[at_left] = rest;
    }
    gap[rest.width && !at_left] = filled;
}

// Returns the extent of what it placed. It gives up, with more than that, past `max_height`.
static mon_size fill(packer *p, tactic how, int max_height)
{
    for (size_t i = 0; i < p->stack_count; i++)
        p->stacks[i].next = p->stacks[i].first;
    p->line[0] = (segment){0, how.width, 0};
    p->length = 1;
    mon_size extent = {0, 0};
    for (size_t left = p->count; left > 0 && extent.height <= max_height;
         join_level_neighbours(p)) {
        segment *gap = p->line;
        for (size_t i = 1; i < p->length; i++)
            gap = p->line[i].top < gap->top ? &p->line[i] : gap;
        int left_wall = gap > p->line ? gap[-1].top : INT_MAX;
        int right_wall = gap < p->line + p->length - 1 ? gap[1].top : INT_MAX;
        stack *chosen = choose(p, gap->width, &how);
        if (!chosen && p->length == 1)
            return (mon_size){how.width, INT_MAX};
        if (!chosen) {
            gap->top = MON_MIN(left_wall, right_wall);
            continue;
        }
        mon_rect *rect = *chosen->next++;
        // Against the taller wall, which leaves the rest of the gap beside the lower one.
        place(p, gap, rect, how.either_wall ? roll(&how.seed, 2) : left_wall >= right_wall);
        extent = (mon_size){MON_MAX(extent.width, rect->x + rect->width),
                            MON_MAX(extent.height, rect->y + rect->height)};
        left--;
    }
    return extent;
}

static const int gap_penalties[] = {4, 0, 16};

bool mon_skyline_fits(const mon_rect *rects, size_t count, int side)
{
    mon_arena scratch = {0};
    packer p = packer_new(&scratch, mon_arena_copy(&scratch, rects, count * sizeof *rects), count);
    bool fits =
        fill(&p, (tactic){.width = side, .gap_penalty = gap_penalties[0]}, side).height <= side;
    mon_arena_free(&scratch);
    return fits;
}

static int up_to_power_of_two(int length)
{
    int power = 1;
    while (power < length)
        power *= 2;
    return power;
}

typedef struct {
    packer packer;
    int max_side;
    bool power_of_two;
    // The best so far.
    tactic how;
    mon_size page;
    double cost;
} search;

static void try_tactic(search *s, tactic how)
{
    mon_size page = fill(&s->packer, how, s->max_side);
    if (page.height > s->max_side)
        return;
    if (s->power_of_two)
        page = (mon_size){up_to_power_of_two(page.width), up_to_power_of_two(page.height)};
    double aspect = (double)MON_MAX(page.width, page.height) / MON_MIN(page.width, page.height);
    double cost =
        (double)page.width * page.height * (1 + COST_OF_ASPECT * fmax(0, aspect / EASY_ASPECT - 1));
    if (cost < s->cost) {
        s->how = how;
        s->page = page;
        s->cost = cost;
    }
}

static void try_width(search *s, int width)
{
    for (size_t i = 0; i < MON_COUNT_OF(gap_penalties); i++)
        try_tactic(s, (tactic){.width = width, .gap_penalty = gap_penalties[i]});
}

// Among a few rectangles of unlike sizes, the tallest is often not the one to take first.
static void try_chance(search *s, int narrowest, int widest, double area)
{
    uint32_t seed = 1;
    for (size_t placed = 0; placed < (size_t)PERSISTENCE * EFFORT; placed += s->packer.count) {
        if (area >= (placed < EFFORT ? GOOD_FILL : POOR_FILL) * s->page.width * s->page.height)
            return;
        int width = narrowest + roll(&seed, widest - narrowest + 1);
        int gap_penalty = gap_penalties[roll(&seed, MON_COUNT_OF(gap_penalties))];
        int noise = 1 << roll(&seed, 6);
        try_tactic(s, (tactic){width, gap_penalty, noise, placed >= EFFORT, seed});
    }
}

static double area_of(const mon_rect *rects, size_t count)
{
    double area = 0;
    for (size_t i = 0; i < count; i++)
        area += (double)rects[i].width * rects[i].height;
    return area;
}

// Returns the cost of the page, which is infinite if it found no way to fit them.
static double arrange(mon_rect *rects, size_t count, int max_side, bool power_of_two,
                      mon_size *page)
{
    mon_arena scratch = {0};
    search s = {packer_new(&scratch, rects, count), max_side, power_of_two, .cost = INFINITY};
    double area = area_of(rects, count);
    try_width(&s, max_side);

    // A few rectangles have few good arrangements, so those get more widths, and longer pages.
    int tries = (int)MON_MAX(4, EFFORT / (count * MON_COUNT_OF(gap_penalties)));
    double reach = tries > 100 ? 4 : sqrt(EASY_ASPECT);
    int narrowest =
        (int)fmax(fmax(s.packer.sorted[count - 1]->width, sqrt(area) / reach), area / max_side);
    int widest = (int)fmin(max_side, fmax(narrowest, sqrt(area) * reach));
    if (power_of_two) {
        for (int width = up_to_power_of_two(narrowest); width < max_side; width *= 2)
            try_width(&s, width);
    } else {
        int step = MON_MAX(1, (widest - narrowest) / tries);
        for (int width = narrowest; width <= widest; width += step)
            try_width(&s, width);
        try_chance(&s, narrowest, widest, area);
    }
    fill(&s.packer, s.how, max_side);
    mon_arena_free(&scratch);
    *page = s.page;
    return s.cost;
}

static void transpose(mon_rect *to, const mon_rect *from, size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] = (mon_rect){from[i].y, from[i].x, from[i].height, from[i].width};
}

mon_size mon_skyline_pack(mon_rect *rects, size_t count, int max_side, bool power_of_two)
{
    mon_size page;
    double cost = arrange(rects, count, max_side, power_of_two, &page);
    if (area_of(rects, count) >= GOOD_FILL * page.width * page.height)
        return page;
    // Those that differ more in height than in width lie better in columns than in rows.
    mon_rect *turned = mon_alloc(count, sizeof *turned);
    mon_size turned_page;
    transpose(turned, rects, count);
    if (arrange(turned, count, max_side, power_of_two, &turned_page) < cost) {
        transpose(rects, turned, count);
        page = (mon_size){turned_page.height, turned_page.width};
    }
    free(turned);
    return page;
}
