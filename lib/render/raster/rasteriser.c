#include "render/raster/rasteriser.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clones.h"

enum {
    STEP_BITS = 4,
    STEPS = 1 << STEP_BITS, // of a snapped coordinate, to a sample
    STEPS_PER_PX = STEPS * MON_SUPERSAMPLE,
    // A large cell is drawn in bands of about this many samples, which stay in the cache.
    BAND_SAMPLES = 1 << 18,
    NO_TRIANGLE = -1,
    LANES = 8,
    // The edges of a triangle that spans no more steps than this can be walked in 32 bits.
    LONGEST_IN_LANES = 1 << 14,
};

// So that each clone of the caller has its own.
#define ALWAYS_INLINE inline __attribute__((always_inline))

// Far outside any cell, and small enough that no product of two differences overflows.
#define FURTHEST_STEPS 1e8F

// Sample i of the cell lies at i * STEPS.
typedef struct {
    int32_t x, y;
    float depth;
} vertex;

struct mon_rasteriser {
    const mon_paint *paint;
    const mon_pose *pose;
    const uint8_t *details;
    bool has_cut_outs;
    mon_size size;
    int band_rows; // in pixels
    vertex *vertices;
    mon_rect area; // in samples: the part of the cell that is being drawn
    // By sample of `area`, with LANES spare columns.
    float *depths;
    int32_t *nearest; // triangle
};

static inline size_t place_of(const mon_rasteriser *r, int x, int y)
{
    return (size_t)(y - r->area.y) * (size_t)(r->area.width + LANES) + (size_t)(x - r->area.x);
}

