// A frame that faces the wrong way: it would fit better between another direction's frames, or
// between its own if it were reflected. Only neighbours are asked, since many walks reuse a
// reflected frame half a cycle later.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "measure/frames/suspects.h"

// A frame cannot be much more out of place than the view's others are in place.
#define MOST_OF_MARGIN 2.0
// Bodies turn as they strike or fall, and an end has only one neighbour.
#define ONCE_WEIGHT 0.5
#define END_WEIGHT 0.2
// Of several other directions, one fits by chance more often than the one reflection does.
#define TURN_WEIGHT 0.65
// In a clip of three frames, only one other step shows how unlike the directions usually are.
#define SHORT_CLIP_WEIGHT 0.5
// Front and back can share a pose or a flash. So a copy of one in the other must fit the other's
// frames this much better.
#define BACK_TO_FRONT_FIT 0.3
// Directions are this unlike around a frame that they share by mistake.
#define UNLIKE_DISTANCE 0.04

// A guess is another view, or the view itself for its reflection.
typedef struct {
    const mon_footage *footage;
    // The logarithm of how many times nearer a frame would be, under a guess, to the next frame and
    // to the one before. By frame, view and guess.
    double (*to_next)[MON_DIRECTION_COUNT][MON_DIRECTION_COUNT];
    double (*to_previous)[MON_DIRECTION_COUNT][MON_DIRECTION_COUNT];
    int steps;
} guesses;

static double gain_of(double step, double guessed)
{
    return logf((float)((step + MON_SLIGHT_DISTANCE) / (guessed + MON_SLIGHT_DISTANCE)));
}

static void measure_step(guesses *g, int frame)
{
    const mon_footage *footage = g->footage;
    int next = (frame + 1) % footage->frames;
    for (int view = 0; view < footage->rose.count; view++) {
        const mon_shot *shot = mon_footage_shot(footage, view, frame);
        mon_miniature reflection;
        mon_miniature_reflect(&reflection, &shot->miniature);
        for (int guess = 0; guess < footage->rose.count; guess++) {
            double distance =
                mon_footage_distance(footage, guess == view ? &reflection : &shot->miniature,
                                     &mon_footage_shot(footage, guess, next)->miniature);
            g->to_next[frame][view][guess] = gain_of(shot->step, distance);
            g->to_previous[next][guess][view] =
                gain_of(mon_footage_shot(footage, guess, frame)->step, distance);
        }
    }
}

static bool has_next(const guesses *g, int frame)
{
    return frame < g->steps;
}

static bool has_previous(const guesses *g, int frame)
{
    return frame > 0 || g->steps == g->footage->frames;
}

// Between the mean over its neighbours and the worse of them, since a slip is at odds with both.
static double fit_of(const guesses *g, int view, int frame, int guess)
{
    double next = g->to_next[frame][view][guess];
    double previous = g->to_previous[frame][view][guess];
    if (!has_next(g, frame) || !has_previous(g, frame))
        return next + previous;
    return ((next + previous) / 2 + fmin(next, previous)) / 2;
}

// How much worse the guess is for the steps that do not touch `frame`.
static double margin_of(const guesses *g, int view, int frame, int guess)
{
    double sum = 0;
    int count = 0;
    for (int step = 0; step < g->steps; step++) {
        int next = (step + 1) % g->footage->frames;
        if (step != frame && next != frame) {
            sum -= g->to_next[step][view][guess] + g->to_previous[next][view][guess];
            count += 2;
        }
    }
    return count ? sum / count : INFINITY;
}

// The most that a like guess gains in any other view, as it does when the whole body spins.
static double shared_fit(const guesses *g, int view, int frame, int guess)
{
    const mon_rose *rose = &g->footage->rose;
    int turn = rose->order[guess] - rose->order[view];
    double most = 0;
    for (int other = 0; other < rose->count; other++) {
        int like = mon_rose_slot(rose, mon_direction_turn(rose->order[other], turn));
        if (like >= 0 && mon_footage_is_witness(g->footage, other, view) && other != guess)
            most = fmax(most, fit_of(g, other, frame, like));
    }
    return most;
}

static bool is_front_or_back(const mon_footage *footage, int view)
{
    mon_direction direction = footage->rose.order[view];
    return mon_direction_mirror(direction) == direction;
}

// Two frames may differ more than two directions do. And from the front or from behind, a walk of
// two is often one drawing and its reflection.
static double weight_of_guess(const mon_footage *footage, int view, int guess)
{
    if (footage->frames == 2)
        return guess == view && !is_front_or_back(footage, view);
    return guess == view ? 1 : TURN_WEIGHT * (footage->frames == 3 ? SHORT_CLIP_WEIGHT : 1);
}

