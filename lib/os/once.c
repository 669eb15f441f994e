#include "os/once.h"

#include <stdbool.h>
#include <uv.h>

#include "os/threads.h"

static mon_mutex *turn;

static void make_mutex(void)
{
    turn = mon_mutex_new();
}

void mon_once(atomic_bool *done, void (*set_up)(void))
{
    static uv_once_t mutex_made = UV_ONCE_INIT;
    if (*done)
        return;
    uv_once(&mutex_made, make_mutex);
    mon_mutex_lock(turn);
    if (!*done)
        set_up();
    *done = true;
    mon_mutex_unlock(turn);
}
