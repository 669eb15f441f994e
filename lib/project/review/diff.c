#include "project/review/diff.h"

#include <string.h>

#include "base/text.h"
#include "os/path.h"
#include "os/threads.h"
#include "project/review/built_outputs.h"
#include "review/diff/picture.h"

#define HINT_OLD_ROOT "name a folder that `sync --out DIR` has filled, or the manifest in it"

typedef struct {
    mon_project *project;
    const char *old_root;
    mon_built_outputs sides[MON_SIDE_COUNT];
    mon_asset_change *assets;
    size_t count;
    mon_mutex *arena_lock;
} comparison;

// Case-sensitive: on some systems, Old/ and old/ are two builds.
static bool is_same_file(mon_arena *arena, const char *a, const char *b)
{
    return mon_text_equal(mon_path_resolve(arena, a), mon_path_resolve(arena, b));
}

static bool find_old_manifest(const comparison *c, const char **manifest, mon_error *error)
{
    mon_arena *arena = &c->project->arena;
    const mon_output *output = &c->project->catalog.output;
    mon_file_type type = mon_file_type_of(c->old_root);
    *manifest = c->old_root;
    if (type == MON_FILE_NONE)
        return MON_FAIL(error, MON_ERROR_MISSING, c->old_root, "no such folder or file") ||
               MON_HINT(error, HINT_OLD_ROOT);
    if (type != MON_FILE_FOLDER)
        return true;

    const char *places[] = {mon_path_relative(arena, output->root, output->manifest),
                            MON_DEFAULT_MANIFEST};
    for (size_t i = 0; i < MON_COUNT_OF(places); i++) {
        *manifest = mon_path_join(arena, c->old_root, places[i]);
        // A manifest that lies outside the root can be reached from the root's neighbours too.
        bool is_ours = is_same_file(arena, *manifest, output->manifest) &&
                       !is_same_file(arena, c->old_root, output->root);
        if (!is_ours && mon_file_type_of(*manifest) != MON_FILE_NONE)
            return true;
    }
    size_t distinct = mon_text_equal(places[0], places[1]) ? 1 : 2;
    return MON_FAIL(error, MON_ERROR_MISSING, c->old_root, "there is no manifest at %s",
                    mon_text_printable(arena, mon_text_join(arena, places, distinct, " or "))) ||
           MON_HINT(error, HINT_OLD_ROOT);
}

// Adds the way to mend a side's outputs, and returns false.
static bool advise(mon_side side, mon_error *error)
{
    if (*error->hint && error->kind != MON_ERROR_MISSING)
        return false;
    return MON_HINT(error, "%s",
                    side == MON_AFTER ? "run `monster-assets sync` to make the current outputs"
                                      : "copy the old outputs again, with their sheets, or make "
                                        "them from the old catalog with `sync --out DIR`");
}

static bool load_manifests(comparison *c, mon_error *error)
{
    mon_project *project = c->project;
    const char *paths[MON_SIDE_COUNT] = {[MON_AFTER] = project->catalog.output.manifest};
    if (!find_old_manifest(c, &paths[MON_BEFORE], error))
        return false;
    for (int side = MON_AFTER; side >= MON_BEFORE; side--)
        if (!mon_built_outputs_load(&project->arena, &project->catalog, paths[side],
                                    &c->sides[side], error))
            return advise((mon_side)side, error);
    return true;
}

// The caller frees `files` whether or not this succeeds, and likewise `sheets` below.
static bool read_files(const mon_asset_change *asset, mon_buffer files[MON_SIDE_COUNT],
                       mon_error *error)
{
    for (int side = 0; side < MON_SIDE_COUNT; side++)
        if (asset->sides[side] &&
            !mon_image_file_read(asset->sides[side]->sheet_path, &files[side], error))
            return advise((mon_side)side, error);
    return true;
}

