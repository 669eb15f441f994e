#include "source/find/files.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"
#include "os/path.h"
#include "source/find/frame_order.h"
#include "source/find/members.h"
#include "source/find/name_match.h"
#include "source/find/path_template.h"
#include "source/find/search.h"

typedef struct {
    mon_arena *arena;
    mon_source_store *store;
    const mon_catalog *catalog;
    const mon_asset *asset;
    const mon_rose *rose; // the source's directions
    mon_path_template path;
    mon_matches files; // that the path matches, whatever is inside them
    bool by_index;     // only {direction_index} tells the directions apart
    int first_index;   // 0 or 1
    // A match that has a compass name, and by direction, one such as "left" that it rules out.
    const mon_match *by_compass, *ignored[MON_DIRECTION_COUNT];
    mon_frame_run runs[MON_DIRECTION_COUNT];
    int run_count;
    bool explains; // a failure
} finder;

static int first_index_of(mon_matches matches)
{
    for (size_t i = 0; i < matches.count; i++) {
        if (mon_text_equal(matches.items[i].values.direction_index, "0"))
            return 0;
    }
    return matches.count > 0 ? 1 : 0;
}

// Unlike a compass name, a number past the source's directions cannot be ignored: the art then has
// another set of directions, and the numbers that do fit mean other directions.
static bool slot_by_index(const finder *find, const mon_match *match, int *slot, mon_error *error)
{
    const char *digits = match->values.direction_index;
    int count = find->rose->count;
    *slot = digits[0] - '0' - find->first_index;
    if (strlen(digits) == 1 && *slot < count)
        return true;
    mon_error_set(error, MON_ERROR_SOURCE, match->path, (mon_mark){0},
                  "%s has direction number %s, but its source has %d direction%s, so counting "
                  "from %d the last is %d",
                  find->asset->id, digits, count, mon_plural((size_t)count), find->first_index,
                  find->first_index + count - 1);
    return MON_HINT(
        error,
        "list all of the art's directions in order as `source.directions`, or renumber the files");
}

// Whether the catalog has a direction that this run fills. An empty run that is needed is an error.
static bool is_needed(const finder *find, const mon_frame_run *run, const bool *drawn)
{
    if (run->direction == MON_DIRECTION_NONE)
        return true;
    const mon_source *source = &find->asset->source;
    const mon_rose *wanted = &find->asset->geometry.directions;
    mon_direction shown = source->placement.faces[run->direction];
    mon_direction partner = mon_direction_mirror(shown);
    if (mon_rose_slot(wanted, shown) >= 0)
        return drawn[shown] || !source->mirror || !drawn[partner];
    // A partner that the source's directions lack has no empty run of its own to be missed.
    bool stands_in = drawn[shown] || mon_rose_slot(find->rose, partner) < 0;
    return source->mirror && stands_in && !drawn[partner] && mon_rose_slot(wanted, partner) >= 0;
}

static void drop_unused_runs(finder *find)
{
    bool drawn[MON_DIRECTION_COUNT] = {0};
    for (const mon_frame_run *run = find->runs; run < find->runs + find->run_count; run++)
        if (run->direction != MON_DIRECTION_NONE)
            drawn[find->asset->source.placement.faces[run->direction]] = run->files.count > 0;
    int kept = 0;
    for (int i = 0; i < find->run_count; i++)
        if (is_needed(find, &find->runs[i], drawn))
            find->runs[kept++] = find->runs[i];
    find->run_count = kept;
}

// Beside art with compass names, a "walk_front.png" is more likely a portrait than a direction.
static const mon_match *first_with_compass_name(mon_matches matches)
{
    for (size_t i = 0; i < matches.count; i++)
        if (matches.items[i].values.spelling == MON_BY_COMPASS)
            return &matches.items[i];
    return NULL;
}

