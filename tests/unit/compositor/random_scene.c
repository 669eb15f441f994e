#include "random_scene.h"

enum { ART_SIDE = 80, TEXTURES = 3, ELEMENTS = 30 };

static const mon_sheet_desc sheets[] = {
    {.layout = MON_SHEET_GRID,
     .frame_width = 19,
     .frame_height = 13,
     .pivot_x = 9,
     .pivot_y = 11,
     .directions = 4,
     .frames = 3,
     .loop = true,
     .fps = 10},
};

int random_below(uint32_t *seed, int limit)
{
    *seed = *seed * 1664525 + 1013904223;
    return (int)((uint64_t)*seed * (uint64_t)limit >> 32);
}

static bool one_in(uint32_t *seed, int odds)
{
    return random_below(seed, odds) == 0;
}

// In quarters, so that many edges lie on pixel centres.
static float between(uint32_t *seed, int low, int high)
{
    return (float)low + (float)random_below(seed, 4 * (high - low) + 1) / 4;
}

mon_color random_color(uint32_t *seed)
{
    uint8_t bytes[4];
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)random_below(seed, 256);
    const uint8_t alphas[] = {0, 255, bytes[3]};
    return (mon_color){bytes[0], bytes[1], bytes[2], alphas[random_below(seed, 3)]};
}

// Stretches of opaque, of hard-edged and of soft pixels, so that there are blocks of every kind.
static void paint_art(uint32_t *seed, mon_color *art)
{
    int kind = 0;
    for (int i = 0; i < ART_SIDE * ART_SIDE; i++) {
        kind = i % 20 ? kind : random_below(seed, 3);
        art[i] = random_color(seed);
        if (kind == 0 || (kind == 1 && art[i].a))
            art[i].a = 255;
    }
}

static void hatch(void *user, const mon_draw *draw, mon_surface target, mon_sheet_rect clip)
{
    (void)user;
    for (int y = clip.y; y < clip.y + clip.height; y++)
        for (int x = clip.x; x < clip.x + clip.width; x++)
            if ((x + y) % 7 == 0)
                target.pixels[y * target.stride_px + x] = draw->shading.multiply;
}

static mon_element *add_any(uint32_t *seed, mon_layer *layer, mon_texture **textures, int type)
{
    mon_element *element = NULL;
    switch (type) {
    case MON_ELEMENT_MONSTER:
        element = mon_add_monster(layer, 0, random_below(seed, 4), 0, 0, 0);
        element->as.monster.seconds = between(seed, 0, 3);
        return element;
    case MON_ELEMENT_SPRITE:
        element = mon_add_sprite(layer, textures[random_below(seed, TEXTURES)], 0, 0);
        if (one_in(seed, 3))
            element->as.sprite.source = (mon_sheet_rect){1, 2, 4, 5};
        element->as.sprite.width = one_in(seed, 4) ? between(seed, 1, 60) : 0;
        return element;
    case MON_ELEMENT_RECT:
        element = mon_add_rect(layer, 0, 0, 1, 9.5F, random_color(seed));
        element->as.rect.width = between(seed, 1, 300);
        return element;
    case MON_ELEMENT_TEXT:
        return mon_add_text(layer, "Hit!\n-12", 0, 0, random_color(seed));
    default:
        element = mon_add_callback(layer, hatch, NULL, 0, 0);
        element->as.callback.width = element->as.callback.height = one_in(seed, 8) ? 0 : 12;
        return element;
    }
}

static void vary_element(uint32_t *seed, mon_element *element, int width, int height)
{
    element->x = between(seed, -20, width + 10);
    element->y = between(seed, -20, height + 20);
    element->z = between(seed, -10, 20);
    element->anchor_x = between(seed, 0, 1);
    element->anchor_y = between(seed, 0, 1);
    element->scale_x = one_in(seed, 4) ? between(seed, -3, 3) : 1;
    element->scale_y = one_in(seed, 5) ? between(seed, -3, 3) : 1;
    element->rotation_deg = one_in(seed, 5) ? 15 * (float)random_below(seed, 24) : 0;
    element->opacity = one_in(seed, 4) ? between(seed, 0, 1) : 1;
    element->tint = one_in(seed, 4) ? random_color(seed) : (mon_color){255, 255, 255, 255};
    element->blend = one_in(seed, 5) ? (mon_blend)random_below(seed, 5) : MON_BLEND_NORMAL;
    element->flat = one_in(seed, 5);
    element->fogless = one_in(seed, 5);
}

static void vary_layer(uint32_t *seed, mon_layer *layer)
{
    layer->opacity = one_in(seed, 2) ? 0.6F : 1;
    layer->blend = one_in(seed, 4) ? (mon_blend)random_below(seed, 5) : MON_BLEND_NORMAL;
    layer->floors.height = one_in(seed, 2) ? 10 : 0;
    layer->floors.scale = one_in(seed, 2) ? 1 : 1.1F;
    layer->floors.rise = between(seed, 0, 10);
    layer->sort_by = (mon_sort_by)random_below(seed, 2);
}

static void vary_view(uint32_t *seed, mon_view *view)
{
    view->camera_x = between(seed, -8, 8);
    view->camera_y = between(seed, -8, 8);
    view->camera_z = between(seed, -5, 15);
    view->background = random_color(seed);
    view->keep_pixels = one_in(seed, 4);
    view->linear_light = one_in(seed, 5);
    view->atmosphere.enabled = one_in(seed, 2);
    view->atmosphere.far_scale = one_in(seed, 2) ? 1 : 0.5F;
    if (one_in(seed, 4))
        view->global_color = (mon_global_color){random_color(seed), 0.5F, 0.1F, 0, 0.2F};
}

bool random_scene(mon_compositor *compositor, uint32_t seed, int width, int height)
{
    seed *= 2654435761U; // so that neighbouring seeds start far apart
    mon_color art[ART_SIDE * ART_SIDE];
    paint_art(&seed, art);
    if (mon_sheets_add(compositor, sheets, 1) != 0 ||
        mon_sheet_load(compositor, 0, art, 3 * 19, 4 * 13, 4 * ART_SIDE) != MON_OK ||
        mon_layers_add_preset(compositor, MON_PRESET_TOPDOWN) != MON_OK)
        return false;
    mon_texture *textures[TEXTURES];
    for (int i = 0; i < TEXTURES; i++) {
        textures[i] = mon_texture_new(compositor, art, 5 + 14 * i, 8 + 5 * i, 4 * ART_SIDE);
        if (!textures[i])
            return false;
    }
    vary_view(&seed, mon_view_of(compositor));
    for (size_t i = 0; mon_layer_at(compositor, i); i++) {
        mon_layer *layer = mon_layer_at(compositor, i);
        vary_layer(&seed, layer);
        for (int n = 0; n < ELEMENTS; n++)
            vary_element(&seed, add_any(&seed, layer, textures, n % 5), width, height);
    }
    return true;
}
