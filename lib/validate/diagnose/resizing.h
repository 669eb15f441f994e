// Which views or clips of a species are drawn at another size. That moves their centres and their
// feet, and spoils their likeness to other views, so it overrules what those seem to show.
#ifndef MON_VALIDATE_DIAGNOSE_RESIZING_H
#define MON_VALIDATE_DIAGNOSE_RESIZING_H

#include "validate/diagnose/drift.h"

enum { MON_SCALE_VIEW, MON_SCALE_CLIP }; // the limits of `scale-drift`

// Gaps are as in drift.h. Views are as the art is filed.
typedef struct {
    double view_gaps[MON_DIRECTION_COUNT];  // as much as is beyond doubt
    double view_sizes[MON_DIRECTION_COUNT]; // the likely ratio to the right size
    mon_clip_drift whole;
    // What is over the limits, unless `scale-drift` is off.
    mon_direction_set views;
    bool is_whole;
    bool is_rival;    // of a clip that is reported, so it may be the one of the wrong size
    bool lost_shadow; // a view is smaller for that reason, which is for `tone-drift` to report
} mon_resizing;

static inline bool mon_is_resized(const mon_resizing *resizing)
{
    return resizing->views || resizing->is_whole || resizing->is_rival || resizing->lost_shadow;
}

// What else was found in a clip. Sets are by view, as the art is filed.
typedef struct {
    mon_order order;             // views that are misfiled are measured in their right places
    mon_direction_set displaced; // those whose centres are too high or too low
    mon_direction_set repeated;  // those that have the pixels of another, and show nothing
} mon_known_faults;

// `known` and the result have one for each of the species' clips. `profiles` and `hidden` are by
// asset.
mon_resizing *mon_resizings_find(mon_arena *arena, const mon_species *species,
                                 const mon_profile *profiles, const bool *hidden,
                                 const mon_known_faults *known);

#endif
