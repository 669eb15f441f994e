// All that passes between the tool and its OpenImageIO module. Linking OpenImageIO would add more
// to every start than a whole build takes, and would make the tool C++.
#ifndef MON_IMAGE_OPENIMAGEIO_INTERFACE_H
#define MON_IMAGE_OPENIMAGEIO_INTERFACE_H

#include <stddef.h>
#include <stdint.h>

// The module's one symbol, a mon_oiio_module. Its number changes whenever this file's types do.
#define MON_OIIO_SYMBOL "mon_oiio_module_1"

typedef enum {
    MON_OIIO_DECODED,
    MON_OIIO_DAMAGED,     // `cause` has the reader's words, if any
    MON_OIIO_TOO_LARGE,   // `width` and `height` say how large
    MON_OIIO_MANY_IMAGES, // frames or pages
    MON_OIIO_UNSUITABLE,  // `cause` completes "the file ..."
} mon_oiio_status;

typedef struct mon_oiio_job {
    const char *reader; // OpenImageIO's name for the format
    const char *path;   // opened only by a reader that cannot work from `data`
    const uint8_t *data;
    size_t size;
    uint64_t max_pixels;
    // Gives zeroed room for `width` by `height` pixels of RGBA, which `context` then owns.
    uint8_t *(*allocate)(const struct mon_oiio_job *job);
    void *context;

    // The module fills these in.
    int width, height;
    char cause[512];
} mon_oiio_job;

typedef struct {
    const char *stamp; // MON_OIIO_STAMP, as the module was built
    // To 8-bit sRGB with straight alpha. Any thread may call it, and it never throws.
    mon_oiio_status (*decode)(mon_oiio_job *job);
} mon_oiio_module;

#endif
