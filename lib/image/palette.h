// At most 256 colours to stand for those of some opaque images. If they have no more than that,
// each stands for itself. There is no dithering, which would flicker in motion and compress badly.
#ifndef MON_IMAGE_PALETTE_H
#define MON_IMAGE_PALETTE_H

#include <stddef.h>
#include <stdint.h>

#include "base/memory.h"
#include "image/image.h"

enum { MON_PALETTE_MAX = 256 };

typedef struct {
    uint8_t entries[MON_PALETTE_MAX][3]; // red, green and blue
    int entry_count;
    uint32_t *seen; // each distinct colour, as 0xRRGGBB
    size_t seen_count;
    uint32_t *table; // by 0xRRGGBB: how often it was seen, and after the choice its entry
    mon_arena arena;
} mon_palette;

// Count every image, then choose, then look colours up.
mon_palette mon_palette_new(void);
void mon_palette_count(mon_palette *palette, const mon_image *image);
void mon_palette_choose(mon_palette *palette);
uint8_t mon_palette_entry(const mon_palette *palette, mon_rgba counted);
void mon_palette_free(mon_palette *palette);

#endif
