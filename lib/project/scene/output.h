// What an open scene is written as: a PNG, still or animated, or its kit pieces as glTF.
#ifndef MON_PROJECT_SCENE_OUTPUT_H
#define MON_PROJECT_SCENE_OUTPUT_H

#include <stdbool.h>

#include "project/scene/file.h"

typedef struct {
    const char *path;
    bool is_model;
    // The rest is for pictures.
    double seconds; // of the first frame
    int zoom;
    double duration_seconds; // 0 for a still
    double fps;
    bool is_map;
    mon_map map;
    float camera[3];
    int camera_count; // of the coordinates that replace the scene's own
} mon_scene_output;

bool mon_scene_write_output(mon_scene_file *file, const mon_scene_output *output, mon_error *error);

typedef struct {
    const mon_element *element; // NULL if nothing shows there
    const char *layer;
    int index; // among the layer's elements; -1 for a piece of a kit
} mon_picked;

// What shows at a pixel of the first frame of that picture.
mon_picked mon_scene_file_pick(const mon_scene_file *file, const mon_scene_output *output,
                               mon_point pixel);

#endif
