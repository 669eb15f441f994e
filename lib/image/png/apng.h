// Animated PNG. Frames are drawn on demand, so a long animation needs memory for only two.
#ifndef MON_IMAGE_PNG_APNG_H
#define MON_IMAGE_PNG_APNG_H

#include <stdbool.h>

#include "base/buffer.h"
#include "image/image.h"
#include "os/progress.h"

typedef struct {
    mon_size size;
    int frame_count;
    // Fills all of `canvas` and gives the seconds for which they show. It is
    // called more than once for a frame, and must draw the same each time.
    double (*draw)(const void *context, int frame, mon_image *canvas);
    const void *context;
    bool reduce_colours;    // to 256, if all are opaque; otherwise every pixel is exact
    mon_progress *progress; // or NULL
} mon_animation;

// Appends a file that loops for ever. A viewer that knows only still PNG shows the first frame.
void mon_apng_encode(const mon_animation *animation, mon_buffer *png);

#endif
