// Kits of pieces, and their placements in a scene: the calls of a level editor. For C99, C++11 and
// later.
//
// Placements are drawn by mon_plan() and saved by mon_scene_save(). A call that fails changes no
// piece and no placement. What is passed in is copied, and what is handed out lasts as long as the
// scene. A change ends the life of the draw list. Its structs may grow, as those of scene.h may.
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
    const char *kit;          // made if it is new
    const char *id;           // unique across kits
    const char *image;        // as for mon_scene_image()
    mon_sheet_rect source;    // the whole image
    float width, height;      // the source's, which is stretched to them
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
// The next piece that has `tag`, or with a null `tag` the next of all, in the order in which they
// were added. Start with a null `after`. Null past the last.
const mon_kit_piece *mon_kit_next_piece(const mon_scene *scene, const mon_kit_piece *after,
                                        const char *tag);
// A null `name` removes it.
bool mon_kit_set_piece_name(mon_scene *scene, const char *id, const char *name,
                            mon_scene_error *error);

// A word by which an editor groups kits. Null if the kit has none, or there is no such kit.
const char *mon_kit_category(const mon_scene *scene, const char *kit);
// The kit must exist. A null `category` removes it.
bool mon_kit_set_category(mon_scene *scene, const char *kit, const char *category,
                          mon_scene_error *error);

// ---- Placements ---------------------------------------------------------------------------------

typedef struct mon_kit_attachment {
    const char *to;    // a placement's id; null if it is not attached
    const char *point; // a snap point of that placement
    const char *with;  // its own snap point; null for the first that faces the opposite way
    bool own_z;        // otherwise it takes the other's z
} mon_kit_attachment;

// Zeroes mean defaults. The piece is flipped, scaled and then turned, all about its anchor.
typedef struct mon_kit_placement {
    const char *id; // may be null
    const char *piece, *layer;
    float x, y, z;      // of its anchor; an attachment sets them
    float scale;        // 1
    float rotation_deg; // clockwise
    bool flip_x, flip_y;
    mon_kit_attachment attach;
    // In place of `scale`, along the piece's own width or height. One that is not set stays 0.
    float scale_x, scale_y;
} mon_kit_placement;

// If its layer is removed, a placement is kept, and is drawn again once a layer of that name is
// added.

// Gives the placement's handle, or -1. Handles count from 0, in a file's order, and are never
// reused.
int mon_kit_place(mon_scene *scene, const mon_kit_placement *placement, mon_scene_error *error);
// The handle of the placement with this id, or -1.
int mon_kit_find(const mon_scene *scene, const char *id);
// The next handle in use. It starts from -1, and ends with -1.
int mon_kit_next(const mon_scene *scene, int after);
// The handle of the placement that an item of the draw list shows, or -1.
int mon_kit_handle_of(const mon_draw *draw);
// False if there is no such placement.
bool mon_kit_get(const mon_scene *scene, int handle, mon_kit_placement *placement);

// Replaces a placement. Those attached to it follow.
bool mon_kit_set(mon_scene *scene, int handle, const mon_kit_placement *placement,
                 mon_scene_error *error);
// Ends its own attachment, and moves it. Those attached to it follow.
bool mon_kit_move(mon_scene *scene, int handle, float x, float y, float z, mon_scene_error *error);
// Those attached to it stay where they are. False if there is no such placement.
bool mon_kit_remove(mon_scene *scene, int handle);

// ---- Snapping -----------------------------------------------------------------------------------

// A snap point, in its layer.
typedef struct mon_kit_pose {
    float x, y, z;
    float facing_deg; // clockwise from north, which is up the screen: from 0 up to 360
} mon_kit_pose;

// False if there is no such placement or point.
bool mon_kit_pose_of(const mon_scene *scene, int handle, const char *point, mon_kit_pose *pose);

typedef struct mon_kit_join {
    int to;                   // a handle
    const char *point, *with; // that placement's snap point, and the snapped one's
} mon_kit_join;

// Moves a placement, as mon_kit_move() does, so that one of its points lies on the nearest point
// within MON_KIT_SNAP_DISTANCE that faces the opposite way, on the same layer and floor. Ties go to
// the lowest handle, then to its first point, then to the snapped piece's first. False, with no
// change, if there is none. `join` may be null.
bool mon_kit_snap(mon_scene *scene, int handle, mon_kit_join *join);
// The same within `distance` pixels of the layer. Nothing is within a negative distance, or a NaN.
bool mon_kit_snap_within(mon_scene *scene, int handle, float distance, mon_kit_join *join);

// ---- glTF ---------------------------------------------------------------------------------------

// The placements of the visible layers as a .gltf file, to free with mon_scene_free_text(); or
// null, as when there are none. Images are referred to by their names in the scene.
char *mon_scene_gltf(mon_scene *scene, mon_scene_error *error);

// Gives what to write for an image: a path from the .gltf file's folder, with '/' and no escapes,
// or a whole "data:" URI. It need only last until the next call. After a failure it gives null, and
// may say why in `error->message`.
typedef const char *mon_gltf_locator(void *user, const char *name, mon_scene_error *error);

// For a file that goes to another folder than the scene's, or that holds its images.
char *mon_scene_gltf_with(mon_scene *scene, mon_gltf_locator *locate, void *user,
                          mon_scene_error *error);

#ifdef __cplusplus
}
#endif

#endif
