#include "source/readers/framing.h"

#include <limits.h>
#include <stdlib.h>

#include "base/text.h"
#include "source/find/members.h"
#include "source/play_order.h"

const char *mon_reading_subject(const mon_reading *reading)
{
    const mon_source_file *file = reading->file;
    const char *id = reading->asset->id;
    if (file->member)
        return mon_text_format(reading->arena, "the %s '%s' of %s", mon_member_noun(reading->asset),
                               mon_text_printable(reading->arena, file->member->name), id);
    if (file->direction == MON_DIRECTION_NONE)
        return id;
    return mon_text_format(reading->arena, "%s facing %s", id,
                           mon_direction_labels[file->direction]);
}

bool mon_reading_region(const mon_reading *reading, mon_size size, mon_rect *region,
                        mon_error *error)
{
    *region = reading->asset->source.framing.region;
    if (!region->width)
        *region = (mon_rect){0, 0, size.width, size.height};
    mon_point end = {region->x + region->width, region->y + region->height};
    return (end.x <= size.width && end.y <= size.height) ||
           MON_FAIL(
               error, MON_ERROR_SOURCE, reading->file->path,
               "the `region` of %s, %dx%d at %d,%d, reaches %d,%d, but the image is only %dx%d",
               reading->asset->id, region->width, region->height, region->x, region->y, end.x,
               end.y, size.width, size.height) ||
           MON_HINT(error, "a region is in pixels, from the image's top left corner");
}

mon_point mon_point_within(mon_point point, mon_rect region)
{
    return (mon_point){MON_MAX(point.x, INT_MIN + region.x) - region.x,
                       MON_MAX(point.y, INT_MIN + region.y) - region.y};
}

static bool check_size(const mon_reading *reading, mon_size size, mon_error *error)
{
    const mon_framing *framing = &reading->asset->source.framing;
    const char *path = reading->file->path;
    if (MON_MAX(size.width, size.height) > MON_MAX_FRAME_SIDE)
        return MON_FAIL(error, MON_ERROR_LIMIT, path,
                        "a frame of %s is %dx%d, past the limit of %d a side", reading->asset->id,
                        size.width, size.height, MON_MAX_FRAME_SIDE);
    if (framing->any_size || mon_size_equal(size, framing->size))
        return true;
    mon_error_set(error, MON_ERROR_SOURCE, path, (mon_mark){0},
                  "%s is drawn in frames of %dx%d, but the catalog calls for %dx%d",
                  mon_reading_subject(reading), size.width, size.height, framing->size.width,
                  framing->size.height);
    if (framing->has_size)
        return MON_HINT(
            error,
            "set `frame_size: null` in its `source`, since the file gives the size of its frames");
    return MON_HINT(error, "set `origin` in `source` to the point that the frames stand on, and "
                           "`cell: auto` if they do not fit the cell");
}

static bool fail_without_origin(const mon_reading *reading, mon_error *error)
{
    static const char *const places[] = {
        [MON_SOURCE_IMAGE] = "its grAb chunk is missing or damaged",
        [MON_SOURCE_ASEPRITE] = "it has no slice named 'pivot' with a pivot set",
        [MON_SOURCE_ATLAS] = "it gives the frame no pivot or anchor"};
    return MON_FAIL(error, MON_ERROR_SOURCE, reading->file->path,
                    "%s has `origin: file`, but the file gives no origin: %s", reading->asset->id,
                    places[reading->asset->source.format]) ||
           MON_HINT(error, "save it with its origin, or set `origin: {x: ..., y: ...}`");
}

