#include "os/watcher.h"

#include <stdlib.h>
#include <uv.h>

#include "base/memory.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "os/request.h"
#include "os/system.h"

enum {
    QUIET_MS = 100,    // a pause this long ends a burst
    LONGEST_MS = 2000, // and a burst with no such pause is cut here
    RETRY_MS = 2000,
    // Linux queues 16384 events by default and drops the rest, which libuv does not report. After a
    // backlog of anything near that size, one that mattered may be among the lost.
    SUSPECT_BACKLOG = 8192,
};

typedef struct watched {
    uv_fs_event_t handle;
    struct watched *next;
    const char *folder;
    mon_watcher_filter *filter;
    void *context;
    int refusal; // libuv's code, or 0
} watched;

struct mon_watcher {
    uv_loop_t loop;
    uv_signal_t signals[MON_COUNT_OF(mon_system.stop_signals)];
    uv_timer_t quiet, longest, retry;
    mon_arena arena;
    watched *folders;
    size_t event_count;
    bool due;
    bool stopped;
};

static void on_signal(uv_signal_t *handle, int number)
{
    (void)number;
    mon_watcher *watcher = handle->loop->data;
    watcher->stopped = true;
}

static void on_due(uv_timer_t *timer)
{
    mon_watcher *watcher = timer->loop->data;
    watcher->due = true;
    uv_stop(timer->loop); // or the loop would sleep once more before it returns
}

static void note_change(mon_watcher *watcher)
{
    uv_timer_start(&watcher->quiet, on_due, QUIET_MS, 0);
    if (!uv_is_active((uv_handle_t *)&watcher->longest))
        uv_timer_start(&watcher->longest, on_due, LONGEST_MS, 0);
}

// Whether the event only says that something changed inside a subfolder. Unless those are ignored,
// a report written into a folder on the way to the art would start build after build.
static bool is_echo(const watched *entry, const char *name, int events)
{
    mon_arena scratch = {0};
    bool echo = mon_system.reports_parents && events == UV_CHANGE &&
                mon_file_type_of(mon_path_join(&scratch, entry->folder, name)) == MON_FILE_FOLDER;
    mon_arena_free(&scratch);
    return echo;
}

static void on_event(uv_fs_event_t *handle, const char *name, int events, int status)
{
    mon_watcher *watcher = handle->loop->data;
    const watched *entry = handle->data;
    watcher->event_count++;
    if (status < 0 || !name ||
        (!is_echo(entry, name, events) && entry->filter(entry->context, name)))
        note_change(watcher);
}

static void start(watched *entry)
{
    mon_arena scratch = {0};
    int result = uv_fs_event_start(&entry->handle, on_event,
                                   mon_system_path_out(&scratch, entry->folder), 0);
    mon_arena_free(&scratch);
    entry->refusal =
        result == UV_ENOENT || result == UV_ENOTDIR || result == UV_EACCES || result == UV_EPERM
            ? 0
            : result;
}

static const watched *find_refused(const mon_watcher *watcher)
{
    const watched *entry = watcher->folders;
    while (entry && !entry->refusal)
        entry = entry->next;
    return entry;
}

static void on_retry(uv_timer_t *timer)
{
    mon_watcher *watcher = timer->loop->data;
    for (watched *entry = watcher->folders; entry; entry = entry->next)
        if (entry->refusal)
            start(entry);
    if (!find_refused(watcher))
        on_due(timer);
}

mon_watcher *mon_watcher_new(mon_error *error)
{
    mon_watcher *watcher = mon_alloc(1, sizeof *watcher);
    int result = uv_loop_init(&watcher->loop);
    if (result < 0) {
        free(watcher);
        mon_error_set(error, MON_ERROR_LIMIT, NULL, (mon_mark){0}, "cannot watch for changes: %s",
                      uv_strerror(result));
        return NULL;
    }
    watcher->loop.data = watcher;
    uv_timer_init(&watcher->loop, &watcher->quiet);
    uv_timer_init(&watcher->loop, &watcher->longest);
    uv_timer_init(&watcher->loop, &watcher->retry);
    for (size_t i = 0; mon_system.stop_signals[i]; i++) {
        uv_signal_init(&watcher->loop, &watcher->signals[i]);
        uv_signal_start(&watcher->signals[i], on_signal, mon_system.stop_signals[i]);
    }
    return watcher;
}

void mon_watcher_free(mon_watcher *watcher)
{
    mon_watcher_clear(watcher);
    mon_loop_end(&watcher->loop);
    free(watcher);
}

void mon_watcher_add(mon_watcher *watcher, const char *folder, mon_watcher_filter *filter,
                     void *context)
{
    watched *entry = MON_NEW(&watcher->arena, watched, 1);
    *entry =
        (watched){.next = watcher->folders, .folder = folder, .filter = filter, .context = context};
    watcher->folders = entry;
    uv_fs_event_init(&watcher->loop, &entry->handle);
    entry->handle.data = entry;
    start(entry);
}

void mon_watcher_clear(mon_watcher *watcher)
{
    uv_timer_stop(&watcher->quiet);
    uv_timer_stop(&watcher->longest);
    uv_timer_stop(&watcher->retry);
    for (watched *entry = watcher->folders; entry; entry = entry->next)
        uv_close((uv_handle_t *)&entry->handle, NULL);
    uv_run(&watcher->loop, UV_RUN_NOWAIT); // libuv holds a closed handle until the loop has turned
    mon_arena_free(&watcher->arena);
    watcher->folders = NULL;
    watcher->due = false;
}

bool mon_watcher_check(const mon_watcher *watcher, mon_error *error)
{
    const watched *entry = find_refused(watcher);
    if (!entry)
        return true;
    bool out_of_watches = entry->refusal == UV_ENOSPC;
    mon_error_set(error, MON_ERROR_LIMIT, entry->folder, (mon_mark){0},
                  "changes in this folder, and perhaps others, go unnoticed: %s",
                  out_of_watches ? "the system has no inotify watches left"
                                 : uv_strerror(entry->refusal));
    if (out_of_watches || entry->refusal == UV_EMFILE)
        return MON_HINT(error,
                        "close other programs that watch files, or raise fs.inotify.max_user_%s "
                        "with sysctl; there is no need to restart",
                        out_of_watches ? "watches" : "instances");
    return false;
}

bool mon_watcher_wait(mon_watcher *watcher)
{
    watcher->event_count = 0;
    uv_run(&watcher->loop, UV_RUN_NOWAIT);
    if (watcher->event_count >= SUSPECT_BACKLOG)
        note_change(watcher);
    if (find_refused(watcher))
        uv_timer_start(&watcher->retry, on_retry, RETRY_MS, RETRY_MS);
    // A job that defers interrupts takes the signal for itself.
    watcher->stopped |= mon_interrupted();
    while (!watcher->due && !watcher->stopped)
        uv_run(&watcher->loop, UV_RUN_ONCE);
    return !watcher->stopped;
}
