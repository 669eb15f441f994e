#include "source/reader.h"

#include "image/transform.h"

#define READER(name) &mon_##name##_reader,
static const mon_source_reader *const readers[] = {MON_SOURCE_READERS(READER)};

bool mon_source_frames(mon_arena *arena, const mon_asset *asset, const mon_source_file *file,
                       mon_frame_set *set, mon_error *error)
{
    const mon_source_reader *const *reader = readers;
    while ((*reader)->takes && !(*reader)->takes(file))
        reader++;
    *set = (mon_frame_set){.path = file->path};
    if (!(*reader)->read(arena, asset, file, set, error))
        return false;
    if (asset->source.framing.color_key.a)
        mon_image_clear_colour(&set->image, asset->source.framing.color_key);
    return true;
}
