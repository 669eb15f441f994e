// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): POSIX names this macro
#define _XOPEN_SOURCE 700

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "source/readers/atlas_json.h"
#include "texts.h"

// The texts here have ' for JSON's quotes.
#define DOT "{'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}"
#define FOUR_DOTS "'frames': {'a': " DOT ", 'b': " DOT ", 'c': " DOT ", 'd': " DOT "}"
#define ONE_FRAME(members) "{'frames': {'a': {" members "}}}"
#define AREA "'frame': {'x': 10, 'y': 20, 'w': 6, 'h': 4}"
#define KEPT(x, y, w, h)                                                                           \
    ", 'spriteSourceSize': {'x': " #x ", 'y': " #y ", 'w': " #w ", 'h': " #h "}"
#define WHOLE(w, h) ", 'sourceSize': {'w': " #w ", 'h': " #h "}"
#define WITH_META(members) "{" FOUR_DOTS ",\n'meta': {" members "}}"
#define OURS WITH_META("'app': 'monster-assets', 'frameTags': [{'name': 't', 'from': 1, 'to': 2}]")

static mon_atlas_json atlas;
static mon_error error;

static void write_bytes(const char *path, const void *data, size_t size)
{
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(data, 1, size, file), size);
    ck_assert_int_eq(fclose(file), 0);
}

static char *as_json(const char *text)
{
    char *json = mon_text_copy(&arena, text);
    for (char *at = json; *at; at++)
        if (*at == '\'')
            *at = '"';
    return json;
}

static void write_json(const char *path, const char *text)
{
    write_bytes(path, as_json(text), strlen(text));
}

static void load_file(const char *path)
{
    ck_assert_msg(mon_atlas_json_load(&arena, path, &atlas, &error), "%s", error.message);
}

static void load(const char *text)
{
    write_json("atlas.json", text);
    load_file("atlas.json");
}

static const char *listed(mon_listing files)
{
    return mon_text_join(&arena, files.names, files.count, " ");
}

// Such as "walk/0:1,2, idle/2:0,", with the playback after the slash.
static const char *tags(void)
{
    mon_buffer text = {0};
    mon_buffer_puts(&text, "");
    for (const mon_atlas_json_tag *tag = atlas.tags; tag < atlas.tags + atlas.tag_count; tag++) {
        mon_buffer_printf(&text, "%s%s/%d:", text.size ? " " : "", tag->name, (int)tag->playback);
        for (int i = 0; i < tag->count; i++)
            mon_buffer_printf(&text, "%d,", tag->frames[i]);
    }
    return mon_buffer_to_arena(&arena, &text);
}

static const char *origins(void)
{
    const char **items = MON_NEW(&arena, const char *, atlas.frame_count);
    for (size_t i = 0; i < atlas.frame_count; i++) {
        mon_point at = atlas.frames[i].origin;
        items[i] = atlas.frames[i].has_origin ? mon_text_format(&arena, "%d,%d", at.x, at.y) : "-";
    }
    return mon_text_join(&arena, items, atlas.frame_count, " ");
}

typedef struct {
    const char *text, *expected;
} reading;

START_TEST(frames_keep_the_order_of_the_file)
{
    load(_i ? "{'frames': {'z': " DOT ", '1': {" AREA ", 'duration': 83}}}"
            : "{'frames': [{'filename': 'z', " AREA "}, {" AREA ", 'duration': 83}]}");
    ck_assert_uint_eq(atlas.frame_count, 2);
    ck_assert_str_eq(atlas.frames[0].name, "z");
    ck_assert_str_eq(atlas.frames[1].name, "1");
    ck_assert_int_eq(atlas.frames[0].duration_ms, 0);
    ck_assert_int_eq(atlas.frames[1].duration_ms, 83);
}
END_TEST

