// Pixels in two forms. The plain rows serve any draw. For the usual one, a whole cell at its own
// size, each cell is also cut into blocks of eight pixels that cover just what is visible, grouped
// by the work that they need. Drawing is then three tight loops with no test inside: a sprite's
// ragged edge costs no mispredicted branch, and its clear two thirds cost nothing.
#ifndef MON_COMPOSITOR_TEXTURE_H
#define MON_COMPOSITOR_TEXTURE_H

#include "monster_assets/compositor.h"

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

struct mon_texture {
    mon_surface surface;
    int cell_width, cell_height; // 0 if it has no blocks
    uint32_t *starts;            // of each cell's run of each kind, and then the end of the last
    mon_block_place *places;
    mon_block *blocks; // within `block_memory`, so that none lies across two cache lines
    void *block_memory;
};

// The arguments are sound, and `stride_bytes` is not 0. Draws mostly take whole cells of this size,
// which divides the texture's. Gives NULL if memory runs out.
mon_texture *mon_texture_make(const mon_allocator *allocator, const void *rgba, int width,
                              int height, int stride_bytes, int cell_width, int cell_height);
// It accepts NULL.
void mon_texture_destroy(const mon_allocator *allocator, mon_texture *texture);

// False unless `source` is one whole cell that has blocks.
bool mon_texture_runs(const mon_texture *texture, mon_sheet_rect source,
                      mon_block_run runs[MON_BLOCK_KINDS]);

#endif
