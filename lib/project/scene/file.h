// A scene file, opened: the scene library does no I/O, so this finds its files and its monsters.
#ifndef MON_PROJECT_SCENE_FILE_H
#define MON_PROJECT_SCENE_FILE_H

#include <stdbool.h>

#include "base/note.h"
#include "monster_assets/scene.h"
#include "project/project.h"

// It must not move while it is open.
typedef struct {
    const char *path;
    mon_compositor *compositor;
    mon_scene *scene;
    mon_project *project;
    bool wants_normals;
    mon_error cause;    // of the file or the sheet that could not be loaded
    mon_buffer effects; // the text of the last file of them
    mon_notes notes;    // each one's subject is a place in the scene
} mon_scene_file;

// `project` is zeroed. It is opened on the catalog that `options` names, or else the nearest above
// the scene, or else the nearest to the current folder; with none, the scene can have no monsters.
// The project's gate then protects the scene and the files that it names.
// Call mon_scene_file_close() whether or not this succeeds.
bool mon_scene_file_open(mon_scene_file *file, const char *path, mon_project *project,
                         mon_project_options options, bool wants_normals, mon_error *error);
void mon_scene_file_close(mon_scene_file *file);

// Where the file is on disk that the scene calls `name`.
bool mon_scene_file_find(const mon_scene_file *file, const char *name, const char **path,
                         mon_error *error);

// Call it when a callback fails. It keeps the cause, which says more than the library's message.
void mon_scene_file_blame(mon_scene_file *file, const mon_error *cause, mon_scene_error *fault);

// Copies both texts.
void mon_scene_file_note(mon_scene_file *file, const char *place, const char *text);

// Counts a draw's element among those of its layer. -1 for a piece of a kit.
int mon_scene_file_index_of(const mon_scene_file *file, const mon_draw *draw);

// The first text with a character that the font lacks, or NULL.
const char *mon_scene_file_unwritable_text(const mon_scene_file *file);

// Turns the library's error into the tool's, and returns false.
bool mon_scene_file_fail(const mon_scene_file *file, const mon_scene_error *fault,
                         mon_error *error);

#endif