static const reading rectangles[] = {
    {ONE_FRAME(AREA), "10,20 6x4 at 0,0 of 6x4"},
    {ONE_FRAME(AREA KEPT(1, 2, 6, 4) WHOLE(9, 8)), "10,20 6x4 at 1,2 of 9x8"},
    {ONE_FRAME(AREA KEPT(1, 2, 6, 4) WHOLE(9, 8) ", 'rotated': true"), "10,20 4x6 at 1,2 of 9x8"},
    {ONE_FRAME(AREA KEPT(1, 2, 9, 8) WHOLE(9, 8)), "10,20 6x4 at 1,2 of 9x8"},
    {ONE_FRAME(AREA KEPT(10, 20, 6, 4) WHOLE(9, 8) ", 'trimmed': false"),
     "10,20 6x4 at 0,0 of 6x4"},
    // Aseprite's inner padding of 1.
    {ONE_FRAME(AREA KEPT(1, 2, 4, 2) WHOLE(9, 8)), "11,21 4x2 at 1,2 of 9x8"},
    {ONE_FRAME(AREA KEPT(0, 0, 4, 2) WHOLE(4, 2) ", 'trimmed': false"), "11,21 4x2 at 0,0 of 4x2"},
    {ONE_FRAME("'frame': {'x': 70, 'y': 5, 'w': 0, 'h': 0}" KEPT(9, 8, 0, 0) WHOLE(9, 8)),
     "0,0 0x0 at 0,0 of 9x8"},
};

START_TEST(a_frame_has_its_place_on_the_page_and_in_its_untrimmed_size)
{
    load(rectangles[_i].text);
    const mon_atlas_json_frame *f = atlas.frames;
    ck_assert_str_eq(mon_text_format(&arena, "%d,%d %dx%d at %d,%d of %dx%d", f->area.x, f->area.y,
                                     f->area.width, f->area.height, f->corner.x, f->corner.y,
                                     f->size.width, f->size.height),
                     rectangles[_i].expected);
}
END_TEST

#define KEY(frame, x)                                                                              \
    "{'frame': " #frame ", 'bounds': {'x': " #x ", 'y': -1, 'w': 5, 'h': 5}, "                     \
    "'pivot': {'x': 1, 'y': 4}}"
#define SLICE(name, keys) "{'name': '" name "', 'keys': [" keys "]}"
#define SLICES(slices) "'slices': [" slices "]"
#define BOX "{'frame': 2, 'bounds': {'x': 0, 'y': 0, 'w': 5, 'h': 5}}"
#define HIDDEN "{'frame': 3, 'bounds': {'x': 0, 'y': 0, 'w': 0, 'h': 0}, 'pivot': {'x': 0, 'y': 0}}"

static const reading pivots[] = {
    {ONE_FRAME(AREA), "-"},
    {ONE_FRAME(AREA WHOLE(49, 9) ", 'pivot': {'x': 0.326531, 'y': 0.888888}"), "16,8"},
    {ONE_FRAME(AREA WHOLE(33, 10) ", 'anchor': {'x': 0.5, 'y': 1.2}"), "16,12"},
    {ONE_FRAME(AREA ", 'rotated': true, 'pivot': {'x': -0.5, 'y': 1}"), "-3,4"},
    {ONE_FRAME(AREA ", 'pivot': {'x': 0, 'y': 0}, 'anchor': {'x': 1, 'y': 1}"), "6,4"},
    {WITH_META(SLICES(SLICE("feet", KEY(3, 7) "," KEY(1, 2) "," KEY(9, 0)))), "- 3,3 3,3 8,3"},
    {WITH_META(SLICES(SLICE("hit", BOX) "," SLICE("feet", KEY(0, 2)))), "3,3 3,3 3,3 3,3"},
    {WITH_META(SLICES(SLICE("hand", KEY(0, 0)) "," SLICE("feet", KEY(0, 2)))), "- - - -"},
    {WITH_META(SLICES(SLICE("hand", KEY(0, 0)) "," SLICE("Origin", KEY(0, 2) "," BOX))),
     "3,3 3,3 - -"},
    {WITH_META(SLICES(SLICE("pivot", KEY(0, 2) "," HIDDEN) "," SLICE("hand", KEY(0, 0)))),
     "3,3 3,3 3,3 -"},
    {"{'frames': [{" AREA ", 'anchor': {'x': 1, 'y': 0}}, " DOT
     "], 'meta': {" SLICES(SLICE("pivot", KEY(0, 2))) "}}",
     "6,0 3,3"},
};

