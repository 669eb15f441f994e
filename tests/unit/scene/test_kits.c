#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ledger.h"
#include "monster_assets/kit.h"
#include "suite.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

// A hall is 40x20, with a door in the middle of each end. A bend is 20x20 about its centre, with
// doors to the north and the east. Every image is red, then green.
#define HEAD                                                                                       \
    "{'layers': [{'name': 'a', 'floors': {'height': 32}}, {'name': 'b'}], 'kits': [{'name': 'k', " \
    "'pieces': [{'id': 'hall', 'image': 'i', 'size': {'width': 40, 'height': 20}, 'tags': "        \
    "['long', 'way'], 'snap_points': [{'id': 'w', 'x': 0, 'y': 10, 'facing': 'w'}, {'id': 'e', "   \
    "'x': 40, 'y': 10, 'facing': 'e'}]}, {'id': 'bend', 'image': 'i', 'source': {'x': 1}, "        \
    "'size': {'width': 20, 'height': 20}, 'anchor': {'x': 0.5, 'y': 0.5}, 'tags': ['way'], "       \
    "'snap_points': [{'id': 'n', 'x': 10, 'y': 0, 'facing': 'n'}, {'id': 'e', 'x': 20, 'y': 10, "  \
    "'facing': 'e'}]}]}], 'template': ["
#define HALL "{'piece': 'hall', 'layer': 'a'"
#define BEND "{'piece': 'bend', 'layer': 'a'"
#define FIRST HALL ", 'id': 'first'},"
#define ON(id) ", 'attach': {'to': '" id "', 'point': 'e'}}"

static mon_compositor *compositor;
static mon_scene *scene;
static mon_scene_error error;
static ledger books;

static mon_texture *load_image(void *user, mon_compositor *owner, const char *name,
                               mon_scene_error *cause)
{
    (void)user, (void)name, (void)cause;
    return mon_texture_new(owner, (uint8_t[]){255, 0, 0, 255, 0, 255, 0, 255}, 2, 1, 0);
}

static void start(void)
{
    books = (ledger){0};
    compositor = mon_compositor_new(&(mon_allocator){ledger_resize, &books});
}

static void finish(void)
{
    mon_scene_free(scene);
    scene = NULL;
    mon_compositor_free(compositor);
}

static bool load_text(const char *text)
{
    mon_scene_free(scene);
    scene = mon_scene_load(compositor, &(mon_scene_host){.load_image = load_image}, text,
                           strlen(text), &error);
    return scene != NULL;
}

static bool load(const char *placements)
{
    size_t size = sizeof HEAD "]}" + strlen(placements);
    char *text = malloc(size);
    ck_assert_ptr_nonnull(text);
    (void)snprintf(text, size, HEAD "%s]}", placements);
    for (char *at = text; *at; at++)
        if (*at == '\'')
            *at = '"';
    bool ok = load_text(text);
    free(text);
    return ok;
}

static void expect_at(int handle, float x, float y, float z)
{
    mon_kit_placement at;
    ck_assert(mon_kit_get(scene, handle, &at));
    ck_assert_msg(fabsf(at.x - x) < 1e-3F && fabsf(at.y - y) < 1e-3F && at.z == z,
                  "it is at %g, %g, %g", at.x, at.y, at.z);
}

