// Each piece becomes one block with Huffman codes of its own. RFC 1951 has the format, and RFC 1950
// the header and the checksum round it.
#include "image/png/sprite_deflate.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "image/png/huffman.h"

enum {
    PIXEL = 4, // bytes, and also the shortest match
    MAX_MATCH = 258,
    MAX_DISTANCE = 32768,
    END_OF_BLOCK = 256,
    DISTANCE_SYMBOLS = 30,
    SLOT_BITS = 12,
};

// A length or a distance, as a symbol and the bits that follow it.
typedef struct {
    uint16_t symbol, extra, extra_count;
} number;

// Some bytes as they are, and then a match. The last of a block has a length of 0.
typedef struct {
    uint32_t literals;
    uint16_t length, distance;
} sequence;

typedef struct {
    sequence *sequences;
    uint32_t counts[MON_MAX_SYMBOLS], distance_counts[DISTANCE_SYMBOLS];
} block;

// Each doubling of `value` has 2 to the power of `precision` symbols.
static inline number number_of(unsigned value, int precision)
{
    unsigned shift = (unsigned)(31 - precision - __builtin_clz(value | 1U << precision));
    return (number){(uint16_t)((shift << precision) + (value >> shift)),
                    (uint16_t)(value & ((1U << shift) - 1)), (uint16_t)shift};
}

static inline number length_number(unsigned length)
{
    number found = length == MAX_MATCH ? (number){.symbol = 28} : number_of(length - 3, 2);
    found.symbol += END_OF_BLOCK + 1;
    return found;
}

static inline number distance_number(unsigned distance)
{
    return number_of(distance - 1, 1);
}

