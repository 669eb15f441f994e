#include "adopt/action_names.h"

#include <limits.h>

#include "adopt/clip_words.h"
#include "base/text.h"

// Penalties for the words in an action's name. The name with the lowest total is chosen.
enum {
    SYNONYM = 3,      // `Punch` for attack
    EXTRA_WORD = 1,   // `Zombie_Walk`
    OTHER_CLIP = 8,   // `Block_Attack`, `Jump_Idle`
    SPECIAL_CASE = 6, // `Walking_Backwards`
    ONLY_A_POSE = 20,
};

static const char special_cases[] = "back backward backwards strafe left right turn start end stop "
                                    "pose crouch crouching aim aiming reload lie up down air ";

// Actions are often named for what is being done: `Punching`, `Biting`, `Stabbing`.
static int family_of(mon_arena *arena, mon_word word)
{
    const char *text = mon_words_text(arena, (mon_words){&word, 1});
    int family = mon_clip_family(word);
    int stem = (int)(word.end - word.start) - 3;
    if (family || stem < 2 || !mon_text_ends_nocase(text, "ing"))
        return family;
    const char *verb = mon_text_format(arena, "%.*se", stem, text);
    for (int length = stem - 1; !family && length <= stem + 1; length++)
        family = mon_clip_family((mon_word){verb, verb + length, false});
    return family;
}

bool mon_names_a_clip(const char *name)
{
    mon_arena scratch = {0};
    mon_words words = mon_words_of(&scratch, name);
    bool any = false;
    for (size_t i = 0; i < words.count; i++)
        any |= family_of(&scratch, words.items[i]) != 0;
    mon_arena_free(&scratch);
    return any;
}

// INT_MAX if the action's name does not match the clip at all.
static int cost_of(mon_word clip, const mon_model_action *action)
{
    mon_arena scratch = {0};
    mon_words words = mon_words_of(&scratch, action->name);
    int family = mon_clip_family(clip);
    int match = INT_MAX;
    int rest = action->seconds <= MON_POSE_SECONDS ? ONLY_A_POSE : 0;
    for (size_t i = 0; i < words.count; i++) {
        mon_word word = words.items[i];
        mon_word stem = {word.start, MON_MIN(word.end, word.start + (clip.end - clip.start)),
                         false};
        int own = family_of(&scratch, word);
        if (own == family && mon_words_have((mon_words){&stem, 1}, 0, (mon_words){&clip, 1}))
            match = 0;
        else if (own && own == family)
            match = MON_MIN(match, SYNONYM);
        else if (own)
            rest += OTHER_CLIP;
        else if (mon_word_is_among(word, special_cases))
            rest += SPECIAL_CASE;
        else if (!word.is_number && word.end - word.start > 1)
            rest += EXTRA_WORD;
    }
    mon_arena_free(&scratch);
    return match == INT_MAX ? INT_MAX : match + rest;
}

const mon_model_action *mon_match_action(const char *clip, const mon_model_action *actions,
                                         size_t count, bool *taken)
{
    mon_arena scratch = {0};
    mon_words words = mon_words_of(&scratch, clip);
    const mon_model_action *best = NULL;
    int least = INT_MAX;
    for (size_t i = 0; words.count && i < count; i++) {
        int cost = taken[i] ? INT_MAX : cost_of(words.items[0], &actions[i]);
        best = cost < least ? &actions[i] : best;
        least = MON_MIN(least, cost);
    }
    mon_arena_free(&scratch);
    if (best)
        taken[best - actions] = true;
    return best;
}

const mon_model_action *mon_guess_action(const char *written, const char *clip,
                                         const mon_model_action *actions, size_t count, bool *taken)
{
    mon_arena scratch = {0};
    const char **names = MON_NEW(&scratch, const char *, count);
    for (size_t i = 0; i < count; i++)
        names[i] = taken[i] ? "" : actions[i].name;
    const char *nearest = mon_text_nearest(written, names, count);
    mon_arena_free(&scratch);
    const mon_model_action *match =
        mon_text_equal(written, clip) ? mon_match_action(clip, actions, count, taken) : NULL;
    for (size_t i = 0; !match && i < count; i++) {
        if (actions[i].name == nearest) {
            taken[i] = true;
            match = &actions[i];
        }
    }
    return match ? match : mon_match_action(clip, actions, count, taken);
}
