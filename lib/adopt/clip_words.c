#include "adopt/clip_words.h"

#define WALK_RANK 2

static const struct {
    const char *words;
    bool loop;
    bool grounded;
} families[] = {
    {"idle idling stand standing stance breathe breathing survey ", true, true},
    {"walk walking walkcycle move moving crawl crawling ", true, true},
    {"run running sprint ", true, true},
    {"fly flying hover swim swimming climb climbing ", true, false},
    {"attack attacking atk melee swing slash backslash halfslash thrust stab bite punch kick shoot "
     "shooting bow throw strike chop swipe headbutt ",
     false, true},
    {"cast casting spellcast block blocking parry taunt roar emote sit ", false, true},
    {"jump jumping leap fall falling dodge roll spawn ", false, false},
    {"hit gethit hurt pain damage damaged flinch stun stunned ", false, true},
    {"death die dies dying dead corpse ", false, false},
};

int mon_clip_family(mon_word word)
{
    for (size_t i = 0; i < MON_COUNT_OF(families); i++)
        if (mon_word_is_among(word, families[i].words))
            return (int)i + 1;
    return 0;
}

mon_clip_sense mon_clip_sense_of(const char *name)
{
    mon_arena scratch = {0};
    mon_words words = mon_words_of(&scratch, name);
    mon_clip_sense sense = {.rank = (int)MON_COUNT_OF(families) + 1, .grounded = true};
    for (size_t i = 0; i < MON_COUNT_OF(families); i++) {
        for (size_t word = 0; word < words.count; word++) {
            if (!mon_word_is_among(words.items[word], families[i].words))
                continue;
            sense = (mon_clip_sense){(int)i + 1, true, families[i].loop,
                                     sense.grounded && families[i].grounded, false};
        }
    }
    sense.walks = sense.rank == WALK_RANK && words.count == 1;
    mon_arena_free(&scratch);
    return sense;
}