START_TEST(the_origin_is_a_share_of_the_frame_or_else_the_pivot_of_a_slice)
{
    load(pivots[_i].text);
    ck_assert_str_eq(origins(), pivots[_i].expected);
}
END_TEST

static const reading tag_lists[] = {
    {WITH_META("'frameTags': [{'name': 'w', 'from': 0, 'to': 3, 'direction': 'forward'},"
               "{'name': 'x', 'from': 1, 'to': 2, 'direction': 'reverse'},"
               "{'name': 'y', 'from': 3, 'to': 3, 'direction': 'pingpong'},"
               "{'name': 'z', 'from': 0, 'to': 1, 'direction': 'pingpong_reverse'}]"),
     "w/0:0,1,2,3, x/1:1,2, y/2:3, z/3:0,1,"},
    {WITH_META("'frameTags': [{'name': 'blank', 'from': 0, 'to': -1}]"), ""},
    {"{" FOUR_DOTS ", 'animations': {'walk': ['d', 'a', 'd'], 'none': []}}", "walk/0:3,0,3,"},
    {"{" FOUR_DOTS ", 'animations': {'x': ['a', 'b'], 'y': ['c']}, 'meta': {'frameTags': "
     "[{'name': 'x', 'from': 0, 'to': 1, 'direction': 'reverse'}]}}",
     "x/1:0,1, y/0:2,"},
};

START_TEST(tags_come_from_frame_tags_and_from_animations)
{
    load(tag_lists[_i].text);
    ck_assert_str_eq(tags(), tag_lists[_i].expected);
}
END_TEST

static const reading images[] = {
    {"", "art/Atlas.PNG"},
    {"'image': 'page.png'", "art/Page.png"},
    {"'image': 'SUB\\\\deep.png'", "art/sub/deep.png"},
    {"'image': '../top.png'", "top.png"},
    {"'image': '/Users/ann/game/page.png'", "art/Page.png"},
    {"'image': 'C:\\\\Users\\\\ann\\\\page.png'", "art/Page.png"},
    {"'image': '\\\\\\\\server\\\\sub\\\\page.png'", "art/Page.png"},
    {"'image': 'build/out/page.png'", "art/Page.png"},
    {"'image': 'sub/{gone}.png'", "art/sub/{gone}.png"},
    {"'image': '/sub/deep.png'", "art/deep.png"},
};

START_TEST(the_image_is_found_from_the_folder_of_the_description)
{
    ck_assert(mkdir("art", 0700) == 0 && mkdir("art/sub", 0700) == 0);
    const char *files[] = {"art/Atlas.PNG", "art/Page.png", "art/sub/deep.png", "top.png"};
    for (size_t i = 0; i < MON_COUNT_OF(files); i++)
        write_json(files[i], "");
    write_json("art/atlas.json", mon_text_format(&arena, WITH_META("%s"), images[_i].text));
    load_file("art/atlas.json");
    ck_assert_str_eq(listed(atlas.images), images[_i].expected);
}
END_TEST

START_TEST(each_of_phasers_textures_is_a_page)
{
    load("{'textures': [{'image': 'p.png', 'frames': [" DOT ", " DOT "]},"
         "{'image': 'q.png', 'frames': [" DOT "]}]}");
    ck_assert_str_eq(listed(atlas.images), "p.png q.png");
    ck_assert_uint_eq(atlas.frame_count, 3);
    ck_assert_uint_eq(atlas.frames[1].page, 0);
    ck_assert_uint_eq(atlas.frames[2].page, 1);
}
END_TEST

START_TEST(pages_that_name_each_other_are_read_once_and_share_their_frames)
{
    ck_assert_int_eq(symlink(".", "here"), 0);
    write_json("Two.json", "{'frames': {'e': " DOT ", 'a': " DOT "}, 'animations': {'both': ['b', "
                           "'e'], 'own': ['a']}, 'meta': {'related_multi_packs': ['atlas.json', "
                           "'here/two.json'], 'frameTags': [{'name': 't', 'from': 0, 'to': 1}]}}");
    load("{" FOUR_DOTS ", 'animations': {'both': ['b', 'e']},"
         "'meta': {'related_multi_packs': ['two.json']}}");
    ck_assert_str_eq(listed(atlas.descriptions), "atlas.json Two.json");
    ck_assert_str_eq(listed(atlas.images), "atlas.png Two.png");
    ck_assert_uint_eq(atlas.frames[4].page, 1);
    ck_assert_str_eq(tags(), "t/0:4,5, both/0:1,4, own/0:5,");
}
END_TEST

