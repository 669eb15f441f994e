#include "validate/diagnose/odd_tone.h"

#include "base/median.h"
#include "measure/frames/pose_size.h"
#include "validate/rule.h"

// A clip that plays once and has no more frames than this may be a flash from start to end.
#define LONGEST_FLASH 4
// A flash lights the side that faces it most, so in a clip that plays once, a frame may be this
// many times as much lighter or redder in one direction as in the next.
#define FLASH_FALLOFF 4
// With no other clip to go by, a fixed light explains this much of a view's gap, and a cape or a
// face this much from straight ahead or behind.
#define LIGHT_ALLOWANCE 0.05
#define CAPE_ALLOWANCE 0.12
// A clip or a frame whose gap is this great in most views shows an effect.
#define OTHER_TONE 0.2
// A frame whose size has this gap shows another side of the body.
#define OTHER_SIZE 0.1
// A fall explains this much of the gap of a view or a frame.
#define TUMBLE_ALLOWANCE 0.1
// A clip changes in tone if its steady gap falls this far short of its usual one.
#define CHANGE_IN_CLIP 0.1
// Every frame of a clip must have this share of the clip's gap.
#define STEADY_SHARE 0.5
// Frames that differ by less than this look the same.
#define SAME_TONE 0.04

// Flashes are white, red or yellow.
static bool is_like_flash(mon_trait_kind kind, double gap)
{
    return kind != MON_TRAIT_SHADOW && gap > 0;
}

// White washes out the creature's own colour, which can shift its tint either way.
static bool may_be_flash(const mon_asset *asset, mon_trait_kind kind, double gap)
{
    return (is_like_flash(kind, gap) || mon_trait_is_tint(kind)) && !asset->timeline.loop &&
           asset->timeline.frames <= LONGEST_FLASH;
}

// A body that tumbles turns other sides to the light.
static double without_tumbling(const mon_asset *asset, double gap)
{
    return asset->grounded || asset->timeline.loop ? gap : mon_discounted(gap, TUMBLE_ALLOWANCE);
}

// The gap that `own` has from the usual frames of `other`, in most of their views: that of its
// usual frames, or that which `every` frame has.
static double gap_in_most_views(const mon_trait *own, const mon_trait *other, bool every)
{
    const mon_reading_set *least = every ? own->least : own->usual,
                          *most = every ? own->most : own->usual;
    double gaps[MON_DIRECTION_COUNT] = {0};
    size_t count = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        if (mon_set_has(own->views & other->views, d))
            mon_insert_sorted(gaps, count++,
                              mon_agreed(mon_readings_gap(least[d], other->usual[d]),
                                         mon_readings_gap(most[d], other->usual[d])));
    return count ? mon_agreed(gaps[(count - 1) / 2], gaps[count / 2]) : 0;
}

typedef struct {
    const mon_species_tones *tones;
    mon_trait_kind kind;
    bool *comparable; // by clip, and then by voter
} comparison;

static double clip_gap(const void *context, size_t clip, size_t other)
{
    const comparison *of = context;
    const mon_species_trait *trait = &of->tones->traits[of->kind];
    const mon_trait *own = &trait->clips[clip], *theirs = &trait->clips[other];
    if (!of->comparable[clip * MON_MAX_VOTERS + other])
        return NAN;
    double usual = gap_in_most_views(own, theirs, false);
    if (usual == 0)
        return 0;
    double steady =
        mon_agreed(gap_in_most_views(own, theirs, true), -gap_in_most_views(theirs, own, true));
    double gap = mon_agreed(usual, steady / STEADY_SHARE);
    // A clip that fades or flashes passes through many tones, so it cannot vouch for one of them.
    return fabs(usual - gap) > CHANGE_IN_CLIP ? NAN : gap;
}

// The drifts of whole clips, except those that a flash or leaving the ground explains.
static mon_clip_drift *faulty_drifts(mon_arena *arena, const comparison *of)
{
    const mon_species_trait *trait = &of->tones->traits[of->kind];
    mon_clip_drift *drifts = mon_clip_drifts(arena, trait, clip_gap, of);
    for (size_t clip = 0; clip < trait->species->asset_count; clip++) {
        const mon_asset *asset = &trait->species->assets[clip];
        mon_clip_drift *drift = &drifts[clip];
        if (may_be_flash(asset, of->kind, drift->gap) ||
            (drift->rival && may_be_flash(drift->rival, of->kind, -drift->gap)) ||
            (of->kind == MON_TRAIT_SHADOW && (drift->gap > 0 || !asset->grounded)))
            drift->gap = 0;
    }
    return drifts;
}

