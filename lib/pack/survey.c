#include "pack/survey.h"

#include <limits.h>
#include <string.h>

#include "pack/pack.h"
#include "pack/placing.h"
#include "source/play_order.h"
#include "source/reader.h"

// Far enough that a clearance leaves it negative.
#define NOWHERE (INT_MIN / 2)

const mon_reach mon_no_reach = {NOWHERE, NOWHERE, NOWHERE, NOWHERE};

void mon_reach_add(mon_reach *reach, mon_reach other, int clearance)
{
    *reach = (mon_reach){MON_MAX(reach->left, other.left + clearance),
                         MON_MAX(reach->right, other.right + clearance),
                         MON_MAX(reach->up, other.up + clearance),
                         MON_MAX(reach->down, other.down + clearance)};
}

void mon_reach_add_pixels(mon_reach *reach, const mon_image *image, mon_rect area, mon_point corner)
{
    for (int y = 0; y < area.height; y++) {
        const mon_rgba *row = mon_image_at(image, area.x, area.y + y);
        int start = 0;
        int end = area.width;
        while (start < end && !row[start].a)
            start++;
        while (start < end && !row[end - 1].a)
            end--;
        if (start < end)
            mon_reach_add(
                reach,
                (mon_reach){-corner.x - start, corner.x + end, -corner.y - y, corner.y + y + 1}, 0);
    }
}

static void note_reach(void *context, const mon_placing *placing)
{
    mon_reach_add_pixels(context, placing->image, placing->frame.area,
                         mon_corner_of(&placing->frame, placing->offset));
}

static void note_frames(mon_survey *survey, const mon_frame_set *set, bool is_first)
{
    for (const mon_frame *frame = set->frames; frame < set->frames + set->count; frame++) {
        mon_size size = {frame->area.width, frame->area.height};
        if (is_first && frame == set->frames) {
            survey->frame_size = size;
            survey->origin = frame->origin;
        }
        if (frame->trimmed || !mon_size_equal(size, survey->frame_size) ||
            frame->origin.x != survey->origin.x || frame->origin.y != survey->origin.y)
            survey->frame_size = (mon_size){0};
    }
}

typedef struct {
    int frames;
    const char *path;
    int durations_ms[MON_MAX_FRAMES];
} direction_tally;

static void tally(direction_tally *tallies, const mon_frame_set *set)
{
    for (const mon_frame *frame = set->frames; frame < set->frames + set->count; frame++) {
        direction_tally *own = &tallies[frame->direction];
        own->frames++;
        own->path = set->path;
        own->durations_ms[frame->number] = frame->duration_ms;
    }
}

// A clip has one timeline, which is that of its first direction on the compass.
static bool settle_timing(const mon_asset *asset, const direction_tally *tallies,
                          mon_survey *survey, mon_error *error)
{
    mon_direction first = MON_S;
    while (!tallies[first].frames)
        first++;
    survey->frames = tallies[first].frames;
    memcpy(survey->durations_ms, tallies[first].durations_ms, sizeof survey->durations_ms);
    for (mon_direction other = first; other < MON_DIRECTION_COUNT; other++) {
        int frames = tallies[other].frames;
        if (frames && frames != survey->frames)
            return mon_fail_uneven_frames(asset, tallies[other].path, other, frames, first,
                                          survey->frames, error);
    }
    return true;
}

// Most editors drop a PNG's origin when they save it, and that frame alone would be centred.
static bool check_origins(const mon_asset *asset, mon_origin_files origins, mon_error *error)
{
    return !origins.with || !origins.without ||
           MON_FAIL(error, MON_ERROR_SOURCE, origins.without,
                    "the file gives no origin for a frame of %s, but %s gives one for another",
                    asset->id, origins.with) ||
           MON_HINT(error, "save every frame with its origin, or set `origin: {x: ..., y: ...}` "
                           "in `source`");
}

