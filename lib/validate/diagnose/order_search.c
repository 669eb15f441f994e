#include "validate/diagnose/order_search.h"

#include <math.h>

#include "base/memory.h"
#include "measure/heading.h"
#include "validate/diagnose/centring.h"
#include "validate/rule.h"

// Four swaps for each clip mend all that the evidence could vouch for.
#define MAX_MOVES_PER_CLIP 4

// Breaks ties toward the plainer explanation.
#define PREFERENCE 1e-4
// Feet that slide less than this tell nothing of the heading.
#define CLEAR_SLIDE 0.1
// A walk that moves this much more in its side views than end-on shows the line that it walks on.
#define CLEAR_STRIDE 0.2
// To be sure, an order must beat any plainer explanation by half as much again as the default
// limit, and any that is as plain by more than unlike poses agree by chance.
#define SURE_GAIN 0.075
#define SURE_LEAD 0.04
// Several swaps can make almost any order, so other clips must agree with that one this well.
#define SURE_AGREEMENT 0.5

typedef struct {
    mon_ordered_clip *clips;
    size_t count;
    size_t reference; // the first clip stands in for one that is not among them
    size_t widest;    // the first with the most directions, whose moves all can make together
    const mon_order_scorer *scorer;
    mon_order_moves *moves; // by clip, like the rest
    mon_order *orders, *tried;
    mon_order_merit *merits;
    mon_view_motion motion; // of the reference, if it walks
} search;

typedef struct {
    size_t first, last; // the clips that it changes, if they have the directions
    mon_order move;
    bool is_swap;
    double gain;      // to hold to the limit
    double total;     // to choose between those past it
    double agreement; // the part of the gain that other clips vouch for
} candidate;

static const mon_rose *rose_of(const search *s, size_t clip)
{
    return &s->clips[clip].profile->directions;
}

// One odd view spoils its pair, and would gain from becoming S or N, which mirror only themselves.
// So with no second pair to go by, a move that replaces those gains symmetry only in proportion to
// what they do.
static double symmetry_gained(const search *s, size_t clip, const mon_order_merit *then)
{
    const mon_direction *now = s->orders[clip].view_at, *tried = s->tried[clip].view_at;
    double gain = then->symmetry - s->merits[clip].symmetry;
    int count = rose_of(s, clip)->count;
    if (count > 4 || (now[MON_S] == tried[MON_S] && now[MON_N] == tried[MON_N]))
        return gain;
    return fmin(gain, fmax(0, then->ends - s->merits[clip].ends) * count);
}

// A creature that swings a weapon is often most symmetric about some other axis than its heading.
// So symmetry speaks for a turn only in the reference clip, and there it counts for all the clips
// that turn. If their mean gain is less, the two are averaged.
static double symmetry_for_turn(const search *s, double of_reference, double mean)
{
    if (of_reference <= 0)
        return of_reference;
    // A bag in one hand makes a slim walker more symmetric from the side than from the front, but
    // its legs still swing along its heading.
    double stride = mon_heading_stride(&s->motion, &s->orders[s->reference]);
    if (stride > CLEAR_STRIDE &&
        mon_heading_stride(&s->motion, &s->tried[s->reference]) < stride / 2)
        return 0;
    return fmax(0, fmin(of_reference, (of_reference + mean) / 2));
}

// Leaves the new orders in `tried`.
static candidate weigh(const search *s, candidate c)
{
    for (size_t i = 0; i < s->count; i++) {
        s->tried[i] = s->orders[i];
        if (i >= c.first && i <= c.last) {
            mon_order part = mon_order_within(&c.move, rose_of(s, i));
            s->tried[i] = mon_order_then(&s->orders[i], &part);
        }
    }
    double moved = 0, turning = 0, symmetry = 0, of_reference = 0, agreement = 0;
    for (size_t i = c.first; i <= c.last; i++) {
        if (mon_order_equal(&s->tried[i], &s->orders[i]))
            continue;
        mon_order_merit then = mon_order_merit_of(s->scorer, i, s->tried);
        turning += then.turning - s->merits[i].turning;
        // A turn keeps each view's neighbours. It could only hide the worst pair in a gap.
        turning += c.is_swap ? then.neighbours - s->merits[i].neighbours : 0;
        agreement += then.agreement - s->merits[i].agreement;
        double gained = symmetry_gained(s, i, &then);
        symmetry += gained;
        of_reference += s->clips[i].is_reference ? gained : 0;
        moved++;
    }
    moved = fmax(1, moved);
    c.agreement = agreement;
    c.gain = (turning + agreement) / moved +
             (c.is_swap ? symmetry / moved : symmetry_for_turn(s, of_reference, symmetry / moved));
    c.total = turning + agreement + symmetry;
    return c;
}

