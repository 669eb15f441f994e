// Two frames of a direction that have changed places. No one sign of that is sure, since a walk
// passes twice through much the same pose, so three are added up. With the frames changed back:
// - the way through them is shorter;
// - each two of them are as far apart as the same two are in the other directions;
// - the silhouette's rows swell and shrink in step with the other directions', and its columns with
//   those of the opposite view.
#include <math.h>
#include <stdlib.h>

#include "measure/frames/suspects.h"

// A longer clip is taken in overlapping stretches, which keeps the work linear.
enum { STRETCH = 16, SIDE = MON_MINIATURE_SIDE };

// What shortening the way by one step adds to the score. Shortening it more adds no more.
#define STEP_WEIGHT 0.2
// An exchange is given up if it lengthens the way by this many steps, or if the first two signs
// score less than this.
#define MOST_DETOUR 1.0
#define LEAST_LEAD 0.05
// Added to the sides of a ratio of profiles' differences, as a share of their mean size.
#define SLIGHT_SHARE 0.2
// Witnesses that agree with a view by less than this, in all, count for less than fully.
#define SLIGHT_AGREEMENT 0.1

typedef enum { COLUMNS, ROWS } profile_kind;

// The change between each two frames, over the mean of all.
typedef struct {
    double of[STRETCH][STRETCH];
} change_table;

typedef struct {
    change_table changes;
    double step; // the mean change from one frame to the next
    // How much more of the silhouette each column and row holds than it does on average.
    float profiles[2][STRETCH][SIDE];
    float sizes[2]; // the mean sum of such a profile's magnitudes
} view_stretch;

typedef struct {
    const mon_footage *footage;
    int first, count;
    bool wraps;
    view_stretch views[MON_DIRECTION_COUNT];
} stretch;

typedef struct {
    int view, a, b;
} exchange;

static int frame_after_exchange(exchange e, int frame)
{
    return frame == e.a ? e.b : frame == e.b ? e.a : frame;
}

static void measure_changes(const stretch *s, const mon_shot *shots, view_stretch *view)
{
    double mean = 0;
    for (int a = 0; a < s->count; a++)
        for (int b = 0; b < a; b++) {
            view->changes.of[a][b] =
                mon_footage_distance(s->footage, &shots[a].miniature, &shots[b].miniature) +
                mon_footage_move(s->footage, &shots[a], &shots[b]);
            mean += 2 * view->changes.of[a][b] / (s->count * s->count);
        }
    for (int a = 0; a < s->count; a++)
        for (int b = 0; b < a; b++)
            view->changes.of[b][a] = view->changes.of[a][b] /= mean + MON_SLIGHT_DISTANCE / 2;
    int steps = s->count - !s->wraps;
    view->step = MON_SLIGHT_DISTANCE;
    for (int a = 0; a < steps; a++)
        view->step += view->changes.of[a][(a + 1) % s->count] / steps;
}

// A miniature is centred on its own frame, so each profile is put back where its frame stands.
static void measure_profiles(const stretch *s, const mon_shot *shots, profile_kind kind,
                             view_stretch *view)
{
    double middle = 0;
    float means[SIDE] = {0};
    for (int frame = 0; frame < s->count; frame++)
        middle += shots[frame].centre[kind] / s->count;
    for (int frame = 0; frame < s->count; frame++) {
        int sums[SIDE] = {0};
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                sums[kind == ROWS ? y : x] += shots[frame].miniature.samples[y][x][3];
        double shift = (middle - shots[frame].centre[kind]) / s->footage->spacing_px;
        int whole = (int)floor(shift);
        float part = (float)(shift - whole);
        for (int i = 0; i < SIDE; i++) {
            int from = i + whole;
            float value = (from >= 0 && from < SIDE ? (float)sums[from] * (1 - part) : 0) +
                          (from >= -1 && from < SIDE - 1 ? (float)sums[from + 1] * part : 0);
            view->profiles[kind][frame][i] = value;
            means[i] += value / (float)s->count;
        }
    }
    view->sizes[kind] = 1;
    for (int frame = 0; frame < s->count; frame++)
        for (int i = 0; i < SIDE; i++) {
            view->profiles[kind][frame][i] -= means[i];
            view->sizes[kind] += fabsf(view->profiles[kind][frame][i]) / (float)s->count;
        }
}

