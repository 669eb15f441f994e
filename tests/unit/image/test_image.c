#include "image/image.h"
#include "suite.h"

START_TEST(a_copy_is_exact_but_for_hidden_colour)
{
    mon_rgba pixels[] = {{9, 9, 9, 9}, {9, 9, 9, 9},      {9, 9, 9, 9},
                         {9, 9, 9, 9}, {200, 100, 50, 1}, {255, 0, 255, 0}};
    mon_image from = {3, 2, pixels};
    mon_image to = mon_image_new((mon_size){4, 1});
    to.pixels[2] = to.pixels[3] = (mon_rgba){7, 7, 7, 7};
    mon_image_copy(&to, (mon_point){1, 0}, &from, (mon_rect){1, 1, 2, 1});
    const mon_rgba expected[] = {{0}, {200, 100, 50, 1}, {0}, {7, 7, 7, 7}};
    ck_assert_mem_eq(to.pixels, expected, sizeof expected);
    mon_image_free(&to);
    ck_assert_ptr_null(to.pixels);
}
END_TEST

START_TEST(equal_images_have_the_same_shape_and_pixels)
{
    mon_rgba pixels[] = {{1, 2, 3, 4}, {5, 6, 7, 8}};
    mon_rgba others[] = {{1, 2, 3, 4}, {5, 6, 7, 8}};
    mon_image wide = {2, 1, pixels};
    ck_assert(mon_image_equal(&wide, &(mon_image){2, 1, others}));
    ck_assert(!mon_image_equal(&wide, &(mon_image){1, 2, others}));
    others[1].a++;
    ck_assert(!mon_image_equal(&wide, &(mon_image){2, 1, others}));
}
END_TEST

START_TEST(the_hash_is_that_of_the_rgba_bytes)
{
    mon_rgba pixels[] = {{1, 2, 3, 4}, {5, 6, 7, 8}};
    mon_image image = {1, 2, pixels};
    ck_assert_uint_eq(mon_image_hash(&image), mon_hash_bytes("\1\2\3\4\5\6\7\10", 8));
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("image");
    tcase_add_test(tests, a_copy_is_exact_but_for_hidden_colour);
    tcase_add_test(tests, equal_images_have_the_same_shape_and_pixels);
    tcase_add_test(tests, the_hash_is_that_of_the_rgba_bytes);
    Suite *suite = suite_create("image");
    suite_add_tcase(suite, tests);
    return suite;
}
