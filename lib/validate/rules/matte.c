#include <math.h>

#include "validate/blemish_report.h"

// A creature wears a colour if more than this share of its frames have it outside low patches.
#define WORN_SHARE 0.1
// A patch is momentary if it has this many times the pixels of its colour in the frames beside it.
#define MOMENTARY_RATIO 4
// Background left between the legs may be left under the arms too. So a frame with a low patch is
// taken to wear the colour only if it has this many times as much of it in all.
#define WORN_RATIO 4
// Clips that have a fault in more than this share of their frames got it from one export.
#define WIDESPREAD_SHARE 0.25

static const char *const key_names[MON_KEY_COLOURS] = {"white", "magenta", "green", "cyan", "blue"};

// What one clip has, of a fringe or of patches.
typedef struct {
    mon_measure measure;
    mon_key_colour key;
    mon_blemish_group group; // the worst first
    int frames;
} leftover;

typedef struct {
    bool worn[MON_KEY_COLOURS];
    int clips;
    int clips_with[MON_KEY_COLOURS];
} species_colours;

static int cell_count(const mon_profile *profile)
{
    return profile->directions.count * profile->frames;
}

static bool is_fringed(const mon_check *check, const mon_asset *asset, int cell)
{
    double share = mon_check_profile(check, asset)->blemishes.of_cell[cell].fringe.share;
    return mon_rounded(share) > mon_check_limit(check, asset, MON_MATTE_FRINGE);
}

// A fringe is given the form of a blemish, with its share for a size, so that both are reported
// in one way.
static leftover find_fringe(mon_check *check, const mon_asset *asset)
{
    const mon_profile *profile = mon_check_profile(check, asset);
    leftover found = {0};
    double worst = 0;
    int cells = mon_fringe_is_flash(asset, profile) ? 0 : cell_count(profile);
    for (int cell = 0; cell < cells; cell++) {
        mon_fringe fringe = profile->blemishes.of_cell[cell].fringe;
        worst = fmax(worst, fringe.share);
        if (!is_fringed(check, asset, cell))
            continue;
        mon_blemish *rim = MON_NEW(check->scratch, mon_blemish, 1);
        *rim = (mon_blemish){.cell = cell,
                             .size_px = fringe.share,
                             .key = fringe.key,
                             .parts = &profile->stats[cell].bounds,
                             .part_count = 1};
        *MON_PUSH(check->scratch, found.group.items, found.group.count) = rim;
        found.frames++;
    }
    found.measure = mon_check_measure(check, asset, MON_MATTE_FRINGE, worst);
    return found;
}

// By cell, the pixels of `key` that its low patches do not account for.
static double *worn_pixels(mon_arena *arena, const mon_profile *profile, mon_key_colour key)
{
    double *pixels = MON_NEW(arena, double, (size_t)cell_count(profile));
    for (int cell = 0; cell < cell_count(profile); cell++)
        pixels[cell] = profile->blemishes.of_cell[cell].key_px[key];
    for (size_t i = 0; i < profile->blemishes.count; i++) {
        const mon_blemish *patch = &profile->blemishes.items[i];
        if (patch->key == key &&
            (patch->kind == MON_PATCH_ON_FLOOR || patch->kind == MON_PATCH_LOW))
            pixels[patch->cell] -= patch->size_px * WORN_RATIO;
    }
    return pixels;
}

