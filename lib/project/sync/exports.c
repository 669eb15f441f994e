#include "project/sync/exports.h"

#include "base/records.h"
#include "base/text.h"
#include "emit/exports/export.h"
#include "emit/header/frames.h"
#include "image/png/png.h"
#include "os/path.h"
#include "os/threads.h"
#include "project/gate/own_files.h"
#include "project/sync/atlas_art.h"
#include "project/sync/tracks.h"
#include "render/lock.h"

typedef struct {
    mon_project *project;
    mon_gate *gate;
    mon_export_sync *exported;
    const char *reason;
    mon_arena scratch;
    mon_tracks *tracks;         // by asset; NULL unless the catalog needs them
    int passes[MON_PASS_COUNT]; // that any asset has; each page has an image for each
    size_t pass_count;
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
    const mon_catalog *catalog = &project->catalog;
    for (size_t i = 0; i < catalog->asset_count; i++) {
        for (int pass = 0; pass < MON_PASS_COUNT; pass++)
            if (mon_asset_has_pass(&catalog->assets[i], pass))
                key = mon_hash_more(key, &project->cache.sheets[i][pass].pixels, sizeof key);
        // A slice can move while no pixel does.
        if (catalog->needs_tracks)
            key = mon_hash_more(key, &project->cache.sheets[i][MON_PASS_COLOR].source, sizeof key);
    }
    mon_arena scratch = {0};
    if (catalog->needs_tracks)
        key += hash_of_file(mon_path_join(&scratch, catalog->folder, MON_LOCK_NAME));
    mon_arena_free(&scratch);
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

// Adds a file to `exported`, for stage_file() to fill in.
static bool claim(export_job *job, const char *path, mon_role role, mon_error *error)
{
    add_file(&job->project->arena, job->exported, (mon_exported_file){.path = path}, 0,
             (mon_output_change){0});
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
    mon_role of_text = job->export ? MON_ROLE_EXPORT : MON_ROLE_FRAMES_HEADER;
    mon_target target = {image ? MON_ROLE_EXPORT_IMAGE : of_text, file->path, job->export};
    bool staged = mon_gate_write(job->gate, target, bytes, error);
    mon_buffer_free(&png);
    return staged;
}

static size_t image_count(const export_job *job)
{
    return job->atlas->page_count * job->pass_count;
}

static bool stage_image(void *context, size_t index, mon_error *error)
{
    const export_job *job = context;
    const mon_page *page = &job->atlas->pages[index / job->pass_count];
    // Cores that have no image of their own help with one.
    int jobs = (int)MON_MAX(1, (size_t)job->project->jobs / image_count(job));
    mon_image image = mon_image_new(page->size);
    bool staged = mon_project_draw_page(job->project, page, job->passes[index % job->pass_count],
                                        &job->export->atlas, jobs, &image, error) &&
                  stage_file(job, job->first_image + index, &image, NULL, error);
    mon_image_free(&image);
    return staged;
}

static bool claim_images(export_job *job, mon_error *error)
{
    job->first_image = job->exported->count;
    for (size_t i = 0; i < image_count(job); i++) {
        const char *path =
            mon_page_image_path(&job->project->arena, job->export, i / job->pass_count,
                                job->passes[i % job->pass_count]);
        if (!claim(job, path, MON_ROLE_EXPORT_IMAGE, error))
            return false;
    }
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
        format->describe(
            &(mon_export_job){&arena, job->export, job->atlas, &job->project->catalog, job->tracks},
            page, &text);
        const char *path =
            mon_page_path(&job->project->arena, job->export, page, job->export->extension);
        staged = claim(job, path, MON_ROLE_EXPORT, error) &&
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
           mon_parallel_for(image_count(job), job->project->jobs, stage_image, job, error);
}

static bool stage_frames_header(export_job *job, mon_error *error)
{
    const mon_catalog *catalog = &job->project->catalog;
    mon_buffer text = {0};
    mon_frames_header_write(catalog, job->tracks, &text);
    bool staged = claim(job, catalog->output.frames_header, MON_ROLE_FRAMES_HEADER, error) &&
                  stage_file(job, job->exported->count - 1, NULL, &text, error);
    mon_buffer_free(&text);
    return staged;
}

bool mon_sync_exports(mon_project *project, mon_gate *gate, mon_export_sync *exported,
                      mon_error *error)
{
    const mon_catalog *catalog = &project->catalog;
    *exported = (mon_export_sync){0};
    const char *reason =
        catalog->export_count || catalog->needs_tracks ? recall(project, exported) : NULL;
    if (!reason)
        return true;

    *exported = (mon_export_sync){0};
    export_job job = {.project = project, .gate = gate, .exported = exported, .reason = reason};
    mon_atlas *atlases = MON_NEW(&job.scratch, mon_atlas, catalog->export_count);
    for (int pass = 0; pass < MON_PASS_COUNT; pass++)
        if (mon_catalog_has_pass(catalog, pass))
            job.passes[job.pass_count++] = pass;
    bool ok =
        (!catalog->needs_tracks || mon_project_tracks(project, &job.scratch, &job.tracks, error)) &&
        (!catalog->output.frames_header || stage_frames_header(&job, error));
    for (size_t i = 0; ok && i < catalog->export_count; i++)
        ok = stage_export(&job, atlases, i, error);
    if (ok)
        remember(project, exported);
    mon_arena_free(&job.scratch);
    return ok;
}
