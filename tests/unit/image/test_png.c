#include <libdeflate.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "image/png/png.h"
#include "os/staging.h"
#include "suite.h"

#define BYTES(literal) ((mon_bytes){literal, sizeof(literal) - 1})

typedef struct {
    const char *name;
    mon_bytes data;
} chunk;

// A PNG to be put together byte by byte, as the specification lays it out.
typedef struct {
    mon_size size;
    int depth;
    int color_type;
    bool interlaced;
    chunk chunks[2];
    mon_bytes scanlines; // each starts with its filter type
} recipe;

static void append_number(mon_buffer *file, uint32_t number)
{
    png_byte bytes[4];
    png_save_uint_32(bytes, number);
    mon_buffer_append(file, bytes, sizeof bytes);
}

static void append_chunk(mon_buffer *file, chunk part)
{
    append_number(file, (uint32_t)part.data.size);
    size_t start = file->size;
    mon_buffer_puts(file, part.name);
    mon_buffer_append(file, part.data.data, part.data.size);
    append_number(file, libdeflate_crc32(0, file->data + start, file->size - start));
}

static mon_buffer make_png(const recipe *from)
{
    mon_buffer file = {0};
    mon_buffer_puts(&file, "\x89PNG\r\n\x1A\n");
    png_byte header[13] = {[8] = from->depth, [9] = from->color_type, [12] = from->interlaced};
    png_save_int_32(header, from->size.width);
    png_save_int_32(header + 4, from->size.height);
    append_chunk(&file, (chunk){"IHDR", {header, sizeof header}});
    for (size_t i = 0; i < MON_COUNT_OF(from->chunks) && from->chunks[i].name; i++)
        append_chunk(&file, from->chunks[i]);

    char stream[256];
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(1);
    size_t size = libdeflate_zlib_compress(compressor, from->scanlines.data, from->scanlines.size,
                                           stream, sizeof stream);
    libdeflate_free_compressor(compressor);
    append_chunk(&file, (chunk){"IDAT", {stream, size}});
    append_chunk(&file, (chunk){"IEND", {0}});
    return file;
}

static void assert_pixels(recipe from, mon_bytes rgba)
{
    mon_buffer file = make_png(&from);
    mon_image image;
    mon_error error = {0};
    bool decoded = mon_png_decode(mon_buffer_bytes(&file), "a.png", &image, &error);
    ck_assert_msg(decoded, "%s", error.message);
    ck_assert(image.width == from.size.width && image.height == from.size.height);
    ck_assert_mem_eq(image.pixels, rgba.data, rgba.size);
    mon_image_free(&image);
    mon_buffer_free(&file);
}

static void assert_refused(mon_bytes file, mon_error_kind kind, const char *cause)
{
    mon_image image;
    mon_error error;
    ck_assert(!mon_png_decode(file, "a.png", &image, &error));
    ck_assert(!image.pixels && image.width == 0);
    ck_assert_int_eq(error.kind, kind);
    ck_assert_str_eq(error.file, "a.png");
    ck_assert_msg(strstr(error.message, cause), "%s", error.message);
    ck_assert_str_ne(error.hint, "");
}

static void assert_recipe_refused(recipe from, mon_error_kind kind, const char *cause)
{
    mon_buffer file = make_png(&from);
    assert_refused(mon_buffer_bytes(&file), kind, cause);
    mon_buffer_free(&file);
}

static recipe grey_pixel(void)
{
    return (recipe){.size = {1, 1}, .depth = 8, .scanlines = BYTES("\0\x80")};
}

#define GREY_PIXEL BYTES("\x80\x80\x80\xFF")

START_TEST(one_bit_grey_spans_black_to_white)
{
    assert_pixels((recipe){.size = {2, 1}, .depth = 1, .scanlines = BYTES("\0\x40")},
                  BYTES("\0\0\0\xFF\xFF\xFF\xFF\xFF"));
}
END_TEST

START_TEST(sixteen_bits_round_to_the_nearest_of_eight)
{
    assert_pixels((recipe){.size = {1, 1},
                           .depth = 16,
                           .color_type = PNG_COLOR_TYPE_RGBA,
                           .scanlines = BYTES("\0\x80\x80\x00\xFF\xFF\x00\xFF\xFF")},
                  BYTES("\x80\x01\xFE\xFF"));
}
END_TEST

