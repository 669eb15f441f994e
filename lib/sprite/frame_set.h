// Frames as a source gives them, before they are placed in cells. A set holds those of one file, so
// that a clip of many large files is never in memory whole.
#ifndef MON_SPRITE_FRAME_SET_H
#define MON_SPRITE_FRAME_SET_H

#include "base/memory.h"
#include "image/image.h"
#include "image/playback.h"
#include "sprite/direction.h"

typedef struct {
    mon_direction direction; // that it really shows
    int number;              // in its clip's timeline, from 0
    mon_rect area;           // of the set's image
    mon_point origin;        // the pixel corner of `area` that lands on the pivot
    mon_point corner;        // of `area`, on the image or canvas that the artist draws on
    int stored;              // its place in the file, for a reader that draws it later
    int duration_ms;         // 0 if the file gives none
    bool trimmed;            // its blank borders were cut away
} mon_frame;

typedef struct {
    const char *path;
    mon_image image; // whoever asked for the set frees it
    mon_frame *frames;
    size_t count;
    mon_playback playback; // as the file has it
} mon_frame_set;

#endif
