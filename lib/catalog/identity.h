// What makes a species recognisable, whoever draws it. It stands in the catalog or in a token, a
// JSON file that can travel without the catalog.
#ifndef MON_CATALOG_IDENTITY_H
#define MON_CATALOG_IDENTITY_H

#include <stdbool.h>
#include <stddef.h>

#include "base/hash.h"
#include "image/image.h"

#define MON_TOKEN_FORMAT "monster-identity"
#define MON_TOKEN_FORMAT_VERSION 1
#define MON_MAX_IDENTITY_ITEMS 256 // in each list, and in the palette

typedef struct {
    const char **items;
    size_t count;
} mon_phrases;

typedef struct {
    const char *name;
    mon_rgba colour;
} mon_swatch;

typedef struct mon_identity {
    const char *kind;
    int version; // of the design, which its artist counts
    mon_phrases traits, prompt_anchors;
    mon_phrases references; // relative to the catalog's folder unless absolute, in a token too
    mon_swatch *palette;
    size_t palette_count;
    const char *token_path; // NULL if it stands in the catalog
    mon_hash token_hash;    // of that file's text
} mon_identity;

#endif
