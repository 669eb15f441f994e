#include "scene/element_json.h"

#include <stdio.h>
#include <string.h>

#include "compositor/compass.h"
#include "compositor/placing.h"
#include "scene/state.h"
#include "scene/utf8.h"

#define MAX_SCALE 4096
// The largest whole number that JSON readers agree on, or else that fits.
#define MAX_TAG ((double)(UINTPTR_MAX & ((UINT64_C(1) << 53) - 1)))

const char *const mon_blend_names[] = {"normal", "additive", "multiply", "screen", "overlay", NULL};
const char *const mon_compass_names[] = {"s", "sw", "w", "nw", "n", "ne", "e", "se", NULL};
static const char *const type_names[] = {"monster", "sprite", "rect", "text", NULL};

// An element as the file has it: with names in place of pointers and numbers that only a running
// game knows.
typedef struct {
    mon_element element;
    const char *name; // of its asset or its image
    int compass;
    double tag;
    bool flip_x, flip_y;
} record;

static const mon_property anchor[] = {
    {MON_COORDINATE("x", record, element.anchor_x)},
    {MON_COORDINATE("y", record, element.anchor_y)},
    {0},
};

static const mon_property common[] = {
    {MON_COORDINATE("x", record, element.x)},
    {MON_COORDINATE("y", record, element.y)},
    {MON_COORDINATE("z", record, element.z)},
    {.key = "anchor", .type = MON_PROPERTY_OBJECT, .inner = anchor},
    {MON_FIELD("scale_x", FLOAT, record, element.scale_x), .min = -MAX_SCALE, .max = MAX_SCALE},
    {MON_FIELD("scale_y", FLOAT, record, element.scale_y), .min = -MAX_SCALE, .max = MAX_SCALE},
    {MON_OTHER("scale")},
    {MON_FIELD("flip_x", BOOL, record, flip_x)},
    {MON_FIELD("flip_y", BOOL, record, flip_y)},
    {MON_COORDINATE("rotation", record, element.rotation_deg)},
    {MON_SHARE("opacity", record, element.opacity)},
    {MON_FIELD("tint", COLOR, record, element.tint)},
    {MON_FIELD("blend", CHOICE, record, element.blend), .choices = mon_blend_names},
    {MON_FIELD("visible", BOOL, record, element.visible)},
    {MON_FIELD("flat", BOOL, record, element.flat)},
    {MON_FIELD("fogless", BOOL, record, element.fogless)},
    {MON_FIELD("tag", DOUBLE, record, tag), .max = MAX_TAG, .whole = true},
    {0},
};

#define TYPE                                                                                       \
    MON_FIELD("type", CHOICE, record, element.type), .choices = type_names, .required = true
#define COMMON .type = MON_PROPERTY_MORE, .inner = common

static const mon_property monster[] = {
    {TYPE},
    {MON_FIELD("asset", TEXT, record, name), .required = true},
    {MON_FIELD("direction", CHOICE, record, compass), .choices = mon_compass_names},
    {MON_FIELD("time", DOUBLE, record, element.as.monster.seconds), .min = -1e15, .max = 1e15},
    {MON_FIELD("team", COLOR, record, element.as.monster.team)},
    {MON_FIELD("shadowless", BOOL, record, element.as.monster.shadowless)},
    {COMMON},
    {0},
};

const mon_property mon_source_properties[] = {
    {MON_FIELD("x", INT, mon_sheet_rect, x), .max = MON_MAX_SURFACE_SIDE},
    {MON_FIELD("y", INT, mon_sheet_rect, y), .max = MON_MAX_SURFACE_SIDE},
    {MON_FIELD("width", INT, mon_sheet_rect, width), .max = MON_MAX_SURFACE_SIDE},
    {MON_FIELD("height", INT, mon_sheet_rect, height), .max = MON_MAX_SURFACE_SIDE},
    {0},
};