START_TEST(only_our_aseprite_export_leads_to_numbered_pages_and_only_to_ours)
{
    write_json("atlas-1.json", OURS);
    write_json("atlas-1-1.json", OURS);
    write_json("atlas-2.json", OURS);
    write_json("atlas-3.json", WITH_META(""));
    load(OURS);
    ck_assert_str_eq(listed(atlas.images), "atlas.png atlas-1.png atlas-2.png");
    ck_assert_str_eq(tags(), "t/0:1,2, t/0:5,6, t/0:9,10,");
    load(WITH_META("'app': 'monster-assets'"));
    ck_assert_str_eq(listed(atlas.descriptions), "atlas.json");
    load(WITH_META("'app': 'https://www.aseprite.org/', 'frameTags': []"));
    ck_assert_str_eq(listed(atlas.descriptions), "atlas.json");
}
END_TEST

START_TEST(the_hash_follows_every_page_but_not_its_line_ends)
{
    write_json("atlas-1.json", OURS "\n");
    load(OURS);
    mon_hash before = atlas.hash;
    write_json("atlas-1.json", OURS "\r\n");
    load(OURS);
    ck_assert(atlas.hash == before);
    write_json("atlas-1.json", WITH_META("'app': 'monster-assets'"));
    load(OURS);
    ck_assert(atlas.hash != before);
}
END_TEST

START_TEST(a_missing_page_is_listed_with_the_files_before_it)
{
    write_json("atlas.json", WITH_META("'related_multi_packs': ['gone.json']"));
    ck_assert(!mon_atlas_json_load(&arena, "atlas.json", &atlas, &error));
    ck_assert_int_eq(error.kind, MON_ERROR_MISSING);
    ck_assert_str_eq(error.file, "gone.json");
    ck_assert_str_eq(listed(atlas.descriptions), "atlas.json gone.json");
    ck_assert_str_eq(listed(atlas.images), "atlas.png");
}
END_TEST

START_TEST(pages_are_limited)
{
    write_json("atlas.json",
               repeated("{'textures': [", "{'frames': []},", 4096, "{'frames': []}]}"));
    ck_assert(!mon_atlas_json_load(&arena, "atlas.json", &atlas, &error));
    assert_error(&error, MON_ERROR_LIMIT, (refusal){"", 0, 0, "limit of 4096 pages", ""});
}
END_TEST

START_TEST(a_byte_order_mark_and_utf16_read_the_same)
{
    const char *json = as_json("{'frames':\r\n{'\xe9': " DOT "}}\r\n");
    mon_buffer text = {0};
    mon_buffer_puts(&text, (const char *[]){"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"}[_i]);
    for (const char *at = json; *at; at++) {
        if (_i > 0)
            mon_buffer_append(&text, (char[]){0, *at, 0} + (_i == 1), 2);
        else
            mon_buffer_append(&text, *at == '\xe9' ? "\xc3\xa9" : at, *at == '\xe9' ? 2 : 1);
    }
    write_bytes("atlas.json", text.data, text.size);
    mon_buffer_free(&text);
    load_file("atlas.json");
    ck_assert_str_eq(atlas.frames[0].name, "\xc3\xa9");
}
END_TEST

#define WITH_X(x) "{'frames': [{'filename': 'a.png', 'frame':\n{'x': " #x ", 'y': 0}}]}"

