// The pictures of `preview`. Each appends a PNG file to `png`. A picture that is too large fails
// with MON_ERROR_LIMIT before any art is read. A `zoom` of 0 gives one that suits the cells, and
// reduces those that are large.
#ifndef MON_REVIEW_PREVIEW_PICTURES_H
#define MON_REVIEW_PREVIEW_PICTURES_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "os/progress.h"
#include "review/tile.h"
#include "sprite/sheet_pixels.h"

// Sheets are asked for one at a time, so that a large catalog is never in memory at once.
typedef struct {
    // The caller frees `sheet`, which is zeroed after a failure.
    bool (*load)(const void *context, const mon_asset *asset, mon_sheet *sheet, mon_error *error);
    const void *context;
    mon_progress *progress; // for the sheets, and for the frames of an animation
} mon_sheet_loader;

// A row for each direction and a column for each frame.
bool mon_picture_contact_sheet(const mon_asset *asset, int zoom, mon_sheet_loader loader,
                               mon_buffer *png, mon_error *error);

// A row for each species and a column for each direction. A column's pivots are in line.
bool mon_picture_line_up(const mon_catalog *catalog, int zoom, mon_sheet_loader loader,
                         mon_buffer *png, mon_error *error);

// The clip playing in every direction, arranged as a compass.
bool mon_picture_compass(const mon_asset *asset, int zoom, mon_sheet_loader loader, mon_buffer *png,
                         mon_error *error);

// The species side by side on one floor line, each playing its reference clip while it turns.
bool mon_picture_animated_line_up(const mon_catalog *catalog, int zoom, mon_sheet_loader loader,
                                  mon_buffer *png, mon_error *error);

#endif
