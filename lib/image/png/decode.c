// This uses libpng's classic API, because the simplified one applies gamma and so changes pixels.
#include "image/png/png.h"

#include <limits.h>
#include <png.h>
#include <setjmp.h>
#include <string.h>

#include "base/memory.h"
#include "image/format.h"
#include "image/png/plain.h"
#include "os/file.h"

enum { SIGNATURE_SIZE = 8 };

// No image file within MON_IMAGE_MAX_PIXELS needs more: 16-bit RGBA, stored, and some to spare.
#define MAX_FILE_SIZE (MON_IMAGE_MAX_PIXELS * 9)

#define CONVERT "export it as a PNG; renaming a file does not convert it"

// What else turns up under a name that ends in .png.
static const struct {
    const char *start;
    const char *what;
    const char *hint;
} impostors[] = {
    {"version https://git-lfs", "a Git LFS pointer", "fetch the image with 'git lfs pull'"},
    {"\xFF\xD8\xFF", "a JPEG image", CONVERT},
    {"GIF8", "a GIF image", CONVERT},
    {"RIFF", "a WebP image", CONVERT},
    {"BM", "a BMP image", CONVERT},
    {"8BPS", "a Photoshop document", CONVERT},
};

// All that must survive libpng's longjmp() lies here, outside the frame that calls setjmp().
typedef struct {
    mon_bytes bytes;
    size_t position;
    int transparency_chunks; // that are not empty
    const char *path;
    mon_image *image;     // all of it or, if there is a taker, room for a band
    mon_band_taker *take; // or NULL
    void *context;
    mon_error *error;
    png_structp png;
    png_infop info;
} decoder;

static bool fail(const decoder *d, const char *cause, const char *hint)
{
    mon_error_set(d->error, MON_ERROR_IMAGE, d->path, (mon_mark){0}, "%s", cause);
    return MON_HINT(d->error, "%s", hint);
}

static bool check_signature(const decoder *d)
{
    if (d->bytes.size == 0)
        return fail(d, "the file is empty", MON_HINT_EXPORT_AGAIN);
    if (png_sig_cmp(d->bytes.data, 0, MON_MIN(d->bytes.size, SIGNATURE_SIZE)) == 0)
        return true;
    // The rest of the signature is line endings, put there to catch just this.
    if (mon_bytes_start_with(d->bytes, "\x89PNG"))
        return fail(d, "the PNG is damaged: its line endings were converted as if it were text",
                    "add '*.png binary' to .gitattributes, then " MON_HINT_EXPORT_AGAIN);
    for (size_t i = 0; i < MON_COUNT_OF(impostors); i++) {
        if (mon_bytes_start_with(d->bytes, impostors[i].start)) {
            mon_error_set(d->error, MON_ERROR_IMAGE, d->path, (mon_mark){0},
                          "the file is %s, not a PNG", impostors[i].what);
            return MON_HINT(d->error, "%s", impostors[i].hint);
        }
    }
    return fail(d, "the file is not a PNG", CONVERT);
}

static void on_error(png_structp png, png_const_charp cause)
{
    const decoder *d = png_get_error_ptr(png);
    mon_error_set(d->error, MON_ERROR_IMAGE, d->path, (mon_mark){0}, "the PNG is damaged (%s)",
                  cause);
    mon_error_set_hint(d->error, MON_HINT_EXPORT_AGAIN);
    png_longjmp(png, 1);
}

// Without this, libpng prints its warnings.
static void on_warning(png_structp png, png_const_charp cause)
{
    (void)png;
    (void)cause;
}

static void read_bytes(png_structp png, png_bytep into, size_t size)
{
    decoder *d = png_get_io_ptr(png);
    if (size > d->bytes.size - d->position) {
        fail(d, "the PNG is cut off before its end", MON_HINT_EXPORT_AGAIN);
        png_longjmp(png, 1);
    }
    memcpy(into, (const char *)d->bytes.data + d->position, size);
    d->position += size;
    // A chunk's header is its length and its type.
    if (png_get_io_state(png) & PNG_IO_CHUNK_HDR && memcmp(into + 4, "tRNS", 4) == 0)
        d->transparency_chunks += png_get_uint_32(into) > 0;
}

