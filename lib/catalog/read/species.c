#include "catalog/read/species.h"

#include "base/name_table.h"
#include "base/text.h"
#include "catalog/read/cell.h"
#include "catalog/read/clips.h"
#include "catalog/read/identity.h"
#include "catalog/read/model.h"
#include "catalog/read/passes.h"
#include "catalog/read/points.h"
#include "catalog/read/roster.h"
#include "catalog/read/source.h"
#include "catalog/read/timing.h"
#include "catalog/read/variants.h"
#include "os/path.h"

#define MIN_FPS_SCALE 0.001
#define MAX_FPS_SCALE 1000

typedef struct {
    mon_arena *arena;
    const mon_rule_book *rules;
    const mon_field *top, *clips;
    mon_catalog *catalog;
    mon_roster roster;
    mon_asset *templates; // for each clip, an asset as the top and that clip leave it
    mon_model model;      // as the top leaves it
    mon_asset *assets;
    mon_name_table ids; // of mon_asset
} resolver;

static bool read_templates(resolver *r)
{
    mon_asset common = mon_asset_defaults(r->rules);
    common.layout = r->catalog->output.layout;
    common.max_side = r->catalog->output.max_side;
    common.alpha_threshold = r->catalog->alpha_threshold;
    if (!mon_asset_inherit(r->top, r->rules, &common))
        return false;
    r->templates = MON_NEW(r->arena, mon_asset, r->roster.clip_count);
    for (size_t i = 0; i < r->roster.clip_count; i++) {
        r->templates[i] = common;
        r->templates[i].clip = &r->roster.clips[i];
    }
    for (size_t i = 0; i < mon_field_count(r->clips); i++) {
        mon_field clip = mon_field_entry(r->clips, i);
        if (!mon_asset_inherit_clip(&clip, r->rules, &r->templates[i]))
            return false;
    }
    return true;
}

static bool claim_id(resolver *r, const mon_field *place, const mon_asset *asset)
{
    const void **holder = mon_name_table_at(r->arena, &r->ids, asset->id);
    const mon_asset *other = *holder;
    *holder = asset;
    if (!other)
        return true;
    mon_error_set(place->error, MON_ERROR_CATALOG, place->file, asset->mark,
                  "clip '%s' of species '%s' has the same ID, '%s', as clip '%s' of species '%s' "
                  "on line %d",
                  asset->clip->name, asset->species->name, asset->id, other->clip->name,
                  other->species->name, other->mark.line);
    return MON_HINT(place->error, "rename one of the species or clips");
}

// `asset` holds its clip's template, its species and its index.
static bool resolve_asset(resolver *r, const mon_lineage *lineage, mon_asset *asset)
{
    const mon_field *entry = &lineage->at[MON_AT_SPECIES];
    const mon_field *own = &lineage->at[MON_AT_OWN_CLIP];
    if (!mon_asset_inherit(entry, r->rules, asset) ||
        (!mon_yaml_says(own->node, true) && !mon_asset_inherit_clip(own, r->rules, asset)) ||
        !mon_geometry_resolve(lineage, &r->catalog->directions, asset))
        return false;

    const mon_field *place = mon_lineage_place(lineage);
    asset->mark = place->mark;
    asset->id = mon_text_format(r->arena, "%s_%s", asset->species->name, asset->clip->name);
    asset->sheet_path = mon_path_join(r->arena, r->catalog->output.sheets,
                                      mon_text_format(r->arena, "%s.png", asset->id));
    return mon_timing_resolve(place, asset) && mon_source_resolve(lineage, asset) &&
           mon_passes_resolve(entry, asset) && mon_points_check(entry, asset) &&
           claim_id(r, place, asset);
}

// How strongly a clip claims to be its species' reference.
enum { REFUSED, FIRST, NAMED_WALK, SAID_AT_TOP, SAID_BY_SPECIES };

// `strongest` is the claim of the species' reference so far.
static bool weigh_reference(const mon_lineage *lineage, const mon_asset *asset,
                            mon_species *species, int *strongest)
{
    mon_level level = mon_lineage_level(lineage, NULL, "reference");
    mon_field said = mon_field_get(&lineage->at[level], "reference");
    int claim = mon_text_equal(asset->clip->name, "walk") ? NAMED_WALK : FIRST;
    if (mon_yaml_says(said.node, true))
        claim = level == MON_AT_CLIP ? SAID_AT_TOP : SAID_BY_SPECIES;
    else if (mon_field_is_set(&said))
        claim = REFUSED;
    if (claim >= SAID_AT_TOP && claim == *strongest)
        return MON_FIELD_FAIL(&said, "keep it on one of them",
                              "is true, but '%s' is the reference clip of '%s' already",
                              species->reference->clip->name, species->name);
    if (claim > *strongest) {
        *strongest = claim;
        species->reference = asset;
        species->reference_is_walk = claim > FIRST;
    }
    return true;
}

