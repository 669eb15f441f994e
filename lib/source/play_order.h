// Which of the frames that a source has are played, by `source.order` or as their file says.
#ifndef MON_SOURCE_PLAY_ORDER_H
#define MON_SOURCE_PLAY_ORDER_H

#include <stdbool.h>

#include "catalog/catalog.h"

// One direction's frames, as a source has them.
typedef struct {
    const char *path;
    const char *subject; // for messages, such as "bat_walk facing S"
    int count;
    mon_playback playback;
} mon_stored_run;

typedef struct {
    int frames[MON_MAX_FRAMES]; // of the run, from 0
    int count;
} mon_played;

// How many frames the source must have in each direction, or 0 if only the source can tell.
int mon_source_frame_count(const mon_asset *asset);

// Fails if the run lacks a frame that is to play, or if those that play are not the asset's
// `frames`.
bool mon_play(const mon_asset *asset, mon_stored_run run, mon_played *played, mon_error *error);

// Reports that two directions of the asset differ in their number of frames, and returns false.
bool mon_fail_uneven_frames(const mon_asset *asset, const char *path, mon_direction odd,
                            int odd_count, mon_direction first, int first_count, mon_error *error);

#endif
