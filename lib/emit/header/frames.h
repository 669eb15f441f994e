// The second header, of points, boxes and speeds. It depends on the pixels, unlike the first.
#ifndef MON_EMIT_HEADER_FRAMES_H
#define MON_EMIT_HEADER_FRAMES_H

#include "base/buffer.h"
#include "catalog/catalog.h"
#include "sprite/tracks.h"

// Appends it to `text`. `tracks` is by asset.
void mon_frames_header_write(const mon_catalog *catalog, const mon_tracks *tracks,
                             mon_buffer *text);

#endif