// In steps.
static double shortening(const stretch *s, exchange e)
{
    const view_stretch *view = &s->views[e.view];
    double saved = 0;
    for (int a = 0; a < s->count - !s->wraps; a++) {
        int b = a + 1 < s->count ? a + 1 : 0;
        saved += view->changes.of[a][b] -
                 view->changes.of[frame_after_exchange(e, a)][frame_after_exchange(e, b)];
    }
    return saved / view->step;
}

// How far the view's changes are from `theirs`, which is `lag` frames ahead: as they are, and with
// the frames changed back.
typedef struct {
    double now, then;
} misfit;

static misfit misfit_of(const stretch *s, exchange e, const change_table *theirs, int lag)
{
    const change_table *ours = &s->views[e.view].changes;
    misfit sum = {0};
    for (int a = 0; a < s->count; a++) {
        const double *row = theirs->of[(a + lag) % s->count];
        for (int b = 0; b < a; b++) {
            double change = row[b + lag < s->count ? b + lag : b + lag - s->count];
            sum.now += fabs(change - ours->of[a][b]);
            sum.then +=
                fabs(change - ours->of[frame_after_exchange(e, a)][frame_after_exchange(e, b)]);
        }
    }
    double share = 2.0 / (s->count * s->count);
    return (misfit){sum.now * share, sum.then * share};
}

static misfit least_of(misfit a, misfit b)
{
    return (misfit){fmin(a.now, b.now), fmin(a.then, b.then)};
}

static double gain_of(misfit m)
{
    return log((m.now + MON_SLIGHT_DISTANCE) / (m.then + MON_SLIGHT_DISTANCE));
}

typedef struct {
    int views[MON_DIRECTION_COUNT];
    int count;
    change_table mean;
} witness_list;

static void gather_witnesses(const stretch *s, int view, witness_list *witnesses)
{
    *witnesses = (witness_list){0};
    for (int other = 0; other < s->footage->rose.count; other++)
        if (mon_footage_is_witness(s->footage, other, view))
            witnesses->views[witnesses->count++] = other;
    for (int i = 0; i < witnesses->count; i++)
        for (int a = 0; a < s->count; a++)
            for (int b = 0; b < a; b++)
                witnesses->mean.of[a][b] +=
                    s->views[witnesses->views[i]].changes.of[a][b] / witnesses->count;
}

// Against the witnesses' mean, and against the nearest of them. A walk's mirror partner shows the
// same poses half a cycle later.
static double gain_in_changes(const stretch *s, exchange e, const witness_list *witnesses)
{
    const mon_rose *rose = &s->footage->rose;
    misfit nearest = {INFINITY, INFINITY};
    for (int i = 0; i < witnesses->count; i++) {
        const change_table *theirs = &s->views[witnesses->views[i]].changes;
        nearest = least_of(nearest, misfit_of(s, e, theirs, 0));
        if (s->wraps && s->count % 2 == 0 &&
            rose->order[witnesses->views[i]] == mon_direction_mirror(rose->order[e.view]))
            nearest = least_of(nearest, misfit_of(s, e, theirs, s->count / 2));
    }
    return (gain_of(misfit_of(s, e, &witnesses->mean, 0)) + gain_of(nearest)) / 2;
}

// The logarithm of how far each frame's profile is from each of a witness's.
typedef struct {
    float of[STRETCH][STRETCH];
} mismatches;

static void compare_profiles(const stretch *s, int view, int witness, profile_kind kind,
                             mismatches *found)
{
    const view_stretch *ours = &s->views[view];
    const view_stretch *theirs = &s->views[witness];
    float slight = (float)SLIGHT_SHARE * (ours->sizes[kind] + theirs->sizes[kind]) / 2;
    for (int a = 0; a < s->count; a++)
        for (int b = 0; b < s->count; b++) {
            float sum = slight;
            for (int i = 0; i < SIDE; i++)
                sum += fabsf(ours->profiles[kind][a][i] -
                             theirs->profiles[kind][b][kind == ROWS ? i : SIDE - 1 - i]);
            found->of[a][b] = logf(sum);
        }
}

