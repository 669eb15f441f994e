// A model as Blender posed it: triangles for each frame of each clip, and what they are painted
// with. It has no camera, size or look, so those can change without Blender. It comes as a JSON
// header and a run of little-endian arrays, which monster_blender/poses.py writes.
#ifndef MON_RENDER_RASTER_POSES_H
#define MON_RENDER_RASTER_POSES_H

#include <stdbool.h>
#include <stdint.h>

#include "base/json.h"
#include "image/image.h"

// Raise it when what Blender hands over changes, in form or in meaning.
#define MON_POSES_VERSION 2
#define MON_SHADE_COUNT 4

// In the model's own units, with Z up. Every index is in range.
typedef struct {
    size_t vertex_count, triangle_count;
    const float (*positions)[3];
    const float (*bones)[2][3]; // the head and the tail of each of mon_poses.bones
    // The rest are by triangle.
    const int32_t (*triangles)[3]; // counter-clockwise from the front
    const int8_t (*normals)[3][3];
    const uint16_t *materials;
    const float (*uvs)[3][2];
    const mon_rgba (*colors)[3];
} mon_pose;

typedef struct {
    const mon_rgba *texels; // by row from the bottom; NULL if there is no texture
    mon_size size;
    bool repeats;
    int cutoff; // the least alpha that is drawn
} mon_texture;

typedef struct {
    const char *name;
    mon_rgba color; // of all of it, or the mean of its texture
    bool has_shades;
    mon_rgba shades[MON_SHADE_COUNT]; // darkest first
    float weight;                     // of each of its samples in a pixel's vote
    bool has_vertex_colors;
    mon_texture texture;
    mon_rgba glow;            // of all of it; black for most
    mon_texture glow_texture; // in place of that, and of the size of `texture`
} mon_model_material;

// What Blender would not do, in words for the user. `message` is "" if there is nothing.
typedef struct {
    const char *message, *hint;
} mon_refusal;

typedef struct {
    const char *key;
    const mon_pose *frames;
    int frame_count; // 0 if its action was not found
    double seconds;
    double travel[2]; // of the root over the floor, whether or not that was taken out
    mon_refusal refusal;
} mon_posed_clip;

typedef struct {
    const char *name;
    double seconds;
} mon_model_action;

typedef struct {
    const char *name;
    const char *bone; // that carries it whole, or ""
    bool hidden;
    bool moves;             // it, or something that it carries, in some action
    double low[3], high[3]; // its box at rest
} mon_model_part;

typedef struct {
    mon_arena arena;
    cJSON *header;     // owned
    mon_buffer arrays; // owned
    mon_pose rest;
    mon_posed_clip *clips;
    mon_model_material *materials;
    mon_model_action *actions;
    mon_model_part *parts;
    const char **joints; // the names by which another file's actions move it
    const char **bones;  // the bones, then the objects: all that a point can follow
    size_t clip_count, material_count, action_count, part_count, joint_count, bone_count;
    double left[2];           // from its right bones to its left ones, or zeroes
    mon_refusal toon_refusal; // of a material, which the lit look does not read
} mon_poses;

// Reads the rest from `header` and `arrays`, which the caller has set. False if they are damaged.
bool mon_poses_read(mon_poses *poses);
// Leaves them zeroed, and accepts zeroed ones.
void mon_poses_free(mon_poses *poses);

// NULL if there is no such clip.
const mon_posed_clip *mon_poses_clip(const mon_poses *poses, const char *key);

mon_refusal mon_refusal_of(const cJSON *item);
// Fails with the refusal, if there is one, as a fault of the file `model`.
bool mon_refusal_check(mon_refusal refusal, const char *model, mon_error *error);

#endif
