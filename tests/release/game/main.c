// Draws a half-transparent white monster over a scene, and prints a pixel beside it and one of it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <monster_assets/scene.h>

#include "monster_sprites.h"

enum { SIDE = 64 };

static mon_status load_first_sheet(mon_compositor *compositor)
{
    const mon_sheet_desc *sheet = &MONSTER_SHEETS[0];
    int height = sheet->frame_height * sheet->directions * sheet->frames;
    size_t size = (size_t)sheet->frame_width * (size_t)height * 4;
    unsigned char *rgba = malloc(size);
    for (size_t i = 0; rgba && i < size; i++)
        rgba[i] = i % 4 == 3 ? 51 : 255;
    mon_sheets_add(compositor, MONSTER_SHEETS, MONSTER_ASSET_COUNT);
    mon_status status = mon_sheet_load(compositor, 0, rgba, sheet->frame_width, height, 0);
    free(rgba);
    return status;
}

int main(void)
{
    static const char json[] =
        "{\"layers\": [{\"name\": \"ground\", \"elements\": ["
        "{\"type\": \"rect\", \"width\": 64, \"height\": 64, \"color\": \"#0a141e\"}]}]}";
    static mon_premul pixels[SIDE][SIDE];
    mon_compositor *compositor = mon_compositor_new(NULL);
    mon_status status = load_first_sheet(compositor);
    mon_scene *scene = mon_scene_load(compositor, NULL, json, strlen(json), NULL);
    mon_add_monster(mon_layer_add(compositor, "monsters", 0), 0, MONSTER_DIR_S, 0, 32, 50);
    if (status == MON_OK)
        status = mon_scene_draw(scene, 0, (mon_surface){&pixels[0][0], SIDE, SIDE, 0});
    for (int x = 0; x < SIDE; x += SIDE / 2)
        printf("%d %d %d\n", pixels[30][x].r, pixels[30][x].g, pixels[30][x].b);
    mon_scene_free(scene);
    mon_compositor_free(compositor);
    return status == MON_OK ? 0 : 1;
}