START_TEST(a_palette_takes_its_alpha_from_trns)
{
    assert_pixels((recipe){.size = {2, 1},
                           .depth = 4,
                           .color_type = PNG_COLOR_TYPE_PALETTE,
                           .chunks = {{"PLTE", BYTES("\1\2\3\4\5\6")}, {"tRNS", BYTES("\x40")}},
                           .scanlines = BYTES("\0\x10")},
                  BYTES("\4\5\6\xFF\1\2\3\x40"));
}
END_TEST

START_TEST(the_colour_in_trns_is_transparent)
{
    assert_pixels((recipe){.size = {2, 1},
                           .depth = 8,
                           .color_type = PNG_COLOR_TYPE_RGB,
                           .chunks = {{"tRNS", BYTES("\0\1\0\2\0\3")}},
                           .scanlines = BYTES("\0\1\2\3\1\2\4")},
                  BYTES("\1\2\3\0\1\2\4\xFF"));
}
END_TEST

START_TEST(interlaced_passes_land_in_place)
{
    assert_pixels(
        (recipe){
            .size = {2, 2}, .depth = 8, .interlaced = true, .scanlines = BYTES("\0\1\0\2\0\3\4")},
        BYTES("\1\1\1\xFF\2\2\2\xFF\3\3\3\xFF\4\4\4\xFF"));
}
END_TEST

START_TEST(gamma_is_not_applied)
{
    recipe linear = grey_pixel();
    linear.chunks[0] = (chunk){"gAMA", BYTES("\0\x01\x86\xA0")};
    assert_pixels(linear, GREY_PIXEL);
}
END_TEST

START_TEST(megabytes_of_metadata_are_skipped)
{
    const size_t size = 9000000;
    char *text = mon_alloc(size, 1);
    recipe bloated = grey_pixel();
    bloated.chunks[0] = (chunk){"iTXt", {text, size}};
    assert_pixels(bloated, GREY_PIXEL);
    free(text);
}
END_TEST

START_TEST(an_animation_is_refused_unless_it_has_one_frame)
{
    recipe animated = grey_pixel();
    animated.chunks[0] = (chunk){"acTL", BYTES("\0\0\0\1\0\0\0\0")};
    assert_pixels(animated, GREY_PIXEL);
    animated.chunks[0] = (chunk){"acTL", BYTES("\0\0\0\2\0\0\0\0")};
    assert_recipe_refused(animated, MON_ERROR_IMAGE, "animated");
}
END_TEST

START_TEST(a_file_cut_anywhere_is_called_cut_off)
{
    recipe whole = grey_pixel();
    mon_buffer file = make_png(&whole);
    for (size_t size = 1; size < file.size; size++)
        assert_refused((mon_bytes){file.data, size}, MON_ERROR_IMAGE, "cut off");
    mon_buffer_free(&file);
}
END_TEST

START_TEST(a_flipped_bit_anywhere_is_noticed)
{
    recipe keyed = grey_pixel();
    keyed.chunks[0] = (chunk){"tRNS", BYTES("\0\x80")};
    mon_buffer file = make_png(&keyed);
    for (size_t i = 0; i < file.size; i++) {
        file.data[i] ^= 1;
        assert_refused(mon_buffer_bytes(&file), MON_ERROR_IMAGE, "PNG");
        file.data[i] ^= 1;
    }
    mon_buffer_free(&file);
}
END_TEST

START_TEST(other_files_are_called_what_they_are)
{
    assert_refused(BYTES(""), MON_ERROR_IMAGE, "empty");
    assert_refused(BYTES("version https://git-lfs.github.com/spec/v1\n"), MON_ERROR_IMAGE, "LFS");
    assert_refused(BYTES("\xFF\xD8\xFF\xE0"), MON_ERROR_IMAGE, "JPEG");
    assert_refused(BYTES("\x89PNG\n\x1A\n\0"), MON_ERROR_IMAGE, "line endings");
    assert_refused(BYTES("<html>"), MON_ERROR_IMAGE, "not a PNG");
}
END_TEST

