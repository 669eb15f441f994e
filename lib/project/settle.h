// To settle an asset is to work out the values that the catalog leaves to the art: `cell: auto`,
// `frames: auto`, and the timing and size of frames in Aseprite files and atlases. A job does this
// before it looks at an asset's geometry or timeline. A catalog that leaves nothing open costs
// nothing here.
#ifndef MON_PROJECT_SETTLE_H
#define MON_PROJECT_SETTLE_H

#include <stdbool.h>

#include "project/project.h"

// From the source art, or from the cache's record of that very art.
bool mon_settle_from_art(mon_project *project, mon_selection selection, mon_error *error);

// The same for every asset, for a job that may turn out to need only some. An asset that cannot be
// settled keeps its placeholder values, and mon_project_read_source() gives the cause.
void mon_settle_what_art_allows(mon_project *project);

// The same, but an `auto` cell is made from those of its species' clips that have art.
void mon_settle_what_has_art(mon_project *project);

// Every asset that the manifest on disk has, so that outputs can be checked without the art.
void mon_settle_from_manifest(mon_project *project);

// The blank pixels that `cell: auto` leaves around the asset's art.
int mon_settle_clearance(const mon_asset *asset);

#endif
