#include "adopt/models/spare_parts.h"

#include <math.h>

#include "adopt/words.h"
#include "base/text.h"

// Two parts lie in one another if their boxes share this much of the smaller, along every axis.
#define SHARED_LENGTH 0.5
// A floor reaches no higher than this share of the rest, and is this many times as broad.
#define FLOOR_HEIGHT 0.1
#define FLOOR_AREA 2

static bool overlap(const mon_model_part *a, const mon_model_part *b, double share)
{
    for (int axis = 0; axis < 3; axis++)
        if (fmin(a->high[axis], b->high[axis]) - fmax(a->low[axis], b->low[axis]) <
            share * fmin(a->high[axis] - a->low[axis], b->high[axis] - b->low[axis]))
            return false;
    return *a->bone && mon_text_equal(a->bone, b->bone);
}

// The last word of its name that is not a number or a letter. The name that a modelling program
// gave, as in `Cube.003`, says nothing.
static mon_words kind_of(mon_arena *arena, const mon_model_part *part)
{
    mon_words words = mon_words_of(arena, part->name);
    for (size_t i = words.count; i-- > 0;)
        if (!words.items[i].is_number && words.items[i].end - words.items[i].start > 1)
            return mon_words_slice(
                words, i,
                i + !mon_word_is_among(words.items[i],
                                       "cube sphere icosphere cylinder cone plane "
                                       "torus circle mesh object node primitive geo "));
    return mon_words_slice(words, 0, 0);
}

static void hide_alternatives(mon_arena *arena, mon_model_part *parts, size_t count)
{
    for (mon_model_part *kept = parts; kept && kept < parts + count; kept++) {
        mon_words kind = kind_of(arena, kept);
        bool has_rival = false;
        for (const mon_model_part *other = kept + 1; !kept->hidden && other < parts + count;
             other++)
            has_rival |= kind.count && !other->hidden && overlap(kept, other, SHARED_LENGTH) &&
                         mon_words_have(kind_of(arena, other), 0, kind);
        for (mon_model_part *other = parts; has_rival && other < parts + count; other++)
            other->hidden |= other != kept && overlap(kept, other, 0);
    }
}

static double footprint(const double low[3], const double high[3])
{
    return (high[0] - low[0]) * (high[1] - low[1]);
}

static bool is_floor(const mon_model_part *parts, size_t count, const mon_model_part *part)
{
    double low[3] = {INFINITY, INFINITY, INFINITY}, high[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (const mon_model_part *other = parts; other < parts + count; other++) {
        for (int axis = 0; other != part && axis < 3; axis++) {
            low[axis] = fmin(low[axis], other->low[axis]);
            high[axis] = fmax(high[axis], other->high[axis]);
        }
    }
    return count > 1 && !part->moves &&
           part->high[2] <= low[2] + FLOOR_HEIGHT * (high[2] - low[2]) &&
           footprint(part->low, part->high) > FLOOR_AREA * footprint(low, high);
}

void mon_hide_spare_parts(mon_arena *arena, mon_model_guess *guess)
{
    mon_model_part *parts = guess->contents.parts;
    size_t count = guess->contents.part_count;
    hide_alternatives(arena, parts, count);
    const char **hide = NULL;
    for (size_t i = 0; i < count; i++) {
        if (guess->contents.action_count && is_floor(parts, count, &parts[i])) {
            guess->floor = parts[i].name;
            parts[i].hidden = true;
        }
        if (parts[i].hidden)
            *MON_PUSH(arena, hide, guess->model.hide_count) = parts[i].name;
    }
    guess->model.hide = hide;
}
