// Feeds the art to an atlas. It is read once to be measured and once more to be drawn, since a
// large roster's pixels would take gigabytes to keep. Every sheet has been synced.
#ifndef MON_PROJECT_SYNC_ATLAS_ART_H
#define MON_PROJECT_SYNC_ATLAS_ART_H

#include "pack/atlas/atlas.h"
#include "project/project.h"

bool mon_project_lay_out(const mon_project *project, mon_arena *arena, const mon_export *export,
                         mon_atlas *atlas, mon_error *error);

// `image` is clear, and of the page's size. Any thread may call it.
bool mon_project_draw_page(const mon_project *project, const mon_page *page, int pass,
                           const mon_atlas_settings *settings, int jobs, mon_image *image,
                           mon_error *error);

#endif
