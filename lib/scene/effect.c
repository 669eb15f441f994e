#include "scene/effect.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "compositor/pixel.h"
#include "compositor/projection.h"
#include "scene/blur.h"
#include "scene/element_json.h"

static size_t area_of(const mon_effect_canvas *canvas)
{
    return (size_t)canvas->width * (size_t)canvas->height;
}

// A channel above its alpha would shine through whatever is drawn behind it.
static uint8_t held_to(uint8_t alpha, float value)
{
    if (value >= (float)alpha)
        return alpha;
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is positive, and lroundf() is a slow call
    return value > 0 ? (uint8_t)(value + 0.5F) : 0;
}

// Each colour channel becomes channel * keep + add.
static mon_premul levelled(mon_premul p, float keep, float add)
{
    return (mon_premul){held_to(p.a, (float)p.r * keep + add),
                        held_to(p.a, (float)p.g * keep + add),
                        held_to(p.a, (float)p.b * keep + add), p.a};
}

static mon_premul tinted(mon_premul p, mon_color color, float amount)
{
    float share = amount * (float)color.a / 255;
    float add = share * (float)p.a / 255;
    return (mon_premul){held_to(p.a, (float)p.r * (1 - share) + (float)color.r * add),
                        held_to(p.a, (float)p.g * (1 - share) + (float)color.g * add),
                        held_to(p.a, (float)p.b * (1 - share) + (float)color.b * add), p.a};
}

static uint8_t between(uint8_t from, uint8_t to, float share)
{
    return held_to(255, (float)from + (float)(to - from) * share);
}

static void run_color(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    mon_premul color = mon_premultiply(mon_transformed_color(&canvas->global, s->color));
    for (size_t i = 0; i < area_of(canvas); i++)
        canvas->pixels[i] = color;
}

static void run_gradient(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    mon_premul from = mon_premultiply(mon_transformed_color(&canvas->global, s->color));
    mon_premul to = mon_premultiply(mon_transformed_color(&canvas->global, s->to));
    // Rounding hides the last bits, in which maths libraries differ.
    double across = round(cos(s->angle_deg * MON_RADIANS_PER_DEGREE) * 1e9);
    double down = round(sin(s->angle_deg * MON_RADIANS_PER_DEGREE) * 1e9);
    // The first and the last pixel have the two colours exactly.
    double length = fmax(1, fabs(across) * (canvas->width - 1) + fabs(down) * (canvas->height - 1));
    mon_premul *p = canvas->pixels;
    for (int y = 0; y < canvas->height; y++) {
        double row = (y - (canvas->height - 1) / 2.0) * down;
        for (int x = 0; x < canvas->width; x++) {
            float t = (float)(0.5 + (row + (x - (canvas->width - 1) / 2.0) * across) / length);
            *p++ = (mon_premul){between(from.r, to.r, t), between(from.g, to.g, t),
                                between(from.b, to.b, t), between(from.a, to.a, t)};
        }
    }
}

// The texel under the centre of a pixel, as for a sprite.
static size_t stretched(int pixel, int pixels, int texels)
{
    return (size_t)((2 * (int64_t)pixel + 1) * texels / (2 * (int64_t)pixels));
}

static void run_image(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    mon_surface image = mon_texture_pixels(s->texture);
    mon_shading shading = mon_shading_of(&canvas->global);
    mon_premul *p = canvas->pixels;
    for (int y = 0; y < canvas->height; y++) {
        const mon_premul *row =
            image.pixels + stretched(y, canvas->height, image.height) * (size_t)image.stride_px;
        for (int x = 0; x < canvas->width; x++)
            *p++ = mon_shade(row[stretched(x, canvas->width, image.width)], shading);
    }
}

// A game may have removed the layer.
static void run_layer(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    (void)s;
    if (canvas->second)
        memcpy(canvas->pixels, canvas->second, area_of(canvas) * sizeof(mon_premul));
    else
        memset(canvas->pixels, 0, area_of(canvas) * sizeof(mon_premul));
}

static void run_tint(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    for (size_t i = 0; i < area_of(canvas); i++)
        canvas->pixels[i] = tinted(canvas->pixels[i], s->color, s->amount);
}

static void run_brightness(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    for (size_t i = 0; i < area_of(canvas); i++)
        canvas->pixels[i] = levelled(canvas->pixels[i], s->amount, 0);
}

static float rec709_grey(mon_premul p)
{
    return 0.2126F * (float)p.r + 0.7152F * (float)p.g + 0.0722F * (float)p.b;
}

static void run_saturate(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    for (size_t i = 0; i < area_of(canvas); i++) {
        mon_premul p = canvas->pixels[i];
        canvas->pixels[i] = levelled(p, s->amount, rec709_grey(p) * (1 - s->amount));
    }
}

