#include "render/raster/vertex_colors.h"

#include <stdlib.h>

#include "render/raster/mipmap.h"
#include "render/raster/swatches.h"

#define SMALL_PX2 0.25F
// Colours are averaged in cubes of this side.
#define CUBE_PX 1.5F
// A cube that the surface only grazes has too few vertices for a steady mean.
#define LEAST_AREA_PX2 1.0
#define CUBES_ACROSS (1 << 20)

typedef struct {
    uint64_t key; // 0 in an unused place
    mon_color_bin bin;
} cube;

typedef struct {
    cube *cubes;
    size_t mask;
} grid;

// Of the cube that is `steps` from the one with the corner `before` sides short of `centre`.
static uint64_t key_of(const float centre[3], float before, unsigned steps)
{
    uint64_t key = 1;
    for (int axis = 0; axis < 3; axis++) {
        double place = (double)centre[axis] - before + CUBES_ACROSS / 2.0;
        key = key * CUBES_ACROSS + (place > 0 && place < CUBES_ACROSS - 1 ? (uint64_t)place : 0) +
              (steps >> axis & 1);
    }
    return key;
}

// The cube, or the unused place for it.
static cube *find(const grid *all, uint64_t key)
{
    size_t at = (size_t)(key * 0x9E3779B97F4A7C15U >> 32);
    while (all->cubes[at & all->mask].key && all->cubes[at & all->mask].key != key)
        at++;
    return &all->cubes[at & all->mask];
}

// In sides of a cube.
static void find_centre(const mon_pose *pose, size_t triangle, float px_per_unit, float centre[3])
{
    const int32_t *corners = pose->triangles[triangle];
    for (int axis = 0; axis < 3; axis++)
        centre[axis] = (pose->positions[corners[0]][axis] + pose->positions[corners[1]][axis] +
                        pose->positions[corners[2]][axis]) *
                       px_per_unit / (3 * CUBE_PX);
}

static mon_rgba nearest_mean(const grid *all, const float centre[3], mon_rgba own)
{
    mon_rgba best = own;
    int least = INT32_MAX;
    for (unsigned steps = 0; steps < 8; steps++) {
        const cube *near = find(all, key_of(centre, 0.5F, steps));
        if (near->bin.area_px2 < LEAST_AREA_PX2)
            continue;
        mon_rgba mean = mon_color_bin_mean(near->bin);
        best = mon_color_distance2(mean, own) < least ? mean : best;
        least = MON_MIN(least, mon_color_distance2(mean, own));
    }
    return best;
}

static bool is_small(const mon_poses *poses, const float *areas_px2, size_t triangle)
{
    return poses->materials[poses->rest.materials[triangle]].has_vertex_colors &&
           areas_px2[triangle] < SMALL_PX2;
}

const mon_rgba *mon_smooth_vertex_colors(mon_arena *arena, const mon_poses *poses,
                                         const float *areas_px2, float px_per_unit)
{
    const mon_pose *pose = &poses->rest;
    size_t small = 0;
    for (size_t i = 0; i < pose->triangle_count; i++)
        small += is_small(poses, areas_px2, i);
    if (!small)
        return (const mon_rgba *)pose->colors;
    grid all = {.mask = 1};
    while (all.mask < small + small / 2)
        all.mask = 2 * all.mask + 1;
    all.cubes = mon_alloc(all.mask + 1, sizeof *all.cubes);
    float centre[3];
    for (size_t i = 0; i < pose->triangle_count; i++) {
        if (!is_small(poses, areas_px2, i))
            continue;
        find_centre(pose, i, px_per_unit, centre);
        cube *own = find(&all, key_of(centre, 0, 0));
        own->key = key_of(centre, 0, 0);
        for (int corner = 0; corner < 3; corner++)
            mon_color_bin_add(&own->bin, pose->colors[i][corner], areas_px2[i] / 3);
    }
    mon_rgba *colors =
        mon_arena_copy(arena, pose->colors, pose->triangle_count * sizeof *pose->colors);
    for (size_t i = 0; i < pose->triangle_count; i++) {
        if (!is_small(poses, areas_px2, i))
            continue;
        find_centre(pose, i, px_per_unit, centre);
        mon_color_bin own = {0};
        for (int corner = 0; corner < 3; corner++)
            mon_color_bin_add(&own, pose->colors[i][corner], 1);
        colors[3 * i] = colors[3 * i + 1] = colors[3 * i + 2] =
            nearest_mean(&all, centre, mon_color_bin_mean(own));
    }
    free(all.cubes);
    return colors;
}
