// Times the compositor beside pixman and SDL2 on one thread: 10,000 monsters of the sample catalog
// on 1920x1080. All draw the same cells at the same places in the same order, and take turns.
//
//     compositor_speed generated/sheets [rounds]
#include <SDL.h>
#include <math.h>
#include <pixman.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "image/png/png.h"
#include "monster_assets/compositor.h"
#include "monster_sprites.h"
#include "os/path.h"

enum { WIDTH = 1920, HEIGHT = 1080, MONSTERS = 10000, DEFAULT_ROUNDS = 30 };
enum { SDL_PLAIN, SDL_RLE, SDL_MODES };

typedef struct {
    mon_compositor *compositor;
    mon_layer *layer;
    mon_draw_list list;
    mon_surface screen;
    // The peers' own forms of the sheets and of the screen.
    pixman_image_t *pixman_sheets[MONSTER_ASSET_COUNT];
    pixman_image_t *pixman_screen;
    SDL_Surface *sdl_cells[SDL_MODES][MONSTER_ASSET_COUNT][MONSTER_DIR_COUNT * 8];
    SDL_Surface *sdl_screen;
} bench;

static void require(bool condition, const char *what)
{
    if (!condition) {
        (void)fprintf(stderr, "compositor_speed: %s\n", what);
        exit(2);
    }
}

// Every visible pixel becomes translucent, so that nothing can be copied without blending.
static void soften(mon_image *sheet)
{
    for (size_t i = 0; i < (size_t)sheet->width * (size_t)sheet->height; i++)
        sheet->pixels[i].a = sheet->pixels[i].a ? (uint8_t)(128 + i % 127) : 0;
}

// SDL's RLE blitter skips to a rectangle by reading the rows before it, so it gets a surface a
// cell.
static void give_to_sdl(bench *b, int asset, const mon_image *sheet)
{
    size_t cells = (size_t)(sheet->height / MONSTER_CELL_HEIGHT);
    require(cells <= MON_COUNT_OF(b->sdl_cells[0][0]), "a clip has too many frames");
    for (size_t i = 0; i < cells * SDL_MODES; i++) {
        SDL_Surface *view = SDL_CreateRGBSurfaceWithFormatFrom(
            mon_image_at(sheet, 0, (int)(i / SDL_MODES) * MONSTER_CELL_HEIGHT), MONSTER_CELL_WIDTH,
            MONSTER_CELL_HEIGHT, 32, sheet->width * 4, SDL_PIXELFORMAT_RGBA32);
        SDL_Surface *cell = SDL_ConvertSurfaceFormat(view, SDL_PIXELFORMAT_ARGB8888, 0);
        require(cell, SDL_GetError());
        SDL_SetSurfaceBlendMode(cell, SDL_BLENDMODE_BLEND);
        SDL_SetSurfaceRLE(cell, i % SDL_MODES == SDL_RLE);
        b->sdl_cells[i % SDL_MODES][asset][i / SDL_MODES] = cell;
        SDL_FreeSurface(view);
    }
}

static void give_to_pixman(bench *b, int asset, const mon_image *sheet)
{
    b->pixman_sheets[asset] =
        pixman_image_create_bits(PIXMAN_a8b8g8r8, sheet->width, sheet->height, NULL, 0);
    mon_premul *pixels = (mon_premul *)pixman_image_get_data(b->pixman_sheets[asset]);
    for (size_t i = 0; i < (size_t)sheet->width * (size_t)sheet->height; i++) {
        mon_rgba p = sheet->pixels[i];
        pixels[i] = mon_premultiply((mon_color){p.r, p.g, p.b, p.a});
    }
}