// It is taken from every clip that has a sheet, whether or not the rule is on for it.
static species_colours species_colours_of(mon_check *check, const mon_species *species)
{
    species_colours all = {0};
    int cells = 0, wearing[MON_KEY_COLOURS] = {0};
    for (size_t i = 0; i < species->asset_count; i++) {
        const mon_profile *profile = &check->evidence->profiles[species->assets[i].index];
        if (profile->state != MON_SHEET_PROFILED)
            continue;
        all.clips++;
        cells += cell_count(profile);
        for (mon_key_colour key = 0; key < MON_KEY_COLOURS; key++) {
            const double *pixels = worn_pixels(check->scratch, profile, key);
            bool has_key = false;
            for (int cell = 0; cell < cell_count(profile); cell++) {
                wearing[key] += pixels[cell] > 0;
                has_key |= profile->blemishes.of_cell[cell].key_px[key] > 0;
            }
            all.clips_with[key] += has_key;
        }
    }
    for (mon_key_colour key = 0; key < MON_KEY_COLOURS; key++)
        all.worn[key] = wearing[key] > WORN_SHARE * cells;
    return all;
}

// Whether the frames before and after lack its colour, and so do the other directions at that
// time, as they would not if it were an effect. A reflected view is no witness.
static bool is_momentary(const mon_profile *profile, const mon_blemish *patch)
{
    mon_spot own = mon_cell_spot(profile, patch->cell);
    for (int cell = 0; cell < cell_count(profile); cell++) {
        mon_spot other = mon_cell_spot(profile, cell);
        bool is_witness = other.direction == own.direction
                              ? other.frame == own.frame - 1 || other.frame == own.frame + 1
                              : other.frame == own.frame &&
                                    other.direction != mon_direction_mirror(own.direction);
        if (is_witness &&
            profile->blemishes.of_cell[cell].key_px[patch->key] > patch->size_px / MOMENTARY_RATIO)
            return false;
    }
    return profile->frames > 1;
}

// Eyes, teeth and bellies are patches too. So the higher a patch is, and the likelier its colour is
// on a creature, the more evidence is needed to call it background.
static bool is_background(const mon_asset *asset, const mon_profile *profile,
                          const mon_blemish *patch, const species_colours *species)
{
    bool is_foreign = !species->worn[patch->key];
    bool is_magenta = patch->key == MON_KEY_MAGENTA;
    // A flash is in one clip only too.
    bool only_here =
        asset->timeline.loop && species->clips > 1 && species->clips_with[patch->key] == 1;
    switch (patch->kind) {
    case MON_PATCH_ON_FLOOR:
        return is_foreign || is_momentary(profile, patch);
    case MON_PATCH_LOW:
        return is_foreign && (is_magenta || only_here || is_momentary(profile, patch));
    case MON_PATCH_HIGH:
        return is_foreign && is_magenta && is_momentary(profile, patch);
    default:
        return false;
    }
}

static leftover find_patches(mon_check *check, const mon_asset *asset,
                             const species_colours *species)
{
    const mon_profile *profile = mon_check_profile(check, asset);
    double limit = mon_check_limit(check, asset, MON_MATTE_PATCH), worst = 0;
    leftover found = {0};
    for (size_t i = 0; i < profile->blemishes.count; i++) {
        const mon_blemish *patch = &profile->blemishes.items[i];
        // A fringe fills narrow gaps.
        if (!is_background(asset, profile, patch, species) || is_fringed(check, asset, patch->cell))
            continue;
        worst = fmax(worst, patch->size_px);
        if (patch->size_px <= mon_rounded(limit))
            continue;
        found.frames +=
            !found.frames || found.group.items[found.group.count - 1]->cell != patch->cell;
        *MON_PUSH(check->scratch, found.group.items, found.group.count) = patch;
    }
    found.measure = mon_check_measure(check, asset, MON_MATTE_PATCH, worst);
    return found;
}

static bool is_widespread(const mon_check *check, const mon_asset *asset, const leftover *found)
{
    return found->frames > 1 &&
           found->frames > WIDESPREAD_SHARE * cell_count(mon_check_profile(check, asset));
}

