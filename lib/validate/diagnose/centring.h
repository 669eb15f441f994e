// Where a clip's views lie about the pivot, and which of them were moved. There are two kinds of
// evidence. A pose that another clip repeats gives the exact shift, but not which of the two clips
// has it. The geometry of a turning body says which, and stands alone where no pose is repeated.
#ifndef MON_VALIDATE_DIAGNOSE_CENTRING_H
#define MON_VALIDATE_DIAGNOSE_CENTRING_H

#include <stdbool.h>

#include "measure/shared_pose.h"

// A clip is compared with the first few only, which keeps the work linear in the clips.
#define MON_MAX_SIBLINGS 6

// Other clips of the same species.
typedef struct {
    const mon_asset *own;
    const mon_asset *assets[MON_MAX_SIBLINGS];
    mon_shared_pose poses[MON_MAX_SIBLINGS];
    size_t count;
} mon_siblings;

// `profiles` is by asset, and that of `asset` is of a sheet.
mon_siblings mon_siblings_of(const mon_asset *asset, const mon_profile *profiles);

// What is not known about a stray. Zeroed if it is known to the pixel.
typedef struct {
    bool rough;          // it may be a pixel more or less
    bool may_be_partner; // the view `partner` may have been moved instead
    mon_direction partner;
    const mon_asset *sibling; // or the same view of this clip, the other way
} mon_stray_doubt;

// Arrays are by view, as the art is filed.
typedef struct {
    double axis;       // how far right of the pivot the creature turns
    double axis_doubt; // how much of that some pair of views denies
    // For each sibling: whether it repeats a pose, and then how far right of it this clip lies.
    bool aligned[MON_MAX_SIBLINGS];
    int shifts[MON_MAX_SIBLINGS];
    mon_point strays[MON_DIRECTION_COUNT]; // how far it lies from its place, if too far
    mon_stray_doubt doubts[MON_DIRECTION_COUNT];
    int stray_count;
    double furthest; // of any view from its place, along x or y
} mon_centring;

// The scale of the default limits, for a creature of this one. Art on whole pixels is up to half a
// pixel off, and as much again if its pivot was meant as a pixel's centre, however small it is.
static inline double mon_centring_scale(double scale)
{
    return scale > 1 ? scale : 1;
}

// Whether each direction's opposite is there too.
bool mon_rose_is_balanced(const mon_rose *rose);

// Views further than `limit` from their place are strays, and the axis is that of the rest. The
// axis takes a balanced rose, and strays take two pairs of views; without, they are zero.
// `siblings` may be NULL.
mon_centring mon_centring_find(const mon_profile *profile, mon_point pivot, const mon_order *order,
                               const mon_siblings *siblings, double limit);

#endif
