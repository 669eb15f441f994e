#include <stdlib.h>

#include "compositor/font.h"
#include "compositor/state.h"
#include "compositor/texture.h"

static void *resize_with_libc(void *user, void *block, size_t size)
{
    (void)user;
    if (size)
        return realloc(block, size);
    free(block);
    return NULL;
}

static mon_texture *make_font(const mon_allocator *allocator)
{
    enum { HEIGHT = MON_GLYPH_COUNT * MON_FONT_HEIGHT };
    mon_color ink[HEIGHT][MON_FONT_WIDTH];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < MON_FONT_WIDTH; x++)
            ink[y][x] = (mon_color){255, 255, 255,
                                    mon_font_pixel((char)(MON_FIRST_GLYPH + y / MON_FONT_HEIGHT), x,
                                                   y % MON_FONT_HEIGHT)
                                        ? 255
                                        : 0};
    return mon_texture_make(allocator, ink, sizeof ink[0],
                            (mon_texture_shape){MON_FONT_WIDTH, HEIGHT,
                                                .cell_width = MON_FONT_WIDTH,
                                                .cell_height = MON_FONT_HEIGHT});
}

mon_view mon_view_defaults(void)
{
    return (mon_view){
        .focal_depth = 0.5F,
        .parallax_strength = 1,
        .atmosphere = {.fog_color = {180, 200, 220, 255},
                       .fog_start = 0.3F,
                       .fog_end = 1,
                       .scale_end = 1,
                       .far_scale = 0.5F},
    };
}

mon_compositor *mon_compositor_new(const mon_allocator *allocator)
{
    mon_allocator chosen =
        allocator && allocator->resize ? *allocator : (mon_allocator){resize_with_libc, NULL};
    mon_compositor *compositor = mon_storage_new(&chosen, 1, sizeof *compositor);
    if (!compositor)
        return NULL;
    compositor->allocator = chosen;
    compositor->view = mon_view_defaults();
    compositor->raster = mon_raster_new(&chosen);
    compositor->font = make_font(&chosen);
    if (compositor->raster && compositor->font)
        return compositor;
    mon_compositor_free(compositor);
    return NULL;
}

void mon_compositor_free(mon_compositor *compositor)
{
    if (!compositor)
        return;
    mon_allocator allocator = compositor->allocator;
    while (compositor->layers.count)
        mon_layer_remove(compositor, ((mon_layer_state *)mon_layer_at(compositor, 0))->name);
    for (size_t i = 0; i < compositor->sheets.count; i++) {
        mon_art_free(&allocator, ((mon_loaded_sheet *)compositor->sheets.items)[i].art);
        mon_storage_free(&allocator, ((mon_loaded_sheet *)compositor->sheets.items)[i].reloaded);
    }
    for (size_t i = 0; i < compositor->pages.count; i++)
        mon_art_free(&allocator, ((mon_art **)compositor->pages.items)[i]);
    for (size_t i = 0; i < compositor->trims.count; i++)
        mon_storage_free(&allocator, ((mon_trim **)compositor->trims.items)[i]);
    for (size_t i = 0; i < compositor->textures.count; i++)
        mon_texture_destroy(&allocator, ((mon_texture **)compositor->textures.items)[i]);
    mon_texture_destroy(&allocator, compositor->font);
    mon_raster_free(&allocator, compositor->raster);
    void *arrays[] = {compositor->sheets.items,     compositor->textures.items,
                      compositor->layers.items,     compositor->layer_order.items,
                      compositor->unsorted.items,   compositor->keys.items,
                      compositor->spare_keys.items, compositor->draws.items,
                      compositor->pages.items,      compositor->trims.items};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        mon_storage_free(&allocator, arrays[i]);
    mon_storage_free(&allocator, compositor);
}

mon_view *mon_view_of(mon_compositor *compositor)
{
    return compositor ? &compositor->view : NULL;
}

bool mon_use_kernel(mon_compositor *compositor, mon_kernel kernel)
{
    return compositor && mon_raster_use_kernel(compositor->raster, kernel);
}

mon_status mon_compose(mon_compositor *compositor, mon_surface target)
{
    mon_draw_list list;
    mon_status status = mon_plan(compositor, target.width, target.height, &list);
    return status == MON_OK ? mon_draw_band(&list, target, 0, target.height) : status;
}

const char *mon_status_text(mon_status status)
{
    switch (status) {
    case MON_OK:
        return "no error";
    case MON_OUT_OF_MEMORY:
        return "out of memory";
    case MON_BAD_ARGUMENT:
        return "a null pointer or a wrong size";
    case MON_NOT_FOUND:
        return "no such asset or layer";
    case MON_NAME_TAKEN:
        return "a layer has that name already";
    case MON_NEEDS_EXTRAS:
        return "the sheets need their extras: call mon_sheets_add_extras()";
    }
    return "unknown status";
}
