// Sheets to a texture atlas: frames are trimmed, identical ones are stored once a page, and none is
// rotated. An animation is never split between pages, since no engine's format can say so.
#ifndef MON_PACK_ATLAS_H
#define MON_PACK_ATLAS_H

#include <stdbool.h>
#include <stddef.h>

#include "catalog/catalog.h"

// One frame's pixels, cut out of its cell.
typedef struct {
    mon_image image;  // in an arena
    mon_point corner; // where it lay in the cell
    mon_hash hash;
} mon_cutout;

// The frames of the asset's sheet, in its order. A blank frame keeps one pixel.
mon_cutout *mon_cut_out(mon_arena *arena, const mon_catalog *catalog, const mon_asset *asset, const mon_image *sheet, bool trim);

typedef struct {
    const mon_cutout *cutout;
    mon_rect area; // on the page
    size_t sprite; // frames that share their pixels share this number, which counts from 0 on each page
} mon_atlas_frame;

// One direction of one asset.
typedef struct {
    const mon_asset *asset;
    mon_direction direction;
    mon_atlas_frame *frames;
} mon_animation;

typedef struct {
    mon_size size;
    mon_animation *animations; // in the catalog's order
    size_t animation_count;
} mon_page;

typedef struct {
    mon_page *pages;
    size_t page_count;
} mon_atlas;

// `cutouts` is by asset. Fails if one animation needs more than a page.
bool mon_atlas_lay_out(mon_arena *arena, const mon_catalog *catalog, const mon_export *export, mon_cutout *const *cutouts, mon_atlas *atlas, mon_error *error);

// The caller frees the image.
mon_image mon_page_draw(const mon_page *page, const mon_atlas_settings *settings);

#endif