// Catches a typo in keys that no asset ends up with.
static bool check_overridden(const resolver *r, const mon_field *entries)
{
    const mon_field *groups[] = {r->clips, entries};
    for (size_t group = 0; group < MON_COUNT_OF(groups); group++) {
        for (size_t i = 0; i < mon_field_count(groups[group]); i++) {
            mon_field entry = mon_field_entry(groups[group], i);
            if (!mon_geometry_check(&entry))
                return false;
        }
    }
    return mon_geometry_check(r->top);
}

static bool read_species(resolver *r, const mon_field *entry, size_t index, mon_species *species)
{
    const mon_roster_row *row = &r->roster.rows[index];
    mon_asset *assets = r->assets + r->catalog->asset_count;
    *species = (mon_species){.name = entry->key,
                             .index = index,
                             .mark = entry->mark,
                             .fps_scale = 1,
                             .original = species,
                             .model = r->model,
                             .assets = assets,
                             .asset_count = row->count,
                             .reference = assets,
                             .overrides = r->catalog->output.overrides};
    if (!mon_source_check_keys_are_inside(entry) ||
        !mon_field_lacks_keys_of(entry, "model", MON_WORDS(MON_MODEL_KEYS)) ||
        !mon_field_keys(entry, "{flying: true}",
                        MON_WORDS("fps_scale", "flying", "clips", "source", "rules", "model",
                                  "look", "outline", "variant_of", "identity", "cell", "pivot",
                                  "directions", "points", "passes")) ||
        !mon_field_number(entry, "fps_scale", MIN_FPS_SCALE, MAX_FPS_SCALE, &species->fps_scale) ||
        !mon_field_bool(entry, "flying", &species->flying) ||
        !mon_identity_read(entry, r->catalog->folder, &species->identity))
        return false;

    mon_field clips = mon_field_get(entry, "clips");
    int claim = REFUSED;
    for (size_t i = 0; i < row->count; i++) {
        assets[i] = r->templates[row->clips[i]];
        assets[i].species = species;
        assets[i].index = r->catalog->asset_count++;
        mon_lineage lineage = mon_lineage_of(r->clips, &clips, assets[i].clip->name);
        if (!resolve_asset(r, &lineage, &assets[i]) ||
            !weigh_reference(&lineage, &assets[i], species, &claim))
            return false;
    }
    return mon_model_read(entry, r->catalog, species, assets);
}

static void list_events(mon_arena *arena, mon_catalog *catalog)
{
    mon_clip *events = NULL;
    mon_name_table listed = {0};
    for (size_t i = 0; i < catalog->asset_count; i++) {
        const mon_timeline *timeline = &catalog->assets[i].timeline;
        for (size_t k = 0; k < timeline->event_count; k++) {
            const mon_cue *event = &timeline->events[k];
            const void **first = mon_name_table_at(arena, &listed, event->name);
            if (!*first)
                *MON_PUSH(arena, events, catalog->event_count) =
                    (mon_clip){event->name, event->mark};
            *first = event;
        }
    }
    catalog->events = events;
}

bool mon_species_read(const mon_field *top, const mon_rule_book *rules, mon_catalog *catalog)
{
    mon_field clips = mon_field_get(top, "clips");
    mon_field entries = mon_field_get(top, "species");
    resolver r = {.arena = top->arena,
                  .rules = rules,
                  .top = top,
                  .clips = &clips,
                  .catalog = catalog,
                  .model = mon_default_model};
    if (!mon_model_read_style(top, &r.model) ||
        !mon_roster_read(&clips, &entries, catalog, &r.roster) || !read_templates(&r))
        return false;

    catalog->clips = r.roster.clips;
    catalog->clip_count = r.roster.clip_count;
    r.assets = MON_NEW(r.arena, mon_asset, r.roster.asset_count);
    catalog->assets = r.assets;
    catalog->species_count = mon_field_count(&entries);
    mon_species *species = MON_NEW(r.arena, mon_species, catalog->species_count);
    catalog->species = species;
    for (size_t i = 0; i < catalog->species_count; i++) {
        mon_field entry = mon_field_entry(&entries, i);
        if (!read_species(&r, &entry, i, &species[i]))
            return false;
    }
    list_events(r.arena, catalog);
    return check_overridden(&r, &entries) && mon_variants_resolve(&entries, species);
}
