// Picking, against the picture: each element has a colour that tells which it is.
#include "stage.h"

static void add_elements(mon_layer *layer, const mon_texture *ring, int first)
{
    static const float scales[] = {1, -1, 2.3F, -0.7F, 1};
    for (int i = 0; i < 10; i++) {
        float x = 3.3F * (float)(first % 7) + 6.1F * (float)i, y = 8 + 3.7F * (float)i;
        mon_element *element = i % 3 == 0   ? mon_add_rect(layer, x, y, 5, 7, WHITE)
                               : i % 3 == 1 ? mon_add_sprite(layer, ring, x, y)
                                            : mon_add_text(layer, "AB", x, y, WHITE);
        element->scale_x = scales[i % 5];
        element->scale_y = scales[(i + 2) % 5];
        element->rotation_deg = i % 4 == 3 ? 30 * (float)i : 0;
        element->z = (float)(i % 2) * 12;
        element->tag = (uintptr_t)first + (uintptr_t)i;
        element->tint = (mon_color){(uint8_t)element->tag, 0, 0, 255};
    }
}

START_TEST(it_finds_what_the_picture_shows)
{
    mon_color ring[81];
    for (int i = 0; i < 81; i++)
        ring[i] = i % 9 % 8 && i / 9 % 8 ? (mon_color){0} : WHITE;
    const mon_texture *texture = mon_texture_new(stage.compositor, ring, 9, 9, 0);
    add_elements(stage.layer, texture, 1);
    add_elements(mon_layer_add(stage.compositor, "far", 0.9F), texture, 11);
    stage.layer->floors = (mon_floors){.height = 10, .rise = 4, .scale = 1.2F};
    stage.view->camera_x = 2.6F * (float)_i;
    stage.view->camera_y = -1.5F * (float)_i;
    stage.view->camera_z = 10;
    show();
    int hits = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const mon_draw *draw = mon_pick(&stage.list, x, y, NULL);
            ck_assert_uint_eq(draw ? draw->tag : 0, pixel_at(stage.screen, x, y)->r);
            hits += draw != NULL;
        }
    }
    ck_assert_int_gt(hits, 200);
}
END_TEST

START_TEST(it_goes_on_under_a_result_and_passes_what_does_not_show)
{
    add_box(10, 10, RED)->tag = 1;
    add_box(10, 11, BLUE)->tag = 2;
    add_box(10, 12, WHITE)->visible = false;
    add_box(10, 12, (mon_color){0});
    stage.layer->opacity = 0.5F;
    show();
    const mon_draw *top = mon_pick(&stage.list, 11, 12, NULL);
    const mon_draw *next = mon_pick(&stage.list, 11, 12, top);
    ck_assert(top->tag == 2 && next->tag == 1 && top->layer == stage.layer);
    ck_assert_ptr_null(mon_pick(&stage.list, 11, 12, next));
    ck_assert_ptr_null(mon_pick(&stage.list, INT32_MIN, INT32_MAX, NULL));
    ck_assert_ptr_null(mon_pick(NULL, 11, 12, NULL));
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("picking");
    tcase_add_loop_test(tests, it_finds_what_the_picture_shows, 0, 4);
    tcase_add_test(tests, it_goes_on_under_a_result_and_passes_what_does_not_show);
    return stage_suite();
}
