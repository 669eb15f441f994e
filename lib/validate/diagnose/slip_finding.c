#include "validate/diagnose/slip_finding.h"

static const mon_rule_id rule_of[MON_SLIP_KIND_COUNT] = {[MON_JITTER] = MON_RULE_FRAME_JITTER,
                                                         [MON_FACING] = MON_RULE_FRAME_FACING,
                                                         [MON_EXCHANGE] = MON_RULE_FRAME_ORDER};

// Small art is still placed on whole pixels, so the limit does not shrink with it.
static double scale_of(const mon_check *check, const mon_asset *asset)
{
    return mon_centring_scale(mon_check_scale(check, asset));
}

// The score over its rule's default limit, so that the reading does not depend on the settings.
static double strength_of(const mon_slip *slip, mon_slip_kind kind, double scale)
{
    const mon_limit_schema *limit = mon_rules[rule_of[kind]]->schema.limits;
    return slip->is_copy ? INFINITY
                         : slip->score / (limit->standard * pow(scale, limit->scale_power));
}

// A frame's facing is judged wherever it stands, so no displacement can be mistaken for a wrong
// facing.
static bool outweighs(double strength, mon_slip_kind kind, double other_strength,
                      mon_slip_kind other)
{
    if (kind == MON_JITTER && other == MON_FACING)
        return false;
    return strength > 1 &&
           (strength > other_strength || (kind == MON_FACING && other == MON_JITTER));
}

static bool has_likelier_explanation(const mon_profile *profile, const mon_slip *slip,
                                     mon_slip_kind kind, double scale)
{
    // A frame that was overwritten with the first leaves a long step before it.
    int last = profile->frames - 1;
    if (profile->motion.seam.repeats && profile->motion.seam.stall > 0 && kind != MON_JITTER &&
        !slip->is_copy &&
        mon_slips_are_near(slip, &(mon_slip){.frame = last, .other_frame = last}, profile->frames))
        return true;
    double own = strength_of(slip, kind, scale);
    for (mon_slip_kind other = 0; other < MON_SLIP_KIND_COUNT; other++) {
        const mon_slip *rivals = profile->motion.slips[other];
        for (const mon_slip *rival = rivals; other != kind && rival < rivals + MON_MAX_SLIPS;
             rival++)
            if (outweighs(strength_of(rival, other, scale), other, own, kind) &&
                mon_slips_are_near(slip, rival, profile->frames))
                return true;
    }
    return false;
}

// A shadow that is lost, or a gap that is filled, moves the frame's centre too.
static bool is_explained(const mon_findings *findings, const mon_asset *asset, const mon_slip *slip)
{
    for (size_t i = 0; i < findings->count; i++) {
        const mon_finding *other = findings->items[i];
        if (other->asset == asset && other->direction == slip->direction &&
            other->frame == slip->frame &&
            (other->rule == MON_RULE_MATTE || other->rule == MON_RULE_TONE_DRIFT))
            return true;
    }
    return false;
}

// Art that leaves one cell of a grid and enters the next puts the centres of both out of place.
static bool spills(const mon_check *check, const mon_asset *asset)
{
    bool is_cut = false;
    for (size_t i = 0; i < check->findings->count; i++)
        is_cut |= check->findings->items[i]->asset == asset &&
                  check->findings->items[i]->rule == MON_RULE_EDGE_CLEARANCE;
    const mon_profile *profile = mon_check_profile(check, asset);
    const mon_mask_stats *cells = profile->stats;
    int frames = profile->frames, count = frames * profile->directions.count;
    mon_size size = asset->geometry.cell;
    for (int i = 0; is_cut && i + 1 < count; i++) {
        mon_rect box = cells[i].bounds;
        if ((box.y + box.height == size.height && i + frames < count &&
             cells[i + frames].bounds.y == 0) ||
            (box.x + box.width == size.width && cells[i + 1].bounds.x == 0))
            return true;
    }
    return false;
}

static void mark_view(mon_check *check, mon_finding *finding, const mon_slip *slip,
                      mon_direction view)
{
    mon_check_mark_outline(check, finding, view, slip->frame);
    if (slip->other_frame != slip->frame)
        mon_check_mark_outline(check, finding, view, slip->other_frame);
}

void mon_report_slips(mon_check *check, const mon_asset *asset, mon_slip_kind kind,
                      mon_slip_wording *write_message)
{
    // Directions are each other's witnesses only if none is repeated, resized or out of order.
    const mon_clip_diagnosis *clip = mon_check_diagnosis(check, asset);
    const char *(*skip_reason)(const mon_catalog *, const mon_asset *) =
        mon_rules[check->rule]->skip_reason;
    if (asset->timeline.frames < 2 || (skip_reason && skip_reason(check->catalog, asset)) ||
        clip->copy_count || clip->opaque || mon_is_resized(&clip->resizing) ||
        mon_clip_order_fault(&clip->ordered) != MON_IN_ORDER || spills(check, asset))
        return;
    const mon_profile *profile = clip->ordered.profile;
    const mon_gauge *gauge = mon_rules[check->rule]->gauges;
    double scale = scale_of(check, asset);
    double limit = mon_asset_limit(asset, (int)check->rule, 0, scale);
    double worst = 0;
    const mon_slip *slips = profile->motion.slips[kind];
    for (const mon_slip *slip = slips; slip < slips + MON_MAX_SLIPS; slip++) {
        if (has_likelier_explanation(profile, slip, kind, scale) ||
            (kind == MON_JITTER && is_explained(check->findings, asset, slip)))
            continue;
        worst = fmax(worst, slip->score);
        mon_measure measure = mon_measure_make(gauge, slip->score, limit);
        if (!measure.failed)
            continue;
        mon_finding *finding = mon_check_report(check, asset, "%s", gauge->name);
        finding->direction = slip->direction;
        finding->frame = slip->frame;
        finding->measure = measure;
        mark_view(check, finding, slip, slip->direction);
        write_message(check, slip, finding);
        if (slip->twin != slip->direction) {
            mark_view(check, finding, slip, slip->twin);
            finding->message = MON_SAY(check, "%s; %s is its mirror image, and has the same fault",
                                       finding->message, mon_direction_labels[slip->twin]);
        }
    }
    mon_check_measure_to(check, asset, gauge, worst, limit);
}
