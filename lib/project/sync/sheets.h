// Brings one sheet up to date, doing no more than its record in the cache calls for.
#ifndef MON_PROJECT_SYNC_SHEETS_H
#define MON_PROJECT_SYNC_SHEETS_H

#include "project/project.h"
#include "project/sync/change.h"

// Updates the asset's record, profile and extents. `change` gets no reason if the record vouches
// for the sheet. Threads may call it for different assets, or passes of one.
bool mon_sync_sheet(mon_project *project, const mon_asset *asset, bool profile, mon_gate *gate,
                    mon_output_change *change, mon_error *error);

#endif
