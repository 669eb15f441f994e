// The picture of `diff`. However much has changed it stays small enough to post in a review: the
// assets share a fixed number of frames, each shows those that changed most, and the rest are
// counted.
#ifndef MON_REVIEW_DIFF_PICTURE_H
#define MON_REVIEW_DIFF_PICTURE_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "os/progress.h"
#include "review/diff/changes.h"

// Fills the zeroed `sheets` of the sides that exist. The caller frees them, even after a failure.
typedef bool mon_sides_loader(const mon_asset_change *asset, mon_sheet sheets[MON_SIDE_COUNT],
                              mon_error *error);

// Appends a PNG file to `png`. A `zoom` of 0 gives each asset one that suits its cell.
bool mon_picture_changes(const mon_asset_change *assets, size_t count, int zoom,
                         mon_sides_loader *load, mon_progress *progress, mon_buffer *png,
                         mon_error *error);

#endif
