#include "os/process.h"

#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "os/request.h"
#include "os/system.h"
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
    mon_system_family family;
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

static void on_tick(uv_timer_t *timer)
{
    child *c = timer->data;
    if (mon_interrupted() || (c->process->cancelled && *c->process->cancelled)) {
        c->end->stopped = true;
        mon_system_family_kill(&c->family);
    }
}

static void on_child_exit(uv_process_t *handle, int64_t status, int signal)
{
    child *c = handle->data;
    c->end->status = (int)status;
    c->end->signal = signal;
    uv_timer_stop(&c->timer);
    mon_system_family_kill(&c->family);
}

static bool is_changed(const char *name, const char *const *changes)
{
    for (; *changes; changes++)
        if (mon_system_same_name(*changes, strcspn(*changes, "="), name, strlen(name)))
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
        .file = mon_system_path_out(&scratch, c->process->arguments[0]),
        .args = (char **)c->process->arguments,
        .env = environment_with(&scratch, c->process->environment),
        .flags = mon_system.spawn_flags,
        .stdio_count = MON_COUNT_OF(streams),
        .stdio = streams,
    };
    int result = mon_system_family_start(loop, &c->family, &options);
    mon_arena_free(&scratch);
    if (result < 0)
        return result;
    c->family.leader.data = c->timer.data = c;
    uv_timer_start(&c->timer, on_tick, POLL_MS, POLL_MS);
    for (size_t i = 0; i < MON_COUNT_OF(c->outputs); i++)
        uv_read_start((uv_stream_t *)&c->outputs[i].pipe, lend_chunk, on_read);
    return 0;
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
        mon_loop_end(&loop);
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
    if (!hash && uv_exepath(path, &(size_t){sizeof path}) == 0)
        hash = mon_file_hash(path);
    // A program that cannot tell which it is must match no other.
    hash = hash ? hash : uv_hrtime();
    return hash;
}

static const char *program_at(mon_arena *arena, const char *path)
{
    const char *spellings[] = {path,
                               mon_text_format(arena, "%s%s", path, mon_system.program_suffix)};
    for (size_t i = 0; i < MON_COUNT_OF(spellings); i++)
        if (mon_file_type_of(spellings[i]) == MON_FILE_REGULAR && mon_system_can_run(spellings[i]))
            return mon_path_absolute(arena, spellings[i]);
    return NULL;
}

const char *mon_process_find(mon_arena *arena, const char *name)
{
    if (strchr(mon_path_from_system(arena, name), '/'))
        return program_at(arena, mon_path_join(arena, ".", name));
    const char *found = NULL;
    for (const char *folders = mon_environment("PATH"); !found && folders && *folders;) {
        size_t length = strcspn(folders, (char[]){mon_system.list_separator, '\0'});
        size_t quotes = length > 2 && folders[0] == '"' && folders[length - 1] == '"';
        const char *folder = mon_arena_copy(arena, folders + quotes, length - 2 * quotes);
        found = length ? program_at(arena, mon_path_join(arena, folder, name)) : NULL;
        folders += length + (folders[length] != '\0');
    }
    return found;
}

const char *mon_process_path_with_system_first(mon_arena *arena)
{
    const char *folders = mon_environment("PATH");
    if (!mon_system.own_programs)
        return folders ? folders : "";
    return mon_text_format(arena, "%s%c%s", mon_system.own_programs, mon_system.list_separator,
                           folders ? folders : "/bin");
}
