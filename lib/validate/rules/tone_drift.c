#include "validate/check.h"
#include "validate/diagnose/odd_tone.h"

// A clip with more odd frames than this is not helped by a finding for each.
#define MOST_FRAME_FINDINGS 4
// A difference is an estimate, so it is given in steps of this many percent.
#define PERCENT_STEP 5

static int limit_of(mon_trait_kind kind)
{
    return kind == MON_TRAIT_BRIGHTNESS ? MON_TONE_BRIGHTNESS
           : kind == MON_TRAIT_SHADOW   ? MON_TONE_SHADOW
                                        : MON_TONE_TINT;
}

// How a frame, a view or a clip differs: in the trait that is furthest over its limit, if any is.
typedef struct {
    mon_trait_kind kind;
    double gap;
    double excess;
} oddity;

typedef struct {
    mon_check *check;
    const mon_asset *asset;
    const mon_species_tones *tones;
    size_t place;
    double limits[MON_TONE_LIMITS];
    double worst[MON_TONE_LIMITS]; // gaps, without their signs
} inspection;

static void weigh(inspection *clip, oddity *odd, mon_trait_kind kind, double gap)
{
    if (gap == 0)
        return;
    int limit = limit_of(kind);
    clip->worst[limit] = MON_MAX(clip->worst[limit], fabs(gap));
    // A share is less than its gap.
    double excess =
        fabs(gap) > clip->limits[limit] ? mon_rounded(mon_gap_share(gap)) - clip->limits[limit] : 0;
    if (excess > odd->excess)
        *odd = (oddity){kind, gap, excess};
}

// Words that go between the odd one and what it is compared with.
static const char *describe(mon_arena *arena, oddity odd)
{
    static const char *const tints[][2] = {[MON_TRAIT_RED_TO_GREEN] = {"greener", "redder"},
                                           [MON_TRAIT_RED_TO_BLUE] = {"bluer", "redder"},
                                           [MON_TRAIT_GREEN_TO_BLUE] = {"bluer", "greener"}};
    if (odd.kind == MON_TRAIT_SHADOW)
        return "lacks the baked shadow of";
    if (odd.kind != MON_TRAIT_BRIGHTNESS)
        return mon_text_format(arena, "is tinted: it is %s than", tints[odd.kind][odd.gap > 0]);
    return mon_text_format(arena, "is at least %ld%% %s than",
                           PERCENT_STEP * (long)(100 * fabs(expm1(odd.gap)) / PERCENT_STEP),
                           odd.gap < 0 ? "darker" : "lighter");
}

static mon_finding *report(const inspection *clip, oddity odd, const char *subject,
                           const char *others)
{
    mon_check *check = clip->check;
    int limit = limit_of(odd.kind);
    mon_finding *finding = mon_check_report(check, clip->asset, "%s %s %s", subject,
                                            describe(check->scratch, odd), others);
    finding->measure = mon_measure_make(&mon_rules[check->rule]->gauges[limit],
                                        mon_gap_share(odd.gap), clip->limits[limit]);
    finding->hint = limit == MON_TONE_SHADOW
                        ? "export it again with the shadow's layer turned on"
                        : "export it again with the same lights, layers and palette as the rest";
    return finding;
}

static void check_whole(inspection *clip)
{
    oddity odd = {0};
    for (mon_trait_kind kind = MON_TRAIT_BRIGHTNESS; kind < MON_TRAIT_COUNT; kind++)
        weigh(clip, &odd, kind, clip->tones->drifts[kind][clip->place].gap);
    if (odd.excess == 0)
        return;
    const mon_asset *rival = clip->tones->drifts[odd.kind][clip->place].rival;
    const char *others = rival
                             ? mon_text_format(clip->check->scratch,
                                               "%s (or else that clip is wrong)", rival->clip->name)
                             : "the other clips";
    mon_check_mark_views(clip->check, report(clip, odd, "the clip", others),
                         mon_directions_in(&clip->asset->geometry.directions));
}

static void check_views(inspection *clip, mon_direction_set reported)
{
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        oddity odd = {0};
        for (mon_trait_kind kind = MON_TRAIT_BRIGHTNESS; kind < MON_TRAIT_COUNT; kind++)
            weigh(clip, &odd, kind, mon_tone_of_view(clip->tones, kind, clip->place, d));
        if (odd.excess == 0 || mon_set_has(reported, d))
            continue;
        mon_finding *finding = report(clip, odd, mon_direction_labels[d], "the other directions");
        mon_direction_set views =
            mon_view_and_twin(&clip->tones->traits[odd.kind].clips[clip->place], d);
        finding->direction = d;
        mon_check_mark_views(clip->check, finding, views);
        reported |= views;
    }
}

