#include "project/scene/output.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "image/png/apng.h"
#include "image/png/png.h"
#include "monster_assets/kit.h"
#include "os/path.h"
#include "project/scene/overlaps.h"
#include "scene/cost.h"

#define MAX_FRAMES 3600
// Of all the frames together. The file is made in memory, and noise does not compress.
#define MAX_ANIMATION_PIXELS 1e9
#define MAX_ANIMATION_PAINTED 2e10

typedef struct {
    mon_scene *scene;
    const mon_scene_output *output;
    mon_surface surface;
    mon_status *status; // the first failure, which an animation's callback cannot return
} drawing;

static void enlarge(mon_surface from, int zoom, mon_image *to)
{
    const mon_premul *pixel = from.pixels;
    for (int y = 0; y < to->height; y += zoom) {
        mon_rgba *row = mon_image_at(to, 0, y);
        for (int x = 0; x < to->width; x += zoom) {
            mon_color color = mon_unpremultiply(*pixel++);
            for (int i = 0; i < zoom; i++)
                row[x + i] = (mon_rgba){color.r, color.g, color.b, color.a};
        }
        for (int i = 1; i < zoom; i++)
            memcpy(mon_image_at(to, 0, y + i), row, (size_t)to->width * sizeof *row);
    }
}

static double time_of(const mon_scene_output *output, int frame)
{
    return output->seconds + frame / output->fps;
}

static double draw_frame(const void *context, int frame, mon_image *canvas)
{
    const drawing *job = context;
    const mon_scene_output *output = job->output;
    mon_surface surface = job->surface;
    // A scene with `keep_pixels` would otherwise show the frame before.
    memset(surface.pixels, 0, (size_t)surface.width * (size_t)surface.height * sizeof(mon_premul));
    double seconds = time_of(output, frame);
    if (*job->status == MON_OK)
        *job->status = output->is_map
                           ? mon_scene_draw_map(job->scene, seconds, output->map, surface)
                           : mon_scene_draw(job->scene, seconds, surface);
    enlarge(surface, output->zoom, canvas);
    return 1 / output->fps;
}

static bool check_limits(const char *path, mon_size size, double frames, mon_error *error)
{
    double pixels = (double)size.width * size.height;
    if (pixels > (double)MON_IMAGE_MAX_PIXELS)
        return MON_FAIL(error, MON_ERROR_LIMIT, path,
                        "a picture of %dx%d is past the limit of %zu pixels", size.width,
                        size.height, MON_IMAGE_MAX_PIXELS) ||
               MON_HINT(error, "lower --zoom");
    return (frames <= MAX_FRAMES && frames * pixels <= MAX_ANIMATION_PIXELS) ||
           MON_FAIL(error, MON_ERROR_LIMIT, path,
                    "%.0f frames of %dx%d are past the limit of %d frames or %.0f pixels in all",
                    frames, size.width, size.height, MAX_FRAMES, MAX_ANIMATION_PIXELS) ||
           MON_HINT(error, "lower --duration, --fps or --zoom");
}

// Each frame is held to its share, so that the first one usually tells.
static bool check_cost(const mon_scene_file *file, const mon_scene_output *output, int frames,
                       mon_error *error)
{
    for (int frame = 0; frame < frames; frame++) {
        double painted = 0;
        mon_scene_error fault;
        if (!mon_scene_frame_cost(file->scene, time_of(output, frame), !output->is_map, &painted,
                                  &fault))
            return mon_scene_file_fail(file, &fault, error) ||
                   MON_HINT(error, "lower `size`, or use fewer elements or effects");
        if (painted * frames > MAX_ANIMATION_PAINTED)
            return MON_FAIL(
                       error, MON_ERROR_LIMIT, file->path,
                       "%d frames that paint %.0f pixels each are past the limit of %.0f in all",
                       frames, painted, MAX_ANIMATION_PAINTED) ||
                   MON_HINT(error, "lower --duration or --fps");
    }
    return true;
}

static void move_camera(const mon_scene_file *file, const mon_scene_output *output)
{
    mon_view *view = mon_view_of(file->compositor);
    float *camera[] = {&view->camera_x, &view->camera_y, &view->camera_z};
    for (int i = 0; i < 3; i++)
        *camera[i] = i < output->camera_count ? output->camera[i] : *camera[i];
}

