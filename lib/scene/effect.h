// The kinds of node in an effects graph. One table reads, writes and runs them, so a new kind is a
// function and a row. Each works in place on premultiplied sRGB, where a clear pixel has no colour
// to leak into its neighbours.
#ifndef MON_SCENE_EFFECT_H
#define MON_SCENE_EFFECT_H

#include "compositor/blend.h"
#include "compositor/color_transform.h"
#include "scene/properties.h"

// Each kind uses a few of these.
typedef struct {
    mon_color color, to;
    float amount, radius, threshold, angle_deg;
    mon_blend blend;
    int seed;
    bool invert;
} mon_effect_settings;

typedef struct {
    mon_premul *pixels;       // the input, and then the result; rows have no gaps
    const mon_premul *second; // the other input, if the kind has one; never `pixels`
    int width, height;
    void *blur_memory;          // of mon_blur_memory_size(), if the kind blurs
    mon_color_transform global; // the view's global colour, which the source has had already
} mon_effect_canvas;

typedef struct {
    const char *name;
    void (*run)(const mon_effect_canvas *canvas, const mon_effect_settings *settings); // or NULL
    mon_property properties[5];
    const char *second_key; // names its other input, or NULL
    mon_effect_settings defaults;
    bool has_input, blurs;
} mon_effect_kind;

enum { MON_EFFECT_SOURCE, MON_EFFECT_OUTPUT, MON_EFFECT_KINDS = 13 };

extern const mon_effect_kind mon_effect_kinds[MON_EFFECT_KINDS];

#endif
