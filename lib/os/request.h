// Private to lib/os. A libuv file call with no loop and no callback is synchronous and safe on
// any thread, but its request still has to be cleaned up.
#ifndef MON_OS_REQUEST_H
#define MON_OS_REQUEST_H

#include <uv.h>

// The most to ask of one read or write: libuv returns the count as an int.
#define MON_MAX_TRANSFER ((size_t)1 << 30)

// Cleans up `request` and passes on `result`, that of the call which filled it. `statbuf` stays
// valid.
static inline int mon_request_end(uv_fs_t *request, int result)
{
    uv_fs_req_cleanup(request);
    return result;
}

// MON_FS(&request, unlink, path) is uv_fs_unlink(), cleaned up. Negative results are errors.
#define MON_FS(request, call, ...)                                                                 \
    mon_request_end(request, uv_fs_##call(NULL, request, __VA_ARGS__, NULL))

static inline void mon_close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    uv_close(handle, NULL);
}

// Closes the loop's handles, waits until libuv has let go of them, and closes the loop.
static inline void mon_loop_end(uv_loop_t *loop)
{
    uv_walk(loop, mon_close_handle, NULL);
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
}

#endif
