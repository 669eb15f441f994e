// A frame that is displaced. Its centre must stray from what the other directions predict, and
// moving it back must lay its pixels over its neighbours'. A swung weapon does only the first, and
// a lunge only the second.
#include <math.h>
#include <stdlib.h>

#include "base/clones.h"
#include "measure/frames/suspects.h"

// Less than this, in samples of a miniature, is not worth a look at the pixels.
#define LEAST_STRAY 0.15
// Moving a frame back is full proof if it takes away this share of the difference.
#define FULL_GAIN 0.22
// The same where no other direction can tell a lunge from a slip.
#define FULL_GAIN_ALONE 0.6
// What is taken off a stray: shares of the witnesses' own misses, and of how far they all move at
// that moment. A blow or a fall changes the pose far more than a loop does.
#define MISS_SHARE 0.5
#define LOOP_MOTION_SHARE 0.15
#define ONCE_MOTION_SHARE 0.8
// Bodies bob more than they sway, and reflected views do not move as a turned body would.
#define VERTICAL_DISCOUNT 0.25
#define TWIN_WEIGHT 0.6
// Of two frames of one size, the smaller has at least this share of the other's area.
#define LIKE_AREA 0.7
#define MAX_CLIMB_STEPS 32
#define COS_45 0.7071067811865476

enum { X, Y, TERMS = 3 };

typedef struct {
    double value; // how far it is from the predicted place
    double doubt; // how far the witnesses are from theirs
    bool witnessed;
} stray;

// The terms of a fit. A body that moves over the floor moves on screen by the cosine and the sine
// of the direction. Only in y can it move alike in all.
typedef struct {
    int first, count; // of the cosine, the sine and 1
} model;

static const model over_floor = {0, 2}, anywhere = {0, 3}, upright = {2, 1};

static void terms_of(mon_direction direction, model of, double *terms)
{
    static const double cosines[MON_DIRECTION_COUNT] = {1,  COS_45,  0, -COS_45,
                                                        -1, -COS_45, 0, COS_45};
    const double all[TERMS] = {cosines[direction], cosines[mon_direction_turn(direction, -2)], 1};
    for (int i = 0; i < of.count; i++)
        terms[i] = all[of.first + i];
}

// Solves the normal equations in place. Fails if the witnesses do not settle every term.
static bool solve(double rows[TERMS][TERMS + 1], int count)
{
    for (int i = 0; i < count; i++) {
        if (rows[i][i] < 1e-6)
            return false;
        for (int k = 0; k < count; k++) {
            double factor = k == i ? 0 : rows[k][i] / rows[i][i];
            for (int j = 0; j <= TERMS; j++)
                rows[k][j] -= factor * rows[i][j];
        }
    }
    return true;
}

// Fits the witnesses' `values`, which are by view, by least squares. The result is `witnessed` if
// there are more of them than the fit needs.
static stray fit(const mon_footage *footage, int view, model of, const double *values)
{
    int views = footage->rose.count;
    double terms[MON_DIRECTION_COUNT][TERMS] = {0};
    double rows[TERMS][TERMS + 1] = {0};
    int count = of.count;
    int witnesses = 0;
    for (int other = 0; other < views; other++) {
        terms_of(footage->rose.order[other], of, terms[other]);
        if (!mon_footage_is_witness(footage, other, view))
            continue;
        witnesses++;
        for (int i = 0; i < count; i++) {
            for (int k = 0; k < count; k++)
                rows[i][k] += terms[other][i] * terms[other][k];
            rows[i][TERMS] += terms[other][i] * values[other];
        }
    }
    if (!solve(rows, count))
        return (stray){0};
    stray found = {.witnessed = witnesses > count};
    for (int other = 0; other < views; other++) {
        double miss = values[other];
        for (int i = 0; i < count; i++)
            miss -= terms[other][i] * rows[i][TERMS] / rows[i][i];
        if (other == view)
            found.value = miss;
        else if (found.witnessed && mon_footage_is_witness(footage, other, view))
            found.doubt += miss * miss / (witnesses - count);
    }
    found.doubt = sqrt(found.doubt);
    return found;
}

// Three witnesses fit any motion in y exactly, which leaves nothing to check the fit by. Then a
// stray counts as far as it also strays from their mean.
static stray stray_of(const mon_footage *footage, int view, int axis, const double *values)
{
    stray found = fit(footage, view, axis == X ? over_floor : anywhere, values);
    if (found.witnessed)
        return found;
    stray from_mean = axis == X ? (stray){0} : fit(footage, view, upright, values);
    if (!from_mean.witnessed || found.value * from_mean.value <= 0)
        return (stray){0};
    from_mean.value = copysign(fmin(fabs(found.value), fabs(from_mean.value)), found.value);
    return from_mean;
}

