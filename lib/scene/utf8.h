// The C library checks UTF-8 only in a UTF-8 locale, and the locale is the game's.
#ifndef MON_SCENE_UTF8_H
#define MON_SCENE_UTF8_H

#include <stddef.h>

// How many bytes at the start of `text` are UTF-8.
size_t mon_utf8_span(const char *text, size_t size);

// Drops the part of a character that cutting `text` short has left at its end.
void mon_utf8_trim(char *text);

#endif