// Updates `best` with the best swap and the best turn or reversal of these clips.
static void consider(search *s, size_t first, size_t last, candidate *best)
{
    const mon_order_moves *moves = &s->moves[first == last ? first : s->widest];
    candidate of_kind[2] = {{.gain = -INFINITY}, {.gain = -INFINITY}};
    for (int m = 1; m < moves->count; m++) {
        candidate c = weigh(s, (candidate){.first = first,
                                           .last = last,
                                           .move = moves->items[m],
                                           .is_swap = moves->faults[m] == MON_SWAPPED});
        if (c.gain > of_kind[!c.is_swap].gain + PREFERENCE)
            of_kind[!c.is_swap] = c;
    }
    double limits[2] = {0, 0};
    for (size_t i = first; i <= last; i++) {
        mon_ordered_clip *clip = &s->clips[i];
        limits[0] = fmax(limits[0], clip->swap_limit);
        limits[1] = fmax(limits[1], clip->turn_limit);
        if (first == last && mon_order_equal(&s->orders[i], &MON_SAME_ORDER)) {
            clip->swap_gain = of_kind[0].gain;
            clip->turn_gain = of_kind[1].gain;
        }
    }
    // A turn that its limit allows must not come back as a string of swaps.
    if (of_kind[1].gain > of_kind[0].gain && mon_rounded(of_kind[1].gain) <= limits[1])
        return;
    for (int kind = 0; kind < 2; kind++) {
        // Of two clips that disagree, with nothing else to go by, the reference is right.
        of_kind[kind].total -= s->clips[first].is_reference ? PREFERENCE : 0;
        if (mon_rounded(of_kind[kind].gain) > limits[kind] && of_kind[kind].total > best->total)
            *best = of_kind[kind];
    }
}

// How many separate mistakes it takes to explain an order.
static int mistakes_in(const mon_order *order, const mon_rose *rose)
{
    mon_order_fault fault = mon_order_fault_of(order, rose);
    return (fault != MON_IN_ORDER) + (fault == MON_SHUFFLED);
}

static double slide_of(const search *s, const mon_order *order)
{
    const mon_ordered_clip *clip = &s->clips[s->reference];
    return clip->is_reference ? mon_heading_slide(clip->profile, order, clip->side_on) : 0;
}

// Positive if the front views mostly stay in front, and zero for a quarter turn.
static int keeps_front(const mon_order *move, const mon_rose *rose)
{
    static const int toward_viewer[MON_DIRECTION_COUNT] = {3, 2, 0, -2, -3, -2, 0, 2};
    int sum = 0;
    for (int slot = 0; slot < rose->count; slot++)
        sum += toward_viewer[rose->order[slot]] * toward_viewer[move->view_at[rose->order[slot]]];
    return sum;
}

// When every clip moves, the score cannot tell a heading from its opposite. A planted foot can.
// Failing that the smaller turn stands, and between quarter turns, the one that leans forward.
static mon_order facing_forward(const search *s, const mon_order *move)
{
    const mon_rose *rose = rose_of(s, s->widest);
    mon_order about_face = mon_order_within(&MON_HALF_TURN, rose);
    mon_order twin = mon_order_then(move, &about_face);
    if (mistakes_in(&twin, rose) != 1)
        return *move;
    mon_order part = mon_order_within(move, rose_of(s, s->reference));
    mon_order order = mon_order_then(&s->orders[s->reference], &part);
    double forward = slide_of(s, &order);
    if (fabs(forward) <= CLEAR_SLIDE)
        forward = keeps_front(move, rose);
    if (forward == 0)
        forward = mon_heading_lean(s->clips[s->reference].profile, &order);
    return forward < 0 ? twin : *move;
}

static void apply(search *s, candidate c)
{
    if (c.last - c.first + 1 == s->count && c.agreement <= PREFERENCE)
        c.move = facing_forward(s, &c.move);
    for (size_t i = c.first; i <= c.last; i++) {
        mon_ordered_clip *clip = &s->clips[i];
        mon_order part = mon_order_within(&c.move, rose_of(s, i));
        if (mon_order_equal(&part, &MON_SAME_ORDER))
            continue;
        double *gain = c.is_swap ? &clip->swap_gain : &clip->turn_gain;
        *gain = fmax(*gain, c.gain);
        s->orders[i] = mon_order_then(&s->orders[i], &part);
        clip->corroborated |= c.agreement > PREFERENCE;
        clip->disputed |= c.agreement < -SURE_LEAD / 4;
    }
}