static const mon_property sprite[] = {
    {TYPE},
    {MON_FIELD("image", TEXT, record, name), .required = true},
    {MON_FIELD("source", OBJECT, record, element.as.sprite.source), .inner = mon_source_properties},
    {MON_FIELD("width", FLOAT, record, element.as.sprite.width), .max = MON_FAR},
    {MON_FIELD("height", FLOAT, record, element.as.sprite.height), .max = MON_FAR},
    {COMMON},
    {0},
};

static const mon_property rect[] = {
    {TYPE},
    {MON_FIELD("width", FLOAT, record, element.as.rect.width), .max = MON_FAR, .required = true},
    {MON_FIELD("height", FLOAT, record, element.as.rect.height), .max = MON_FAR, .required = true},
    {MON_FIELD("color", COLOR, record, element.as.rect.color)},
    {COMMON},
    {0},
};

static const mon_property text[] = {
    {TYPE},
    {MON_FIELD("text", TEXT, record, element.as.text.text), .required = true},
    {MON_FIELD("color", COLOR, record, element.as.text.color)},
    {COMMON},
    {0},
};

static const mon_property *const tables[] = {monster, sprite, rect, text};

static record defaults_of(mon_element_type type)
{
    const mon_color white = {255, 255, 255, 255};
    record standard = {.element = {.type = type,
                                   .scale_x = 1,
                                   .scale_y = 1,
                                   .opacity = 1,
                                   .tint = white,
                                   .visible = true}};
    if (type == MON_ELEMENT_RECT)
        standard.element.as.rect.color = white;
    if (type == MON_ELEMENT_TEXT)
        standard.element.as.text.color = white;
    return standard;
}

// A table that a game wrote by hand may have no IDs. Of two assets with one ID, the first has it.
static bool index_assets(const mon_node *node)
{
    mon_scene *scene = node->scene;
    for (; scene->indexed_assets < scene->compositor->sheets.count; scene->indexed_assets++) {
        int asset = (int)scene->indexed_assets;
        const char *id = mon_sheet_desc_of(scene->compositor, asset)->id;
        if (id && mon_name_index_find(&scene->asset_ids, id) < 0 &&
            !mon_name_index_add(scene->allocator, &scene->asset_ids, id, asset))
            return mon_node_fail(node, MON_NO_MEMORY);
    }
    return true;
}

static const mon_loaded_sheet *sheet_of(const mon_scene *scene, int asset)
{
    return (const mon_loaded_sheet *)scene->compositor->sheets.items + asset;
}

// A direction of the catalog is kept as it is, so that it is saved again even if the sheet lacks
// it.
static int direction_for(const mon_loaded_sheet *sheet, int point, bool is_written)
{
    mon_compass_list counted = mon_counted_directions(sheet);
    int direction = mon_nearest_in(counted, point);
    if (counted.points[direction] == point)
        return direction;
    mon_compass_list own = mon_own_directions(sheet->desc);
    return is_written ? mon_nearest_in(counted, own.points[mon_nearest_in(own, point)]) : 0;
}

static bool resolve_monster(const mon_node *object, record *read)
{
    mon_scene *scene = object->scene;
    mon_node node = mon_node_get(object, "asset");
    if (!index_assets(&node))
        return false;
    int asset = mon_name_index_find(&scene->asset_ids, read->name);
    if (!mon_sheet_desc_of(scene->compositor, asset)) {
        mon_node_fail(&node, "there is no asset `%s`", read->name);
        (void)snprintf(node.error->unknown_asset, sizeof node.error->unknown_asset, "%s",
                       read->name);
        mon_utf8_trim(node.error->unknown_asset);
        return false;
    }
    if (sheet_of(scene, asset)->needs_extras)
        return mon_node_fail(&node, "%s", mon_status_text(MON_NEEDS_EXTRAS));
    mon_scene_error cause = {.message = "its sheet cannot be loaded"};
    if (!mon_sheet_texture_of(scene->compositor, asset) &&
        !sheet_of(scene, asset)->in_atlas.frames && !scene->is_dry_run && scene->host.load_sheet &&
        !scene->host.load_sheet(scene->host.user, scene->compositor, asset, &cause))
        return mon_node_pass_on(&node, &cause);

    read->element.as.monster.asset = asset;
    read->element.as.monster.direction = direction_for(
        sheet_of(scene, asset), read->compass, mon_node_get(object, "direction").json != NULL);
    return true;
}

