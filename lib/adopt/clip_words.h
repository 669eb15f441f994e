// What animators call their clips. It tells a clip from a species, and says how the clip plays.
#ifndef MON_ADOPT_CLIP_WORDS_H
#define MON_ADOPT_CLIP_WORDS_H

#include "adopt/words.h"

typedef struct {
    int rank; // in the catalog's order of clips; from 1, and last for an unknown clip
    bool known;
    bool loop;
    bool grounded;
    bool walks; // it is another word for walk
} mon_clip_sense;

// Words of one meaning have the same number. It is 0 for a word that names no clip.
int mon_clip_family(mon_word word);

static inline bool mon_is_clip_word(mon_word word)
{
    return mon_clip_family(word) != 0;
}

// Of a clip's whole name. "run_attack" plays once, and "jump_attack" leaves the floor.
mon_clip_sense mon_clip_sense_of(const char *name);

#endif
