// Sheets to a texture atlas: frames are trimmed, identical ones are stored once a page, and none is
// rotated. An animation is never split between pages, since no engine's format can say so. The
// layout needs no pixels, so only those of the pages being drawn are ever in memory.
#ifndef MON_PACK_ATLAS_ATLAS_H
#define MON_PACK_ATLAS_ATLAS_H

#include <stdbool.h>
#include <stddef.h>

#include "catalog/catalog.h"
#include "pack/extents.h"

// The part of a frame that goes into the atlas.
typedef struct {
    mon_point corner; // where it lies in the cell
    mon_size size;
    mon_hash hash; // of its size and pixels
} mon_cutout;

// Fills `cutouts` with the asset's frames, in its sheet's order. `extents` is by pass, and one
// cutout serves all that the asset has. A blank frame keeps a pixel.
void mon_cut_out(const mon_asset *asset, mon_frame_extent *const *extents, bool trim,
                 mon_cutout *cutouts);

typedef struct {
    const mon_cutout *cutout;
    mon_rect area;  // on the page
    size_t sprite;  // frames that share their pixels share this number, from 0 on each page
    bool is_repeat; // of an earlier frame on the page
} mon_atlas_frame;

// One direction of one asset.
typedef struct {
    const mon_asset *asset;
    mon_direction direction;
    int slot; // the direction's place in the sheet
    mon_atlas_frame *frames;
} mon_atlas_animation;

// From the top left of a frame's `area`.
static inline mon_point mon_atlas_pivot(const mon_atlas_animation *animation, int frame)
{
    mon_point pivot = animation->asset->geometry.pivot;
    mon_point corner = animation->frames[frame].cutout->corner;
    return (mon_point){pivot.x - corner.x, pivot.y - corner.y};
}

typedef struct {
    mon_size size;
    mon_atlas_animation *animations; // in the catalog's order
    size_t animation_count;
    mon_rect *slots; // by sprite: its rectangle, with its border
    size_t slot_count;
} mon_page;

typedef struct {
    mon_page *pages;
    size_t page_count;
} mon_atlas;

// How much wider and taller a slot is than its frame.
static inline int mon_slot_border(const mon_atlas_settings *settings)
{
    return settings->padding + 2 * settings->extrude;
}

// How far a frame lies from its slot's corner. Half of the padding on each side keeps frames off
// the page's edges too.
static inline int mon_slot_inset(const mon_atlas_settings *settings)
{
    return settings->padding / 2 + settings->extrude;
}

// Says which animations go on which page, and gives the slots their sizes. `cutouts` is by asset.
// Fails if one animation needs more than a page.
bool mon_atlas_paginate(mon_arena *arena, const mon_catalog *catalog, const mon_export *export,
                        mon_cutout *const *cutouts, mon_atlas *atlas, mon_error *error);

// Gives the page its size and the slots their places, which depend on nothing but the slots' sizes
// and the settings. This is the slow step. Threads may arrange different pages.
void mon_page_arrange(mon_page *page, const mon_atlas_settings *settings);
// Then this gives each frame its area.
void mon_page_place_frames(mon_page *page, const mon_atlas_settings *settings);

// Copies the animation's frames from its asset's sheet to `page`, which starts out clear. Threads
// may draw different animations on one page.
void mon_animation_draw(const mon_atlas_animation *animation, const mon_sheet *sheet,
                        const mon_atlas_settings *settings, mon_image *page);

#endif