static void run_blur(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    mon_fine_pixel *fine = canvas->blur_memory;
    for (size_t i = 0; i < area_of(canvas); i++)
        fine[i] = mon_fine_of(canvas->pixels[i], 1);
    mon_blur(fine, canvas->width, canvas->height, (int)lroundf(s->radius));
    for (size_t i = 0; i < area_of(canvas); i++)
        canvas->pixels[i] = mon_fine_rounded(fine[i]);
}

static void run_overlay(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    uint8_t opacity = mon_byte_of(s->amount);
    for (size_t i = 0; i < area_of(canvas); i++) {
        mon_premul top = mon_faded(canvas->second[i], opacity);
        if (s->blend == MON_BLEND_NORMAL)
            canvas->pixels[i] = mon_over(top, canvas->pixels[i]);
        else
            mon_blend_row(&canvas->pixels[i], &top, 1, s->blend, NULL);
    }
}

static void run_mask(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    for (size_t i = 0; i < area_of(canvas); i++) {
        mon_premul mask = canvas->second[i];
        uint8_t kept = s->by == MON_MASK_BY_ALPHA ? mask.a : held_to(255, rec709_grey(mask));
        canvas->pixels[i] = mon_faded(canvas->pixels[i], (uint8_t)(s->invert ? 255 - kept : kept));
    }
}

// Distances are shares of the way to a corner, so the look is the same at any aspect ratio.
static void run_vignette(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    float full = 1 - (1 - s->softness) * (1 - s->radius);
    mon_premul *p = canvas->pixels;
    for (int y = 0; y < canvas->height; y++) {
        float v = (float)(2 * y + 1) / (float)canvas->height - 1;
        for (int x = 0; x < canvas->width; x++, p++) {
            float u = (float)(2 * x + 1) / (float)canvas->width - 1;
            float t = mon_ramp(sqrtf((u * u + v * v) / 2), s->radius, full);
            *p = tinted(*p, s->color, s->amount * t * t * (3 - 2 * t));
        }
    }
}

// MurmurHash3's finaliser: each bit in changes half of the bits out.
static uint32_t scrambled(uint32_t bits)
{
    bits = (bits ^ bits >> 16) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return bits ^ bits >> 16;
}

// A hash of the seed and the place, so neither the machine nor the view's size changes the noise.
static void run_grain(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    mon_premul *p = canvas->pixels;
    for (int y = 0; y < canvas->height; y++) {
        uint32_t row = scrambled(scrambled((uint32_t)s->seed + 1) + (uint32_t)y);
        for (int x = 0; x < canvas->width; x++, p++) {
            float noise = (float)(scrambled(row + (uint32_t)x) >> 24) / 127.5F - 1;
            *p = levelled(*p, 1, noise * s->amount * (float)p->a);
        }
    }
}

static float brightest(float r, float g, float b)
{
    return fmaxf(r, fmaxf(g, b));
}

// The light takes the least alpha that can hold it, so that it leaves no dark rim on a clear layer.
static mon_premul lit(mon_premul p, float r, float g, float b)
{
    float cover = (float)p.a + brightest(r, g, b) * (1 - (float)p.a / 255);
    r += (float)p.r;
    g += (float)p.g;
    b += (float)p.b;
    return (mon_premul){held_to(255, r), held_to(255, g), held_to(255, b),
                        held_to(255, fmaxf(cover, brightest(r, g, b)))};
}

static void run_glow(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    mon_fine_pixel *light = canvas->blur_memory;
    for (size_t i = 0; i < area_of(canvas); i++) {
        mon_premul p = canvas->pixels[i];
        float level = p.a ? brightest(p.r, p.g, p.b) / (float)p.a : 0;
        light[i] = mon_fine_of(p, mon_ramp(level, s->threshold, 1));
    }
    mon_blur(light, canvas->width, canvas->height, (int)lroundf(s->radius));
    mon_premul color = mon_premultiply(s->color);
    float gain = s->amount / (255 * MON_FINE_STEPS);
    for (size_t i = 0; i < area_of(canvas); i++)
        canvas->pixels[i] = lit(canvas->pixels[i], (float)(light[i].channels[0] * color.r) * gain,
                                (float)(light[i].channels[1] * color.g) * gain,
                                (float)(light[i].channels[2] * color.b) * gain);
}

static int pixel_within(float place, int count)
{
    return (int)fminf(fmaxf(place, 0), (float)count);
}

// A global colour replaces a share of the picture, and so takes that share of the light.
static void run_light(const mon_effect_canvas *canvas, const mon_effect_settings *s)
{
    float gain = s->amount * (float)s->color.a / 255 * canvas->global.opacity;
    float r = (float)s->color.r * canvas->global.keep[0] * gain;
    float g = (float)s->color.g * canvas->global.keep[1] * gain;
    float b = (float)s->color.b * canvas->global.keep[2] * gain;
    int left = pixel_within(s->x - s->radius, canvas->width);
    int right = pixel_within(s->x + s->radius + 1, canvas->width);
    int bottom = pixel_within(s->y + s->radius + 1, canvas->height);
    for (int y = pixel_within(s->y - s->radius, canvas->height); y < bottom; y++) {
        mon_premul *row = canvas->pixels + (size_t)y * (size_t)canvas->width;
        float v = (float)y + 0.5F - s->y;
        for (int x = left; x < right; x++) {
            float u = (float)x + 0.5F - s->x;
            float t = 1 - mon_ramp(sqrtf(u * u + v * v), 0, s->radius);
            float share = t * t * (3 - 2 * t);
            row[x] = lit(row[x], r * share, g * share, b * share);
        }
    }
}

