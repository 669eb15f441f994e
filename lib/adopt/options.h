// What adopting a folder of art is given, and what it gives back.
#ifndef MON_ADOPT_OPTIONS_H
#define MON_ADOPT_OPTIONS_H

#include "base/note.h"
#include "image/image.h"
#include "sprite/direction.h"

// Zeroes mean that it is to be worked out.
typedef struct {
    const char *art_folder;
    const char *catalog_path; // where the catalog is to lie; it is not opened
    const char *pattern;      // relative to `art_folder`
    mon_size cell;
    bool has_pivot;
    mon_point pivot;
    mon_rose directions;   // that the art has, in its own order
    bool lists_directions; // rather than giving only their number
    const char *blender;   // or NULL to look for it
    int jobs;
    int memory_mb;
} mon_adopt_options;

typedef struct {
    const char *catalog; // its text, which loads and finds the files of every asset
    bool needs_render;   // it is of models, so those files are yet to be made
    mon_notes conclusions;
    mon_notes doubts;
    mon_notes ignored;
    size_t left_out; // how many of `ignored` a doubt has counted already
} mon_adopt_result;

// The order that is assumed for so many directions with no names. Empty unless `count` is 1, 4 or
// 8, or 3 or 5 for art that has one side only.
mon_rose mon_adopt_usual_directions(int count);

#endif
