#include "validate/cached_findings.h"

#include <limits.h>

#include "base/records.h"
#include "catalog/selection.h"

mon_cached_findings mon_cached_findings_new(mon_arena *arena, const mon_catalog *catalog)
{
    return (mon_cached_findings){MON_NEW(arena, mon_finding_group, catalog->species_count + 1),
                                 MON_NEW(arena, bool, catalog->asset_count)};
}

static void write_measure(mon_buffer *bytes, const mon_measure *measure)
{
    mon_write_int(bytes, measure->gauge != NULL);
    if (!measure->gauge)
        return;
    mon_write_text(bytes, measure->gauge->name);
    mon_write_text(bytes, measure->gauge->unit);
    mon_write_int(bytes, (int)measure->gauge->bound);
    MON_WRITE(bytes, measure->value);
    MON_WRITE(bytes, measure->limit);
}

static void read_measure(mon_reader *reader, mon_arena *arena, mon_measure *measure)
{
    if (!mon_read_int(reader, 0, 1))
        return;
    mon_gauge *gauge = MON_NEW(arena, mon_gauge, 1);
    gauge->name = mon_read_text(reader, arena);
    gauge->unit = mon_read_text(reader, arena);
    gauge->bound = (mon_bound)mon_read_int(reader, MON_AT_MOST, MON_UNDER);
    *measure = (mon_measure){.gauge = gauge, .failed = true};
    MON_READ(reader, measure->value);
    MON_READ(reader, measure->limit);
}

static void write_fix(mon_buffer *bytes, const mon_fix *fix)
{
    mon_write_int(bytes, fix->whole_species);
    mon_write_int(bytes, fix->reorders);
    mon_write_int(bytes, fix->moves);
    mon_write_int(bytes, fix->drops_last_frame);
    mon_write_int(bytes, fix->sure);
    mon_write_int(bytes, (int)fix->verdict);
    MON_WRITE(bytes, fix->move);
    for (int d = 0; d < MON_DIRECTION_COUNT; d++) {
        mon_write_int(bytes, fix->order.view_at[d]);
        MON_WRITE(bytes, fix->moves_of[d]);
    }
}

static mon_point read_move(mon_reader *reader)
{
    enum { FURTHEST = 16 * MON_MAX_CELL_SIDE };
    int x = mon_read_int(reader, -FURTHEST, FURTHEST);
    return (mon_point){x, mon_read_int(reader, -FURTHEST, FURTHEST)};
}

static void read_fix(mon_reader *reader, mon_fix *fix)
{
    fix->whole_species = mon_read_int(reader, 0, 1);
    fix->reorders = mon_read_int(reader, 0, 1);
    fix->moves = mon_read_int(reader, 0, 1);
    fix->drops_last_frame = mon_read_int(reader, 0, 1);
    fix->sure = mon_read_int(reader, 0, 1);
    fix->verdict = (mon_fix_verdict)mon_read_int(reader, MON_FIX_UNTRIED, MON_FIX_SAFE);
    fix->move = read_move(reader);
    unsigned seen = 0;
    for (int d = 0; d < MON_DIRECTION_COUNT; d++) {
        fix->order.view_at[d] = (mon_direction)mon_read_int(reader, MON_S, MON_SE);
        seen |= 1U << fix->order.view_at[d];
        fix->moves_of[d] = read_move(reader);
    }
    reader->failed |= fix->reorders && seen != 0xFF;
}

static void write_spots(mon_buffer *bytes, const mon_finding *finding)
{
    mon_write_int(bytes, (int)finding->spot_count);
    for (size_t i = 0; i < finding->spot_count; i++) {
        const mon_spot *spot = &finding->spots[i];
        mon_write_int(bytes, spot->direction);
        mon_write_int(bytes, spot->frame);
        MON_WRITE(bytes, spot->area);
        mon_write_int(bytes, spot->outline);
    }
}

static void read_spots(mon_reader *reader, mon_arena *arena, mon_finding *finding)
{
    for (int left = mon_read_int(reader, 0, INT_MAX); left > 0 && !reader->failed; left--) {
        mon_spot *spot = MON_PUSH(arena, finding->spots, finding->spot_count);
        spot->direction = (mon_direction)mon_read_int(reader, MON_S, MON_SE);
        spot->frame = mon_read_int(reader, 0, finding->asset->timeline.frames - 1);
        spot->area.x = mon_read_int(reader, 0, MON_MAX_CELL_SIDE);
        spot->area.y = mon_read_int(reader, 0, MON_MAX_CELL_SIDE);
        spot->area.width = mon_read_int(reader, 0, MON_MAX_CELL_SIDE);
        spot->area.height = mon_read_int(reader, 0, MON_MAX_CELL_SIDE);
        spot->outline = mon_read_int(reader, 0, 1);
    }
}