mon_rasteriser *mon_rasteriser_new(mon_arena *arena, const mon_paint *paint, const mon_pose *pose,
                                   mon_size size)
{
    int row_samples = (size.width * MON_SUPERSAMPLE + LANES) * MON_SUPERSAMPLE;
    int rows = MON_MIN(MON_MAX(BAND_SAMPLES / row_samples, 1), size.height);
    size_t samples = (size_t)rows * (size_t)row_samples;
    mon_rasteriser *r = MON_NEW(arena, mon_rasteriser, 1);
    *r = (mon_rasteriser){.paint = paint,
                          .pose = pose,
                          .details = mon_paint_details(arena, paint, pose),
                          .size = size,
                          .band_rows = rows,
                          .vertices = MON_NEW(arena, vertex, pose->vertex_count),
                          .depths = MON_NEW(arena, float, samples),
                          .nearest = MON_NEW(arena, int32_t, samples)};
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
    bool owns_samples = (dy < 0) | ((dy == 0) & (dx > 0));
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

// A triangle, ready to be walked over the samples of its box.
typedef struct {
    int32_t number;
    int left, top, right, bottom;
    edge sides[3]; // each is opposite a corner, and gives its weight
    float depth, to_second, to_third;
} walk;

// It defines the result.
static void walk_by_sample(mon_rasteriser *r, walk t, bool cuts)
{
    for (int y = t.top; y <= t.bottom; y++) {
        for (int x = t.left; x <= t.right; x++) {
            int64_t at[3];
            for (int i = 0; i < 3; i++)
                at[i] = t.sides[i].value + (x - t.left) * t.sides[i].by_x +
                        (y - t.top) * t.sides[i].by_y;
            if ((at[0] | at[1] | at[2]) < 0)
                continue;
            float depth = t.depth + (float)at[1] * t.to_second + (float)at[2] * t.to_third;
            size_t place = place_of(r, x, y);
            if (depth < r->depths[place] && !(cuts && is_cut_out(r, t.number, x, y))) {
                r->depths[place] = depth;
                r->nearest[place] = t.number;
            }
        }
    }
}

typedef int32_t int_lanes __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef float float_lanes __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

// Most triangles cover a few samples, where a branch for each would be mispredicted half the time.
// Lanes past the box lie outside the triangle, or in the spare columns.
static ALWAYS_INLINE void walk_by_lanes(const mon_rasteriser *r, const walk *t)
{
    const int_lanes lanes = {0, 1, 2, 3, 4, 5, 6, 7};
    ptrdiff_t stride = r->area.width + LANES;
    for (int x = t->left; x <= t->right; x += LANES) {
        int_lanes across = lanes + (x - t->left);
        int_lanes u = (int32_t)t->sides[0].value + across * (int32_t)t->sides[0].by_x;
        int_lanes v = (int32_t)t->sides[1].value + across * (int32_t)t->sides[1].by_x;
        int_lanes w = (int32_t)t->sides[2].value + across * (int32_t)t->sides[2].by_x;
        float *depths = r->depths + place_of(r, x, t->top);
        int32_t *nearest = r->nearest + place_of(r, x, t->top);
        for (int y = t->top; y <= t->bottom; y++, depths += stride, nearest += stride) {
            float_lanes old = *(float_lanes *)depths;
            float_lanes depth = t->depth + __builtin_convertvector(v, float_lanes) * t->to_second +
                                __builtin_convertvector(w, float_lanes) * t->to_third;
            int_lanes wins = (depth < old) & ~((u | v | w) >> 31);
            *(int_lanes *)depths = ((int_lanes)depth & wins) | ((int_lanes)old & ~wins);
            *(int_lanes *)nearest = (t->number & wins) | (*(int_lanes *)nearest & ~wins);
            u += (int32_t)t->sides[0].by_y;
            v += (int32_t)t->sides[1].by_y;
            w += (int32_t)t->sides[2].by_y;
        }
    }
}

static ALWAYS_INLINE void draw_triangle(mon_rasteriser *r, int32_t triangle)
{
    const int32_t *corners = r->pose->triangles[triangle];
    const vertex *a = &r->vertices[corners[0]], *b = &r->vertices[corners[1]],
                 *c = &r->vertices[corners[2]];
    mon_point low = {MON_MIN(a->x, MON_MIN(b->x, c->x)), MON_MIN(a->y, MON_MIN(b->y, c->y))};
    mon_point high = {MON_MAX(a->x, MON_MAX(b->x, c->x)), MON_MAX(a->y, MON_MAX(b->y, c->y))};
    mon_rect area = r->area;
    int left = MON_MAX(first_sample(low.x), area.x);
    int top = MON_MAX(first_sample(low.y), area.y);
    int right = MON_MIN(last_sample(high.x), area.x + area.width - 1);
    int bottom = MON_MIN(last_sample(high.y), area.y + area.height - 1);
    int64_t size = edge_at(a, b, c->x, c->y);
    if ((top > bottom) | (left > right) | !size)
        return;
    const vertex *second = &r->vertices[corners[1 + (size < 0)]];
    const vertex *third = &r->vertices[corners[2 - (size < 0)]];
    float inverse = 1 / fabsf((float)size);
    walk t = {triangle,
              left,
              top,
              right,
              bottom,
              {edge_from(second, third, left, top), edge_from(third, a, left, top),
               edge_from(a, second, left, top)},
              a->depth,
              (second->depth - a->depth) * inverse,
              (third->depth - a->depth) * inverse};
    bool cuts = r->has_cut_outs &&
                r->paint->poses->materials[r->pose->materials[triangle]].texture.cutoff > 0;
    if (cuts || MON_MAX(high.x - low.x, high.y - low.y) > LONGEST_IN_LANES)
        walk_by_sample(r, t, cuts);
    else
        walk_by_lanes(r, &t);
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

static ALWAYS_INLINE mon_sample sample_at(const mon_rasteriser *r, const mon_projection *view,
                                          int x, int y)
{
    size_t place = place_of(r, x, y);
    mon_surface_point point;
    bool is_front = locate(r, r->nearest[place], x, y, &point);
    int number = r->pose->materials[point.triangle];
    const mon_model_material *material = &r->paint->poses->materials[number];
    const mon_ramp *ramp =
        &r->paint->ramps[mon_material_is_plain(material) ? number
                                                         : mon_paint_ramp_at(r->paint, &point)];
    return (mon_sample){{ramp, light_at(view, &point, is_front), r->depths[place]},
                        material->weight};
}

static ALWAYS_INLINE mon_surface surface_at(const mon_rasteriser *r, const mon_projection *view,
                                            int column, int row)
{
    mon_point corner = {column * MON_SUPERSAMPLE, row * MON_SUPERSAMPLE};
    unsigned covered = 0;
    for (int y = 0; y < MON_SUPERSAMPLE; y++) {
        const int32_t *nearest = r->nearest + place_of(r, corner.x, corner.y + y);
        for (int x = 0; x < MON_SUPERSAMPLE; x++)
            covered |= (unsigned)(nearest[x] != NO_TRIANGLE) << (y * MON_SUPERSAMPLE + x);
    }
    if (!covered)
        return (mon_surface){0};
    mon_sample samples[MON_SAMPLES];
    int count = 0;
    for (; covered; covered &= covered - 1) {
        int i = __builtin_ctz(covered);
        samples[count++] =
            sample_at(r, view, corner.x + i % MON_SUPERSAMPLE, corner.y + i / MON_SUPERSAMPLE);
    }
    return mon_vote(samples, count);
}

static void add_normal(const mon_projection *view, const mon_surface_point *point, bool is_front,
                       float sum[3])
{
    const int8_t(*corners)[3] = point->pose->normals[point->triangle];
    for (int i = 0; i < 3; i++) {
        float along = 0;
        for (int corner = 0; corner < 3; corner++)
            along += point->weights[corner] * (float)corners[corner][i];
        along *= is_front ? 1 : -1;
        sum[0] += along * view->axes[MON_AXIS_RIGHT][i];
        sum[1] -= along * view->axes[MON_AXIS_DOWN][i];
        sum[2] -= along * view->axes[MON_AXIS_AWAY][i];
    }
}

// Of the samples that won the pixel's vote. The one that is nearest its centre gives the material.
static mon_surface_facts facts_at(const mon_rasteriser *r, const mon_projection *view,
                                  const mon_ramp *winner, int column, int row)
{
    mon_surface_facts facts = {0};
    int least_distance = INT32_MAX;
    for (int i = 0; i < MON_SAMPLES; i++) {
        mon_point in = {i % MON_SUPERSAMPLE, i / MON_SUPERSAMPLE};
        int x = column * MON_SUPERSAMPLE + in.x, y = row * MON_SUPERSAMPLE + in.y;
        int32_t triangle = r->nearest[place_of(r, x, y)];
        if (triangle == NO_TRIANGLE || sample_at(r, view, x, y).surface.ramp != winner)
            continue;
        mon_surface_point point;
        add_normal(view, &point, locate(r, triangle, x, y, &point), facts.normal);
        int distance = abs(2 * in.x + 1 - MON_SUPERSAMPLE) + abs(2 * in.y + 1 - MON_SUPERSAMPLE);
        if (distance < least_distance) {
            least_distance = distance;
            facts.material = r->pose->materials[triangle];
            facts.glow = mon_paint_glow_at(r->paint, &point);
            facts.glow.a = UINT8_MAX;
        }
    }
    float *n = facts.normal;
    n[2] = MON_MAX(n[2], 0); // smooth shading turns some a little away
    float length = sqrtf(n[0] * n[0] + n[1] * n[1] + n[2] * n[2]);
    for (int i = 0; length > 0 && i < 3; i++)
        n[i] /= length;
    return facts;
}

static void find_facts(const mon_rasteriser *r, const mon_projection *view, mon_rect band,
                       const mon_surface *surfaces, mon_surface_facts *facts)
{
    for (int y = band.y; y < band.y + band.height; y++) {
        for (int x = band.x; x < band.x + band.width; x++) {
            int place = y * r->size.width + x;
            if (surfaces[place].ramp)
                facts[place] = facts_at(r, view, surfaces[place].ramp, x, y);
        }
    }
}

// `band` is in pixels.
MON_CLONED static void draw_band(mon_rasteriser *r, const mon_projection *view, mon_rect band,
                                 mon_surface *surfaces)
{
    r->area = (mon_rect){band.x * MON_SUPERSAMPLE, band.y * MON_SUPERSAMPLE,
                         band.width * MON_SUPERSAMPLE, band.height * MON_SUPERSAMPLE};
    size_t count = (size_t)(r->area.width + LANES) * (size_t)r->area.height;
    for (size_t i = 0; i < count; i++)
        r->depths[i] = INFINITY;
    memset(r->nearest, NO_TRIANGLE, count * sizeof *r->nearest);
    for (size_t triangle = 0; triangle < r->pose->triangle_count; triangle++)
        draw_triangle(r, (int32_t)triangle);
    for (int y = band.y; y < band.y + band.height; y++)
        for (int x = band.x; x < band.x + band.width; x++)
            surfaces[y * r->size.width + x] = surface_at(r, view, x, y);
}

void mon_rasterise(mon_rasteriser *r, const mon_projection *view, mon_point pivot,
                   mon_surface *surfaces, mon_surface_facts *facts)
{
    memset(surfaces, 0, (size_t)r->size.width * (size_t)r->size.height * sizeof *surfaces);
    mon_rect box = project(r, *view, pivot);
    for (int y = box.y; box.width > 0 && y < box.y + box.height; y += r->band_rows) {
        mon_rect band = {box.x, y, box.width, MON_MIN(r->band_rows, box.y + box.height - y)};
        draw_band(r, view, band, surfaces);
        if (facts)
            find_facts(r, view, band, surfaces, facts);
    }
}
