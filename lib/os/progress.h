// How far a long job has come. Threads count; whoever started the job decides what to show.
#ifndef MON_OS_PROGRESS_H
#define MON_OS_PROGRESS_H

#include <stddef.h>

// Called on any thread, but on one at a time. `elapsed_ms` is since the activity began.
typedef void mon_progress_sink(void *context, const char *activity, size_t done, size_t total,
                               unsigned elapsed_ms);

typedef struct mon_progress mon_progress;

// `sink` may be NULL.
mon_progress *mon_progress_new(mon_progress_sink *sink, void *context);
void mon_progress_free(mon_progress *progress);

// `activity` is a literal such as "rendering frames".
void mon_progress_begin(mon_progress *progress, const char *activity, size_t total);
void mon_progress_advance(mon_progress *progress, size_t steps);

#endif
