#include "emit/header/names.h"

#include <stdbool.h>
#include <string.h>

#include "base/name_table.h"
#include "base/text.h"
#include "os/path.h"

static bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

// BOSS_PACK gives BossPack.
static const char *pascal_case(mon_arena *arena, const char *name)
{
    const char *upper = mon_text_upper(arena, name);
    char *result = MON_NEW(arena, char, strlen(name) + 1);
    char *end = result;
    for (const char *c = upper; *c; c++) {
        bool starts_word = c == upper || c[-1] == '_';
        if (*c != '_')
            *end++ = (char)(is_upper(*c) && !starts_word ? *c - 'A' + 'a' : *c);
    }
    return result;
}

// EnemyKind gives ENEMY_KIND, and NPCKind gives NPC_KIND.
static const char *upper_snake_case(mon_arena *arena, const char *name)
{
    char *result = MON_NEW(arena, char, 2 * strlen(name) + 1);
    char *end = result;
    for (const char *c = name; *c; c++) {
        if (c != name && c[-1] != '_' && is_upper(*c) && (!is_upper(c[-1]) || is_lower(c[1])))
            *end++ = '_';
        *end++ = *c;
    }
    return mon_text_upper(arena, result);
}

static const char *constant(mon_arena *arena, const char *stem, const char *infix, const char *name)
{
    return mon_text_format(arena, "%s%s%s", stem, infix, mon_text_upper(arena, name));
}

const char *mon_header_prefixed(mon_arena *arena, const mon_catalog *catalog, const char *infix,
                                const char *name)
{
    return constant(arena, catalog->header.prefix, infix, name);
}

const char *mon_header_include(mon_arena *arena, const mon_catalog *catalog, const char *path)
{
    return mon_text_quoted(
        arena, mon_path_relative(arena, mon_path_folder(arena, path), catalog->output.header));
}

const char *mon_header_constant(mon_arena *arena, const mon_catalog *catalog,
                                const mon_asset *asset)
{
    return constant(arena, catalog->header.prefix, "_ASSET_", asset->id);
}

bool mon_header_has_slots(const mon_catalog *catalog)
{
    const mon_rose *top = &catalog->directions;
    for (size_t i = 0; i < catalog->asset_count; i++) {
        const mon_rose *own = &catalog->assets[i].geometry.directions;
        if (own->count != top->count ||
            memcmp(own->order, top->order, (size_t)top->count * sizeof *top->order) != 0)
            return true;
    }
    return false;
}

static bool has_durations(const mon_catalog *catalog, bool with_any_art)
{
    for (size_t i = 0; i < catalog->asset_count; i++)
        if (catalog->assets[i].timeline.durations_ms ||
            (with_any_art && catalog->assets[i].open.fps))
            return true;
    return false;
}

bool mon_header_has_extras(const mon_catalog *catalog)
{
    return mon_header_has_slots(catalog) || has_durations(catalog, false) ||
           catalog->output.layout == MON_LAYOUT_WRAP;
}

void mon_header_features(const mon_catalog *catalog, bool with_any_art,
                         mon_condition features[MON_FEATURE_COUNT])
{
    bool durations = has_durations(catalog, with_any_art);
    bool wrap = catalog->output.layout == MON_LAYOUT_WRAP;
    const mon_condition found[MON_FEATURE_COUNT] = {
        {"slots", mon_header_has_slots(catalog)},
        {"extras", durations || mon_header_has_extras(catalog)},
        {"durations", durations},
        // The compositor finds a field by its offset, so `columns` needs every field before it.
        {"durations_field", durations || wrap},
        {"timing", durations || catalog->event_count},
        {"events", catalog->event_count > 0},
        {"passes", mon_catalog_has_passes(catalog)},
        {"wrap", wrap},
    };
    memcpy(features, found, sizeof found);
}

static void spell_points(mon_arena *arena, const mon_catalog *catalog,
                         mon_header_spelling *spelling)
{
    mon_name_table listed = {0};
    for (size_t i = 0; i < catalog->asset_count; i++) {
        for (size_t k = 0; k < catalog->assets[i].point_count; k++) {
            const mon_cue *point = &catalog->assets[i].points[k].cue;
            const void **first = mon_name_table_at(arena, &listed, point->name);
            if (!*first)
                *MON_PUSH(arena, spelling->points, spelling->point_count) =
                    (mon_clip){point->name, point->mark};
            *first = point;
        }
    }
    spelling->point_constants = MON_NEW(arena, const char *, spelling->point_count);
    for (size_t i = 0; i < spelling->point_count; i++)
        spelling->point_constants[i] =
            mon_header_prefixed(arena, catalog, "_POINT_", spelling->points[i].name);
}

mon_header_spelling mon_header_spell(mon_arena *arena, const mon_catalog *catalog)
{
    const mon_header_names *names = &catalog->header;
    const mon_rose *rose = &catalog->directions;
    const char *kind_stem = upper_snake_case(arena, names->kind_enum);
    const char *clip_stem = upper_snake_case(arena, names->clip_enum);
    mon_header_spelling spelling = {
        .stems = {{"PREFIX", names->prefix},
                  {"Prefix", pascal_case(arena, names->prefix)},
                  {"Kind", names->kind_enum},
                  {"KIND", kind_stem},
                  {"Clip", names->clip_enum},
                  {"CLIP", clip_stem}},
        .kinds = MON_NEW(arena, const char *, catalog->species_count),
        .clips = MON_NEW(arena, const char *, catalog->clip_count),
        .directions = MON_NEW(arena, const char *, MON_DIRECTION_COUNT),
        .assets = MON_NEW(arena, const char *, catalog->asset_count),
        .hashes = MON_NEW(arena, const char *, catalog->asset_count),
        .events = MON_NEW(arena, const char *, catalog->event_count),
    };
    for (size_t i = 0; i < catalog->event_count; i++)
        spelling.events[i] = constant(arena, names->prefix, "_EVENT_", catalog->events[i].name);
    spell_points(arena, catalog, &spelling);
    for (size_t i = 0; i < catalog->species_count; i++)
        spelling.kinds[i] = constant(arena, kind_stem, "_", catalog->species[i].name);
    for (size_t i = 0; i < catalog->clip_count; i++)
        spelling.clips[i] = constant(arena, clip_stem, "_", catalog->clips[i].name);
    for (int slot = 0; slot < rose->count; slot++) {
        spelling.directions[slot] =
            constant(arena, names->prefix, "_DIR_", mon_direction_names[rose->order[slot]]);
    }
    for (size_t i = 0; i < catalog->asset_count; i++) {
        spelling.assets[i] = mon_header_constant(arena, catalog, &catalog->assets[i]);
        spelling.hashes[i] = constant(arena, names->prefix, "_HASH_", catalog->assets[i].id);
    }
    return spelling;
}

uint64_t mon_header_id_hash(const char *id)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (const char *c = id; *c; c++)
        hash = (hash ^ (unsigned char)*c) * UINT64_C(0x100000001b3);
    return hash;
}
