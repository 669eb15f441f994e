#include "project/sync/exports.h"

#include "base/records.h"
#include "base/text.h"
#include "emit/exports/export.h"
#include "image/png/png.h"
#include "os/path.h"
#include "os/threads.h"
#include "project/gate/own_files.h"
#include "project/sync/atlas_art.h"

typedef struct {
    mon_project *project;
    mon_gate *gate;
    mon_export_sync *exported;
    const char *reason;
    mon_arena scratch;
    // Of the export in hand.
    const mon_export *export;
    const mon_atlas *atlas;
    size_t first_image; // in `exported`
} export_job;

static void add_file(mon_arena *arena, mon_export_sync *list, mon_exported_file file,
                     mon_hash file_hash, mon_output_change change)
{
    size_t counts[] = {list->count, list->count};
    *MON_PUSH(arena, list->changes, counts[0]) = change;
    *MON_PUSH(arena, list->file_hashes, counts[1]) = file_hash;
    *MON_PUSH(arena, list->files, list->count) = file;
}

// 0 if it cannot be read.
static mon_hash hash_of_file(const char *path)
{
    mon_buffer bytes = {0};
    mon_error unreadable;
    mon_hash hash =
        mon_image_file_read(path, &bytes, &unreadable) ? mon_hash_bytes(bytes.data, bytes.size) : 0;
    mon_buffer_free(&bytes);
    return hash;
}

static mon_hash key_of(const mon_project *project)
{
    mon_hash key = project->catalog.hash;
    for (size_t i = 0; i < project->catalog.asset_count; i++)
        key = mon_hash_more(key, &project->cache.sheets[i].pixels, sizeof key);
    return key;
}

// Fills `exported` from the cache, and returns NULL if that vouches for every file.
static const char *recall(mon_project *project, mon_export_sync *exported)
{
    mon_arena *arena = &project->arena;
    if (project->cache.exports.key != key_of(project))
        return project->cache.exports.key ? "a sheet or the catalog changed"
                                          : "the cache has no record of it";
    mon_reader reader = {.rest = project->cache.exports.bytes};
    while (reader.rest.size) {
        mon_exported_file file = {.path = mon_path_join(arena, project->catalog.output.root,
                                                        mon_read_text(&reader, arena))};
        mon_hash file_hash = 0;
        MON_READ(&reader, file.hash);
        MON_READ(&reader, file_hash);
        if (reader.failed || file_hash != hash_of_file(file.path))
            return "a file of the exports was edited or deleted";
        add_file(arena, exported, file, file_hash, (mon_output_change){.path = file.path});
    }
    return NULL;
}

static void remember(mon_project *project, const mon_export_sync *exported)
{
    mon_buffer bytes = {0};
    for (size_t i = 0; i < exported->count; i++) {
        mon_write_text(&bytes, mon_path_relative(&project->arena, project->catalog.output.root,
                                                 exported->files[i].path));
        MON_WRITE(&bytes, exported->files[i].hash);
        MON_WRITE(&bytes, exported->file_hashes[i]);
    }
    project->cache.exports = (mon_keyed_record){
        key_of(project), {mon_arena_copy(&project->arena, bytes.data, bytes.size), bytes.size}};
    mon_buffer_free(&bytes);
}

// Adds a file of the page to `exported`, for stage_file() to fill in.
static bool claim(export_job *job, size_t page, mon_role role, mon_error *error)
{
    mon_arena *arena = &job->project->arena;
    const char *path = mon_page_path(arena, job->export, page,
                                     role == MON_ROLE_EXPORT ? job->export->extension : ".png");
    add_file(arena, job->exported, (mon_exported_file){.path = path}, 0, (mon_output_change){0});
    return mon_gate_reserve(job->gate, (mon_target){role, path, job->export}, error);
}