static bool decode_files(const mon_asset_change *asset, const mon_buffer files[MON_SIDE_COUNT],
                         mon_sheet sheets[MON_SIDE_COUNT], mon_error *error)
{
    for (int side = 0; side < MON_SIDE_COUNT; side++)
        if (asset->sides[side] &&
            !mon_built_sheet_decode(asset->sides[side], mon_buffer_bytes(&files[side]),
                                    &sheets[side], error))
            return advise((mon_side)side, error);
    return true;
}

static bool load_sheets(const mon_asset_change *asset, mon_sheet sheets[MON_SIDE_COUNT],
                        mon_error *error)
{
    mon_buffer files[MON_SIDE_COUNT] = {0};
    bool loaded = read_files(asset, files, error) && decode_files(asset, files, sheets, error);
    for (int side = 0; side < MON_SIDE_COUNT; side++)
        mon_buffer_free(&files[side]);
    return loaded;
}

// Most sheets have the same bytes and cells on both sides, and need no decoding.
static bool have_same_frames(const mon_asset_change *asset, const mon_buffer files[MON_SIDE_COUNT])
{
    const mon_built_asset *before = asset->sides[MON_BEFORE], *after = asset->sides[MON_AFTER];
    const mon_buffer *old = &files[MON_BEFORE], *new = &files[MON_AFTER];
    mon_size size;
    return before && after && mon_png_size(mon_buffer_bytes(old), &size) &&
           mon_size_equal(size, mon_sheet_size(mon_built_shape(before))) &&
           mon_size_equal(size, mon_sheet_size(mon_built_shape(after))) &&
           before->timeline.frames == after->timeline.frames &&
           memcmp(&before->geometry, &after->geometry, sizeof after->geometry) == 0 &&
           old->size == new->size &&memcmp(old->data, new->data, new->size) == 0;
}

static size_t comparing_bytes(const mon_asset_change *asset)
{
    size_t bytes = 0;
    for (int side = 0; side < MON_SIDE_COUNT; side++)
        if (asset->sides[side])
            bytes += mon_sheet_reading_bytes(mon_built_shape(asset->sides[side]),
                                             asset->sides[side]->sheet_path);
    return bytes;
}

static void protect_both_builds(const comparison *c, const char *picture)
{
    static const char *const roles[] = {"one of the old outputs", "one of the current outputs"};
    mon_arena *arena = &c->project->arena;
    mon_gate *gate = mon_project_gate(c->project);
    // The old root may be a whole checkout, with source art where ours has it.
    const char *from_root = mon_path_relative(arena, c->old_root, mon_path_resolve(arena, picture));
    const char *use =
        mon_gate_use_of(gate, mon_path_join(arena, c->project->catalog.output.root, from_root));
    if (use && mon_file_type_of(picture) != MON_FILE_NONE)
        mon_gate_protect(gate, picture, mon_text_format(arena, "%s in the old root", use));
    for (int side = 0; side < MON_SIDE_COUNT; side++)
        for (size_t i = 0; i < c->sides[side].files.count; i++)
            mon_gate_protect(gate, c->sides[side].files.names[i], roles[side]);
}

static bool check_picture_path(const comparison *c, const char *path, mon_error *error)
{
    if (!mon_text_ends_nocase(path, ".png"))
        return MON_FAIL(error, MON_ERROR_USAGE, path, "the picture's name must end in .png") ||
               MON_HINT(error, "to save the text or the JSON, redirect standard output");
    protect_both_builds(c, path);
    return mon_gate_check(mon_project_gate(c->project), mon_requested(path), error);
}

static void pair_assets(comparison *c)
{
    const mon_built_outputs *before = &c->sides[MON_BEFORE];
    const mon_built_outputs *after = &c->sides[MON_AFTER];
    c->assets =
        MON_NEW(&c->project->arena, mon_asset_change, before->asset_count + after->asset_count);
    for (size_t i = 0; i < after->asset_count; i++) {
        const mon_built_asset *asset = &after->assets[i];
        c->assets[c->count++] = (mon_asset_change){
            .id = asset->id, .sides = {mon_name_table_get(&before->by_id, asset->id), asset}};
    }
    for (size_t i = 0; i < before->asset_count; i++) {
        const mon_built_asset *asset = &before->assets[i];
        if (!mon_name_table_get(&after->by_id, asset->id))
            c->assets[c->count++] = (mon_asset_change){.id = asset->id, .sides = {asset}};
    }
}