// The first byte is the lowest, whatever the processor.
static inline uint64_t load_word(const uint8_t *at)
{
    uint32_t low =
        (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
    uint32_t high =
        (uint32_t)at[4] | (uint32_t)at[5] << 8 | (uint32_t)at[6] << 16 | (uint32_t)at[7] << 24;
    return (uint64_t)high << 32 | low;
}

static inline size_t match_length(const uint8_t *at, const uint8_t *earlier, size_t most)
{
    size_t length = 0;
    for (; length + sizeof(uint64_t) <= most; length += sizeof(uint64_t)) {
        uint64_t difference = load_word(at + length) ^ load_word(earlier + length);
        if (difference)
            return length + (size_t)__builtin_ctzll(difference) / 8;
    }
    while (length < most && at[length] == earlier[length])
        length++;
    return length;
}

// How far back the pixel at `at` may have come before, or 0. `places` is by the hash of a pixel.
static inline size_t likely_distance(const uint8_t *data, size_t at, uint32_t *places)
{
    uint32_t pixel = 0;
    memcpy(&pixel, data + at, sizeof pixel);
    if (!pixel && at && !data[at - 1])
        return 1;
    if (!places)
        return 0;
    uint32_t *place = &places[pixel * 0x9E3779B1U >> (32 - SLOT_BITS)];
    size_t distance = at - *place;
    *place = (uint32_t)at;
    return distance <= MAX_DISTANCE && memcmp(data + at - distance, &pixel, PIXEL) == 0 ? distance
                                                                                        : 0;
}

static void find_matches(const mon_sprite_deflater *deflater, mon_bytes lines, block *found)
{
    uint32_t places[1 << SLOT_BITS] = {0};
    const uint8_t *data = lines.data;
    const bool finds_repeats = deflater->finds_repeats;
    const size_t line_size = deflater->line_size;
    sequence *next = found->sequences;
    size_t matched = 0;
    for (size_t at = 0, column = 0; at < lines.size;) {
        size_t left = lines.size - at;
        size_t distance =
            left >= PIXEL ? likely_distance(data, at, finds_repeats ? places : NULL) : 0;
        size_t step = 0;
        if (distance) {
            step = match_length(data + at, data + at - distance, MON_MIN(left, MAX_MATCH));
            *next++ = (sequence){(uint32_t)(at - matched), (uint16_t)step, (uint16_t)distance};
            found->counts[length_number((unsigned)step).symbol]++;
            found->distance_counts[distance_number((unsigned)distance).symbol]++;
            matched = at + step;
        } else {
            // To the next pixel. A line's first byte is its filter.
            step = MON_MIN(left, PIXEL - (column + PIXEL - 1) % PIXEL);
            for (size_t i = 0; i < PIXEL; i++)
                if (i < step)
                    found->counts[data[at + i]]++;
        }
        at += step;
        for (column += step; column >= line_size;)
            column -= line_size;
    }
    *next = (sequence){.literals = (uint32_t)(lines.size - matched)};
    found->counts[END_OF_BLOCK] = 1;
}

typedef struct {
    uint8_t *to;
    uint64_t bits;
    int count;
} bit_writer;

static inline void put(bit_writer *writer, unsigned bits, int count)
{
    writer->bits |= (uint64_t)bits << writer->count;
    writer->count += count;
}

// Makes room for 56 bits. It writes eight bytes whatever it has, which needs no branch.
static inline void flush(bit_writer *writer)
{
    uint8_t bytes[8];
    for (int i = 0; i < 8; i++)
        bytes[i] = (uint8_t)(writer->bits >> 8 * i);
    memcpy(writer->to, bytes, sizeof bytes);
    writer->to += writer->count / 8;
    writer->bits >>= writer->count / 8 * 8;
    writer->count %= 8;
}

static inline void put_code(bit_writer *writer, mon_huffman_code code)
{
    put(writer, code.bits, code.length);
}

static inline void put_number(bit_writer *writer, const mon_huffman_code *codes, number value)
{
    put_code(writer, codes[value.symbol]);
    put(writer, value.extra, value.extra_count);
}

// `codes` has those of the distances after the others. Each length is written in four bits:
// shortening the list would save under 100 bytes a block.
static bit_writer put_header(bit_writer writer, const mon_huffman_code *codes, bool is_last)
{
    enum { OWN_CODES = 2, REPEAT_SYMBOLS = 3, LENGTHS = 16, LENGTH_BITS = 4 };
    put(&writer, is_last, 1);
    put(&writer, OWN_CODES, 2);
    put(&writer, MON_MAX_SYMBOLS - 257, 5);
    put(&writer, DISTANCE_SYMBOLS - 1, 5);
    put(&writer, REPEAT_SYMBOLS + LENGTHS - 4, 4);
    for (int i = 0; i < REPEAT_SYMBOLS + LENGTHS; i++) {
        put(&writer, i < REPEAT_SYMBOLS ? 0 : LENGTH_BITS, 3);
        flush(&writer);
    }
    for (int i = 0; i < MON_MAX_SYMBOLS + DISTANCE_SYMBOLS; i++) {
        for (int bit = LENGTH_BITS - 1; bit >= 0; bit--)
            put(&writer, codes[i].length >> bit & 1, 1);
        flush(&writer);
    }
    return writer;
}

static bit_writer put_block(bit_writer writer, const block *found, const uint8_t *data,
                            bool is_last)
{
    mon_huffman_code codes[MON_MAX_SYMBOLS + DISTANCE_SYMBOLS];
    mon_huffman_make(found->counts, MON_MAX_SYMBOLS, codes);
    mon_huffman_make(found->distance_counts, DISTANCE_SYMBOLS, codes + MON_MAX_SYMBOLS);
    writer = put_header(writer, codes, is_last);
    for (const sequence *next = found->sequences;; next++) {
        const uint8_t *end = data + next->literals;
        for (; end - data >= PIXEL; data += PIXEL) {
            for (int i = 0; i < PIXEL; i++)
                put_code(&writer, codes[data[i]]);
            flush(&writer);
        }
        while (data < end)
            put_code(&writer, codes[*data++]);
        flush(&writer);
        if (!next->length)
            break;
        put_number(&writer, codes, length_number(next->length));
        put_number(&writer, codes + MON_MAX_SYMBOLS, distance_number(next->distance));
        flush(&writer);
        data += next->length;
    }
    put_code(&writer, codes[END_OF_BLOCK]);
    flush(&writer);
    return writer;
}

void mon_sprite_deflate(mon_sprite_deflater *deflater, mon_bytes lines, bool is_last,
                        mon_buffer *stream)
{
    // No byte takes more than two, and the rest is for the headers and the checksum.
    uint8_t *start = (uint8_t *)mon_buffer_reserve(stream, 2 * lines.size + 256);
    bit_writer writer = {start, deflater->bits, deflater->bit_count};
    if (!deflater->has_begun) {
        put(&writer, 0x0178, 16); // deflate with a window of 32 KiB, at its fastest
        deflater->checksum = 1;
        deflater->has_begun = true;
    }
    block found = {.sequences = mon_realloc(NULL, lines.size / PIXEL + 1, sizeof(sequence))};
    find_matches(deflater, lines, &found);
    writer = put_block(writer, &found, lines.data, is_last);
    free(found.sequences);
    deflater->checksum = libdeflate_adler32(deflater->checksum, lines.data, lines.size);
    if (is_last) {
        put(&writer, 0, -writer.count & 7);
        for (int shift = 24; shift >= 0; shift -= 8)
            put(&writer, deflater->checksum >> shift & UINT8_MAX, 8);
        flush(&writer);
    }
    deflater->bits = writer.bits;
    deflater->bit_count = writer.count;
    stream->size += (size_t)(writer.to - start);
}