// A witness counts by how well its other frames keep step with the view's. So one that starts on
// the other foot has no say.
static double gain_in_profiles(const stretch *s, exchange e, const mismatches *all, int count)
{
    double sum = 0;
    double weights = SLIGHT_AGREEMENT;
    for (const mismatches *m = all; m < all + count; m++) {
        double agreement = 0;
        for (int a = 0; a < s->count; a++)
            for (int b = 0; a != e.a && a != e.b && b < s->count; b++)
                agreement += m->of[a][b] - m->of[a][a];
        double weight = fmax(agreement / ((s->count - 1) * (s->count - 2)), 0);
        sum += weight * (m->of[e.a][e.a] + m->of[e.b][e.b] - m->of[e.a][e.b] - m->of[e.b][e.a]) / 2;
        weights += weight;
    }
    return sum / weights;
}

static int compare_witnesses(const stretch *s, int view, const witness_list *witnesses,
                             mismatches *all)
{
    const mon_rose *rose = &s->footage->rose;
    int compared = 0;
    for (int i = 0; i < witnesses->count; i++) {
        compare_profiles(s, view, witnesses->views[i], ROWS, &all[compared++]);
        if (rose->order[witnesses->views[i]] ==
            mon_direction_turn(rose->order[view], MON_DIRECTION_COUNT / 2))
            compare_profiles(s, view, witnesses->views[i], COLUMNS, &all[compared++]);
    }
    return compared;
}

static void examine(const stretch *s, int view, mon_suspects *suspects)
{
    witness_list witnesses;
    gather_witnesses(s, view, &witnesses);
    mismatches all[MON_DIRECTION_COUNT];
    int compared = 0;
    for (int b = 1; witnesses.count > 1 && b < s->count; b++) {
        for (int a = 0; a < b; a++) {
            exchange e = {view, a, b};
            double steps = shortening(s, e);
            if (steps < -MOST_DETOUR)
                continue;
            double score = STEP_WEIGHT * fmin(steps, 1) + gain_in_changes(s, e, &witnesses);
            if (score < LEAST_LEAD)
                continue;
            if (!compared)
                compared = compare_witnesses(s, view, &witnesses, all);
            score += gain_in_profiles(s, e, all, compared);
            // Fewer witnesses agree with a wrong exchange more often.
            score *= sqrt(witnesses.count / (MON_DIRECTION_COUNT - 1.0));
            if (score > 0)
                mon_suspects_add(suspects, s->footage, view, s->first + a, score)->other_frame =
                    s->first + b;
        }
    }
}

static void search_stretch(stretch *s, mon_suspects *suspects)
{
    const mon_footage *footage = s->footage;
    for (int frame = s->first; frame < s->first + s->count; frame++)
        if (!mon_footage_is_drawn(footage, frame))
            return;
    for (int view = 0; view < footage->rose.count; view++) {
        const mon_shot *shots = mon_footage_shot(footage, view, s->first);
        measure_changes(s, shots, &s->views[view]);
        measure_profiles(s, shots, COLUMNS, &s->views[view]);
        measure_profiles(s, shots, ROWS, &s->views[view]);
    }
    for (int view = 0; view < footage->rose.count; view++)
        examine(s, view, suspects);
}

void mon_find_exchanges(const mon_footage *footage, mon_suspects *suspects)
{
    if (footage->frames < MON_EXCHANGE_MIN_FRAMES ||
        footage->rose.count < MON_EXCHANGE_MIN_DIRECTIONS)
        return;
    stretch *s = mon_alloc(1, sizeof *s);
    s->footage = footage;
    s->count = MON_MIN(footage->frames, STRETCH);
    s->wraps = footage->loops && s->count == footage->frames;
    int last = footage->frames - s->count;
    for (int first = 0; first < last + STRETCH / 2; first += STRETCH / 2) {
        s->first = MON_MIN(first, last);
        search_stretch(s, suspects);
    }
    free(s);
}
