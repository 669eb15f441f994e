// The commands that findings suggest. They work in the folder where the present run started.
#ifndef MON_VALIDATE_COMMAND_H
#define MON_VALIDATE_COMMAND_H

#include <stdbool.h>

#include "catalog/catalog.h"

// "monster-assets VERB KIND CLIP", with this run's --catalog. A command that `builds` also gets the
// options that place the outputs, so that it leaves no second set of them beside the art.
const char *mon_suggested_command(mon_arena *arena, const char *verb, const mon_asset *asset,
                                  bool whole_species, bool builds);

#endif