static bool split_into_runs(finder *find, mon_matches matches, mon_error *error)
{
    bool has_direction = find->asset->source.has_direction;
    find->run_count = has_direction ? find->rose->count : 1;
    for (int i = 0; i < find->run_count; i++)
        find->runs[i].direction = has_direction ? find->rose->order[i] : MON_DIRECTION_NONE;
    if (find->by_index)
        find->first_index = first_index_of(matches);
    find->by_compass = first_with_compass_name(matches);

    for (size_t i = 0; i < matches.count; i++) {
        const mon_match *match = &matches.items[i];
        int slot = 0;
        if (match->values.direction != MON_DIRECTION_NONE)
            slot = mon_rose_slot(find->rose, match->values.direction);
        else if (find->by_index && !slot_by_index(find, match, &slot, error))
            return false;
        if (slot < 0)
            continue;
        mon_frame_run *run = &find->runs[slot];
        if (find->by_compass && match->values.spelling == MON_BY_SCREEN)
            find->ignored[run->direction] = match;
        else
            *MON_PUSH(find->arena, run->files.items, run->files.count) = *match;
    }
    drop_unused_runs(find);
    return true;
}

// The directions that have no file, such as "NE, E, SE", or NULL if none has any.
static const char *lacking_directions(const finder *find)
{
    const char *labels[MON_DIRECTION_COUNT];
    size_t count = 0;
    for (int i = 0; i < find->run_count; i++) {
        if (find->runs[i].files.count == 0 && find->runs[i].direction != MON_DIRECTION_NONE)
            labels[count++] = mon_direction_labels[find->runs[i].direction];
    }
    bool some = count > 0 && count < (size_t)find->run_count;
    return some ? mon_text_join(find->arena, labels, count, ", ") : NULL;
}

static bool mirror_would_do(const finder *find)
{
    const mon_direction *faces = find->asset->source.placement.faces;
    bool covered[MON_DIRECTION_COUNT] = {0};
    const mon_frame_run *end = find->runs + find->run_count;
    for (const mon_frame_run *run = find->runs; run < end; run++)
        if (run->files.count > 0)
            covered[mon_direction_mirror(faces[run->direction])] = true;
    for (const mon_frame_run *run = find->runs; run < end; run++)
        if (run->files.count == 0 && !covered[faces[run->direction]])
            return false;
    return true;
}

// Assets' names are often alike, and nobody should be told to rename a file that is in use.
static bool is_in_use(const finder *find, const char *name)
{
    for (size_t i = 0; i < find->catalog->asset_count; i++) {
        mon_path_template path =
            mon_path_template_of(find->arena, find->catalog, &find->catalog->assets[i]);
        for (size_t p = 0; p < path.count; p++) {
            mon_path_values any = MON_NO_PATH_VALUES;
            if (mon_name_match(find->arena, &path.parts[p], name, &any))
                return true;
        }
    }
    return false;
}

static mon_path_values values_for(const finder *find, mon_direction label)
{
    mon_path_values values = {.direction = label};
    if (find->by_index)
        values.direction_index = mon_text_format(
            find->arena, "%d", find->first_index + mon_rose_slot(find->rose, label));
    return values;
}

// The file in which a tag or named frame for this direction should have been, or NULL.
static const char *file_without_member(const finder *find, mon_path_values wanted)
{
    const mon_source *source = &find->asset->source;
    for (size_t i = 0; (source->tag.text || source->name.text) && i < find->files.count; i++) {
        mon_path_values has = find->files.items[i].values;
        bool faces = has.direction == MON_DIRECTION_NONE || has.direction == wanted.direction;
        if (faces && (!has.direction_index || !wanted.direction_index ||
                      mon_text_equal(has.direction_index, wanted.direction_index)))
            return find->files.items[i].path;
    }
    return NULL;
}

