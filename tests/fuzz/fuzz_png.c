// The input is a PNG's chunks, each as its type, one byte of length, and its data. The signature
// and the checksums are added here, and a chunk of the type ROWS is compressed into an IDAT.
// Whatever the fast path reads, libpng must read too, and with the same pixels.
#include <libdeflate.h>
#include <string.h>

#include "base/memory.h"
#include "harness.h"
#include "image/png/plain.h"
#include "image/png/png.h"
#include "image/png/writer.h"

enum { TYPE_SIZE = 4, SIGNATURE_SIZE = 8, HEADER_END = 33 };

// Two by five pixels of RGBA, with a row for each filter.
#define ROW(filter) filter "\x10\x80\xF0\xFF\x33\x01\xC0\x7F"
#define SEED                                                                                       \
    "IHDR\15\0\0\0\2\0\0\0\5\10\6\0\0\0tEXt\3a\0b"                                                 \
    "ROWS\55" ROW("\0") ROW("\1") ROW("\2") ROW("\3") ROW("\4") "IEND\0"

void fuzz_prepare(void)
{
    fuzz_add_seed("filters", (mon_bytes){SEED, sizeof SEED - 1});
}

static void add_number(mon_buffer *png, uint32_t number)
{
    png_byte bytes[4];
    png_save_uint_32(bytes, number);
    mon_buffer_append(png, bytes, sizeof bytes);
}

static void add_chunk(mon_buffer *png, const void *type, mon_bytes data)
{
    add_number(png, (uint32_t)data.size);
    mon_buffer_append(png, type, TYPE_SIZE);
    mon_buffer_append(png, data.data, data.size);
    add_number(png, libdeflate_crc32(libdeflate_crc32(0, type, TYPE_SIZE), data.data, data.size));
}

static mon_buffer assemble(mon_bytes input)
{
    mon_buffer png = {0};
    mon_buffer_append(&png, "\x89PNG\r\n\x1A\n", SIGNATURE_SIZE);
    const uint8_t *bytes = input.data;
    for (size_t at = 0; input.size - at > TYPE_SIZE;) {
        const uint8_t *type = bytes + at;
        at += TYPE_SIZE + 1;
        mon_bytes data = {bytes + at, MON_MIN(type[TYPE_SIZE], input.size - at)};
        at += data.size;
        mon_buffer stream = {0};
        if (memcmp(type, "ROWS", TYPE_SIZE) == 0) {
            mon_png_compress(data, 1, &stream);
            add_chunk(&png, "IDAT", mon_buffer_bytes(&stream));
        } else {
            add_chunk(&png, type, data);
        }
        mon_buffer_free(&stream);
    }
    return png;
}

// A suggested palette changes no pixel, but leaves the file to libpng.
static void compare_with_libpng(const mon_buffer *png, const mon_image *fast)
{
    mon_buffer other = {0};
    mon_buffer_append(&other, png->data, HEADER_END);
    add_chunk(&other, "PLTE", (mon_bytes){"rgb", 3});
    mon_buffer_append(&other, png->data + HEADER_END, png->size - HEADER_END);
    mon_image reference = {0};
    mon_error error;
    REQUIRE(!mon_png_decode_plain(mon_buffer_bytes(&other), &reference));
    REQUIRE(mon_png_decode(mon_buffer_bytes(&other), "other.png", &reference, &error));
    REQUIRE(mon_image_equal(fast, &reference));
    mon_image_free(&reference);
    mon_buffer_free(&other);
}

void fuzz_one(mon_bytes input)
{
    mon_buffer png = assemble(input);
    mon_image image = {0};
    mon_error error;
    if (mon_png_decode_plain(mon_buffer_bytes(&png), &image))
        compare_with_libpng(&png, &image);
    else if (!mon_png_decode(mon_buffer_bytes(&png), "input.png", &image, &error))
        fuzz_check_error(&error);
    mon_image_free(&image);
    mon_buffer_free(&png);
}