// The last placement is snapped. The first hall's east door is at 40, 10.
static const struct {
    const char *placements;
    int to;
    float x, y, z;
} snaps[] = {
    {FIRST HALL ", 'x': 45, 'y': 3}", 0, 40, 0, 0},
    {FIRST HALL ", 'x': 56}", 0, 40, 0, 0},
    {FIRST HALL ", 'x': 52, 'y': 12}", -1, 52, 12, 0}, // 17 away
    {FIRST HALL ", 'x': 45, 'y': -8, 'scale': 2}", 0, 40, -10, 0},
    {FIRST BEND ", 'x': 31, 'y': 11}", -1, 31, 11, 0}, // both face east
    {FIRST BEND ", 'x': 52, 'y': 11, 'flip_x': true}", 0, 50, 10, 0},
    {FIRST BEND ", 'x': 52, 'y': 11, 'rotation': -90}", 0, 50, 10, 0},
    {FIRST BEND ", 'x': 52, 'y': 11, 'rotation': 90}", -1, 52, 11, 0},
    {FIRST BEND ", 'x': 68, 'y': 11, 'rotation': 90, 'flip_y': true, 'scale': 3}", 0, 70, 10, 0},
    {HALL ", 'rotation': 90, 'scale': 2}," BEND ", 'x': -15, 'y': 95}", 0, -20, 90, 0},
    {HALL ", 'rotation': 30}," HALL ", 'x': 30, 'y': 25, 'rotation': 390}", 0, 34.641F, 20, 0},
    {FIRST HALL ", 'x': 42, 'rotation': 10}", -1, 42, 0, 0},
    {FIRST "{'piece': 'hall', 'layer': 'b', 'x': 41}", -1, 41, 0, 0},
    {FIRST HALL ", 'x': 41, 'z': 32}", -1, 41, 0, 32},
    {HALL ", 'z': 40}," HALL ", 'x': 41, 'z': 63}", 0, 40, 0, 40},
    {FIRST HALL ", 'y': 8}," HALL ", 'x': 40, 'y': 5}", 1, 40, 8, 0},
    {FIRST HALL ", 'y': 8}," HALL ", 'x': 40, 'y': 4}", 0, 40, 0, 0}, // a tie
    {FIRST HALL ", 'x': 45, 'y': -18, 'scale_y': 3}", 0, 40, -20, 0},
    {HALL ", 'scale_x': 2.5}," HALL ", 'x': 41}", -1, 41, 0, 0}, // the door has gone to 100
    {HALL ", 'scale_x': 2.5}," HALL ", 'x': 95}", 0, 100, 0, 0},
    {FIRST BEND ", 'x': 68, 'y': 11, 'rotation': -90, 'scale_y': 3}", 0, 70, 10, 0},
    {HALL ON("last") "," HALL ", 'id': 'last'}", -1, 0, 0, 0}, // only what follows it
};

START_TEST(a_piece_snaps_to_the_nearest_opposite_point_in_reach)
{
    ck_assert_msg(load(snaps[_i].placements), "%s", error.message);
    int last = mon_kit_next(scene, 1) < 0 ? 1 : 2;
    mon_kit_join join = {.to = -1};
    ck_assert(mon_kit_snap(scene, last, &join) == (snaps[_i].to >= 0));
    ck_assert_int_eq(join.to, snaps[_i].to);
    expect_at(last, snaps[_i].x, snaps[_i].y, snaps[_i].z);
}
END_TEST

// The second hall's west door is 30 across and 40 down from the first's east door.
static const struct {
    float distance;
    bool snaps;
} reaches[] = {{50, true}, {49.9F, false}, {INFINITY, true},
               {0, false}, {-60, false},   {NAN, false}};

START_TEST(the_caller_gives_the_snapping_distance)
{
    ck_assert(load(FIRST HALL ", 'x': 70, 'y': 40}"));
    bool snapped = mon_kit_snap_within(scene, 1, reaches[_i].distance, NULL);
    ck_assert(snapped == reaches[_i].snaps);
    expect_at(1, snapped ? 40 : 70, snapped ? 0 : 40, 0);
}
END_TEST

START_TEST(a_point_is_flipped_then_scaled_then_turned)
{
    ck_assert(load(HALL ", 'x': 5, 'y': 7, 'z': 3, 'flip_x': true, 'scale': 2, 'rotation': 90}"));
    mon_kit_pose pose;
    ck_assert(mon_kit_pose_of(scene, 0, "e", &pose));
    ck_assert(pose.x == -15 && pose.y == -73 && pose.z == 3 && pose.facing_deg == 0);
    ck_assert(!mon_kit_pose_of(scene, 0, "n", &pose));
}
END_TEST