// A finding about art always names an asset, and has no file until all rules have run.
static void write_finding(mon_buffer *bytes, mon_selection scope, const mon_finding *finding)
{
    mon_write_int(bytes, (int)finding->rule);
    mon_write_int(bytes, (int)finding->severity);
    mon_write_int(bytes, (int)(finding->asset - scope.assets));
    mon_write_int(bytes, finding->twin ? (int)finding->twin->index : -1);
    mon_write_int(bytes, (int)finding->also_count);
    for (size_t i = 0; i < finding->also_count; i++)
        mon_write_int(bytes, (int)(finding->also[i] - scope.assets));
    mon_write_text(bytes, finding->check);
    mon_write_int(bytes, finding->direction);
    mon_write_int(bytes, finding->frame);
    write_spots(bytes, finding);
    mon_write_text(bytes, finding->message);
    mon_write_text(bytes, finding->hint);
    write_measure(bytes, &finding->measure);
    write_fix(bytes, &finding->fix);
}

static mon_finding *read_finding(mon_reader *reader, mon_arena *arena, const mon_catalog *catalog,
                                 mon_selection scope)
{
    mon_finding *finding = MON_NEW(arena, mon_finding, 1);
    finding->rule = (mon_rule_id)mon_read_int(reader, 0, MON_RULE_COUNT - 1);
    finding->severity = (mon_severity)mon_read_int(reader, MON_NOTE, MON_ERROR);
    finding->asset = &scope.assets[mon_read_int(reader, 0, (int)scope.count - 1)];
    int twin = mon_read_int(reader, -1, (int)catalog->species_count - 1);
    finding->twin = twin < 0 ? NULL : &catalog->species[twin];
    for (int left = mon_read_int(reader, 0, (int)scope.count); left > 0; left--)
        *MON_PUSH(arena, finding->also, finding->also_count) =
            &scope.assets[mon_read_int(reader, 0, (int)scope.count - 1)];
    finding->check = mon_read_text(reader, arena);
    finding->direction = (mon_direction)mon_read_int(reader, MON_DIRECTION_NONE, MON_SE);
    finding->frame = mon_read_int(reader, MON_NO_FRAME, finding->asset->timeline.frames - 1);
    read_spots(reader, arena, finding);
    finding->message = mon_read_text(reader, arena);
    finding->hint = mon_read_text(reader, arena);
    read_measure(reader, arena, &finding->measure);
    read_fix(reader, &finding->fix);
    return finding;
}

static mon_species species_at(const mon_catalog *catalog, size_t place)
{
    return place == mon_group_of_pairs(catalog) ? (mon_species){0} : catalog->species[place];
}

// Assets count from the first of these, so a species' record holds wherever it moves in the
// catalog.
static mon_selection scope_of(const mon_catalog *catalog, size_t place)
{
    mon_species species = species_at(catalog, place);
    return species.assets ? (mon_selection){species.assets, species.asset_count}
                          : mon_selection_all(catalog);
}

void mon_cached_findings_encode(const mon_cached_findings *cached, const mon_catalog *catalog,
                                size_t place, mon_buffer *bytes)
{
    const mon_findings *findings = &cached->at[place].findings;
    mon_write_int(bytes, (int)findings->count);
    for (size_t i = 0; i < findings->count; i++)
        write_finding(bytes, scope_of(catalog, place), findings->items[i]);
    mon_species species = species_at(catalog, place);
    for (size_t i = 0; i < species.asset_count; i++)
        mon_write_int(bytes, cached->hidden[species.assets[i].index]);
}

void mon_cached_findings_decode(mon_cached_findings *cached, const mon_catalog *catalog,
                                size_t place, mon_bytes bytes)
{
    mon_reader reader = {.rest = bytes};
    mon_finding_group *group = &cached->at[place];
    for (int left = mon_read_int(&reader, 0, INT_MAX); left > 0 && !reader.failed; left--)
        mon_findings_add(&group->findings, read_finding(&reader, &group->findings.arena, catalog,
                                                        scope_of(catalog, place)));
    mon_species species = species_at(catalog, place);
    for (size_t i = 0; i < species.asset_count; i++)
        cached->hidden[species.assets[i].index] = mon_read_int(&reader, 0, 1);
    group->known = !reader.failed;
    if (!group->known)
        mon_findings_free(&group->findings);
}
