#include "project/sync/exports.h"

#include <string.h>

#include "base/records.h"
#include "base/text.h"
#include "emit/exports/export.h"
#include "emit/header/frames.h"
#include "image/png/png.h"
#include "os/path.h"
#include "os/threads.h"
#include "project/gate/own_files.h"
#include "project/sync/atlas_art.h"
#include "project/sync/export_keys.h"
#include "project/sync/tracks.h"

typedef struct {
    mon_project *project;
    mon_gate *gate;
    mon_export_sync *exported;
    const char *reason;
    mon_arena scratch;
    mon_tracks *tracks;         // by asset; NULL unless the catalog needs them
    int passes[MON_PASS_COUNT]; // that any asset has; each page has an image for each
    size_t pass_count;
    mon_hash *keys; // in step with `exported`
    // Of the export in hand.
    const mon_export *export;
    const mon_atlas *atlas;
    size_t first_image; // in `exported`
    size_t *due_images; // counted from that one
    size_t due_count;
} export_job;

typedef struct {
    mon_hash contents, file;
} file_record;

static void add_file(mon_arena *arena, mon_export_sync *list, mon_exported_file file,
                     mon_hash file_hash, mon_output_change change)
{
    size_t counts[] = {list->count, list->count};
    *MON_PUSH(arena, list->changes, counts[0]) = change;
    *MON_PUSH(arena, list->file_hashes, counts[1]) = file_hash;
    *MON_PUSH(arena, list->files, list->count) = file;
}

// Fills `exported` from the cache, and returns NULL if that vouches for every file.
static const char *recall(mon_project *project, mon_export_sync *exported)
{
    mon_arena *arena = &project->arena;
    if (project->cache.exports.key != mon_exports_key(project))
        return project->cache.exports.key ? "a sheet or the catalog changed"
                                          : "the cache has no record of it";
    mon_reader reader = {.rest = project->cache.exports.bytes};
    while (reader.rest.size) {
        mon_exported_file file = {.path = mon_path_join(arena, project->catalog.output.root,
                                                        mon_read_text(&reader, arena))};
        mon_hash file_hash = 0;
        MON_READ(&reader, file.hash);
        MON_READ(&reader, file_hash);
        if (reader.failed || file_hash != mon_file_hash(file.path))
            return "an exported file was edited or deleted";
        add_file(arena, exported, file, file_hash, (mon_output_change){.path = file.path});
    }
    return NULL;
}

static void remember(const export_job *job)
{
    mon_project *project = job->project;
    const mon_export_sync *exported = job->exported;
    mon_buffer bytes = {0};
    for (size_t i = 0; i < exported->count; i++) {
        mon_write_text(&bytes, mon_path_relative(&project->arena, project->catalog.output.root,
                                                 exported->files[i].path));
        MON_WRITE(&bytes, exported->files[i].hash);
        MON_WRITE(&bytes, exported->file_hashes[i]);
        if (exported->changes[i].reason)
            mon_memo_put(&project->cache.memo, job->keys[i],
                         &(file_record){exported->files[i].hash, exported->file_hashes[i]},
                         sizeof(file_record));
    }
    project->cache.exports =
        (mon_keyed_record){mon_exports_key(project),
                           {mon_arena_copy(&project->arena, bytes.data, bytes.size), bytes.size}};
    mon_buffer_free(&bytes);
}

// Adds a file that is made from `key` to `exported`, for stage_file() to fill in. That is not
// needed if the cache vouches for it.
static bool claim(export_job *job, const char *path, mon_role role, mon_hash key, bool *is_due,
                  mon_error *error)
{
    mon_project *project = job->project;
    const char *name = mon_path_relative(&job->scratch, project->catalog.output.root, path);
    size_t count = job->exported->count;
    key = mon_hash_more(key, name, strlen(name));
    *MON_PUSH(&job->scratch, job->keys, count) = key;
    file_record record = {0};
    *is_due = !mon_memo_get(&project->cache.memo, key, &record, sizeof record) ||
              record.file != mon_file_hash(path);
    add_file(&project->arena, job->exported,
             (mon_exported_file){.path = path, .hash = record.contents}, record.file,
             (mon_output_change){.path = path});
    return mon_gate_reserve(job->gate,
                            (mon_target){.role = role, .path = path, .owner = job->export}, error);
}

// One of `image` and `text` is given. Threads may call it for different files.
static bool stage_file(const export_job *job, size_t index, const mon_image *image,
                       mon_buffer *text, mon_error *error)
{
    mon_exported_file *file = &job->exported->files[index];
    mon_hash *file_hash = &job->exported->file_hashes[index];
    mon_output_change *change = &job->exported->changes[index];
    file->hash = image ? mon_image_hash(image) : mon_hash_bytes(text->data, text->size);
    *file_hash = mon_file_hash(file->path);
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
    mon_target target = {
        .role = image ? MON_ROLE_EXPORT_IMAGE : of_text, .path = file->path, .owner = job->export};
    bool staged = mon_gate_write(job->gate, target, bytes, error);
    mon_buffer_free(&png);
    return staged;
}

// The page, its rows on their way to a file, that file and the old one, and the sheets being drawn.
static size_t drawing_bytes(const mon_project *project, const mon_page *page, int jobs)
{
    mon_selection assets = mon_page_assets(page);
    size_t largest = 0;
    for (size_t i = 0; i < assets.count; i++) {
        size_t bytes = mon_project_packing_bytes(project, &assets.assets[i]);
        largest = MON_MAX(largest, bytes);
    }
    return 3 * mon_pixel_count(page->size) * sizeof(mon_rgba) + (size_t)jobs * largest;
}

