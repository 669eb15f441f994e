// Draws source art as a picture and writes it, wherever the user says but never over the art.
#ifndef MON_PROJECT_REVIEW_PREVIEW_H
#define MON_PROJECT_REVIEW_PREVIEW_H

#include <stdbool.h>

#include "project/project.h"

typedef struct {
    const char *path;
    const mon_asset *asset; // NULL for the line-up of every species
    int zoom;               // 0 for one that suits the cell
    bool animate;
} mon_preview_options;

bool mon_preview(mon_project *project, const mon_preview_options *options, mon_error *error);

#endif
