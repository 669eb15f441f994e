#include "validate/diagnose/centring.h"

#include <math.h>
#include <stdlib.h>

#include "measure/floor.h"
#include "validate/diagnose/turning.h"
#include "validate/rule.h"

// With more views off the curve of heights, the shifted views cannot be told from the rest.
#define MAX_STRAYS 3
// A shift that geometry gives is known to the pixel if it is this near a whole number of them.
#define NEAR_WHOLE_PX 0.4
// A view that is left this near its place, once a shift is undone, confirms that shift.
#define IN_PLACE_PX 1.5
// A frame that lies this share of its shift from another of its own view has slipped alone.
#define SLIPPED_SHARE 0.8
// How much of a swing from side to side is put down to the pose. A body's centre may lie anywhere
// about its axis, but it seldom lies far from where it does as another clip starts.
#define SWING_OF_BODY 0.97
#define SWING_FROM_SIBLING 0.75
// Of the ways to explain a pair, one leads by 1 on perfect evidence, and by 0 on none.
#define CLEAR_LEAD 0.5
#define NO_LEAD 0.02

bool mon_rose_is_balanced(const mon_rose *rose)
{
    for (int slot = 0; slot < rose->count; slot++)
        if (mon_rose_slot(rose, mon_direction_turn(rose->order[slot], 4)) < 0)
            return false;
    return true;
}

mon_siblings mon_siblings_of(const mon_asset *asset, const mon_profile *profiles)
{
    mon_siblings siblings = {.own = asset};
    const mon_species *species = asset->species;
    for (size_t i = 0; i < species->asset_count && siblings.count < MON_MAX_SIBLINGS; i++) {
        const mon_asset *other = &species->assets[i];
        if (other == asset || profiles[other->index].state != MON_SHEET_PROFILED)
            continue;
        siblings.assets[siblings.count] = other;
        siblings.poses[siblings.count++] =
            mon_shared_pose_find(&profiles[asset->index], &profiles[other->index]);
    }
    return siblings;
}

typedef struct {
    mon_centring *found;
    mon_turning body;
    const mon_siblings *siblings;
    double limit;
} search;

typedef enum { IN_X, IN_Y } dimension;

static int along(mon_point point, dimension way)
{
    return way == IN_X ? point.x : point.y;
}

static bool is_too_far(search *s, double distance)
{
    s->found->furthest = fmax(s->found->furthest, distance);
    return mon_rounded(distance) > s->limit;
}

static mon_stray_doubt *blame(search *s, mon_direction d, dimension way, int pixels)
{
    mon_turning_undo(&s->body, d, way == IN_X ? (mon_point){pixels, 0} : (mon_point){0, pixels});
    return &s->found->doubts[s->body.order->view_at[d]];
}

// The shift that most views of a repeated pose have. For a shift of zero, half of the views are
// enough.
static bool common_shift(const mon_shared_pose *pose, dimension way, int *shift)
{
    int most = 0, compared = 0;
    for (int d = 0; d < MON_DIRECTION_COUNT; d++) {
        int own = along(pose->shifts[d], way);
        int votes = own == 0;
        for (int other = 0; other < MON_DIRECTION_COUNT; other++)
            votes +=
                2 * (mon_set_has(pose->repeated, other) && along(pose->shifts[other], way) == own);
        compared += mon_set_has(pose->compared, d);
        if (mon_set_has(pose->repeated, d) && votes > most) {
            most = votes;
            *shift = own;
        }
    }
    return compared > 1 && most > MON_MAX(compared, 3);
}

static bool has_slipped(mon_pose pose, mon_direction view, dimension way, int shift)
{
    int side = shift > 0 ? 1 : -1;
    mon_point toward = way == IN_X ? (mon_point){side, 0} : (mon_point){0, side};
    return mon_frame_slip(pose.profile, view, pose.frame, toward) > SLIPPED_SHARE * abs(shift);
}

