#include "render/raster/paint.h"

#include <math.h>
#include <stdlib.h>

#include "render/raster/vertex_colors.h"

// A triangle's colours are counted at a grid of points, this many to a pixel's side or fewer.
#define POINTS_PER_PX 2
#define MOST_POINTS_IN_ROW 64
// A part that is shrunk to nothing at rest may grow in a clip, so its triangles count for this
// much.
#define SHRUNK_AREA_PX2 0.1F
// A swatch with less than this share of the model is a detail, such as an eye or a buckle, and
// wins a pixel with fewer samples.
#define DETAIL_SHARE 0.02
#define DETAIL_WEIGHT 1.5F

static float area_px2(const mon_paint *paint, const mon_pose *pose, size_t triangle)
{
    float sides[2][3];
    const int32_t *corners = pose->triangles[triangle];
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < 3; i++)
            sides[side][i] =
                (pose->positions[corners[side + 1]][i] - pose->positions[corners[0]][i]) *
                paint->px_per_unit;
    float squares = 0;
    for (int i = 0; i < 3; i++) {
        float across = sides[0][(i + 1) % 3] * sides[1][(i + 2) % 3] -
                       sides[0][(i + 2) % 3] * sides[1][(i + 1) % 3];
        squares += across * across;
    }
    return sqrtf(squares) / 2;
}

static const uint8_t *details_of(mon_arena *arena, const mon_paint *paint, const mon_pose *pose)
{
    uint8_t *details = MON_NEW(arena, uint8_t, pose->triangle_count);
    for (size_t i = 0; i < pose->triangle_count; i++) {
        const mon_mipmap *mipmap = paint->mipmaps[pose->materials[i]];
        float area = mipmap ? area_px2(paint, pose, i) : 0;
        if (!mipmap || !(area > 0))
            continue;
        const float(*uv)[2] = pose->uvs[i];
        float uv_area = fabsf((uv[1][0] - uv[0][0]) * (uv[2][1] - uv[0][1]) -
                              (uv[2][0] - uv[0][0]) * (uv[1][1] - uv[0][1])) /
                        2;
        mon_size size = mipmap->texture.size;
        details[i] = mon_mipmap_detail(mipmap, uv_area * (float)(size.width * size.height) / area);
    }
    return details;
}

const uint8_t *mon_paint_details(mon_arena *arena, const mon_paint *paint, const mon_pose *pose)
{
    const mon_pose *rest = &paint->poses->rest;
    // Arrays that are equal are stored once.
    return pose->triangle_count == rest->triangle_count && pose->uvs == rest->uvs &&
                   pose->materials == rest->materials
               ? paint->rest_details
               : details_of(arena, paint, pose);
}

static void find_uv(const mon_surface_point *point, float uv[2])
{
    const float(*corners)[2] = point->pose->uvs[point->triangle];
    for (int axis = 0; axis < 2; axis++)
        uv[axis] = corners[0][axis] + point->weights[1] * (corners[1][axis] - corners[0][axis]) +
                   point->weights[2] * (corners[2][axis] - corners[0][axis]);
}

static uint8_t tinted(uint8_t channel, const float weights[3], uint8_t a, uint8_t b, uint8_t c)
{
    float tint = weights[0] * (float)a + weights[1] * (float)b + weights[2] * (float)c;
    return (uint8_t)MON_MIN(MON_MAX((float)channel * tint / 255 + 0.5F, 0), 255);
}

static mon_rgba color_at(const mon_paint *paint, const mon_surface_point *point)
{
    int number = point->pose->materials[point->triangle];
    const mon_model_material *material = &paint->poses->materials[number];
    mon_rgba color = material->color;
    if (paint->mipmaps[number]) {
        float uv[2];
        find_uv(point, uv);
        color = mon_mipmap_color(paint->mipmaps[number], point->detail, uv);
    }
    if (!material->has_vertex_colors)
        return color;
    const mon_pose *pose = point->pose;
    const mon_rgba *at = pose->colors == paint->poses->rest.colors &&
                                 pose->triangle_count == paint->poses->rest.triangle_count
                             ? paint->rest_colors + 3 * point->triangle
                             : pose->colors[point->triangle];
    return (mon_rgba){tinted(color.r, point->weights, at[0].r, at[1].r, at[2].r),
                      tinted(color.g, point->weights, at[0].g, at[1].g, at[2].g),
                      tinted(color.b, point->weights, at[0].b, at[1].b, at[2].b), 255};
}

int mon_paint_ramp_at(const mon_paint *paint, const mon_surface_point *point)
{
    return (int)paint->poses->material_count +
           paint->swatches->of_bin[mon_color_bin_of(color_at(paint, point))];
}

bool mon_paint_is_clear_at(const mon_paint *paint, const mon_surface_point *point)
{
    float uv[2];
    find_uv(point, uv);
    return mon_mipmap_is_clear(paint->mipmaps[point->pose->materials[point->triangle]],
                               point->detail, uv);
}

