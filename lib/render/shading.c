#include "render/shading.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

enum { SAMPLES = MON_SUPERSAMPLE * MON_SUPERSAMPLE };

// Under half, so that a claw narrower than a pixel still shows.
#define OPAQUE_FROM_SAMPLES 6
// In levels of the blue channel: 0.17 m in the default cell, at the default scale.
#define DEPTH_STEP 9.3F

static const float shade_splits[MON_SHADE_COUNT - 1] = {0.55F, 0.75F, 0.93F};
static const mon_point sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
static const mon_rgba outline_color = {20, 14, 24, 255};

static uint8_t to_byte(float value)
{
    return (uint8_t)lroundf(fminf(fmaxf(value, 0), 255));
}

mon_material mon_material_of_color(mon_rgba color)
{
    static const struct {
        float gain;
        float lift[3];
    } steps[MON_SHADE_COUNT] = {
        {0.42F, {6, 2, 20}}, {0.70F, {3, 0, 11}}, {1, {0, 0, 0}}, {1.10F, {30, 28, 14}}};
    mon_material material = {.weight = 1};
    for (int i = 0; i < MON_SHADE_COUNT; i++)
        material.shades[i] =
            (mon_rgba){to_byte((float)color.r * steps[i].gain + steps[i].lift[0]),
                       to_byte((float)color.g * steps[i].gain + steps[i].lift[1]),
                       to_byte((float)color.b * steps[i].gain + steps[i].lift[2]), 255};
    return material;
}

static void gather(const mon_image *from, mon_point at, int x, int y, mon_rgba samples[SAMPLES])
{
    for (int i = 0; i < SAMPLES; i++)
        samples[i] = *mon_image_at(from, at.x + x * MON_SUPERSAMPLE + i % MON_SUPERSAMPLE,
                                   at.y + y * MON_SUPERSAMPLE + i / MON_SUPERSAMPLE);
}

typedef struct {
    const mon_material *material; // NULL where the pixel is blank
    float light;                  // from 0 to 1
    float depth;
} surface;

static surface vote(const mon_rgba samples[SAMPLES], const mon_material *materials)
{
    int covered = 0;
    for (int i = 0; i < SAMPLES; i++)
        covered += samples[i].a >= 128;
    surface winner = {0};
    float most = 0;
    for (int i = 0; i < SAMPLES && covered >= OPAQUE_FROM_SAMPLES; i++) {
        float count = 0;
        surface candidate = {&materials[samples[i].g], 0, 0};
        for (int k = i; k < SAMPLES && samples[i].a >= 128 && candidate.material != winner.material;
             k++) {
            if (samples[k].a >= 128 && samples[k].g == samples[i].g) {
                count++;
                candidate.light += (float)samples[k].r / 255;
                candidate.depth += (float)samples[k].b;
            }
        }
        if (count * candidate.material->weight > most) {
            most = count * candidate.material->weight;
            winner =
                (surface){candidate.material, candidate.light / count, candidate.depth / count};
        }
    }
    return winner;
}

static bool is_inside(mon_rect cell, int x, int y)
{
    return x >= 0 && y >= 0 && x < cell.width && y < cell.height;
}

// A line of shadow along the far side of a step is what parts an arm from the chest behind it.
static bool is_behind_step(const surface *surfaces, mon_rect cell, int x, int y)
{
    const surface *here = &surfaces[y * cell.width + x];
    for (size_t i = 0; i < MON_COUNT_OF(sides); i++) {
        if (!is_inside(cell, x + sides[i].x, y + sides[i].y))
            continue;
        const surface *beside = &here[sides[i].y * cell.width + sides[i].x];
        if (beside->material && here->depth - beside->depth > DEPTH_STEP)
            return true;
    }
    return false;
}

static mon_rgba shade(const surface *here, bool behind_step)
{
    int level = 0;
    while (level < MON_SHADE_COUNT - 1 && here->light >= shade_splits[level])
        level++;
    return here->material->shades[MON_MAX(0, level - behind_step)];
}

void mon_reduce_toon(mon_image *to, mon_rect cell, const mon_image *from, mon_point at,
                     const mon_material materials[MON_MAX_MATERIALS])
{
    surface *surfaces = mon_alloc((size_t)cell.width * (size_t)cell.height, sizeof *surfaces);
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < cell.width; x++) {
            mon_rgba samples[SAMPLES];
            gather(from, at, x, y, samples);
            surfaces[y * cell.width + x] = vote(samples, materials);
        }
    }
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < cell.width; x++) {
            const surface *here = &surfaces[y * cell.width + x];
            *mon_image_at(to, cell.x + x, cell.y + y) =
                here->material ? shade(here, is_behind_step(surfaces, cell, x, y)) : (mon_rgba){0};
        }
    }
    free(surfaces);
}

// Weighting by alpha keeps the colour of blank samples out.
static mon_rgba average(const mon_rgba samples[SAMPLES])
{
    int r = 0;
    int g = 0;
    int b = 0;
    int a = 0;
    for (int i = 0; i < SAMPLES; i++) {
        r += samples[i].r * samples[i].a;
        g += samples[i].g * samples[i].a;
        b += samples[i].b * samples[i].a;
        a += samples[i].a;
    }
    if (a < OPAQUE_FROM_SAMPLES * 255)
        return (mon_rgba){0};
    return (mon_rgba){(uint8_t)((r + a / 2) / a), (uint8_t)((g + a / 2) / a),
                      (uint8_t)((b + a / 2) / a), 255};
}

void mon_reduce_lit(mon_image *to, mon_rect cell, const mon_image *from, mon_point at)
{
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < cell.width; x++) {
            mon_rgba samples[SAMPLES];
            gather(from, at, x, y, samples);
            *mon_image_at(to, cell.x + x, cell.y + y) = average(samples);
        }
    }
}

void mon_outline(mon_image *image, mon_rect cell)
{
    mon_image body = mon_image_new((mon_size){cell.width, cell.height});
    mon_image_copy(&body, (mon_point){0, 0}, image, cell);
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < cell.width; x++) {
            for (size_t i = 0; i < MON_COUNT_OF(sides) && !mon_image_at(&body, x, y)->a; i++) {
                mon_point side = {x + sides[i].x, y + sides[i].y};
                if (is_inside(cell, side.x, side.y) && mon_image_at(&body, side.x, side.y)->a)
                    *mon_image_at(image, cell.x + x, cell.y + y) = outline_color;
            }
        }
    }
    mon_image_free(&body);
}