// A clip that leaves the ground may be all fire or ash, unless it shows the creature's stance.
static bool *find_comparable(mon_arena *arena, const mon_species_trait *sizes)
{
    const mon_species *species = sizes->species;
    bool *comparable = MON_NEW(arena, bool, species->asset_count *MON_MAX_VOTERS);
    for (size_t clip = 0; clip < species->asset_count; clip++)
        for (size_t other = 0; other < MON_MIN(clip, sizes->voters); other++)
            comparable[clip * MON_MAX_VOTERS + other] =
                (species->assets[clip].grounded && species->assets[other].grounded) ||
                !isnan(mon_pose_size_gap(&sizes->clips[clip], &sizes->clips[other], true));
    return comparable;
}

// A flash washes out what tells the views apart, so only clips of one tone can be compared by view.
static unsigned *find_peers(mon_arena *arena, const mon_species_tones *tones, unsigned misfiled)
{
    const mon_species_trait *traits = tones->traits;
    unsigned *peers = MON_NEW(arena, unsigned, traits->species->asset_count);
    for (size_t clip = 0; clip < traits->species->asset_count; clip++) {
        for (size_t other = 0; other < traits->voters; other++) {
            bool alike = other != clip && !(misfiled >> other & 1);
            for (int kind = MON_TRAIT_BRIGHTNESS; alike && kind < MON_TRAIT_SHADOW; kind++)
                alike = fabs(gap_in_most_views(&traits[kind].clips[clip],
                                               &traits[kind].clips[other], false)) < OTHER_TONE;
            peers[clip] |= (unsigned)alike << other;
        }
    }
    return peers;
}

mon_species_tones *mon_species_tones_measure(mon_arena *arena, const mon_species *species,
                                             const mon_profile *profiles, const bool *hidden,
                                             unsigned misfiled)
{
    mon_species_tones *tones = MON_NEW(arena, mon_species_tones, 1);
    for (mon_trait_kind kind = MON_TRAIT_SIZE; kind < MON_TRAIT_COUNT; kind++)
        tones->traits[kind] = mon_species_trait_measure(arena, species, profiles, hidden, kind);
    comparison of = {.tones = tones,
                     .comparable = find_comparable(arena, &tones->traits[MON_TRAIT_SIZE])};
    for (of.kind = MON_TRAIT_BRIGHTNESS; of.kind < MON_TRAIT_COUNT; of.kind++)
        tones->drifts[of.kind] = faulty_drifts(arena, &of);
    tones->peers = find_peers(arena, tones, misfiled);
    return tones;
}

// Whether the clip has a view within 90 degrees on each side of this one, other than its twin.
static bool is_flanked(const mon_trait *clip, mon_direction view)
{
    mon_direction_set rest = clip->views & ~mon_view_and_twin(clip, view);
    for (int way = -1; way <= 1; way += 2)
        if (!mon_set_has(rest, mon_direction_turn(view, way)) &&
            !mon_set_has(rest, mon_direction_turn(view, 2 * way)))
            return false;
    return true;
}

static double gap_of_view(const mon_species_trait *trait, size_t clip, mon_direction view,
                          unsigned peers)
{
    mon_trait_kind kind = trait->kind;
    const mon_trait *own = &trait->clips[clip];
    if (!mon_set_has(own->views, view))
        return 0;
    if (kind == MON_TRAIT_SHADOW)
        return fmin(0, mon_view_gap_from_all(own, view));
    for (size_t other = 0; other < trait->voters; other++)
        if (other != clip && mon_set_has(trait->clips[other].views, view))
            return mon_view_drift(trait, clip, view, peers);
    // A cape can have any colour.
    if (kind != MON_TRAIT_BRIGHTNESS || !is_flanked(own, view))
        return 0;
    return mon_discounted(mon_view_gap_from_all(own, view),
                          view == MON_S || view == MON_N ? CAPE_ALLOWANCE : LIGHT_ALLOWANCE);
}

double mon_tone_of_view(const mon_species_tones *tones, mon_trait_kind kind, size_t clip,
                        mon_direction view)
{
    const mon_asset *asset = &tones->traits[kind].species->assets[clip];
    return without_tumbling(asset,
                            gap_of_view(&tones->traits[kind], clip, view, tones->peers[clip]));
}

// The gap of a frame from the rest of its view.
static double gap_in_view(const mon_trait *clip, mon_direction view, int frame)
{
    const mon_reading_set *frames = clip->of_frames[view];
    return mon_readings_gap(frames[frame],
                            clip->frames == 2 ? frames[1 - frame] : clip->usual[view]);
}

