#include "render/blender/blender.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "os/process.h"
#include "os/staging.h"
#include "os/terminal.h"
#include "os/threads.h"
#include "os/workspace.h"
#include "render/blender/installed.h"
#include "render/raster/poses.h"

// Each takes a few hundred megabytes.
#define MAX_PROCESSES 8

static const mon_named_bytes script[] = {
#include "script.inc"
};

// Its last two arguments are the workspace and the file of jobs.
static const char bootstrap[] = "import sys; sys.dont_write_bytecode = True; "
                                "sys.path.insert(0, sys.argv[-2]); "
                                "from monster_blender.main import main; main()";

static bool find_program(mon_blender *blender, mon_error *error)
{
    const char *name = blender->requested ? blender->requested : mon_environment("BLENDER");
    blender->program =
        name ? mon_process_find(&blender->arena, name) : mon_blender_installed(&blender->arena);
    if (blender->program)
        return true;
    if (name)
        mon_error_set(error, MON_ERROR_BLENDER, NULL, (mon_mark){0},
                      "%s names `%s`, which is not a program",
                      blender->requested ? "--blender" : "BLENDER", name);
    else
        mon_error_set(error, MON_ERROR_BLENDER, NULL, (mon_mark){0},
                      "Blender is not in PATH, nor in its usual folders");
    return MON_HINT(
        error,
        "install Blender, or give its path with --blender or in the environment variable BLENDER");
}

static bool prepare(mon_blender *blender, mon_error *error)
{
    mon_interrupt_defer();
    blender->is_open = true;
    bool ok = find_program(blender, error) &&
              mon_workspace_make(&blender->arena, &blender->workspace, error);
    for (size_t i = 0; ok && i < MON_COUNT_OF(script); i++)
        ok = mon_file_write(mon_path_join(&blender->arena, blender->workspace, script[i].path),
                            script[i].bytes, error);
    return ok;
}

void mon_blender_close(mon_blender *blender)
{
    if (blender->workspace)
        mon_workspace_remove(blender->workspace);
    if (blender->is_open)
        mon_interrupt_restore();
    mon_arena_free(&blender->arena);
}

bool mon_blender_fail_interrupted(mon_error *error)
{
    return MON_FAIL(error, MON_ERROR_INTERRUPTED, NULL, "interrupted; the art is unchanged");
}

typedef struct {
    const mon_blender *blender;
    const mon_blender_job *jobs;
    size_t count;
    mon_on_refusal on_refusal;
    const char *list_path;
    int threads; // for each process
    atomic_bool cancelled;
} batch;

enum { TAIL_LINES = 4, TAIL_WIDTH = 300 };

typedef struct {
    batch *all;
    size_t job;                        // that it began last
    char tail[TAIL_LINES][TAIL_WIDTH]; // its last words, should it die
    size_t line_count;
} listener;

// The lines of monster_blender/progress.py.
static bool read_progress(const char *line, const char *word, size_t *number)
{
    static const char mark[] = "@monster-assets ";
    if (!mon_text_starts_nocase(line, mark) || !mon_text_starts_nocase(line + strlen(mark), word))
        return false;
    *number = strtoul(line + strlen(mark) + strlen(word), NULL, 10);
    return true;
}

static void on_line(void *context, const char *line)
{
    static const char *const chatter[] = {"Fra:", "Blender quit", "Error: script failed"};
    listener *l = context;
    size_t number = 0;
    if (read_progress(line, "frames", &number) && l->all->blender->progress)
        mon_progress_advance(l->all->blender->progress, number);
    if (read_progress(line, "job", &number) && number < l->all->count)
        *l = (listener){.all = l->all, .job = number};
    if (read_progress(line, "refused", &number) && l->all->on_refusal == MON_STOP_AT_REFUSAL)
        l->all->cancelled = true;
    bool is_chatter = read_progress(line, "", &number);
    for (size_t i = 0; i < MON_COUNT_OF(chatter); i++)
        is_chatter |= mon_text_starts_nocase(line, chatter[i]);
    if (!is_chatter)
        (void)snprintf(l->tail[l->line_count++ % TAIL_LINES], TAIL_WIDTH, "%s",
                       line + strspn(line, " "));
}

static bool fail_with_last_output(mon_arena *arena, mon_process_end end, const listener *l,
                                  mon_error *error)
{
    const char *lines[TAIL_LINES];
    size_t count = MON_MIN(l->line_count, TAIL_LINES);
    for (size_t i = 0; i < count; i++)
        lines[i] = l->tail[(l->line_count - count + i) % TAIL_LINES];
    const char *how =
        end.signal ? mon_text_format(arena, "crashed with signal %d", end.signal)
                   : mon_text_format(arena, "ended with status %d and no result", end.status);
    return MON_FAIL(error, MON_ERROR_BLENDER, l->all->jobs[l->job].model, "Blender %s%s%s", how,
                    count ? "; it said: " : "", mon_text_join(arena, lines, count, " | ")) ||
           MON_HINT(error, "check that %s is Blender 3.4 or later, and that it can open the model",
                    l->all->blender->program);
}

static const char *result_path(mon_arena *arena, const mon_blender_job *job)
{
    return mon_path_join(arena, job->folder, "result.json");
}

