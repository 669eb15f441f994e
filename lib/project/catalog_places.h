// Where a catalog is looked for when none is named.
#ifndef MON_PROJECT_CATALOG_PLACES_H
#define MON_PROJECT_CATALOG_PLACES_H

#include "os/file.h"

// From the folder `start` upward, and relative to the current folder.
mon_listing mon_catalog_places(mon_arena *arena, const char *start);
// The first of those that is a file, or NULL.
const char *mon_catalog_above(mon_arena *arena, const char *start);

#endif
