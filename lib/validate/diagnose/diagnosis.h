// What is wrong with a species' directions, worked out once for all the rules. One fault upsets
// several measures: a swap moves centres, and a moved view spoils the mirror. Settling on one
// explanation first is what lets each rule report only its own cause, and measure the clip as it
// would be with the others mended.
#ifndef MON_VALIDATE_DIAGNOSE_DIAGNOSIS_H
#define MON_VALIDATE_DIAGNOSE_DIAGNOSIS_H

#include <stdbool.h>

#include "validate/diagnose/centring.h"
#include "validate/diagnose/order_search.h"
#include "validate/diagnose/resizing.h"

// The limits that the diagnosis shares with the rules that report it.
enum { MON_MIRROR_LIKENESS, MON_MIRROR_SWAP_GAIN };
enum { MON_ORDER_GAIN };
enum { MON_SHIFT_DISTANCE };

typedef struct {
    mon_ordered_clip ordered; // in the same order if `searched` is false
    mon_siblings siblings;
    mon_centring centring;
    mon_resizing resizing;        // if there is any, the clip's order and its place are not judged
    double scale;                 // mon_species_scale()
    mon_direction original, copy; // the first two directions with the same pixels, or none
    int copy_count;
    bool lacks_view; // a direction is blank in every frame, which is for empty-cell to report
    bool opaque;   // on a background, so with no silhouette, which is for edge-clearance to report
    bool searched; // for a better order
} mon_clip_diagnosis;

// One for each of the species' assets, zeroed where it has no sheet. `profiles` and `hidden` are by
// asset. Release the result with free().
mon_clip_diagnosis *mon_diagnose(const mon_species *species, const mon_profile *profiles,
                                 const bool *hidden, double elevation_deg);

#endif
