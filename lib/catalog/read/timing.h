// A clip's `frames`, `fps`, `loop`, `durations_ms` and `events`. The manifest spells them alike.
#ifndef MON_CATALOG_READ_TIMING_H
#define MON_CATALOG_READ_TIMING_H

#include "catalog/catalog.h"
#include "yaml/fields.h"

mon_timeline mon_timing_defaults(void);

// Reads those of `clip` over what `asset` has inherited.
bool mon_timing_read(const mon_field *clip, mon_asset *asset);

// Gives an asset that has inherited everything its species' speed, and checks it.
bool mon_timing_resolve(const mon_field *place, mon_asset *asset);

// Each leaves its result alone if `owner` lacks the key. `least` and `most` bound a duration.
bool mon_field_durations(const mon_field *owner, double least, double most,
                         const double **durations_ms, int *count);
// An event of `owner` takes the place of an earlier one of its name, and a null one removes that.
bool mon_field_events(const mon_field *owner, mon_timeline *timeline);
// A frame or a list of frames, named by the field's key.
bool mon_field_as_cue(const mon_field *field, mon_cue *cue);

#endif
