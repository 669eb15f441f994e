// The tracks that an asset's art gives: its body, and the slices of its Aseprite files.
#ifndef MON_PACK_TRACKS_H
#define MON_PACK_TRACKS_H

#include "pack/extents.h"
#include "source/find/files.h"
#include "sprite/tracks.h"

typedef struct {
    mon_arena *arena; // for the tracks
    mon_source_store *store;
    const char *catalog_path; // for messages
    const mon_asset *asset;
    const mon_source_files *source;  // it may be empty unless mon_tracks_need_source()
    const mon_frame_extent *extents; // of its colour
} mon_packed_art;

bool mon_tracks_need_source(const mon_asset *asset);

// It makes a track for each of the asset's points, and fills those that are at a slice. `reflected`
// is by slot: whether `mirror` made that direction. Fails if a point's slice is missing.
bool mon_track_art(const mon_packed_art *art, mon_tracks *tracks,
                   bool reflected[MON_DIRECTION_COUNT], mon_error *error);

#endif
