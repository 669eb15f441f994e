#include "project/scene/picture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "image/png/apng.h"
#include "image/png/png.h"
#include "scene/cost.h"

#define MAX_FRAMES 3600
// Of all the frames together. The file is made in memory, and noise does not compress.
#define MAX_ANIMATION_PIXELS 1e9
#define MAX_ANIMATION_PAINTED 2e10

typedef struct {
    mon_scene *scene;
    const mon_scene_shot *shot;
    mon_surface surface;
    mon_status *status; // the first failure, which an animation's callback cannot return
} filming;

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

static double time_of(const mon_scene_shot *shot, int frame)
{
    return shot->seconds + frame / shot->fps;
}

static double draw_frame(const void *context, int frame, mon_image *canvas)
{
    const filming *film = context;
    const mon_scene_shot *shot = film->shot;
    mon_surface surface = film->surface;
    // A scene with `keep_pixels` would otherwise show the frame before.
    memset(surface.pixels, 0, (size_t)surface.width * (size_t)surface.height * sizeof(mon_premul));
    double seconds = time_of(shot, frame);
    if (*film->status == MON_OK)
        *film->status = shot->is_map ? mon_scene_draw_map(film->scene, seconds, shot->map, surface)
                                     : mon_scene_draw(film->scene, seconds, surface);
    enlarge(surface, shot->zoom, canvas);
    return 1 / shot->fps;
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
static bool check_cost(const mon_scene_file *file, const mon_scene_shot *shot, int frames,
                       mon_error *error)
{
    for (int frame = 0; frame < frames; frame++) {
        double painted = 0;
        mon_scene_error fault;
        if (!mon_scene_frame_cost(file->scene, time_of(shot, frame), !shot->is_map, &painted,
                                  &fault))
            return mon_scene_file_fail(file, &fault, error) ||
                   MON_HINT(error, "lower `size`, or have fewer elements or effects");
        if (painted * frames > MAX_ANIMATION_PAINTED)
            return MON_FAIL(
                       error, MON_ERROR_LIMIT, file->path,
                       "%d frames that paint %.0f pixels each are past the limit of %.0f in all",
                       frames, painted, MAX_ANIMATION_PAINTED) ||
                   MON_HINT(error, "lower --duration or --fps");
    }
    return true;
}

bool mon_scene_encode_picture(const mon_scene_file *file, const mon_scene_shot *shot,
                              mon_buffer *png, mon_error *error)
{
    const mon_scene_settings *settings = mon_scene_settings_of(file->scene);
    mon_size size = {settings->width * shot->zoom, settings->height * shot->zoom};
    double frames = fmax(1, round(shot->duration_seconds * shot->fps));
    if (!check_limits(file->path, size, frames, error) ||
        !check_cost(file, shot, (int)frames, error))
        return false;

    mon_status status = MON_OK;
    mon_premul *pixels =
        mon_alloc((size_t)settings->width * (size_t)settings->height, sizeof *pixels);
    filming film = {file->scene, shot, {pixels, settings->width, settings->height, 0}, &status};
    if (shot->duration_seconds > 0) {
        mon_animation animation = {
            .size = size, .frame_count = (int)frames, .draw = draw_frame, .context = &film};
        mon_apng_encode(&animation, png);
    } else {
        mon_image still = mon_image_new(size);
        draw_frame(&film, 0, &still);
        mon_png_encode(&still, png);
        mon_image_free(&still);
    }
    free(pixels);
    return status == MON_OK || MON_FAIL(error, MON_ERROR_LIMIT, file->path,
                                        "the scene cannot be drawn: %s", mon_status_text(status));
}
