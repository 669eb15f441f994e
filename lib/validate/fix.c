#include "validate/fix.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "validate/command.h"
#include "validate/diagnose/order_moves.h"
#include "yaml/writer.h"

mon_selection mon_fix_scope(const mon_fix *fix, const mon_asset *asset)
{
    const mon_species *species = asset->species;
    return fix->whole_species ? (mon_selection){species->assets, species->asset_count}
                              : (mon_selection){asset, 1};
}

bool mon_move_suits_species(const mon_species *species)
{
    const mon_source *first = &species->assets[0].source;
    for (size_t i = 0; i < species->asset_count; i++) {
        const mon_source *source = &species->assets[i].source;
        if (source->has_own_offset || source->mirror != first->mirror ||
            !mon_offsets_equal(&source->placement, &first->placement))
            return false;
    }
    return species->asset_count > 1;
}

bool mon_order_suits_species(const mon_species *species)
{
    const mon_source *first = &species->assets[0].source;
    for (size_t i = 0; i < species->asset_count; i++) {
        const mon_source *source = &species->assets[i].source;
        if (source->has_own_directions || source->mirror != first->mirror ||
            source->names_direction != first->names_direction ||
            source->aliases != first->aliases ||
            memcmp(&source->placement, &first->placement, offsetof(mon_placement, offset)) != 0)
            return false;
    }
    return species->asset_count > 1;
}

bool mon_fix_fits(const mon_asset *asset, const mon_profile *profile, mon_direction view,
                  mon_point move)
{
    for (int frame = 0; !asset->open.cell && frame < profile->frames; frame++) {
        const mon_mask_stats *stats = mon_profile_stats(profile, view, frame);
        mon_rect box = mon_profile_drawn_bounds(profile, view, frame);
        if (stats->area &&
            (box.x + move.x < 0 || box.x + box.width + move.x > profile->cell.width ||
             box.y + move.y < 0 || box.y + box.height + move.y > profile->cell.height))
            return false;
    }
    return true;
}

bool mon_order_fits(const mon_order *order, const mon_asset *asset, const mon_profile *profile)
{
    const mon_point *offsets = asset->source.placement.offsets_of;
    for (int slot = 0; slot < profile->directions.count; slot++) {
        mon_direction place = profile->directions.order[slot];
        mon_direction view = order->view_at[place];
        mon_point move = {offsets[place].x - offsets[view].x, offsets[place].y - offsets[view].y};
        if (mon_rose_slot(&profile->directions, view) >= 0 &&
            !mon_fix_fits(asset, profile, view, move))
            return false;
    }
    return true;
}

bool mon_fix_can_drop_last_frame(const mon_asset *asset)
{
    const mon_play_order *order = &asset->source.order;
    return !asset->species->model.path && order->playback != MON_PLAY_PING_PONG &&
           (order->is_set || asset->source.format == MON_SOURCE_IMAGE);
}

int mon_fix_frames(const mon_fix *fix, const mon_asset *asset)
{
    return fix->drops_last_frame && !asset->open.frames ? asset->timeline.frames - 1 : 0;
}

static void add_order(const mon_asset *asset, cJSON *parent)
{
    const mon_play_order *now = &asset->source.order;
    int last = asset->timeline.frames - 1;
    cJSON *order = mon_json_add_array(parent, "order");
    for (int i = 0; i < last; i++)
        mon_json_add_number(order, NULL,
                            now->frames                         ? now->frames[i]
                            : now->playback == MON_PLAY_REVERSE ? last - i
                                                                : i);
}

static mon_point sum(mon_point a, mon_point b)
{
    return (mon_point){a.x + b.x, a.y + b.y};
}

void mon_fix_carry(mon_fix *fix, const mon_fix *other)
{
    fix->carried = sum(fix->carried, other->move);
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        fix->carried_of[d] = sum(fix->carried_of[d], other->moves_of[d]);
}

mon_fix mon_fix_alone(const mon_fix *fix)
{
    mon_fix alone = *fix;
    alone.carried = (mon_point){0};
    memset(alone.carried_of, 0, sizeof alone.carried_of);
    return alone;
}

void mon_fix_move(const mon_fix *fix, mon_placement *placement)
{
    if (!fix->moves)
        return;
    placement->offset = sum(placement->offset, fix->move);
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        placement->offsets_of[d] = sum(placement->offsets_of[d], fix->moves_of[d]);
}

// A list cannot say that files named for one direction show another, so those get a mapping.
static void add_directions(const mon_fix *fix, const mon_source *source, cJSON *parent)
{
    const mon_placement *now = &source->placement;
    bool as_mapping = source->names_direction;
    cJSON *directions = as_mapping ? mon_json_add_object(parent, "directions")
                                   : mon_json_add_array(parent, "directions");
    // A mapping must also keep what it says of directions that this asset lacks.
    mon_rose labels = now->labels;
    for (mon_direction label = 0; as_mapping && label < MON_DIRECTION_COUNT; label++)
        if (mon_rose_slot(&labels, label) < 0)
            labels.order[labels.count++] = label;
    for (int slot = 0; slot < labels.count; slot++) {
        mon_direction label = labels.order[slot];
        mon_direction faces = mon_order_place_of(&fix->order, now->faces[label]);
        if (!as_mapping || faces != label || now->faces[label] != label)
            mon_json_add_text(directions, as_mapping ? mon_direction_names[label] : NULL,
                              mon_direction_names[faces]);
    }
}

