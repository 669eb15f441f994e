// Finds and reads all the files of an asset, or of one of its passes.
#ifndef MON_SOURCE_LOAD_H
#define MON_SOURCE_LOAD_H

#include "source/find/files.h"

// Each file of a pass is given its `color`, and fails if it has another size than that.
bool mon_source_load(mon_arena *arena, mon_source_store *store, const mon_catalog *catalog,
                     const mon_asset *asset, mon_source_files *found, mon_error *error);

#endif
