#include "adopt/models/spare_parts.h"

#include <math.h>

#include "adopt/words.h"
#include "base/text.h"

// Two parts lie in one another if their boxes share this much of the smaller, along every axis.
#define SHARED_LENGTH 0.5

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

void mon_hide_spare_parts(mon_arena *arena, mon_model_part *parts, size_t count, bool walks,
                          mon_model *model)
{
    hide_alternatives(arena, parts, count);
    bool any_moves = false;
    for (size_t i = 0; i < count; i++)
        any_moves |= parts[i].moves;
    const char **hide = NULL;
    for (size_t i = 0; i < count; i++) {
        parts[i].hidden |= walks && any_moves && !parts[i].moves;
        if (parts[i].hidden)
            *MON_PUSH(arena, hide, model->hide_count) = parts[i].name;
    }
    model->hide = hide;
}