// Reports the worst of `cells`, which are by direction and then by frame. Those that differ in the
// same way, in its direction or at its frame, are taken to have the same cause and are cleared.
static bool report_worst_frame(const inspection *clip, oddity *cells)
{
    int frames = clip->asset->timeline.frames, worst = 0;
    for (int i = 0; i < MON_DIRECTION_COUNT * frames; i++)
        worst = cells[i].excess > cells[worst].excess ? i : worst;
    oddity odd = cells[worst];
    if (odd.excess == 0)
        return false;
    mon_finding *finding = report(clip, odd, "the frame", "the other frames");
    finding->direction = (mon_direction)(worst / frames);
    finding->frame = worst % frames;
    mon_check_mark_outline(clip->check, finding, finding->direction, finding->frame);
    cells[worst].excess = 0;
    mon_direction_set views =
        mon_view_and_twin(&clip->tones->traits[odd.kind].clips[clip->place], finding->direction);
    for (int i = 0; i < MON_DIRECTION_COUNT * frames; i++) {
        mon_direction view = (mon_direction)(i / frames);
        // Two frames are judged by each other, so they can have only one fault between them.
        bool alike = limit_of(cells[i].kind) == limit_of(odd.kind) || frames == 2;
        if (cells[i].excess == 0 || !alike ||
            (!mon_set_has(views, view) && i % frames != finding->frame))
            continue;
        mon_check_mark_outline(clip->check, finding, view, i % frames);
        cells[i].excess = 0;
    }
    return true;
}

// Gives the views that have an odd frame.
static mon_direction_set check_frames(inspection *clip)
{
    int frames = clip->asset->timeline.frames;
    oddity *cells = MON_NEW(clip->check->scratch, oddity, MON_DIRECTION_COUNT * (size_t)frames);
    mon_direction_set views = 0;
    for (int i = 0; i < MON_DIRECTION_COUNT * frames; i++) {
        mon_direction view = (mon_direction)(i / frames);
        for (mon_trait_kind kind = MON_TRAIT_BRIGHTNESS; kind < MON_TRAIT_COUNT; kind++)
            weigh(clip, &cells[i], kind,
                  mon_tone_of_frame(clip->tones, kind, clip->place, view, i % frames));
        views |= (unsigned)(cells[i].excess > 0) << view;
    }
    for (int count = 0; count < MOST_FRAME_FINDINGS; count++)
        if (!report_worst_frame(clip, cells))
            break;
    return views;
}

// A view in the wrong place has the light of another.
static bool is_misfiled(const mon_clip_diagnosis *clip)
{
    return clip->copy_count ||
           (clip->searched && mon_clip_order_fault(&clip->ordered) != MON_IN_ORDER);
}

static unsigned misfiled_voters(const mon_species *species, const mon_clip_diagnosis *clips)
{
    unsigned voters = 0;
    for (size_t i = 0; i < MON_MIN(species->asset_count, MON_MAX_VOTERS); i++)
        voters |= (unsigned)is_misfiled(&clips[i]) << i;
    return voters;
}

static void check_species(mon_check *check, const mon_species *species)
{
    const mon_species_tones *tones = NULL;
    for (size_t i = 0; i < species->asset_count; i++) {
        const mon_asset *asset = &species->assets[i];
        const mon_clip_diagnosis *diagnosis = mon_check_diagnosis(check, asset);
        if (!diagnosis)
            continue;
        if (!tones)
            tones = mon_species_tones_measure(check->scratch, species, check->evidence->profiles,
                                              check->hidden,
                                              misfiled_voters(species, check->diagnoses));
        inspection clip = {.check = check, .asset = asset, .tones = tones, .place = i};
        for (int limit = 0; limit < MON_TONE_LIMITS; limit++)
            clip.limits[limit] = mon_rounded(mon_check_limit(check, asset, limit));
        check_whole(&clip);
        mon_direction_set reported = check_frames(&clip);
        if (!is_misfiled(diagnosis))
            check_views(&clip, reported);
        for (int limit = 0; limit < MON_TONE_LIMITS; limit++)
            mon_check_measure(check, asset, limit, mon_gap_share(clip.worst[limit]));
    }
}

const mon_rule mon_rule_tone_drift = {
    .schema = {.id = "tone-drift",
               .severity = MON_NOTE,
               .limits = {[MON_TONE_BRIGHTNESS] = {"limit", 0.19, 0, 1, 0},
                          [MON_TONE_TINT] = {"tint", 0.17, 0, 1, 0},
                          [MON_TONE_SHADOW] = {"shadow", 0.68, 0, 1, 0}},
               .is_frame_fault = true},
    .gauges = {[MON_TONE_BRIGHTNESS] = {"difference in brightness", "", MON_AT_MOST},
               [MON_TONE_TINT] = {"difference in tint", "", MON_AT_MOST},
               [MON_TONE_SHADOW] = {"share of the shadow that is lost", "", MON_AT_MOST}},
    .summary = "No frame, direction or clip is darker, lighter or tinted, or has lost its shadow",
    .measures = "Compares each frame, direction and clip with the others. `limit` is how much "
                "darker one may be than another: art at 60% of the brightness gives 0.4. `tint` is "
                "the same limit for the ratio of two colour channels. `shadow` is how much of a "
                "painted shadow, the dark pixels around the feet, may be missing.",
    .matters = "The monster flickers, or changes colour when it turns or starts another clip.",
    .mending = "Export that art again with the same lights, layers and palette as the rest. If the "
               "change is deliberate, turn the rule off for that clip.",
    .check_species = check_species,
};
