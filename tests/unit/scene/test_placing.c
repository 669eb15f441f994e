// What an editor gets back when it places a piece, and when it replaces the piece's layer.
#include <string.h>

#include "ledger.h"
#include "monster_assets/kit.h"
#include "suite.h"

static const char level[] =
    "{\"layers\": [{\"name\": \"a\"}, {\"name\": \"b\"}],"
    " \"kits\": [{\"name\": \"k\", \"pieces\": [{\"id\": \"dot\", \"image\": \"i\"}]}],"
    " \"template\": [{\"piece\": \"dot\", \"layer\": \"a\"},"
    " {\"piece\": \"dot\", \"layer\": \"a\", \"x\": 1},"
    " {\"piece\": \"dot\", \"layer\": \"b\", \"x\": 2}]}";

static mon_compositor *compositor;
static mon_scene *scene;
static mon_scene_error error;
static ledger books;

static mon_texture *load_image(void *user, mon_compositor *owner, const char *name,
                               mon_scene_error *cause)
{
    (void)user, (void)name, (void)cause;
    return mon_texture_new(owner, (uint8_t[]){255, 0, 0, 255}, 1, 1, 0);
}

static void start(void)
{
    books = (ledger){0};
    compositor = mon_compositor_new(&(mon_allocator){ledger_resize, &books});
    scene = mon_scene_load(compositor, &(mon_scene_host){.load_image = load_image}, level,
                           strlen(level), &error);
    ck_assert_msg(scene, "%s", error.message);
}

static void finish(void)
{
    mon_scene_free(scene);
    mon_compositor_free(compositor);
    ck_assert_int_eq(books.live, 0);
}

// The handles of the placements that are drawn, from back to front.
static const char *drawn(void)
{
    static char handles[8];
    mon_draw_list list;
    ck_assert(mon_plan(compositor, 4, 4, &list) == MON_OK && list.count < sizeof handles);
    for (size_t i = 0; i < list.count; i++)
        handles[i] = (char)('0' + mon_kit_handle_of(&list.draws[i]));
    handles[list.count] = '\0';
    return handles;
}

START_TEST(placements_return_with_their_layer)
{
    ck_assert_int_eq(mon_layer_remove(compositor, "a"), MON_OK);
    ck_assert_str_eq(drawn(), "2");
    ck_assert(mon_kit_remove(scene, 1));
    ck_assert_ptr_nonnull(mon_layer_add(compositor, "a", 1));
    ck_assert_str_eq(drawn(), "02");
}
END_TEST

START_TEST(a_layer_is_added_with_all_its_placements_or_not_at_all)
{
    ck_assert_int_eq(mon_layer_remove(compositor, "a"), MON_OK);
    mon_layer *added = NULL;
    for (int allowed = 0; !added; allowed++) {
        ck_assert_ptr_null(mon_layer_find(compositor, "a"));
        ledger_refuse_after(&books, allowed);
        added = mon_layer_add(compositor, "a", 1);
        ck_assert((added == NULL) == ledger_has_refused(&books));
    }
    books.failing = 0;
    ck_assert_str_eq(drawn(), "012");
}
END_TEST

START_TEST(a_refused_scale_is_told_its_range)
{
    mon_kit_placement at = {.piece = "dot", .layer = "a", .scale_x = -1};
    ck_assert_int_eq(mon_kit_place(scene, &at, &error), -1);
    ck_assert_str_eq(error.path, "template[3].scale_x");
    ck_assert_str_eq(error.message, "this must be a number from 0.001 to 4096");
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("placing");
    tcase_add_checked_fixture(tests, start, finish);
    tcase_add_test(tests, placements_return_with_their_layer);
    tcase_add_test(tests, a_layer_is_added_with_all_its_placements_or_not_at_all);
    tcase_add_test(tests, a_refused_scale_is_told_its_range);
    Suite *suite = suite_create("placing");
    suite_add_tcase(suite, tests);
    return suite;
}
