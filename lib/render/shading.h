// Turns samples into a sprite's pixels. Antialiasing a creature down to a few dozen pixels gives a
// blur of thousands of colours, so the toon look decides each pixel by vote, and gives it one of
// the four shades of one ramp.
#ifndef MON_RENDER_SHADING_H
#define MON_RENDER_SHADING_H

#include "image/image.h"
#include "render/raster/poses.h"

#define MON_SUPERSAMPLE 4
#define MON_SAMPLES (MON_SUPERSAMPLE * MON_SUPERSAMPLE)

typedef struct {
    mon_rgba shades[MON_SHADE_COUNT]; // darkest first
    float weight;                     // of each of its samples in a vote; more keeps thin features
    bool is_swatch;                   // of a texture, and not a material that someone chose
} mon_ramp;

// Shadows lean toward blue and lights toward yellow, as a pixel artist's do.
mon_ramp mon_ramp_of_color(mon_rgba color);

typedef struct {
    const mon_ramp *ramp; // NULL where the pixel is blank
    float light;          // from 0 to 1
    float depth_px;
} mon_surface;

typedef struct {
    mon_surface surface;
    float weight; // besides that of its ramp
} mon_sample;

// `samples` are those of one pixel that the model covers.
mon_surface mon_vote(const mon_sample *samples, int count);

// Fills `cell` of `to` from its `surfaces`. A pixel that lies more than `step_px` behind the next
// is a shade darker.
void mon_shade_toon(mon_image *to, mon_rect cell, const mon_surface *surfaces, float step_px);

// Fills `cell` of `to` from an image of its samples.
void mon_reduce_lit(mon_image *to, mon_rect cell, const mon_image *from);

// Darkens each blank pixel of `cell` that shares a side with an opaque one.
void mon_outline(mon_image *image, mon_rect cell);

#endif