// As much of `gap` as the frame has from the one before it and the one after it too.
static double sudden_part(const mon_trait *clip, mon_direction view, int frame, bool loops,
                          double gap)
{
    const mon_reading_set *frames = clip->of_frames[view];
    for (int next = frame - 1; next <= frame + 1; next += 2)
        if (loops || (next >= 0 && next < clip->frames))
            gap = mon_agreed(
                gap, mon_readings_gap(frames[frame], frames[(next + clip->frames) % clip->frames]));
    return gap;
}

// Whether the frame looks like that of another direction. If so, `frame-facing` reports it.
static bool is_from_other_view(const mon_species_tones *tones, size_t clip, mon_direction view,
                               int frame, mon_direction_set others)
{
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        bool same = mon_set_has(others, d);
        for (int kind = MON_TRAIT_SIZE; same && kind < MON_TRAIT_COUNT; kind++) {
            const mon_trait *own = &tones->traits[kind].clips[clip];
            for (int i = 0; i < MON_READING_COUNT; i++)
                same &= fabs(own->of_frames[view][frame].by[i] - own->of_frames[d][frame].by[i]) <
                        SAME_TONE;
        }
        if (same)
            return true;
    }
    return false;
}

// The greatest gap that the same frame has in these views.
static double gap_elsewhere(const mon_trait *clip, mon_direction_set views, int frame)
{
    double most = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        double gap = mon_set_has(views, d) ? fabs(gap_in_view(clip, d, frame)) : 0;
        most = MON_MAX(most, gap);
    }
    return most;
}

// A flash changes each side of the body in its own way, so nothing can be told of such a frame.
static bool shows_effect(const mon_species_tones *tones, size_t clip, int frame)
{
    for (int kind = MON_TRAIT_BRIGHTNESS; kind < MON_TRAIT_SHADOW; kind++) {
        const mon_trait *own = &tones->traits[kind].clips[clip];
        int changed = 0;
        for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
            changed += mon_set_has(own->views, d) && fabs(gap_in_view(own, d, frame)) > OTHER_TONE;
        if (changed > MON_MAX(2, __builtin_popcount(own->views) / 2))
            return true;
    }
    return false;
}

// Of a view's two frames, the odd one is that which is further from the other directions.
static bool is_odd_one_of_two(const mon_trait *clip, mon_direction view, int frame,
                              mon_direction_set others)
{
    double apart[2] = {0};
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        for (int each = 0; mon_set_has(others, d) && each < 2; each++)
            apart[each] +=
                fabs(mon_readings_gap(clip->of_frames[view][each], clip->of_frames[d][each]));
    return mon_rounded(apart[frame] - apart[1 - frame]) > 0;
}

// How far the view's frames stray from the usual one in the other way than `gap`. Limbs that move
// through light and shade go both ways.
static double sway_against(const mon_trait *clip, mon_direction view, double gap)
{
    return clip->frames > 2 ? fabs(mon_readings_gap((gap < 0 ? clip->most : clip->least)[view],
                                                    clip->usual[view]))
                            : 0;
}

double mon_tone_of_frame(const mon_species_tones *tones, mon_trait_kind kind, size_t clip,
                         mon_direction view, int frame)
{
    const mon_trait *own = &tones->traits[kind].clips[clip];
    const mon_asset *asset = &tones->traits[kind].species->assets[clip];
    bool loops = asset->timeline.loop, is_shadow = kind == MON_TRAIT_SHADOW;
    double gap = mon_set_has(own->views, view) ? gap_in_view(own, view, frame) : 0;
    if (fabs(gap) < SAME_TONE || (is_shadow && gap > 0))
        return 0;
    mon_direction_set others = own->views & ~mon_view_and_twin(own, view);
    // With no other direction to ask, it may be a glow that pulses or a thing that spins.
    if (!others && (!loops || is_like_flash(kind, gap) || mon_trait_is_tint(kind) ||
                    (!is_shadow && fabs(gap_in_view(&tones->traits[MON_TRAIT_SIZE].clips[clip],
                                                    view, frame)) > OTHER_SIZE)))
        return 0;
    if ((own->frames == 2 && !is_shadow && !is_odd_one_of_two(own, view, frame, others)) ||
        is_from_other_view(tones, clip, view, frame, others))
        return 0;
    // A walker keeps its shadow, whatever the other directions show.
    if (is_shadow && loops && asset->grounded)
        others = 0;
    if (!loops || !others)
        gap = sudden_part(own, view, frame, loops, gap);
    gap = without_tumbling(asset, gap);
    double falloff = !loops && is_like_flash(kind, gap) ? FLASH_FALLOFF : 1;
    gap = mon_discounted(
        gap, fmax(falloff * gap_elsewhere(own, others, frame), sway_against(own, view, gap)));
    return gap == 0 || shows_effect(tones, clip, frame) ? 0 : gap;
}
