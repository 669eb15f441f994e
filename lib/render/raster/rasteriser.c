#include "render/raster/rasteriser.h"

#include <math.h>
#include <string.h>

#include "base/clones.h"

enum {
    STEP_BITS = 4,
    STEPS = 1 << STEP_BITS, // of a snapped coordinate, to a sample
    STEPS_PER_PX = STEPS * MON_SUPERSAMPLE,
    // A large cell is drawn in bands of about this many samples, which stay in the cache.
    BAND_SAMPLES = 1 << 18,
    NO_TRIANGLE = -1,
};

// Far outside any cell, and small enough that no product of two differences overflows.
#define FURTHEST_STEPS 1e8F

// Sample i of the cell lies at i * STEPS.
typedef struct {
    int32_t x, y;
    float depth;
} vertex;

typedef struct {
    float depth;
    int32_t triangle;
} hit;

struct mon_rasteriser {
    const mon_paint *paint;
    const mon_pose *pose;
    const uint8_t *details;
    bool has_cut_outs;
    mon_size size;
    int band_rows; // in pixels
    vertex *vertices;
    hit *hits;
    mon_rect area; // in samples: the part of the cell that `hits` covers now
};

mon_rasteriser *mon_rasteriser_new(mon_arena *arena, const mon_paint *paint, const mon_pose *pose,
                                   mon_size size)
{
    int row_samples = size.width * MON_SAMPLES;
    int rows = MON_MIN(MON_MAX(BAND_SAMPLES / row_samples, 1), size.height);
    mon_rasteriser *r = MON_NEW(arena, mon_rasteriser, 1);
    *r = (mon_rasteriser){.paint = paint,
                          .pose = pose,
                          .details = mon_paint_details(arena, paint, pose),
                          .size = size,
                          .band_rows = rows,
                          .vertices = MON_NEW(arena, vertex, pose->vertex_count),
                          .hits = MON_NEW(arena, hit, (size_t)rows * (size_t)row_samples)};
    for (size_t i = 0; i < paint->poses->material_count; i++)
        r->has_cut_outs |= paint->poses->materials[i].texture.cutoff > 0;
    return r;
}

// Halves round away from the pivot, so that left and right are treated alike.
static inline int32_t snap(float px)
{
    float steps = px * STEPS_PER_PX;
    steps = steps > -FURTHEST_STEPS ? steps : -FURTHEST_STEPS;
    steps = steps < FURTHEST_STEPS ? steps : FURTHEST_STEPS;
    return (int32_t)(steps + copysignf(0.5F, steps));
}

// Rounds down, as >> does on every compiler that builds this.
static inline int32_t last_sample(int32_t steps)
{
    return steps >> STEP_BITS;
}

static inline int32_t first_sample(int32_t steps)
{
    return last_sample(steps + STEPS - 1);
}

// Returns the pixels that the pose can touch.
MON_CLONED static mon_rect project(mon_rasteriser *r, mon_projection view, mon_point pivot)
{
    mon_point centre = {pivot.x * STEPS_PER_PX - STEPS / 2, pivot.y * STEPS_PER_PX - STEPS / 2};
    int32_t left = INT32_MAX / 2, top = INT32_MAX / 2, right = 0, bottom = 0;
    const float(*restrict positions)[3] = r->pose->positions;
    vertex *restrict vertices = r->vertices;
    for (size_t i = 0, count = r->pose->vertex_count; i < count; i++) {
        int32_t x = centre.x + snap(mon_projected(&view, MON_AXIS_RIGHT, positions[i]));
        int32_t y = centre.y + snap(mon_projected(&view, MON_AXIS_DOWN, positions[i]));
        vertices[i] = (vertex){x, y, mon_projected(&view, MON_AXIS_AWAY, positions[i])};
        left = MON_MIN(left, x);
        right = MON_MAX(right, x);
        top = MON_MIN(top, y);
        bottom = MON_MAX(bottom, y);
    }
    mon_point from = {MON_MAX(left, 0) / STEPS_PER_PX, MON_MAX(top, 0) / STEPS_PER_PX};
    return (mon_rect){from.x, from.y, MON_MIN(right / STEPS_PER_PX + 1, r->size.width) - from.x,
                      MON_MIN(bottom / STEPS_PER_PX + 1, r->size.height) - from.y};
}

