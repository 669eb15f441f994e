#include "sprite/timeline.h"

double mon_frame_start_ms(const mon_timeline *timeline, int frame)
{
    if (!timeline->durations_ms)
        return 1000 * frame / timeline->fps;
    double start = 0;
    for (int i = 0; i < frame; i++)
        start += timeline->durations_ms[i];
    return start;
}

double mon_frame_duration_ms(const mon_timeline *timeline, int frame)
{
    return timeline->durations_ms ? timeline->durations_ms[frame] : 1000 / timeline->fps;
}

const char *mon_timeline_durations_text(mon_arena *arena, const mon_timeline *timeline)
{
    mon_buffer text = {0};
    for (int i = 0; timeline->durations_ms && i < timeline->frames; i++)
        mon_buffer_printf(&text, "%s%g", i ? ", " : "[", timeline->durations_ms[i]);
    mon_buffer_puts(&text, text.size ? "]" : "none");
    return mon_buffer_to_arena(arena, &text);
}

const char *mon_timeline_events_text(mon_arena *arena, const mon_timeline *timeline)
{
    mon_buffer text = {0};
    for (size_t i = 0; i < timeline->event_count; i++) {
        const mon_cue *event = &timeline->events[i];
        mon_buffer_printf(&text, "%s%s: %s", i ? ", " : "{", event->name,
                          event->is_list ? "[" : "");
        for (int k = 0; k < event->count; k++)
            mon_buffer_printf(&text, "%s%d", k ? ", " : "", event->frames[k]);
        mon_buffer_puts(&text, event->is_list ? "]" : "");
    }
    mon_buffer_puts(&text, text.size ? "}" : "none");
    return mon_buffer_to_arena(arena, &text);
}

static cJSON *add(cJSON *object, const char *key, cJSON *item)
{
    cJSON_AddItemToObject(object, key, mon_allocated(item));
    return item;
}

cJSON *mon_timeline_add_durations(const mon_timeline *timeline, cJSON *object, const char *key)
{
    return timeline->durations_ms
               ? add(object, key, cJSON_CreateDoubleArray(timeline->durations_ms, timeline->frames))
               : NULL;
}

cJSON *mon_timeline_add_events(const mon_timeline *timeline, cJSON *object, const char *key)
{
    cJSON *events = timeline->event_count ? mon_json_add_object(object, key) : NULL;
    for (size_t i = 0; i < timeline->event_count; i++) {
        const mon_cue *event = &timeline->events[i];
        add(events, event->name,
            event->is_list ? cJSON_CreateIntArray(event->frames, event->count)
                           : cJSON_CreateNumber(*event->frames));
    }
    return events;
}
