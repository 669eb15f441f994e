#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ledger.h"
#include "monster_assets/kit.h"
#include "reload.h"
#include "suite.h"

enum { WIDTH = 64, HEIGHT = 48, ART_SIDE = 24, ELEMENTS = 16, SEEDS = 200 };

// The first has no ID, as a table that a game writes by hand may not.
static const mon_sheet_desc sheets[] = {
    {.frame_width = 1, .frame_height = 1, .directions = 1, .frames = 1, .fps = 1},
    {.id = "imp_walk",
     .layout = MON_SHEET_GRID,
     .frame_width = 8,
     .frame_height = 6,
     .pivot_x = 4,
     .pivot_y = 5,
     .directions = 4,
     .compass = {MON_COMPASS_N, MON_COMPASS_E, MON_COMPASS_S, MON_COMPASS_W},
     .frames = 3,
     .loop = true,
     .fps = 10},
};

typedef struct {
    mon_premul pixels[WIDTH * HEIGHT];
} frame;

static uint32_t state;

static int below(int limit)
{
    state = state * 1664525 + 1013904223;
    return (int)((uint64_t)state * (uint64_t)limit >> 32);
}

// With every bit of a float in use, so that a digit lost in saving shows.
static float between(float low, float high)
{
    return low + (high - low) * (float)below(1 << 24) / (1 << 24);
}

static float now_and_then(float low, float high, float otherwise)
{
    return below(3) ? otherwise : between(low, high);
}

static mon_color any_color(void)
{
    uint8_t bytes[4];
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)below(256);
    return (mon_color){bytes[0], bytes[1], bytes[2], below(2) ? 255 : bytes[3]};
}

static const uint8_t *art(void)
{
    static uint8_t bytes[ART_SIDE * ART_SIDE * 4];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)(i * i * 31 / 7);
    return bytes;
}

static mon_texture *load_image(void *user, mon_compositor *compositor, const char *name,
                               mon_scene_error *error)
{
    (void)user, (void)error;
    return mon_texture_new(compositor, art(), (int)strlen(name), 9, 0);
}

static bool load_sheet(void *user, mon_compositor *compositor, int asset, mon_scene_error *error)
{
    (void)user, (void)error;
    return mon_sheet_load(compositor, asset, art(), ART_SIDE, ART_SIDE, 0) == MON_OK;
}

static const mon_scene_host host = {.load_image = load_image, .load_sheet = load_sheet};

static mon_compositor *compositor_new(const mon_allocator *allocator)
{
    mon_compositor *compositor = mon_compositor_new(allocator);
    ck_assert_int_eq(mon_sheets_add(compositor, sheets, 2), 0);
    return compositor;
}

static mon_element *add_any(mon_scene *scene, mon_layer *layer, int type)
{
    if (type == MON_ELEMENT_MONSTER) {
        int direction = below(4);
        return mon_add_monster(layer, 1, direction, between(0, 9) / 3.0, 0, 0);
    }
    if (type == MON_ELEMENT_TEXT)
        return mon_add_text(layer, "\"Hit\"\\\n-12", 0, 0, any_color());
    if (type == MON_ELEMENT_RECT) {
        float width = between(0, 40);
        return mon_add_rect(layer, 0, 0, width, 9.5F, any_color());
    }
    const char *name = below(2) ? "bush.png" : "props/rock.png";
    mon_element *sprite = mon_add_sprite(layer, mon_scene_image(scene, name, NULL), 0, 0);
    if (below(2))
        sprite->as.sprite.source = (mon_sheet_rect){below(2), 0, 4, 5};
    return sprite;
}

static void vary_element(mon_element *element)
{
    element->x = between(0, WIDTH);
    element->y = between(0, HEIGHT);
    element->z = now_and_then(-10, 20, 0);
    element->anchor_x = now_and_then(0, 1, 0);
    element->anchor_y = now_and_then(0, 1, 0);
    element->scale_x = now_and_then(-3, 3, 1);
    element->scale_y = now_and_then(-3, 3, 1);
    element->rotation_deg = now_and_then(-360, 360, 0);
    element->opacity = now_and_then(0, 1, 1);
    element->tint = below(3) ? element->tint : any_color();
    element->blend = below(3) ? MON_BLEND_NORMAL : (mon_blend)below(5);
    element->visible = below(8);
    element->flat = !below(4);
    element->fogless = !below(4);
    element->tag = (uintptr_t)below(1 << 30);
}

static void vary_layer(mon_layer *layer)
{
    layer->depth = between(0, 1);
    layer->parallax = now_and_then(0, 2, NAN);
    layer->offset_x = now_and_then(-5, 5, 0);
    layer->offset_y = now_and_then(-5, 5, 0);
    layer->opacity = now_and_then(0.3F, 1, 1);
    layer->blend = below(3) ? MON_BLEND_NORMAL : (mon_blend)below(5);
    layer->visible = below(8) || strcmp(layer->name, "objects") == 0; // so that something shows
    layer->sorted = below(3);
    layer->floors.height = now_and_then(5, 15, 0);
    layer->floors.rise = between(0, 8);
    layer->floors.scale = between(1, 1.2F);
    layer->floors.fade_start = between(0, 1);
    layer->floors.fade_end = between(1, 3);
    layer->floors.fog = between(0, 1);
}

