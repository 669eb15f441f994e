#include "platform.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include "monster_sprites.h"

static mon_premul pixels[SCREEN_HEIGHT][SCREEN_WIDTH];
static SDL_Renderer *renderer;
static SDL_Texture *texture;
static const char *shots_folder;
static char **shot_time; // in argv, before the next to take
static platform_input input;

void platform_report_failure(const char *what)
{
    fprintf(stderr, "%s failed. %s\n", what, SDL_GetError());
}

platform_image platform_load_png(const char *folder, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    png_image image = {.version = PNG_IMAGE_VERSION};
    require(png_image_begin_read_from_file(&image, path), path);
    image.format = PNG_FORMAT_RGBA;
    void *rgba = calloc(image.height, (size_t)image.width * 4);
    require(rgba && png_image_finish_read(&image, NULL, rgba, 0, NULL), path);
    return (platform_image){rgba, (int)image.width, (int)image.height};
}

void platform_load_sheets(mon_compositor *compositor)
{
    for (int asset = 0; asset < MONSTER_ASSET_COUNT; asset++) {
        for (int pass = MON_PASS_COLOR; pass <= MON_PASS_MASK; pass++) {
            const char *name = MonsterPassFile((MonsterAssetId)asset, pass);
            if (!name)
                continue;
            platform_image sheet = platform_load_png(SHEETS, name);
            require(mon_sheet_load_pass(compositor, asset, pass, sheet.rgba, sheet.width,
                                        sheet.height, 0) == MON_OK,
                    name);
            free(sheet.rgba);
        }
    }
}

mon_compositor *platform_open(int argc, char **argv)
{
    shots_folder = argc > 1 ? argv[1] : NULL;
    shot_time = argv + 1;
    if (shots_folder)
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    SDL_Window *window = NULL;
    int zoom = shots_folder ? 1 : 3;
    require(SDL_Init(SDL_INIT_VIDEO) == 0 &&
                SDL_CreateWindowAndRenderer(SCREEN_WIDTH * zoom, SCREEN_HEIGHT * zoom,
                                            SDL_WINDOW_RESIZABLE, &window, &renderer) == 0,
            "Opening a window");
    SDL_SetWindowTitle(window, "monster-assets");
    SDL_RenderSetLogicalSize(renderer, SCREEN_WIDTH, SCREEN_HEIGHT);
    texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                                SCREEN_WIDTH, SCREEN_HEIGHT);

    mon_compositor *compositor = mon_compositor_new(NULL);
    require(texture && mon_sheets_add(compositor, MONSTER_SHEETS, MONSTER_ASSET_COUNT) == 0,
            "Starting");
#ifdef MONSTER_SHEET_EXTRAS
    require(mon_sheets_add_extras(compositor, 0, MONSTER_SHEET_EXTRAS, MONSTER_ASSET_COUNT) ==
                MON_OK,
            "Starting");
#endif
    return compositor;
}

static bool next_shot(double *seconds)
{
    char *rest = *++shot_time;
    if (!rest)
        return false;
    *seconds = strtod(rest, &rest);
    input.clicked = *rest == '@';
    if (input.clicked) {
        input.x = (int)strtol(rest + 1, &rest, 10);
        input.y = (int)strtol(rest + (*rest == ','), NULL, 10);
    }
    return true;
}

bool platform_next_frame(double *seconds)
{
    input = (platform_input){0};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_KEYDOWN)
            input.key = event.key.keysym.sym;
        if (event.type == SDL_MOUSEBUTTONDOWN)
            input = (platform_input){true, event.button.x, event.button.y, input.key};
        if (event.type == SDL_QUIT || input.key == SDLK_ESCAPE)
            return false;
    }
    *seconds = SDL_GetTicks() / 1000.0;
    return !shots_folder || next_shot(seconds);
}

platform_input platform_last_input(void)
{
    return input;
}

// From the window, so that a shot shows what a player would see.
static void save_shot(void)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.png", shots_folder, *shot_time);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = SCREEN_WIDTH,
                       .height = SCREEN_HEIGHT,
                       .format = PNG_FORMAT_RGBA};
    require(SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels,
                                 sizeof pixels[0]) == 0 &&
                png_image_write_to_file(&image, path, 0, pixels, 0, NULL),
            path);
}

void platform_show(mon_compositor *compositor)
{
    mon_status status =
        mon_compose(compositor, (mon_surface){pixels[0], SCREEN_WIDTH, SCREEN_HEIGHT, 0});
    require(status == MON_OK, mon_status_text(status));
    SDL_UpdateTexture(texture, NULL, pixels, sizeof pixels[0]);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL, NULL);
    if (shots_folder)
        save_shot();
    SDL_RenderPresent(renderer);
}

void platform_close(mon_compositor *compositor)
{
    mon_compositor_free(compositor);
    SDL_Quit();
}
