// The catalog edit that mends a fault. Rules say what must change; this turns that into the values
// to write, which also hold what the catalog had and what the species' other findings ask for.
#ifndef MON_VALIDATE_FIX_H
#define MON_VALIDATE_FIX_H

#include <stdbool.h>

#include "base/json.h"
#include "catalog/selection.h"
#include "measure/profile.h"
#include "measure/silhouette.h"

// The result of trying a fix on the sheets.
typedef enum {
    MON_FIX_UNTRIED, // a fix is not tried unless it is `sure`
    MON_FIX_LACKS_SHEET,
    MON_FIX_CUTS,
    MON_FIX_NO_BETTER,
    MON_FIX_SAFE,
} mon_fix_verdict;

typedef struct {
    // It belongs in the species' `source`, not in that of the species' clip. A finding that speaks
    // for every clip sets this even if it has no edit to offer.
    bool whole_species;
    bool reorders, moves;
    bool drops_last_frame; // which changes the clip's `frames` too
    bool sure;             // the evidence for this very edit is strong, which a safe fix needs
    mon_order order;
    mon_point move;                          // of every frame
    mon_point moves_of[MON_DIRECTION_COUNT]; // and of each direction, once reordered
    mon_fix_verdict verdict;
    mon_point carried, carried_of[MON_DIRECTION_COUNT]; // the moves of other findings' fixes
} mon_fix;

static inline bool mon_fix_exists(const mon_fix *fix)
{
    return fix->reorders || fix->moves || fix->drops_last_frame;
}

// The clips that the fix of a finding about `asset` changes.
mon_selection mon_fix_scope(const mon_fix *fix, const mon_asset *asset);

// Whether one `offset`, or one `directions`, in the species' `source` would change every clip
// alike.
bool mon_move_suits_species(const mon_species *species);
bool mon_order_suits_species(const mon_species *species);

// Whether the silhouettes stay in their cells when moved. Packing refuses an offset that cuts one,
// but `cell: auto` makes room.
bool mon_fix_fits(const mon_asset *asset, const mon_profile *profile, mon_direction view,
                  mon_point move);
// The same for a reordering, which gives each view the offset of the direction that it goes to.
bool mon_order_fits(const mon_order *order, const mon_asset *asset, const mon_profile *profile);

// Whether the catalog alone says which frames play, so that an `order` can list all but the last.
bool mon_fix_can_drop_last_frame(const mon_asset *asset);
// The `frames` that the fix gives the clip, or 0 if it needs none.
int mon_fix_frames(const mon_fix *fix, const mon_asset *asset);

// Makes the values that `fix` gives hold the moves of `other` too.
void mon_fix_carry(mon_fix *fix, const mon_fix *other);
// `fix` without the moves that it carries.
mon_fix mon_fix_alone(const mon_fix *fix);
// Adds the fix's own moves to the offsets of `placement`.
void mon_fix_move(const mon_fix *fix, mon_placement *placement);

// Adds the keys to merge into the `source` of `asset` to the JSON object `source`.
void mon_fix_describe(const mon_fix *fix, const mon_asset *asset, cJSON *source);

// Appends the same as lines of a catalog, each starting with `indent`.
void mon_fix_write(const mon_fix *fix, const mon_asset *asset, const char *indent,
                   mon_buffer *text);

// Why the fix needs --unsafe, or NULL if it is safe.
const char *mon_fix_doubt(const mon_fix *fix);
// "run `monster-assets fix hound attack`", after the reason for --unsafe if it needs that.
const char *mon_fix_advice(mon_arena *arena, const mon_fix *fix, const mon_asset *asset);

#endif