static void report(mon_check *check, const mon_asset *asset, const leftover *found, int limit,
                   const mon_asset **also, size_t others)
{
    const char *key = key_names[found->key];
    bool is_fringe = limit == MON_MATTE_FRINGE;
    mon_finding *finding = mon_check_report(
        check, asset, "%s%s%s",
        is_fringe
            ? mon_text_format(check->scratch, "the silhouette has a %s fringe", key)
            : mon_text_format(check->scratch, "a gap in the body is filled with flat %s", key),
        mon_blemish_group_frames(check, &found->group, mon_check_profile(check, asset)),
        others ? mon_text_format(check->scratch, "; the same in %zu more clip%s", others,
                                 mon_plural(others))
               : "");
    mon_blemish_group_mark(check, &found->group, finding);
    for (size_t i = 0; i < finding->spot_count; i++)
        finding->spots[i].outline = is_fringe;
    finding->also = also;
    finding->also_count = others;
    finding->measure = found->measure;
    finding->hint = is_fringe ? "export the art on a transparent background, or erase the fringe"
                              : "erase the background that is left in the gap";
}

// `clips` has one for each of the species' assets.
static void report_all(mon_check *check, const mon_species *species, leftover *clips, int limit)
{
    const mon_asset *assets = species->assets;
    for (size_t i = 0; i < species->asset_count; i++)
        if (clips[i].frames)
            clips[i].key =
                mon_blemish_group_lead(&clips[i].group, mon_check_profile(check, &assets[i]))->key;
    for (size_t i = 0; i < species->asset_count; i++) {
        if (!clips[i].frames)
            continue;
        const mon_asset **also = NULL;
        size_t others = 0;
        for (size_t k = i + 1;
             k < species->asset_count && is_widespread(check, &assets[i], &clips[i]); k++) {
            if (is_widespread(check, &assets[k], &clips[k]) && clips[k].key == clips[i].key &&
                assets[k].rules[check->rule].severity == assets[i].rules[check->rule].severity) {
                *MON_PUSH(&check->findings->arena, also, others) = &assets[k];
                clips[k].frames = 0;
            }
        }
        report(check, &assets[i], &clips[i], limit, also, others);
    }
}

static void check_species(mon_check *check, const mon_species *species)
{
    species_colours colours = species_colours_of(check, species);
    leftover *fringes = MON_NEW(check->scratch, leftover, species->asset_count);
    leftover *patches = MON_NEW(check->scratch, leftover, species->asset_count);
    for (size_t i = 0; i < species->asset_count; i++) {
        const mon_asset *asset = &species->assets[i];
        if (!mon_check_profile(check, asset) || !mon_check_selected(check, asset))
            continue;
        fringes[i] = find_fringe(check, asset);
        patches[i] = find_patches(check, asset, &colours);
    }
    report_all(check, species, fringes, MON_MATTE_FRINGE);
    report_all(check, species, patches, MON_MATTE_PATCH);
}

const mon_rule mon_rule_matte = {
    .schema = {"matte",
               MON_NOTE,
               {[MON_MATTE_FRINGE] = {"limit", 0.45, 0, 1, 0},
                [MON_MATTE_PATCH] = {"patch", 3, 0, MON_MAX_CELL_SIDE *MON_MAX_CELL_SIDE, 2}},
               .is_frame_fault = true},
    .gauges = {[MON_MATTE_FRINGE] = {"share of the rim with a fringe", "", MON_AT_MOST},
               [MON_MATTE_PATCH] = {"background left in a gap", " px", MON_AT_MOST}},
    .summary = "No background is left around the silhouette or in its gaps",
    .measures = "Looks for the remains of a white, magenta, green, cyan or blue background. A "
                "fringe is an outer edge with much more of that colour than the pixels just inside "
                "it. `limit` is the share of the edge that may have one, on the side with least "
                "fringe. `patch` is the area of flat background colour that may be left in a gap, "
                "such as between the legs.",
    .matters = "The art was cut out of a background, and some of the background came with it. In a "
               "dark level, the creature has a halo or a bright patch.",
    .mending = "Export the art on a transparent background, or erase the marked pixels. If a white "
               "outline is the art's style, set `limit` to 1 or turn the rule off.",
    .check_species = check_species,
};
