// Draws the monsters of monster_sprites.h, and the world around them. For C99, C++11 and later.
//
//     mon_compositor *compositor = mon_compositor_new(NULL);
//     mon_sheets_add(compositor, MONSTER_SHEETS, MONSTER_ASSET_COUNT);
//     #ifdef MONSTER_SHEET_EXTRAS
//     mon_sheets_add_extras(compositor, 0, MONSTER_SHEET_EXTRAS, MONSTER_ASSET_COUNT);
//     #endif
//     mon_sheet_load(compositor, MONSTER_ASSET_BRUTE_WALK, pixels, width, height, 0);
//     mon_layer *ground = mon_layer_add(compositor, "ground", 0.5f);
//     for each frame:
//         mon_layer_clear(ground);
//         mon_add_monster(ground, MONSTER_ASSET_BRUTE_WALK, MONSTER_DIR_E, seconds, x, y);
//         mon_compose(compositor, screen);
//
// A frame has two steps, and mon_compose() is both. mon_plan() turns the layers into a culled and
// sorted draw list, which a game with a GPU can submit itself. mon_draw_band() draws that list.
//
// The library has no global state and does no I/O. It allocates only while a scene grows. One
// thread at a time may use a compositor, except that several may draw bands.
//
// Lengths are in pixels, x grows to the right and y downward. The structs that the library hands
// out come with their defaults filled in; change their fields directly, and do not replace one
// whole. Later versions may add fields to those, and values to the ends of enums. These never grow,
// so a game can list their fields in order: mon_color, mon_premul, mon_surface, mon_allocator,
// mon_sheet_desc, mon_sheet_rect, mon_page_desc, mon_frame_desc and mon_atlas_desc.
#ifndef MONSTER_ASSETS_COMPOSITOR_H
#define MONSTER_ASSETS_COMPOSITOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// ---- Sheets, as the generated header describes them ---------------------------------------------

// clang-format off
#ifndef MON_SHEET_DESC_DEFINED
#define MON_SHEET_DESC_DEFINED

// How cells lie in a sheet: always all the frames of one direction, then all of the next.
enum {
    MON_SHEET_COLUMN, // one cell wide
    MON_SHEET_ROW,    // one cell high
    MON_SHEET_GRID    // a row for each direction
};

// Which way a sprite faces. South is toward the viewer, and west is to the left.
enum {
    MON_COMPASS_S,
    MON_COMPASS_SW,
    MON_COMPASS_W,
    MON_COMPASS_NW,
    MON_COMPASS_N,
    MON_COMPASS_NE,
    MON_COMPASS_E,
    MON_COMPASS_SE
};

// One sheet: one clip of one species, in every direction. Lengths are in pixels.
typedef struct mon_sheet_desc {
    const char *id;     // "<kind>_<clip>"
    const char *file;   // the PNG's name in the sheets folder
    uint64_t id_hash;   // 64-bit FNV-1a of `id`
    int layout;         // MON_SHEET_COLUMN, MON_SHEET_ROW or MON_SHEET_GRID
    int frame_width;    // of one cell
    int frame_height;   // of one cell
    int pivot_x;        // where the monster stands, from the cell's left edge
    int pivot_y;        // and from its top edge
    int directions;     // 1, 4 or 8
    uint8_t compass[8]; // the MON_COMPASS_* of each of those directions, in sheet order
    int frames;         // in each direction
    bool loop;          // otherwise the clip holds its last frame
    double fps;         // frames a second
} mon_sheet_desc;

// Pixels of a sheet, from its top left corner.
typedef struct mon_sheet_rect {
    int x, y, width, height;
} mon_sheet_rect;

#endif // MON_SHEET_DESC_DEFINED
// clang-format on

// That block is kept as the first release wrote it. `directions` may be any number from 1 to 8.
#define MON_SHEET_WRAP 3 // one more layout: cells fill rows of the `columns` in the sheet's extras

