// An asset's changes in few lines: frames as ranges, and together the directions in which the same
// frames changed.
#ifndef MON_REVIEW_DIFF_TEXT_H
#define MON_REVIEW_DIFF_TEXT_H

#include "base/buffer.h"
#include "review/diff/changes.h"

void mon_change_text(const mon_asset_change *asset, mon_buffer *text);

#endif
