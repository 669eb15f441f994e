#include "source/find/frame_order.h"

#include <stdlib.h>
#include <string.h>

#include "base/sort.h"
#include "base/text.h"
#include "os/path.h"
#include "source/find/members.h"

#define MAX_LISTED_SPANS 8

static int compare_frames(const mon_match *a, const mon_match *b)
{
    if (!a->values.frame || !b->values.frame)
        return 0;
    size_t a_length = strlen(a->values.frame);
    size_t b_length = strlen(b->values.frame);
    if (a_length != b_length)
        return a_length < b_length ? -1 : 1;
    return strcmp(a->values.frame, b->values.frame);
}

static int compare_matches(const void *a, const void *b)
{
    int order = compare_frames(a, b);
    return order != 0 ? order : strcmp(mon_match_name(a), mon_match_name(b));
}

static const char *next_number(mon_arena *arena, const char *digits)
{
    size_t last = strlen(digits);
    char *next = MON_NEW(arena, char, last + 2);
    next[0] = '0';
    memcpy(next + 1, digits, last + 1);
    for (; next[last] == '9'; last--)
        next[last] = '0';
    next[last]++;
    return next[0] == '0' ? next + 1 : next;
}

static bool follows_previous(mon_arena *arena, const mon_match *file)
{
    return file->values.frame &&
           mon_text_equal(file->values.frame, next_number(arena, file[-1].values.frame));
}

// How much of the paths is a folder that they all share.
static size_t shared_folder_length(mon_matches files)
{
    const char *first = mon_match_name(files.items);
    size_t length = (size_t)(mon_path_name(first) - first);
    for (size_t i = 1; i < files.count; i++) {
        while (length > 0 && (first[length - 1] != '/' ||
                              strncmp(first, mon_match_name(&files.items[i]), length) != 0))
            length--;
    }
    return length;
}

// Such as "f1.png to f3.png, f5.png".
static const char *list_files(mon_arena *arena, mon_matches files)
{
    size_t skip = shared_folder_length(files);
    const char *spans[MAX_LISTED_SPANS + 1];
    size_t count = 0;
    size_t next = 0;
    while (next < files.count && count < MAX_LISTED_SPANS) {
        size_t first = next++;
        while (next < files.count && follows_previous(arena, &files.items[next]))
            next++;
        const char *name = mon_match_name(&files.items[first]) + skip;
        spans[count++] =
            next - first == 1
                ? name
                : mon_text_format(arena, "%s%s%s", name, next - first == 2 ? ", " : " to ",
                                  mon_match_name(&files.items[next - 1]) + skip);
    }
    if (next < files.count)
        spans[count++] = mon_text_format(arena, "and %zu more", files.count - next);
    return mon_text_join(arena, spans, count, ", ");
}

static const char *subject(mon_arena *arena, const mon_asset *asset, mon_frame_run run)
{
    if (run.direction == MON_DIRECTION_NONE)
        return asset->id;
    return mon_text_format(arena, "%s facing %s", asset->id, mon_direction_labels[run.direction]);
}

static bool fail_repeat(mon_arena *arena, const mon_asset *asset, mon_frame_run run, size_t at,
                        mon_error *error)
{
    const mon_match *file = &run.files.items[at];
    const char *what = file->values.frame
                           ? mon_text_format(arena, "frame number %s", file->values.frame)
                       : file->member ? "its frames"
                                      : "its strip";
    mon_error_set(error, MON_ERROR_SOURCE, file->path, (mon_mark){0},
                  "%s has more than one %s for %s: %s", subject(arena, asset, run),
                  mon_member_noun(asset), what,
                  list_files(arena, (mon_matches){run.files.items + at - 1, 2}));
    return MON_HINT(error, "delete the stale one, or %s",
                    file->member ? "rename it" : "move it out of the folder");
}