// Where the east door is. Unscaled, a hall's is 40, 10 from its anchor, and a bend's 10, 0.
static const struct {
    const char *placement;
    mon_kit_pose door;
} stretches[] = {
    {HALL ", 'scale_x': 3}", {120, 10, 0, 90}},
    {HALL ", 'scale_y': 0.5}", {40, 5, 0, 90}},
    {HALL ", 'scale': 2, 'scale_x': 3}", {120, 20, 0, 90}},
    {HALL ", 'scale': 2, 'scale_y': 1}", {80, 10, 0, 90}},
    {HALL ", 'scale_x': 3, 'rotation': 90}", {-10, 120, 0, 180}},
    {HALL ", 'scale_x': 3, 'scale_y': 2, 'flip_x': true, 'rotation': 90}", {-20, -120, 0, 0}},
    {HALL ", 'scale_x': 3, 'scale_y': 2, 'flip_y': true}", {120, -20, 0, 90}},
    {BEND ", 'x': 5, 'scale_x': 3, 'scale_y': 2}", {35, 0, 0, 90}},
};

START_TEST(a_stretch_moves_the_points_along_the_pieces_own_sides)
{
    ck_assert_msg(load(stretches[_i].placement), "%s", error.message);
    mon_kit_pose is;
    mon_kit_pose door = stretches[_i].door;
    ck_assert(mon_kit_pose_of(scene, 0, "e", &is));
    ck_assert_msg(is.x == door.x && is.y == door.y && is.facing_deg == door.facing_deg,
                  "it is at %g, %g and faces %g", is.x, is.y, is.facing_deg);
}
END_TEST

START_TEST(a_stretched_diagonal_joins_one_that_is_not)
{
    ck_assert(load(""));
    const mon_kit_point ends[] = {{"low", 0, 1, MON_COMPASS_SW}, {"high", 2, 0, MON_COMPASS_NE}};
    mon_kit_piece ramp = {
        .kit = "k", .id = "ramp", .image = "i", .snap_points = ends, .snap_point_count = 2};
    ck_assert(mon_kit_add_piece(scene, &ramp, &error));
    mon_kit_placement wide = {.id = "wide", .piece = "ramp", .layer = "a", .scale_x = 5};
    mon_kit_placement next = {
        .piece = "ramp", .layer = "a", .attach = {.to = "wide", .point = "high"}};
    ck_assert(mon_kit_place(scene, &wide, &error) == 0 && mon_kit_place(scene, &next, &error) == 1);
    expect_at(1, 10, -1, 0);
}
END_TEST

static void save_and_load(void)
{
    char *saved = mon_scene_save(scene, &error);
    ck_assert_msg(saved && load_text(saved), "%s", error.message);
    mon_scene_free_text(saved);
}

START_TEST(what_is_attached_follows_a_stretch_and_its_undoing)
{
    ck_assert(load(FIRST HALL ON("first")));
    mon_kit_placement before;
    ck_assert(mon_kit_get(scene, 0, &before));
    mon_kit_placement at = before;
    at.scale = 2; // as an editor that knows no stretch does
    ck_assert(mon_kit_set(scene, 0, &at, &error));
    expect_at(1, 80, 10, 0);
    at.scale_x = -3;
    ck_assert(!mon_kit_set(scene, 0, &at, &error));
    ck_assert_str_eq(error.path, "template[0].scale_x");
    at.scale_x = 1;
    ck_assert(mon_kit_set(scene, 0, &at, &error));
    expect_at(1, 40, 10, 0);
    ck_assert(mon_kit_set(scene, 0, &before, &error));
    expect_at(1, 40, 0, 0);

    at = (mon_kit_placement){.id = "first", .piece = "hall", .layer = "a", .scale_y = 3};
    ck_assert(mon_kit_set(scene, 0, &at, &error));
    save_and_load();
    ck_assert(mon_kit_get(scene, 0, &at) && at.scale == 1 && at.scale_x == 0 && at.scale_y == 3);
    expect_at(1, 40, 20, 0);
}
END_TEST