static bool encode_picture(mon_scene_file *file, const mon_scene_output *output, mon_buffer *png,
                           mon_error *error)
{
    move_camera(file, output);
    const mon_scene_settings *settings = mon_scene_settings_of(file->scene);
    mon_size size = {settings->width * output->zoom, settings->height * output->zoom};
    double frames = fmax(1, round(output->duration_seconds * output->fps));
    if (!check_limits(file->path, size, frames, error) ||
        !check_cost(file, output, (int)frames, error))
        return false;
    for (int frame = 0; frame < (int)frames; frame++)
        mon_scene_note_overlaps(file, time_of(output, frame));

    mon_status status = MON_OK;
    mon_premul *pixels =
        mon_alloc((size_t)settings->width * (size_t)settings->height, sizeof *pixels);
    drawing job = {file->scene, output, {pixels, settings->width, settings->height, 0}, &status};
    if (output->duration_seconds > 0) {
        mon_animation animation = {
            .size = size, .frame_count = (int)frames, .draw = draw_frame, .context = &job};
        mon_apng_encode(&animation, png);
    } else {
        mon_image still = mon_image_new(size);
        draw_frame(&job, 0, &still);
        mon_png_encode(&still, png);
        mon_image_free(&still);
    }
    free(pixels);
    return status == MON_OK || MON_FAIL(error, MON_ERROR_LIMIT, file->path,
                                        "the scene cannot be drawn: %s", mon_status_text(status));
}

typedef struct {
    mon_scene_file *file;
    const char *folder; // of the output
} locator;

static bool find_for_gltf(const locator *from, const char *name, const char **path,
                          mon_error *error)
{
    if (!mon_scene_file_find(from->file, name, path, error))
        return false;
    if (!mon_text_ends_nocase(*path, ".png") && !mon_text_ends_nocase(*path, ".jpg") &&
        !mon_text_ends_nocase(*path, ".jpeg"))
        return MON_FAIL(error, MON_ERROR_SCENE, *path, "glTF can refer only to PNG and JPEG") ||
               MON_HINT(error, "save this piece's image as a PNG");
    mon_arena *arena = &from->file->project->arena;
    *path = mon_path_relative(arena, from->folder, mon_path_resolve(arena, *path));
    return !mon_path_is_absolute(*path) ||
           MON_FAIL(error, MON_ERROR_SCENE, *path,
                    "glTF cannot refer to an image on another drive") ||
           MON_HINT(error, "write the model to the drive that has the images");
}

static const char *locate(void *user, const char *name, mon_scene_error *fault)
{
    const locator *from = user;
    mon_arena *arena = &from->file->project->arena;
    const char *path = NULL;
    mon_error cause;
    if (!find_for_gltf(from, name, &path, &cause)) {
        mon_scene_file_blame(from->file, &cause, fault);
        return NULL;
    }
    // A file's name must not pass for an embedded image.
    return mon_text_starts_nocase(path, "data:") ? mon_text_format(arena, "./%s", path) : path;
}

// The model refers to the scene's images by their paths from `output`.
static bool encode_model(mon_scene_file *file, const char *output, mon_buffer *gltf,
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

bool mon_scene_write_output(mon_scene_file *file, const mon_scene_output *output, mon_error *error)
{
    mon_gate *gate = mon_project_gate(file->project);
    mon_buffer bytes = {0};
    bool written =
        mon_gate_check(gate, mon_requested(output->path), error) &&
        (output->is_model ? encode_model(file, output->path, &bytes, error)
                          : encode_picture(file, output, &bytes, error)) &&
        mon_gate_save(gate, mon_requested(output->path), mon_buffer_bytes(&bytes), error);
    mon_buffer_free(&bytes);
    return written;
}

mon_picked mon_scene_file_pick(const mon_scene_file *file, const mon_scene_output *output,
                               mon_point pixel)
{
    move_camera(file, output);
    const mon_scene_settings *settings = mon_scene_settings_of(file->scene);
    const mon_draw *draw =
        mon_scene_pick(file->scene, output->seconds, settings->width, settings->height,
                       pixel.x / output->zoom, pixel.y / output->zoom);
    if (!draw)
        return (mon_picked){0};
    return (mon_picked){draw->element, draw->layer->name, mon_scene_file_index_of(file, draw)};
}
