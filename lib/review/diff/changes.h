// What differs between two builds of an asset. Frames are paired by compass direction and number,
// and laid pivot on pivot, so only what a player would see counts as a changed frame.
#ifndef MON_REVIEW_DIFF_CHANGES_H
#define MON_REVIEW_DIFF_CHANGES_H

#include <stdbool.h>
#include <stddef.h>

#include "base/memory.h"
#include "sprite/geometry.h"
#include "sprite/pass.h"
#include "sprite/sheet.h"
#include "sprite/sheet_pixels.h"
#include "sprite/timeline.h"

// An asset as a manifest lists it.
typedef struct {
    const char *id;
    const char *sheet_path;
    const char *pixel_hash;
    const char *pass_hashes[MON_PASS_COUNT]; // NULL for the colour, and for those that it lacks
    mon_geometry geometry;
    mon_timeline timeline;
    mon_layout layout;
    int columns; // 0 unless it wraps
} mon_built_asset;

typedef enum { MON_SAME, MON_CHANGED, MON_ADDED, MON_REMOVED, MON_CHANGE_COUNT } mon_change;
typedef enum { MON_BEFORE, MON_AFTER, MON_SIDE_COUNT } mon_side;

typedef enum {
    MON_SETTING_FPS,
    MON_SETTING_LOOP,
    MON_SETTING_FRAMES,
    MON_SETTING_CELL,
    MON_SETTING_PIVOT,
    MON_SETTING_DIRECTIONS,
    MON_SETTING_LAYOUT,
    MON_SETTING_COLUMNS,
    MON_SETTING_DURATIONS,
    MON_SETTING_EVENTS,
    MON_SETTING_PASSES,
    MON_SETTING_COUNT,
} mon_setting;

extern const char *const mon_change_names[MON_CHANGE_COUNT];
extern const char *const mon_side_names[MON_SIDE_COUNT];
extern const char *const mon_setting_names[MON_SETTING_COUNT];

typedef struct {
    mon_direction direction;
    int frame;
    mon_change change;
    int pixels[MON_CHANGE_COUNT]; // how many had each change; MON_SAME is not counted
} mon_frame_change;

typedef struct {
    const char *id;
    const mon_built_asset *sides[MON_SIDE_COUNT]; // NULL where the asset does not exist
    mon_change change;
    mon_frame_change *frames; // those that differ, by the compass and then by number
    size_t frame_count;
} mon_asset_change;

// One frame on one side. It has no pixels where the frame does not exist.
typedef struct {
    mon_image cell;
    mon_point pivot;
} mon_frame_view;

mon_sheet_shape mon_built_shape(const mon_built_asset *asset);

// `sheet` is the asset's. `asset` may be NULL.
mon_frame_view mon_frame_view_of(const mon_built_asset *asset, const mon_sheet *sheet,
                                 mon_direction direction, int frame);
// The least cell that holds those of both sides, pivot on pivot. It has no directions.
mon_geometry mon_shared_geometry(const mon_asset_change *asset);
// The pixel at x, y from the pivot. Outside the cell it is transparent.
mon_rgba mon_frame_pixel(const mon_frame_view *view, int x, int y);
// Colour under alpha 0 is no change.
mon_change mon_pixel_change(mon_rgba before, mon_rgba after);

// Fills in `change` and `frames` from `sides` and their sheets, which are NULL if they are known
// to have the same frames.
void mon_compare_asset(mon_arena *arena, mon_asset_change *asset,
                       const mon_sheet sheets[MON_SIDE_COUNT]);

// Such as "fps: 10 -> 12"; NULL if the setting is the same, or a side is missing.
const char *mon_setting_change(mon_arena *arena, const mon_asset_change *asset,
                               mon_setting setting);

static inline int mon_changed_pixels(const mon_frame_change *frame)
{
    return frame->pixels[MON_CHANGED] + frame->pixels[MON_ADDED] + frame->pixels[MON_REMOVED];
}

#endif
