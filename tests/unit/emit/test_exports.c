// The atlas is laid out by hand, and there is no catalog: an export needs only its assets.
#include "base/text.h"
#include "emit/exports/export.h"
#include "tiny.h"

static const mon_asset walk = {.id = "bat_walk",
                               .geometry = {.cell = {8, 16}, .pivot = {2, 12}},
                               .timeline = {.frames = 2, .fps = 3, .loop = true}};
static const mon_asset hit = {.id = "ogre_hit",
                              .geometry = {.cell = {10, 20}, .pivot = {5, 18}},
                              .timeline = {.frames = 1, .fps = 12.5}};

// The first page has a trimmed frame and a whole one of `walk`. The second has `hit`.
static const char *describe(const mon_export_format *format, size_t page)
{
    const mon_cutout trimmed = {.corner = {1, 3}};
    const mon_cutout whole = {0};
    mon_atlas_frame frames[] = {{.cutout = &trimmed, .area = {0, 0, 4, 5}},
                                {.cutout = &whole, .area = {6, 0, 8, 16}},
                                {.cutout = &trimmed, .area = {0, 0, 7, 9}}};
    mon_atlas_animation animations[] = {{.asset = &walk, .direction = MON_W, .frames = frames},
                                        {.asset = &hit, .direction = MON_S, .frames = frames + 2}};
    mon_page pages[] = {{.size = {14, 16}, .animations = animations, .animation_count = 1},
                        {.size = {7, 9}, .animations = animations + 1, .animation_count = 1}};
    mon_catalog catalog = {.header = {"MONSTER", "Kind", "Clip"}, .output.header = "out/sprites.h"};
    mon_export_job job = {
        .arena = &arena,
        .catalog = &catalog,
        .export = &(mon_export){.path = "out/all.json", .stem = "out/all", .extension = ".json"},
        .atlas = &(mon_atlas){.pages = pages, .page_count = 2}};
    mon_buffer text = {0};
    format->describe(&job, page, &text);
    return mon_buffer_to_arena(&arena, &text);
}

// Without spaces, and with ' for ".
static const char *compact(const char *json)
{
    char *text = mon_text_copy(&arena, json);
    cJSON_Minify(text);
    for (char *c = text; *c; c++)
        *c = (char)(*c == '"' ? '\'' : *c);
    return text;
}

START_TEST(json_hash_places_each_frame_in_its_cell)
{
    const char *json = compact(describe(&mon_export_json_hash, 0));
    assert_has(json, "'bat_walk_w_0':{'frame':{'x':0,'y':0,'w':4,'h':5},'rotated':false,"
                     "'trimmed':true,'spriteSourceSize':{'x':1,'y':3,'w':4,'h':5},"
                     "'sourceSize':{'w':8,'h':16},'anchor':{'x':0.25,'y':0.75}}");
    assert_has(json, "'bat_walk_w_1':{'frame':{'x':6,'y':0,'w':8,'h':16},'rotated':false,"
                     "'trimmed':false,");
    assert_has(json, "'animations':{'bat_walk_w':['bat_walk_w_0','bat_walk_w_1']}");
    assert_has(json, "'image':'all.png','format':'RGBA8888','size':{'w':14,'h':16}");
    assert_has(json, "'timings':{'bat_walk_w':{'fps':3,'loop':true}},"
                     "'related_multi_packs':['all-1.json']}");
}

START_TEST(json_hash_gives_each_asset_its_own_cell)
{
    const char *json = compact(describe(&mon_export_json_hash, 1));
    assert_has(json, "'sourceSize':{'w':10,'h':20},'anchor':{'x':0.5,'y':0.9}");
    assert_has(json, "'image':'all-1.png'");
    assert_has(json, "{'fps':12.5,'loop':false}}}}");
}

START_TEST(aseprite_durations_add_up_to_the_length_of_the_clip)
{
    const char *json = compact(describe(&mon_export_aseprite, 0));
    assert_has(json, "'duration':333},'1':{'frame':{'x':6,");
    assert_has(json, "'duration':334}}");
    assert_has(json, "'frameTags':[{'name':'bat_walk_w','from':0,'to':1,'direction':'forward'}]");
}

START_TEST(aseprite_marks_a_clip_that_plays_once_and_its_pivot)
{
    const char *json = compact(describe(&mon_export_aseprite, 1));
    assert_has(json, "'from':0,'to':0,'direction':'forward','repeat':'1'}");
    assert_has(json, "'bounds':{'x':0,'y':0,'w':10,'h':20},'pivot':{'x':5,'y':18}");
}

START_TEST(godot_has_all_pages_and_margins_that_put_every_pivot_on_one_point)
{
    const char *text = describe(&mon_export_godot, 0);
    // The resource, two pages and three frames. A box of 11x22 holds both cells, pivots at 5,18.
    assert_has(text, "load_steps=6 ");
    assert_has(text, "path=\"all-1.png\" id=\"page_1\"]\n");
    assert_has(text, "id=\"bat_walk_w_0\"]\natlas = ExtResource(\"page_0\")\n"
                     "region = Rect2(0, 0, 4, 5)\nmargin = Rect2(4, 9, 7, 17)\n");
    assert_has(text, "id=\"ogre_hit_s_0\"]\natlas = ExtResource(\"page_1\")\n"
                     "region = Rect2(0, 0, 7, 9)\nmargin = Rect2(1, 3, 4, 13)\n");
    assert_has(text, "\"loop\": true,\n\"name\": &\"bat_walk_w\",\n\"speed\": 3.0\n");
    assert_has(text, "\"loop\": false,\n\"name\": &\"ogre_hit_s\",\n\"speed\": 12.5\n");
    assert_has(text, "metadata/offset = Vector2(-5, -18)\n");
}

// As the gate compares them.
static const char *without_white_space(const char *text)
{
    char *kept = mon_text_copy(&arena, text), *end = kept;
    for (; *text; text++)
        if (!strchr(" \t\n", *text))
            *end++ = *text;
    *end = '\0';
    return kept;
}

START_TEST(every_format_writes_its_signature)
{
    const mon_export_format *format = mon_export_formats[_i];
    assert_has(without_white_space(describe(format, 0)), without_white_space(format->signature));
}

Suite *mon_test_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_arena("exports", &tests);
    tcase_add_test(tests, json_hash_places_each_frame_in_its_cell);
    tcase_add_test(tests, json_hash_gives_each_asset_its_own_cell);
    tcase_add_test(tests, aseprite_durations_add_up_to_the_length_of_the_clip);
    tcase_add_test(tests, aseprite_marks_a_clip_that_plays_once_and_its_pivot);
    tcase_add_test(tests, godot_has_all_pages_and_margins_that_put_every_pivot_on_one_point);
    tcase_add_loop_test(tests, every_format_writes_its_signature, 0, (int)mon_export_format_count);
    return suite;
}
