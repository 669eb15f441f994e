#include "catalog/read/timing.h"

#include "base/text.h"
#include "catalog/read/geometry.h"
#include "catalog/read/names.h"

#define MIN_FPS 0.001
#define MAX_FPS 1000
#define DEFAULT_FPS 10

bool mon_field_durations(const mon_field *owner, double least, double most,
                         const double **durations_ms, int *count)
{
    mon_field list = mon_field_get(owner, "durations_ms");
    if (!mon_field_is_set(&list))
        return true;
    const char *hint = "give one for each frame, as in durations_ms: [80, 80, 200]; or give `fps`";
    size_t length = mon_field_length(&list);
    if (!length)
        return mon_field_reject(&list, "a list of milliseconds", hint);
    if (length > MON_MAX_FRAMES)
        return MON_FIELD_PAST_LIMIT(&list, "", "is past the limit of %d frames", MON_MAX_FRAMES);
    double *values = MON_NEW(owner->arena, double, length);
    for (size_t i = 0; i < length; i++) {
        mon_field item = mon_field_item(&list, i);
        if (!mon_field_as_number(&item, least, most, &values[i]))
            return false;
    }
    *durations_ms = values;
    *count = (int)length;
    return true;
}

bool mon_field_as_cue(const mon_field *field, mon_cue *cue)
{
    bool is_list = field->node->type == MON_YAML_LIST;
    bool has[MON_MAX_FRAMES] = {0};
    for (size_t i = 0; i < (is_list ? field->node->count : 1); i++) {
        mon_field item = is_list ? mon_field_item(field, i) : *field;
        int frame = 0;
        if (!mon_field_as_int(&item, 0, MON_MAX_FRAMES - 1, &frame))
            return false;
        if (has[frame])
            return MON_FIELD_FAIL(field, "list each frame once", "has frame %d twice", frame);
        has[frame] = true;
    }
    int *frames = NULL;
    size_t count = 0;
    for (int frame = 0; frame < MON_MAX_FRAMES; frame++)
        if (has[frame])
            *MON_PUSH(field->arena, frames, count) = frame;
    *cue = (mon_cue){field->key, field->mark, frames, (int)count, is_list};
    return count || MON_FIELD_FAIL(field, "give a frame, such as 3, or a list of them", "is empty");
}

bool mon_field_events(const mon_field *owner, mon_timeline *timeline)
{
    mon_field own = mon_field_get(owner, "events");
    if (!own.node)
        return true;
    if (!mon_field_mapping(&own, "{impact: 3}"))
        return false;
    mon_cue *events = NULL;
    size_t count = 0;
    for (size_t i = 0; mon_field_is_set(&own) && i < timeline->event_count; i++)
        if (!mon_yaml_get(own.node, timeline->events[i].name))
            *MON_PUSH(owner->arena, events, count) = timeline->events[i];
    for (size_t i = 0; i < mon_field_count(&own); i++) {
        mon_field field = mon_field_entry(&own, i);
        if (!mon_field_check_name(&field) ||
            (mon_field_is_set(&field) &&
             !mon_field_as_cue(&field, MON_PUSH(owner->arena, events, count))))
            return false;
    }
    timeline->events = events;
    timeline->event_count = count;
    return true;
}

static bool read_speed(const mon_field *clip, mon_asset *asset)
{
    mon_timeline *timeline = &asset->timeline;
    mon_field fps = mon_field_get(clip, "fps");
    mon_field durations = mon_field_get(clip, "durations_ms");
    if (fps.node) {
        asset->open.fps = !mon_field_is_set(&fps);
        timeline->fps = DEFAULT_FPS;
    }
    // An `fps` takes the place of the durations that are inherited.
    if (mon_field_is_set(&fps) || durations.node) {
        timeline->durations_ms = NULL;
        asset->written_durations = (mon_written_durations){.mark = durations.mark};
    }
    return mon_field_number(clip, "fps", MIN_FPS, MAX_FPS, &timeline->fps) &&
           mon_field_durations(clip, MON_MIN_DURATION_MS, MON_MAX_DURATION_MS,
                               &timeline->durations_ms, &asset->written_durations.count);
}

static bool read_frames(const mon_field *clip, mon_asset *asset)
{
    mon_timeline *timeline = &asset->timeline;
    mon_field frames = mon_field_get(clip, "frames");
    if (frames.node) {
        asset->open.frames = mon_field_says_auto(&frames);
        timeline->frames = asset->open.frames;
    }
    if (!timeline->frames)
        timeline->frames = asset->written_durations.count;
    return (timeline->frames > 0 || mon_field_require(clip, "frames", "8")) &&
           (asset->open.frames ||
            mon_field_extent(clip, "frames", MON_MAX_FRAMES, &timeline->frames));
}

bool mon_timing_read(const mon_field *clip, mon_asset *asset)
{
    asset->timeline.loop &= !mon_field_unsets(clip, "loop");
    return read_speed(clip, asset) && read_frames(clip, asset) &&
           mon_field_bool(clip, "loop", &asset->timeline.loop) &&
           mon_field_events(clip, &asset->timeline);
}

mon_timeline mon_timing_defaults(void)
{
    return (mon_timeline){.fps = DEFAULT_FPS};
}

bool mon_timing_resolve(const mon_field *place, mon_asset *asset)
{
    mon_timeline *timeline = &asset->timeline;
    if (timeline->durations_ms) {
        asset->open.fps = false;
        mon_asset_set_durations(place->arena, asset, timeline->durations_ms,
                                asset->written_durations.count);
    } else {
        timeline->fps = mon_species_fps(asset->species, timeline->fps);
    }
    return asset->open.frames || mon_asset_check_timing(asset, place->file, place->error);
}
