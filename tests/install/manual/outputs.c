// Gives the examples of the generated header their surroundings, and prints what they draw.
#include <stdio.h>

#include "host.h"
#include "monster_sprites.h"

static const char *load_texture(const char *folder, const char *file)
{
    (void)folder;
    return file;
}

static void draw(const char *texture, mon_sheet_rect cell, int x, int y)
{
    printf("%s %d,%d %dx%d at %d,%d\n", texture, cell.x, cell.y, cell.width, cell.height, x, y);
}

void run_header_example(void)
{
    const char *textures[MONSTER_ASSET_COUNT];
    const double velocity_x = -2, velocity_y = 0, seconds = 0.5;
    const int x = 100, y = 100;
#include "outputs_1.c"
    {
#include "README_1.c"
    }
}