static bool run_process(mon_arena *arena, batch *all, mon_error *error)
{
    const mon_blender *blender = all->blender;
    listener l = {.all = all, .job = SIZE_MAX};
    mon_process process = {
        // The exit code must be set before the script runs, or an exception exits with 0.
        .arguments = (const char *const[]){blender->program, "--background", "--factory-startup",
                                           "--disable-autoexec", "-noaudio", "--threads",
                                           mon_text_format(arena, "%d", all->threads),
                                           "--python-exit-code", "1", "--python-expr", bootstrap,
                                           "--", blender->workspace, all->list_path, NULL},
        // A distribution's Blender finds its Python by PATH, where a virtual one would hide numpy.
        // A studio's colour configuration need not have the view that the lit look asks for.
        .environment =
            (const char *const[]){
                mon_text_format(arena, "PATH=%s", mon_process_path_with_system_first(arena)),
                mon_text_format(arena, "TMPDIR=%s", blender->workspace),
                mon_text_format(arena, "TEMP=%s", blender->workspace), "PYTHONHOME", "PYTHONPATH",
                "OCIO", NULL},
        .on_line = on_line,
        .context = &l,
        .cancelled = &all->cancelled,
    };
    mon_process_end end;
    if (!mon_process_run(&process, &end, error)) {
        error->kind = MON_ERROR_BLENDER;
        return false;
    }
    // One that began no job found that others had made all their folders, unless it is no Blender.
    bool began = l.job < all->count;
    l.job = began ? l.job : 0;
    const char *proof = began ? result_path(arena, &all->jobs[l.job]) : all->jobs->folder;
    return end.stopped ||
           (!end.status && !end.signal && mon_file_type_of(proof) != MON_FILE_NONE) ||
           fail_with_last_output(arena, end, &l, error);
}

static bool serve(void *context, size_t index, mon_error *error)
{
    (void)index;
    batch *all = context;
    mon_arena scratch = {0};
    bool ok = run_process(&scratch, all, error);
    mon_arena_free(&scratch);
    if (!ok)
        all->cancelled = true;
    return ok;
}

static bool write_list(mon_blender *blender, mon_blender_job *jobs, size_t count, const char *path,
                       mon_error *error)
{
    cJSON *document = mon_json_new();
    cJSON *list = mon_json_add_array(document, "jobs");
    for (size_t i = 0; i < count; i++) {
        jobs[i].folder =
            mon_text_format(&blender->arena, "%s/job-%zu", blender->workspace, blender->jobs_run++);
        mon_json_add_text(jobs[i].request, "folder", jobs[i].folder);
        cJSON_AddItemToArray(list, jobs[i].request);
        jobs[i].request = NULL;
    }
    mon_buffer text = {0};
    mon_json_finish(document, &text);
    bool written = mon_file_write(path, mon_buffer_bytes(&text), error);
    mon_buffer_free(&text);
    return written;
}

// A job that was cancelled has none.
static void read_result(mon_arena *arena, mon_blender_job *job)
{
    mon_buffer text = {0};
    mon_error absent;
    if (mon_file_read(result_path(arena, job), INT32_MAX, &text, &absent))
        job->result = cJSON_ParseWithLength(text.data, text.size);
    mon_buffer_free(&text);
}

bool mon_blender_run(mon_blender *blender, mon_blender_job *jobs, size_t count,
                     mon_on_refusal on_refusal, mon_error *error)
{
    if (!count)
        return true;
    if (!blender->is_open && !prepare(blender, error))
        return false;
    // Half of a small job is serial, so several processes beat one with many threads. Each gets
    // spare threads too, for the time when it is the last one running.
    int cores = blender->cores;
    int processes = (int)MON_MIN(count, (size_t)MON_MIN(cores, MAX_PROCESSES));
    batch all = {.blender = blender,
                 .jobs = jobs,
                 .count = count,
                 .on_refusal = on_refusal,
                 .list_path = mon_path_join(&blender->arena, blender->workspace, "jobs.json"),
                 .threads = MON_MIN(cores, (2 * cores + processes - 1) / processes)};
    bool ok = write_list(blender, jobs, count, all.list_path, error) &&
              mon_parallel_for((size_t)processes, processes, serve, &all, error);
    if (mon_interrupted())
        return mon_blender_fail_interrupted(error);
    for (size_t i = 0; ok && i < count; i++) {
        read_result(&blender->arena, &jobs[i]);
        ok = on_refusal == MON_GO_ON_AFTER_REFUSAL || mon_blender_job_check(&jobs[i], error);
    }
    for (size_t i = 0; ok && i < count; i++)
        ok = jobs[i].result || MON_FAIL(error, MON_ERROR_BLENDER, jobs[i].model,
                                        "Blender ended with no result for the model");
    return ok;
}

bool mon_blender_job_check(const mon_blender_job *job, mon_error *error)
{
    return mon_refusal_check(mon_refusal_of(mon_json_get(job->result, "refusal")), job->model,
                             error);
}

void mon_blender_job_free(mon_blender_job *job)
{
    cJSON_Delete(job->request);
    cJSON_Delete(job->result);
    if (job->folder)
        mon_workspace_remove(job->folder);
    *job = (mon_blender_job){0};
}
