// How the header spells what the catalog names. Writing the header and checking its names both go
// through here, so they cannot disagree.
#ifndef MON_EMIT_HEADER_NAMES_H
#define MON_EMIT_HEADER_NAMES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/memory.h"
#include "catalog/catalog.h"
#include "emit/header/template.h"

// The placeholders that are part of a name, such as ${PREFIX}.
enum { MON_STEM_COUNT = 6 };

// The constants that the header has one of for each species, clip, direction or asset.
typedef struct {
    mon_placeholder stems[MON_STEM_COUNT];
    const char **kinds;
    const char **clips;
    const char **directions; // in the catalog's order
    const char **assets;
    const char **hashes; // of the assets
    const char **events;
    mon_clip *points; // as the assets first name them
    const char **point_constants;
    size_t point_count;
} mon_header_spelling;

mon_header_spelling mon_header_spell(mon_arena *arena, const mon_catalog *catalog);

// Whether some asset's directions are not the catalog's.
bool mon_header_has_slots(const mon_catalog *catalog);
// Whether the header has the table of extras. Slots, durations and wrapped sheets all need it.
bool mon_header_has_extras(const mon_catalog *catalog);

enum { MON_FEATURE_COUNT = 8 };

// Says which optional parts of header.h.in the catalog needs. `with_any_art` also counts the parts
// that it would need if its art gave frame durations.
void mon_header_features(const mon_catalog *catalog, bool with_any_art,
                         mon_condition features[MON_FEATURE_COUNT]);

// Such as "MONSTER_BOX_BODY", for the `infix` "_BOX_".
const char *mon_header_prefixed(mon_arena *arena, const mon_catalog *catalog, const char *infix,
                                const char *name);

// The header as the generated file at `path` includes it, in quotes.
const char *mon_header_include(mon_arena *arena, const mon_catalog *catalog, const char *path);

// The asset's constant, such as "MONSTER_ASSET_BRUTE_WALK".
const char *mon_header_constant(mon_arena *arena, const mon_catalog *catalog,
                                const mon_asset *asset);

// 64-bit FNV-1a, which a game's own tools can work out in three lines. Save files hold the result.
uint64_t mon_header_id_hash(const char *id);

#endif