// How far the frame's centre lies from the middle of its neighbours'.
static double kink_of(const mon_footage *footage, int view, int frame, mon_neighbours near,
                      int axis)
{
    double kink = 0;
    for (int i = 0; i < near.count; i++)
        kink += mon_footage_shot(footage, view, frame)->centre[axis] -
                mon_footage_shot(footage, view, near.frames[i])->centre[axis];
    return kink / MON_MAX(near.count, 1);
}

// With no witness, a loop's own frames say how much it sways. Loops do hop, so this serves only x.
static stray stray_alone(const mon_footage *footage, int view, int frame, double kink)
{
    stray found = {.value = kink};
    int count = footage->frames;
    if (!footage->loops || count < 4)
        return (stray){0};
    for (int later = 2; later < count - 1; later++) {
        int other = (frame + later) % count;
        found.doubt =
            fmax(found.doubt,
                 fabs(kink_of(footage, view, other, mon_footage_neighbours(footage, other), X)));
    }
    return found;
}

MON_CLONED static int64_t shared_ink(const mon_image *one, mon_point a, const mon_image *other,
                                     mon_point b, mon_size size)
{
    int64_t sum = 0;
    for (int y = 0; y < size.height; y++) {
        const uint8_t *ours = &mon_image_at(one, a.x, a.y + y)->r;
        const uint8_t *theirs = &mon_image_at(other, b.x, b.y + y)->r;
        int row = 0;
        for (int i = 0; i < size.width * (int)sizeof(mon_rgba); i++)
            row += MON_MIN(ours[i], theirs[i]);
        sum += row;
    }
    return sum;
}

// Of all channels, within both silhouettes' boxes, with `moved` taken back by `displacement`.
static int64_t overlap(const mon_footage *footage, const mon_shot *still, const mon_shot *moved,
                       mon_point displacement)
{
    mon_rect a = still->stats->bounds;
    mon_rect b = moved->stats->bounds;
    mon_point from = {MON_MAX(a.x, b.x - displacement.x), MON_MAX(a.y, b.y - displacement.y)};
    mon_size size = {MON_MIN(a.x + a.width, b.x + b.width - displacement.x) - from.x,
                     MON_MIN(a.y + a.height, b.y + b.height - displacement.y) - from.y};
    if (size.width <= 0)
        return 0;
    mon_image one = mon_cells_view(footage->sheet->cells, (int)(still - footage->shots));
    mon_image other = mon_cells_view(footage->sheet->cells, (int)(moved - footage->shots));
    return shared_ink(&one, from, &other,
                      (mon_point){from.x + displacement.x, from.y + displacement.y}, size);
}

typedef struct {
    const mon_footage *footage;
    const mon_shot *shot, *neighbours[2];
    int64_t inks[2]; // of the shot and each neighbour together
    int count;
} comparison;

static double misfit(const comparison *c, mon_point displacement)
{
    double sum = 0;
    for (int i = 0; i < c->count; i++) {
        int64_t shared = overlap(c->footage, c->neighbours[i], c->shot, displacement);
        sum += 1 - (double)shared / (double)(c->inks[i] - shared);
    }
    return sum;
}

// Refines `*displacement`, and returns the share of the misfit that undoing it takes away.
static double align(const mon_footage *footage, int view, int frame, mon_neighbours near,
                    mon_point *displacement)
{
    static const mon_point ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const mon_point none = {0, 0};
    comparison c = {footage, mon_footage_shot(footage, view, frame), .count = near.count};
    int64_t ink = overlap(footage, c.shot, c.shot, none);
    for (int i = 0; i < near.count; i++) {
        c.neighbours[i] = mon_footage_shot(footage, view, near.frames[i]);
        c.inks[i] = ink + overlap(footage, c.neighbours[i], c.neighbours[i], none);
    }
    double least = misfit(&c, *displacement);
    bool improved = true;
    for (int step = 0; improved && step < MAX_CLIMB_STEPS; step++) {
        mon_point from = *displacement;
        improved = false;
        for (size_t i = 0; i < MON_COUNT_OF(ways); i++) {
            mon_point to = {from.x + ways[i].x, from.y + ways[i].y};
            double there = misfit(&c, to);
            if (there < least) {
                least = there;
                *displacement = to;
                improved = true;
            }
        }
    }
    double unmoved = misfit(&c, none);
    return unmoved > 0 ? 1 - least / unmoved : 0;
}

