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

static void clear_color_key(const mon_asset *asset, mon_image *image)
{
    mon_rgba key = asset->source.framing.color_key;
    bool would_erase_shadow = asset->pass == MON_PASS_SHADOW && !(key.r | key.g | key.b);
    if (key.a && image->pixels && !would_erase_shadow)
        mon_image_clear_colour(image, key);
}

bool mon_source_frames(const mon_reading *reading, mon_frame_set *set, mon_error *error)
{
    *set = (mon_frame_set){.path = reading->file->path};
    // Files of one frame each were put in order when they were found.
    if (!reader_of(reading)->read(reading, set, error) ||
        (reading->file->frame == MON_ALL_FRAMES && !put_in_order(reading, set, error)))
        return false;
    clear_color_key(reading->asset, &set->image);
    return true;
}

bool mon_source_draw(const mon_reading *reading, mon_frame_set *set, const mon_frame *frame,
                     mon_image *image, mon_error *error)
{
    mon_size size = {frame->area.width, frame->area.height};
    *image = (mon_image){0};
    if (mon_pixel_count(size) > MON_IMAGE_MAX_PIXELS)
        return MON_FAIL(error, MON_ERROR_LIMIT, set->path,
                        "a frame of %dx%d is past the limit of %zu Mi pixels", size.width,
                        size.height, MON_IMAGE_MAX_PIXELS >> 20) ||
               MON_HINT(error, "make the frames smaller");
    *image = mon_image_new(size);
    if (!reader_of(reading)->draw(reading, set, frame, image, error))
        return false;
    clear_color_key(reading->asset, image);
    return true;
}
