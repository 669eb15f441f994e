#include "project/export_sync.h"

#include "base/file.h"
#include "base/path.h"
#include "base/records.h"
#include "base/text.h"
#include "base/threads.h"
#include "emit/export.h"
#include "image/png.h"
#include "project/owned_files.h"

typedef struct {
    mon_project *project;
    mon_staging *staging;
    mon_export_sync *exported;
    const char *reason;
    mon_name_table in_use; // the real paths of the inputs and the other outputs
    // By asset, and cut as the export in hand asks.
    mon_arena *arenas;
    mon_cutout **cutouts;
    bool trimmed;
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
    mon_hash hash = mon_file_read(path, MON_IMAGE_MAX_FILE_SIZE, &bytes, &unreadable)
                        ? mon_hash_bytes(bytes.data, bytes.size)
                        : 0;
    mon_buffer_free(&bytes);
    return hash;
}

static mon_hash key_of(const mon_project *project)
{
    mon_hash key = project->catalog_hash;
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

// Sets `is_new` unless another export has made the same file, as two descriptions of one atlas do.
static bool claim(export_job *job, const mon_export *export, mon_exported_file file, bool *is_new,
                  mon_error *error)
{
    mon_arena *arena = &job->project->arena;
    *is_new = true;
    const char *use = mon_use_of(arena, &job->in_use, file.path);
    for (size_t i = 0; i < job->exported->count; i++) {
        if (mon_text_equal_nocase(job->exported->files[i].path, file.path)) {
            *is_new = false;
            use = job->exported->files[i].hash == file.hash ? use : "another export's";
        }
    }
    return !use ||
           MON_FAIL_AT(error, MON_ERROR_CATALOG, job->project->catalog.path, export->mark,
                       "this export would overwrite %s, which is %s", file.path, use) ||
           MON_HINT(
               error,
               "give the export a `path` of its own; its images take the same name, with .png");
}

// One of `image` and `text` is given.
static bool stage_file(export_job *job, const mon_export *export, const char *path,
                       const mon_image *image, mon_buffer *text, mon_error *error)
{
    mon_exported_file file = {path, image ? mon_image_hash(image)
                                          : mon_hash_bytes(text->data, text->size)};
    bool is_new = false;
    if (!claim(job, export, file, &is_new, error))
        return false;
    if (!is_new)
        return true;
    mon_hash file_hash = hash_of_file(path);
    mon_output_change change = {path, MON_OUTPUT_CONFIRMED,
                                file_hash ? job->reason : "it is missing"};
    mon_buffer png = {0};
    bool staged = true;
    if (!mon_output_has_hash(path, mon_hash_to_hex(file.hash).text)) {
        change.fate = MON_OUTPUT_WRITTEN;
        if (image && job->staging)
            mon_png_encode(image, &png);
        mon_bytes bytes = mon_buffer_bytes(image ? &png : text);
        file_hash = mon_hash_bytes(bytes.data, bytes.size);
        staged = !job->staging || mon_staging_write(job->staging, path, bytes, error);
    }
    add_file(&job->project->arena, job->exported, file, file_hash, change);
    mon_buffer_free(&png);
    return staged;
}

static bool cut_asset(void *context, size_t index, mon_error *error)
{
    const export_job *job = context;
    const mon_asset *asset = &job->project->catalog.assets[index];
    mon_image sheet;
    if (!mon_project_pack(job->project, asset, &sheet, error))
        return false;
    mon_arena_free(&job->arenas[index]);
    job->cutouts[index] =
        mon_cut_out(&job->arenas[index], &job->project->catalog, asset, &sheet, job->trimmed);
    bool same = mon_image_hash(&sheet) == job->project->cache.sheets[index].pixels;
    mon_image_free(&sheet);
    return same ||
           MON_FAIL(error, MON_ERROR_SOURCE, NULL,
                    "the art of %s changed while it was being packed", asset->id) ||
           MON_HINT(error, "run it again");
}

static bool stage_export(export_job *job, const mon_export *export, mon_arena *scratch,
                         mon_error *error)
{
    mon_project *project = job->project;
    bool must_cut = !job->cutouts[0] || job->trimmed != export->atlas.trim;
    job->trimmed = export->atlas.trim;
    mon_atlas atlas;
    bool ok = (!must_cut || mon_parallel_for(project->catalog.asset_count, project->jobs, cut_asset,
                                             job, error)) &&
              mon_atlas_lay_out(scratch, &project->catalog, export, job->cutouts, &atlas, error);
    const mon_export_format *format = mon_export_formats[export->format];
    for (size_t page = 0; ok && page < atlas.page_count; page++) {
        mon_image image = mon_page_draw(&atlas.pages[page], &export->atlas);
        mon_buffer text = {0};
        if (page == 0 || !format->describes_all_pages)
            format->describe(&(mon_export_job){scratch, &project->catalog, export, &atlas}, page,
                             &text);
        ok = stage_file(job, export, mon_page_path(&project->arena, export, page, ".png"), &image,
                        NULL, error) &&
             (!text.size ||
              stage_file(job, export,
                         mon_page_path(&project->arena, export, page, export->extension), NULL,
                         &text, error));
        mon_image_free(&image);
        mon_buffer_free(&text);
    }
    return ok;
}

bool mon_sync_exports(mon_project *project, mon_staging *staging, mon_export_sync *exported,
                      mon_error *error)
{
    const mon_catalog *catalog = &project->catalog;
    *exported = (mon_export_sync){0};
    const char *reason = catalog->export_count ? recall(project, exported) : NULL;
    if (!reason)
        return true;

    *exported = (mon_export_sync){0};
    mon_arena scratch = {0};
    export_job job = {
        .project = project,
        .staging = staging,
        .exported = exported,
        .reason = reason,
        .in_use = mon_files_in_use(project, &scratch),
        .arenas = MON_NEW(&scratch, mon_arena, catalog->asset_count),
        .cutouts = MON_NEW(&scratch, mon_cutout *, catalog->asset_count),
    };
    bool ok = true;
    for (size_t i = 0; ok && i < catalog->export_count; i++)
        ok = stage_export(&job, &catalog->exports[i], &scratch, error);
    if (ok)
        remember(project, exported);
    for (size_t i = 0; i < catalog->asset_count; i++)
        mon_arena_free(&job.arenas[i]);
    mon_arena_free(&scratch);
    return ok;
}