// What a mon_sheet_desc lacks. Later versions may add fields at the end, for which zero means as
// before, so set fields by name. A generated header has these fields in a struct of its own name,
// and so headers of different releases can be included together.
typedef struct mon_sheet_extras {
    uint32_t size;              // sizeof the struct, which says what fields it has
    int directions;             // how many the catalog has: from 1 to 8
    uint8_t compass[8];         // by MONSTER_DIR_*: its MON_COMPASS_*
    uint8_t slots[8];           // by MONSTER_DIR_*: which of the sheet's directions is drawn for it
    const double *durations_ms; // by frame, each over 0; null if each lasts 1 / fps
    int columns;                // of a MON_SHEET_WRAP: from 1 to its number of cells
} mon_sheet_extras;

// ---- Passes and atlases, as the generated headers describe them ---------------------------------

// clang-format off
// An asset's sheets, which all have the same cells.
#ifndef MON_PASS_DEFINED
#define MON_PASS_DEFINED
enum { MON_PASS_COLOR, MON_PASS_NORMAL, MON_PASS_EMISSIVE, MON_PASS_SHADOW, MON_PASS_MASK };
#endif

#ifndef MON_ATLAS_DESC_DEFINED
#define MON_ATLAS_DESC_DEFINED

typedef struct mon_page_desc {
    const char *files[5]; // by MON_PASS_*: the PNG's name, or null; all have the same rectangles
    int width, height;
} mon_page_desc;

// The part of a cell that is not blank.
typedef struct mon_frame_desc {
    int page;
    mon_sheet_rect area;  // on that page
    int pivot_x, pivot_y; // from the top left of `area`, and maybe outside it
} mon_frame_desc;

typedef struct mon_atlas_desc {
    const mon_page_desc *pages;
    int page_count;
    const mon_frame_desc *frames; // by asset, and within one in the order of its sheet's cells
    const int *first_frames;      // by asset, and then the number of frames
    int asset_count;
    bool premultiplied; // the colour of the images is already multiplied by their alpha
} mon_atlas_desc;

#endif // MON_ATLAS_DESC_DEFINED
// clang-format on

// ---- Colour -------------------------------------------------------------------------------------

// sRGB with straight alpha, as artists and image files have it.
typedef struct mon_color {
    uint8_t r, g, b, a;
} mon_color;

// sRGB that is already multiplied by its alpha.
typedef struct mon_premul {
    uint8_t r, g, b, a;
} mon_premul;

mon_premul mon_premultiply(mon_color color);
mon_color mon_unpremultiply(mon_premul pixel);

// Someone's pixels. Where they are opaque, they are plain RGBA bytes.
typedef struct mon_surface {
    mon_premul *pixels;
    int width, height;
    int stride_px; // from one row to the next, so a pitch in bytes over 4; 0 means `width`
} mon_surface;

typedef enum mon_blend {
    MON_BLEND_NORMAL,
    MON_BLEND_ADDITIVE,
    MON_BLEND_MULTIPLY,
    MON_BLEND_SCREEN,
    MON_BLEND_OVERLAY
} mon_blend;

// ---- The compositor -----------------------------------------------------------------------------

typedef enum mon_status {
    MON_OK,
    MON_OUT_OF_MEMORY,
    MON_BAD_ARGUMENT, // a null pointer, an empty or absurd size, or a size that does not match
    MON_NOT_FOUND,    // no such asset, page or layer
    MON_NAME_TAKEN,
    MON_NEEDS_EXTRAS // a table of sheets cannot be drawn without mon_sheets_add_extras()
} mon_status;

// A phrase for a log, such as "out of memory".
const char *mon_status_text(mon_status status);

// Textures and surfaces can be this long on a side, and can have up to 2^28 pixels.
#define MON_MAX_SURFACE_SIDE (1 << 24)

typedef struct mon_compositor mon_compositor;

