#include "measure/frames/key_patches.h"

#include <stdlib.h>

#include "base/clones.h"

// Each channel of a key colour is this near to 0 or to 255.
#define TOLERANCE 15
#define SMALLEST_PX 3
// A highlight fades into what is around it. Beside a patch, the key is weaker than this at once.
#define BODY_STRENGTH 200
// At least this share of the ends of a patch's rows meet the body.
#define FLANKED_SHARE 0.8
// It is open to the floor if this share of its width has nothing under it.
#define OPEN_SHARE 0.5

// An int, for the `&` below, which has no branch and so lets the loops be vectorised.
static inline int is_extreme(uint8_t channel)
{
    return (uint8_t)(channel + TOLERANCE + 1) <= 2 * TOLERANCE + 1;
}

// Black, red and yellow are the extremes with no blue; of those, only green is a key.
static inline bool is_key(mon_rgba pixel)
{
    return is_extreme(pixel.r) & is_extreme(pixel.g) & is_extreme(pixel.b) &
           ((pixel.b > TOLERANCE) | ((pixel.g > TOLERANCE) & (pixel.r <= TOLERANCE)));
}

static mon_key_colour key_of(mon_rgba pixel)
{
    mon_key_colour key = MON_KEY_WHITE;
    while (mon_key_strength(pixel, key) < UINT8_MAX - 2 * TOLERANCE)
        key++;
    return key;
}

// Most frames have none, so this loop has no branches and can be vectorised. It reads on past the
// end of a row of the bounding box which makes one long loop of many short ones.
MON_CLONED
static bool has_key(const mon_drawn_cell *cell)
{
    mon_rect box = cell->stats->bounds;
    ptrdiff_t stride = cell->mask.size.width;
    ptrdiff_t count = (box.height - 1) * stride + box.width;
    const mon_rgba *first = cell->pixels + box.y * stride + box.x;
    uint8_t any = 0;
    for (ptrdiff_t i = 0; i < count; i++)
        any |= is_key(first[i]);
    return any;
}

static void mark_keys(mon_mask keys, const mon_drawn_cell *cell, int key_px[MON_KEY_COLOURS])
{
    mon_rect box = cell->stats->bounds;
    for (int y = box.y; y < box.y + box.height; y++) {
        const mon_rgba *row = cell->pixels + (ptrdiff_t)y * cell->mask.size.width;
        for (int x = box.x; x < box.x + box.width; x++) {
            if (!is_extreme(row[x].g) || !is_key(row[x]) || !mon_mask_has(cell->mask, x, y))
                continue;
            mon_mask_rows(keys, y, 1).words[x / 64] |= (uint64_t)1 << x % 64;
            key_px[key_of(row[x])]++;
        }
    }
}

// The bright yellow round the white core of a flash.
static bool is_flame(mon_rgba pixel)
{
    return pixel.r >= 240 && pixel.g >= 190 && pixel.b <= 150;
}

static bool is_body(const mon_drawn_cell *cell, int x, int y, mon_key_colour key)
{
    mon_rgba pixel = mon_drawn_pixel(cell, x, y);
    return mon_drawn_is_solid(cell, x, y) && mon_key_strength(pixel, key) < BODY_STRENGTH &&
           !(key == MON_KEY_WHITE && is_flame(pixel));
}

static void add_if_patch(mon_blemishes *found, const mon_drawn_cell *cell, int index,
                         const mon_pieces *pieces, const mon_mask_piece *piece)
{
    const mon_mask_run *first = &pieces->runs[piece->first_run];
    mon_key_colour key = key_of(mon_drawn_pixel(cell, first->start, first->y));
    int ends = 0, flanked = 0, open = 0;
    for (int i = piece->first_run; i != MON_NO_RUN; i = pieces->runs[i].next) {
        const mon_mask_run *run = &pieces->runs[i];
        ends += 2;
        flanked +=
            is_body(cell, run->start - 1, run->y, key) + is_body(cell, run->end, run->y, key);
        for (int x = run->start; x < run->end; x++) {
            if (key_of(mon_drawn_pixel(cell, x, run->y)) != key)
                return;
            open += !mon_drawn_is_solid(cell, x, run->y + 1);
        }
    }
    if (flanked < FLANKED_SHARE * ends)
        return;
    mon_rect box = piece->bounds;
    bool is_low =
        (int64_t)(2 * box.y + box.height - 1) * cell->stats->area > 2 * cell->stats->sum_y;
    mon_blemish_kind low = open >= OPEN_SHARE * box.width ? MON_PATCH_ON_FLOOR : MON_PATCH_LOW;
    mon_blemish *patch =
        mon_blemishes_add(found, is_low ? low : MON_PATCH_HIGH, index, pieces, piece);
    patch->size_px = piece->area;
    patch->key = key;
}

void mon_key_patches_find(mon_blemishes *found, const mon_drawn_cell *cell, int index,
                          mon_pieces *scratch)
{
    if (!has_key(cell))
        return;
    mon_mask keys = {cell->mask.size, mon_alloc(mon_mask_words(cell->mask.size), sizeof(uint64_t))};
    mark_keys(keys, cell, found->of_cell[index].key_px);
    mon_pieces_find(scratch, keys, cell->stats->bounds);
    for (int i = 0; i < scratch->count; i++)
        if (scratch->items[i].area >= SMALLEST_PX)
            add_if_patch(found, cell, index, scratch, &scratch->items[i]);
    free(keys.words);
}
