// Functions for a level editor. A kit is a set of pieces, such as walls and corridors, that join at
// snap points. A placement is one copy of a piece in a scene. For C99, C++11 and later.
//
// Placements are drawn by mon_plan() and saved by mon_scene_save(). A call that fails changes no
// piece and no placement. What is passed in is copied, and what is returned lasts as long as the
// scene. Any change makes the current draw list invalid. Later versions may add fields to these
// structs, as in scene.h.
#ifndef MONSTER_ASSETS_KIT_H
#define MONSTER_ASSETS_KIT_H

#include <monster_assets/scene.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MON_KIT_SNAP_DISTANCE 16
#define MON_KIT_MAX_POINTS 64

// ---- Pieces -------------------------------------------------------------------------------------

typedef struct mon_kit_point {
    const char *id;
    float x, y; // from the piece's top left
    int facing; // a MON_COMPASS_*
} mon_kit_point;

// Zeroes mean defaults.
typedef struct mon_kit_piece {
    const char *kit;          // the kit's name; a new name creates a kit
    const char *id;           // unique across kits
    const char *image;        // as for mon_scene_image()
    mon_sheet_rect source;    // default: the whole image
    float width, height;      // the source is stretched to this; default: its own size
    float anchor_x, anchor_y; // fractions of its size, from -0.5 to 1.5
    bool flat;
    const char *const *tags;
    size_t tag_count;
    const mon_kit_point *snap_points;
    size_t snap_point_count;
    const char *name; // for an editor to show; may be null, and need not be unique
} mon_kit_piece;

bool mon_kit_add_piece(mon_scene *scene, const mon_kit_piece *piece, mon_scene_error *error);
// Null if there is none.
const mon_kit_piece *mon_kit_find_piece(const mon_scene *scene, const char *id);
// Lists the pieces that have `tag`, or all pieces if `tag` is null, in the order added. Pass a null
// `after` for the first, and then the previous result. Returns null after the last.
const mon_kit_piece *mon_kit_next_piece(const mon_scene *scene, const mon_kit_piece *after,
                                        const char *tag);
// A null `name` removes the piece's name.
bool mon_kit_set_piece_name(mon_scene *scene, const char *id, const char *name,
                            mon_scene_error *error);

// A word by which an editor groups kits. Null if the kit has none, or there is no such kit.
const char *mon_kit_category(const mon_scene *scene, const char *kit);
// The kit must exist. A null `category` removes its category.
bool mon_kit_set_category(mon_scene *scene, const char *kit, const char *category,
                          mon_scene_error *error);

// ---- Placements ---------------------------------------------------------------------------------

typedef struct mon_kit_attachment {
    const char *to;    // a placement's id; null if it is not attached
    const char *point; // a snap point of that placement
    const char *with;  // its own snap point; null for the first that faces the opposite way
    bool own_z;        // keep its own z; otherwise it takes the z of `to`
} mon_kit_attachment;

// Zeroes mean defaults. The piece is flipped, scaled and then rotated, all around its anchor.
typedef struct mon_kit_placement {
    const char *id; // may be null
    const char *piece, *layer;
    float x, y, z;      // of its anchor; an attachment sets them
    float scale;        // default 1
    float rotation_deg; // clockwise
    bool flip_x, flip_y;
    mon_kit_attachment attach;
    // These override `scale` along the piece's own width or height. 0 means that `scale` is used.
    float scale_x, scale_y;
} mon_kit_placement;

// If its layer is removed, a placement is kept, and is drawn again once a layer of that name is
// added.

// Returns the placement's handle, or -1. Handles count from 0, in a file's order, and are never
// reused.
int mon_kit_place(mon_scene *scene, const mon_kit_placement *placement, mon_scene_error *error);
// The handle of the placement with this id, or -1.
int mon_kit_find(const mon_scene *scene, const char *id);
// The next handle in use. Pass -1 for the first. Returns -1 after the last.
int mon_kit_next(const mon_scene *scene, int after);
// The handle of the placement that an item of the draw list shows, or -1.
int mon_kit_handle_of(const mon_draw *draw);
// False if there is no such placement.
bool mon_kit_get(const mon_scene *scene, int handle, mon_kit_placement *placement);

// Replaces a placement. Those attached to it follow.
bool mon_kit_set(mon_scene *scene, int handle, const mon_kit_placement *placement,
                 mon_scene_error *error);
// Detaches a placement and moves it. Placements that are attached to it follow.
bool mon_kit_move(mon_scene *scene, int handle, float x, float y, float z, mon_scene_error *error);
// Removes a placement. Those attached to it stay put. False if there is no such placement.
bool mon_kit_remove(mon_scene *scene, int handle);

// ---- Snapping -----------------------------------------------------------------------------------

// Where a placement's snap point is, in its layer's coordinates.
typedef struct mon_kit_pose {
    float x, y, z;
    float facing_deg; // clockwise from north, which is up the screen: from 0 up to 360
} mon_kit_pose;

// False if there is no such placement or point.
bool mon_kit_pose_of(const mon_scene *scene, int handle, const char *point, mon_kit_pose *pose);

typedef struct mon_kit_join {
    int to;                   // a handle
    const char *point, *with; // the snap points of `to` and of the moved placement
} mon_kit_join;

// Moves a placement, as mon_kit_move() does, so that one of its points lies on the nearest point
// within MON_KIT_SNAP_DISTANCE that faces the opposite way, on the same layer and floor. Ties go to
// the lowest handle, then to its first point, then to the snapped piece's first. Returns false, and
// changes nothing, if there is no such point. `join` may be null.
bool mon_kit_snap(mon_scene *scene, int handle, mon_kit_join *join);
// The same within `distance` pixels of the layer. Nothing is within a negative distance, or a NaN.
bool mon_kit_snap_within(mon_scene *scene, int handle, float distance, mon_kit_join *join);

// ---- glTF ---------------------------------------------------------------------------------------

// Returns the placements of the visible layers as the text of a .gltf file. Free it with
// mon_scene_free_text(). Returns null on failure, or if there are no such placements. Images are
// referred to by their names in the scene.
char *mon_scene_gltf(mon_scene *scene, mon_scene_error *error);

// Returns how the .gltf file refers to an image: a path from the .gltf file's folder, with '/' and
// no escapes, or a whole "data:" URI. It need only last until the next call. After a failure it
// returns null, and may say why in `error->message`.
typedef const char *mon_gltf_locator(void *user, const char *name, mon_scene_error *error);

// The same, for a .gltf file that goes outside the scene's folder, or that embeds its images.
char *mon_scene_gltf_with(mon_scene *scene, mon_gltf_locator *locate, void *user,
                          mon_scene_error *error);

#ifdef __cplusplus
}
#endif

#endif