// A frame with one drawing on both sides of it, as in a walk of 0 1 2 1, is displaced against that
// as much as that is against it. The one at fault is further from its place.
static bool is_the_further(const mon_footage *footage, int view, int frame, int neighbour)
{
    double distances[2] = {0};
    for (int i = 0; i < 2; i++) {
        for (int axis = X; axis <= Y; axis++) {
            double places[MON_DIRECTION_COUNT];
            double middle = 0;
            for (int other = 0; other < footage->rose.count; other++) {
                places[other] =
                    mon_footage_shot(footage, other, i ? neighbour : frame)->centre[axis];
                middle += places[other] / footage->rose.count;
            }
            for (int other = 0; other < footage->rose.count; other++)
                places[other] -= middle;
            distances[i] += pow(stray_of(footage, view, axis, places).value, 2);
        }
    }
    return distances[0] >= distances[1];
}

typedef struct {
    double of[2][MON_DIRECTION_COUNT]; // by axis and view
} kinks;

// The root mean square of the witnesses' kinks.
static double motion_of(const mon_footage *footage, int view, const kinks *all)
{
    double sum = 0;
    int count = 0;
    for (int other = 0; other < footage->rose.count; other++) {
        if (mon_footage_is_witness(footage, other, view)) {
            sum += all->of[X][other] * all->of[X][other] + all->of[Y][other] * all->of[Y][other];
            count++;
        }
    }
    return sqrt(sum / MON_MAX(count, 1));
}

// A frame that is drawn smaller or larger has its centre out of place, but its feet stay.
static bool keeps_size(const mon_footage *footage, int view, int frame, mon_neighbours near,
                       mon_point displacement)
{
    double area = mon_footage_shot(footage, view, frame)->stats->area;
    bool is_like_one = abs(displacement.y) <= abs(displacement.x);
    for (int i = 0; i < near.count; i++) {
        double other = mon_footage_shot(footage, view, near.frames[i])->stats->area;
        is_like_one |= fmin(area, other) >= LIKE_AREA * fmax(area, other);
    }
    return is_like_one;
}

// A pixel across the way of a larger move is the art's own bob or sway.
static mon_point without_sway(mon_point move)
{
    return (mon_point){abs(move.x) == 1 && abs(move.y) > 2 ? 0 : move.x,
                       abs(move.y) == 1 && abs(move.x) > 2 ? 0 : move.y};
}

static void examine(const mon_footage *footage, int view, int frame, mon_neighbours near,
                    const kinks *all, mon_suspects *suspects)
{
    stray x = stray_of(footage, view, X, all->of[X]);
    stray y = stray_of(footage, view, Y, all->of[Y]);
    if (!x.witnessed)
        x = stray_alone(footage, view, frame, all->of[X][view]);
    double length = hypot(x.value, y.value);
    double least = LEAST_STRAY * footage->spacing_px;
    if (length < least)
        return;
    double along[] = {x.value / length, y.value / length};
    double doubt =
        (x.witnessed ? MISS_SHARE : 1) * hypot(x.doubt * along[X], y.doubt * along[Y]) +
        (footage->loops ? LOOP_MOTION_SHARE : ONCE_MOTION_SHARE) * motion_of(footage, view, all);
    length = fmin(length, all->of[X][view] * along[X] + all->of[Y][view] * along[Y]);
    bool has_one_neighbour = footage->frames == 2 ||
                             (footage->frames == 4 && near.count == 2 && x.witnessed &&
                              mon_footage_repeats(footage, view, near.frames[0], near.frames[1]));
    if (length - doubt < least ||
        (has_one_neighbour && !is_the_further(footage, view, frame, near.frames[0])))
        return;
    mon_point displacement = {(int)lround(x.value), (int)lround(y.value)};
    double gain = align(footage, view, frame, near, &displacement);
    double proven = fmin(length, displacement.x * along[X] + displacement.y * along[Y]) - doubt;
    double weight = fmin(gain / (x.witnessed ? FULL_GAIN : FULL_GAIN_ALONE), 1) *
                    (1 - VERTICAL_DISCOUNT * fabs(along[Y])) *
                    (footage->twins[view] != view && x.witnessed ? TWIN_WEIGHT : 1);
    if (gain > 0 && proven > 0 && keeps_size(footage, view, frame, near, displacement))
        mon_suspects_add(suspects, footage, view, frame, proven * weight)->displacement =
            without_sway(displacement);
}

void mon_find_jitter(const mon_footage *footage, mon_suspects *suspects)
{
    for (int frame = 0; frame < footage->frames; frame++) {
        mon_neighbours near = mon_footage_neighbours(footage, frame);
        kinks all = {0};
        for (int view = 0; view < footage->rose.count; view++)
            for (int axis = X; axis <= Y; axis++)
                all.of[axis][view] = kink_of(footage, view, frame, near, axis);
        for (int view = 0; near.count && view < footage->rose.count; view++)
            examine(footage, view, frame, near, &all, suspects);
    }
}