// How far one view lies from the same view of a sibling, beyond what the whole clip does. A pose
// that is repeated a step further on lies the other way in the opposite view, and is no evidence.
static bool shift_from(const mon_shared_pose *pose, mon_direction view, dimension way, int *shift)
{
    int common = 0;
    if (!mon_set_has(pose->repeated, view) || !common_shift(pose, way, &common))
        return false;
    mon_direction back = mon_direction_turn(view, 4);
    int behind = mon_set_has(pose->compared, back) ? along(pose->shifts[back], way) - common : 0;
    *shift = along(pose->shifts[view], way) - common;
    return !*shift || ((*shift * behind >= 0 || abs(*shift + behind) > 1) &&
                       !has_slipped(pose->own, view, way, *shift) &&
                       !has_slipped(pose->other, view, way, -*shift));
}

// What the siblings say of one view. There are no votes if it lies just as it does in one of them.
typedef struct {
    int shift, votes;
    const mon_asset *sibling;
    bool disputed;
} ballot;

static ballot ask_siblings(const mon_siblings *siblings, mon_direction view, dimension way)
{
    ballot result = {0};
    for (size_t i = 0; i < siblings->count; i++) {
        int shift = 0;
        if (!shift_from(&siblings->poses[i], view, way, &shift))
            continue;
        if (!shift)
            return (ballot){0};
        if (!result.votes)
            result = (ballot){.shift = shift, .sibling = siblings->assets[i]};
        result.votes += shift == result.shift;
        result.disputed |= shift != result.shift;
    }
    return result;
}

// What the pairs sum to that the clip and its siblings agree on. If no pair is free of doubt, the
// result is 0, which is the pivot.
static double agreed_sum(const mon_turning *body, const ballot *ballots)
{
    double mean = 0;
    int count = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        if (mon_turning_shows_axis(body, d) && !ballots[d].votes &&
            !ballots[body->partners[d]].votes && body->sums[d].doubt == 0)
            mean += (body->sums[d].value - mean) / ++count;
    return mean;
}

// How far a view lies from its place by geometry, once its partner is where the siblings have it.
static mon_estimate excess_of(const mon_turning *body, mon_direction d, dimension way,
                              const ballot *ballots)
{
    if (way == IN_Y)
        return mon_turning_drop(body, d);
    mon_estimate excess = body->sums[d];
    excess.value -= agreed_sum(body, ballots) + ballots[body->partners[d]].shift;
    return excess;
}

// Two siblings outvote a clip, unless geometry shows that its view is in place. Against one, the
// view is blamed if geometry agrees; where that is silent, the reference clip is taken to be right.
static void find_strays_by_pose(search *s, dimension way)
{
    const mon_turning body = s->body;
    ballot ballots[MON_DIRECTION_COUNT] = {0};
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        if (mon_turning_has(&body, d))
            ballots[d] = ask_siblings(s->siblings, body.order->view_at[d], way);
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        ballot said = ballots[d];
        if (!said.votes)
            continue;
        mon_estimate excess = excess_of(&body, d, way, ballots);
        double before = mon_rounded(fabs(excess.value));
        double after = mon_rounded(fabs(excess.value - said.shift));
        bool silent = isinf(excess.doubt);
        bool outvoted = said.votes > 1 && before + excess.doubt > IN_PLACE_PX / 2;
        bool borne_out = !silent && after < before;
        const mon_asset *own = s->siblings->own;
        if (!(outvoted || borne_out || (silent && own != own->species->reference)) ||
            !is_too_far(s, abs(said.shift)))
            continue;
        mon_stray_doubt *doubt = blame(s, d, way, said.shift);
        doubt->rough |= said.disputed;
        bool plain = before - excess.doubt > IN_PLACE_PX && after <= IN_PLACE_PX &&
                     (way == IN_Y || excess.doubt <= IN_PLACE_PX);
        if (!plain && !(outvoted && (borne_out || excess.doubt > 0)))
            doubt->sibling = said.sibling;
    }
}

// Pairs of views that sum to too much or too little.
typedef struct {
    mon_direction views[MON_DIRECTION_COUNT / 2];
    mon_estimate excesses[MON_DIRECTION_COUNT / 2];
    int count;
    const mon_shared_pose *guide; // a sibling whose own views are in place, or NULL
} suspects;

// Which views of a pair were moved. An explanation of all the pairs has one as each digit.
typedef enum { FIRST, PARTNER, BOTH, CULPRIT_COUNT } culprit;
enum { MOST_EXPLANATIONS = CULPRIT_COUNT * CULPRIT_COUNT * CULPRIT_COUNT * CULPRIT_COUNT };

