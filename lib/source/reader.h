// The table of readers, which turn a source's file into frames. A new kind of file is a file in
// readers/ and a row here.
#ifndef MON_SOURCE_READER_H
#define MON_SOURCE_READER_H

#include <stdbool.h>

#include "source/readers/framing.h"

// The first that takes a file reads it. The last takes any.
#define MON_SOURCE_READERS(X) X(aseprite) X(atlas) X(image)

typedef struct {
    bool (*takes)(const mon_reading *reading);
    // Lists the frames in the file's order, one direction after another.
    bool (*read)(const mon_reading *reading, mon_frame_set *set, mon_error *error);
    // If `read` leaves the set with no pixels, this draws a frame on a clear image of its size.
    bool (*draw)(const mon_reading *reading, mon_frame_set *set, const mon_frame *frame,
                 mon_image *image, mon_error *error);
    // Optional: what the artist's editor calls a frame that has a canvas of its own.
    const char *(*name_frame)(const mon_reading *reading, const mon_frame *frame);
} mon_source_reader;

#define MON_READER_DECLARATION(name) extern const mon_source_reader mon_##name##_reader;
MON_SOURCE_READERS(MON_READER_DECLARATION)
#undef MON_READER_DECLARATION

// Gives the frames as they play. The caller frees the set whether or not this succeeds.
bool mon_source_frames(const mon_reading *reading, mon_frame_set *set, mon_error *error);
// One of those, if the set has no pixels. The caller frees `image` whether or not this succeeds.
bool mon_source_draw(const mon_reading *reading, mon_frame_set *set, const mon_frame *frame,
                     mon_image *image, mon_error *error);
// Whether a large PNG sheet of this asset is never in memory whole. Its frames must be found
// without its pixels, and no other asset may want it.
bool mon_source_decodes_in_bands(const mon_asset *asset);
// The reader's `name_frame` of one of those, or NULL.
const char *mon_source_frame_name(const mon_reading *reading, const mon_frame *frame);

#endif