static void configure(decoder *d)
{
    png_set_read_fn(d->png, d, read_bytes);
    // libpng stops at a million pixels a side, and a column sheet can be taller.
    png_set_user_limits(d->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Profiles and text are skipped unread, however large; Photoshop's can run to many megabytes.
    png_set_keep_unknown_chunks(d->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_chunk_malloc_max(d->png, d->bytes.size + ((size_t)1 << 20));
    png_set_keep_unknown_chunks(d->png, PNG_HANDLE_CHUNK_ALWAYS, (png_const_bytep) "acTL", 1);
    // By default a damaged tRNS chunk is dropped, which would make the sprite opaque.
    png_set_crc_action(d->png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
}

// libpng would give an animation's first frame and say nothing of the rest.
static bool check_still(const decoder *d)
{
    png_unknown_chunkp control = NULL;
    // acTL is the only chunk kept, and it starts with the number of frames.
    if (png_get_unknown_chunks(d->png, d->info, &control) > 0 && control->size >= 4 &&
        png_get_uint_32(control->data) > 1)
        return fail(d, "the file is an animated PNG",
                    "export it as a sprite sheet, or as a file for each frame");
    return true;
}

static bool check_pixel_count(uint32_t width, uint32_t height, const char *path, mon_error *error)
{
    return (uint64_t)width * height <= MON_IMAGE_MAX_PIXELS ||
           MON_FAIL(error, MON_ERROR_LIMIT, path,
                    "the image is %ux%u, and the limit is %zu Mi pixels", width, height,
                    MON_IMAGE_MAX_PIXELS >> 20) ||
           MON_HINT(error, "export it smaller, or as a file for each direction or frame");
}

static bool check_size(const decoder *d, mon_size size)
{
    if (!check_pixel_count((uint32_t)size.width, (uint32_t)size.height, d->path, d->error))
        return false;
    uint64_t stored_size = (uint64_t)png_get_rowbytes(d->png, d->info) * (uint64_t)size.height;
    if (stored_size / MON_MAX_DEFLATE_RATIO > d->bytes.size) {
        mon_error_set(d->error, MON_ERROR_IMAGE, d->path, (mon_mark){0},
                      "the PNG is cut off: %zu bytes cannot hold %dx%d pixels", d->bytes.size,
                      size.width, size.height);
        return MON_HINT(d->error, MON_HINT_EXPORT_AGAIN);
    }
    return true;
}

static void read_pixels(const decoder *d, mon_size size)
{
    png_set_expand(d->png);
    png_set_scale_16(d->png);
    png_set_gray_to_rgb(d->png);
    png_set_add_alpha(d->png, 0xFFFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(d->png);
    png_read_update_info(d->png, d->info);
    // Each pass of an interlaced file adds to every band.
    int rows = d->take && passes == 1 ? mon_band_height(size.width) : size.height;
    *d->image = mon_image_new((mon_size){size.width, MON_MIN(rows, size.height)});
    for (int top = 0; top < size.height; top += rows) {
        mon_image band = {size.width, MON_MIN(rows, size.height - top), d->image->pixels};
        for (int pass = 0; pass < passes; pass++)
            for (int y = 0; y < band.height; y++)
                png_read_row(d->png, (png_bytep)mon_image_at(&band, 0, y), NULL);
        if (d->take)
            d->take(d->context, &band, top);
    }
    // Only this notices a file that is cut off after its last row.
    png_read_end(d->png, NULL);
}

// How many tRNS chunks can be passed without losing transparency. libpng drops a faulty one with a
// warning at most. Beside an alpha channel they mean nothing, and plain.c skips them too.
static int transparency_chunks_allowed(const decoder *d)
{
    if (png_get_color_type(d->png, d->info) & PNG_COLOR_MASK_ALPHA)
        return INT_MAX;
    int entries = 0;
    png_get_tRNS(d->png, d->info, NULL, &entries, NULL);
    return entries > 0;
}

static bool read_image(decoder *d)
{
    configure(d);
    png_read_info(d->png, d->info);
    mon_size size = {(int)png_get_image_width(d->png, d->info),
                     (int)png_get_image_height(d->png, d->info)};
    if (!check_size(d, size) || !check_still(d))
        return false;
    int allowed = transparency_chunks_allowed(d);
    read_pixels(d, size);
    return d->transparency_chunks <= allowed ||
           fail(d,
                "the PNG's transparency (its tRNS chunk) is the wrong size, out of place or "
                "repeated",
                "save it again as an RGBA PNG");
}

static bool read_or_catch(decoder *d)
{
    if (setjmp(png_jmpbuf(d->png)))
        return false;
    return read_image(d);
}

static bool decode(decoder d)
{
    *d.image = (mon_image){0};
    if (mon_png_decode_plain(d.bytes, d.image)) {
        if (d.take)
            d.take(d.context, d.image, 0);
        return true;
    }
    if (!check_signature(&d))
        return false;
    d.png = mon_allocated(png_create_read_struct(PNG_LIBPNG_VER_STRING, &d, on_error, on_warning));
    d.info = mon_allocated(png_create_info_struct(d.png));
    bool ok = read_or_catch(&d);
    png_destroy_read_struct(&d.png, &d.info, NULL);
    if (!ok)
        mon_image_free(d.image);
    return ok;
}

bool mon_png_decode(mon_bytes bytes, const char *path, mon_image *image, mon_error *error)
{
    return decode((decoder){.bytes = bytes, .path = path, .image = image, .error = error});
}

typedef struct {
    mon_band_taker *take;
    void *context;
    mon_hasher *hasher;
    mon_size size;
} scan;

static void scan_band(void *context, const mon_image *band, int y)
{
    scan *s = context;
    s->size = (mon_size){band->width, y + band->height};
    mon_hasher_add(s->hasher, band->pixels, mon_image_bytes(band).size);
    if (s->take)
        s->take(s->context, band, y);
}

bool mon_png_scan(mon_bytes bytes, const char *path, mon_band_taker *take, void *context,
                  mon_png_contents *contents, mon_error *error)
{
    scan s = {.take = take, .context = context, .hasher = mon_hasher_new()};
    mon_image room;
    bool ok = decode((decoder){.bytes = bytes,
                               .path = path,
                               .image = &room,
                               .take = scan_band,
                               .context = &s,
                               .error = error});
    *contents = (mon_png_contents){s.size, mon_hasher_end(s.hasher)};
    mon_image_free(&room);
    return ok;
}

bool mon_png_size(mon_bytes bytes, mon_size *size)
{
    static const char opening[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    size_t at = sizeof opening - 1;
    if (bytes.size < at + 8 || memcmp(bytes.data, opening, at) != 0)
        return false;
    const uint8_t *sides = (const uint8_t *)bytes.data + at;
    *size = (mon_size){(int)png_get_uint_32(sides), (int)png_get_uint_32(sides + 4)};
    return true;
}

static bool vet_header(mon_bytes start, const char *path, mon_error *error)
{
    mon_size size;
    return !mon_png_size(start, &size) ||
           check_pixel_count((uint32_t)size.width, (uint32_t)size.height, path, error);
}

bool mon_image_file_read(const char *path, mon_buffer *contents, mon_error *error)
{
    return mon_file_read_vetted(path, MAX_FILE_SIZE, vet_header, contents, error);
}

bool mon_png_load(const char *path, mon_image *image, mon_error *error)
{
    *image = (mon_image){0};
    mon_buffer file = {0};
    bool ok = mon_image_file_read(path, &file, error) &&
              mon_png_decode(mon_buffer_bytes(&file), path, image, error);
    mon_buffer_free(&file);
    return ok;
}

bool mon_png_scan_file(const char *path, mon_png_contents *contents)
{
    mon_buffer file = {0};
    mon_error unreadable;
    bool ok = mon_image_file_read(path, &file, &unreadable) &&
              mon_png_scan(mon_buffer_bytes(&file), path, NULL, NULL, contents, &unreadable);
    mon_buffer_free(&file);
    return ok;
}

bool mon_png_holds(const char *path, const mon_image *image)
{
    mon_png_contents found;
    return mon_png_scan_file(path, &found) && found.size.width == image->width &&
           found.hash == mon_image_hash(image);
}

bool mon_png_has_hash(const char *path, const char *pixel_hash)
{
    mon_png_contents found;
    return mon_png_scan_file(path, &found) &&
           strcmp(mon_hash_to_hex(found.hash).text, pixel_hash) == 0;
}
