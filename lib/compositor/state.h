// What a compositor holds.
#ifndef MON_COMPOSITOR_STATE_H
#define MON_COMPOSITOR_STATE_H

#include "compositor/art.h"
#include "compositor/raster.h"

// An asset's frames in an atlas, by the cells of its sheet.
typedef struct {
    const mon_frame_desc *frames; // NULL if it is in none
    const mon_trim *trims;
    size_t first_page; // of the atlas, among the compositor's
} mon_atlas_run;

typedef struct {
    const mon_sheet_desc *desc;
    mon_art *art;            // NULL until a pass is loaded
    mon_sheet_extras extras; // zeroed if it has none
    double length_ms;        // of its durations, if it has any
    int columns;             // cells in a row of its sheet; 0 while a wrapped one awaits its extras
    bool needs_extras;       // and has not had them yet
    mon_atlas_run in_atlas;
    void *reloaded; // owned: what `desc` and the durations point into, since mon_sheet_reload()
} mon_loaded_sheet;

typedef struct {
    mon_layer layer; // first, so that the game's pointer is also one to this
    mon_compositor *owner;
    mon_array scenery; // of mon_element: a scene's kit pieces, which come before the elements
    mon_array elements;
    mon_element spare; // handed out when memory runs out
    char name[];
} mon_layer_state;

typedef enum { MON_SHADOW, MON_FLAT, MON_UPRIGHT, MON_STANCE_BITS = 2 } mon_stance;

// A draw's place in its layer: by `group`, which is its floor and its mon_stance, then by
// `place`.
typedef struct {
    uint64_t place;
    uint32_t group;
    uint32_t index;
} mon_sort_key;

struct mon_compositor {
    mon_allocator allocator;
    mon_view view;
    mon_array sheets;   // of mon_loaded_sheet
    mon_array pages;    // of mon_art *
    mon_array trims;    // of mon_trim *: an array for each atlas
    mon_array textures; // of mon_texture *: those that the game made
    mon_array layers;   // of mon_layer_state *, as added
    mon_texture *font;  // a column of glyphs, from ' ' on
    mon_raster *raster;
    size_t sheets_needing_extras;
    bool has_shadows;  // any has been loaded
    bool lost_element; // to a failed allocation, since the last plan
    // Set by lib/scene while a scene exists. `restore_scenery` gives a new layer the kit placements
    // that name it, and returns false if memory runs out.
    struct mon_scene *scene;
    bool (*restore_scenery)(struct mon_scene *scene, const char *layer_name);
    // The planner's arrays, kept between frames to reuse their memory.
    mon_array layer_order;      // of mon_layer_state *
    mon_array unsorted;         // of mon_draw: one layer's
    mon_array keys, spare_keys; // of mon_sort_key
    mon_array draws;            // of mon_draw: the list
};

mon_view mon_view_defaults(void);
// With no name.
mon_layer mon_layer_defaults(float depth);
bool mon_layer_is_drawn(const mon_layer *layer);

// The last glyph stands for every byte that is not printable ASCII.
enum { MON_FIRST_GLYPH = ' ', MON_GLYPH_COUNT = 96, MON_LINE_HEIGHT = 9 };

#endif