// A manifest that was copied without its sheets leads to the current ones, which would then be
// found the same as themselves.
static bool check_old_sheet_survives(mon_arena *arena, const mon_asset_change *asset,
                                     mon_error *error)
{
    const mon_built_asset *before = asset->sides[MON_BEFORE];
    const mon_built_asset *after = asset->sides[MON_AFTER];
    return !before || !after || mon_text_equal_nocase(before->pixel_hash, after->pixel_hash) ||
           !is_same_file(arena, before->sheet_path, after->sheet_path) ||
           MON_FAIL(error, MON_ERROR_MISSING, before->sheet_path,
                    "both manifests point to this sheet, so its old pixels are gone") ||
           advise(MON_BEFORE, error);
}

static bool compare_one(void *context, size_t index, mon_error *error)
{
    comparison *c = context;
    mon_asset_change *asset = &c->assets[index];
    mon_arena scratch = {0};
    mon_sheet sheets[MON_SIDE_COUNT] = {0};
    mon_buffer files[MON_SIDE_COUNT] = {0};
    size_t room = mon_budget_take(c->project->budget, comparing_bytes(asset));
    bool loaded =
        check_old_sheet_survives(&scratch, asset, error) && read_files(asset, files, error);
    bool is_same = loaded && have_same_frames(asset, files);
    loaded = loaded && (is_same || decode_files(asset, files, sheets, error));
    if (loaded)
        mon_compare_asset(&scratch, asset, is_same ? NULL : sheets);
    if (asset->frame_count) {
        mon_mutex_lock(c->arena_lock);
        asset->frames = mon_arena_copy(&c->project->arena, asset->frames,
                                       asset->frame_count * sizeof *asset->frames);
        mon_mutex_unlock(c->arena_lock);
    }
    for (int side = 0; side < MON_SIDE_COUNT; side++) {
        mon_sheet_free(&sheets[side]);
        mon_buffer_free(&files[side]);
    }
    mon_budget_give_back(c->project->budget, room);
    mon_arena_free(&scratch);
    mon_progress_advance(c->project->progress, 1);
    return loaded;
}

static bool compare_all(comparison *c, mon_diff_result *result, mon_error *error)
{
    pair_assets(c);
    mon_progress_begin(c->project->progress, "comparing sheets", c->count);
    c->arena_lock = mon_mutex_new();
    bool compared = mon_parallel_for(c->count, c->project->jobs, compare_one, c, error);
    mon_mutex_free(c->arena_lock);

    *result = (mon_diff_result){.assets = c->assets};
    for (size_t i = 0; i < c->count; i++)
        if (c->assets[i].change != MON_SAME)
            result->assets[result->count++] = c->assets[i];
    result->same_count = c->count - result->count;
    return compared;
}

static bool write_picture(mon_project *project, const mon_diff_options *options,
                          const mon_diff_result *result, mon_error *error)
{
    mon_buffer png = {0};
    bool written = mon_picture_changes(result->assets, result->count, options->zoom, load_sheets,
                                       project->progress, &png, error) &&
                   mon_gate_save(mon_project_gate(project), mon_requested(options->picture),
                                 mon_buffer_bytes(&png), error);
    mon_buffer_free(&png);
    return written;
}

bool mon_diff(mon_project *project, const mon_diff_options *options, mon_diff_result *result,
              mon_error *error)
{
    comparison c = {.project = project,
                    .old_root = mon_path_resolve(&project->arena, options->old_root)};
    mon_project_claim_outputs(project, false);
    return load_manifests(&c, error) &&
           (!options->picture || check_picture_path(&c, options->picture, error)) &&
           compare_all(&c, result, error) &&
           (!options->picture || write_picture(project, options, result, error));
}
