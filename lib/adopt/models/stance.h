// Which way a model faces, where it stands and how large to draw it, from its poses.
#ifndef MON_ADOPT_MODELS_STANCE_H
#define MON_ADOPT_MODELS_STANCE_H

#include "adopt/models/guess.h"

// `clips` go by mon_usual_clips, and were posed in place. The guess has its reference clip.
void mon_guess_stance(const mon_poses *poses, const mon_posed_clip *const *clips,
                      mon_model_guess *guess);

#endif
