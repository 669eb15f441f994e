// Huffman codes in the form that deflate stores them (RFC 1951, section 3.2.2).
#ifndef MON_IMAGE_PNG_HUFFMAN_H
#define MON_IMAGE_PNG_HUFFMAN_H

#include <stdint.h>

// The limit on length is one under deflate's, so that four codes fit a 64-bit word beside the rest
// of a byte.
enum { MON_MAX_SYMBOLS = 286, MON_MAX_CODE_LENGTH = 14 };

typedef struct {
    uint16_t bits;   // reversed, since deflate writes the lowest bit first
    uint16_t length; // 0 for a symbol that does not occur
} mon_huffman_code;

// Gives each of the symbols, of which there are at least two, its code. The codes are complete.
void mon_huffman_make(const uint32_t *counts, int symbol_count, mon_huffman_code *codes);

#endif
