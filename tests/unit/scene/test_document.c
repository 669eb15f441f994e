#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ledger.h"
#include "reload.h"
#include "seeded_scene.h"
#include "suite.h"

enum { SEEDS = 200 };

typedef struct {
    mon_premul pixels[WIDTH * HEIGHT];
} frame;

static frame drawn(mon_scene *scene)
{
    frame seen = {0};
    ck_assert_int_eq(mon_scene_draw(scene, 0.7, (mon_surface){seen.pixels, WIDTH, HEIGHT, 0}),
                     MON_OK);
    return seen;
}

START_TEST(a_saved_scene_loads_to_the_same_pixels_and_saves_the_same_text)
{
    mon_compositor *first = compositor_new(NULL);
    mon_compositor *second = compositor_new(NULL);
    mon_scene *built = seeded_scene(first, _i);
    mon_scene_error error;
    char *text = mon_scene_save(built, &error);
    ck_assert_msg(text, "%s: %s", error.path, error.message);
    mon_scene *loaded = mon_scene_load(second, &host, text, strlen(text), &error);
    ck_assert_msg(loaded, "%s: %s", error.path, error.message);

    frame before = drawn(built);
    frame after = drawn(loaded);
    ck_assert(memcmp(before.pixels, before.pixels + 1, sizeof before - sizeof(mon_premul)) != 0);
    ck_assert(memcmp(&before, &after, sizeof before) == 0);
    const mon_element *was = mon_element_at(mon_layer_at(first, 1), 0);
    const mon_element *is = mon_element_at(mon_layer_at(second, 1), 0);
    ck_assert(is->x == was->x && is->as.monster.seconds == was->as.monster.seconds);
    ck_assert_uint_eq(is->tag, was->tag);
    char *again = mon_scene_save(loaded, NULL);
    ck_assert(again && strcmp(text, again) == 0);

    mon_scene_free_text(text);
    mon_scene_free_text(again);
    mon_scene_free(built);
    mon_scene_free(loaded);
    mon_compositor_free(first);
    mon_compositor_free(second);
}
END_TEST

START_TEST(each_failed_allocation_fails_the_load_and_leaves_no_layer_and_no_leak)
{
    mon_compositor *source = compositor_new(NULL);
    mon_scene *built = seeded_scene(source, 1);
    char *text = mon_scene_save(built, NULL);
    ck_assert_ptr_nonnull(text);
    int failures = 0;
    for (bool refused = true; refused; failures += refused) {
        ledger books = {0};
        mon_compositor *compositor = compositor_new(&(mon_allocator){ledger_resize, &books});
        ledger_refuse_after(&books, failures);
        mon_scene_error error = {0};
        mon_scene *scene = mon_scene_load(compositor, &host, text, strlen(text), &error);
        refused = ledger_has_refused(&books);
        ck_assert(refused == !scene);
        ck_assert(scene || (*error.message && !mon_layer_at(compositor, 0)));
        mon_scene_free(scene);
        mon_compositor_free(compositor);
        ck_assert_int_eq(books.live, 0);
    }
    ck_assert_int_gt(failures, ELEMENTS);
    mon_scene_free_text(text);
    mon_scene_free(built);
    mon_compositor_free(source);
}
END_TEST

START_TEST(what_has_no_spelling_is_named_by_its_path_and_not_saved)
{
    mon_compositor *compositor = compositor_new(NULL);
    mon_scene *scene = mon_scene_new(compositor, NULL);
    mon_layer *layer = mon_layer_add(compositor, "main", 0);
    mon_add_text(layer, "lost", NAN, 0, any_color());
    mon_scene_error error;
    ck_assert_ptr_null(mon_scene_save(scene, &error));
    ck_assert_str_eq(error.path, "layers[0].elements[0].x");

    mon_layer_clear(layer);
    mon_add_sprite(layer, mon_texture_new(compositor, art(), 2, 2, 0), 0, 0);
    ck_assert_ptr_null(mon_scene_save(scene, &error));
    ck_assert_str_eq(error.path, "layers[0].elements[0].image");
    mon_scene_free(scene);
    mon_compositor_free(compositor);
}
END_TEST

static void expect_unsaved(mon_scene *scene, const char *path, const char *word)
{
    mon_scene_error error;
    ck_assert_ptr_null(mon_scene_save(scene, &error));
    ck_assert_str_eq(error.path, path);
    ck_assert_ptr_nonnull(strstr(error.message, word));
}