bool mon_survey_source(mon_source_store *store, const mon_asset *asset,
                       const mon_source_files *source, mon_survey *survey, mon_error *error)
{
    *survey = (mon_survey){.reach = mon_no_reach};
    direction_tally tallies[MON_DIRECTION_COUNT] = {0};
    mon_origin_files origins = {0};
    mon_arena scratch = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < source->count; i++) {
        mon_frame_set set;
        mon_reading reading = {&scratch, store, asset, &source->files[i], &origins};
        ok = mon_source_frames(&reading, &set, error);
        if (ok) {
            note_frames(survey, &set, i == 0);
            tally(tallies, &set);
        }
        if (ok && asset->open.cell)
            ok = mon_place_frames(&(mon_placer){source, note_reach, &survey->reach, false},
                                  &reading, &set, error);
        mon_frame_set_free(&set);
    }
    mon_arena_free(&scratch);
    return ok && check_origins(asset, origins, error) &&
           settle_timing(asset, tallies, survey, error);
}

mon_hash mon_survey_settings_hash(const mon_asset *asset)
{
    // What is open may have been settled, and must not count.
    mon_asset plain = *asset;
    if (asset->open.frames)
        plain.timeline.frames = 0;
    if (asset->open.cell) {
        plain.geometry.cell = (mon_size){0};
        plain.geometry.pivot = (mon_point){0};
    }
    mon_hash hash = mon_pack_settings_hash(&plain);
    return mon_hash_more(hash, &plain.geometry.pivot, sizeof(mon_point));
}

// The pivot lies in the cell, and no cell is empty.
bool mon_fit_cell(mon_reach reach, const char *catalog_path, mon_asset *asset, mon_error *error)
{
    int half = MON_MAX(MON_MAX(reach.left, reach.right), 1);
    int up = MON_MAX(reach.up, reach.down > 0 ? 0 : 1);
    mon_size cell = {2 * half, up + MON_MAX(reach.down, 0)};
    asset->geometry.cell = cell;
    asset->geometry.pivot = (mon_point){half, up};
    return MON_MAX(cell.width, cell.height) <= MON_MAX_CELL_SIDE ||
           MON_FAIL_AT(error, MON_ERROR_LIMIT, catalog_path, asset->species->mark,
                       "`cell: auto` needs %dx%d for %s, past the limit of %d a side", cell.width,
                       cell.height, asset->species->name, MON_MAX_CELL_SIDE) ||
           MON_HINT(error, "check `source.origin`, or reduce the art with `source.downscale`");
}

// Frames that all last as long need no durations, and nor do those of which some have none.
static void take_timing(mon_arena *arena, const mon_survey *survey, mon_asset *asset)
{
    double durations_ms[MON_MAX_FRAMES];
    double total = 0;
    bool are_even = true, are_all_given = true;
    for (int i = 0; i < survey->frames; i++) {
        total += durations_ms[i] = survey->durations_ms[i];
        are_even &= survey->durations_ms[i] == survey->durations_ms[0];
        are_all_given &= survey->durations_ms[i] > 0;
    }
    asset->timeline.durations_ms = NULL;
    if (are_all_given && !are_even)
        mon_asset_set_durations(arena, asset, durations_ms, survey->frames);
    else if (total > 0)
        asset->timeline.fps = mon_species_fps(asset->species, 1000.0 * survey->frames / total);
}

bool mon_survey_apply(mon_arena *arena, const mon_survey *survey, mon_reach reach,
                      const char *catalog_path, mon_asset *asset, mon_error *error)
{
    if (asset->open.cell && !mon_fit_cell(reach, catalog_path, asset, error))
        return false;
    asset->timeline.frames = survey->frames;
    if (asset->open.fps)
        take_timing(arena, survey, asset);
    if (asset->open.frame_area && survey->frame_size.width)
        asset->frame_area = mon_frame_area(asset, survey->frame_size, survey->origin);
    return mon_asset_check_size(asset, catalog_path, error) &&
           mon_asset_check_timing(asset, catalog_path, error);
}