static void vary_view(mon_view *view)
{
    view->camera_x = between(-8, 8);
    view->camera_y = between(-8, 8);
    view->camera_z = between(-5, 15);
    view->seconds = between(0, 9) / 7.0;
    view->background = any_color();
    view->keep_pixels = !below(4);
    view->linear_light = !below(4);
    view->focal_depth = between(0, 1);
    view->parallax_strength = between(0, 2);
    view->atmosphere.enabled = below(2);
    view->atmosphere.fog_color = any_color();
    view->atmosphere.fog_start = between(0, 0.5F);
    view->atmosphere.fog_end = between(0.5F, 1);
    view->atmosphere.scale_start = between(0, 0.5F);
    view->atmosphere.scale_end = between(0.5F, 1);
    view->atmosphere.far_scale = between(0.5F, 1);
    view->global_color.target = any_color();
    view->global_color.r = now_and_then(0, 1, 0);
    view->global_color.g = now_and_then(0, 1, 0);
    view->global_color.b = now_and_then(0, 1, 0);
    view->global_color.a = now_and_then(0, 0.5F, 0);
}

// Each list leaves the picture varied, so that a difference can show.
static void vary_effects(mon_scene *scene, const char *layer)
{
    static const char *const types[] = {"tint",     "brightness", "saturate",
                                        "vignette", "grain",      "glow"};
    const char *type = types[below(6)];
    double amount = between(0.3F, 0.9F);
    double angle = between(0, 360);
    char json[512];
    (void)snprintf(
        json, sizeof json,
        "[{\"type\": \"gradient\", \"id\": \"ramp\", \"to\": \"#ff800040\", \"angle\": %.9g},"
        " {\"type\": \"%s\", \"input\": \"source\", \"amount\": %.9g},"
        " {\"type\": \"mask\", \"mask\": \"ramp\"}, {\"type\": \"blur\", \"radius\": %d}]",
        angle, type, amount, below(3));
    ck_assert(mon_scene_set_effects(scene, layer, below(2) ? json : NULL, NULL));
}

// A run of pieces, in which some are attached to the one before.
static void place_pieces(mon_scene *scene)
{
    static const char *const ids[] = {"a", "b", "c", "d"};
    const mon_kit_point points[] = {{"in", 0, between(0, 9), MON_COMPASS_W},
                                    {"out", 8, 4.5F, MON_COMPASS_E}};
    mon_kit_piece piece = {.kit = "kit",
                           .id = "hall",
                           .image = "hall.png",
                           .snap_points = points,
                           .snap_point_count = 2};
    piece.anchor_x = between(0, 1);
    piece.width = between(4, 12);
    piece.height = between(4, 12);
    ck_assert(mon_kit_add_piece(scene, &piece, NULL));
    mon_kit_placement at = {.piece = "hall", .layer = "objects"};
    at.rotation_deg = now_and_then(-360, 360, 0);
    at.flip_x = below(2);
    for (int i = 0; i < 4; i++) {
        at.id = ids[i];
        at.x = between(0, WIDTH);
        at.y = between(0, HEIGHT);
        at.z = now_and_then(0, 20, 0);
        at.scale = between(0.5F, 2);
        at.flip_y = below(2);
        at.attach = (mon_kit_attachment){0};
        if (i && below(2))
            at.attach = (mon_kit_attachment){ids[i - 1], "out", NULL, below(2)};
        ck_assert_int_eq(mon_kit_place(scene, &at, NULL), i);
    }
}

static mon_scene *random_scene(mon_compositor *compositor, int seed)
{
    state = (uint32_t)seed * 2654435761U;
    mon_scene *scene = mon_scene_new(compositor, &host);
    ck_assert(load_sheet(NULL, compositor, 1, NULL));
    ck_assert_int_eq(mon_layers_add_preset(compositor, MON_PRESET_TOPDOWN), MON_OK);
    mon_scene_settings_of(scene)->camera_speed_x = between(-9, 9);
    mon_scene_settings_of(scene)->camera_speed_y = between(-9, 9);
    mon_scene_settings_of(scene)->camera_speed_z = between(-9, 9);
    vary_view(mon_view_of(compositor));
    for (size_t i = 0; mon_layer_at(compositor, i); i++) {
        vary_layer(mon_layer_at(compositor, i));
        for (int n = 0; n < ELEMENTS; n++)
            vary_element(add_any(scene, mon_layer_at(compositor, i), n % 4));
        vary_effects(scene, mon_layer_at(compositor, i)->name);
    }
    vary_effects(scene, NULL);
    place_pieces(scene);
    return scene;
}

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
    mon_scene *built = random_scene(first, _i);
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
    mon_scene *built = random_scene(source, 1);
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
