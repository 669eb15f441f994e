// A deflate compressor for the rows of sprites. Most of their bytes are long runs of transparency,
// and general compressors spend most of their time indexing every byte of those. This one steps
// over a run, and otherwise a pixel at a time. It also takes its input in pieces, which libdeflate
// cannot, so a large sheet needs no more memory than a small one.
//
// A compressor of our own is worth keeping only while it makes a whole cold build 15% faster.
// On the benchmark's soft-shaded frames it saves a quarter of the CPU time (74 ms against 98) for
// files that are 3% larger. On its HD art it saves a third, and the files are 24% smaller.
#ifndef MON_IMAGE_PNG_SPRITE_DEFLATE_H
#define MON_IMAGE_PNG_SPRITE_DEFLATE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

// Set the first two, and leave the rest zeroed.
typedef struct {
    size_t line_size; // with its filter's byte
    // Otherwise only runs of zeroes are looked for, which suits the small differences that a filter
    // leaves.
    bool finds_repeats;
    bool has_begun;
    uint32_t checksum;
    uint64_t bits; // that are not yet a whole byte
    int bit_count;
} mon_sprite_deflater;

// Appends the next part of a zlib stream. `lines` are whole ones, under 2 GiB in all.
void mon_sprite_deflate(mon_sprite_deflater *deflater, mon_bytes lines, bool is_last,
                        mon_buffer *stream);

#endif