static const struct {
    const char *placements, *path;
} faults[] = {
    {FIRST "{'piece': 'wall', 'layer': 'a'}", "template[1].piece"},
    {"{'piece': 'hall', 'layer': 'c'}", "template[0].layer"},
    {FIRST HALL ", 'id': 'first'}", "template[1].id"},
    {HALL ON("none"), "template[0].attach.to"},
    {HALL ", 'id': 'p'" ON("p"), "template[0].attach.to"},
    {HALL ", 'id': 'p'" ON("q") "," HALL ", 'id': 'q'" ON("p"), "template[1].attach.to"},
    {FIRST HALL ", 'attach': {'to': 'first', 'point': 'n'}}", "template[1].attach.point"},
    {FIRST HALL ", 'attach': {'to': 'first'}}", "template[1].attach.point"},
    {FIRST HALL ", 'attach': {'to': 'first', 'point': 'e', 'with': 'n'}}",
     "template[1].attach.with"},
    {FIRST BEND ON("first"), "template[1].attach"},
    {FIRST HALL ", 'y': 1" ON("first"), "template[1].y"},
    {FIRST HALL ", 'scale_x': 0}", "template[1].scale_x"},
    {HALL ", 'scale_x': -1}", "template[0].scale_x"},
    {HALL ", 'scale_y': 4097}", "template[0].scale_y"},
    {HALL ", 'scale_y': 'tall'}", "template[0].scale_y"},
};

START_TEST(a_fault_is_named_by_its_path)
{
    ck_assert(!load(faults[_i].placements));
    ck_assert_str_eq(error.path, faults[_i].path);
}
END_TEST

START_TEST(a_long_chain_may_be_listed_backwards)
{
    enum { LENGTH = 30000, ROOM = 100 };
    static char text[LENGTH * ROOM];
    char *end = text;
    for (int i = LENGTH; i > 0; i--)
        end += snprintf(end, ROOM, HALL ", 'id': '%d'" ON("%d") ",", i, i - 1);
    (void)snprintf(end, ROOM, HALL ", 'id': '0', 'z': 5}");
    ck_assert_msg(load(text), "%s", error.message);
    expect_at(0, 40 * LENGTH, 0, 5);
}
END_TEST

START_TEST(attachments_outlast_saving_and_follow_their_piece)
{
    ck_assert(load(FIRST HALL ", 'id': 'p'" ON("first") "," HALL ", 'z': 0" ON("p")));
    char *saved = mon_scene_save(scene, &error);
    ck_assert(saved && !strstr(saved, "sprite") && load_text(saved));
    char *again = mon_scene_save(scene, &error);
    ck_assert_str_eq(again, saved);
    mon_scene_free_text(saved);
    mon_scene_free_text(again);
    ck_assert(mon_kit_move(scene, mon_kit_find(scene, "first"), 1, 2, 3, &error));
    expect_at(1, 41, 2, 3);
    expect_at(2, 81, 2, 0);

    ck_assert(mon_kit_remove(scene, 1) && !mon_kit_remove(scene, 1));
    ck_assert(mon_kit_move(scene, 0, 9, 9, 9, &error));
    expect_at(2, 81, 2, 0);
    ck_assert_int_eq(mon_kit_next(scene, 0), 2);
}
END_TEST

START_TEST(a_refused_edit_changes_nothing)
{
    ck_assert(load(FIRST HALL ", 'id': 'p'" ON("first")));
    mon_kit_placement at = {
        .id = "first", .piece = "hall", .layer = "a", .attach = {.to = "p", .point = "e"}};
    ck_assert(!mon_kit_set(scene, 0, &at, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "circle"));
    at.id = "new";
    at.attach.point = "none";
    ck_assert_int_eq(mon_kit_place(scene, &at, &error), -1);
    ck_assert(!mon_kit_move(scene, 0, NAN, 0, 0, &error) && !mon_kit_snap(scene, 7, NULL));
    at.attach.point = "e";
    ck_assert_int_eq(mon_kit_place(scene, &at, &error), 2);
    expect_at(2, 80, 0, 0);
}
END_TEST

