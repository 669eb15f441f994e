// Runs the embedded script in headless Blenders. Starting one costs more than posing a model does,
// so a few processes share a list of jobs. Each job has a temporary folder for what it gives back.
#ifndef MON_RENDER_BLENDER_BLENDER_H
#define MON_RENDER_BLENDER_BLENDER_H

#include <stdbool.h>

#include "base/error.h"
#include "base/json.h"
#include "base/memory.h"
#include "os/progress.h"

// Set the first three, and zero the rest. Blender is looked for only when it is first needed.
typedef struct {
    const char *requested; // a path or a name in PATH; without it, $BLENDER, and then `blender`
    int cores;
    mon_progress *progress; // advanced for each frame that is posed or lit; may be NULL
    mon_arena arena;
    const char *program, *workspace;
    size_t jobs_run;
    bool is_open;
} mon_blender;

// From the first run until this, Ctrl-C stops the jobs and not this process. It removes the jobs'
// folders.
void mon_blender_close(mon_blender *blender);
// Fills `error` for a job that Ctrl-C ended, and returns false.
bool mon_blender_fail_interrupted(mon_error *error);

typedef struct {
    const char *model; // for messages
    cJSON *request;    // owned; see job.h
    // From running it.
    const char *folder;
    cJSON *result; // owned
} mon_blender_job;

typedef enum { MON_STOP_AT_REFUSAL, MON_GO_ON_AFTER_REFUSAL } mon_on_refusal;

// Fails with MON_ERROR_BLENDER or MON_ERROR_INTERRUPTED.
bool mon_blender_run(mon_blender *blender, mon_blender_job *jobs, size_t count,
                     mon_on_refusal on_refusal, mon_error *error);

// Fails if Blender refused the job's model.
bool mon_blender_job_check(const mon_blender_job *job, mon_error *error);
// Removes its folder too. Accepts a zeroed job.
void mon_blender_job_free(mon_blender_job *job);

#endif