static int explanations_of(int pairs)
{
    return (int)lround(pow(CULPRIT_COUNT, pairs));
}

static culprit culprit_of(int explanation, int pair)
{
    return (culprit)(explanation / explanations_of(pair) % CULPRIT_COUNT);
}

// Two shifted views are less likely than one, so each shift must be large enough to report.
static bool may_be_both(const search *s, mon_estimate excess)
{
    return mon_rounded(fabs(excess.value)) > 2 * s->limit;
}

// What is left of the views' swing when the pairs' excess is undone.
static double misfit_after(const search *s, const suspects *pairs, int explanation, const double *x,
                           double share)
{
    static const double parts[CULPRIT_COUNT] = {[FIRST] = 1, [PARTNER] = 0, [BOTH] = 0.5};
    double undone[MON_DIRECTION_COUNT];
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        undone[d] = x[d];
    for (int i = 0; i < pairs->count; i++) {
        culprit moved = culprit_of(explanation, i);
        if (moved == BOTH && !may_be_both(s, pairs->excesses[i]))
            return INFINITY;
        undone[pairs->views[i]] -= parts[moved] * pairs->excesses[i].value;
        undone[s->body.partners[pairs->views[i]]] -= (1 - parts[moved]) * pairs->excesses[i].value;
    }
    return mon_turning_misfit(&s->body, undone, share);
}

static void offsets_from(const search *s, const mon_shared_pose *pose, double *x)
{
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        x[d] = pose->offsets[s->body.order->view_at[d]].x - s->body.moved[d].x;
}

// The sibling that is most alike, of those that do not have the same fault.
static const mon_shared_pose *find_guide(const search *s, const suspects *pairs)
{
    const mon_shared_pose *guide = NULL;
    for (size_t i = 0; i < s->siblings->count; i++) {
        const mon_shared_pose *pose = &s->siblings->poses[i];
        double x[MON_DIRECTION_COUNT];
        offsets_from(s, pose, x);
        double now = mon_turning_misfit(&s->body, x, 1), then = INFINITY;
        for (int k = 0; k < explanations_of(pairs->count); k++)
            then = fmin(then, misfit_after(s, pairs, k, x, 1));
        if (pose->compared == s->body.directions && then < now &&
            (!guide || pose->likeness > guide->likeness + 1e-9))
            guide = pose;
    }
    return guide;
}

static double cost_of(const search *s, const suspects *pairs, int explanation)
{
    double cost = misfit_after(s, pairs, explanation, s->body.x, SWING_OF_BODY);
    if (!pairs->guide)
        return cost;
    double x[MON_DIRECTION_COUNT];
    offsets_from(s, pairs->guide, x);
    return cost + misfit_after(s, pairs, explanation, x, SWING_FROM_SIBLING);
}

// What the next best explanation of a pair would cost on perfect evidence.
static double cost_of_mistake(const search *s, const suspects *pairs, int pair)
{
    mon_estimate excess = pairs->excesses[pair];
    double x[MON_DIRECTION_COUNT] = {0};
    x[pairs->views[pair]] = excess.value / (may_be_both(s, excess) ? 2 : 1);
    x[s->body.partners[pairs->views[pair]]] = -x[pairs->views[pair]];
    return mon_turning_misfit(&s->body, x, SWING_OF_BODY) +
           (pairs->guide ? mon_turning_misfit(&s->body, x, SWING_FROM_SIBLING) : 0);
}

static suspects find_suspects(search *s)
{
    suspects pairs = {0};
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_turning_has(&s->body, d) || s->body.partners[d] < d)
            continue;
        mon_estimate excess = mon_turning_excess(&s->body, d, s->limit);
        if (is_too_far(s, fabs(excess.value) - excess.doubt) && lround(excess.value)) {
            pairs.views[pairs.count] = d;
            pairs.excesses[pairs.count++] = excess;
        }
    }
    return pairs;
}

