// How far a cycle that is played on the spot would carry the body, if its feet did not slide.
#ifndef MON_RENDER_STRIDE_H
#define MON_RENDER_STRIDE_H

#include "render/raster/poses.h"

// A vertex this share of the model's height from the floor is planted on it.
#define MON_PLANTED 0.04
// A cycle that moves the feet or the root by less than this share of it goes nowhere.
#define MON_LEAST_STRIDE 0.1

// The lowest Z of any frame.
double mon_floor_of_clip(const mon_posed_clip *clip);

// Along the model's X and Y. Zeroes for a clip that goes nowhere, such as an idle.
void mon_find_stride(const mon_posed_clip *clip, double stride[2]);

#endif
