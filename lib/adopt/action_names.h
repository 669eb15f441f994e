// Which of a model's actions is meant for a clip, by the words of their names.
#ifndef MON_ADOPT_ACTION_NAMES_H
#define MON_ADOPT_ACTION_NAMES_H

#include "render/raster/poses.h"

// An action that is no longer than this is only a pose.
#define MON_POSE_SECONDS 0.1

// Whether a word of the name of an action, or of its file, says what clip it is.
bool mon_names_a_clip(const char *name);

// The plainest action that means the same as `clip`: for attack, `Punch` before `Block_Attack`. It
// skips actions that are `taken`, and marks the one that it chooses as taken. NULL if there is
// none.
const mon_model_action *mon_match_action(const char *clip, const mon_model_action *actions,
                                         size_t count, bool *taken);

// The same, for a clip whose action was `written` but not found. The written name may be a typo.
const mon_model_action *mon_guess_action(const char *written, const char *clip,
                                         const mon_model_action *actions, size_t count,
                                         bool *taken);

#endif