// `resize` works as realloc() does, and frees `block` when `size` is 0.
typedef struct mon_allocator {
    void *(*resize)(void *user, void *block, size_t size);
    void *user;
} mon_allocator;

// With a null `allocator`, it uses realloc(). Gives null if memory runs out.
mon_compositor *mon_compositor_new(const mon_allocator *allocator);
// Frees its layers, textures and draw list too. It accepts null.
void mon_compositor_free(mon_compositor *compositor);

// Far layers fade into fog, and their elements shrink, each about its own anchor, so tiles part.
// With these defaults, only a layer at depth 0 is left as it is.
typedef struct mon_atmosphere {
    bool enabled;                 // false
    mon_color fog_color;          // 180, 200, 220; its alpha, 255, is how thick the fog gets
    float fog_start, fog_end;     // depths: 0.3 and 1
    float scale_start, scale_end; // depths: 0 and 1
    float far_scale;              // 0.5
} mon_atmosphere;

// Moves each straight channel of everything, background included, toward a target by its own amount
// from 0 to 1. Zeroes change nothing. Alpha moves toward 0, as what is clear has no colour to show.
typedef struct mon_global_color {
    mon_color target;
    float r, g, b, a;
} mon_global_color;

typedef struct mon_view {
    // x and y are the point at the view's top left. z is the height, as of an element.
    float camera_x, camera_y, camera_z;
    double seconds;       // 0; added to the time of every monster
    mon_color background; // clear
    bool keep_pixels;     // false; if set, the frame is drawn over what the target holds
    bool linear_light;    // false; if set, blending is done in linear light, slowly
    // A layer with no `parallax` gets 1 - (depth - focal_depth) * parallax_strength, from 0 to 2.
    float focal_depth;       // 0.5
    float parallax_strength; // 1
    mon_atmosphere atmosphere;
    mon_global_color global_color;
} mon_view;

mon_view *mon_view_of(mon_compositor *compositor);

// ---- Textures and sheets ------------------------------------------------------------------------

typedef struct mon_texture mon_texture;

// Copies 8-bit RGBA with straight alpha. A `stride_bytes` of 0 means 4 * width. Gives null for a
// bad size, or if memory runs out.
mon_texture *mon_texture_new(mon_compositor *compositor, const void *rgba, int width, int height,
                             int stride_bytes);
// No element or draw list may still use it. It accepts null.
void mon_texture_free(mon_compositor *compositor, mon_texture *texture);
// Its pixels, to upload to a GPU. Do not change them. All zero for null.
mon_surface mon_texture_pixels(const mon_texture *texture);

// Makes a generated table known; it must outlive the compositor. The first table's assets are its
// constants. For a further table, add the result to them. Gives -1 on failure.
int mon_sheets_add(mon_compositor *compositor, const mon_sheet_desc *sheets, int count);
// Gives a table its extras, if its header has them; a wrapped sheet cannot be loaded before that.
// `first` is what mon_sheets_add() gave. `extras` is MONSTER_SHEET_EXTRAS or an array of
// mon_sheet_extras, and is copied, but for its durations. After a failure nothing has changed.
// Extras of a later release than this library may be a MON_BAD_ARGUMENT.
mon_status mon_sheets_add_extras(mon_compositor *compositor, int first, const void *extras,
                                 int count);
// Gives an asset its pixels, as for mon_texture_new(). Loading it again replaces them, and ends the
// life of the draw list.
mon_status mon_sheet_load(mon_compositor *compositor, int asset, const void *rgba, int width,
                          int height, int stride_bytes);
// The same for any MON_PASS_*. A shadow is drawn under the monster, and a mask says where its
// team's colour goes. The others are only kept, for mon_texture_pass().
mon_status mon_sheet_load_pass(mon_compositor *compositor, int asset, int pass, const void *rgba,
                               int width, int height, int stride_bytes);

