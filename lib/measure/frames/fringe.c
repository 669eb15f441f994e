#include "measure/frames/fringe.h"

#include <math.h>
#include <string.h>

// An even blend of a key with the body has at least this brightness in the key's channels, and
// this strength of the key.
#define BLEND_BRIGHTNESS 112
#define BLEND_STRENGTH 32
// A fringe has this much more of the key than the body just inside it.
#define STEP 48
// From this strength on, a pixel is the key itself.
#define PURE_STRENGTH 232
// The body's colour is taken from up to this far inside, so a fringe may be 2 px wide.
#define INSIDE_PX 3
// A soft rim that still has the key's colour this far outside is a glow.
#define GLOW_PX 3
// The colour of a fainter pixel does not show.
#define VISIBLE_ALPHA 24
// Places that show nothing either way are left out, but a side is never judged on less than this
// share of its length, nor on fewer pixels.
#define LEAST_JUDGED_SHARE 0.4
#define LEAST_JUDGED_PX 6
// Blends vary. A rim that is this dark, and this much of which is one colour, is a drawn outline,
// unless it is the grey that white makes of a black one.
#define OUTLINE_BRIGHTNESS 200
#define OUTLINE_SHARE 0.7
// A side with less than this share ends the search.
#define LEAST_SHARE 0.2

typedef struct {
    int length;
    int fringed[MON_KEY_COLOURS];
    int unclear[MON_KEY_COLOURS]; // the key's colour goes on inside the rim, or outside it
    int flat[MON_KEY_COLOURS];    // of the fringed places, those that are dark and like the last
    mon_rgba last[MON_KEY_COLOURS];
} side;

static bool is_tinted(mon_rgba pixel, mon_key_colour key)
{
    return pixel.a >= VISIBLE_ALPHA && mon_key_brightness(pixel, key) >= BLEND_BRIGHTNESS &&
           mon_key_strength(pixel, key) >= BLEND_STRENGTH;
}

static bool is_bright(mon_rgba pixel)
{
    // Every key has green or blue in it.
    return pixel.a >= VISIBLE_ALPHA && MON_MAX(pixel.g, pixel.b) >= BLEND_BRIGHTNESS;
}

// A coloured outline is darker than what it surrounds, and a blend with a key is not.
static bool stands_out(mon_rgba rim, mon_rgba inside, mon_key_colour key)
{
    int strength = mon_key_strength(rim, key);
    return strength - mon_key_strength(inside, key) >= STEP &&
           (strength >= PURE_STRENGTH ||
            mon_key_brightness(rim, key) >= mon_key_brightness(inside, key));
}

// `rim` is the pixel at `at` or the faint one outside it, and has a tint of `key`.
static void judge_rim(side *s, const mon_drawn_cell *cell, mon_point at, mon_point out,
                      mon_rgba rim, mon_key_colour key)
{
    mon_point far = {at.x + GLOW_PX * out.x, at.y + GLOW_PX * out.y};
    if (!mon_drawn_is_solid(cell, far.x, far.y) &&
        is_tinted(mon_drawn_pixel(cell, far.x, far.y), key)) {
        s->unclear[key]++;
        return;
    }
    for (int in = 0; in <= INSIDE_PX; in++) {
        mon_rgba inside = mon_drawn_pixel(cell, at.x - in * out.x, at.y - in * out.y);
        if (!inside.a)
            break;
        if (stands_out(rim, inside, key)) {
            s->fringed[key]++;
            s->flat[key] += mon_key_brightness(rim, key) < OUTLINE_BRIGHTNESS &&
                            memcmp(&rim, &s->last[key], sizeof rim) == 0;
            s->last[key] = rim;
            return;
        }
    }
    s->unclear[key] += mon_key_strength(rim, key) >= PURE_STRENGTH;
}

// `at` is a solid pixel, and the one a step `out` from it is not.
static inline void cross_rim(side *s, const mon_drawn_cell *cell, mon_point at, mon_point out)
{
    mon_rgba edge = mon_drawn_pixel(cell, at.x, at.y);
    mon_rgba faint = mon_drawn_pixel(cell, at.x + out.x, at.y + out.y);
    s->length++;
    if (!is_bright(edge) && !is_bright(faint))
        return;
    for (mon_key_colour key = 0; key < MON_KEY_COLOURS; key++) {
        bool has_edge = is_tinted(edge, key);
        if (is_tinted(faint, key) &&
            (!has_edge || mon_key_strength(faint, key) > mon_key_strength(edge, key)))
            judge_rim(s, cell, at, out, faint, key);
        else if (has_edge)
            judge_rim(s, cell, at, out, edge, key);
    }
}

static side walk_side(const mon_drawn_cell *cell, const mon_pieces *solid, mon_point out)
{
    side s = {0};
    for (const mon_mask_run *run = solid->runs; run < solid->runs + solid->run_count; run++) {
        if (out.x)
            cross_rim(&s, cell, (mon_point){out.x < 0 ? run->start : run->end - 1, run->y}, out);
        for (int x = run->start; out.y && x < run->end; x++)
            if (!mon_drawn_is_solid(cell, x, run->y + out.y))
                cross_rim(&s, cell, (mon_point){x, run->y}, out);
    }
    return s;
}

static double share_of(const side *s, mon_key_colour key)
{
    double least = fmax(LEAST_JUDGED_PX, LEAST_JUDGED_SHARE * s->length);
    if (key != MON_KEY_WHITE && s->flat[key] && s->flat[key] + 1 >= OUTLINE_SHARE * s->fringed[key])
        return 0;
    return s->fringed[key] / fmax(s->length - s->unclear[key], least);
}

static bool sets_bounds(const mon_drawn_cell *cell, mon_key_colour key)
{
    mon_rect box = cell->stats->bounds;
    int right = box.x + box.width - 1, bottom = box.y + box.height - 1;
    for (int y = box.y; y <= bottom; y++)
        for (int x = box.x; x <= right;
             x += y == box.y || y == bottom ? 1 : MON_MAX(1, box.width - 1))
            if (mon_drawn_is_solid(cell, x, y) &&
                mon_key_strength(mon_drawn_pixel(cell, x, y), key) < PURE_STRENGTH)
                return false;
    return true;
}

mon_fringe mon_fringe_measure(const mon_drawn_cell *cell, const mon_pieces *solid)
{
    static const mon_point outward[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
    double shares[MON_KEY_COLOURS];
    mon_key_colour best = 0;
    for (size_t i = 0; i < MON_COUNT_OF(outward); i++) {
        side s = walk_side(cell, solid, outward[i]);
        best = 0;
        for (mon_key_colour key = 0; key < MON_KEY_COLOURS; key++) {
            shares[key] = fmin(i ? shares[key] : 1, share_of(&s, key));
            best = shares[key] > shares[best] ? key : best;
        }
        if (shares[best] < LEAST_SHARE)
            return (mon_fringe){0};
    }
    return (mon_fringe){shares[best], best, sets_bounds(cell, best)};
}
