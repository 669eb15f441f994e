#include "os/threads.h"

#include <stdint.h>
#include <stdlib.h>
#include <uv.h>

#include "base/memory.h"

struct mon_mutex {
    uv_mutex_t handle;
};

typedef struct {
    mon_task *task;
    void *context;
    size_t count;
    mon_mutex *mutex; // guards the rest
    size_t next;
    size_t first_failure; // SIZE_MAX while there is none
    mon_error *error;
} task_queue;

int mon_core_count(void)
{
#if UV_VERSION_HEX >= 0x012C00
    return (int)uv_available_parallelism();
#else
    // Ubuntu 22.04 has libuv 1.43, which can only count the machine's cores.
    uv_cpu_info_t *cores = NULL;
    int count = 0;
    if (uv_cpu_info(&cores, &count) == 0)
        uv_free_cpu_info(cores, count);
    return MON_MAX(count, 1);
#endif
}

static void work_through(void *argument)
{
    task_queue *queue = argument;
    mon_error error = {0};
    mon_mutex_lock(queue->mutex);
    while (queue->next < queue->count && queue->first_failure == SIZE_MAX) {
        size_t index = queue->next++;
        mon_mutex_unlock(queue->mutex);
        bool ok = queue->task(queue->context, index, &error);
        mon_mutex_lock(queue->mutex);
        if (!ok && index < queue->first_failure) {
            queue->first_failure = index;
            *queue->error = error;
        }
    }
    mon_mutex_unlock(queue->mutex);
}

bool mon_parallel_for(size_t count, int jobs, mon_task *task, void *context, mon_error *error)
{
    task_queue queue = {
        .task = task,
        .context = context,
        .count = count,
        .mutex = mon_mutex_new(),
        .first_failure = SIZE_MAX,
        .error = error,
    };
    size_t wanted = jobs > 1 && count > 1 ? MON_MIN((size_t)jobs, count) - 1 : 0;
    uv_thread_t *threads = mon_alloc(wanted, sizeof *threads);
    size_t started = 0;
    // If the system refuses a thread, those that it gave do all the work.
    while (started < wanted && uv_thread_create(&threads[started], work_through, &queue) == 0)
        started++;
    work_through(&queue);
    for (size_t i = 0; i < started; i++)
        uv_thread_join(&threads[i]);
    free(threads);
    mon_mutex_free(queue.mutex);
    return queue.first_failure == SIZE_MAX;
}

mon_mutex *mon_mutex_new(void)
{
    mon_mutex *mutex = mon_alloc(1, sizeof *mutex);
    if (uv_mutex_init(&mutex->handle) < 0)
        mon_allocated(NULL);
    return mutex;
}

void mon_mutex_lock(mon_mutex *mutex)
{
    uv_mutex_lock(&mutex->handle);
}

void mon_mutex_unlock(mon_mutex *mutex)
{
    uv_mutex_unlock(&mutex->handle);
}

void mon_mutex_free(mon_mutex *mutex)
{
    if (!mutex)
        return;
    uv_mutex_destroy(&mutex->handle);
    free(mutex);
}

static mon_mutex *once_mutex;

static void make_mutex(void)
{
    once_mutex = mon_mutex_new();
}

void mon_once(atomic_bool *done, void (*set_up)(void))
{
    static uv_once_t mutex_made = UV_ONCE_INIT;
    if (*done)
        return;
    uv_once(&mutex_made, make_mutex);
    mon_mutex_lock(once_mutex);
    if (!*done)
        set_up();
    *done = true;
    mon_mutex_unlock(once_mutex);
}