// The catalog's own labels keep their names, and say what they really show.
static void add_aliases(const mon_fix *fix, const mon_aliases *aliases, cJSON *parent)
{
    cJSON *directions = mon_json_add_object(parent, "directions");
    for (mon_direction shown = 0; shown < MON_DIRECTION_COUNT; shown++) {
        mon_direction faces = mon_order_place_of(&fix->order, shown);
        bool has_alias = false;
        for (const mon_alias *alias = aliases->items; alias < aliases->items + aliases->count;
             alias++) {
            if (alias->shows == shown)
                mon_json_add_text(directions, alias->text, mon_direction_names[faces]);
            has_alias |= alias->shows == shown;
        }
        for (mon_direction label = 0; label < MON_DIRECTION_COUNT; label++)
            if (aliases->compass[label] == shown &&
                (label != shown || (!has_alias && faces != shown)))
                mon_json_add_text(directions, mon_direction_names[label],
                                  mon_direction_names[faces]);
    }
}

static void add_point(cJSON *object, mon_point point)
{
    mon_json_add_number(object, "x", point.x);
    mon_json_add_number(object, "y", point.y);
}

static bool is_zero(mon_point point)
{
    return !point.x && !point.y;
}

static void add_offset(const mon_fix *fix, const mon_placement *now, cJSON *parent)
{
    cJSON *offset = mon_json_add_object(parent, "offset");
    mon_point move = sum(fix->move, fix->carried);
    if (!is_zero(now->offset) || !is_zero(move))
        add_point(offset, sum(now->offset, move));
    for (int d = 0; d < MON_DIRECTION_COUNT; d++) {
        move = sum(fix->moves_of[d], fix->carried_of[d]);
        if (!is_zero(now->offsets_of[d]) || !is_zero(move))
            add_point(mon_json_add_object(offset, mon_direction_names[d]),
                      sum(now->offsets_of[d], move));
    }
}

void mon_fix_describe(const mon_fix *fix, const mon_asset *asset, cJSON *source)
{
    if (fix->reorders && asset->source.aliases)
        add_aliases(fix, asset->source.aliases, source);
    else if (fix->reorders)
        add_directions(fix, &asset->source, source);
    if (fix->moves)
        add_offset(fix, &asset->source.placement, source);
    if (fix->drops_last_frame)
        add_order(asset, source);
}

// The keys of a mapping of `directions` are the user's own text.
static void quote_labels(mon_arena *arena, cJSON *source)
{
    cJSON *directions = cJSON_GetObjectItemCaseSensitive(source, "directions");
    for (cJSON *item = directions ? directions->child : NULL; item; item = item->next) {
        const char *rest = item->string ? item->string : "";
        while (isalnum((unsigned char)*rest) || *rest == '_')
            rest++;
        if (*rest) {
            const char *quoted = mon_yaml_typed(arena, item->string);
            cJSON_free(item->string);
            item->string = (char *)quoted;
            item->type |= cJSON_StringIsConst;
        }
    }
}

// The text is for a catalog, whose reader needs no quotes around a name.
void mon_fix_write(const mon_fix *fix, const mon_asset *asset, const char *indent, mon_buffer *text)
{
    cJSON *top = mon_yaml_styled(mon_json_new(), MON_YAML_VERBATIM);
    cJSON *owner = mon_json_add_object(mon_json_add_object(top, "species"), asset->species->name);
    if (!fix->whole_species)
        owner = mon_json_add_object(mon_json_add_object(owner, "clips"), asset->clip->name);
    if (mon_fix_frames(fix, asset))
        mon_json_add_number(owner, "frames", mon_fix_frames(fix, asset));
    cJSON *source = mon_yaml_styled(mon_json_add_object(owner, "source"), MON_YAML_ONE_LINE);
    mon_arena scratch = {0};
    mon_fix_describe(fix, asset, source);
    quote_labels(&scratch, source);
    mon_yaml_finish(top, (int)strlen(indent), text);
    mon_arena_free(&scratch);
}

const char *mon_fix_doubt(const mon_fix *fix)
{
    static const char *const doubts[] = {
        [MON_FIX_UNTRIED] = "the evidence for this edit is weak",
        [MON_FIX_LACKS_SHEET] = "a sheet is missing, so this edit could not be tried",
        [MON_FIX_CUTS] = "this edit cuts off faint pixels",
        [MON_FIX_NO_BETTER] = "this edit does not reduce the findings, or causes a new one",
    };
    return fix->verdict == MON_FIX_SAFE ? NULL : doubts[fix->verdict];
}

const char *mon_fix_advice(mon_arena *arena, const mon_fix *fix, const mon_asset *asset)
{
    const char *command = mon_suggested_command(arena, "fix", asset, fix->whole_species, true);
    if (fix->verdict == MON_FIX_SAFE)
        return mon_text_format(arena, "run `%s`", command);
    return mon_text_format(arena, "%s; if you want it, run `%s --unsafe`", mon_fix_doubt(fix),
                           command);
}
