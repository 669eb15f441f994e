// What was guessed of a model and what else it has, in words. `init` and `describe` say the same.
#ifndef MON_ADOPT_MODELS_REMARKS_H
#define MON_ADOPT_MODELS_REMARKS_H

#include "adopt/models/guess.h"
#include "adopt/options.h"

// Adds to the conclusions and the doubts. Each starts with `name`. Paths are from `folder`.
void mon_remark_on_guess(mon_arena *arena, const char *name, const char *folder,
                         const mon_model_guess *guess, mon_adopt_result *result);

// The actions that are not `used`, with their lengths, and commas between; "" if there are none.
const char *mon_other_actions(mon_arena *arena, const mon_model_contents *contents,
                              const mon_action *used, size_t used_count);
// Likewise the names of the parts that are hidden, or of those that are not.
const char *mon_part_names(mon_arena *arena, const mon_model_contents *contents, bool hidden);

#endif
