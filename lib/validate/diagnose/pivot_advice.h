// When a whole species is out of place, the catalog may be wrong about where it stands.
#ifndef MON_VALIDATE_DIAGNOSE_PIVOT_ADVICE_H
#define MON_VALIDATE_DIAGNOSE_PIVOT_ADVICE_H

#include "catalog/catalog.h"

// The end of a hint: the change to `pivot` or `origin` that does the same as `move`, which is along
// one axis. It is "" if no one change would do that for all the species' clips.
const char *mon_pivot_advice(mon_arena *arena, const mon_species *species, mon_point move);

#endif