START_TEST(what_would_not_load_as_it_was_is_not_saved)
{
    mon_compositor *compositor = compositor_new(NULL);
    mon_scene *scene = mon_scene_new(compositor, &host);
    mon_layer *layer = mon_layer_add(compositor, "main", 0);
    mon_add_text(layer, "caf\xE9", 0, 0, any_color());
    expect_unsaved(scene, "layers[0].elements[0].text", "UTF-8");

    mon_layer_clear(layer);
    mon_add_sprite(layer, mon_scene_image(scene, "a.png", NULL), 0, 0)->as.sprite.source.x = 1;
    expect_unsaved(scene, "layers[0].elements[0].source", "outside");

    mon_layer_clear(layer);
    mon_add_monster(layer, mon_sheets_add(compositor, sheets, 2) + 1, 0, 0, 0, 0);
    expect_unsaved(scene, "layers[0].elements[0].asset", "imp_walk");
    mon_scene_free(scene);
    mon_compositor_free(compositor);
}
END_TEST

START_TEST(a_scene_near_the_size_limit_is_saved_without_indents_and_one_past_it_is_not_saved)
{
    static char letters[MON_SCENE_MAX_TEXT];
    mon_compositor *compositor = compositor_new(NULL);
    mon_scene *scene = mon_scene_new(compositor, NULL);
    mon_add_text(mon_layer_add(compositor, "a", 0.5F), letters, 0, 0,
                 (mon_color){255, 255, 255, 255});
    const char bare[] = "{'version':1,'size':{'width':320,'height':180},"
                        "'layers':[{'name':'a','elements':[{'type':'text','text':''}]}]}";
    size_t most = MON_SCENE_MAX_TEXT - strlen(bare);
    memset(letters, 'a', most + 1);
    expect_unsaved(scene, "", "16 MiB");
    letters[most] = '\0';
    scene = reloaded(compositor, scene);
    mon_scene_free(scene);
    mon_compositor_free(compositor);
}
END_TEST

START_TEST(a_compositor_has_one_scene_at_a_time)
{
    mon_compositor *compositor = compositor_new(NULL);
    mon_scene *scene = mon_scene_load(compositor, NULL, "{}", sizeof "{}", NULL);
    mon_scene_error error;
    ck_assert(scene && !mon_scene_new(compositor, NULL));
    ck_assert_ptr_null(mon_scene_load(compositor, NULL, "{}", 2, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "a scene already"));
    mon_scene_free(scene);
    scene = mon_scene_new(compositor, NULL);
    ck_assert_ptr_nonnull(scene);
    mon_scene_free(scene);
    mon_compositor_free(compositor);
}
END_TEST

START_TEST(an_image_is_loaded_once_and_the_one_past_the_limit_is_refused)
{
    mon_compositor *compositor = compositor_new(NULL);
    mon_scene *scene = mon_scene_new(compositor, &host);
    const mon_texture *first = mon_scene_image(scene, "0", NULL);
    mon_scene_error error;
    char name[16] = "0";
    int count = 0;
    while (count < 20000 && mon_scene_image(scene, name, &error))
        (void)snprintf(name, sizeof name, "%d", ++count);
    ck_assert(count == 10000 && error.past_limit);
    ck_assert_ptr_eq(mon_scene_image(scene, "0", NULL), first);
    mon_scene_free(scene);
    mon_compositor_free(compositor);
}
END_TEST

// With each of three starts, the euro signs meet the end of a field at each of their bytes.
START_TEST(an_error_that_is_too_long_is_cut_between_characters)
{
    char name[1024] = "";
    for (int used = snprintf(name, sizeof name, "%.*s", _i, "ab"); used < 900;)
        used += snprintf(name + used, sizeof name - (size_t)used, "\xE2\x82\xAC");
    mon_compositor *compositor = compositor_new(NULL);
    char text[2048];
    mon_scene_error key;
    mon_scene_error asset;
    (void)snprintf(text, sizeof text, "{\"%s\": 1}", name);
    ck_assert_ptr_null(mon_scene_load(compositor, NULL, text, strlen(text), &key));
    (void)snprintf(text, sizeof text,
                   "{\"layers\": [{\"name\": \"a\", \"elements\": "
                   "[{\"type\": \"monster\", \"asset\": \"%s\"}]}]}",
                   name);
    ck_assert_ptr_null(mon_scene_load(compositor, NULL, text, strlen(text), &asset));
    const char *fields[] = {key.path, asset.message, asset.unknown_asset};
    for (int i = 0; i < 3; i++)
        ck_assert_str_eq(strrchr(fields[i], '\xE2'), "\xE2\x82\xAC");
    mon_compositor_free(compositor);
}
END_TEST