static bool fail_missing(const finder *find, mon_direction label, mon_error *error)
{
    mon_arena *arena = find->arena;
    const mon_asset *asset = find->asset;
    mon_path_values wanted = values_for(find, label);
    const char *lacking = lacking_directions(find);
    const char *lack = mon_text_format(arena, "%s has no art%s%s", asset->id,
                                       lacking ? " facing " : "", lacking ? lacking : "");
    const char *file = file_without_member(find, wanted);
    if (file)
        return mon_members_fail_missing(arena, find->store, asset, file,
                                        lacking ? wanted : MON_NO_PATH_VALUES, lack, error) ||
               (lacking && mirror_would_do(find) &&
                MON_HINT(error, "add the art, or set `mirror: true` in `source`"));
    const char *similar = NULL;
    if (!mon_source_near_miss(arena, mon_store_folders(find->store), &find->path, wanted, &similar,
                              error))
        return false;

    bool one_file = !asset->source.path.has_frame && (lacking || !asset->source.path.has_direction);
    mon_error_set(
        error, MON_ERROR_MISSING,
        mon_path_template_spell(arena, &find->path, lacking ? wanted : MON_NO_PATH_VALUES),
        (mon_mark){0}, "%s, so %s", one_file ? "no such file" : "no file matches", lack);
    if (similar && !is_in_use(find, mon_path_name(similar)))
        return MON_HINT(
            error, "%s has a similar name; rename it, or change `source.path`%s", similar,
            !asset->source.has_frame && strpbrk(mon_path_name(similar), MON_DIGITS)
                ? "; with a file for each frame, it ends like `{clip}_{direction}_{frame}.png`"
                : "");
    if (lacking && find->by_index)
        return MON_HINT(error, "the source's directions need the numbers 0 to %d, or 1 to %d",
                        find->rose->count - 1, find->rose->count);
    const char *labels = asset->source.names_direction && !asset->source.aliases
                             ? "; if the files name directions in another way, map their labels "
                               "in `source`, as in `directions: {270: s, side: w}`"
                             : "";
    if (lacking)
        return MON_HINT(error, "add the art, %sor list fewer `directions` in the catalog%s",
                        mirror_would_do(find) ? "set `mirror: true` in `source`, " : "", labels);
    return MON_HINT(error,
                    "add the art or change `source.path`; if %s has no such clip, give it "
                    "`clips: {%s: false}`%s",
                    asset->species->name, asset->clip->name, labels);
}

// A frame that seems lost is often there under a name that does not match.
static bool hint_at_misnamed(const finder *find, mon_frame_run run, mon_error *error)
{
    mon_path_values wanted = values_for(find, run.direction);
    wanted.frame = "999999999"; // no file has it, so the search ends at the frames' names
    const char *extension = strrchr(mon_path_name(run.files.items[0].path), '.');
    const char *similar = NULL;
    mon_error unlisted;
    if (run.files.count >= (size_t)find->asset->timeline.frames ||
        !find->asset->source.path.has_frame ||
        !mon_source_near_miss(find->arena, mon_store_folders(find->store), &find->path, wanted,
                              &similar, &unlisted) ||
        !similar || !extension || !mon_text_ends_nocase(similar, extension) ||
        is_in_use(find, mon_path_name(similar)))
        return false;
    return MON_HINT(error, "%s has a similar name; if it is the missing frame, rename it", similar);
}

static bool hint_at_ignored(const finder *find, mon_direction label, mon_error *error)
{
    return label != MON_DIRECTION_NONE && find->ignored[label] &&
           MON_HINT(error,
                    "'%s' is ignored because '%s' has a compass name; rename one of them, or give "
                    "each word its direction in `source.directions`, as in {left: w, right: e}",
                    mon_text_printable(find->arena, mon_match_name(find->ignored[label])),
                    mon_text_printable(find->arena, mon_match_name(find->by_compass)));
}

static bool require_art(const finder *find, mon_error *error)
{
    for (int i = 0; i < find->run_count; i++) {
        if (find->runs[i].files.count > 0)
            continue;
        if (find->explains) {
            fail_missing(find, find->runs[i].direction, error);
            hint_at_ignored(find, find->runs[i].direction, error);
        }
        return false;
    }
    return true;
}

static bool order_runs(const finder *find, mon_played *played, mon_error *error)
{
    const mon_asset *asset = find->asset;
    for (int i = 0; i < find->run_count; i++) {
        if (mon_frames_order(find->arena, asset, find->runs[i], error))
            continue;
        if (find->explains)
            hint_at_misnamed(find, find->runs[i], error);
        return false;
    }
    return mon_frames_start_alike(find->arena, asset, find->runs, find->run_count, error) &&
           mon_frames_play(find->arena, asset, find->runs, find->run_count, played, error);
}

