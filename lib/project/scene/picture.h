// Draws an open scene as a PNG, still or animated.
#ifndef MON_PROJECT_SCENE_PICTURE_H
#define MON_PROJECT_SCENE_PICTURE_H

#include <stdbool.h>

#include "project/scene/file.h"

typedef struct {
    double seconds; // of the first frame
    int zoom;
    double duration_seconds; // 0 for a still
    double fps;
    bool is_map;
    mon_map map;
} mon_scene_shot;

// Appends the file's bytes to `png`.
bool mon_scene_encode_picture(const mon_scene_file *file, const mon_scene_shot *shot,
                              mon_buffer *png, mon_error *error);

#endif
