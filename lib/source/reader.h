// The table of readers, which turn a source's file into frames. A new kind of file is a file in
// readers/ and a row here.
#ifndef MON_SOURCE_READER_H
#define MON_SOURCE_READER_H

#include <stdbool.h>

#include "source/find/files.h"
#include "sprite/frame_set.h"

// The first that takes a file reads it. The last takes any.
#define MON_SOURCE_READERS(X) X(image)

typedef struct {
    bool (*takes)(const mon_source_file *file);
    bool (*read)(mon_arena *arena, const mon_asset *asset, const mon_source_file *file,
                 mon_frame_set *set, mon_error *error);
} mon_source_reader;

#define MON_READER_DECLARATION(name) extern const mon_source_reader mon_##name##_reader;
MON_SOURCE_READERS(MON_READER_DECLARATION)
#undef MON_READER_DECLARATION

// `file` has its contents. The caller frees the set's image whether or not this succeeds.
bool mon_source_frames(mon_arena *arena, const mon_asset *asset, const mon_source_file *file,
                       mon_frame_set *set, mon_error *error);

#endif
