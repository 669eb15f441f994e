// Remarks for the user, which a stage collects and a command shows.
#ifndef MON_BASE_NOTE_H
#define MON_BASE_NOTE_H

#include <stddef.h>

typedef struct {
    const char *subject; // a word such as "pivot", a file's path, or a place in a file
    const char *text;
} mon_note;

typedef struct {
    mon_note *items;
    size_t count;
} mon_notes;

#endif
