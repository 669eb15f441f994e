#include "render/blender/job.h"

#include "base/text.h"
#include "image/png/png.h"
#include "os/file.h"
#include "os/path.h"
#include "render/shading.h"

static void add_path(cJSON *parent, const char *key, const char *path)
{
    mon_arena scratch = {0};
    mon_json_add_text(parent, key, path ? mon_path_absolute(&scratch, path) : NULL);
    mon_arena_free(&scratch);
}

mon_blender_job mon_job_new(mon_blender_task task, const mon_model *model)
{
    static const char *const tasks[] = {"load", "pose", "light"};
    cJSON *request = mon_json_new();
    mon_json_add_text(request, "task", tasks[task]);
    add_path(request, "model", model->path);
    mon_json_add_bool(request, "saves_rig", model->is_script);
    mon_json_add_bool(request, "in_place", model->in_place);
    cJSON *hide = mon_json_add_array(request, "hide");
    for (size_t i = 0; i < model->hide_count; i++)
        mon_json_add_text(hide, NULL, model->hide[i]);
    mon_json_add_array(request, "clips");
    return (mon_blender_job){.model = model->path, .request = request};
}

static void add_pair(cJSON *parent, const char *key, int first, int second)
{
    cJSON *pair = mon_json_add_array(parent, key);
    mon_json_add_number(pair, NULL, first);
    mon_json_add_number(pair, NULL, second);
}

void mon_job_add_clip(mon_blender_job *job, mon_job_clip clip, const mon_geometry *canvas)
{
    cJSON *item =
        mon_json_add_object(cJSON_GetObjectItemCaseSensitive(job->request, "clips"), NULL);
    mon_json_add_text(item, "key", clip.key);
    mon_json_add_text(item, "name", clip.name);
    mon_json_add_text(item, "action", clip.action.name);
    add_path(item, "file", clip.action.path);
    mon_json_add_number(item, "frames", clip.frames);
    mon_json_add_bool(item, "loop", clip.loop);
    if (!canvas)
        return;
    cJSON *object = mon_json_add_object(item, "canvas");
    add_pair(object, "size", canvas->cell.width, canvas->cell.height);
    add_pair(object, "pivot", canvas->pivot.x, canvas->pivot.y);
    cJSON *turns = mon_json_add_array(object, "turns_deg");
    for (int slot = 0; slot < canvas->directions.count; slot++)
        mon_json_add_number(turns, NULL, -45.0 * canvas->directions.order[slot]);
}

void mon_job_add_camera(mon_blender_job *job, const mon_model *model, mon_camera camera,
                        double px_per_unit)
{
    cJSON *object = mon_json_add_object(job->request, "camera");
    // Not mon_json_add_number, whose 6 decimals would keep too little of a small scale.
    cJSON_AddNumberToObject(object, "scale", px_per_unit / camera.pixels_per_meter);
    cJSON_AddItemToObject(object, "origin",
                          mon_allocated(cJSON_CreateDoubleArray(model->origin, 3)));
    mon_json_add_number(object, "facing_deg", 90.0 * model->facing);
    mon_json_add_number(object, "elevation_deg", camera.elevation_deg);
    mon_json_add_number(object, "pixels_per_meter", camera.pixels_per_meter);
    mon_json_add_number(object, "supersample", MON_SUPERSAMPLE);
}

static bool read_output(const mon_blender_job *job, const char *name, mon_buffer *contents,
                        mon_error *error)
{
    mon_arena scratch = {0};
    bool found =
        mon_file_read(mon_path_join(&scratch, job->folder, name), INT32_MAX, contents, error);
    mon_arena_free(&scratch);
    return found;
}

bool mon_job_take_poses(mon_blender_job *job, mon_poses *poses, mon_error *error)
{
    *poses = (mon_poses){.header = job->result};
    job->result = NULL;
    return read_output(job, "poses.bin", &poses->arrays, error) &&
           (mon_poses_read(poses) || MON_FAIL(error, MON_ERROR_BLENDER, job->model,
                                              "the poses that Blender returned are damaged"));
}

bool mon_job_read_rig(const mon_blender_job *job, mon_buffer *blend, mon_error *error)
{
    return read_output(job, "rig.blend", blend, error);
}

bool mon_job_read_samples(const mon_blender_job *job, const char *clip, int frame, int slot,
                          mon_image *samples, mon_error *error)
{
    mon_arena scratch = {0};
    bool loaded =
        mon_png_load(mon_text_format(&scratch, "%s/%s-%d-%d.png", job->folder, clip, frame, slot),
                     samples, error);
    mon_arena_free(&scratch);
    return loaded;
}
