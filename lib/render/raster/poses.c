#include "render/raster/poses.h"

#include <math.h>

#include "base/text.h"

// Of each array's offset.
#define ALIGNMENT 8
// Past these, a coordinate is damage: it could overflow once it is multiplied.
#define MAX_COORDINATE 1e18F
#define MAX_WEIGHT 1000

typedef struct {
    mon_poses *poses;
    bool failed;
} reader;

// `place` is an offset and a size. Unless `*count` is SIZE_MAX, it must hold that many items.
static void *read_array(reader *r, const cJSON *place, size_t item_size, size_t *count)
{
    double offset = mon_json_number(cJSON_GetArrayItem(place, 0), NULL);
    double size = mon_json_number(cJSON_GetArrayItem(place, 1), NULL);
    bool fits = offset >= 0 && size >= 0 && offset + size <= (double)r->poses->arrays.size &&
                (size_t)offset % ALIGNMENT == 0;
    size_t found = fits ? (size_t)size / item_size : 0;
    r->failed |= !fits || (*count != SIZE_MAX && *count != found);
    *count = r->failed ? 0 : found;
    return *count ? r->poses->arrays.data + (size_t)offset : NULL;
}

static bool is_in_range(const mon_pose *pose, size_t material_count)
{
    bool ok = true;
    for (size_t i = 0; i < pose->vertex_count; i++)
        for (int axis = 0; axis < 3; axis++)
            ok &= fabsf(pose->positions[i][axis]) < MAX_COORDINATE;
    for (size_t i = 0; i < pose->triangle_count; i++) {
        for (int corner = 0; corner < 3; corner++)
            ok &= (uint32_t)pose->triangles[i][corner] < pose->vertex_count;
        ok &= pose->materials[i] < material_count;
    }
    return ok;
}

