// Works out the points, boxes and speed of every asset, from its art and from render.lock.
#ifndef MON_PROJECT_SYNC_TRACKS_H
#define MON_PROJECT_SYNC_TRACKS_H

#include "project/project.h"
#include "sprite/tracks.h"

// The project has its `extents`. `*tracks` is by asset, and lives in `arena`.
bool mon_project_tracks(const mon_project *project, mon_arena *arena, mon_tracks **tracks,
                        mon_error *error);

#endif