// Gives an asset pixels whose frames, cell, directions or timing are no longer those of its table,
// as when art changes while the game runs. `sheet` and `durations_ms`, which may be null, are
// copied; the asset keeps its `id`, `file` and `id_hash`. Load its other passes again afterwards.
// A wrapped sheet's columns follow from `width`. After a failure nothing has changed.
mon_status mon_sheet_reload(mon_compositor *compositor, int asset, const mon_sheet_desc *sheet,
                            const double *durations_ms, const void *rgba, int width, int height,
                            int stride_bytes);
// The same, with all that taken from the text of the manifest that `sync` or `watch` wrote.
mon_status mon_sheet_reload_from_manifest(mon_compositor *compositor, int asset,
                                          const char *manifest, const void *rgba, int width,
                                          int height, int stride_bytes);

// Lets a table's assets be drawn from the atlas of a `c` export, which must outlive the compositor.
// The pixels are the same as from sheets, and an asset's own sheet comes first if it is loaded.
// `first` is what mon_sheets_add() gave. Gives the number of the atlas' first page, or -1 if it is
// not of those sheets, or if memory runs out.
int mon_atlas_add(mon_compositor *compositor, int first, const mon_atlas_desc *atlas);
// Gives a page the pixels of one MON_PASS_*, as for mon_sheet_load_pass().
mon_status mon_page_load(mon_compositor *compositor, int page, int pass, const void *rgba,
                         int width, int height, int stride_bytes);

// For the texture of a monster's draw: that of one MON_PASS_*, with the same rectangles; or null.
const mon_texture *mon_texture_pass(const mon_texture *texture, int pass);

// An asset's row of its table, and its own sheet's pixels. Null if it is unknown, or not loaded.
const mon_sheet_desc *mon_sheet_desc_of(const mon_compositor *compositor, int asset);
const mon_texture *mon_sheet_texture_of(const mon_compositor *compositor, int asset);

// ---- Layers -------------------------------------------------------------------------------------

// How a layer is cut into floors. An element's floor is floor(z / height), and each floor is sorted
// alone. The other fields go by how many floors it is above or below the camera.
typedef struct mon_floors {
    float height;               // 0, for no floors
    float rise;                 // 0; how far up the screen each floor lies from the one under it
    float scale;                // 1.1 for each floor up, about the view's centre
    float fade_start, fade_end; // 0 and 1 floors above; the floor fades as a group
    float fog;                  // 0.35 for each floor down, toward the background
} mon_floors;

// Which y an upright element sorts by. For a monster, both are its pivot's.
typedef enum mon_sort_by {
    MON_SORT_BY_ANCHOR, // its own `y`
    MON_SORT_BY_BOTTOM  // that of its lowest corner, once it is scaled, flipped and turned
} mon_sort_by;

typedef struct mon_layer {
    const char *name; // the compositor's copy
    float depth;      // from 0, near, to 1, far. Far layers are drawn first, and equals as added.
    float parallax;   // how far it moves with the camera; NAN, to follow from `depth`
    float offset_x, offset_y;
    float opacity; // 1; of the layer as a whole, so its elements do not show through each other
    mon_blend blend;
    bool visible; // true
    // True: flat elements come first, as added; then upright ones by y, then x, then as added.
    // False: all as added.
    bool sorted;
    mon_floors floors;
    mon_sort_by sort_by;           // the anchor
    mon_global_color global_color; // for this layer alone: after fog, and before the view's
} mon_layer;

// The layer lasts until it is removed. Gives null if the name is taken, or if memory runs out.
// Every function accepts a null layer.
mon_layer *mon_layer_add(mon_compositor *compositor, const char *name, float depth);
// Null if there is none.
mon_layer *mon_layer_find(mon_compositor *compositor, const char *name);
// In the order in which they were added; null past the last.
mon_layer *mon_layer_at(mon_compositor *compositor, size_t index);
mon_status mon_layer_remove(mon_compositor *compositor, const char *name);

