#include "render/shading.h"

#include "render/raster/mipmap.h"

// Under half, so that a claw narrower than a pixel still shows.
#define OPAQUE_FROM_SAMPLES 6
// A lone pixel of a swatch is a speckle if the colour around it is this near to its own.
#define SPECKLE_DISTANCE 60

static const float shade_splits[MON_SHADE_COUNT - 1] = {0.55F, 0.75F, 0.93F};
static const mon_point sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
static const mon_rgba outline_color = {20, 14, 24, 255};

static uint8_t to_byte(float value)
{
    return (uint8_t)(MON_MIN(value, 255) + 0.5F);
}

mon_ramp mon_ramp_of_color(mon_rgba color)
{
    static const struct {
        float gain;
        float lift[3];
    } steps[MON_SHADE_COUNT] = {
        {0.42F, {6, 2, 20}}, {0.70F, {3, 0, 11}}, {1, {0, 0, 0}}, {1.10F, {30, 28, 14}}};
    mon_ramp ramp = {.weight = 1};
    for (int i = 0; i < MON_SHADE_COUNT; i++)
        ramp.shades[i] =
            (mon_rgba){to_byte((float)color.r * steps[i].gain + steps[i].lift[0]),
                       to_byte((float)color.g * steps[i].gain + steps[i].lift[1]),
                       to_byte((float)color.b * steps[i].gain + steps[i].lift[2]), 255};
    return ramp;
}

mon_surface mon_vote(const mon_sample *samples, int count)
{
    mon_surface winner = {0};
    float most = 0;
    unsigned counted = 0;
    for (int i = 0; i < count && count >= OPAQUE_FROM_SAMPLES; i++) {
        if (counted >> i & 1)
            continue;
        mon_sample sum = {{samples[i].surface.ramp, 0, 0}, 0};
        float votes = 0;
        for (int k = i; k < count; k++) {
            if (samples[k].surface.ramp != sum.surface.ramp)
                continue;
            counted |= 1U << k;
            votes++;
            sum.weight += samples[k].weight;
            sum.surface.light += samples[k].surface.light;
            sum.surface.depth_px += samples[k].surface.depth_px;
        }
        if (sum.weight * sum.surface.ramp->weight > most) {
            most = sum.weight * sum.surface.ramp->weight;
            winner = (mon_surface){sum.surface.ramp, sum.surface.light / votes,
                                   sum.surface.depth_px / votes};
        }
    }
    return winner;
}

static bool is_inside(mon_rect cell, int x, int y)
{
    return x >= 0 && y >= 0 && x < cell.width && y < cell.height;
}

// A line of shadow along the far side of a step separates an arm from the chest behind it.
static bool is_behind_step(const mon_surface *surfaces, mon_rect cell, int x, int y, float step_px)
{
    const mon_surface *here = &surfaces[y * cell.width + x];
    for (size_t i = 0; i < MON_COUNT_OF(sides); i++) {
        if (!is_inside(cell, x + sides[i].x, y + sides[i].y))
            continue;
        const mon_surface *beside = &here[sides[i].y * cell.width + sides[i].x];
        if (beside->ramp && here->depth_px - beside->depth_px > step_px)
            return true;
    }
    return false;
}

static mon_rgba shade(const mon_surface *here, bool behind_step)
{
    int level = 0;
    while (level < MON_SHADE_COUNT - 1 && here->light >= shade_splits[level])
        level++;
    return here->ramp->shades[MON_MAX(0, level - behind_step)];
}

// A pixel that touches no other of its colour takes the commonest similar colour around it. A pixel
// that stands out, such as an eye, has no similar neighbour and is kept.
static mon_rgba without_speckle(const mon_image *shaded, int x, int y)
{
    mon_rgba own = *mon_image_at(shaded, x, y), near[8];
    int count = 0;
    for (int row = MON_MAX(y - 1, 0); row <= MON_MIN(y + 1, shaded->height - 1); row++) {
        for (int column = MON_MAX(x - 1, 0); column <= MON_MIN(x + 1, shaded->width - 1);
             column++) {
            mon_rgba other = *mon_image_at(shaded, column, row);
            int distance = mon_color_distance2(own, other);
            if (!other.a || (row == y && column == x))
                continue;
            if (!distance)
                return own;
            if (distance < SPECKLE_DISTANCE * SPECKLE_DISTANCE)
                near[count++] = other;
        }
    }
    mon_rgba best = own;
    int most = 1;
    for (int i = 0; i < count; i++) {
        int alike = 0;
        for (int k = i; k < count; k++)
            alike += !mon_color_distance2(near[i], near[k]);
        best = alike > most ? near[i] : best;
        most = MON_MAX(most, alike);
    }
    return best;
}

void mon_shade_toon(mon_image *to, mon_rect cell, const mon_surface *surfaces, float step_px)
{
    mon_image shaded = mon_image_new((mon_size){cell.width, cell.height});
    for (int i = 0; i < cell.width * cell.height; i++)
        if (surfaces[i].ramp)
            shaded.pixels[i] = shade(&surfaces[i], is_behind_step(surfaces, cell, i % cell.width,
                                                                  i / cell.width, step_px));
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < cell.width; x++) {
            const mon_ramp *ramp = surfaces[y * cell.width + x].ramp;
            *mon_image_at(to, cell.x + x, cell.y + y) = ramp && ramp->is_swatch
                                                            ? without_speckle(&shaded, x, y)
                                                            : *mon_image_at(&shaded, x, y);
        }
    }
    mon_image_free(&shaded);
}

// Weighting by alpha keeps the colour of blank samples out.
static mon_rgba average(const mon_rgba samples[MON_SAMPLES])
{
    int r = 0;
    int g = 0;
    int b = 0;
    int a = 0;
    for (int i = 0; i < MON_SAMPLES; i++) {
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

void mon_reduce_lit(mon_image *to, mon_rect cell, const mon_image *from)
{
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < cell.width; x++) {
            mon_rgba samples[MON_SAMPLES];
            for (int i = 0; i < MON_SAMPLES; i++)
                samples[i] = *mon_image_at(from, x * MON_SUPERSAMPLE + i % MON_SUPERSAMPLE,
                                           y * MON_SUPERSAMPLE + i / MON_SUPERSAMPLE);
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
