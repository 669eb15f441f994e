// What a game needs to know of each frame besides its pixels: where its points and boxes are.
// Lengths are in pixels from the pivot, with y downward.
#ifndef MON_SPRITE_TRACKS_H
#define MON_SPRITE_TRACKS_H

#include <stdbool.h>
#include <stddef.h>

#include "image/image.h"

#define MON_BODY_BOX "body"

typedef struct {
    bool present;
    double x, y;
    double height; // how far up the screen it is from the floor under it; 0 if that is not known
} mon_frame_point;

// A track has an item for each cell, in the sheet's order.
typedef struct {
    const char *name;
    mon_frame_point *points;
} mon_point_track;

typedef struct {
    const char *name;
    mon_rect *boxes; // zeroed where there is none
} mon_box_track;

// Of one asset.
typedef struct {
    mon_point_track *points; // in the order of the asset's
    size_t point_count;
    mon_box_track *boxes; // the body, and then the slices
    size_t box_count;
    double speed; // of its feet over the floor, in pixels a second across the screen; or 0
} mon_tracks;

#endif
