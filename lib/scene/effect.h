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
    const char *name;           // of an image or a layer, kept by the scene
    const mon_texture *texture; // of that image
    mon_color color, to;
    float amount, radius, softness, threshold, angle_deg, x, y;
    mon_blend blend;
    enum { MON_MASK_BY_ALPHA, MON_MASK_BY_LUMINANCE } by;
    int seed;
    bool invert;
} mon_effect_settings;

typedef struct {
    mon_premul *pixels;       // the input, and then the result; rows have no gaps
    const mon_premul *second; // the other input, or a `layer` node's layer; never `pixels`
    int width, height;
    void *blur_memory;          // of mon_blur_memory_size(), if the kind blurs
    mon_color_transform global; // the global colours, which the source has had already
} mon_effect_canvas;

typedef struct {
    const char *name;
    void (*run)(const mon_effect_canvas *canvas, const mon_effect_settings *settings); // or NULL
    mon_property properties[6];
    const char *second_key; // names its other input, or NULL
    mon_effect_settings defaults;
    bool has_input, blurs;
} mon_effect_kind;

enum {
    MON_EFFECT_SOURCE,
    MON_EFFECT_OUTPUT,
    MON_EFFECT_IMAGE,
    MON_EFFECT_LAYER,
    MON_EFFECT_MASK,
    MON_EFFECT_KINDS = 16
};

extern const mon_effect_kind mon_effect_kinds[MON_EFFECT_KINDS];

#endif