static bool resolve_source(const mon_node *object, const mon_texture *texture,
                           mon_sheet_rect *source)
{
    mon_surface pixels = mon_texture_pixels(texture);
    source->width = source->width ? source->width : pixels.width - source->x;
    source->height = source->height ? source->height : pixels.height - source->y;
    mon_node node = mon_node_get(object, "source");
    return (source->width > 0 && source->height > 0 && source->x + source->width <= pixels.width &&
            source->y + source->height <= pixels.height) ||
           mon_node_fail(&node, "this lies outside the image, which is %dx%d", pixels.width,
                         pixels.height);
}

bool mon_file_name_check(const mon_node *node, const char *path)
{
    if (!*path)
        return mon_node_fail(node, "this must be the path of a file, and is empty");
    // As in "props\tree.png".
    return !strpbrk(path, "\b\f\n\r\t") ||
           mon_node_fail(node, "in JSON, '\\' makes the next letter a control character; "
                               "write a path with '/'");
}

bool mon_picture_read(const mon_node *object, const char *name, const mon_texture **texture,
                      mon_sheet_rect *source)
{
    mon_node node = mon_node_get(object, "image");
    if (!mon_file_name_check(&node, name))
        return false;
    mon_scene_error cause;
    *texture = mon_scene_image(object->scene, name, &cause);
    if (!*texture)
        return mon_node_pass_on(&node, &cause);
    return !mon_texture_pixels(*texture).width || resolve_source(object, *texture, source);
}

// "scale" is short for both, and each may still have its own.
static bool read_scale(const mon_node *object, mon_element *element)
{
    static const mon_property both = {
        .type = MON_PROPERTY_FLOAT, .min = -MAX_SCALE, .max = MAX_SCALE};
    mon_node scale = mon_node_get(object, "scale");
    bool ok = !scale.json || mon_property_read(&scale, &both, &element->scale_x);
    element->scale_y = element->scale_x;
    return ok;
}

static bool check_size_or_scale(const mon_node *object, const char *size_key, float pixels,
                                const char *scale_key)
{
    mon_node size = mon_node_get(object, size_key);
    const char *rival = mon_node_get(object, scale_key).json ? scale_key : "scale";
    if (size.json && pixels == 0)
        return mon_node_fail(&size,
                             "this must be more than 0; leave it out to use the image's own size");
    return !size.json || !mon_node_get(object, rival).json ||
           mon_node_fail(&size, "this takes the place of `%s`; remove one of the two", rival);
}

static bool resolve_sprite(const mon_node *object, record *read)
{
    return check_size_or_scale(object, "width", read->element.as.sprite.width, "scale_x") &&
           check_size_or_scale(object, "height", read->element.as.sprite.height, "scale_y") &&
           mon_picture_read(object, read->name, &read->element.as.sprite.texture,
                            &read->element.as.sprite.source);
}

static bool is_fraction(float value, float margin)
{
    return value >= -margin && value <= 1 + margin;
}

bool mon_anchor_check(const mon_node *object, const float anchor_at[2], const float size[2],
                      float margin)
{
    if (is_fraction(anchor_at[0], margin) && is_fraction(anchor_at[1], margin))
        return true;
    float meant[2];
    for (int i = 0; i < 2; i++)
        meant[i] = is_fraction(anchor_at[i], margin) || size[i] <= 0 ? anchor_at[i]
                                                                     : anchor_at[i] / size[i];
    mon_node pair = mon_node_get(object, "anchor");
    mon_node axis = mon_node_get(&pair, is_fraction(anchor_at[0], margin) ? "y" : "x");
    const char *fault = "this looks like pixels, but an anchor is a fraction of the size";
    if (is_fraction(meant[0], margin) && is_fraction(meant[1], margin))
        return mon_node_fail(&axis, "%s; did you mean {\"x\": %g, \"y\": %g}?", fault, meant[0],
                             meant[1]);
    return mon_node_fail(&axis, "%s, from %g to %g; the middle is 0.5", fault, -margin, 1 + margin);
}

