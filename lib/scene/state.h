// What a scene holds beside its compositor.
#ifndef MON_SCENE_STATE_H
#define MON_SCENE_STATE_H

#include "compositor/storage.h"
#include "monster_assets/scene.h"
#include "scene/kit_state.h"

typedef struct {
    const char *name;
    mon_texture *texture;
} mon_scene_picture;

struct mon_scene {
    mon_compositor *compositor;
    const mon_allocator *allocator; // the compositor's
    mon_scene_host host;
    // A dry run only checks a file for errors. Its textures have no pixels, and may have no size.
    bool is_dry_run;
    bool lacks_a_size;
    mon_scene_settings settings;
    mon_kits kits;
    mon_array listed_layers; // of mon_layer *, as the file lists them; only ever compared
    mon_array pictures;      // of mon_scene_picture
    mon_name_index picture_names;
    size_t picture_pixels; // in all
    mon_name_index asset_ids;
    size_t indexed_assets; // a game may add sheets at any time
    mon_array kept;        // of void *: blocks that last as long as the scene
    mon_name_index texts;  // to their places in `kept`
    mon_array effects;     // of pointers; see effects.h
    // For effects and maps, kept from frame to frame for their memory.
    mon_array planned_layers; // of mon_planned_layer
    mon_array layer_pictures; // of mon_premul
    mon_array buffers;        // of mon_premul
    mon_array working;        // of bytes
};

// Zeroed, and freed with the scene; or NULL.
void *mon_scene_keep(mon_scene *scene, size_t count, size_t size);
// Equal texts share one copy, so a game that sets its effects in every frame does not grow.
const char *mon_scene_keep_text(mon_scene *scene, const char *text);

// NULL if the texture did not come from mon_scene_image().
const char *mon_scene_image_name(const mon_scene *scene, const mon_texture *texture);

// Gives the host the error that has just been filled, as a note. Reading then goes on.
void mon_scene_make_note(const mon_node *node);

// The layer's place in the file's "layers", which with a preset is not its place in the compositor;
// or -1.
int mon_scene_listing_of(const mon_scene *scene, const mon_layer *layer);

#endif
