// The `source` that one series needs, as YAML.
#ifndef MON_ADOPT_SOURCE_KEYS_H
#define MON_ADOPT_SOURCE_KEYS_H

#include "adopt/inventory.h"

enum {
    MON_KEY_PATH,
    MON_KEY_LAYOUT,
    MON_KEY_FRAME_SIZE,
    MON_KEY_ORIGIN,
    MON_KEY_COLOR_KEY,
    MON_KEY_COUNT,
};

#define MON_KEY_UNSET "null"

extern const char *const mon_source_key_names[MON_KEY_COUNT];

typedef struct {
    const char *values[MON_KEY_COUNT];
} mon_source_keys;

// `folder` is the way from the catalog to the art, and is printable.
mon_source_keys mon_source_keys_of(const mon_inventory *art, const mon_art_series *series,
                                   const char *folder);

#endif
