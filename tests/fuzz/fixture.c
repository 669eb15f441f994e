#include "fixture.h"

#include "harness.h"
#include "image/png/png.h"
#include "project/check/run.h"
#include "validate/formats/format.h"

enum { SIDE = 16, FRAMES = 2 };

static const char *catalog_path;

// A block with a nose on the side that it faces. From `first_view` on, the views go round.
static void write_art(const char *name, int first_view, int lift)
{
    static const int nose_x[MON_DIRECTION_COUNT] = {7, 3, 1, 3, 7, 11, 13, 11};
    mon_image sheet = mon_image_new((mon_size){SIDE, SIDE * FRAMES * MON_DIRECTION_COUNT});
    for (int cell = 0; cell < FRAMES * MON_DIRECTION_COUNT; cell++) {
        int view = (cell / FRAMES + first_view) % MON_DIRECTION_COUNT;
        for (int y = 4; y < 13; y++)
            for (int x = 0; x < SIDE; x++)
                if ((x >= 5 && x < 11) || (y < 7 && x >= nose_x[view] && x < nose_x[view] + 2))
                    *mon_image_at(&sheet, x, cell * SIDE + y - lift) =
                        (mon_rgba){(uint8_t)(30 * view), (uint8_t)(16 * y), 90, 255};
    }
    mon_buffer png = {0};
    mon_png_encode(&sheet, &png);
    fuzz_write(fuzz_path(name), mon_buffer_bytes(&png));
    mon_buffer_free(&png);
    mon_image_free(&sheet);
}

static void write_catalog(const char *more)
{
    mon_buffer text = {0};
    mon_buffer_printf(&text,
                      "cell: {width: 16, height: 16}\n"
                      "pivot: {x: 8, y: 13}\n"
                      "clips: {walk: {frames: 2, loop: true}, hit: {frames: 2}}\n"
                      "source: {path: 'art/{clip}.png', layout: column}\n"
                      "species:\n"
                      "  ant: {identity: {palette: {shell: '#803050'}}}\n"
                      "  bee: {clips: {hit: false}}\n"
                      "%s",
                      more);
    catalog_path = fuzz_path("catalog.yaml");
    fuzz_write(catalog_path, mon_buffer_bytes(&text));
    mon_buffer_free(&text);
}

void fixture_open(mon_project *project)
{
    mon_error error;
    mon_project_options options = {.catalog_path = catalog_path, .jobs = 1};
    REQUIRE(mon_project_open(&options, project, &error));
}

static bool run_sync(mon_project *project, bool check_only, mon_sync_result *result)
{
    mon_sync_options options = {.selection = mon_selection_all(&project->catalog),
                                .profile = true,
                                .check_only = check_only};
    mon_error error;
    bool synced = mon_sync(project, &options, result, &error);
    if (!synced)
        fuzz_check_error(&error);
    return synced;
}

bool fixture_check_sync(mon_project *project, mon_sync_result *result)
{
    return run_sync(project, true, result);
}

void fixture_validate(mon_project *project)
{
    mon_error error;
    mon_outcome outcome = {.selection = mon_selection_all(&project->catalog),
                           .root = project->catalog.folder,
                           .version = "0"};
    if (!mon_check_outputs(project, outcome.selection, &outcome.findings, &error)) {
        fuzz_check_error(&error);
        outcome.failure = &error;
    }
    for (int format = 0; format < MON_FORMAT_COUNT; format++) {
        mon_buffer text = {0};
        if (mon_formats[format].write)
            mon_formats[format].write(&text, &outcome);
        mon_buffer_free(&text);
    }
    mon_findings_free(&outcome.findings);
}

void fixture_build(const char *more)
{
    write_art("art/walk.png", 0, 0);
    write_art("art/hit.png", 2, 4);
    write_catalog(more);
    mon_project project;
    fixture_open(&project);
    REQUIRE(run_sync(&project, false, &(mon_sync_result){0}));
    fixture_validate(&project);
    mon_project_close(&project);
}
