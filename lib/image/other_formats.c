#include "image/other_formats.h"

#include <string.h>

#include "image/openimageio/interface.h"
#include "os/module.h"
#include "os/threads.h"

// Written once, by load_module().
static const mon_oiio_module *module;
static mon_error absence;

static void load_module(void)
{
#ifdef MON_OIIO_STAMP
    module = mon_module_symbol(MON_OIIO_FILE, MON_OIIO_SYMBOL, &absence);
    if (module && strcmp(module->stamp, MON_OIIO_STAMP) != 0) {
        module = NULL;
        mon_error_set(&absence, MON_ERROR_READ, NULL, (mon_mark){0},
                      "is from another build of monster-assets");
    }
    mon_error_set_hint(&absence, "install the package monster-assets-openimageio of this version, "
                                 "or run 'cmake --install' again");
#else
    mon_error_set(&absence, MON_ERROR_READ, NULL, (mon_mark){0}, "was left out of this build");
    mon_error_set_hint(&absence, "install OpenImageIO (libopenimageio-dev on Debian) and build "
                                 "again with -DMONSTER_ASSETS_OPENIMAGEIO=ON");
#endif
}

static uint8_t *allocate(const mon_oiio_job *job)
{
    mon_image *image = job->context;
    *image = mon_image_new((mon_size){job->width, job->height});
    return (uint8_t *)image->pixels;
}

static bool explain(mon_oiio_status status, const mon_oiio_job *job, const char *format,
                    mon_error *error)
{
    mon_mark whole = {0};
    if (status == MON_OIIO_TOO_LARGE) {
        mon_error_set(error, MON_ERROR_LIMIT, job->path, whole,
                      "the image is %dx%d, and the limit is %zu Mi pixels", job->width, job->height,
                      MON_IMAGE_MAX_PIXELS >> 20);
        return MON_HINT(error, "export it smaller, or as a file for each direction or frame");
    }
    if (status == MON_OIIO_MANY_IMAGES) {
        mon_error_set(error, MON_ERROR_IMAGE, job->path, whole,
                      "the %s is animated, or has several pages", format);
        return MON_HINT(error, "export it as a sprite sheet, or as a file for each frame");
    }
    if (status == MON_OIIO_UNSUITABLE) {
        mon_error_set(error, MON_ERROR_IMAGE, job->path, whole, "the file %s", job->cause);
        return MON_HINT(error, "export the picture as an RGBA PNG");
    }
    int first_line = (int)strcspn(job->cause, "\r\n");
    mon_error_set(error, MON_ERROR_IMAGE, job->path, whole, "the %s is damaged or cut off%s%.*s%s",
                  format, first_line ? " (" : "", first_line, job->cause, first_line ? ")" : "");
    return MON_HINT(error, MON_HINT_EXPORT_AGAIN);
}

bool mon_other_format_decode(const mon_image_format *format, mon_bytes bytes, const char *path,
                             mon_image *image, mon_error *error)
{
    static atomic_bool tried;
    mon_once(&tried, load_module);
    if (!module) {
        mon_error_set(error, MON_ERROR_READ, path, (mon_mark){0},
                      "%s files need the OpenImageIO module, which %s", format->name,
                      absence.message);
        return MON_HINT(error, "%s; or export the art as PNG", absence.hint);
    }
    mon_oiio_job job = {
        .reader = format->reader,
        .path = path,
        .data = bytes.data,
        .size = bytes.size,
        .max_pixels = MON_IMAGE_MAX_PIXELS,
        .allocate = allocate,
        .context = image,
    };
    mon_oiio_status status = module->decode(&job);
    if (status == MON_OIIO_DECODED)
        return true;
    mon_image_free(image);
    return explain(status, &job, format->name, error);
}
