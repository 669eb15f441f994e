// What a game needs of a model's motion: where its bones are, and how far its feet carry it. Both
// go into render.lock, in pixels and as the creature sees them, so `sync` needs no model.
#ifndef MON_RENDER_MOTION_H
#define MON_RENDER_MOTION_H

#include "render/fit.h"
#include "render/lock.h"
#include "sprite/tracks.h"

// Adds them to `measured`, for a clip of a fitted species. Fails if a point's bone is missing.
bool mon_motion_record(mon_arena *arena, const mon_posed_species *posed, size_t clip,
                       mon_lock_items *measured, mon_error *error);

// What the catalog needs and `measured` lacks, such as "the bone of its point 'mouth'"; or NULL.
const char *mon_motion_lacking(mon_arena *arena, const mon_catalog *catalog, const mon_asset *asset,
                               mon_lock_items measured);

// Completes what mon_track_art() gave. `measured` is empty if the lock has no entry for the asset.
bool mon_motion_track(const mon_catalog *catalog, const mon_asset *asset, mon_lock_items measured,
                      const bool reflected[MON_DIRECTION_COUNT], mon_tracks *tracks,
                      mon_error *error);

#endif