static mon_pose read_pose(reader *r, const cJSON *item)
{
    mon_pose pose = {SIZE_MAX, SIZE_MAX, .positions = NULL};
#define READ(name, count)                                                                          \
    pose.name = read_array(r, mon_json_get(item, #name), sizeof *pose.name, &pose.count)
    READ(positions, vertex_count);
    READ(triangles, triangle_count);
    READ(normals, triangle_count);
    READ(materials, triangle_count);
    READ(uvs, triangle_count);
    READ(colors, triangle_count);
#undef READ
    size_t bone_count = r->poses->bone_count;
    pose.bones = read_array(r, mon_json_get(item, "bones"), sizeof *pose.bones, &bone_count);
    r->failed = r->failed || !is_in_range(&pose, r->poses->material_count);
    return pose;
}

static mon_rgba color_of(const cJSON *number)
{
    unsigned rgb = number ? (unsigned)number->valueint : 0;
    return (mon_rgba){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

static mon_texture read_texture(reader *r, const cJSON *item)
{
    size_t count = SIZE_MAX;
    const mon_rgba *texels = read_array(r, mon_json_get(item, "texels"), sizeof *texels, &count);
    double width = mon_json_number(item, "width");
    double cutoff = mon_json_number(item, "cutoff");
    if (width < 1 || width > (double)count || count > INT32_MAX) {
        r->failed = true;
        return (mon_texture){0};
    }
    return (mon_texture){texels,
                         {(int)width, (int)count / (int)width},
                         cJSON_IsTrue(mon_json_get(item, "repeats")),
                         (int)fmin(fmax(cutoff, 0), UINT8_MAX)};
}

static mon_model_material read_material(reader *r, const cJSON *item)
{
    const cJSON *shades = mon_json_get(item, "shades");
    const cJSON *texture = mon_json_get(item, "texture");
    double weight = mon_json_number(item, "weight");
    r->failed |= !(weight > 0 && weight <= MAX_WEIGHT);
    const cJSON *glow_texture = mon_json_get(item, "glow_texture");
    mon_model_material material = {
        .name = mon_json_text(item, "name"),
        .glow = color_of(mon_json_get(item, "glow")),
        .glow_texture = glow_texture ? read_texture(r, glow_texture) : (mon_texture){0},
        .color = color_of(mon_json_get(item, "color")),
        .has_shades = cJSON_IsArray(shades),
        .weight = r->failed ? 1 : (float)weight,
        .has_vertex_colors = cJSON_IsTrue(mon_json_get(item, "vertex_colors")),
        .texture = texture ? read_texture(r, texture) : (mon_texture){0}};
    for (int shade = 0; shade < MON_SHADE_COUNT; shade++)
        material.shades[shade] = color_of(cJSON_GetArrayItem(shades, shade));
    return material;
}

static void read_numbers(const cJSON *list, double *numbers, int count)
{
    for (int i = 0; i < count; i++)
        numbers[i] = mon_json_number(cJSON_GetArrayItem(list, i), NULL);
}

mon_refusal mon_refusal_of(const cJSON *item)
{
    return (mon_refusal){mon_json_text(item, "message"), mon_json_text(item, "hint")};
}

bool mon_refusal_check(mon_refusal refusal, const char *model, mon_error *error)
{
    return !*refusal.message || MON_FAIL(error, MON_ERROR_BLENDER, model, "%s", refusal.message) ||
           MON_HINT(error, "%s", refusal.hint);
}

static mon_posed_clip read_clip(reader *r, const cJSON *item)
{
    mon_posed_clip clip = {.key = mon_json_text(item, "key"),
                           .seconds = mon_json_number(item, "seconds"),
                           .refusal = mon_refusal_of(mon_json_get(item, "refusal"))};
    read_numbers(mon_json_get(item, "travel"), clip.travel, 2);
    const cJSON *list = mon_json_get(item, "frames");
    mon_pose *frames = MON_NEW(&r->poses->arena, mon_pose, (size_t)cJSON_GetArraySize(list));
    const cJSON *frame;
    cJSON_ArrayForEach(frame, list) frames[clip.frame_count++] = read_pose(r, frame);
    clip.frames = frames;
    return clip;
}

static mon_model_part read_part(const cJSON *item)
{
    mon_model_part part = {.name = mon_json_text(item, "name"),
                           .bone = mon_json_text(item, "bone"),
                           .hidden = cJSON_IsTrue(mon_json_get(item, "hidden")),
                           .moves = cJSON_IsTrue(mon_json_get(item, "moves"))};
    read_numbers(mon_json_get(item, "low"), part.low, 3);
    read_numbers(mon_json_get(item, "high"), part.high, 3);
    return part;
}

bool mon_poses_read(mon_poses *poses)
{
    reader r = {poses, false};
    mon_arena *arena = &poses->arena;
    const cJSON *header = poses->header;
    const cJSON *item;
    cJSON_ArrayForEach(item, mon_json_get(header, "bones")) *
        MON_PUSH(arena, poses->bones, poses->bone_count) = mon_json_text(item, NULL);
    cJSON_ArrayForEach(item, mon_json_get(header, "materials")) *
        MON_PUSH(arena, poses->materials, poses->material_count) = read_material(&r, item);
    cJSON_ArrayForEach(item, mon_json_get(header, "clips")) *
        MON_PUSH(arena, poses->clips, poses->clip_count) = read_clip(&r, item);
    cJSON_ArrayForEach(item, mon_json_get(header, "parts")) *
        MON_PUSH(arena, poses->parts, poses->part_count) = read_part(item);
    cJSON_ArrayForEach(item, mon_json_get(header, "actions")) *
        MON_PUSH(arena, poses->actions, poses->action_count) =
        (mon_model_action){mon_json_text(item, "name"), mon_json_number(item, "seconds")};
    cJSON_ArrayForEach(item, mon_json_get(header, "joints")) *
        MON_PUSH(arena, poses->joints, poses->joint_count) = mon_json_text(item, NULL);
    poses->rest = read_pose(&r, mon_json_get(header, "rest"));
    read_numbers(mon_json_get(header, "left"), poses->left, 2);
    poses->toon_refusal = mon_refusal_of(mon_json_get(header, "toon_refusal"));
    return mon_json_get(header, "rest") && !r.failed;
}

void mon_poses_free(mon_poses *poses)
{
    cJSON_Delete(poses->header);
    mon_buffer_free(&poses->arrays);
    mon_arena_free(&poses->arena);
    *poses = (mon_poses){0};
}

const mon_posed_clip *mon_poses_clip(const mon_poses *poses, const char *key)
{
    for (size_t i = 0; i < poses->clip_count; i++)
        if (mon_text_equal(poses->clips[i].key, key))
            return &poses->clips[i];
    return NULL;
}