mon_rgba mon_paint_glow_at(const mon_paint *paint, const mon_surface_point *point)
{
    int number = point->pose->materials[point->triangle];
    if (!paint->glows[number])
        return paint->poses->materials[number].glow;
    float uv[2];
    find_uv(point, uv);
    return mon_mipmap_color(paint->glows[number], point->detail, uv);
}

void mon_paint_add_glows(mon_arena *arena, mon_paint *paint)
{
    paint->glows = MON_NEW(arena, const mon_mipmap *, paint->poses->material_count);
    for (size_t i = 0; i < paint->poses->material_count; i++) {
        const mon_model_material *material = &paint->poses->materials[i];
        if (material->glow_texture.texels &&
            mon_size_equal(material->glow_texture.size, material->texture.size))
            paint->glows[i] = mon_mipmap_make(arena, material->glow_texture);
    }
}

static void count_triangle(const mon_paint *paint, size_t triangle, mon_color_bin *bins)
{
    const mon_pose *rest = &paint->poses->rest;
    float area = area_px2(paint, rest, triangle);
    area = area > 0 && area < INFINITY ? area : SHRUNK_AREA_PX2;
    int side = 1 + (int)MON_MIN(POINTS_PER_PX * sqrtf(2 * area), MOST_POINTS_IN_ROW);
    mon_surface_point point = {rest, triangle, paint->rest_details[triangle], {0}};
    for (int row = 0; row < side; row++) {
        for (int column = 0; row + column < side; column++) {
            point.weights[1] = ((float)column + 1.0F / 3) / (float)side;
            point.weights[2] = ((float)row + 1.0F / 3) / (float)side;
            point.weights[0] = 1 - point.weights[1] - point.weights[2];
            if (paint->mipmaps[rest->materials[triangle]] && mon_paint_is_clear_at(paint, &point))
                continue;
            mon_rgba color = color_at(paint, &point);
            mon_color_bin_add(&bins[mon_color_bin_of(color)], color,
                              2.0 * area / (side * (side + 1)));
        }
    }
}

static const mon_swatches *choose_swatches(mon_arena *arena, const mon_paint *paint)
{
    const mon_poses *poses = paint->poses;
    mon_color_bin *bins = mon_alloc(MON_COLOR_BINS, sizeof *bins);
    for (size_t i = 0; i < poses->rest.triangle_count; i++)
        if (!mon_material_is_plain(&poses->materials[poses->rest.materials[i]]))
            count_triangle(paint, i, bins);
    mon_swatches *swatches = MON_NEW(arena, mon_swatches, 1);
    mon_swatches_choose(bins, swatches);
    free(bins);
    return swatches;
}

// Materials often share a texture.
static const mon_mipmap *mipmap_for(mon_arena *arena, const mon_paint *paint, size_t material)
{
    mon_texture texture = paint->poses->materials[material].texture;
    for (size_t i = 0; i < material; i++) {
        const mon_texture *other = &paint->poses->materials[i].texture;
        if (other->texels == texture.texels && mon_size_equal(other->size, texture.size) &&
            other->repeats == texture.repeats && other->cutoff == texture.cutoff)
            return paint->mipmaps[i];
    }
    return texture.texels ? mon_mipmap_make(arena, texture) : NULL;
}

mon_paint mon_paint_make(mon_arena *arena, const mon_poses *poses, double px_per_unit)
{
    size_t count = poses->material_count;
    mon_paint paint = {.poses = poses,
                       .px_per_unit = (float)px_per_unit,
                       .mipmaps = MON_NEW(arena, const mon_mipmap *, count),
                       .ramps = MON_NEW(arena, mon_ramp, count + MON_MAX_SWATCHES)};
    bool is_plain = true;
    for (size_t i = 0; i < count; i++) {
        const mon_model_material *material = &poses->materials[i];
        paint.mipmaps[i] = mipmap_for(arena, &paint, i);
        paint.ramps[i] = mon_ramp_of_color(material->color);
        for (int shade = 0; material->has_shades && shade < MON_SHADE_COUNT; shade++)
            paint.ramps[i].shades[shade] = material->shades[shade];
        is_plain &= mon_material_is_plain(material);
    }
    paint.rest_details = details_of(arena, &paint, &poses->rest);
    float *areas = MON_NEW(arena, float, poses->rest.triangle_count);
    for (size_t i = 0; i < poses->rest.triangle_count; i++)
        areas[i] = area_px2(&paint, &poses->rest, i);
    paint.rest_colors = mon_smooth_vertex_colors(arena, poses, areas, paint.px_per_unit);
    paint.swatches = is_plain ? NULL : choose_swatches(arena, &paint);
    for (int i = 0; paint.swatches && i < paint.swatches->count; i++) {
        mon_ramp *ramp = &paint.ramps[count + (size_t)i];
        *ramp = mon_ramp_of_color(paint.swatches->colors[i]);
        ramp->is_swatch = true;
        ramp->weight = paint.swatches->shares[i] < DETAIL_SHARE ? DETAIL_WEIGHT : 1;
    }
    return paint;
}
