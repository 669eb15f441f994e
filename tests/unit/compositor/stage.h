// A compositor with one layer, and a screen between guard bands, for the tests to draw on.
#ifndef MON_TESTS_COMPOSITOR_STAGE_H
#define MON_TESTS_COMPOSITOR_STAGE_H

#include "monster_assets/compositor.h"
#include "suite.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define RED ((mon_color){255, 0, 0, 255})
#define BLUE ((mon_color){0, 0, 255, 255})
#define WHITE ((mon_color){255, 255, 255, 255})
#define BLACK ((mon_color){0, 0, 0, 255})

enum { WIDTH = 64, HEIGHT = 48 };

// Its rows are `padding` pixels longer than it is wide. Every byte starts as the guards' own.
mon_surface screen_new(int width, int height, int padding);
// Fails the test if a pixel around it has changed.
void screen_free(mon_surface screen);
mon_premul *pixel_at(mon_surface screen, int x, int y);
bool same_pixels(mon_surface a, mon_surface b);

// Made anew for each test of a stage_case().
typedef struct {
    mon_compositor *compositor;
    mon_view *view;
    mon_layer *layer;   // "main", at depth 0.5
    mon_surface screen; // WIDTH by HEIGHT
    mon_draw_list list; // of the last show()
} test_stage;

extern test_stage stage;

// Adds a case to a new suite, which stage_suite() then gives.
TCase *stage_case(const char *name);
Suite *stage_suite(void);

// Plans and draws, and gives the first draw.
const mon_draw *show(void);
// A 4x4 rectangle.
mon_element *add_box(float x, float y, mon_color color);

#define assert_pixel(x, y, red, green, blue, alpha)                                                \
    do {                                                                                           \
        mon_premul seen = *pixel_at(stage.screen, x, y);                                           \
        ck_assert_msg(seen.r == (red) && seen.g == (green) && seen.b == (blue) &&                  \
                          seen.a == (alpha),                                                       \
                      "the pixel is %d, %d, %d, %d", seen.r, seen.g, seen.b, seen.a);              \
    } while (0)

#define assert_rect(rect, left, top, across, down)                                                 \
    do {                                                                                           \
        mon_sheet_rect seen = rect;                                                                \
        ck_assert_msg(seen.x == (left) && seen.y == (top) && seen.width == (across) &&             \
                          seen.height == (down),                                                   \
                      "it is %dx%d at %d, %d", seen.width, seen.height, seen.x, seen.y);           \
    } while (0)

#endif
