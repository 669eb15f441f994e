#include "validate/rules/palette.h"

#include <math.h>

#include "catalog/identity.h"
#include "os/threads.h"
#include "validate/check.h"

enum { SHARE, DISTANCE };

// More or less light scales all three of a colour's Oklab coordinates alike. These factors are an
// eighth of the light, and twice as much.
#define DEEPEST_SHADE 0.5
#define BRIGHTEST_LIGHT 1.26
// Anything darker, about #222222, is an outline or a cavity.
#define OUTLINE_LIGHTNESS 25
// Two strays within this share of `distance` are one colour, and make one finding.
#define SAME_STRAY 0.5

// Scaled so that white has a lightness of 100.
typedef struct {
    double l, a, b;
} oklab;

typedef struct {
    mon_measure measure;
    mon_colour_count commonest; // of the strays
    const mon_swatch *nearest;  // to that
} strays;

static double linear[UINT8_MAX + 1]; // by sRGB level

static void fill_linear(void)
{
    for (int level = 0; level <= UINT8_MAX; level++) {
        double value = level / 255.0;
        linear[level] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    }
}

// The matrices are those of Björn Ottosson's definition.
static oklab to_oklab(mon_rgba colour)
{
    static atomic_bool is_filled;
    mon_once(&is_filled, fill_linear);
    double r = linear[colour.r], g = linear[colour.g], b = linear[colour.b];
    double l = 100 * cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
    double m = 100 * cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
    double s = 100 * cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
    return (oklab){0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
                   1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
                   0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s};
}

static double distance_to_shades(oklab colour, oklab swatch)
{
    double light = fmin(fmax(colour.l / fmax(swatch.l, 1), DEEPEST_SHADE), BRIGHTEST_LIGHT);
    double l = colour.l - light * swatch.l;
    double a = colour.a - light * swatch.a;
    double b = colour.b - light * swatch.b;
    return sqrt(l * l + a * a + b * b);
}

static size_t nearest_of(oklab colour, const oklab *palette, size_t count, double *distance)
{
    size_t nearest = 0;
    *distance = INFINITY;
    for (size_t i = 0; i < count; i++) {
        double to_this = distance_to_shades(colour, palette[i]);
        if (to_this < *distance) {
            *distance = to_this;
            nearest = i;
        }
    }
    return nearest;
}

static oklab *palette_of(mon_arena *arena, const mon_identity *identity)
{
    oklab *palette = MON_NEW(arena, oklab, identity->palette_count);
    for (size_t i = 0; i < identity->palette_count; i++)
        palette[i] = to_oklab(identity->palette[i].colour);
    return palette;
}

// The limit does not depend on the creature's size.
static bool is_stray(const mon_asset *asset, oklab colour, double distance)
{
    return colour.l >= OUTLINE_LIGHTNESS &&
           distance > mon_asset_limit(asset, MON_RULE_PALETTE, DISTANCE, 1);
}

mon_colour_census mon_colours_off_palette(mon_arena *arena, const mon_asset *asset,
                                          const mon_profile *profile)
{
    const mon_identity *identity = asset->species->identity;
    const oklab *palette = palette_of(arena, identity);
    mon_colour_census found = {MON_NEW(arena, mon_colour_count, profile->census.count), 0};
    for (uint32_t i = 0; i < profile->census.count; i++) {
        oklab colour = to_oklab(profile->census.items[i].colour);
        double distance = 0;
        nearest_of(colour, palette, identity->palette_count, &distance);
        if (is_stray(asset, colour, distance))
            found.items[found.count++] = profile->census.items[i];
    }
    return found;
}

static strays find_strays(mon_check *check, const mon_asset *asset, const oklab *palette)
{
    const mon_identity *identity = asset->species->identity;
    const mon_profile *profile = mon_check_profile(check, asset);
    strays found = {.nearest = identity->palette};
    if (!profile)
        return found;
    double all = 0, astray = 0;
    for (uint32_t i = 0; i < profile->census.count; i++) {
        mon_colour_count item = profile->census.items[i];
        oklab colour = to_oklab(item.colour);
        double distance = 0;
        size_t nearest = nearest_of(colour, palette, identity->palette_count, &distance);
        all += item.pixels;
        if (!is_stray(asset, colour, distance))
            continue;
        astray += item.pixels;
        if (item.pixels > found.commonest.pixels)
            found = (strays){.commonest = item, .nearest = &identity->palette[nearest]};
    }
    found.measure = mon_check_measure(check, asset, SHARE, astray / fmax(all, 1));
    return found;
}

