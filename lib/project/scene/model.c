#include "project/scene/model.h"

#include "base/text.h"
#include "monster_assets/kit.h"
#include "os/path.h"

typedef struct {
    mon_scene_file *file;
    const char *folder; // of the output
} locator;

static const char *locate(void *user, const char *name, mon_scene_error *fault)
{
    (void)fault;
    const locator *from = user;
    mon_arena *arena = &from->file->project->arena;
    mon_error *cause = &from->file->cause;
    const char *path = NULL;
    bool found = mon_scene_file_find_image(from->file, name, &path, cause) &&
                 (mon_text_ends_nocase(path, ".png") || mon_text_ends_nocase(path, ".jpg") ||
                  mon_text_ends_nocase(path, ".jpeg") ||
                  MON_FAIL(cause, MON_ERROR_SCENE, path, "glTF can refer only to PNG and JPEG") ||
                  MON_HINT(cause, "save this piece's image as a PNG"));
    if (!found)
        return NULL;
    path = mon_path_relative(arena, from->folder, mon_path_resolve(arena, path));
    // A file's name must not pass for an embedded image.
    return mon_text_starts_nocase(path, "data:") ? mon_text_format(arena, "./%s", path) : path;
}

bool mon_scene_encode_model(mon_scene_file *file, const char *output, mon_buffer *gltf,
                            mon_error *error)
{
    mon_arena *arena = &file->project->arena;
    locator from = {file, mon_path_folder(arena, mon_path_resolve(arena, output))};
    mon_scene_error fault;
    char *text = mon_scene_gltf_with(file->scene, locate, &from, &fault);
    if (!text)
        return mon_scene_file_fail(file, &fault, error);
    mon_buffer_printf(gltf, "%s\n", text);
    mon_scene_free_text(text);
    return true;
}