static void set_up(bench *b, const char *folder, bool soft)
{
    b->compositor = mon_compositor_new(NULL);
    b->layer = mon_layer_add(b->compositor, "ground", 0.5F);
    require(b->layer && mon_sheets_add(b->compositor, MONSTER_SHEETS, MONSTER_ASSET_COUNT) == 0,
            "out of memory");
    mon_view_of(b->compositor)->keep_pixels = true; // nobody's time includes clearing the screen
    b->screen =
        (mon_surface){mon_alloc((size_t)WIDTH * HEIGHT, sizeof(mon_premul)), WIDTH, HEIGHT, 0};
    b->pixman_screen = pixman_image_create_bits(PIXMAN_a8b8g8r8, WIDTH, HEIGHT, NULL, 0);
    b->sdl_screen = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    mon_arena arena = {0};
    for (int asset = 0; asset < MONSTER_ASSET_COUNT; asset++) {
        mon_image sheet;
        mon_error error;
        require(
            mon_png_load(mon_path_join(&arena, folder, MONSTER_SHEETS[asset].file), &sheet, &error),
            "cannot read a sheet");
        if (soft)
            soften(&sheet);
        require(mon_sheet_load(b->compositor, asset, sheet.pixels, sheet.width, sheet.height, 0) ==
                    MON_OK,
                "a sheet does not fit the header");
        give_to_pixman(b, asset, &sheet);
        give_to_sdl(b, asset, &sheet);
        mon_image_free(&sheet);
    }
    mon_arena_free(&arena);
}

static float random_share(uint32_t *state)
{
    *state = *state * 1664525 + 1013904223;
    return (float)(*state >> 8) / (1 << 24);
}

static void populate(bench *b, int count)
{
    uint32_t state = 1;
    mon_layer_clear(b->layer);
    for (int i = 0; i < count; i++) {
        int asset = (int)(random_share(&state) * MONSTER_ASSET_COUNT);
        int direction = (int)(random_share(&state) * MONSTER_DIR_COUNT);
        double seconds =
            random_share(&state) * (double)MONSTER_SHEETS[asset].frames / MONSTER_SHEETS[asset].fps;
        float x = random_share(&state) * WIDTH;
        mon_add_monster(b->layer, asset, direction, seconds, x, random_share(&state) * HEIGHT)
            ->tag = (uintptr_t)asset;
    }
}

static void plan(bench *b)
{
    require(mon_plan(b->compositor, WIDTH, HEIGHT, &b->list) == MON_OK, "planning failed");
}

static void draw(bench *b)
{
    mon_draw_band(&b->list, b->screen, 0, HEIGHT);
}

static int pixel_of(float edge)
{
    return (int)ceil(edge - 0.5);
}

static void draw_with_pixman(bench *b)
{
    for (const mon_draw *d = b->list.draws; d < b->list.draws + b->list.count; d++)
        pixman_image_composite32(PIXMAN_OP_OVER, b->pixman_sheets[d->tag], NULL, b->pixman_screen,
                                 d->source.x, d->source.y, 0, 0, pixel_of(d->transform.x0),
                                 pixel_of(d->transform.y0), d->source.width, d->source.height);
}

static void draw_with_sdl(bench *b, int mode)
{
    for (const mon_draw *d = b->list.draws; d < b->list.draws + b->list.count; d++)
        SDL_BlitSurface(b->sdl_cells[mode][d->tag][d->source.y / MONSTER_CELL_HEIGHT], NULL,
                        b->sdl_screen,
                        &(SDL_Rect){pixel_of(d->transform.x0), pixel_of(d->transform.y0), 0, 0});
}

enum {
    PIXMAN,
    SDL_BLIT,
    SDL_BLIT_RLE,
    SCALAR,
    SSE2,
    AVX2,
    NEON,
    FOGGED,
    PLAN,
    PLAN_TENFOLD,
    DRAW_TENFOLD,
    ROWS
};

static const char *const row_names[ROWS] = {"pixman",
                                            "SDL2",
                                            "SDL2 with RLE",
                                            "scalar kernel",
                                            "SSE2 kernel",
                                            "AVX2 kernel",
                                            "NEON kernel",
                                            "best kernel, fogged",
                                            "culling and sorting",
                                            "culling and sorting, 10x",
                                            "best kernel, 10x"};

