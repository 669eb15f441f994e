// What the rules of blemishes share: which frame a finding names, how it marks pixels, and which
// blemishes make one finding.
#ifndef MON_VALIDATE_BLEMISH_REPORT_H
#define MON_VALIDATE_BLEMISH_REPORT_H

#include "validate/check.h"

// Blemishes of one clip that have one cause.
typedef struct {
    const mon_blemish **items;
    size_t count;
} mon_blemish_group;

// The limit of `stray-pixels` and of `pinhole`, and the two of `matte`.
enum { MON_BLEMISH_SIZE };
enum { MON_MATTE_FRINGE, MON_MATTE_PATCH };

// The whole of a cell, which is counted direction-major.
mon_spot mon_cell_spot(const mon_profile *profile, int cell);

// Moves the worst to the front, and returns it.
const mon_blemish *mon_blemish_group_lead(mon_blemish_group *group, const mon_profile *profile);
// Such as "; 2 frames have this: W frames 2-3", or "" for one frame. It counts a direction that
// `mirror` reflects, too.
const char *mon_blemish_group_frames(mon_check *check, const mon_blemish_group *group,
                                     const mon_profile *profile);
// Marks them all, and names the frame of the first.
void mon_blemish_group_mark(mon_check *check, const mon_blemish_group *group, mon_finding *finding);

// Checks a clip for specks or for pinholes. A finding says `one` or `several`, and has `hint`.
void mon_check_blemishes(mon_check *check, const mon_asset *asset, mon_blemish_kind kind,
                         const char *one, const char *several, const char *hint);

// Whether a clip's bright rim is an effect: it plays once, and the rim is there for some of its
// frames, in every direction alike.
bool mon_fringe_is_flash(const mon_asset *asset, const mon_profile *profile);

// The bounding box of a frame, without what `stray-pixels` or `matte` reports as a warning or more.
mon_rect mon_unreported_bounds(const mon_check *check, const mon_asset *asset,
                               mon_direction direction, int frame);

#endif
