// Loads, saves and draws scene files, which hold a compositor's contents as JSON. For C99, C++11
// and later.
//
// A scene uses its compositor's view, layers and elements, and has no copy of them. So a game or an
// editor changes a scene with the functions of compositor.h, and saving writes the result. The
// library does no I/O: text is passed in and out, and other files come by callback.
//
// Later versions may add fields at the end of a struct, where zero keeps the old behaviour. So set
// fields by name, and zero the rest.
#ifndef MONSTER_ASSETS_SCENE_H
#define MONSTER_ASSETS_SCENE_H

#include <monster_assets/compositor.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MON_SCENE_VERSION 1
#define MON_SCENE_MAX_SIDE 8192
#define MON_SCENE_MAX_TEXT (16L * 1024 * 1024)    // in bytes
#define MON_SCENE_MAX_EFFECTS_TEXT (1024L * 1024) // the same for a file of effects

typedef struct mon_scene mon_scene;

// Any function that takes an error accepts null. Read the error only after a failure.
typedef struct mon_scene_error {
    char path[256];   // inside the file, such as "layers[2].elements[0].asset"; may be empty
    int line, column; // from 1, for text that is not JSON; otherwise 0
    char message[512];
    char unknown_asset[160]; // the ID, if the error is an unknown asset
    bool past_limit;         // the error is that a limit was exceeded
} mon_scene_error;

// How a scene gets its files. Any callback may be null. A callback that fails may say why in
// `error->message`.
typedef struct mon_scene_host {
    // Called once for each name, as the file spells it, which may be an absolute path or have
    // "../". It makes the texture with mon_texture_new(), and the scene frees it.
    mon_texture *(*load_image)(void *user, mon_compositor *compositor, const char *name,
                               mon_scene_error *error);
    // Called for an asset that the compositor knows but has no sheet or atlas for. It calls
    // mon_sheet_load(), and mon_sheet_load_pass() for the passes that it wants. Without this
    // callback the scene still loads, and the monster is drawn once the game loads its sheet.
    bool (*load_sheet)(void *user, mon_compositor *compositor, int asset, mon_scene_error *error);
    void *user;
    // Called once for each name while mon_scene_load() checks the file, so that a missing image is
    // found before any is decoded. If it sets the size, source rectangles are checked early too.
    bool (*check_image)(void *user, const char *name, int *width, int *height,
                        mon_scene_error *error);
    // Returns the text and the size of a file of effects, or null. It may be asked for one name
    // several times. The host still owns the text, which must last only until the next callback.
    const char *(*load_text)(void *user, const char *name, size_t *size, mon_scene_error *error);
    // Receives warnings about what is allowed but is probably a mistake, such as an anchor in
    // pixels.
    void (*note)(void *user, const mon_scene_error *note);
} mon_scene_host;

typedef struct mon_scene_settings {
    int width, height; // default 320 and 180
    // How far the camera moves each second. The view holds its position at time 0.
    float camera_speed_x, camera_speed_y, camera_speed_z;
} mon_scene_settings;

// Makes a scene from whatever the compositor holds. `host` is copied, and may be null. Returns null
// if the compositor has a scene already, or if memory runs out.
mon_scene *mon_scene_new(mon_compositor *compositor, const mon_scene_host *host);

// Reads a scene into a compositor that has its sheets registered, and no layers. It keeps no
// pointer to `json`. After a failure it returns null, and the compositor's view and layers are
// unchanged. It checks the whole file before it calls `load_image` or `load_sheet`.
mon_scene *mon_scene_load(mon_compositor *compositor, const mon_scene_host *host, const char *json,
                          size_t size, mon_scene_error *error);

// Call it before mon_compositor_free(). It removes the compositor's layers and frees the scene's
// images, but leaves the view as it is. It accepts null.
void mon_scene_free(mon_scene *scene);

// Returns the scene as JSON, with everything but callback elements. Returns null if the result
// could not be loaded again: if the scene is past a limit, or has a NaN, text that is not UTF-8, or
// a texture that did not come from mon_scene_image().
char *mon_scene_save(mon_scene *scene, mon_scene_error *error);
// Frees any text that this library returns.
void mon_scene_free_text(char *text);

mon_scene_settings *mon_scene_settings_of(mon_scene *scene);

// The image with this name, loaded if necessary. Only sprites that use such an image can be saved.
const mon_texture *mon_scene_image(mon_scene *scene, const char *name, mon_scene_error *error);

// Draws the scene as it is after `seconds`, which move the camera and add to each monster's time.
mon_status mon_scene_draw(mon_scene *scene, double seconds, mon_surface target);

// Like mon_pick(), for the picture that mon_scene_draw() gives on a target of that size. It ignores
// effects. The result is valid for as long as a draw list is.
const mon_draw *mon_scene_pick(mon_scene *scene, double seconds, int width, int height, int x,
                               int y);

// Replaces the effects of a layer, or with a null `layer_name`, of the frame. `json` is what a file
// has under "effects": a list, or a path in quotes. Null or "[]" removes them. A failed call
// changes nothing.
bool mon_scene_set_effects(mon_scene *scene, const char *layer_name, const char *json,
                           mon_scene_error *error);

typedef enum mon_map {
    MON_MAP_DEPTH,    // grey 255 * (1 - the layer's depth), on black
    MON_MAP_EDGE,     // white outlines, on black
    MON_MAP_DISTANCE, // brighter is nearer: by layer, then floor, then place on the ground
    MON_MAP_NORMAL // x to the right, y up and z to the viewer; monsters' from their MON_PASS_NORMAL
} mon_map;

// Draws an opaque control map that lines up with mon_scene_draw(). It ignores effects and fog.
mon_status mon_scene_draw_map(mon_scene *scene, double seconds, mon_map map, mon_surface target);

#ifdef __cplusplus
}
#endif

#endif
