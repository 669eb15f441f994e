// A species' `model`, `look` and `outline`.
#include "loading.h"

// The value of `model` starts line 4.
#define MODEL(value) CLIPS SOURCE "species: {bat: {model:\n" value "}}\n"

START_TEST(a_bare_path_gives_the_documented_defaults)
{
    mon_catalog c = load_at("game/c.yaml", NULL, bytes_of(MODEL("rigs/bat.PY")));
    mon_model model = c.species[0].model;
    ck_assert_str_eq(model.path, "game/rigs/bat.PY");
    ck_assert(model.is_script && model.scale == 1 && !model.in_place && model.outline);
    ck_assert(model.facing == MON_FACING_MINUS_Y && model.look == MON_LOOK_TOON);
    ck_assert_str_eq(c.assets[1].action.name, "hit");
}

START_TEST(each_key_of_a_model_is_read)
{
    mon_catalog c = load(
        MODEL("{path: a.fbx, scale: 0.01, facing: +X, in_place: yes, actions: {hit: Take 001}}"));
    mon_model model = c.species[0].model;
    ck_assert(!model.is_script && model.scale == 0.01 && model.in_place);
    ck_assert_int_eq(model.facing, MON_FACING_PLUS_X);
    ck_assert_str_eq(c.assets[0].action.name, "walk");
    ck_assert_str_eq(c.assets[1].action.name, "Take 001");
}

START_TEST(a_model_has_a_height_an_origin_parts_to_hide_and_actions_in_other_files)
{
    mon_catalog c = load_at(
        "game/c.yaml", NULL,
        bytes_of(
            MODEL("{path: a.fbx, height_px: 40, origin: {z: -0.9}, hide: Cape,"
                  " actions: {walk: {path: 'anims\\walk.fbx'}, hit: {path: b.glb, name: Ouch}}}")));
    mon_model model = c.species[0].model;
    ck_assert(model.height_px == 40 && model.origin[0] == 0 && model.origin[2] == -0.9);
    ck_assert(model.hide_count == 1 && !c.assets[0].action.name);
    ck_assert_str_eq(model.hide[0], "Cape");
    ck_assert_str_eq(c.assets[0].action.path, "game/anims/walk.fbx");
    ck_assert_str_eq(c.assets[1].action.name, "Ouch");
}

START_TEST(look_and_outline_come_from_the_top_and_null_restores_their_defaults)
{
    mon_catalog c = load(CLIPS SOURCE "look: lit\noutline: false\n"
                                      "species: {ant: {}, bee: {look: toon, outline: true},\n"
                                      "          cat: {look: null, outline: null}}\n");
    ck_assert_ptr_null(c.species[0].model.path);
    ck_assert(c.species[0].model.look == MON_LOOK_LIT && !c.species[0].model.outline);
    for (int i = 1; i < 3; i++)
        ck_assert(c.species[i].model.look == MON_LOOK_TOON && c.species[i].model.outline);
}

static const refusal mistakes[] = {
    {MODEL("a.obj"), 4, 1, ".blend, .glb, .gltf, .fbx or .py", "glTF"},
    {MODEL("{path: a.glb, scale: 0}"), 4, 22, "scale", ""},
    {MODEL("{path: a.glb, facing: z}"), 4, 23, "facing", ""},
    {MODEL("{path: a.glb, inplace: true}"), 4, 15, "inplace", "in_place"},
    {MODEL("{path: a.glb, actions: {wlak: a}}"), 4, 25, "wlak", "walk"},
    {MODEL("{path: a.glb, actions: {cheer: a}}"), 4, 25, "cheer", "the species' `clips`"},
    {MODEL("{path: a.glb, look: lit}"), 4, 15, "key of the species", "out of `model`"},
    {MODEL("{path: a.glb, actions: {walk: [a]}}"), 4, 31, "the name of an action", ""},
    {MODEL("{path: a.glb, height_px: 40, scale: 2}"), 4, 15, "both give", "keep one"},
    {MODEL("{path: a.glb, height_px: 2}"), 4, 26, "height_px", ""},
    {MODEL("{path: a.glb, hide: [[a]]}"), 4, 22, "names of parts", "Shield"},
    {MODEL("{path: a.glb, origin: {up: 1}}"), 4, 24, "up", ""},
    {MODEL("{path: a.glb, actions: {walk: {name: a}}}"), 4, 25, "path", "slash.fbx"},
    {MODEL("{path: a.glb, actions: {walk: {path: a.py}}}"), 4, 38, ".fbx file", "rig"},
    {REQUIRED "look: flat\n", 4, 7, "look", ""},
};

START_TEST(a_mistake_is_placed_and_explained)
{
    assert_refused(MON_ERROR_CATALOG, mistakes[_i]);
}

Suite *mon_test_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_arena("model", &tests);
    tcase_add_test(tests, a_bare_path_gives_the_documented_defaults);
    tcase_add_test(tests, each_key_of_a_model_is_read);
    tcase_add_test(tests, a_model_has_a_height_an_origin_parts_to_hide_and_actions_in_other_files);
    tcase_add_test(tests, look_and_outline_come_from_the_top_and_null_restores_their_defaults);
    ADD_TABLE_TEST(tests, a_mistake_is_placed_and_explained, mistakes);
    return suite;
}
