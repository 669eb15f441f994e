#include "compositor/projection.h"

#include <math.h>

bool mon_floor_of(const mon_layer *layer, float z, int *floor_number)
{
    // In floats, as the game worked z out: in doubles, 3 * 2.1f can fall just short of floor 3.
    float floors = layer->floors.height > 0 ? floorf(z / layer->floors.height) : 0;
    bool in_reach = fabsf(floors) <= MON_MAX_FLOOR;
    *floor_number = in_reach ? (int)floors : 0;
    return in_reach;
}

static double parallax_of(const mon_view *view, const mon_layer *layer)
{
    if (!isnan(layer->parallax))
        return layer->parallax;
    return fmax(0, fmin(2, 1 - (layer->depth - view->focal_depth) * view->parallax_strength));
}

static void add_floor(mon_slice *slice, const mon_view *view, int width, int height,
                      const mon_floors *floors)
{
    slice->base_z = (double)slice->floor * floors->height;
    float above = (float)((slice->base_z - view->camera_z) / floors->height);
    slice->scale = floors->scale > 0 ? pow((double)floors->scale, (double)above) : 1;
    slice->x = (slice->x - width / 2.0) * slice->scale + width / 2.0;
    slice->y = (slice->y - above * floors->rise - height / 2.0) * slice->scale + height / 2.0;
    slice->opacity = above > 0 ? 1 - mon_ramp(above, floors->fade_start, floors->fade_end) : 1;
    slice->color = mon_fog_transform(view->background, above < 0 ? -above * floors->fog : 0);
}

static void add_atmosphere(mon_slice *slice, const mon_atmosphere *air, float depth)
{
    mon_color_transform fog =
        mon_fog_transform(air->fog_color, mon_ramp(depth, air->fog_start, air->fog_end) *
                                              (float)air->fog_color.a / 255);
    slice->color = mon_color_transform_then(&slice->color, &fog);
    slice->element_scale =
        1 + (air->far_scale - 1) * mon_ramp(depth, air->scale_start, air->scale_end);
}

mon_color_transform mon_global_transform_of(const mon_view *view, const mon_layer *layer)
{
    mon_color_transform own =
        layer ? mon_global_transform(&layer->global_color) : MON_COLOR_UNCHANGED;
    mon_color_transform of_view = mon_global_transform(&view->global_color);
    return mon_color_transform_then(&own, &of_view);
}

mon_slice mon_slice_of(const mon_view *view, int width, int height, const mon_layer *layer,
                       int floor_number)
{
    double parallax = parallax_of(view, layer);
    mon_slice slice = {
        .floor = floor_number,
        .x = layer->offset_x - view->camera_x * parallax,
        .y = layer->offset_y - view->camera_y * parallax,
        .scale = 1,
        .element_scale = 1,
        .opacity = 1,
        .color = MON_COLOR_UNCHANGED,
    };
    if (layer->floors.height > 0)
        add_floor(&slice, view, width, height, &layer->floors);
    if (view->atmosphere.enabled)
        add_atmosphere(&slice, &view->atmosphere, layer->depth);
    slice.global = mon_global_transform_of(view, layer);
    slice.color = mon_color_transform_then(&slice.color, &slice.global);
    slice.shading = mon_shading_of(&slice.color);
    return slice;
}