// Whether the clip has much the same colour, so that a finding about it speaks for this clip too.
static bool shows_colour(const mon_check *check, const mon_asset *asset, mon_rgba stray)
{
    const mon_colour_census *census = &mon_check_profile(check, asset)->census;
    oklab wanted = to_oklab(stray);
    for (uint32_t i = 0; i < census->count; i++)
        if (distance_to_shades(to_oklab(census->items[i].colour), wanted) <=
            mon_check_limit(check, asset, DISTANCE) * SAME_STRAY)
            return true;
    return false;
}

static void report(mon_check *check, const mon_asset *asset, const strays *found,
                   const mon_asset **also, size_t others)
{
    mon_arena *scratch = check->scratch;
    mon_finding *finding = mon_check_report(
        check, asset,
        "the art strays from the palette, most often with %s; the nearest entry is '%s', %s%s",
        mon_colour_text(scratch, found->commonest.colour),
        mon_text_printable(scratch, found->nearest->name),
        mon_colour_text(scratch, found->nearest->colour),
        others
            ? mon_text_format(scratch, "; the same in %zu more clip%s", others, mon_plural(others))
            : "");
    finding->also = also;
    finding->also_count = others;
    finding->measure = found->measure;
    finding->hint = "repaint it, or add the colour to the species' `identity.palette`";
}

static void check_species(mon_check *check, const mon_species *species)
{
    if (!mon_species_has_palette(species))
        return;
    const oklab *palette = palette_of(check->scratch, species->identity);
    const mon_asset *assets = species->assets;
    strays *clips = MON_NEW(check->scratch, strays, species->asset_count);
    for (size_t i = 0; i < species->asset_count; i++)
        if (mon_check_selected(check, &assets[i]))
            clips[i] = find_strays(check, &assets[i], palette);

    for (size_t i = 0; i < species->asset_count; i++) {
        if (!clips[i].measure.failed)
            continue;
        const mon_asset **also = NULL;
        size_t others = 0;
        for (size_t k = i + 1; k < species->asset_count; k++) {
            if (clips[k].measure.failed &&
                assets[k].rules[check->rule].severity == assets[i].rules[check->rule].severity &&
                shows_colour(check, &assets[k], clips[i].commonest.colour)) {
                clips[k].measure.failed = false;
                *MON_PUSH(&check->findings->arena, also, others) = &assets[k];
            }
        }
        report(check, &assets[i], &clips[i], also, others);
    }
}

const mon_rule mon_rule_palette = {
    .schema =
        {.id = "palette",
         .severity = MON_WARNING,
         .limits = {[SHARE] = {"limit", 0.05, 0, 1, 0}, [DISTANCE] = {"distance", 5, 0, 100, 0}}},
    .gauges = {[SHARE] = {"share of pixels off the palette", "", MON_AT_MOST},
               [DISTANCE] = {"distance from the palette", "", MON_AT_MOST}},
    .summary = "The art uses the colours of its species' palette",
    .measures = "Finds the pixels of a clip that are further than `distance` from every colour in "
                "`identity.palette`. They may be at most `limit` of the silhouette. Distance is "
                "measured in the Oklab colour space, where black to white is 100. Lighter and "
                "darker shades of a palette colour are allowed, and so is a nearly black outline. "
                "A species with no palette is not checked.",
    .matters = "Players tell monsters apart by colour first. Art from another artist, another "
               "export or an image generator drifts, and the monster then changes colour between "
               "clips.",
    .mending = "Repaint the colour that the finding names, or add it to the palette. A shade with "
               "a very different hue needs its own entry.",
    .check_species = check_species,
};
