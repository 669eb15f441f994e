// Files put together byte by byte, for what Aseprite no longer writes and for damage. The tests of
// the command line have the rest.
#include <string.h>

#include "image/aseprite/aseprite.h"
#include "texts.h"

// A chunk is its type and its data, and FRAME starts the next frame.
#define CHUNK(literal)                                                                             \
    {                                                                                              \
        literal, sizeof(literal) - 1                                                               \
    }
#define FRAME                                                                                      \
    {                                                                                              \
        "", 0                                                                                      \
    }
#define ZEROES "\0\0\0\0"
#define LAYER_OF(type, depth)                                                                      \
    CHUNK("\4\x20\1\0" type "\0" depth "\0" ZEROES "\0\0\xFF\0\0\0\1\0a" ZEROES)
#define LAYER LAYER_OF("\0", "\0")
#define CEL(type, rest) CHUNK("\5\x20\0\0" ZEROES "\xFF" type "\0\0\0\0" ZEROES rest)
#define INDICES CEL("\0", "\3\0\1\0\0\1\2")
#define LINK(frame) CEL("\1", frame "\0")
// The bytes 0, 1 and 2 as a zlib stream.
#define STORED "\x78\1\1\3\0\xFC\xFF\0\1\2\0\7\0\4"
#define OLD_PALETTE CHUNK("\4\0\1\0\1\2\1\2\3\4\5\6")
// Entry 1 has a name.
#define PALETTE                                                                                    \
    CHUNK("\x19\x20\3\0\0\0\1\0\0\0\2\0\0\0" ZEROES ZEROES "\1\0\7\7\7\7\2\0hi\0\0\6\6\6\6")
#define TILESET(flags, count, rest)                                                                \
    CHUNK("\x23\x20" ZEROES flags "\0\0\0" count "\1\0\1\0" ZEROES ZEROES ZEROES ZEROES            \
          "\1\0t" rest)

enum { MAX_CHUNKS = 8, HEADER_SIZE = 128, FRAME_COUNT_AT = 6, CANVAS_AT = 8, DEPTH_AT = 12 };

static mon_aseprite file;
static mon_error error;
static mon_rgba pixels[3];

// Indexed, three pixels by one, with one duration of 70 ms for all frames.
static mon_bytes assemble(const mon_bytes *chunks)
{
    static const uint8_t header[] = {0, 0, 0, 0, 0xE0, 0xA5, 0, 0, 3, 0,
                                     1, 0, 8, 0, 1,    0,    0, 0, 70};
    uint8_t *bytes = memcpy(MON_NEW(&arena, uint8_t, 1024), header, sizeof header);
    size_t size = HEADER_SIZE;
    for (size_t i = 0; i < MAX_CHUNKS && chunks[i].data; i++) {
        uint8_t *frame = bytes + size;
        bytes[FRAME_COUNT_AT]++;
        frame[4] = 0xFA;
        frame[5] = 0xF1;
        for (size += 16; i < MAX_CHUNKS && chunks[i].size; i++) {
            frame[6]++;
            bytes[size] = (uint8_t)(4 + chunks[i].size);
            memcpy(bytes + size + 4, chunks[i].data, chunks[i].size);
            size += 4 + chunks[i].size;
        }
        frame[0] = (uint8_t)(bytes + size - frame);
    }
    return (mon_bytes){bytes, size};
}

// Leaves the last frame in `pixels`.
static bool read_all(mon_bytes bytes)
{
    const bool *chosen = NULL;
    mon_image image = {3, 1, pixels};
    bool ok = mon_aseprite_parse(&arena, bytes, "a.ase", &file, &error) &&
              mon_aseprite_choose_layers(&arena, &file, NULL, 0, &chosen, &error);
    for (int frame = 0; ok && frame < file.frame_count; frame++) {
        memset(pixels, 0, sizeof pixels);
        mon_rect area = {0, 0, MON_MIN(file.size.width, 3), 1};
        ok = mon_aseprite_draw(&file, frame, chosen, area, &image, (mon_point){0}, &error);
    }
    return ok;
}

