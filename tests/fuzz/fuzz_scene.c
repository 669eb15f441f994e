// The input is a scene file. One that loads is drawn, mapped and exported. Saved and loaded again,
// it must give the same text and the same pixels, and so it must after a level editor's calls.
#include <cJSON.h>
#include <string.h>

#include "base/text.h"
#include "harness.h"
#include "monster_assets/kit.h"

enum { WIDTH = 24, HEIGHT = 16, SIDE = 8, CELLS = 8 };

// The first is loaded by the host, and the second cannot be.
static const mon_sheet_desc sheets[] = {
    {.id = "ant_walk",
     .frame_width = SIDE,
     .frame_height = SIDE,
     .pivot_x = 4,
     .pivot_y = 7,
     .directions = 4,
     .compass = {MON_COMPASS_S, MON_COMPASS_W, MON_COMPASS_N, MON_COMPASS_E},
     .frames = 2,
     .loop = true,
     .fps = 10},
    {.id = "ant_hit",
     .frame_width = SIDE,
     .frame_height = SIDE,
     .directions = 1,
     .frames = 1,
     .fps = 10},
};
static uint8_t art[sizeof(mon_color) * CELLS * SIDE * SIDE];

typedef struct {
    mon_compositor *compositor;
    mon_scene *scene;
} loaded;

typedef struct {
    mon_premul color[WIDTH * HEIGHT], maps[MON_MAP_NORMAL + 1][WIDTH * HEIGHT];
} pictures;

void fuzz_prepare(void)
{
    for (size_t i = 0; i < sizeof art; i++)
        art[i] = (uint8_t)(i * i / 7);
}

static mon_texture *load_image(void *user, mon_compositor *compositor, const char *name,
                               mon_scene_error *error)
{
    (void)user;
    (void)error;
    return strstr(name, ".png") ? mon_texture_new(compositor, art, SIDE, SIDE, 0) : NULL;
}

static bool load_sheet(void *user, mon_compositor *compositor, int asset, mon_scene_error *error)
{
    (void)user;
    (void)error;
    return mon_sheet_load(compositor, asset, art, SIDE, CELLS * SIDE, 0) == MON_OK;
}

static void check_utf8(const char *text)
{
    mon_arena arena = {0};
    REQUIRE(mon_text_equal(mon_text_valid_utf8(&arena, text), text));
    mon_arena_free(&arena);
}

// A name that starts as a list is the file's own text, so that the fuzzer writes these files too.
static const char *load_text(void *user, const char *name, size_t *size, mon_scene_error *error)
{
    (void)user;
    (void)error;
    *size = strlen(name);
    return *name == '[' ? name : NULL;
}

static void check_note(void *user, const mon_scene_error *note)
{
    (void)user;
    REQUIRE(*note->path && *note->message);
}

static loaded load(mon_bytes text)
{
    mon_compositor *compositor = mon_compositor_new(NULL);
    REQUIRE(mon_sheets_add(compositor, sheets, MON_COUNT_OF(sheets)) == 0);
    mon_scene_host host = {.load_image = load_image,
                           .load_sheet = load_sheet,
                           .load_text = load_text,
                           .note = check_note};
    mon_scene_error error;
    mon_scene *scene = mon_scene_load(compositor, &host, text.data, text.size, &error);
    if (!scene) {
        REQUIRE(*error.message && !mon_layer_at(compositor, 0));
        check_utf8(error.message);
        check_utf8(error.path);
        check_utf8(error.unknown_asset);
    }
    return (loaded){compositor, scene};
}

static void unload(loaded both)
{
    mon_scene_free(both.scene);
    mon_compositor_free(both.compositor);
}

static pictures draw(mon_scene *scene)
{
    pictures drawn = {0};
    REQUIRE(mon_scene_draw(scene, 0.25, (mon_surface){drawn.color, WIDTH, HEIGHT, 0}) == MON_OK);
    for (int map = 0; map <= MON_MAP_NORMAL; map++)
        REQUIRE(mon_scene_draw_map(scene, 0.25, (mon_map)map,
                                   (mon_surface){drawn.maps[map], WIDTH, HEIGHT, 0}) == MON_OK);
    return drawn;
}

static void check_gltf(mon_scene *scene)
{
    char *text = mon_scene_gltf(scene, NULL);
    if (!text)
        return;
    check_utf8(text);
    cJSON *json = cJSON_Parse(text);
    REQUIRE(json);
    cJSON_Delete(json);
    mon_scene_free_text(text);
}

static void check_saving(mon_scene *scene)
{
    char *text = mon_scene_save(scene, NULL);
    REQUIRE(text);
    check_utf8(text);
    loaded copy = load((mon_bytes){text, strlen(text)});
    REQUIRE(copy.scene);
    char *again = mon_scene_save(copy.scene, NULL);
    REQUIRE(again && mon_text_equal(text, again));
    pictures before = draw(scene);
    pictures after = draw(copy.scene);
    REQUIRE(memcmp(&before, &after, sizeof before) == 0);
    mon_scene_free_text(again);
    mon_scene_free_text(text);
    unload(copy);
}

static void edit(mon_scene *scene)
{
    mon_kit_move(scene, 0, 3, 5, 0, NULL);
    mon_kit_snap(scene, 2, NULL);
    mon_kit_remove(scene, 1);
}

void fuzz_one(mon_bytes input)
{
    loaded original = load(input);
    if (original.scene) {
        check_gltf(original.scene);
        check_saving(original.scene);
    }
    if (original.scene && mon_kit_next(original.scene, -1) >= 0) {
        edit(original.scene);
        check_saving(original.scene);
    }
    unload(original);
}
