#include "seeded_scene.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "monster_assets/kit.h"
#include "suite.h"

// The first has no ID, as a table that a game writes by hand may not.
const mon_sheet_desc sheets[] = {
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

mon_color any_color(void)
{
    uint8_t bytes[4];
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)below(256);
    return (mon_color){bytes[0], bytes[1], bytes[2], below(2) ? 255 : bytes[3]};
}

const uint8_t *art(void)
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

static const char *load_text(void *user, const char *name, size_t *size, mon_scene_error *error)
{
    (void)user, (void)name, (void)error;
    static const char text[] = "[{\"type\": \"image\", \"image\": \"haze.png\"}, {\"type\": "
                               "\"overlay\", \"top\": \"source\"}]";
    *size = sizeof text - 1;
    return text;
}

const mon_scene_host host = {
    .load_image = load_image, .load_sheet = load_sheet, .load_text = load_text};

mon_compositor *compositor_new(const mon_allocator *allocator)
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
    sprite->as.sprite.width = now_and_then(1, 30, 0);
    sprite->as.sprite.height = now_and_then(1, 30, 0);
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

static void vary_global_color(mon_global_color *global)
{
    global->target = any_color();
    global->r = now_and_then(0, 1, 0);
    global->g = now_and_then(0, 1, 0);
    global->b = now_and_then(0, 1, 0);
    global->a = now_and_then(0, 0.5F, 0);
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
    layer->sort_by = (mon_sort_by)below(2);
    vary_global_color(&layer->global_color);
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
    vary_global_color(&view->global_color);
}

// Each list leaves the picture varied, so that a difference can show. `taken` is another layer.
static void vary_effects(mon_scene *scene, const char *layer, const char *taken)
{
    static const char *const types[] = {"tint",  "brightness", "saturate", "vignette",
                                        "grain", "glow",       "light"};
    const char *type = types[below(7)];
    double numbers[6];
    for (int i = 0; i < 6; i++)
        numbers[i] = between(0.3F, 0.9F);
    char json[1024];
    int used =
        snprintf(json, sizeof json,
                 "[{'type': 'gradient', 'id': 'ramp', 'to': '#ff800040', 'angle': %.9g},"
                 " {'type': 'image', 'id': 'paint', 'image': 'paint.png'},"
                 " {'type': '%s', 'input': 'source', 'amount': %.9g},"
                 " {'type': 'light', 'x': %.9g, 'y': %.9g, 'radius': %.9g, 'color': '#ffc080'},"
                 " {'type': 'vignette', 'softness': %.9g}, {'type': 'mask', 'mask': 'ramp'},"
                 " {'type': 'mask', 'mask': 'paint', 'by': 'luminance', 'invert': true},"
                 " {'type': 'blur', 'id': 'soft', 'radius': %d}]",
                 numbers[0] * 360, type, numbers[1], numbers[2] * WIDTH, numbers[3] * HEIGHT,
                 numbers[4] * HEIGHT, numbers[5], below(3));
    if (taken)
        (void)snprintf(json + used - 1, sizeof json - (size_t)used,
                       ", {'type': 'layer', 'name': '%s'}, {'type': 'overlay', 'top': 'soft'}]",
                       taken);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    const char *choices[] = {NULL, NULL, json, json, "\"looks/misty.json\""};
    ck_assert(mon_scene_set_effects(scene, layer, choices[below(5)], NULL));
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
    piece.anchor_x = between(-0.5F, 1.5F);
    piece.name = below(2) ? "The \"long\" hall" : NULL;
    piece.width = between(4, 12);
    piece.height = between(4, 12);
    ck_assert(mon_kit_add_piece(scene, &piece, NULL));
    ck_assert(mon_kit_set_category(scene, "kit", below(2) ? "caves" : NULL, NULL));
    mon_kit_placement at = {.piece = "hall", .layer = "objects"};
    at.rotation_deg = now_and_then(-360, 360, 0);
    at.flip_x = below(2);
    for (int i = 0; i < 4; i++) {
        at.id = ids[i];
        at.x = between(0, WIDTH);
        at.y = between(0, HEIGHT);
        at.z = now_and_then(0, 20, 0);
        at.scale = between(0.5F, 2);
        at.scale_x = now_and_then(0.5F, 3, 0);
        at.scale_y = now_and_then(0.5F, 3, 0);
        at.flip_y = below(2);
        at.attach = (mon_kit_attachment){0};
        if (i && below(2))
            at.attach = (mon_kit_attachment){ids[i - 1], "out", NULL, below(2)};
        ck_assert_int_eq(mon_kit_place(scene, &at, NULL), i);
    }
}

mon_scene *seeded_scene(mon_compositor *compositor, int seed)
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
        vary_effects(scene, mon_layer_at(compositor, i)->name,
                     i ? mon_layer_at(compositor, i - 1)->name : NULL);
    }
    vary_effects(scene, NULL, "overlay");
    place_pieces(scene);
    return scene;
}
