#include "compositor/state.h"

// `given` has its type, its place and its own part set.
static mon_element *add(mon_layer *layer, mon_element given)
{
    mon_layer_state *state = (mon_layer_state *)layer;
    if (!state)
        return NULL;
    mon_element *element =
        mon_array_push(&state->owner->allocator, &state->elements, sizeof *element);
    if (!element) {
        state->owner->lost_element = true;
        element = &state->spare;
    }
    given.scale_x = given.scale_y = given.opacity = 1;
    given.tint = (mon_color){255, 255, 255, 255};
    given.visible = true;
    *element = given;
    return element;
}

mon_element *mon_add_monster(mon_layer *layer, int asset, int direction, double seconds, float x,
                             float y)
{
    return add(
        layer,
        (mon_element){.type = MON_ELEMENT_MONSTER,
                      .x = x,
                      .y = y,
                      .as.monster = {.asset = asset, .direction = direction, .seconds = seconds}});
}

mon_element *mon_add_sprite(mon_layer *layer, const mon_texture *texture, float x, float y)
{
    mon_surface pixels = mon_texture_pixels(texture);
    return add(layer, (mon_element){.type = MON_ELEMENT_SPRITE,
                                    .x = x,
                                    .y = y,
                                    .as.sprite = {.texture = texture,
                                                  .source = {0, 0, pixels.width, pixels.height}}});
}

mon_element *mon_add_rect(mon_layer *layer, float x, float y, float width, float height,
                          mon_color color)
{
    return add(
        layer,
        (mon_element){.type = MON_ELEMENT_RECT, .x = x, .y = y, .as.rect = {width, height, color}});
}

mon_element *mon_add_text(mon_layer *layer, const char *text, float x, float y, mon_color color)
{
    return add(layer,
               (mon_element){.type = MON_ELEMENT_TEXT, .x = x, .y = y, .as.text = {text, color}});
}

mon_element *mon_add_callback(mon_layer *layer, mon_callback *draw, void *user, float x, float y)
{
    return add(layer, (mon_element){.type = MON_ELEMENT_CALLBACK,
                                    .x = x,
                                    .y = y,
                                    .as.callback = {draw, user, 0, 0}});
}

mon_element *mon_element_at(mon_layer *layer, size_t index)
{
    const mon_layer_state *state = (const mon_layer_state *)layer;
    return state && index < state->elements.count ? (mon_element *)state->elements.items + index
                                                  : NULL;
}

void mon_layer_clear(mon_layer *layer)
{
    if (layer)
        ((mon_layer_state *)layer)->elements.count = 0;
}
