// Frames as a source gives them, before they are placed in cells. A set holds those of one file, so
// that a clip of many large files is never in memory whole.
#ifndef MON_SPRITE_FRAME_SET_H
#define MON_SPRITE_FRAME_SET_H

#include "base/memory.h"
#include "image/cells.h"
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
    mon_image image;  // has no pixels if the reader draws each frame when it is wanted
    mon_cells *cells; // where the reader keeps them until then, by `stored`; or NULL
    mon_frame *frames;
    size_t count;
    mon_playback playback; // as the file has it
} mon_frame_set;

static inline void mon_frame_set_free(mon_frame_set *set)
{
    mon_image_free(&set->image);
    mon_cells_free(set->cells);
    set->cells = NULL;
}

#endif
