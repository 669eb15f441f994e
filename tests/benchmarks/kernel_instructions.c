// Draws the same monsters with the scalar kernel and then with NEON, for kernel_instructions.py to
// count: first with hard alpha, then with soft alpha, then with hard alpha and fog. Standard input
// is a column of eight cells of the sample catalog, as RGBA bytes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "monster_assets/compositor.h"

enum { WIDTH = 480, HEIGHT = 270, MONSTERS = 40 };
enum { CELL_WIDTH = 48, CELL_HEIGHT = 56, CELLS = 8, SHEET_HEIGHT = CELLS * CELL_HEIGHT };
enum { HARD, SOFT, FOGGED, DRAWINGS };

static void require(bool condition, const char *what)
{
    if (!condition) {
        (void)fprintf(stderr, "kernel_instructions: %s\n", what);
        exit(2);
    }
}

static mon_compositor *set_up(const mon_color *art, int drawing)
{
    static const mon_sheet_desc sheet = {.id = "monster",
                                         .frame_width = CELL_WIDTH,
                                         .frame_height = CELL_HEIGHT,
                                         .directions = CELLS,
                                         .compass = {0, 1, 2, 3, 4, 5, 6, 7},
                                         .frames = 1,
                                         .fps = 1};
    static mon_color pixels[CELL_WIDTH * SHEET_HEIGHT];
    memcpy(pixels, art, sizeof pixels);
    for (int i = 0; drawing == SOFT && i < CELL_WIDTH * SHEET_HEIGHT; i++)
        pixels[i].a = pixels[i].a ? (uint8_t)(128 + i % 127) : 0;
    mon_compositor *compositor = mon_compositor_new(NULL);
    require(mon_sheets_add(compositor, &sheet, 1) == 0 &&
                mon_sheet_load(compositor, 0, pixels, CELL_WIDTH, SHEET_HEIGHT, 0) == MON_OK,
            "cannot load the cells");
    mon_view_of(compositor)->keep_pixels = true; // no count includes clearing the screen
    mon_view_of(compositor)->atmosphere = (mon_atmosphere){.enabled = drawing == FOGGED,
                                                           .fog_color = {180, 200, 220, 255},
                                                           .fog_end = 1,
                                                           .far_scale = 1};
    mon_layer *layer = mon_layer_add(compositor, "ground", 0.5F);
    for (int i = 0; i < MONSTERS; i++)
        mon_add_monster(layer, 0, i % CELLS, 0, (float)(i * 97 % (WIDTH - CELL_WIDTH)),
                        (float)(i * 61 % (HEIGHT - CELL_HEIGHT)));
    return compositor;
}

int main(void)
{
    static mon_color art[CELL_WIDTH * SHEET_HEIGHT];
    static mon_premul screens[2][WIDTH * HEIGHT];
    require(fread(art, sizeof art, 1, stdin) == 1, "standard input is not eight cells");
    for (int drawing = 0; drawing < DRAWINGS; drawing++) {
        mon_compositor *compositor = set_up(art, drawing);
        mon_draw_list list;
        require(mon_plan(compositor, WIDTH, HEIGHT, &list) == MON_OK && list.count == MONSTERS,
                "planning failed");
        for (int neon = 0; neon < 2; neon++) {
            require(mon_use_kernel(compositor, neon ? MON_KERNEL_NEON : MON_KERNEL_SCALAR),
                    "this build has no NEON kernel");
            // The count runs from here until main() is reached again.
            mon_draw_band(&list, (mon_surface){screens[neon], WIDTH, HEIGHT, 0}, 0, HEIGHT);
        }
        require(memcmp(screens[0], screens[1], sizeof screens[0]) == 0, "the kernels disagree");
        mon_compositor_free(compositor);
    }
    printf("%d\n", MONSTERS);
    return 0;
}