// Twice the area of a, b and the point; positive if they go clockwise on the screen.
static inline int64_t edge_at(const vertex *a, const vertex *b, int32_t x, int32_t y)
{
    return (int64_t)(b->x - a->x) * (y - a->y) - (int64_t)(b->y - a->y) * (x - a->x);
}

typedef struct {
    int64_t value; // at the first sample of a row; the sample is inside if it is not negative
    int64_t by_x, by_y;
} edge;

// A sample that lies on an edge belongs to the triangle that is below it or to its right.
static inline edge edge_from(const vertex *a, const vertex *b, int x, int y)
{
    int32_t dx = b->x - a->x, dy = b->y - a->y;
    bool owns_samples = dy < 0 || (dy == 0 && dx > 0);
    return (edge){edge_at(a, b, x * STEPS, y * STEPS) - !owns_samples, -(int64_t)dy * STEPS,
                  (int64_t)dx * STEPS};
}

// Returns whether the triangle shows its front.
static inline bool locate(const mon_rasteriser *r, int32_t triangle, int x, int y,
                          mon_surface_point *point)
{
    const int32_t *corners = r->pose->triangles[triangle];
    const vertex *a = &r->vertices[corners[0]], *b = &r->vertices[corners[1]],
                 *c = &r->vertices[corners[2]];
    float area = (float)edge_at(a, b, c->x, c->y);
    float of_b = (float)edge_at(c, a, x * STEPS, y * STEPS) / area;
    float of_c = (float)edge_at(a, b, x * STEPS, y * STEPS) / area;
    *point = (mon_surface_point){
        r->pose, (size_t)triangle, r->details[triangle], {1 - of_b - of_c, of_b, of_c}};
    return area < 0;
}

static bool is_cut_out(const mon_rasteriser *r, int32_t triangle, int x, int y)
{
    mon_surface_point point;
    locate(r, triangle, x, y, &point);
    return mon_paint_is_clear_at(r->paint, &point);
}

static inline void draw_triangle(mon_rasteriser *r, int32_t triangle)
{
    const int32_t *corners = r->pose->triangles[triangle];
    const vertex *a = &r->vertices[corners[0]], *b = &r->vertices[corners[1]],
                 *c = &r->vertices[corners[2]];
    mon_rect area = r->area;
    int top = MON_MAX(first_sample(MON_MIN(a->y, MON_MIN(b->y, c->y))), area.y);
    int bottom = MON_MIN(last_sample(MON_MAX(a->y, MON_MAX(b->y, c->y))), area.y + area.height - 1);
    int left = MON_MAX(first_sample(MON_MIN(a->x, MON_MIN(b->x, c->x))), area.x);
    int right = MON_MIN(last_sample(MON_MAX(a->x, MON_MAX(b->x, c->x))), area.x + area.width - 1);
    int64_t size = edge_at(a, b, c->x, c->y);
    if (top > bottom || left > right || !size)
        return;
    const vertex *second = size > 0 ? b : c, *third = size > 0 ? c : b;
    edge first_side = edge_from(second, third, left, top),
         second_side = edge_from(third, a, left, top), third_side = edge_from(a, second, left, top);
    float inverse = 1 / fabsf((float)size);
    float to_second = (second->depth - a->depth) * inverse;
    float to_third = (third->depth - a->depth) * inverse;
    bool cuts = r->has_cut_outs &&
                r->paint->poses->materials[r->pose->materials[triangle]].texture.cutoff > 0;
    hit *row = r->hits + (size_t)(top - area.y) * (size_t)area.width;
    for (int y = top; y <= bottom; y++, row += area.width) {
        int64_t u = first_side.value, v = second_side.value, w = third_side.value;
        for (int x = left; x <= right; x++) {
            if ((u | v | w) >= 0) {
                float depth = a->depth + (float)v * to_second + (float)w * to_third;
                if (depth < row[x - area.x].depth && !(cuts && is_cut_out(r, triangle, x, y)))
                    row[x - area.x] = (hit){depth, triangle};
            }
            u += first_side.by_x;
            v += second_side.by_x;
            w += third_side.by_x;
        }
        first_side.value += first_side.by_y;
        second_side.value += second_side.by_y;
        third_side.value += third_side.by_y;
    }
}