typedef enum mon_preset {
    MON_PRESET_SIDESCROLLER, // sky, clouds, mountains, trees_far, trees_near, ground
    MON_PRESET_TOPDOWN       // floor, objects, overlay
} mon_preset;

// Adds all of a preset's layers, or none.
mon_status mon_layers_add_preset(mon_compositor *compositor, mon_preset preset);

// ---- Elements -----------------------------------------------------------------------------------

typedef struct mon_draw mon_draw;

// Draws into `target`, which is the caller's or a group's, and only inside `clip`. It is called
// once for each band, on that band's thread. Applying `draw->shading` is up to it.
// `draw->transform` maps its own pixels, counted from its top left, to the screen.
typedef void mon_callback(void *user, const mon_draw *draw, mon_surface target,
                          mon_sheet_rect clip);

typedef enum mon_element_type {
    MON_ELEMENT_MONSTER,
    MON_ELEMENT_SPRITE,
    MON_ELEMENT_RECT,
    MON_ELEMENT_TEXT,
    MON_ELEMENT_CALLBACK
} mon_element_type;

// One that makes no sense, as with a NaN or an asset that was not loaded, is not drawn.
typedef struct mon_element {
    mon_element_type type;
    float x, y; // of its anchor
    float z;    // 0; lifts it on screen, but it still sorts by y
    // The point that it stands, scales, flips and turns on, as a share of its size: 0, 0 is its top
    // left. A monster's is its pivot instead.
    float anchor_x, anchor_y;
    float scale_x, scale_y; // 1; a negative one flips it
    float rotation_deg;     // 0; clockwise
    float opacity;          // 1
    mon_color tint;         // white; it multiplies
    mon_blend blend;
    bool visible;  // true
    bool flat;     // false; it lies on the floor, as a shadow does
    bool fogless;  // false; no fog touches it, as suits a lamp, or a hero on the stairs
    uintptr_t tag; // 0; yours, and passed on to the draw list
    union {
        struct {
            int asset, direction;
            double seconds; // since its clip began
            // Clear; it takes the place of the hue under the mask pass, as far as its alpha says.
            // Each colour that is drawn keeps a copy of the sheet, so animate `tint` and not this.
            mon_color team;
            bool shadowless; // false; its shadow pass lies on its floor, under all bodies there
        } monster;
        struct {
            const mon_texture *texture;
            mon_sheet_rect source; // the whole texture
            // 0; any other is its size on screen, and then that axis's scale can only flip it.
            float width, height;
        } sprite;
        struct {
            float width, height;
            mon_color color;
        } rect;
        struct {
            const char *text; // not copied. ASCII in a 5x7 font, in cells of 6x9; '\n' ends a line.
            mon_color color;
        } text;
        struct {
            mon_callback *draw;
            void *user;
            float width, height; // for culling and `clip`; zeroes mean the whole view
        } callback;
    } as;
} mon_element;

// Each gives the new element, through a pointer that is valid only until the next is added to that
// layer; later, use mon_element_at(). None gives null for a layer that exists: if memory runs out,
// the element is a spare that is never drawn, and mon_plan() reports it.

// `direction` is a MONSTER_DIR_*, and not a MON_COMPASS_*. If the asset lacks it, the nearest is
// drawn, as by MonsterFrameRect(). In a table with no extras, it counts in the sheet's own order.
mon_element *mon_add_monster(mon_layer *layer, int asset, int direction, double seconds, float x,
                             float y);
mon_element *mon_add_sprite(mon_layer *layer, const mon_texture *texture, float x, float y);
mon_element *mon_add_rect(mon_layer *layer, float x, float y, float width, float height,
                          mon_color color);
// `text` is not copied: it must last until the layer is cleared.
mon_element *mon_add_text(mon_layer *layer, const char *text, float x, float y, mon_color color);
mon_element *mon_add_callback(mon_layer *layer, mon_callback *draw, void *user, float x, float y);

