// The placements as glTF 2.0: a material for each image, a quad for each piece, and a node for each
// placement. So an engine sees instances, and a piece is replaced everywhere by changing one mesh.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "compositor/projection.h"
#include "scene/properties.h"
#include "scene/state.h"

#define METERS_PER_PIXEL 0.01
#define METERS_PER_LAYER 0.1

// Each quad has a buffer of its own: 4 positions, 4 UVs, and 6 indices padded to a multiple of 3
// bytes, which base64 then need not pad.
enum { UV_START = 48, INDEX_START = 80, INDEX_END = 92, QUAD_BYTES = 96 };

static const char skeleton[] =
    "{\"asset\":{\"version\":\"2.0\",\"generator\":\"monster-assets\"},"
    "\"extensionsUsed\":[\"KHR_materials_unlit\"],\"scene\":0,\"scenes\":[{\"nodes\":[]}],"
    "\"nodes\":[],\"meshes\":[],\"materials\":[],\"textures\":[],\"images\":[],"
    // NEAREST, and CLAMP_TO_EDGE.
    "\"samplers\":[{\"magFilter\":9728,\"minFilter\":9728,\"wrapS\":33071,\"wrapT\":33071}],"
    "\"accessors\":[],\"bufferViews\":[],\"buffers\":[]}";

typedef struct {
    mon_node top;
    mon_gltf_locator *locate;
    void *user;
    mon_name_index materials, meshes; // by image, and by piece
    bool failed;                      // for want of memory
} writer;

static cJSON *put(writer *w, cJSON *parent, const char *key, cJSON *json)
{
    if (key ? cJSON_AddItemToObject(parent, key, json) : cJSON_AddItemToArray(parent, json))
        return json;
    cJSON_Delete(json);
    w->failed = true;
    return NULL;
}

// Adds to one of the top's lists. `json` holds only our own words and whole numbers.
static cJSON *append(writer *w, const char *list, const char *json)
{
    return put(w, cJSON_GetObjectItem(w->top.json, list), NULL, cJSON_Parse(json));
}

static void put_floats(writer *w, cJSON *parent, const char *key, const double *values, int count)
{
    cJSON *list = put(w, parent, key, cJSON_CreateArray());
    for (int i = 0; i < count; i++)
        put(w, list, NULL, mon_number_new((float)values[i] + 0.0F, true));
}

static cJSON *new_uri(const mon_allocator *allocator, const char *path)
{
    char *uri = mon_storage_new(allocator, strlen(path) + 1, 3);
    if (!uri)
        return NULL;
    for (char *end = uri; *path; path++) {
        char c = *path;
        if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || strchr("0123456789/-._~", c))
            *end++ = c;
        else
            end += snprintf(end, sizeof "%00", "%%%02X", (unsigned)(unsigned char)c);
    }
    cJSON *json = cJSON_CreateString(uri);
    mon_storage_free(allocator, uri);
    return json;
}

// Gives -1, with the error filled, if the image cannot be located.
static int material_of(writer *w, const char *image)
{
    int index = mon_name_index_find(&w->materials, image);
    if (index >= 0)
        return index;
    const mon_allocator *allocator = w->top.scene->allocator;
    mon_node_fail(&w->top, "the image `%s` cannot be located", image);
    const char *path = w->locate ? w->locate(w->user, image, w->top.error) : image;
    if (!path)
        return -1;
    index = (int)w->materials.count;
    w->failed |= !mon_name_index_add(allocator, &w->materials, image, index);
    bool embedded = w->locate && strncmp(path, "data:", strlen("data:")) == 0;
    put(w, append(w, "images", "{}"), "uri",
        embedded ? cJSON_CreateString(path) : new_uri(allocator, path));
    char json[256];
    (void)snprintf(json, sizeof json, "{\"sampler\":0,\"source\":%d}", index);
    append(w, "textures", json);
    (void)snprintf(json, sizeof json,
                   "{\"pbrMetallicRoughness\":{\"baseColorTexture\":{\"index\":%d},"
                   "\"metallicFactor\":0},\"alphaMode\":\"BLEND\",\"doubleSided\":true,"
                   "\"extensions\":{\"KHR_materials_unlit\":{}}}",
                   index);
    put(w, append(w, "materials", json), "name", cJSON_CreateString(image));
    return index;
}

