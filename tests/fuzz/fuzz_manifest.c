// The input is the manifest of a project that has just lost a species and its exports. It goes to
// `validate`, `diff` and `sync`, which may remove what was lost and nothing else.
#include "base/text.h"
#include "fixture.h"
#include "harness.h"
#include "os/file.h"
#include "os/path.h"
#include "project/review/diff.h"
#include "review/diff/text.h"

static const char *manifest_path, *old_manifest_path;

void fuzz_prepare(void)
{
    manifest_path = fuzz_path(MON_DEFAULT_MANIFEST);
    // Not named as YAML, or `validate` would read it as a neighbour of the manifest.
    old_manifest_path = fuzz_path("manifests/old");
    fixture_build("  lost: {clips: {hit: false}}\n"
                  "exports: [{format: json-hash, path: generated/lost.json}]\n");
    mon_buffer text = {0};
    mon_error error;
    REQUIRE(mon_file_read(manifest_path, INT32_MAX, &text, &error));
    fuzz_write(old_manifest_path, mon_buffer_bytes(&text));
    fuzz_add_seed("as_built", mon_buffer_bytes(&text));
    mon_buffer_free(&text);
    // With no manifest, what was lost stays on disk.
    mon_file_remove(manifest_path);
    fixture_build("");
}

static void diff(mon_project *project)
{
    mon_diff_result result;
    mon_error error;
    if (!mon_diff(project, &(mon_diff_options){.old_root = old_manifest_path}, &result, &error)) {
        fuzz_check_error(&error);
        return;
    }
    mon_buffer text = {0};
    for (size_t i = 0; i < result.count; i++)
        mon_change_text(&result.assets[i], &text);
    mon_buffer_free(&text);
}

void fuzz_one(mon_bytes input)
{
    fuzz_write(manifest_path, input);
    mon_project project;
    fixture_open(&project);
    mon_sync_result result;
    REQUIRE(fixture_check_sync(&project, &result));
    for (size_t i = 0; i < result.change_count; i++)
        REQUIRE(result.changes[i].fate != MON_OUTPUT_REMOVED ||
                mon_text_starts_nocase(mon_path_name(result.changes[i].path), "lost"));
    fixture_validate(&project);
    diff(&project);
    mon_project_close(&project);
}
