#include <pthread.h>
#include <string.h>

#include "compositor/kernel.h"
#include "random_scene.h"
#include "stage.h"

enum { SCENES = 150, THREADS = 4 };

typedef struct {
    const mon_draw_list *list;
    mon_surface screen;
    int band_height, first_band;
} job;

static void *draw_bands(void *given)
{
    const job *j = given;
    for (int top = j->first_band * j->band_height; top < j->screen.height;
         top += THREADS * j->band_height)
        mon_draw_band(j->list, j->screen, top, top + j->band_height);
    return NULL;
}

static void draw_on_threads(const mon_draw_list *list, mon_surface screen, int band_height)
{
    pthread_t threads[THREADS];
    job jobs[THREADS];
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = (job){list, screen, band_height, i};
        ck_assert_int_eq(pthread_create(&threads[i], NULL, draw_bands, &jobs[i]), 0);
    }
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_join(threads[i], NULL), 0);
}

// With a `band_height` of 0, it is drawn whole.
static bool draws_as(const mon_draw_list *list, mon_surface expected, int padding, int band_height,
                     bool threaded)
{
    mon_surface screen = screen_new(list->width, list->height, padding);
    if (threaded)
        draw_on_threads(list, screen, band_height);
    else if (band_height)
        for (int first = THREADS - 1; first >= 0; first--)
            draw_bands(&(job){list, screen, band_height, first});
    else
        mon_draw_band(list, screen, 0, list->height);
    bool same = same_pixels(screen, expected);
    screen_free(screen);
    return same;
}

static void check_scene(uint32_t scene, size_t draws_by_type[])
{
    uint32_t seed = scene;
    int width = scene % 10 ? 1 + (int)scene % 90 : 300;
    int height = 20 + (int)scene % 37;
    mon_compositor *compositor = mon_compositor_new(NULL);
    ck_assert(random_scene(compositor, scene, width, height));
    mon_draw_list list;
    ck_assert_int_eq(mon_plan(compositor, width, height, &list), MON_OK);
    for (size_t i = 0; i < list.count; i++)
        draws_by_type[list.draws[i].type]++;
    mon_surface expected = screen_new(width, height, 0);
    ck_assert(mon_use_kernel(compositor, MON_KERNEL_SCALAR));
    ck_assert_int_eq(mon_draw_band(&list, expected, 0, height), MON_OK);
    for (int kernel = MON_KERNEL_SCALAR; kernel <= MON_KERNEL_NEON; kernel++) {
        if (!mon_use_kernel(compositor, (mon_kernel)kernel))
            continue;
        int padding = random_below(&seed, 12);
        int band_height = 1 + random_below(&seed, 9);
        ck_assert_msg(draws_as(&list, expected, padding, 0, false), "scene %u, kernel %d", scene,
                      kernel);
        ck_assert_msg(draws_as(&list, expected, padding, band_height, scene % 2),
                      "scene %u, kernel %d, in bands", scene, kernel);
    }
    screen_free(expected);
    mon_compositor_free(compositor);
}

START_TEST(random_scenes_agree_across_kernels_strides_bands_and_threads)
{
    size_t draws_by_type[MON_DRAW_END_GROUP + 1] = {0};
    for (uint32_t scene = 0; scene < SCENES; scene++)
        check_scene(scene, draws_by_type);
    for (int type = 0; type < COUNT_OF(draws_by_type); type++)
        ck_assert_uint_gt(draws_by_type[type], SCENES);
}
END_TEST

START_TEST(a_sprite_keeps_its_texels_wherever_the_view_cuts_it)
{
    enum { SIDE = 19 };
    uint32_t seed = 3;
    mon_color art[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        art[i] = random_color(&seed);
    mon_element *sprite =
        mon_add_sprite(stage.layer, mon_texture_new(stage.compositor, art, SIDE, SIDE, 0), 0, 0);
    mon_surface expected = screen_new(WIDTH, HEIGHT, 0);
    for (int i = 0; i < 500; i++) {
        int left = random_below(&seed, WIDTH + SIDE + 2) - SIDE - 1;
        int top = random_below(&seed, HEIGHT + SIDE + 2) - SIDE - 1;
        sprite->x = (float)left;
        sprite->y = (float)top;
        show();
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            int u = at % WIDTH - left;
            int v = at / WIDTH - top;
            bool inside = u >= 0 && v >= 0 && u < SIDE && v < SIDE;
            expected.pixels[at] = inside ? mon_premultiply(art[v * SIDE + u]) : (mon_premul){0};
        }
        ck_assert_msg(same_pixels(stage.screen, expected), "at %d, %d", left, top);
    }
    screen_free(expected);
}
END_TEST

START_TEST(the_kernels_on_offer_are_those_that_the_processor_has)
{
    bool expected[MON_KERNEL_NEON + 1] = {[MON_KERNEL_SCALAR] = true};
#if defined(__GNUC__) && defined(__x86_64__) && !defined(MON_PLAIN_C)
    expected[MON_KERNEL_SSE2] = true;
    expected[MON_KERNEL_AVX2] = __builtin_cpu_supports("avx2");
#elif defined(__aarch64__) && !defined(MON_PLAIN_C)
    expected[MON_KERNEL_NEON] = true;
#endif
    for (int kernel = 0; kernel < COUNT_OF(expected); kernel++)
        ck_assert_int_eq(mon_use_kernel(stage.compositor, (mon_kernel)kernel), expected[kernel]);
    ck_assert(!mon_use_kernel(stage.compositor, (mon_kernel)99));
}
END_TEST

static void fill_with_noise(uint32_t *seed, void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)random_below(seed, 256);
}

// A colour brighter than its alpha makes sums overflow, and no random scene has one.
static void check_on_noise(const mon_kernels *kernels)
{
    enum { COUNT = 67 };
    uint32_t seed = 5;
    for (int round = 0; round < 500; round++) {
        mon_premul from[COUNT];
        mon_premul ours[COUNT];
        mon_premul expected[COUNT];
        mon_shading shading;
        fill_with_noise(&seed, from, sizeof from);
        fill_with_noise(&seed, ours, sizeof ours);
        fill_with_noise(&seed, &shading, sizeof shading);
        memcpy(expected, ours, sizeof ours);
        kernels->over(ours, from, COUNT);
        mon_kernels_scalar.over(expected, from, COUNT);
        ck_assert_mem_eq(ours, expected, sizeof ours);
        kernels->shade(ours, from, COUNT, shading);
        mon_kernels_scalar.shade(expected, from, COUNT, shading);
        ck_assert_mem_eq(ours, expected, sizeof ours);
    }
}

START_TEST(every_kernel_saturates_as_the_scalar_one_does)
{
    for (int kernel = MON_KERNEL_SCALAR; kernel <= MON_KERNEL_NEON; kernel++)
        if (mon_kernel_table((mon_kernel)kernel))
            check_on_noise(mon_kernel_table((mon_kernel)kernel));
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("agreement");
    tcase_add_test(tests, random_scenes_agree_across_kernels_strides_bands_and_threads);
    tcase_add_test(tests, a_sprite_keeps_its_texels_wherever_the_view_cuts_it);
    tcase_add_test(tests, every_kernel_saturates_as_the_scalar_one_does);
    tcase_add_test(tests, the_kernels_on_offer_are_those_that_the_processor_has);
    return stage_suite();
}