static bool fail_gap(mon_arena *arena, const mon_asset *asset, mon_frame_run run, size_t at,
                     mon_error *error)
{
    const char *before = run.files.items[at - 1].values.frame;
    mon_error_set(error, MON_ERROR_SOURCE, run.files.items[at].path, (mon_mark){0},
                  "%s has a gap in its frame numbers, between %s and %s: %s",
                  subject(arena, asset, run), before, run.files.items[at].values.frame,
                  list_files(arena, run.files));
    return MON_HINT(error, "add frame number %s, or renumber the files so that none is skipped",
                    next_number(arena, before));
}

static bool fail_count(mon_arena *arena, const mon_asset *asset, mon_frame_run run,
                       mon_error *error)
{
    size_t count = run.files.count;
    mon_error_set(error, MON_ERROR_SOURCE, run.files.items[count - 1].path, (mon_mark){0},
                  "%s has %zu frame%s, but the catalog calls for %d: %s",
                  subject(arena, asset, run), count, mon_plural(count), asset->timeline.frames,
                  list_files(arena, run.files));
    return MON_HINT(error, "%s files, or set `frames: %zu` for %s if every direction has that many",
                    count > (size_t)asset->timeline.frames ? "delete the extra" : "add the missing",
                    count, asset->id);
}

bool mon_frames_order(mon_arena *arena, const mon_asset *asset, mon_frame_run run, mon_error *error)
{
    mon_stable_sort(run.files.items, run.files.count, sizeof *run.files.items, compare_matches);
    for (size_t i = 1; i < run.files.count; i++) {
        if (compare_frames(&run.files.items[i - 1], &run.files.items[i]) == 0)
            return fail_repeat(arena, asset, run, i, error);
        if (!follows_previous(arena, &run.files.items[i]))
            return fail_gap(arena, asset, run, i, error);
    }
    size_t expected = asset->source.has_frame ? (size_t)mon_source_frame_count(asset) : 0;
    return !expected || run.files.count == expected || fail_count(arena, asset, run, error);
}

bool mon_frames_play(mon_arena *arena, const mon_asset *asset, const mon_frame_run *runs, int count,
                     mon_played *played, mon_error *error)
{
    *played = (mon_played){.count = 1};
    for (int i = 1; i < count; i++) {
        mon_matches files = runs[i].files;
        if (files.count != runs->files.count)
            return MON_FAIL(error, MON_ERROR_SOURCE, files.items[files.count - 1].path,
                            "%s has %zu frame%s, but facing %s it has %zu: %s",
                            subject(arena, asset, runs[i]), files.count, mon_plural(files.count),
                            mon_direction_labels[runs->direction], runs->files.count,
                            list_files(arena, files)) ||
                   MON_HINT(error, "give every direction the same number of frames");
    }
    mon_stored_run run = {runs->files.items[runs->files.count - 1].path, asset->id,
                          (int)runs->files.count, MON_PLAY_FORWARD};
    return !asset->source.has_frame || mon_play(asset, run, played, error);
}

// The first file of a run that starts as more than half of them do, or NULL.
static const mon_match *usual_start(const mon_frame_run *runs, int count)
{
    for (int i = 0; i < count; i++) {
        int alike = 0;
        for (int j = 0; j < count; j++)
            alike += compare_frames(runs[i].files.items, runs[j].files.items) == 0;
        if (2 * alike > count)
            return runs[i].files.items;
    }
    return NULL;
}

bool mon_frames_start_alike(mon_arena *arena, const mon_asset *asset, const mon_frame_run *runs,
                            int count, mon_error *error)
{
    const mon_match *usual = usual_start(runs, count);
    for (int i = 0; usual && i < count; i++) {
        const mon_match *first = runs[i].files.items;
        if (compare_frames(first, usual) == 0)
            continue;
        mon_error_set(error, MON_ERROR_SOURCE, first->path, (mon_mark){0},
                      "%s starts at frame number %s, but most directions start at %s: %s",
                      subject(arena, asset, runs[i]), first->values.frame, usual->values.frame,
                      list_files(arena, runs[i].files));
        return MON_HINT(error,
                        "check for a missing frame at one end and a leftover frame at the other, "
                        "or renumber these files from %s",
                        usual->values.frame);
    }
    return true;
}
