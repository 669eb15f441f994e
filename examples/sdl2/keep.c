#include "keep.h"

#include <math.h>

enum { STEPS = 8, STEP_WIDTH = (STAIRS_EAST - STAIRS_WEST) / STEPS, STAIRS_DEPTH = 32 };

typedef struct {
    int left, top, right, bottom;
} area;

// The same slight change for the same place, so that no two neighbours match.
static mon_color weathered(mon_color color, int x, int y)
{
    int change = (int)(((unsigned)x * 73856093U ^ (unsigned)y * 19349663U) >> 9 & 15) - 8;
    return (mon_color){(uint8_t)(color.r + change), (uint8_t)(color.g + change),
                       (uint8_t)(color.b + change), 255};
}

static mon_color darker(mon_color color)
{
    return (mon_color){(uint8_t)(color.r * 5 / 8), (uint8_t)(color.g * 5 / 8),
                       (uint8_t)(color.b * 11 / 16), 255};
}

static void lay(mon_layer *world, area at, int z, mon_color color)
{
    mon_element *rect =
        mon_add_rect(world, (float)at.left, (float)at.top, (float)(at.right - at.left),
                     (float)(at.bottom - at.top), color);
    rect->z = (float)z;
    rect->flat = true;
}

// Courses of blocks, each set off by half a block from the last.
static void pave(mon_layer *world, area at, int z, int width, int height, mon_color color)
{
    lay(world, at, z, darker(color));
    for (int y = at.top; y < at.bottom; y += height) {
        for (int x = at.left - (y / height & 1) * width / 2; x < at.right; x += width) {
            area block = {x > at.left ? x : at.left, y,
                          x + width - 1 < at.right ? x + width - 1 : at.right, y + height - 1};
            lay(world, block, z, weathered(color, x, y));
        }
    }
}

// Its anchor is its foot, so it sorts among the monsters.
static void stand(mon_layer *world, int x, int y, int z, int width, int height, mon_color color)
{
    for (int side = 0; side < 2; side++) {
        mon_element *rect = mon_add_rect(world, (float)x, (float)y, (float)width / 2, (float)height,
                                         side ? darker(color) : color);
        rect->anchor_x = side ? 0 : 1;
        rect->anchor_y = 1;
        rect->z = (float)z;
    }
}

static void build_stairs(mon_layer *world, mon_color stone)
{
    int front = STAIRS_Y + STAIRS_DEPTH / 2;
    for (int step = 0; step < STEPS; step++) {
        int left = STAIRS_WEST + step * STEP_WIDTH;
        int z = (2 * step + 1) * FLOOR_HEIGHT / (2 * STEPS);
        lay(world, (area){left, front - z, left + STEP_WIDTH, front}, 0,
            darker(weathered(stone, step, 0)));
        lay(world, (area){left, front - STAIRS_DEPTH, left + STEP_WIDTH, front}, z,
            weathered(stone, step, 0));
        lay(world, (area){left, front - STAIRS_DEPTH, left + 2, front}, z,
            (mon_color){196, 200, 208, 255});
    }
}

void keep_build(mon_layer *world)
{
    static const area gallery = {STAIRS_EAST, 72, 656, 168};
    const mon_color stone = {92, 99, 116, 255};
    const mon_color wood = {150, 106, 66, 255};
    pave(world, (area){-128, -82, 832, 48}, 0, 24, 10, (mon_color){58, 58, 78, 255});
    pave(world, (area){-128, 48, 832, 304}, 0, 32, 16, stone);
    lay(world, gallery, 0, (mon_color){10, 8, 20, 70});
    build_stairs(world, (mon_color){146, 152, 166, 255});
    for (int x = gallery.left + 24; x < gallery.right; x += 104)
        stand(world, x, gallery.bottom - 4, 0, 10, FLOOR_HEIGHT, wood);

    pave(world, gallery, FLOOR_HEIGHT, 64, 8, wood);
    lay(world, (area){gallery.left, gallery.bottom, gallery.right, gallery.bottom + 6},
        FLOOR_HEIGHT, darker(darker(wood)));
    for (int x = gallery.left + 2; x < gallery.right; x += 18)
        stand(world, x, gallery.top + 2, FLOOR_HEIGHT, 4, 14, wood);
    stand(world, (gallery.left + gallery.right) / 2, gallery.top - 10, FLOOR_HEIGHT,
          gallery.right - gallery.left, 3, wood);
}

float keep_height_at(float x)
{
    return FLOOR_HEIGHT * fminf(1, fmaxf(0, (x - STAIRS_WEST) / (STAIRS_EAST - STAIRS_WEST)));
}
