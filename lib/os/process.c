#include "os/process.h"

#include <signal.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "os/request.h"
#include "os/terminal.h"

enum { POLL_MS = 50, READ_SIZE = 4096, MAX_LINE = 65536 };

typedef struct {
    uv_pipe_t pipe; // first, so that a callback's handle is also this
    const mon_process *process;
    mon_buffer line;
    char chunk[READ_SIZE];
} output;

typedef struct {
    const mon_process *process;
    mon_process_end *end;
    uv_process_t handle;
    uv_timer_t timer;
    uv_pipe_t input;
    output outputs[2];
} child;

static void end_line(output *out)
{
    if (out->line.size)
        out->process->on_line(out->process->context, out->line.data);
    out->line.size = 0;
}

static void lend_chunk(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    *buffer = uv_buf_init(((output *)handle)->chunk, READ_SIZE);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer)
{
    output *out = (output *)stream;
    for (ssize_t i = 0; i < size; i++) {
        if (buffer->base[i] == '\n' || buffer->base[i] == '\r')
            end_line(out);
        else if (out->line.size < MAX_LINE)
            mon_buffer_append(&out->line, &buffer->base[i], 1);
    }
    if (size < 0) {
        end_line(out);
        uv_read_stop(stream);
    }
}

// The child leads a process group, so this reaches the real program behind a wrapper script too.
static void kill_group(const child *c)
{
    uv_kill(-c->handle.pid, SIGKILL);
}

static void on_tick(uv_timer_t *timer)
{
    const child *c = timer->data;
    if (mon_interrupted() || (c->process->cancelled && *c->process->cancelled)) {
        c->end->stopped = true;
        kill_group(c);
    }
}

static void on_child_exit(uv_process_t *handle, int64_t status, int signal)
{
    child *c = handle->data;
    c->end->status = (int)status;
    c->end->signal = signal;
    uv_timer_stop(&c->timer);
    kill_group(c);
}

static bool is_changed(const char *name, const char *const *changes)
{
    for (; *changes; changes++)
        if (strcspn(*changes, "=") == strlen(name) && strncmp(*changes, name, strlen(name)) == 0)
            return true;
    return false;
}

static char **environment_with(mon_arena *arena, const char *const *changes)
{
    uv_env_item_t *items = NULL;
    int item_count = 0;
    if (uv_os_environ(&items, &item_count) < 0)
        mon_allocated(NULL);
    char **entries = NULL;
    size_t count = 0;
    for (int i = 0; i < item_count; i++)
        if (!is_changed(items[i].name, changes))
            *MON_PUSH(arena, entries, count) =
                mon_text_format(arena, "%s=%s", items[i].name, items[i].value);
    for (; *changes; changes++)
        if (strchr(*changes, '='))
            *MON_PUSH(arena, entries, count) = mon_text_copy(arena, *changes);
    *MON_PUSH(arena, entries, count) = NULL;
    uv_os_free_environ(items, item_count);
    return entries;
}

static int start(uv_loop_t *loop, child *c)
{
    uv_timer_init(loop, &c->timer);
    uv_pipe_init(loop, &c->input, 0);
    uv_stdio_container_t streams[3] = {
        {UV_CREATE_PIPE | UV_READABLE_PIPE, {(uv_stream_t *)&c->input}}};
    for (size_t i = 0; i < MON_COUNT_OF(c->outputs); i++) {
        c->outputs[i].process = c->process;
        uv_pipe_init(loop, &c->outputs[i].pipe, 0);
        streams[i + 1] = (uv_stdio_container_t){UV_CREATE_PIPE | UV_WRITABLE_PIPE,
                                                {(uv_stream_t *)&c->outputs[i].pipe}};
    }
    mon_arena scratch = {0};
    uv_process_options_t options = {
        .exit_cb = on_child_exit,
        .file = c->process->arguments[0],
        .args = (char **)c->process->arguments,
        .env = environment_with(&scratch, c->process->environment),
        .flags = UV_PROCESS_DETACHED,
        .stdio_count = MON_COUNT_OF(streams),
        .stdio = streams,
    };
    int result = uv_spawn(loop, &c->handle, &options);
    mon_arena_free(&scratch);
    if (result < 0)
        return result;
    c->handle.data = c->timer.data = c;
    uv_timer_start(&c->timer, on_tick, POLL_MS, POLL_MS);
    for (size_t i = 0; i < MON_COUNT_OF(c->outputs); i++)
        uv_read_start((uv_stream_t *)&c->outputs[i].pipe, lend_chunk, on_read);
    return 0;
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    uv_close(handle, NULL);
}

bool mon_process_run(const mon_process *process, mon_process_end *end, mon_error *error)
{
    *end = (mon_process_end){0};
    child c = {.process = process, .end = end};
    uv_loop_t loop;
    int result = uv_loop_init(&loop);
    if (result == 0) {
        result = start(&loop, &c);
        uv_run(&loop, UV_RUN_DEFAULT);
        uv_walk(&loop, close_handle, NULL);
        uv_run(&loop, UV_RUN_DEFAULT);
        uv_loop_close(&loop);
    }
    for (size_t i = 0; i < MON_COUNT_OF(c.outputs); i++)
        mon_buffer_free(&c.outputs[i].line);
    return result == 0 || MON_FAIL(error, MON_ERROR_READ, process->arguments[0],
                                   "cannot run the program: %s", uv_strerror(result));
}

mon_hash mon_program_hash(void)
{
    // Once, because the file may be replaced while a long job runs.
    static mon_hash hash;
    char path[4096];
    mon_buffer program = {0};
    mon_error unreadable;
    if (!hash && uv_exepath(path, &(size_t){sizeof path}) == 0 &&
        mon_file_read(path, INT32_MAX, &program, &unreadable))
        hash = mon_hash_bytes(program.data, program.size);
    mon_buffer_free(&program);
    // A program that cannot tell which it is must match no other.
    hash = hash ? hash : uv_hrtime();
    return hash;
}

static bool is_executable(const char *path)
{
    uv_fs_t request;
    return mon_file_type_of(path) == MON_FILE_REGULAR && MON_FS(&request, access, path, X_OK) == 0;
}

const char *mon_process_find(mon_arena *arena, const char *name)
{
    const char *folders = strchr(name, '/') ? "." : mon_environment("PATH");
    while (folders && *folders) {
        size_t length = strcspn(folders, ":");
        const char *path = mon_path_join(arena, mon_arena_copy(arena, folders, length), name);
        if (length && is_executable(path))
            return mon_path_absolute(arena, path);
        folders += length + (folders[length] == ':');
    }
    return NULL;
}
