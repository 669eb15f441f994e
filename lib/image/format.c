#include "image/format.h"

#include "base/memory.h"
#include "base/text.h"

static const mon_image_format formats[] = {
    {"BMP", "bmp", {".bmp"}, {"BM"}},
    {"EXR", "openexr", {".exr"}, {"v/1\x01"}},
    {"GIF", "gif", {".gif"}, {"GIF8"}},
    {"HDR", "hdr", {".hdr"}, {"#?RADIANCE", "#?RGBE"}},
    {"JPEG", "jpeg", {".jpg", ".jpeg"}, {"\xFF\xD8\xFF"}},
    {"PNM", "pnm", {".pnm", ".ppm", ".pgm"}, {"P2", "P3", "P5", "P6"}},
    {"PSD", "psd", {".psd", ".psb"}, {"8BPS"}},
    {"SGI", "sgi", {".sgi", ".rgb", ".rgba"}, {"\x01\xDA"}},
    {"TGA", "targa", {".tga"}, {NULL}},
    {"TIFF", "tiff", {".tif", ".tiff"}, {"II*", "II+", "MM"}},
    {"WebP", "webp", {".webp"}, {"RIFF"}},
};

const mon_image_format *mon_image_format_of_name(const char *name)
{
    for (const mon_image_format *f = formats; f < formats + MON_COUNT_OF(formats); f++) {
        for (size_t i = 0; i < MON_COUNT_OF(f->extensions) && f->extensions[i]; i++) {
            if (mon_text_ends_nocase(name, f->extensions[i]))
                return f;
        }
    }
    return NULL;
}

const mon_image_format *mon_image_format_of_contents(mon_bytes bytes)
{
    for (const mon_image_format *f = formats; f < formats + MON_COUNT_OF(formats); f++) {
        for (size_t i = 0; i < MON_COUNT_OF(f->signatures) && f->signatures[i]; i++) {
            if (mon_bytes_start_with(bytes, f->signatures[i]))
                return f;
        }
    }
    return NULL;
}

bool mon_image_check_present(mon_bytes bytes, const char *path, mon_error *error)
{
    if (bytes.size == 0) {
        mon_error_set(error, MON_ERROR_IMAGE, path, (mon_mark){0}, "the file is empty");
        return MON_HINT(error, MON_HINT_EXPORT_AGAIN);
    }
    if (mon_bytes_start_with(bytes, "version https://git-lfs")) {
        mon_error_set(error, MON_ERROR_IMAGE, path, (mon_mark){0},
                      "the file is a Git LFS pointer, not an image");
        return MON_HINT(error, "fetch the image with 'git lfs pull'");
    }
    return true;
}
