// The colours that the rule `palette` objects to, which the report marks.
#ifndef MON_VALIDATE_RULES_PALETTE_H
#define MON_VALIDATE_RULES_PALETTE_H

#include "measure/profile.h"

// The part of the profile's census that is off the palette of the asset's species. Its items are in
// `arena`.
mon_colour_census mon_colours_off_palette(mon_arena *arena, const mon_asset *asset,
                                          const mon_profile *profile);

#endif
