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
// Drawing a frame takes two steps, and mon_compose() does both. mon_plan() turns the layers into a
// culled and sorted draw list, which a game with a GPU can submit itself. mon_draw_band() draws
// that list on the CPU.
//
// The library has no global state and does no I/O. It allocates only while a scene grows. One
// thread at a time may use a compositor, except that several may draw bands.
//
// Lengths are in pixels, x grows to the right and y downward. The structs that the library returns
// have their defaults filled in. Change their fields directly, and do not assign a whole struct.
// Later versions may add fields to those structs, and values to the ends of enums. The following
// never grow, so a game can initialise their fields by position: mon_color, mon_premul,
// mon_surface, mon_allocator, mon_sheet_desc, mon_sheet_rect, mon_page_desc, mon_frame_desc and
// mon_atlas_desc.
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

// The block above must match the generated header's, so its comments cannot change. In fact
// `directions` may be any number from 1 to 8.
#define MON_SHEET_WRAP 3 // one more layout: cells fill rows of the `columns` in the sheet's extras

// More about a sheet than mon_sheet_desc can hold. Later versions may add fields at the end, where
// zero keeps the old behaviour, so set fields by name. A generated header declares these fields in
// a struct of another name, so that headers of different releases can be included together.
typedef struct mon_sheet_extras {
    uint32_t size;              // sizeof the struct, which says what fields it has
    int directions;             // how many the catalog has: from 1 to 8
    uint8_t compass[8];         // the MON_COMPASS_* of each MONSTER_DIR_*
    uint8_t slots[8];           // which of the sheet's directions each MONSTER_DIR_* draws
    const double *durations_ms; // one for each frame, over 0; null if all last 1 / fps
    int columns;                // of a MON_SHEET_WRAP: from 1 to its number of cells
} mon_sheet_extras;

// ---- Passes and atlases, as the generated headers describe them ---------------------------------

// clang-format off
// A pass is one of an asset's sheets: its colour, its normal map and so on. All have the same
// cells.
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

