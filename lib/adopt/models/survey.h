// Makes the guesses. Blender opens each file twice: to list its actions, and to pose the chosen
// ones.
#ifndef MON_ADOPT_MODELS_SURVEY_H
#define MON_ADOPT_MODELS_SURVEY_H

#include "adopt/models/guess.h"
#include "render/blender/blender.h"

// Fails only if Blender does. All that the guesses point to lives in `arena`.
bool mon_guess_models(mon_arena *arena, mon_blender *blender, mon_model_guess *guesses,
                      size_t count, mon_error *error);

// The file's name without its extension.
const char *mon_file_stem(mon_arena *arena, const char *path);

#endif