static const refusal faults[] = {
    {"{'name': 'game'}", 0, 0, "neither 'frames' nor 'textures'", "JSON (Hash)"},
    {"{'frames': {}}", 0, 0, "has no frames", ""},
    {"{'frames': 3}", 1, 12, "'frames' must be a mapping or a list, not '3'", ""},
    {"{'frames': {'a': [1]}}", 1, 18, "'frames.a' must be a mapping", ""},
    {"{'textures': [{}]}", 1, 15, "'textures.0' needs 'frames'", ""},
    {ONE_FRAME(""), 1, 13, "'frames.a' needs 'frame'", "\"w\": 32"},
    {WITH_X(0), 1, 35, "'frames.a.png.frame' needs 'w'", ""},
    {WITH_X(-1), 2, 7, "'frames.a.png.frame.x' must be a whole number from 0 to 65535", ""},
    {WITH_X(1.5), 2, 7, "not '1.5'", ""},
    {WITH_X(1e99), 2, 7, "not '1e99'", ""},
    {WITH_X(true), 2, 7, "not 'true'", ""},
    {ONE_FRAME(AREA ", 'trimmed': true"), 1, 13, "'frames.a' needs 'sourceSize'", ""},
    {ONE_FRAME(AREA WHOLE(0, 4)), 1, 13, "has a 'sourceSize' of 0x4", ""},
    {ONE_FRAME(AREA KEPT(4, 0, 6, 4) WHOLE(9, 8)), 1, 13, "6x4 pixels at 4,0, past its", ""},
    {ONE_FRAME(AREA KEPT(0, 5, 6, 4) WHOLE(9, 8)), 1, 13, "'sourceSize' of 9x8", ""},
    {ONE_FRAME(AREA KEPT(0, 0, 4, 6) WHOLE(9, 8)), 1, 13, "6x4 in 'frame', but 4x6", "upright"},
    {ONE_FRAME(AREA ",\n'duration': -5"), 2, 13, "'frames.a.duration' must be", ""},
    {ONE_FRAME(AREA ",\n'pivot': {'x': 16, 'y': 0}"), 2, 16, "'frames.a.pivot.x'", "a fraction"},
    {ONE_FRAME(AREA ", 'vertices': [[0, 0]]"), 1, 13, "packed as a polygon", "MaxRects"},
    {WITH_META("'premultipliedAlpha': true"), 2, 10, "colours of translucent", "straight alpha"},
    {WITH_META("'image': 'art/'"), 2, 19, "'meta.image' must be the name of a file", ""},
    {WITH_META("'frameTags': 1"), 2, 23, "'meta.frameTags' must be a list", ""},
    {WITH_META("'frameTags': [{'name': 'x', 'from': 1, 'to': 4}]"), 2, 24,
     "'meta.frameTags.x' ends at frame 4, counting from 0, but the file has 4 frames", "all of"},
    {WITH_META("'frameTags': [{'name': 'x', 'from': 3, 'to': 1}]"), 2, 55, "'meta.frameTags.x.to'",
     ""},
    {"{'frames': {'walk_0.png': " DOT "},\n'animations': {'x': ['walk_0.pn']}}", 2, 22,
     "must be the name of a frame, not 'walk_0.pn'", "did you mean 'walk_0.png'?"},
};

static const refusal syntax_faults[] = {
    {"", 1, 1, "not valid JSON", ""},
    {"frames: {}", 1, 1, "not valid JSON", ""},
    {"{'frames': {\r\n'a': {},}}", 2, 9, "not valid JSON", "comma"},
    {"{'frames': {\n'a': {'fra", 2, 7, "not valid JSON", "missing quote"},
    {"{'frames': {'a': {},\n'a': {}}}", 2, 1, "repeated key 'a'", ""},
};

static void assert_refused(mon_error_kind kind, refusal expected)
{
    write_json("atlas.json", expected.text);
    ck_assert(!mon_atlas_json_load(&arena, "atlas.json", &atlas, &error));
    ck_assert_str_eq(error.file, "atlas.json");
    ck_assert_int_eq(error.kind, kind);
    assert_error(&error, kind, expected);
}

START_TEST(a_fault_names_its_frame_and_field)
{
    assert_refused(MON_ERROR_SOURCE, faults[_i]);
}
END_TEST

START_TEST(a_syntax_error_has_a_line_and_column)
{
    assert_refused(MON_ERROR_SYNTAX, syntax_faults[_i]);
}
END_TEST

