// What every reader does with the keys that say where frames lie and where they stand.
#ifndef MON_SOURCE_READERS_FRAMING_H
#define MON_SOURCE_READERS_FRAMING_H

#include <stdbool.h>

#include "source/find/files.h"
#include "sprite/frame_set.h"

// Of frames whose origin the catalog leaves to their files: a file that gave one, and a file that
// gave none. Either may be NULL.
typedef struct {
    const char *with, *without;
} mon_origin_files;

// One file of one asset, on its way to a frame set.
typedef struct {
    mon_arena *arena;
    mon_source_store *store;
    const mon_asset *asset;
    const mon_source_file *file; // it has been read
    mon_origin_files *origins;   // to fill in, or NULL
} mon_reading;

// For messages: "bat_walk facing S", or "the tag 'Walk' of bat_walk".
const char *mon_reading_subject(const mon_reading *reading);

// The part of an image or a canvas of this `size` that holds the asset.
bool mon_reading_region(const mon_reading *reading, mon_size size, mon_rect *region,
                        mon_error *error);

// A point of the file, from the region's corner. One that is far past any limit stays so.
mon_point mon_point_within(mon_point point, mon_rect region);

// The origin of a frame of this `size`, whose file gives it as `own` unless that is NULL. Fails if
// the frame has another size than the catalog calls for, or lacks an origin that it needs.
bool mon_reading_origin(const mon_reading *reading, mon_size size, const mon_point *own,
                        mon_point *origin, mon_error *error);

// Reports that a file fits both the source's full list of directions and the asset's shorter one.
bool mon_reading_fail_two_roses(const mon_reading *reading, mon_error *error);

// Gives the set's frames, which are in the file's order, their directions and numbers.
bool mon_reading_assign_frames(const mon_reading *reading, mon_frame_set *set, mon_error *error);

#endif
