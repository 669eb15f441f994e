// PNG to pixels and back, in memory and from any thread.
#ifndef MON_IMAGE_PNG_PNG_H
#define MON_IMAGE_PNG_PNG_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "image/image.h"

// mon_file_read() for an image of any format. A PNG that is past MON_IMAGE_MAX_PIXELS is refused by
// its header, before the rest is read.
bool mon_image_file_read(const char *path, mon_buffer *contents, mon_error *error);

// The size in the header, without decoding. False if `bytes` do not start as a PNG does.
bool mon_png_size(mon_bytes bytes, mon_size *size);

// The origin in the grAb chunk, which Doom's editors write. False if there is no sound one.
bool mon_png_origin(mon_bytes bytes, mon_point *origin);

// Gives the stored values of any type of PNG, with no gamma applied. `path` is only for messages.
// Fails with MON_ERROR_IMAGE or MON_ERROR_LIMIT, and then leaves `image` zeroed.
bool mon_png_decode(mon_bytes bytes, const char *path, mon_image *image, mon_error *error);

typedef struct {
    mon_size size;
    mon_hash hash; // as mon_image_hash() gives it
} mon_png_contents;

// Decodes a file of any size in little memory. `take`, unless it is NULL, gets each band of rows
// with the number of its first. It may get some before the file turns out to be damaged.
typedef void mon_band_taker(void *context, const mon_image *band, int y);
bool mon_png_scan(mon_bytes bytes, const char *path, mon_band_taker *take, void *context,
                  mon_png_contents *contents, mon_error *error);

// mon_image_file_read(), and then that. False if the file is missing or damaged.
bool mon_png_scan_file(const char *path, mon_png_contents *contents);

// mon_image_file_read(), then mon_png_decode().
bool mon_png_load(const char *path, mon_image *image, mon_error *error);

// Whether the file has these pixels. Compressors differ between machines, so bytes would not tell.
bool mon_png_holds(const char *path, const mon_image *image);

// Whether the file's pixels have this hash, as mon_hash_to_hex() spells it.
bool mon_png_has_hash(const char *path, const char *pixel_hash);

// An image of at most 256 colours is written indexed, without loss.
// Appends the file's bytes to `png`.
void mon_png_encode(const mon_image *image, mon_buffer *png);
void mon_png_encode_bands(mon_bands bands, mon_buffer *png);
// Exactly the bytes that release 0.1 wrote, so that its files can be recognised as our own.
void mon_png_encode_as_first_release(const mon_image *image, mon_buffer *png);

#endif
