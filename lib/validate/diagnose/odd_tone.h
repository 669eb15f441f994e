// Which frame, view or clip has a brightness, a tint or a shadow that nothing explains. What an
// artist means shows elsewhere too: a flash in the other directions of that frame, and a cape or a
// fixed light in the same direction of the other clips. Gaps are as in drift.h.
#ifndef MON_VALIDATE_DIAGNOSE_ODD_TONE_H
#define MON_VALIDATE_DIAGNOSE_ODD_TONE_H

#include "validate/diagnose/drift.h"

enum { MON_TONE_BRIGHTNESS, MON_TONE_TINT, MON_TONE_SHADOW, MON_TONE_LIMITS }; // of `tone-drift`

typedef struct {
    mon_species_trait traits[MON_TRAIT_COUNT];
    const mon_clip_drift *drifts[MON_TRAIT_COUNT]; // of whole clips, by place; none of the size
    unsigned *peers; // by place: a bit for each voter whose views can be compared with the clip's
} mon_species_tones;

// `profiles` and `hidden` are by asset. `misfiled` has a bit for each voter whose views are out of
// order.
mon_species_tones *mon_species_tones_measure(mon_arena *arena, const mon_species *species,
                                             const mon_profile *profiles, const bool *hidden,
                                             unsigned misfiled);

// `clip` is a place in the species, and the view is one that it has. A shadow's gap is never
// positive: only its loss is a fault.
double mon_tone_of_view(const mon_species_tones *tones, mon_trait_kind kind, size_t clip,
                        mon_direction view);
double mon_tone_of_frame(const mon_species_tones *tones, mon_trait_kind kind, size_t clip,
                         mon_direction view, int frame);

#endif