static void assert_refused(mon_bytes bytes, mon_error_kind kind, const char *cause)
{
    ck_assert(!read_all(bytes));
    ck_assert_msg(strstr(error.message, cause), "%s", error.message);
    ck_assert_int_eq(error.kind, kind);
    ck_assert_str_eq(error.file, "a.ase");
}

static const struct {
    mon_bytes chunks[MAX_CHUNKS];
    mon_rgba expected[3];
} pictures[] = {
    {{PALETTE, OLD_PALETTE, LAYER, CEL("\2", "\3\0\1\0" STORED), FRAME, LINK("\0")},
     {{0}, {7, 7, 7, 7}, {6, 6, 6, 6}}},
    {{OLD_PALETTE, LAYER, CHUNK("\x99\x99unknown"), INDICES},
     {{0}, {1, 2, 3, 255}, {4, 5, 6, 255}}},
    // Six bits a channel.
    {{CHUNK("\x11\0\1\0\1\1\0\x20\x3F"), LAYER, INDICES}, {{0}, {0, 130, 255, 255}, {0}}},
    // The second frame changes one entry, and its linked cel shows it.
    {{OLD_PALETTE, LAYER, INDICES, FRAME, CHUNK("\4\0\1\0\2\1\7\7\7"), LINK("\0")},
     {{0}, {1, 2, 3, 255}, {7, 7, 7, 255}}},
    {{LAYER, CEL("\2", ZEROES)}, {{0}}},
};

START_TEST(palettes_of_each_age_give_their_colours)
{
    ck_assert_msg(read_all(assemble(pictures[_i].chunks)), "%s", error.message);
    ck_assert_mem_eq(pixels, pictures[_i].expected, sizeof pixels);
    ck_assert_int_eq(file.durations_ms[0], 70);
}
END_TEST

static const struct {
    mon_bytes chunks[MAX_CHUNKS];
    const char *cause;
} faults[] = {
    {{INDICES}, "a cel is on a layer that does not exist"},
    {{LAYER_OF("\1", "\0"), INDICES}, "or on a group"},
    {{LAYER, INDICES, INDICES}, "the layer 'a' has two cels"},
    {{LAYER, LINK("\0")}, "linked to frame 1, which does not come before it"},
    {{LAYER, FRAME, LINK("\0")}, "in frame 2 of 2: the cel of the layer 'a' is linked to frame 1"},
    {{LAYER, CEL("\0", "\3\0\1\0\0\1")}, "a cel of the layer 'a' has too little data"},
    {{LAYER, CEL("\2", "\0\x10\0\x10" STORED)}, "a cel of the layer 'a' has too little data"},
    {{LAYER, CEL("\2", "\2\0\1\0" STORED)}, "compressed pixels are corrupt"},
    {{LAYER, CEL("\2", "\4\0\1\0" STORED)}, "compressed pixels are corrupt"},
    {{LAYER, CEL("\2", "\3\0")}, "a cel is incomplete"},
    {{LAYER, CEL("\7", ZEROES)}, "the layer 'a' has a kind of cel that cannot be read"},
    {{LAYER_OF("\7", "\0"), INDICES}, "the layer 'a' is of a kind that cannot be read"},
    {{LAYER_OF("\0", "\1")}, "in a group that does not exist"},
    {{LAYER, LAYER_OF("\0", "\1")}, "in a group that does not exist"},
    {{LAYER_OF("\1", "\0"), LAYER_OF("\0", "\2")}, "in a group that does not exist"},
    {{LAYER_OF("\2", "\0")}, "uses a tileset that does not exist"},
    {{TILESET("\6", "\0\0\1\0", "\16\0\0\0" STORED)}, "the tileset 't' has too little data"},
    {{TILESET("\6", "\4\0\0\0", "\16\0\0\0" STORED)}, "of the tileset 't' are corrupt"},
    {{CHUNK("\x22\x20\xFF\xFF\xFF\xFF" ZEROES ZEROES "\0\0")}, "a slice is incomplete"},
    {{CHUNK("\x18\x20\xFF\xFF" ZEROES ZEROES)}, "a tag is incomplete"},
};