START_TEST(pieces_are_added_listed_and_found_by_tag)
{
    ck_assert(load(""));
    mon_kit_piece piece = {
        .kit = "new", .id = "rug", .image = "i", .tags = (const char *[]){"long"}, .tag_count = 1};
    mon_kit_piece in_pixels = piece;
    mon_kit_piece garbled = piece;
    in_pixels.anchor_y = 16;
    garbled.kit = "k\xff";
    ck_assert(!mon_kit_add_piece(scene, &in_pixels, &error));
    ck_assert(!mon_kit_add_piece(scene, &garbled, &error));
    ck_assert(mon_kit_add_piece(scene, &piece, &error));
    ck_assert(!mon_kit_add_piece(scene, &piece, &error));
    ck_assert_str_eq(error.path, "id");
    const mon_kit_piece *found = mon_kit_next_piece(scene, NULL, "long");
    ck_assert_str_eq(mon_kit_next_piece(scene, found, NULL)->id, "bend");
    found = mon_kit_next_piece(scene, found, "long");
    ck_assert(found == mon_kit_find_piece(scene, "rug") && found->width == 2);
    ck_assert_ptr_null(mon_kit_next_piece(scene, found, NULL));
}
END_TEST

#define KIT(keys, piece_keys)                                                                      \
    "{\"layers\": [{\"name\": \"a\"}], \"kits\": [{\"name\": \"k\", " keys                         \
    "\"pieces\": [{\"id\": \"p\", \"image\": \"i\", " piece_keys "}]}]}"
