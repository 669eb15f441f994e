// Cuts an image into an asset's frames: one frame, a strip or a sheet. Its layout, and if need be
// its number of frames, is told from its size.
#ifndef MON_SOURCE_READERS_CUTTING_H
#define MON_SOURCE_READERS_CUTTING_H

#include <stdbool.h>

#include "source/readers/framing.h"

// The set has its image, whose pixels are needed only to count the frames of a wrapped strip.
// `own` is the origin that the file gives, or NULL.
bool mon_cut_image(const mon_reading *reading, const mon_point *own, mon_frame_set *set,
                   mon_error *error);

#endif
