#include "validate/blemish_report.h"

#include <math.h>
#include <stdlib.h>

#include "validate/cell_tally.h"

// With more separate faults than this in a clip, one finding has them all.
#define MOST_FINDINGS 4
// Two directions may be one drawing and its reflection, so it takes three to confirm a flash.
#define FLASH_VIEWS 3

mon_spot mon_cell_spot(const mon_profile *profile, int cell)
{
    return (mon_spot){profile->directions.order[cell / profile->frames], cell % profile->frames,
                      .area = {0, 0, profile->cell.width, profile->cell.height}};
}

static int steps_from_south(mon_direction direction)
{
    return (int)MON_MIN(direction, mon_direction_mirror(direction));
}

// Of two equally bad cells, whether the finding should name `a`. Left and right are treated alike.
static bool comes_first(const mon_profile *profile, int a, int b)
{
    mon_spot one = mon_cell_spot(profile, a), other = mon_cell_spot(profile, b);
    if (one.frame != other.frame)
        return one.frame < other.frame;
    return steps_from_south(one.direction) < steps_from_south(other.direction);
}

const mon_blemish *mon_blemish_group_lead(mon_blemish_group *group, const mon_profile *profile)
{
    for (size_t i = 1; i < group->count; i++) {
        const mon_blemish *lead = group->items[0], *other = group->items[i];
        if (other->size_px > lead->size_px ||
            (other->size_px == lead->size_px && comes_first(profile, other->cell, lead->cell))) {
            group->items[0] = other;
            group->items[i] = lead;
        }
    }
    return group->items[0];
}

const char *mon_blemish_group_frames(mon_check *check, const mon_blemish_group *group,
                                     const mon_profile *profile)
{
    mon_cell_tally cells = {0};
    for (size_t i = 0; i < group->count; i++) {
        mon_spot spot = mon_cell_spot(profile, group->items[i]->cell);
        if (!cells.has[spot.direction][spot.frame])
            mon_cell_tally_add(&cells, spot.direction, spot.frame);
    }
    if (cells.count == 1)
        return "";
    return mon_text_format(check->scratch, "; %d frames have this: %s", cells.count,
                           mon_cell_tally_describe(check->scratch, &cells, profile));
}

void mon_blemish_group_mark(mon_check *check, const mon_blemish_group *group, mon_finding *finding)
{
    const mon_profile *profile = mon_check_profile(check, finding->asset);
    for (size_t i = 0; i < group->count; i++) {
        const mon_blemish *blemish = group->items[i];
        mon_spot spot = mon_cell_spot(profile, blemish->cell);
        for (size_t k = 0; k < blemish->part_count; k++) {
            spot.area = blemish->parts[k];
            mon_check_mark(check, finding, spot);
        }
    }
    finding->direction = finding->spots[0].direction;
    finding->frame = finding->spots[0].frame;
}

// They are in one frame, in one place in several, or in a view and its reflection.
static bool share_cause(const mon_profile *profile, const mon_blemish *a, const mon_blemish *b)
{
    mon_rect one = a->bounds, other = b->bounds;
    bool is_reflected = mon_cell_spot(profile, a->cell).direction ==
                            mon_direction_mirror(mon_cell_spot(profile, b->cell).direction) &&
                        abs(one.x + other.x + one.width - 2 * profile->pivot.x) <= 1;
    return a->cell == b->cell ||
           (one.y == other.y && one.width == other.width && (one.x == other.x || is_reflected));
}

// Moves all that share a cause with the first to the front, and returns how many they are.
static size_t gather_first_cause(const mon_profile *profile, mon_blemish_group all)
{
    size_t count = 1;
    for (size_t i = 0; i < count; i++) {
        for (size_t k = count; k < all.count; k++) {
            const mon_blemish *other = all.items[k];
            if (share_cause(profile, all.items[i], other)) {
                all.items[k] = all.items[count];
                all.items[count++] = other;
            }
        }
    }
    return count;
}

