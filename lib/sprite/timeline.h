// When each of a clip's frames is shown, and what happens then.
#ifndef MON_SPRITE_TIMELINE_H
#define MON_SPRITE_TIMELINE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/json.h"

#define MON_MAX_FRAMES 256
#define MON_MIN_DURATION_MS 1
#define MON_MAX_DURATION_MS 1000000

// A name for some of a clip's frames. An event happens as each of them begins.
typedef struct {
    const char *name;
    mon_mark mark;
    const int *frames; // ascending
    int count;
    bool is_list; // as it was written
} mon_cue;

typedef struct {
    int frames;
    double fps;                 // with durations, the frames over their sum
    bool loop;                  // otherwise the last frame is held
    const double *durations_ms; // by frame; NULL if `fps` says it all
    const mon_cue *events;
    size_t event_count;
} mon_timeline;

// When a frame begins. That of `frames` is the clip's length.
double mon_frame_start_ms(const mon_timeline *timeline, int frame);
double mon_frame_duration_ms(const mon_timeline *timeline, int frame);

// As the catalog has them, such as "[80, 200]" and "{impact: 3}"; or "none".
const char *mon_timeline_durations_text(mon_arena *arena, const mon_timeline *timeline);
const char *mon_timeline_events_text(mon_arena *arena, const mon_timeline *timeline);

// These add them to a JSON object and return them. If there are none, they give NULL.
cJSON *mon_timeline_add_durations(const mon_timeline *timeline, cJSON *object, const char *key);
cJSON *mon_timeline_add_events(const mon_timeline *timeline, cJSON *object, const char *key);

#endif
