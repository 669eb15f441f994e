#include <math.h>
#include <string.h>

#include "compositor/state.h"

mon_layer *mon_layer_at(mon_compositor *compositor, size_t index)
{
    return compositor && index < compositor->layers.count
               ? &((mon_layer_state **)compositor->layers.items)[index]->layer
               : NULL;
}

// Past the last if there is none.
static size_t index_of(mon_compositor *compositor, const char *name)
{
    size_t index = 0;
    while (mon_layer_at(compositor, index) &&
           !(name && strcmp(((mon_layer_state *)mon_layer_at(compositor, index))->name, name) == 0))
        index++;
    return index;
}

mon_layer *mon_layer_find(mon_compositor *compositor, const char *name)
{
    return mon_layer_at(compositor, index_of(compositor, name));
}

mon_layer mon_layer_defaults(float depth)
{
    return (mon_layer){
        .depth = depth,
        .parallax = NAN,
        .opacity = 1,
        .visible = true,
        .sorted = true,
        .floors = {.scale = 1.1F, .fade_end = 1, .fog = 0.35F},
    };
}

mon_layer *mon_layer_add(mon_compositor *compositor, const char *name, float depth)
{
    if (!compositor || !name || mon_layer_find(compositor, name))
        return NULL;
    size_t name_size = strlen(name) + 1;
    mon_layer_state *state = mon_storage_new(&compositor->allocator, 1, sizeof *state + name_size);
    mon_layer_state **slot = state ? mon_array_push(&compositor->allocator, &compositor->layers,
                                                    sizeof(mon_layer_state *))
                                   : NULL;
    if (!slot) {
        mon_storage_free(&compositor->allocator, state);
        return NULL;
    }
    *slot = state;
    state->owner = compositor;
    state->layer = mon_layer_defaults(depth);
    state->layer.name = memcpy(state->name, name, name_size);
    if (compositor->scene && !compositor->restore_scenery(compositor->scene, state->name)) {
        mon_layer_remove(compositor, state->name);
        return NULL;
    }
    return &state->layer;
}

mon_status mon_layer_remove(mon_compositor *compositor, const char *name)
{
    size_t index = index_of(compositor, name);
    mon_layer_state *state = (mon_layer_state *)mon_layer_at(compositor, index);
    if (!state)
        return MON_NOT_FOUND;
    mon_layer_state **layers = compositor->layers.items;
    memmove(&layers[index], &layers[index + 1],
            (--compositor->layers.count - index) * sizeof(mon_layer_state *));
    mon_storage_free(&compositor->allocator, state->scenery.items);
    mon_storage_free(&compositor->allocator, state->elements.items);
    mon_storage_free(&compositor->allocator, state);
    return MON_OK;
}

// Only the layer that creatures walk in is sorted; the others are painted as they are added.
static const struct {
    const char *name;
    mon_preset preset;
    float depth, parallax;
    bool sorted;
} presets[] = {
    {"sky", MON_PRESET_SIDESCROLLER, 1, 0.05F, false},
    {"clouds", MON_PRESET_SIDESCROLLER, 0.9F, 0.1F, false},
    {"mountains", MON_PRESET_SIDESCROLLER, 0.7F, 0.3F, false},
    {"trees_far", MON_PRESET_SIDESCROLLER, 0.5F, 0.5F, false},
    {"trees_near", MON_PRESET_SIDESCROLLER, 0.3F, 0.7F, false},
    {"ground", MON_PRESET_SIDESCROLLER, 0, 1, true},
    {"floor", MON_PRESET_TOPDOWN, 1, 1, false},
    {"objects", MON_PRESET_TOPDOWN, 0.5F, 1, true},
    {"overlay", MON_PRESET_TOPDOWN, 0, 1, false},
};

mon_status mon_layers_add_preset(mon_compositor *compositor, mon_preset preset)
{
    if (!compositor || (preset != MON_PRESET_SIDESCROLLER && preset != MON_PRESET_TOPDOWN))
        return MON_BAD_ARGUMENT;
    size_t before = compositor->layers.count;
    for (size_t i = 0; i < sizeof presets / sizeof *presets; i++) {
        if (presets[i].preset != preset)
            continue;
        mon_layer *layer = mon_layer_add(compositor, presets[i].name, presets[i].depth);
        if (!layer) {
            while (compositor->layers.count > before)
                mon_layer_remove(compositor, mon_layer_at(compositor, before)->name);
            return mon_layer_find(compositor, presets[i].name) ? MON_NAME_TAKEN : MON_OUT_OF_MEMORY;
        }
        layer->parallax = presets[i].parallax;
        layer->sorted = presets[i].sorted;
    }
    return MON_OK;
}