START_TEST(a_file_cut_short_anywhere_is_refused_and_the_view_stays)
{
    const char whole[] =
        "{\"camera\": {\"x\": 5}, \"layers\": [{\"name\": \"a\\\"\", \"elements\": []}]}";
    mon_compositor *compositor = compositor_new(NULL);
    for (size_t size = 1; size < strlen(whole); size++) {
        char *cut = malloc(size); // with no NUL after it
        ck_assert_ptr_nonnull(cut);
        memcpy(cut, whole, size);
        mon_scene_error error;
        ck_assert_ptr_null(mon_scene_load(compositor, NULL, cut, size, &error));
        free(cut);
        ck_assert_int_eq(error.line, 1);
        ck_assert(mon_view_of(compositor)->camera_x == 0);
    }
    mon_compositor_free(compositor);
}
END_TEST

static mon_texture *load_no_image(void *user, mon_compositor *compositor, const char *name,
                                  mon_scene_error *error)
{
    (void)compositor, (void)name, (void)error;
    ++*(int *)user;
    return NULL;
}

static bool load_no_sheet(void *user, mon_compositor *compositor, int asset, mon_scene_error *error)
{
    (void)asset;
    return load_no_image(user, compositor, "", error) != NULL;
}

static const struct {
    const char *placement, *path;
    int loads;
} endings[] = {
    {"{\"piece\": \"p\", \"layer\": \"a\", \"x\": []}", "template[0].x", 0},
    {"{\"piece\": \"q\", \"layer\": \"a\"}", "template[0].piece", 0},
    {"{\"piece\": \"p\", \"layer\": \"a\"}", "layers[0].elements[0].asset", 1},
};

START_TEST(no_pixels_are_asked_for_until_the_whole_file_is_found_sound)
{
    char text[512];
    (void)snprintf(text, sizeof text,
                   "{\"camera\": {\"x\": 5}, \"layers\": [{\"name\": \"a\", \"elements\": ["
                   "{\"type\": \"monster\", \"asset\": \"imp_walk\"},"
                   "{\"type\": \"sprite\", \"image\": \"a\", \"source\": {\"x\": 9}}]}],"
                   "\"kits\": [{\"name\": \"k\", \"pieces\": [{\"id\": \"p\", \"image\": \"b\"}]}],"
                   "\"template\": [%s]}",
                   endings[_i].placement);
    int loads = 0;
    mon_scene_host counter = {
        .load_image = load_no_image, .load_sheet = load_no_sheet, .user = &loads};
    mon_compositor *compositor = compositor_new(NULL);
    mon_scene_error error;
    ck_assert_ptr_null(mon_scene_load(compositor, &counter, text, strlen(text), &error));
    ck_assert_str_eq(error.path, endings[_i].path);
    ck_assert_int_eq(loads, endings[_i].loads);
    ck_assert(mon_view_of(compositor)->camera_x == 0);
    mon_compositor_free(compositor);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("document");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, a_saved_scene_loads_to_the_same_pixels_and_saves_the_same_text, 0,
                        SEEDS);
    tcase_add_test(tests, each_failed_allocation_fails_the_load_and_leaves_no_layer_and_no_leak);
    tcase_add_test(tests, what_has_no_spelling_is_named_by_its_path_and_not_saved);
    tcase_add_test(tests, a_file_cut_short_anywhere_is_refused_and_the_view_stays);
    tcase_add_test(tests, what_would_not_load_as_it_was_is_not_saved);
    tcase_add_test(
        tests, a_scene_near_the_size_limit_is_saved_without_indents_and_one_past_it_is_not_saved);
    tcase_add_test(tests, a_compositor_has_one_scene_at_a_time);
    tcase_add_test(tests, an_image_is_loaded_once_and_the_one_past_the_limit_is_refused);
    tcase_add_loop_test(tests, an_error_that_is_too_long_is_cut_between_characters, 0, 3);
    tcase_add_loop_test(tests, no_pixels_are_asked_for_until_the_whole_file_is_found_sound, 0,
                        sizeof endings / sizeof *endings);
    Suite *suite = suite_create("scene");
    suite_add_tcase(suite, tests);
    return suite;
}
