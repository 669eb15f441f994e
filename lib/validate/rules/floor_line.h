// The limits of floor-line, which `init --from` keeps to as it places a pivot.
#ifndef MON_VALIDATE_RULES_FLOOR_LINE_H
#define MON_VALIDATE_RULES_FLOOR_LINE_H

#include "validate/rule.h"

enum { MON_FLOOR_SPREAD, MON_FLOOR_HOVER, MON_FLOOR_GAP, MON_FLOOR_SUNK };
// Hovering is a warning until it reaches this many times its limit, and an error from there on.
extern const double mon_floor_error_factor;

#endif
