#include "base/memory.h"
#include "image/png/plain.h"
#include "image/png/png.h"
#include "image/png/writer.h"
#include "suite.h"

static const mon_size sizes[] = {{1, 1}, {1, 9}, {7, 5}, {48, 56}, {131, 12}};

// Any bytes are valid rows, so noise under each filter in turn reaches every branch of each.
static mon_buffer noise_png(mon_size size, int filters, const char *extra_chunk)
{
    mon_buffer lines = {0};
    uint32_t state = 1;
    for (int y = 0; y < size.height; y++) {
        mon_buffer_append(&lines, &(uint8_t){(uint8_t)((y + size.width) % filters)}, 1);
        for (int i = 0; i < size.width * 4; i++) {
            state = state * 1664525 + 1013904223;
            // Small steps as well as large, so that Paeth's ties come up.
            mon_buffer_append(&lines, &(uint8_t){(uint8_t)(state >> (y / 5 % 2 ? 30 : 24))}, 1);
        }
    }
    mon_buffer stream = {0};
    mon_buffer png = {0};
    mon_png_compress(mon_buffer_bytes(&lines), 1, &stream);
    png_structp writer = mon_png_begin(&png, size, PNG_COLOR_TYPE_RGB_ALPHA);
    mon_png_chunk(writer, extra_chunk, (mon_bytes){"a\0b", 3});
    mon_png_chunk(writer, "IDAT", (mon_bytes){stream.data, 3});
    mon_png_chunk(writer, "IDAT", (mon_bytes){stream.data + 3, stream.size - 3});
    mon_png_end(writer);
    mon_buffer_free(&lines);
    mon_buffer_free(&stream);
    return png;
}

START_TEST(every_filter_gives_the_pixels_that_libpng_gives)
{
    mon_buffer plain = noise_png(sizes[_i], PNG_FILTER_VALUE_LAST, "tEXt");
    // A suggested palette changes no pixel, but leaves the file to libpng.
    mon_buffer other = noise_png(sizes[_i], PNG_FILTER_VALUE_LAST, "PLTE");
    mon_image fast = {0};
    mon_image reference = {0};
    mon_error error;
    ck_assert(mon_png_decode_plain(mon_buffer_bytes(&plain), &fast));
    ck_assert(!mon_png_decode_plain(mon_buffer_bytes(&other), &reference));
    ck_assert(mon_png_decode(mon_buffer_bytes(&other), "other.png", &reference, &error));
    ck_assert(mon_image_equal(&fast, &reference));
    mon_image_free(&fast);
    mon_image_free(&reference);
    mon_buffer_free(&plain);
    mon_buffer_free(&other);
}
END_TEST

START_TEST(a_cut_a_flipped_bit_an_unknown_filter_and_an_animation_are_left_to_libpng)
{
    mon_buffer png = noise_png(sizes[2], PNG_FILTER_VALUE_LAST, "tEXt");
    mon_image image = {0};
    for (size_t i = 0; i < png.size; i++) {
        ck_assert(!mon_png_decode_plain((mon_bytes){png.data, i}, &image));
        png.data[i] ^= 4;
        ck_assert(!mon_png_decode_plain(mon_buffer_bytes(&png), &image));
        png.data[i] ^= 4;
    }
    mon_buffer_free(&png);
    mon_buffer others[] = {noise_png(sizes[3], PNG_FILTER_VALUE_LAST + 1, "tEXt"),
                           noise_png(sizes[3], 1, "acTL")};
    for (size_t i = 0; i < MON_COUNT_OF(others); i++) {
        ck_assert(!mon_png_decode_plain(mon_buffer_bytes(&others[i]), &image));
        mon_buffer_free(&others[i]);
    }
    ck_assert_ptr_null(image.pixels);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("png_plain");
    tcase_add_loop_test(tests, every_filter_gives_the_pixels_that_libpng_gives, 0,
                        MON_COUNT_OF(sizes));
    tcase_add_test(tests,
                   a_cut_a_flipped_bit_an_unknown_filter_and_an_animation_are_left_to_libpng);
    Suite *suite = suite_create("png_plain");
    suite_add_tcase(suite, tests);
    return suite;
}
