#include "os/progress.h"

#include <stdlib.h>
#include <uv.h>

#include "base/memory.h"
#include "os/threads.h"

struct mon_progress {
    mon_progress_sink *sink;
    void *context;
    mon_mutex *mutex; // guards the rest
    const char *activity;
    size_t done, total;
    uint64_t start_ns;
};

mon_progress *mon_progress_new(mon_progress_sink *sink, void *context)
{
    mon_progress *progress = mon_alloc(1, sizeof *progress);
    *progress = (mon_progress){.sink = sink, .context = context, .mutex = mon_mutex_new()};
    return progress;
}

void mon_progress_free(mon_progress *progress)
{
    if (!progress)
        return;
    mon_mutex_free(progress->mutex);
    free(progress);
}

void mon_progress_begin(mon_progress *progress, const char *activity, size_t total)
{
    progress->activity = activity;
    progress->done = 0;
    progress->total = total;
    progress->start_ns = uv_hrtime();
}

void mon_progress_advance(mon_progress *progress, size_t steps)
{
    if (!progress->sink)
        return;
    mon_mutex_lock(progress->mutex);
    progress->done += steps;
    progress->sink(progress->context, progress->activity, progress->done, progress->total,
                   (unsigned)((uv_hrtime() - progress->start_ns) / 1000000));
    mon_mutex_unlock(progress->mutex);
}