static size_t split_by_cause(const mon_profile *profile, mon_blemish_group all,
                             mon_blemish_group groups[MOST_FINDINGS])
{
    size_t count = 0;
    for (mon_blemish_group rest = all; rest.count; count++) {
        if (count == MOST_FINDINGS) {
            groups[0] = all;
            return 1;
        }
        mon_blemish_group_lead(&rest, profile);
        size_t taken = gather_first_cause(profile, rest);
        groups[count] = (mon_blemish_group){rest.items, taken};
        rest = (mon_blemish_group){rest.items + taken, rest.count - taken};
    }
    return count;
}

static bool is_over(const mon_check *check, const mon_asset *asset, mon_rule_id rule, double value)
{
    double limit = mon_asset_limit(asset, (int)rule, 0, mon_check_scale(check, asset));
    return mon_measure_make(mon_rules[rule]->gauges, value, limit).failed;
}

void mon_check_blemishes(mon_check *check, const mon_asset *asset, mon_blemish_kind kind,
                         const char *one, const char *several, const char *hint)
{
    const mon_profile *profile = mon_check_profile(check, asset);
    mon_blemish_group all = {0};
    double worst = 0;
    for (size_t i = 0; i < profile->blemishes.count; i++) {
        const mon_blemish *blemish = &profile->blemishes.items[i];
        if (blemish->kind != kind)
            continue;
        worst = fmax(worst, blemish->size_px);
        if (is_over(check, asset, check->rule, blemish->size_px))
            *MON_PUSH(check->scratch, all.items, all.count) = blemish;
    }
    mon_measure measure = mon_check_measure(check, asset, MON_BLEMISH_SIZE, worst);
    mon_blemish_group groups[MOST_FINDINGS];
    for (size_t i = 0, count = split_by_cause(profile, all, groups); i < count; i++) {
        const mon_blemish *lead = groups[i].items[0];
        size_t in_frame = 0;
        for (size_t k = 0; k < groups[i].count; k++)
            in_frame += groups[i].items[k]->cell == lead->cell;
        mon_finding *finding =
            mon_check_report(check, asset, "%s%s", in_frame > 1 ? several : one,
                             mon_blemish_group_frames(check, &groups[i], profile));
        mon_blemish_group_mark(check, &groups[i], finding);
        finding->measure = measure;
        finding->measure.value = mon_rounded(lead->size_px);
        finding->hint = hint;
    }
}

bool mon_fringe_is_flash(const mon_asset *asset, const mon_profile *profile)
{
    const mon_cell_keys *cells = profile->blemishes.of_cell;
    int views = profile->directions.count, flashes = 0;
    if (asset->timeline.loop || views < FLASH_VIEWS)
        return false;
    for (int frame = 0; frame < profile->frames; frame++) {
        int fringed = 0;
        for (int slot = 0; slot < views; slot++)
            fringed += cells[slot * profile->frames + frame].fringe.share > 0;
        if (fringed && fringed < views)
            return false;
        flashes += fringed > 0;
    }
    return flashes && flashes < profile->frames;
}

mon_rect mon_unreported_bounds(const mon_check *check, const mon_asset *asset,
                               mon_direction direction, int frame)
{
    const mon_profile *profile = mon_check_profile(check, asset);
    const mon_mask_stats *stats = mon_profile_stats(profile, direction, frame);
    int cell = (int)(stats - profile->stats);
    mon_rect box = stats->bounds;
    mon_fringe fringe = profile->blemishes.of_cell[cell].fringe;
    if (fringe.sets_bounds && asset->rules[MON_RULE_MATTE].severity >= MON_WARNING &&
        is_over(check, asset, MON_RULE_MATTE, fringe.share) && !mon_fringe_is_flash(asset, profile))
        box = (mon_rect){box.x + 1, box.y + 1, box.width - 2, box.height - 2};
    double unreported_px = asset->rules[MON_RULE_STRAY_PIXELS].severity >= MON_WARNING
                               ? mon_asset_limit(asset, MON_RULE_STRAY_PIXELS, MON_BLEMISH_SIZE,
                                                 mon_check_scale(check, asset))
                               : INFINITY;
    return mon_blemishes_bounds(&profile->blemishes, cell, unreported_px, box);
}
