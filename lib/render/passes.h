// Draws the passes of a fitted species from its poses, for either look.
#ifndef MON_RENDER_PASSES_H
#define MON_RENDER_PASSES_H

#include "render/fit.h"

// By pass; the colour's is not used.
typedef struct {
    bool wanted[MON_PASS_COUNT];
    mon_image art[MON_PASS_COUNT];
} mon_drawn_passes;

// `passes` is by the species' clips. Free their art whether or not this succeeds. It fails if a
// mask matches none of the model's materials.
bool mon_draw_passes(const mon_posed_species *posed, int jobs, mon_drawn_passes *passes,
                     mon_error *error);

#endif
