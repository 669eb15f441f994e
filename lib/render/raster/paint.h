// Which ramp of four shades each point of a model has. A plain material is one ramp. Textures and
// vertex colours are reduced to swatches, once for the model, and each of those is a ramp too.
#ifndef MON_RENDER_RASTER_PAINT_H
#define MON_RENDER_RASTER_PAINT_H

#include "render/raster/mipmap.h"
#include "render/raster/swatches.h"
#include "render/shading.h"

typedef struct {
    const mon_poses *poses;
    float px_per_unit;
    const mon_mipmap **mipmaps;   // by material; NULL for one with no texture
    const mon_mipmap **glows;     // the same, from mon_paint_add_glows()
    mon_ramp *ramps;              // those of the materials, and then those of the swatches
    const mon_swatches *swatches; // NULL if no material needs any
    const uint8_t *rest_details;
    const mon_rgba *rest_colors; // smoothed; three to a triangle
} mon_paint;

// It depends on the rest pose and on no clip, so all of a species' clips have the same colours.
mon_paint mon_paint_make(mon_arena *arena, const mon_poses *poses, double px_per_unit);

// Only the emissive pass needs them.
void mon_paint_add_glows(mon_arena *arena, mon_paint *paint);

// By triangle, the detail at which its texture is sampled. It is that of the rest pose wherever the
// triangles are the same, so that a limb that stretches does not change its look.
const uint8_t *mon_paint_details(mon_arena *arena, const mon_paint *paint, const mon_pose *pose);

// A point of a triangle.
typedef struct {
    const mon_pose *pose;
    size_t triangle;
    int detail;
    float weights[3]; // of its corners
} mon_surface_point;

static inline bool mon_material_is_plain(const mon_model_material *material)
{
    return material->has_shades || !(material->texture.texels || material->has_vertex_colors);
}

// The place in `ramps`, for a material that is not plain.
int mon_paint_ramp_at(const mon_paint *paint, const mon_surface_point *point);
// For a material that has a texture.
bool mon_paint_is_clear_at(const mon_paint *paint, const mon_surface_point *point);
// For a paint that has its glows.
mon_rgba mon_paint_glow_at(const mon_paint *paint, const mon_surface_point *point);

#endif
