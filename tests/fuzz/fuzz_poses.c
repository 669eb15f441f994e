// The input is the header of a model's poses, a NUL, and its arrays. Poses that load are drawn.
#include <string.h>

#include "harness.h"
#include "render/raster/rasteriser.h"

// A triangle with a texture that cuts it out, and with vertex colours.
void fuzz_prepare(void)
{
    static const char header[] =
        "{\"materials\":[{\"weight\":1,\"vertex_colors\":true,\"texture\":{\"texels\":[40,36],"
        "\"width\":3,\"repeats\":true,\"cutoff\":9}}],\"rest\":{\"positions\":[40,36],"
        "\"triangles\":[0,12],\"normals\":[48,9],\"materials\":[0,2],\"uvs\":[16,24],"
        "\"colors\":[56,12]},\"clips\":[{\"key\":\"a\",\"frames\":[{}]}]}";
    static const int32_t corners[] = {0, 1, 2, 0};
    static const float numbers[] = {0, 0, 3, 0, 0, 3, -5, 1, 1, 6, 1, 1, 1, 2, 7};
    mon_buffer seed = {0};
    mon_buffer_append(&seed, header, sizeof header);
    mon_buffer_append(&seed, corners, sizeof corners);
    mon_buffer_append(&seed, numbers, sizeof numbers);
    fuzz_add_seed("triangle", mon_buffer_bytes(&seed));
    mon_buffer_free(&seed);
}

static void draw(const mon_paint *paint, const mon_pose *pose)
{
    enum { SIDE = 12 };
    mon_arena scratch = {0};
    mon_surface surfaces[SIDE * SIDE];
    mon_rgba pixels[SIDE * SIDE];
    mon_projection view = mon_projection_of(&mon_default_model, 30, 1, MON_SW);
    mon_rasterise(mon_rasteriser_new(&scratch, paint, pose, (mon_size){SIDE, SIDE}), &view,
                  (mon_point){6, 10}, surfaces,
                  MON_NEW(&scratch, mon_surface_facts, (size_t)SIDE * SIDE));
    mon_shade_toon(&(mon_image){SIDE, SIDE, pixels}, (mon_rect){0, 0, SIDE, SIDE}, surfaces, 4);
    mon_arena_free(&scratch);
}

void fuzz_one(mon_bytes input)
{
    const char *end = memchr(input.data, 0, input.size);
    if (!end)
        return;
    size_t length = (size_t)(end - (const char *)input.data);
    mon_poses poses = {.header = cJSON_ParseWithLength(input.data, length)};
    mon_buffer_append(&poses.arrays, end + 1, input.size - length - 1);
    if (mon_poses_read(&poses)) {
        mon_paint paint = mon_paint_make(&poses.arena, &poses, 1);
        mon_paint_add_glows(&poses.arena, &paint);
        draw(&paint, &poses.rest);
        for (size_t i = 0; i < poses.clip_count; i++)
            for (int frame = 0; frame < poses.clips[i].frame_count; frame++)
                draw(&paint, &poses.clips[i].frames[frame]);
    }
    mon_poses_free(&poses);
}
