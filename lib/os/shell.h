// Text for a user to paste into this system's shell.
#ifndef MON_OS_SHELL_H
#define MON_OS_SHELL_H

#include "base/memory.h"

// `path` as one word, in quotes if it needs them. What is unprintable is spelled out.
const char *mon_shell_path(mon_arena *arena, const char *path);

typedef struct {
    const char *outer; // the quotation mark
    const char *inner; // how that mark is written inside the word
} mon_shell_quotes;

// Each system has its own.
mon_shell_quotes mon_shell_quotes_for(const char *word);

#endif