#define ANCHORED(x, y)                                                                             \
    KIT("", "\"size\": {\"width\": 40, \"height\": 20}, \"anchor\": {\"x\": " #x ", \"y\": " #y "}")

START_TEST(a_category_and_a_name_are_read_changed_and_saved)
{
    ck_assert(load_text(KIT("\"category\": \"caves\", ", "\"name\": \"Wet \\\"wall\\\"\"")));
    save_and_load();
    ck_assert_str_eq(mon_kit_category(scene, "k"), "caves");
    ck_assert_str_eq(mon_kit_find_piece(scene, "p")->name, "Wet \"wall\"");

    char typed[] = "caf\xc3\xa9\n";
    mon_kit_piece rug = {.kit = "new", .id = "rug", .image = "i", .name = typed};
    ck_assert(mon_kit_add_piece(scene, &rug, &error) && !mon_kit_category(scene, "new"));
    ck_assert(mon_kit_set_category(scene, "new", typed, &error));
    ck_assert(mon_kit_set_piece_name(scene, "p", typed + 1, &error));
    ck_assert(mon_kit_set_category(scene, "k", NULL, &error));
    typed[1] = '?';
    save_and_load();
    ck_assert_ptr_null(mon_kit_category(scene, "k"));
    ck_assert_str_eq(mon_kit_category(scene, "new"), "caf\xc3\xa9\n");
    ck_assert_str_eq(mon_kit_find_piece(scene, "rug")->name, "caf\xc3\xa9\n");
    ck_assert_str_eq(mon_kit_find_piece(scene, "p")->name, "af\xc3\xa9\n");
}
END_TEST

START_TEST(a_refused_category_or_name_changes_nothing)
{
    ck_assert(!load_text(KIT("\"category\": 3, ", "\"flat\": true")));
    ck_assert_str_eq(error.path, "kits[0].category");
    ck_assert(load_text(KIT("\"category\": \"caves\", ", "\"name\": \"Wall\"")));
    mon_kit_piece garbled = {.kit = "k", .id = "rug", .image = "i", .name = "\xff"};
    ck_assert(!mon_kit_add_piece(scene, &garbled, &error));
    ck_assert(!mon_kit_set_piece_name(scene, "p", "\xff", &error));
    ck_assert(!mon_kit_set_piece_name(scene, "rug", "Rug", &error));
    ck_assert(!mon_kit_set_piece_name(scene, NULL, "Rug", NULL));
    ck_assert(!mon_kit_set_category(scene, "k", "\xff", &error));
    ck_assert(!mon_kit_set_category(scene, "none", "x", &error));
    ck_assert(!mon_kit_set_category(NULL, NULL, "x", NULL) && !mon_kit_category(scene, NULL));
    ledger_refuse_after(&books, 0);
    ck_assert(!mon_kit_set_category(scene, "k", "x", &error));
    ck_assert_str_eq(mon_kit_category(scene, "k"), "caves");
    ck_assert_str_eq(mon_kit_find_piece(scene, "p")->name, "Wall");
}
END_TEST

static const struct {
    const char *text, *path, *advice;
} anchors_in_pixels[] = {
    {ANCHORED(10, 20), "kits[0].pieces[0].anchor.x", "{\"x\": 0.25, \"y\": 1}"},
    {ANCHORED(0.5, 2), "kits[0].pieces[0].anchor.y", "{\"x\": 0.5, \"y\": 0.1}"},
    {ANCHORED(-1, 0), "kits[0].pieces[0].anchor.x", "{\"x\": -0.025, \"y\": 0}"},
    {ANCHORED(10, 500), "kits[0].pieces[0].anchor.x", "from -0.5 to 1.5"},
    {KIT("", "\"anchor\": {\"x\": 2}"), "kits[0].pieces[0].anchor.x",
     "from -0.5 to 1.5"}, // no size
};

START_TEST(an_anchor_in_pixels_is_refused_with_the_fraction_meant)
{
    ck_assert(!load_text(anchors_in_pixels[_i].text));
    ck_assert_str_eq(error.path, anchors_in_pixels[_i].path);
    ck_assert_msg(strstr(error.message, anchors_in_pixels[_i].advice), "%s", error.message);
}
END_TEST

enum { SIDE = 100 };

// Nothing is drawn outside the two boxes.
static void expect_drawn(mon_sheet_rect red, mon_sheet_rect green)
{
    static mon_premul pixels[SIDE][SIDE];
    memset(pixels, 0, sizeof pixels);
    ck_assert_int_eq(mon_compose(compositor, (mon_surface){*pixels, SIDE, SIDE, 0}), MON_OK);
    int wrong = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE;
        int y = i / SIDE;
        bool is_red = x >= red.x && x < red.x + red.width && y >= red.y && y < red.y + red.height;
        bool is_green =
            x >= green.x && x < green.x + green.width && y >= green.y && y < green.y + green.height;
        wrong += pixels[y][x].r != 255 * is_red || pixels[y][x].g != 255 * is_green;
    }
    ck_assert_int_eq(wrong, 0);
}

START_TEST(an_anchor_may_lie_a_little_outside_its_piece)
{
    ck_assert_msg(load_text(ANCHORED(-0.25, 1.5)), "%s", error.message);
    mon_kit_placement at = {.piece = "p", .layer = "a", .x = 5, .y = 50};
    ck_assert_int_eq(mon_kit_place(scene, &at, &error), 0);
    save_and_load();
    expect_drawn((mon_sheet_rect){15, 20, 20, 20}, (mon_sheet_rect){35, 20, 20, 20});
}
END_TEST

START_TEST(a_stretched_piece_is_drawn_and_picked_where_it_reaches)
{
    // 80 by 10, and then stood on end to the left of its anchor.
    ck_assert(load(HALL ", 'x': 30, 'y': 5, 'scale_x': 2, 'scale_y': 0.5, 'rotation': 90}"));
    expect_drawn((mon_sheet_rect){20, 5, 10, 40}, (mon_sheet_rect){20, 45, 10, 40});
    ck_assert_int_eq(mon_kit_handle_of(mon_scene_pick(scene, 0, SIDE, SIDE, 20, 84)), 0);
    ck_assert_ptr_null(mon_scene_pick(scene, 0, SIDE, SIDE, 19, 20));
}
END_TEST

