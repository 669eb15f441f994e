#include "measure/frames/pieces.h"

#include <stdlib.h>

static void make_room(mon_pieces *pieces, int runs)
{
    if (runs <= pieces->capacity)
        return;
    pieces->capacity = 2 * runs;
    pieces->runs = mon_realloc(pieces->runs, (size_t)pieces->capacity, sizeof(mon_mask_run));
    pieces->items = mon_realloc(pieces->items, (size_t)pieces->capacity, sizeof(mon_mask_piece));
}

// While runs are being joined, `piece` is an earlier run of the same piece, or the run itself.
static int first_run_of(mon_mask_run *runs, int i)
{
    while (runs[i].piece != i)
        i = runs[i].piece = runs[runs[i].piece].piece;
    return i;
}

// `slack` is 1 if runs that touch at a corner are joined, and 0 if not.
static void join_runs(mon_mask_run *runs, int count, int slack)
{
    for (int i = 0, above = 0; i < count; i++) {
        int y = runs[i].y - 1, start = runs[i].start - slack, end = runs[i].end + slack;
        while (runs[above].y < y || (runs[above].y == y && runs[above].end <= start))
            above++;
        int own = i;
        for (int k = above; runs[k].y == y && runs[k].start < end; k++) {
            int other = first_run_of(runs, k);
            runs[MON_MAX(own, other)].piece = MON_MIN(own, other);
            own = MON_MIN(own, other);
        }
        runs[i].piece = own;
    }
}

static void gather(mon_pieces *pieces, int slack)
{
    mon_mask_run *runs = pieces->runs;
    join_runs(runs, pieces->run_count, slack);
    int count = 0;
    for (int i = 0; i < pieces->run_count; i++)
        runs[i].piece = runs[i].piece == i ? count++ : runs[runs[i].piece].piece;
    pieces->count = count;
    for (int i = 0; i < count; i++)
        pieces->items[i] = (mon_mask_piece){.first_run = MON_NO_RUN};
    for (int i = pieces->run_count - 1; i >= 0; i--) {
        mon_mask_piece *piece = &pieces->items[runs[i].piece];
        runs[i].next = piece->first_run;
        piece->first_run = i;
    }
    for (mon_mask_piece *piece = pieces->items; piece < pieces->items + count; piece++) {
        const mon_mask_run *first = &runs[piece->first_run];
        int left = first->start, right = first->end, bottom = first->y, area = 0;
        for (int i = piece->first_run; i != MON_NO_RUN; i = runs[i].next) {
            left = MON_MIN(left, runs[i].start);
            right = MON_MAX(right, runs[i].end);
            bottom = runs[i].y;
            area += runs[i].end - runs[i].start;
        }
        piece->area = area;
        piece->bounds = (mon_rect){left, first->y, right - left, bottom - first->y + 1};
    }
}

void mon_pieces_find(mon_pieces *pieces, mon_mask mask, mon_rect bounds)
{
    int count = 0;
    const uint64_t *word = mon_mask_rows(mask, bounds.y, bounds.height).words;
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        make_room(pieces, count + mask.size.width);
        mon_mask_run *runs = pieces->runs;
        for (int left = 0; left < mask.size.width; left += 64, word++) {
            // The bits that differ from their left neighbour are the starts and ends of runs.
            for (uint64_t edges = *word ^ *word << 1; edges; edges &= edges - 1) {
                int start = left + __builtin_ctzll(edges);
                edges &= edges - 1;
                int end = left + (edges ? __builtin_ctzll(edges) : 64);
                if (start == left && count && runs[count - 1].y == y && runs[count - 1].end == left)
                    runs[count - 1].end = end;
                else
                    runs[count++] = (mon_mask_run){.y = y, .start = start, .end = end};
            }
        }
    }
    pieces->run_count = count;
    gather(pieces, 1);
}

// Whether row `y` has solid pixels at or beyond both ends of `gap`. `at` is the first run that is
// not above that row; it moves on as the gaps go down.
static bool spans(const mon_pieces *solid, int *at, int y, const mon_mask_run *gap)
{
    const mon_mask_run *runs = solid->runs;
    while (*at < solid->run_count && runs[*at].y < y)
        ++*at;
    for (int i = *at; i < solid->run_count && runs[i].y == y; i++)
        if (runs[i].end >= gap->end)
            return runs[*at].start <= gap->start;
    return false;
}

void mon_pieces_find_gaps(mon_pieces *gaps, const mon_pieces *solid)
{
    make_room(gaps, solid->run_count);
    int count = 0;
    for (int i = 1; i < solid->run_count; i++) {
        const mon_mask_run *run = &solid->runs[i];
        if (run[-1].y == run->y)
            gaps->runs[count++] =
                (mon_mask_run){.y = run->y, .start = run[-1].end, .end = run->start};
    }
    gaps->run_count = count;
    gather(gaps, 0);
    for (int i = 0, above = 0, below = 0; i < count; i++) {
        const mon_mask_run *gap = &gaps->runs[i];
        bool *is_open = &gaps->items[gap->piece].is_open;
        *is_open = *is_open || !spans(solid, &above, gap->y - 1, gap) ||
                   !spans(solid, &below, gap->y + 1, gap);
    }
}

void mon_pieces_free(mon_pieces *pieces)
{
    free(pieces->runs);
    free(pieces->items);
    *pieces = (mon_pieces){0};
}
