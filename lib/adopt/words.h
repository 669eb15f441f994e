// Splits paths into words and numbers. "SkeletonArcher_walk2" has Skeleton, Archer, walk and 2.
#ifndef MON_ADOPT_WORDS_H
#define MON_ADOPT_WORDS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/memory.h"

// It points into the text that was split.
typedef struct {
    const char *start, *end;
    bool is_number;
} mon_word;

typedef struct {
    const mon_word *items;
    size_t count;
} mon_words;

// Placeholders, such as {frame}, hold no words.
mon_words mon_words_of(mon_arena *arena, const char *text);
// The same, without the file's extension.
mon_words mon_words_of_path(mon_arena *arena, const char *path);

// How much of the path names an Aseprite file or an atlas; 0 if none does.
size_t mon_container_length(const char *path);

static inline mon_words mon_words_slice(mon_words words, size_t from, size_t to)
{
    return (mon_words){words.items + from, to - from};
}

// From the first word to the last, with what lies between them.
const char *mon_words_text(mon_arena *arena, mon_words words);

// `text` with `with` in place of one of its words.
const char *mon_word_replace(mon_arena *arena, const char *text, mon_word word, const char *with);

// Whether the word is one of `list`, which has a space after each, in any letter case.
bool mon_word_is_among(mon_word word, const char *list);
// Whether `part` stands in `words` from position `at`, in any letter case.
bool mon_words_have(mon_words words, size_t at, mon_words part);

// Like strcmp(), but it ignores what {kind} ignores: letter case, and the difference between '_', '
// ' and '-'.
int mon_words_compare(const char *a, const char *b);

#endif