// One of `image` and `text` is given. Threads may call it for different files.
static bool stage_file(const export_job *job, size_t index, const mon_image *image,
                       mon_buffer *text, mon_error *error)
{
    mon_exported_file *file = &job->exported->files[index];
    mon_hash *file_hash = &job->exported->file_hashes[index];
    mon_output_change *change = &job->exported->changes[index];
    file->hash = image ? mon_image_hash(image) : mon_hash_bytes(text->data, text->size);
    *file_hash = hash_of_file(file->path);
    *change = (mon_output_change){file->path, MON_OUTPUT_CONFIRMED,
                                  *file_hash ? job->reason : "it is missing"};
    if (image ? mon_png_holds(file->path, image)
              : mon_output_has_hash(file->path, mon_hash_to_hex(file->hash).text))
        return true;
    change->fate = MON_OUTPUT_WRITTEN;
    if (mon_gate_is_dry_run(job->gate))
        return true;
    mon_buffer png = {0};
    if (image)
        mon_png_encode(image, &png);
    mon_bytes bytes = mon_buffer_bytes(image ? &png : text);
    *file_hash = mon_hash_bytes(bytes.data, bytes.size);
    mon_target target = {image ? MON_ROLE_EXPORT_IMAGE : MON_ROLE_EXPORT, file->path, job->export};
    bool staged = mon_gate_write(job->gate, target, bytes, error);
    mon_buffer_free(&png);
    return staged;
}

static bool stage_image(void *context, size_t page, mon_error *error)
{
    const export_job *job = context;
    // Cores that have no page of their own help with one.
    int jobs = (int)MON_MAX(1, (size_t)job->project->jobs / job->atlas->page_count);
    mon_image image = mon_image_new(job->atlas->pages[page].size);
    bool staged = mon_project_draw_page(job->project, &job->atlas->pages[page], &job->export->atlas,
                                        jobs, &image, error) &&
                  stage_file(job, job->first_image + page, &image, NULL, error);
    mon_image_free(&image);
    return staged;
}

static bool claim_images(export_job *job, mon_error *error)
{
    job->first_image = job->exported->count;
    for (size_t page = 0; page < job->atlas->page_count; page++)
        if (!claim(job, page, MON_ROLE_EXPORT_IMAGE, error))
            return false;
    return true;
}

static bool stage_descriptions(export_job *job, mon_error *error)
{
    const mon_export_format *format = mon_export_formats[job->export->format];
    size_t count = format->describes_all_pages ? 1 : job->atlas->page_count;
    bool staged = true;
    for (size_t page = 0; staged && page < count; page++) {
        mon_arena arena = {0};
        mon_buffer text = {0};
        format->describe(&(mon_export_job){&arena, job->export, job->atlas}, page, &text);
        staged = claim(job, page, MON_ROLE_EXPORT, error) &&
                 stage_file(job, job->exported->count - 1, NULL, &text, error);
        mon_buffer_free(&text);
        mon_arena_free(&arena);
    }
    return staged;
}

static bool same_settings(const mon_atlas_settings *a, const mon_atlas_settings *b)
{
    return a->max_size == b->max_size && a->padding == b->padding && a->extrude == b->extrude &&
           a->trim == b->trim && a->bleed == b->bleed && a->premultiply == b->premultiply &&
           a->power_of_two == b->power_of_two;
}

// `atlases` is by export. Exports with the same settings share a layout, and with the same name
// too, its images.
static bool stage_export(export_job *job, mon_atlas *atlases, size_t index, mon_error *error)
{
    const mon_export *exports = job->project->catalog.exports;
    job->export = &exports[index];
    job->atlas = &atlases[index];
    bool has_images = false;
    for (size_t i = 0; i < index; i++) {
        if (same_settings(&exports[i].atlas, &job->export->atlas)) {
            atlases[index] = atlases[i];
            has_images = has_images || mon_text_equal(exports[i].stem, job->export->stem);
        }
    }
    if (!job->atlas->pages &&
        !mon_project_lay_out(job->project, &job->scratch, job->export, &atlases[index], error))
        return false;
    if (has_images)
        return stage_descriptions(job, error);
    // The images go last: after a kill, only a description shows that one is the tool's own.
    return claim_images(job, error) && stage_descriptions(job, error) &&
           mon_parallel_for(job->atlas->page_count, job->project->jobs, stage_image, job, error);
}

bool mon_sync_exports(mon_project *project, mon_gate *gate, mon_export_sync *exported,
                      mon_error *error)
{
    const mon_catalog *catalog = &project->catalog;
    *exported = (mon_export_sync){0};
    const char *reason = catalog->export_count ? recall(project, exported) : NULL;
    if (!reason)
        return true;

    *exported = (mon_export_sync){0};
    export_job job = {.project = project, .gate = gate, .exported = exported, .reason = reason};
    mon_atlas *atlases = MON_NEW(&job.scratch, mon_atlas, catalog->export_count);
    bool ok = true;
    for (size_t i = 0; ok && i < catalog->export_count; i++)
        ok = stage_export(&job, atlases, i, error);
    if (ok)
        remember(project, exported);
    mon_arena_free(&job.scratch);
    return ok;
}