static double score_of(const guesses *g, int view, int frame, int guess)
{
    double fit = fit_of(g, view, frame, guess);
    if (fit <= 0)
        return 0;
    double weight = g->footage->loops                              ? 1
                    : has_next(g, frame) && has_previous(g, frame) ? ONCE_WEIGHT
                                                                   : END_WEIGHT;
    return weight * weight_of_guess(g->footage, view, guess) *
           fmin(fit - shared_fit(g, view, frame, guess),
                MOST_OF_MARGIN * margin_of(g, view, frame, guess));
}

static bool are_same(const mon_footage *footage, int view, int other, int frame)
{
    const mon_shot *ours = mon_footage_shot(footage, view, frame);
    const mon_shot *theirs = mon_footage_shot(footage, other, frame);
    return ours->stats->area == theirs->stats->area &&
           memcmp(&ours->miniature, &theirs->miniature, sizeof ours->miniature) == 0;
}

// The first other view that has the same pixels in that frame, or -1.
static int identical_view(const mon_footage *footage, int view, int frame)
{
    for (int other = 0; other < footage->rose.count; other++)
        if (other != view && are_same(footage, view, other, frame))
            return other;
    return -1;
}

// How many times as large the steps to and from the frame are as the view's others.
static double step_ratio_at(const guesses *g, int view, int frame)
{
    double sums[2] = {0};
    int counts[2] = {0};
    for (int step = 0; step < g->steps; step++) {
        bool touches = step == frame || (step + 1) % g->footage->frames == frame;
        sums[touches] += mon_footage_shot(g->footage, view, step)->step + MON_SLIGHT_DISTANCE;
        counts[touches]++;
    }
    // The square root, since two or three other steps say only roughly what is usual.
    return sums[1] / counts[1] / (counts[0] ? sqrt(sums[0] / counts[0]) : 1);
}

// If no view is identical to its twin in that frame, the view is still the twin's reflection, and
// so was not overwritten.
static bool is_vouched_for(const mon_footage *footage, int view, int frame)
{
    return identical_view(footage, footage->twins[view], frame) < 0;
}

// The view whose frame this one's is a copy of, or -1. A pose or a puddle that looks the same from
// several sides is no copy, and nor is one that goes on looking the same.
static int original_of(const guesses *g, int view, int frame, mon_neighbours near)
{
    const mon_footage *footage = g->footage;
    const int *twins = footage->twins;
    int original = identical_view(footage, view, frame);
    if (original < 0 || original == twins[view] || is_vouched_for(footage, view, frame))
        return -1;
    if (is_front_or_back(footage, view) && is_front_or_back(footage, original) &&
        fit_of(g, view, frame, original) < BACK_TO_FRONT_FIT)
        return -1;
    for (int other = 0; other < footage->rose.count; other++) {
        bool is_party =
            other == view || other == original || other == twins[view] || other == twins[original];
        if (!is_party && identical_view(footage, other, frame) >= 0)
            return -1;
    }
    for (int i = 0; i < near.count; i++)
        if (mon_footage_distance(
                footage, &mon_footage_shot(footage, view, near.frames[i])->miniature,
                &mon_footage_shot(footage, original, near.frames[i])->miniature) < UNLIKE_DISTANCE)
            return -1;
    return is_vouched_for(footage, original, frame) ||
                   step_ratio_at(g, view, frame) > step_ratio_at(g, original, frame)
               ? original
               : -1;
}

static void examine(const guesses *g, int view, int frame, mon_neighbours near,
                    mon_suspects *suspects)
{
    const mon_footage *footage = g->footage;
    int original = original_of(g, view, frame, near);
    int best = original;
    double score = original < 0 ? 0 : fmax(MON_COPY_SCORE, score_of(g, view, frame, original));
    for (int guess = 0; original < 0 && guess < footage->rose.count; guess++) {
        double own = score_of(g, view, frame, guess);
        if (own > score || (own == score && own > 0 && guess == view)) {
            score = own;
            best = guess;
        }
    }
    if (best < 0)
        return;
    mon_slip *slip = mon_suspects_add(suspects, footage, view, frame, score);
    slip->faces = best == view ? MON_DIRECTION_NONE : footage->rose.order[best];
    slip->is_copy = original >= 0;
}

void mon_find_wrong_facings(const mon_footage *footage, mon_suspects *suspects)
{
    guesses g = {footage, mon_alloc((size_t)footage->frames, sizeof *g.to_next),
                 mon_alloc((size_t)footage->frames, sizeof *g.to_previous),
                 footage->frames - !(footage->loops && footage->frames > 2)};
    for (int frame = 0; frame < g.steps; frame++)
        measure_step(&g, frame);
    for (int frame = 0; frame < footage->frames; frame++) {
        mon_neighbours near = mon_footage_neighbours(footage, frame);
        for (int view = 0; near.count && view < footage->rose.count; view++)
            examine(&g, view, frame, near, suspects);
    }
    free(g.to_next);
    free(g.to_previous);
}
