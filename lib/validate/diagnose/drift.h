// Which view or which clip differs from the rest of its species in one trait. A gap is a difference
// of logarithms: positive where the odd one is larger or lighter. A gap between two clips does not
// say which of them is wrong, so each of the other clips has a vote.
#ifndef MON_VALIDATE_DIAGNOSE_DRIFT_H
#define MON_VALIDATE_DIAGNOSE_DRIFT_H

#include "measure/frames/trait.h"

// Only the first few clips vote, which keeps the work linear in the clips.
#define MON_MAX_VOTERS 7

// One trait in each clip of a species.
typedef struct {
    const mon_species *species;
    mon_trait_kind kind;
    mon_trait *clips; // by their place in it; one that is left out has no views
    size_t voters;    // how many of them vote, from the first
} mon_species_trait;

// `profiles` and `hidden` are by asset.
mon_species_trait mon_species_trait_measure(mon_arena *arena, const mon_species *species,
                                            const mon_profile *profiles, const bool *hidden,
                                            mon_trait_kind kind);

// `view`, and its mirror partner too if that is the same art reflected.
mon_direction_set mon_view_and_twin(const mon_trait *clip, mon_direction view);

// The readings of a view, less the mean of the next view on each side. A twin is not such a view.
// They are NAN if there is none.
mon_reading_set mon_view_above_neighbours(const mon_trait *clip, mon_direction view);

// The gap that a view has from every other view of its clip; 0 unless there are two of those.
double mon_view_gap_from_all(const mon_trait *clip, mon_direction view);

// The gap between a view and the same view of other clips, beyond what the rest of the views have
// too; 0 if none can tell. `voters` has a bit for each clip that may be asked.
double mon_view_drift(const mon_species_trait *trait, size_t clip, mon_direction view,
                      unsigned voters);

// The gap of one clip from another, both by their place; NAN if they cannot be compared. Exchanging
// them changes only its sign.
typedef double mon_clip_gap(const void *context, size_t clip, size_t other);

typedef struct {
    double gap;
    const mon_asset *rival; // the only clip to compare with, if the fault may as well be its own
} mon_clip_drift;

// One for each clip.
mon_clip_drift *mon_clip_drifts(mon_arena *arena, const mon_species_trait *trait,
                                mon_clip_gap *gap_of, const void *context);

#endif