// Only a note: an anchor can be far outside an element that swings around it.
static void note_odd_anchor(const mon_node *object, const mon_element *element)
{
    mon_extent size = mon_extent_of(element);
    if (element->type != MON_ELEMENT_MONSTER &&
        !mon_anchor_check(object, (float[]){element->anchor_x, element->anchor_y},
                          (float[]){(float)size.width, (float)size.height}, 1))
        mon_scene_make_note(object);
}

bool mon_element_read(const mon_node *object, mon_layer *layer)
{
    mon_node type_node = mon_node_get(object, "type");
    int type = 0;
    if (!mon_choice_read(&type_node, type_names, &type))
        return false;
    record read = defaults_of((mon_element_type)type);
    mon_element *element = &read.element;
    if (!read_scale(object, element) || !mon_properties_read(object, tables[type], &read) ||
        (type == MON_ELEMENT_MONSTER && !resolve_monster(object, &read)) ||
        (type == MON_ELEMENT_SPRITE && !resolve_sprite(object, &read)))
        return false;
    note_odd_anchor(object, element);
    element->scale_x *= read.flip_x ? -1 : 1;
    element->scale_y *= read.flip_y ? -1 : 1;
    element->tag = (uintptr_t)read.tag;
    mon_element *added = mon_array_push(object->scene->allocator,
                                        &((mon_layer_state *)layer)->elements, sizeof *added);
    if (added)
        *added = *element;
    return added || mon_node_fail(object, MON_NO_MEMORY);
}

// What the tables cannot tell: whether the file would lead back to the same pixels.
static bool check_written(const mon_node *object, record *written)
{
    mon_element *element = &written->element;
    if (element->type == MON_ELEMENT_SPRITE)
        return resolve_source(object, element->as.sprite.texture, &element->as.sprite.source);
    if (element->type != MON_ELEMENT_MONSTER)
        return true;
    mon_node node = mon_node_get(object, "asset");
    return index_assets(&node) &&
           (mon_name_index_find(&object->scene->asset_ids, written->name) ==
                element->as.monster.asset ||
            mon_node_fail(&node, "an earlier sheet has the ID `%s` too, so this cannot be saved",
                          written->name));
}

bool mon_element_write(const mon_node *object, const mon_element *element)
{
    if ((unsigned)element->type > MON_ELEMENT_TEXT)
        return mon_node_fail(object, "this is not a known type of element");
    record standard = defaults_of(element->type);
    record written = {.element = *element,
                      .tag = (double)element->tag,
                      .flip_x = element->scale_x < 0,
                      .flip_y = element->scale_y < 0};
    written.element.scale_x *= written.flip_x ? -1 : 1;
    written.element.scale_y *= written.flip_y ? -1 : 1;
    const mon_sheet_desc *sheet =
        element->type == MON_ELEMENT_MONSTER
            ? mon_sheet_desc_of(object->scene->compositor, element->as.monster.asset)
            : NULL;
    if (sheet) {
        mon_compass_list counted =
            mon_counted_directions(sheet_of(object->scene, element->as.monster.asset));
        int direction = element->as.monster.direction;
        written.name = sheet->id;
        written.compass =
            direction >= 0 && direction < counted.count ? counted.points[direction] : -1;
    }
    if (element->type == MON_ELEMENT_SPRITE) {
        mon_surface pixels = mon_texture_pixels(element->as.sprite.texture);
        mon_sheet_rect source = element->as.sprite.source;
        written.name = mon_scene_image_name(object->scene, element->as.sprite.texture);
        if (!source.x && !source.y)
            standard.element.as.sprite.source = (mon_sheet_rect){0, 0, pixels.width, pixels.height};
        if (element->as.sprite.width != 0)
            written.element.scale_x = 1;
        if (element->as.sprite.height != 0)
            written.element.scale_y = 1;
        // In a file, no width means all that there is.
        written.element.visible &= source.width > 0 && source.height > 0;
    }
    return mon_properties_write(object, tables[element->type], &written, &standard) &&
           check_written(object, &written);
}
