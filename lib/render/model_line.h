// A species' `model` as YAML, so that a hint can be pasted as it is and `init` can write one.
#ifndef MON_RENDER_MODEL_LINE_H
#define MON_RENDER_MODEL_LINE_H

#include "base/json.h"
#include "catalog/catalog.h"

// Adds the keys of `model` that are not at their defaults. Paths are from `folder`.
void mon_model_describe(const char *folder, const mon_model *model, cJSON *keys);
// Adds the action of a clip to the same, unless it has the clip's own name.
void mon_action_describe(const char *folder, const char *clip, mon_action action, cJSON *keys);

// "model: {...}", with `model` in place of the species' own. `actions` are by its clips, or NULL
// for those that it has.
const char *mon_model_line(mon_arena *arena, const mon_catalog *catalog, const mon_species *species,
                           const mon_model *model, const mon_action *actions);

#endif