// Half-Lambert: 1 where the surface faces the light, and 0 where it faces away.
static inline float light_at(const mon_projection *view, const mon_surface_point *point,
                             bool is_front)
{
    const int8_t(*corners)[3] = point->pose->normals[point->triangle];
    float toward = 0, squares = 0;
    for (int i = 0; i < 3; i++) {
        float along = point->weights[0] * (float)corners[0][i] +
                      point->weights[1] * (float)corners[1][i] +
                      point->weights[2] * (float)corners[2][i];
        toward += along * view->light[i];
        squares += along * along;
    }
    return 0.5F + (is_front ? 0.5F : -0.5F) * toward / sqrtf(MON_MAX(squares, 1));
}

static inline mon_sample sample_at(const mon_rasteriser *r, const mon_projection *view, hit found,
                                   int x, int y)
{
    mon_surface_point point;
    bool is_front = locate(r, found.triangle, x, y, &point);
    int number = r->pose->materials[found.triangle];
    const mon_model_material *material = &r->paint->poses->materials[number];
    const mon_ramp *ramp =
        &r->paint->ramps[mon_material_is_plain(material) ? number
                                                         : mon_paint_ramp_at(r->paint, &point)];
    return (mon_sample){{ramp, light_at(view, &point, is_front), found.depth}, material->weight};
}

static mon_surface surface_at(const mon_rasteriser *r, const mon_projection *view, int column,
                              int row)
{
    mon_sample samples[MON_SAMPLES];
    int count = 0;
    for (int y = row * MON_SUPERSAMPLE; y < (row + 1) * MON_SUPERSAMPLE; y++) {
        const hit *hits = r->hits + (size_t)(y - r->area.y) * (size_t)r->area.width;
        for (int x = column * MON_SUPERSAMPLE; x < (column + 1) * MON_SUPERSAMPLE; x++)
            if (hits[x - r->area.x].triangle != NO_TRIANGLE)
                samples[count++] = sample_at(r, view, hits[x - r->area.x], x, y);
    }
    return mon_vote(samples, count);
}

// `band` is in pixels.
MON_CLONED static void draw_band(mon_rasteriser *r, const mon_projection *view, mon_rect band,
                                 mon_surface *surfaces)
{
    r->area = (mon_rect){band.x * MON_SUPERSAMPLE, band.y * MON_SUPERSAMPLE,
                         band.width * MON_SUPERSAMPLE, band.height * MON_SUPERSAMPLE};
    for (int i = 0, count = r->area.width * r->area.height; i < count; i++)
        r->hits[i] = (hit){INFINITY, NO_TRIANGLE};
    for (size_t triangle = 0; triangle < r->pose->triangle_count; triangle++)
        draw_triangle(r, (int32_t)triangle);
    for (int y = band.y; y < band.y + band.height; y++)
        for (int x = band.x; x < band.x + band.width; x++)
            surfaces[y * r->size.width + x] = surface_at(r, view, x, y);
}

void mon_rasterise(mon_rasteriser *r, const mon_projection *view, mon_point pivot,
                   mon_surface *surfaces)
{
    memset(surfaces, 0, (size_t)r->size.width * (size_t)r->size.height * sizeof *surfaces);
    mon_rect box = project(r, *view, pivot);
    for (int y = box.y; box.width > 0 && y < box.y + box.height; y += r->band_rows)
        draw_band(r, view,
                  (mon_rect){box.x, y, box.width, MON_MIN(r->band_rows, box.y + box.height - y)},
                  surfaces);
}