static const char *const mask_names[] = {"alpha", "luminance", NULL};

#define SETTING(key, kind, member) MON_FIELD(key, kind, mon_effect_settings, member)
#define SHARE(key, member) MON_SHARE(key, mon_effect_settings, member)
#define GAIN SETTING("amount", FLOAT, amount), .max = 16
#define REACH SETTING("radius", FLOAT, radius), .max = MON_BLUR_MAX_RADIUS

const mon_effect_kind mon_effect_kinds[MON_EFFECT_KINDS] = {
    [MON_EFFECT_SOURCE] = {.name = "source"},
    [MON_EFFECT_OUTPUT] = {.name = "output", .has_input = true},
    [MON_EFFECT_IMAGE] = {.name = "image",
                          .run = run_image,
                          .properties = {{SETTING("image", TEXT, name), .required = true}}},
    [MON_EFFECT_LAYER] = {.name = "layer",
                          .run = run_layer,
                          .properties = {{SETTING("name", TEXT, name), .required = true}}},
    [MON_EFFECT_MASK] = {.name = "mask",
                         .run = run_mask,
                         .has_input = true,
                         .second_key = "mask",
                         .properties = {{SETTING("by", CHOICE, by), .choices = mask_names},
                                        {SETTING("invert", BOOL, invert)}}},
    {.name = "color",
     .run = run_color,
     .properties = {{SETTING("color", COLOR, color)}},
     .defaults = {.color = {0, 0, 0, 255}}},
    {.name = "gradient",
     .run = run_gradient,
     .properties = {{SETTING("from", COLOR, color)},
                    {SETTING("to", COLOR, to)},
                    {SETTING("angle", FLOAT, angle_deg), .min = -360, .max = 360}},
     .defaults = {.color = {0, 0, 0, 255}, .to = {255, 255, 255, 255}}},
    {.name = "tint",
     .run = run_tint,
     .has_input = true,
     .properties = {{SETTING("color", COLOR, color)}, {SHARE("amount", amount)}},
     .defaults = {.color = {255, 255, 255, 255}, .amount = 0.5F}},
    {.name = "brightness",
     .run = run_brightness,
     .has_input = true,
     .properties = {{GAIN}},
     .defaults = {.amount = 1}},
    {.name = "saturate",
     .run = run_saturate,
     .has_input = true,
     .properties = {{GAIN}},
     .defaults = {.amount = 1}},
    {.name = "blur",
     .run = run_blur,
     .has_input = true,
     .blurs = true,
     .properties = {{REACH}},
     .defaults = {.radius = 3}},
    {.name = "overlay",
     .run = run_overlay,
     .has_input = true,
     .second_key = "top",
     .properties = {{SETTING("blend", CHOICE, blend), .choices = mon_blend_names},
                    {SHARE("opacity", amount)}},
     .defaults = {.amount = 1}},
    {.name = "vignette",
     .run = run_vignette,
     .has_input = true,
     .properties = {{SHARE("amount", amount)},
                    {SHARE("radius", radius)},
                    {SHARE("softness", softness)},
                    {SETTING("color", COLOR, color)}},
     .defaults = {.color = {0, 0, 0, 255}, .amount = 0.5F, .radius = 0.5F, .softness = 1}},
    {.name = "grain",
     .run = run_grain,
     .has_input = true,
     .properties = {{SHARE("amount", amount)}, {SETTING("seed", INT, seed), .max = INT_MAX}},
     .defaults = {.amount = 0.05F}},
    {.name = "glow",
     .run = run_glow,
     .has_input = true,
     .blurs = true,
     .properties =
         {{REACH}, {SHARE("threshold", threshold)}, {GAIN}, {SETTING("color", COLOR, color)}},
     .defaults = {.color = {255, 255, 255, 255}, .amount = 1, .radius = 9, .threshold = 0.6F}},
    {.name = "light",
     .run = run_light,
     .has_input = true,
     .properties = {{MON_COORDINATE("x", mon_effect_settings, x)},
                    {MON_COORDINATE("y", mon_effect_settings, y)},
                    {SETTING("radius", FLOAT, radius), .max = MON_FAR},
                    {SETTING("color", COLOR, color)},
                    {GAIN}},
     .defaults = {.color = {255, 255, 255, 255}, .amount = 1, .radius = 64}},
};