// In milliseconds; infinite if this processor lacks the kernel.
static double time_row(bench *b, int row)
{
    for (int kernel = MON_KERNEL_SCALAR; kernel <= MON_KERNEL_NEON; kernel++)
        mon_use_kernel(b->compositor, (mon_kernel)kernel);
    if (row >= SCALAR && row <= NEON && !mon_use_kernel(b->compositor, (mon_kernel)(row - SCALAR)))
        return INFINITY;
    mon_view_of(b->compositor)->atmosphere = (mon_atmosphere){
        .enabled = row == FOGGED, .fog_color = {180, 200, 220, 255}, .fog_end = 1, .far_scale = 1};
    populate(b, row >= PLAN_TENFOLD ? 10 * MONSTERS : MONSTERS);
    plan(b);
    Uint64 start = SDL_GetPerformanceCounter();
    if (row == PIXMAN)
        draw_with_pixman(b);
    else if (row == SDL_BLIT || row == SDL_BLIT_RLE)
        draw_with_sdl(b, row - SDL_BLIT);
    else if (row == PLAN || row == PLAN_TENFOLD)
        plan(b);
    else
        draw(b);
    return 1000.0 * (double)(SDL_GetPerformanceCounter() - start) /
           (double)SDL_GetPerformanceFrequency();
}

static void measure(bench *b, long rounds, double best[ROWS])
{
    time_row(b, PIXMAN);
    draw(b);
    require(memcmp(b->screen.pixels, pixman_image_get_data(b->pixman_screen),
                   sizeof(mon_premul) * WIDTH * HEIGHT) == 0,
            "the pixels are not pixman's");
    // Twice in a row, as frames are drawn, so that each finds its own data in the caches.
    for (long turn = 0; turn < 2 * rounds * ROWS; turn++) {
        int row = (int)(turn / 2 % ROWS);
        double ms = time_row(b, row);
        best[row] = turn == 2L * row ? ms : fmin(best[row], ms);
    }
}

static void print_ratio(const char *name, double hard, double soft)
{
    printf("| %s | %.2f | %.2f |\n", name, hard, soft);
}

int main(int argc, char **argv)
{
    require(argc >= 2, "usage: compositor_speed SHEETS_FOLDER [ROUNDS]");
    long rounds = argc > 2 ? strtol(argv[2], NULL, 10) : DEFAULT_ROUNDS;
    require(rounds > 0, "ROUNDS is a number from 1");
    static bench benches[2];
    double ms[2][ROWS] = {0};
    double ours[2];
    for (int soft = 0; soft < 2; soft++) {
        set_up(&benches[soft], argv[1], soft);
        measure(&benches[soft], rounds, ms[soft]);
        ours[soft] =
            fmin(fmin(ms[soft][SCALAR], ms[soft][NEON]), fmin(ms[soft][SSE2], ms[soft][AVX2]));
    }
    const double *h = ms[0];
    const double *s = ms[1];
    printf("| Milliseconds, least of %ld | Hard alpha | Soft alpha |\n| --- | ---: | ---: |\n",
           2 * rounds);
    for (int row = 0; row < ROWS; row++)
        if (isfinite(h[row]))
            print_ratio(row_names[row], h[row], s[row]);
    printf("\n| Ratio | Hard alpha | Soft alpha |\n| --- | ---: | ---: |\n");
    print_ratio("pixman to ours", h[PIXMAN] / ours[0], s[PIXMAN] / ours[1]);
    print_ratio("SDL2's best to ours", fmin(h[SDL_BLIT], h[SDL_BLIT_RLE]) / ours[0],
                fmin(s[SDL_BLIT], s[SDL_BLIT_RLE]) / ours[1]);
    print_ratio("culling and sorting to drawing", h[PLAN] / ours[0], s[PLAN] / ours[1]);
    print_ratio("10x the sprites to 1x", (h[PLAN_TENFOLD] + h[DRAW_TENFOLD]) / (h[PLAN] + ours[0]),
                (s[PLAN_TENFOLD] + s[DRAW_TENFOLD]) / (s[PLAN] + ours[1]));
    return 0;
}