START_TEST(the_compositor_draws_placements_stretched_and_flipped)
{
    static mon_premul pixels[20][70];
    ck_assert(load(HALL ", 'x': 40, 'flip_x': true}," BEND ", 'x': 50, 'y': 10}"));
    ck_assert_int_eq(mon_compose(compositor, (mon_surface){*pixels, 70, 20, 0}), MON_OK);
    for (int x = 0; x < 70; x++) {
        ck_assert_int_eq(pixels[19][x].r, x >= 20 && x < 40 ? 255 : 0);
        ck_assert_int_eq(pixels[0][x].g, x < 20 || (x >= 40 && x < 60) ? 255 : 0);
    }
}
END_TEST

START_TEST(a_draw_tells_which_placement_it_shows_whatever_the_elements_tags_are)
{
    ck_assert(load(FIRST HALL ", 'y': 2}"));
    mon_add_rect(mon_layer_find(compositor, "a"), 0, 1, 5, 5, (mon_color){0, 0, 0, 255})->tag = 1;
    mon_draw_list list;
    ck_assert(mon_plan(compositor, 50, 50, &list) == MON_OK && list.count == 3);
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(mon_kit_handle_of(&list.draws[i]), ((int[]){0, -1, 1})[i]);
}
END_TEST

START_TEST(any_allocation_may_fail)
{
    mon_kit_placement at = {.id = "p", .piece = "bend", .layer = "b"};
    for (int allowed = 0; allowed == 0 || ledger_has_refused(&books); allowed++) {
        ledger_refuse_after(&books, allowed);
        char *text = load(FIRST HALL ON("first")) && mon_kit_place(scene, &at, &error) == 2
                         ? mon_scene_gltf(scene, &error)
                         : NULL;
        ck_assert((text != NULL) == !ledger_has_refused(&books));
        mon_scene_free_text(text);
    }
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("kits");
    tcase_add_checked_fixture(tests, start, finish);
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, a_piece_snaps_to_the_nearest_opposite_point_in_reach, 0,
                        COUNT(snaps));
    tcase_add_loop_test(tests, the_caller_gives_the_snapping_distance, 0, COUNT(reaches));
    tcase_add_test(tests, a_point_is_flipped_then_scaled_then_turned);
    tcase_add_loop_test(tests, a_stretch_moves_the_points_along_the_pieces_own_sides, 0,
                        COUNT(stretches));
    tcase_add_test(tests, a_stretched_diagonal_joins_one_that_is_not);
    tcase_add_test(tests, what_is_attached_follows_a_stretch_and_its_undoing);
    tcase_add_loop_test(tests, a_fault_is_named_by_its_path, 0, COUNT(faults));
    tcase_add_test(tests, a_long_chain_may_be_listed_backwards);
    tcase_add_test(tests, attachments_outlast_saving_and_follow_their_piece);
    tcase_add_test(tests, a_refused_edit_changes_nothing);
    tcase_add_test(tests, pieces_are_added_listed_and_found_by_tag);
    tcase_add_test(tests, a_category_and_a_name_are_read_changed_and_saved);
    tcase_add_test(tests, a_refused_category_or_name_changes_nothing);
    tcase_add_loop_test(tests, an_anchor_in_pixels_is_refused_with_the_fraction_meant, 0,
                        COUNT(anchors_in_pixels));
    tcase_add_test(tests, an_anchor_may_lie_a_little_outside_its_piece);
    tcase_add_test(tests, a_stretched_piece_is_drawn_and_picked_where_it_reaches);
    tcase_add_test(tests, the_compositor_draws_placements_stretched_and_flipped);
    tcase_add_test(tests, a_draw_tells_which_placement_it_shows_whatever_the_elements_tags_are);
    tcase_add_test(tests, any_allocation_may_fail);
    Suite *suite = suite_create("kits");
    suite_add_tcase(suite, tests);
    return suite;
}
