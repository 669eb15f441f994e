#include "image/png/huffman.h"

#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/sort.h"

typedef struct {
    uint64_t weight;
    int symbol;
    int parent;
} node;

static int by_weight(const void *left, const void *right)
{
    const node *a = left, *b = right;
    return a->weight != b->weight ? (a->weight > b->weight) - (a->weight < b->weight)
                                  : a->symbol - b->symbol;
}

// The first `count` nodes are leaves, lightest first. Branches are made in order of weight too, so
// the lightest node is always at the head of one of the two queues. Returns the longest length.
static int set_lengths(node *nodes, int count, mon_huffman_code *codes)
{
    int leaf = 0, branch = count, root = 2 * count - 2;
    for (int made = count; made <= root; made++) {
        nodes[made].weight = 0;
        for (int child = 0; child < 2; child++) {
            bool takes_leaf =
                leaf < count && (branch == made || nodes[leaf].weight <= nodes[branch].weight);
            node *lightest = &nodes[takes_leaf ? leaf++ : branch++];
            lightest->parent = made;
            nodes[made].weight += lightest->weight;
        }
    }
    int longest = 0;
    for (int i = 0; i < count; i++) {
        uint16_t length = 0;
        for (int at = i; at != root; at = nodes[at].parent)
            length++;
        codes[nodes[i].symbol].length = length;
        longest = MON_MAX(longest, length);
    }
    return longest;
}

// Codes count up through the symbols of each length, the shortest first.
static void set_bits(mon_huffman_code *codes, int symbol_count)
{
    unsigned counts[MON_MAX_CODE_LENGTH + 1] = {0}, next[MON_MAX_CODE_LENGTH + 1] = {0};
    for (int symbol = 0; symbol < symbol_count; symbol++)
        counts[codes[symbol].length]++;
    for (int length = 2; length <= MON_MAX_CODE_LENGTH; length++)
        next[length] = 2 * (next[length - 1] + counts[length - 1]);
    for (mon_huffman_code *code = codes; code < codes + symbol_count; code++) {
        unsigned forwards = next[code->length]++;
        for (int bit = 0; bit < code->length; bit++)
            code->bits = (uint16_t)(code->bits << 1 | (forwards >> bit & 1));
    }
}

void mon_huffman_make(const uint32_t *counts, int symbol_count, mon_huffman_code *codes)
{
    node nodes[2 * MON_MAX_SYMBOLS];
    int count = 0;
    for (int symbol = 0; symbol < symbol_count; symbol++) {
        codes[symbol] = (mon_huffman_code){0};
        // A tree needs two leaves.
        if (counts[symbol] || symbol < 2)
            nodes[count++] = (node){.weight = counts[symbol], .symbol = symbol};
    }
    mon_stable_sort(nodes, (size_t)count, sizeof *nodes, by_weight);
    // Weights that are more alike give a flatter tree.
    while (set_lengths(nodes, count, codes) > MON_MAX_CODE_LENGTH)
        for (int i = 0; i < count; i++)
            nodes[i].weight = nodes[i].weight / 2 + 1;
    set_bits(codes, symbol_count);
}
