// What the slices say about a frame.
#include "base/text.h"
#include "image/aseprite/art.h"

// NULL if the slice is not shown in this frame.
static const mon_ase_slice_key *key_at(const mon_ase_slice *slice, int frame)
{
    const mon_ase_slice_key *found = NULL;
    for (size_t i = 0; i < slice->key_count; i++) {
        const mon_ase_slice_key *key = &slice->keys[i];
        if (key->frame <= (uint32_t)frame && (!found || key->frame >= found->frame))
            found = key;
    }
    return found && found->bounds.width > 0 && found->bounds.height > 0 ? found : NULL;
}

size_t mon_aseprite_slice_count(const mon_aseprite *file)
{
    return file->art->slice_count;
}

mon_aseprite_slice mon_aseprite_slice_at(const mon_aseprite *file, size_t index, int frame)
{
    const mon_ase_slice *slice = &file->art->slices[index];
    const mon_ase_slice_key *key = key_at(slice, frame);
    mon_aseprite_slice found = {.name = slice->name,
                                .is_origin = mon_text_equal_nocase(slice->name, "pivot") ||
                                             mon_text_equal_nocase(slice->name, "origin")};
    if (key) {
        found.bounds = key->bounds;
        found.has_pivot = slice->has_pivot;
        found.pivot = (mon_point){key->bounds.x + key->pivot.x, key->bounds.y + key->pivot.y};
    }
    return found;
}

bool mon_aseprite_pivot(const mon_aseprite *file, int frame, mon_point *pivot)
{
    size_t count = 0;
    for (size_t i = 0; i < file->art->slice_count; i++) {
        mon_aseprite_slice slice = mon_aseprite_slice_at(file, i, frame);
        if (!slice.has_pivot)
            continue;
        *pivot = slice.pivot;
        if (slice.is_origin)
            return true;
        count++;
    }
    return count == 1;
}