static void store_float(uint8_t *bytes, double value)
{
    float narrow = (float)value;
    uint32_t bits = 0;
    memcpy(&bits, &narrow, sizeof bits);
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(bits >> 8 * i);
}

static void add_buffer(writer *w, const mon_stored_piece *stored, const double *min,
                       const double *max)
{
    // Anticlockwise from above, so that the front faces up.
    static const uint8_t indices[] = {0, 0, 2, 0, 1, 0, 1, 0, 2, 0, 3, 0};
    mon_surface image = mon_texture_pixels(stored->texture);
    mon_sheet_rect source = stored->piece.source;
    uint8_t bytes[QUAD_BYTES] = {0};
    for (size_t i = 0; i < 4; i++) {
        bool right = i % 2;
        bool bottom = i >= 2;
        store_float(bytes + 12 * i, right ? max[0] : min[0]);
        store_float(bytes + 12 * i + 8, bottom ? max[2] : min[2]);
        uint8_t *uv = bytes + UV_START + 8 * i;
        store_float(uv, (double)(source.x + right * source.width) / image.width);
        store_float(uv + 4, (double)(source.y + bottom * source.height) / image.height);
    }
    memcpy(bytes + INDEX_START, indices, sizeof indices);

    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char base64[QUAD_BYTES / 3 * 4 + 1] = "";
    for (size_t i = 0; i + 1 < sizeof base64; i++) {
        const uint8_t *three = bytes + i / 4 * 3;
        base64[i] = digits[(three[0] << 16 | three[1] << 8 | three[2]) >> (18 - i % 4 * 6) & 63];
    }
    char json[256];
    (void)snprintf(json, sizeof json,
                   "{\"byteLength\":%d,\"uri\":\"data:application/octet-stream;base64,%s\"}",
                   QUAD_BYTES, base64);
    append(w, "buffers", json);
}

// The quad lies in the ground plane, with the piece's anchor at the origin.
static void add_quad(writer *w, const mon_stored_piece *stored, int index)
{
    static const struct {
        int start, end, target, component, count;
        const char *type;
    } parts[] = {
        {0, UV_START, 34962, 5126, 4, "VEC3"}, // ARRAY_BUFFER, FLOAT
        {UV_START, INDEX_START, 34962, 5126, 4, "VEC2"},
        {INDEX_START, INDEX_END, 34963, 5123, 6, "SCALAR"}, // ELEMENT_ARRAY_BUFFER, UNSIGNED_SHORT
    };
    const mon_kit_piece *piece = &stored->piece;
    double width = piece->width * METERS_PER_PIXEL;
    double height = piece->height * METERS_PER_PIXEL;
    double min[] = {-piece->anchor_x * width, 0, -piece->anchor_y * height};
    double max[] = {min[0] + width, 0, min[2] + height};
    add_buffer(w, stored, min, max);
    for (int i = 0; i < 3; i++) {
        char json[128];
        (void)snprintf(json, sizeof json,
                       "{\"buffer\":%d,\"byteOffset\":%d,\"byteLength\":%d,\"target\":%d}", index,
                       parts[i].start, parts[i].end - parts[i].start, parts[i].target);
        append(w, "bufferViews", json);
        (void)snprintf(json, sizeof json,
                       "{\"bufferView\":%d,\"componentType\":%d,\"count\":%d,\"type\":\"%s\"}",
                       3 * index + i, parts[i].component, parts[i].count, parts[i].type);
        cJSON *accessor = append(w, "accessors", json);
        if (i == 0) {
            put_floats(w, accessor, "min", min, 3);
            put_floats(w, accessor, "max", max, 3);
        }
    }
}

// Gives -1, with the error filled, if the image cannot be located.
static int mesh_of(writer *w, const mon_stored_piece *stored)
{
    int index = mon_name_index_find(&w->meshes, stored->piece.id);
    if (index >= 0)
        return index;
    int material = material_of(w, stored->piece.image);
    if (material < 0)
        return -1;
    index = (int)w->meshes.count;
    w->failed |= !mon_name_index_add(w->top.scene->allocator, &w->meshes, stored->piece.id, index);
    add_quad(w, stored, index);
    char json[192];
    (void)snprintf(json, sizeof json,
                   "{\"primitives\":[{\"attributes\":{\"POSITION\":%d,\"TEXCOORD_0\":%d},"
                   "\"indices\":%d,\"material\":%d}]}",
                   3 * index, 3 * index + 1, 3 * index + 2, material);
    put(w, append(w, "meshes", json), "name", cJSON_CreateString(stored->piece.id));
    return index;
}

