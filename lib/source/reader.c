#include "source/reader.h"

#include "image/transform.h"

#define READER(name) &mon_##name##_reader,
static const mon_source_reader *const readers[] = {MON_SOURCE_READERS(READER)};

bool mon_source_frames(mon_arena *arena, const mon_asset *asset, const mon_source_file *file,
                       mon_frame_set *set, mon_error *error)
{
    size_t row = 0;
    while (row + 1 < MON_COUNT_OF(readers) && !readers[row]->takes(file))
        row++;
    *set = (mon_frame_set){.path = file->path};
    if (!readers[row]->read(arena, asset, file, set, error))
        return false;
    if (asset->source.framing.color_key.a)
        mon_image_clear_colour(&set->image, asset->source.framing.color_key);
    return true;
}