START_TEST(fifty_thousand_frames_load_with_as_many_tags)
{
    const int count = 50000;
    const char *text = repeated("{'frames': {", "'f#': {" AREA KEPT(1, 2, 6, 4) WHOLE(9, 8) "},",
                                count, "'last': " DOT "}, 'animations': {");
    text = repeated(text, "'a#': ['f#'],", count, "'z': []}, 'meta': {'frameTags': [");
    load(repeated(text, "{'name': 't#', 'from': 0, 'to': #},", count,
                  "{'name': 'z', 'from': 0, 'to': 0}]}}"));
    ck_assert_uint_eq(atlas.frame_count, 50001);
    ck_assert_uint_eq(atlas.tag_count, 100001);
    ck_assert_int_eq(atlas.tags[49999].frames[49999], 49999);
    ck_assert_int_eq(atlas.tags[100000].frames[0], 49999);
}
END_TEST

START_TEST(a_rotated_frame_is_drawn_upright_without_hidden_colour)
{
    // The rows 1 2 3 and 4 5 6, turned clockwise, beside a column of 9. The 6 is transparent.
    const uint8_t reds[] = {9, 4, 1, 9, 5, 2, 9, 6, 3};
    mon_rgba pixels[9];
    for (size_t i = 0; i < MON_COUNT_OF(reds); i++)
        pixels[i] = (mon_rgba){reds[i], 0, 0, reds[i] == 6 ? 0 : 255};
    load(ONE_FRAME("'frame': {'x': 1, 'y': 0, 'w': 3, 'h': 2}, 'rotated': true"));
    mon_rgba drawn[12] = {0};
    mon_image to = {4, 3, drawn};
    mon_point at = {1, 1};
    ck_assert(
        mon_atlas_json_draw(&atlas, atlas.frames, &(mon_image){3, 3, pixels}, &to, at, &error));
    const uint8_t expected[] = {0, 0, 0, 0, 0, 1, 2, 3, 0, 4, 5, 0};
    for (size_t i = 0; i < MON_COUNT_OF(expected); i++)
        ck_assert_int_eq(drawn[i].r, expected[i]);

    ck_assert(
        !mon_atlas_json_draw(&atlas, atlas.frames, &(mon_image){4, 2, pixels}, &to, at, &error));
    ck_assert_str_eq(error.file, "atlas.png");
    ck_assert_str_eq(error.message,
                     "the image is 4x2, but its atlas has the frame 'a' at 1,0, with 2x3 pixels");
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_arena("atlas_json", &tests);
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, frames_keep_the_order_of_the_file, 0, 2);
    ADD_TABLE_TEST(tests, a_frame_has_its_place_on_the_page_and_in_its_untrimmed_size, rectangles);
    ADD_TABLE_TEST(tests, the_origin_is_a_share_of_the_frame_or_else_the_pivot_of_a_slice, pivots);
    ADD_TABLE_TEST(tests, tags_come_from_frame_tags_and_from_animations, tag_lists);
    ADD_TABLE_TEST(tests, the_image_is_found_from_the_folder_of_the_description, images);
    tcase_add_test(tests, each_of_phasers_textures_is_a_page);
    tcase_add_test(tests, pages_that_name_each_other_are_read_once_and_share_their_frames);
    tcase_add_test(tests, only_our_aseprite_export_leads_to_numbered_pages_and_only_to_ours);
    tcase_add_test(tests, the_hash_follows_every_page_but_not_its_line_ends);
    tcase_add_test(tests, a_missing_page_is_listed_with_the_files_before_it);
    tcase_add_test(tests, pages_are_limited);
    tcase_add_loop_test(tests, a_byte_order_mark_and_utf16_read_the_same, 0, 3);
    ADD_TABLE_TEST(tests, a_fault_names_its_frame_and_field, faults);
    ADD_TABLE_TEST(tests, a_syntax_error_has_a_line_and_column, syntax_faults);
    tcase_add_test(tests, fifty_thousand_frames_load_with_as_many_tags);
    tcase_add_test(tests, a_rotated_frame_is_drawn_upright_without_hidden_colour);
    return suite;
}
