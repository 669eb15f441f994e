// An Aseprite file: the frames of a tag, or all of them.
#include "base/text.h"
#include "source/play_order.h"
#include "source/reader.h"
#include "source/readers/cutting.h"

static bool takes(const mon_reading *reading)
{
    return reading->asset->source.format == MON_SOURCE_ASEPRITE;
}

static bool draw(const mon_reading *reading, mon_frame_set *set, const mon_frame *frame,
                 mon_image *image, mon_error *error)
{
    (void)set;
    const mon_aseprite *aseprite = &reading->file->document->aseprite;
    const mon_source *source = &reading->asset->source;
    const bool *layers = NULL;
    mon_rect region;
    return mon_reading_region(reading, aseprite->size, &region, error) &&
           mon_aseprite_choose_layers(reading->arena, aseprite, source->layers, source->layer_count,
                                      &layers, error) &&
           mon_aseprite_draw(aseprite, frame->stored, layers, region, image, (mon_point){0, 0},
                             error);
}

// Some artists draw a whole strip or sheet on one canvas. But a tag of one frame among others is
// a still pose, unless `frame_size` says otherwise.
static bool may_be_strip_or_sheet(const mon_reading *reading, mon_aseprite_tag tag)
{
    return tag.first == tag.last && reading->file->frame == MON_ALL_FRAMES &&
           (reading->file->document->aseprite.frame_count == 1 ||
            reading->asset->source.framing.has_size);
}

// Returns `pivot`, or NULL if the frame has none.
static const mon_point *pivot_of(const mon_reading *reading, int stored, mon_rect region,
                                 mon_point *pivot)
{
    if (!mon_aseprite_pivot(&mon_file_with_origins(reading->file)->document->aseprite, stored,
                            pivot))
        return NULL;
    *pivot = mon_point_within(*pivot, region);
    return pivot;
}

static bool cut_canvas(const mon_reading *reading, int stored, mon_rect region, mon_frame_set *set,
                       mon_error *error)
{
    set->image = mon_image_new((mon_size){region.width, region.height});
    if (!draw(reading, set, &(mon_frame){.stored = stored}, &set->image, error))
        return false;
    mon_point pivot;
    const mon_point *own = pivot_of(reading, stored, region, &pivot);
    if (mon_cut_image(reading, own, set, error)) {
        for (size_t i = 0; i < set->count; i++)
            set->frames[i].stored = stored;
        return true;
    }
    return !reading->asset->source.framing.has_size &&
           MON_HINT(error,
                    "%s; if the canvas is one frame, set `origin` in `source`, or `cell: auto`",
                    error->hint);
}

// Whether the catalog asks for more than one frame of this file.
static bool wants_several(const mon_reading *reading)
{
    const mon_source *source = &reading->asset->source;
    return mon_source_frame_count(reading->asset) > 1 ||
           (reading->file->direction == MON_DIRECTION_NONE && source->placement.labels.count > 1 &&
            source->needed_labels.count != 1);
}

static bool fail_uncut(const mon_reading *reading, mon_size size, mon_error *error)
{
    return MON_FAIL(error, MON_ERROR_SOURCE, reading->file->path,
                    "the file has one frame, of %dx%d, but %s needs several", size.width,
                    size.height, reading->asset->id) ||
           MON_HINT(error, "if its canvas holds a strip or a sheet, set `frame_size` in `source`; "
                           "or else check the clip's `frames` and `directions`");
}

static bool read_aseprite(const mon_reading *reading, mon_frame_set *set, mon_error *error)
{
    const mon_aseprite *aseprite = &reading->file->document->aseprite;
    const mon_framing *framing = &reading->asset->source.framing;
    const mon_entry *member = reading->file->member;
    mon_aseprite_tag tag = member ? aseprite->tags[member->index]
                                  : (mon_aseprite_tag){.last = aseprite->frame_count - 1};
    mon_rect region;
    if (!mon_reading_region(reading, aseprite->size, &region, error))
        return false;
    mon_size size = {region.width, region.height};
    if (may_be_strip_or_sheet(reading, tag)) {
        if (!framing->any_size && !mon_size_equal(size, framing->size))
            return cut_canvas(reading, tag.first, region, set, error);
        if (framing->any_size && wants_several(reading))
            return fail_uncut(reading, size, error);
    }

    set->playback = tag.playback;
    for (int stored = tag.first; stored <= tag.last; stored++) {
        mon_frame *frame = MON_PUSH(reading->arena, set->frames, set->count);
        *frame = (mon_frame){.area = region,
                             .corner = {region.x, region.y},
                             .stored = stored,
                             .duration_ms = aseprite->durations_ms[stored]};
        mon_point pivot;
        if (!mon_reading_origin(reading, size, pivot_of(reading, stored, region, &pivot),
                                &frame->origin, error))
            return false;
    }
    return mon_reading_assign_frames(reading, set, error);
}

// Aseprite's timeline counts from 1.
static const char *name_frame(const mon_reading *reading, const mon_frame *frame)
{
    return mon_text_format(reading->arena, "%d", frame->stored + 1);
}

const mon_source_reader mon_aseprite_reader = {
    .takes = takes, .read = read_aseprite, .draw = draw, .name_frame = name_frame};
