#include "source/reader.h"

#include "image/transform.h"
#include "source/play_order.h"

#define READER(name) &mon_##name##_reader,
static const mon_source_reader *const readers[] = {MON_SOURCE_READERS(READER)};

static bool put_in_order(const mon_reading *reading, mon_frame_set *set, mon_error *error)
{
    int length = 0;
    while ((size_t)length < set->count && set->frames[length].direction == set->frames->direction)
        length++;
    mon_stored_run run = {set->path, mon_reading_subject(reading), length, set->playback};
    mon_played played;
    if (!mon_play(reading->asset, run, &played, error))
        return false;
    const mon_frame *stored = set->frames;
    const mon_frame *end = stored + set->count;
    set->frames = NULL;
    set->count = 0;
    for (; stored < end; stored += length) {
        for (int i = 0; i < played.count; i++) {
            mon_frame *frame = MON_PUSH(reading->arena, set->frames, set->count);
            *frame = stored[played.frames[i]];
            frame->number = i;
        }
    }
    return true;
}

// In a column, which is how a sheet lies by default, so that the image can often be the sheet.
static bool make_image(mon_frame_set *set, mon_error *error)
{
    mon_size size = {1, 0};
    for (mon_frame *frame = set->frames; frame < set->frames + set->count; frame++) {
        frame->area.x = 0;
        frame->area.y = size.height;
        size = (mon_size){MON_MAX(size.width, frame->area.width), size.height + frame->area.height};
    }
    if ((uint64_t)size.width * (uint64_t)size.height > MON_IMAGE_MAX_PIXELS)
        return MON_FAIL(error, MON_ERROR_LIMIT, set->path,
                        "%zu frames of this size are past the limit of %zu Mi pixels", set->count,
                        MON_IMAGE_MAX_PIXELS >> 20) ||
               MON_HINT(error, "split the clip, or make the frames smaller");
    set->image = mon_image_new((mon_size){size.width, MON_MAX(size.height, 1)});
    return true;
}

static const mon_source_reader *reader_of(const mon_reading *reading)
{
    size_t row = 0;
    while (row + 1 < MON_COUNT_OF(readers) && !readers[row]->takes(reading))
        row++;
    return readers[row];
}

const char *mon_source_frame_name(const mon_reading *reading, const mon_frame *frame)
{
    const mon_source_reader *reader = reader_of(reading);
    return reader->name_frame ? reader->name_frame(reading, frame) : NULL;
}

bool mon_source_frames(const mon_reading *reading, mon_frame_set *set, mon_error *error)
{
    const mon_source_reader *reader = reader_of(reading);
    *set = (mon_frame_set){.path = reading->file->path};
    // Files of one frame each were put in order when they were found.
    if (!reader->read(reading, set, error) ||
        (reading->file->frame == MON_ALL_FRAMES && !put_in_order(reading, set, error)))
        return false;
    if (!set->image.pixels && !reading->skips_pixels &&
        !(make_image(set, error) && reader->draw(reading, set, error)))
        return false;
    mon_rgba key = reading->asset->source.framing.color_key;
    bool would_erase_shadow = reading->asset->pass == MON_PASS_SHADOW && !(key.r | key.g | key.b);
    if (key.a && set->image.pixels && !would_erase_shadow)
        mon_image_clear_colour(&set->image, key);
    return true;
}