static bool stage_image(void *context, size_t index, mon_error *error)
{
    const export_job *job = context;
    const mon_project *project = job->project;
    size_t number = job->due_images[index];
    const mon_page *page = &job->atlas->pages[number / job->pass_count];
    // Cores that have no image of their own help with one, unless its sheets are large.
    int jobs = (int)MON_MAX(1, (size_t)project->jobs / job->due_count);
    while (jobs > 1 && drawing_bytes(project, page, jobs) > mon_budget_limit(project->budget) / 2)
        jobs /= 2;
    size_t room = mon_budget_take(project->budget, drawing_bytes(project, page, jobs));
    mon_image image = mon_image_new(page->size);
    bool staged = mon_project_draw_page(project, page, job->passes[number % job->pass_count],
                                        &job->export->atlas, jobs, &image, error) &&
                  stage_file(job, job->first_image + number, &image, NULL, error);
    mon_image_free(&image);
    mon_budget_give_back(project->budget, room);
    mon_progress_advance(project->progress, 1);
    return staged;
}

static bool claim_images(export_job *job, mon_error *error)
{
    job->first_image = job->exported->count;
    for (size_t i = 0; i < job->atlas->page_count * job->pass_count; i++) {
        size_t page = i / job->pass_count;
        int pass = job->passes[i % job->pass_count];
        bool is_due = false;
        if (!claim(job, mon_page_image_path(&job->project->arena, job->export, page, pass),
                   MON_ROLE_EXPORT_IMAGE,
                   mon_page_image_key(job->project, job->export, &job->atlas->pages[page], pass),
                   &is_due, error))
            return false;
        if (is_due)
            *MON_PUSH(&job->scratch, job->due_images, job->due_count) = i;
    }
    return true;
}

static bool stage_description(export_job *job, size_t page, mon_hash key, mon_error *error)
{
    const char *path =
        mon_page_path(&job->project->arena, job->export, page, job->export->extension);
    bool is_due = false;
    if (!claim(job, path, MON_ROLE_EXPORT, key, &is_due, error))
        return false;
    if (!is_due)
        return true;
    mon_arena arena = {0};
    mon_buffer text = {0};
    mon_export_formats[job->export->format]->describe(
        &(mon_export_job){&arena, job->export, job->atlas, &job->project->catalog, job->tracks},
        page, &text);
    bool staged = stage_file(job, job->exported->count - 1, NULL, &text, error);
    mon_buffer_free(&text);
    mon_arena_free(&arena);
    return staged;
}

static bool stage_descriptions(export_job *job, mon_error *error)
{
    const mon_atlas *atlas = job->atlas;
    size_t pages_each =
        mon_export_formats[job->export->format]->describes_all_pages ? atlas->page_count : 1;
    mon_hash common = mon_descriptions_key(job->project, atlas);
    for (size_t first = 0; first < atlas->page_count; first += pages_each) {
        mon_hash key = common;
        for (size_t page = first; page < first + pages_each; page++)
            key = mon_add_page_to_key(job->project, key, &atlas->pages[page]);
        if (!stage_description(job, first, key, error))
            return false;
    }
    return true;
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
        if (mon_atlas_settings_hash(&exports[i].atlas) ==
            mon_atlas_settings_hash(&job->export->atlas)) {
            atlases[index] = atlases[i];
            has_images = has_images || mon_text_equal(exports[i].stem, job->export->stem);
        }
    }
    if (!job->atlas->pages &&
        !mon_project_lay_out(job->project, &job->scratch, job->export, &atlases[index], error))
        return false;
    job->due_count = 0;
    // The images go last: after a kill, only a description shows that one is the tool's own.
    if ((!has_images && !claim_images(job, error)) || !stage_descriptions(job, error))
        return false;
    mon_progress_begin(job->project->progress, "drawing pages", job->due_count);
    return mon_parallel_for(job->due_count, job->project->jobs, stage_image, job, error);
}

static bool stage_frames_header(export_job *job, mon_error *error)
{
    const mon_catalog *catalog = &job->project->catalog;
    bool is_due = false;
    if (!claim(job, catalog->output.frames_header, MON_ROLE_FRAMES_HEADER,
               mon_exports_key(job->project), &is_due, error))
        return false;
    if (!is_due)
        return true;
    mon_buffer text = {0};
    mon_frames_header_write(catalog, job->tracks, &text);
    bool staged = stage_file(job, job->exported->count - 1, NULL, &text, error);
    mon_buffer_free(&text);
    return staged;
}

bool mon_sync_exports(mon_project *project, mon_gate *gate, mon_export_sync *exported,
                      mon_error *error)
{
    const mon_catalog *catalog = &project->catalog;
    *exported = (mon_export_sync){0};
    const char *reason = mon_catalog_has_exports(catalog) ? recall(project, exported) : NULL;
    if (!reason)
        return true;

    *exported = (mon_export_sync){0};
    export_job job = {.project = project, .gate = gate, .exported = exported, .reason = reason};
    mon_atlas *atlases = MON_NEW(&job.scratch, mon_atlas, catalog->export_count);
    for (int pass = 0; pass < MON_PASS_COUNT; pass++)
        if (mon_catalog_has_pass(catalog, pass))
            job.passes[job.pass_count++] = pass;
    mon_cache_load_memo(&project->cache);
    bool ok =
        mon_project_measure_extents(project, error) &&
        (!catalog->needs_tracks || mon_project_tracks(project, &job.scratch, &job.tracks, error)) &&
        (!catalog->output.frames_header || stage_frames_header(&job, error));
    for (size_t i = 0; ok && i < catalog->export_count; i++)
        ok = stage_export(&job, atlases, i, error);
    if (ok)
        remember(&job);
    mon_arena_free(&job.scratch);
    return ok;
}
