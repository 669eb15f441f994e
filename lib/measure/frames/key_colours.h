// The colours that art is drawn or rendered on before it is cut out. Black, red and yellow are left
// out, since they are the colours of outlines, shadows, blood and fire.
#ifndef MON_MEASURE_FRAMES_KEY_COLOURS_H
#define MON_MEASURE_FRAMES_KEY_COLOURS_H

#include "image/image.h"

typedef enum {
    MON_KEY_WHITE,
    MON_KEY_MAGENTA,
    MON_KEY_GREEN,
    MON_KEY_CYAN,
    MON_KEY_BLUE,
    MON_KEY_COLOURS,
} mon_key_colour;

// The least of the channels that are full in the key.
static inline int mon_key_brightness(mon_rgba colour, mon_key_colour key)
{
    const int by_key[MON_KEY_COLOURS] = {MON_MIN(colour.r, MON_MIN(colour.g, colour.b)),
                                         MON_MIN(colour.r, colour.b), colour.g,
                                         MON_MIN(colour.g, colour.b), colour.b};
    return by_key[key];
}

// How much of the key a colour has: 255 for the key itself, and 0 or less for none.
static inline int mon_key_strength(mon_rgba colour, mon_key_colour key)
{
    const int empty_channels[MON_KEY_COLOURS] = {0, colour.g, MON_MAX(colour.r, colour.b), colour.r,
                                                 MON_MAX(colour.r, colour.g)};
    return mon_key_brightness(colour, key) - empty_channels[key];
}

#endif
