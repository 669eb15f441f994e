// A whole scene, to and from its JSON: the view, and the layers.
#include <limits.h>

#include "compositor/state.h"
#include "scene/effects.h"
#include "scene/element_json.h"
#include "scene/json_text.h"
#include "scene/state.h"

#define MAX_LAYERS 256

typedef struct {
    int version;
    mon_scene_settings settings;
    mon_view view;
} heading;

static const mon_property size[] = {
    {MON_FIELD("width", INT, mon_scene_settings, width), .min = 1, .max = MON_SCENE_MAX_SIDE,
     .required = true},
    {MON_FIELD("height", INT, mon_scene_settings, height), .min = 1, .max = MON_SCENE_MAX_SIDE,
     .required = true},
    {0},
};

static const mon_property camera_speed[] = {
    {MON_COORDINATE("x", mon_scene_settings, camera_speed_x)},
    {MON_COORDINATE("y", mon_scene_settings, camera_speed_y)},
    {MON_COORDINATE("z", mon_scene_settings, camera_speed_z)},
    {0},
};

static const mon_property camera[] = {
    {MON_COORDINATE("x", heading, view.camera_x)},
    {MON_COORDINATE("y", heading, view.camera_y)},
    {MON_COORDINATE("z", heading, view.camera_z)},
    {MON_FIELD("speed", OBJECT, heading, settings), .inner = camera_speed},
    {0},
};

static const mon_property atmosphere[] = {
    {MON_FIELD("enabled", BOOL, mon_atmosphere, enabled)},
    {MON_FIELD("fog_color", COLOR, mon_atmosphere, fog_color)},
    {MON_COORDINATE("fog_start", mon_atmosphere, fog_start)},
    {MON_COORDINATE("fog_end", mon_atmosphere, fog_end)},
    {MON_COORDINATE("scale_start", mon_atmosphere, scale_start)},
    {MON_COORDINATE("scale_end", mon_atmosphere, scale_end)},
    {MON_COORDINATE("far_scale", mon_atmosphere, far_scale)},
    {0},
};

static const mon_property global_color[] = {
    {MON_FIELD("target", COLOR, mon_global_color, target)},
    {MON_SHARE("r", mon_global_color, r)},
    {MON_SHARE("g", mon_global_color, g)},
    {MON_SHARE("b", mon_global_color, b)},
    {MON_SHARE("a", mon_global_color, a)},
    {0},
};

static const mon_property top_properties[] = {
    {MON_FIELD("version", INT, heading, version), .min = 1, .max = INT_MAX},
    {MON_FIELD("size", OBJECT, heading, settings), .inner = size},
    {MON_FIELD("background", COLOR, heading, view.background)},
    {.key = "camera", .type = MON_PROPERTY_OBJECT, .inner = camera},
    {MON_FIELD("time", DOUBLE, heading, view.seconds), .min = -1e15, .max = 1e15},
    {MON_FIELD("keep_pixels", BOOL, heading, view.keep_pixels)},
    {MON_FIELD("linear_light", BOOL, heading, view.linear_light)},
    {MON_COORDINATE("focal_depth", heading, view.focal_depth)},
    {MON_COORDINATE("parallax_strength", heading, view.parallax_strength)},
    {MON_FIELD("atmosphere", OBJECT, heading, view.atmosphere), .inner = atmosphere},
    {MON_FIELD("global_color", OBJECT, heading, view.global_color), .inner = global_color},
    {MON_OTHER("preset")},
    {MON_OTHER("layers")},
    {MON_OTHER("effects")},
    {MON_OTHER("kits")},
    {MON_OTHER("template")},
    {0},
};

static const mon_property offset[] = {
    {MON_COORDINATE("x", mon_layer, offset_x)},
    {MON_COORDINATE("y", mon_layer, offset_y)},
    {0},
};

static const mon_property floors[] = {
    {MON_FIELD("height", FLOAT, mon_floors, height), .max = MON_FAR},
    {MON_COORDINATE("rise", mon_floors, rise)},
    {MON_FIELD("scale", FLOAT, mon_floors, scale), .max = 16},
    {MON_COORDINATE("fade_start", mon_floors, fade_start)},
    {MON_COORDINATE("fade_end", mon_floors, fade_end)},
    {MON_COORDINATE("fog", mon_floors, fog)},
    {0},
};

static const char *const sort_names[] = {"anchor", "bottom", NULL};