static int mistakes_of_all(const search *s, const mon_order *orders)
{
    int sum = 0;
    for (size_t i = 0; i < s->count; i++)
        sum += mistakes_in(&orders[i], rose_of(s, i));
    return sum;
}

// Whether some other order of `clip` is as plain and nearly as good, if the clips from `first` to
// `last` move with it. Moving them all asks if the fault is the other clips', or a half turn. Feet
// are no answer to that: one walk in ten seems to slide the wrong way.
static bool has_rival(const search *s, size_t clip, size_t first, size_t last)
{
    const mon_order_moves *moves = &s->moves[clip];
    mon_order undo = mon_order_inverse(&s->orders[clip]);
    for (int m = 0; m < moves->count; m++) {
        if (mon_order_equal(&moves->items[m], &s->orders[clip]))
            continue;
        mon_order move = mon_order_then(&undo, &moves->items[m]);
        mon_order_fault fault = mon_order_fault_of(&move, rose_of(s, clip));
        candidate c =
            weigh(s, (candidate){.first = first,
                                 .last = last,
                                 .move = move,
                                 .is_swap = fault == MON_SWAPPED || fault == MON_SHUFFLED});
        int extra = mistakes_of_all(s, s->tried) - mistakes_of_all(s, s->orders);
        if (extra <= 0 && c.gain > -(extra ? SURE_GAIN : SURE_LEAD))
            return true;
    }
    return false;
}

// Without opposite views, art that is off its pivot cannot be centred, and looks lopsided.
static void judge_certainty(search *s)
{
    bool anchored = true;
    for (size_t i = 0; i < s->count; i++) {
        mon_ordered_clip *clip = &s->clips[i];
        int mistakes = mistakes_in(&s->orders[i], rose_of(s, i));
        anchored = anchored && !(mistakes && has_rival(s, i, 0, s->count - 1));
        clip->sure = (mistakes == 1 || (mistakes && s->merits[i].agreement > SURE_AGREEMENT)) &&
                     !clip->disputed &&
                     (clip->corroborated || mon_rose_is_balanced(rose_of(s, i))) &&
                     fmax(clip->swap_gain, clip->turn_gain) > SURE_GAIN && !has_rival(s, i, i, i);
    }
    for (size_t i = 0; i < s->count; i++)
        s->clips[i].sure &= anchored;
}

static search begin(mon_arena *arena, mon_ordered_clip *clips, size_t count)
{
    search s = {.clips = clips,
                .count = count,
                .moves = MON_NEW(arena, mon_order_moves, count),
                .orders = MON_NEW(arena, mon_order, count),
                .tried = MON_NEW(arena, mon_order, count),
                .merits = MON_NEW(arena, mon_order_merit, count)};
    for (size_t i = 0; i < count; i++) {
        s.moves[i] = mon_order_moves_of(rose_of(&s, i));
        s.orders[i] = MON_SAME_ORDER;
        s.reference = clips[i].is_reference ? i : s.reference;
        s.widest = rose_of(&s, i)->count > rose_of(&s, s.widest)->count ? i : s.widest;
    }
    s.scorer = mon_order_scorer_new(arena, clips, count, clips[s.reference].profile->scale);
    if (clips[s.reference].walks)
        s.motion = mon_view_motion_of(clips[s.reference].profile);
    return s;
}

double mon_order_search(mon_ordered_clip *clips, size_t count)
{
    if (!count)
        return 0;
    mon_arena arena = {0};
    search s = begin(&arena, clips, count);
    double score = 0;
    for (size_t moves = 0;; moves++) {
        candidate best = {.total = -INFINITY};
        score = -PREFERENCE * (double)moves;
        for (size_t i = 0; i < count; i++) {
            s.merits[i] = mon_order_merit_of(s.scorer, i, s.orders);
            score += s.merits[i].turning + s.merits[i].neighbours + s.merits[i].symmetry +
                     s.merits[i].agreement / 2;
        }
        for (size_t i = 0; i < count; i++)
            consider(&s, i, i, &best);
        if (count > 1)
            consider(&s, 0, count - 1, &best);
        if (isinf(best.total) || moves == MAX_MOVES_PER_CLIP * count)
            break;
        apply(&s, best);
    }
    judge_certainty(&s);
    for (size_t i = 0; i < count; i++)
        clips[i].order = s.orders[i];
    mon_arena_free(&arena);
    return score;
}
