// Pixels in two forms. The plain rows serve any draw. For the usual one, a whole cell at its own
// size, each cell is also cut into blocks of eight pixels that cover just what is visible, grouped
// by the work that they need. Drawing is then three tight loops with no test inside: a sprite's
// ragged edge costs no mispredicted branch, and its clear two thirds cost nothing.
#ifndef MON_COMPOSITOR_TEXTURE_H
#define MON_COMPOSITOR_TEXTURE_H

#include "monster_assets/compositor.h"

#define MON_MAX_SURFACE_PIXELS ((int64_t)1 << 28)

static inline bool mon_size_is_sane(int64_t width, int64_t height)
{
    return width > 0 && height > 0 && width <= MON_MAX_SURFACE_SIDE &&
           height <= MON_MAX_SURFACE_SIDE && width * height <= MON_MAX_SURFACE_PIXELS;
}

enum { MON_BLOCK_WIDTH = 8 };

typedef enum {
    MON_BLOCK_SOLID, // every pixel is opaque: store
    MON_BLOCK_HARD,  // opaque or clear: select
    MON_BLOCK_SOFT,  // blend
    MON_BLOCK_KINDS,
} mon_block_kind;

typedef struct {
    uint16_t x, y; // in the cell, and the whole block is inside it
} mon_block_place;

typedef struct {
    mon_premul pixels[MON_BLOCK_WIDTH];
} mon_block;

// Blocks from top to bottom.
typedef struct {
    const mon_block_place *places;
    const mon_block *blocks;
    size_t count;
} mon_block_run;

// A frame of an atlas: where it lies on its page, and where in its cell.
typedef struct {
    mon_sheet_rect area;
    int left, top;
    int cell_width, cell_height;
} mon_trim;

// Its size, and the cells that draws mostly take whole: a grid that divides it, or else `trims`.
typedef struct {
    int width, height;
    int cell_width, cell_height;
    const mon_trim *trims;
    size_t trim_count;
} mon_texture_shape;

struct mon_texture {
    mon_surface surface;
    mon_texture_shape shape;
    const struct mon_art *art; // that it belongs to, or NULL
    bool is_shadow;
    uint32_t *starts; // of each cell's run of each kind, and then the end of the last; or NULL
    mon_block_place *places;
    mon_block *blocks; // within `block_memory`, so that none lies across two cache lines
    void *block_memory;
};

// Gives a `stride_bytes` of 0 its meaning.
bool mon_pixels_are_sound(const void *rgba, int width, int height, int *stride_bytes);

// The three steps of mon_texture_make(). The first gives NULL, and the last false, if memory runs
// out. `as_they_are` takes the pixels without multiplying them by their alpha.
mon_texture *mon_texture_blank(const mon_allocator *allocator, mon_texture_shape shape);
void mon_texture_fill(mon_texture *texture, const void *rgba, int stride_bytes, bool as_they_are);
bool mon_texture_cut_blocks(const mon_allocator *allocator, mon_texture *texture);

// The pixels are sound. Gives NULL if memory runs out.
mon_texture *mon_texture_make(const mon_allocator *allocator, const void *rgba, int stride_bytes,
                              mon_texture_shape shape);
// It accepts NULL.
void mon_texture_destroy(const mon_allocator *allocator, mon_texture *texture);

// False unless the draw is of one whole cell that has blocks. Its `trim` counts from 1 in its
// texture's, and is 0 for any other draw.
bool mon_texture_runs(const mon_draw *draw, mon_block_run runs[MON_BLOCK_KINDS]);

#endif
