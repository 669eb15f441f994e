// A profile is all that the rules keep of a sheet: its silhouettes and a digest of its colours. It
// is a fraction of the sheet's size, and the pixels can be freed as soon as it is made.
//
// Words that the comments of measure/ and validate/ use:
// - view: one direction of one clip. "As filed" means under the direction that the art claims.
// - rose: a clip's directions, in the order of its sheet. A slot is an index into the rose.
// - by X: an array is indexed by X. "By asset" is mon_asset.index; "by the compass", mon_direction.
// - sibling: another clip of the same species.
// - twin: a view that is the exact reflection of another. In a finding, the lookalike species.
// - witness: a view or a frame that another is compared with, to see which is at fault.
// - stray: a view that is shifted against the other views, or the size of that shift.
// - slip: a fault in the motion of one frame.
// - doubt: the uncertainty of a measure. It is subtracted before the limit is applied.
#ifndef MON_MEASURE_PROFILE_H
#define MON_MEASURE_PROFILE_H

#include <stdbool.h>

#include "base/hash.h"
#include "catalog/catalog.h"
#include "image/image.h"
#include "image/mask.h"
#include "measure/colour_census.h"
#include "measure/colour_histogram.h"
#include "measure/frame_edge.h"
#include "measure/frames/blemishes.h"
#include "measure/frames/motion.h"
#include "measure/frames/tone.h"
#include "measure/pose_thumbnail.h"
#include "measure/stature.h"
#include "sprite/sheet_pixels.h"

typedef enum {
    MON_SHEET_UNREAD,
    MON_SHEET_MISSING,
    MON_SHEET_MISFIT, // not the size that the catalog gives
    MON_SHEET_PROFILED,
} mon_sheet_state;

typedef struct {
    mon_sheet_state state;
    mon_size sheet_size;
    mon_hash pixel_hash;
    // The rest is set only in MON_SHEET_PROFILED.
    mon_size cell;
    mon_point pivot;
    int frames;
    mon_rose directions;
    double scale; // mon_stature_scale() of this clip alone; 0 in a summary
    mon_colour_comparison colours;
    mon_hash view_hashes[MON_DIRECTION_COUNT]; // of each direction's pixels
    mon_hash art_hash;                         // see art_hash.h
    mon_colour_census census;                  // taken only if the species has a palette
    mon_edge_contacts contacts;
    mon_motion motion;
    mon_blemishes blemishes;         // owned; the masks and stats are without its stray specks
    mon_colour_signature *signature; // owned; NULL with one direction
    mon_pose_thumbnail *thumbnail;   // owned; NULL with one direction
    uint64_t *mask_words;            // owned; NULL while they are packed and not open
    mon_buffer packed_masks;         // empty unless mon_profile_pack_masks() found them large
    mon_mask_stats *stats;           // owned
    mon_frame_tone *tones;           // owned; one for each of `stats`
} mon_profile;

mon_profile mon_profile_make(const mon_asset *asset, const mon_sheet *sheet, mon_hash pixel_hash);

// Of a sheet that is known to fit, without its pixels. It serves the rules of the whole catalog,
// but not those of a clip, a species or a pair.
mon_profile mon_profile_summary(const mon_asset *asset, mon_hash pixel_hash);

// Of all that the profile of `asset` depends on. A summary gives the same as the whole profile.
mon_hash mon_profile_key(const mon_asset *asset, const mon_profile *profile);

static inline bool mon_profile_is_summary(const mon_profile *profile)
{
    return profile->state == MON_SHEET_PROFILED && !profile->stats;
}

// The size of the creature, to which default limits are scaled: the `scale` of its reference clip,
// or else of its first clip that has a sheet, or else 1. `profiles` is by asset.
double mon_species_scale(const mon_species *species, const mon_profile *profiles);

// The masks of HD art take megabytes for each sheet, and a thirtieth of that compressed. So a
// profile that is kept is packed, and mon_profile_mask() then works only between opening and
// closing it. A shallow copy can be opened on its own. All three leave a small profile as it is.
void mon_profile_pack_masks(mon_profile *profile);
void mon_profile_open_masks(mon_profile *profile);
void mon_profile_close_masks(mon_profile *profile);

// About how much memory it takes while it is closed, and how much more while rules judge it.
size_t mon_profile_bytes(const mon_profile *profile);
size_t mon_profile_judging_bytes(const mon_profile *profile);

// Appends what a summary lacks to `bytes`, and completes a summary from them.
void mon_profile_encode(const mon_profile *profile, mon_buffer *bytes);
bool mon_profile_decode(mon_profile *summary, mon_bytes bytes);

void mon_profile_free(mon_profile *profile);

// `direction` is one that the profile has. A direction's frames follow one another.
mon_mask mon_profile_mask(const mon_profile *profile, mon_direction direction, int frame);
const mon_mask_stats *mon_profile_stats(const mon_profile *profile, mon_direction direction,
                                        int frame);
// The bounding box of all that is drawn in a frame, stray specks too.
mon_rect mon_profile_drawn_bounds(const mon_profile *profile, mon_direction direction, int frame);

#endif