static const mon_property layer_properties[] = {
    {MON_FIELD("name", TEXT, mon_layer, name), .required = true},
    {MON_COORDINATE("depth", mon_layer, depth)},
    {MON_COORDINATE("parallax", mon_layer, parallax)},
    {.key = "offset", .type = MON_PROPERTY_OBJECT, .inner = offset},
    {MON_SHARE("opacity", mon_layer, opacity)},
    {MON_FIELD("blend", CHOICE, mon_layer, blend), .choices = mon_blend_names},
    {MON_FIELD("visible", BOOL, mon_layer, visible)},
    {MON_FIELD("sorted", BOOL, mon_layer, sorted)},
    {MON_FIELD("sort_by", CHOICE, mon_layer, sort_by), .choices = sort_names},
    {MON_FIELD("floors", OBJECT, mon_layer, floors), .inner = floors},
    {MON_FIELD("global_color", OBJECT, mon_layer, global_color), .inner = global_color},
    {MON_OTHER("elements")},
    {MON_OTHER("effects")},
    {0},
};

// A layer that gives no depth moves with the camera.
#define STANDARD_DEPTH 0.5F

// "Sky" would be a new layer in front of the preset's "sky", and hide what lies between.
static bool check_unlike_preset(const mon_node *name, const char *text)
{
    const mon_layer *layer = NULL;
    for (size_t i = 0; (layer = mon_layer_at(name->scene->compositor, i)); i++)
        if (mon_equals_lower_case(text, layer->name) &&
            mon_scene_listing_of(name->scene, layer) < 0)
            return mon_node_fail(name, "the preset calls this layer `%s`; use the same letter case",
                                 layer->name);
    return true;
}

static bool read_layer(const mon_node *object)
{
    mon_scene *scene = object->scene;
    mon_layer given = mon_layer_defaults(STANDARD_DEPTH);
    if (!mon_properties_read(object, layer_properties, &given))
        return false;
    // It may be a preset's, which the file can fill once.
    mon_layer *layer = mon_layer_find(scene->compositor, given.name);
    mon_node name = mon_node_get(object, "name");
    if (mon_scene_listing_of(scene, layer) >= 0)
        return mon_node_fail(&name, "an earlier layer is called `%s` too", given.name);
    if (!layer && !check_unlike_preset(&name, given.name))
        return false;
    if (!layer && mon_layer_at(scene->compositor, MAX_LAYERS - 1))
        return mon_node_past_limit(object, MAX_LAYERS, "layers");
    layer = layer ? layer : mon_layer_add(scene->compositor, given.name, STANDARD_DEPTH);
    mon_layer **listed =
        layer ? mon_array_push(scene->allocator, &scene->listed_layers, sizeof(mon_layer *)) : NULL;
    if (!listed)
        return mon_node_fail(object, MON_NO_MEMORY);
    *listed = layer;

    // Giving `sort_by` turns sorting on, even for a preset's unsorted layer.
    layer->sorted |= mon_node_get(object, "sort_by").json != NULL;
    // Read again, since a preset's layer has defaults of its own.
    const char *own_name = layer->name;
    bool ok = mon_properties_read(object, layer_properties, layer);
    layer->name = own_name;

    mon_node elements = mon_node_get(object, "elements");
    ok = ok && mon_effects_read(object, layer) && mon_node_check_list(&elements);
    for (mon_node element = mon_node_first(&elements); ok && element.json; mon_node_next(&element))
        ok = mon_element_read(&element, layer);
    return ok;
}

// Effects may use a layer that is listed after them.
static bool check_effects(const mon_node *top, const mon_node *layers)
{
    mon_layer **listed = top->scene->listed_layers.items;
    bool ok = true;
    for (mon_node layer = mon_node_first(layers); ok && layer.json; mon_node_next(&layer))
        ok = mon_effects_check(&layer, listed[layer.index]);
    return ok && mon_effects_check(top, NULL);
}

static bool read_preset(const mon_node *top)
{
    static const char *const names[] = {"sidescroller", "topdown", NULL};
    mon_node node = mon_node_get(top, "preset");
    int preset = 0;
    return !node.json ||
           (mon_choice_read(&node, names, &preset) &&
            (mon_layers_add_preset(top->scene->compositor, (mon_preset)preset) == MON_OK ||
             mon_node_fail(&node, MON_NO_MEMORY)));
}

