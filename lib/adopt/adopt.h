// Works out the catalog for a folder of art, from its files' names and then from their pixels. What
// the art shows is a conclusion; what had to be assumed is a doubt; and where a wrong guess would
// give wrong sheets that nothing notices, it fails and names the option that settles it.
#ifndef MON_ADOPT_ADOPT_H
#define MON_ADOPT_ADOPT_H

#include "adopt/options.h"
#include "base/error.h"

// Writes nothing. All that `result` points to lives in `arena`.
bool mon_adopt_art(mon_arena *arena, const mon_adopt_options *options, mon_adopt_result *result,
                   mon_error *error);

#endif
