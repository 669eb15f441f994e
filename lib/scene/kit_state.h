// What a scene holds of kits and placements. Only placements are saved. Each layer's `scenery`, the
// sprites that show them, is rebuilt from them.
#ifndef MON_SCENE_KIT_STATE_H
#define MON_SCENE_KIT_STATE_H

#include "monster_assets/kit.h"
#include "scene/name_index.h"
#include "scene/node.h"

typedef struct mon_stored_piece {
    mon_kit_piece piece; // first, so that the game's pointer is also one to this
    const mon_texture *texture;
    size_t index;
    struct mon_stored_piece *next_in_kit;
} mon_stored_piece;

typedef struct {
    const char *name, *category;
    mon_stored_piece *first, *last;
} mon_stored_kit;

typedef struct {
    mon_kit_placement placement;
    bool removed;
    // The rest is worked out from the placement.
    const mon_stored_piece *stored;
    enum { MON_KIT_LOOSE, MON_KIT_WAITING, MON_KIT_SETTLED } progress;
    int waiter; // the placement that is to be settled next, or -1
    int root;   // the unattached placement that its chain starts from
} mon_kit_entry;

typedef struct {
    mon_array stored_kits;   // of mon_stored_kit
    mon_array stored_pieces; // of mon_stored_piece *
    mon_array entries;       // of mon_kit_entry, by handle
    mon_name_index kit_names, piece_ids, placement_ids;
} mon_kits;

// "kits" and "template" of the file's top. Reading needs the layers to be there.
bool mon_kits_read(const mon_node *top);
bool mon_kits_write(const mon_node *top);
bool mon_template_read(const mon_node *top);
bool mon_template_write(const mon_node *top);
void mon_kits_free(mon_scene *scene);

// Replaces written JSON with what a file of it would give. An editor's pieces and placements go
// through this, so they are checked and copied as a file's are, and can always be saved.
bool mon_kit_reparse(mon_node *object);
bool mon_kit_placement_copy(const mon_node *place, const mon_kit_placement *from,
                            mon_kit_placement *to);

// NULL if there is no such placement.
mon_kit_entry *mon_kit_entry_at(const mon_scene *scene, int handle);
// NULL if there is no such point.
const mon_kit_point *mon_kit_point_of(const mon_kit_entry *entry, const char *id);

// Checks the placements from `first` on, works out where they are and adds them to the scenery,
// which is rebuilt if `first` is 0. Going back to an earlier layout allocates nothing, so an undo
// cannot fail.
bool mon_kit_lay_out(mon_scene *scene, int first, mon_scene_error *error);
// Puts placements back on a layer that was removed and has been added again. Returns false if
// memory runs out.
bool mon_kit_restore_scenery(mon_scene *scene, const char *layer_name);

typedef struct {
    float x, y;
} mon_kit_stretch;

// A placement's scale along its piece's width and height: negative where it is flipped.
mon_kit_stretch mon_kit_stretch_of(const mon_kit_placement *placement);

typedef struct {
    double x, y, facing_deg;
} mon_kit_offset;

// From a placement's anchor to one of its points, in the layer.
mon_kit_offset mon_kit_offset_of(const mon_kit_entry *entry, const mon_kit_point *point);
bool mon_kit_face_each_other(mon_kit_offset a, mon_kit_offset b);

#endif
