// Which views or clips of a species are drawn at another size. That moves their centres and their
// feet, and spoils their likeness to other views, so it is settled before any of those is judged.
#ifndef MON_VALIDATE_DIAGNOSE_RESIZING_H
#define MON_VALIDATE_DIAGNOSE_RESIZING_H

#include "validate/diagnose/drift.h"

enum { MON_SCALE_VIEW, MON_SCALE_CLIP }; // the limits of `scale-drift`

// Gaps are as in drift.h.
typedef struct {
    double view_gaps[MON_DIRECTION_COUNT];  // as much as is beyond doubt
    double view_sizes[MON_DIRECTION_COUNT]; // the likely ratio to the right size
    mon_clip_drift whole;
    // What is over the limits, unless `scale-drift` is off.
    mon_direction_set views;
    bool is_whole;
} mon_resizing;

static inline bool mon_is_resized(const mon_resizing *resizing)
{
    return resizing->views || resizing->is_whole;
}

// One for each of the species' clips. `profiles` and `hidden` are by asset.
mon_resizing *mon_resizings_find(mon_arena *arena, const mon_species *species,
                                 const mon_profile *profiles, const bool *hidden);

#endif
