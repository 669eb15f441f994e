#include "project/fix/catalog_edit.h"

#include <string.h>

#include "base/text.h"
#include "project/catalog_file.h"
#include "validate/diagnose/order_search.h"
#include "yaml/edit.h"

// The levels whose keys are species and clips. Their order is that of the header's enums.
enum { NAMES_IN_ORDER = 1 << 1 | 1 << 3 };

typedef struct {
    mon_buffer *text;
    const char *path;
    mon_output_overrides overrides;
    mon_fix fix; // of one key
    const mon_asset *asset;
    mon_catalog before;
} editing;

static bool same_word(const char *a, const char *b)
{
    mon_direction direction = mon_direction_parse(a, strlen(a));
    return mon_text_equal(a, b) ||
           (direction != MON_DIRECTION_NONE && direction == mon_direction_parse(b, strlen(b)));
}

// A move of 0, or art that shows what its label says.
static bool is_idle(const char *key, const mon_yaml *value)
{
    for (size_t i = 0; value->keys && i < value->count; i++)
        if (!is_idle(value->keys[i]->text, value->values[i]))
            return false;
    return value->type != MON_YAML_SCALAR || mon_text_equal(value->text, "0") ||
           same_word(key, value->text);
}

static void drop_zeros(cJSON *object)
{
    for (cJSON *item = object->child, *next; item; item = next) {
        next = item->next;
        drop_zeros(item);
        if (cJSON_IsNumber(item) ? !item->valueint : cJSON_IsObject(item) && !item->child)
            cJSON_Delete(cJSON_DetachItemViaPointer(object, item));
    }
}

// What the art with a label, or in a slot of a sheet, shows. There may be none at `place`.
static mon_direction shown_at(const mon_source *source, size_t place)
{
    const mon_placement *placement = &source->placement;
    if (source->aliases)
        return place < source->aliases->count ? source->aliases->items[place].shows
                                              : MON_DIRECTION_NONE;
    if (source->names_direction)
        return place < MON_DIRECTION_COUNT ? placement->faces[place] : MON_DIRECTION_NONE;
    return place < (size_t)placement->labels.count
               ? placement->faces[placement->labels.order[place]]
               : MON_DIRECTION_NONE;
}

static bool is_placed_by(const mon_fix *fix, const mon_source *before, const mon_source *after)
{
    for (size_t place = 0;; place++) {
        mon_direction shown = shown_at(before, place);
        if (shown != MON_DIRECTION_NONE && fix->reorders)
            shown = mon_order_place_of(&fix->order, shown);
        if (shown != shown_at(after, place))
            return false;
        if (shown == MON_DIRECTION_NONE)
            break;
    }
    mon_placement moved = before->placement;
    mon_fix_move(fix, &moved);
    return mon_offsets_equal(&moved, &after->placement);
}

// The editor has seen to it that no other key changed.
static bool is_as_meant(const editing *job, const mon_catalog *after)
{
    const mon_catalog *before = &job->before;
    mon_selection scope = mon_fix_scope(&job->fix, &before->assets[job->asset->index]);
    bool same =
        after->asset_count == before->asset_count && after->clip_count == before->clip_count;
    for (size_t i = 0; same && i < before->clip_count; i++)
        same = mon_text_equal(before->clips[i].name, after->clips[i].name);
    for (size_t i = 0; same && i < before->asset_count; i++) {
        const mon_asset *asset = &before->assets[i];
        const mon_fix *fix = mon_selection_has(scope, asset) ? &job->fix : &(mon_fix){0};
        const mon_asset *now = &after->assets[i];
        same = mon_text_equal(asset->id, now->id) &&
               (fix->drops_last_frame ? now->timeline.frames == job->asset->timeline.frames - 1
                                      : now->timeline.frames == asset->timeline.frames) &&
               mon_text_equal(asset->source.path.text, now->source.path.text) &&
               is_placed_by(fix, &asset->source, &now->source);
    }
    return same;
}

