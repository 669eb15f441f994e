// A scene file, opened: the scene library does no I/O, so this finds its images and its monsters.
#ifndef MON_PROJECT_SCENE_FILE_H
#define MON_PROJECT_SCENE_FILE_H

#include <stdbool.h>

#include "monster_assets/scene.h"
#include "project/project.h"

// It must not move while it is open.
typedef struct {
    const char *path;
    mon_compositor *compositor;
    mon_scene *scene;
    mon_project *project;
    bool has_catalog;
    mon_error cause; // of the image or the sheet that could not be loaded
} mon_scene_file;

// `project` is zeroed. It is opened on the catalog that `options` names, or else the nearest above
// the scene, or else the nearest to the current folder; with none, the scene can have no monsters.
// The project's gate then protects the scene and its images.
// Call mon_scene_file_close() whether or not this succeeds.
bool mon_scene_file_open(mon_scene_file *file, const char *path, mon_project *project,
                         mon_project_options options, mon_error *error);
void mon_scene_file_close(mon_scene_file *file);

// Where the image is on disk that the scene calls `name`.
bool mon_scene_file_find_image(const mon_scene_file *file, const char *name, const char **path,
                               mon_error *error);

// The first text with a character that the font lacks, or NULL.
const char *mon_scene_file_unwritable_text(const mon_scene_file *file);

// Turns the library's error into the tool's, and returns false.
bool mon_scene_file_fail(const mon_scene_file *file, const mon_scene_error *fault,
                         mon_error *error);

#endif