// Elements stay from frame to frame, in the order added. Gives one to change; null past the last.
mon_element *mon_element_at(mon_layer *layer, size_t index);
// Removes them all, and keeps their memory for the next.
void mon_layer_clear(mon_layer *layer);

// ---- The draw list ------------------------------------------------------------------------------

// Tint, opacity, fog and the global colour in one. On a premultiplied texel, with bytes as shares:
//     rgb = texel.rgb * multiply.rgb + texel.a * add.rgb
//     a = texel.a * multiply.a
typedef struct mon_shading {
    mon_premul multiply, add;
} mon_shading;

// From u, v, counted from the source rectangle's top left, to the screen:
//     x = xu * u + xv * v + x0
//     y = yu * u + yv * v + y0
typedef struct mon_transform {
    float xu, xv, x0;
    float yu, yv, y0;
} mon_transform;

typedef enum mon_draw_type {
    MON_DRAW_TEXTURE,  // a monster, a sprite or a glyph, with no filtering
    MON_DRAW_RECT,     // as a texture of one texel, `color`
    MON_DRAW_CALLBACK, // that of `element`
    // The draws between these two go to a clear buffer, which the end then draws with its `shading`
    // and `blend`. Groups nest two deep at most: a floor in a layer.
    MON_DRAW_BEGIN_GROUP,
    MON_DRAW_END_GROUP
} mon_draw_type;

// A pixel is drawn if it is within `bounds` and its centre falls in the transformed source. As
// on a GPU, places are rounded to 1/256 of a pixel, and a top or left edge counts as inside.
struct mon_draw {
    mon_draw_type type;
    mon_blend blend;
    const mon_texture *texture;
    mon_sheet_rect source;
    mon_transform transform;
    mon_sheet_rect bounds; // never empty, and within the view
    mon_premul color;
    mon_shading shading;
    uint32_t trim; // private
    uintptr_t tag;
    const mon_layer *layer;
    const mon_element *element; // null for a group
};

// Valid until the next plan, or until a layer, an element or a texture is added or removed.
typedef struct mon_draw_list {
    const mon_draw *draws; // from back to front
    size_t count;
    int width, height;
    mon_premul background;
    bool keep_pixels;
    bool linear_light;
    // What became of the elements that are visible but not in the list.
    size_t culled, invalid;
    struct mon_raster *raster; // private
} mon_draw_list;

// Plans a frame of this size. After a failure the list is empty, and drawing it does nothing.
mon_status mon_plan(mon_compositor *compositor, int width, int height, mon_draw_list *list);

// Draws the rows from `top` up to `bottom` of a target of the list's size. Threads may draw bands
// that do not overlap at the same time, and the pixels do not depend on how the frame is divided.
mon_status mon_draw_band(const mon_draw_list *list, mon_surface target, int top, int bottom);

// The topmost draw that shows at a pixel of the view, or null. Its `element`, `layer` and `tag` say
// what it is. Shadows and callbacks are never picked. `under` is null, or an earlier result, to go
// on to what lies under that.
const mon_draw *mon_pick(const mon_draw_list *list, int x, int y, const mon_draw *under);

// Plans a frame of the target's size, and draws all of it.
mon_status mon_compose(mon_compositor *compositor, mon_surface target);

// ---- Kernels ------------------------------------------------------------------------------------

// All give the same pixels. A new compositor uses the fastest that the processor has.
typedef enum mon_kernel {
    MON_KERNEL_SCALAR,
    MON_KERNEL_SSE2,
    MON_KERNEL_AVX2,
    MON_KERNEL_NEON
} mon_kernel;

// False, with no change, if this processor or build lacks it.
bool mon_use_kernel(mon_compositor *compositor, mon_kernel kernel);

#ifdef __cplusplus
}
#endif

#endif
