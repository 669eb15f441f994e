// One species' model to its clips' art, by way of one Blender process.
#ifndef MON_RENDER_RENDER_H
#define MON_RENDER_RENDER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "catalog/catalog.h"
#include "image/image.h"
#include "render/blender/blender.h"

typedef struct {
    mon_arena arena;
    mon_image *art; // for each of the species' assets; zeroed where it was not wanted
    size_t art_count;
    mon_buffer blend;    // the rig, if the model is a script
    const char **inputs; // the absolute paths of the files that the model is made from
    size_t input_count;
} mon_rendering;

// `wanted` is by asset. Free `rendering` whether or not this succeeds.
bool mon_render_species(const mon_blender *blender, const mon_catalog *catalog,
                        const mon_species *species, const bool *wanted, mon_rendering *rendering,
                        mon_error *error);
void mon_rendering_free(mon_rendering *rendering);

#endif