static void blame_pair(search *s, mon_direction first, mon_estimate excess, culprit moved,
                       double lead)
{
    mon_direction d = moved == PARTNER ? s->body.partners[first] : first;
    mon_direction partner = s->body.partners[d];
    bool both = moved == BOTH || lead < NO_LEAD;
    int pixels = (int)lround(mon_rounded(excess.value / (both ? 2 : 1)));
    mon_stray_doubt *doubt = blame(s, d, IN_X, pixels);
    if (both) {
        doubt->rough = blame(s, partner, IN_X, pixels)->rough = true;
        return;
    }
    doubt->rough |= mon_rounded(fabs(excess.value - pixels) + excess.doubt) > NEAR_WHOLE_PX;
    doubt->partner = s->body.order->view_at[partner];
    // Four views cannot tell a step that the creature takes from a shift, and a step adds to a
    // lead.
    doubt->may_be_partner =
        lead < CLEAR_LEAD || (s->body.profile->directions.count == 4 && lead > 2 - CLEAR_LEAD);
}

static void find_strays_in_x(search *s)
{
    suspects pairs = find_suspects(s);
    if (!pairs.count)
        return;
    pairs.guide = find_guide(s, &pairs);
    double costs[MOST_EXPLANATIONS] = {0};
    int best = 0, count = explanations_of(pairs.count);
    for (int k = 0; k < count; k++) {
        costs[k] = cost_of(s, &pairs, k);
        best = costs[k] < costs[best] ? k : best;
    }
    for (int i = 0; i < pairs.count; i++) {
        double next = INFINITY;
        for (int k = 0; k < count; k++)
            next = culprit_of(k, i) != culprit_of(best, i) ? fmin(next, costs[k]) : next;
        // A lead counts for less if even the best explanation leaves more than a mistake would.
        double mistake = cost_of_mistake(s, &pairs, i);
        double lead = (next - costs[best]) / fmax(mistake, sqrt(mistake * fabs(costs[best])));
        blame_pair(s, pairs.views[i], pairs.excesses[i], culprit_of(best, i), lead);
    }
}

// Of two flipped views at different heights, the one further from all the views' mean was moved.
static mon_direction furthest_in_y(const search *s, mon_estimate *drop)
{
    const mon_turning *body = &s->body;
    double mean = 0, most = -INFINITY;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        mean += body->y[d] / body->profile->directions.count;
    mon_direction furthest = MON_DIRECTION_NONE;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_turning_has(body, d))
            continue;
        mon_estimate own = mon_turning_drop(body, d);
        double rank = fabs(own.value) + 1e-4 * fabs(body->y[d] - mean);
        if (!isinf(own.doubt) && rank > most) {
            most = rank;
            furthest = d;
            *drop = own;
        }
    }
    return furthest;
}

static void find_strays_in_y(search *s)
{
    for (int count = 0; count < MAX_STRAYS; count++) {
        mon_estimate drop = {0};
        mon_direction d = furthest_in_y(s, &drop);
        int pixels = (int)lround(drop.value);
        if (!pixels)
            return;
        drop.doubt = fmax(drop.doubt, mon_turning_drop_denied(&s->body, d, drop.value));
        if (!is_too_far(s, fabs(drop.value) - drop.doubt))
            return;
        blame(s, d, IN_Y, pixels)->rough = true;
    }
}

mon_centring mon_centring_find(const mon_profile *profile, mon_point pivot, const mon_order *order,
                               const mon_siblings *siblings, double limit)
{
    static const mon_siblings none;
    mon_centring found = {0};
    search s = {.found = &found, .siblings = siblings ? siblings : &none, .limit = limit};
    if (!mon_turning_measure(&s.body, profile, pivot, order))
        return found;
    if (profile->directions.count > 2) {
        find_strays_by_pose(&s, IN_X);
        find_strays_by_pose(&s, IN_Y);
        find_strays_in_x(&s);
        if (isnan(mon_floor_baseline(profile, pivot)))
            find_strays_in_y(&s);
    }
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        found.strays[order->view_at[d]] = s.body.moved[d];
        found.stray_count += s.body.moved[d].x || s.body.moved[d].y;
    }
    for (size_t i = 0; i < s.siblings->count; i++)
        found.aligned[i] = common_shift(&s.siblings->poses[i], IN_X, &found.shifts[i]);
    mon_estimate axis = mon_turning_axis(&s.body);
    found.axis = axis.value;
    found.axis_doubt = axis.doubt;
    return found;
}
