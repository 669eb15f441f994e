// The clips that cannot be packed yet, so that a render of some others need not wait for them.
#ifndef MON_PROJECT_RENDER_WAITING_H
#define MON_PROJECT_RENDER_WAITING_H

#include "project/project.h"

typedef struct {
    const mon_asset *asset;
    const char *file, *reason, *hint;
} mon_waiting_clip;

// Lives as long as the project.
typedef struct {
    mon_waiting_clip *items;
    size_t count;
} mon_waiting_clips;

// Those outside `selection` whose art is missing, or does not fit the catalog. The rest are settled
// without them.
mon_waiting_clips mon_find_waiting(mon_project *project, mon_selection selection);

#endif