START_TEST(damage_is_refused_with_its_cause)
{
    assert_refused(assemble(faults[_i].chunks), MON_ERROR_IMAGE, faults[_i].cause);
}
END_TEST

START_TEST(a_file_cut_at_any_length_is_refused_as_cut_off)
{
    mon_bytes whole = assemble(pictures[0].chunks);
    for (size_t size = 0; size < whole.size; size++)
        assert_refused((mon_bytes){whole.data, size}, MON_ERROR_IMAGE, size ? "cut off" : "empty");
}
END_TEST

START_TEST(a_changed_byte_of_compressed_pixels_is_noticed)
{
    mon_bytes bytes = assemble((mon_bytes[MAX_CHUNKS]){LAYER, CEL("\2", "\3\0\1\0" STORED)});
    uint8_t *end = (uint8_t *)bytes.data + bytes.size;
    for (uint8_t *byte = end - (sizeof STORED - 1); byte < end; byte++) {
        *byte ^= 2;
        assert_refused(bytes, MON_ERROR_IMAGE, "compressed pixels are corrupt");
        *byte ^= 2;
    }
}
END_TEST

START_TEST(a_header_that_cannot_be_right_is_refused)
{
    static const struct {
        size_t at;
        uint8_t value;
        const char *cause;
    } edits[] = {
        {FRAME_COUNT_AT, 0, "no frames"},
        {FRAME_COUNT_AT + 1, 255, "cut off"},
        {CANVAS_AT, 0, "its canvas has no size"},
        {DEPTH_AT, 24, "colour mode"},
        {HEADER_SIZE + 4, 0, "the frame's header is not valid"},
        {HEADER_SIZE + 16, 5, "its chunks do not fit"},
        {HEADER_SIZE + 17, 1, "its chunks do not fit"},
    };
    for (size_t i = 0; i < MON_COUNT_OF(edits); i++) {
        mon_bytes bytes = assemble(pictures[0].chunks);
        ((uint8_t *)bytes.data)[edits[i].at] = edits[i].value;
        assert_refused(bytes, MON_ERROR_IMAGE, edits[i].cause);
    }
}
END_TEST

START_TEST(sizes_past_the_limits_are_refused)
{
    mon_bytes bytes = assemble((mon_bytes[MAX_CHUNKS]){LAYER, CEL("\2", "\xFF\xFF\xFF\xFF")});
    assert_refused(bytes, MON_ERROR_LIMIT, "a cel of the layer 'a' has 4294836225 pixels");
    memset((uint8_t *)bytes.data + CANVAS_AT, 0xFF, 4);
    assert_refused(bytes, MON_ERROR_LIMIT, "the canvas is 65535x65535");
    assert_refused(assemble((mon_bytes[MAX_CHUNKS]){LAYER_OF("\0", "\x41")}), MON_ERROR_LIMIT,
                   "inside more than 64 groups");
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_arena("aseprite", &tests);
    ADD_TABLE_TEST(tests, palettes_of_each_age_give_their_colours, pictures);
    ADD_TABLE_TEST(tests, damage_is_refused_with_its_cause, faults);
    tcase_add_test(tests, a_file_cut_at_any_length_is_refused_as_cut_off);
    tcase_add_test(tests, a_changed_byte_of_compressed_pixels_is_noticed);
    tcase_add_test(tests, a_header_that_cannot_be_right_is_refused);
    tcase_add_test(tests, sizes_past_the_limits_are_refused);
    return suite;
}
