#include "stage.h"

#include <stdlib.h>
#include <string.h>

enum { GUARD_ROWS = 4, GUARD_BYTE = 0x5A };

test_stage stage;
static Suite *suite;

mon_surface screen_new(int width, int height, int padding)
{
    int stride = width + padding;
    size_t size = (size_t)stride * (size_t)(height + 2 * GUARD_ROWS) * sizeof(mon_premul);
    mon_premul *pixels = malloc(size);
    ck_assert_ptr_nonnull(pixels);
    memset(pixels, GUARD_BYTE, size);
    return (mon_surface){pixels + (ptrdiff_t)GUARD_ROWS * stride, width, height, stride};
}

mon_premul *pixel_at(mon_surface screen, int x, int y)
{
    return screen.pixels + (ptrdiff_t)y * screen.stride_px + x;
}

void screen_free(mon_surface screen)
{
    static const mon_premul guard = {GUARD_BYTE, GUARD_BYTE, GUARD_BYTE, GUARD_BYTE};
    int touched = 0;
    for (int y = -GUARD_ROWS; y < screen.height + GUARD_ROWS; y++)
        for (int x = y >= 0 && y < screen.height ? screen.width : 0; x < screen.stride_px; x++)
            touched += memcmp(pixel_at(screen, x, y), &guard, sizeof guard) != 0;
    free(pixel_at(screen, 0, -GUARD_ROWS));
    ck_assert_int_eq(touched, 0);
}

bool same_pixels(mon_surface a, mon_surface b)
{
    for (int y = 0; y < a.height; y++)
        if (memcmp(pixel_at(a, 0, y), pixel_at(b, 0, y), (size_t)a.width * sizeof *a.pixels) != 0)
            return false;
    return true;
}

static void set_up(void)
{
    stage.compositor = mon_compositor_new(NULL);
    stage.view = mon_view_of(stage.compositor);
    stage.layer = mon_layer_add(stage.compositor, "main", 0.5F);
    stage.screen = screen_new(WIDTH, HEIGHT, 9);
}

static void tear_down(void)
{
    mon_compositor_free(stage.compositor);
    screen_free(stage.screen);
    stage = (test_stage){0};
}

TCase *stage_case(const char *name)
{
    TCase *tests = tcase_create(name);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    suite = suite_create(name);
    suite_add_tcase(suite, tests);
    return tests;
}

Suite *stage_suite(void)
{
    return suite;
}

const mon_draw *show(void)
{
    mon_surface screen = stage.screen;
    ck_assert_int_eq(mon_plan(stage.compositor, screen.width, screen.height, &stage.list), MON_OK);
    ck_assert_int_eq(mon_draw_band(&stage.list, screen, 0, screen.height), MON_OK);
    return stage.list.draws;
}

mon_element *add_box(float x, float y, mon_color color)
{
    return mon_add_rect(stage.layer, x, y, 4, 4, color);
}