// A picture in memory, which the struct does not own. Opaque pixels are plain RGBA bytes.
typedef struct mon_surface {
    mon_premul *pixels;
    int width, height;
    int stride_px; // pixels from one row to the next (the pitch in bytes / 4); 0 means `width`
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

// A null `allocator` means realloc(). Returns null if memory runs out.
mon_compositor *mon_compositor_new(const mon_allocator *allocator);
// Frees its layers, textures and draw list too. It accepts null.
void mon_compositor_free(mon_compositor *compositor);

// Fades far layers into fog, and shrinks their elements. Each element shrinks around its own
// anchor, so gaps open between tiles. With the defaults, only a layer at depth 0 is unchanged.
typedef struct mon_atmosphere {
    bool enabled;                 // default false
    mon_color fog_color;          // default 180, 200, 220, 255; alpha is the thickest fog
    float fog_start, fog_end;     // depths; default 0.3 and 1
    float scale_start, scale_end; // depths; default 0 and 1
    float far_scale;              // the scale at `scale_end`; default 0.5
} mon_atmosphere;

// Blends everything, background included, toward `target`, as for a fade or a flash. `r`, `g` and
// `b` say how far each channel moves, from 0 to 1, and `a` how far alpha moves toward 0. Zeroes
// change nothing.
typedef struct mon_global_color {
    mon_color target;
    float r, g, b, a;
} mon_global_color;

typedef struct mon_view {
    // x and y are the point at the view's top left. z is a height, like an element's z.
    float camera_x, camera_y, camera_z;
    double seconds;       // added to the time of every monster; default 0
    mon_color background; // default transparent
    bool keep_pixels;     // draw over what the target already holds; default false
    bool linear_light;    // blend in linear light, which is slow; default false
    // A layer with no `parallax` gets 1 - (depth - focal_depth) * parallax_strength, from 0 to 2.
    float focal_depth;       // default 0.5
    float parallax_strength; // default 1
    mon_atmosphere atmosphere;
    mon_global_color global_color;
} mon_view;

mon_view *mon_view_of(mon_compositor *compositor);

// ---- Textures and sheets ------------------------------------------------------------------------

typedef struct mon_texture mon_texture;

// Copies 8-bit RGBA with straight alpha. A `stride_bytes` of 0 means 4 * width. Returns null for a
// bad size, or if memory runs out.
mon_texture *mon_texture_new(mon_compositor *compositor, const void *rgba, int width, int height,
                             int stride_bytes);
// Call it only when no element or draw list uses the texture. It accepts null.
void mon_texture_free(mon_compositor *compositor, mon_texture *texture);
// The texture's pixels, to upload to a GPU. Do not change them. A null texture gives all zeroes.
mon_surface mon_texture_pixels(const mon_texture *texture);

// Registers a generated table of sheets, which must outlive the compositor. Returns the number of
// the table's first asset, or -1 on failure. That is 0 for the first table, so its MONSTER_ASSET_*
// constants work as they are. For a later table, add the result to its constants.
int mon_sheets_add(mon_compositor *compositor, const mon_sheet_desc *sheets, int count);
// Registers a table's extras. Call it if the generated header has them, before loading any sheets.
// `first` is what mon_sheets_add() returned. `extras` is MONSTER_SHEET_EXTRAS or an array of
// mon_sheet_extras. It is copied, except for the durations that it points to. A failed call changes
// nothing. Extras from a later release than this library may fail with MON_BAD_ARGUMENT.
mon_status mon_sheets_add_extras(mon_compositor *compositor, int first, const void *extras,
                                 int count);
// Loads an asset's sheet, from pixels like those of mon_texture_new(). Loading it again replaces
// the pixels, and makes the current draw list invalid.
mon_status mon_sheet_load(mon_compositor *compositor, int asset, const void *rgba, int width,
                          int height, int stride_bytes);
// The same for any MON_PASS_*. A shadow is drawn under the monster, and a mask says where its
// team's colour goes. Other passes are not drawn, but are kept for mon_texture_pass().
mon_status mon_sheet_load_pass(mon_compositor *compositor, int asset, int pass, const void *rgba,
                               int width, int height, int stride_bytes);

// Replaces an asset's sheet while the game runs, even if its frames, cell, directions or timing
// have changed. `sheet` and `durations_ms` are copied, and `durations_ms` may be null. The asset
// keeps its `id`, `file` and `id_hash`. Load its other passes again afterwards. A wrapped sheet's
// columns are worked out from `width`. A failed call changes nothing.
mon_status mon_sheet_reload(mon_compositor *compositor, int asset, const mon_sheet_desc *sheet,
                            const double *durations_ms, const void *rgba, int width, int height,
                            int stride_bytes);
// The same, but reads the sheet's description from `manifest`: the text that `sync` or `watch`
// wrote.
mon_status mon_sheet_reload_from_manifest(mon_compositor *compositor, int asset,
                                          const char *manifest, const void *rgba, int width,
                                          int height, int stride_bytes);

// Lets a table's assets be drawn from the atlas of a `c` export, which must outlive the compositor.
// The pixels are the same as from sheets, and an asset's own sheet is used if it is loaded. `first`
// is what mon_sheets_add() returned. Returns the number of the atlas' first page, or -1 if the
// atlas does not match those sheets or memory runs out.
int mon_atlas_add(mon_compositor *compositor, int first, const mon_atlas_desc *atlas);
// Loads one MON_PASS_* of an atlas page, as mon_sheet_load_pass() does for a sheet.
mon_status mon_page_load(mon_compositor *compositor, int page, int pass, const void *rgba,
                         int width, int height, int stride_bytes);

// Takes the texture of a monster's draw, and returns the matching texture of another MON_PASS_*,
// which has the same rectangles. Returns null if that pass is not loaded.
const mon_texture *mon_texture_pass(const mon_texture *texture, int pass);

// An asset's description, and the texture of its sheet. Null if it is unknown, or not loaded.
const mon_sheet_desc *mon_sheet_desc_of(const mon_compositor *compositor, int asset);
const mon_texture *mon_sheet_texture_of(const mon_compositor *compositor, int asset);

// ---- Layers -------------------------------------------------------------------------------------

// Divides a layer into floors, like the storeys of a building. An element is on floor number
// floor(z / height), and each floor is sorted separately. The other fields say how a floor looks
// when it is above or below the camera.
typedef struct mon_floors {
    float height;               // default 0, which means no floors
    float rise;                 // how far up the screen each floor is from the last; default 0
    float scale;                // for each floor up, around the view's centre; default 1.1
    float fade_start, fade_end; // in floors above the camera; default 0 and 1
    float fog;                  // toward the background, for each floor down; default 0.35
} mon_floors;

// Which y an upright element sorts by. A monster always sorts by its pivot.
typedef enum mon_sort_by {
    MON_SORT_BY_ANCHOR, // its own `y`
    MON_SORT_BY_BOTTOM  // the y of its lowest corner, after scaling, flipping and rotating
} mon_sort_by;

typedef struct mon_layer {
    const char *name; // the compositor's copy
    float depth;      // from 0, near, to 1, far. Far layers are drawn first; ties, as added.
    float parallax;   // how far it moves with the camera; default NAN: derived from `depth`
    float offset_x, offset_y;
    float opacity; // of the layer as one picture, not of each element; default 1
    mon_blend blend;
    bool visible; // default true
    // If true, the default, flat elements are drawn first, in the order added. Upright ones follow,
    // sorted by y, then x, then the order added. If false, all are drawn in the order added.
    bool sorted;
    mon_floors floors;
    mon_sort_by sort_by;           // default MON_SORT_BY_ANCHOR
    mon_global_color global_color; // for this layer alone: after fog, and before the view's
} mon_layer;

// The layer lasts until it is removed. Returns null if the name is taken, or if memory runs out.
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

// The game's own drawing code. It must draw only inside `clip` of `target`, which is the frame or a
// group's buffer. It is called once for each band, on that band's thread, and must apply
// `draw->shading` itself. `draw->transform` maps the element's pixels, counted from its top left,
// to the screen.
typedef void mon_callback(void *user, const mon_draw *draw, mon_surface target,
                          mon_sheet_rect clip);

typedef enum mon_element_type {
    MON_ELEMENT_MONSTER,
    MON_ELEMENT_SPRITE,
    MON_ELEMENT_RECT,
    MON_ELEMENT_TEXT,
    MON_ELEMENT_CALLBACK
} mon_element_type;

// One thing on a layer. An invalid element, such as one with a NaN or an unloaded asset, is
// skipped.
typedef struct mon_element {
    mon_element_type type;
    float x, y; // of its anchor
    float z;    // height: lifts it on screen, but it still sorts by y; default 0
    // The point that is placed at x, y, and that it scales, flips and rotates around. It is a
    // fraction of the size, so 0, 0 is the top left. A monster uses its pivot instead.
    float anchor_x, anchor_y;
    float scale_x, scale_y; // default 1; a negative scale flips it
    float rotation_deg;     // clockwise; default 0
    float opacity;          // default 1
    mon_color tint;         // multiplies its colours; default white
    mon_blend blend;
    bool visible;  // default true
    bool flat;     // it lies on the floor, as a shadow does; default false
    bool fogless;  // fog does not affect it, which suits a lamp; default false
    uintptr_t tag; // for the game's own use, and copied to the draw list; default 0
    union {
        struct {
            int asset, direction;
            double seconds; // since its clip began
            // Recolours the parts that the mask pass marks. Its alpha is the strength, and is 0 by
            // default. Each colour that is drawn keeps a copy of the sheet, so do not animate it:
            // animate `tint`.
            mon_color team;
            bool shadowless; // hides its shadow pass, which is drawn under the floor's monsters
        } monster;
        struct {
            const mon_texture *texture;
            mon_sheet_rect source; // default: the whole texture
            // The size on screen, or 0 to use the scale. With a size, the scale can only flip it.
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

// Each of these returns the new element. The pointer is valid only until another element is added
// to that layer; after that, use mon_element_at(). They return null only for a null layer. If
// memory runs out, they return a dummy element that is never drawn, and the next mon_plan() fails.

// `direction` is a MONSTER_DIR_*, and not a MON_COMPASS_*. If the asset lacks it, the nearest is
// drawn, as by MonsterFrameRect(). If the table has no extras, `direction` is an index into the
// sheet's own directions.
mon_element *mon_add_monster(mon_layer *layer, int asset, int direction, double seconds, float x,
                             float y);
mon_element *mon_add_sprite(mon_layer *layer, const mon_texture *texture, float x, float y);
mon_element *mon_add_rect(mon_layer *layer, float x, float y, float width, float height,
                          mon_color color);
// `text` is not copied: it must last until the layer is cleared.
mon_element *mon_add_text(mon_layer *layer, const char *text, float x, float y, mon_color color);
mon_element *mon_add_callback(mon_layer *layer, mon_callback *draw, void *user, float x, float y);

// Elements stay from frame to frame, in the order added. Returns null past the last.
mon_element *mon_element_at(mon_layer *layer, size_t index);
// Removes all of the layer's elements, and keeps their memory for reuse.
void mon_layer_clear(mon_layer *layer);

// ---- The draw list ------------------------------------------------------------------------------

// Tint, opacity, fog and the global colour in one. On a premultiplied texel, with bytes as 0 to 1:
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
    MON_DRAW_CALLBACK, // calls the callback of `element`
    // The draws between these two go to a transparent buffer. END_GROUP draws that buffer with its
    // own `shading` and `blend`. Groups nest two deep at most: a floor in a layer.
    MON_DRAW_BEGIN_GROUP,
    MON_DRAW_END_GROUP
} mon_draw_type;

// A pixel is drawn if it is within `bounds` and its centre falls in the transformed source. As
// on a GPU, positions are rounded to 1/256 of a pixel, and a top or left edge counts as inside.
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
    // How many `visible` elements were left out because nothing of them shows, or as invalid.
    size_t culled, invalid;
    struct mon_raster *raster; // private
} mon_draw_list;

// Plans a frame of this size. After a failure the list is empty, and drawing it does nothing.
mon_status mon_plan(mon_compositor *compositor, int width, int height, mon_draw_list *list);

// Draws the rows from `top` up to `bottom` of a target of the list's size. Threads may draw bands
// that do not overlap at the same time, and the pixels do not depend on how the frame is divided.
mon_status mon_draw_band(const mon_draw_list *list, mon_surface target, int top, int bottom);

// The topmost draw that shows at a pixel of the view, or null. Its `element`, `layer` and `tag` say
// what it is. Shadows and callbacks are never picked. Pass null as `under`, or an earlier result to
// find the next draw below it.
const mon_draw *mon_pick(const mon_draw_list *list, int x, int y, const mon_draw *under);

// Plans a frame of the target's size, and draws all of it.
mon_status mon_compose(mon_compositor *compositor, mon_surface target);

// ---- Kernels ------------------------------------------------------------------------------------

// A kernel is the pixel loops for one instruction set. All give the same pixels. A new compositor
// uses the fastest that the processor has.
typedef enum mon_kernel {
    MON_KERNEL_SCALAR,
    MON_KERNEL_SSE2,
    MON_KERNEL_AVX2,
    MON_KERNEL_NEON
} mon_kernel;

// Returns false, and changes nothing, if this processor or build lacks the kernel.
bool mon_use_kernel(mon_compositor *compositor, mon_kernel kernel);

#ifdef __cplusplus
}
#endif

#endif
