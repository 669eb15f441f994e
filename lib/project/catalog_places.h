// Where a catalog is looked for when none is named.
#ifndef MON_PROJECT_CATALOG_PLACES_H
#define MON_PROJECT_CATALOG_PLACES_H

#include "base/file.h"

// Nearest first, and relative to the current folder. The first that is a file is the catalog.
mon_listing mon_catalog_places(mon_arena *arena);
// The same, searching up from `start` instead of the current folder.
mon_listing mon_catalog_places_above(mon_arena *arena, const char *start);

#endif
