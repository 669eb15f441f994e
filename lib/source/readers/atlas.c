// A JSON atlas: one named frame, the frames of a tag, or all of them. They stay trimmed.
#include "source/reader.h"

static bool takes(const mon_reading *reading)
{
    return reading->asset->source.format == MON_SOURCE_ATLAS;
}

static bool add_frame(const mon_reading *reading, int stored, mon_frame_set *set, mon_error *error)
{
    const mon_atlas_json_frame *listed = &reading->file->document->atlas.frames[stored];
    mon_size kept = listed->rotated ? (mon_size){listed->area.height, listed->area.width}
                                    : (mon_size){listed->area.width, listed->area.height};
    mon_point origin;
    if (!mon_reading_origin(reading, listed->size, listed->has_origin ? &listed->origin : NULL,
                            &origin, error))
        return false;
    *MON_PUSH(reading->arena, set->frames, set->count) =
        (mon_frame){.area = {0, 0, kept.width, kept.height},
                    .origin = {origin.x - listed->corner.x, origin.y - listed->corner.y},
                    .corner = listed->corner,
                    .stored = stored,
                    .duration_ms = listed->duration_ms,
                    .trimmed = !mon_size_equal(kept, listed->size)};
    return true;
}

static bool read_atlas(const mon_reading *reading, mon_frame_set *set, mon_error *error)
{
    const mon_atlas_json *atlas = &reading->file->document->atlas;
    const mon_entry *member = reading->file->member;
    const int named = member ? (int)member->index : 0;
    mon_atlas_json_tag tag = {.count = (int)atlas->frame_count};
    if (member && reading->asset->source.name.text)
        tag = (mon_atlas_json_tag){.frames = &named, .count = 1};
    else if (member)
        tag = atlas->tags[member->index];
    set->playback = tag.playback;
    for (int i = 0; i < tag.count; i++)
        if (!add_frame(reading, tag.frames ? tag.frames[i] : i, set, error))
            return false;
    return mon_reading_assign_frames(reading, set, error);
}

// A clip's frames may be scattered over several pages, so none of those is dropped once decoded.
static bool draw(const mon_reading *reading, mon_frame_set *set, const mon_frame *frame,
                 mon_image *image, mon_error *error)
{
    (void)set;
    const mon_source_document *document = reading->file->document;
    const mon_atlas_json_frame *listed = &document->atlas.frames[frame->stored];
    mon_image_stay stay = document->atlas.images.count > 1 ? MON_STAY_FOR_GOOD : MON_STAY_SHARED;
    const mon_image *page =
        mon_store_borrow(reading->store, document->pages[listed->page], stay, error);
    if (!page)
        return false;
    bool ok = mon_atlas_json_draw(&document->atlas, listed, page, image, (mon_point){0, 0}, error);
    mon_store_give_back(reading->store, page);
    return ok;
}

static const char *name_frame(const mon_reading *reading, const mon_frame *frame)
{
    return reading->file->document->atlas.frames[frame->stored].name;
}

const mon_source_reader mon_atlas_reader = {
    .takes = takes, .read = read_atlas, .draw = draw, .name_frame = name_frame};
