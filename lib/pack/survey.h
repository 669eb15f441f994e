// Measures an asset's source art for what the catalog leaves to it, such as `cell: auto`.
#ifndef MON_PACK_SURVEY_H
#define MON_PACK_SURVEY_H

#include <stdbool.h>

#include "source/find/files.h"

// How far pixels lie from the pivot, once they are placed. It is negative if all lie on the other
// side.
typedef struct {
    int left, right, up, down;
} mon_reach;

// Plain numbers with no padding, so the cache can keep it as it is.
typedef struct {
    int frames;
    // Of every source frame. The size is zeroed if they differ in either, or are trimmed.
    mon_size frame_size;
    mon_point origin;
    mon_reach reach;                  // of pixels of any alpha; only for `cell: auto`
    int durations_ms[MON_MAX_FRAMES]; // of one direction; zeroes if the art gives none
} mon_survey;

// `source` has been read. Any thread may call it.
bool mon_survey_source(mon_source_store *store, const mon_asset *asset,
                       const mon_source_files *source, mon_survey *survey, mon_error *error);

// Of all that mon_survey_source() takes from the catalog.
mon_hash mon_survey_settings_hash(const mon_asset *asset);

// The reach of no pixels.
extern const mon_reach mon_no_reach;
// Widens `reach` to take in `other`, with `clearance` pixels to spare.
void mon_reach_add(mon_reach *reach, mon_reach other, int clearance);
// Widens it to take in the pixels of any alpha in `area`, whose corner is `corner` from the pivot.
void mon_reach_add_pixels(mon_reach *reach, const mon_image *image, mon_rect area,
                          mon_point corner);

// Gives an asset with `cell: auto` the cell that holds `reach`. Fails if that is past a limit.
bool mon_fit_cell(mon_reach reach, const char *catalog_path, mon_asset *asset, mon_error *error);

// Gives `asset` the values that it leaves open. `reach` is that of its whole species. Fails if they
// are past a limit. `catalog_path` is for messages.
bool mon_survey_apply(mon_arena *arena, const mon_survey *survey, mon_reach reach,
                      const char *catalog_path, mon_asset *asset, mon_error *error);

#endif