bool mon_reading_origin(const mon_reading *reading, mon_size size, const mon_point *own,
                        mon_point *origin, mon_error *error)
{
    const mon_framing *framing = &reading->asset->source.framing;
    if (!check_size(reading, size, error))
        return false;
    *origin = framing->origin;
    if (framing->has_origin || !(framing->origin_in_file || framing->any_size))
        return true;
    if (reading->origins)
        *(own ? &reading->origins->with : &reading->origins->without) = reading->file->path;
    if (!own) {
        *origin = (mon_point){size.width / 2, size.height / 2};
        return !framing->origin_in_file || fail_without_origin(reading, error);
    }
    *origin = *own;
    return MON_MAX(llabs(own->x), llabs(own->y)) <= MON_MAX_FRAME_SIDE ||
           MON_FAIL(error, MON_ERROR_LIMIT, reading->file->path,
                    "the file puts a frame's origin at %d,%d, past the limit of %d either way",
                    own->x, own->y, MON_MAX_FRAME_SIDE);
}

bool mon_reading_fail_two_roses(const mon_reading *reading, mon_error *error)
{
    const mon_source *source = &reading->asset->source;
    const char *needed = mon_rose_text(reading->arena, &source->needed_labels, ", ");
    return MON_FAIL(error, MON_ERROR_SOURCE, reading->file->path,
                    "the art of %s is ambiguous: it may hold the directions [%s], or only [%s]",
                    reading->asset->id,
                    mon_rose_text(reading->arena, &source->placement.labels, ", "), needed) ||
           MON_HINT(error, "give it a number of `frames`, or its own `source: {directions: [%s]}`",
                    needed);
}

static bool divides(const mon_reading *reading, const mon_frame_set *set, const mon_rose *labels)
{
    // A ping-pong tag plays more frames than it has.
    bool is_known = reading->asset->source.order.is_set || set->playback < MON_PLAY_PING_PONG;
    int each = is_known ? mon_source_frame_count(reading->asset) : 0;
    return labels->count && (each ? set->count == (size_t)labels->count * (size_t)each
                                  : set->count % (size_t)labels->count == 0);
}

static bool choose_labels(const mon_reading *reading, const mon_frame_set *set,
                          const mon_rose **labels, mon_error *error)
{
    const mon_source *source = &reading->asset->source;
    bool has_all = divides(reading, set, &source->placement.labels);
    bool has_needed = divides(reading, set, &source->needed_labels);
    *labels = has_needed ? &source->needed_labels : &source->placement.labels;
    if (has_all && has_needed)
        return mon_reading_fail_two_roses(reading, error);
    // With one direction, the count is left for mon_play() to explain.
    if (has_all || has_needed || (*labels)->count == 1)
        return true;
    int each = mon_source_frame_count(reading->asset);
    mon_error_set(error, MON_ERROR_SOURCE, set->path, (mon_mark){0},
                  "%s has %zu frame%s, but needs %s for each of %d directions",
                  mon_reading_subject(reading), set->count, mon_plural(set->count),
                  each ? mon_text_format(reading->arena, "%d", each) : "the same number",
                  (*labels)->count);
    return MON_HINT(error, "put {direction} in `source.%s`, or give the clip fewer `directions`",
                    source->name.text ? "name" : "tag");
}

bool mon_reading_assign_frames(const mon_reading *reading, mon_frame_set *set, mon_error *error)
{
    const mon_source_file *file = reading->file;
    const mon_rose *labels = NULL;
    if (file->frame != MON_ALL_FRAMES && set->count != 1)
        return MON_FAIL(error, MON_ERROR_SOURCE, set->path, "%s should be one frame, but has %zu",
                        mon_reading_subject(reading), set->count) ||
               MON_HINT(error, "take {frame} out of `source`");
    if (file->direction == MON_DIRECTION_NONE && !choose_labels(reading, set, &labels, error))
        return false;
    size_t each = labels ? set->count / (size_t)labels->count : set->count;
    for (size_t i = 0; i < set->count; i++) {
        set->frames[i].direction =
            labels ? reading->asset->source.placement.faces[labels->order[i / each]]
                   : file->direction;
        set->frames[i].number = file->frame == MON_ALL_FRAMES ? (int)(i % each) : file->frame;
    }
    return true;
}