START_TEST(claimed_sizes_are_checked_before_decoding)
{
    recipe huge = grey_pixel();
    huge.size = (mon_size){16384, 16385};
    assert_recipe_refused(huge, MON_ERROR_LIMIT, "256 Mi pixels");
    huge.size = (mon_size){INT32_MAX, INT32_MAX};
    assert_recipe_refused(huge, MON_ERROR_LIMIT, "256 Mi pixels");
    huge.size = (mon_size){16384, 16384};
    assert_recipe_refused(huge, MON_ERROR_IMAGE, "cannot hold 16384x16384");
}
END_TEST

START_TEST(libpng_reads_back_what_is_encoded)
{
    mon_rgba pixels[] = {{1, 2, 3, 4}, {255, 0, 9, 0}, {0}, {128, 64, 32, 255}, {7, 7, 7, 7}, {0}};
    mon_buffer file = {0};
    mon_png_encode(&(mon_image){3, 2, pixels}, &file);
    png_image reader = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_memory(&reader, file.data, file.size));
    ck_assert(reader.width == 3 && reader.height == 2 && reader.format == PNG_FORMAT_RGBA_COLORMAP);
    reader.format = PNG_FORMAT_RGBA;
    mon_rgba read[MON_COUNT_OF(pixels)];
    ck_assert(png_image_finish_read(&reader, NULL, read, 0, NULL));
    ck_assert_mem_eq(read, pixels, sizeof pixels);
    mon_buffer_free(&file);
}
END_TEST

START_TEST(a_sheet_may_be_over_a_million_pixels_high)
{
    mon_image tall = mon_image_new((mon_size){1, 1000001});
    *mon_image_at(&tall, 0, 1000000) = (mon_rgba){1, 2, 3, 4};
    mon_buffer file = {0};
    mon_png_encode(&tall, &file);
    mon_image read;
    mon_error error;
    ck_assert(mon_png_decode(mon_buffer_bytes(&file), "a.png", &read, &error));
    ck_assert(mon_image_equal(&read, &tall));
    mon_image_free(&read);
    mon_image_free(&tall);
    mon_buffer_free(&file);
}
END_TEST

START_TEST(loading_a_missing_file_leaves_the_image_zeroed)
{
    mon_image image = {.width = 1};
    mon_error error;
    ck_assert(!mon_png_load("gone.png", &image, &error));
    ck_assert_int_eq(error.kind, MON_ERROR_MISSING);
    ck_assert_int_eq(image.width, 0);
}
END_TEST

START_TEST(a_png_past_the_limit_is_refused_by_its_header_and_not_read)
{
    // 20000 by 20000.
    static const char large[1 << 16] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x4E\x20\0\0\x4E\x20";
    mon_buffer contents = {0};
    mon_error error;
    ck_assert(mon_file_write("large.png", (mon_bytes){large, sizeof large}, &error));
    ck_assert(!mon_image_file_read("large.png", &contents, &error));
    ck_assert_int_eq(error.kind, MON_ERROR_LIMIT);
    ck_assert_ptr_nonnull(strstr(error.message, "20000x20000"));
    ck_assert_uint_lt(contents.size, sizeof large);
    mon_buffer_free(&contents);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("png");
    tcase_add_test(tests, one_bit_grey_spans_black_to_white);
    tcase_add_test(tests, sixteen_bits_round_to_the_nearest_of_eight);
    tcase_add_test(tests, a_palette_takes_its_alpha_from_trns);
    tcase_add_test(tests, the_colour_in_trns_is_transparent);
    tcase_add_test(tests, interlaced_passes_land_in_place);
    tcase_add_test(tests, gamma_is_not_applied);
    tcase_add_test(tests, megabytes_of_metadata_are_skipped);
    tcase_add_test(tests, an_animation_is_refused_unless_it_has_one_frame);
    tcase_add_test(tests, a_file_cut_anywhere_is_called_cut_off);
    tcase_add_test(tests, a_flipped_bit_anywhere_is_noticed);
    tcase_add_test(tests, other_files_are_called_what_they_are);
    tcase_add_test(tests, claimed_sizes_are_checked_before_decoding);
    tcase_add_test(tests, libpng_reads_back_what_is_encoded);
    tcase_add_test(tests, a_sheet_may_be_over_a_million_pixels_high);
    tcase_add_test(tests, loading_a_missing_file_leaves_the_image_zeroed);
    tcase_add_test(tests, a_png_past_the_limit_is_refused_by_its_header_and_not_read);
    Suite *suite = suite_create("png");
    suite_add_tcase(suite, tests);
    return suite;
}
