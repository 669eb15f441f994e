// The limits of floor-line, which `init --from` keeps to as it places a pivot.
#ifndef MON_VALIDATE_RULES_FLOOR_LINE_H
#define MON_VALIDATE_RULES_FLOOR_LINE_H

#include "validate/rule.h"

enum { MON_FLOOR_SPREAD, MON_FLOOR_HOVER, MON_FLOOR_GAP, MON_FLOOR_SUNK };
extern const double mon_plain_hover;

#endif