static bool read_top(const mon_node *top)
{
    mon_scene *scene = top->scene;
    // The version comes first: a newer file's unknown keys are not typos.
    mon_node version = mon_node_get(top, "version");
    if (cJSON_GetNumberValue(version.json) > MON_SCENE_VERSION)
        return mon_node_fail(&version, "this program reads scenes up to version %d; upgrade it",
                             MON_SCENE_VERSION);
    heading read = {MON_SCENE_VERSION, scene->settings, mon_view_defaults()};
    // Giving `atmosphere` turns it on, unless it says otherwise.
    read.view.atmosphere.enabled = mon_node_get(top, "atmosphere").json != NULL;
    mon_node layers = mon_node_get(top, "layers");
    bool ok = mon_properties_read(top, top_properties, &read) && read_preset(top) &&
              mon_effects_read(top, NULL) && mon_node_check_list(&layers);
    for (mon_node layer = mon_node_first(&layers); ok && layer.json; mon_node_next(&layer))
        ok = read_layer(&layer);
    ok = ok && check_effects(top, &layers) && mon_kits_read(top) && mon_template_read(top);
    if (ok && !scene->is_dry_run) {
        scene->settings = read.settings;
        *mon_view_of(scene->compositor) = read.view;
    }
    return ok;
}

static mon_scene *read_scene(mon_node top, mon_compositor *compositor, const mon_scene_host *host,
                             bool is_dry_run)
{
    top.scene = mon_scene_new(compositor, host);
    if (top.scene)
        top.scene->is_dry_run = is_dry_run;
    if (top.scene ? read_top(&top) : mon_node_fail(&top, MON_NO_MEMORY))
        return top.scene;
    mon_scene_free(top.scene);
    return NULL;
}

mon_scene *mon_scene_load(mon_compositor *compositor, const mon_scene_host *host, const char *json,
                          size_t json_size, mon_scene_error *error)
{
    mon_node top = MON_ROOT_NODE(NULL, error);
    const char *misuse = NULL;
    if (!compositor || !json)
        misuse = "a compositor and text are needed";
    else if (compositor->scene)
        misuse = "the compositor has a scene already; free that first";
    else if (mon_layer_at(compositor, 0))
        misuse = "the compositor has layers already; remove them first";
    if (misuse) {
        mon_node_fail(&top, "%s", misuse);
        return NULL;
    }
    // An image can take seconds and gigabytes to decode, so the file is first read without any.
    mon_scene *scene =
        mon_json_text_parse(&top, json, json_size) ? read_scene(top, compositor, host, true) : NULL;
    if (scene) {
        mon_scene_free(scene);
        scene = read_scene(top, compositor, host, false);
    }
    cJSON_Delete(top.json);
    return scene;
}

static bool write_layer(const mon_node *object, mon_layer *layer)
{
    mon_layer standard = mon_layer_defaults(STANDARD_DEPTH);
    if (!mon_properties_write(object, layer_properties, layer, &standard) ||
        !mon_effects_write(object, layer))
        return false;
    mon_node elements = mon_node_add(object, "elements", 0, cJSON_CreateArray());
    bool ok = elements.json != NULL;
    for (size_t i = 0; ok && mon_element_at(layer, i); i++) {
        if (mon_element_at(layer, i)->type == MON_ELEMENT_CALLBACK)
            continue;
        mon_node element = mon_node_add(&elements, NULL, i, cJSON_CreateObject());
        ok = element.json && mon_element_write(&element, mon_element_at(layer, i));
    }
    return ok;
}

static bool write_top(const mon_node *top)
{
    mon_compositor *compositor = top->scene->compositor;
    heading now = {MON_SCENE_VERSION, top->scene->settings, *mon_view_of(compositor)};
    heading standard = {.view = mon_view_defaults()};
    if (!mon_properties_write(top, top_properties, &now, &standard) ||
        !mon_effects_write(top, NULL))
        return false;
    mon_node air = mon_node_get(top, "atmosphere");
    if (air.json && !now.view.atmosphere.enabled &&
        !mon_node_add(&air, "enabled", 0, cJSON_CreateFalse()).json)
        return false;
    mon_node layers = mon_node_add(top, "layers", 0, cJSON_CreateArray());
    bool ok = layers.json && (!mon_layer_at(compositor, MAX_LAYERS) ||
                              mon_node_past_limit(&layers, MAX_LAYERS, "layers"));
    for (size_t i = 0; ok && mon_layer_at(compositor, i); i++) {
        mon_node layer = mon_node_add(&layers, NULL, i, cJSON_CreateObject());
        ok = layer.json && write_layer(&layer, mon_layer_at(compositor, i));
    }
    return ok && mon_kits_write(top) && mon_template_write(top);
}

char *mon_scene_save(mon_scene *scene, mon_scene_error *error)
{
    mon_node top = MON_ROOT_NODE(scene, error);
    top.json = scene ? cJSON_CreateObject() : NULL;
    mon_node_fail(&top, scene ? MON_NO_MEMORY : "a scene is needed");
    char *text = top.json && write_top(&top) ? mon_json_text_print(&top) : NULL;
    cJSON_Delete(top.json);
    return text;
}
