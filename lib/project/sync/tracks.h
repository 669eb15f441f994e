// Works out the points, boxes and speed of every asset, from its art and from render.lock.
#ifndef MON_PROJECT_SYNC_TRACKS_H
#define MON_PROJECT_SYNC_TRACKS_H

#include "project/project.h"
#include "render/lock.h"
#include "sprite/tracks.h"

// For one asset, on any thread. `extents` are those of its colour sheet, and `entry` is its record
// in the lock, or NULL.
bool mon_project_track(const mon_project *project, mon_arena *arena, const mon_asset *asset,
                       const mon_frame_extent *extents, const mon_lock_entry *entry,
                       mon_tracks *tracks, mon_error *error);

// The project has its `extents`. `*tracks` is by asset, and lives in `arena`.
bool mon_project_tracks(const mon_project *project, mon_arena *arena, mon_tracks **tracks,
                        mon_error *error);

#endif
