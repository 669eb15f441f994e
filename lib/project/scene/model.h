// Exports an open scene's kit pieces as glTF.
#ifndef MON_PROJECT_SCENE_MODEL_H
#define MON_PROJECT_SCENE_MODEL_H

#include <stdbool.h>

#include "project/scene/file.h"

// Appends the file's bytes to `gltf`. It refers to the scene's images by their paths from `output`.
bool mon_scene_encode_model(mon_scene_file *file, const char *output, mon_buffer *gltf,
                            mon_error *error);

#endif