static mon_source_files collect(mon_arena *arena, const finder *find, const mon_played *played)
{
    size_t per_run = (size_t)played->count;
    mon_source_files found = {.count = per_run * (size_t)find->run_count};
    found.files = MON_NEW(arena, mon_source_file, found.count);
    for (size_t i = 0; i < found.count; i++) {
        const mon_frame_run *run = &find->runs[i / per_run];
        assert(run->files.items);
        mon_source_file *file = &found.files[i];
        const mon_match *match = &run->files.items[played->frames[i % per_run]];
        file->path = mon_text_copy(arena, match->path);
        if (match->member)
            file->member = mon_arena_copy(arena, match->member, sizeof *match->member);
        bool is_frame = find->asset->source.has_frame;
        mon_direction label = is_frame && run->direction == MON_DIRECTION_NONE
                                  ? find->rose->order[0]
                                  : run->direction;
        file->direction =
            label == MON_DIRECTION_NONE ? label : find->asset->source.placement.faces[label];
        file->frame = is_frame ? (int)(i % per_run) : MON_ALL_FRAMES;
    }
    return found;
}

// Files named for a direction that the catalog lacks can still be reflected into one that it has.
static mon_rose labels_to_find(const mon_source *source)
{
    mon_rose labels = source->placement.labels;
    for (int slot = 0; source->mirror && source->names_direction && slot < labels.count; slot++) {
        mon_direction partner = mon_direction_mirror(labels.order[slot]);
        if (mon_rose_slot(&labels, partner) < 0)
            labels.order[labels.count++] = partner;
    }
    return labels;
}

bool mon_source_find(mon_arena *arena, mon_source_store *store, const mon_catalog *catalog,
                     const mon_asset *asset, mon_source_files *found, mon_error *error)
{
    mon_rose labels = labels_to_find(&asset->source);
    mon_arena scratch = {0};
    finder find = {
        .arena = &scratch,
        .store = store,
        .catalog = catalog,
        .asset = asset,
        .rose = &labels,
        .path = mon_path_template_of(&scratch, catalog, asset),
        .by_index = asset->source.has_direction && !asset->source.names_direction,
        .explains = error != NULL,
    };
    mon_error untold;
    error = error ? error : &untold;
    mon_matches matches;
    mon_played played;
    bool ok =
        mon_source_search(&scratch, mon_store_folders(store), &find.path, &find.files, error) &&
        mon_members_find(&scratch, store, asset, find.files, &matches, error) &&
        split_into_runs(&find, matches, error) && require_art(&find, error) &&
        order_runs(&find, &played, error);
    *found = ok ? collect(arena, &find, &played) : (mon_source_files){0};
    mon_arena_free(&scratch);
    return ok;
}

bool mon_source_read(mon_arena *arena, mon_source_store *store, const mon_asset *asset,
                     mon_source_files *found, mon_error *error)
{
    const mon_source *source = &asset->source;
    bool is_shared = source->format != MON_SOURCE_IMAGE || source->framing.region.width;
    for (mon_source_file *file = found->files; file < found->files + found->count; file++) {
        mon_stored_file stored;
        if (is_shared)
            file->document = mon_store_document(store, file->path, source->format, error);
        if (file->document)
            stored = file->document->file;
        else if (is_shared || !mon_stored_file_read(arena, file->path, &stored, error))
            return false;
        file->contents = stored.contents;
        file->hash = stored.hash;
    }
    return true;
}

mon_hash mon_source_hash(const mon_source_files *read)
{
    mon_hash hash = 0;
    for (const mon_source_file *file = read->files; file < read->files + read->count; file++) {
        const mon_hash parts[] = {file->hash, (mon_hash)file->direction, (mon_hash)file->frame,
                                  file->member ? file->member->index : 0,
                                  file->color ? file->color->hash : 0};
        hash = mon_hash_more(hash, parts, sizeof parts);
    }
    return hash;
}

static const mon_source_file *file_showing(const mon_source_files *found, mon_direction direction,
                                           int frame)
{
    for (size_t i = 0; found->files && i < found->count; i++) {
        const mon_source_file *file = &found->files[i];
        bool faces = direction == MON_DIRECTION_NONE || file->direction == MON_DIRECTION_NONE ||
                     file->direction == direction;
        bool holds =
            frame == MON_ALL_FRAMES || file->frame == MON_ALL_FRAMES || file->frame == frame;
        if (faces && holds)
            return file;
    }
    return NULL;
}

const mon_source_file *mon_source_file_of(const mon_source_files *found, mon_direction direction,
                                          int frame)
{
    const mon_source_file *own = file_showing(found, direction, frame);
    return own ? own : file_showing(found, mon_direction_mirror(direction), frame);
}
