// Lays atlases out and draws their pages, reusing what the last run worked out. The layout needs
// only the frames' extents. A page is drawn from the source art again, since a large roster's
// pixels would take gigabytes to keep. Every sheet has been synced.
#ifndef MON_PROJECT_SYNC_ATLAS_ART_H
#define MON_PROJECT_SYNC_ATLAS_ART_H

#include "pack/atlas/atlas.h"
#include "project/project.h"

// Completes the project's `extents`.
bool mon_project_measure_extents(mon_project *project, mon_error *error);

// Call mon_project_measure_extents() first.
bool mon_project_lay_out(mon_project *project, mon_arena *arena, const mon_export *export,
                         mon_atlas *atlas, mon_error *error);

// The page's assets, which follow one another in the catalog.
mon_selection mon_page_assets(const mon_page *page);

// `image` is clear, and of the page's size. Any thread may call it, having waited for the memory.
bool mon_project_draw_page(const mon_project *project, const mon_page *page, int pass,
                           const mon_atlas_settings *settings, int jobs, mon_image *image,
                           mon_error *error);

#endif
