// The actions and parts of a species' model, for `describe`.
#ifndef MON_PROJECT_RENDER_CONTENTS_H
#define MON_PROJECT_RENDER_CONTENTS_H

#include "adopt/models/guess.h"
#include "project/project.h"

// From the cache of poses, or else from Blender. It writes nothing. `blender` may be NULL.
bool mon_species_contents(mon_project *project, const mon_species *species, const char *blender,
                          mon_model_contents *contents, mon_error *error);

#endif