static int layers_drawn_before(mon_compositor *compositor, const mon_layer *layer)
{
    int count = 0;
    bool earlier = true;
    const mon_layer *other;
    for (size_t i = 0; (other = mon_layer_at(compositor, i)); i++) {
        earlier &= other != layer;
        count += other->depth > layer->depth || (earlier && other->depth == layer->depth);
    }
    return count;
}

static void add_node(writer *w, const mon_kit_placement *at, const mon_layer *layer, int mesh)
{
    int level = layers_drawn_before(w->top.scene->compositor, layer);
    double translation[] = {((double)at->x + layer->offset_x) * METERS_PER_PIXEL,
                            level * METERS_PER_LAYER + at->z * METERS_PER_PIXEL,
                            ((double)at->y + layer->offset_y) * METERS_PER_PIXEL};
    // Clockwise from above is a negative turn about +y.
    double half = -fmod(at->rotation_deg, 360) * MON_RADIANS_PER_DEGREE / 2;
    double rotation[] = {0, sin(half), 0, cos(half)};
    mon_kit_stretch stretch = mon_kit_stretch_of(at);
    double scale[] = {stretch.x, at->scale, stretch.y};
    cJSON *node = append(w, "nodes", "{}");
    put(w, node, "name", cJSON_CreateString(at->id ? at->id : at->piece));
    put(w, node, "mesh", cJSON_CreateNumber(mesh));
    put_floats(w, node, "translation", translation, 3);
    put_floats(w, node, "rotation", rotation, 4);
    put_floats(w, node, "scale", scale, 3);
}

static bool add_nodes(writer *w)
{
    mon_scene *scene = w->top.scene;
    cJSON *roots = cJSON_GetObjectItem(
        cJSON_GetArrayItem(cJSON_GetObjectItem(w->top.json, "scenes"), 0), "nodes");
    int count = 0;
    for (int i = -1; !w->failed && (i = mon_kit_next(scene, i)) >= 0;) {
        const mon_kit_entry *entry = mon_kit_entry_at(scene, i);
        const mon_layer *layer = mon_layer_find(scene->compositor, entry->placement.layer);
        if (!layer || !layer->visible)
            continue;
        if (!isfinite(layer->offset_x) || !isfinite(layer->offset_y))
            return mon_node_fail(&w->top, "the offset of layer `%s` is not a number", layer->name);
        int mesh = mesh_of(w, entry->stored);
        if (mesh < 0)
            return false;
        add_node(w, &entry->placement, layer, mesh);
        put(w, roots, NULL, cJSON_CreateNumber(count++));
    }
    mon_node list = mon_node_get(&w->top, "template");
    return count > 0 ||
           mon_node_fail(&list, "glTF holds a kit's pieces, and none is placed on a visible layer");
}

char *mon_scene_gltf_with(mon_scene *scene, mon_gltf_locator *locate, void *user,
                          mon_scene_error *error)
{
    writer w = {.top = MON_ROOT_NODE(scene, error), .locate = locate, .user = user};
    if (!scene) {
        mon_node_fail(&w.top, "a scene is needed");
        return NULL;
    }
    w.top.json = cJSON_Parse(skeleton);
    bool ok = add_nodes(&w);
    char *text = ok && !w.failed ? cJSON_Print(w.top.json) : NULL;
    if (ok && !text)
        mon_node_fail(&w.top, MON_NO_MEMORY);
    cJSON_Delete(w.top.json);
    mon_storage_free(scene->allocator, w.materials.slots);
    mon_storage_free(scene->allocator, w.meshes.slots);
    return text;
}

char *mon_scene_gltf(mon_scene *scene, mon_scene_error *error)
{
    return mon_scene_gltf_with(scene, NULL, NULL, error);
}
