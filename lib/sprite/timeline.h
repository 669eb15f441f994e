// When each of a clip's frames is shown.
#ifndef MON_SPRITE_TIMELINE_H
#define MON_SPRITE_TIMELINE_H

#include <stdbool.h>

#define MON_MAX_FRAMES 256

typedef struct {
    int frames;
    double fps;
    bool loop; // otherwise the last frame is held
} mon_timeline;

#endif