// `order` and `frames` must agree, so neither loads without the other.
static bool apply_with_frames(const editing *job, const mon_yaml_edit *edit, mon_buffer *edited,
                              mon_error *error)
{
    const mon_asset *asset = job->asset;
    int frames = mon_fix_frames(&job->fix, asset);
    if (!frames)
        return mon_yaml_apply(edit, mon_buffer_bytes(job->text), job->path, edited, error);
    const char *const keys[] = {"species", asset->species->name, "clips", asset->clip->name,
                                "frames"};
    cJSON *value = mon_allocated(cJSON_CreateNumber(frames));
    mon_yaml_edit count = *edit;
    count.keys = keys;
    count.count = MON_COUNT_OF(keys);
    count.value = value;
    mon_buffer counted = {0};
    bool done = mon_yaml_apply(&count, mon_buffer_bytes(job->text), job->path, &counted, error) &&
                mon_yaml_apply(edit, mon_buffer_bytes(&counted), job->path, edited, error);
    mon_buffer_free(&counted);
    cJSON_Delete(value);
    return done;
}

static bool try_edit(editing *job, const mon_yaml_edit *edit)
{
    mon_arena scratch = {0};
    mon_buffer edited = {0};
    mon_catalog after;
    mon_error refusal;
    bool done = apply_with_frames(job, edit, &edited, &refusal) &&
                mon_catalog_load_text(&scratch, mon_buffer_bytes(&edited), job->path,
                                      job->overrides, &after, &refusal) &&
                is_as_meant(job, &after);
    mon_buffer_free(done ? job->text : &edited);
    if (done)
        *job->text = edited;
    mon_arena_free(&scratch);
    return done;
}

static bool write_key(editing *job)
{
    const mon_asset *asset = job->asset;
    cJSON *source = mon_json_new();
    mon_fix_describe(&job->fix, asset, source);
    if (job->fix.moves)
        drop_zeros(source->child);
    const char *key = source->child->string;
    const char *const of_species[] = {"species", asset->species->name, "source", key};
    const char *const of_clip[] = {
        "species", asset->species->name, "clips", asset->clip->name, "source", key};
    bool whole = job->fix.whole_species;
    mon_yaml_edit removal = {.keys = whole ? of_species : of_clip,
                             .count = whole ? MON_COUNT_OF(of_species) : MON_COUNT_OF(of_clip),
                             .same_word = same_word,
                             .is_idle = is_idle};
    mon_yaml_edit setting = removal;
    setting.value = source->child;
    mon_yaml_edit in_order = setting;
    in_order.ordered = NAMES_IN_ORDER & (whole ? 1 << 1 : ~0U);
    // If the key itself is the fault, what would be inherited without it is right.
    bool has_key =
        whole || (job->fix.moves ? asset->source.has_own_offset
                                 : job->fix.reorders && asset->source.has_own_directions);
    bool done =
        (has_key && try_edit(job, &removal)) || try_edit(job, &setting) || try_edit(job, &in_order);
    cJSON_Delete(source);
    return done;
}

static bool apply_key(editing *job, mon_error *error)
{
    mon_arena scratch = {0};
    const mon_asset *asset = job->asset;
    bool done =
        mon_catalog_load_text(&scratch, mon_buffer_bytes(job->text), job->path, job->overrides,
                              &job->before, error) &&
        (write_key(job) ||
         MON_FAIL_AT(error, MON_ERROR_CATALOG, job->path, asset->mark,
                     "cannot write the fix for %s here without changing something else",
                     asset->id) ||
         MON_HINT(error,
                  "edit the catalog by hand; `monster-assets build` shows the lines to add"));
    mon_arena_free(&scratch);
    return done;
}

bool mon_catalog_edit(mon_buffer *text, const char *path, mon_output_overrides overrides,
                      const mon_fix *fix, const mon_asset *asset, mon_error *error)
{
    editing order = {text, path, overrides, mon_fix_alone(fix), asset, {0}};
    if (fix->drops_last_frame)
        return apply_key(&order, error);
    editing move = order;
    order.fix.moves = move.fix.reorders = false;
    return (!fix->reorders || apply_key(&order, error)) && (!fix->moves || apply_key(&move, error));
}
